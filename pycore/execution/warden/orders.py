"""What a warden is told, and what it answers."""

from collections.abc import Sequence
from typing import NamedTuple

from pycore.messages.runs import Ending


class Launch(NamedTuple):
    """How to start something. With a `request`, `command` starts a host, which is then sent it."""

    command: tuple[str, ...]
    readable: tuple[str, ...] = ()  # beyond the system's own programs and libraries
    environment: tuple[tuple[str, str], ...] = ()
    request: tuple[str, ...] = ()
    may_build: bool = False  # a linker must be able to mark its output as a program
    reads_proc: bool = False  # only the very process that we confine can read its /proc/self
    launches_itself: bool = False  # see support/launcher.c

    def given(self, arguments: Sequence[str]) -> "Launch":
        if self.request:
            return self._replace(request=(*self.request, *arguments))
        return self._replace(command=(*self.command, *arguments))


class Limits(NamedTuple):
    seconds: float  # of processor time
    grace: float  # the same, once it has read past the end of its input
    output: int  # bytes
    memory: int  # bytes


class Finished(NamedTuple):
    ending: Ending
    status: int
    output: str
    errors: str
    seconds: float
    prompts: list[int]  # how much it had printed as it took each line
    asked_at: int | None  # the same, when it first read past the last line


class Confinement(NamedTuple):
    """`note` says what is not held on this machine, and is empty if everything is."""

    is_held: bool
    note: str = ""
