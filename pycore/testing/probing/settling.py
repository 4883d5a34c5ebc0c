"""The habits that an answer does not show: how a program quits, and whether it takes more."""

from itertools import pairwise
from typing import Any

from pycore.messages.runs import Built
from pycore.testing.habits import Habits, answers_many, query_input, typed_for
from pycore.testing.made_up import probes
from pycore.testing.probing.clues import Clues, clues_for
from pycore.testing.probing.evidence import LABEL, answering, manner, shows_route
from pycore.testing.probing.replies import (
    asks_for_the_end_first,
    asks_to_go_on,
    choices_in,
    ways_to_quit,
)
from pycore.testing.sitting import Drive, Exam, Run, Sitting
from pycore.testing.terms import Terms

MAX_HEADING_LINES = 3


def settled(sitting: Sitting, built: Built, drive: Drive) -> Exam[Drive]:
    """`drive` has been shown to work. What the course states is left as it is."""
    terms, stated = sitting.terms, sitting.terms.course.program
    if terms.is_stage_one:
        return (
            drive if stated.input is not None else (yield from _without_last_lines(sitting, drive))
        )
    clues = clues_for(terms, built, built["entries"][drive.entry])
    if stated.heading is None and drive.habits.heading:
        drive = yield from _heading(sitting, drive)
    if stated.input is None:
        drive = yield from _without_spare_lines(sitting, drive)
        drive = yield from _in_order(sitting, drive)
    if stated.last_input is None:
        drive = yield from _quitting(sitting, clues, drive)
    if terms.assignment.many_queries:
        is_started_with_words = any("{start}" in word for word in built["command"])
        drive = yield from _looping(sitting, clues, drive, is_started_with_words)
    return drive._replace(habits=_tidied(terms, drive.habits))


def _heading(sitting: Sitting, drive: Drive) -> Exam[Drive]:
    """It may skip more lines than it was given, and so far have lost only the bystander."""
    far = probes(sitting.terms).far
    case, longer = far._replace(words=far.words[1:]), drive
    for _ in range(MAX_HEADING_LINES):
        run = yield from sitting.run(longer, case, LABEL)
        if manner(run) == manner((yield from _far(sitting, drive))):
            return longer
        longer = _with(longer, heading=f"{longer.habits.heading}\n{{count}}")
    return drive


def _without_spare_lines(sitting: Sitting, drive: Drive) -> Exam[Drive]:
    """A program that asks again has put up with the search's wrong guesses, and need not."""
    lines = (drive.habits.input or "").split("\n")
    for at in reversed(range(len(lines) - 1)):
        fewer = lines[:at] + lines[at + 1 :]
        if "{" not in lines[at] and "{" in "".join(lines[at:]):
            shorter = _with(drive, input="\n".join(fewer))
            if (yield from answering(sitting, shorter, (yield from _far(sitting, shorter)))):
                drive, lines = shorter, fewer
    return drive


def _without_last_lines(sitting: Sitting, drive: Drive) -> Exam[Drive]:
    """A guess may go on typing once the graph is written. A crash on that is our doing."""
    lines = (drive.habits.input or "").split("\n")
    if (yield from _far(sitting, drive)).has_ended:
        return drive
    for kept in range(1, len(lines)):
        shorter = _with(drive, input="\n".join(lines[:kept]))
        if (yield from answering(sitting, shorter, (yield from _far(sitting, shorter)))):
            return shorter
    return drive


def _in_order(sitting: Sitting, drive: Drive) -> Exam[Drive]:
    """A program that asks for the end word first does not print its route backwards."""
    run = yield from _far(sitting, drive)
    typed, taken = query_input(sitting.terms, drive.habits), run.outcome["prompts"]
    if "{start}\n{end}" not in typed:
        return drive
    at = drive.habits.first_input.count("\n") + typed.partition("{start}")[0].count("\n")
    bounds = [0, *taken][at : at + 3]
    texts = [run.outcome["output"][a:b] for a, b in pairwise(bounds)]
    if not asks_for_the_end_first([text.strip().rpartition("\n")[2] for text in texts]):
        return drive
    return _with(drive, input=typed.replace("{start}\n{end}", "{end}\n{start}"))


def _quitting(sitting: Sitting, clues: Clues, drive: Drive) -> Exam[Drive]:
    run = yield from _far(sitting, drive)
    is_usual = sitting.terms.assignment.last_input and drive.habits.last_input is None
    if is_usual and not clues.knows_last_input:
        # It may take the assignment's last line for a query, and answer that too.
        silent = _with(drive, last_input="")
        other = yield from _far(sitting, silent)
        is_better = len(other.outcome["output"]) < len(run.outcome["output"]) and other.has_ended
        if (is_better or not run.has_ended) and (yield from answering(sitting, silent, other)):
            drive, run = silent, other
    if run.has_ended or (run.died_for_input and not run.was_stopped and not run.outcome["written"]):
        return drive
    if not run.wants_input and run.outcome["ending"] == "timeout":
        return drive
    usual = [None] * bool(sitting.terms.assignment.last_input)
    for last_input in *usual, *ways_to_quit(_last_shown(run)):
        quitting = _with(drive, last_input=last_input)
        other = yield from _far(sitting, quitting)
        if other.has_ended and (yield from answering(sitting, quitting, other)):
            return quitting
    return drive


def _looping(sitting: Sitting, clues: Clues, drive: Drive, is_single: bool) -> Exam[Drive]:
    """A program that takes a second query and gets it wrong is at fault: that is no habit."""
    terms, easy = sitting.terms, probes(sitting.terms)
    first, found, rest = query_input(terms, drive.habits).partition("{start}")
    lines, line_end, verb = first.rpartition("\n")
    if line_end and found and terms.course.program.input is None:
        drive = _with(drive, first_input=lines + line_end, input=verb + found + rest)
    if is_single or not answers_many(terms, drive.habits):
        return _with(drive, one_query=True) if is_single else drive
    both = easy.far.asking(*easy.far.queries, *easy.near.queries)
    once, twice = (yield from _far(sitting, drive)), (yield from sitting.run(drive, both, LABEL))
    if _answers_twice(terms, drive, twice) or terms.course.program.next_input:
        return drive
    is_asked = any(asks_to_go_on(_last_shown(run)) for run in (twice, once))
    is_asked = is_asked or _asks_something_new(terms, drive, twice)
    has_menu = drive.habits.first_input.strip() not in ("", "{file}")
    for going_on in (
        _ways_to_go_on(drive.habits, _last_shown(twice)) if is_asked or has_menu else ()
    ):
        again = _with(drive, next_input=going_on)
        if _answers_twice(terms, again, (yield from sitting.run(again, both, LABEL))):
            return again
    is_deaf = manner(twice) == manner(once) and not clues.knows_last_input
    return _with(drive, one_query=is_asked or is_deaf or has_menu)


def _answers_twice(terms: Terms, drive: Drive, run: Run) -> bool:
    text = run.outcome["written"].get(drive.habits.output_file, run.outcome["output"])
    return shows_route(terms, run.case, text)


def _asks_something_new(terms: Terms, drive: Drive, twice: Run) -> bool:
    """Whether the second query was taken at a prompt that had not come before, in any language."""
    typed = typed_for(terms, drive.habits._replace(last_input=""), probes(terms).far).count("\n")
    return any(each and each not in twice.questions[:typed] for each in twice.questions[typed:][:1])


def _ways_to_go_on(habits: Habits, shown: str) -> list[str]:
    """A yes, or the last of what led to the first query, such as a menu's key, or both."""
    lines = habits.first_input.splitlines(keepends=True)
    again = ["".join(lines[-size:]) for size in range(1, len(lines) + 1)]
    yes = [*choices_in(shown)[:1], "y"]
    return [*again, *yes, "yes", *(f"{reply}\n{text}" for text in again for reply in (*yes, ""))]


def _tidied(terms: Terms, habits: Habits) -> Habits:
    """With nothing that the assignment says anyway."""
    if habits.input == query_input(terms, Habits()):
        habits = habits._replace(input=None)
    is_usual = not terms.assignment.last_input or "{start}" not in query_input(terms, habits)
    return habits._replace(last_input=None) if is_usual and not habits.last_input else habits


def _far(sitting: Sitting, drive: Drive) -> Exam[Run]:
    return sitting.run(drive, probes(sitting.terms).far, LABEL)


def _last_shown(run: Run) -> str:
    """What it printed after the last word of the test, up to its asking for more."""
    text = run.outcome["output"][: run.outcome["asked_at"] or 5000]
    return text[max(text.lower().rfind(word) for word in run.case.all_words) + 1 :]


def _with(drive: Drive, **changes: Any) -> Drive:
    return drive._replace(habits=drive.habits._replace(**changes))
