"""The word lists, and pairs of their words chosen by a seeded rule."""

import random
from functools import cached_property
from itertools import accumulate, pairwise
from typing import NamedTuple

from tests import oracle
from tests.bench import peers
from tests.bench.timing import release, timed
from tools.programs import DICTIONARIES

PACKAGES = {"smaller": "wamerican", "larger": "wamerican-insane", "French": "wfrench"}
SEED = 1


class Pair(NamedTuple):
    kind: str
    start: str
    end: str
    words_in_route: int


class Case:
    """One rule on one list. Its peers are built when first wanted, and timed as they are built."""

    def __init__(self, list_name, data, rule, length, starts):
        self.list_name, self.data, self.rule, self.length = list_name, data, rule, length
        self.name = f"{length}-letter ladder" if length else rule
        self._starts, self._peers = starts, {}

    def peer(self, kind):
        """The seconds from the file's bytes to a peer's graph, and the peer."""
        if kind not in self._peers:
            self._peers[kind] = timed(kind, self.data, self.rule, self.length)
        return self._peers[kind]

    def drop_peers(self):
        self._peers.clear()
        release()

    @cached_property
    def pairs(self):
        return self.draw(self._starts)

    def draw(self, count):
        """From each of some words of the largest component, one pair of each kind."""
        graph, chance = self.peer(peers.Rustworkx)[1], random.Random(SEED)
        starts = chance.choices(graph.largest_component(), k=count)
        return [pair for start in starts for pair in _pairs_from(graph, start, chance)]

    def first_pairs(self, starts):
        wanted = list(dict.fromkeys(pair.start for pair in self.pairs))[:starts]
        return [pair for pair in self.pairs if pair.start in wanted]

    def check(self, pair, route):
        """Our route must obey the rule and be as long as the peers'."""
        agree(len(route), pair.words_in_route, pair)
        is_route = all(oracle.ADJACENT[self.rule](a, b) for a, b in pairwise(route))
        agree(is_route and route[:1] + route[-1:] in ([], [pair.start, pair.end]), True, route)


def agree(found, expected, about):
    if found != expected:
        raise SystemExit(f"The answers disagree on {about}: {found!r:.200} and {expected!r:.200}")


def _pairs_from(graph, start, chance):
    layers = graph.layers(start)
    words = {node: steps + 1 for steps, layer in enumerate(layers) for node in layer}
    unreached = [node for node in range(len(graph.words)) if node not in words]
    if graph.rule != "snake":
        # A word with no neighbour at all is too easy.
        unreached = [node for node in unreached if graph.graph.degree(node)] or unreached
    choices = {
        "near": layers[1 if graph.rule == "snake" else 2],
        "random": list(words)[1:],
        "far": layers[-1],
        "disconnected": unreached,
    }
    ends = {kind: chance.choice(sorted(nodes)) for kind, nodes in choices.items() if nodes}
    return [Pair(kind, start, graph.words[end], words.get(end, 0)) for kind, end in ends.items()]


def word_file(name):
    if name == "Chinese":
        return _chinese()
    path = DICTIONARIES[PACKAGES[name]]
    if not path.exists():
        raise SystemExit(f"There is no {path}. Install Debian's package {PACKAGES[name]}.")
    return path.read_bytes()


def a_tenth_of(data):
    lines = data.splitlines(keepends=True)
    kept = random.Random(SEED).sample(range(len(lines)), len(lines) // 10)
    return b"".join(lines[number] for number in sorted(kept))


def _chinese():
    """100,000 made-up words of 6,000 characters, a few of them common and most of them rare."""
    chance = random.Random(SEED)
    characters = [chr(0x4E00 + number) for number in range(6000)]
    weights = list(accumulate(1 / (rank + 50) for rank in range(6000)))
    words = set(characters)
    while len(words) < 100_000:
        length = chance.choice([2, 2, 2, 2, 2, 3, 3, 4, 4])
        words.add("".join(chance.choices(characters, cum_weights=weights, k=length)))
    return "".join(word + "\n" for word in sorted(words)).encode()
