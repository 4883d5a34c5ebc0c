"""A line as words and the signs between them."""

import re
from collections.abc import Iterator
from itertools import pairwise
from string import punctuation
from typing import NamedTuple

from pycore.answers.asked import Asked

NOTE = "\0"  # stands in the text for an annotation that was taken out
# Chinese, Japanese and Korean put no space between their own words and a Latin one.
_SCRIPT = re.compile(r"[\0-\u036f]+|[^\W\0-\u036f]+")
_LETTER = r"[^\s\0!-/:-@\[-`{-~«»·–—•…\u2190-\u21ff\u2500-\u2bff\ufe0f\U0001f300-\U0001faff]"
_WORD = re.compile(rf"of(?=\d)|(?:(?<!\w)|(?<=of))-?\d+(?:[.,]\d+)*|{_LETTER}+(?:['-]{_LETTER}+)*")
_DRESSES = "", '[]{},"', '.,:;!?"`()[]{}<>', ".,:;!?\"`()[]{}<>'*"
_LINK = re.compile(
    r"[,;|/]|,?[-=~]*>+|<[-=]+>?|[-–—]+|\.\.+|\],?\[|[»…·•\u2190-\u21ff\u2794-\u27ff]\ufe0f?"
)
_UNSEEN = str.maketrans("", "", f" \"'`*{NOTE}")
_SPACES = str.maketrans(punctuation, " " * len(punctuation))


class Token(NamedTuple):
    """`gap` is the signs before the word, without spaces and quotes. It spans `at` to `end`."""

    word: str
    gap: str
    at: int
    end: int
    quoted: bool
    noted: bool

    @property
    def is_linked(self) -> bool:
        return bool(_LINK.fullmatch(self.gap))

    @property
    def is_number(self) -> bool:
        return self.word.lstrip("-")[:1].isdigit() and not self.word[-1].isalpha()


def tokens(text: str, asked: Asked) -> list[Token]:
    """A word of the list stays whole, whatever signs it holds."""
    spans = [span for chunk in re.finditer(r"\S+", text) for span in _spans(chunk, asked)]
    return [
        Token(
            text[at:end],
            text[last:at].translate(_UNSEEN),
            at,
            end,
            quoted=text[at - 1 : at] + text[end : end + 1] in ('""', "''", "``", "`'"),
            noted=text.startswith(f" {NOTE}", end),
        )
        for (_, last), (at, end) in pairwise([(0, 0), *spans])
    ]


def words_in(line: list[Token]) -> list[str]:
    return [token.word for token in line]


def rough_words(text: str) -> list[str]:
    """A quick split at every space and sign, for a first look at a line."""
    return text.translate(_SPACES).split()


def _spans(chunk: re.Match[str], asked: Asked) -> Iterator[tuple[int, int]]:
    if word := next(filter(asked.knows, map(chunk[0].strip, _DRESSES)), None):
        at = chunk.start() + chunk[0].index(word)
        yield at, at + len(word)
        return
    for found in _WORD.finditer(chunk.string, chunk.start(), chunk.end()):
        if _is_of_two_scripts(found[0], asked):
            yield from (part.span() for part in _SCRIPT.finditer(chunk.string, *found.span()))
            continue
        parts, at = found[0].split("-"), found.start()
        is_chain = not asked.knows(found[0]) and parts[0] in asked.names
        for part in parts if is_chain else [found[0]]:
            yield at, at + len(part)
            at += len(part) + 1


def _is_of_two_scripts(text: str, asked: Asked) -> bool:
    """Whether a word of the list has run into wording of another script."""
    if text.isascii() or asked.knows(text):
        return False
    return any(part != text and asked.knows(part) for part in _SCRIPT.findall(text))
