"""C and C++, built without optimizing, as an IDE builds them."""

import posixpath
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from pycore.execution.languages.asking import answer
from pycore.execution.languages.language import (
    C_COMMENTS_AND_STRINGS,
    Adaptation,
    Attempt,
    Lack,
    Language,
    Source,
    Toolchain,
)

_UNITS = (".cpp", ".cc", ".cxx", ".c++", ".cp")
_HEADERS = (".h", ".hpp", ".hh", ".hxx", ".tpp", ".ipp", ".inl", ".template")
_OUR_HEADERS = "standard.h", "everything.h", "microsoft.h", "conio.h", "windows.h"
_INCLUDE = re.compile(r'^([ \t]*#[ \t]*include[ \t]*)["<]([^">\n]+)[">]', re.MULTILINE)
_MAIN = r"(?:\b(?:int|void|auto|signed|int32_t)\s+|^)(?:_t)?main\s*\("
_SWITCHED_OFF = r"#\s*if(?:def\s+\w*(?:TEST|DEBUG)\w*|\s+0)\b.*?#\s*(?:endif|else)"
_WINDOWS = (
    "It is written for Windows, so stand-ins took the place of Windows' own headers and calls."
)
_PAUSES = "Its pauses for a key were left out."
_LENIENT = "-include standard.h -include microsoft.h"
# C finds these missing only when it links. They are in microsoft.h, and in no other source.
_STOOD_IN = (
    r"_*(?:(?:[fs]?(?:scan|print)f|f(?:re)?open|gets|memcpy|str(?:n?cpy|n?cat|nlen|tok|lwr|upr))_s"
    r"|_countof|_strdup|stricmp)\b"
)
_INCLUDES = "It builds only with standard headers that it does not include, or a lenient compiler."
# Without these, clang and g++ 13 stop a program that leaves a function with no `return`.
_CLANG_S, _GCC_S = "-fno-strict-return", "-fno-unreachable-traps"
# Clang refuses these whatever -fpermissive says. A `void main` that returns early is one.
_CLANG_LENIENCE = "-Wno-return-type", "-Wno-return-mismatch", "-Wno-c++11-narrowing"
_OLD_C = "-Wno-implicit-function-declaration -Wno-implicit-int -Wno-int-conversion -Wno-return-type"
_KNOWN_C = """#include <stdio.h>
int main(void) { char line[99]; scanf("%98s", line); printf("%s!\\n", line); }
"""
_KNOWN_CPP = """#include <iostream>
int main() { std::string line; std::cin >> line; std::cout << line << "!" << std::endl; }
"""


def _locate(tool: str) -> Toolchain:
    """The gold linker takes a third of the time of the usual one."""
    flags = ["-fuse-ld=gold"] if Path(tool).with_name("ld.gold").exists() else []
    with suppress(OSError):
        is_clang = "clang" in answer(tool, "--version")
        flags += _CLANG_LENIENCE if is_clang else ()
        flag = _CLANG_S if is_clang else _GCC_S
        answer(tool, "-Werror", flag, "-fsyntax-only", "-xc", "-")
        flags.append(flag)
    return Toolchain(tool, flags=tuple(flags))


def _included(user: Source, name: str, sources: Sequence[Source]) -> Source | None:
    """The nearest file of that name, whatever its letter case or its renaming."""
    wanted = re.split(r"[/\\]", name)[-1].casefold()
    exact = posixpath.normpath(posixpath.join(user.folder, name))
    found = [
        source
        for source in sources
        if wanted
        in (f"{stem}{source.suffix}".casefold() for stem in (source.stem, source.first_stem))
        and source.path != user.path
    ]
    return min(found, key=lambda it: (it.path != exact, *_distance(user, it)), default=None)


def _distance(user: Source, other: Source) -> tuple[bool, int]:
    shared = posixpath.commonpath([user.folder, other.folder])
    return other.folder != user.folder, -len(shared)


def _includes(user: Source, sources: Sequence[Source]) -> list[Source]:
    found = (_included(user, line[2], sources) for line in _own_includes(user))
    return [source for source in found if source]


def _own_includes(user: Source) -> list[re.Match[str]]:
    """A student's <queue.h> may be meant, but not their <string.h>."""
    standard = r"<(?:std\w+|string|math|time|ctype|assert|limits|errno|\w+/\w+)\.h>"
    return [line for line in _INCLUDE.finditer(user.text) if not re.search(standard, line[0])]


def _needs(user: Source, sources: Sequence[Source]) -> list[Source]:
    """What it includes, and for a header, the file of the same name that has its functions."""
    bodies = [
        source
        for source in sources
        if user.suffix.lower() in _HEADERS
        and source.suffix.lower() not in _HEADERS
        and source.first_stem.casefold() == user.first_stem.casefold()
        and not re.search(_MAIN, source.code, re.MULTILINE)
    ]
    return _includes(user, sources) + sorted(bodies, key=lambda it: _distance(user, it))[:1]


def _defines(source: Source, name: str) -> bool:
    """Whether it has the function's body, the class's methods, or the global variable."""
    *scopes, last = name.split("::")
    body = rf"^[^(\n]*(?<!\w){last}\s*(?:\([^;{{]*\{{|::)|^(?!extern)\w[^(\n]*\b{last}\s*[=;[]"
    is_likely = source.suffix.lower() not in _HEADERS and all(it in source.code for it in scopes)
    return is_likely and bool(re.search(body, source.code, re.MULTILINE))


def _compiled(sources: Sequence[Source]) -> list[Source]:
    included = {other.path for source in sources for other in _includes(source, sources)}
    units = [source for source in sources if source.suffix.lower() not in _HEADERS]
    return [source for source in units if source.path not in included]


def _mend(source: Source, sources: Sequence[Source]) -> Source:
    """Point each include at the file that it means, as a project's settings or Windows would."""
    text = source.text
    for line in reversed(_own_includes(source)):
        if found := _included(source, line[2], sources):
            path = posixpath.relpath(f"/{found.path}", f"/{source.folder}")
            text = f'{text[: line.start()]}{line[1]}"./{path}"{text[line.end() :]}'
    return source._replace(text=text)


def _header(pattern: str, ours: str, remark: str = "") -> Adaptation:
    """One that was handed in is left alone, as its include has been given a "./"."""
    return Adaptation(rf'(?i)#\s*include\s*[<"]{pattern}[>"]', f"#include <{ours}>", remark)


def _attempt(flags: str, remark: str = "") -> Attempt:
    files = "{sources} {support}/terminal.c -o {out}/program -lm -pthread"
    return Attempt(f"{{tool}} {{flags}} -w -pipe -idirafter {{support}} {flags} {files}", remark)


CPP = Language(
    name="C++",
    suffixes=_UNITS,
    companions=(*_HEADERS, ".c"),
    tools=("g++", "clang++", "c++"),
    main=_MAIN,
    attempts=(
        _attempt("-std=gnu++17"),
        _attempt(f"-std=gnu++17 -fpermissive {_LENIENT}", _INCLUDES),
        _attempt(f"-std=gnu++2a -fpermissive {_LENIENT}", "It was built as C++20."),
        _attempt("-std=gnu++14 -fpermissive", "It was built as C++14."),
    ),
    start="{out}/program",
    known=("known.cpp", _KNOWN_CPP),
    not_code=rf"{_SWITCHED_OFF}|{C_COMMENTS_AND_STRINGS}",
    unit_test=r"#\s*include\s*[<\"](?:gtest|catch2?[./]|doctest|CppUnitTest|cxxtest|boost/test)",
    adaptations=(
        _header(r"conio\.h", "conio.h", _WINDOWS),
        _header(r"windows\.h", "windows.h", _WINDOWS),
        _header(r"(?:pch|stdafx|tchar|SDKDDKVer|crtdbg|process|io)\.h", "microsoft.h", _WINDOWS),
        _header(r"bits/stdc\+\+\.h", "everything.h"),
        Adaptation(
            r'(?i)(?:std)?(?:::)?\bsystem\s*\(\s*"(?:pause|read\b)[^"]*"\s*\)', "0", _PAUSES
        ),
        Adaptation(r'(?i)(?:std)?(?:::)?\bsystem\s*\(\s*"(?:cls|clear|color \w+)"\s*\)', "0"),
        Adaptation(r"(?m)(^|[;{}])([ \t]*)_?getche?\s*\(\s*\)\s*;", r"\1\2;", _PAUSES),
        Adaptation(
            r"\bvoid(\s+main\s*\()", r"int\1", "Its main returns void, and was given an int."
        ),
    ),
    lacks=(
        Lack(r":\d+: fatal error: .*(?:No such|not found)", "a header that was not handed in"),
        Lack(
            r"error: .\w+_s. was not declared|identifier '\w+_s'|to .\w+_s'", "Microsoft's library"
        ),
        Lack(
            r"error: .*[‘'](?:_?itoa|gets|_?str(?:lwr|upr)|\w+Console\w+|COORD)[’']",
            "Microsoft's library",
        ),
        # Which names a standard header takes, and how strict it is, differ between compilers.
        Lack(r"^/.*note: previous declaration", "another compiler"),
        Lack(r"reference to .\w+. is ambiguous|cannot bind non-const lvalue", "another compiler"),
        Lack(r"\.cpp.*undefined reference to .(?!main)\w+'", "a part that is built as C"),
        Lack(r"internal compiler error|Killed signal|std::(?:print|format)", "another compiler"),
    ),
    needs_more=(
        rf"(?:undefined reference to .|\n +\"_?)(?!{_STOOD_IN})(?:vtable for )?((?:\w+::)*~?\w+)"
    ),
    hopeless=r"error: (?:expected .[;,)}]|stray|missing terminating)",
    support=("terminal.c", "launcher.c", *_OUR_HEADERS),
    launches_itself=True,
    locate=_locate,
    needs=_needs,
    defines=_defines,
    compiled=_compiled,
    mend=_mend,
)

C = CPP._replace(
    name="C",
    suffixes=(".c",),
    companions=(".h",),
    tools=("gcc", "clang", "cc"),
    attempts=(
        _attempt("-std=gnu17 -fcommon"),
        _attempt(f"-std=gnu17 -fcommon -fpermissive {_OLD_C} {_LENIENT}", _INCLUDES),
    ),
    known=("known.c", _KNOWN_C),
)
