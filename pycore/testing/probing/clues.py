"""What a submission's source suggests: the files that it opens, and how it may be started."""

import posixpath
import re
from typing import NamedTuple

from pycore.messages.runs import Built, Entry
from pycore.solving.graph_file import GRAPH_FILE
from pycore.solving.program_keys import is_within_reach
from pycore.testing.habits import Habits, word_file
from pycore.testing.shapes import wording
from pycore.testing.terms import Terms

MAX_PATHS = 12
MAX_VERBS = 3
_LITERAL = re.compile(r""""((?:[^"\\\n]|\\.){1,200})"|'((?:[^'\\\n]|\\.){1,200})'""")
_DATA_FILE = re.compile(r"(?i)[\w./\\ ()-]*\w\.(?:txt|text|dat|data|csv|dict?|in|li?st|words)")
_OPENED = re.compile(
    r"""(?:open|File|Reader|Stream|Paths?\.(?:of|get)|fstream\s+\w+)\s*\(\s*["']([\w./-]+)["']"""
)
_FOLDER = re.compile(r"[\w./\\-]+[/\\]")
_BARE_NAMES = "words", "dictionary", "dict", "wordlist"
_NUMBER_FIELD = re.compile(r"\{\w*\}|%[ds]")
_GRAPH_NAME = re.compile(r"(?i)graph|adj|neighbo")
_OTHER_FORMATS = ".dot", ".gv", ".json", ".xml", ".html", ".svg", ".graphml"
_OUTPUT_NAME = re.compile(r"(?i)^out|output|result|answer|solution|readme|report|\blog\b|^cmake")
_PAIRS_NAME = re.compile(r"(?i)quer|pair|input|infile|test|case|puzzle|start|\.in$")
_WRITES = re.compile(
    r"""Writer\b|OutputStream|PrintStream|Formatter\(|Files\.write|ofstream|ios(?:_base)?::out"""
    r"""|write_text|open\s*\(.*["'][wa][bt+]?["']"""
)
_BUILDING = re.compile(r"(?i)-{0,2}(?:build|make|create|gen(?:erate)?|graph|stage1)(?:-?graph)?")
_SEARCHING = re.compile(r"(?i)-{0,2}(?:find|solve|search|query|path|ladder|snake|transform|stage2)")
_TAKES_ARGUMENTS = re.compile(r"\barg[sv]\s*(?:\[\s*\w|\.length)|sys\.argv|argparse|getopt")
# The name under which a Java or C++ `main` has its arguments, if it has them.
_MAIN_ARGUMENTS = re.compile(r"\bmain\s*\([^()]{0,80}?\b(\w+)[\s\[\]]{0,9}\)")


class Clues(NamedTuple):
    """Paths start from the entry's working folder."""

    named: tuple[str, ...]  # the data files that the source names
    handed_in: tuple[str, ...]  # the other data files that came with it
    takes_arguments: bool
    knows_last_input: bool  # it mentions what ends the assignment's input
    verbs: tuple[str, ...]  # what may start this stage, as an argument or before the typed words


def clues_for(terms: Terms, built: Built, entry: Entry) -> Clues:
    """With no source to read, anything is possible."""
    source = "\n".join([built["sources"].get(entry["source"], ""), *built["sources"].values()])
    literals = _literals(source)
    folder = entry["folder"] or "."
    own = [
        posixpath.relpath(path, folder)
        for path in built["files"]
        if _DATA_FILE.fullmatch(posixpath.basename(path))
        or (posixpath.basename(path) in literals and path not in built["sources"])
    ]
    own.sort(key=lambda path: str(terms.course.length) not in posixpath.basename(path))
    names = _file_names(terms, literals, source)
    bases = {posixpath.basename(name).lower() for name in names}
    named = _usable([*names, *(path for path in own if posixpath.basename(path).lower() in bases)])
    if terms.is_stage_one:
        # An empty graph can pass for a cache, so it only replaces an old one or makes a folder.
        named = tuple(
            path for path in named if path in own or "/" in path or not names_a_graph(path)
        )
    verb = _BUILDING if terms.is_stage_one else _SEARCHING
    sign = terms.assignment.last_input[:1]
    return Clues(
        named=named,
        handed_in=_usable(
            [p for p in [*own, *filter(literals.__contains__, _BARE_NAMES)] if p not in named]
        ),
        takes_arguments=not built["sources"] or _takes_arguments(source),
        knows_last_input=bool(sign) and any(text in (sign, f"{sign} {sign}") for text in literals),
        verbs=tuple(dict.fromkeys(filter(verb.fullmatch, literals)))[:MAX_VERBS],
    )


def with_files(terms: Terms, habits: Habits, paths: tuple[str, ...]) -> Habits:
    """Our list at each of the paths, as a graph where the name suggests one."""
    has_graph = terms.assignment.has_graph_file
    paths = tuple(path for path in paths if path not in (habits.pairs_file, habits.output_file))
    graphs = [path for path in paths if has_graph and names_a_graph(path)]
    others = [path for path in paths if path not in graphs and path != word_file(terms, habits)]
    if not terms.is_stage_one:
        graphs = [path for path in graphs if path != GRAPH_FILE]
    return habits._replace(
        other_files=tuple(dict.fromkeys([*habits.other_files, *others])),
        graph_files=tuple(dict.fromkeys([*habits.graph_files, *graphs])),
    )


def names_a_graph(path: str) -> bool:
    name = posixpath.basename(path)
    return bool(_GRAPH_NAME.search(name)) and not name.endswith(_OTHER_FORMATS)


def likeliest_pairs_files(paths: tuple[str, ...]) -> list[str]:
    return sorted(paths, key=lambda path: not _PAIRS_NAME.search(posixpath.basename(path)))[:3]


def writes_files(built: Built) -> bool:
    return any(map(_WRITES.search, built["sources"].values()))


def seems_stage_one(built: Built, entry: Entry) -> bool:
    """Whether an entry's own source writes a file, and it or its name speaks of the graph."""
    source = built["sources"].get(entry["source"], "")
    has_graph = any(_DATA_FILE.fullmatch(it) and names_a_graph(it) for it in _literals(source))
    is_named = re.search(
        r"(?i)(?:build|make|creat|gen)\w*graph|graph_?(?:build|gen)", entry["name"]
    )
    return bool(is_named and writes_files(built)) or (has_graph and bool(_WRITES.search(source)))


def may_write_a_graph(built: Built) -> bool:
    """Whether any of its sources writes a file, and any has a text that speaks of the graph."""
    texts = (text for source in built["sources"].values() for text in _literals(source))
    return writes_files(built) and any(map(names_a_graph, texts))


def _literals(source: str) -> list[str]:
    return [double or single for double, single in _LITERAL.findall(source)]


def _takes_arguments(source: str) -> bool:
    """
    >>> [_takes_arguments(f"main(char *v[]) {{ {body}; }}") for body in ("open(v[1])", "w[1]")]
    [True, False]
    """
    uses = (rf"\b{name}\s*(?:\[\s*\w|\.length)" for name in set(_MAIN_ARGUMENTS.findall(source)))
    return bool(_TAKES_ARGUMENTS.search(source)) or any(re.search(use, source) for use in uses)


def _file_names(terms: Terms, literals: list[str], source: str) -> list[str]:
    """A name may have the words' length in it, or be joined to a folder's."""
    length = str(terms.course.length)
    texts = [_NUMBER_FIELD.sub(length, text).replace("\\\\", "\\") for text in literals]
    names = [text.lstrip("/") for text in texts if _DATA_FILE.fullmatch(text)]
    names = [name for name in names if name.count(" ") < 2] + _OPENED.findall(source)
    typed = word_file(terms, terms.course.program)
    folders = [text.lstrip("/") for text in texts if _FOLDER.fullmatch(text)]
    folders = [folder for folder in folders if wording(folder) or folder.startswith("../")]
    inside = [folder + name for folder in folders for name in (*names, typed) if "/" not in name]
    return names + inside + [f"{typed}.txt"] * (".txt" in literals)


def _usable(paths: list[str]) -> tuple[str, ...]:
    tidy = dict.fromkeys(path.removeprefix("./") for path in paths if is_within_reach(path))
    inputs = [
        path
        for path in tidy
        if names_a_graph(path) or not _OUTPUT_NAME.search(posixpath.basename(path))
        if not any(other.startswith(f"{path}/") for other in tidy)
    ]
    return tuple(inputs[:MAX_PATHS])
