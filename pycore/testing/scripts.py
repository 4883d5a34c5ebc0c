"""A Python submission made ready without a compiler or a process, as the page must do it."""

import re
import warnings
from collections.abc import Mapping

from pycore.base.errors import InputError
from pycore.base.wordlist import WordList
from pycore.messages.runs import Built, Entry, RunOrder
from pycore.reading.decoding import decode, plain_line_ends
from pycore.testing.habits import stated_habits
from pycore.testing.planning import Plan
from pycore.testing.probing.search import first_drive
from pycore.testing.sitting import Drive, Sitting
from pycore.testing.terms import Case, Pair, Terms
from pycore.testing.undriven import unrunnable

FREE_SECONDS, FREE_OUTPUT = 60.0, 20_000_000
NO_SCRIPT = "There is no .py file. For other languages, use the wordtrail run command."
_UNIT_TEST = re.compile(r"^\s*class \w+\((?:unittest\.)?TestCase\)|^(?:import|from) pytest\b", re.M)
_IMPORT = re.compile(r"^\s*(?:from|import)\s.*", re.M)
_SPARE = re.compile(r"(?i)(?:^|[/_ -])(?:old|backup|bak|copy|test)")


def python_program(files: Mapping[str, bytes], hint: str = "") -> Built:
    """Its scripts are in UTF-8 by now. `hint` is part of the name that its main file may have."""
    scripts = (path for path in files if is_script(path))
    sources = {path: plain_line_ends(files[path].decode("utf-8-sig")) for path in scripts}
    entries = [_entry(path, sources) for path in _mains(sources, hint)]
    obstacle = None if entries else unrunnable(NO_SCRIPT)
    return Built(
        files=list(files),
        sources=sources,
        entries=entries,
        command=[],
        remarks=[],
        obstacle=obstacle,
    )


def source_text(content: bytes) -> str:
    """A program's file, in whatever encoding it was saved."""
    try:
        return plain_line_ends(decode(content).text)
    except InputError:
        return ""


def is_script(path: str) -> bool:
    return path.lower().endswith((".py", ".pyw")) and not path.rpartition("/")[2].startswith("._")


def _mains(sources: Mapping[str, str], hint: str) -> list[str]:
    """Likeliest first. Unit tests and modules that others import are no mains."""
    own = {path: text for path, text in sources.items() if not _UNIT_TEST.search(text)}

    def is_module(path: str) -> bool:
        name = re.compile(rf"\b{re.escape(path.rpartition('/')[2].rpartition('.')[0])}\b")
        lines = (line for other in own if other != path for line in _IMPORT.findall(own[other]))
        return "__name__" not in own[path] and any(map(name.search, lines))

    def rank(path: str) -> tuple[bool, ...]:
        reads = re.search(r"input\(|stdin|argv", own[path])
        return bool(_SPARE.search(path)), not reads, hint not in path.lower(), "main" not in path

    return sorted((path for path in own if not is_module(path)), key=rank)


def _entry(path: str, sources: Mapping[str, str]) -> Entry:
    folder = path.rpartition("/")[0]
    entry = Entry(name=path, source=path, folder=folder + "/" * bool(folder), errors="", line=0)
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(sources[path], path, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError) as error:
        from traceback import format_exception_only

        entry["errors"] = "".join(format_exception_only(error)).rstrip()
        entry["line"] = getattr(error, "lineno", 0) or 0
    return entry


def free_order(terms: Terms, built: Built, words: WordList, pair: Pair) -> RunOrder:
    """One run on a whole list, with time to spare, fed as the course or the assignment says."""
    if not (terms.is_stage_one or all(pair)):
        raise InputError("Type a start word and an end word to run your program on.")
    chosen = [word for word in words if len(word) >= terms.assignment.shortest_word()]
    case = Case(tuple(sorted(chosen) if terms.assignment.max_words else chosen), (pair,))
    habits = stated_habits(terms)
    drive = first_drive(terms, built, 0, habits) if built["entries"] else Drive(0, habits)
    order = Sitting(Plan(terms, ())).order(drive, case)
    order |= {"seconds": FREE_SECONDS, "grace": FREE_SECONDS, "output_limit": FREE_OUTPUT}
    return order
