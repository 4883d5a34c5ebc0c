"""The verdict on one run: what it earns under each criterion, and what is wrong with it."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from pycore.answers import CutTrace, Length, Refusal, Route
from pycore.judging import Fault, Judgement, in_view_of_all
from pycore.messages.results import Criterion, FailureKind
from pycore.testing.hearing import Heard, hear
from pycore.testing.sitting import Run
from pycore.testing.terms import Case, Terms
from pycore.testing.voice import Voice

Status = Literal["passed", "failed", "blocked", "unclear"]

_OUT_OF_MEMORY = re.compile(r"\bMemoryError\b|OutOfMemoryError|std::bad_alloc")


class Flaw(NamedTuple):
    """With no `fault`, it is in how the run ended, and `name` says how."""

    kind: FailureKind
    name: str
    criterion: Criterion
    query: int = 0
    fault: Fault | None = None


class Trial(NamedTuple):
    run: Run
    heard: Heard
    marks: tuple[tuple[Criterion, Status], ...]
    flaws: tuple[Flaw, ...]
    is_slow: bool = False  # on a long list, which is no flaw

    @property
    def case(self) -> Case:
        return self.run.case

    @property
    def certain_flaws(self) -> list[Flaw]:
        return [flaw for flaw in self.flaws if flaw.kind != "unclear"]

    @property
    def has_failed(self) -> bool:
        return bool(self.certain_flaws)

    def route(self, query: int) -> tuple[str, ...]:
        """The first that it gave for a query."""
        return next(iter(self.heard.judgements[query].routes), ())

    def flaw(self, like: Flaw) -> Flaw | None:
        same = (each for each in self.flaws if each[:3] == like[:3])
        return next(same, None)


def trial_of(terms: Terms, voice: Voice, run: Run) -> Trial:
    is_out_of_room = run.was_stopped or bool(_OUT_OF_MEMORY.search(run.outcome["errors"]))
    if run.case.is_large and is_out_of_room and run.outcome["ending"] != "waiting":
        return Trial(run, Heard("", ()), (), (), is_slow=True)
    return assessed(terms, voice, run, hear(terms, voice, run))


def finds_routes(trials: Sequence[Trial]) -> bool:
    """Whether any answer that needs a step was right."""
    return any(
        {("routes", "passed"), ("graph", "passed")} & set(trial.marks)
        and all(start != end for start, end in trial.case.queries)
        for trial in trials
    )


def in_view(terms: Terms, voice: Voice, trials: Sequence[Trial]) -> list[Trial]:
    """A length that is always off by the same amount is a slip in counting, not in searching."""
    judgements = [judgement for trial in trials for judgement in trial.heard.judgements]
    revised, seen = iter(in_view_of_all(judgements)), []
    for trial in trials:
        heard = trial.heard._replace(
            judgements=tuple(next(revised) for _ in trial.heard.judgements)
        )
        is_same = all(a is b for a, b in zip(heard.judgements, trial.heard.judgements, strict=True))
        seen.append(trial if is_same else assessed(terms, voice, trial.run, heard))
    return seen


def assessed(terms: Terms, voice: Voice, run: Run, heard: Heard) -> Trial:
    broken = _query_broken_off(terms, voice, run, heard)
    marks: list[tuple[Criterion, Status]] = []
    flaws: list[Flaw] = []
    for query, judgement in enumerate(heard.judgements[:broken]):
        if _is_moot(terms, run.case, query, judgement):
            continue
        if _has_no_answer(heard, judgement):
            judgement = _unanswered(terms, run.case, query, judgement)
        marks += _marks(judgement)
        flaws += [_flaw(terms, run.case, query, fault) for fault in judgement.faults]
    if broken is not None:
        criterion, ending = terms.criterion(run.case, broken), run.outcome["ending"]
        marks.append((criterion, "failed"))
        flaws.insert(0, Flaw("timeout" if run.was_stopped else "crash", ending, criterion, broken))
    return Trial(run, heard, tuple(marks), tuple(flaws))


def _marks(judgement: Judgement) -> list[tuple[Criterion, Status]]:
    """Only a length, or a route that takes a step, has any form to earn points for."""
    has_form = isinstance(judgement.answer, Length) or any(route[1:] for route in judgement.routes)
    return [mark for mark in judgement.criteria.items() if has_form or mark != ("form", "passed")]


def _flaw(terms: Terms, case: Case, query: int, fault: Fault) -> Flaw:
    kind: FailureKind = "crash" if fault.kind == "crash" else "wrong"
    criterion = fault.criterion or terms.criterion(case, query)
    return Flaw(
        "unclear" if fault.outcome == "unclear" else kind, fault.kind, criterion, query, fault
    )


def _unanswered(terms: Terms, case: Case, query: int, judgement: Judgement) -> Judgement:
    criterion = terms.criterion(case, query)
    if terms.is_stage_one:
        word = terms.assignment.allowed(case.words, terms.course)[0]
        fault = Fault("missing-word", "wrong", criterion, facts=(("word", word),))
    else:
        ends = tuple(zip(("start", "end"), case.queries[query], strict=True))
        fault = Fault("no-answer", "wrong", criterion, facts=ends)
    return judgement._replace(faults=(fault,), criteria={criterion: "failed"})


def _has_no_answer(heard: Heard, judgement: Judgement) -> bool:
    """Pasted output may have been cut short, so the judges leave that open. A run's is whole."""
    is_cut = isinstance(judgement.answer, CutTrace) and not judgement.unread
    return judgement.outcome == "unclear" and (heard.is_silent or is_cut)


def _query_broken_off(terms: Terms, voice: Voice, run: Run, heard: Heard) -> int | None:
    """The query at which the program crashed or was stopped, if that is a fault."""
    if run.outcome["ending"] == "exit":
        return None
    judgements = heard.judgements
    silent = [at for at, each in enumerate(judgements) if not _has_answer(terms, heard, each)]
    if run.outcome["ending"] == "error status":
        # A message of its own and an error status may be how it says that there is no route.
        may_refuse = silent and terms.criterion(run.case, silent[0]) == "refusals"
        return None if not silent or (may_refuse and judgements[silent[0]].unread) else silent[0]
    # Whatever it does once it has answered, and has found its input at an end, is our doing.
    is_past_input = voice.answers_in_time and bool(run.outcome["asked_at"])
    if (run.died_for_input or is_past_input) and not silent:
        return None
    if run.died_for_input and all(judgements[at].unread for at in silent):
        return None
    # An error that the program raises may be its refusal, if the reader knows it for one.
    is_refusal = (
        run.raised and run.raised in heard.text and isinstance(judgements[-1].answer, Refusal)
    )
    if heard.is_right and (is_refusal or _asked_again(terms, voice, run)):
        return None
    return silent[0] if silent else len(judgements) - 1


def _has_answer(terms: Terms, heard: Heard, judgement: Judgement) -> bool:
    if terms.is_stage_one:
        return bool(heard.text.strip())
    return isinstance(judgement.answer, Route | Length | Refusal)


def _asked_again(terms: Terms, voice: Voice, run: Run) -> bool:
    """After an unknown word it began afresh, and took what was meant for other prompts."""
    output = run.outcome["output"].rstrip()
    prompts = [each for each in (voice.last_prompt, *voice.banners) if each]
    is_unknown = any(terms.puzzle(run.case.words, query).unknown for query in run.case.queries)
    return is_unknown and any(output.endswith(each) and output.count(each) > 1 for each in prompts)


def _is_moot(terms: Terms, case: Case, query: int, judgement: Judgement) -> bool:
    """Unless the course says, equal words may get anything but a route between other words."""
    if not case.queries or judgement.outcome == "right" or not terms.equal_words_are_moot:
        return False
    start, end = case.queries[query]
    # A word that is not the test's is the program's own wording, taken for a step.
    routes = ([word for word in route if word in case.all_words] for route in judgement.routes)
    is_own = all(route[0] == route[-1] == start for route in routes if route)
    return start == end and is_own and not any(each.kind == "crash" for each in judgement.faults)
