"""The flags that say what a class is tested on."""

from argparse import Namespace

from pycore.base.errors import InputError
from pycore.base.wordlist import WordList
from pycore.cli.course import load_course
from pycore.cli.run import own_list, plan_of
from pycore.cli.terminal import note
from pycore.marking.programs.terms import Terms, carried_on, differences
from pycore.running import Settings
from pycore.solving.course import course_in, course_text


def terms_of(args: Namespace, earlier: Terms | None) -> Terms:
    words, pairs = own_list(args)
    terms = Terms(
        rule=args.rule,
        course=course_text(load_course(args)),
        words=None if words is None else list(words),
        pairs=list(map(list, pairs)),
        seed=args.seed,
        tests=args.tests,
        timeout=args.timeout,
        build=args.build,
        command=args.command,
    )
    if not earlier:
        return terms
    if earlier["rule"] != args.rule:
        raise InputError(
            f'"{args.out}" is a class of {earlier["rule"]}s. Give --out another folder.'
        )
    terms = carried_on(earlier, terms, has_course=args.course is not None)
    _say_what_changed(earlier, terms)
    return terms


def settings_for(terms: Terms) -> Settings:
    words = None if terms["words"] is None else WordList(terms["words"])
    pairs = [(start, end) for start, end in terms["pairs"]]
    plan = plan_of(Namespace(**terms), course_in(terms["course"]), words, pairs)
    return Settings(plan, terms["build"], terms["command"])


def _say_what_changed(earlier: Terms, terms: Terms) -> None:
    if changed := differences(earlier, terms):
        flags = ", ".join("COMMAND" if name == "command" else f"--{name}" for name in changed)
        note(f"This differs from the class's last run in {flags}, so everyone is tested again.")
    elif earlier["course"] != terms["course"]:
        note("The course's rubric has changed, so everyone is scored again.")
