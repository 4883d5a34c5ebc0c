"""A class: its students' attempts, what the marker changed, and the marks that follow."""

from typing import Literal, TypedDict

from pycore.messages.check import CheckFile, CheckOutcome, CheckTask, FileText, Platform
from pycore.messages.results import Example, Question, Result
from pycore.messages.solving import Rule

Subject = Rule | Literal["graph"]
WorkKind = Literal["outputs", "programs"]
GradebookKind = Literal["points", "canvas", "moodle", "blackboard", "brightspace"]


class RubricLine(TypedDict):
    """The points for the part of a result that has this name, or for a line filled in by hand."""

    name: str
    points: float
    is_manual: bool


class ScoreLine(TypedDict):
    """`points` and `outcome` have the marker's say in them. A manual line has no outcome."""

    name: str
    points: float | None  # None while it is not understood, or not filled in
    out_of: float
    outcome: CheckOutcome | None
    is_changed: bool


class Score(TypedDict):
    points: float | None  # after the deduction; None while a line is not understood
    out_of: float
    lines: list[ScoreLine]
    deduction: float
    unfilled: list[str]  # the manual lines that are not yet in `points`


class PartMark(TypedDict):
    """It keeps its share if its line is later worth more or less than `out_of`."""

    points: float
    out_of: float


class WorkChanges(TypedDict, total=False):
    """What the marker said of one piece of work."""

    outcomes: dict[str, CheckOutcome]  # overrules, by part
    points: dict[str, PartMark]  # by line, manual ones too; they come before overrules
    comment: str
    is_late: bool  # in place of what the platform or the due date says
    deduction: float  # points, in place of the class's late penalty
    is_set_aside: bool  # so that the student's attempt before it counts
    student: str  # whose it is, where its name does not tell; "" for someone new


class Changes(TypedDict, total=False):
    """All that the marker said of a class. An empty one is valid."""

    work: dict[str, WorkChanges]  # by `Attempt.work`
    ids: dict[str, str]  # gradebook ids, by student's key
    points: dict[str, float]  # what a line of the rubric is worth, by its name
    unclear_as_zero: bool
    due: str  # as 2026-01-05T17:00, on the platform's clock
    late_percent: float  # of the points possible, taken from late work
    column: str  # the assignment's heading in the gradebook
    unplaced: list[str]  # in words, what version 1 held for a row that is no longer one attempt


class Origin(TypedDict):
    """Whose work something is and when it came, as far as the download tells."""

    user: str  # the name in the download
    name: str  # a fuller one, or the same
    id: str
    platform: Platform | None
    section: str
    date: str  # as 2026-01-05T10:00:00, or ""
    is_late: bool
    stem: str  # how a file's name must start for the platform to return it to this student


class Attempt(TypedDict):
    """`work` is a digest of the owner and the files' contents, to which changes are tied."""

    work: str
    origin: Origin
    arrival: int  # which of the class's downloads it came in, from 0
    download: str  # that download's name
    result: Result
    files: list[FileText]


class MarkedClass(TypedDict):
    """A class as its results file holds it. `id` stays the same from one run to the next."""

    id: str
    name: str
    rule: Subject
    kind: WorkKind
    course: str  # the text of its file; empty for the assignments' own rules
    rubric: list[RubricLine]
    attempts: list[Attempt]
    changes: Changes


class ClassSpec(TypedDict):
    """What the page keeps of a class, but for the marker's changes.

    `batches` are the class's files, and then each late submission's. With no `task`, each batch is
    one results file, and the first has the class's course.
    """

    task: CheckTask | None
    pairs: str
    batches: list[list[CheckFile]]
    level: int


class StudentName(TypedDict):
    key: str
    label: str  # unique in the class


class SheetRow(TypedDict):
    """A student, with the attempt that counts."""

    key: str
    label: str
    id: str
    platform: Platform | None
    work: str
    attempts: int
    date: str
    is_late: bool
    outcome: CheckOutcome  # with the overrules in it
    is_faultless: bool  # nothing here needs the marker's eye
    score: Score
    total: str  # the score in words
    seconds: float | None
    doubt: str  # why it cannot be told which work counts; the score then has no points
    may_be: list[StudentName]  # late work under a name that several have: whose it may be


class FaultGroup(TypedDict):
    """Those who share a fault. The example and its picture name nobody."""

    fault: str
    title: str
    students: list[StudentName]
    example: Example | None
    picture: str  # an SVG document, or ""


class OpenQuestion(TypedDict):
    question: Question
    students: list[StudentName]


class Sheet(TypedDict):
    """A whole class at a glance. The groups and the questions have the largest first."""

    rule: Subject
    kind: WorkKind
    course: str
    rubric: list[RubricLine]  # with the marker's points
    rows: list[SheetRow]
    groups: list[FaultGroup]
    questions: list[OpenQuestion]
    median_seconds: float | None
    gradebook: GradebookKind  # the one that suits the download


class AttemptSummary(TypedDict):
    work: str
    date: str
    is_late: bool
    counts: bool
    score: Score
    total: str


class StudentSheet(TypedDict):
    """One student, with one of their attempts in full."""

    row: SheetRow
    attempts: list[AttemptSummary]  # the earliest first
    shown: int  # the index of the attempt that the rest is about
    result: Result
    shortfalls: dict[str, str]  # by line, why it fell short before the marker's say
    pictures: list[str]  # for each finding, an SVG document or ""
    files: list[FileText]


class ResultsSummary(TypedDict):
    """What the page needs in order to keep a results file as a class."""

    id: str
    name: str
    rule: Subject
    kind: WorkKind
    changes: Changes


class RosterSummary(TypedDict):
    """A gradebook that the teacher exported."""

    gradebook: GradebookKind
    columns: list[str]  # the headings that can take marks
    late: list[str]  # the work that it says was late


class Download(TypedDict):
    """A file to save, and what the marker should know of it, such as who is left out."""

    name: str
    data: bytes
    notes: list[str]


class FirstChanges(TypedDict):
    """The marker's changes, as version 1 of a stored class has them."""

    overrules: dict[str, CheckOutcome | None]
    ids: list[tuple[str, str]]
    points: dict[str, float]
    gradebookColumn: str
    unclearAsZero: bool
