"""A class in the page, which keeps its files and the marker's changes, and sends them."""

from functools import partial, reduce
from typing import Literal

from pycore.api import endpoint
from pycore.api._downloads import class_submissions, file_of, files_of
from pycore.api.session import open_list
from pycore.base.work import Work
from pycore.judging import GraphTask, Task
from pycore.lists.pairs import parse_pairs
from pycore.marking import handing_back, sheets
from pycore.marking.downloads import gather_downloads
from pycore.marking.files import File
from pycore.marking.gradebooks import gradebook
from pycore.marking.markbook import Markbook
from pycore.marking.marked_class import joined, program_class
from pycore.marking.matching import late_work
from pycore.marking.output_class import OutputClass, mark_outputs
from pycore.marking.outputs import OutputMarker
from pycore.marking.report import beside_verdicts
from pycore.marking.results_file import results_text
from pycore.marking.rosters import read_roster
from pycore.marking.spreadsheets import verdicts_csv
from pycore.marking.submissions import Submission
from pycore.marking.viewing import shown_outputs
from pycore.messages.check import CheckFile, CheckTask
from pycore.messages.marking import (
    Changes,
    ClassSpec,
    Download,
    FirstChanges,
    GradebookKind,
    MarkedClass,
    ResultsSummary,
    RosterSummary,
    Sheet,
    StudentSheet,
    Subject,
)
from pycore.messages.results import Result
from pycore.migrations.classes import first_results, first_works, upgraded
from pycore.migrations.results import read_results
from pycore.solving.course import course_in

# Each holds the latest only, under the text of what it was made from.
_markers: dict[str, OutputMarker] = {}
_classes: dict[str, OutputClass] = {}


@endpoint
def one(task: CheckTask, start: str, end: str, output: CheckFile | str) -> Work[Result]:
    """The result of a file or pasted text, on two words."""
    if isinstance(output, str):
        file = File("pasted text", partial(output.encode, errors="replace"))
    else:
        file = file_of(output)
    marker = _new_marker(task, [(start, end)])
    _, result = yield from marker.mark(Submission("", [file]).loaded())
    return beside_verdicts(result)


@endpoint
def sheet(spec: ClassSpec, changes: Changes) -> Work[Sheet]:
    opened = yield from _open(spec)
    return (yield from sheets.class_sheet(Markbook(opened.marked, changes)))


@endpoint
def student(spec: ClassSpec, changes: Changes, key: str, work: str = "") -> Work[StudentSheet]:
    opened = yield from _open(spec)
    found = sheets.student_sheet(Markbook(opened.marked, changes), key, work)
    if submission := opened.submissions.get(found["attempts"][found["shown"]]["work"]):
        found["files"] = shown_outputs(submission)
    return found


@endpoint
def export(
    spec: ClassSpec,
    changes: Changes,
    kind: GradebookKind | Literal["csv", "results", "feedback"],
    roster: bytes | None = None,
) -> Work[Download]:
    opened = yield from _open(spec)
    book, rule = Markbook(opened.marked, changes), opened.marked["rule"]
    if kind == "feedback":
        data = yield from handing_back.feedback_zip(book)
        return Download(
            name=f"{rule}-feedback.zip", data=data, notes=handing_back.upload_notes(book)
        )
    if kind == "results":
        marked = (yield from opened.with_text()) if opened.submissions else opened.marked
        return _text_file("results.json", results_text(Markbook(marked, changes)), [])
    if kind == "csv":
        return _text_file(f"{rule}-results.csv", verdicts_csv(book), [])
    made = gradebook(book, kind, read_roster(roster) if roster else None)
    return _text_file(f"{rule}-{kind}.csv", made.text, made.notes)


@endpoint
def feedback(spec: ClassSpec, changes: Changes, key: str) -> Work[Download]:
    book = Markbook((yield from _open(spec)).marked, changes)
    chosen = book.student(key)
    data = handing_back.feedback_for(book, book.row(chosen, chosen.counted))
    name = handing_back.feedback_names(book).get(key, "feedback.html")
    return Download(name=name, data=data, notes=[])


@endpoint
def roster(spec: ClassSpec, changes: Changes, roster: bytes) -> Work[RosterSummary]:
    found = read_roster(roster)
    late = late_work(Markbook((yield from _open(spec)).marked, changes), found)
    return RosterSummary(
        gradebook=found.kind, columns=[c.heading for c in found.columns], late=late
    )


@endpoint
def results(file: CheckFile) -> ResultsSummary:
    marked = _results_in(file)
    return ResultsSummary(
        id=marked["id"],
        name=marked["name"],
        rule=marked["rule"],
        kind=marked["kind"],
        changes=marked["changes"],
    )


@endpoint
def tested(
    rule: Subject, course: str, files: list[CheckFile], results: list[Result]
) -> Work[bytes]:
    """A results file for programs that the page has tested, in the order of their submissions."""
    submissions = yield from class_submissions(files)
    marked = program_class(rule, course, zip(submissions, results, strict=True))
    return results_text(Markbook(marked)).encode()


@endpoint
def upgrade(spec: ClassSpec, old: FirstChanges) -> Work[Changes]:
    """The marker's changes to a class that an earlier release stored."""
    marked = (yield from _open(spec)).marked
    if spec["task"]:
        downloads = [list(files_of(batch)) for batch in spec["batches"]]
        return upgraded(old, marked, (yield from first_works(downloads, spec["level"])))
    return upgraded(old, marked, first_results(file_of(spec["batches"][0][0]).read(), marked))


def _open(spec: ClassSpec) -> Work[OutputClass]:
    if (key := repr(spec)) not in _classes:
        if task := spec["task"]:
            marker = _marker(task, spec["pairs"])
            opened = yield from mark_outputs((yield from _gathered(spec)), marker, task["course"])
        else:
            files = (file for batch in spec["batches"] for file in batch)
            opened = OutputClass(reduce(joined, map(_results_in, files)), {})
        _classes.clear()
        _classes[key] = opened
    return _classes[key]


def _marker(task: CheckTask, pairs: str) -> OutputMarker:
    if (key := repr((task, pairs))) not in _markers:
        asked = [] if task["graph_length"] is not None else parse_pairs(pairs)
        _markers.clear()
        _markers[key] = _new_marker(task, asked)
    return _markers[key]


def _new_marker(task: CheckTask, pairs: list[tuple[str, str]]) -> OutputMarker:
    words, course = open_list(task["words"]), course_in(task["course"])
    if task["graph_length"] is not None:
        return OutputMarker(GraphTask(words, task["graph_length"]), course)
    shortest, min_length = task["shortest"], task["min_length"]
    asked = Task(
        task["rule"], words, pairs, course=course, shortest=shortest, min_length=min_length
    )
    return OutputMarker(asked, course)


def _gathered(spec: ClassSpec) -> Work[list[list[Submission]]]:
    return gather_downloads(list(map(files_of, spec["batches"])), spec["level"])


def _results_in(file: CheckFile) -> MarkedClass:
    marked = read_results(file_of(file).read())
    return {**marked, "name": marked["name"] or file["path"]}


def _text_file(name: str, text: str, notes: list[str]) -> Download:
    return Download(name=name, data=text.encode(errors="replace"), notes=notes)
