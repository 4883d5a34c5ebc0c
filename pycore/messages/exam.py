"""Testing a Python program in the page, which does the running."""

from typing import Literal, TypedDict

from pycore.messages.check import CheckOutcome
from pycore.messages.lists import ListSpec
from pycore.messages.results import Result
from pycore.messages.runs import Entry, RunOrder
from pycore.messages.solving import Rule


class ExamTask(TypedDict):
    rule: Rule | Literal["graph"]
    course: str  # the text of its file; empty for the assignments' own rules
    words: ListSpec | None  # a list to test on as well
    is_first_look: bool  # only our own short lists, with little time for each
    is_one_file: bool  # then neither a ladder's other stage nor the course's files are asked for


class ExamStep(TypedDict):
    """The runs to make next, or at last the result. An order's `entry` is a place in `entries`."""

    entries: list[Entry]
    orders: list[RunOrder]
    label: str
    done: int
    total: int
    result: Result | None


class ExamLine(TypedDict):
    """A line of the rubric. One that the marker fills in has no outcome."""

    name: str
    outcome: CheckOutcome | None
    points: str  # "30 of 40"
    reason: str  # why it fell short, if it did


class ExamExhibit(TypedDict):
    title: str
    text: str


class ExamScore(TypedDict):
    """A result in the command's own words."""

    total: str  # "85 of 100", or empty while there is no mark
    lines: list[ExamLine]
    exhibits: list[list[ExamExhibit]]  # for each finding, the faults of its graph or trace


class HandedIn(TypedDict):
    """One student's files. With a `problem` there are none."""

    files: dict[str, bytes]
    problem: str
