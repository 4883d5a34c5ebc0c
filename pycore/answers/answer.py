"""What a program said, with none of its wording left.

Where the text could be read in another way, the answer carries a `Doubt`. A fault at that spot
may be the reader's, so it is for a person to settle.
"""

from typing import Literal, NamedTuple

from pycore.answers.output import Place
from pycore.answers.trace import Trace

# "stated": the program says that this is its answer. "bare": words or a value, with no wording.
# "faint": more likely echoed input, the word list or a stray value.
Force = Literal["stated", "bare", "faint"]
Wording = Literal["assignment", "course", "own"]
Unit = Literal["cities", "words", "steps", "routes", ""]
# "either" would do for any refusal. "lengths" says only that the two words differ in length.
Reason = Literal["no-route", "no-word", "same-word", "lengths", "either"]
DoubtKind = Literal[
    # Of a whole route:
    "odd-label",  # other words on its line were not understood
    "typed",  # it may be the two words as they were typed
    "listing",  # it may be the word list
    "unread-above",  # a line above it may say what it is
    "another-route",  # the unread line below it may be a further route
    # Of its end:
    "cut-off",  # its bracket is never closed
    "line-goes-on",  # an end word comes later on its last line
    "unread-below",  # the line below may be more of it
    # Of one word:
    "lost-letter",  # the file's encoding lost a letter of it
    "unread-step",  # the unread line before it may be a step
    "stray",  # it may be a log line, and no step
]


class Doubt(NamedTuple):
    kind: DoubtKind
    place: Place


class Edit(NamedTuple):
    """An annotation: `old`, at the index `at` of the word before, becomes `new`."""

    kind: Literal["change", "insert", "delete"]
    at: int
    old: str
    new: str


class Stop(NamedTuple):
    """A word of a route."""

    word: str
    place: Place
    note: Edit | Literal["unread"] | None = None
    doubt: Doubt | None = None


class Count(NamedTuple):
    """A printed number. Unless it is `sure`, it may count something other than its route."""

    number: int
    unit: Unit
    sure: bool
    place: Place


class Route(NamedTuple):
    """`names` are its two ends. It has no `stops` if it was announced and never printed."""

    place: Place
    names: tuple[str, ...]
    stops: tuple[Stop, ...] = ()
    counts: tuple[Count, ...] = ()
    force: Force = "stated"
    wording: Wording = "own"
    doubts: tuple[Doubt, ...] = ()
    passed_over: tuple[Place, ...] = ()  # lines among its words that are no part of it
    trace: Trace = Trace()

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(stop.word for stop in self.stops)

    @property
    def has_notes(self) -> bool:
        return any(stop.note for stop in self.stops)

    @property
    def is_announced(self) -> bool:
        """Whether wording marks it as the answer, and not only its annotations."""
        return self.force == "stated" and not self.has_notes

    def doubt(self, *kinds: DoubtKind) -> Doubt | None:
        return next((doubt for doubt in self.doubts if doubt.kind in kinds), None)


class Length(NamedTuple):
    """A number in place of a route. `names` are the words that its line says it is about."""

    place: Place
    names: tuple[str, ...]
    counts: tuple[Count, ...]
    wording: Wording = "own"


class Refusal(NamedTuple):
    """A message in place of a route. The blame and `missing_from` are those of "no-word"."""

    place: Place
    names: tuple[str, ...]
    reason: Reason
    force: Force = "stated"
    wording: Wording = "own"
    is_nameless: bool = False  # no word of a query is on its line, even as wording
    blamed: str = ""  # the word that it says is missing
    blamed_end: Literal["start", "end", ""] = ""  # the same, said as "the first word"
    missing_from: Literal["list", "graph", ""] = "list"  # a bare "not found" does not say
    trace: Trace = Trace()


class Crash(NamedTuple):
    place: Place
    error: str  # such as "KeyError"; it may be empty
    # If it only ran out of input, as at a closing "Press Enter", this line may be its answer.
    unread: Place | None = None
    names: tuple[str, ...] = ()


class CutTrace(NamedTuple):
    """A trace with no result after it. It names its start word."""

    place: Place
    names: tuple[str, ...]
    trace: Trace


Answer = Route | Length | Refusal | Crash | CutTrace


class Unread(NamedTuple):
    """A line for a person to settle. `shape` is that line as a template for a course."""

    place: Place
    text: str
    shape: str


class Silence(NamedTuple):
    """Why a query may have no answer, and the lines that show it."""

    cause: Literal["nothing", "unread", "other-words", "perhaps-other-words", "ended", "crash"]
    places: tuple[Place, ...] = ()
    answer: Answer | None = None  # the one about other words, or the crash
    names: tuple[str, ...] = ()  # those other words


class Reply(NamedTuple):
    """All that an output offers for one query."""

    given: tuple[Answer, ...] = ()  # each of these is an answer to it
    possible: tuple[Answer, ...] = ()  # failing those, one of these is
    beside: tuple[Answer, ...] = ()  # these stand by its answer, and are no other query's
    otherwise: Silence | Route | None = None  # what is left if none of `possible` is its own


class Reading(NamedTuple):
    """A reply for each query, or none if no line is an answer: then `unread` may hide some."""

    replies: tuple[Reply, ...]
    unread: tuple[Place, ...] = ()
    answers: tuple[Answer, ...] = ()  # all of them, in the order printed


def words_of(answer: Answer) -> tuple[str, ...]:
    return answer.words if isinstance(answer, Route) else ()


def is_no_word(answer: Answer) -> bool:
    """Whether it says that a word is not in the list."""
    return isinstance(answer, Refusal) and answer.reason == "no-word"


def is_bare(answer: Answer) -> bool:
    """Whether it is only words, which a search at work might print too."""
    return isinstance(answer, Route) and answer.force != "stated"


def is_weak(answer: Answer) -> bool:
    """Whether it gives way to any other answer."""
    if isinstance(answer, Refusal):
        return answer.force != "stated"
    return isinstance(answer, Route) and answer.force == "faint"
