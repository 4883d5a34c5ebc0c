"""A student's trace beside ours. Ours is made a block at a time, and only as far as they agree."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

from pycore.base.graph import neighbours
from pycore.base.work import Progress, Work
from pycore.checking.claims import Block, Claim, Finding, waiting, wrong
from pycore.checking.output import MAX_QUOTED
from pycore.checking.sizes import ELIDED
from pycore.checking.task import Task
from pycore.messages.check import TraceDifference, TraceRow
from pycore.messages.solving import Search
from pycore.solving.ladder import bracketed
from pycore.solving.puzzle import Puzzle
from pycore.solving.solve import depth_first_events
from pycore.solving.trace import Replay

LABELS = {"stack": "aStack", "visited": "visited", "path": "path"}
SEARCHES: dict[Search, str] = {"dfs": "the worked example", "dfs-textbook": "the pseudocode"}
WORDS_AROUND = 4
MAX_MOVES_IMITATED = 200_000
REMOVING_BUG = (
    "words are removed from path while an index runs through it, so the word after each removed "
    "one is skipped and ladders can be missed. Always take the word at the front."
)
_PUNCTUATION = str.maketrans("[]{},", "     ")

State = dict[str, Sequence[str]]


class Agreement(NamedTuple):
    """How many blocks agree, and our next block; None if ours has no more."""

    blocks: int
    ours: State | None
    whole: bool


def listed(printed: str) -> list[str]:
    """The words of a list as Java, C++ or Python prints it."""
    words = printed.removeprefix("deque(").removesuffix(")").translate(_PUNCTUATION).split()
    if "'" in printed or '"' in printed:
        return [w[1:-1] if len(w) > 2 and w[0] == w[-1] and w[0] in "'\"" else w for w in words]
    return words


def with_trace(finding: Finding, claim: Claim, puzzle: Puzzle, task: Task) -> Work[Finding]:
    """Add what the trace shows. It changes the outcome only if the course requires a trace."""
    if puzzle.unknown or not set(claim.names) <= {puzzle.start, puzzle.end, *claim.route[-1:]}:
        return finding
    gave_up = finding.outcome == "wrong" and claim.kind == "no-route"
    is_required = task.course.trace and finding.outcome == "right" and puzzle.start != puzzle.end
    if not any("stack" in block.lists and len(block.lists) > 1 for block in claim.blocks):
        if is_required and (unread := claim.unread_before):
            return waiting("It may be a part of the trace that the course requires.", unread)
        if is_required:
            return wrong(claim.line, "The course requires a depth-first trace, and there is none.")
        if gave_up and not task.is_a_trial and (yield from task.fact(_bug_finds_nothing, puzzle)):
            return finding.remarking(f"One bug gives this very result: {REMOVING_BUG}")
        return finding
    # Most of a class prints the very same trace.
    printed = hash(tuple(item for block in claim.blocks for item in block.lists.items()))
    compare = partial(_compare, claim.blocks, claim.kind == "cut")
    found = yield from task.fact(compare, puzzle, key=(printed, claim.kind))
    if not found:
        return finding
    same, search, rows, has_bug = found
    line = claim.blocks[same].line if same < len(claim.blocks) else claim.line
    differs = f"The trace first differs from {SEARCHES[search]}'s search in block {same + 1:,}"
    if is_required:
        finding = wrong(line, f"{differs}. The course requires a right trace.")
    else:
        finding = finding.remarking(f"{differs} (line {line}).")
    finding = finding._replace(
        trace=TraceDifference(search=search, block=same + 1, line=line, rows=rows)
    )
    if not has_bug:
        return finding
    shown = f"The trace shows the remove-while-indexing bug: {REMOVING_BUG}"
    return finding._replace(why=f"{finding.why} {shown}") if gave_up else finding.remarking(shown)


def _compare(
    blocks: list[Block], is_cut: bool, puzzle: Puzzle
) -> Work[tuple[int, Search, list[TraceRow], bool] | None]:
    """The blocks in common with the closer search, that search, the next block, and the bug."""
    candidates = []
    for search in SEARCHES:
        agreed = yield from _agreement(blocks, _our_states(puzzle, search))
        if agreed.whole or (is_cut and agreed.blocks >= len(blocks) - 1):
            return None
        candidates.append((agreed.blocks, search, _rows(blocks, agreed)))
    closer = max(candidates, key=lambda c: (c[0], -sum(row["differs"] for row in c[2])))
    return *closer, (yield from _shows_removing_bug(blocks, puzzle))


def _our_states(puzzle: Puzzle, search: Search) -> Iterator[State]:
    for state in Replay(puzzle, search).stops(depth_first_events(puzzle, search)):
        yield {"stack": state.stack, "visited": state.visited, "path": state.path}


def _agreement(blocks: list[Block], states: Iterator[State]) -> Work[Agreement]:
    for index, block in enumerate(blocks):
        state = next(states, None)
        if state is None or any(_differs(block, label, state) for label in state):
            return Agreement(index, state, whole=False)
        if index % 16 == 15:
            yield Progress("Trace blocks compared", index, len(blocks))
    state = next(states, None)
    return Agreement(len(blocks), state, whole=state is None)


def _differs(block: Block, label: str, state: State) -> bool:
    printed = block.lists.get(label)
    if printed is None or printed == ELIDED or printed == bracketed(state[label]):
        return printed is None
    if label == "visited":
        # A set prints in any order.
        return sorted(listed(printed)) != sorted(state[label])
    return listed(printed) != state[label]


def _rows(blocks: list[Block], agreed: Agreement) -> list[TraceRow]:
    block = blocks[agreed.blocks] if agreed.blocks < len(blocks) else None
    rows = []
    for label, name in LABELS.items():
        printed, words = block.lists.get(label) if block else None, (agreed.ours or {}).get(label)
        at = _first_difference(listed(printed or ""), words or [], label == "visited")
        rows.append(
            TraceRow(
                theirs="" if printed is None else f"{name}:{_around(printed, at[0])}",
                ours="" if words is None else f"{name}:{_around(bracketed(words), at[1])}",
                differs=not (block and agreed.ours) or _differs(block, label, agreed.ours),
            )
        )
    return rows


def _first_difference(theirs: Sequence[str], ours: Sequence[str], is_set: bool) -> tuple[int, int]:
    """The index in each list of the word to show."""
    places = (at for at, (a, b) in enumerate(zip(theirs, ours, strict=False)) if a != b)
    at = next(places, min(len(theirs), len(ours)))
    odd = set(theirs) ^ set(ours) if is_set else set()
    first, second = (
        next((i for i, w in enumerate(some) if w in odd), at) for some in (theirs, ours)
    )
    return first, second


def _around(printed: str, at: int) -> str:
    """A list as it is, or if it is long, the words around the one at an index."""
    if len(printed) <= MAX_QUOTED:
        return printed
    words, first = listed(printed), max(0, at - WORDS_AROUND)
    shown = words[first : at + WORDS_AROUND + 1]
    return bracketed(["…"] * (first > 0) + shown + ["…"] * (first + len(shown) < len(words)))


def _shows_removing_bug(blocks: list[Block], puzzle: Puzzle) -> Work[bool]:
    """Whether the stacks and paths are the bug's, and not also those of a sound search."""
    for search in SEARCHES:
        states = ({"stack": s["stack"], "path": s["path"]} for s in _our_states(puzzle, search))
        if (yield from _agreement(blocks, states)).whole:
            return False
    for forgets in True, False:
        buggy = yield from _agreement(blocks, _imitated(puzzle, forgets, skips=True))
        if buggy.whole:
            return not (yield from _agreement(blocks, _imitated(puzzle, forgets, False))).whole
    return False


def _bug_finds_nothing(puzzle: Puzzle) -> Work[bool]:
    stack: Sequence[str] = [puzzle.start]
    for moves, state in enumerate(islice(_imitated(puzzle, True, True), MAX_MOVES_IMITATED)):
        stack = state["stack"]
        if moves % 256 == 0:
            yield Progress("Moves made", moves)
    return not stack


def _imitated(puzzle: Puzzle, forgets: bool, skips: bool) -> Iterator[State]:
    """A student's search. `forgets` unvisits a popped word; `skips` is the bug."""
    stack, visited = [puzzle.start], {puzzle.start}
    paths: dict[str, list[str]] = {}
    while stack and (top := stack[-1]) != puzzle.end:
        if top not in paths:
            paths[top] = neighbours(puzzle.graph, top)
        path, index = paths[top], 0
        yield {"stack": stack, "path": path}
        while index < len(path):
            if (word := path.pop(index)) not in visited:
                stack.append(word)
                visited.add(word)
                break
            index += skips
        else:
            stack.pop()
            if forgets:
                visited.remove(top)
