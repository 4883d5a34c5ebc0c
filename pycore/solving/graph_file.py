"""Stage 1 of the ladder assignment: graph.txt."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from operator import itemgetter

from pycore.base.errors import InputError
from pycore.base.phrases import counted, megabytes
from pycore.base.wordlist import MAX_LETTERS, WordList
from pycore.base.work import Progress, Work, finish
from pycore.graphs.matches import Matches, all_matches
from pycore.solving.course import LADDER_LENGTH

GRAPH_FILE = "graph.txt"
MAX_GRAPH_CHARACTERS = 250_000_000
MATCHES_A_SLICE = 16_000


class GraphFile:
    """The graph.txt of a list's words of one length, made a line at a time.

    No edge is kept, so a dense graph takes no more memory than a sparse one. At each column, the
    words that differ only there form a ring: each word's number leads to the next one's.
    """

    def __init__(self, words: WordList, length: int = LADDER_LENGTH) -> None:
        entries = words.of_length(length) if 0 < length <= MAX_LETTERS else []
        if not entries:
            lengths = ", ".join(map(str, words.distinct_lengths))
            raise InputError(
                f"The list has no word of {counted(length, 'letter')}. "
                f"Choose one of its lengths: {lengths}."
            )
        self._words, self._length = list(dict.fromkeys(entries)), length
        self._rings: list[list[int]] | None = None
        self._matches: list[Matches] = []

    def __len__(self) -> int:
        return len(self._words)

    def prepare(self) -> Work[list[list[int]]]:
        """Do in slices what the first line, or `edges`, would otherwise do in one go."""
        if self._rings is None:
            self._matches = yield from all_matches(self._words, resizing=False)
            rings, alone = [], list(range(len(self._words)))
            for matches in self._matches:
                ring = alone.copy()
                for done in range(0, len(matches.later), MATCHES_A_SLICE):
                    for later, first in matches.pairs(done, MATCHES_A_SLICE):
                        ring[later], ring[first] = ring[first], later
                    yield Progress("Columns linked", matches.column, self._length)
                rings.append(ring)
            self._rings = rings
        return self._rings

    def __iter__(self) -> Iterator[str]:
        words, rings = self._words, finish(self.prepare())
        for number, word in enumerate(words):
            near = []
            for ring in rings:
                other = ring[number]
                while other != number:
                    near.append(other)
                    other = ring[other]
            if near:
                near.sort()
                yield " ".join(itemgetter(number, *near)(words))
            else:
                yield word

    @cached_property
    def edges(self) -> int:
        finish(self.prepare())
        others = (size for matches in self._matches for size in Counter(matches.first).values())
        return sum(size * (size + 1) for size in others) // 2

    def refuse_if_huge(self) -> None:
        """For callers that keep the whole text, in memory or on a disk."""
        characters = (len(self) + 2 * self.edges) * (self._length + 1)
        if characters > MAX_GRAPH_CHARACTERS:
            raise InputError(
                f"This graph.txt would hold {counted(self.edges, 'edge')} and take at least "
                f"{megabytes(characters)}. Solve from the word list itself, or stream the graph "
                "on the command line with: wordtrail graph FILE -o -"
            )


def graph_length(listed: WordList, usual: int, chosen: int | None) -> Work[int]:
    """The chosen length if the list has it; else the usual one, or the list's commonest."""
    yield from listed.prepare_lengths()
    sizes = {length: len(same) for length, same in listed.by_length.items()}
    commonest = max(sizes, key=sizes.__getitem__, default=usual)
    return next((length for length in (chosen, usual) if length and length in sizes), commonest)


def graph_lines(listed: WordList, length: int) -> Work[tuple[Iterable[str], int]]:
    """The lines and their number. A loaded graph is given as it was written, right or wrong."""
    if listed.edges:
        return (" ".join([word, *near]) for word, near in listed.edges.items()), len(listed.edges)
    graph = GraphFile(listed, length)
    yield from graph.prepare()
    return graph, len(graph)
