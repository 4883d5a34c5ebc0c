"""A student's files as text, for the marker to read beside a fault."""

import re
from collections.abc import Mapping
from functools import partial

from pycore.answers import Output, shortened
from pycore.answers.output_file import read_output
from pycore.base.errors import InputError
from pycore.marking.files import File
from pycore.marking.submissions import CODE, Submission
from pycore.messages.check import FileText
from pycore.reading.decoding import decode

MAX_FILES = 50
# A results file carries every student's text, so it keeps less of each than the page will show.
LINES_SHOWN, LINES_SAVED = 5_000, 1_500
LINES_OF_DATA = 20

_CODE = re.compile(rf"(?i)\.(?:{CODE})$")
_BUILT = re.compile(r"(?i)\.(?:class|jar|pyc|o|exe|iml)$")


def shown_outputs(submission: Submission, lines: int = LINES_SHOWN) -> list[FileText]:
    files = sorted(submission.files, key=lambda file: not file.name.endswith(".txt"))
    return [_shown(file, lines) for file in files[:MAX_FILES]]


def shown_sources(contents: Mapping[str, bytes]) -> list[FileText]:
    """The code first. Of anything else, such as a copy of the dictionary, only its two ends."""
    kept = (name for name in contents if not _BUILT.search(name))
    files = [File(name, partial(contents.__getitem__, name), name) for name in kept]
    files.sort(key=lambda file: not _CODE.search(file.name))
    return [
        _shown(file, LINES_SAVED if _CODE.search(file.name) else LINES_OF_DATA)
        for file in files[:MAX_FILES]
    ]


def _shown(file: File, most: int) -> FileText:
    """Its lines are those that verdicts count. A very long file keeps its start and its end."""
    try:
        lines = _lines(file)
    except InputError as problem:
        return FileText(path=file.name, text="", lines_left=0, problem=str(problem))
    half, left = most // 2, max(len(lines) - most, 0)
    text = "\n".join(map(shortened, lines[:half] + lines[half + left :]))
    return FileText(path=file.name, text=text, lines_left=left, gap_after=half, problem="")


def _lines(file: File) -> list[str]:
    data = file.read()
    try:
        is_code = _CODE.search(file.name)
        output = Output(file.name, decode(data).text) if is_code else read_output(file.name, data)
    except InputError:
        output = Output(file.name, _plain_text(data))
    lines = list(output.lines)
    return lines if lines[-1] else lines[:-1]


def _plain_text(data: bytes) -> str:
    try:
        return decode(data).text
    except InputError:
        raise InputError("This is not a text file.") from None
