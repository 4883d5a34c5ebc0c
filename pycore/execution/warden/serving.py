"""The warden's process: it reads calls from its standard input, and answers each."""

import os
import pickle
import pkgutil
import signal
import subprocess
import sys
from contextlib import suppress
from functools import cache, partial
from itertools import count

from pycore.execution.warden.confinement import system_confiner
from pycore.execution.warden.copies import Copy, remove, weight
from pycore.execution.warden.orders import Confinement, Finished, Launch, Limits
from pycore.execution.warden.processes import Starter, adopt_orphans
from pycore.execution.warden.runs import Host, Launched, OwnProcess, Run, Start
from pycore.execution.warden.streams import Streams
from pycore.execution.warden.typist import Typist
from pycore.execution.warden.usage import HAS_PROC
from pycore.execution.warden.watch import Meter, Watch
from pycore.messages.runs import RunOrder

HOST_SECONDS, HOST_OUTPUT = 20, 10_000


class Warden:
    def __init__(self, folder: str) -> None:
        self._homes = (os.path.join(folder, f"home{number}") for number in count())
        self._streams = Streams(os.path.join(folder, "streams"))
        self._confiner = system_confiner()
        self._starter = Starter(self._confiner, self._streams)
        self._meter = Meter()
        self._copy: Copy | None = None
        self._host: Host | None = None
        self._hosting: object = None  # what the host was started for

    def confinement(self) -> Confinement:
        return self._confiner.confinement

    def build(self, launch: Launch, home: str, folder: str, limits: Limits) -> Finished:
        """Run a command once, in `folder`, keeping what it writes under `home`."""
        self.dismiss_host()
        self._streams.begin("")
        watch = Watch(self._meter, self._streams, limits, lambda: weight(home))
        start = partial(self._starter.start, launch, home, folder, memory=limits.memory)
        return watch.to_its_end(OwnProcess(start, Typist(self._streams, "", is_watched=False)))

    def test(
        self, launch: Launch, original: str, inside: str, order: RunOrder, memory: int
    ) -> tuple[Finished, dict[str, str]]:
        """Run one test in the folder `inside` a copy of `original`. Also gives what it wrote."""
        is_launched = HAS_PROC and not (launch.request or launch.reads_proc)
        hosting = _launcher_for(launch) if is_launched else launch
        serves = hosting._replace(request=()), original, inside
        if order["alone"] or serves != self._hosting:
            self.dismiss_host()
        self._hosting = serves
        copy, folder = self._lay_out(original, inside, order["files"])
        start = partial(self._starter.start, hosting, copy.home, folder, memory=memory)
        host = self._ready_host(start, memory) if hosting.request else None
        self._streams.begin(order["input"])
        limits = Limits(order["seconds"], order["grace"], order["output_limit"], memory)
        watch = Watch(self._meter, self._streams, limits, lambda: weight(copy.home))
        done = watch.to_its_end(self._begin(launch, host, start, order["input"]))
        errors = done.errors.replace(copy.root + os.sep, "")
        return done._replace(errors=errors), copy.written(folder, limits.output)

    def dismiss_host(self) -> None:
        if self._host:
            self._host.close()
            self._meter.look()  # Its ending is not the next run's time.
        self._host = None

    def _lay_out(self, original: str, inside: str, files: dict[str, str]) -> tuple[Copy, str]:
        if self._copy and self._copy.original == original:
            folder = os.path.normpath(os.path.join(self._copy.root, inside))
            with suppress(OSError):  # The last test has spoilt it, or a host holds a file open.
                self._copy.lay_out(folder, files)
                return self._copy, folder
        self.dismiss_host()
        if self._copy:
            remove(self._copy.home)
        self._copy = Copy(original, next(self._homes))
        folder = os.path.normpath(os.path.join(self._copy.root, inside))
        self._copy.lay_out(folder, files)
        return self._copy, folder

    def _begin(self, launch: Launch, host: Host | None, start: Start, typed: str) -> Run:
        if not host:
            return OwnProcess(start, Typist(self._streams, typed))
        if not launch.request:
            return Launched(host, launch.command, Typist(self._streams, typed))
        host.begin(launch.request)
        return host

    def _ready_host(self, start: Start, memory: int) -> Host:
        """Its start is ours, so neither the time that it takes nor its failure is the student's."""
        if not (self._host and self._host.is_alive):
            self._streams.begin("")
            limits = Limits(HOST_SECONDS, 0, HOST_OUTPUT, memory)
            watch = Watch(self._meter, self._streams, limits, lambda: 0)
            self._host = Host(start, self._streams)
            done = watch.to_its_end(self._host)
            if not self._host.is_alive:
                raise OSError((done.output + done.errors).strip() or done.ending)
        return self._host


def _launcher_for(launch: Launch) -> Launch:
    if launch.launches_itself:
        environment = (*launch.environment, ("WORDTRAIL_LAUNCHER", "1"))
        return launch._replace(
            command=launch.command[:1], environment=environment, request=launch.command
        )
    command, readable = _launcher()
    readable += launch.readable
    return launch._replace(command=command, readable=readable, request=launch.command)


@cache
def _launcher() -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Its command, and what that must read."""
    python = os.path.realpath(sys.executable)
    source = pkgutil.get_data("pycore.execution.support", "launcher.py") or b""
    libraries = os.path.dirname(os.path.dirname(os.__file__))
    return (python, "-I", "-S", "-c", source.decode()), (python, libraries)


def serve(folder: str) -> None:
    """Answer calls until there are no more. A failure to start something is the answer to one."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    adopt_orphans()
    warden = Warden(folder)
    try:
        while True:
            name, arguments = pickle.load(sys.stdin.buffer)
            try:
                answer = getattr(warden, name)(*arguments)
            except (OSError, ValueError, subprocess.SubprocessError) as problem:
                answer = OSError(getattr(problem, "strerror", None) or str(problem))
            pickle.dump(answer, sys.stdout.buffer)
            sys.stdout.buffer.flush()
    except (EOFError, BrokenPipeError, KeyboardInterrupt, pickle.UnpicklingError):
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
    finally:
        warden.dismiss_host()
        with suppress(OSError):
            remove(folder)
    os._exit(0)
