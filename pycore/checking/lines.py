"""Each line of an output gets one kind, by a match of the whole line. The rest are "unread"."""

import re
from collections import Counter
from collections.abc import Iterator
from string import punctuation

from pycore.base.errors import InputError
from pycore.base.folding import fold
from pycore.base.work import Progress, Work
from pycore.checking import wording
from pycore.checking.claims import REFUSALS, Claim, Count, Kind, Stop
from pycore.checking.output import Output
from pycore.checking.sentences import ABOUT_A_ROUTE, Sentence, counts, read_refusal, sentence
from pycore.checking.task import Task
from pycore.checking.templates import fields, patterns, plain
from pycore.checking.tokens import (
    Token,
    could_be_a_stop,
    is_chain,
    runs,
    tokens,
    without_last_and,
    without_notes,
    without_ornament,
)
from pycore.checking.vocabulary import VOCABULARY
from pycore.checking.wording import MAX_SENTENCE, is_noise
from pycore.solving.course import Meaning

Line = tuple[int, str]  # its number and its text

LINES_A_SLICE = 200
MAX_REPEATS = 1000  # of one answer, beyond one for each query
# After so many lines of one form that were no answer, the rest of that form are passed over.
ENOUGH_ALIKE = 30

TRACE_LINE = re.compile(r"(?:\w+ |a)?(stack|queue|visited|path) ?[:=] ?(?=[\[{]|deque)")
_NUMBERED = re.compile(r"^\W*(?:(?:step|move|rung) ?\d+|\d+[.)\]] |#\d+|\d+/\d+ )|^(\d+)[: ]")
_NUMBERED_WORD = re.compile(r"^word #?(?=\d+ ?:)")
_TIMESTAMP = re.compile(r"^\[?(?:\d{4}-\d\d-\d\d[ t])?\d\d:\d\d:\d\d[\d.,z]*\]? ")
_LIST_GOES_ON = re.compile(r"(?=.*[,\]])[^\[:]*")
_SNAKE_ENDING = re.compile(r"has ?length ?(-?\d+)\.?$")
_SPACES = str.maketrans(punctuation, " " * len(punctuation))
_KINDS: dict[Meaning, Kind] = {
    "found": "heading",
    "no_route": "no-route",
    "unknown_word": "no-word",
    "same_word": "same-word",
    "ignore": "idle",
}


class LineReader:
    """What each line says. One line can give several claims, such as a prompt and then a route."""

    def __init__(self, output: Output, task: Task) -> None:
        self.output, self.task = output, task
        self.patterns = patterns(task.course)
        self.claims: list[Claim] = []
        self._line = self._ordinal = 0

    def read(self) -> Work[list[Claim]]:
        fixed = {word: word for word in (*VOCABULARY, *self.task.asked)}
        alike: Counter[object] = Counter()
        repeats: Counter[str] = Counter()
        lines = _without_listings(_whole_lines(self.output, self.task), self.task)
        for done, (number, text) in enumerate(lines, 1):
            self._line = number
            if done % LINES_A_SLICE == 0:
                yield Progress("Lines read", self._line, len(self.output.lines))
            if text.startswith("___") or self._take_trace(text):
                continue
            words = text[:MAX_SENTENCE].translate(_SPACES).split()
            known = tuple(map(fixed.get, words))
            # The first word tells forms apart, but for sentences that begin with what varies.
            is_prose = len(known) - known.count(None) > 1 and self.task.asked.isdisjoint(words)
            form = () if is_prose else tuple(words[:1]), known, text[MAX_SENTENCE:][-8:]
            if alike[form] > ENOUGH_ALIKE or self._is_crash_detail():
                continue
            found = self._read(plain(text))
            self.claims += found
            if all(map(self._is_no_answer, found)):
                alike[form] += len(words) > 1
            elif any(claim.kind in REFUSALS or claim.stops[2:] for claim in found):
                repeats[text] += 1
                if repeats[text] > MAX_REPEATS + len(self.task.pairs):
                    raise InputError("It goes on and on. The program may be in an endless loop.")
        _settle_lone_words(self.claims, self.task)
        return self.claims

    def _is_no_answer(self, claim: Claim) -> bool:
        is_partial = claim.stops[1:] and claim.stops[0].word in self.task.heads
        return claim.kind == "unread" or bool(is_partial and not self.task.query(claim.route))

    def _is_crash_detail(self) -> bool:
        last = self.claims[-1] if self.claims else None
        is_after_crash = last and last.kind == "crash" and " " not in last.text
        return bool(is_after_crash and wording.CRASH_DETAIL.match(self._original))

    @property
    def _original(self) -> str:
        return self.output.lines[self._line - 1][:MAX_SENTENCE]

    def _claim(self, kind: Kind, text: str) -> Claim:
        return Claim(kind, self.output, self._line, text)

    def _take_trace(self, text: str) -> bool:
        if not (found := TRACE_LINE.match(text)) or self._taught(plain(text[:MAX_SENTENCE])):
            return False
        above = [claim.text for claim in self.claims[-2:] if claim.kind == "trace"]
        in_block = any(re.match(r"\w* ?(?:stack|queue)", line) for line in above)
        # Outside a block, "Path:" is how many programs label their answer.
        if found[1] == "path" and (not in_block or above[-1].startswith("path")):
            return False
        self.claims.append(self._claim("trace", text))
        return True

    def _read(self, text: str) -> list[Claim]:
        if whole := self._taught(text) or self._crash():
            return whole
        found, prompt, text = [], "", _TIMESTAMP.sub("", text)
        for part in wording.RUN_ON.split(text) if len(text) < MAX_SENTENCE else [text]:
            while not (taught := self._taught(part)) and (asked := self._prompt(part)):
                prompt, part = asked.strip(), part[len(asked) :]
                found.append(self._claim("prompt", prompt))
            if taught or not part:
                found += taught
            elif (trace := TRACE_LINE.match(part)) and trace[1] != "path":
                found.append(self._claim("trace", part))
            elif self.task.course.answer == "length" and re.fullmatch(r"(-?\d+ )+-?\d+", part):
                found += [claim for number in part.split() for claim in self._content(number, "")]
            else:
                found += self._content(part, prompt)
        return found

    def _prompt(self, text: str) -> str:
        if self.task.knows(text) or not (found := wording.PROMPT.match(text[:MAX_SENTENCE])):
            return ""
        first, second, *_ = *text[:MAX_SENTENCE].translate(_SPACES).split(), "", ""
        is_route = (
            self.task.knows(first) and self.task.joins(first, second) and self.task.rule != "snake"
        )
        return "" if is_route and not text.startswith(f"{first}:") else found[0]

    def _crash(self) -> list[Claim]:
        if not (crash := wording.CRASH.search(self._original)):
            return []
        names = crash.groups()
        if crash[0].lower().startswith("traceback"):
            below = self.output.lines[self._line : self._line + 200]
            names = tuple(error[1] for error in map(wording.PYTHON_ERROR.match, below) if error)
        return [self._claim("crash", next(filter(None, names), ""))]

    def _taught(self, text: str) -> list[Claim]:
        """The line as one of the course's, if it is one."""
        matches = [(meaning, pattern.fullmatch(text)) for meaning, pattern in self.patterns]
        if not (meanings := {meaning: found for meaning, found in matches if found}):
            return []
        meaning, found = next(iter(meanings.items()))
        is_either = meaning != "found" and len(meanings.keys() - {"ignore"}) > 1
        claim = self._claim("either" if is_either else _KINDS[meaning], text)
        values, claim.taught = fields(found), True
        claim.names = tuple(values[key] for key in ("start", "end") if key in values)
        if "word" in values:
            claim.missing = (values["word"],) if claim.kind == "no-word" else ()
            claim.names = claim.names if claim.names[1:] else (values["word"],)
        if meaning != "found":
            return [claim]
        if claim.names[1:] and not self.task.query(claim.names):
            return []
        claim.announced = True
        if "count" in values:
            claim.counts = [Count(int(values["count"]), "", True, claim)]
        rest, notes = without_notes(values.get("route", ""), self.task)
        if not (words := tokens(rest, self.task)):
            return [claim]
        if words[1:] and not runs(words, self.task):
            return []
        route = self._route(words, iter(notes), text)
        route.enclosed = len(words) > 1 or not found.string.endswith(rest)
        return [claim, route]

    def _content(self, text: str, prompt: str) -> list[Claim]:
        task, claim = self.task, self._claim("unread", text)
        is_number = prompt and text.isdecimal() and not task.knows(text)
        if is_number and (task.course.answer != "length" or wording.ASKS_A_NUMBER.search(prompt)):
            return []
        rest, notes = without_notes(self._unnumbered(text), task)
        line = without_ornament(without_last_and(tokens(rest, task), task), task)
        said = sentence(line[:MAX_SENTENCE], task)
        found = runs(line, task)
        words = [token.word for token in line]
        is_plain = found == [line] and bool(notes or task.query(words)) and is_chain(line, task)
        if (
            "word" in prompt
            and said.foreign
            and len(words) == 2
            and text == " ".join(words)
            and all(map(task.knows, words))
        ):
            claim.kind, claim.names = "prompt", tuple(words)  # another query's words, as typed
        elif is_plain or not read_refusal(said, claim, task):
            routes = self._routes(line, found, iter(notes), text)
            if routes and (is_plain or not (is_noise(text) or prompt.startswith("dictionary:"))):
                return routes
            self._read_heading(said, claim, prompt)
        is_bare = task.knows(rest) or not rest.endswith((":", "...", "!", "?"))
        if (
            len(line) == 1
            and is_bare
            and (task.knows(line[0].word) or not (line[0].is_number or claim.kind == "idle"))
        ):
            # It may yet be a word of a route: its neighbours will tell.
            claim.stops = [Stop(line[0].word, self._line, alone=True)]
            claim.enclosed = "[" in line[0].gap
        return [claim]

    def _unnumbered(self, text: str) -> str:
        """A line without its number. A bare one is a count, unless it is the next in order."""
        found = _NUMBERED.match(text)
        if not found or not text[found.end() :].strip():
            return text
        if not text[0].isalpha() and self.task.knows(text.split()[0]):
            return text
        if found[1]:
            word, *others = text[found.end() :].translate(_SPACES).split() or ["0"]
            is_next = found[1] in ("0", "1", str(self._ordinal + 1))
            is_unit = word in VOCABULARY and word not in self.task.asked
            is_in_column = not others and is_next and int(found[1]) > 0 and self.task.knows(word)
            if (others and not is_next) or word[0].isdigit() or (is_unit and not is_in_column):
                return text
            self._ordinal = int(found[1][:9])
        return text[found.end() :].lstrip(" :.")

    def _routes(
        self, line: list[Token], found: list[list[Token]], notes: Iterator[str], text: str
    ) -> list[Claim]:
        """The line as routes, after a heading for what else it says; none if it is no such line."""
        task = self.task
        found = [run for run in found if not _only_names(run, line, task)]
        found = found or _route_of_one(line, task)
        if not found:
            return []
        taken = {token.at for run in found for token in run}
        rest = [token for token in line if token.at not in taken]
        said = sentence(rest, task)
        routes = [self._route(run, notes, text) for run in found]
        if not said.is_heading:
            label = sentence([token for token in rest if token.at < found[0][0].at], task)
            is_called_so = ABOUT_A_ROUTE.search(label.text)
            is_whole = all(
                task.is_within(r.route) and (r.stops[2:] or is_called_so) for r in routes
            )
            is_denied = re.search(r"\b(?:not?|invalid)\b", said.text)
            if wording.WORKING.search(label.text) or is_denied or not is_whole:
                return []
        for route, run in zip(routes, found, strict=True):
            route.doubtful = not said.is_heading or any("<" in token.gap for token in run[1:])
        if not rest:
            return routes
        heading = self._claim("heading", text)
        heading.counts = counts(said, heading, with_route=True)
        heading.names = said.names[:2] if task.query(said.names[:2]) and said.names[1:] else ()
        heading.announced = said.is_heading and bool(ABOUT_A_ROUTE.search(said.text))
        return (
            [heading, *routes] if heading.counts or heading.names or heading.announced else routes
        )

    def _route(self, run: list[Token], notes: Iterator[str], text: str) -> Claim:
        claim = self._claim("route", text)
        claim.stops = [
            Stop(token.word, self._line, next(notes, "") if token.noted else None, len(run) == 1)
            for token in run
        ]
        claim.enclosed = any(sign in run[0].gap for sign in "[{") and not run[-1].noted
        return claim

    def _read_heading(self, said: Sentence, claim: Claim, prompt: str) -> None:
        task, text = self.task, claim.text
        claim.counts = counts(said, claim)
        claim.names = said.names[:2]
        nothing = wording.NOTHING.fullmatch(text)
        if nothing and (label := sentence(tokens(nothing[1] or "", task), task)).is_heading:
            claim.kind, claim.names, claim.weak = "either", label.names[:2], True
        elif said.is_heading and not claim.doubtful and len(said.names) in (0, 2):
            claim.announced = bool(ABOUT_A_ROUTE.search(said.text))
            claim.kind = "heading" if claim.announced or claim.counts or claim.names else "unread"
        is_typed = wording.TYPED_ASIDE.fullmatch(text) and (prompt or text.startswith("*"))
        if claim.kind == "unread" and not claim.names and (is_noise(text) or is_typed):
            claim.kind, claim.counts = "idle", []


def _only_names(run: list[Token], line: list[Token], task: Task) -> bool:
    """Whether a run is a query's two words in a heading, as in "cold -> warm: 4 steps"."""
    words = [token.word for token in run]
    if len(run) != 2 or len(line) == 2 or run[1].noted:
        return False
    if not task.query(words):
        # In "cat can be turned into dog", the first two words are a step only by chance.
        said = sentence(line, task)
        return (
            not run[1].gap and words[1] in VOCABULARY and bool(said.is_heading and said.names[1:])
        )
    is_repeated = any(token.word == words[0] for token in line if token.at > run[1].at)
    is_measured = task.course.answer == "length"
    return is_repeated or is_measured or not ("[" in run[0].gap or task.joins(*words))


def _route_of_one(line: list[Token], task: Task) -> list[list[Token]]:
    """A start word after a label, as in "Ladder: cold": an answer, or the first of a column."""
    named = [token for token in line if token.word in task.heads and not token.quoted]
    if not named or len(line) == 1:
        return []
    token = named[-1]
    is_labelled = token is line[-1] and any(sign in token.gap for sign in ":[")
    is_only_name = sum(other.word in task.asked for other in line) == 1
    if task.query([token.word]):
        return (
            [[token]]
            if is_labelled or "[" in token.gap or (is_only_name and token is line[0])
            else []
        )
    return [[token]] if is_labelled and is_only_name else []


def _settle_lone_words(claims: list[Claim], task: Task) -> None:
    """A word on a line of its own is a route's, unless it is wording or is unlike the route's."""
    lines = [
        claim for claim in claims if claim.stops or claim.kind not in ("idle", "trace", "unread")
    ]
    for before, claim, after in zip([None, *lines], lines, [*lines[1:], None], strict=False):
        if claim.kind == "route" or not claim.stops:
            continue
        word = claim.stops[0].word
        is_column = before and before.kind == "route" and before.stops[-1].alone
        last = before.stops[-1].word if before and is_column else None
        following = after.stops[0].word if after and after.stops and not after.stops[1:] else None
        if word in VOCABULARY and _is_title(claim) and not (last and _is_title(before)):
            is_stop = word in task.heads and not last and task.joins(word, following or "")
        elif word in task.asked or (claim.enclosed and task.knows(word)):
            is_stop = True
        elif word in VOCABULARY or claim.kind in ("idle", "either"):
            leads = (
                following
                and task.knows(word)
                and (
                    (word == following and claim.kind != "either")
                    or task.joins(word, following)
                    or (after and after.stops[0].note and not last)
                )
            )
            is_within = (
                last and last not in task.tails and following and could_be_a_stop(word, task)
            )
            is_stop = bool(is_within or (leads and following not in task.heads))
            is_stop |= bool(leads and last and task.joins(last, word))
        else:
            is_due = before and (before.kind == "prompt" or (before.counts and not following))
            is_within = (last and last not in task.tails) or (
                following and following not in task.heads
            )
            is_stop = bool(could_be_a_stop(word, task) or is_within or is_due)

        if is_stop:
            claim.kind, claim.names, claim.counts = "route", (), []
            claim.weak = claim.announced = False
        else:
            claim.stops = []


def _is_title(claim: Claim | None) -> bool:
    """ "Done" and "None" have a capital, where the words of a route do not."""
    return bool(
        claim
        and claim.output.lines[claim.line - 1].istitle()
        and not claim.output.lines[claim.line - 1].split()[1:]
    )


def _without_listings(lines: Iterator[Line], task: Task) -> Iterator[Line]:
    """Of a long column of words that is plainly no route, such as the list, only the two ends."""
    strays, last = 0, ""
    held: list[Line] = []
    for number, text in lines:
        if text in task.asked or text not in task.words:
            yield from held
            strays, held = 0, []
        elif strays > ENOUGH_ALIKE:
            held = [(number, text)]
            continue
        else:
            strays += not task.joins(last, text)
        last = text
        yield number, text
    yield from held


def _whole_lines(output: Output, task: Task) -> Iterator[Line]:
    """The folded lines that are not blank. What a console wrapped is joined again."""
    lines = [fold(line).strip() for line in output.lines]
    if any(line.startswith(("word 3:", "word #3:")) for line in lines):
        lines = [_NUMBERED_WORD.sub("step ", line) for line in lines]  # "Word 1:" is no prompt
    last = 0
    for number, text in enumerate(lines, 1):
        if number <= last or not text:
            continue
        last = number
        if text.rfind("[") > text.rfind("]") and "," in text:
            while (
                last < len(lines)
                and "]" not in lines[last - 1][-2:]
                and _LIST_GOES_ON.fullmatch(lines[last])
            ):
                last += 1
            text = "".join(lines[number - 1 : last])
        elif task.rule == "snake" and "shortest snake" in text and not text[-2:-1].isdigit():
            whole = "".join(lines[number - 1 : number + 1])
            if (
                whole.count("snake") == 1
                and (ending := _SNAKE_ENDING.search(whole, len(text) - 12))
                and ending.end(1) > len(text)
            ):
                last, text = last + 1, f"{whole[: ending.start()]} has length {ending[1]}."
        yield number, text
