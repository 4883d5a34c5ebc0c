"""The cells that a person sees in an Excel workbook, as openpyxl reads them."""

import re
import warnings
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, NamedTuple

from pycore.base.work import Progress, Work
from pycore.reading.damage import damaged, refused_if_damaged
from pycore.reading.limits import check_count, check_unpacked
from pycore.reading.office import Parts, zipped

# A Strict workbook has the same cells under other namespaces, which openpyxl does not know.
_STRICT = re.compile(rb"http://purl\.oclc\.org/ooxml/(spreadsheetml|officeDocument)/")
_USUAL = rb"http://schemas.openxmlformats.org/\1/2006/"
_MOST_COLUMNS = 16_384
_SHOWS_NOTHING = ";;;"  # the number format that Excel's manual gives for hiding a cell

Cell = dict[str, Any]


class Sheet(NamedTuple):
    text: str  # a line for each row, with tabs between cells
    hidden: set[int]  # columns, counted from 0, which stay in the text so that one can be chosen
    seen: str  # the text with those columns empty
    uncalculated: str = ""  # a cell, such as B2, whose formula has no result in the file


class Workbook(NamedTuple):
    sheets: dict[str, Sheet]
    hides_something: bool


def workbook(parts: Parts) -> Work[Workbook]:
    return SheetReader(parts).workbook()


class SheetReader:
    """Reads a workbook's sheets, within one limit for them all."""

    def __init__(self, parts: Parts) -> None:
        from openpyxl import load_workbook
        from openpyxl.utils.escape import unescape

        warnings.filterwarnings("ignore", module="openpyxl")  # of styles that it would not save
        file = zipped({name: _STRICT.sub(_USUAL, part) for name, part in parts.items()})
        with refused_if_damaged("workbook"):
            self._book = load_workbook(file, read_only=True, data_only=True, keep_links=False)
            self._blank_styles = _blank_styles(self._book)
        if not self._book.sheetnames:
            raise damaged("workbook")
        self._unescape, self._size, self._hides_something = unescape, 0, False

    def workbook(self) -> Work[Workbook]:
        """Each visible sheet that holds anything."""
        sheets = {}
        with refused_if_damaged("workbook"):
            for source in self._book.worksheets:
                if source.sheet_state != "visible":
                    self._hides_something = True
                    continue
                sheet = yield from self._read(_parser(self._book, source))
                if sheet.text.strip() or sheet.uncalculated:
                    sheets[source.title] = sheet
        return Workbook(sheets, self._hides_something)

    def hides_row(self, row: Mapping[str, str]) -> bool:
        return _is_hidden(row, "ht")

    def hides_cell(self, cell: Cell) -> bool:
        return cell["style_id"] in self._blank_styles

    def sheet(self, lines: list[str], parser: Any, uncalculated: list[tuple[int, int]]) -> Sheet:
        """The sheet of these rows. Its columns and merges are known only once they are parsed."""
        spans = parser.column_dimensions.values()
        hidden = columns_in(span for span in spans if _is_hidden(span, "width"))
        for merged in parser.merged_cells.mergeCell if parser.merged_cells else ():
            self._cover(lines, merged)
        seen = [_without(hidden, line) for line in lines] if hidden else lines
        self._hides_something |= not "".join(seen).strip() and seen != lines
        first = next((_cell_name(*at) for at in uncalculated if at[1] - 1 not in hidden), "")
        return Sheet("\n".join(lines), hidden, "\n".join(seen), first)

    def _read(self, parser: Any) -> Work[Sheet]:
        lines: list[str] = []
        unknown: list[tuple[int, int]] = []
        for number, cells in parser.parse():
            check_count(number - 1)
            lines += [""] * (number - 1 - len(lines))
            if self.hides_row(parser.row_dimensions.pop(str(number), {})):
                self._hides_something |= any(cell["value"] is not None for cell in cells)
                cells = []
            lines.append(self._line(cells))
            unknown += [(number, cell["column"]) for cell in cells if "uncalculated" in cell]
            yield Progress("Rows unpacked", number)
        return self.sheet(lines, parser, unknown)

    def _line(self, cells: list[Cell]) -> str:
        texts = [""] * max((cell["column"] for cell in cells), default=0)
        self._count(len(texts))
        for cell in cells:
            if cell["value"] is None:
                continue
            if self.hides_cell(cell):
                self._hides_something = True
            else:
                texts[cell["column"] - 1] = " ".join(self._unescape(str(cell["value"])).split())
        self._count(sum(map(len, texts)))
        return "\t".join(texts)

    def _cover(self, lines: list[str], merged: Any) -> None:
        """A merged range shows its first cell alone, though the others may keep their values."""
        columns = range(merged.min_col - 1, merged.max_col)
        for index in range(merged.min_row - 1, min(merged.max_row, len(lines))):
            self._count(1)
            line = _without(columns[1:] if index == merged.min_row - 1 else columns, lines[index])
            self._hides_something |= line != lines[index]
            lines[index] = line

    def _count(self, size: int) -> None:
        self._size += size
        check_unpacked(self._size)


def _parser(book: Any, sheet: Any) -> Any:
    """A read-only sheet does not say what is hidden, but the parser beneath it does."""
    return _parser_class()(
        sheet._get_source(),
        sheet._shared_strings,
        data_only=True,
        epoch=book.epoch,
        date_formats=book._date_formats,
        timedelta_formats=book._timedelta_formats,
    )


@cache
def _parser_class() -> Any:
    from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

    class Parser(WorkSheetParser):  # type: ignore[misc]
        def parse_cell(self, element: Any) -> Cell:
            cell: Cell = super().parse_cell(element)
            has_result = cell["value"] is not None or element.get("t") == "str"
            if not has_result and element.find(FORMULA_TAG) is not None:
                cell["uncalculated"] = True
            return cell

    return Parser


def _blank_styles(book: Any) -> set[int]:
    from openpyxl.styles.numbers import BUILTIN_FORMATS_MAX_SIZE

    formats = enumerate(book._number_formats, BUILTIN_FORMATS_MAX_SIZE)
    blank = {number for number, code in formats if code.replace('""', "") == _SHOWS_NOTHING}
    return {index for index, style in enumerate(book._cell_styles) if style.numFmtId in blank}


def _is_hidden(row_or_column: Mapping[str, str], size: str) -> bool:
    return row_or_column.get("hidden") in ("1", "true") or float(row_or_column.get(size, 1)) == 0


def columns_in(spans: Iterable[Mapping[str, str]]) -> set[int]:
    return {
        index
        for span in spans
        for index in range(int(span["min"]) - 1, min(int(span["max"]), _MOST_COLUMNS))
    }


def _without(columns: set[int] | range, line: str) -> str:
    return "\t".join("" if i in columns else cell for i, cell in enumerate(line.split("\t")))


def _cell_name(row: int, column: int) -> str:
    from openpyxl.utils import get_column_letter

    return f"{get_column_letter(column)}{row}"
