"""Who is next to whom under each rule."""

from typing import cast

from pycore.graph import Graph
from pycore.messages.solving import Rule
from pycore.rules.edit_graph import EditGraph
from pycore.rules.snake_graph import SnakeGraph
from pycore.rules.written_graph import WrittenGraph
from pycore.wordlist import WordList

RULES: tuple[Rule, ...] = ("snake", "ladder", "transform")
SNAKE_MIN_LENGTH = 4


def graph_of(rule: Rule, words: WordList, min_length: int = SNAKE_MIN_LENGTH) -> Graph:
    """The list's graph under a rule, made once. Only the snake has a minimum length."""
    graph = words.graphs.get(rule)
    # One snake is kept, or trying each minimum length would fill the memory with indexes.
    if graph is None or (isinstance(graph, SnakeGraph) and graph.min_length != min_length):
        graph = words.graphs[rule] = _new_graph(rule, words.without_graphs(), min_length)
    return cast(Graph, graph)


def _new_graph(rule: Rule, words: WordList, min_length: int) -> Graph:
    if rule == "snake":
        return SnakeGraph(words, min_length)
    if rule == "ladder" and words.edges is not None:
        return WrittenGraph(words.edges)
    return EditGraph(words, resizing=rule == "transform")
