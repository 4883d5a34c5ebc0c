"""The one reader of word files: bytes in, words and notes out.

Bytes are unpacked, decoded and sniffed; the reader for the format then hands entries to a Tally.
"""

from typing import TYPE_CHECKING, Any, NamedTuple

from pycore.base.errors import InputError
from pycore.base.wordlist import WordList
from pycore.base.work import Progress, Work, finish
from pycore.messages.reading import ReadingReport
from pycore.reading.choices import FORMATS, Choices
from pycore.reading.decoding import ENCODINGS, Decoded, decode, known_encoding
from pycore.reading.limits import MAX_BYTES, MAX_LETTERS, MAX_WORDS, check_size
from pycore.reading.tally import Tally
from pycore.reading.wording import quote

if TYPE_CHECKING:
    from pycore.reading.unpacking import Unpacked

__all__ = ["ENCODINGS", "FORMATS", "MAX_BYTES", "MAX_LETTERS", "MAX_WORDS", "Choices", "check_size"]


class Reading(NamedTuple):
    """A file's words, and on request an account of how they were read."""

    words: WordList
    tally: Tally

    def report(self) -> ReadingReport:
        return finish(self.reporting())

    def reporting(self) -> Work[ReadingReport]:
        from pycore.reading.report import reporting

        return reporting(self.tally, self.words)


def read(data: bytes, **choices: Any) -> Reading:
    """Read a word file by its content. The keywords are those of Choices.

    >>> list(read(b"Rank;Word\\n1;Cold\\n2;cord\\n").words)
    ['cold', 'cord']
    """
    return finish(read_in_slices(data, Choices(**choices)))


def read_in_slices(data: bytes, choices: Choices) -> Work[Reading]:
    """Decoding, parsing JSON and a library's opening of a document are one slice each."""
    # Imported here, as below, so that the page starts on a built-in list without them.
    from pycore.reading.unpacking import unpacking

    check_size(len(data))
    return (yield from read_unpacked(unpacking(data), choices))


def read_unpacked(unpacking: Work["Unpacked"], choices: Choices) -> Work[Reading]:
    """Choices that could fit no file are refused before `unpacking` is begun."""
    from pycore.reading.doubts import doubts, no_words
    from pycore.reading.formats import read_sheets, read_text

    if choices.format is not None and choices.format not in FORMATS:
        names = ", ".join(FORMATS)
        raise InputError(f"There is no format {quote(choices.format)}. Choose one of: {names}.")
    if choices.encoding is not None:
        known_encoding(choices.encoding)
    choices = choices._replace(column=choices.column and choices.column.strip())
    content, container, notes, hides_something = yield from unpacking
    decoded = Decoded("", "")
    if isinstance(content, bytes):
        decoded = decode(content, choices.encoding)
        content = decoded.text
        yield Progress("Letters read", 0)
    tally = yield from (
        read_text(content, choices) if isinstance(content, str) else read_sheets(content, choices)
    )
    tally.choices, tally.container, tally.decoded = choices, container, decoded._replace(text="")
    if not tally.lines:
        raise no_words(tally, hides_something)
    tally.warnings = [*filter(None, [decoded.guess]), *doubts(tally)]
    notes += [*tally.warnings, *decoded.notes, *tally.notes, *tally.losses()]
    if hides_something:
        notes.append("Left out what is hidden, filtered out or deleted in the file.")
    return Reading(tally.word_list(notes), tally)
