"""What the warden's descendants are using: from /proc, or from psutil where there is none."""

import mmap
import os
from contextlib import suppress
from typing import NamedTuple

HAS_PROC = os.path.exists(f"/proc/self/task/{os.getpid()}/stat")
_LISTS_CHILDREN = os.path.exists(f"/proc/self/task/{os.getpid()}/children")
# Places in /proc/PID/stat, counted from the one after the name.
_STATE, _PARENT, _TIMES, _THREADS, _PAGES = 0, 1, slice(11, 15), 17, 21


class Descendant(NamedTuple):
    pid: int
    stat: list[str]  # empty if it has just gone
    threads: list[str]  # each one's folder under /proc


class Usage(NamedTuple):
    seconds: float  # of processor time, with that of the children that they have waited for
    memory: int
    processes: int
    is_busy: bool  # running, or kept from it only by a busy processor


def usage() -> Usage | None:
    """None where the system cannot be asked."""
    if not HAS_PROC:
        return usage_by_psutil()
    family = descendants()
    stats = [member.stat for member in family if member.stat]
    return Usage(
        sum(int(ticks) for fields in stats for ticks in fields[_TIMES]) / os.sysconf("SC_CLK_TCK"),
        sum(int(fields[_PAGES]) for fields in stats) * mmap.PAGESIZE,
        len(stats),
        any("R" in _states(member) for member in family),
    )


def usage_by_psutil() -> Usage | None:
    try:
        import psutil
    except ImportError:
        return None
    seconds, memory, states = 0.0, 0, []
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            seconds += sum(process.cpu_times()[:4])
            memory += process.memory_info().rss
            states.append(process.status())
    # Windows calls every process that is not suspended "running".
    return Usage(seconds, memory, len(states), os.name != "nt" and "running" in states)


def descendants(ancestor: int = 0) -> list[Descendant]:
    """Those of the warden, or of its launcher. Neither has a second thread."""
    found = list(map(_described, _children(_with_one_thread(ancestor or os.getpid(), []))))
    for member in found:
        found += map(_described, _children(member))
    return found


def _described(pid: int) -> Descendant:
    stat = _stat(f"{pid}")
    if stat and stat[_THREADS] != "1":
        with suppress(OSError):
            threads = [f"{pid}/task/{thread}" for thread in os.listdir(f"/proc/{pid}/task")]
            return Descendant(pid, stat, threads)
    return _with_one_thread(pid, stat)


def _with_one_thread(pid: int, stat: list[str]) -> Descendant:
    return Descendant(pid, stat, [f"{pid}/task/{pid}"])


def _children(parent: Descendant) -> list[int]:
    if _LISTS_CHILDREN:
        return [int(child) for at in parent.threads for child in read(f"{at}/children").split()]
    everyone = filter(str.isdigit, os.listdir("/proc") if HAS_PROC else ())
    return [int(other) for other in everyone if _stat(other)[_PARENT:][:1] == [str(parent.pid)]]


def _states(member: Descendant) -> list[str]:
    stats = map(_stat, member.threads) if len(member.threads) > 1 else [member.stat]
    return [stat[_STATE] for stat in stats if stat]


def read(name: str) -> str:
    """A file under /proc, or nothing if its process has gone."""
    try:
        file = os.open(f"/proc/{name}", os.O_RDONLY)
        try:
            return os.read(file, 1 << 14).decode("latin-1")
        finally:
            os.close(file)
    except OSError:
        return ""


def _stat(folder: str) -> list[str]:
    return read(f"{folder}/stat").rpartition(")")[2].split()
