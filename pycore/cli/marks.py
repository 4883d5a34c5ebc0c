"""A class on the command line: what the flags say of it, and the files that they ask for."""

import sys
from argparse import Namespace
from collections.abc import Callable

from pycore.base.errors import InputError
from pycore.cli.marks_options import outputs
from pycore.cli.saving import save
from pycore.cli.terminal import note, reader_may_leave, with_progress
from pycore.lists.opening import read_file
from pycore.marking.gradebooks import check_roster, gradebook
from pycore.marking.gradescope import gradescope_results
from pycore.marking.handing_back import feedback_zip, upload_notes
from pycore.marking.markbook import Markbook
from pycore.marking.marked_class import program_class
from pycore.marking.matching import with_lateness
from pycore.marking.on_disk import submissions_at
from pycore.marking.report import printable
from pycore.marking.results_file import results_text
from pycore.marking.rosters import Roster, read_roster
from pycore.marking.rubric import points_by_line
from pycore.marking.spreadsheets import verdicts_csv
from pycore.marking.submissions import Submission
from pycore.messages.marking import Changes, MarkedClass, Score
from pycore.messages.results import Result
from pycore.solving.course import Course, course_text


def class_submissions(
    paths: list[str], args: Namespace, is_known: Callable[[str], bool] = lambda _: False
) -> list[Submission]:
    ours = filter(None, [*outputs(args), args.roster, getattr(args, "out", None)])
    return with_progress(submissions_at(paths, args.level, ours, is_known))


def load_roster(args: Namespace) -> Roster:
    data = read_file(args.roster)
    try:
        return check_roster(read_roster(data), args.gradebook[0])
    except InputError as problem:
        raise InputError(f"{args.roster}: {problem}") from None


def markbook(args: Namespace, marked: MarkedClass) -> Markbook:
    """The class with what the flags say, on top of the marker's earlier changes."""
    said = Changes()
    if args.points:
        said["points"] = points_by_line(args.points, marked["rubric"])
    if args.assignment:
        said["column"] = args.assignment
    if args.due:
        said["due"] = args.due
    if args.late is not None:
        said["late_percent"] = args.late
    if args.unclear:
        said["unclear_as_zero"] = args.unclear == "zero"
    book = Markbook(marked).amended(said)
    return with_lateness(book, load_roster(args)) if args.roster else book


def save_one(args: Namespace, course: Course, student: str, result: Result) -> Score:
    """Save what the flags ask of one program's mark, and give its score."""
    tested = [(Submission(student, []), result)]
    book = markbook(args, program_class(args.rule, course_text(course), tested))
    score = book.rows[0].score
    save_marks(args, book)
    if args.gradescope:
        _save(args.gradescope, gradescope_results(result, score))
    return score


def save_marks(args: Namespace, book: Markbook) -> None:
    if args.csv:
        _save(args.csv, verdicts_csv(book))
    if args.results:
        _save(args.results, results_text(book))
    if args.feedback:
        _save(args.feedback, with_progress(feedback_zip(book)))
        note(*map(printable, upload_notes(book)))
    if args.gradebook:
        kind, out = args.gradebook
        made = gradebook(book, kind, load_roster(args) if args.roster else None)
        _save(out, made.text)
        note(*map(printable, made.notes))


def _save(path: str, content: str | bytes) -> None:
    data = content.encode(errors="replace") if isinstance(content, str) else content
    if path == "-":
        with reader_may_leave(sys.stdout):
            sys.stdout.buffer.write(data)
    else:
        save(path, data)
        note(f"Wrote {path}.")
