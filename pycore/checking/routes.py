"""Judging a route word by word, and the numbers that are printed with it or in its place."""

import re
from collections.abc import Sequence
from dataclasses import replace

from pycore.base.folding import fold
from pycore.base.phrases import counted
from pycore.base.work import Work
from pycore.checking.annotations import judge_edit, parse_note
from pycore.checking.claims import Claim, Count, Finding, Stop, right, unclear, waiting, wrong
from pycore.checking.missed import missed_step
from pycore.checking.refusals import NOUNS, not_listed
from pycore.checking.task import Task
from pycore.solving.course import FEWER, Unit
from pycore.solving.ladder import change
from pycore.solving.puzzle import Puzzle
from pycore.solving.reference import is_refused
from pycore.solving.routes import shortest_routes
from pycore.solving.snake import overlap

REVISITS = "The ladder visits a word twice, which a search need never do."
_UNIT_NAMES = {"words": "words", "steps": "steps", "between": "words between the ends"}


def judge_route(claim: Claim, puzzle: Puzzle, task: Task, needs_notes: bool) -> Work[Finding]:
    noun = NOUNS[puzzle.rule]
    if not claim.stops and claim.taught and puzzle.start == puzzle.end and not puzzle.unknown:
        claim = replace(claim, stops=[Stop(puzzle.start, claim.line)])  # the line says it all
    if not claim.stops:
        if claim.unread_after:
            return waiting(f"It may be the {noun}'s words.", claim.unread_after)
        return wrong(claim.line, f"A {noun} is announced, but its words are not printed.")
    if is_refused(task.course, puzzle):
        return wrong(claim.line, "The course refuses equal words, so there is no route to print.")
    fault = _first_fault(claim, puzzle, task, needs_notes) or _false_count(claim, task)
    if task.shortest and not (fault and fault.outcome == "wrong"):
        is_valid = not fault or fault.line in [count.source.line for count in claim.counts]
        fault = (is_valid and (yield from _detour(claim, puzzle, task))) or fault
    if fault:
        return fault
    notes = ", and every annotation is true" if needs_notes else ""
    finding = right(
        f"A {'shortest' if task.shortest else 'valid'} {noun} of {_size(claim)}{notes}."
    )
    if len(set(claim.route)) < len(claim.stops) and puzzle.rule == "ladder":
        finding = finding.remarking(REVISITS)
    if passed_over := [stop.gap.line for stop in claim.stops[1:] if stop.gap]:
        finding = finding.remarking(f"Line {passed_over[0]} is no step, and was passed over.")
    return finding


def judge_length(claim: Claim, puzzle: Puzzle, task: Task) -> Work[Finding]:
    """A number with no route. Where the course wants only that, 0 or -1 says that there is none."""
    answer = yield from task.answer(puzzle)
    words, noun = 0 if is_refused(task.course, puzzle) else len(answer.route), NOUNS[puzzle.rule]
    says_none = task.course.answer == "length" and all(c.number in (0, -1) for c in claim.counts)
    if not words:
        why = f'No {noun} goes from "{puzzle.start}" to "{puzzle.end}".'
        if answer.unknown:
            why = not_listed(answer.unknown[0], puzzle)
        elif answer.route:
            why = "The course refuses equal words."
        return right(why) if says_none else wrong(claim.line, why)
    bad = [count for count in claim.counts if not _fits(count, words, task)]
    if not bad:
        return right(f"The shortest {noun} has {counted(words, 'word')}.")
    if len(bad) < len(claim.counts):
        return waiting("It is not the length that the other line gives.", bad[0].source)
    number, unit = bad[0].number, _units(bad[0], task)[0]
    return wrong(
        claim.line, f"Length {number} is too {'short' if number < words - FEWER[unit] else 'long'}."
    )


def from_start(claim: Claim, puzzle: Puzzle, task: Task) -> list[Stop]:
    """A route's words in the order from its start word, if the course prints them the other way."""
    return claim.stops[::-1] if _is_backward(claim, puzzle, task) else claim.stops


def _is_backward(claim: Claim, puzzle: Puzzle, task: Task) -> bool:
    if task.course.direction != "either":
        return task.course.direction == "backward"
    if puzzle.start == puzzle.end:
        return puzzle.rule == "snake" and not all(map(overlap, claim.route, claim.route[1:]))
    return claim.stops[0].word == puzzle.end or claim.stops[-1].word == puzzle.start


def _size(claim: Claim) -> str:
    return f"{counted(len(claim.stops), 'word')} ({counted(len(claim.stops) - 1, 'step')})"


def _units(count: Count, task: Task) -> Sequence[Unit]:
    """What a number may count. A course's unit holds unless the line names a true one."""
    named: dict[str, list[Unit]] = {"words": ["words"], "steps": ["steps"]}
    if task.course.count:
        return [task.course.count, *named.get(count.unit, [])]
    if count.unit == "cities" or (task.rule == "snake" and task.course.answer == "route"):
        return named.get(count.unit, ["words"])
    return ["words", "between"] if count.unit == "words" else list(FEWER)


def _fits(count: Count, words: int, task: Task) -> bool:
    return any(count.number == max(0, words - FEWER[unit]) for unit in _units(count, task))


def _false_count(claim: Claim, task: Task) -> Finding | None:
    counts = [count for count in claim.counts if count.unit != "routes"]
    bad = [count for count in counts if not _fits(count, len(claim.stops), task)]
    if not bad:
        return None
    count = max(bad, key=lambda count: count.sure)
    why = f"The count is {count.number}, but the {NOUNS[task.rule]} has {_size(claim)}."
    has_true_line = any(c not in bad and c.source is not count.source for c in counts)
    if not count.sure or has_true_line:
        return waiting(f"{why} Does the line count something else?", count.source)
    unit = _units(count, task)[0]
    for other, fewer in FEWER.items():
        if count.number == len(claim.stops) - fewer:
            why += f" Count the {_UNIT_NAMES[unit]}, not the {_UNIT_NAMES[other]}."
    return wrong(count.source.line, why)


def _detour(claim: Claim, puzzle: Puzzle, task: Task) -> Work[Finding | None]:
    """Where a valid route first leaves every shortest one."""
    if len(claim.stops) == len((yield from task.answer(puzzle)).route):
        return None
    if len(claim.stops) == 1:
        return wrong(claim.line, "A snake back to its start needs other words in between.")
    stops = from_start(claim, puzzle, task)
    layers = (yield from task.fact(shortest_routes, puzzle)).layers
    places = zip(stops, [*layers, set()], strict=False)
    stop = next(stop for stop, layer in places if stop.word not in layer)
    missed = yield from missed_step(task, puzzle, [stop.word for stop in stops])
    return wrong(
        stop.line,
        f"Every step is valid, but a {NOUNS[puzzle.rule]} of {_size(claim)} is not the shortest: "
        f'the step to "{stop.word}" is a detour.',
    )._replace(missed=str(missed or ""))


def _first_fault(claim: Claim, puzzle: Puzzle, task: Task, needs_notes: bool) -> Finding | None:
    """The first thing that is wrong with a route; failing that, the first that is unclear."""
    is_backward, noun = _is_backward(claim, puzzle, task), NOUNS[puzzle.rule]
    first, last = (puzzle.end, puzzle.start) if is_backward else (puzzle.start, puzzle.end)
    doubt, doubted = None, -2
    for index, stop in enumerate(claim.stops):
        fault = None
        if index + 1 == len(claim.stops) and _is_cut_off(claim) and stop.word != last:
            return unclear(
                stop.line, f"Not understood. The {noun} breaks off. Is the file cut off?"
            )
        if index == 0 and stop.word != first:
            why = f'The {noun} begins with "{stop.word}", but must begin with "{first}".'
            if claim.names == (last, first):
                why += (
                    " It runs backwards: reverse it before printing, or set the course's direction."
                )
            fault = wrong(stop.line, why)
        elif stop.word not in puzzle.graph:
            fault = wrong(stop.line, not_listed(stop.word, puzzle))
        elif index:
            fault = _false_step(claim.stops[index - 1].word, stop, puzzle, is_backward, needs_notes)
        elif stop.note and parse_note(stop.note) and puzzle.rule == "transform":
            fault = wrong(stop.line, "The first word stands alone, with no annotation.")
        if fault and fault.outcome == "wrong" and index != doubted + 1:
            if not (excuse := _excuse(claim, index, task)):
                return fault
            fault, doubted = excuse, index
        doubt = doubt or fault
    ending = _false_ending(claim, last, noun) if doubted < len(claim.stops) - 1 else None
    return ending if ending and (ending.outcome == "wrong" or not doubt) else doubt


def _excuse(claim: Claim, index: int, task: Task) -> Finding | None:
    """Why a fault at a word may be a fault in our reading of it."""
    stops, stop = claim.stops, claim.stops[index]
    before, after = stops[index - 1] if index else None, stops[index + 1 : index + 2]
    if "\ufffd" in stop.word:
        return unclear(stop.line, "Not understood. A letter was lost: save the file as UTF-8.")
    unread = stop.gap if index else claim.unread_before
    lacks_head = (
        stop.alone and unread and unread.line == stop.line - 1 and not task.query(claim.names)
    )
    if unread and unread.kind == "unread" and (index or lacks_head):
        return waiting(f"It may be a step of the {NOUNS[task.rule]}.", unread)
    # A log line can look like a word of a column: one that the route would be whole without.
    near = [other.word for other in (before, *after) if other]
    if len(near) == 2:
        is_spare = near[0] == near[1] or task.joins(*near)
    else:
        is_spare = len(stops) > 1 and bool(
            task.query(claim.route[:-1] if index else claim.route[1:])
        )
    is_stray = stop.note is None and not any(
        task.joins(stop.word, w) or stop.word == w for w in near
    )
    has_odd_note = any(s and s.note is not None and not parse_note(s.note) for s in (before, stop))
    if stop.alone and (
        (is_spare and is_stray)
        or (
            has_odd_note
            and (task.needs_notes or stop.word in near or not all(s.note for s in stops[1:]))
        )
    ):
        line = Claim("unread", claim.output, stop.line)
        return waiting(f"It may be no step of the {NOUNS[task.rule]}.", line)
    return None


def _false_step(
    word: str, stop: Stop, puzzle: Puzzle, is_backward: bool, needs_notes: bool
) -> Finding | None:
    if word == stop.word:
        return wrong(stop.line, f'"{stop.word}" is printed twice in a row.')
    if puzzle.rule == "transform":
        return judge_edit(word, stop, needs_notes)
    word, following = (stop.word, word) if is_backward else (word, stop.word)
    if puzzle.rule == "snake":
        why = f'"{word}" does not join "{following}".'
        return None if overlap(word, following) else wrong(stop.line, why)
    edges = puzzle.words.edges
    if following in edges.get(word, ()) if edges is not None else change(word, following):
        return None
    if len(word) != len(following):
        return wrong(stop.line, f'"{word}" and "{following}" differ in length.')
    if change(word, following):
        return wrong(stop.line, f'The graph file has no edge from "{word}" to "{following}".')
    places = sum(map(str.__ne__, word, following))
    return wrong(stop.line, f'"{word}" to "{following}" changes {places} letters, not one.')


def _false_ending(claim: Claim, end: str, noun: str) -> Finding | None:
    route, last = claim.route, claim.stops[-1]
    if last.word == end:
        return None
    if end in route and noun != "snake":
        extra = claim.stops[route.index(end) + 1]
        return wrong(extra.line, f'The {noun} goes on to "{extra.word}" after the end word.')
    why = f'The {noun} breaks off after "{last.word}".'
    rest_of_line = fold(claim.output.lines[last.line - 1]).rpartition(last.word)[2]
    if last.note is None and not claim.enclosed and end in re.findall(r"[\w'-]+", rest_of_line):
        return unclear(last.line, f"Not understood. {why} The rest of the line may end it.")
    if claim.unread_after and not claim.enclosed:
        return waiting(f"{why} This line may be a step of it.", claim.unread_after)
    return wrong(last.line, f'The {noun} stops at "{last.word}", but must end with "{end}".')


def _is_cut_off(claim: Claim) -> bool:
    return claim.enclosed and not claim.taught and claim.text.count("[") > claim.text.count("]")
