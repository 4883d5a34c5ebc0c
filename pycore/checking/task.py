"""What students were asked, and the facts about it that are worked out once for a whole class."""

from collections.abc import Callable, Collection, Sequence
from typing import TypeVar, cast

from pycore.base.errors import InputError
from pycore.base.wordlist import WordList
from pycore.base.work import Work
from pycore.messages.solving import Rule
from pycore.solving.course import DEFAULT_COURSE, Course
from pycore.solving.puzzle import Puzzle
from pycore.solving.reference import pose_for
from pycore.solving.rules import step
from pycore.solving.snake import SNAKE_MIN_LENGTH
from pycore.solving.solve import Answer, solve

T = TypeVar("T")
Pair = tuple[str, str]


class Task:
    """A list and the queries, in the order in which a program is given them.

    `is_a_trial` is for one of many runs of a program, on a list that is too short for guessing.
    """

    def __init__(
        self,
        rule: Rule,
        words: WordList,
        pairs: Sequence[Pair],
        *,
        course: Course = DEFAULT_COURSE,
        shortest: bool = False,
        min_length: int = SNAKE_MIN_LENGTH,
        is_a_trial: bool = False,
    ) -> None:
        if not pairs:
            raise InputError("There are no queries. Put a start word and an end word on each line.")
        self.rule = rule
        self.words = words
        self.course = course
        self.is_a_trial = is_a_trial
        self.shortest = shortest or course.needs_shortest or rule != "ladder"
        self.puzzles = [pose_for(course, rule, words, *pair, min_length) for pair in pairs]
        self.pairs = [(puzzle.start, puzzle.end) for puzzle in self.puzzles]
        self.needs_notes = rule == "transform" and course.annotations and course.answer != "length"

        # The words with which a printed route may begin and end.
        self.heads = {word for pair in self.pairs for word in self.heads_of(pair)}
        self.tails = {word for start, end in self.pairs for word in self.heads_of((end, start))}
        self.order = {pair: index for index, pair in reversed(list(enumerate(self.pairs)))}
        self.asked = {word for pair in self.pairs for word in pair}
        # The index of the query at which a snake's program stops: its first unknown word.
        unknown = (index for index, puzzle in enumerate(self.puzzles) if puzzle.unknown)
        self.ends_run = next(unknown, None) if rule == "snake" else None
        self._facts: dict[object, object] = {}

    def knows(self, word: str) -> bool:
        return word in self.asked or word in self.words

    def heads_of(self, pair: Pair) -> tuple[str, ...]:
        return {"forward": pair[:1], "backward": pair[1:], "either": pair}[self.course.direction]

    def query(self, words: Sequence[str]) -> Pair | None:
        """The query that has these first and last words, in this order or else the other."""
        pairs = [(words[0], words[-1]), (words[-1], words[0])] if words else []
        return next((pair for pair in pairs if pair in self.order), None)

    def is_within(self, words: Collection[str]) -> bool:
        """Whether both words of some query are among these."""
        return any(start in words and end in words for start, end in self.order)

    def joins(self, word: str, other: str) -> bool:
        """Whether two words are one step apart, either way."""
        is_edge = self.words.edges and other in self.words.edges.get(word, ())
        is_turned = self.rule == "snake" and step(self.rule, other, word)
        return bool(step(self.rule, word, other) or is_edge or is_turned)

    def fact(
        self, find: Callable[[Puzzle], Work[T]], puzzle: Puzzle, key: object = None
    ) -> Work[T]:
        """`find(puzzle)`, worked out once. A `find` that is made afresh needs a `key`."""
        key = key or find, puzzle.start, puzzle.end
        if key not in self._facts:
            self._facts[key] = yield from find(puzzle)
        return cast(T, self._facts[key])

    def answer(self, puzzle: Puzzle) -> Work[Answer]:
        return self.fact(solve, puzzle)
