"""Choose a varied set of puzzles from the pairs that fit a recipe."""

from collections.abc import Callable, Iterable, Sequence
from itertools import count, islice, pairwise, product

from pycore.base.errors import InputError
from pycore.base.work import Progress, Work
from pycore.messages.puzzles import PuzzleSet, Recipe
from pycore.puzzles.board import Board, familiar_board
from pycore.puzzles.key import key_route
from pycore.puzzles.pair_search import PairSearch, StartWords
from pycore.puzzles.shortfall import shortfall
from pycore.puzzles.word_ranking import is_inflected, likeness

MAX_SEED = 999_999_999
ENDS_COMPARED = 40
# After this many start words in a row give nothing good enough, the standard is lowered.
PATIENCE = 24


def handy_route(board: Board, seed: int) -> Work[list[str]]:
    """A route of a handy length, or the longest that there is if that is less; empty if none."""
    lengths = range(board.assignment.handy_steps, 0, -1)
    for steps, words in product(lengths, (familiar_board(board), board)):
        recipe = Recipe(length=0, steps=steps, count=1, unique=False, seed=seed)
        if routes := (yield from make_puzzles(words, recipe))["routes"]:
            return routes[0]
    return []


def make_puzzles(
    board: Board, recipe: Recipe, taken: Iterable[Sequence[str]] = ()
) -> Work[PuzzleSet]:
    """Puzzles that repeat neither one another nor the routes in `taken`, even backwards."""
    if not 0 <= recipe["seed"] <= MAX_SEED:
        raise InputError(f"The seed must be a whole number from 0 to {MAX_SEED:,}.")
    if min(recipe["steps"], recipe["count"]) < 1:
        raise InputError("Ask for at least 1 puzzle, of at least 1 step.")
    search = PairSearch(board, recipe)
    yield from search.begin()
    picker = Picker(search, taken)
    for standard in picker.is_good, picker.is_apart, picker.is_mostly_apart, None:
        yield from picker.pick_fresh(standard)
    yield from picker.pick_any()
    why_short = None if picker.is_full else shortfall(search, len(picker.routes))
    return PuzzleSet(routes=picker.routes, shortfall=why_short, familiar=board.is_familiar)


class Picker:
    """Fills a set in rounds, each less demanding than the last."""

    def __init__(self, search: PairSearch, taken: Iterable[Sequence[str]]) -> None:
        self._search, self._board, self._recipe = search, search.board, search.recipe
        self.routes: list[list[str]] = []
        self._pairs: set[frozenset[str]] = set()
        self._words: set[str] = set()
        for route in taken:
            self._remember(route)

    @property
    def is_full(self) -> bool:
        return len(self.routes) >= self._recipe["count"]

    def pick_fresh(self, standard: Callable[[list[str]], bool] | None) -> Work[None]:
        """Puzzles between words that the set has not used, up to a standard if there is one."""
        misses = 0
        for index in count():
            if self.is_full or (standard and misses >= PATIENCE):
                return
            if not (starts := (yield from self._search.start_words(index))):
                return
            start = next((word for word in starts.words if word not in self._words), None)
            if start is None:
                continue
            route = yield from self._fresh_route(start, starts)
            misses += 1
            if route and (not standard or standard(route)):
                self._keep(route)
                misses = 0
            yield self._progress()

    def pick_any(self) -> Work[None]:
        """Every pair that is left, one from each start word in turn."""
        if self.is_full:
            return
        turns = [(start, each.ends()) for each in self._search.found for start in each.words]
        while turns:
            going, turns = turns, []
            for start, ends in going:
                new = (e for e in ends if e != start and frozenset((start, e)) not in self._pairs)
                if end := next(new, None):
                    self._keep((yield from self._route(start, end)))
                    turns.append((start, ends))
                if self.is_full:
                    return
                yield self._progress()

    def _fresh_route(self, start: str, starts: StartWords) -> Work[list[str]]:
        unused = (end for end in starts.ends() if end != start and end not in self._words)
        end = min(
            islice(unused, ENDS_COMPARED),
            key=lambda end: self._board.awkwardness(end) + self._likeness(start, end),
            default=None,
        )
        return (yield from self._route(start, end)) if end else []

    def _likeness(self, start: str, end: str) -> int:
        """Shared letters give away part of an answer only where steps are edits."""
        return likeness(start, end) if self._board.assignment.has_edits else 0

    def _route(self, start: str, end: str) -> Work[list[str]]:
        return key_route(self._board, self._board.pose(start, end))

    def is_apart(self, route: list[str]) -> bool:
        return self._words.isdisjoint(route)

    def is_mostly_apart(self, route: list[str]) -> bool:
        return 3 * len(self._words.intersection(route)) <= len(route)

    def is_good(self, route: list[str]) -> bool:
        """Plain words of its own, two ends that look unrelated, and the rule put to use."""
        assignment, start, end, steps = self._board.assignment, route[0], route[-1], len(route) - 1
        flaws = [is_inflected(word) + self._board.is_second_best(word) for word in route]
        if not self.is_apart(route) or flaws[0] or flaws[-1] or sum(flaws) > steps // 3:
            return False
        if assignment.has_overlaps:
            is_varied = all(start[-1] != r[0][-1] and end[0] != r[-1][0] for r in self.routes[-4:])
            return is_varied and any(assignment.overlap(*pair) > 1 for pair in pairwise(route))
        if assignment.has_edits and not assignment.keeps_length and len(set(map(len, route))) == 1:
            return False
        return self._likeness(start, end) <= max(len(start) - steps, len(start) // 4)

    def _keep(self, route: list[str]) -> None:
        self.routes.append(route)
        self._remember(route)

    def _remember(self, route: Sequence[str]) -> None:
        self._pairs.add(frozenset((route[0], route[-1])))
        self._words.update(route)

    def _progress(self) -> Progress:
        return Progress("Puzzles made", len(self.routes), self._recipe["count"])
