"""What a class's programs are tested on. A result holds for as long as these stay the same."""

from typing import TypedDict

from pycore import __version__
from pycore.marking.marked_class import class_id
from pycore.messages.marking import Subject
from pycore.solving.course import course_in, course_text
from pycore.solving.rubric import Rubric


class Terms(TypedDict):
    """None is the default of the flag that gives it."""

    rule: Subject
    course: str
    words: list[str] | None
    pairs: list[list[str]]
    seed: int | None
    tests: int | None
    timeout: float | None
    build: str
    command: list[str]


def carried_on(earlier: Terms, given: Terms, has_course: bool) -> Terms:
    """A kept class's terms for whatever a later run leaves out.

    Its commands are never carried on, as its folder may have come from someone else.
    """
    terms = given.copy()
    if not has_course:
        terms["course"] = earlier["course"]
    if given["words"] is None:
        terms["words"], terms["pairs"] = earlier["words"], earlier["pairs"]
    for name in "seed", "tests", "timeout":
        if given[name] is None:
            terms[name] = earlier[name]
    return terms


def basis_of(terms: Terms) -> str:
    """A digest of all that a result depends on but the work. Points are no part of a result."""
    return class_id(__version__, sorted(_bearing(terms).items()))


def differences(earlier: Terms, later: Terms) -> list[str]:
    """The names of the terms whose change means testing everyone again."""
    before, after = _bearing(earlier), _bearing(later)
    return [name for name in after if before[name] != after[name]]


def _bearing(terms: Terms) -> dict[str, object]:
    course = course_in(terms["course"])
    rules = course_text(course._replace(rubric=Rubric()))
    return {**terms, "course": (rules, course.needs_trace), "seed": terms["seed"] or 0}
