"""A folder, an archive or a source file becomes a submission's files, by their paths."""

import os
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import IO

from pycore.base.errors import InputError
from pycore.base.phrases import megabytes
from pycore.execution.finding import with_what_it_needs
from pycore.execution.languages import is_source

Files = dict[str, bytes]
_Member = tuple[str, Callable[[], AbstractContextManager[IO[bytes]] | None]]

MAX_FILES = 2000
MAX_BYTES = 200_000_000
MAX_NESTING = 3

_OPENED = re.compile(r"\.(zip|tar|tgz|tbz2?|txz|tar\.(gz|bz2|xz))$", re.IGNORECASE)
ARCHIVE = re.compile(rf"{_OPENED.pattern}|\.(rar|7z|zipx|gz|bz2|xz|zst|sitx?|dmg|cab)$", re.I)
# What systems, editors and package managers leave among a student's files.
_CLUTTER = re.compile(
    r"(^|/)(__MACOSX|__pycache__|node_modules|CMakeFiles|site-packages|\.?venv|\.git|\.idea|\.vs"
    r"|\.vscode|\.gradle|\.mvn|\.metadata|\.history|\.cache|\.ccls-cache|\.pythonlibs|\.Trash[^/]*"
    r"|\.ipynb_checkpoints|\.\w+_cache|[^/]*\.dSYM|\._[^/]*|\.DS_Store|[^/]*\.(pdb|ipch|sdf|ilk))"
    r"(/|$)"
)
_TOO_MUCH = f"over {MAX_FILES:,} files or {megabytes(MAX_BYTES)}"


def is_clutter(path: str) -> bool:
    return bool(_CLUTTER.search(path))


def files_at(path: Path) -> Files:
    """A source file comes with those beside it that it needs."""
    try:
        if path.is_dir():
            return _read(_in_folder(path.resolve()), MAX_BYTES)
        files = _read(iter([(path.name, partial(_bytes_of, path))]), MAX_BYTES)
        if not is_source(path.name):
            return files
        beside = [file for file in path.parent.iterdir() if is_source(file.name) and file.is_file()]
        others = {file.name: file.read_bytes() for file in beside[:MAX_FILES]}
        return with_what_it_needs(path.name, others | files)
    except OverflowError:
        advice = "Give --in the folder that holds just the program."
        raise InputError(
            f'"{path}" has {_TOO_MUCH}, and is copied for the tests. {advice}'
        ) from None
    except OSError as problem:
        name = problem.filename or path
        raise InputError(f'"{name}" cannot be read: {problem.strerror}.') from None


def opened(files: Mapping[str, bytes]) -> Files:
    """The files without clutter. An archive becomes a folder of its own name, if it will open."""
    return unpacked(files)[0]


def unpacked(files: Mapping[str, bytes]) -> tuple[Files, list[str]]:
    """The opened files, and a sentence for each archive that stayed shut."""
    found: Files = {}
    shut, room = [], MAX_BYTES
    waiting = [(_safe(name), data, 0) for name, data in files.items()]
    for name, data, depth in waiting:
        if not name or is_clutter(name):
            continue
        try:
            members = _open(name, data, room) if depth < MAX_NESTING else None
        except InputError as problem:
            shut.append(f"{name} {problem}")
            members = None
        if members is None:
            found[name] = data
        else:
            room -= sum(map(len, members.values()))
            waiting += [(f"{name}/{inner}", part, depth + 1) for inner, part in members.items()]
    return dict(sorted(found.items())), shut


def _open(name: str, data: bytes, room: int) -> Files | None:
    if not ARCHIVE.search(name):
        return None
    is_zip = data.startswith(b"PK")
    if not (is_zip or _OPENED.search(name)):
        raise InputError("is a kind of archive that is not opened. Unpack it, or ask for a zip.")
    try:
        return _read(_in_zip(data) if is_zip else _in_tar(data, room), room)
    except OverflowError:
        raise InputError(f"holds {_TOO_MUCH}. Unpack it, and keep just the program.") from None
    except Exception:  # damage shows as any of a dozen errors
        raise InputError("is damaged or has a password. Ask for it again.") from None


def _read(members: Iterator[_Member], room: int) -> Files:
    files: Files = {}
    for name, reader in members:
        if _safe(name) and not is_clutter(_safe(name)) and (opening := reader()):
            with opening as file:
                data = files[_safe(name)] = file.read(room + 1)
            room -= len(data)
            if room < 0 or len(files) > MAX_FILES:
                raise OverflowError
    return files


def _in_folder(folder: Path) -> Iterator[_Member]:
    """A link is read as its file, unless it leads out of the folder."""
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not _is_left_out(Path(parent, name))]
        for path in (Path(parent, name) for name in names):
            if path.is_file() and path.resolve().is_relative_to(folder):
                yield path.relative_to(folder).as_posix(), partial(_bytes_of, path)


def _bytes_of(path: Path) -> IO[bytes]:
    return path.open("rb")


def _is_left_out(folder: Path) -> bool:
    return is_clutter(folder.name) or os.path.exists(folder / "pyvenv.cfg")


def _in_zip(data: bytes) -> Iterator[_Member]:
    from pycore.base.zips import whole_members

    return ((member.name, member.open) for member in whole_members(data))


def _in_tar(data: bytes, room: int) -> Iterator[_Member]:
    import tarfile

    with tarfile.open(fileobj=BytesIO(data)) as archive:
        for member in archive:
            if member.offset_data + member.size > 2 * room:
                raise OverflowError
            if member.isfile():
                yield member.name, partial(archive.extractfile, member)


def _safe(name: str) -> str:
    r"""A path that cannot leave its folder.

    >>> _safe("../../etc/x"), _safe("C:\\hw\\.\\Main.java")
    ('etc/x', 'hw/Main.java')
    """
    parts = re.split(r"[/\\]", re.sub(r"^[A-Za-z]:|[\0-\x1f]", "", name))
    return "/".join(part for part in parts if part.strip(". "))
