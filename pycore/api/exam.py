"""Test my program. Another worker runs the program; this one sets the tests and judges them."""

from functools import lru_cache
from typing import NamedTuple

from pycore.api import endpoint
from pycore.api.session import open_list
from pycore.base.errors import InputError
from pycore.base.wordlist import WordList
from pycore.kit.setting import on_test_words
from pycore.kit.starters import python_starter
from pycore.marking.report import exhibits, points_of, shortfalls
from pycore.marking.rubric import in_words, program_rubric, score
from pycore.messages.exam import ExamExhibit, ExamLine, ExamScore, ExamStep, ExamTask
from pycore.messages.lists import ListSpec
from pycore.messages.results import Finding, Result
from pycore.messages.runs import Built, RunOrder, RunOutcome
from pycore.messages.solving import Rule
from pycore.solving.assignments import ASSIGNMENTS
from pycore.solving.course import Course, course_in
from pycore.testing.examination import Exam, Examined, Habits, examine, not_run
from pycore.testing.planning import Plan, plan_for
from pycore.testing.scripts import free_order, python_program, source_text
from pycore.testing.terms import terms_for
from pycore.testing.undriven import unrunnable

# Someone is waiting for the first look, so it is quick to suspect a loop. No score rests on it.
FIRST_LOOK_SECONDS = 1.0
# Python is about three times slower here, so real size gets three times the command's limit.
LARGE_SECONDS = 30.0
INTERRUPTED = "Python was restarted in the middle of the tests. Your program is kept: test again."


class _Sat(NamedTuple):
    exam: Exam[Examined]
    built: Built


_exams: dict[int, _Sat] = {}
# The habits of the class that is being tested.
known_habits: list[Habits] = []


@endpoint
def starter(rule: Rule, course: str, is_stage_one: bool) -> str:
    """The Python starter that a kit would hold."""
    made = python_starter(on_test_words(ASSIGNMENTS[rule], course_in(course)))
    return made.files[made.stage_one if is_stage_one else made.main]


@endpoint
def source(content: bytes) -> str:
    """A program's file, in whatever encoding it was saved."""
    return source_text(content)


@endpoint
def on_list(
    task: ExamTask, files: dict[str, bytes], words: ListSpec, start: str, end: str
) -> RunOrder:
    """One run of the likeliest main on a whole list, which nothing judges."""
    terms = terms_for(task["rule"], course_in(task["course"]))
    return free_order(terms, python_program(files), open_list(words), (start.strip(), end.strip()))


@endpoint
def begin(exam: int, task: ExamTask, files: dict[str, bytes]) -> ExamStep:
    built = python_program(files, task["rule"])
    known = () if task["is_one_file"] else tuple(known_habits)
    _exams[exam] = _Sat(examine(_plan(task), built, known), built)
    return _step(exam, None)


@endpoint
def proceed(exam: int, outcomes: list[RunOutcome]) -> ExamStep:
    """`outcomes` are those of the last step's first orders."""
    return _step(exam, outcomes)


@endpoint
def end(exam: int) -> None:
    _exams.pop(exam, None)


@endpoint
def scored(course: str, result: Result) -> ExamScore:
    total = score(result, program_rubric(course_in(course), [result]))
    why = shortfalls(result, total)
    lines = [
        ExamLine(
            name=line["name"],
            outcome=line["outcome"],
            points=points_of(line),
            reason=why[line["name"]],
        )
        for line in total["lines"]
    ]
    return ExamScore(
        total="" if total["points"] is None else in_words(total),
        lines=lines,
        exhibits=list(map(_exhibits, result["findings"])),
    )


@endpoint
def skipped(task: ExamTask, problem: str) -> Result:
    """The result of work that could not be run. It has no mark."""
    return not_run(_plan(task), python_program({}), unrunnable(problem)).result


def _exhibits(finding: Finding) -> list[ExamExhibit]:
    """Those that the page does not draw for itself."""
    rest: Finding = {**finding, "example": None, "errors": ""}
    rest |= {"printed_at": None, "source_at": None}
    return [ExamExhibit(title=title, text="\n".join(lines)) for title, lines in exhibits(rest)]


def _plan(task: ExamTask) -> Plan:
    words = open_list(task["words"]) if task["words"] else None
    course, is_one_file = course_in(task["course"]), task["is_one_file"]
    course = course._replace(files=()) if is_one_file else course
    plan = _made_plan(task["rule"], course, words, task["is_first_look"])
    return plan._replace(first_stage=None) if is_one_file else plan


# One program gets a first look and then all the tests, again and again.
@lru_cache(maxsize=2)
def _made_plan(rule: str, course: Course, words: WordList | None, is_first_look: bool) -> Plan:
    if is_first_look:
        return plan_for(rule, course, seconds=FIRST_LOOK_SECONDS, real_size=False)
    return plan_for(rule, course, large_seconds=LARGE_SECONDS, words=words)


def _step(exam: int, outcomes: list[RunOutcome] | None) -> ExamStep:
    if exam not in _exams:
        raise InputError(INTERRUPTED)
    work, built = _exams[exam]
    step = ExamStep(entries=built["entries"], orders=[], label="", done=0, total=0, result=None)
    try:
        step["orders"], progress = next(work) if outcomes is None else work.send(outcomes)
        step["label"], step["done"], step["total"] = progress
    except StopIteration as finished:
        step["result"], habits = finished.value
        known_habits.extend(habits)
    return step
