"""The words that puzzles are set from, and the words that their answers may use."""

from collections.abc import Callable
from functools import cache
from itertools import islice
from typing import NamedTuple

from pycore.base.graph import Graph
from pycore.base.wordlist import WordList
from pycore.lists.builtin import common_words
from pycore.lists.familiar import is_english, rarity, word_ranks
from pycore.lists.opening import BUILTIN
from pycore.messages.solving import Rule
from pycore.puzzles.word_ranking import awkwardness
from pycore.solving.assignment import Assignment
from pycore.solving.assignments import ASSIGNMENTS
from pycore.solving.puzzle import Puzzle

# A familiar set uses only so many of the commonest English words, and prefers the first half.
FAMILIAR_WORDS = 4500
MAX_WORDS_IN_BANK = 150


class Board(NamedTuple):
    """Puzzles are set from the `usable` words, which are some or all of the `accepted` ones."""

    rule: Rule
    usable: WordList
    accepted: WordList
    min_length: int
    preferred: frozenset[str] = frozenset()
    is_familiar: bool = False
    clued: tuple[str, ...] = ()  # a shortest route that keys and hints keep to

    @property
    def assignment(self) -> Assignment:
        return ASSIGNMENTS[self.rule]

    @property
    def shortest_word(self) -> int:
        return self.assignment.shortest_word(self.min_length)

    @property
    def graph(self) -> Graph:
        return self.assignment.graph(self.accepted, self.min_length)

    def is_second_best(self, word: str) -> bool:
        return bool(self.preferred) and word not in self.preferred

    def awkwardness(self, word: str) -> int:
        return awkwardness(word, self.assignment.handy_lengths) + 3 * self.is_second_best(word)

    def rarity(self, word: str) -> int:
        """Coarse, so that keys are free to vary among words that are common enough."""
        if word in self.usable:
            return int(self.is_second_best(word))
        return rarity(word) if self.is_familiar else 2

    def pose(self, start: str, end: str) -> Puzzle:
        return self.assignment.pose(self.accepted, start, end, self.min_length)


def builtin_board(rule: Rule, open_list: Callable[[str], WordList], min_length: int) -> Board:
    """The board of either built-in list. `open_list` takes a source, and applies any filters."""
    usable, accepted = open_list(f"{BUILTIN}everyday"), open_list(f"{BUILTIN}large")
    return Board(rule, usable, accepted, min_length, common_words())


def own_board(rule: Rule, words: WordList, min_length: int) -> Board:
    """A board on a user's list. A graph.txt gives only its words: a student follows the rule."""
    if words.edges is not None:
        words = words.derived("plain", lambda it: WordList(it.entries, removed=it.removed))
    return Board(rule, words, words, min_length)


def familiar_board(board: Board) -> Board:
    """The board with only common words usable; or as it is, if its list is not English."""
    if not is_english(board.usable):
        return board
    usable = board.usable.derived(
        "familiar", lambda it: WordList(sorted(_commonest(FAMILIAR_WORDS).intersection(it.entries)))
    )
    preferred = _commonest(FAMILIAR_WORDS // 2)
    return board._replace(usable=usable, preferred=preferred, is_familiar=True)


@cache
def _commonest(count: int) -> frozenset[str]:
    return frozenset(islice(word_ranks(), count))


def word_bank(board: Board) -> list[str]:
    """The words that answers may use, if they are so few that a student needs to be told."""
    if len(board.accepted) > MAX_WORDS_IN_BANK:
        return []
    # Sorted, since a teacher's file may list an answer's words in their order.
    return sorted(word for word in board.accepted if len(word) >= board.shortest_word)
