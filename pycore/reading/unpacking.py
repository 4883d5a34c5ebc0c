"""Open zip and gzip files and documents, down to text or sheets, within the size limit.

Most files are plain text, and the page reads one as it opens. So `gzip` and `zipfile`, which take a
tenth of that time to import, wait until they are needed.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import NamedTuple

from pycore.base.errors import InputError
from pycore.base.phrases import listed
from pycore.base.work import Work, finish
from pycore.reading.damage import damaged, refused_if_damaged
from pycore.reading.decoding import SAVE_AS_TEXT, UNPACK_IT, decode
from pycore.reading.limits import MAX_BYTES, check_unpacked
from pycore.reading.office import Parts, refuse_entities
from pycore.reading.rtf import rtf_text
from pycore.reading.word import MAIN_PART, word_text
from pycore.reading.wording import quote, shorten
from pycore.reading.workbooks import Sheet, workbook

_GZIP, _ZIP, _RTF, _OLD_OFFICE = b"\x1f\x8b", (b"PK\3\4", b"PK\5\6"), b"{\\rtf", b"\xd0\xcf\x11\xe0"
_MOST_LAYERS = 3
_MOST_FILES = 20_000
_MOST_TRIES = 20
_NOT_A_FILE = r"(?:^|/)(?:\.\w|__MACOSX)"
_NOT_A_LIST = r"""(?ix) (?:^|/)(?:readme|licen[cs]e|copying|copyright|changelog|notice)[^/]*$
    | \.(?:aff|py|java|c|cpp|h|html?|css|md|xml)$"""


class RtfFile(NamedTuple):
    data: bytes


class WordFile(NamedTuple):
    parts: Parts


class ExcelFile(NamedTuple):
    parts: Parts


Content = bytes | RtfFile | WordFile | ExcelFile


class Opened(NamedTuple):
    """What is inside all of a file's archives."""

    content: Content
    container: str
    notes: list[str]


class Unpacked(NamedTuple):
    content: bytes | str | dict[str, Sheet]  # a file, a document's text, or sheets by name
    container: str
    notes: list[str]
    hides_something: bool = False  # which was left out


def unpack(data: bytes) -> Unpacked:
    return finish(unpacking(data))


def unpacking(data: bytes) -> Work[Unpacked]:
    content, container, notes = opened(data)
    seen, hides_something = yield from _as_seen(content)
    return Unpacked(seen, container, notes, hides_something)


def _as_seen(content: Content) -> Work[tuple[bytes | str | dict[str, Sheet], bool]]:
    match content:
        case RtfFile(data):
            return rtf_text(data)
        case WordFile(parts):
            return word_text(parts)
        case ExcelFile(parts):
            return (yield from workbook(parts))
    return content, False


def opened(data: bytes) -> Opened:
    content: Content = data
    layers, notes = list[str](), list[str]()
    while isinstance(content, bytes) and (layer := _open(content)):
        if len(layers) == _MOST_LAYERS:
            raise InputError(f"The file is archives within archives. {UNPACK_IT}")
        content = layer.content
        layers.append(layer.container)
        notes += layer.notes
    return Opened(content, " in a ".join(reversed(layers)), notes)


def _open(data: bytes) -> Opened | None:
    if data.startswith(_GZIP):
        from gzip import GzipFile

        with refused_if_damaged("gzip file"):
            content = GzipFile(fileobj=BytesIO(data)).read(MAX_BYTES + 1)
        check_unpacked(len(content))
        return Opened(content, "gzip file", [])
    if data.startswith(_RTF):
        return Opened(RtfFile(data), "RTF document", [])
    if data.startswith(_OLD_OFFICE):
        raise InputError(
            "This is an old Word or Excel file, or one with a password. "
            "Open it and use Save As to make a .docx, an .xlsx or plain text (.txt)."
        )
    return _open_zip(_Archive(data)) if data.startswith(_ZIP) else None


def _open_zip(archive: "_Archive") -> Opened:
    names = "\n".join(archive.files)
    if re.search(r"(?m)^xl/workbook\w*\.xml$", names):
        return Opened(ExcelFile(archive.xml_parts()), "Excel workbook", [])
    if re.search(f"(?m)^{MAIN_PART}$", names):
        return Opened(WordFile(archive.xml_parts()), "Word document", [])
    if re.search(r"(?m)^_rels/\.rels$|^mimetype$|\.iwa$", names):
        raise InputError(
            "This kind of document cannot be read (OpenDocument, Pages, Numbers, slides or an "
            "e-book). Open it and export it as .docx, .xlsx, CSV or plain text (.txt)."
        )
    return _list_in(archive)


def _list_in(archive: "_Archive") -> Opened:
    """The largest file that can be read, leaving read-mes and programs until last."""
    names = [name for name in archive.files if not re.search(_NOT_A_FILE, name)]
    ranks = {n: (bool(re.search(_NOT_A_LIST, n)), -archive.files[n].size) for n in names}
    for name in sorted(names, key=ranks.__getitem__)[:_MOST_TRIES]:
        content = archive.read(name)
        if len(names) == 1 or _may_hold_words(content):
            others = listed(quote(other) for other in names if other != name)
            note = f"Read {quote(name)} from the zip, not {others}. Unpack it to choose another."
            return Opened(content, f"zip archive ({shorten(name)})", [note] if others else [])
    raise InputError(f"The zip archive holds no word list. {SAVE_AS_TEXT}")


def _may_hold_words(data: bytes) -> bool:
    try:
        return data.startswith((*_ZIP, _GZIP)) or bool(decode(data[:8192]).text.strip())
    except InputError:
        return False


class _Archive:
    """A zip file that gives up no more than the size limit, whatever its headers claim."""

    def __init__(self, data: bytes) -> None:
        from pycore.base.zips import members

        if data.count(b"PK\1\2") > _MOST_FILES:
            raise InputError(f"The zip archive has too many files. {UNPACK_IT}")
        with _refused_if_unreadable():
            self.files = {member.name: member for member in members(data)}
        self._unpacked = 0

    def read(self, name: str) -> bytes:
        member = self.files[name]
        with _refused_if_unreadable(), member.open() as file:
            self._unpacked += member.size
            check_unpacked(self._unpacked)
            return file.read(member.size + 1)

    def xml_parts(self) -> Parts:
        """What a library needs of an Office document, with every part within the limits."""
        parts = {name: self.read(name) for name in self.files if name.endswith((".xml", ".rels"))}
        refuse_entities(parts)
        return parts


@contextmanager
def _refused_if_unreadable() -> Iterator[None]:
    from pycore.base.zips import ZipError

    try:
        yield
    except ZipError as problem:
        if problem.is_damage:
            raise damaged("zip archive or Office document") from None
        raise InputError(f"The zip archive {problem}. {UNPACK_IT}") from None
