"""How a run is fed, how it ends, and that it leaves nothing for the next."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from pycore.execution.machine import Machine, StoppedError
from tests.execution.support import (
    OWN_PROCESS,
    built,
    is_running,
    java,
    needs,
    on_linux,
    on_posix,
    order,
    run_once,
)

pytestmark = pytest.mark.slow

either_way = pytest.mark.parametrize("command", [(), OWN_PROCESS], ids=["host", "own process"])
JAVA = java(
    "Main",
    """
    switch (args[0]) {
        case "ask":
            System.out.print("é? ");
            String first = new java.util.Scanner(System.in).nextLine();
            System.out.print("And? ");
            System.out.println(first + new java.util.Scanner(System.in).nextLine());
            break;
        case "console":
            java.io.Console console = System.console();
            new ProcessBuilder("cmd", "/c", "cls").start().waitFor();
            console.printf("%s!", console.readLine("Word %d? ", 1));
            break;
        case "count": System.out.println(++Counter.runs); break;
        case "pid": System.out.println(ProcessHandle.current().pid()); break;
        case "exit":
            try { System.out.print("bye"); System.exit(3); }
            catch (Throwable caught) { System.out.print("still here"); }
            break;
        case "log": java.util.logging.Logger.getGlobal().severe("unknown"); break;
        case "crash": throw new IllegalStateException("no");
        case "loop": while (true) {}
        case "late":
            new Thread(() -> {
                try { Thread.sleep(100); } catch (Exception e) {}
                System.out.print("late");
            }).start();
            break;
        case "hoard": System.out.println(new long[1 << 29].length); break;
        case "resource": System.out.print((char) Main.class.getResourceAsStream("/a.txt").read());
    }""",
    "class Counter { static int runs; }",
)


@pytest.fixture(scope="module")
def in_java(machine):
    needs("javac")
    with built(machine, {"Main.java": JAVA}) as program:
        yield lambda what, typed="", **more: program.run(order(typed, arguments=[what], **more))


def test_java_s_tests_share_a_jvm_and_nothing_else(in_java):
    pid = in_java("pid")["output"]
    assert [in_java("count")["output"] for _ in range(2)] == ["1\n", "1\n"]
    assert (in_java("exit")["output"], in_java("exit")["ending"]) == ("bye", "error status")
    assert in_java("pid")["output"] == pid != in_java("pid", alone=True)["output"]


@pytest.mark.extended
def test_a_logger_is_heard_on_every_run(in_java):
    assert [in_java("log")["errors"].count("unknown") for _ in range(2)] == [1, 1]


def test_each_scanner_gets_its_own_line(in_java):
    outcome = in_java("ask", "a\nb\n")
    assert outcome["output"] == "é? And? ab\n"
    assert (outcome["prompts"], outcome["asked_at"]) == ([3, 8], None)
    assert in_java("ask", "a\n")["asked_at"] == 8


def test_java_has_a_console(in_java):
    assert in_java("console", "a\n")["output"] == "Word 1? a!"


def test_a_crash_in_java_shows_only_the_student_s_frames(in_java):
    outcome = in_java("crash")
    assert outcome["ending"] == "crash"
    first, frame = outcome["errors"].splitlines()
    assert first == 'Exception in thread "main" java.lang.IllegalStateException: no'
    assert frame.startswith("\tat Main.main(Main.java:")


def test_java_goes_on_after_a_timeout_or_a_full_heap(in_java):
    assert in_java("loop", seconds=0.2)["ending"] == "timeout"
    assert in_java("hoard")["ending"] == "memory"
    assert in_java("late")["output"] == "late"
    assert in_java("resource", files={"a.txt": "z"})["output"] == "z"


@on_linux
def test_c_is_given_a_line_at_a_time(machine):
    needs("gcc")
    text = """#include <stdio.h>
    int n;
    int main(void) { while (printf("Number? "), scanf("%d", &n) == 1) printf("%d\\n", n); }"""
    outcome = run_once(machine, {"a.c": text}, "1\n2\n")
    assert outcome["output"] == "Number? 1\nNumber? 2\nNumber? "
    assert (outcome["prompts"], outcome["asked_at"]) == ([8, 18], 28)


AFRESH = """#include <cstdio>
#include <cstdlib>
int read, open, write, first = getchar();
int main(int count, char **words) {
    printf("%c %d %s %d\\n", first, ++read, words[count - 1], !getenv("WORDTRAIL_LAUNCHER"));
    return first == 'c' ? *(volatile int *) 0 : count - 1;
}"""


@on_posix
def test_each_run_of_a_compiled_program_starts_afresh(machine):
    needs("g++")
    with built(machine, {"a.cpp": AFRESH}) as program:
        asked = order("a\n"), order("b\n", arguments=["two\nlines"]), order("c\n"), order("d\n")
        plain, given, crashed, after = map(program.run, asked)
    assert plain["output"].startswith("a 1 /") and plain["output"].endswith("program 1\n")
    assert (given["output"], given["ending"]) == ("b 1 two\nlines 1\n", "error status")
    assert (crashed["ending"], after["ending"], after["output"][:3]) == ("crash", "exit", "d 1")


@on_linux
def test_a_wait_that_no_signal_would_interrupt_is_stopped_too(machine):
    needs("gcc")
    text = "#include <unistd.h>\nint main(void) { if (!vfork()) pause(); }"
    assert run_once(machine, {"a.c": text}, seconds=0.05)["ending"] == "timeout"


@on_posix
@either_way
@pytest.mark.parametrize(
    ("text", "typed", "output"),
    [
        ("print(input('a') + input('b'))", "1\n2\n", "ab12\n"),
        ("print(len(open(0).readlines()))", "1\n2\n", "2\n"),
        ("print(len(open('/dev/stdin').readlines()))", "1\n2\n", "2\n"),
        ("import select; select.select([0], [], []); print(input())", "1\n", "1\n"),
        ("import sys; print(len(list(sys.stdin)))", "word\n" * 20_000, "20000\n"),
    ],
    ids=["prompts", "by number", "by name", "by select", "a long input"],
)
def test_input_reaches_a_program_however_it_reads(machine, command, text, typed, output):
    assert run_once(machine, {"main.py": text}, typed, command=command)["output"] == output


ASKS_FOR_EVER = "import sys\nwhile sys.stdin.readline() != 'quit\\n': "


@on_linux
@either_way
@pytest.mark.parametrize(
    ("text", "seconds", "ending"),
    [
        ("raise SystemExit(4)", 30, "error status"),
        ("{}[1]", 30, "crash"),
        ("import os; os.kill(os.getpid(), 11)", 30, "crash"),
        ("while True: pass", 0.2, "timeout"),
        ("while True: print('more' * 99)", 30, "endless output"),
        (ASKS_FOR_EVER + "pass", 30, "waiting"),
        (ASKS_FOR_EVER + "print('Again? ')", 30, "waiting"),
    ],
)
def test_endings(machine, command, text, seconds, ending):
    outcome = run_once(machine, {"main.py": text}, command=command, seconds=seconds, grace=0.05)
    assert outcome["ending"] == ending and len(outcome["output"]) <= 20_000


def test_python_s_traceback_shows_only_the_student_s_frames(machine):
    errors = run_once(machine, {"hw/main.py": "\n{}[1]"})["errors"]
    assert errors.count("File ") == 1 and 'File "hw/main.py", line 2' in errors


@on_linux
@pytest.mark.extended
def test_a_pause_costs_no_time_but_an_endless_one_is_stopped(machine):
    with built(machine, {"main.py": "import time; time.sleep(float(input()))"}) as program:
        outcome = program.run(order("0.6\n", seconds=0.3))
        assert outcome["ending"] == "exit" and outcome["seconds"] < 0.3
        assert program.run(order("9999\n", seconds=0.05))["ending"] == "timeout"


@on_linux
def test_the_time_of_a_program_s_children_counts(machine):
    text = "import os\nif os.fork(): os.wait()\nelse:\n  while True: pass"
    outcome = run_once(machine, {"main.py": text}, seconds=0.2)
    assert outcome["ending"] == "timeout" and outcome["seconds"] > 0.2


@on_linux
def test_a_program_that_fills_the_memory_is_stopped(machine, monkeypatch):
    monkeypatch.setattr(machine, "memory", lambda alone: 50_000_000)
    text = "import time; held = b'x' * 60_000_000; time.sleep(60)"
    assert run_once(machine, {"main.py": text})["ending"] == "memory"


@on_linux
def test_running_out_of_memory_is_confirmed_with_the_whole_machine(machine, monkeypatch):
    monkeypatch.setattr(machine, "memory", lambda alone: 500_000_000 if alone else 50_000_000)
    text = "import time; held = b'x' * 60_000_000; time.sleep(0.3)"
    assert run_once(machine, {"main.py": text}, alone=True)["ending"] == "exit"


@either_way
def test_what_a_run_writes_is_read_back(machine, command):
    text = "f = open('graph.txt', 'w'); f.write(open('../data/a.txt').read())"
    files = {"main.py": text, "graph.txt": "handed in", "other.txt": ""}
    outcome = run_once(machine, files, command=command, files={"../data/a.txt": "new"})
    assert outcome["written"] == {"graph.txt": "new"}


@on_posix
@pytest.mark.parametrize(
    "trace",
    [
        'assert open("lib/n").read() == "0"; open("lib/n", "r+").write("1")',
        'os.remove("lib/n")',
        'os.mkdir("lib/new")',
        'open(os.path.expanduser("~/new"), "x")',
        'os.rename("lib", "gone"); os.symlink("gone", "lib")',
        'assert open("given").read() == "x"; os.remove("given"); os.mkdir("given")',
        'assert not hasattr(os, "mark"); os.mark = 1',
    ],
)
def test_no_test_sees_what_an_earlier_one_did(machine, trace):
    with built(machine, {"main.py": f"import os; {trace}", "lib/n": "0"}) as program:
        assert [program.run(order(files={"given": "x"}))["errors"] for _ in range(3)] == [""] * 3


def test_a_file_that_a_test_replaced_comes_back(machine):
    with built(machine, {"main.py": "print(open('a').read())", "a": "own"}) as program:
        runs = [program.run(order(files=files)) for files in ({}, {"a": "ours"}, {})]
    assert [run["output"] for run in runs] == ["own\n", "ours\n", "own\n"]


def test_a_program_sees_little_of_the_environment(monkeypatch):
    monkeypatch.setenv("COURSE_TOKEN", "secret")
    with Machine() as machine:
        output = run_once(machine, {"main.py": "import os; print(*os.environ)"})["output"]
    assert "PATH" in output.split() and "COURSE_TOKEN" not in output


@on_linux
@either_way
@pytest.mark.parametrize("ending", ["", "while True: pass"])
def test_no_process_outlives_its_test(machine, command, ending):
    text = f"""import os, time
ready, told = os.pipe()
if not os.fork():
    os.setsid()
    if not os.fork():
        print(os.getpid(), flush=True)
        os.write(told, b"!")
        time.sleep(60)
    os._exit(0)
os.read(ready, 1)
{ending}"""
    with built(machine, {"main.py": text}, command=command) as program:
        assert not is_running(int(program.run(order(seconds=0.5))["output"]))


@on_linux
def test_stopping_the_machine_ends_its_programs_and_files():
    with Machine() as machine, ThreadPoolExecutor(1) as pool:
        text = "import os, time; print(os.getpid()); time.sleep(60)"
        job = pool.submit(run_once, machine, {"main.py": text})
        while not (said := b"".join(map(read, machine.scratch.glob("*/streams/output")))):
            assert not job.done()
        machine.stop()
        with pytest.raises(StoppedError):
            job.result()
    assert not is_running(int(said)) and not machine.scratch.exists()


def read(path):
    return path.read_bytes()
