"""What a user would write instead. None of it shares code with pycore.

Each peer is built from a file's bytes for a rule, and `words_in_route` is 0 when there is no route.
"""

from collections import defaultdict
from itertools import combinations
from string import ascii_lowercase

import networkx as nx
import rustworkx as rx


def floor(data):
    """The least that any solver is taken to need."""
    return set(data.decode().lower().split())


def read(data, rule, length):
    """The words that a rule uses, each once, in the file's order."""
    words = data.decode().lower().split()
    if rule == "ladder":
        return dict.fromkeys([word for word in words if len(word) == length])
    return dict.fromkeys([word for word in words if len(word) >= 4] if rule == "snake" else words)


def snake_edges(words):
    """A snake's joins are too many to store, so each goes through a node for its overlap."""
    for word in words:
        for size in (1, 2, 3):
            yield word, " " + word[-size:]
            yield " " + word[:size], word


def deletions(word):
    return [word[:i] + word[i + 1 :] for i in range(len(word))]


def words_in(nodes, rule):
    return (nodes + 1) // 2 if rule == "snake" else nodes


class NetworkX:
    """As in NetworkX's words example: try each later letter of the alphabet at each position."""

    def __init__(self, data, rule, length):
        self.rule, self.words = rule, read(data, rule, length)
        self.graph = nx.DiGraph() if rule == "snake" else nx.Graph()
        self.graph.add_nodes_from(self.words)
        self.graph.add_edges_from(snake_edges(self.words) if rule == "snake" else self._edits())

    def _edits(self):
        # Other letters go before a to z, so that a plain word tries just what the example tries.
        words = self.words
        alphabet = "".join(sorted(set("".join(words)) - set(ascii_lowercase))) + ascii_lowercase
        later = {letter: alphabet[place + 1 :] for place, letter in enumerate(alphabet)}
        for word in words:
            for i, letter in enumerate(word):
                left, right = word[:i], word[i + 1 :]
                for other in later[letter]:
                    if (candidate := left + other + right) in words:
                        yield word, candidate
                if self.rule == "transform" and (candidate := left + right) in words:
                    yield word, candidate

    def words_in_route(self, start, end):
        try:
            return words_in(len(nx.shortest_path(self.graph, start, end)), self.rule)
        except nx.NetworkXNoPath:
            return 0

    def components(self):
        return list(nx.connected_components(self.graph))

    def graph_lines(self):
        place = {word: place for place, word in enumerate(self.words)}.get
        return [" ".join([word, *sorted(near, key=place)]) for word, near in self.graph.adjacency()]


class Buckets:
    """The textbook's: every word under each of its wildcard patterns, searched from both ends."""

    def __init__(self, data, rule, length):
        self.rule, self.words = rule, read(data, rule, length)
        self.buckets = buckets = defaultdict(list)
        for word in self.words:
            for i in range(len(word)):
                buckets[word[:i] + " " + word[i + 1 :]].append(word)

    def _neighbours(self, word):
        for i in range(len(word)):
            yield from self.buckets[word[:i] + " " + word[i + 1 :]]
        if self.rule == "transform":
            yield from filter(self.words.__contains__, deletions(word))
            for i in range(len(word) + 1):
                yield from self.buckets.get(word[:i] + " " + word[i:], ())

    def words_in_route(self, start, end):
        near, far, seen, words = {start}, {end}, {start, end}, 1
        while near and far:
            if len(near) > len(far):
                near, far = far, near
            words += 1
            layer = set()
            for word in near:
                for other in self._neighbours(word):
                    if other in far:
                        return words
                    if other not in seen:
                        seen.add(other)
                        layer.add(other)
            near = layer
        return 0


class Rustworkx:
    """It has no word-graph builder, so its edges come from wildcard buckets, a column at a time."""

    def __init__(self, data, rule, length):
        self.rule, self.words = rule, list(read(data, rule, length))
        self.node = {word: node for node, word in enumerate(self.words)}
        self.graph = rx.PyDiGraph() if rule == "snake" else rx.PyGraph()
        self.graph.add_nodes_from(self.words)
        self.graph.extend_from_edge_list(list(self._joins() if rule == "snake" else self._edits()))

    def _joins(self):
        node = self.node
        for source, target in snake_edges(self.words):
            yield node.setdefault(source, len(node)), node.setdefault(target, len(node))

    def _edits(self):
        by_length = defaultdict(list)
        for word, node in self.node.items():
            by_length[len(word)].append((word, node))
        for length, words in by_length.items():
            for i in range(length):
                buckets = defaultdict(list)
                for word, node in words:
                    buckets[word[:i] + word[i + 1 :]].append(node)
                for key, nodes in buckets.items():
                    if len(nodes) > 1:
                        yield from combinations(nodes, 2)
                    if key in self.node:
                        yield from ((self.node[key], node) for node in nodes)

    def words_in_route(self, start, end):
        paths = rx.dijkstra_shortest_paths(self.graph, self.node[start], self.node[end])
        return words_in(len(paths[self.node[end]]), self.rule) if paths else 0

    def largest_component(self):
        """The words that can all reach one another, in the file's order."""
        find = rx.strongly_connected_components if self.rule == "snake" else rx.connected_components
        nodes = sorted(max(find(self.graph), key=len))
        return [self.words[node] for node in nodes if node < len(self.words)]

    def layers(self, start):
        """The nodes of the words that `start` reaches, by the number of steps."""
        layers = rx.bfs_layers(self.graph, [self.node[start]])
        return layers[::2] if self.rule == "snake" else layers
