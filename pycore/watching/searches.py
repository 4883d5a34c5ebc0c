"""The searches that can be watched, with their pseudocode."""

from typing import Literal, NamedTuple

from pycore.base.work import Work
from pycore.graphs.backwards import backwards
from pycore.graphs.estimates import shortcut
from pycore.messages.watch import Holder, Watched
from pycore.search.a_star import a_star
from pycore.search.breadth_first import breadth_first
from pycore.search.depth_first import DEPTH_FIRST
from pycore.search.events import Events
from pycore.search.two_ended import two_ended
from pycore.solving.puzzle import Puzzle

Cue = Literal["", "begin", "push", "pop", "add", "take", "found", "walk", "not-connected"]

BREADTH_FIRST = ("bfs", "bfs-ladders")


class Method(NamedTuple):
    """`pseudocode` gives each line the kind of step that marks it. {noun} is the assignment's."""

    name: str
    holder: Holder
    pseudocode: list[tuple[Cue, str]]


def _depth_first(name: str, condition: str) -> Method:
    lines: list[tuple[Cue, str]] = [
        ("begin", "push the start word"),
        ("", "while the top is not the end word:"),
        ("", f"  if {condition}:"),
        ("push", "    push the first such neighbour"),
        ("pop", "  else pop the top, a dead end"),
        ("not-connected", "  if the stack is empty: no route"),
        ("found", "the stack is the route"),
    ]
    return Method(name, "stack", lines)


METHODS: dict[Watched, Method] = {
    "dfs": _depth_first(
        "Depth-first (worked example)", "the top has an untried neighbour that no earlier word has"
    ),
    "dfs-textbook": _depth_first("Depth-first (pseudocode)", "the top has an unvisited neighbour"),
    "bfs": Method(
        "Breadth-first (shortest)",
        "queue",
        [
            ("begin", "mark the start visited and add it to the queue"),
            ("", "while the queue is not empty:"),
            ("take", "  take the word at the front"),
            ("", "  for each neighbour not yet visited:"),
            ("add", "    mark it visited; note distance, parent"),
            ("add", "    add it at the back"),
            ("found", "    if it is the end word:"),
            ("walk", "      walk the parents back to the start"),
            ("not-connected", "there is no route"),
        ],
    ),
    "bfs-ladders": Method(
        "Breadth-first (shortest)",
        "ladders",
        [
            ("begin", "mark the start visited and add the {noun} [start] to the queue"),
            ("", "while the queue is not empty:"),
            ("take", "  take the {noun} at the front"),
            ("", "  for each neighbour of its last word not yet visited:"),
            ("add", "    mark it visited"),
            ("add", "    add a copy of the {noun}, ending in it, at the back"),
            ("found", "    if it is the end word: that {noun} is the answer"),
            ("not-connected", "there is no route"),
        ],
    ),
    "two-ended": Method(
        "Two-ended",
        "two queues",
        [
            ("begin", "give each end a queue of its own"),
            ("", "while neither queue is empty:"),
            ("", "  for each word now in the shorter queue:"),
            ("take", "    take it from the front"),
            ("", "    for each neighbour new to this side:"),
            ("add", "      add it at the back"),
            ("found", "      if the other side has visited it: join the halves"),
            ("not-connected", "there is no route"),
        ],
    ),
    "a-star": Method(
        "A*",
        "priority queue",
        [
            ("begin", "add the start word to the queue"),
            ("", "while the queue is not empty:"),
            ("take", "  take the word with the lowest total"),
            ("found", "  if it is the end word:"),
            ("walk", "    walk the parents back to the start"),
            ("", "  for each neighbour that is new, or reached in fewer steps:"),
            ("add", "    add it, with total = steps so far + estimate of steps left"),
            ("not-connected", "there is no route"),
        ],
    ),
}


def pseudocode(puzzle: Puzzle, search: Watched) -> list[str]:
    return [line.format(noun=puzzle.assignment.noun) for _, line in METHODS[search].pseudocode]


def about(puzzle: Puzzle, search: Watched) -> str:
    """What a search promises, and why."""
    if search == "a-star" and (estimate := puzzle.assignment.estimate):
        return (
            f"The estimate counts the {estimate.counts} the end word. "
            "It is never too high, so the route is a shortest one."
        )
    if search == "two-ended":
        return "Each side grows a whole layer at a time, so the two meet on a shortest route."
    if search in BREADTH_FIRST:
        return "Words leave the queue nearest first, so the first route found is a shortest one."
    return "It finds a route if there is one, but not always a short one."


def refusal(puzzle: Puzzle, search: Watched) -> Work[str]:
    """Why a search cannot be trusted on this puzzle; empty if it can."""
    if search != "a-star":
        return ""
    if not puzzle.assignment.estimate:
        return (
            f"A* is not offered for {puzzle.rule}s: it needs an estimate of the steps left, "
            f"and a word’s letters do not tell how long a {puzzle.assignment.noun} must be."
        )
    edges = puzzle.assignment.written_edges(puzzle.words)
    if edges and (edge := (yield from shortcut(edges))):
        return (
            f'A* is not offered for this graph file: its edge from "{edge[0]}" to "{edge[1]}" '
            "changes several letters, so counting letters could overestimate the steps left."
        )
    return ""


def events_of(puzzle: Puzzle, search: Watched) -> Events:
    graph, start, goal = puzzle.graph, puzzle.start, puzzle.goal
    if search in BREADTH_FIRST:
        return breadth_first(graph, start, goal)
    if search == "two-ended":
        base = puzzle.assignment.graph(puzzle.words, puzzle.min_length)
        return two_ended(graph, backwards(graph, base), start, goal)
    if search == "a-star" and (estimate := puzzle.assignment.estimate):
        return a_star(graph, lambda word: estimate.steps(word, goal), start, goal)
    return DEPTH_FIRST[search](graph, start, goal)
