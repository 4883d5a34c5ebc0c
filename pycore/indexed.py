"""Shortest routes from a graph's quickest index: the rules' numbers, given to a search."""

from itertools import pairwise

from pycore.graph import Graph
from pycore.rules.edit_graph import EditGraph
from pycore.rules.snake_graph import SnakeGraph
from pycore.rules.steps import HEADS, TAILS
from pycore.search.directed import directed_layers
from pycore.search.numbered import numbered_counts, numbered_route
from pycore.work import Work


def indexed_route(graph: Graph, start: str, end: str) -> list[str] | None:
    """The route that `search.layers` would give; None if no index holds both words."""
    if isinstance(graph, EditGraph):
        if numbered := graph.numbered.get(len(start)):
            words, numbers, links, labels = numbered
            if start in numbers and end in numbers:
                first, last = numbers[start], numbers[end]
                if labels[first] != labels[last]:
                    return []
                return numbered_route(links, first, last, words)
    elif isinstance(graph, SnakeGraph):
        return _snake(graph, start, end)
    return None


def indexed_counts(graph: Graph, start: str, end: str) -> Work[list[dict[str, int]] | None]:
    """The words of all the shortest routes by layer, each with its number of routes to the end."""
    if not isinstance(graph, EditGraph):
        return None
    numbered = graph.numbered.get(len(start))
    if not numbered or start not in numbered.numbers or end not in numbered.numbers:
        yield from graph.number_if_due(len(start))
        return None
    words, numbers, links, _ = numbered
    by_layer = yield from numbered_counts(links, numbers[start], numbers[end])
    return [{words[node]: count for node, count in layer.items()} for layer in by_layer]


def index_if_due(graph: Graph, start: str) -> Work[None]:
    """Count one more search without that index, and build it once they have cost as much."""
    if isinstance(graph, EditGraph):
        yield from graph.number_if_due(len(start))
    elif isinstance(graph, SnakeGraph):
        yield from graph.link_if_due()


def _snake(graph: SnakeGraph, start: str, end: str) -> list[str] | None:
    links = graph.overlap_links
    if not links or start == end or start not in graph or end not in graph:
        return None
    # As `steps.overlap` would say, in a fifth of the time; this is all the work of a near pair.
    if end.startswith((start[-1:], start[-2:], start[-3:])):
        return [start, end]
    after = links.after
    layers = directed_layers(after, links.before, links.of(start, TAILS), links.of(end, HEADS))
    route = [start]
    for layer, onward in pairwise(layers):
        sources = layer & links.of(route[-1], TAILS)
        route.append(min(after[a][b] for a in sources for b in after[a].keys() & onward))
    return [*route, end] if layers else []
