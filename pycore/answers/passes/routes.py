"""Pass 7: from words on lines to answers, with what their layout leaves in doubt.

Invariant: no wording or layout is left in an answer. All that a judge may know of the lines around
one is in its `force` and its doubts, and each trace is with the answer that it leads to.
"""

import re
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from pycore.answers.answer import (
    Answer,
    Crash,
    CutTrace,
    Doubt,
    Edit,
    Length,
    Refusal,
    Route,
    Stop,
)
from pycore.answers.asked import Asked
from pycore.answers.grammar.listings import is_a_listing, is_no_route
from pycore.answers.grammar.notes import read_edit
from pycore.answers.grammar.wording import END_OF_INPUT, disowns
from pycore.answers.output import Output, Place
from pycore.answers.passes.headings import Headed, wording_of
from pycore.answers.pieces import (
    Couple,
    Echo,
    Failure,
    Heading,
    Message,
    Prompt,
    Traced,
    Unknown,
    Word,
    Words,
    counts_of,
)
from pycore.answers.trace import Listed, Trace, blocks_of
from pycore.base.folding import fold

Item = Answer | Prompt | Echo | Unknown


class _Setting(NamedTuple):
    """What stands around one answer."""

    output: Output
    asked: Asked
    above: Unknown | None  # the last unknown line since the answer before
    below: Unknown | None  # the next line, if it is unknown
    is_in_a_list: bool  # of routes, under one announcement

    @property
    def unread_above(self) -> Place | None:
        return self.output.place(self.above.line) if self.above else None


def as_answers(pieces: Iterable[Headed], output: Output, asked: Asked) -> Iterator[Item]:
    said = [p for p in pieces if not (isinstance(p, Failure) and p.is_at_a_pause)]
    return _with_traces(_converted(_without_advice(said), output, asked), output, asked)


def _without_advice(pieces: list[Headed]) -> list[Headed]:
    """ "Words must be in the list", said before anything was asked, refuses nothing."""
    match pieces[:2]:
        case [Message() as first, Prompt() | Echo(typed=True)] if " must " in first.text:
            if not first.refusal.names:
                return [Unknown(first.line, first.text), *pieces[1:]]
    return pieces


def _converted(pieces: list[Headed], output: Output, asked: Asked) -> Iterator[Item | Traced]:
    above: Unknown | None = None
    is_in_a_list = False
    for piece, following in zip(pieces, [*pieces[1:], None], strict=False):
        if above and isinstance(piece, Words) and _is_disowned(piece, above):
            yield Unknown(piece.line, piece.text)
            continue
        if isinstance(piece, Prompt | Echo | Unknown | Traced):
            above = piece if isinstance(piece, Unknown) else above
            is_in_a_list = is_in_a_list and isinstance(piece, Traced)
            yield piece
            continue
        below = following if isinstance(following, Unknown) else None
        answer = _answer(piece, _Setting(output, asked, above, below, is_in_a_list))
        is_in_a_list = isinstance(answer, Route) and answer.is_announced
        above = None
        yield answer


def _answer(piece: Headed, setting: _Setting) -> Answer:
    match piece:
        case Words():
            return _route(piece, setting)
        case Couple():
            route = _route(piece.words, setting)
            typed = [Doubt("typed", route.place)] if piece.likely_typed else []
            others = [doubt for doubt in route.doubts if doubt.kind not in ("odd-label", "listing")]
            return route._replace(force="faint", doubts=(*typed, *others))
        case Message():
            return piece.refusal._replace(trace=Trace(unread=setting.unread_above))
        case Failure():
            unread = setting.unread_above if piece.error in END_OF_INPUT else None
            return Crash(setting.output.place(piece.line), piece.error, unread)
        case Route() if setting.above and setting.above.line > piece.place.line:
            words = Doubt("unread-below", setting.output.place(setting.above.line))
            return piece._replace(doubts=(words,))
    assert isinstance(piece, Route | Length | Refusal)
    return piece


def _is_announced(words: Words) -> bool:
    return any(isinstance(line, Heading) and line.announces for line in words.headings)


def _is_disowned(words: Words, above: Unknown) -> bool:
    """A label on the line above a list, such as "Rejected:", counts as one on its own line does."""
    is_label = above.line == words.line - 1 and above.text.endswith(":") and not above.names
    return is_label and not _is_announced(words) and disowns(above.text)


def _introduces(heading: Heading, words: Words) -> bool:
    """Whether a heading is more than a title, such as "Word Ladder"."""
    is_tied = heading.leads or heading.counts or heading.names or heading.line == words.line
    return heading.announces and bool(is_tied)


def _route(words: Words, setting: _Setting) -> Route:
    output, asked = setting.output, setting.asked
    headings = [line for line in words.headings if isinstance(line, Heading)]
    is_marked = setting.is_in_a_list or any(word.note for word in words.words)
    is_introduced = any(_introduces(heading, words) for heading in headings)
    may_be_list = not (is_marked or is_introduced) and is_a_listing(words.route, asked)
    is_stated = is_marked or (_is_announced(words) and not may_be_list)
    return Route(
        output.place(min([words.line, *(line.line for line in headings if line.announces)])),
        words.ends,
        tuple(_stop(words, at, setting) for at in range(len(words.words))),
        counts_of(words.headings),
        "stated" if is_stated else "faint" if is_no_route(words.route, asked) else "bare",
        wording_of(headings, asked),
        tuple(_doubts(words, may_be_list, setting)),
        tuple(output.place(word.gap.line) for word in words.words[1:] if word.gap),
        Trace(unread=setting.unread_above),
    )


def _doubts(words: Words, may_be_list: bool, setting: _Setting) -> Iterator[Doubt]:
    place, last, below = setting.output.place, words.words[-1], setting.below
    if words.odd_label:
        yield Doubt("odd-label", place(words.line))
    if may_be_list:
        yield Doubt("listing", place(words.line))
    if setting.above:
        yield Doubt("unread-above", place(setting.above.line))
    if below and any(last.line < line.line < below.line for line in words.headings):
        below = None  # a line that sums the route up has ended it
    if below and below.names:
        yield Doubt("another-route", place(below.line))
    if words.enclosed:
        if words.text.count("[") > words.text.count("]"):
            yield Doubt("cut-off", place(last.line))
    elif _has_an_end_after(last, setting):
        yield Doubt("line-goes-on", place(last.line))
    elif below:
        yield Doubt("unread-below", place(below.line))


def _has_an_end_after(last: Word, setting: _Setting) -> bool:
    rest = fold(setting.output.lines[last.line - 1]).rpartition(last.text)[2]
    return last.note is None and not setting.asked.tails.isdisjoint(re.findall(r"[\w'-]+", rest))


def _stop(words: Words, at: int, setting: _Setting) -> Stop:
    word = words.words[at]
    return Stop(word.text, setting.output.place(word.line), _note(word), _doubt(words, at, setting))


def _note(word: Word) -> Edit | Literal["unread"] | None:
    return None if word.note is None else read_edit(word.note) or "unread"


def _doubt(words: Words, at: int, setting: _Setting) -> Doubt | None:
    """Why a fault at a word may be a fault in our reading of it."""
    word, place, asked = words.words[at], setting.output.place, setting.asked
    if "\ufffd" in word.text:
        return Doubt("lost-letter", place(word.line))
    if at and isinstance(word.gap, Unknown):
        return Doubt("unread-step", place(word.gap.line))
    if not word.alone:
        return None
    above = setting.above
    if not at and above and above.line == word.line - 1 and not asked.query(words.ends):
        return Doubt("unread-step", place(above.line))
    is_stray = _is_spare(words, at, asked) or _is_by_an_odd_note(words, at, asked)
    return Doubt("stray", place(word.line)) if is_stray else None


def _near(words: Words, at: int) -> list[str]:
    return [words.words[i].text for i in (at - 1, at + 1) if 0 <= i < len(words.words)]


def _is_spare(words: Words, at: int, asked: Asked) -> bool:
    """A log line can look like a word of a column: one that the route would be whole without."""
    word, near = words.words[at], _near(words, at)
    if word.note is not None or any(w == word.text or asked.joins(word.text, w) for w in near):
        return False
    if len(near) == 2:
        return near[0] == near[1] or asked.joins(*near)
    return bool(asked.query(words.route[:-1] if at else words.route[1:]))


def _is_by_an_odd_note(words: Words, at: int, asked: Asked) -> bool:
    """ "mist (depth 3)" is a log line, unless every step is printed so."""
    if not any(_note(word) == "unread" for word in words.words[max(0, at - 1) : at + 1]):
        return False
    is_repeat = words.words[at].text in _near(words, at)
    is_usual = len(words.words) > 2 and all(word.note for word in words.words[1:])
    return asked.needs_notes or is_repeat or not is_usual


def _with_traces(items: Iterable[Item | Traced], output: Output, asked: Asked) -> Iterator[Item]:
    lists: list[Listed] = []
    for item in items:
        if isinstance(item, Traced):
            lists += item.lists
            continue
        if lists and (isinstance(item, Prompt) or (isinstance(item, Echo) and item.typed)):
            yield _cut_off(lists, output)
            lists = []
        elif lists and isinstance(item, Answer) and not _is_partial(item, asked):
            if isinstance(item, Route | Refusal):
                item = item._replace(trace=item.trace._replace(blocks=blocks_of(lists)))
            lists = []
        yield item
    if lists:
        yield _cut_off(lists, output)


def _is_partial(answer: Answer, asked: Asked) -> bool:
    return isinstance(answer, Route) and answer.force != "stated" and not asked.query(answer.names)


def _cut_off(lists: list[Listed], output: Output) -> CutTrace | Unknown:
    """One list on its own is a log line, and no trace."""
    blocks = blocks_of(lists)
    if not blocks[0].lists[1:]:
        return Unknown(blocks[-1].line)
    stack = blocks[0].get("stack")
    start = tuple(stack.words()[:1]) if stack else ()
    return CutTrace(output.place(blocks[-1].line), start, Trace(blocks))
