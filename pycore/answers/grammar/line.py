"""One line as pieces. Each piece is a match of all of its part of the line; the rest is Unknown."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pycore.answers.answer import Count, Reason, Refusal, Wording
from pycore.answers.asked import Asked
from pycore.answers.grammar import wording
from pycore.answers.grammar.counts import counts, has_odd_count
from pycore.answers.grammar.listings import read_listing
from pycore.answers.grammar.notes import without_notes
from pycore.answers.grammar.refusals import read_nothing, read_refusal
from pycore.answers.grammar.route_lines import read_routes, words_piece
from pycore.answers.grammar.runs import is_chain, runs, without_last_and, without_ornament
from pycore.answers.grammar.sentences import Sentence, sentence
from pycore.answers.grammar.templates import course_patterns, fields
from pycore.answers.grammar.tokens import Token, rough_words, tokens, words_in
from pycore.answers.grammar.vocabulary import VOCABULARY
from pycore.answers.grammar.wording import MAX_SENTENCE, is_noise
from pycore.answers.output import Place
from pycore.answers.pieces import (
    Echo,
    Heading,
    Idle,
    Lone,
    Message,
    Piece,
    Prompt,
    Traced,
    Unknown,
    Word,
    Words,
)
from pycore.answers.trace import TRACE_LINE, Listed
from pycore.solving.course import Course, Meaning

_NUMBERED = re.compile(r"^\W*(?:(?:step|move|rung) ?\d+|\d+[.)\]] |#\d+|\d+/\d+ )|^(\d+)[: ]")
_NUMBERS = re.compile(r"(-?\d+ )+-?\d+")
_REASONS: dict[Meaning, Reason] = {
    "no_route": "no-route",
    "unknown_word": "no-word",
    "same_word": "same-word",
}


class Line(NamedTuple):
    """A folded line, or a part of one."""

    place: Place
    text: str
    is_title: bool = False  # as printed, it is one word with a capital
    ordinal: int = 1  # the number that would carry on a numbered column


class Part(NamedTuple):
    """Some of a line, after the prompts that ran on into it."""

    prompts: tuple[str, ...]
    text: str


def read_line(line: Line, asked: Asked) -> list[Piece]:
    pieces: list[Piece] = []
    prompt = ""
    for part in parts_of(line, asked):
        pieces += [Prompt(line.place.line, text) for text in part.prompts]
        prompt = part.prompts[-1] if part.prompts else prompt
        pieces += read_part(line._replace(text=part.text), prompt, asked)
    return pieces


def parts_of(line: Line, asked: Asked) -> Iterator[Part]:
    """Input is not echoed, so prompts run on into one another and into the answer."""
    if read_taught(line, asked):
        yield Part((), line.text)
        return
    text = wording.TIMESTAMP.sub("", line.text)
    text = wording.SUGGESTION.sub("", text) if len(text) < MAX_SENTENCE else text
    for rest in wording.RUN_ON.split(text) if len(text) < MAX_SENTENCE else [text]:
        prompts = []
        while (prompt := _prompt(rest, asked)) and not read_taught(line._replace(text=rest), asked):
            is_repeated = prompt.strip() in prompts
            if not is_repeated and _is_said_of_a_file(rest[len(prompt) :], prompt, line, asked):
                break
            prompts.append(prompt.strip())
            rest = rest[len(prompt) :]
        yield Part(tuple(prompts), rest)


def read_part(line: Line, prompt: str, asked: Asked) -> list[Piece]:
    """What comes after a `prompt`, if any."""
    number, text = line.place.line, line.text
    if (taught := read_taught(line, asked)) or not text:
        return taught
    if (trace := TRACE_LINE.match(text)) and trace[1] != "path":
        return [Traced(number, (Listed(number, trace[1], text[trace.end() :]),))]
    if asked.course.answer == "length" and _NUMBERS.fullmatch(text):
        each = (line._replace(text=length) for length in text.split())
        return [piece for length in each for piece in _read_content(length, "", asked)]
    if _is_a_typed_number(text, prompt, asked):
        return []
    pieces = _read_content(line, prompt, asked)
    return (isinstance(pieces[0], Unknown) and _read_usual(line, asked)) or pieces


def read_taught(line: Line, asked: Asked) -> list[Piece]:
    """The line as one of the course's, if it is one."""
    return _read_by_template(line, asked.course, "course", asked)


def _read_usual(line: Line, asked: Asked) -> list[Piece]:
    """An assignment's own lines are always understood, whatever their words are."""
    return _read_by_template(line, Course(lines=asked.assignment.lines), "assignment", asked)


def _read_by_template(line: Line, course: Course, whose: Wording, asked: Asked) -> list[Piece]:
    matches = ((meaning, known.fullmatch(line.text)) for meaning, known in course_patterns(course))
    if not (meanings := {meaning: found for meaning, found in matches if found}):
        return []
    meaning, found = next(iter(meanings.items()))
    if meaning == "ignore":
        return [Idle(line.place.line)]
    values = fields(found)
    if meaning == "found":
        return _taught_route(line, values, whose, asked)
    reason = "either" if len(meanings.keys() - {"ignore"}) > 1 else _REASONS[meaning]
    blamed = values.get("word", "") if reason == "no-word" else ""
    refusal = Refusal(line.place, _taught_names(values), reason, wording=whose, blamed=blamed)
    return [Message(line.place.line, line.text, refusal)]


def _taught_names(values: dict[str, str]) -> tuple[str, ...]:
    names = tuple(values[key] for key in ("start", "end") if key in values)
    return (values["word"],) if "word" in values and not names[1:] else names


def _taught_route(line: Line, values: dict[str, str], whose: Wording, asked: Asked) -> list[Piece]:
    names, number = _taught_names(values), line.place.line
    if names[1:] and not asked.query(names):
        return []
    given = (Count(int(values["count"]), "", True, line.place),) if "count" in values else ()
    heading = Heading(number, line.text, names, given, announces=True, taught=whose == "course")
    rest, notes = without_notes(values.get("route") or values.get("among", ""), asked)
    if line.text.startswith(rest) and _prompt(rest, asked):
        return []  # the course's line begins after the prompt
    if not (words := tokens(rest, asked)):
        return [heading]
    if words[1:]:
        if not (found := runs(words, asked)):
            return []
        words = max(found, key=len) if "among" in values else words
    is_enclosed = len(words) > 1 or not line.text.endswith(rest)
    route = words_piece(words, iter(notes), number, line.text)
    return [heading, route._replace(enclosed=is_enclosed)]


def _prompt(text: str, asked: Asked) -> str:
    """The prompt with which a text begins. "word > ward" is a route, though it looks like one."""
    if asked.knows(text) or not (found := wording.PROMPT.match(text[:MAX_SENTENCE])):
        return ""
    first, second, *_ = *rough_words(text[:MAX_SENTENCE]), "", ""
    is_route = asked.assignment.has_edits and asked.knows(first) and asked.joins(first, second)
    return "" if is_route and not text.startswith(f"{first}:") else found[0]


def _is_said_of_a_file(text: str, label: str, line: Line, asked: Asked) -> bool:
    """In "File: not found" the refusal has no subject of its own, so the label is its subject."""
    if len(text) > MAX_SENTENCE or not wording.FILE_LABEL.search(label) or _prompt(text, asked):
        return False
    said = sentence(tokens(text, asked), asked)
    if said.names or said.is_about_a_route or wording.ABOUT_WORDS.search(said.text):
        return False
    refusal = read_refusal(said, text, line.place, asked) or read_nothing(text, line.place, asked)
    return refusal is not None and refusal.reason in ("no-word", "either")


def _is_a_typed_number(text: str, prompt: str, asked: Asked) -> bool:
    if not (prompt and text.isdecimal()) or asked.knows(text):
        return False
    return asked.course.answer != "length" or bool(wording.ASKS_A_NUMBER.search(prompt))


def _read_content(line: Line, prompt: str, asked: Asked) -> list[Piece]:
    """The word list, an echo, a refusal, routes or a heading, tried in that order."""
    place, text = line.place, line.text
    rest, notes = without_notes(_unnumbered(line, asked), asked)
    words = without_ornament(without_last_and(tokens(rest, asked), asked), asked)
    if not notes and (listing := read_listing(words, place.line, text, asked)):
        return [listing]
    said, found = sentence(words[:MAX_SENTENCE], asked), runs(words, asked)
    if "word" in prompt and said.foreign and _is_two_words(text, words, asked):
        return [Echo(place.line, (words[0].word, words[1].word))]
    is_whole = found == [words] and bool(notes or asked.query(words_in(words)))
    is_route = is_whole and is_chain(words, asked)
    piece: Piece
    if not is_route and (refusal := read_refusal(said, text, place, asked)):
        piece = Message(place.line, text, refusal)
    else:
        routes = read_routes(words, found, notes, place, text, asked)
        if routes and (is_route or not (is_noise(text) or prompt.startswith("dictionary:"))):
            return routes
        piece = _read_wording(said, line, prompt, asked)
    return [_lone(words[0], piece, line) if _may_be_a_stop(words, rest, piece, asked) else piece]


def _is_two_words(text: str, line: list[Token], asked: Asked) -> bool:
    words = words_in(line)
    return len(words) == 2 and text == " ".join(words) and all(map(asked.knows, words))


def _read_wording(said: Sentence, line: Line, prompt: str, asked: Asked) -> Piece:
    number, text = line.place.line, line.text
    if nothing := read_nothing(text, line.place, asked):
        return Message(number, text, nothing)
    given = counts(said, line.place)
    is_heading = said.is_heading and len(said.names) in (0, 2) and not has_odd_count(said)
    if is_heading and (said.is_about_a_route or given or said.names):
        return Heading(number, text, said.ends, given, said.is_about_a_route)
    is_typed = wording.TYPED_ASIDE.fullmatch(text) and (prompt or text.startswith("*"))
    if not said.names and (is_noise(text) or is_typed):
        return Idle(number)
    return Unknown(number, text, said.ends, given)


def _may_be_a_stop(line: list[Token], text: str, piece: Piece, asked: Asked) -> bool:
    if len(line) != 1 or (text.endswith((":", "...", "!", "?")) and not asked.knows(text)):
        return False
    return asked.knows(line[0].word) or not (line[0].is_number or isinstance(piece, Idle))


def _lone(token: Token, otherwise: Piece, line: Line) -> Lone:
    number = line.place.line
    words = Words(number, (Word(token.word, number, alone=True),), line.text, "[" in token.gap)
    return Lone(number, words, line.is_title, otherwise)


def _unnumbered(line: Line, asked: Asked) -> str:
    """A line without the number that a column gives it."""
    text = line.text
    found = _NUMBERED.match(text)
    if not found or not (rest := text[found.end() :]).strip():
        return text
    if not text[0].isalpha() and asked.knows(text.split()[0]):
        return text
    return text if found[1] and _is_a_count(found[1], rest, line, asked) else rest.lstrip(" :.")


def _is_a_count(digits: str, rest: str, line: Line, asked: Asked) -> bool:
    """A bare number at the front is a count, unless it is the next in order or numbers one word."""
    word, *others = rough_words(rest) or ["0"]
    is_next = digits in ("0", "1", str(line.ordinal))
    if word[0].isdigit() or (others and not is_next):
        return True
    is_in_column = not others and is_next and digits != "0" and asked.knows(word)
    return word in VOCABULARY and word not in asked.names and not is_in_column
