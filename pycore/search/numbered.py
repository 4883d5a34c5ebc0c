"""The search of `layers`, for an undirected graph of numbers whose neighbours are listed in order.

It gives the same route several times as fast, and is over too soon to need to pause. A layer is
one call into C. Since edges run both ways, a node's neighbours lie in its own layer, the one
before or the one after, so no set of all the nodes reached is kept.
"""

from collections.abc import Sequence

from pycore.work import Progress, Work

Links = Sequence[Sequence[int]]

COUNTING = Progress("Routes being counted", 1)
_NOTHING: set[int] = set()


def numbered_route(links: Links, start: int, end: int, names: Sequence[str]) -> list[str]:
    """Of the shortest routes, the one with the lowest numbers; empty if there is none.

    >>> numbered_route([(1, 2), (0, 3), (0, 3), (1, 2), ()], 0, 3, "abcde")
    ['a', 'b', 'd']
    """
    near = set(links[start])
    # For words two steps apart, making the layers would be most of the work.
    if start != end and end not in near:
        for node in links[end]:
            if node in near:
                return [names[start], names[node], names[end]]
    route = []
    choices: Sequence[int] = (start,)
    for layer in _layers_to_end(links, start, end):
        for node in choices:
            if node in layer:
                break
        route.append(names[node])
        choices = links[node]
    return route


def numbered_counts(links: Links, start: int, end: int) -> Work[list[dict[int, int]]]:
    """The nodes of all the shortest routes by layer, each with its number of routes to the end.

    >>> from pycore.work import finish
    >>> finish(numbered_counts([(2, 1), (0, 3), (0, 3), (1, 2), ()], 0, 3))
    [{0: 2}, {1: 1, 2: 1}, {3: 1}]
    """
    layers = _layers_to_end(links, start, end)
    for depth in range(1, len(layers)):
        layers[depth] = _next_to(links, layers[depth - 1], layers[depth])
        yield COUNTING
    counts = [{end: 1}] if layers else []
    for layer in layers[-2::-1]:
        onward = counts[-1]
        count_of, keys = onward.__getitem__, onward.keys()
        counts.append({node: sum(map(count_of, keys & links[node])) for node in layer})
        yield COUNTING
    return counts[::-1]


def _layers_to_end(links: Links, start: int, end: int) -> list[set[int]]:
    """Layers in which every node has a neighbour in the next; the last holds only `end`."""
    if start == end:
        return [{start}]
    near = set(links[start])
    if end in near:
        return [{start}, {end}]
    if meeting := near.intersection(links[end]):
        return [{start}, meeting, {end}]
    far, neighbours, union = set(links[end]), links.__getitem__, _NOTHING.union
    side = ahead = [{start}, near]
    other = behind = [{end}, far]
    while True:
        if len(near) > len(far):
            side, other, near, far = other, side, far, near
        layer = union(*map(neighbours, near))
        if meeting := layer & far:
            break
        layer -= near
        layer -= side[-2]
        if not layer:
            return []
        side.append(near := layer)
    side.append(meeting)
    ahead[-1] = meeting
    # Every node behind leads to the end, but most nodes ahead do not lead to the meeting.
    for depth in range(len(ahead) - 2, 0, -1):
        ahead[depth] = _next_to(links, ahead[depth + 1], ahead[depth])
    return ahead + behind[-2::-1]


def _next_to(links: Links, nodes: set[int], layer: set[int]) -> set[int]:
    near: list[int] = []
    for node in nodes:
        near += links[node]
    return layer.intersection(near)
