"""A search as the player shows it. Steps count from 0: one for each event, then the outcome."""

from typing import Literal, TypedDict

Watched = Literal["dfs", "dfs-textbook", "bfs", "bfs-ladders", "two-ended", "a-star"]
Holder = Literal["stack", "queue", "ladders", "two queues", "priority queue"]
Outcome = Literal["found", "not-connected", "cut-short"]


class WatchOption(TypedDict):
    """A search, and why it cannot run on this puzzle, if it cannot."""

    search: Watched
    name: str
    refusal: str


class WatchTrace(TypedDict):
    """A search's events, in columns. A *visit* is one stay of a word in the stack or queue."""

    search: Watched
    name: str
    holder: Holder
    noun: str  # what a route is called, such as "snake"
    pseudocode: list[str]
    about: str
    outcome: Outcome
    last_step: int
    # By event: its visit. The first event of a visit brings it in, and the second takes it out.
    events: list[int]
    # By visit.
    words: list[str]
    parents: list[int]  # -1 for the word that a side starts from
    sides: list[int]  # 0 from the start, 1 from the end
    estimates: list[int]
    earlier: list[int]  # the same word's visit before this one, or -1
    route: list[int]  # a visit for each of its words


class WatchMoment(TypedDict):
    """What is said about one step."""

    sentence: list[str]  # plain text and words by turns
    lines: list[int]  # of the pseudocode
    block: str  # the ladder assignment's, for a depth-first search


class SceneWord(TypedDict):
    word: str
    visit: int  # its last, or -1 if the search never reaches it
    role: Literal["", "start", "end", "start and end", "gap"]  # a gap is a run of words left out


class SceneLink(TypedDict):
    """A line between two of a scene's words, by their places in its list."""

    source: int
    target: int
    one_way: bool


class WatchScene(TypedDict):
    """The part of the graph that is drawn from step `first` to step `last`."""

    first: int
    last: int
    words: list[SceneWord]
    links: list[SceneLink]
    complete: bool  # it holds all that any search of this puzzle could reach
    caption: str
