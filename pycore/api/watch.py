"""The player. The page gets a search's events once, and asks about each step as it shows it."""

from pycore.api import endpoint
from pycore.api.session import open_puzzle
from pycore.base import graph
from pycore.base.errors import InputError
from pycore.base.work import Work
from pycore.graphs.loop import unmarked
from pycore.messages.solving import Query
from pycore.messages.watch import Watched, WatchMoment, WatchOption, WatchScene, WatchTrace
from pycore.watching import narration, scenes
from pycore.watching.recording import Recording, record
from pycore.watching.searches import METHODS, about, pseudocode, refusal

# The two searches on show, and no more: a recording can hold a million events.
MAX_KEPT = 2
_kept: dict[tuple[str, Watched], tuple[Recording, scenes.Survey]] = {}


@endpoint
def options(query: Query) -> Work[list[WatchOption]]:
    puzzle, found = open_puzzle(query), []
    for search, method in METHODS.items():
        if method.holder == "ladders":
            continue  # A switch on breadth-first search, and not another entry in the menus.
        reason = yield from refusal(puzzle, search)
        found.append(WatchOption(search=search, name=method.name, refusal=reason))
    return found


@endpoint
def trace(query: Query, search: Watched) -> Work[WatchTrace]:
    recording, _ = yield from _recorded(query, search)
    return WatchTrace(
        search=search,
        name=recording.method.name,
        holder=recording.method.holder,
        noun=recording.puzzle.assignment.noun,
        pseudocode=pseudocode(recording.puzzle, search),
        about=about(recording.puzzle, search),
        outcome=recording.outcome,
        last_step=recording.last_step,
        events=recording.events.tolist(),
        words=list(map(unmarked, recording.words)),
        parents=recording.parents.tolist(),
        sides=recording.sides.tolist(),
        estimates=recording.estimates.tolist(),
        earlier=recording.earlier.tolist(),
        route=recording.route,
    )


@endpoint
def moment(query: Query, search: Watched, step: int) -> Work[WatchMoment]:
    recording, _ = yield from _recorded(query, search)
    return narration.moment(recording, step)


@endpoint
def scene(query: Query, search: Watched, step: int, room: int) -> Work[WatchScene]:
    recording, surveyed = yield from _recorded(query, search)
    return scenes.scene(surveyed, recording, step, room)


@endpoint
def neighbours(query: Query) -> Work[list[list[str]]]:
    """For tracing by hand: each word that matters, then its neighbours in the order of trying."""
    puzzle = open_puzzle(query)
    if not (parts := (yield from scenes.survey(puzzle)).small_parts):
        raise InputError(
            f"More than {scenes.MOST_WHOLE} words are connected to these two, which is too many "
            "to trace by hand. Choose a smaller list, such as the assignment’s example."
        )
    words = [word for word in sorted(parts[-1]) if word == unmarked(word)]
    return [[word, *map(unmarked, graph.neighbours(puzzle.graph, word))] for word in words]


def _recorded(query: Query, search: Watched) -> Work[tuple[Recording, scenes.Survey]]:
    """A kept recording, or a new one in place of the one that has gone unused longest."""
    key = repr(query), search
    if not (kept := _kept.pop(key, None)):
        puzzle = open_puzzle(query)
        kept = (yield from record(puzzle, search)), (yield from scenes.survey(puzzle))
    _kept[key] = kept
    for old in list(_kept)[:-MAX_KEPT]:
        del _kept[old]
    return kept
