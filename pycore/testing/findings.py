"""The parts of a finding that need no run: its bare form, and where an error is in the source."""

import re
from collections.abc import Mapping

from pycore.messages.check import QuotedLine
from pycore.messages.results import FailureKind, Finding, Place

ERROR_LINES = 12
MAX_LINE = 300
LINES_AROUND = 2
_PYTHON_CALL = re.compile(r'File "([^"]+)", line (\d+)')
_OTHER_CALL = re.compile(r"([\w./-]+\.\w+):(\d+)")


def bare_finding(
    kind: FailureKind, fault: str, title: str, reason: str, part: str = "", errors: str = ""
) -> Finding:
    return Finding(
        kind=kind,
        fault=fault,
        title=title,
        part=part,
        reason=reason,
        errors=errors,
        printed_at=None,
        source_at=None,
        example=None,
        question=None,
    )


def last_lines(errors: str) -> str:
    """The end of some error output. Java names the error before its calls, so those are cut."""
    lines = [line[:MAX_LINE] for line in errors.strip().splitlines()]
    calls = [at for at, line in enumerate(lines) if line.startswith("\tat ")]
    spare = set(calls[ERROR_LINES // 2 :])
    return "\n".join([line for at, line in enumerate(lines) if at not in spare][-ERROR_LINES:])


def source_of_error(errors: str, sources: Mapping[str, str]) -> Place | None:
    """The innermost call that is the student's. Python names it last, and the others first."""
    calls = _PYTHON_CALL.findall(errors)[::-1] or _OTHER_CALL.findall(errors[:20_000])
    return next(filter(None, (source_place(sources, name, int(at)) for name, at in calls)), None)


def source_place(sources: Mapping[str, str], name: str, line: int) -> Place | None:
    base = name.rpartition("/")[2]
    paths = [name] if name in sources else [p for p in sources if p.rpartition("/")[2] == base]
    lines = sources[paths[0]].split("\n") if paths else []
    if not 0 < line <= len(lines):
        return None
    around = range(max(line - LINES_AROUND, 1), min(line + LINES_AROUND, len(lines)) + 1)
    excerpt = [QuotedLine(number=at, text=lines[at - 1][:MAX_LINE]) for at in around]
    return Place(file=paths[0], line=line, excerpt=excerpt)
