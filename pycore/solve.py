"""A puzzle and two words in, an answer out."""

from typing import NamedTuple

from pycore import text
from pycore.errors import InputError
from pycore.folding import fold
from pycore.graph import Graph
from pycore.indexed import index_if_due, indexed_route
from pycore.messages.solving import Rule, Search, Status
from pycore.rules import SNAKE_MIN_LENGTH, graph_of
from pycore.rules.loop import Loop, unmarked
from pycore.search.depth_first import DEPTH_FIRST
from pycore.search.events import Events
from pycore.search.layers import shortest_route
from pycore.wordlist import MAX_LETTERS, WordList
from pycore.work import Progress, Work, finish

SEARCHES: tuple[Search, ...] = ("dfs", "dfs-textbook", "bfs")


class Puzzle(NamedTuple):
    """Two folded words, ready for any search from `start` to `goal` in `graph`.

    `goal` is `end`, except that a same-word snake aims at a marked copy: see `rules.loop`.
    """

    rule: Rule
    words: WordList
    graph: Graph
    start: str
    end: str
    goal: str
    unknown: list[str]
    min_length: int

    def answer(self, found: list[str]) -> "Answer":
        """The answer that a search's route gives."""
        route = [*found[:-1], unmarked(found[-1])] if found else []
        status: Status = "found" if route else "unknown-word" if self.unknown else "not-connected"
        return Answer(self.rule, self.start, self.end, status, route, self.unknown)


class Answer(NamedTuple):
    """`route` holds the words from start to end, and is empty unless `status` is "found"."""

    rule: Rule
    start: str
    end: str
    status: Status
    route: list[str]
    unknown: list[str]

    @property
    def text(self) -> str:
        """The assignment's closing text."""
        return text.closing(self.rule, self.start, self.end, self.route, self.unknown)


def pose(
    rule: Rule, words: WordList, start: str, end: str, min_length: int = SNAKE_MIN_LENGTH
) -> Puzzle:
    """Fold two typed words and look them up."""
    start, end = _typed(start, "start"), _typed(end, "end")
    graph = graph_of(rule, words, min_length)
    # A dictionary stands for the graph.txt of the start word's length, which has no other length.
    other_length = rule == "ladder" and words.edges is None and len(end) != len(start)
    unknown = [] if start in graph else [start]
    if end != start and (other_length or end not in graph):
        unknown.append(end)
    goal = end
    if rule == "snake" and start == end:
        graph = Loop(graph, start)
        goal = graph.end
    return Puzzle(rule, words, graph, start, end, goal, unknown, min_length)


def solve(puzzle: Puzzle, search: Search = "bfs") -> Work[Answer]:
    """Find a route: a shortest one, unless the search is depth-first."""
    if puzzle.unknown:
        return puzzle.answer([])
    if search == "bfs":
        route = indexed_route(puzzle.graph, puzzle.start, puzzle.goal)
        if route is None:
            yield from index_if_due(puzzle.graph, puzzle.start)
            route = yield from shortest_route(puzzle.graph, puzzle.start, puzzle.goal)
        return puzzle.answer(route)
    stack = []
    for moves, event in enumerate(depth_first_events(puzzle, search)):
        if event.action == "push":
            stack.append(event.word)
        else:
            stack.pop()
        if moves % 32 == 0:
            yield Progress("Moves made", moves)
    return puzzle.answer(stack)


def depth_first_events(puzzle: Puzzle, search: Search) -> Events:
    """The pushes and pops of a search; none for `bfs`, which has no trace, or an unknown word."""
    if puzzle.unknown or search == "bfs":
        return iter(())
    return DEPTH_FIRST[search](puzzle.graph, puzzle.start, puzzle.goal)


def shortest(
    rule: Rule, words: WordList, start: str, end: str, min_length: int = SNAKE_MIN_LENGTH
) -> Answer:
    """Pose and solve in one go. Words that an index holds are folded, and need no posing."""
    route = indexed_route(graph_of(rule, words, min_length), start, end)
    if route is None:
        return finish(solve(pose(rule, words, start, end, min_length)))
    return Answer(rule, start, end, "found" if route else "not-connected", route, [])


def _typed(word: str, which: str) -> str:
    # Bytes that a terminal could not decode arrive as surrogates, which could not be printed back.
    word = fold(word if word.isascii() else word.encode(errors="replace").decode()).strip()
    if not word:
        raise InputError(f"The {which} word is empty. Type a word from the list.")
    if len(word) > MAX_LETTERS:
        raise InputError(f"The {which} word has over {MAX_LETTERS} letters. Type a shorter one.")
    return word
