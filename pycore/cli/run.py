"""`wordtrail run`"""

import os
import shutil
from argparse import ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter
from contextlib import suppress
from pathlib import Path

from pycore.base.errors import InputError
from pycore.base.wordlist import WordList
from pycore.cli.course import add_course, load_course
from pycore.cli.marks_options import add_marks_options, check_marks_options, outputs, takes_stdout
from pycore.cli.run_report import exit_status, print_result, progress_bar
from pycore.cli.terminal import note, positive
from pycore.execution.machine import Machine
from pycore.marking.rubric import program_rubric, score
from pycore.messages.marking import Score
from pycore.messages.results import Result
from pycore.running import Settings, try_submission
from pycore.solving.assignments import ASSIGNMENTS
from pycore.solving.course import Course
from pycore.testing.planning import DEFAULT_SECONDS, OWN, Plan, plan_for
from pycore.testing.terms import RULES

MAX_TESTS = 10_000
USAGE = "%(prog)s RULE [OPTIONS] [-- COMMAND...]"
EPILOG = """A program in Java, C, C++ or Python is found, built and fed with no set-up.
For anything else, give a COMMAND; {file}, {start} and {end} in it are filled in. For example:

  wordtrail run ladder
  wordtrail run snake --class download.zip --out marked
  wordtrail run transform --build "go build -o program" -- ./program

A program works on a copy. On Linux and macOS it cannot read your files, or use the network.
Exit status: 0 all passed, 1 a test failed, 2 bad input or a program that is not understood."""


def configure(parser: ArgumentParser) -> None:
    parser.usage, parser.epilog = USAGE, EPILOG
    parser.formatter_class = RawDescriptionHelpFormatter
    add = parser.add_argument
    add("rule", metavar="RULE", choices=RULES, help=", ".join(RULES))
    # With nargs="*", argparse takes it to be empty as soon as an option follows RULE.
    starts = "what starts the program (default: worked out)"
    add("command", metavar="COMMAND", nargs="+", default=[], help=starts).required = False
    where = "the program's folder, zip, tar or source file (default: this folder)"
    add("--in", dest="folder", metavar="PATH", help=where)
    add("--build", metavar="COMMAND", default="", help="a shell command to run once first")
    add("--words", metavar="FILE", help="also test on this list")
    add("--pairs", metavar="FILE", help="the queries for --words (default: chosen for it)")
    add("--tests", metavar="N", type=positive, help="how many tests (default: all that are made)")
    add("--seed", metavar="N", type=int, help="the same seed gives the same tests (default: 0)")
    time = f"seconds of processor time for each test (default: {DEFAULT_SECONDS:g})"
    add("--timeout", metavar="S", type=_seconds, help=time)
    add("--gradescope", metavar="OUT", help="also write Gradescope's results.json")
    add_course(parser)
    add = parser.add_argument_group("a class").add_argument
    add("--class", dest="group", metavar="ZIP_OR_DIR", help="test every student's program")
    add("--jobs", metavar="N", type=positive, help="how many at once (default: one for each core)")
    add("--out", metavar="DIR", help="keep results, feedback and sources there, adding to any")
    add("--unconfined", action="store_true", help="run them even where they cannot be confined")
    add_marks_options(parser)


def run(args: Namespace) -> int:
    _check(args)
    if args.group:
        from pycore.cli.run_class import run_class

        return run_class(args)
    path, course = Path(args.folder or "."), load_course(args)
    with Machine(jobs=1) as machine, progress_bar() as show:
        machine.add_seat()
        settings = Settings(plan_of(args, course, *own_list(args)), args.build, args.command)
        if not machine.confinement.is_held:
            note(f"{machine.confinement.note} This one can do all that you can.")
        result = try_submission(machine, path, settings, show)
    student = path.resolve().name
    total = _score(args, course, student, result)
    if not takes_stdout(args):
        print_result(student, result, total, args.json)
    return exit_status([result])


def plan_of(
    args: Namespace, course: Course, words: WordList | None, pairs: list[tuple[str, str]]
) -> Plan:
    plan = plan_for(
        args.rule,
        course,
        seed=args.seed or 0,
        tests=args.tests,
        seconds=args.timeout or DEFAULT_SECONDS,
        words=words,
        pairs=pairs,
    )
    used = max((len(case.words) for case in plan.cases if case.topic == OWN), default=0)
    if words and used < len(words):
        assignment = plan.terms.assignment
        few = f", {assignment.max_words} at a time" if assignment.max_words else ""
        kind = "that fit" if plan.terms.is_stage_one else f"with {assignment.word_rule(course)}"
        note(f"Testing on {used:,} of {len(words):,} words: those {kind}{few}.")
    return plan


def own_list(args: Namespace) -> tuple[WordList | None, list[tuple[str, str]]]:
    """The words of --words, and the queries of --pairs."""
    if not args.words:
        return None, []
    from pycore.cli.files import add_word_file, load_words
    from pycore.lists.opening import read_file
    from pycore.lists.pairs import parse_pairs
    from pycore.reading.decoding import decode

    usual = ArgumentParser()
    add_word_file(usual)
    words = load_words(usual.parse_args(["--", args.words]))
    pairs = parse_pairs(decode(read_file(args.pairs)).text) if args.pairs else []
    if args.pairs and not pairs:
        raise InputError(f'"{args.pairs}" has no queries. Put two words on each line.')
    return words, pairs


def _score(args: Namespace, course: Course, student: str, result: Result) -> Score:
    if outputs(args) or args.gradescope or args.points or args.unclear:
        from pycore.cli.marks import save_one

        return save_one(args, course, student, result)
    return score(result, program_rubric(course, [result]))


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 < float(text) < float("inf"):
            return float(text)
    raise ArgumentTypeError(f"needs a number of seconds above 0, not {text!r}")


def _check(args: Namespace) -> None:
    check_marks_options(args, [args.words, args.pairs, args.course, args.group, args.folder])
    if args.group and args.gradescope:
        raise InputError("Gradescope runs one program at a time. Leave out --class.")
    if args.group and args.folder:
        raise InputError("With --class, each student's folder is the program's. Leave out --in.")
    if args.out and not args.group:
        raise InputError("--out keeps a class. Add --class, or save one mark with --results.")
    if args.folder and not os.path.exists(args.folder):
        raise InputError(
            f'"{args.folder}" is not a folder or a file. Give --in the program\'s folder, '
            "archive or source file."
        )
    if args.pairs and args.rule not in ASSIGNMENTS:
        raise InputError("graph.txt has no queries. Leave out --pairs.")
    if args.pairs and not args.words:
        raise InputError("--pairs needs the list that its words come from. Add --words FILE.")
    if (args.tests or 0) > MAX_TESTS:
        raise InputError(f"That is too many tests. Give --tests at most {MAX_TESTS:,}.")
    if len(args.command) == 1 and not args.build and _is_a_submission(args.command[0]):
        raise InputError(f'"{args.command[0]}" is no command. To test it, put --in before it.')


def _is_a_submission(word: str) -> bool:
    is_program = os.path.isfile(word) and os.access(word, os.X_OK) and os.path.dirname(word)
    return os.path.exists(word) and not is_program and not shutil.which(word)
