"""Runs a student's program as `python PATH` would. interpreter.ts resets the memory afterwards."""

import atexit
import gc
import io
import json
import os
import signal
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import CodeType, FrameType, ModuleType
from typing import Any, NoReturn
from zipimport import zipimporter

REST_OF_LIBRARY = "/lib/rest.zip"
RESULT = "/tmp/.result"
FRAMES_SHOWN = 6

result: dict[str, Any] = {"ending": "exit"}
known: set[str] = set()
compiled: dict[tuple[str, bytes], CodeType] = {}


class RestOfLibrary:
    """Finds the submodules that the page's trimmed library leaves out of its packages."""

    @staticmethod
    def find_spec(name: str, path: Sequence[str] | None, _: object = None) -> ModuleSpec | None:
        if not any(folder.startswith("/lib/") for folder in path or ()):
            return None
        package = name.rpartition(".")[0].replace(".", "/")
        spec = zipimporter(f"{REST_OF_LIBRARY}/{package}").find_spec(name)
        return spec if spec and spec.loader else None


class Keyboard(io.RawIOBase):
    """A prompt is out before its answer is read, so that interpreter.ts can note where it ends."""

    name = "<stdin>"

    def fileno(self) -> int:
        return 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        with suppress(Exception):
            sys.stdout.flush()
        typed = os.read(0, len(buffer))
        buffer[: len(typed)] = typed
        return len(typed)


def prepare() -> None:
    sys.path[:] = [REST_OF_LIBRARY, *filter(None, sys.path)]
    sys.meta_path.insert(0, RestOfLibrary)
    for stand_in in "asyncio", "_colorize":  # the trimmed library's
        sys.modules.pop(stand_in, None)
    sys.dont_write_bytecode = True
    # Nobody is watching a pause, and the time limit could not interrupt one.
    time.sleep = lambda seconds: None
    signal.signal(signal.SIGINT, interrupted)
    keyboard = io.TextIOWrapper(io.BufferedReader(Keyboard()), encoding="utf-8")
    sys.stdin = sys.__stdin__ = keyboard  # type: ignore[misc]
    sys.stdout = sys.__stdout__ = screen(1)  # type: ignore[misc]
    sys.stderr = sys.__stderr__ = screen(2)  # type: ignore[misc]
    preload([])


def screen(descriptor: int) -> Any:
    return open(descriptor, "w", encoding="utf-8", errors="backslashreplace", closefd=False)


def preload(modules: list[str], main: str = "") -> None:
    """Import and compile now what the last run had to, so that later runs find it done."""
    compiled.clear()
    with suppress(Exception):
        code_of(main)
    for name in modules:
        with suppress(Exception):
            import_module(name)
    known.update(sys.modules, modules)
    result.pop("preload", None)
    sys.stdout.flush()
    sys.stderr.flush()
    gc.freeze()


def code_of(path: str) -> CodeType:
    with open(path, "rb") as file:
        source = file.read()
    if (path, source) not in compiled:
        compiled[path, source] = compile(source, path, "exec", dont_inherit=True)
        result["preload"] = []
    return compiled[path, source]


def run(path: str, arguments: list[str], traced_words: list[str] | None = None) -> NoReturn:
    sys.argv = [os.path.relpath(path), *arguments]
    sys.path.insert(0, os.path.dirname(path))
    # A student's own queue.py comes before the library's, even if that is already loaded.
    for name in os.listdir(sys.path[0]):
        if name.endswith(".py"):
            sys.modules.pop(name.removesuffix(".py"), None)
    try:
        code = code_of(path)
    except (SyntaxError, ValueError) as error:
        fail(error, "crash")
    module = sys.modules["__main__"] = ModuleType("__main__")
    module.__file__ = path
    if traced_words is not None:
        recorder = import_module("_tracer").Recorder(path, traced_words, finish)
        result["trace"] = recorder.trace
        sys.settrace(recorder.called)
    try:
        exec(code, vars(module))
    except SystemExit as leaving:
        result["ending"] = "error status" if leaving.code else "exit"
        if not isinstance(leaving.code, int | None):
            complain(f"{leaving.code}\n")
    except BaseException as error:
        fail(error, "memory" if isinstance(error, MemoryError) else "crash")
    atexit._run_exitfuncs()
    finish()


def fail(error: BaseException, ending: str) -> NoReturn:
    sys.settrace(None)
    sys.setrecursionlimit(1000)
    from traceback import format_exception

    result["ending"] = ending
    theirs = error.__traceback__
    while theirs and theirs.tb_frame.f_globals is globals():
        theirs = theirs.tb_next
    complain("".join(format_exception(type(error), error, theirs)))
    finish()


def interrupted(number: int, frame: FrameType | None) -> NoReturn:
    """Past a limit. Raising would not do, since the program could catch it."""
    sys.settrace(None)
    sys.setrecursionlimit(sys.getrecursionlimit() + 100)
    from traceback import extract_stack, format_list

    theirs = [each for each in extract_stack(frame) if each.filename.startswith(os.environ["HOME"])]
    complain("".join(["It was stopped here:\n", *format_list(theirs[-FRAMES_SHOWN:])]))
    finish()


def complain(text: str) -> None:
    with suppress(Exception):
        sys.stderr.flush()
    with suppress(OSError):
        os.write(2, text.replace(f"{os.environ['HOME']}/", "").encode(errors="replace"))


def finish() -> NoReturn:
    sys.settrace(None)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Python flushes the files that a program leaves open.
    for each in [sys.__stdout__, sys.__stderr__, *gc.get_objects()]:
        if issubclass(type(each), io.TextIOWrapper | io.BufferedWriter | io.BufferedRandom):
            with suppress(Exception):
                each.flush()  # type: ignore[union-attr]
    for name in sys.modules:
        if name not in known and name.partition(".")[0] in sys.stdlib_module_names:
            result.setdefault("preload", []).append(name)
    with io.FileIO(RESULT, "w") as file:
        file.write(json.dumps(result).encode())
    os._exit(0)
