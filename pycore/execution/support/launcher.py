"""A host that starts any command. It is confined once, which costs more than a small test does.

A request is the file to be the standard input, then the command. See warden/runs.py.
"""

import _signal  # type: ignore[import-not-found]  # `signal` takes longer to load than Python does
import os
import sys

IGNORED_BY_PYTHON = _signal.SIGPIPE, _signal.SIGXFSZ
NOT_STARTED = 127


def serve() -> None:
    events = os.open(f"{os.environ['WORDTRAIL_STREAMS']}/events", os.O_WRONLY | os.O_APPEND)
    environment = dict(os.environ)
    os.write(events, b"done 0\n")
    for line in iter(sys.stdin.buffer.readline, b""):
        typed, *command = (word.replace(b"\0", b"\n") for word in line[:-1].split(b"\x1f"))
        # A plain opening would wait for ever if the typist had already finished.
        keys = os.open(typed, os.O_RDONLY | os.O_NONBLOCK)
        os.set_blocking(keys, True)
        opening = [(os.POSIX_SPAWN_DUP2, keys, 0)]
        try:
            child = os.posix_spawn(
                command[0], command, environment, file_actions=opening, setsigdef=IGNORED_BY_PYTHON
            )
            status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        except OSError as problem:
            os.write(2, f"It could not be started: {problem.strerror}".encode())
            status = NOT_STARTED
        os.close(keys)
        os.write(events, b"done %d\n" % status)


if __name__ == "__main__":
    serve()
