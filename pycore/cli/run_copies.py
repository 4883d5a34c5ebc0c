"""A fresh copy of a program's folder for each test."""

import os
import shutil
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import get_ident

from pycore.cli.run_process import STARTING

SECONDS_BACKDATED = 2  # the coarsest clock of a file system


def scratch_folder(parent: Path | None) -> TemporaryDirectory[str]:
    return TemporaryDirectory(prefix="wordtrail-", dir=parent, ignore_cleanup_errors=True)


class _Copy:
    def __init__(self, original: Path, replaced: Collection[str], scratch: Path) -> None:
        self.original, self._replaced = original, replaced
        self.home = scratch_folder(scratch)
        self.folder = Path(self.home.name, "program")
        shutil.copytree(
            original,
            self.folder,
            symlinks=True,
            ignore=lambda at, _: replaced if at == str(original) else (),
            copy_function=_copy_file,
        )
        self._contents = set(_contents(self.home.name))

    def reset(self) -> bool:
        """Remove the test's own files, and say whether the copy is then as it was made."""
        with suppress(OSError):
            for name in self._replaced:
                (self.folder / name).unlink(missing_ok=True)
            return set(_contents(self.home.name)) == self._contents
        return False


class Copies:
    """Copying can take longer than a test, so each thread keeps a copy that no test has changed."""

    def __init__(self, scratch: Path) -> None:
        self._scratch = scratch
        self._kept: dict[int, _Copy] = {}

    @contextmanager
    def fresh(self, original: Path, replaced: Collection[str]) -> Iterator[Path]:
        """`replaced` names the files that a test brings or writes. They are left out."""
        copy = self._kept.pop(get_ident(), None)
        if copy and copy.original != original:
            copy.home.cleanup()
            copy = None
        copy = copy or _Copy(original, replaced, self._scratch)
        try:
            yield copy.folder
        finally:
            if copy.reset():
                self._kept[get_ident()] = copy
            else:
                copy.home.cleanup()

    def close(self) -> None:
        for copy in self._kept.values():
            copy.home.cleanup()


def _copy_file(source: str, target: str) -> None:
    """The copy is backdated, so that even a write at once changes its time."""
    with STARTING:
        shutil.copy(source, target)
    earlier = os.stat(source).st_mtime - SECONDS_BACKDATED
    os.utime(target, (earlier, earlier))


def _contents(folder: str) -> Iterator[tuple[object, ...]]:
    with os.scandir(folder) as entries:
        for entry in entries:
            facts = entry.stat(follow_symlinks=False)
            if entry.is_dir(follow_symlinks=False):
                yield entry.path, facts.st_mode
                yield from _contents(entry.path)
            else:
                yield entry.path, facts.st_mode, facts.st_size, facts.st_mtime_ns, facts.st_ino
