"""Documents as releases up to 1.1 read them, for the lists that were stored then.

Those releases took whatever the libraries gave, hidden or not, but for hidden sheets and columns.
"""

from collections.abc import Mapping
from typing import Any

from pycore.base.work import Work
from pycore.reading.rtf import rtf_source, striprtf_text
from pycore.reading.unpacking import Content, ExcelFile, RtfFile, Unpacked, WordFile, opened
from pycore.reading.word import check_length, mammoth_text
from pycore.reading.workbooks import Cell, Sheet, SheetReader, columns_in

AS_STORED = (
    "This list keeps the words that an earlier release read, some of which are hidden in the file. "
    "To leave those out, load the file again."
)


def unpacking_with_hidden(data: bytes) -> Work[Unpacked]:
    content, container, notes = opened(data)
    whole, hides_something = yield from _with_hidden(content)
    return Unpacked(whole, container, [*notes, AS_STORED], hides_something)


def _with_hidden(content: Content) -> Work[tuple[bytes | str | dict[str, Sheet], bool]]:
    match content:
        case RtfFile(data):
            return striprtf_text(rtf_source(data)), False
        case WordFile(parts):
            check_length(parts)
            return mammoth_text(parts), False
        case ExcelFile(parts):
            return (yield from _EveryCell(parts).workbook())
    return content, False


class _EveryCell(SheetReader):
    def hides_row(self, row: Mapping[str, str]) -> bool:
        return False

    def hides_cell(self, cell: Cell) -> bool:
        return False

    def sheet(self, lines: list[str], parser: Any, uncalculated: list[tuple[int, int]]) -> Sheet:
        """A column of no width was not taken to be hidden, nor were the cells under a merge."""
        spans, text = parser.column_dimensions.values(), "\n".join(lines)
        marked = (span for span in spans if span.get("hidden") in ("1", "true"))
        return Sheet(text, columns_in(marked), text)
