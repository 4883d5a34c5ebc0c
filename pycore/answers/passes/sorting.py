"""Pass 2: from lines to pieces.

Invariant: a piece is a match of the whole of its text, and anything less is `Unknown`. A line is
read alone, but for three things that run over several: a trace, a crash report and numbering.
"""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import groupby

from pycore.answers.asked import Asked
from pycore.answers.grammar import wording
from pycore.answers.grammar.line import Line, read_line, read_taught
from pycore.answers.grammar.marks import without_marks
from pycore.answers.grammar.templates import course_patterns, plain
from pycore.answers.grammar.tokens import rough_words
from pycore.answers.grammar.vocabulary import VOCABULARY
from pycore.answers.grammar.wording import MAX_SENTENCE
from pycore.answers.output import Output
from pycore.answers.passes.unwrapping import Folded
from pycore.answers.pieces import (
    Failure,
    Heading,
    Lone,
    Message,
    Piece,
    Prompt,
    Traced,
    Unknown,
    Words,
)
from pycore.answers.trace import TRACE_LINE, Listed
from pycore.base.errors import InputError
from pycore.base.work import Progress, Work

LINES_A_SLICE = 200
MAX_REPEATS = 1000  # of one answer, beyond one for each query
ENOUGH_ALIKE = 30
MAX_CRASH_LINES = 200

_ORDINAL = re.compile(r"(\d{1,9})[: ]")


def sorted_out(lines: Iterable[Folded], output: Output, asked: Asked) -> Work[list[Piece]]:
    """InputError if the output is plainly an endless loop's."""
    pieces: list[Piece] = []
    sieve, ordinal = _Sieve(asked), 1
    for done, (number, text, is_prompted) in enumerate(lines, 1):
        if done % LINES_A_SLICE == 0:
            yield Progress("Lines read", number, len(output.lines))
        if is_prompted:
            pieces.append(Prompt(number))
        if not text or text.startswith("___") or sieve.knows_to_skip(text):
            continue
        if (label := TRACE_LINE.match(text)) and _is_of_a_trace(label, pieces, output, asked):
            pieces.append(Traced(number, (Listed(number, label[1], text[label.end() :]),)))
        elif sieve.lets_through(text) and not _is_crash_detail(pieces, output.lines[number - 1]):
            found: list[Piece] = [Unknown(number, text)]
            last_word = _last_word(pieces)
            if said := without_marks(text, last_word, asked):
                found = _read(number, said, ordinal, output, asked)
            if not _is_next_in_a_column(last_word, found, asked):
                sieve.learn(text, found)
            pieces += found
            ordinal = _next_ordinal(found) or ordinal
    return _with_whole_traces(pieces)


class _Sieve:
    """Makes a long log cheap: once many lines of a form were no answer, the rest are skipped."""

    def __init__(self, asked: Asked) -> None:
        self._asked = asked
        self._fixed = VOCABULARY | asked.names
        # Lines that differ only in their numbers are alike, unless words are made of digits.
        self._digits = b"" if any(map(str.isdigit, "".join(asked.names))) else b"0123456789"
        self._misses: Counter[object] = Counter()
        self._passed_over: set[bytes] = set()
        self._repeats: Counter[str] = Counter()

    def knows_to_skip(self, text: str) -> bool:
        """A quick look, for a line that is like a skipped one in all but its numbers."""
        return bool(self._passed_over) and self._key(text) in self._passed_over

    def lets_through(self, text: str) -> bool:
        if self._misses[self._form(text)] <= ENOUGH_ALIKE:
            return True
        self._passed_over.add(self._key(text))
        return False

    def learn(self, text: str, pieces: list[Piece]) -> None:
        if all(map(self._is_no_answer, pieces)):
            self._misses[self._form(text)] += len(rough_words(text[:MAX_SENTENCE])) > 1
        elif any(isinstance(p, Message) or (isinstance(p, Words) and p.words[2:]) for p in pieces):
            self._repeats[text] += 1
            if self._repeats[text] > MAX_REPEATS + len(self._asked.pairs):
                raise InputError("It goes on and on. The program may be in an endless loop.")

    def _key(self, text: str) -> bytes:
        return text.encode("utf-8", "replace").translate(None, self._digits)

    def _form(self, text: str) -> object:
        words = rough_words(text[:MAX_SENTENCE])
        known = tuple(word if word in self._fixed else None for word in words)
        # The first word tells forms apart, but for sentences that begin with what varies.
        is_prose = len(known) - known.count(None) > 1 and self._asked.names.isdisjoint(words)
        return () if is_prose else tuple(words[:1]), known, text[MAX_SENTENCE:][-8:]

    def _is_no_answer(self, piece: Piece) -> bool:
        if isinstance(piece, Words) and piece.words[1:]:
            return piece.ends[0] in self._asked.heads and not self._asked.query(piece.ends)
        return isinstance(piece.otherwise if isinstance(piece, Lone) else piece, Unknown)


def _read(number: int, text: str, ordinal: int, output: Output, asked: Asked) -> list[Piece]:
    printed = output.lines[number - 1][:MAX_SENTENCE]
    is_title = printed.istitle() and not printed.split()[1:]
    line = Line(output.place(number), plain(text), is_title, ordinal)
    crash = wording.CRASH.search(printed)
    # The whole line is searched, to keep an error's capitals, but standing text is no crash.
    if crash and plain(crash[0]).lower() in line.text and not read_taught(line, asked):
        return [_failure(crash, number, output)]
    return read_line(line, asked)


def _failure(crash: re.Match[str], number: int, output: Output) -> Failure:
    error = _error_name(crash, output.lines[number : number + MAX_CRASH_LINES])
    near = (line[:MAX_SENTENCE] for line in output.lines[max(0, number - 2) : number])
    is_at_a_pause = error in wording.END_OF_INPUT and any(map(wording.PAUSE.search, near))
    return Failure(number, error, is_at_a_pause)


def _error_name(crash: re.Match[str], below: list[str]) -> str:
    names = crash.groups()
    if crash[0].lower().startswith("traceback"):
        names = tuple(error[1] for error in map(wording.PYTHON_ERROR.match, below) if error)
    return next(filter(None, names), "")


def _is_crash_detail(pieces: list[Piece], printed: str) -> bool:
    """A runtime's report goes on for some lines. A program's own message, in words, does not."""
    last = pieces[-1] if pieces else None
    is_reported = isinstance(last, Failure) and " " not in last.error
    return is_reported and bool(wording.CRASH_DETAIL.match(printed[:MAX_SENTENCE]))


def _is_of_a_trace(label: re.Match[str], pieces: list[Piece], output: Output, asked: Asked) -> bool:
    if course_patterns(asked.course):
        line = Line(output.place(0), plain(label.string[:MAX_SENTENCE]))
        if read_taught(line, asked):
            return False
    if label[1] != "path":
        return True
    # Outside a block, "Path:" is how many programs label their answer.
    above = [piece.lists[0].label for piece in pieces[-2:] if isinstance(piece, Traced)]
    return ("stack" in above or "queue" in above) and above[-1] != "path"


def _last_words(pieces: list[Piece]) -> Words | None:
    last = pieces[-1] if pieces else None
    return last.words if isinstance(last, Lone) else last if isinstance(last, Words) else None


def _last_word(pieces: list[Piece]) -> str:
    words = _last_words(pieces)
    return words.ends[1] if words else ""


def _is_next_in_a_column(last_word: str, pieces: list[Piece], asked: Asked) -> bool:
    """The lines of a long numbered route are as alike as a log's, and none may be skipped."""
    is_lone = bool(pieces) and isinstance(pieces[-1], Lone)
    return is_lone and bool(last_word) and asked.joins(last_word, _last_word(pieces))


def _next_ordinal(pieces: list[Piece]) -> int | None:
    """The number after the one that a line of a column begins with."""
    words = _last_words(pieces)
    if not words or any(isinstance(piece, Heading) for piece in pieces):
        return None
    found = _ORDINAL.match(words.text)
    return int(found[1]) + 1 if found else None


def _with_whole_traces(pieces: list[Piece]) -> list[Piece]:
    kept: list[Piece] = []
    for is_trace, group in groupby(pieces, lambda piece: isinstance(piece, Traced)):
        if is_trace:
            lists = tuple(piece.lists[0] for piece in group if isinstance(piece, Traced))
            kept.append(Traced(lists[0].line, lists))
        else:
            kept += group
    return kept
