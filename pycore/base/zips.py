"""The one reader of zips that users give us. Each caller has its own limits and advice."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from pycore.base.errors import InputError

DAMAGED = "is damaged or cut short"
_HAS_PASSWORD, _IS_UTF8 = 0x1, 0x800


class ZipError(Exception):
    """Its text ends a sentence about the zip, as "has a password" does."""

    @property
    def is_damage(self) -> bool:
        """Otherwise another program can unpack it."""
        return str(self) == DAMAGED


class Member:
    """A file in a zip. `size` is only what its header claims."""

    def __init__(self, archive: ZipFile, info: ZipInfo) -> None:
        self._archive, self._info = archive, info
        self.name, self.size = _name(info), info.file_size

    @contextmanager
    def open(self) -> Iterator[IO[bytes]]:
        if self._info.flag_bits & _HAS_PASSWORD:
            raise ZipError("has a password")
        # zipfile unpacks its other methods without a bound on memory.
        if self._info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise ZipError("uses an unusual compression")
        with _refused_if_damaged(), self._archive.open(self._info) as file:
            yield file


def members(data: bytes) -> list[Member]:
    return _files_of(_archive(data))


def whole_members(data: bytes) -> list[Member]:
    """A zip that is cut short can end with a zip that it holds, which zipfile opens instead."""
    archive = _archive(data)
    first = min((info.header_offset for info in archive.infolist()), default=0)
    if first and data.startswith(b"PK\3\4"):
        raise ZipError(DAMAGED)
    return _files_of(archive)


def _archive(data: bytes) -> ZipFile:
    with _refused_if_damaged():
        return ZipFile(BytesIO(data))


def _files_of(archive: ZipFile) -> list[Member]:
    infos = archive.infolist()
    return [Member(archive, info) for info in infos if not info.filename.endswith(("/", "\\"))]


def _name(info: ZipInfo) -> str:
    """macOS writes UTF-8 names without the flag that says so."""
    name = info.filename
    try:
        return name if info.flag_bits & _IS_UTF8 else name.encode("cp437").decode()
    except UnicodeError:
        return name


@contextmanager
def _refused_if_damaged() -> Iterator[None]:
    """Damage shows as any of a dozen errors."""
    try:
        yield
    except (InputError, MemoryError):
        raise
    except Exception:
        raise ZipError(DAMAGED) from None
