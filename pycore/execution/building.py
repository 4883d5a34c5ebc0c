"""Building a submission's mains by the table of languages."""

import os
import posixpath
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pycore.execution.finding import Main
from pycore.execution.languages import is_source
from pycore.execution.languages.language import Lack, Language, Source
from pycore.execution.machine import Seat
from pycore.execution.toolchains import Tools, tools_for
from pycore.execution.warden.orders import Finished, Launch

MAX_ERRORS = 6000  # characters
WRITTEN_AT = 1_700_000_000  # a source's time. The rest are older, so `make` trusts none of them.
_PLACE = re.compile(
    r'^(?:\./)?([^\n:]+):(\d+):(?:\d+:)? (?:fatal )?error|File "(?:\./)?([^"\n]+)", line (\d+)',
    re.MULTILINE,
)
_OUR_OBJECT_FILE = re.compile(r"\S*wordtrail-\S*?\.o: ?")
_OUR_FAULT = r"No space left on device|Permission denied|Cannot allocate memory|Could not reserve"


class Complaint(NamedTuple):
    """Why a build failed. `lack` names what this machine may be missing, if that may be why."""

    errors: str
    file: str = ""
    line: int = 0
    lack: str = ""


class Target(NamedTuple):
    """One way to start a submission, from the folder `inside` it."""

    name: str
    source: str
    inside: str
    launch: Launch
    complaint: Complaint | None = None
    remark: str = ""


class _Build(NamedTuple):
    out: Path
    complaint: Complaint | None
    remark: str = ""


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    """Each may be run, as archives seldom say which. One with an impossible name is left out."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, data in files.items():
        with suppress(OSError, ValueError):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
            (folder / name).chmod(0o700)
            os.utime(folder / name, (WRITTEN_AT, WRITTEN_AT - (0 if is_source(name) else 60)))


def build_all(seat: Seat, mains: Sequence[Main], work: Path) -> list[Target]:
    """Build each main from its sources in `work`, which is left as it is."""
    builds: dict[str, _Build] = {}
    for main in mains:
        if main.source.path not in builds:
            group = _built_with(main, [it for it in mains if it.source.path not in builds])
            sources = list(dict.fromkeys(source for it in group for source in it.needed))
            together = _attempt(seat, main.language, sources, work) if len(group) > 1 else None
            if together and not together.complaint:
                builds.update((it.source.path, together) for it in group)
            else:
                builds.update((it.source.path, _build(seat, it, work)) for it in group)
    return [target_of(seat, main, work, *builds[main.source.path]) for main in mains]


def target_of(
    seat: Seat, main: Main, work: Path, out: Path, complaint: Complaint | None, remark: str = ""
) -> Target:
    """The way to start a main that has been built into `out`."""
    language, source = main.language, main.source
    tools, inside = tools_for(seat, language), language.folder(source)
    name = language.main_name(source)
    fields = {
        **_folders(out, work),
        "name": name,
        "main": posixpath.relpath(f"/{source.path}", f"/{inside}"),
    }
    launch = Launch(
        tools.command(language.start, fields),
        (*tools.readable, str(out), *_libraries(work)),
        request=tools.command(language.request, fields),
        launches_itself=language.launches_itself,
    )
    return Target(name, source.path, inside, launch, complaint, remark)


def complaint_of(done: Finished, lacks: Sequence[Lack], version: tuple[int, ...]) -> Complaint:
    errors = _OUR_OBJECT_FILE.sub("", done.output + done.errors).strip()
    errors = errors or f"The build's status was {done.status}."
    place = _PLACE.search(errors)
    file, line = (place[1] or place[3], int(place[2] or place[4])) if place else ("", 0)
    possible = (lack for lack in lacks if version < lack.until)
    lack = next((it.what for it in possible if re.search(it.pattern, errors, re.MULTILINE)), "")
    if done.ending in ("timeout", "memory") or re.search(_OUR_FAULT, errors):
        lack = "more time, memory, room or rights than a build is given"
    return Complaint(errors[:MAX_ERRORS], file, line, lack)


def _built_with(main: Main, mains: Sequence[Main]) -> list[Main]:
    """The mains that one build can hold along with this one, as no two of their sources clash."""
    language, group, taken = main.language, [], dict[str, Source]()
    for other in mains if language.builds_together else [main]:
        named = {language.identity(it): it for it in other.needed if other.language == language}
        if named and all(taken.get(name, it) == it for name, it in named.items()):
            group.append(other)
            taken |= named
    return group or [main]


def _build(seat: Seat, main: Main, work: Path) -> _Build:
    """From the sources that it is seen to need, and any that have what the compiler misses."""
    language, sources = main.language, list(main.needed)
    while True:
        build = _attempt(seat, language, sources, work)
        errors = build.complaint.errors if build.complaint else ""
        spare = [source for source in main.spare if source not in sources]
        names = dict.fromkeys(re.findall(language.needs_more, errors))
        found = (next((it for it in spare if language.defines(it, name)), None) for name in names)
        if not (more := list(dict.fromkeys(filter(None, found)))):
            return build
        sources += more


def _attempt(seat: Seat, language: Language, sources: Sequence[Source], work: Path) -> _Build:
    """The first attempt that builds, or else the one that came nearest."""
    builds = list(_attempts(seat, language, tools_for(seat, language), sources, work))
    return min(builds, key=lambda build: _gravity(build, language))


def _attempts(
    seat: Seat, language: Language, tools: Tools, sources: Sequence[Source], work: Path
) -> Iterator[_Build]:
    paths = [re.sub(r"^(?=[-@])", "./", source.path) for source in language.compiled(sources)]
    for template, remark in language.attempts:
        out = seat.new_folder()
        command = tools.command(template, {**_folders(out, work), "sources": paths})
        done = seat.build(Launch(command, (*tools.readable, str(work))), out, work)
        if done.ending == "exit":
            yield _Build(out, None, remark)
            return
        complaint = complaint_of(done, language.lacks, tools.toolchain.version)
        yield _Build(out, complaint)
        first = re.search(r".*error.*|$", complaint.errors)
        is_hopeless = first and re.search(language.hopeless, first[0])
        if is_hopeless or done.ending == "timeout" or re.search(language.needs_more, done.errors):
            return


def _gravity(build: _Build, language: Language) -> tuple[bool, bool, int]:
    """One that lacks only another source has come nearest, and then one with few errors."""
    errors = build.complaint.errors if build.complaint else ""
    lacks_a_source = re.search(language.needs_more, errors)
    return bool(errors), not lacks_a_source, len(re.findall(r"(?i)error\b", errors))


def _folders(out: Path, work: Path) -> dict[str, str]:
    return {"out": str(out), "libraries": os.pathsep.join([str(out), *_libraries(work)])}


def _libraries(work: Path) -> list[str]:
    return sorted(map(str, work.rglob("*.jar")))
