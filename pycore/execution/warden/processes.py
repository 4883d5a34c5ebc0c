"""Starting a confined process, and ending it with all that it started."""

import os
import signal
import subprocess
import sys
from contextlib import suppress

from pycore.execution.warden.confinement import Bounds, Confiner
from pycore.execution.warden.orders import Launch
from pycore.execution.warden.streams import Streams
from pycore.execution.warden.usage import descendants

Process = subprocess.Popen[bytes]

MAX_FILE = 500_000_000
_SET_CHILD_SUBREAPER = 36
_OWNER_ONLY = 0o077
# What it takes to find and start compilers, interpreters and their libraries.
_PASSED_ON = """PATH JAVA_HOME CLASSPATH CPATH LIBRARY_PATH LD_LIBRARY_PATH SDKROOT DEVELOPER_DIR
DOTNET_ROOT GOROOT RUSTUP_HOME PYENV_VERSION SYSTEMROOT SYSTEMDRIVE WINDIR COMSPEC PATHEXT INCLUDE
LIB LIBPATH"""
_AT_HOME = "HOME USERPROFILE APPDATA LOCALAPPDATA TMPDIR TEMP TMP"
# Equal runs give equal output, and what was printed before a timeout is there to be shown.
_FIXED = {
    "LANG": "C.UTF-8",
    "TERM": "dumb",
    "ASAN_OPTIONS": "detect_leaks=0:verify_asan_link_order=0",  # Its leak check needs ptrace.
    "PYTHONHASHSEED": "0",
    "PYTHONUTF8": "1",
    "PYTHONUNBUFFERED": "1",
    "PYTHONDONTWRITEBYTECODE": "1",
}
_HEAP_SHARE = 0.7  # of the memory limit. By default, Java lets mere garbage pass the limit.


def adopt_orphans() -> None:
    """A process whose parent has ended becomes the warden's child, so that it can be found."""
    if sys.platform == "linux":
        with suppress(ImportError):
            import ctypes

            ctypes.CDLL(None).prctl(_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


class Starter:
    def __init__(self, confiner: Confiner, streams: Streams) -> None:
        self._confiner, self._streams = confiner, streams

    def start(self, launch: Launch, home: str, folder: str, stdin: int, memory: int) -> Process:
        """Start a process in `folder`. It can write only under `home`."""
        bounds = Bounds(home, self._streams.folder, launch.readable, launch.may_build)
        prefix, confine = self._confiner.prepare(bounds)

        def before_it_starts() -> None:
            _set_limits()
            if confine:
                confine()

        return subprocess.Popen(
            [*prefix, *launch.command],
            cwd=folder,
            env=self._environment(home, memory) | dict(launch.environment),
            stdin=stdin,
            stdout=self._streams.output,
            stderr=self._streams.errors,
            start_new_session=True,
            umask=-1 if sys.platform == "win32" else _OWNER_ONLY,
            preexec_fn=None if sys.platform == "win32" else before_it_starts,
        )

    def _environment(self, home: str, memory: int) -> dict[str, str]:
        heap = int(memory * _HEAP_SHARE) >> 20
        java = f'-Xmx{heap}m -XX:-UsePerfData "-Djava.io.tmpdir={home}" "-Duser.home={home}"'
        return {
            "RUSTUP_HOME": os.path.expanduser("~/.rustup"),
            **{name: os.environ[name] for name in _PASSED_ON.split() if name in os.environ},
            **dict.fromkeys(_AT_HOME.split(), home),
            **_FIXED,
            "JAVA_TOOL_OPTIONS": java,
            "WORDTRAIL_STREAMS": self._streams.folder,
        }


def end(process: Process) -> None:
    """End a process, and every other descendant of the warden's."""
    if sys.platform == "win32":
        if process.poll() is None:
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True)
    else:
        with suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()
    while strays := [stray.pid for stray in descendants()]:
        for pid in strays:
            with suppress(OSError):
                os.kill(pid, signal.SIGKILL)
        for pid in strays:
            with suppress(OSError):
                os.waitpid(pid, 0)


def freeze(process: Process, is_frozen: bool) -> None:
    """Between tests a host is held still, so that nothing in it can touch the next one's files."""
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(process.pid, signal.SIGSTOP if is_frozen else signal.SIGCONT)


def _set_limits() -> None:
    import resource

    for limit, most in (resource.RLIMIT_CORE, 0), (resource.RLIMIT_FSIZE, MAX_FILE):
        with suppress(ValueError):  # It is lower already.
            resource.setrlimit(limit, (most, most))
