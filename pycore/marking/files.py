"""The files that were handed in, with zips opened. Nothing is read until it is wanted."""

import re
from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from pycore.answers.sizes import MAX_LONG_BYTES, read_within_limit
from pycore.base.errors import InputError
from pycore.base.work import Progress, Work

MAX_FILES = 50_000
MAX_NESTING = 3
DAMAGED = "This zip is damaged or cut short. Download it again, or ask for it again."

_LITTER = re.compile(r"(?:^|/)(?:__MACOSX/|\.[^./]|Thumbs\.db$|desktop\.ini$|node_modules/)")


class File(NamedTuple):
    """`read` may raise InputError. A zip's members have its path and a slash before their own."""

    path: str
    read: Callable[[], bytes]
    name: str = ""  # within its submission, as the student wrote it


def is_zip(path: str) -> bool:
    return path.lower().endswith(".zip")


def is_litter(path: str) -> bool:
    """Whether a path within a folder or zip is the system's and not the student's."""
    return bool(_LITTER.search(path.replace("\\", "/")))


def failing(file: File, message: str) -> File:
    def fail() -> bytes:
        raise InputError(message)

    return file._replace(read=fail)


def loaded(file: File) -> File:
    """The file, read once and kept in memory."""
    try:
        data = file.read()
    except InputError as problem:
        return failing(file, str(problem))
    return file._replace(read=lambda: data)


def unzipped(files: Iterable[File]) -> Work[list[File]]:
    """A zip that cannot be opened stays, as a file that says why when it is read."""
    waiting = [(file, 0) for file in files]
    found: list[File] = []
    room = MAX_LONG_BYTES * 2
    while waiting:
        file, depth = waiting.pop()
        if not is_zip(file.path):
            found.append(file)
            continue
        try:
            if depth >= MAX_NESTING or room < 0:
                raise InputError("This zip is nested too deeply, or holds too much. Unzip it.")
            data = file.read()
            room -= len(data)
            waiting += [(member, depth + 1) for member in _members(file.path, data)]
        except InputError as problem:
            found.append(failing(file, str(problem)))
        if len(found) + len(waiting) > MAX_FILES:
            raise InputError(f"There are over {MAX_FILES:,} files. Check a part of them at a time.")
        yield Progress("Files found", len(found))
    return found


def _members(path: str, data: bytes) -> list[File]:
    from pycore.base.zips import Member, ZipError, whole_members

    def read(member: Member) -> bytes:
        try:
            with member.open() as file:
                return read_within_limit(file, member.size, is_zip(member.name))
        except ZipError as problem:
            advice = "Ask for it again." if problem.is_damage else "Unzip it first."
            raise InputError(f"Its zip {problem}. {advice}") from None

    try:
        kept = [member for member in whole_members(data) if not is_litter(member.name)]
    except ZipError:
        raise InputError(DAMAGED) from None
    if not kept:
        raise InputError("This zip is empty. Ask for it again.")
    return [File(f"{path}/{member.name}", partial(read, member)) for member in kept]
