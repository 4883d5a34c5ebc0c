"""Cutting a failing case down: take the first smaller one that fails alike, and repeat.

Bold cuts come first, and the list ends with every single word and query, so when none of these
fails, nothing more can go.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice, pairwise

from pycore.base.graph import neighbours
from pycore.base.work import Progress
from pycore.testing.sitting import Exam
from pycore.testing.telling import words_before
from pycore.testing.terms import Case, Terms
from pycore.testing.trials import Flaw, Trial
from pycore.testing.trying import Candidate

MAX_NEW_ENDS = 4
MAX_RUNS = 200
MAX_LARGE_RUNS = 16
MAX_SECONDS = 10  # of processor time, over all the runs for one fault
CASES_A_BATCH = 4


def shrunk(candidate: Candidate, trial: Trial, flaw: Flaw) -> Exam[Trial]:
    """The smallest case found that proves the same flaw."""
    terms, tried = candidate.terms, {trial.case}
    proves_it = partial(candidate.proves, like=flaw)
    spent: list[Trial] = []
    untried = _fresh(terms, trial, flaw, tried)
    while _can_afford(spent) and (batch := list(islice(untried, CASES_A_BATCH))):
        progress = Progress(f"Shrinking {len(trial.case.words):,} words; runs", len(spent))
        done = yield from candidate.try_all(batch, progress, proves_it)
        spent += done
        if proves_it(done[-1]):
            tried.difference_update(batch[len(done) :])
            trial, untried = done[-1], _fresh(terms, done[-1], flaw, tried)
    return trial


def place_to_blame(candidate: Candidate, trial: Trial) -> Exam[str | None]:
    """Whether the same case passes with a bystander as the file's "first" word, or its "last".

    None if it passes with either, since then it is the list's size that matters.
    """
    terms, case, cures = candidate.terms, trial.case, []
    if case.is_large or len(case.words) == terms.assignment.max_words:
        return None
    length = terms.course.length if terms.assignment.keeps_length else 8
    for place, word in ("first", "a" * (length - 1) + "q"), ("last", "z" * (length - 1) + "q"):
        words = (word, *case.words) if place == "first" else (*case.words, word)
        is_apart = not any(terms.assignment.step(word, other) for other in case.words)
        if is_apart and list(words) == sorted(set(words)):
            padded = case._replace(words=words)
            (other,) = yield from candidate.try_all([padded], Progress("Explaining; runs", 0))
            cures += [] if other.flaws else [place]
    return None if cures[1:] else "".join(cures)


def _can_afford(spent: list[Trial]) -> bool:
    seconds = sum(trial.run.outcome["seconds"] for trial in spent)
    large = sum(trial.case.is_large for trial in spent)
    stopped = sum(trial.run.outcome["ending"] == "timeout" for trial in spent)
    return (
        len(spent) < MAX_RUNS and large < MAX_LARGE_RUNS and seconds < MAX_SECONDS and stopped < 2
    )


def _fresh(terms: Terms, trial: Trial, flaw: Flaw, tried: set[Case]) -> Iterator[Case]:
    for case in _smaller_cases(terms, trial, (trial.flaw(flaw) or flaw).query):
        if case.size < trial.case.size and terms.admits(case) and case not in tried:
            tried.add(case)
            yield case


def _smaller_cases(terms: Terms, trial: Trial, query: int) -> Iterator[Case]:
    case, asked, taken = trial.case, trial.case.asked, trial.route(query)
    yield from _fewer_queries(case, query)
    routes = [terms.route(case.words, query) for query in case.queries]
    needed = asked.union(*routes, taken)
    if len(routes) == 1:
        yield from _parts_of_routes(case, routes[0], taken)
    yield from _fewer_words(case, [word for word in case.words if word not in needed])
    yield from _nearer_ends(terms, case, sorted(asked))
    yield from _fewer_words(case, [word for word in case.words if word not in asked])
    yield from (_without(case, [word]) for word in sorted(asked))


def _fewer_queries(case: Case, failed: int) -> Iterator[Case]:
    if len(case.queries) > 1:
        yield case.asking(case.queries[failed])
        for part in _parts(range(len(case.queries))):
            yield case.asking(*(pair for at, pair in enumerate(case.queries) if at not in part))


def _parts_of_routes(case: Case, right: list[str], taken: Sequence[str]) -> Iterator[Case]:
    """Each step by itself, and each half of the right route."""
    middle = len(right) // 2
    halves = [right[: middle + 1], right[middle:]] if middle > 1 else []
    for part in *halves, *pairwise(right), *pairwise(taken):
        if set(part) <= set(case.words):
            yield case.keeping(part).asking((part[0], part[-1]))


def _nearer_ends(terms: Terms, case: Case, asked: list[str]) -> Iterator[Case]:
    """A word that is asked for can go if another takes its place in the queries.

    That is never the other end, or a fault on every route would look like one on equal words.
    """
    graph = terms.graph(case.words)
    for word in filter(graph.__contains__, asked):
        others = dict.fromkeys([*neighbours(graph, word), *words_before(graph, word)])
        for other in [other for other in others if other not in asked][:MAX_NEW_ENDS]:
            yield _replacing(case, word, other)


def _replacing(case: Case, word: str, other: str) -> Case:
    swap = {word: other}
    queries = ((swap.get(start, start), swap.get(end, end)) for start, end in case.queries)
    return _without(case, [word]).asking(*queries)


def _fewer_words(case: Case, spare: list[str]) -> Iterator[Case]:
    return (_without(case, [spare[at] for at in part]) for part in _parts(range(len(spare))))


def _parts(whole: range) -> Iterator[range]:
    """The whole, its halves, its quarters, and so on down to each item."""
    width = len(whole)
    while width:
        yield from (whole[at : at + width] for at in range(0, len(whole), width))
        width = (width + 1) // 2 if width > 1 else 0


def _without(case: Case, words: Sequence[str]) -> Case:
    return case.keeping(set(case.words).difference(words))
