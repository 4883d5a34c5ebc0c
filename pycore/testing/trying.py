"""Putting a program whose habits are known through the cases, fairly."""

from collections import Counter
from collections.abc import Callable, Sequence
from string import ascii_lowercase

from pycore.answers import VOCABULARY
from pycore.base.work import Progress
from pycore.testing.charging import charged_once, without_wreckage
from pycore.testing.doubts import reconsidered
from pycore.testing.habits import answers_many
from pycore.testing.hearing import Heard
from pycore.testing.made_up import probes
from pycore.testing.probing.evidence import LABEL
from pycore.testing.probing.roles import learn_roles
from pycore.testing.probing.wording import learn_voice
from pycore.testing.shapes import without_edits, wording
from pycore.testing.sitting import Drive, Exam, Run, Sitting
from pycore.testing.statements import is_the_sum
from pycore.testing.terms import Case
from pycore.testing.trials import Flaw, Trial, assessed, in_view, trial_of
from pycore.testing.voice import Voice
from pycore.testing.witness import Witness

MAX_TIMEOUTS = 4  # under one criterion; its other tests are then left out


class Candidate:
    """A program under examination, with all that is known of it."""

    def __init__(self, sitting: Sitting, drive: Drive, voice: Voice, probed: Sequence[Run]) -> None:
        self.terms, self.drive, self.voice, self.probed = sitting.terms, drive, voice, probed
        self._sitting = sitting
        self._viewed: list[Trial] = []
        self._has_roles = False
        self._witness: Witness | None = None

    def try_all(
        self,
        cases: Sequence[Case],
        progress: Progress,
        is_enough: Callable[[Trial], bool] = lambda _: False,
    ) -> Exam[list[Trial]]:
        """The cases in turn, up to the first trial that `is_enough`."""
        trials: list[Trial] = []

        def take(run: Run) -> bool:
            trials.append(self._judged(run))
            return is_enough(trials[-1])

        yield from self._sitting.run_all(self.drive, cases, progress, take)
        return trials

    def try_alone(self, case: Case) -> Exam[Trial]:
        return self._judged((yield from self._sitting.run_alone(self.drive, case)))

    def try_plan(self, source: str) -> Exam[list[Trial]]:
        """`source` is all of the program's text."""
        cases = list(map(self._fitted, self._sitting.plan.cases))
        trials = yield from self._try_short(
            [case for case in cases if not case.is_large], len(cases)
        )
        trials = yield from self._confirmed(trials)
        for at, trial in enumerate(trials):
            trials[at] = yield from self._without_clashes(trial, source)
        alone = (trial for trial in trials if not trial.case.queries[1:])
        seen_alone = {flaw.name for trial in alone for flaw in trial.certain_flaws}
        for at, trial in enumerate(trials):
            if self.voice.roles.are_needed or any(f.name not in seen_alone for f in trial.flaws):
                trials[at] = yield from self._query_by_query(trial)
        trials += yield from self._try_long([case for case in cases if case.is_large], trials)
        self._viewed = [trial for trial in trials if not trial.case.is_large]
        return self._weighed(trials, source)

    def proves(self, trial: Trial, like: Flaw) -> bool:
        """Whether a further trial has such a flaw, by the standard that the marks were given on."""
        flaw = trial.flaw(like)
        return flaw is not None and (not self._witness or self._witness.upholds(trial, flaw))

    def _weighed(self, trials: list[Trial], source: str) -> list[Trial]:
        """The trials in the light of each other. The witness is kept, for shrinking."""
        trials = in_view(self.terms, self.voice, trials)
        if not any(trial.has_failed for trial in trials):
            return trials
        if self.terms.is_stage_one:
            return without_wreckage(trials, lambda _: True)
        trials = charged_once(self.terms, self.voice, trials)
        self._witness = Witness(self.terms, self.voice, self.probed, trials, source)
        return reconsidered(self.terms, self.voice, self.probed, trials, self._witness)

    def _judged(self, run: Run) -> Trial:
        trial = trial_of(self.terms, self.voice, run)
        if trial.flaws and not (self._has_roles or self.terms.is_stage_one):
            # Most programs are understood without, and learning them takes a while.
            roles = learn_roles(self.terms, self.voice, self.probed[: len(probes(self.terms))])
            self.voice, self._has_roles = self.voice._replace(roles=roles), True
            trial = trial_of(self.terms, self.voice, run)
        if not (self._viewed and trial.flaws):
            return trial
        return in_view(self.terms, self.voice, [*self._viewed, trial])[-1]

    def _fitted(self, case: Case) -> Case:
        """A case as this program can take it."""
        if len(case.queries) < 2:
            return case
        if not answers_many(self.terms, self.drive.habits):
            return case.asking(case.queries[0])
        known = [query for query in case.queries if set(query) <= set(case.words)]
        return case.asking(*known) if known and self._loses_step() else case

    def _loses_step(self) -> bool:
        """Whether an unknown word makes it read more or less than a query, by asking again."""
        far, *_, unknown_end, unknown_start = self.probed[: len(probes(self.terms))]
        sign = self.terms.assignment.last_input[:1]
        return any(
            (run.died_for_input and not far.died_for_input)
            or (far.has_ended and not run.has_ended)
            or run.questions != far.questions[: len(run.questions)]
            or run.outcome["output"].count(sign) > far.outcome["output"].count(sign)
            for run in (unknown_end, unknown_start)
        )

    def _try_short(self, cases: list[Case], total: int) -> Exam[list[Trial]]:
        trials: list[Trial] = []
        timeouts = Counter[str]()

        def gives_up(run: Run) -> bool:
            if run.outcome["ending"] != "timeout":
                return False
            timeouts[criterion := self.terms.criterion(run.case)] += 1
            return timeouts[criterion] >= MAX_TIMEOUTS

        while cases:
            progress = Progress("Tests run", len(trials), total)
            runs, gave_up = yield from self._sitting.run_batch(
                self.drive, cases, progress, gives_up
            )
            # Judging is a quarter quicker for a whole batch than between its runs.
            done = list(map(self._judged, runs))
            trials, cases = trials + done, cases[len(done) :]
            if gave_up and done[-1].flaws:
                # Only a confirmed loop is a reason to leave tests out.
                trials[-1] = yield from self.try_alone(done[-1].case)
                criterion = self.terms.criterion(done[-1].case)
                if trials[-1].run.was_stopped:
                    cases = [case for case in cases if self.terms.criterion(case) != criterion]
                else:
                    timeouts[criterion] = 0
        return trials

    def _confirmed(self, trials: list[Trial]) -> Exam[list[Trial]]:
        """A failure counts once one like it has come again, alone and with the full time."""

        def likeness(flaw: Flaw) -> tuple[str, str]:
            return flaw.kind, flaw.criterion

        trials = list(trials)
        certain = {likeness(f) for trial in trials if trial.run.order["alone"] for f in trial.flaws}
        for at in sorted(range(len(trials)), key=lambda at: trials[at].case.size):
            doubtful = {likeness(flaw) for flaw in trials[at].certain_flaws}
            if doubtful - certain:
                trials[at] = yield from self.try_alone(trials[at].case)
                certain.update(map(likeness, trials[at].flaws))
        return trials

    def _without_clashes(self, trial: Trial, source: str) -> Exam[Trial]:
        """A word of the test that is also one of the program's own may have been misread.

        The program too may take it for a command, as one that stops at "quit" does.
        """
        if not trial.flaws or trial.run.was_stopped or self.terms.is_stage_one:
            return trial
        said = "\n".join(run.outcome["output"][:5000] for run in self.probed)
        own = set(wording(without_edits(said), probes(self.terms).far.all_words))
        own |= set() if trial.has_failed else VOCABULARY
        own |= {w for w in trial.case.asked if f'"{w}"' in source or f"'{w}'" in source}
        if not own & trial.case.all_words:
            return trial
        respelt = (_respelt(trial.case, turn) for turn in range(1, len(ascii_lowercase)))
        case = next((case for case in respelt if not own & case.all_words), trial.case)
        # A slip may depend on the file's order, and a right program on its being sorted.
        case = case if trial.has_failed else case._replace(words=tuple(sorted(case.words)))
        (other,) = yield from self.try_all([case], Progress("Confirming; runs", 0))
        return trial if trial.has_failed and other.flaws else other

    def _query_by_query(self, trial: Trial) -> Exam[Trial]:
        """Answers are hard to part. If each query gets the same alone, they are judged there."""
        if not (trial.flaws and trial.case.queries[1:] and all(f.fault for f in trial.flaws)):
            return trial
        cases = list(map(trial.case.asking, trial.case.queries))
        alone = yield from self.try_all(cases, Progress("Confirming; runs", 0))
        runs = [each.run for each in alone]
        if not is_the_sum(self.voice, trial.run, runs, self.probed):
            return trial
        heard = Heard(trial.heard.text, tuple(each.heard.judgements[0] for each in alone))
        return assessed(self.terms, self.voice, trial.run, heard)

    def _try_long(self, cases: list[Case], before: list[Trial]) -> Exam[list[Trial]]:
        """Up to the first that is too slow. A loop on short lists is not slowness."""
        looping = {f.criterion for trial in before for f in trial.flaws if f.kind == "timeout"}
        trials: list[Trial] = []
        for case in cases:
            if self.terms.criterion(case) not in looping:
                progress = Progress(
                    "Tests run", len(before) + len(trials), len(before) + len(cases)
                )
                (trial,) = yield from self.try_all([case], progress)
                if trial.is_slow or (trial.has_failed and not any(t.has_failed for t in trials)):
                    trial = yield from self.try_alone(case)
                trials.append(trial)
                if trial.is_slow:
                    break
        return trials


def candidate_for(sitting: Sitting, drive: Drive) -> Exam[Candidate]:
    terms = sitting.terms
    cases = list(dict.fromkeys(probes(terms)))
    if terms.course.same_word == "refuse" and not terms.is_stage_one:
        cases.append(cases[0].asking((cases[0].queries[0][0],) * 2))
    runs = yield from sitting.run_all(drive, cases, Progress(LABEL, 0))
    return Candidate(sitting, drive, learn_voice(terms, drive.habits.output_file, runs), runs)


def _respelt(case: Case, turn: int) -> Case:
    """Turning the alphabet keeps every step."""
    table = str.maketrans(ascii_lowercase, ascii_lowercase[turn:] + ascii_lowercase[:turn])
    queries = ((start.translate(table), end.translate(table)) for start, end in case.queries)
    return case._replace(words=tuple(w.translate(table) for w in case.words)).asking(*queries)
