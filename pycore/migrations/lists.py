"""Find how a file was read when its fingerprint was taken.

A stored list or a link holds its user's choices and not the reader's guesses, which can change
between releases. The fingerprint of the words tells which guess it was.
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, product, starmap

from pycore.base.errors import InputError
from pycore.base.work import Work
from pycore.lists.packing import fingerprint
from pycore.reading import ENCODINGS, FORMATS, Choices, Reading, read_in_slices, read_unpacked
from pycore.reading.decoding import decode

# Version 1 read UTF-8 that a spreadsheet had saved as UTF-8 again, "cafÃ©", as "café". This stands
# for that reading in the lists that were stored with it, and is never guessed or offered.
SAVED_TWICE = "utf-8 saved twice"
# Releases up to 1.1 read a document's hidden rows and text. A document has no encoding to choose,
# so this stands in its place in the same way.
WITH_HIDDEN = "with hidden text"
COLUMNS_TRIED = 10


def read_as_stored(data: bytes, choices: Choices) -> Work[Reading]:
    if choices.encoding == WITH_HIDDEN:
        # Imported here so that the page starts without the readers of documents.
        from pycore.migrations.documents import unpacking_with_hidden

        return read_unpacked(unpacking_with_hidden(data), choices._replace(encoding=None))
    if choices.encoding == SAVED_TWICE:
        data = decode(data).text.encode("cp1252", "replace")
        choices = choices._replace(encoding="utf-8")
    return read_in_slices(data, choices)


def recover(data: bytes, choices: Choices, wanted: str) -> Work[Choices | None]:
    """Choices, as near to these as may be, under which the words have this fingerprint."""
    readings: dict[Choices, Reading | None] = {}
    for near in choices, choices._replace(encoding=WITH_HIDDEN):
        readings[near] = None
        with suppress(InputError):
            readings[near] = reading = yield from read_as_stored(data, near)
            if (yield from fingerprint(reading.words)) == wanted:
                return near
            if not reading.tally.container:
                break  # plain text hides nothing
    for other in chain.from_iterable(starmap(_alternatives, readings.items())):
        with suppress(InputError):
            words = (yield from read_as_stored(data, other)).words
            if (yield from fingerprint(words)) == wanted:
                return other
    return None


def _alternatives(choices: Choices, reading: Reading | None) -> Iterator[Choices]:
    if choices.encoding is None:
        is_certain = reading and not reading.tally.decoded.guess
        for encoding in [SAVED_TWICE] if is_certain else ENCODINGS:
            yield choices._replace(encoding=encoding)
    if reading is None:
        return
    for header, lowercase_only in product((None, not reading.tally.has_header), (False, True)):
        yield choices._replace(header=header, lowercase_only=lowercase_only)
    if choices.column is None and reading.tally.format == "table":
        sheet, mark, _ = (reading.tally.column or "").rpartition("!")
        for number in range(1, COLUMNS_TRIED + 1):  # a hidden column is not among those on offer
            yield choices._replace(column=f"{sheet}{mark}{number}")
    if choices.format is None:
        yield from (choices._replace(format=format) for format in FORMATS)
