"""The runs of words in a line that are routes, right or wrong, and not prose."""

from itertools import groupby, pairwise

from pycore.answers.asked import Asked
from pycore.answers.grammar.tokens import Token, words_in
from pycore.answers.grammar.vocabulary import VOCABULARY
from pycore.answers.grammar.wording import END_MARKS

Run = list[Token]
_JOINERS = "to", "and", "into", "from", "then", "with"


def runs(line: list[Token], asked: Asked) -> list[Run]:
    is_pair = len(line) == 2 and _goes_on(line[1])
    if line[1:] and asked.query(words_in(line)) and (is_pair or is_chain(line, asked)):
        return [line]
    trimmed = (_trimmed(run, asked) for run in _between_wording(line, asked))
    found = [run for run in trimmed if _is_route(run, len(run) == len(line), asked)]
    if len(found) == 2 and not any(asked.query(words_in(run)) for run in found):
        # One wrong word that is also wording must not break a route in two.
        whole = line[line.index(found[0][0]) : line.index(found[1][-1]) + 1]
        return [whole] if asked.query(words_in(whole)) else found
    return found


def is_chain(line: list[Token], asked: Asked) -> bool:
    return all(_is_step(*pair, asked) for pair in pairwise(line))


def without_last_and(line: list[Token], asked: Asked) -> list[Token]:
    """A list that ends as prose does, "cold, cord and card", as a plain one."""
    for at in range(2, len(line) - 1):
        before, token, after = line[at - 1 : at + 2]
        is_joiner = token.word == "and" and token.gap in ("", ",") and not after.gap
        ends_list = before.gap == "," and after.word in asked.tails
        if is_joiner and ends_list and not asked.query([before.word, after.word]):
            return [*line[:at], after._replace(gap=","), *line[at + 2 :]]
    return line


def without_ornament(line: list[Token], asked: Asked) -> list[Token]:
    """A line that is a route but for what is between its words, as a plain list; else as it is."""
    words = [token for token in line if not _is_ornament(token)]
    if not _is_whole_route(words, asked) or words[0] is not line[0]:
        return line
    others = (t for t in line if _is_ornament(t) and not t.is_number and t.word != "to")
    if any(token.noted or asked.knows(token.word) for token in others):
        return line
    if line[: len(words)] == words and all(map(_goes_on, words[1:])):
        return line
    return [words[0], *(token._replace(gap=",") for token in words[1:])]


def _is_ornament(token: Token) -> bool:
    return token.is_number or token.word in ("to", "then") or len(token.word) == 1


def _is_whole_route(line: list[Token], asked: Asked) -> bool:
    words = words_in(line)
    if len(words) < 3 or words[0] in VOCABULARY or not asked.query(words):
        return False
    if len(set(words)) < len(words):
        return False  # "cold to cord: [cold, cord]" is a heading and a route
    return asked.steps_among(words) == len(words) - 1


def _goes_on(token: Token) -> bool:
    """Whether only a space, a comma or an arrow comes before a word."""
    return not token.gap or token.is_linked


def _is_step(token: Token, following: Token, asked: Asked) -> bool:
    return _goes_on(following) and asked.joins(token.word, following.word)


def _between_wording(line: list[Token], asked: Asked) -> list[Run]:
    found: list[Run] = []
    for is_wording, places in groupby(range(len(line)), lambda at: _is_wording(line, at, asked)):
        for order, at in enumerate([] if is_wording else places):
            if not order or not _goes_on(line[at]):
                found.append([])
            found[-1].append(line[at])
    return found


def _is_wording(line: list[Token], at: int, asked: Asked) -> bool:
    """A word of the vocabulary is a route's where it stands in a list, among stops or as a step."""
    token = line[at]
    if token.noted or not (token.word in VOCABULARY or token.is_number):
        return False
    if token.is_number and not asked.knows(token.word):
        return True
    tests = _stands_in_a_list, _stands_among_stops, _makes_a_step
    return not any(test(line, at, asked) for test in tests)


def _stands_in_a_list(line: list[Token], at: int, asked: Asked) -> bool:
    if len(line) == 2 and line[1].gap.endswith(">") and all(map(asked.knows, words_in(line))):
        return True
    is_last = at == len(line) - 1
    opens, goes_on = _is_item(line[at]), not is_last and line[at + 1].is_linked
    if line[at].word in asked.names:
        return opens or goes_on
    ends_list = is_last and at > 0 and _is_item(line[at - 1])
    return opens and (goes_on or ends_list)


def _is_item(token: Token) -> bool:
    return token.is_linked or token.gap.endswith("[")


def _stands_among_stops(line: list[Token], at: int, asked: Asked) -> bool:
    """Where every word of a route has one length, its like on both sides mark it as one too."""
    word = line[at].word
    if not (asked.assignment.keeps_length and asked.could_be_a_stop(word)):
        return False
    sides = [line[i] for i in (at - 1, at + 1) if 0 <= i < len(line) and not line[max(i, at)].gap]
    stops = [w for w in words_in(sides) if w not in VOCABULARY and asked.could_be_a_stop(w)]
    if len(stops) == 2 and word not in _JOINERS:
        return True
    return word in asked.names and not asked.names.issuperset(stops)


def _makes_a_step(line: list[Token], at: int, asked: Asked) -> bool:
    # Nearly any two words of prose overlap by a letter.
    if asked.assignment.has_overlaps or not asked.knows(line[at].word):
        return False
    near = pairwise(line[max(0, at - 1) : at + 2])
    if any(_is_step(a, b, asked) or (a.word == b.word and b.is_linked) for a, b in near):
        return True
    sides = line[max(0, at - 2) : at + 1], line[at : at + 3]
    return any(_repeats_a_step(three, asked) for three in sides)


def _repeats_a_step(three: list[Token], asked: Asked) -> bool:
    """As in "most cost cost", where the end word is printed twice."""
    if len(three) != 3 or three[1].gap or three[2].gap:
        return False
    first, middle, last = words_in(three)
    return middle in (first, last) and middle in asked.names and asked.joins(first, last)


def _trimmed(run: Run, asked: Asked) -> Run:
    """The run without the prose that only a space parts from its ends."""
    has_links = any(token.is_linked for token in run[1:])

    def is_prose(token: Token, inner: Token, gap: str) -> bool:
        # In "dear -> END", the mark overlaps its neighbour only by chance.
        is_mark = gap and token.word in END_MARKS and not asked.knows(token.word)
        is_step = asked.joins(token.word, inner.word) and not is_mark
        if token.noted or token.word in asked.names or is_step:
            return False
        if gap:  # "Working...cold cord" has dots that link nothing else
            trails_off = gap.startswith("..") and [t.gap for t in run].count(gap) == 1
            return (token.word in END_MARKS or trails_off) and inner.word in asked.names
        return has_links or not asked.could_be_a_stop(token.word)

    first, last = 0, len(run) - 1
    while last - first > 1 and is_prose(run[first], run[first + 1], run[first + 1].gap):
        first += 1
    while last - first > 1 and is_prose(run[last], run[last - 1], run[last].gap):
        last -= 1
    return run[first : last + 1]


def _is_route(run: Run, is_whole_line: bool, asked: Asked) -> bool:
    words = words_in(run)
    if run[-1].noted or len(run) == 1:
        return run[-1].noted
    if asked.query(words):
        return True
    is_list = all(token.is_linked for token in run[1:]) and (is_whole_line or "[" in run[0].gap)
    if not asked.names.isdisjoint((words[0], words[-1])):
        return is_list or _is_mostly_steps(words, asked)
    if is_list:
        return len(run) == 2 or _is_mostly_steps(words, asked)
    return is_whole_line and not VOCABULARY.issuperset(words) and _is_mostly_steps(words, asked)


def _is_mostly_steps(words: list[str], asked: Asked) -> bool:
    steps = sum((a == b or asked.joins(a, b)) and asked.knows(a) for a, b in pairwise(words))
    return 2 * steps >= len(words) - 1
