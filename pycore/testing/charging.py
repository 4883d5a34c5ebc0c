"""One slip costs one criterion. Other runs show which faults are only the echoes of another."""

from collections.abc import Callable, Sequence
from itertools import filterfalse

from pycore.answers import Route
from pycore.judging import Judgement
from pycore.messages.results import Criterion
from pycore.testing.terms import Terms
from pycore.testing.trials import Status, Trial, assessed
from pycore.testing.voice import Voice

_ROUTE_LOST: tuple[Criterion, Status] = "routes", "failed"
# For a fault in a route, how else the same slip shows where there is none.
_SPOILS = {"false-step": "not-refused", "false-length": "not-refused"}
# These hide where one answer ends and the next begins.
_BLURRING = {"wrong-start", "wrong-end", "repeated-word", "other-query", "no-answer"}
# What a right answer can seem to have, once it is cut from its neighbour at the wrong place.
_OF_A_BAD_CUT = _BLURRING | {
    *("false-step", "detour", "revisit", "backwards", "no-annotation", "false-annotation"),
    *("unread", "ambiguous"),
}

_Revision = Callable[[Trial, Judgement], Judgement]


def charged_once(terms: Terms, voice: Voice, trials: list[Trial]) -> list[Trial]:
    for revision_for in _sparing_neighbours, _sparing_form, _turning_by_chance:
        if revision := revision_for(trials):
            revised = ((trial, _revised(terms, voice, trial, revision)) for trial in trials)
            # A run whose every fault is in doubt has not passed. It is left out.
            trials = [new for old, new in revised if new.flaws or not old.flaws]
    return _sparing_refusals(_blaming_once(trials))


def without_wreckage(trials: list[Trial], is_prone: Callable[[Trial], bool]) -> list[Trial]:
    """A slip can leave a graph, or the answers to several queries, past reading.

    If that slip is certain from other such runs, and all else is read, the rest is left out, so
    that the program still gets a score.
    """
    prone, others = filter(is_prone, trials), filterfalse(is_prone, trials)
    is_unread = any(flaw.kind == "unclear" for trial in others for flaw in trial.flaws)
    if is_unread or not any(trial.has_failed for trial in prone):
        return trials
    return [
        trial._replace(
            marks=tuple(mark for mark in trial.marks if mark[1] != "unclear"),
            flaws=tuple(trial.certain_flaws),
        )
        for trial in trials
        if trial.has_failed or not trial.flaws
    ]


def _revised(terms: Terms, voice: Voice, trial: Trial, revision: _Revision) -> Trial:
    judgements = tuple(revision(trial, each) for each in trial.heard.judgements)
    if judgements == trial.heard.judgements:
        return trial
    return assessed(terms, voice, trial.run, trial.heard._replace(judgements=judgements))


def _alone(trials: Sequence[Trial]) -> list[Trial]:
    return [trial for trial in trials if len(trial.case.queries) == 1]


def _judgements(trials: Sequence[Trial]) -> list[Judgement]:
    return [judgement for trial in trials for judgement in trial.heard.judgements]


def _sparing_neighbours(trials: list[Trial]) -> _Revision | None:
    """Beside an answer that lacks its proper ends, only faults that also show alone count."""
    flaws = [(trial, flaw) for trial in _alone(trials) for flaw in trial.flaws]
    seen = {(flaw.name, flaw.criterion) for _, flaw in flaws}
    blurred = {
        flaw.criterion
        for trial, flaw in flaws
        if flaw.kind == "wrong" and (flaw.name in _BLURRING or _begins_with_a_note(trial))
    }

    def spared(trial: Trial, judgement: Judgement) -> Judgement:
        is_blurred = any(part in blurred for part, _ in trial.marks)
        if not (is_blurred and trial.case.queries[1:] and trial.run.has_ended):
            return judgement
        new = {f.kind for f in judgement.faults if (f.kind, f.criterion) not in seen}
        is_an_echo = new and new <= _OF_A_BAD_CUT
        return judgement._replace(faults=(), criteria={}) if is_an_echo else judgement

    return spared if blurred else None


def _begins_with_a_note(trial: Trial) -> bool:
    answer = trial.heard.judgements[0].answer
    return isinstance(answer, Route) and any(stop.note for stop in answer.stops[:1])


def _sparing_form(trials: list[Trial]) -> _Revision | None:
    """A word out of place upsets the annotations too. If no right route's do, they are sound."""

    def is_spoilt(judgement: Judgement) -> bool:
        marks = judgement.criteria
        return marks.get("routes") == "failed" and marks.get("form") in ("failed", "unclear")

    def spared(_: Trial, judgement: Judgement) -> Judgement:
        if not is_spoilt(judgement):
            return judgement
        faults = tuple(fault for fault in judgement.faults if fault.criterion != "form")
        return judgement._replace(faults=faults, criteria={**judgement.criteria, "form": "blocked"})

    others = [each for each in _judgements(trials) if not is_spoilt(each)]
    has_own_slip = any(each.criteria.get("form") == "failed" for each in others)
    has_form = any(("form", "passed") in trial.marks for trial in trials)
    return spared if has_form and not has_own_slip else None


def _turning_by_chance(trials: list[Trial]) -> _Revision | None:
    """Words in a wrong order are now and then a route backwards, which is no second slip."""

    def recharged(_: Trial, judgement: Judgement) -> Judgement:
        is_turned = any(fault.kind == "backwards" for fault in judgement.faults)
        return judgement._replace(criteria={"routes": "failed"}) if is_turned else judgement

    alone = _alone(trials)
    is_jumbled = any(f[1:3] == ("wrong-start", "routes") for trial in alone for f in trial.flaws)
    runs_forwards = any(("form", "passed") in trial.marks and not trial.flaws for trial in alone)
    return recharged if is_jumbled and runs_forwards else None


def _blaming_once(trials: list[Trial]) -> list[Trial]:
    """A run of several queries that is broken off may not show which one did it. Others do."""

    def endings(trial: Trial) -> set[str]:
        return {flaw.name for flaw in trial.flaws if not flaw.fault}

    alone = set().union(*map(endings, _alone(trials)))
    return [
        trial._replace(marks=(), flaws=trial.flaws[:1])
        if len(trial.case.queries) > 1 and endings(trial) & alone
        else trial
        for trial in trials
    ]


def _sparing_refusals(trials: list[Trial]) -> list[Trial]:
    """A slip in the search also spoils some refusals. If others are right, it costs routes alone.

    So does whatever goes wrong only at real size.
    """
    short = [trial for trial in trials if not trial.case.is_large]
    flaws = [flaw for trial in short for flaw in trial.certain_flaws]
    spoilt = {flaw.name for flaw in flaws if flaw.criterion == "routes"}
    spoilt |= {_SPOILS[name] for name in spoilt & _SPOILS.keys()}
    refusals = [trial for trial in _alone(short) if trial.case.asked <= set(trial.case.words)]
    can_refuse = any(("refusals", "passed") in trial.marks for trial in refusals)

    def charged(trial: Trial) -> Trial:
        own = [flaw for flaw in trial.flaws if flaw.criterion == "refusals"]
        names = {flaw.name for flaw in own}
        asked = {word for flaw in own for word in trial.case.queries[flaw.query]}
        is_listed = asked.issubset(trial.case.words)
        is_spoilt = names <= spoilt and (is_listed or names == {"false-absence"})
        if not (can_refuse and (is_spoilt or (trial.case.is_large and is_listed))):
            return trial
        marks = (_ROUTE_LOST if mark == ("refusals", "failed") else mark for mark in trial.marks)
        return trial._replace(marks=tuple(marks))

    return list(map(charged, trials))
