"""A passing `wordtrail run`, against building the program and starting it once for each test.

Both sides are processor time, with that of every child. The tests at real size are left out.
"""

import compileall
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

from pycore.testing.habits import Habits
from pycore.testing.planning import plan_for
from pycore.testing.sitting import Drive, Sitting
from tests.command import ROOT
from tests.testing.harness import source

ROUNDS = 7
# The assignment, the source, what builds it and what starts it.
PROGRAMS = {
    "Java": ("snake", "Snake.java", "javac Snake.java", ["java", "Snake"]),
    "C++": ("transform", "transform.cpp", "g++ transform.cpp", ["./a.out"]),
    "Python": ("transform", "transform_letters.py", "", [sys.executable, "transform_letters.py"]),
}
# The whole command, from the start of its Python.
COMMAND = """import functools, sys
from pycore import cli
def without_real_size(argv):
    from pycore.cli import run
    run.plan_for = functools.partial(run.plan_for, real_size=False)
    return cli._run(argv)
sys.exit(cli.main(run=without_real_size))"""


def rows():
    compileall.compile_dir(ROOT / "pycore", quiet=1)  # as installing it does
    for language, program in PROGRAMS.items():
        tests, ours, bare = _seconds(*program)
        yield (
            f"a passing `wordtrail run` in {language}, probing included",
            f"{ours:.2f} s of processor time",
            f"building it and starting it {tests} times: {bare:.2f} s",
            f"{ours / bare:.2f}x the time",
        )


def _seconds(rule, name, build, command):
    plan = plan_for(rule, real_size=False)
    orders = [Sitting(plan).order(Drive(0, Habits()), case) for case in plan.cases]
    with tempfile.TemporaryDirectory() as handed_in, tempfile.TemporaryDirectory() as folder:
        for place in handed_in, folder:
            Path(place, name).write_text(source(name))

        def ours():
            words = [sys.executable, "-c", COMMAND, "run", rule, "--in", handed_in]
            subprocess.run(words, cwd=ROOT, capture_output=True, check=True)

        def bare():
            subprocess.run(build, shell=True, cwd=folder, check=True)
            for order in orders:
                for file, text in order["files"].items():
                    Path(folder, file).write_text(text)
                typed = order["input"].encode()
                subprocess.run(command, cwd=folder, input=typed, capture_output=True)

        rounds = [[_processor_time(side) for side in (ours, bare)] for _ in range(ROUNDS)]
    return len(orders), *map(median, zip(*rounds, strict=True))


def _processor_time(work):
    before = sum(os.times()[:4])
    work()
    return sum(os.times()[:4]) - before
