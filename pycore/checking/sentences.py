"""What a line's wording says, apart from any route in it: a refusal, a heading or a count."""

import re
from typing import NamedTuple

from pycore.checking import wording
from pycore.checking.claims import Claim, Count, Kind, Unit
from pycore.checking.task import Task
from pycore.checking.tokens import Token
from pycore.checking.vocabulary import ASIDES, HEADING_WORDS, VOCABULARY
from pycore.checking.wording import ROUTE

ABOUT_A_ROUTE = re.compile(rf"\b(?:{ROUTE}|cities)")
_BETWEEN = "to", "and", "into", "or", "nor"
_SUBJECT = re.compile(r"(?<!to )(?<!and )(?<!or )_ (?:(?:is|was|does) )?(?:not|missing|unknown)\b")
_NUMBER = re.compile(r"(?<!\S)-?\d[\d.,]*(?!\S)")
_HARMLESS = re.compile(
    r"[\d.]+ (?:letters?|ms|s|secs?|seconds)\b|\bword [12]\b|^(?:test|case|query|pair)? ?\d+ :"
    rf"|\d+ {wording.EFFORT}|\bafter (?:\w+ )?\d+ (?:words|nodes)|^dead end\b"
    r"|\b(?:queue|stack) (?:is |was )?(?:empty|exhausted)|\bout of (?:the|those|these)\b"
)


class Sentence(NamedTuple):
    """A line's words and colons, with `_` for each of `names`, and the words that are unknown."""

    text: str
    names: tuple[str, ...]
    foreign: set[str]

    @property
    def is_heading(self) -> bool:
        return all(w in HEADING_WORDS or not w[0].isalpha() for w in self.text.split())


def sentence(line: list[Token], task: Task) -> Sentence:
    names, parts, foreign = [], [], set()
    for at, token in enumerate(line):
        if ":" in token.gap or "=" in token.gap.replace("=>", ""):
            parts.append(":")
        word, after = token.word, line[at + 1].word if at + 1 < len(line) else ""
        if _is_name(line, at, task):
            names.append(word)
            word = "_"
        elif word in wording.NUMBER_WORDS and after in ("steps", "moves", "rungs"):
            word = str(wording.NUMBER_WORDS.index(word))
        elif word not in VOCABULARY and not token.is_number:
            foreign.add(word)
        parts.append(word)
    text = wording.spelt_out(" ".join(parts))
    return Sentence(text, tuple(names), foreign)


def read_refusal(said: Sentence, claim: Claim, task: Task) -> bool:
    """Make the claim a refusal, if that is all that the line is."""
    text, gist = said.text, _HARMLESS.sub("", said.text)
    foreign = said.foreign.intersection(gist.split()) - ASIDES
    if foreign or any(number != "0" for number in _NUMBER.findall(gist)):
        return False
    rest, lengths = wording.LENGTHS.subn("|", text)
    rest, no_routes = wording.NO_ROUTE.subn("|", rest)
    kind: Kind
    if wording.NO_WORD.search(rest):
        is_either = wording.EITHER.search(text) and (no_routes or lengths or text == "not found")
        kind = "either" if is_either or lengths else "no-word"
    elif wording.SAME_WORD.search(rest) and not lengths:
        kind = "same-word"
    elif no_routes or lengths:
        kind = "no-route"
    else:
        return False
    claim.kind, claim.names = kind, said.names[:2]
    if kind == "no-word" and len(said.names) == 1:
        claim.missing = said.names
    elif kind == "no-word" and (subject := _SUBJECT.search(text)):
        # "can and xyz are not in the list" is a common way of saying that they are not both there.
        claim.missing = (said.names[text[: subject.start()].count("_")],)
    if len(set(claim.names)) == 1 and not task.query(claim.names):
        claim.names = claim.names[:1]
    return True


def counts(said: Sentence, source: Claim, with_route: bool = False) -> list[Count]:
    """The numbers that measure a route. In a line not understood, only those with a unit do."""
    text, understood = said.text, said.is_heading
    of_a_route = with_route or len(said.names) > 1 or bool(ABOUT_A_ROUTE.search(text))
    found = []
    for number in _NUMBER.finditer(text):
        before, after = text[: number.start()], text[number.end() + 1 :]
        if wording.COUNTS_OTHER_THINGS.search(before) or wording.OTHER_UNIT.match(after):
            continue
        unit = None if re.match(r"\w+ : -?\d", after) else _unit(after)
        if unit is None and number[0] == "1" and re.match(rf"(?:\w+ )?{ROUTE}", after):
            unit = "routes"
        if unit is None and wording.ORDINAL.search(before):
            continue
        # A label comes after the last number and its unit.
        label = re.split(r"\d \w+", before)[-1] if not understood else before
        labels = wording.MEASURE.findall(label[-40:] if not understood else label)
        unit = _unit(labels[-1]) if unit is None and labels else unit
        if not understood and (unit is None or (unit in ("words", "routes") and not of_a_route)):
            continue
        if not re.fullmatch(r"-?\d{1,18}(?:\.0+)?", number[0]):
            source.doubtful |= understood
            continue
        # "In 153 steps" may be the search's own steps.
        is_sure = understood and of_a_route and not before.endswith(("in ", "after "))
        is_sure &= unit is not None or before.endswith("of ")
        unit = "" if re.search(r"\bintermediate|in between", text) else unit or ""
        found.append(Count(int(number[0].partition(".")[0]), unit, is_sure, source))
    return found


def _unit(text: str) -> Unit | None:
    """The unit with which a text begins."""
    return next((unit for unit, pattern in wording.UNITS.items() if pattern.match(text)), None)


def _is_name(line: list[Token], at: int, task: Task) -> bool:
    """A query's word that is also vocabulary is a name only where it plainly is one."""
    word = line[at].word
    if line[at].quoted or word not in task.asked:
        return line[at].quoted
    if word not in VOCABULARY:
        return True
    words = [token.word for token in line]
    for first, last in (at, at + 1), (at - 1, at), (at, at + 2), (at - 2, at):
        if first >= 0 and last < len(line) and task.query([words[first], words[last]]):
            is_beside = last == first + 1 and (
                line[last].is_linked or (first == 0 and all(t.is_number for t in line[2:]))
            )
            if is_beside or (last == first + 2 and words[first + 1] in _BETWEEN):
                return True
    is_last = at == len(line) - 1 and ":" in line[at].gap
    return is_last or (word not in ("word", "there") and at == 0 and words[1:2] == ["is"])
