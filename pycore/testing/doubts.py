"""What a program's runs show together, which no one of them can: whose fault a flaw is."""

from collections.abc import Callable, Container, Sequence

from pycore.answers import Route
from pycore.testing.charging import without_wreckage
from pycore.testing.shapes import lines_showing, listed
from pycore.testing.sitting import Run
from pycore.testing.terms import Terms
from pycore.testing.trials import Flaw, Trial, trial_of
from pycore.testing.voice import Voice
from pycore.testing.witness import Witness

BARE_PAIR, MISREAD, AMONG_UNREAD = "bare-pair", "misread", "among-unread"
ENDS_APART, UNPROVED, OWN_REFUSAL = "ends-apart", "unproved", "own-refusal"


def reconsidered(
    terms: Terms, voice: Voice, probed: Sequence[Run], trials: list[Trial], witness: Witness
) -> list[Trial]:
    far, _, *apart = (trial_of(terms, voice, run) for run in probed[:4])
    # Some programs say "no route" by printing just the two words, which is also a wrong route.
    if all(map(_is_bare_pair, apart)) and not terms.assignment.needs_annotations(terms.course):
        trials = _doubting(trials, BARE_PAIR, _is_bare_pair)
    # The probe's route was printed whole, so a fault in it is likely to be the reader's.
    if voice.route_shapes and _has_false_route(far):
        trials = _doubting(trials, MISREAD, _has_false_route)
    if _lacks_its_ends(far) and _gives_its_ends_apart(terms, far):
        trials = _doubting(trials, ENDS_APART, _lacks_its_ends)
    if any(flaw.kind == "unclear" for trial in apart for flaw in trial.flaws):
        trials = _doubting(trials, AMONG_UNREAD, lambda trial: len(trial.case.queries) > 1)
    if all(flaw.kind != "unclear" and witness.upholds(far, flaw) for flaw in far.flaws):
        witness.generalise(trials)
    trials = [_witnessed(witness, trial) for trial in trials]
    return without_wreckage(trials, lambda trial: len(trial.case.queries) > 1)


def _witnessed(witness: Witness, trial: Trial) -> Trial:
    """Each answer needs its own proof, or a wrong one would take its neighbours with it."""
    proved = {flaw.query for flaw in trial.certain_flaws if witness.upholds(trial, flaw)}
    unproved = [flaw for flaw in trial.certain_flaws if flaw.query not in proved]
    if not unproved:
        return trial
    name = OWN_REFUSAL if unproved[0].criterion == "refusals" else UNPROVED
    return _doubted(trial, name, but=proved)


def _is_bare_pair(trial: Trial) -> bool:
    if len(trial.case.queries) != 1 or not any(_is_false(f, "refusals") for f in trial.flaws):
        return False
    answer = trial.heard.judgements[0].answer
    return isinstance(answer, Route) and answer.words == trial.case.queries[0] and not answer.counts


def _has_false_route(trial: Trial) -> bool:
    """A word that is printed twice running is plain to see, and so is no misreading."""
    flaws = [
        flaw for flaw in trial.flaws if _is_false(flaw, "routes") or _is_false(flaw, "refusals")
    ]
    kinds = "wrong-start", "wrong-end", "unlisted-word", "false-step", "revisit"
    return any(flaw.name in kinds for flaw in flaws)


def _lacks_its_ends(trial: Trial) -> bool:
    kinds = "other-query", "no-words", "no-answer", "wrong-start", "wrong-end"
    return any(_is_false(flaw, "routes") and flaw.name in kinds for flaw in trial.flaws)


def _gives_its_ends_apart(terms: Terms, far: Trial) -> bool:
    """As in "from lake to bone via lane, lone". To leave out just one end is a slip."""
    text, words = far.heard.text, far.case.all_words
    route = terms.route(far.case.words, far.case.queries[0])
    has_an_end = any(lines_showing(text, words, part) for part in (route[1:], route[:-1]))
    is_all_there = lines_showing(text, words, route[1:-1]) and {*route} <= {*listed(text, words)}
    return bool(is_all_there) and not has_an_end


def _is_false(flaw: Flaw, criterion: str) -> bool:
    return flaw.kind == "wrong" and flaw.criterion == criterion


def _doubting(trials: list[Trial], name: str, applies: Callable[[Trial], bool]) -> list[Trial]:
    return [
        _doubted(trial, name) if applies(trial) and all(f.fault for f in trial.flaws) else trial
        for trial in trials
    ]


def _doubted(trial: Trial, name: str, but: Container[int] = ()) -> Trial:
    """With its flaws made questions, `but` those of some queries."""
    flaws = [
        flaw if flaw.query in but else flaw._replace(kind="unclear", name=name)
        for flaw in trial.flaws
    ]
    failed = {flaw.criterion for flaw in flaws if flaw.kind != "unclear"}
    marks = [
        (part, "unclear" if mark == "failed" and part not in failed else mark)
        for part, mark in trial.marks
    ]
    return trial._replace(marks=tuple(marks), flaws=tuple(flaws))
