"""The ways to run a test: in a process of its own, or through a host that serves many.

The input is given a line at a time, as a person types it. So each of several buffered readers
gets its own line, and we know what had been printed when the program asked for each.
"""

import os
import subprocess
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from typing import Protocol

from pycore.execution.warden.processes import Process, end, freeze
from pycore.execution.warden.streams import Streams
from pycore.execution.warden.typist import Typist
from pycore.execution.warden.usage import descendants

Start = Callable[[int], Process]  # given its standard input


class Run(Protocol):
    reads: list[int]  # the size of the output as each line was taken
    asked_at: int | None  # the same, at the first read past the last line

    def status(self) -> int | None:
        """Serve the program, and give its exit status once it has one."""

    def finish(self) -> None:
        """After this, nothing of the program's runs."""


class OwnProcess:
    """A command in a process that is confined just for it."""

    def __init__(self, start: Start, typist: Typist) -> None:
        self._typist, self.reads, self.asked_at = typist, typist.reads, typist.asked_at
        with ExitStack() as on_failure, open(typist.path, "rb") as typed:
            on_failure.callback(typist.close)
            self._process = start(typed.fileno())
            on_failure.pop_all()

    def status(self) -> int | None:
        status = self._process.poll()
        if status is None:
            self._typist.attend(os.getpid())
            self.asked_at = self._typist.asked_at
        return status

    def finish(self) -> None:
        end(self._process)
        self._typist.close()


class Host:
    """A process that runs a program many times, to save the cost of starting its language.

    For each run it is sent a line of words, parted by the character 1F, in which NUL stands for a
    line break. It writes lines to `events`:
    `read N` and `asked N`, with the size of the output, and last `done STATUS`, or
    `spent STATUS` if it cannot be used again. Its own start is a run that ends with `done 0`.
    """

    reads: list[int]
    asked_at: int | None

    def __init__(self, start: Start, streams: Streams) -> None:
        self._process, self._streams = start(subprocess.PIPE), streams
        self.pid, self.is_alive = self._process.pid, True
        self._forget()

    def begin(self, request: Sequence[str]) -> None:
        self._forget()
        line = "\x1f".join(request).replace("\n", "\0") + "\n"
        freeze(self._process, False)
        assert self._process.stdin
        with suppress(OSError):  # It has ended, as `status` will say.
            os.write(self._process.stdin.fileno(), os.fsencode(line))

    def status(self) -> int | None:
        ended = self._process.poll()
        for event, number in self._news():
            if event == b"read":
                self.reads.append(number)
            elif event == b"asked":
                self.asked_at = number
            else:
                self._is_reusable = event == b"done" and ended is None
                return number
        return ended

    def finish(self) -> None:
        freeze(self._process, True)
        if not self._is_reusable or len(descendants()) > 1:
            self.close()

    def close(self) -> None:
        if self.is_alive:
            end(self._process)
            assert self._process.stdin
            self._process.stdin.close()
        self.is_alive = False

    def _forget(self) -> None:
        self.reads, self.asked_at = [], None
        self._seen, self._is_reusable = 0, False

    def _news(self) -> list[tuple[bytes, int]]:
        events = self._streams.events
        events.seek(self._seen)
        whole, newline, _ = events.read(1 << 16).rpartition(b"\n")
        self._seen += len(whole + newline)
        lines = (line.partition(b" ") for line in whole.splitlines())
        return [(event, int(n)) for event, _, n in lines if n.removeprefix(b"-")[:20].isdigit()]


class Launched:
    """A command, started by the host in support/launcher.py or support/launcher.c."""

    def __init__(self, host: Host, command: Sequence[str], typist: Typist) -> None:
        self._host, self._typist = host, typist
        self.reads, self.asked_at = typist.reads, typist.asked_at
        host.begin((typist.path, *command))

    def status(self) -> int | None:
        status = self._host.status()
        if status is None:
            self._typist.attend(self._host.pid)
            self.asked_at = self._typist.asked_at
        return status

    def finish(self) -> None:
        self._host.finish()
        self._typist.close()
