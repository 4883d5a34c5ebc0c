"""Prompts, notes, progress and JSON lines."""

import errno
import os
import sys
from argparse import ArgumentTypeError
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from time import monotonic
from typing import TextIO, TypeVar

from pycore.base.work import Progress, Work, finish

T = TypeVar("T")

QUIET_SECONDS = 0.5
REDRAW_SECONDS = 0.1


def is_closed_pipe(problem: OSError) -> bool:
    on_windows = sys.platform == "win32" and problem.errno == errno.EINVAL and not problem.filename
    return on_windows or isinstance(problem, BrokenPipeError)


@contextmanager
def reader_may_leave(stream: TextIO) -> Iterator[None]:
    """After `| head` has left, the command goes on: it still owes its files and its exit status."""
    try:
        yield
        stream.flush()
    except OSError as problem:
        if not is_closed_pipe(problem):
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def note(*sentences: str) -> None:
    with reader_may_leave(sys.stderr):
        for sentence in sentences:
            print(sentence, file=sys.stderr)


def print_json(record: Mapping[str, object]) -> None:
    import json

    print(json.dumps(record, ensure_ascii=False))


def positive(text: str) -> int:
    """An argparse type."""
    if not (text.isdecimal() and int(text) > 0):
        raise ArgumentTypeError(f"needs a whole number of 1 or more, not {text!r}")
    return int(text)


class Keyboard:
    """Standard input word by word, as the assignments read it: a pair may share a line or not."""

    def __init__(self, prompts_to: TextIO | None) -> None:
        self._prompts_to = prompts_to
        self._waiting: deque[str] = deque()

    def word(self, prompt: str) -> str | None:
        """The next word; None once the input has ended."""
        if self._prompts_to:
            print(prompt, end="", file=self._prompts_to, flush=True)
        while not self._waiting:
            sys.stdout.flush()
            if not (line := sys.stdin.readline()):
                return None
            self._waiting.extend(line.split())
        return self._waiting.popleft()


class ProgressLine:
    """One line on a terminal, drawn only once the work has proved long, and wiped at the end."""

    def __init__(self) -> None:
        self._due = monotonic() + QUIET_SECONDS
        self._width = 0

    def show(self, progress: Progress) -> None:
        if monotonic() >= self._due:
            self._due = monotonic() + REDRAW_SECONDS
            total = f" of {progress.total:,}" if progress.total else ""
            self._draw(f"{progress.label}: {progress.done:,}{total}")

    def wipe(self) -> None:
        if self._width:
            self._draw("")

    def _draw(self, line: str) -> None:
        print(f"\r{line:<{self._width}}\r", end="", file=sys.stderr, flush=True)
        self._width = len(line)


def with_progress(work: Work[T]) -> T:
    """Finish some work, showing how far it has come if a person is watching."""
    if not sys.stderr.isatty():
        return finish(work)
    line = ProgressLine()
    try:
        while True:
            line.show(next(work))
    except StopIteration as finished:
        result: T = finished.value
        return result
    finally:
        line.wipe()


def write_lines(lines: Iterable[str], out: TextIO, label: str, total: int = 0) -> None:
    """Stream lines out, with progress unless they are going to the same terminal."""

    def writing() -> Work[None]:
        for done, line in enumerate(lines):
            out.write(line + "\n")
            if done % 64 == 0 and not out.isatty():
                yield Progress(label, done, total)

    with_progress(writing())
