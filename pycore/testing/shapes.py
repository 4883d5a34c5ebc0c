"""Printed text with the test's own words taken out, so that runs can be compared."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import lru_cache
from itertools import filterfalse, groupby

from pycore.answers import disowns
from pycore.solving.course_checks import FIELD
from pycore.testing.terms import Case

MARK = "\0"  # stands for any word of the test
EDIT = re.compile(r"\(?\b(?:change|insert|delete) \S (?:at|after) position -?\d+(?: to \S)?\)?")
TRACE = re.compile(r"(?i)\w*(?:stack|queue|visited|path)\w* ?[:=] ?\[")
BREAKDOWN = re.compile(
    r"(?i)exception|traceback|out of (?:range|bounds)|segmentation|pointer|empty ?stack"
    r"|went wrong|unexpected|internal|overflow|not (?:yet )?implemented|todo"
    r"|(?:stack|queue) is empty"
)
_KEPT_AT_AN_END = 100
_MAX_SIGNED = 100
# A Latin word ends where another script begins, since some scripts have no spaces.
_PLAIN_WORD = re.compile(r"[A-Za-z\xc0-\xd6\xd8-\xf6\xf8-\u024f]+|[^\W\0-\u024f]+")
_NUMBER = re.compile(r"-?\d+(?:[.,]\d+)?")
_REPEATED = re.compile(r"\b(\w+(?: \w+){0,3}?)(?: \1\b)+")  # the wording of each item of a list
_NONE = re.compile(r"0|-1")
_RUN = re.compile(rf"{MARK}([\W\d_]+?){MARK}(?:[\W\d_]+?{MARK})*")


def marked(text: str, words: Collection[str]) -> str:
    """
    >>> marked("From Cat: cot, dog", {"cat", "cot"}).replace(MARK, "W")
    'From W: W, dog'
    """
    return _swapped(text, words, lambda _: MARK)


def shape(line: str, words: Collection[str]) -> str:
    """The same for a line however many words it lists, and whatever its numbers.

    >>> shape("3: [cat, cot, cog]", {"cat", "cot", "cog"}).replace(MARK, "W")
    '0: [W, W]'
    """
    return _RUN.sub(rf"{MARK}\1{MARK}", without_numbers(marked(abridged(line.strip()), words)))


def form(line: str, words: Collection[str]) -> str:
    """What lines share if one statement printed them. An empty list and a -1 are told apart.

    >>> form("Path of 3: [cat, cot, cog]", {"cat", "cot", "cog"}).replace(MARK, "W")
    'path of W0'
    """
    text = marked(without_edits(line), words)
    said = " ".join(word for word in wording(text) if word[1:] or not word.isascii())
    said = _REPEATED.sub(r"\1", said) or "".join(sorted(set(re.sub(rf"[{MARK}\w\s,]", "", text))))
    numbers = {"-" if _NONE.fullmatch(number) else "0" for number in _NUMBER.findall(text)}
    return f"{said} {MARK * (MARK in text)}{max(numbers, default='')}".strip()


def without_edits(text: str) -> str:
    """Less the assignment's own annotations, whose words the reader knows."""
    return EDIT.sub("", text)


def is_disowned(line_shape: str) -> bool:
    """Whether a line's label denies its words, or marks them as working. That is no habit."""
    label, *others = line_shape.lower().split(MARK)
    return disowns(label) or any("0" not in after and disowns(after) for after in others[-1:])


def abridged(line: str) -> str:
    """A trace's line of thousands of words, with only the whole words near its two ends."""
    if len(line) <= 2 * _KEPT_AT_AN_END:
        return line
    head, tail = line[:_KEPT_AT_AN_END], line[-_KEPT_AT_AN_END:]
    return re.sub(r"\w+$", "", head) + re.sub(r"^\w*\W*", "", tail)


def without_numbers(text: str) -> str:
    return _NUMBER.sub("0", text)


def numbers_in(text: str) -> list[int]:
    return [int(number) for number in _NUMBER.findall(text) if re.fullmatch(r"\d{1,4}", number)]


def wording(text: str, words: Collection[str] = ()) -> tuple[str, ...]:
    """The program's own words."""
    return tuple(word for word in _PLAIN_WORD.findall(text.lower()) if word not in words)


def listed(text: str, words: Collection[str]) -> list[str]:
    """The test's words, as often and in the order that they are printed."""
    return [word for word in _pattern(words).findall(text.lower()) if word in words]


def lines_showing(text: str, words: Collection[str], route: Sequence[str]) -> range:
    """The lines, from 0, that last show a route in either direction, with no other word in it."""
    places = list(_places(text, words))
    shown, size = [word for word, _, _ in places], len(route)
    for at in reversed(range(len(shown) - size + 1)):
        if shown[at : at + size] in (list(route), list(route[::-1])):
            return range(places[at][2], places[at + size - 1][1] + 1)
    return range(0)


def template(line: str, case: Case, count: int | None = None) -> str:
    """A line as a course's template: no word or number of the test stays in it."""
    words, names = case.all_words, dict(zip(case.queries[0], ("{start}", "{end}"), strict=True))
    text = _NUMBER.sub(
        lambda number: "{count}" if number[0] == str(count) else "{any}",
        FIELD.sub("{any}", line.strip()),
    )
    text = _swapped(text, words, lambda word: names.get(word, "{word}"))
    field = r"\{(?:start|end|word)\}"
    return re.sub(rf"{field}(?:[^\w{{]+{field}){{2,}}", "{route}", text)


def _places(text: str, words: Collection[str]) -> Iterator[tuple[str, int, int]]:
    """Each word with its first and last line. One that is printed twice running counts once."""
    found = ((word, at) for at, line in enumerate(text.split("\n")) for word in listed(line, words))
    for word, places in groupby(found, key=lambda place: place[0]):
        lines = [at for _, at in places]
        yield word, lines[0], lines[-1]


def _swapped(text: str, words: Collection[str], swap: Callable[[str], str]) -> str:
    def replace(found: re.Match[str]) -> str:
        return swap(found[0].lower()) if found[0].lower() in words else found[0]

    return _pattern(words).sub(replace, text)


def _pattern(words: Collection[str]) -> re.Pattern[str]:
    """A sign parts two words, unless some word of a short list has it there."""
    return _pattern_of(frozenset(words)) if len(words) < _MAX_SIGNED else _PLAIN_WORD


@lru_cache(maxsize=64)
def _pattern_of(words: frozenset[str]) -> re.Pattern[str]:
    signed = sorted(filterfalse(_PLAIN_WORD.fullmatch, words), key=lambda word: (-len(word), word))
    whole = "|".join(map(re.escape, signed))
    pattern = rf"(?i)(?<!\w)(?:{whole})(?!\w)|{_PLAIN_WORD.pattern}"
    return re.compile(pattern) if signed else _PLAIN_WORD
