"""Runs Python programs inside the test's own process, which is far quicker than starting them."""

import contextlib
import functools
import io
import linecache
import os
import signal
import sys
import tempfile
import time
import traceback
from pathlib import Path

from pycore.solving.course import parse_course
from pycore.testing.examination import examine, sit
from pycore.testing.planning import plan_for
from pycore.testing.scripts import python_program

PROGRAMS = Path(__file__).parent / "programs"
# Each of many thousands of runs has a folder, and removing one from a disk is slower than the run.
IN_MEMORY = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None
SECONDS = 0.25
MORE_AFTER_INPUT = 20_000
# Python drops an exception that is raised in a callback of the garbage collector, and Hypothesis
# has one. So the alarm repeats, or a program that loops could go on until memory ran out.
AGAIN = 0.1


class Stopped(BaseException):
    pass


class Screen(io.StringIO):
    def __init__(self, limit):
        super().__init__()
        self.limit, self.ending = limit, "endless output"

    def write(self, text):
        if self.tell() > self.limit:
            raise Stopped(self.ending)
        return super().write(text)


class Keys(io.StringIO):
    """Notes how much had been printed whenever a line was taken."""

    def __init__(self, order, screen):
        super().__init__(order["input"])
        self.order, self.screen, self.prompts, self.asked_at = order, screen, [], None

    def readline(self, *_):
        line = super().readline()
        if line:
            self.prompts.append(self.screen.tell())
        elif self.asked_at is None:
            self.asked_at = self.screen.tell()
            if self.order["grace"] < self.order["seconds"]:
                self.screen.limit, self.screen.ending = self.asked_at + MORE_AFTER_INPUT, "waiting"
                signal.setitimer(signal.ITIMER_VIRTUAL, self.order["grace"], AGAIN)
        return line

    def read(self, *_):
        return "".join(self)


def source(name, old=None, new=None):
    """A program of the corpus, perhaps with one line changed."""
    text = (PROGRAMS / name).read_text()
    if old is None:
        return text
    assert text.count(old) == 1 and "\n" not in old + new
    return text.replace(old, new)


@functools.lru_cache(maxsize=1)
def compiled(text, name):
    # So that a traceback quotes its lines.
    linecache.cache[name] = len(text), None, text.splitlines(keepends=True), name
    return compile(text, name, "exec")


def outcome_of(text, order, name="program.py", beside=()):
    given = {**dict(beside), **order["files"]}
    with tempfile.TemporaryDirectory(dir=IN_MEMORY) as scratch:
        folder = Path(scratch, "a", "b")
        folder.mkdir(parents=True)
        with contextlib.chdir(folder):
            for path, content in given.items():
                if "/" in path:
                    Path(path).parent.mkdir(parents=True, exist_ok=True)
                Path(path).write_text(content)
            outcome = execute(compiled(text, name), order)
            os.chdir(folder)
            paths = (Path(place, name) for place, _, names in os.walk(".") for name in names)
            after = {path.as_posix(): path.read_text() for path in paths}
    return outcome | {"written": {k: v for k, v in after.items() if given.get(k) != v}}


def execute(code, order):
    screen, errors, ending = Screen(order["output_limit"]), io.StringIO(), "exit"
    keys, names = Keys(order, screen), {"__name__": "__main__"}

    def time_out(*_):
        raise Stopped("waiting" if screen.ending == "waiting" else "timeout")

    kept = sys.stdin, sys.argv
    sys.stdin, sys.argv = keys, [code.co_filename, *order["arguments"]]
    # Processor time, so that a busy machine fails no test.
    before, began = signal.signal(signal.SIGVTALRM, time_out), time.process_time()
    try:
        with contextlib.redirect_stdout(screen), contextlib.redirect_stderr(errors):
            signal.setitimer(signal.ITIMER_VIRTUAL, order["seconds"], AGAIN)
            try:
                exec(code, names)
            finally:
                signal.setitimer(signal.ITIMER_VIRTUAL, 0)
                sys.stdout.flush()
    except Stopped as stop:
        ending = stop.args[0]
    except SystemExit as stop:
        ending = "error status" if stop.code else "exit"
        errors.write(f"{stop.code}\n" if isinstance(stop.code, str) else "")
    except Exception:
        ending = "crash"
        errors.write(traceback.format_exc(limit=-8))
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        sys.stdin, sys.argv = kept
        signal.signal(signal.SIGVTALRM, before)
        names.clear()
    return {
        "ending": ending,
        "output": screen.getvalue(),
        "errors": errors.getvalue(),
        "seconds": time.process_time() - began,
        "asked_at": keys.asked_at,
        "prompts": keys.prompts,
    }


@functools.cache
def plan_of(rule, course="", real_size=False, seconds=SECONDS, **options):
    course = parse_course(f"version = 1\n{course}")
    return plan_for(rule, course, real_size=real_size, seconds=seconds, large_seconds=20, **options)


def examined(plan, files, known=(), at_once=None, runs=None):
    """`files` is one program's text, or a submission's by name. `runs` collects the orders."""
    files = {"program.py": files} if isinstance(files, str) else files
    built = python_program({name: text.encode() for name, text in files.items()})

    def run_many(orders):
        for order in orders[:at_once]:
            if runs is not None:
                runs.append(order)
            name = built["entries"][order["entry"]]["source"]
            yield outcome_of(files[name], order, name, files)

    return sit(examine(plan, built, known), run_many)


def result_of(rule, files, course="", **options):
    return examined(plan_of(rule, course, **options), files).result


def lost(result):
    """The criteria under which it has lost points. A missing stage 1 is left out."""
    parts = (part for part in result["parts"] if part["outcome"] != "right")
    return {part["name"] for part in parts if "was handed in" not in part["reason"]}
