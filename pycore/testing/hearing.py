"""What a run said, once the program's prompts and working are set aside.

Lines are blanked and never removed, so a fault's line is still the line that was printed.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import filterfalse, groupby
from typing import NamedTuple

from pycore.answers import Output, Standing
from pycore.base.work import finish
from pycore.judging import GraphTask, Judgement, Task, judge_graph, judge_output
from pycore.solving.course import taught
from pycore.testing.shapes import abridged, is_disowned, listed, shape
from pycore.testing.sitting import Run
from pycore.testing.statements import LENGTH, Line, lines_of, restated
from pycore.testing.terms import MAX_QUICK_WORDS, Case, Terms, word_list
from pycore.testing.voice import Roles, Voice, after_opening, unprompted


class Heard(NamedTuple):
    """A judgement for each query, on `text`."""

    text: str
    judgements: tuple[Judgement, ...]
    is_silent: bool = False  # it printed nothing but its prompts and its working

    @property
    def is_right(self) -> bool:
        return all(judgement.outcome == "right" for judgement in self.judgements)

    @property
    def fault_kinds(self) -> list[str]:
        return [fault.kind for judgement in self.judgements for fault in judgement.faults]


def hear(terms: Terms, voice: Voice, run: Run) -> Heard:
    """Its text is read as printed. Only if that finds fault is it read by its lines' roles."""
    if terms.is_stage_one:
        return _hear_graph(terms, voice, run)
    heard = _fairest(run, _readings(terms, voice, run))
    if heard.is_right or not _can_restate(voice, run, heard):
        return heard
    plainly = judge_restated(terms, voice, run.case, lines_of(voice, run))
    is_better = plainly.outcome == "right" or (
        voice.roles.are_needed and plainly.outcome == "wrong"
    )
    return Heard(heard.text, (plainly,)) if is_better else heard


def _hear_graph(terms: Terms, voice: Voice, run: Run) -> Heard:
    text = run.outcome["written"].get(voice.output_file, "")
    task = GraphTask(word_list(run.case.words), terms.course.length)
    judgement = finish(judge_graph(Output(voice.output_file, text), task))
    return Heard(text, (judgement,), is_silent=not text.strip())


def _readings(terms: Terms, voice: Voice, run: Run) -> list[Heard]:
    """One for each text that may hold the answer. The last is of the most text."""
    has_errors, readings = bool(run.outcome["errors"]), []
    for text in dict.fromkeys(texts_of(voice, run)):
        readings.append(_hear_text(terms, voice, run.case, text))
        if readings[-1].is_right and not has_errors:
            return readings
    if not has_errors and (late := _since_first_read(run)):
        heard = _hear_text(terms, voice, run.case, late)
        if all(each.answer and each.outcome != "unclear" for each in heard.judgements):
            readings.insert(0, heard)
    return readings


def _fairest(run: Run, readings: list[Heard]) -> Heard:
    # A right "no route" is no excuse for saying, on the error stream, that a listed word is not.
    is_false = run.outcome["errors"] and readings[-1].fault_kinds == ["false-absence"]
    return readings[-1] if is_false and run.has_ended else min(readings, key=_shortcomings)


def _can_restate(voice: Voice, run: Run, heard: Heard) -> bool:
    """Roles serve for one query's whole answer. They would drop a count, so a false one stands."""
    faults = heard.judgements[0].faults
    miscounts = any(fault.kind == "false-count" and fault.outcome == "wrong" for fault in faults)
    return voice.roles != Roles() and len(run.case.queries) == 1 and run.is_whole and not miscounts


def judge_restated(terms: Terms, voice: Voice, case: Case, lines: Sequence[Line]) -> Judgement:
    """One query's answer, read by its statements' roles. Its faults are on no printed line."""
    plain_voice = voice._replace(course=taught(voice.course, "found", LENGTH))
    (judgement,) = judge_text(terms, plain_voice, case, restated(terms, voice.roles, case, lines))
    return judgement._replace(faults=tuple(each._replace(place=None) for each in judgement.faults))


def texts_of(voice: Voice, run: Run) -> Iterator[str]:
    """Where the answer may be. Error output counts only for what the rest lacks."""
    outcome, in_file = run.outcome, run.outcome["written"].get(voice.output_file, "")
    if voice.answers_in_time and outcome["asked_at"]:
        yield _joined(outcome["output"][: outcome["asked_at"]], in_file)
    # A stopped run's last line may be cut short.
    output = outcome["output"].rpartition("\n")[0] if run.was_stopped else outcome["output"]
    yield _joined(output, in_file)
    if run.is_whole:
        yield _joined(output, in_file, _before_any_traceback(outcome["errors"]))
    elif run.raised:
        yield _joined(output, in_file, run.raised)


def judge_text(terms: Terms, voice: Voice, case: Case, text: str) -> tuple[Judgement, ...]:
    prompts = (voice.last_prompt,) if voice.last_prompt else ()
    task = _task(terms._replace(course=voice.course), case.words, case.queries)
    judged = finish(judge_output(task, Output("", text), standing=Standing(prompts, voice.banners)))
    return tuple(judged.judgements)


def without_working(voice: Voice, case: Case, text: str) -> str:
    def kept(line: str) -> str:
        is_working = shape(unprompted(voice, line), words) in voice.working
        return _prompt_of(voice, line) if is_working and not _is_route(voice, case, line) else line

    words = case.all_words
    return "\n".join(map(kept, text.split("\n"))) if voice.working else text


def with_plain_routes(voice: Voice, case: Case, text: str) -> str:
    """Lines that look as its routes did on the probes, put in a form that needs no guessing."""
    lines: list[str] = []
    voice = voice._replace(route_shapes=frozenset(filterfalse(is_disowned, voice.route_shapes)))
    for is_route, group in groupby(text.split("\n"), lambda line: _is_route(voice, case, line)):
        block = list(group)
        if is_route:
            shown = listed("\n".join(unprompted(voice, line) for line in block), case.all_words)
            route = ", ".join(word for word, _ in groupby(shown))
            block = [f"{_prompt_of(voice, block[0])}[{route}]", *[""] * (len(block) - 1)]
        lines += block
    return "\n".join(lines)


def _hear_text(terms: Terms, voice: Voice, case: Case, text: str) -> Heard:
    """Each further reading sets more aside, and is tried only if the one before found fault."""
    plain = after_opening(voice, text)
    heard = Heard(text, judge_text(terms, voice, case, plain))
    if heard.is_right:
        return heard
    rest = without_working(voice, case, plain)
    if rest != plain:
        second = Heard(text, judge_text(terms, voice, case, rest))
        heard = heard if heard.fault_kinds == second.fault_kinds else second
    is_unread = any(judgement.outcome == "unclear" for judgement in heard.judgements)
    if is_unread and not terms.assignment.needs_annotations(terms.course):
        third = Heard(text, judge_text(terms, voice, case, with_plain_routes(voice, case, rest)))
        heard = third if third.is_right or voice.are_routes_sure else heard
    is_silent = not any(unprompted(voice, line).strip() for line in rest.split("\n"))
    return heard._replace(is_silent=is_silent)


def _since_first_read(run: Run) -> str:
    """Its output without the lines that came before it could know the query, such as a date."""
    outcome, typed = run.outcome, run.order["input"].lower()
    if not (run.has_ended and outcome["prompts"] and all(w in typed for w in run.case.asked)):
        return ""
    opening, line_end, _ = outcome["output"][: outcome["prompts"][0]].rpartition("\n")
    return line_end and "\n" * opening.count("\n") + outcome["output"][len(opening) :]


def _is_route(voice: Voice, case: Case, line: str) -> bool:
    """Where working and answer look alike, only what joins the two words is the answer."""
    words, line = case.all_words, abridged(unprompted(voice, line))
    shown, its_shape = listed(line, words), shape(line, words)
    is_whole = any({*shown[:1], *shown[-1:]} == set(query) for query in case.queries)
    return its_shape in voice.route_shapes and (is_whole or its_shape not in voice.working)


def _shortcomings(heard: Heard) -> tuple[int, ...]:
    judgements = heard.judgements
    remarks = sum(len(each.remarks) for each in judgements) if heard.is_right else 0
    silent = [each for each in judgements if each.answer is None]
    # A query has no answer only if its error output has none either, so the longer text is judged.
    unseen = -len(heard.text) if silent else 0
    return not heard.is_right, remarks, len(silent), heard.is_silent, unseen


def _prompt_of(voice: Voice, line: str) -> str:
    return line.removesuffix(unprompted(voice, line))


def _joined(*texts: str) -> str:
    return "\n".join(text.removesuffix("\n") for text in texts if text.strip()) + "\n"


def _before_any_traceback(errors: str) -> str:
    return re.split(r"Traceback \(most recent|Exception in thread", errors)[0]


def _task(terms: Terms, words: tuple[str, ...], queries: tuple[tuple[str, str], ...]) -> Task:
    name, course = terms.assignment.name, terms.course
    task = Task(name, word_list(words), queries, course=course, is_a_trial=True)
    if len(words) <= MAX_QUICK_WORDS:
        finish(task.puzzles[0].graph.prepare())  # A short list is searched sooner with its index.
    return task
