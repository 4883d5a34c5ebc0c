"""`wordtrail run` on one program."""

import json
import os
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import suppress

import pytest

from pycore.cli import main
from pycore.execution.machine import Machine
from pycore.execution.warden.orders import Confinement
from tests.archives import zipped
from tests.command import ROOT
from tests.execution.support import OWN_PROCESS, is_running, needs, on_linux, tarred, write
from tests.testing.harness import source

pytestmark = pytest.mark.slow

TRANSFORM = source("transform_letters.py")
NO_FIRST_DELETION = source("transform_letters.py", "range(len(w)):  # delete", "range(1, len(w)):")
SNAKE = source("snake_queue.py")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    for name in "scratch", "ann":
        (tmp_path / name).mkdir()
    monkeypatch.chdir(tmp_path / "ann")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "scratch"))
    return tmp_path / "ann"


@pytest.fixture
def say(folder, capsys):
    """Runs the command, and sees that the folder is as it was and that no file is left behind."""

    def say(*args):
        before = {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
        status = main(["run", *map(str, args)])
        assert {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()} == before
        assert list((folder.parent / "scratch").iterdir()) == []
        return subprocess.CompletedProcess(args, status, *capsys.readouterr())

    return say


@pytest.fixture
def run(folder, say):
    def run(rule, program, *options, name="main.py", tests=14):
        (folder / name).write_text(program)
        done = say(rule, "--json", "--tests", tests, *options)
        done.report = json.loads(done.stdout)
        done.failure = done.report["failure"]
        return done

    return run


def test_a_right_program_passes(run):
    done = run("snake", SNAKE)
    expected = {"student": "ann", "correct": True, "tests": 14, "passed": 14, "failure": None}
    assert done.returncode == 0 and done.report.items() >= expected.items()
    assert done.report["score"] == done.report["out_of"] == 80
    assert done.report["criteria"]["routes"] == {"points": 40, "out_of": 40}
    assert done.report["remarks"] == [] and done.report["topics"][0]["topic"] == "builds"


def test_a_wrong_program_gets_its_smallest_list(run, say):
    done = run("transform", NO_FIRST_DELETION)
    assert (done.returncode, done.report["correct"], done.failure["kind"]) == (1, False, "wrong")
    [[start, end]] = done.failure["queries"]
    assert sorted(done.failure["words"]) == sorted([start, end]) and end == start[1:]
    assert done.failure["output"] == f"There is no path from {start} to {end}\n"
    assert (done.failure["errors"], done.failure["line"]) == ("", 1)
    text = say("transform", "--tests", 14).stdout
    assert text.startswith("ann: FAILED. ") and "it missed a deletion at position 1" in text
    assert f"Typed:\n  {start} {end}\n  * *\n" in text


@pytest.mark.parametrize("name", ["hw.zip", "hw.tar.gz", "snake.py"])
def test_an_archive_or_a_source_file(say, folder, name):
    inside = {"hw/snake.py": SNAKE}
    write(folder, {"hw.zip": zipped(inside), "hw.tar.gz": tarred(inside), "snake.py": SNAKE})
    assert say("snake", "--in", name, "--tests", 4).stdout.startswith(f"{name}: PASSED.")


def test_the_user_s_own_build_and_command(run):
    needs("javac")
    options = "--build", "javac *.java", "--", "java", "Snake"
    slip = source("Snake.java", "n <= 3", "n <= 5")
    failure = run("snake", slip, *options, name="Snake.java", tests=4).failure
    assert failure["kind"] == "crash" and len(failure["words"]) <= 3
    assert "StringIndexOutOfBoundsException" in failure["reason"]
    assert "at Snake.joins(Snake.java:7)" in failure["errors"]


def test_a_failed_build(run, say):
    done = run("snake", "def (")
    assert (done.returncode, done.report["passed"], done.failure["kind"]) == (1, 0, "build")
    assert "SyntaxError" in done.failure["output"] and done.report["score"] == 0
    assert "main.py, line 1" in say("snake").stdout


def test_a_program_that_cannot_be_run_gets_no_mark(run):
    done = run("snake", SNAKE, "--", "no-such-python", "main.py")
    assert (done.returncode, done.failure["kind"], done.report["score"]) == (2, "unclear", None)
    assert "not on the PATH" in done.failure["reason"]


def test_a_program_s_text_cannot_steer_the_terminal(say, folder):
    write(folder, {"main.py": "print('\\x1b[2J'); raise OSError('\\x1b[2J')"})
    printed = say("snake").stdout
    assert "OSError" in printed and "\x1b" not in printed


def test_a_course_s_file_and_the_words_as_arguments(run, folder):
    (folder.parent / "course.toml").write_text('version = 1\n[program]\nfile = "list.dat"\n')
    program = TRANSFORM.replace('"words.txt"', "sys.argv[1]")
    program = program.replace("in sys.stdin:", "in [' '.join(sys.argv[2:])]:")
    command = [*OWN_PROCESS[:2], folder / "main.py", "{file}", "{start}", "{end}"]
    done = run("transform", program, "--course", "../course.toml", "--", *command, tests=4)
    assert done.failure is None


def test_the_teacher_s_list_and_pairs(run, folder):
    write(folder, {"mine.csv": "Lamp\nlimp\nlime\ncafé\nzebra\n", "pairs.txt": "lamp lime\n"})
    picky = TRANSFORM.replace("other in words", "other != 'limp' and other in words")
    done = run("transform", picky, "--words", "mine.csv", "--pairs", "pairs.txt", tests=4)
    assert done.report["tests"] == 5 and done.failure["words"] == ["lamp", "limp"]
    assert "4 of 5 words" in done.stderr


def test_gradescope_s_results(run, folder):
    done = run("transform", NO_FIRST_DELETION, "--gradescope", "../results.json")
    results = json.loads((folder.parent / "results.json").read_text())
    assert results["score"] == done.report["score"] < done.report["out_of"]
    assert "missed a deletion at position 1" in json.dumps(results)


def test_one_s_own_program_runs_unconfined_with_a_note(run, monkeypatch):
    monkeypatch.setattr(Machine, "confinement", Confinement(False, "Not here."))
    done = run("snake", SNAKE, tests=1)
    assert done.returncode == 0 and "Not here. This one can do all that you can." in done.stderr


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["--in", "nowhere"], "not a folder"),
        (["--class", "nowhere.zip"], "not a folder or a zip"),
        (["--pairs", "pairs.txt"], "--words"),
        (["--words", "long.txt"], "four letters"),
        (["--words", "builtin:everyday", "--pairs", "pairs.txt"], "outside the"),
        (["--out", "marked"], "--class"),
        (["long.txt"], "put --in before it"),
    ],
)
def test_bad_input(say, folder, args, message):
    write(folder, {"long.txt": "stone\nshone\n", "pairs.txt": "stone shone\n"})
    done = say("ladder", *args)
    assert (done.returncode, done.stdout) == (2, "") and message in done.stderr


def test_a_timeout_must_be_a_number_of_seconds(capsys):
    with pytest.raises(SystemExit):
        main(["run", "ladder", "--timeout", "nan"])
    assert "seconds above 0" in capsys.readouterr().err


def started(folder, program, *args):
    """The command in a process of its own, once the program has printed a line of numbers."""
    write(folder, {"main.py": program})
    scratch = folder.parent / "scratch"
    command = subprocess.Popen(
        [sys.executable, "-m", "pycore", "run", "snake", *map(str, args)],
        env={**os.environ, "PYTHONPATH": str(ROOT), "TMPDIR": str(scratch)},
        stdout=subprocess.PIPE,
        # A test run in the background would pass on its deafness to Ctrl+C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    while not (said := b"".join(path.read_bytes() for path in scratch.glob("**/streams/errors"))):
        assert command.poll() is None
        time.sleep(0.01)
    return command, list(map(int, said.split()))


@on_linux
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_stopping_the_command_leaves_no_process(folder, number):
    program = """import os, time
if child := os.fork(): os.write(2, b"%d %d" % (os.getpid(), child))
time.sleep(600)"""
    command, pids = started(folder, program, "--timeout", 600)
    with command:
        command.send_signal(number)
    if number == signal.SIGKILL:  # Its warden notices for itself.
        next(_ for _ in range(6000) if time.sleep(0.01) or not any(map(is_running, pids)))
    else:
        assert command.returncode == 130 and list((folder.parent / "scratch").iterdir()) == []
    assert not any(map(is_running, pids))


@on_linux
@pytest.mark.extended
def test_a_pause_of_every_process_fails_nobody(folder):
    slow = (
        'import os, time\nos.write(2, b"%d %d " % (os.getpid(), os.getppid())); time.sleep(0.1)\n'
    )
    options = "--tests", 1, "--timeout", 0.2, "--", *OWN_PROCESS
    command, pids = started(folder, slow + SNAKE, *options)
    with command:
        for number, seconds in (signal.SIGSTOP, 1.6), (signal.SIGCONT, 0):
            for pid in command.pid, *pids:
                with suppress(ProcessLookupError):
                    os.kill(pid, number)
            time.sleep(seconds)
        assert command.stdout.read().startswith(b"ann: PASSED.")
