"""The search of `layers`, for a directed graph of numbers whose arrows are spelt out."""

from collections.abc import Collection, Sequence

Arrows = Sequence[Collection[int]]


def directed_layers(
    after: Arrows, before: Arrows, starts: set[int], ends: set[int]
) -> list[set[int]]:
    """Layers from some of `starts` to `ends`, as few as can be. Each node leads to the next layer.

    >>> directed_layers([(1, 2), (3,), (), ()], [(), (0,), (0,), (1,)], {0}, {3})
    [{0}, {1}, {3}]
    """
    ahead, behind = [starts], [ends]
    forwards, backwards = (ahead, after, set(starts)), (behind, before, set(ends))
    while not (meeting := ahead[-1] & behind[-1]):
        side, arrows, reached = forwards if len(ahead[-1]) <= len(behind[-1]) else backwards
        layer = set[int]().union(*map(arrows.__getitem__, side[-1])) - reached
        if not layer:
            return []
        reached |= layer
        side.append(layer)
    kept = [meeting]
    for layer in ahead[-2::-1]:
        kept.append({node for node in layer if not kept[-1].isdisjoint(after[node])})
    return kept[::-1] + behind[-2::-1]
