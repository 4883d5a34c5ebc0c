"""Which of a student's files are output, and which of those is a graph.txt."""

import re
from collections.abc import Iterator

from pycore.answers import Output
from pycore.answers.output_file import read_output
from pycore.base.errors import InputError
from pycore.base.folding import fold
from pycore.base.wordlist import WordList
from pycore.judging import Judgement, unreadable
from pycore.marking.submissions import CODE, Submission

GRAPH_SAMPLE = 200
_NOT_OUTPUT = re.compile(
    rf"(?i)\.(?:{CODE})$|(?:^|/)(?:makefile|cmake[^/]*)$|(?:^|[/_ ])readme[^/]*$"
    r"|(?:^|[/_ ])(?:words|dictionary|input|queries|pairs|expected\w*)(?:-\d+)?\.txt$"
)
_GRAPH = re.compile(r"(?i)(?:^|[/_ ])graph(?:-\d+)?\.\w+$")
_OUTPUT = re.compile(r"(?i)(?<![a-z])(?:out|result|answer|screen|run)|^\W*q?\d+\.")


def read_files(submission: Submission) -> Iterator[Output | Judgement]:
    """Each file that may be output, or the judgement on one that cannot be read."""
    files = [file for file in submission.files if not _NOT_OUTPUT.search(file.name)]
    if not files:
        names = ", ".join(file.name for file in submission.files[:5])
        why = f"There is no output, only {names}." if names else "Nothing was handed in."
        yield unreadable(submission.files[0].path if names else "", why)
    for file in files:
        try:
            yield read_output(file.path, file.read())
        except Exception as error:
            yield failure(file.path, error)


def failure(path: str, error: Exception) -> Judgement:
    """Even after a fault of ours, or with no memory left for one file, the class must go on."""
    why = f"The checker could not get through it ({type(error).__name__}). Read it by eye."
    return unreadable(path, str(error) if isinstance(error, InputError) else why)


def is_graph(output: Output, words: WordList) -> bool:
    """By its name, or because most of its lines are a word and then some neighbours."""
    if is_named_as_graph(output.name):
        return True
    rows = [re.findall(r"\w[\w'-]*", fold(line[:400])) for line in output.lines[:GRAPH_SAMPLE]]
    rows = [row for row in rows if row]
    linked = [
        row
        for row in rows
        if row[0] in words
        and all(len(w) == len(row[0]) and sum(map(str.__ne__, w, row[0])) == 1 for w in row[1:])
    ]
    return 2 * len(linked) > len(rows) and sum(len(row) > 2 for row in linked) > 1


def is_named_as_graph(path: str) -> bool:
    return bool(_GRAPH.search(path))


def is_named_as_output(path: str) -> bool:
    return bool(_OUTPUT.search(base_name(path)))


def base_name(path: str) -> str:
    return path.replace("\\", "/").rpartition("/")[2]
