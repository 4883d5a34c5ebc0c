"""The user's own `--build` and COMMAND, each of which replaces that part of our work."""

import os
import posixpath
import re
import shlex
from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from pycore.execution.building import WRITTEN_AT, Complaint, Target, complaint_of, target_of
from pycore.execution.finding import Main
from pycore.execution.languages import LANGUAGES, is_source
from pycore.execution.languages.c import CPP
from pycore.execution.languages.language import Language
from pycore.execution.machine import Seat
from pycore.execution.toolchains import (
    ToolchainError,
    find_program,
    installation_of,
    missing,
    support_folder,
    tools_for,
)
from pycore.execution.unpacking import is_clutter
from pycore.execution.warden.orders import Launch

MAX_PLAIN = 5_000_000  # bytes
_SHELL = ("cmd", "/c") if os.name == "nt" else ("/bin/sh", "-c")
_PROGRAM_MARKS = b"\x7fELF", b"MZ", b"\xcf\xfa\xed\xfe", b"#!"
_OWN_CLASS_PATH = re.compile(r"-(?:cp|classpath) (?:\.|\w[\w/]*)")
_SEARCH_PATH = re.compile(r"""(?<!\S)-(?:cp |classpath |-module-path |[IL] ?)["']?([^\s"']+)""")
_CODE = ".jar", ".o", ".a", ".so", ".dll", ".sh", ".js", ".mjs", ".rb", ".pl", ".pyz"
_NOT_FOUND = re.compile(r"(\S+): (?:command )?not found|'(\S+)' is not recognized")
_DOES_NOT_FIT = re.compile(
    r"No such file or directory|file not found|no source files|no input files|invalid flag"
    r"|No rule to make|no makefile found|can't cd|unrecognized command"
)


class Commands(NamedTuple):
    """`origin` is where the program came from, for paths that lead out of its folder."""

    build: str = ""
    start: tuple[str, ...] = ()
    origin: Path | None = None

    @property
    def words(self) -> list[str]:
        """All that could name a file or a tool, even inside `sh -c '...'`."""
        inner = re.findall(r"""[^\s;&|()<>'"=:]+""", " ".join([self.build, *self.start]))
        return list(dict.fromkeys([*self.start, *inner]))


def working_folder(files: Mapping[str, bytes], commands: Commands) -> str:
    """Inside the folders that wrap the whole submission, but for one that a command names.

    >>> files = {"hw.zip/hw/src/A.java": b"", "hw.zip/hw/src/B.java": b""}
    >>> working_folder(files, Commands("javac src/*.java"))
    'hw.zip/hw'
    """
    named = {re.split(r"[/.]", word.removeprefix("./"))[0] for word in commands.words}
    shared = posixpath.commonpath([posixpath.dirname(path) for path in files] or [""])
    return "/".join(takewhile(lambda part: part not in named, shared.split("/")))


def languages_named(commands: Commands) -> Iterator[Language]:
    """Each language whose tool a command names, with that tool alone."""
    for word in commands.words:
        for language in LANGUAGES:
            if os.path.basename(word) in (*language.tools, *language.starters):
                yield language._replace(tools=(word,))


def run_build(seat: Seat, commands: Commands, work: Path, inside: str) -> Complaint | None:
    done = seat.build(
        _launch(seat, (*_SHELL, commands.build), commands), work.parent, work / inside
    )
    if work.is_symlink():  # We would copy whatever it leads to, and we are not confined.
        work.unlink()
        work.mkdir()
        raise ToolchainError("Its build put a link in the place of its own folder. Read it first.")
    if done.ending == "exit":
        # Confinement ignores a build's own `chmod 755`.
        for path in work.rglob("*"):
            if _is_new(path, work):
                path.chmod(0o700)
        return None
    if (absent := _NOT_FOUND.search(done.errors)) and "/" not in (absent[1] or absent[2]):
        raise missing(absent[1] or absent[2])
    done = done._replace(errors=done.errors.replace(f"{work / inside}{os.sep}", ""))
    complaint = complaint_of(done, (), ())
    for language in languages_named(commands):
        complaint = complaint_of(done, language.lacks, tools_for(seat, language).toolchain.version)
    if not complaint.lack and not complaint.line and (absent or _DOES_NOT_FIT.search(done.errors)):
        return complaint._replace(lack="another --build, as this one does not fit its files")
    return complaint._replace(file=complaint.file and posixpath.join(inside, complaint.file))


def targets_made(seat: Seat, mains: Sequence[Main], work: Path) -> list[Target]:
    """What the user's build has made that can be started."""
    made = [path for path in sorted(work.rglob("*")) if _is_new(path, work)]
    targets = [
        target_of(seat, main, work, Path(path.as_posix().removesuffix(product)), None)
        for main in mains
        if (product := main.language.product(main.source))
        for path in made
        if path.as_posix().endswith(f"/{product}")
    ]
    for path in filter(_is_a_program, made):
        main = min(mains, key=lambda it: it.source.stem != path.stem, default=None)
        launch = _launch(seat, (*_line_buffered(), str(path)), Commands())
        launch = _fitted(launch._replace(readable=(*launch.readable, str(work))), path)
        source, inside = (main.source.path, main.language.folder(main.source)) if main else ("", "")
        targets.append(Target(path.name, source, inside, launch))
    return targets


def main_started(
    commands: Commands, mains: Sequence[Main], work: Path, inside: str
) -> tuple[Main, Sequence[str]] | None:
    """The main that COMMAND plainly starts, and its arguments. That can be run in our own way.

    A program that was neither handed in nor given a --build is taken to be the likeliest main.
    """
    tool, *words = commands.start
    if _OWN_CLASS_PATH.fullmatch(" ".join(words[:2])):
        words = words[2:]
    for main in mains:
        language, path = main.language, posixpath.relpath(f"/{main.source.path}", f"/{inside}")
        names = [language.main_name(main.source)] if language.product(main.source) else []
        names += [path, f"./{path}"]
        if tool in language.starters and words and words[0] in names:
            tools = (tool,) if tool in language.tools else language.tools
            own = language._replace(tools=tools, folder=lambda _: inside)
            return main._replace(language=own), words[1:]
        is_unbuilt = tool.startswith("./") and not (work / inside / tool).exists()
        if is_unbuilt and not (commands.build or language.starters):
            return main._replace(language=language._replace(folder=lambda _: inside)), words
    return None


def commanded(seat: Seat, commands: Commands, work: Path, inside: str) -> Target:
    """The user's COMMAND. A path in it names our copy if there is one, or else the original."""
    tool, *words = (_relocated(word, commands.origin, work / inside) for word in commands.start)
    if not os.path.dirname(tool) and not find_program(tool):
        advice = f"Install it, or write ./{tool} for a file of the program."
        raise ToolchainError(f'"{tool}" is not on the PATH. {advice}')
    if os.path.dirname(tool) and not find_program(str(work / inside / tool)):
        advice = "Check the command and --in, or make it with --build."
        raise ToolchainError(f'There is no program "{tool}" to run. {advice}')
    start = (
        [*_line_buffered(), tool] if tool.startswith(os.curdir) else [find_program(tool) or tool]
    )
    launch = _launch(seat, (*start, *words), commands._replace(start=(tool, *words)))
    launch = launch if os.path.isabs(tool) else _fitted(launch, work / inside / tool)
    return Target(shlex.join(commands.start), "", inside, launch)


def _launch(seat: Seat, command: tuple[str, ...], commands: Commands) -> Launch:
    """Our stand-ins for Windows' headers serve the user's own compiler line too."""
    headers = str(support_folder(seat.machine, CPP))
    search = os.pathsep.join(filter(None, (os.environ.get("CPATH"), headers)))
    return Launch(
        command,
        (*_readable(commands), headers),
        (("CPATH", search),),
        may_build=True,
        reads_proc=True,
    )


def _relocated(word: str, origin: Path | None, copy: Path) -> str:
    origin = origin or Path.cwd()
    path = Path(os.path.abspath(word))
    if not (os.path.exists(path) and path.is_relative_to(origin)):
        path = Path(os.path.abspath(origin / word))
    if not (os.path.dirname(word) and os.path.exists(path)):
        return word
    if not path.is_relative_to(origin):
        return str(path)
    inside = path.relative_to(origin)
    if os.path.exists(copy / inside):
        return os.path.join(os.curdir, inside)
    is_left_out = is_clutter(inside.as_posix()) or (path.parent.parent / "pyvenv.cfg").exists()
    return str(path) if is_left_out or os.path.isabs(word) else word


def _readable(commands: Commands) -> tuple[str, ...]:
    """The tools that the commands name or a script may call, and the code that they point to."""
    tools = [tool for language in LANGUAGES for tool in (*language.tools, *language.starters)]
    found = filter(None, map(find_program, dict.fromkeys([*tools, *commands.words])))
    searched = _SEARCH_PATH.findall(f"{commands.build} {shlex.join(commands.start)}")
    libraries = os.pathsep.join([*searched, os.environ.get("CLASSPATH", "")]).split(os.pathsep)
    code = [word for word in commands.words if is_source(word) or word.endswith(_CODE)]
    given = [path.removesuffix("*") for path in (*libraries, *code) if os.path.isabs(path)]
    return (*given, *(folder for tool in found for folder in installation_of(tool)))


def _fitted(launch: Launch, program: Path) -> Launch:
    """A script or a runtime may build, and a sanitizer reads /proc. Plain C does neither."""
    is_small = program.is_file() and not program.is_symlink() and program.stat().st_size < MAX_PLAIN
    code = program.read_bytes() if is_small else b"#!"
    is_plain = not (code.startswith(b"#!") or b"san_init" in code or b"/proc/self" in code)
    return launch._replace(may_build=not is_plain, reads_proc=not is_plain)


def _line_buffered() -> list[str]:
    """What support/terminal.c does for our own builds."""
    stdbuf = find_program("stdbuf")
    return [stdbuf, "-oL"] if stdbuf else []


def _is_new(path: Path, work: Path) -> bool:
    is_file = path.is_file() and not path.is_symlink()
    is_wanted = is_file and not is_clutter(path.relative_to(work).as_posix())
    return is_wanted and path.stat().st_mtime > WRITTEN_AT


def _is_a_program(path: Path) -> bool:
    with path.open("rb") as file:
        is_marked = file.read(4).startswith(_PROGRAM_MARKS)
    return is_marked and path.suffix not in (".o", ".so", ".dll")
