"""`python -m tests.bench [PART ...]`. Rows go to stderr as they come, the tables to stdout."""

import platform
from argparse import ArgumentParser
from contextlib import ExitStack
from functools import cached_property
from time import monotonic
from typing import NamedTuple

from playwright.sync_api import sync_playwright

from tests.bench import opening, page, searches, whole
from tests.bench.inputs import Case, a_tenth_of, word_file
from tests.bench.table import Table
from tests.browser.support import launch_chromium

RULES = [("ladder", 4), ("ladder", 7), ("snake", 0), ("transform", 0)]
PARTS = ["first", "later", "whole", "routes", "diameter", "growth", "alphabets", "command"]
PARTS += ["page", "opening"]


class Plan(NamedTuple):
    """How much to sample. Each start word gives one pair of each kind."""

    starts: int
    later_starts: int
    first_starts: int
    repeats: int


PLANS = {"smaller": Plan(41, 301, 9, 2), "larger": Plan(21, 101, 5, 1)}
QUICK = Plan(11, 11, 3, 1)


class Run(ExitStack):
    def __init__(self, parts, quick):
        super().__init__()
        self.parts, self.quick, self.table = parts, quick, Table()

    @cached_property
    def browser(self):
        chromium = launch_chromium(self.enter_context(sync_playwright()))
        self.callback(chromium.close)
        return chromium

    def plan(self, name="smaller"):
        return QUICK if self.quick else PLANS[name]

    def on_list(self, name):
        table, plan, data = self.table, self.plan(name), word_file(name)
        cases = [Case(name, data, rule, length, plan.starts) for rule, length in RULES]
        for case in cases:
            self.on_case(plan, case)
            case.drop_peers()
        if "page" in self.parts:
            page.first(table, plan, self.browser, cases[-1])
            if name == "smaller":
                page.later(table, self.browser, cases)
            else:
                page.stopping_and_heap(table, self.browser, cases)
                page.typing(table, self.browser, cases[-1])

    def on_case(self, plan, case):
        wanted = [
            ("first", searches.first, True),
            ("later", searches.later, case.rule != "snake" or case.list_name == "smaller"),
            ("whole", whole.graph_file, case.rule == "ladder"),
            ("whole", whole.components, case.rule != "snake"),
            ("routes", whole.routes, case.rule != "snake"),
            ("diameter", whole.diameter, case.rule != "snake" and case.list_name == "smaller"),
        ]
        for part, measure, applies in wanted:
            if applies and part in self.parts:
                measure(self.table, plan, case)
        if "growth" in self.parts and case.list_name == "larger" and case.length != 7:
            tenth = Case("tenth", a_tenth_of(case.data), case.rule, case.length, plan.starts)
            searches.growth(self.table, plan, tenth, case)

    def on_the_rest(self):
        if "alphabets" in self.parts:
            plan = self.plan("larger")
            for name, length in (("French", 5), ("Chinese", 2)):
                data = word_file(name)
                for rule, letters in (("ladder", length), ("snake", 0), ("transform", 0)):
                    case = Case(name, data, rule, letters, plan.first_starts)
                    searches.alphabet(self.table, plan, case)
        if "command" in self.parts:
            whole.command(self.table)
        if "opening" in self.parts:
            opening.opening(self.table, self.plan(), self.browser)


def main():
    parser = ArgumentParser("python build.py bench", description="Wordtrail against its peers.")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of: {', '.join(PARTS)}")
    parser.add_argument("--quick", action="store_true", help="few pairs, on the smaller list")
    parser.add_argument("--list", choices=PLANS, help="only this one of the two English lists")
    args = parser.parse_args()
    if unknown := set(args.parts) - set(PARTS):
        parser.error(f"there is no part {min(unknown)!r}; choose from: {', '.join(PARTS)}")
    began = monotonic()
    with Run(args.parts or PARTS, args.quick) as run:
        for name in [args.list] if args.list else ["smaller"] if args.quick else PLANS:
            run.on_list(name)
        run.on_the_rest()
        browser = f", Chromium {run.browser.version}" if "browser" in vars(run) else ""
    print(run.table.markdown())
    minutes = (monotonic() - began) / 60
    print(f"\nPython {platform.python_version()}{browser}; the run took {minutes:.1f} minutes.")


if __name__ == "__main__":
    main()
