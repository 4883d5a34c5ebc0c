"""A line as words and the signs between them, and the runs of words in it that are routes."""

import re
from itertools import groupby, pairwise
from typing import NamedTuple

from pycore.checking.annotations import VERBS
from pycore.checking.task import Task
from pycore.checking.vocabulary import VOCABULARY
from pycore.checking.wording import END_MARKS

NOTE = "\0"  # stands in the text for an annotation that was taken out
_LETTER = r"[^\s\0!-/:-@\[-`{-~«»·–—•…\u2190-\u21ff\u2500-\u2bff\ufe0f\U0001f300-\U0001faff]"
_WORD = re.compile(rf"of(?=\d)|(?:(?<!\w)|(?<=of))-?\d+(?:[.,]\d+)*|{_LETTER}+(?:['-]{_LETTER}+)*")
_DRESSES = "", '[]{},"', '.,:;!?"`()[]{}<>', ".,:;!?\"`()[]{}<>'*"
_LINK = re.compile(
    r"[,;|/]|,?[-=~]*>+|<[-=]+>?|[-–—]+|\.\.+|\],?\[|[»…·•\u2190-\u21ff\u2794-\u27ff]\ufe0f?"
)
_UNSEEN = str.maketrans("", "", f" \"'`*{NOTE}")
# A bracket that is itself the letter is followed by "at" or "after", or is closed at once.
_BRACKETED = re.compile(rf"(?<=\S) ?[(\[] ?({VERBS}.{{0,200}}?)[)\]](?![)\]]| a[tf]|['\"])")
_DASHED = re.compile(rf"(?<=\S)(?: ?[-:,–—]+)? ({VERBS} .{{0,80}}\b(?:position|index|pos)\b.*)")
_OTHER_NOTE = re.compile(r"^(\S+?) ?\(([^(]*?)\)?\.?$")
_START_NOTE = re.compile(r"start|begin|initial|original|source|^$")
_JOINERS = "to", "and", "into", "from", "then", "with"


class Token(NamedTuple):
    """`gap` is the signs before the word, without spaces and quotes. It spans `at` to `end`."""

    word: str
    gap: str
    at: int
    end: int
    quoted: bool
    noted: bool

    @property
    def is_linked(self) -> bool:
        return bool(_LINK.fullmatch(self.gap))

    @property
    def is_number(self) -> bool:
        return self.word.lstrip("-")[:1].isdigit() and not self.word[-1].isalpha()


def tokens(text: str, task: Task) -> list[Token]:
    """A word of the list stays whole, whatever signs it holds."""
    spans: list[tuple[int, int]] = []
    for chunk in re.finditer(r"\S+", text):
        at = chunk.start()
        if word := next(filter(task.knows, map(chunk[0].strip, _DRESSES)), None):
            at += chunk[0].index(word)
            spans.append((at, at + len(word)))
            continue
        for found in _WORD.finditer(text, at, chunk.end()):
            parts = found[0].split("-")
            is_chain = not task.knows(found[0]) and parts[0] in task.asked
            at = found.start()
            for part in parts if is_chain else [found[0]]:
                spans.append((at, at + len(part)))
                at += len(part) + 1
    return [
        Token(
            text[at:end],
            text[last:at].translate(_UNSEEN),
            at,
            end,
            quoted=text[at - 1 : at] + text[end : end + 1] in ('""', "''", "``", "`'"),
            noted=text.startswith(f" {NOTE}", end),
        )
        for (_, last), (at, end) in pairwise([(0, 0), *spans])
    ]


def without_notes(text: str, task: Task) -> tuple[str, list[str]]:
    """The text with a mark in place of each annotation, and the annotations."""
    for pattern in (_BRACKETED, _DASHED) if task.rule != "snake" else ():
        if notes := pattern.findall(text):
            return pattern.sub(f" {NOTE} ", text), notes
    if (other := _OTHER_NOTE.match(text)) and task.knows(other[1]) and not task.knows(text):
        if _START_NOTE.search(other[2]) or other[2].isdecimal():
            return other[1], []
        is_count_or_list = re.match(r"\d+ \w|length|\S+, \S+(?:,|$)", other[2])
        if not is_count_or_list and (other[1] not in VOCABULARY or other[1] in task.asked):
            return f"{other[1]} {NOTE}", [other[2]]
    return text, []


def runs(line: list[Token], task: Task) -> list[list[Token]]:
    """The runs of words that are routes or annotated steps, right or wrong, and not prose."""
    is_pair = len(line) == 2 and (line[1].is_linked or not line[1].gap)
    if line[1:] and task.query(_words(line)) and (is_pair or is_chain(line, task)):
        return [line]
    found: list[list[Token]] = []
    for is_wording, places in groupby(range(len(line)), lambda at: _is_wording(line, at, task)):
        for order, token in enumerate([] if is_wording else map(line.__getitem__, places)):
            if not order or (token.gap and not token.is_linked):
                found.append([])
            found[-1].append(token)
    trimmed = (_trimmed(run, task) for run in found)
    found = [run for run in trimmed if _is_route(run, len(run) == len(line), task)]
    if len(found) == 2 and not any(task.query(_words(run)) for run in found):
        # One wrong word that is also wording must not break a route in two.
        whole = line[line.index(found[0][0]) : line.index(found[1][-1]) + 1]
        return [whole] if task.query(_words(whole)) else found
    return found


def without_last_and(line: list[Token], task: Task) -> list[Token]:
    """A list that ends as prose does, "cold, cord and card", as a plain one."""
    for at in range(2, len(line) - 1):
        before, token, after = line[at - 1 : at + 2]
        is_joiner = token.word == "and" and token.gap in ("", ",") and not after.gap
        ends_list = before.gap == "," and after.word in task.tails
        if is_joiner and ends_list and not task.query([before.word, after.word]):
            return [*line[:at], after._replace(gap=","), *line[at + 2 :]]
    return line


def without_ornament(line: list[Token], task: Task) -> list[Token]:
    """A line that is a route but for what is between its words, as a plain list; else as it is."""
    words = [t for t in line if not (t.is_number or t.word in ("to", "then") or len(t.word) == 1)]
    steps = sum(task.joins(a.word, b.word) for a, b in pairwise(words))
    is_route = (
        words[2:]
        and words[0] is line[0]
        and words[0].word not in VOCABULARY
        and task.query(_words(words))
    )
    if (
        not is_route
        or steps < len(words) - 1
        or any(
            t.noted or task.knows(t.word)
            for t in line
            if t not in words and not t.is_number and t.word != "to"
        )
    ):
        return line
    inner = line[1 : line.index(words[-1])]
    if len(inner) == len(words) - 2 and all(t.is_linked or not t.gap for t in words[1:]):
        return line
    return [words[0], *(token._replace(gap=",") for token in words[1:])]


def is_chain(line: list[Token], task: Task) -> bool:
    return all(_is_step(*pair, task) for pair in pairwise(line))


def could_be_a_stop(word: str, task: Task) -> bool:
    if task.rule == "ladder":
        return any(len(word) == len(head) for head in task.heads)
    return task.knows(word)


def _words(run: list[Token]) -> list[str]:
    return [token.word for token in run]


def _is_step(token: Token, following: Token, task: Task) -> bool:
    return (not following.gap or following.is_linked) and task.joins(token.word, following.word)


def _is_wording(line: list[Token], at: int, task: Task) -> bool:
    """A word of the vocabulary is a route's where it is a step, or stands in a list."""
    token = line[at]
    if token.noted or not (token.word in VOCABULARY or token.is_number):
        return False
    if token.is_number and not task.knows(token.word):
        return True
    after = line[at + 1] if at + 1 < len(line) else None
    opens, goes_on = token.is_linked or token.gap.endswith("["), after and after.is_linked
    if len(line) == 2 and line[1].gap.endswith(">") and all(task.knows(t.word) for t in line):
        return False
    ends_list = at and not after and (line[at - 1].is_linked or line[at - 1].gap.endswith("["))
    if (opens and (goes_on or ends_list)) or ((opens or goes_on) and token.word in task.asked):
        return False

    sides = [line[i] for i in (at - 1, at + 1) if 0 <= i < len(line) and not line[max(i, at)].gap]
    stops = [t.word for t in sides if t.word not in VOCABULARY and could_be_a_stop(t.word, task)]
    is_between = stops[1:] and token.word not in _JOINERS
    is_beside = is_between or (token.word in task.asked and not task.asked.issuperset(stops))
    if task.rule == "ladder" and could_be_a_stop(token.word, task) and is_beside:
        return False
    # Nearly any two words of prose make a snake.
    near = pairwise(line[max(0, at - 1) : at + 2] if task.rule != "snake" else [])
    is_step = any(_is_step(a, b, task) or (a.word == b.word and b.is_linked) for a, b in near)
    return not (task.knows(token.word) and is_step)


def _trimmed(run: list[Token], task: Task) -> list[Token]:
    """The run without the prose that only a space parts from its ends."""
    has_links = any(token.is_linked for token in run[1:])

    def is_prose(token: Token, inner: Token, gap: str) -> bool:
        if token.noted or token.word in task.asked or task.joins(token.word, inner.word):
            return False
        if gap:
            return token.word in END_MARKS and inner.word in task.asked
        return has_links or not could_be_a_stop(token.word, task)

    first, last = 0, len(run) - 1
    while last - first > 1 and is_prose(run[first], run[first + 1], run[first + 1].gap):
        first += 1
    while last - first > 1 and is_prose(run[last], run[last - 1], run[last].gap):
        last -= 1
    return run[first : last + 1]


def _is_route(run: list[Token], is_whole_line: bool, task: Task) -> bool:
    words = _words(run)
    if run[-1].noted or len(run) == 1:
        return run[-1].noted
    if task.query(words):
        return True
    has_an_end = not task.asked.isdisjoint((words[0], words[-1]))
    is_list = all(token.is_linked for token in run[1:]) and (is_whole_line or "[" in run[0].gap)
    steps = sum((a == b or task.joins(a, b)) and task.knows(a) for a, b in pairwise(words))
    if has_an_end or (is_list and len(run) == 2):
        return is_list or 2 * steps >= len(words) - 1
    is_prose = not (is_list or (is_whole_line and not VOCABULARY.issuperset(words)))
    return 2 * steps >= len(words) - 1 and not is_prose
