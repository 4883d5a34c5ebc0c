"""An examination is a generator that asks its caller to do the running.

It yields a batch of orders, and is sent the outcomes of the first few, at least one. It asks again
for those that it still wants. The outcomes may be a lazy iterator, which it leaves as soon as it
has learnt enough. So the verdict is the same however many runs the caller makes at once.
"""

import re
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple, TypeVar

from pycore.base.work import Progress
from pycore.messages.runs import RunOrder, RunOutcome
from pycore.testing.habits import Habits, fields_for, files_for, filled, typed_for
from pycore.testing.planning import Plan
from pycore.testing.shapes import wording
from pycore.testing.terms import Case

T = TypeVar("T")

MAX_BATCH = 100
MAX_OUTPUT = 1_000_000
MAX_TRACE = 250_000_000
# A run on a short list first gets a share of the limit, or this many times the slowest so far.
FIRST_SHARE, PATIENCE = 0.2, 10
GRACE_SHARE = 0.5
_STYLING = re.compile(r"\x1b\[[\d;?]*[A-Za-z]|\0")
_IMPORT = re.compile(r"^(?:ModuleNotFound|Import|Syntax|Indentation)Error:", re.MULTILINE)
_END_OF_INPUT = re.compile(r"\bEOFError\b")
_END_OF_ANY_TEXT = re.compile(
    r"NoSuchElementException.*\s+at \S*java\.util\.Scanner|readLine\(\)\" is null"
)
# A trace that a Java program prints for itself goes on into the host that started it.
_OUR_CALLS = re.compile(r"(?:\tat \S*reflect\S*\(.*\n){1,9}(?:\tat (?:wordtrail|java).*\n?)+")
# The message of an error that the program itself raised, in Python, Java and C++.
_RAISED = re.compile(
    r"^ +(?:.*[:;] *)?(?:raise|assert) .*\n(?: {4}.*\n)*[\w.<>]+: (.+)\n?\Z"
    r"|^Exception in thread \S+ \S+: (.+)\n\tat (?!java)"
    r"|^ +what\(\): +(.+)",
    re.MULTILINE,
)


class Batch(NamedTuple):
    orders: list[RunOrder]
    progress: Progress


Exam = Generator[Batch, Iterable[RunOutcome], T]


class NotRunError(Exception):
    """Our own set-up kept the program from running."""


class Drive(NamedTuple):
    """Which of a submission's entries is started, and how it is fed."""

    entry: int
    habits: Habits


class Run(NamedTuple):
    case: Case
    order: RunOrder
    outcome: RunOutcome

    @property
    def has_ended(self) -> bool:
        """Whether it ended by its own choice."""
        return self.outcome["ending"] in ("exit", "error status")

    @property
    def was_stopped(self) -> bool:
        return not self.has_ended and self.outcome["ending"] != "crash"

    @property
    def cannot_start(self) -> bool:
        """Whether it would fail alike however it was fed."""
        return self.outcome["ending"] == "crash" and bool(_IMPORT.search(self.outcome["errors"]))

    @property
    def wants_input(self) -> bool:
        """Whether it read past the end of its input."""
        if self.outcome["asked_at"] is not None or self.outcome["ending"] == "waiting":
            return True
        return self._names_the_end_of_input

    @property
    def died_for_input(self) -> bool:
        """Whether the end of its input is what it crashed on, or could not get past."""
        asked_at, output = self.outcome["asked_at"], self.outcome["output"]
        if self.outcome["ending"] != "crash":
            return self.was_stopped and self.wants_input
        is_at_once = bool(asked_at) and not output[asked_at:].strip()
        return is_at_once or self._names_the_end_of_input

    @property
    def is_whole(self) -> bool:
        """Whether it printed all that it had to say on its input."""
        return self.has_ended or self.died_for_input

    @property
    def questions(self) -> list[str]:
        """The prompt at which each typed line was taken, where one was left open on the screen."""
        output, taken = self.outcome["output"], self.outcome["prompts"]
        texts = (output[a:b].rpartition("\n")[2] for a, b in pairwise([0, *taken]))
        return [" ".join(wording(text, self.case.all_words)) for text in texts]

    @property
    def raised(self) -> str:
        """The message with which it crashed on purpose, if it did."""
        found = (
            _RAISED.search(self.outcome["errors"]) if self.outcome["ending"] == "crash" else None
        )
        return "".join(found.groups("")) if found else ""

    @property
    def _names_the_end_of_input(self) -> bool:
        """Java's error is the same for a file, so a runner that saw the input is believed first."""
        outcome = self.outcome
        is_a_file_s = outcome["asked_at"] is None and outcome["prompts"]
        is_any = _END_OF_ANY_TEXT.search(outcome["errors"]) and not is_a_file_s
        return bool(is_any or _END_OF_INPUT.search(outcome["errors"]))


class Sitting:
    """One stage's runs of one program. It sets their limits, and makes no run twice."""

    def __init__(self, plan: Plan) -> None:
        self.plan, self.terms = plan, plan.terms
        self._slowest = 0.0
        self._runs: dict[tuple[Drive, Case], Run] = {}

    def run(self, drive: Drive, case: Case, label: str) -> Exam[Run]:
        return (yield from self.run_all(drive, [case], Progress(label, len(self._runs))))[0]

    def run_alone(self, drive: Drive, case: Case) -> Exam[Run]:
        """Once more, in a process of its own and with all the time that is allowed."""
        order = self.order(drive, case)
        seconds = self.plan.large_seconds if case.is_large else self.plan.seconds
        order |= {"alone": True, "seconds": seconds, "grace": seconds}
        return self._keep(drive, (yield from self.run_order(case, order, "Confirming; runs")))

    def run_order(self, case: Case, order: RunOrder, label: str) -> Exam[Run]:
        outcomes = yield Batch([order], Progress(label, len(self._runs)))
        return _checked(Run(case, order, next(iter(outcomes))))

    def run_all(
        self,
        drive: Drive,
        cases: Sequence[Case],
        progress: Progress,
        is_enough: Callable[[Run], bool] = lambda _: False,
    ) -> Exam[list[Run]]:
        """The cases in turn, up to the first run that `is_enough`."""
        runs: list[Run] = []
        was_enough = False
        while not was_enough and (waiting := cases[len(runs) :]):
            done = progress._replace(done=progress.done + len(runs))
            batch, was_enough = yield from self.run_batch(drive, waiting, done, is_enough)
            runs += batch
        return runs

    def run_batch(
        self,
        drive: Drive,
        cases: Sequence[Case],
        progress: Progress,
        is_enough: Callable[[Run], bool],
    ) -> Exam[tuple[list[Run], bool]]:
        """The cases that the caller runs at once, and whether the last was enough."""
        runs: list[Run] = []
        for run in (yield from self._next_runs(drive, cases[:MAX_BATCH], progress)):
            runs.append(run)
            if is_enough(run):
                return runs, True
        return runs, False

    def order(self, drive: Drive, case: Case) -> RunOrder:
        terms, habits, size = self.terms, drive.habits, len(case.words)
        fields = fields_for(terms, habits, case)
        usual = max(FIRST_SHARE * self.plan.seconds, round(PATIENCE * self._slowest, 1))
        short = min(usual, self.plan.seconds)
        # A depth-first trace prints the stack once or twice for each word.
        trace = 30 * size**2 if terms.assignment.is_depth_first else 0
        return RunOrder(
            entry=drive.entry,
            arguments=[filled(argument, fields) for argument in habits.arguments],
            fields={name: fields[name] for name in ("file", "start", "end")},
            files=files_for(terms, habits, case),
            input=typed_for(terms, habits, case),
            seconds=self.plan.large_seconds if case.is_large else short,
            grace=GRACE_SHARE * short,
            output_limit=min(MAX_OUTPUT + 500 * size + trace, MAX_TRACE),
            alone=False,
        )

    def _next_runs(
        self, drive: Drive, cases: Sequence[Case], progress: Progress
    ) -> Exam[Iterator[Run]]:
        if (drive, cases[0]) in self._runs:
            return iter([self._runs[drive, cases[0]]])
        fresh = list(takewhile(lambda case: (drive, case) not in self._runs, cases))
        orders = [self.order(drive, case) for case in fresh]
        outcomes = yield Batch(orders, progress)
        runs = map(Run, fresh, orders, outcomes)
        return (self._keep(drive, _checked(run)) for run in runs)

    def _keep(self, drive: Drive, run: Run) -> Run:
        if not run.case.is_large:
            self._runs[drive, run.case] = run
            if not run.was_stopped:
                self._slowest = max(self._slowest, run.outcome["seconds"])
        return run


def sit(
    exam: Exam[T],
    run_many: Callable[[list[RunOrder]], Iterable[RunOutcome]],
    show: Callable[[Progress], None] | None = None,
) -> T:
    """Run what an examination asks for, until it gives its answer."""

    def outcomes(batch: Batch) -> Iterator[RunOutcome]:
        for done, outcome in enumerate(run_many(batch.orders), batch.progress.done + 1):
            if show:
                show(batch.progress._replace(done=done))
            yield outcome

    try:
        batch = next(exam)
        while True:
            batch = exam.send(outcomes(batch))
    except StopIteration as finished:
        answer: T = finished.value
        return answer


def _checked(run: Run) -> Run:
    """The run with its text as a terminal would show it."""
    outcome, output = run.outcome.copy(), run.outcome["output"]
    if outcome["ending"] == "not run":
        raise NotRunError(outcome["errors"])
    outcome["errors"] = _OUR_CALLS.sub("", _as_shown(outcome["errors"]))
    if any(sign in output for sign in "\x1b\r\0"):
        outcome["output"] = _as_shown(output)
        outcome["prompts"] = [len(_as_shown(output[:at])) for at in outcome["prompts"]]
        outcome["asked_at"] = outcome["asked_at"] and len(_as_shown(output[: outcome["asked_at"]]))
    return run._replace(outcome=outcome)


def _as_shown(text: str) -> str:
    return _STYLING.sub("", text).replace("\r\n", "\n").replace("\r", "\n")
