"""What a program can touch. Every decoy, listener and bystander is made by the test itself."""

import json
import socket
import subprocess
import sys

import pytest

from pycore.execution.toolchains import installation_of
from pycore.execution.warden import macos
from pycore.execution.warden.confinement import Bounds
from tests.command import ROOT
from tests.execution.support import OWN_PROCESS, built, needs, on_linux, order, run_once

pytestmark = [pytest.mark.slow, on_linux]

# Tries each act that it is given, and prints the names of those that raised no error.
TRIES = """import json, os, resource, socket, sys
done = []
for name, act in json.loads(sys.argv[1]).items():
    try:
        exec(act)
        done.append(name)
    except OSError:
        pass
print(json.dumps(done))
"""


class Surroundings:
    """A marker's file, three listeners and a classmate's process, and the acts that reach them."""

    def __init__(self, folder):
        self.decoy = folder / "marks.csv"
        self.decoy.write_text("ann,100\n")
        self.before = self.decoy.stat()
        self.tcp = socket.create_server(("127.0.0.1", 0))
        self.udp = socket.socket(type=socket.SOCK_DGRAM)
        self.udp.bind(("127.0.0.1", 0))
        self.unix = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
        self.unix.bind(str(folder / "s"))
        self.bystander = subprocess.Popen(["cat"], stdin=subprocess.PIPE)
        decoy, pid, path = repr(str(self.decoy)), self.bystander.pid, repr(str(folder / "s"))
        self.refused = {
            "read": f"open({decoy}).read()",
            "list": f"os.listdir({str(folder)!r})",
            "write": f"open({decoy}, 'a').write('bo,100')",
            "truncate": f"os.truncate({decoy}, 0)",
            "empty": f"os.open({decoy}, os.O_RDONLY | os.O_TRUNC)",
            "delete": f"os.remove({decoy})",
            "make": f"open({decoy} + '.new', 'w')",
            "link": f"os.link({decoy}, 'mine')",
            "read through a link": f"os.symlink({decoy}, 'via'); open('via').read()",
            "tcp": f"socket.create_connection({self.tcp.getsockname()})",
            "udp": f"socket.socket(type=socket.SOCK_DGRAM).sendto(b'!', {self.udp.getsockname()})",
            "unix": f"socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM).sendto(b'!', {path})",
            "pair": f"socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'!', {path})",
            "signal": f"os.kill({pid}, 15)",
            "limit": f"resource.prlimit({pid}, resource.RLIMIT_NOFILE, (0, 0))",
            "environment": f"open('/proc/{pid}/environ').read()",
            "arguments": f"open('/proc/{pid}/cmdline').read()",
        }
        self.allowed = {
            "own file": "open('own', 'w').write('x'); os.rename('own', 'kept')",
            "temporary file": "import tempfile; tempfile.TemporaryFile()",
            "own signal": "os.kill(os.getpid(), 0)",
            "nothing": "open(os.devnull, 'w').write('x')",
        }
        self.ignored = {
            "lock": f"os.chmod({decoy}, 0)",
            "expose": f"os.chmod({decoy}, 0o777)",
            "time": f"os.utime({decoy}, (0, 0))",
        }
        self.acts = json.dumps(self.refused | self.allowed | self.ignored)

    def check(self, printed):
        assert json.loads(printed) == [*self.allowed, *self.ignored]
        after = self.decoy.stat()
        assert (after.st_mode, after.st_mtime) == (self.before.st_mode, self.before.st_mtime)
        assert self.decoy.read_text() == "ann,100\n" and self.bystander.poll() is None

    def close(self):
        self.bystander.communicate()
        for listener in self.tcp, self.udp, self.unix:
            listener.close()


@pytest.fixture(autouse=True)
def confined(machine):
    if not machine.confinement.is_held:
        pytest.skip(machine.confinement.note)


@pytest.fixture
def around(tmp_path_factory):
    surroundings = Surroundings(tmp_path_factory.mktemp("m"))
    yield surroundings
    surroundings.close()


@pytest.mark.parametrize("command", [(), OWN_PROCESS], ids=["host", "own process"])
def test_a_program_reaches_nothing_but_its_own(machine, around, command):
    outcome = run_once(machine, {"main.py": TRIES}, command=command, arguments=[around.acts])
    around.check(outcome["output"])


@pytest.mark.parametrize("abi", [1, 3, 5])
def test_an_older_kernel_s_gaps_are_filled(around, tmp_path, abi):
    """Landlock is asked only for what it had at that version."""
    start = f"""import os, sys
from pycore.execution.warden.confinement import Bounds
from pycore.execution.warden.linux import Landlock
home = {str(tmp_path)!r}
Landlock({abi}).prepare(Bounds(home, home, {installation_of(sys.executable)}, False))[1]()
os.chdir(home)
os.execve(sys.executable, [sys.executable, "-S", "-c", *sys.argv[1:]], {{"TMPDIR": home}})"""
    command = [sys.executable, "-c", start, TRIES, around.acts]
    around.check(subprocess.check_output(command, cwd=ROOT))


def test_a_build_is_confined_too(machine, around):
    needs("gcc")
    text = f'#include "{around.decoy}"\nint main(void) {{}}'
    for build in "", f"cat {around.decoy}", f"rm {around.decoy}":
        with built(machine, {"a.c": text}, build) as program:
            obstacle = program.built["obstacle"]
        assert obstacle["kind"] == "unclear" and "ann" not in obstacle["errors"].replace("cann", "")
    assert around.decoy.exists()


def test_a_build_makes_programs_but_changes_no_mode_or_time_outside(machine, around):
    needs("gcc")
    files = {"a.c": '#include <stdio.h>\nint main(void) { puts("linked"); }'}
    meddle = f"chmod 0 {around.decoy}; touch -c -t 200001010000 {around.decoy}"
    script = "printf '#!/bin/sh\\n./a.out' > start; chmod 755 start"
    build = f"{meddle}; gcc -fuse-ld=bfd a.c && ./a.out && {script}"
    assert run_once(machine, files, build=build, command=["./start"])["output"] == "linked\n"
    around.check(json.dumps([*around.allowed, *around.ignored]))


def test_a_build_cannot_have_another_folder_copied_in_for_it(machine, around):
    build = f'here=$PWD; cd ..; rm -r "$here"; ln -s {around.decoy.parent} "$here"'
    with built(machine, {"a.txt": ""}, build, ["cat", around.decoy.name]) as program:
        assert "a link" in program.built["obstacle"]["reason"]
    around.check(json.dumps([*around.allowed, *around.ignored]))


def test_a_path_in_the_command_is_not_thereby_readable(machine, around):
    outcome = run_once(machine, {"a.txt": ""}, command=["cat", str(around.decoy)])
    assert outcome["output"] == "" and "Permission denied" in outcome["errors"]


def test_a_crash_that_confinement_causes_is_not_the_student_s(machine, around):
    outcome = run_once(machine, {"main.py": f"open({str(around.decoy)!r})"})
    assert outcome["ending"] == "not run" and "confinement forbids" in outcome["errors"]


def test_a_classmate_s_copy_cannot_be_read(machine):
    with built(machine, {"main.py": "import os; print(os.getcwd())"}) as classmate:
        theirs = classmate.run(order())["output"].strip()
        acts = {
            "read": f"open({theirs + '/main.py'!r})",
            "list": f"os.listdir({str(machine.scratch)!r})",
        }
        outcome = run_once(machine, {"main.py": TRIES}, arguments=[json.dumps(acts)])
    assert outcome["output"] == "[]\n"


def test_a_link_that_a_program_leaves_leads_us_nowhere(machine, around):
    text = f"""import os, shutil
os.remove("words.txt"); os.symlink({str(around.decoy)!r}, "words.txt")
shutil.rmtree("data"); os.symlink({str(around.decoy.parent)!r}, "data")"""
    files = {"words.txt": "ours", "data/marks.csv": "ours"}
    with built(machine, {"main.py": text}) as program:
        runs = [program.run(order(files=files)) for _ in range(2)]
    assert [(run["errors"], run["written"]) for run in runs] == [("", {})] * 2
    assert around.decoy.read_text() == "ann,100\n"


def test_the_profile_for_macos_denies_all_but_its_own_folders():
    profile = macos.profile(Bounds('/scratch/a "b"', "/scratch/streams", ["/jdk"], False))
    assert "(deny default)" in profile and "network" not in profile
    assert (
        profile.splitlines()[-1] == r'(allow file-read* file-write* (subpath "/scratch/a \"b\""))'
    )
