"""A class's submissions, from the files, folders and zips that the marker names."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path

from pycore.answers.sizes import read_within_limit
from pycore.base.errors import InputError
from pycore.base.work import Work
from pycore.marking.downloads import gather
from pycore.marking.files import File, failing, is_litter, is_zip
from pycore.marking.submissions import Submission


def submissions_at(
    paths: Sequence[str], level: int, ours: Iterable[str], is_known: Callable[[str], bool]
) -> Work[list[Submission]]:
    """A file that is named is checked by itself; folders and zips are sorted out by student.

    `ours` are paths that are no student's, such as the roster and an earlier run's marks.
    """
    bundles = [path for path in paths if os.path.isdir(path) or is_zip(path)]
    found = [Submission(path, [_file(path)]) for path in paths if path not in bundles]
    left_out = {Path(path).resolve() for path in ours}
    files = (file for path in bundles for file in _files_in(path, left_out))
    depth = len(Path(bundles[0]).as_posix().split("/")) if len(bundles) == 1 else 0
    found += yield from gather(files, level, is_known=is_known, depth=depth)
    if not found:
        raise InputError(f'There is no file in "{paths[0]}". Give the folder with the answers.')
    return found


def _files_in(path: str, left_out: set[Path]) -> Iterator[File]:
    """A link in a student's folder is not followed out of the class's, to the marker's files."""
    if not os.path.isdir(path):
        yield _file(path)
    top = Path(path).resolve()
    for file in Path(path).rglob("*"):
        if file.is_file() and not is_litter(file.relative_to(path).as_posix()):
            real = file.resolve()
            if top not in real.parents and file.parent != Path(path):
                yield failing(_file(file.as_posix()), "This is a link to a file elsewhere.")
            elif left_out.isdisjoint({real, *real.parents} - {top, *top.parents}):
                yield _file(file.as_posix())


def _file(path: str) -> File:
    return File(path, partial(_read, path))


def _read(path: str) -> bytes:
    try:
        with open(0 if path == "-" else path, "rb", closefd=path != "-") as file:
            return read_within_limit(file, os.fstat(file.fileno()).st_size, is_zip(path))
    except OSError as problem:
        cause = (problem.strerror or "it could not be opened").lower()
        raise InputError(f"The file cannot be read: {cause}.") from None
