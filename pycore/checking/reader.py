"""Lines are put together as answers: each with its echo, its heading, its counts and its trace."""

import re

from pycore.base.work import Work
from pycore.checking.claims import REFUSALS, Block, Claim
from pycore.checking.columns import whole_routes
from pycore.checking.lines import TRACE_LINE, LineReader
from pycore.checking.output import Output
from pycore.checking.task import Pair, Task
from pycore.checking.traces import listed
from pycore.checking.wording import LENGTHS, START_LABELS

MAX_LINES_APART = 10  # of a count and its route, with only blanks or a skipped log between them


def read_claims(output: Output, task: Task) -> Work[list[Claim]]:
    """The answers in an output, in order, and the lines that might be answers but are unread."""
    lines = yield from LineReader(output, task).read()
    items = whole_routes(_with_typed_words(lines, task), task)
    return _Assembly(output, task).read([item for item in items if item.kind != "idle"])


def _with_typed_words(lines: list[Claim], task: Task) -> list[Claim]:
    """Two words that each follow a prompt of their own were typed. They become one prompt."""

    def typed(at: int) -> tuple[str, ...]:
        four = lines[at : at + 4]
        if [line.kind for line in four] != ["prompt", "route", "prompt", "route"]:
            return ()
        words = (*four[1].route, *four[3].route)
        if len(words) != 2 or any(line.stops[0].note or line.enclosed for line in four[1::2]):
            return ()
        is_same_prompt = four[0].text == four[2].text
        if words in task.order:
            return () if is_same_prompt and words[0] == words[1] else words
        if four[2].text.startswith(START_LABELS):
            return ()  # the end of one answer, and the start of the next
        # A column of words that are each behind a sign, or a word after a menu's choice.
        return () if is_same_prompt or typed(at + 2) in task.order else words

    found, at = [], 0
    while at < len(lines):
        words = typed(at) if lines[at].kind == "prompt" else ()
        if words:
            lines[at].names = words
        found.append(lines[at])
        at += 4 if words else 1
    return found


class _Assembly:
    def __init__(self, output: Output, task: Task) -> None:
        self.output, self.task = output, task
        self.claims: list[Claim] = []
        self._last: Claim | None = None  # the last answer, until something parts it from the next
        self._headings: list[Claim] = []
        self._blocks: list[Block] = []
        self._unread: Claim | None = None
        self._echo: Pair | None = None
        self._is_typed = self._prompted = self._echoes_input = False
        self._counts_after: dict[str, bool] = {}  # where this output puts each form of count

    def read(self, items: list[Claim]) -> list[Claim]:
        pairs = [item for item in items if self._is_pair(item)]
        self._echoes_input = any(not self._is_answer(item) for item in pairs)
        for at, item in enumerate(items):
            before, after = items[at - 1] if at else None, items[at + 1 : at + 2]
            if item.kind == "trace":
                self._take_trace(item)
            elif item.kind == "prompt":
                self._take_prompt(item)
            elif item.kind in ("heading", "unread"):
                self._take_heading(item, before, items[at + 1 : at + 6])
            elif not (
                self._is_pair(item) and self._take_pair(item, items[max(0, at - 2) : at], after)
            ):
                item.unread_after = next((line for line in after if line.kind == "unread"), None)
                self._take_answer(item)
        self._close()
        return sorted(self.claims, key=lambda claim: claim.line)

    def _take_trace(self, line: Claim) -> None:
        found = TRACE_LINE.match(line.text)
        assert found
        if not self._blocks or found[1] in self._blocks[-1].lists:
            self._blocks.append(Block(line.line, {}))
        self._blocks[-1].lists[found[1]] = line.text[found.end() :]

    def _take_prompt(self, prompt: Claim) -> None:
        self._close()
        first = self.claims[0] if len(self.claims) == 1 else None
        if first and not (first.prompted or first.names) and " must " in first.text:
            first.kind = "unread"  # advice, given before anything was asked
        self._echo, self._prompted = None, True
        if prompt.names:
            self._set_echo(prompt.names, is_typed=True)

    def _set_echo(self, words: tuple[str, ...], is_typed: bool) -> None:
        pair = words[0], words[1]
        # Several pairs in a row are input that was pasted ahead, and tell nothing.
        is_pasted = is_typed and self._is_typed and self._echo not in (None, pair)
        self._echo = ("", "") if is_pasted else pair
        self._is_typed, self._prompted, self._last = is_typed, True, None

    def _is_pair(self, item: Claim) -> bool:
        """Whether a route is just two bare words, which may be a query's, echoed."""
        if len(item.stops) != 2 or item.enclosed or any(stop.note for stop in item.stops):
            return False
        return bool(self.task.query(item.route))

    def _is_answer(self, pair: Claim) -> bool:
        task = self.task
        is_possible = task.joins(*pair.route) and pair.stops[0].word in task.heads
        is_wanted = not task.needs_notes and not self._is_length_due()
        return (
            is_possible
            and is_wanted
            and not task.puzzles[task.order[task.query(pair.route) or task.pairs[0]]].unknown
        )

    def _take_pair(self, item: Claim, before: list[Claim], after: list[Claim]) -> bool:
        """Take two words as an echo, unless they are surely or possibly a whole route."""
        is_announced = any(
            h.counts or h.taught or "found" in h.text
            for h in self._headings
            if h in before[-1:] and h.announced
        )
        is_expected = self._echo and set(self._echo) == set(item.route)
        if (is_announced and (self.task.joins(*item.route) or not self._is_length_due())) or (
            self._is_answer(item) and (is_expected or any(h.announced for h in self._headings))
        ):
            return False
        prompts = [line for line in before if line.kind == "prompt" and line.line == item.line]
        if self._is_answer(item):
            item.weak = True
            item.doubtful = self._echoes_input or (len(prompts) == 1 and not item.stops[0].alone)
            self._take_answer(item)
            self._echo, self._is_typed = (
                (item.route[0], item.route[1]) if item.doubtful else None,
                False,
            )
            return True
        is_summary = self._last and self._last.stops[2:] and self._last.names == item.names
        is_last = not any(line.kind in ("heading", "route") for line in after)
        if item.stops[0].alone or (is_summary and is_last) or is_expected:
            item.weak = True
            self._take_answer(item)
        self._close()
        self._set_echo(self.task.query(item.names) or item.names, is_typed=True)
        return True

    def _is_length_due(self) -> bool:
        answer = self.task.course.answer
        return answer == "length" or (self.task.rule == "snake" and answer == "route")

    def _take_heading(self, line: Claim, before: Claim | None, after: list[Claim]) -> None:
        last, is_unread = self._last, line.kind == "unread"
        coming = next(
            (item for item in after if item.names or item.kind not in ("heading", "unread")), None
        )
        is_before_route = bool(coming and coming.kind == "route")
        if is_unread:
            self.claims.append(line)
            self._unread = line
            self._echo = self._echo if self._is_typed else None
            is_near = after and after[0].line - line.line <= MAX_LINES_APART
            is_above = is_near and after[0].kind in ("route", "heading")
            is_touching = is_above or (last and before is last)
            if not (line.counts and is_touching):
                return
        is_label = bool(after) and after[0].line == line.line
        if last and not is_label and self._sums_up(last, line, is_before_route):
            last.counts += line.counts
            last.announced |= line.announced and bool(line.counts)
            return
        if line.counts:
            self._counts_after.setdefault(_form(line), False)
            is_under_route = before and before.stops and before.stops[-1].line == line.line - 1
            if is_under_route and not (
                is_label or line.names or _leads(line) or self._is_length_due()
            ):
                line.counts = [count._replace(sure=False) for count in line.counts]
        if not is_unread:
            is_new = any(
                (line.names and other.names and set(line.names) != set(other.names))
                or (other.counts and _form(other) == _form(line))
                or (
                    other.counts
                    and line.names
                    and (self._is_length_due() or not (is_label or _leads(other)))
                )
                for other in self._headings
            )
            if is_new:
                self._close()
            if line.names[1:] and not (self._is_typed and set(line.names) == set(self._echo or ())):
                self._set_echo(line.names, is_typed=False)
        self._headings.append(line)

    def _sums_up(self, last: Claim, line: Claim, is_before_route: bool) -> bool:
        """Whether a line speaks of the answer above it, and not of what comes next."""
        if self._headings and any(h.kind == "heading" for h in self._headings):
            return False
        if line.names[1:]:
            is_no_route = last.kind != "route" or (self._is_length_due() and not last.stops[1:])
            is_answer = line.counts and (is_before_route or is_no_route)
            return set(line.names) == set(last.names) and not is_answer
        if last.kind in REFUSALS and not (last.weak or last.counts or self._is_length_due()):
            return bool(line.counts) and all(count.number <= 0 for count in line.counts)
        form = _form(line)
        if last.kind != "route" or any(_form(count.source) == form for count in last.counts):
            return False
        if form not in self._counts_after:
            is_apart = (
                line.line > last.stops[-1].line + 1 and not line.output.lines[line.line - 2].strip()
            )
            is_after = not (is_before_route and (_leads(line) or is_apart or not line.counts))
            if line.counts:
                self._counts_after[form] = is_after
            return is_after
        return self._counts_after[form]

    def _take_answer(self, claim: Claim) -> None:
        task, last, headings = self.task, self._last, self._headings
        if claim.kind == "route":
            other = task.query(claim.names)
            if other and any(
                h.names[1:] and h.kind == "heading" and set(h.names) != set(other) for h in headings
            ):
                self._close()
            claim.counts = [count for heading in self._headings for count in heading.counts]
            if self._unread and self._headings and self._unread.line > self._headings[0].line:
                claim.counts = [count._replace(sure=False) for count in claim.counts]
            claim.line = min([claim.line, *(h.line for h in self._headings if h.announced)])
            is_listed = last and last.kind == "route" and last.announced and not self._unread
            claim.announced = bool(is_listed) or any(
                heading.announced for heading in self._headings
            )
            self._headings = []
        elif claim.kind in REFUSALS:
            is_found = any("found" in h.text for h in headings if h.kind == "heading")
            if claim.weak and is_found:
                return
            if self._is_length_due() and any(h.counts for h in headings):
                self._close()
            self._headings = []
            if last and len(last.stops) == 1 and last.prompted and not claim.names:
                last.names = last.names[:1]  # many programs print the start word, then search
            gave_reason = last and (
                last.kind in ("no-word", "same-word") or LENGTHS.search(last.text)
            )
            claim.follows = bool(gave_reason) and claim.kind in ("no-route", "either")
            if (
                last
                and claim.follows
                and task.rule == "ladder"
                and claim.names[1:]
                and set(last.names) & set(claim.names)
            ):
                last.echo = last.echo or (claim.names[0], claim.names[1])
        self._add(claim)

    def _add(self, claim: Claim) -> None:
        claim.echo = self._echo if self._echo != ("", "") else None
        claim.typed = self._is_typed
        claim.prompted, claim.unread_before = self._prompted, self._unread
        is_partial = claim.kind == "route" and not self.task.query(claim.names)
        if not is_partial or claim.announced:
            claim.blocks, self._blocks = self._blocks, []
        if not (
            (is_partial and not (claim.announced and claim.stops[1:])) or claim.kind == "crash"
        ):
            self._echo, self._is_typed = None, False
        self._prompted, self._unread, self._last = False, None, claim
        self.claims.append(claim)

    def _close(self) -> None:
        """No route came: what waited for one is an answer by itself, or stands in place of one."""
        headings, self._headings = [h for h in self._headings if h.kind == "heading"], []
        if headings:
            self._add_heading(headings)
        if self._blocks and len(self._blocks[0].lists) > 1:
            start = listed(self._blocks[0].lists.get("stack", ""))[:1]
            self._add(Claim("cut", self.output, self._blocks[-1].line, names=tuple(start)))
        elif self._blocks:
            self.claims.append(Claim("unread", self.output, self._blocks[-1].line))
        self._last, self._blocks = None, []

    def _add_heading(self, headings: list[Claim]) -> None:
        counts = [count for h in headings for count in h.counts if count.unit != "routes"]
        claim = counts[0].source if counts else headings[-1]
        claim.names = next((heading.names for heading in headings if heading.names), ())
        claim.counts, is_found = counts, any(h.taught or "found" in h.text for h in headings)
        if counts and (
            self.task.course.answer == "length" or (self.task.rule == "snake" and claim.announced)
        ):
            claim.kind = "length"
        elif counts and counts[0].number <= 0 and not is_found and self.task.rule != "snake":
            claim.kind, claim.weak = "either", True
        elif is_found and claim.announced and self.task.rule != "snake":
            claim.kind = "route"
            claim.unread_after = (
                self._unread if self._unread and self._unread.line > claim.line else None
            )
        else:
            claim.kind = "unread"
            self.claims.append(claim)
            self._echo = self._echo if self._is_typed else None
            return
        self._add(claim)


def _leads(line: Claim) -> bool:
    return line.taught or (line.announced and (line.text.endswith(":") or "found" in line.text))


def _form(line: Claim) -> str:
    return re.sub(r"-?\d+|s\b", "", line.text[:80])
