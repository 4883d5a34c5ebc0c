"""Confinement on Linux. Landlock holds files, and a seccomp filter refuses what it cannot hold."""

import ctypes
import errno
import os
import struct
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from glob import glob

import landlockpy
from landlockpy import AccessFS, Ruleset, Scope

from pycore.execution.warden.confinement import Bounds
from pycore.execution.warden.orders import Confinement

# Programs, libraries and their settings. Not the whole of /usr, /opt or /etc: people work there.
SYSTEM = """/bin /sbin /lib* /nix/store /usr/*bin /usr/lib* /usr/include /usr/share /usr/*-linux-*
/usr/local/*bin /usr/local/lib* /usr/local/include /usr/local/share /etc/ld* /etc/alternatives
/etc/java* /etc/.java /etc/python* /etc/clang /etc/crypto-policies /etc/ssl/openssl.cnf /etc/mono
/etc/localtime /etc/timezone /etc/locale.alias /etc/os-release /sys/devices/system/cpu
/proc/cpuinfo /proc/meminfo /proc/stat /dev/random /dev/urandom /dev/zero"""

READ_FILE = AccessFS.READ_FILE | AccessFS.EXECUTE
READ = READ_FILE | AccessFS.READ_DIR
OVERWRITE = AccessFS.READ_FILE | AccessFS.WRITE_FILE | AccessFS.TRUNCATE
MAKE = AccessFS.MAKE_REG | AccessFS.MAKE_DIR | AccessFS.MAKE_SYM | AccessFS.MAKE_FIFO
WRITE = READ | OVERWRITE | MAKE | AccessFS.REMOVE_FILE | AccessFS.REMOVE_DIR | AccessFS.REFER

ABI_TRUNCATING = 3  # Linux 6.2
ABI_SIGNALS = 6  # Linux 6.12

_NETWORK = "socket connect bind io_uring_setup"
_OTHERS_MEMORY = "ptrace process_vm_readv process_vm_writev perf_event_open bpf"
_SHARED_STORES = """shmget shmat shmctl msgget msgsnd msgrcv msgctl semget semop semtimedop semctl
mq_open mq_unlink add_key request_key keyctl"""
_ON_A_PROCESS = "prlimit64 sched_setaffinity sched_setscheduler sched_setparam sched_setattr"
_SIGNALS = "kill tkill tgkill rt_sigqueueinfo rt_tgsigqueueinfo"
# These seem to succeed, and do nothing. The first keep a program in the group that we end.
_LEAVING = "setsid setpgid setpriority ioprio_set"
_METADATA = """chown fchown lchown fchownat utime utimes futimesat utimensat setxattr lsetxattr
fsetxattr setxattrat removexattr lremovexattr fremovexattr removexattrat"""
_MODES = {"chmod fchmod": 1, "fchmodat fchmodat2": 2}  # with the argument that is the mode
_PRIVATE_PROGRAM = 0o700  # what a linker asks for, under the mask that processes.py sets
_CAPABILITIES_VERSION = 0x20080522
_DATAGRAM_BITS = 0b110, 0b010  # a mask, and what SOCK_DGRAM and SOCK_RAW have under it
_SIGNALS_ON_INPUT = 8, 15  # F_SETOWN and F_SETOWN_EX


class Landlock:
    """`abi` stands in for an older kernel's version of Landlock."""

    def __init__(self, abi: int | None = None) -> None:
        if not landlockpy.supported():
            raise OSError("this kernel has no Landlock, which needs Linux 5.13 or later")
        self._abi = abi or landlockpy.abi_version()
        self._system = [path for pattern in SYSTEM.split() for path in glob(pattern)]
        self._libc = ctypes.CDLL(None, use_errno=True)
        self.confinement = Confinement(True)
        try:
            _filter(self._abi, False)
        except (ImportError, RuntimeError):
            note = "Files are confined here, but the network is not: install libseccomp."
            self.confinement = Confinement(False, note)

    def prepare(self, bounds: Bounds) -> tuple[list[str], Callable[[], None]]:
        rules = _rules(
            self._abi, (*self._system, *bounds.readable), bounds.writable, bounds.streams
        )
        load_filter = self.confinement.is_held and _filter(self._abi, bounds.may_build)

        def confine() -> None:
            with suppress(OSError):
                rules.allow_path("/proc/self", READ)
            rules.restrict()
            self._give_up_being_root()
            if load_filter:
                load_filter()

        return [], confine

    def _give_up_being_root(self) -> None:
        header = struct.pack("Ii", _CAPABILITIES_VERSION, 0)
        if self._libc.capset(header, bytes(24)):
            raise OSError(ctypes.get_errno(), "capset")


@lru_cache(maxsize=1)
def _rules(abi: int, readable: tuple[str, ...], writable: str, streams: str) -> Ruleset:
    scoped = (Scope.SIGNAL | Scope.ABSTRACT_UNIX_SOCKET) & landlockpy.scope_for_abi(abi)
    files, network = landlockpy.fs_for_abi(abi), landlockpy.net_for_abi(abi)
    rules = Ruleset(handled_fs=files, handled_net=network, scoped=scoped)
    for path in readable:
        with suppress(OSError):  # What we cannot reach, it cannot either.
            rules.allow_path(path, READ if os.path.isdir(path) else READ_FILE)
    rules.allow_path(os.devnull, OVERWRITE)
    rules.allow_path(streams, OVERWRITE)
    rules.allow_path(writable, WRITE)
    return rules


@lru_cache
def _filter(abi: int, may_build: bool) -> Callable[[], None]:
    import pyseccomp as seccomp
    from pyseccomp import EQ, MASKED_EQ, NE, Arg

    calls = seccomp.SyscallFilter(seccomp.ALLOW)

    def answer(error: int, names: str, *conditions: Arg) -> None:
        for name in names.split():
            with suppress(OSError):  # This processor, or this libseccomp, has no such call.
                calls.add_rule(seccomp.ERRNO(error), name, *conditions)

    answer(errno.EACCES, f"{_NETWORK} {_OTHERS_MEMORY} {_SHARED_STORES} unshare setns")
    answer(errno.EACCES, "socketpair", Arg(1, MASKED_EQ, *_DATAGRAM_BITS))
    answer(errno.EPERM, _ON_A_PROCESS, Arg(0, NE, 0))
    answer(0, f"{_LEAVING} {_METADATA}")
    for names, mode in _MODES.items():
        answer(0, names, *([Arg(mode, NE, _PRIVATE_PROGRAM)] if may_build else []))
    if abi < ABI_TRUNCATING:
        emptying = os.O_ACCMODE | os.O_TRUNC, os.O_RDONLY | os.O_TRUNC
        answer(errno.EACCES, "truncate")
        answer(errno.EACCES, "open", Arg(1, MASKED_EQ, *emptying))
        answer(errno.EACCES, "openat", Arg(2, MASKED_EQ, *emptying))
        answer(errno.ENOSYS, "openat2")

    def load() -> None:
        if abi < ABI_SIGNALS:
            answer(errno.EPERM, _SIGNALS, Arg(0, NE, os.getpid()))
            answer(errno.EPERM, "pidfd_open pidfd_send_signal")
            for command in _SIGNALS_ON_INPUT:
                answer(errno.EPERM, "fcntl", Arg(1, EQ, command))
        calls.load()

    return load
