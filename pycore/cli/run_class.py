"""`wordtrail run --class`"""

import os
from argparse import Namespace
from collections import Counter
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

from pycore.base.errors import InputError
from pycore.base.phrases import counted
from pycore.base.work import Progress
from pycore.cli.check_report import print_doubts
from pycore.cli.class_terms import settings_for, terms_of
from pycore.cli.marks import class_submissions, markbook, save_marks
from pycore.cli.marks_options import takes_stdout
from pycore.cli.open import find_page
from pycore.cli.run_report import print_result, progress_bar
from pycore.cli.terminal import note, with_progress
from pycore.execution.machine import Machine
from pycore.lists.opening import read_file
from pycore.marking.files import File, is_zip
from pycore.marking.handing_back import upload_notes
from pycore.marking.markbook import Markbook, Row
from pycore.marking.programs.folder import FEEDBACK, PAGE, ClassFolder
from pycore.marking.programs.grading import Grading
from pycore.marking.programs.ledger import empty_ledger
from pycore.marking.report import STATUS, printable, worst
from pycore.marking.rubric import points_by_line
from pycore.marking.sheets import fault_groups
from pycore.running import Settings

FAULTS_SHOWN = 5


def run_class(args: Namespace) -> int:
    if not (os.path.isdir(args.group) or (is_zip(args.group) and os.path.isfile(args.group))):
        raise InputError(f'"{args.group}" is not a folder or a zip. Give --class one of those.')
    folder = ClassFolder(Path(args.out)) if args.out else None
    if folder and folder.would_overwrite(Path(args.group)):
        raise InputError("The class would be written over. Give --out a folder of its own.")
    with ExitStack() as stack:
        if folder:
            stack.enter_context(folder.in_use())
        grading = _graded(args, folder)
        book = _publish(args, grading, folder)
    if not takes_stdout(args):
        for row in book.rows:
            earlier = book.earlier_rows(row.student)
            for each in [*(e for e in earlier if grading.is_in_download(e.attempt)), row]:
                _print_row(book, each, args.json)
    save_marks(args, book)
    _print_summary(book, folder)
    return STATUS[worst(row.student_outcome for row in book.rows)]


def _graded(args: Namespace, folder: ClassFolder | None) -> Grading:
    earlier = folder.ledger() if folder else None
    terms = terms_of(args, earlier and earlier["terms"])
    grading = Grading(earlier or empty_ledger(terms), folder)
    submissions = class_submissions([args.group], args, grading.known_names())
    with_progress(grading.admit(terms, submissions, Path(args.group).resolve().name))
    if earlier:
        note(f"{counted(len(grading.due), 'submission')} to test; {grading.kept:,} kept.")
    if grading.due:
        _test(args, grading, settings_for(terms), folder)
    return grading


def _test(
    args: Namespace, grading: Grading, settings: Settings, folder: ClassFolder | None
) -> None:
    with Machine(args.jobs) as machine, progress_bar() as show:
        _check_confinement(machine, args)
        show(Progress("Programs tested", 0, len(grading.due)))
        try:
            with closing(grading.test(machine, settings)) as finished:
                for done, tested in enumerate(finished, 1):
                    if done == 1 and args.points and tested["result"]["tests"]:
                        # A mistake in it is better found now than after the whole class.
                        points_by_line(args.points, grading.ledger["marked"]["rubric"])
                    show(Progress("Programs tested", done, len(grading.due)))
        except KeyboardInterrupt:
            if folder:
                _publish(Namespace(**vars(args) | {"points": None}), grading, folder)
                note(f'\nWhat was tested is saved in "{args.out}". Run the same command to go on.')
            raise


def _check_confinement(machine: Machine, args: Namespace) -> None:
    confinement = machine.confinement
    if not (confinement.is_held or args.unconfined):
        raise InputError(f"{confinement.note} To run them anyway, add --unconfined.")
    if confinement.note:
        note(confinement.note)


def _publish(args: Namespace, grading: Grading, folder: ClassFolder | None) -> Markbook:
    ledger = grading.ledger
    book = markbook(args, ledger["marked"])
    if folder:
        roster = File(args.roster, partial(read_file, args.roster)) if args.roster else None
        folder.publish(ledger, book, _page(), roster)
    return book


def _page() -> bytes | None:
    try:
        return find_page().read_bytes()
    except InputError as problem:
        note(f"There is no {PAGE}: open results.json in the page instead. {problem}")
        return None


def _print_row(book: Markbook, row: Row, as_json: bool) -> None:
    extra = {
        "id": row.student.id,
        "counts": row.counts,
        "late": row.is_late,
        "seconds": row.result["seconds"],
        "median_seconds": book.median_seconds,
    }
    label = row.student.label + (", which does not count" if not (row.counts or as_json) else "")
    print_result(label, row.result, row.score, as_json, in_full=False, extra=extra)


def _print_summary(book: Markbook, folder: ClassFolder | None) -> None:
    print_doubts(book)
    if groups := fault_groups(book.rows)[:FAULTS_SHOWN]:
        note("What the class got wrong:")
        note(*(printable(f"  {len(group['students']):>3}  {group['title']}") for group in groups))
    if late := [row.student.label for row in book.rows if row.is_late]:
        note(printable(f"Late: {', '.join(late)}."))
    totals = Counter(row.student_outcome for row in book.rows)
    note(
        f"{counted(len(book.rows), 'program')}: {totals['right']:,} passed, "
        f"{totals['wrong']:,} failed, {totals['unclear']:,} not understood."
    )
    if folder:
        note(f"Open {folder.path / PAGE}. Each student's file is in {folder.path / FEEDBACK}.")
        note(*map(printable, upload_notes(book)))
