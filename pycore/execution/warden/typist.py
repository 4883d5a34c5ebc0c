"""Typing a program's input a line at a time, whenever Linux shows that it is waiting for one."""

import os
import select
from collections.abc import Iterator
from contextlib import suppress
from time import monotonic

from pycore.execution.warden import usage
from pycore.execution.warden.streams import Streams, size

MAX_LINES = 400
MAX_BYTES = 4096  # what any pipe holds
PATIENCE = 0.03  # seconds, for a sleeping program that may be waiting in a way that we cannot see
_READ_CALLS = {"x86_64": ("0", "19"), "aarch64": ("63", "65"), "riscv64": ("63", "65")}
_READS = _READ_CALLS.get(os.uname().machine, ()) if usage.read("self/syscall") else ()


class Typist:
    """The program is to read `path`. An input that is long, or not watched, is there at once."""

    def __init__(self, streams: Streams, typed: str, is_watched: bool = True) -> None:
        self.reads: list[int] = []
        self.asked_at: int | None = None
        self.path = streams.input
        self._streams, self._lines = streams, typed.encode().splitlines(keepends=True)
        self._pipe: tuple[int, int] | None = None
        self._has_more = True
        self._reader = ""  # the thread that took the last line
        self._last_active = monotonic()
        if is_watched and _READS and len(self._lines) <= MAX_LINES and len(typed) <= MAX_BYTES:
            self.path = os.path.join(streams.folder, "keys")
            with suppress(FileExistsError):
                os.mkfifo(self.path)
            theirs = os.open(self.path, os.O_RDONLY | os.O_NONBLOCK)
            self._pipe = theirs, os.open(self.path, os.O_WRONLY | os.O_NONBLOCK)

    def attend(self, parent: int) -> None:
        """Type a line if one of a process's descendants is waiting for it."""
        if not (self._pipe and self._has_more):
            return
        theirs, ours = self._pipe
        is_unread = bool(select.select([theirs], [], [], 0)[0])
        calls = []
        for thread in () if is_unread else self._threads(parent):
            calls.append(usage.read(f"{thread}/syscall").split())
            if _is_reading(thread, calls[-1], theirs):
                self._reader, self._last_active = thread, monotonic()
                self._type_a_line(ours)
                return
        if not calls or ["running"] in calls:
            self._last_active = monotonic()
        elif monotonic() - self._last_active > PATIENCE:
            self._type_the_rest(ours)

    def close(self) -> None:
        if self._pipe:
            self._end_the_input(self._pipe[1])
            os.close(self._pipe[0])
        self._pipe = None

    def _end_the_input(self, pipe: int) -> None:
        """The other side stays open, to hold what was typed for a program that is slow to start."""
        if self._has_more:
            os.close(pipe)
        self._has_more = False

    def _threads(self, parent: int) -> Iterator[str]:
        """The likeliest reader first, since finding the others is most of the work."""
        if self._reader:
            yield self._reader
        for member in usage.descendants(parent):
            yield from (thread for thread in member.threads if thread != self._reader)

    def _type_a_line(self, pipe: int) -> None:
        printed = size(self._streams.output)
        if len(self.reads) < len(self._lines):
            os.write(pipe, self._lines[len(self.reads)])
            self.reads.append(printed)
        else:
            self.asked_at = printed
            self._end_the_input(pipe)

    def _type_the_rest(self, pipe: int) -> None:
        if rest := self._lines[len(self.reads) :]:
            os.write(pipe, b"".join(rest))
            self.reads.clear()
        self._end_the_input(pipe)


def _is_reading(thread: str, call: list[str], pipe: int) -> bool:
    with suppress(OSError):
        if call and call[0] in _READS:
            source = os.stat(f"/proc/{thread}/fd/{int(call[1], 16)}")
            return os.path.samestat(source, os.fstat(pipe))
    return False
