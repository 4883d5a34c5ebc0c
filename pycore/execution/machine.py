"""This computer, shared among the programs that are being tested."""

import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable, Hashable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext, suppress
from itertools import count
from pathlib import Path
from tempfile import mkdtemp
from threading import Condition, Lock, RLock, current_thread, main_thread
from typing import Any, NamedTuple, TypeVar

from pycore.execution.capacity import capacity
from pycore.execution.turns import turn
from pycore.execution.warden.copies import remove
from pycore.execution.warden.orders import Confinement, Finished, Launch, Limits
from pycore.messages.runs import RunOrder

T = TypeVar("T")

BUILD_SECONDS = 120
BUILD_OUTPUT = 5_000_000
# Our own search path is passed on, as Wordtrail may be running from a zip.
_WARDEN = """import gc, sys
gc.set_threshold(100_000)
sys.path[:] = sys.argv[2:]
from pycore.execution.warden.serving import serve
serve(sys.argv[1])"""


class StoppedError(Exception):
    """The machine was stopped before it could do what was asked."""


class Share(NamedTuple):
    """What a worker process needs to take one of a machine's jobs."""

    scratch: Path
    jobs: int


class Machine:
    """However its block ends, even by a signal, no process and no file outlasts it.

    Any number of threads may use it, and `jobs` of them run programs at once. For work in other
    processes, each makes a machine of its own from this one's `share`.
    """

    def __init__(self, jobs: int | None = None, share: Share | None = None) -> None:
        self._capacity, self._parent = capacity(), share
        self.jobs = 1 if share else jobs or self._capacity.jobs
        self.is_stopping = False
        self._numbers = count(1)
        self._seats: list[Seat] = []
        self._free: list[Seat] = []
        self._change = Condition()
        self._made: dict[Hashable, Any] = {}
        self._making: dict[Hashable, RLock] = {}

    def __enter__(self) -> "Machine":
        self._exit = ExitStack()
        if current_thread() is main_thread():
            for number in filter(None, (signal.SIGTERM, getattr(signal, "SIGHUP", None))):
                if signal.getsignal(number) == signal.SIG_DFL:
                    signal.signal(number, signal.default_int_handler)
                    self._exit.callback(signal.signal, number, signal.SIG_DFL)
        within = self._parent.scratch if self._parent else None
        self.scratch = Path(mkdtemp(prefix="wordtrail-", dir=within)).resolve()
        self.share = self._parent or Share(self.scratch, self.jobs)
        self._exit.callback(remove, str(self.scratch))
        self._exit.callback(self.stop)
        return self

    def __exit__(self, *_: object) -> None:
        self._exit.close()

    def stop(self) -> None:
        """End every program. Whoever is waiting for one gets a StoppedError."""
        with self._change:
            self.is_stopping = True
            self._change.notify_all()
        for seat in self._seats:
            seat.close()

    def add_seat(self) -> None:
        """One is added when it is needed. Added sooner, its warden loads while we do other work."""
        with self._change:
            self._seats.append(Seat(self))
            self._free.append(self._seats[-1])

    @property
    def confinement(self) -> Confinement:
        if "confinement" not in self._made:
            with self.seat() as seat:
                self._made["confinement"] = seat.confinement()
        found: Confinement = self._made["confinement"]
        return found

    def once(self, key: Hashable, make: Callable[[], T]) -> T:
        """What `make` gave when it was first asked for under this key."""
        with self._making.setdefault(key, RLock()):
            if key not in self._made:
                self._made[key] = make()
            made: T = self._made[key]
            return made

    def new_folder(self) -> Path:
        folder = self.scratch / str(next(self._numbers))
        folder.mkdir()
        return folder

    def turn(self, alone: bool) -> AbstractContextManager[None]:
        return turn(self.share.scratch, alone) if self.share.jobs > 1 else nullcontext()

    def memory(self, alone: bool) -> int:
        return self._capacity.memory_for_one_of(1 if alone else self.share.jobs)

    @contextmanager
    def seat(self) -> Iterator["Seat"]:
        """Wait for a free seat. The folders that are made for it are removed on leaving."""
        with self._change:
            self._change.wait_for(
                lambda: self.is_stopping or self._free or len(self._seats) < self.jobs
            )
            if self.is_stopping:
                raise StoppedError
            if not self._free:
                self.add_seat()
            seat = self._free.pop()
        try:
            yield seat
        finally:
            seat.clear()
            with self._change:
                self._free.append(seat)
                self._change.notify()


class Seat:
    """A place to run one process at a time: our end of a warden. An OSError is our own failure."""

    def __init__(self, machine: Machine) -> None:
        self.machine, self._closing = machine, Lock()
        self._folders: list[Path] = []
        self._warden = self._new_warden()

    def new_folder(self) -> Path:
        self._folders.append(self.machine.new_folder())
        return self._folders[-1]

    def confinement(self) -> Confinement:
        found: Confinement = self._call("confinement")
        return found

    def build(self, launch: Launch, home: Path, folder: Path) -> Finished:
        """Run a command in `folder`, keeping what it writes under `home`."""
        memory = self.machine.memory(alone=True)
        limits = Limits(BUILD_SECONDS, BUILD_SECONDS, BUILD_OUTPUT, memory)
        with self.machine.turn(alone=False):
            launch = launch._replace(may_build=True)
            done: Finished = self._call("build", launch, str(home), str(folder), limits)
        return done

    def test(
        self, launch: Launch, original: Path, inside: str, order: RunOrder, alone: bool = False
    ) -> tuple[Finished, dict[str, str]]:
        """Run a test in the folder `inside` a copy of `original`. Also gives what it wrote."""
        memory = self.machine.memory(alone)
        with self.machine.turn(alone):
            done, written = self._call("test", launch, str(original), inside, order, memory)
        return done, written

    def clear(self) -> None:
        with suppress(OSError, StoppedError):
            self._call("dismiss_host")
        while self._folders:
            remove(str(self._folders.pop()))

    def close(self) -> None:
        with self._closing:
            if sys.platform == "win32" and self._warden.poll() is None:
                ending = ["taskkill", "/F", "/T", "/PID", str(self._warden.pid)]
                subprocess.run(ending, capture_output=True)
            self._warden.terminate()
            self._warden.wait()
            for pipe in filter(None, (self._warden.stdin, self._warden.stdout)):
                with suppress(OSError):
                    pipe.close()

    def _new_warden(self) -> subprocess.Popen[bytes]:
        paths = [os.path.abspath(path) for path in sys.path]
        return subprocess.Popen(
            [sys.executable, "-I", "-S", "-c", _WARDEN, str(self.machine.new_folder()), *paths],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
        )

    def _call(self, name: str, *arguments: object) -> Any:
        assert self._warden.stdin and self._warden.stdout
        try:
            pickle.dump((name, arguments), self._warden.stdin)
            self._warden.stdin.flush()
            answer = pickle.load(self._warden.stdout)
        except (EOFError, OSError, ValueError, pickle.UnpicklingError):
            self.close()
            if self.machine.is_stopping:
                raise StoppedError from None
            self._warden = self._new_warden()
            raise OSError("the process that watched it was ended") from None
        except KeyboardInterrupt:
            self.close()
            raise
        if isinstance(answer, OSError):
            raise answer
        return answer
