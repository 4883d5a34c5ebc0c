"""A second opinion on a wrong answer, which knows no English.

The reader goes by wording, so a log, an echo or a statistic can mislead it. The witness goes by
what the program printed on other runs. It bears a fault out only if no choice of lines mends it:

- Where a route is due, it picks out the lines that show one, or that give its length, and has them
  judged alone.
- Where a refusal is due, any line that never comes with a route may be that refusal.
- A line in the assignment's or the course's own words is never left out.

It can turn a fail into a question, and never into a pass.
"""

from collections.abc import Iterator, Sequence
from itertools import islice

from pycore.answers import Refusal
from pycore.testing.hearing import judge_restated, judge_text
from pycore.testing.probing.roles import length_places
from pycore.testing.shapes import BREAKDOWN, EDIT, TRACE, listed, without_edits, wording
from pycore.testing.sitting import Run
from pycore.testing.statements import Line, forms_in, is_set, lines_of, with_its_like
from pycore.testing.terms import Case, Pair, Terms
from pycore.testing.trials import Flaw, Trial
from pycore.testing.voice import Voice

MAX_READINGS = 12


class Witness:
    def __init__(
        self,
        terms: Terms,
        voice: Voice,
        probed: Sequence[Run],
        trials: Sequence[Trial],
        source: str,
    ) -> None:
        self._terms, self._voice, self._source = terms, voice, source
        self._far = probed[0]
        self._vouched_for: set[tuple[str, str]] = set()
        far, near, *refusals = (lines_of(voice, run) for run in probed[:6])
        passed = (t.run for t in trials if not (t.flaws or t.case.is_large) and self._is_found(t))
        self._with_routes = forms_in(far, near, *(lines_of(voice, run) for run in passed))
        self._with_no_route = forms_in(*refusals[:2])
        self._with_unknown = forms_in(*refusals[2:])
        self._lengths = length_places(terms, far, near)
        self._own_words = {
            word for each in forms_in(far, near, *refusals) for word in wording(each)
        }

    def generalise(self, trials: Sequence[Trial]) -> None:
        """For a program whose answers are read as a rule: one proved fault vouches for its like."""
        for trial in trials:
            for flaw in trial.certain_flaws:
                if self.upholds(trial, flaw):
                    self._vouched_for.add((flaw.name, flaw.criterion))

    def upholds(self, trial: Trial, flaw: Flaw) -> bool:
        return (flaw.name, flaw.criterion) in self._vouched_for or self._bears_out(trial, flaw)

    def _bears_out(self, trial: Trial, flaw: Flaw) -> bool:
        if not (flaw.fault or flaw.name == "error status" or trial.run.died_for_input):
            may_refuse = self._is_thrown_on_purpose(trial.run) or self._is_out_of_step(trial.run)
            return not (flaw.criterion == "refusals" and may_refuse)
        lines, query = lines_of(self._voice, trial.run), trial.case.queries[flaw.query]
        case = trial.case.asking(query)
        kept = {
            at for at, line in enumerate(lines) if case == trial.case and is_set(self._terms, line)
        }
        if route := self._terms.route(case.words, query):
            edits = sum(len(EDIT.findall(line.text)) for line in lines)
            if flaw.name == "no-annotation" and case == trial.case and edits >= len(route) - 1:
                return False
            if kept:  # Beside the assignment's own answer, its trace is no second one.
                lines = [Line("", "") if self._is_trace(line) else line for line in lines]
            readings = [kept | answer for answer in self._answers(trial, flaw, lines)]
        elif kept:
            readings = [kept]
        else:
            return not self._may_refuse(trial, flaw, lines)
        return all(self._is_wrong(case, [lines[at] for at in sorted(each)]) for each in readings)

    def _is_wrong(self, case: Case, lines: list[Line]) -> bool:
        terms, voice = self._terms, self._voice
        (as_printed,) = judge_text(terms, voice, case, "\n".join(line.text for line in lines))
        plainly = judge_restated(terms, voice, case, lines)
        if voice.roles.are_needed and plainly.outcome == "wrong":
            return True
        return as_printed.outcome == "wrong" and plainly.outcome != "right"

    def _is_thrown_on_purpose(self, run: Run) -> bool:
        """Whether the student wrote the error's message, and it speaks of no breakdown."""
        said = wording(run.raised, run.case.all_words)
        is_own = bool(run.raised) and set(said) <= set(wording(self._source))
        return is_own and not BREAKDOWN.search(run.raised)

    def _is_out_of_step(self, run: Run) -> bool:
        """Whether it refused early, and so took a word of the query at some other prompt."""
        return not run.case.queries[1:] and bool(_while_asking(run) - _while_asking(self._far))

    def _answers(self, trial: Trial, flaw: Flaw, lines: list[Line]) -> list[set[int]]:
        """The sets of lines that may each be its answer, the last printed first."""
        lengths = [{at} for at, line in enumerate(lines) if line.form in self._lengths][::-1]
        if lengths and not self._terms.assignment.needs_route(self._terms.course):
            return lengths[:MAX_READINGS]
        routes = list(islice(self._routes(trial, flaw, lines), MAX_READINGS))
        if lengths and flaw.name == "false-count":
            return [route | length for route in routes for length in lengths][:MAX_READINGS]
        return routes

    def _routes(self, trial: Trial, flaw: Flaw, lines: list[Line]) -> Iterator[set[int]]:
        words, query = trial.case.all_words, trial.case.queries[flaw.query]
        shown = [
            (word, at)
            for at, line in enumerate(lines)
            for word in listed(without_edits(line.text), words)
        ]
        elsewhere = self._with_no_route | self._with_unknown
        says_no = not trial.case.queries[1:] and forms_in(lines) & elsewhere - self._with_routes
        for walk in self._walks(shown, trial.case, query):
            span = range(shown[walk[0]][1], shown[walk[-1]][1] + 1)
            # Two words are also an echo of the query, or the names in a refusal.
            if walk[2:] or not says_no or any(lines[at].form not in elsewhere for at in span):
                yield set(with_its_like(span, lines, elsewhere))

    def _walks(self, shown: list[tuple[str, int]], case: Case, query: Pair) -> Iterator[list[int]]:
        """Those in the course's direction, and no longer than it allows."""
        terms = self._terms
        firsts = {"forward": query[:1], "backward": query[1:]}.get(terms.course.direction, query)
        is_bounded = terms.assignment.needs_shortest(terms.course)
        most = len(terms.route(case.words, query)) if is_bounded else len(shown)
        for first in reversed(range(len(shown))):
            walk = self._walk(shown, first, query) if shown[first][0] in firsts else []
            if 0 < len(walk) <= most:
                yield walk

    def _walk(self, shown: list[tuple[str, int]], first: int, query: Pair) -> list[int]:
        """Where the words stand that lead, step by step, from one end of the query to the other."""
        assignment, is_forward = self._terms.assignment, shown[first][0] == query[0]
        walk, met = [first], {shown[first][0]}
        goal = query[is_forward]
        if query[0] == query[1] and not assignment.equal_words_loop:
            return walk
        for at in range(first + 1, len(shown)):
            last, word = shown[walk[-1]][0], shown[at][0]
            is_step = word != last and assignment.step(*(last, word)[:: 1 if is_forward else -1])
            if is_step and word == goal:
                return [*walk, at]
            if is_step and word not in met:
                walk.append(at)
                met.add(word)
            elif word != last and word not in self._own_words:
                break
        return []

    def _may_refuse(self, trial: Trial, flaw: Flaw, lines: list[Line]) -> bool:
        """A refusal for the wrong reason must be one that it also gives for that reason."""
        own = forms_in(lines) - self._with_routes
        if isinstance(trial.heard.judgements[flaw.query].answer, Refusal):
            puzzle = self._terms.puzzle(trial.case.words, trial.case.queries[flaw.query])
            own -= self._with_no_route if puzzle.unknown else self._with_unknown
        return bool(own)

    def _is_found(self, trial: Trial) -> bool:
        case = trial.case
        return all(a != b and self._terms.route(case.words, (a, b)) for a, b in case.queries)

    def _is_trace(self, line: Line) -> bool:
        return line.form in self._with_no_route and bool(TRACE.match(line.text))


def _while_asking(run: Run) -> set[tuple[str, ...]]:
    """The wording of each line that it printed before it took the last word of its query."""
    typed = zip(run.outcome["prompts"], run.order["input"].split("\n"), strict=False)
    end = max((at for at, line in typed if listed(line, run.case.asked)), default=0)
    lines = run.outcome["output"][:end].split("\n")
    return {wording(line, run.case.all_words) for line in lines}
