"""One sentence on what a step did and why, and the line of pseudocode that did it."""

from pycore.base.phrases import counted
from pycore.graphs.loop import unmarked
from pycore.messages.watch import WatchMoment
from pycore.search.events import FROM_END
from pycore.watching.block import block, path_at
from pycore.watching.recording import NONE, Recording
from pycore.watching.searches import Cue

# Sets a word apart inside a sentence. No word can hold it.
MARK = "\n"
MAX_NAMED = 2
MAX_RUNGS_NAMED = 6
SIDES = ("start", "end")


def moment(recording: Recording, step: int) -> WatchMoment:
    cue = _cue(recording, step)
    lines = enumerate(recording.method.pseudocode)
    return WatchMoment(
        sentence=_SENTENCES[cue](recording, step).split(MARK),
        lines=[place for place, (marked_by, _) in lines if cue and marked_by == cue],
        block=block(recording, step),
    )


def _cue(recording: Recording, step: int) -> Cue:
    if step > recording.ended:
        return "walk"
    if step == recording.ended:
        return "" if recording.outcome == "cut-short" else recording.outcome
    action = recording.action(step)
    is_first = action in ("push", "add") and recording.parents[recording.events[step]] == NONE
    return "begin" if is_first else action


def _marked(word: str) -> str:
    return MARK + unmarked(word) + MARK


def _name(recording: Recording, visit: int) -> str:
    return _marked(recording.words[visit])


def _total(recording: Recording, visit: int) -> str:
    steps, left = recording.depths[visit], recording.estimates[visit]
    return f"{counted(steps, 'step')} so far + estimate {left} = {steps + left}"


def _queue(recording: Recording, visit: int) -> str:
    two = recording.search == "two-ended"
    return f"the {SIDES[recording.sides[visit]]}’s queue" if two else "the queue"


def _begin(recording: Recording, step: int) -> str:
    visit = recording.events[step]
    word = f"{_name(recording, visit)}, the {SIDES[recording.sides[visit]]} word,"
    if recording.has_stack:
        return f"Push {word} onto the empty stack."
    if recording.search == "a-star":
        return f"Add {word} to the queue: {_total(recording, visit)}."
    if recording.search == "two-ended":
        way = "backwards" if recording.sides[visit] == FROM_END else "forwards"
        return f"Add {word} to a queue of its own, which will search {way}."
    if recording.search == "bfs-ladders":
        noun = recording.puzzle.assignment.noun
        return f"Mark {word} as visited, and add a {noun} of that one word to the queue."
    return f"Mark {word} as visited, at distance 0, and add it to the queue."


def _push(recording: Recording, step: int) -> str:
    visit = recording.events[step]
    word, top = _name(recording, visit), _name(recording, recording.parents[visit])
    path = path_at(recording, step - 1)
    if skipped := path[: path.index(recording.words[visit])]:
        why = _spent(recording, step, skipped, "others")
        return f"Push {word}, the next neighbour open to {top}: {why}."
    return f"Push {word}: it is the first neighbour that {top} has not tried yet."


def _pop(recording: Recording, step: int) -> str:
    path = path_at(recording, step - 1)
    why = (
        _spent(recording, step, path, "neighbours") if path else "it has no neighbours left to try"
    )
    return f"Pop {_name(recording, recording.events[step])}, a dead end: {why}."


def _spent(recording: Recording, step: int, words: list[str], noun: str) -> str:
    """Why a depth-first search could push none of `words`."""
    visited: list[str] = []
    claimed: list[str] = []
    for word in dict.fromkeys(words):
        visit = recording.last_visit.get(word, NONE)
        (visited if visit != NONE and recording.arrivals[visit] < step else claimed).append(word)
    # The worked example's `visited:` shows only the stack, so there the word would mislead.
    used = "already used" if recording.search == "dfs" else "already visited"
    reasons = [(visited, used), (claimed, "left for an earlier word to try")]
    return ", and ".join(f"{_subject(some, noun)} {reason}" for some, reason in reasons if some)


def _subject(words: list[str], noun: str) -> str:
    if len(words) > MAX_NAMED:
        return f"{len(words):,} {noun} are"
    return " and ".join(map(_marked, words)) + (" is" if len(words) == 1 else " are")


def _take(recording: Recording, step: int) -> str:
    visit = recording.events[step]
    word = _name(recording, visit)
    if recording.search == "a-star":
        sentence = f"Take {word}, as no total is lower: {_total(recording, visit)}"
    elif recording.search == "two-ended" and _opens_layer(recording, step):
        queue = _queue(recording, visit)
        sentence = f"Take {word} to start a layer of {queue}, as the other is no shorter"
    elif recording.search == "bfs-ladders":
        noun = recording.puzzle.assignment.noun
        sentence = f"Take the {noun} {_ladder(recording, visit)}, as it has waited longest"
    else:
        sentence = f"Take {word} from {_queue(recording, visit)}, as it has waited longest"
    return sentence + (
        "; it leads nowhere new, so it is a dead end." if _is_dead_end(recording, step) else "."
    )


def _ladder(recording: Recording, visit: int) -> str:
    if recording.depths[visit] >= MAX_RUNGS_NAMED:
        return f"that ends in {_name(recording, visit)}"
    return " ".join(reversed([_name(recording, rung) for rung in recording.chain(visit)]))


def _opens_layer(recording: Recording, step: int) -> bool:
    visit, before = recording.events[step], recording.current(step - 1)
    return before == NONE or any(
        column[visit] != column[before] for column in (recording.sides, recording.depths)
    )


def _is_dead_end(recording: Recording, step: int) -> bool:
    if step + 1 == recording.ended:
        return recording.outcome == "not-connected"
    return recording.action(step + 1) == "take"


def _add(recording: Recording, step: int) -> str:
    visit = recording.events[step]
    word, parent = _name(recording, visit), _name(recording, recording.parents[visit])
    if recording.search == "a-star":
        if recording.earlier[visit] != NONE:
            return (
                f"Move {word} up, as {parent} is a shorter way to it: {_total(recording, visit)}."
            )
        return f"Add {word}, a new neighbour of {parent}: {_total(recording, visit)}."
    if recording.search == "bfs":
        noted = f"parent {parent} and distance {recording.depths[visit]}"
        return f"{word} is a new neighbour: mark it visited, with {noted}, and add it at the back."
    if recording.search == "bfs-ladders":
        noun = recording.puzzle.assignment.noun
        return f"{word} is a new neighbour of {parent}: mark it visited, and add the longer {noun}."
    side = recording.sides[visit]
    link = "leads to" if side == FROM_END else "is a neighbour of"
    distance = f"{counted(recording.depths[visit], 'step')} from the {SIDES[side]}"
    return f"Add {word} to {_queue(recording, visit)}: it {link} {parent}, and so is {distance}."


def _found(recording: Recording, step: int) -> str:
    word, size = _name(recording, recording.events[-1]), counted(len(recording.route), "word")
    if recording.has_stack:
        return f"The end word {word} is on top, so the stack is a route of {size}."
    if recording.search == "two-ended":
        return (
            f"Both sides have reached {word}, so their halves join into a shortest route of {size}."
        )
    if recording.last_step == recording.ended:
        return f"The end word {word} has been reached, by a shortest route of {size}."
    verb = "taken" if recording.search == "a-star" else "reached"
    return f"The end word {word} has been {verb}. Now build the route backwards from it."


def _walk(recording: Recording, step: int) -> str:
    place = recording.last_step - step
    parent, child = (_name(recording, visit) for visit in recording.route[place : place + 2])
    if place:
        return f"The parent of {child} is {parent}, so it goes on the front of the route."
    size = counted(len(recording.route), "word")
    return f"The parent of {child} is {parent}, the start: that makes a shortest route of {size}."


def _not_connected(recording: Recording, step: int) -> str:
    holder = "the stack" if recording.has_stack else _queue(recording, recording.events[-1])
    start, end = _marked(recording.puzzle.start), _marked(recording.puzzle.end)
    return f"There is no route from {start} to {end}: {holder} is empty, so nothing is left to try."


def _cut_short(recording: Recording, step: int) -> str:
    return f"The search goes on, but the player keeps only its first {counted(step, 'step')}."


_SENTENCES = {
    "begin": _begin,
    "push": _push,
    "pop": _pop,
    "take": _take,
    "add": _add,
    "found": _found,
    "walk": _walk,
    "not-connected": _not_connected,
    "": _cut_short,
}
