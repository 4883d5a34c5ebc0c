"""Watching a run to its end, by the processor time that it uses and never by the clock."""

import os
import re
import signal
from collections.abc import Callable
from time import monotonic, sleep

from pycore.execution.warden.orders import Finished, Limits
from pycore.execution.warden.processes import MAX_FILE
from pycore.execution.warden.runs import Run
from pycore.execution.warden.streams import Streams, as_text, head, in_characters, size
from pycore.execution.warden.usage import usage
from pycore.messages.runs import Ending

SHORTEST_NAP, FIRST_NAP, LONGEST_NAP = 0.0004, 0.0015, 0.02
SECONDS_BETWEEN_LOOKS = 0.025
LONGEST_GAP = 0.1  # between looks. After a longer one we were paused, or kept from the processor.
LOOKS_BETWEEN_WEIGHINGS = 10  # of its folder
MAX_PROCESSES = 200
PRINTED_IN_GRACE = 20_000
SHOWN_OF_A_FLOOD = 20_000

_UNCAUGHT = re.compile(
    r"^(?:Traceback \(most|Exception in thread|Unhandled exception|panic:|thread .* panicked"
    r"|\s+at \S.*:\d+|\w*(?:Syntax|Indentation|Tab)Error:)|AddressSanitizer",
    re.MULTILINE,
)
_OUT_OF_MEMORY = re.compile(r"java\.lang\.OutOfMemoryError|^MemoryError", re.MULTILINE)
_OUR_OPTIONS = re.compile(r"^Picked up JAVA_TOOL_OPTIONS.*\n", re.MULTILINE)
# A shell reports the signals for a fault (ILL, ABRT, BUS, FPE, KILL, SEGV) as 128 and more.
_SHELL_SIGNALS = {128 + number for number in (4, 6, 7, 8, 9, 11)}
_WINDOWS_FAULTS = 0xC0000000
_KILLED = -9  # If not by us, then by the system, for want of memory.


class Meter:
    """A run's processor time, and apart from that, the time that it spends doing nothing."""

    def __init__(self) -> None:
        self._total = 0.0  # of all that the warden has ever started, at the last look
        self.restart()

    def restart(self) -> None:
        """Nothing runs between one run's last look and the start of the next."""
        self.seconds = self.idle = 0.0
        self.memory = self.processes = 0
        self._began, self._looked = self._total, monotonic()

    def is_due(self) -> bool:
        return monotonic() - self._looked >= SECONDS_BETWEEN_LOOKS

    def look(self) -> None:
        gap, self._looked = min(monotonic() - self._looked, LONGEST_GAP), monotonic()
        now = usage()
        if now is None:
            self.seconds += gap
            return
        self._total = _seconds_of_the_ended() + now.seconds
        seconds = self._total - self._began
        if seconds <= self.seconds and not now.is_busy:
            self.idle += gap
        self.seconds = max(self.seconds, seconds)
        self.memory, self.processes = now.memory, now.processes


class Watch:
    """Made just before a run starts. `weigh` gives the bytes in its folder."""

    def __init__(
        self, meter: Meter, streams: Streams, limits: Limits, weigh: Callable[[], int]
    ) -> None:
        meter.restart()
        self._streams, self._limits, self._weigh = streams, limits, weigh
        self._meter, self._looks = meter, 0
        self._parent = os.getppid()
        self._asked_after: float | None = None

    def to_its_end(self, run: Run) -> Finished:
        stopped: Ending | None = None
        nap, lines_taken = FIRST_NAP, 0
        try:
            sleep(nap)
            while (status := run.status()) is None and not (stopped := self._overrun(run)):
                is_talking, lines_taken = len(run.reads) > lines_taken, len(run.reads)
                nap = SHORTEST_NAP if is_talking else min(nap * 1.7, LONGEST_NAP)
                sleep(nap)
        finally:
            run.finish()
        self._meter.look()
        return self._finished(run, status or 0, stopped or self._flood(run))

    def _overrun(self, run: Run) -> Ending | None:
        meter, limits = self._meter, self._limits
        if (flood := self._flood(run)) or not meter.is_due():
            return flood
        if os.getppid() != self._parent:
            raise EOFError
        meter.look()
        self._looks += 1
        if meter.memory > limits.memory or meter.processes > MAX_PROCESSES:
            return "memory"
        if self._looks % LOOKS_BETWEEN_WEIGHINGS == 0 and self._weigh() >= MAX_FILE:
            return "endless output"
        if run.asked_at is not None and limits.grace < limits.seconds:
            if self._asked_after is None:
                self._asked_after = meter.seconds
            if meter.seconds - self._asked_after > limits.grace:
                return "waiting"
        # A pause for effect uses no processor, and neither does a deadlock.
        is_over = meter.seconds > limits.seconds or meter.idle > 2 * limits.seconds + 1
        return "timeout" if is_over else None

    def _flood(self, run: Run) -> Ending | None:
        printed, limits = size(self._streams.output), self._limits
        is_in_grace = run.asked_at is not None and limits.grace < limits.seconds
        if is_in_grace and printed > (run.asked_at or 0) + PRINTED_IN_GRACE:
            return "waiting"
        if printed + size(self._streams.errors) > limits.output:
            return "waiting" if is_in_grace else "endless output"
        return None

    def _finished(self, run: Run, status: int, stopped: Ending | None) -> Finished:
        most = most_errors = self._limits.output
        if stopped in ("endless output", "waiting"):
            most = min(most, (run.asked_at or max(run.reads, default=0)) + SHOWN_OF_A_FLOOD)
            most_errors = SHOWN_OF_A_FLOOD
        output = head(self._streams.output, most)
        errors = _OUR_OPTIONS.sub("", as_text(head(self._streams.errors, most_errors)))
        if -signal.NSIG < status < 0:
            errors = f"{errors.rstrip()}\n{signal.strsignal(-status)} (signal {-status})".lstrip()
        asked = [] if run.asked_at is None else in_characters(output, [run.asked_at])
        return Finished(
            stopped or _ending(status, errors),
            status,
            as_text(output),
            errors,
            max(self._meter.seconds, 0.001),
            in_characters(output, run.reads),
            asked[0] if asked else None,
        )


def _ending(status: int, errors: str) -> Ending:
    if status == _KILLED or (status and _OUT_OF_MEMORY.search(errors)):
        return "memory"
    is_fault = status < 0 or status in _SHELL_SIGNALS or status >= _WINDOWS_FAULTS
    if is_fault or (status and _UNCAUGHT.search(errors)):
        return "crash"
    return "error status" if status else "exit"


def _seconds_of_the_ended() -> float:
    times = os.times()
    return times.children_user + times.children_system
