"""What builds, and whose fault it is when something does not."""

import os
import shutil
import sys

import pytest

from pycore.execution import finding
from pycore.execution.languages.language import Attempt, Language
from pycore.execution.machine import Machine
from tests.archives import zipped
from tests.execution.support import built, java, needs, obstacle_to, on_posix, order, run_once

pytestmark = pytest.mark.slow

HELLO_C = '#include <stdio.h>\nint main(void) { puts("hello"); }\n'
HELLO_JAVA = java("Hello", 'System.out.println("hello");')


def slow_to_compile(*values):
    return pytest.param(*values, marks=pytest.mark.extended)


@pytest.fixture(autouse=True)
def compilers():
    needs("javac")
    needs("g++")


@pytest.mark.extended
def test_a_broken_main_does_not_stop_another(machine):
    files = {"Hello.java": HELLO_JAVA, "Second.java": java("Second", "int x")}
    with built(machine, files) as program:
        entries = {entry["name"]: entry for entry in program.built["entries"]}
        assert program.built["obstacle"] is None
        assert entries["Second"]["line"] == 4 and "';' expected" in entries["Second"]["errors"]
        assert program.run(order(entry=list(entries).index("Hello")))["output"] == "hello\n"


@pytest.mark.parametrize(
    ("name", "text", "line"),
    [("a.c", "int main(void) {\n return 0\n}", 2), ("a.py", "print(1)\ndef (", 2)],
)
def test_a_syntax_error_is_the_student_s(machine, name, text, line):
    found = obstacle_to(machine, {f"hw/{name}": text})
    assert (found["kind"], found["file"], found["line"]) == ("build", f"hw/{name}", line)


@pytest.mark.parametrize(
    ("files", "reason"),
    [
        slow_to_compile(
            {"A.java": java("A", "Pair p;", "import javafx.util.Pair;")}, "may only need a library"
        ),
        ({"a.c": '#include "lexicon.h"\n' + HELLO_C}, "a header that was not handed in"),
        ({"a.c": "#include <stdio.h>\nvoid getline() {}\nint main() {}"}, "another compiler"),
        ({"a.py": 'print "hello"'}, "Python 2"),
        ({"A.java": "class A {}"}, "There is no main to start in A.java"),
        ({"report.pdf": "%PDF", "A.class": ""}, "source among A.class, report.pdf"),
        ({"hw.rar": "Rar!"}, "hw.rar is a kind of archive"),
        ({}, "no files"),
    ],
)
def test_what_may_not_be_the_student_s_fault_is_unclear(machine, files, reason):
    found = obstacle_to(machine, files)
    assert found["kind"] == "unclear" and reason in found["reason"]


@pytest.mark.extended
def test_c_plus_plus_from_visual_studio(machine):
    text = """#include "stdafx.h"
#include <Windows.h>
#include <conio.h>
void main() {
    char to[9];
    strcpy_s(to, 9, "b");
    if (!to[0]) return;
    strcat_s(to, "a");
    std::sort(to, to + 2);
    Sleep(99999); system("CLS"); system("PAUSE"); _getch();
    std::cout << to << (char) _getch();
}"""
    with built(machine, {"a.cpp": text}) as program:
        assert program.run(order("y\n"))["output"] == "aby"
        assert len(program.built["remarks"]) == 4


def test_microsoft_s_checked_functions_keep_their_meaning(machine):
    text = r"""#include <stdio.h>
int main(void) {
    char a[8], b[4], line[20], out[40], key;
    int n, got = scanf_s("%d,%s %c %*s %[^]x]x", &n, a, sizeof a, &key, 1, b, _countof(b));
    printf("%d %d %s %c %s|", got, n, a, key, b);
    got = scanf_s("%s", b, 4);
    printf("%d [%s]|", got, b);
    gets_s(line, sizeof line);
    gets_s(line, sizeof line);
    got = sscanf_s(line, "%2s%s", b, 4, a, 8);
    strncpy_s(line, 3, a, (size_t) -1);
    sprintf_s(out, sizeof out, "%d %s %s", got, b, line);
    FILE *file;
    printf("%s|%d %d\n", out, fopen_s(&file, "absent", "r"), fscanf_s(stdin, "%s", a, 8));
    strcpy_s(b, 4, "long");
}"""
    with built(machine, {"a.c": text}) as program:
        outcome = program.run(order("7,cold y skip abx\nwarm\nladder\n"))
        assert outcome["output"] == "4 7 cold y ab|0 []|2 la dd|2 -1\n"
        assert outcome["ending"] == "crash"


def test_a_missing_include_is_tolerated_with_a_remark(machine):
    text = "#include <stdio.h>\nint main(void) { bool b = true; return INT_MAX < b; }"
    with built(machine, {"a.c": text}) as program:
        assert program.run(order())["ending"] == "exit"
        assert "headers that it does not include" in program.built["remarks"][0]


def test_only_the_sources_that_have_what_is_missing_are_added(machine):
    files = {
        "a.cpp": "struct S { int three(); };\nint main() { return S().three() - 3; }",
        "b.cpp": "struct S { int three(); }; extern int n;\nint S::three() { return n; }",
        "b_old.cpp": "struct S { int three(); };\nint S::three() { return 2; }",
        "c.cpp": "int n = 3;\n#ifdef TESTING\nint main() {}\n#endif",
        "junk.cpp": "int x = ;",
    }
    assert run_once(machine, files)["ending"] == "exit"


def test_python_in_a_package_with_a_module_named_like_python_s_own(machine):
    files = {"hw/__init__.py": "", "hw/one.py": "n = 1", "hw/queue.py": "n = 2"}
    files["hw/main.py"] = "from . import one\nimport queue\nprint(one.n, queue.n, __name__)"
    assert run_once(machine, files)["output"] == "1 2 __main__\n"


@on_posix
def test_another_language_is_a_few_lines(machine, monkeypatch):
    shell = Language(
        name="shell",
        suffixes=(".sh",),
        tools=("sh",),
        main=r"\S",
        attempts=(Attempt("{tool} -n {sources}"),),
        start="{tool} {main}",
        known=("known.sh", 'read line; echo "$line!"'),
    )
    monkeypatch.setattr(finding, "LANGUAGES", (shell,))
    monkeypatch.setattr(finding, "is_source", shell.reads)
    assert run_once(machine, {"hw/a.sh": "read a; echo $a$a"}, "b\n")["output"] == "bb\n"
    assert obstacle_to(machine, {"a.sh": "if"})["kind"] == "build"


@on_posix
@pytest.mark.parametrize(
    ("files", "build", "command"),
    [
        ({"hw.zip": zipped({"hw/src/a.c": HELLO_C})}, "gcc src/*.c -o go", ["./go"]),
        ({"a.c": HELLO_C.replace("hello", "bye")}, "sed s/bye/hello/ a.c | gcc -xc -", []),
        ({"a.c": HELLO_C}, "", ["./a.out"]),
        ({"a.c": "#include <conio.h>\n" + HELLO_C}, "gcc -fsanitize=address a.c", ["./a.out"]),
        slow_to_compile({"Hello-1.java": HELLO_JAVA}, "javac *.java", ["java", "Hello"]),
        ({"a.txt": "hello\n"}, "", ["cat", "{file}"]),
        ({"free name.py": "print('hello')"}, "", ["sh", "-c", "python3 *.py"]),
    ],
)
def test_the_user_s_commands_each_replace_their_part(machine, files, build, command):
    outcome = run_once(machine, files, build=build, command=command, fields={"file": "a.txt"})
    assert outcome["output"] == "hello\n", outcome


@on_posix
@pytest.mark.parametrize(
    ("build", "command", "kind", "said"),
    [
        ("gcc -Werror -Dputs=+ src/a.c", ["./a.out"], "build", "could not be built"),
        ("gcc *.c", ["./a.out"], "unclear", "another --build"),
        ("no-such-compiler *.c", ["./a.out"], "unclear", '"no-such-compiler" is not on the PATH'),
        ("", ["no-such-python", "a.py"], "unclear", '"no-such-python" is not on the PATH'),
        ("true", ["./a.out"], "unclear", 'There is no program "./a.out"'),
    ],
)
def test_only_a_complaint_about_the_source_fails_the_user_s_build(
    machine, build, command, kind, said
):
    found = obstacle_to(machine, {"src/a.c": HELLO_C, "notes.txt": ""}, build, command)
    assert found["kind"] == kind and said in found["reason"]


@pytest.fixture
def stub(tmp_path, monkeypatch):
    """Puts a tool that does not work first on the PATH."""

    def install(name, status):
        (tmp_path / name).write_text(f"#!/bin/sh\necho 'Install me first.' >&2\nexit {status}\n")
        (tmp_path / name).chmod(0o755)

    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    return install


@on_posix
@pytest.mark.parametrize("status", [0, 1])
@pytest.mark.parametrize(
    ("tool", "files", "build", "command"),
    [
        ("javac", {"Hello.java": HELLO_JAVA}, "", []),
        slow_to_compile("javac", {"Hello.java": HELLO_JAVA}, "javac *.java", ["java", "Hello"]),
        ("gcc", {"a.c": HELLO_C}, "gcc a.c", ["./a.out"]),
        ("python3", {"a.py": "print()"}, "", ["python3", "a.py"]),
        ("python3", {"a.py": "print()"}, "", ["sh", "-c", "python3 *.py"]),
    ],
)
def test_a_stub_of_a_toolchain_is_nobody_s_fault(stub, status, tool, files, build, command):
    stub(tool, status)
    with Machine() as machine:
        found = obstacle_to(machine, files, build, command)
    assert found["kind"] == "unclear" and f'{tool}" does not work here' in found["reason"]


@on_posix
def test_our_own_python_stands_in_for_a_stub(stub):
    stub("python3", 1)
    stub("python", 1)
    with Machine() as machine:
        outcome = run_once(machine, {"a.py": "import sys; print(sys.executable)"})
    assert outcome["output"] == f"{sys.executable}\n"


def test_a_missing_compiler_is_named(monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda _: None)
    with Machine() as machine:
        found = obstacle_to(machine, {"Hello.java": HELLO_JAVA})
    assert found["kind"] == "unclear" and '"javac" is not on the PATH' in found["reason"]
