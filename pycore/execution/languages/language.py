"""What Wordtrail must know of a language. docs/adding-a-language.md explains each part."""

import posixpath
import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

C_COMMENTS_AND_STRINGS = r"""//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n]){1,6}'"""
# What a platform or a file manager adds to a name that is taken: Snake-1.java, Snake (2).java
_COPY_NUMBER = re.compile(r"(?:-(\d+)| ?\((\d+)\)| (\d))$")


class Source(NamedTuple):
    path: str
    text: str
    code: str  # the text without its comments and strings

    @property
    def folder(self) -> str:
        return posixpath.dirname(self.path)

    @property
    def stem(self) -> str:
        return posixpath.splitext(posixpath.basename(self.path))[0]

    @property
    def suffix(self) -> str:
        return posixpath.splitext(self.path)[1]

    @property
    def first_stem(self) -> str:
        """The stem before any renaming.

        >>> Source("hw/Snake-1 (2).java", "", "").first_stem
        'Snake'
        """
        return _COPY_NUMBER.sub("", _COPY_NUMBER.sub("", self.stem))

    @property
    def copy_number(self) -> int:
        found = _COPY_NUMBER.search(self.stem)
        return int(next(filter(None, found.groups()))) if found else 0

    def renamed(self, name: str) -> "Source":
        return self._replace(path=posixpath.join(self.folder, name))


class Toolchain(NamedTuple):
    """A language's compiler or interpreter, as found on this machine."""

    tool: str
    readable: tuple[str, ...] = ()  # its files, beyond the folder that it is installed in
    version: tuple[int, ...] = ()
    flags: tuple[str, ...] = ()


class Adaptation(NamedTuple):
    """A change to our copy of a source, so that it does here what it did for the student."""

    pattern: str
    replacement: str
    remark: str = ""


class Attempt(NamedTuple):
    """One way to build. The remark is made if it was needed."""

    command: str
    remark: str = ""


class Lack(NamedTuple):
    """A complaint that may be about our toolchain, if that is older than `until`."""

    pattern: str
    what: str
    until: tuple[int, ...] = (9999,)


def same_folder(main: Source, sources: Sequence[Source]) -> list[Source]:
    return [source for source in sources if source.folder == main.folder]


def project_folder(source: Source) -> str:
    """Where an IDE starts a program: beside its `src` folder.

    >>> project_folder(Source("Lab 5/src/edu/Main.java", "", ""))
    'Lab 5'
    """
    return re.sub(r"(^|/)src(/(?!(.*/)?src(/|$)).*)?$", "", source.folder)


class Language(NamedTuple):
    """Commands are templates: see `filled` in building.py. Patterns are regular expressions."""

    name: str
    suffixes: tuple[str, ...]  # of the files that can hold a main
    tools: tuple[str, ...]  # the first that is on the PATH is used
    main: str  # in the code of a file that starts a program
    attempts: tuple[Attempt, ...]
    start: str
    known: tuple[str, str]  # the name and text of a program that prints its first line, and "!"

    not_code: str = C_COMMENTS_AND_STRINGS
    companions: tuple[str, ...] = ()  # the suffixes of other files that it builds with
    starters: tuple[str, ...] = ()  # tools that start a main when given its name or its file
    unit_test: str = "(?!)"  # in the text of a file that is no program of the student's
    adaptations: tuple[Adaptation, ...] = ()
    lacks: tuple[Lack, ...] = ()
    needs_more: str = "(?!)"  # its group is a name that a complaint says is missing
    hopeless: str = "(?!)"  # in a first complaint that no other attempt would answer
    builds_together: bool = False  # whether one build can hold several mains
    support: tuple[str, ...] = ()  # files of support/, which are put in {support}
    prepare: str = ""  # builds them, once
    request: str = ""  # if `start` starts a host: the line that it is sent for each run
    launches_itself: bool = False  # whether what it builds holds support/launcher.c

    locate: Callable[[str], Toolchain] = Toolchain
    needs: Callable[[Source, Sequence[Source]], list[Source]] = same_folder
    defines: Callable[[Source, str], bool] = lambda source, name: name in source.code
    compiled: Callable[[Sequence[Source]], list[Source]] = list  # those named in the command
    identity: Callable[[Source], str] = lambda source: source.first_stem.casefold() + source.suffix
    mend: Callable[[Source, Sequence[Source]], Source] = lambda source, _: source
    main_name: Callable[[Source], str] = lambda source: source.stem
    product: Callable[[Source], str] = lambda _: ""  # a main's built file, if it is no executable
    folder: Callable[[Source], str] = project_folder
    is_library: Callable[[Source, Sequence[Source]], bool] = lambda *_: False  # despite its `main`

    def source(self, path: str, text: str) -> Source:
        return Source(path, text, re.sub(self.not_code, " ", text, flags=re.DOTALL))

    def reads(self, path: str) -> bool:
        return path.lower().endswith(self.suffixes + self.companions)
