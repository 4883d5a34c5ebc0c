"""Judging a claim that there is no answer, under any rule."""

import re

from pycore.checking.claims import Claim, Finding, right, waiting, wrong
from pycore.checking.task import Task
from pycore.checking.wording import LENGTHS, NO_ROUTE, ONLY_UNFOUND, PLACES, spelt_out
from pycore.solving.graph_file import GRAPH_LENGTH
from pycore.solving.puzzle import Puzzle
from pycore.solving.reference import is_refused
from pycore.solving.snake import SNAKE_UNKNOWN
from pycore.solving.solve import Answer

NOUNS = {"snake": "snake", "ladder": "ladder", "transform": "route"}


def judge_refusal(claim: Claim, answer: Answer, puzzle: Puzzle, task: Task) -> Finding:
    """Whether "no route", "not in the list" or "the words are the same" is true."""
    noun, trip = NOUNS[puzzle.rule], f'from "{puzzle.start}" to "{puzzle.end}"'
    text = "" if claim.taught else spelt_out(claim.text)
    if claim.kind == "no-word" and (fault := _false_absence(claim, text, answer, puzzle, task)):
        return fault
    if claim.kind == "same-word" and puzzle.start != puzzle.end:
        return wrong(claim.line, "The two words are different.")
    if claim.kind == "no-route" and LENGTHS.search(text) and not NO_ROUTE.search(text):
        if puzzle.rule != "ladder":
            return wrong(claim.line, "The two words need not be of one length.")
        if len(puzzle.start) == len(puzzle.end):
            return wrong(claim.line, "The two words are of one length.")
    if is_refused(task.course, puzzle):
        return right("The course refuses equal words.")
    if answer.route:
        why = f"There is a {noun} {trip}."
        if claim.kind == "same-word":
            why += ' If your course refuses equal words, set same_word = "refuse".'
        return wrong(claim.line, why)
    if puzzle.rule == "snake" and not claim.taught:
        if claim.kind == "either":
            return wrong(claim.line, "The assignment has a different sentence for each case.")
        if answer.unknown and claim.kind != "no-word":
            why = not_listed(answer.unknown[0], puzzle)
            return wrong(claim.line, f"{why} The program must say only that: {SNAKE_UNKNOWN}")
    if answer.unknown:
        return right(not_listed(answer.unknown[0], puzzle))
    return right(f"There is no {noun} {trip}.")


def _false_absence(
    claim: Claim, text: str, answer: Answer, puzzle: Puzzle, task: Task
) -> Finding | None:
    """What is wrong with "not in the list"."""
    absent, pair = list(puzzle.unknown), (puzzle.start, puzzle.end)
    if puzzle.rule == "ladder" and puzzle.words.edges is None and (absent or "graph" in text):
        # A student's graph.txt has only one length.
        absent += [word for word in pair if len(word) != GRAPH_LENGTH]
    blamed = claim.missing or _blamed_by_place(text, pair)
    present = [word for word in blamed if word not in absent]
    if absent and not present:
        return None
    if blamed != pair[:1] and ONLY_UNFOUND.search(text) and not (absent or answer.route):
        return waiting('It is right if it means "no route", but not for "not in the list".', claim)
    if puzzle.start not in task.words and puzzle.end not in blamed:
        return wrong(claim.line, "The course lets the start word be outside the list.")
    fact = "Both words are in the list."
    if present or puzzle.start == puzzle.end:
        fact = f'"{(present or pair)[0]}" is in the list.'
    return wrong(claim.line, fact + _reading_hint(puzzle, present or [*pair]))


def _blamed_by_place(text: str, pair: tuple[str, str]) -> tuple[str, ...]:
    """The word that "the first word is not…" or "unknown end word" means."""
    named = [(w, p) for w, p in zip(pair, PLACES, strict=True) if re.search(rf"\b(?:{p})\b", text)]
    if len(named) != 1:
        return ()
    word, places = named[0]
    blames = rf"(?:{places}) word (?:\w+ )?not|(?:unknown|invalid) (?:{places}) word"
    return (word,) if re.search(blames, text) else ()


def about_other_words(claim: Claim, puzzle: Puzzle) -> str:
    names = " and ".join(
        f'"{word}"' for word in (claim.typed and claim.echo) or claim.names or claim.echo or ()
    )
    return f'This is about {names}, but the query is "{puzzle.start}" to "{puzzle.end}".'


def not_listed(word: str, puzzle: Puzzle) -> str:
    """Why a word cannot be used."""
    if word in puzzle.words.removed:
        return f'"{word}" is in the list, but {puzzle.words.removed[word]}.'
    if word not in puzzle.words:
        return f'"{word}" is not in the list.'
    if puzzle.rule == "snake":
        return (
            f'"{word}" has fewer than {puzzle.min_length} letters, so it is left out of the list.'
        )
    return f'"{word}" is not as long as "{puzzle.start}", so it is not in the graph.'


def _reading_hint(puzzle: Puzzle, words: list[str]) -> str:
    entries = puzzle.words.entries
    for place, word in ("first", entries[0]), ("last", entries[-1]):
        if word in words:
            return f' "{word}" is the {place} word of the file: check that it is read.'
    return " Check how the file is read and how words are compared."
