"""The snake's quickest index: a graph of overlaps, in which the words are the edges.

`apple` leads from each of `a`, `ap` and `app` to each of `e`, `le` and `ple`. A list has far fewer
overlaps than words, and of all the words between two overlaps only the first is ever an answer.
"""

from collections import defaultdict
from collections.abc import Iterable
from operator import itemgetter
from typing import NamedTuple

from pycore.rules.steps import HEADS, TAILS
from pycore.work import Progress, Work, slices

WORDS_A_SLICE = 8000
# A word can make nine links. This many take about 60 MB, and English has half as many.
MAX_LINKS = 1_200_000


class OverlapLinks(NamedTuple):
    """`after[a][b]` is the alphabetically first word from overlap number a to overlap number b."""

    numbers: dict[str, int]
    after: list[dict[int, str]]
    before: list[list[int]]

    def of(self, word: str, parts: list[slice]) -> set[int]:
        """The overlaps at one end of a word, but not those at which nothing joins."""
        return {self.numbers[word[part]] for part in parts if word[part] in self.numbers}


def link_overlaps(words: Iterable[str], overlaps: Iterable[str]) -> Work[OverlapLinks | None]:
    """`overlaps` are those that end a word and start one. None if there are too many links."""
    numbers = {overlap: number for number, overlap in enumerate(overlaps)}
    links = OverlapLinks(numbers, [{} for _ in numbers], [[] for _ in numbers])
    by_head, room = (yield from _by_longest_head(words)), MAX_LINKS
    # Last to first, so that an earlier word takes the place of a later one.
    for done, head in enumerate(sorted(by_head, reverse=True)):
        sources = [links.after[source] for source in links.of(head, HEADS)]
        for some in slices(sorted(by_head[head], reverse=True), WORDS_A_SLICE):
            first_with = _by_tail(some, numbers)
            for targets in sources:
                room += len(targets)
                targets.update(first_with)
                room -= len(targets)
            if room < 0:
                return None
            yield Progress("Overlaps linked", done, len(by_head))
    for source, targets in enumerate(links.after):
        for target in targets:
            links.before[target].append(source)
        yield Progress("Overlaps linked backwards", source, len(numbers))
    return links


def _by_longest_head(words: Iterable[str]) -> Work[dict[str, list[str]]]:
    by_head, longest = defaultdict(list), HEADS[-1]
    for some in slices(words, WORDS_A_SLICE):
        for word in some:
            by_head[word[longest]].append(word)
        yield Progress("Overlaps found", len(by_head))
    return by_head


def _by_tail(words: list[str], numbers: dict[str, int]) -> dict[int, str]:
    """For each overlap that ends some of the words, the last of them."""
    found: dict[str, str] = {}
    for tail in TAILS:
        found.update(zip(map(itemgetter(tail), words), words, strict=True))
    return {numbers[overlap]: word for overlap, word in found.items() if overlap in numbers}
