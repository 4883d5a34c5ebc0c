"""Run the command line as a user would."""

import os
import subprocess
import sys
from contextlib import chdir
from io import BytesIO, TextIOWrapper
from pathlib import Path
from unittest.mock import patch

from pycore.cli import main

ROOT = Path(__file__).parent.parent
EXAMPLES = ROOT / "tests/golden/examples"


def wordtrail(*args, stdin="", cwd=ROOT, env=None, **options):
    """The finished process, with its output decoded but its line ends untouched."""
    done = subprocess.run(
        [sys.executable, "-m", "pycore", *map(str, args)],
        input=stdin.encode() if isinstance(stdin, str) else stdin,
        capture_output=True,
        cwd=cwd,
        env={**os.environ, "PYTHONPATH": str(ROOT), **(env or {})},
        **options,
    )
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    assert "Traceback" not in done.stderr
    return done


def in_process(*args, stdin="", cwd=ROOT):
    """The same without starting Python, for tests that are not about the process."""
    given = stdin.encode() if isinstance(stdin, str) else stdin
    keys, out, errors = (
        TextIOWrapper(BytesIO(data), write_through=True) for data in (given, b"", b"")
    )
    with patch.multiple(sys, stdin=keys, stdout=out, stderr=errors), chdir(cwd):
        try:
            status = main(list(map(str, args)))
        except SystemExit as leaving:
            status = leaving.code
    printed = (stream.buffer.getvalue().decode() for stream in (out, errors))
    return subprocess.CompletedProcess(args, status, *printed)
