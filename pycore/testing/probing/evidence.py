"""Whether a program has been shown to read our list and our words. Without that, it cannot fail."""

import re
from collections import Counter

from pycore.answers import unmarked
from pycore.solving.course_checks import FIELD
from pycore.testing.made_up import probes
from pycore.testing.probing.clues import names_a_graph
from pycore.testing.shapes import (
    lines_showing,
    listed,
    marked,
    numbers_in,
    without_numbers,
    wording,
)
from pycore.testing.sitting import Drive, Exam, Run, Sitting
from pycore.testing.terms import Case, Terms

LABEL = "Learning how the program is used; runs"
MAX_COMPARED = 20_000
MAX_HELD_BACK = 500  # of the output of a program that showed none before it asked for more input
# How far from a route's words a count may be. Whether it is right is for the judges.
_SLIPS = range(-3, 3)
_MISUSE = re.compile(
    r"^(?:Type|Attribute|UnboundLocal|Recursion)Error: (?!.*NoneType)|StackOverflowError", re.M
)


def answering(sitting: Sitting, drive: Drive, far: Run) -> Exam[Drive | None]:
    """The drive, with the place where it prints, if the first probe's run shows an answer."""
    terms = sitting.terms
    if terms.is_stage_one:
        name = graph_written(far)
        return drive._replace(habits=drive.habits._replace(output_file=name)) if name else None
    for name in "", *_written(far):
        if (yield from _answers_in(sitting, drive, far, name)):
            return drive._replace(habits=drive.habits._replace(output_file=name))
    return None


def shows_route(terms: Terms, case: Case, text: str) -> bool:
    """The words between the ends were never typed, and are in no such order in any file."""
    between = terms.route(case.words, case.queries[-1])[1:-1]
    words = case.all_words
    return bool(
        lines_showing(text, words, between) or lines_showing(unmarked(text, words), words, between)
    )


def tracking_count(terms: Terms, far: str, near: str) -> int | None:
    """A number in the first probe's output that is as much less in the second's as its route is."""
    cases = probes(terms).far, probes(terms).near
    long, short = (len(terms.route(case.words, case.queries[0])) for case in cases)
    ours, theirs = Counter(numbers_in(far)), Counter(numbers_in(near))
    tracking = [
        n for n in ours - theirs if n - long + short in theirs - ours and n - long in _SLIPS
    ]
    return min(tracking, key=lambda number: abs(number - long), default=None)


def graph_written(run: Run) -> str:
    """The name of the file that is likeliest to be its graph; "" if none has words of ours."""
    words = set(run.case.words)
    counts = {name: len(listed(text, words)) for name, text in _written(run).items()}
    likely = [name for name, n in counts.items() if n > (0 if names_a_graph(name) else len(words))]
    return max(likely, key=lambda name: (names_a_graph(name), counts[name]), default="")


def looks_words_up(sitting: Sitting, drive: Drive) -> Exam[bool]:
    """For a program that finds no long route: whether the typed words, and each one's being
    listed, make a difference.
    """
    terms, easy = sitting.terms, probes(sitting.terms)
    start, end = terms.route(easy.far.words, easy.far.queries[0])[1:3]
    case, stranger = easy.far.asking((start, end)), easy.unknown_end.queries[0][1]
    both = manner(whole := (yield from sitting.run(drive, case, LABEL)))
    if manner((yield from sitting.run(drive, case.asking((start, stranger)), LABEL))) == both:
        return False
    for word in start, end:
        words = tuple(sorted({*case.words, stranger} - {word}))
        run = yield from sitting.run(drive, case._replace(words=words), LABEL)
        if manner(run, whole.case) == both:
            return False
    return True


def misses_our_file(sitting: Sitting, drive: Drive, run: Run) -> Exam[bool]:
    """Whether it behaves differently when it is given no word file."""
    order = sitting.order(drive, run.case)
    order["files"] = {name: text for name, text in order["files"].items() if not text}
    return manner((yield from sitting.run_order(run.case, order, LABEL))) != manner(run)


def is_its_own_doing(terms: Terms, run: Run) -> bool:
    """Whether it took the assignment's input, and then did what no file's layout would cause.

    That is to loop, to misuse the language, or to refuse in the assignment's very words.
    """
    outcome, lines = run.outcome, terms.assignment.lines
    if run.wants_input or not (outcome["prompts"] or run.has_ended):
        return False
    if not run.has_ended:
        return run.was_stopped or bool(_MISUSE.search(outcome["errors"]))
    said = " ".join(wording(outcome["output"], run.case.all_words))
    refusals = (FIELD.sub("", line) for line in (*lines.no_route, *lines.unknown_word))
    return any(" ".join(wording(line)) in said for line in refusals)


def manner(run: Run, other: Case | None = None) -> tuple[str, ...]:
    """What a run did, apart from which of the test's words and what numbers it printed."""
    outcome, words = run.outcome, run.case.all_words | (other.all_words if other else set())
    texts = [outcome["output"], outcome["errors"], *outcome["written"].values()]
    if run.was_stopped:
        # How far it got after the end of its input is a matter of chance.
        texts = [outcome["output"][: outcome["asked_at"] or MAX_HELD_BACK * run.wants_input]]
    tidy = (without_numbers(marked(text[:MAX_COMPARED], words)) for text in texts)
    return "stopped" if run.was_stopped else outcome["ending"], *tidy


def _answers_in(sitting: Sitting, drive: Drive, far: Run, name: str) -> Exam[bool]:
    terms, easy, text = sitting.terms, probes(sitting.terms), _text(far, name)
    if shows_route(terms, far.case, text):
        # A trace shows the route even if the end word went astray.
        return manner((yield from sitting.run(drive, easy.apart, LABEL))) != manner(far)
    length = len(terms.route(far.case.words, far.case.queries[0]))
    if not any(number - length in _SLIPS for number in numbers_in(text)):
        return False
    near = yield from sitting.run(drive, easy.near, LABEL)
    if tracking_count(terms, text, _text(near, name)) is None:
        return False
    apart = yield from sitting.run(drive, easy.apart, LABEL)
    return manner(apart) != manner(far) or numbers_in(_text(apart, name)) != numbers_in(text)


def _written(run: Run) -> dict[str, str]:
    """A file that is named after a word of the test shows a wrong guess, and has no fixed name."""
    files, words = run.outcome["written"].items(), run.case.all_words
    return {name: text for name, text in files if not listed(name, words)}


def _text(run: Run, name: str) -> str:
    outcome = run.outcome
    text = outcome["written"].get(name, "") if name else f"{outcome['output']}\n{outcome['errors']}"
    return text[: 10 * MAX_COMPARED]
