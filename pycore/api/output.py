"""What the assignments' programs write at length: traces, many answers and graph.txt."""

from collections.abc import Collection, Iterable
from itertools import islice

from pycore.api import endpoint
from pycore.api.session import open_list, open_puzzle
from pycore.base.errors import InputError
from pycore.base.phrases import megabytes
from pycore.base.work import Progress, Work
from pycore.lists.pairs import MAX_PAIRS_BYTES, pair_lines, pair_on
from pycore.messages.lists import ListSpec
from pycore.messages.solving import GraphPreview, PairsOutput, Query, Search, TracePage
from pycore.reading.decoding import decode
from pycore.solving.course import course_in
from pycore.solving.graph_file import GraphFile, graph_length, graph_lines
from pycore.solving.reference import is_refused, reference, search_for
from pycore.solving.trace import trace_blocks, trace_states

MAX_WORDS_SHOWN = 120
MAX_FILE_BYTES = 500_000_000
MAX_PAIRS = 100_000
CHUNK_BYTES = 1_000_000
PREVIEW_LINES = 4
PREVIEW_WIDTH = 200


class TextFile:
    """A file in chunks, so that no step copies the whole of it."""

    def __init__(self) -> None:
        self._chunks: list[bytes] = []
        self._last = bytearray()

    def write(self, line: str) -> None:
        self._last += line.encode() + b"\n"
        if len(self._last) >= CHUNK_BYTES:
            self._chunks.append(bytes(self._last))
            self._last.clear()

    @property
    def size(self) -> int:
        return len(self._chunks) * CHUNK_BYTES

    @property
    def chunks(self) -> list[bytes]:
        return [*self._chunks, bytes(self._last)]


class TooLarge(InputError):
    """Unlike a bad pair, this ends the whole output."""


@endpoint
def trace_page(query: Query, search: Search, first: int, count: int) -> Work[TracePage]:
    """`count` blocks from block `first`, counted from 0, with very long lists cut in the middle."""
    page = TracePage(blocks=[], total=0, shortened=False)

    def shorten(words: Collection[str]) -> Iterable[str]:
        if len(words) <= MAX_WORDS_SHOWN:
            return words
        page["shortened"], listed, kept = True, list(words), MAX_WORDS_SHOWN // 4
        return [*listed[:kept], f"… {len(words) - 2 * kept:,} more …", *listed[-kept:]]

    for state in trace_states(open_puzzle(query), search):
        if first <= page["total"] < first + count:
            page["blocks"].append(state.block(shorten))
        page["total"] += 1
        if page["total"] % 64 == 0:
            yield Progress("Trace blocks counted", page["total"])
    return page


@endpoint
def trace_file(query: Query, search: Search, familiar: bool) -> Work[list[bytes]]:
    """All that the assignment's program prints for one pair."""
    file = TextFile()
    yield from _write_answer(file, query, search, familiar, trace=True)
    return file.chunks


@endpoint
def many_pairs(
    setting: Query, pairs: str, search: Search, familiar: bool, trace: bool
) -> Work[PairsOutput]:
    """The same for each line of `pairs`, in place of the two words of `setting`."""
    lines = list(islice(pair_lines(pairs), MAX_PAIRS + 1))
    if not 0 < len(lines) <= MAX_PAIRS:
        raise InputError(f"Give from 1 to {MAX_PAIRS:,} pairs, each two words on a line.")
    yield from open_list(setting["words"]).prepare()
    file, bad = TextFile(), 0
    for done, (number, line) in enumerate(lines):
        progress = Progress("Pairs answered", done, len(lines))
        yield progress
        try:
            query = setting.copy()
            query["start"], query["end"] = pair_on(number, line)
            yield from (progress for _ in _write_answer(file, query, search, familiar, trace))
        except TooLarge:
            raise
        except InputError as problem:
            file.write(str(problem))
            bad += 1
    return PairsOutput(chunks=file.chunks, pairs=len(lines), bad=bad)


@endpoint
def pairs_text(data: bytes) -> str:
    if len(data) > MAX_PAIRS_BYTES:
        raise InputError(f"A file of pairs can take {megabytes(MAX_PAIRS_BYTES)}. Split this one.")
    return decode(data).text


@endpoint
def graph_preview(words: ListSpec, course: str, length: int | None) -> Work[GraphPreview]:
    listed = open_list(words)
    length = yield from graph_length(listed, course_in(course).length, length)
    lines, count = yield from graph_lines(listed, length)
    shown = [line[:PREVIEW_WIDTH] for line in islice(lines, PREVIEW_LINES)]
    lengths = [] if listed.edges else listed.distinct_lengths
    return GraphPreview(length=length, lengths=lengths, lines=shown, words=count)


@endpoint
def graph_file(words: ListSpec, course: str, length: int | None) -> Work[list[bytes]]:
    listed = open_list(words)
    length = yield from graph_length(listed, course_in(course).length, length)
    lines, count = yield from graph_lines(listed, length)
    if isinstance(lines, GraphFile):
        lines.refuse_if_huge()
    file = TextFile()
    for done, line in enumerate(lines):
        file.write(line)
        yield Progress("Lines written", done, count)
    return file.chunks


def _write_answer(
    file: TextFile, query: Query, search: Search, familiar: bool, trace: bool
) -> Work[None]:
    puzzle, course = open_puzzle(query), course_in(query.get("course", ""))
    search = search_for(course, puzzle.rule, search)
    if trace and not is_refused(course, puzzle):
        # Counting first refuses a huge trace before any time is spent on writing it.
        blocks, least_size = 0, file.size
        for blocks, state in enumerate(trace_states(puzzle, search), 1):
            least_size += len(state.visited) * (len(puzzle.start) + 2)
            _refuse_if_huge(least_size)
            yield Progress("Trace blocks counted", blocks)
        for done, block in enumerate(trace_blocks(puzzle, search)):
            file.write(block)
            _refuse_if_huge(file.size)
            yield Progress("Trace blocks written", done, blocks)
    file.write((yield from reference(course, puzzle, search, familiar=familiar))[1])
    _refuse_if_huge(file.size)


def _refuse_if_huge(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise TooLarge(
            f"This output would take over {megabytes(MAX_FILE_BYTES)}, more than a page can hold. "
            "Leave out the trace, or use the wordtrail command, which streams it at any size."
        )
