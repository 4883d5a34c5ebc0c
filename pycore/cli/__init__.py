"""The `wordtrail` command. Each subcommand is a module here, imported only when it is run."""

import atexit
import gc
import os
import sys
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from collections.abc import Callable, Sequence
from importlib import import_module
from io import TextIOWrapper

from pycore import __version__
from pycore.base.errors import InputError
from pycore.cli.terminal import is_closed_pipe, note

COMMANDS = {
    "snake": "the length of the shortest word snake",
    "graph": "write the ladder assignment's graph.txt",
    "ladder": "a word ladder, with its depth-first trace",
    "transform": "a shortest transform, each step annotated",
    "words": "a file's words as they were read",
    "routes": "count the shortest routes and list the first few",
    "stats": "the figures of a list's graph",
    "check": "check students' answers",
    "puzzles": "make puzzles with their answers",
    "run": "test a student's program, and show the smallest list that breaks it",
    "kit": "write the handout, starters, self-check and autograder of an assignment",
    "open": "open the page in your browser",
}
BAD_INPUT = 2
INTERRUPTED = 130
STDOUT = 1

Command = Callable[[Sequence[str]], int]


def main(argv: Sequence[str] | None = None, run: Command | None = None) -> int:
    """Run a command and return its exit status. The kit's checkers give a `run` of their own."""
    # Most objects are modules' and words, which last until exit. Looking through them is slow.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    _prepare_streams()
    status = 0
    try:
        status = (run or _run)(sys.argv[1:] if argv is None else argv)
        sys.stdout.flush()
        return status
    except InputError as problem:
        note(f"wordtrail: {problem}")
        return BAD_INPUT
    except OSError as problem:
        # Python would flush standard output again at exit, and fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), STDOUT)
        if is_closed_pipe(problem):
            return status  # The reader has what it wanted, as with `| head`.
        note(f"wordtrail: {problem}")
        return BAD_INPUT
    except MemoryError:
        note("wordtrail: out of memory. Try a smaller word list.")
        return BAD_INPUT
    except KeyboardInterrupt:
        note("")
        return INTERRUPTED


def _run(argv: Sequence[str]) -> int:
    name = argv[0] if argv and argv[0] in COMMANDS else _overview().parse_args(argv[:1]).command
    command = import_module(f"pycore.cli.{name}")
    parser = ArgumentParser(f"wordtrail {name}", description=COMMANDS[name], allow_abbrev=False)
    command.configure(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")
    # Intermixed parsing lets flags stand between FILE and the words, but it loses a `--`.
    parse = parser.parse_args if "--" in argv else parser.parse_intermixed_args
    status: int = command.run(parse(argv[1:]))
    return status


def _overview() -> ArgumentParser:
    listing = "\n".join(f"  {name:<11}{summary}" for name, summary in COMMANDS.items())
    parser = ArgumentParser(
        "wordtrail",
        description=f"Word snakes, ladders and transforms.\n\ncommands:\n{listing}",
        epilog="For a command's arguments: wordtrail COMMAND --help",
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"wordtrail {__version__}")
    parser.add_argument("command", metavar="COMMAND", choices=COMMANDS, help="one of the above")
    return parser


def _prepare_streams() -> None:
    """Pipes and files carry UTF-8 on every system. A stream that was closed is an empty one."""
    for name, encoding in ("stdin", "utf-8-sig"), ("stdout", "utf-8"), ("stderr", "utf-8"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "r+"))  # noqa: SIM115 (it lasts until exit)
        if isinstance(stream := getattr(sys, name), TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else encoding, errors="replace")
