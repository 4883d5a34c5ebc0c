"""How a program prints, learnt from its runs on the probes, whose right answers are known.

What it prints whatever the answer is no answer. A line that the reader does not know is a refusal
if it comes where a refusal is due, and never with a route. Nothing that the reader understands is
given another meaning, so a wrong answer cannot be learnt as a way of speaking.
"""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from contextlib import suppress

from pycore.answers import Output, unmarked
from pycore.base.errors import InputError
from pycore.solving.course import Meaning, taught
from pycore.solving.course_checks import FIELD
from pycore.testing.hearing import (
    hear,
    judge_text,
    texts_of,
    without_working,
)
from pycore.testing.probing.evidence import shows_route, tracking_count
from pycore.testing.shapes import (
    BREAKDOWN,
    MARK,
    TRACE,
    is_disowned,
    lines_showing,
    listed,
    marked,
    shape,
    template,
    wording,
)
from pycore.testing.sitting import Run
from pycore.testing.terms import Terms
from pycore.testing.voice import Voice, after_opening, unprompted

MAX_LEARNT_FROM = 50_000
MAX_LINES_TAUGHT = 4
# Prompts run on into each other and into the answer. A number or a list keeps its label.
_PIECE = re.compile(r".*?[:?>]+ *+(?!-?\d|\[)|.+")
_ENDED_PIECE = re.compile(r".*?[:?>]+ *|.*\n")
_TIMING = re.compile(r"(?i)[\d.,e-]*\d ?(?=[mnµ]?s\b|(?:milli|micro|nano)?sec)")


def learn_voice(terms: Terms, output_file: str, runs: Sequence[Run]) -> Voice:
    """`runs` are those of the probes, in order, and then any of equal words."""
    voice = Voice(terms.course, output_file)
    if terms.is_stage_one:
        return voice
    far, near, *refusals = runs
    voice = voice._replace(answers_in_time=_answers_in_time(terms, far))
    voice = _with_opening(voice, [run for run in runs if not run.was_stopped] or [far])
    voice = _with_banners(terms, voice, runs[:3])
    voice = _with_working(terms, voice, [far, near], refusals)
    count = tracking_count(terms, _text(voice, far), _text(voice, near))
    if count is None and not shows_route(terms, far.case, _text(voice, far)):
        return voice  # with no "yes" to tell it from, nothing is known to be a "no"
    voice = _with_yes(terms, voice, far, count)
    beside_routes = {
        _manner(line, run.case.all_words)
        for run in (far, near)
        for line in (*_lines(voice, run), *run.outcome["errors"][:MAX_LEARNT_FROM].splitlines())
    }
    for run in refusals:
        # Where a route is not due, it may ask for more input than it did with one.
        is_unknown = bool(terms.puzzle(run.case.words, run.case.queries[0]).unknown)
        if run.has_ended or (run.died_for_input and (is_unknown or far.died_for_input)):
            voice = _with_no(terms, voice, run, beside_routes)
    return voice


def _answers_in_time(terms: Terms, far: Run) -> bool:
    """A program that reads all of its input first, or holds its output back, does not."""
    output, asked_at = far.outcome["output"], far.outcome["asked_at"]
    if asked_at is None:
        return True
    early = output[:asked_at]
    if terms.assignment.needs_route(terms.course):
        return shows_route(terms, far.case, early)
    return bool(re.search(r"\d", early)) and not re.search(r"\d", output[asked_at:][:200])


def _with_opening(voice: Voice, runs: Sequence[Run]) -> Voice:
    """Its last prompt is the last piece of wording that every run has printed alike so far."""
    words = frozenset().union(*(run.case.all_words for run in runs))
    outputs = (run.outcome["output"][:MAX_LEARNT_FROM] for run in runs)
    texts = [_TIMING.sub("0", marked(output, words)) for output in outputs]
    opening = TRACE.split(_common_start(texts))[0] if runs[1:] else ""
    pieces = [piece.strip() for piece in _ENDED_PIECE.findall(opening)]
    pieces += _unended_prompt(runs[0], re.split(r"[:?>\n]", opening)[-1].strip())
    for at, piece in reversed(list(enumerate(pieces))):
        # A program that says the same whatever it is asked has still given that as its answer.
        _, is_there, rest = runs[0].outcome["output"].partition(piece or MARK)
        is_followed = rest.strip() or voice.output_file or piece.endswith((":", "?", ">"))
        if wording(piece) and is_there and is_followed:
            times = sum(earlier.count(piece) for earlier in pieces[: at + 1])
            first = tuple(
                each for each in pieces if each.endswith((":", "?", ">")) and each != piece
            )
            return voice._replace(last_prompt=piece, times_prompted=times, first_prompts=first)
    return voice


def _with_banners(terms: Terms, voice: Voice, runs: Sequence[Run]) -> Voice:
    """What it prints with a route and without one, unless that is itself an answer."""
    far, words = runs[0], runs[0].case.all_words | runs[1].case.all_words
    shared = [set(_pieces(_text(voice, run))) for run in runs[1:]]

    def is_an_answer(piece: str) -> bool:
        """What does not spoil a route, such as "Errors: none", must not pass for a refusal."""
        return _is_an_answer(terms, far, piece) and not hear(terms, voice, far).is_right

    banners = [
        piece
        for piece in dict.fromkeys(_pieces(_text(voice, far)))
        if all(piece in pieces for pieces in shared) and piece != voice.last_prompt
        if wording(piece) and not listed(piece, words) and not TRACE.match(piece)
        if "{" not in piece
        if piece.endswith((":", "?", ">")) or not is_an_answer(piece)
    ]
    prompts = [each for each in voice.first_prompts if MARK not in each]
    return voice._replace(banners=tuple(dict.fromkeys(prompts + banners)))


def _with_working(
    terms: Terms, voice: Voice, found: Sequence[Run], refusals: Sequence[Run]
) -> Voice:
    """Working is a line that lists words besides the two: before a route, or with a refusal."""
    routes: set[str] = set()
    before: set[str] = set()
    for run in found:
        lines, words = _lines(voice, run), run.case.all_words
        route = terms.route(run.case.words, run.case.queries[0])
        span = lines_showing("\n".join(lines), words, route)
        if not span and terms.assignment.needs_route(terms.course):
            return voice
        routes |= {shape(lines[at], words) for at in span if listed(lines[at], words)}
        before |= _listing_shapes(terms, run, lines[: span.start] if span else lines)
    working = before.union(*(_listing_shapes(terms, run, _lines(voice, run)) for run in refusals))
    working |= {_with_listing(each, MARK) for each in working - routes}
    working |= {_with_listing(each, "") for each in working - routes if wording(each)}
    # A line like a route's is a false answer, unless such lines also lead up to a right one.
    is_one_line = len(routes) == 1 and min(routes).count(MARK) > 1
    working -= routes - before if is_one_line else routes
    # An echo of the two words would come with every refusal.
    elsewhere = ({shape(line, r.case.all_words) for line in _lines(voice, r)} for r in refusals[:3])
    return voice._replace(
        working=frozenset(working),
        route_shapes=frozenset(routes),
        are_routes_sure=not all(routes & shapes for shapes in elsewhere),
    )


def _listing_shapes(terms: Terms, run: Run, lines: Sequence[str]) -> set[str]:
    words, needs_trace = run.case.all_words, terms.assignment.needs_trace(terms.course)
    lines = [line for line in lines if not (needs_trace and TRACE.match(line))]
    return {shape(line, words) for line in lines if set(listed(line, words)) - run.case.asked}


def _with_yes(terms: Terms, voice: Voice, far: Run, count: int | None) -> Voice:
    """Its own wording around a route, or around a length."""
    learnt = voice
    for line in _unread(terms, voice, far):
        its_template, its_shape = template(line, far.case, count), shape(line, far.case.all_words)
        if (MARK in its_shape or line.endswith(":")) and is_disowned(its_shape):
            continue
        if "{route}" in its_template or "{count}" in its_template:
            learnt = _taught(learnt, "found", its_template)
        elif "{word}" not in its_template and not _is_an_answer(terms, far, line):
            learnt = _taught(learnt, "ignore", its_template)
    if learnt != voice and hear(terms, learnt, far).judgements[0].outcome != "unclear":
        voice = learnt
    as_printed = without_working(voice, far.case, _text(voice, far))
    is_unread = judge_text(terms, voice, far.case, as_printed)[0].outcome == "unclear"
    return voice._replace(are_routes_sure=voice.are_routes_sure or is_unread)


def _with_no(terms: Terms, voice: Voice, run: Run, beside_routes: set[str]) -> Voice:
    start, end = run.case.queries[0]
    is_known = not terms.puzzle(run.case.words, (start, end)).unknown
    meaning: Meaning = "same_word" if start == end else "no_route" if is_known else "unknown_word"
    if terms.route(run.case.words, (start, end)):
        return voice
    lines = _unread(terms, voice, run)
    if any(BREAKDOWN.search(line) or (is_known and "error" in line.lower()) for line in lines):
        return voice
    words = run.case.all_words
    # A refusal is given once. What comes again and again is the search at work.
    times = Counter(_manner(line, words) for line in _lines(voice, run))
    for line in list({_manner(line, words): line for line in lines}.values())[-MAX_LINES_TAUGHT:]:
        named, its_template = listed(line, words), template(line, run.case)
        if meaning == "unknown_word" and len(named) == 1:
            its_template = re.sub(r"\{start\}|\{end\}", "{word}", its_template)
        # A template of fields and separators alone would match a route too.
        if set(named) <= run.case.asked and re.search(r"[^-=>,.\s]", FIELD.sub("", its_template)):
            is_idle = _manner(line, words) in beside_routes or times[_manner(line, words)] > 2
            if wording(line, words) or not is_idle:
                voice = _taught(voice, "ignore" if is_idle else meaning, its_template)
    return voice


def _is_an_answer(terms: Terms, run: Run, line: str) -> bool:
    return judge_text(terms, Voice(terms.course), run.case, line)[0].answer is not None


def _manner(line: str, words: Collection[str]) -> str:
    """A line's own words, or its shape if it has none."""
    return " ".join(wording(line, words)) or shape(line, words)


def _common_start(texts: Sequence[str]) -> str:
    first, last = min(texts), max(texts)
    differing = (at for at, (a, b) in enumerate(zip(first, last, strict=False)) if a != b)
    return first[: next(differing, len(first))]


def _unended_prompt(run: Run, rest: str) -> list[str]:
    """A prompt with no sign at its end is known by the line that was then taken."""
    shown = (run.outcome["output"][:at] for at in reversed(run.outcome["prompts"]))
    ends = (re.split(r"[:?>\n]", text)[-1].strip() for text in shown)
    return [end for end in ends if end and rest.startswith(end)][:1]


def _unread(terms: Terms, voice: Voice, run: Run) -> list[str]:
    heard = hear(terms, voice, run)
    if heard.is_right:
        return []
    lines = Output("", without_working(voice, run.case, after_opening(voice, heard.text))).lines
    places = [unread.place.line - 1 for unread in heard.judgements[0].unread]
    if not places and heard.fault_kinds == ["nothing-read"]:
        places = list(range(len(lines)))
    texts = (unprompted(voice, line).strip() for at in places for line in lines[at : at + 1])
    return list(filter(None, texts))


def _taught(voice: Voice, meaning: Meaning, line: str) -> Voice:
    if not any(line in known for known in voice.course.lines):
        with suppress(InputError):  # too long to be a course's line
            return voice._replace(course=taught(voice.course, meaning, line))
    return voice


def _text(voice: Voice, run: Run) -> str:
    text = after_opening(voice, next(texts_of(voice, run))[:MAX_LEARNT_FROM])
    return unmarked(text, run.case.all_words)


def _lines(voice: Voice, run: Run) -> list[str]:
    return [unprompted(voice, line) for line in _text(voice, run).split("\n")]


def _pieces(text: str) -> list[str]:
    pieces = (piece.strip() for line in text.splitlines() for piece in _PIECE.findall(line))
    return list(filter(None, pieces))


def _with_listing(line_shape: str, listing: str) -> str:
    """The shape of the same line when it lists one word, or none."""
    return re.sub(rf"{MARK}(?:[\W\d_]+?{MARK})?(?!.*{MARK})", listing, line_shape, count=1)
