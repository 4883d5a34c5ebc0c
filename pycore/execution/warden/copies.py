"""The copy of a submission that tests run in. It is put back as it was before each of them.

A program can leave anything here, and the warden is not confined: so no link is ever followed.
"""

import os
import shutil
import stat
from collections.abc import Container, Iterator, Mapping
from contextlib import suppress

from pycore.execution.warden.streams import as_text

Stamp = tuple[int, ...]

NESTING = os.path.join("course", "work")  # so that "../../words.txt" is still in its home
SECONDS_BACKDATED = 10  # so that even a write at once changes a file's time
MAX_WRITTEN = 50


class Copy:
    """`home` holds the copy, at `root`, and is all that the program may write in."""

    def __init__(self, original: str, home: str) -> None:
        self.original, self.home, self.root = original, home, os.path.join(home, NESTING)
        self._wanted = {
            self.root + path.removeprefix(original): (path, stamp[0])
            for path, stamp in contents(original)
        }
        os.makedirs(self.root)
        self._intact = dict(contents(home))  # what is here just as it was copied
        self._before = self._intact

    def lay_out(self, folder: str, files: Mapping[str, str]) -> None:
        """Undo what the last test did, and put `files` in `folder`."""
        placed = {os.path.normpath(os.path.join(folder, name)): files[name] for name in files}
        self._remove_all_but_the_intact(placed)
        if self.root not in self._intact:
            raise FileNotFoundError(self.root)
        for path, (source, mode) in self._wanted.items():
            if path not in self._intact and (path not in placed or stat.S_ISDIR(mode)):
                _copy(source, mode, path)
                self._intact[path] = _stamp(os.lstat(path))
        self._before = dict(self._intact)
        for path, text in placed.items():
            with suppress(OSError, ValueError):  # It is no name for a file here.
                self._place(path, text)
                self._before[path] = _stamp(os.lstat(path))

    def written(self, folder: str, most: int) -> dict[str, str]:
        """The text files that the test made or changed, named from `folder`."""
        now = dict(contents(self.home))
        changed = [
            path
            for path, stamp in sorted(now.items())
            if stat.S_ISREG(stamp[0]) and stamp != self._before.get(path)
        ]
        texts = {}
        for path in changed[:MAX_WRITTEN]:
            with suppress(OSError), open(path, "rb") as file:
                data = file.read(min(most, now[path][1]))
                most -= len(data)
                if b"\0" not in data:
                    texts[os.path.relpath(path, folder).replace(os.sep, "/")] = as_text(data)
        return texts

    def _remove_all_but_the_intact(self, replaced: Container[str]) -> None:
        intact: dict[str, Stamp] = {}
        for path, stamp in list(contents(self.home)):
            folder = os.path.dirname(path)
            if folder != self.home and folder not in intact:
                continue  # It went with its folder.
            if stamp == self._intact.get(path) and (path not in replaced or stat.S_ISDIR(stamp[0])):
                intact[path] = stamp
            else:
                remove(path)
        self._intact = intact

    def _place(self, path: str, text: str) -> None:
        parent = os.path.dirname(path)
        if not stat.S_ISDIR(self._intact.get(parent, (0,))[0]):
            if os.path.commonpath([self.home, os.path.realpath(parent)]) != self.home:
                return
            os.makedirs(parent, exist_ok=True)
        with open(path, "xb") as file:
            file.write(text.encode())
        _backdate(path)


def contents(folder: str) -> Iterator[tuple[str, Stamp]]:
    """All that is under a folder, each folder before what it holds."""
    folders = [folder]
    while folders:
        with suppress(OSError), os.scandir(folders.pop()) as entries:
            for entry in entries:
                yield entry.path, _stamp(entry.stat(follow_symlinks=False))
                if entry.is_dir(follow_symlinks=False):
                    folders.append(entry.path)


def weight(folder: str) -> int:
    return sum(stamp[1] for _, stamp in contents(folder) if stat.S_ISREG(stamp[0]))


def remove(path: str) -> None:
    """Remove a file or a folder, even one that a program has locked."""
    if os.path.islink(path) or not os.path.isdir(path):
        with suppress(FileNotFoundError, NotADirectoryError):
            os.unlink(path)
        return
    os.chmod(path, 0o700)
    for inner, stamp in contents(path):
        if stat.S_ISDIR(stamp[0]):
            os.chmod(inner, 0o700)
    with suppress(RecursionError):
        shutil.rmtree(path, ignore_errors=True)


def _stamp(facts: os.stat_result) -> Stamp:
    if stat.S_ISDIR(facts.st_mode):
        return (facts.st_mode,)
    return facts.st_mode, facts.st_size, facts.st_mtime_ns


def _copy(source: str, mode: int, target: str) -> None:
    if stat.S_ISDIR(mode):
        os.mkdir(target)
    elif stat.S_ISLNK(mode):
        os.symlink(os.readlink(source), target)
    elif stat.S_ISREG(mode):
        shutil.copy(source, target)
        _backdate(target, os.stat(source).st_mtime)
    else:
        open(target, "xb").close()


def _backdate(path: str, time: float | None = None) -> None:
    earlier = (time or os.stat(path).st_mtime) - SECONDS_BACKDATED
    os.utime(path, (earlier, earlier))
