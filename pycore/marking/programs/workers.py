"""Testing many programs at once. Judging is Python's work, so each core gets a process."""

import signal
from collections import Counter
from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from multiprocessing import get_context
from multiprocessing.connection import Connection, wait
from typing import NamedTuple

from pycore.base.errors import InputError
from pycore.execution.machine import Machine, Share, StoppedError
from pycore.execution.unpacking import opened
from pycore.marking.programs.ledger import not_run
from pycore.marking.viewing import shown_sources
from pycore.messages.check import FileText
from pycore.messages.results import Result
from pycore.running import Settings, examine_submission
from pycore.testing.habits import Habits

Contents = dict[str, bytes]
Known = Counter[Habits]  # what worked for other students, which is tried first


class Done(NamedTuple):
    work: str
    result: Result
    files: list[FileText]


def tested_each(
    machine: Machine, settings: Settings, works: Sequence[str], read: Callable[[str], Contents]
) -> Generator[Done, None, None]:
    """Each work as it finishes. `read` gives its files, or raises InputError."""
    if len(works) > 1 and machine.jobs > 1:
        yield from _in_processes(machine, settings, works, read)
        return
    known: Known = Counter()
    for work in works:
        done, learnt = _test(machine, settings, work, _read(read, work), known)
        known += learnt
        yield done


def _in_processes(
    machine: Machine, settings: Settings, works: Sequence[str], read: Callable[[str], Contents]
) -> Generator[Done, None, None]:
    waiting = list(reversed(works))
    known: Known = Counter()
    workers = [_Worker(settings, machine.share) for _ in works[: machine.jobs]]
    try:
        while waiting or any(worker.work for worker in workers):
            for worker in workers:
                if waiting and not worker.work:
                    work = waiting.pop()
                    worker.give(work, _read(read, work), known)
            ready = wait([worker.pipe for worker in workers if worker.work])
            yield from [worker.take(known) for worker in workers if worker.pipe in ready]
    finally:
        for worker in workers:
            worker.dismiss()
        for worker in workers:
            worker.process.join()


class _Worker:
    """Our end of a process that tests one submission at a time."""

    def __init__(self, settings: Settings, share: Share) -> None:
        self._terms = settings, share
        self.work = ""
        self._start()

    def give(self, work: str, contents: Contents | str, known: Known) -> None:
        self.work = work
        with suppress(OSError):  # `take` finds that it has ended
            self.pipe.send((work, contents, known))

    def take(self, known: Known) -> Done:
        work, self.work = self.work, ""
        try:
            done, learnt = self.pipe.recv()
        except (EOFError, OSError):
            self.process.join()
            self._start()
            return Done(
                work, not_run("Wordtrail was stopped while it tested this. Run it again."), []
            )
        known += learnt
        return Done(*done)

    def dismiss(self) -> None:
        self.pipe.close()
        if self.work:
            self.process.terminate()

    def _start(self) -> None:
        context = get_context("spawn")
        self.pipe, theirs = context.Pipe()
        self.process = context.Process(target=_serve, args=(theirs, *self._terms))
        self.process.start()
        theirs.close()


def _serve(pipe: Connection, settings: Settings, share: Share) -> None:
    """It ends when the pipe closes, or on SIGTERM, which its machine turns into an interrupt."""
    # Ctrl-C reaches the parent too, whose signal would then interrupt our cleaning up.
    signal.signal(signal.SIGINT, lambda *_: None)
    endings = EOFError, OSError, KeyboardInterrupt, StoppedError
    with suppress(*endings), Machine(share=share) as machine:
        while True:
            pipe.send(_test(machine, settings, *pipe.recv()))


def _read(read: Callable[[str], Contents], work: str) -> Contents | str:
    """The files, or why there are none."""
    try:
        return read(work) or "The submission has no files."
    except InputError as problem:
        return f"The files could not be unpacked. {problem}"


def _test(
    machine: Machine, settings: Settings, work: str, contents: Contents | str, known: Known
) -> tuple[Done, Known]:
    """Even after a fault of ours, the class must go on."""
    if isinstance(contents, str):
        return Done(work, not_run(contents), []), Counter()
    try:
        result, learnt = examine_submission(
            machine, contents, settings, known=list(known.elements())
        )
    except (InputError, StoppedError):
        raise
    except Exception as error:
        why = f"Wordtrail could not get through it ({type(error).__name__}: {str(error)[:200]})."
        result, learnt = not_run(f"{why} The fault is not the student's: mark it by eye."), ()
    return Done(work, result, shown_sources(opened(contents))), Counter(learnt)
