"""What each of a program's statements is for, learnt from the probes that it comes with.

A statement that shows the route, or a number that follows its length, is the answer. One that comes
only with one kind of refusal is that refusal. Any other says nothing. But what the reader takes for
an answer of another kind keeps its meaning, so a slip is never learnt.
"""

from collections import Counter
from collections.abc import Sequence

from pycore.answers import Refusal, Route
from pycore.judging import Judgement
from pycore.solving.course import FEWER
from pycore.testing.hearing import hear, judge_restated, judge_text
from pycore.testing.probing.evidence import tracking_count
from pycore.testing.shapes import (
    BREAKDOWN,
    TRACE,
    is_disowned,
    lines_showing,
    listed,
    numbers_in,
    shape,
    without_edits,
    wording,
)
from pycore.testing.sitting import Run
from pycore.testing.statements import Line, forms_in, is_set, lines_of, with_its_like
from pycore.testing.terms import Terms
from pycore.testing.voice import Roles, Voice

MAX_STATEMENTS = 80
_SLIPS_OF_FORM = {"false-count", "false-annotation"}


def learn_roles(terms: Terms, voice: Voice, runs: Sequence[Run]) -> Roles:
    """`runs` are those of the six probes, in order."""
    far, near, *refused = printed = [lines_of(voice, run) for run in runs]
    found, apart, unknown = forms_in(far, near), forms_in(*refused[:2]), forms_in(*refused[2:])
    faults = hear(terms, voice, runs[0]).judgements[0].faults
    has_slip = any(each.outcome == "wrong" and each.kind in _SLIPS_OF_FORM for each in faults)
    if has_slip or len(found | apart | unknown) > MAX_STATEMENTS:
        return Roles()
    roles = _of_answers(terms, runs[0], far, near, apart)
    if not roles.answers:
        return Roles()
    spare = {
        line.form
        for run, lines in zip(runs[:2], printed, strict=False)
        for line in _one_of_each(lines)
        if line.form not in roles.answers and _says_nothing(terms, run, line, line.form in apart)
    }
    said = {wording(each) for each in found}
    refusals = [
        _refusing(terms, run, [line for line in lines if line.form not in found], said)
        for run, lines in zip(runs[2:], refused, strict=True)
    ]
    roles = roles._replace(
        idle=frozenset(spare & (apart | unknown)),
        with_answer=frozenset(spare),
        no_route=frozenset(refusals[0] & refusals[1] - unknown),
        unknown_word=frozenset((refusals[2] | refusals[3]) - apart),
    )
    plainly = judge_restated(terms, voice._replace(roles=roles), runs[0].case, far)
    # Another number may follow the length on the probes alone, as the words visited do.
    is_sure = not roles.length or not (roles.route or len(length_places(terms, far, near)) > 1)
    return roles._replace(are_needed=is_sure and bool(faults) and not plainly.faults)


def length_places(terms: Terms, far: list[Line], near: list[Line]) -> dict[str, int]:
    """The statements, made once, with a number that follows the route's length, and which it is."""
    times, shorter = Counter(line.form for line in far), {line.form: line.text for line in near}
    return {
        line.form: numbers_in(line.text).index(count)
        for line in far
        if times[line.form] == 1
        if (count := tracking_count(terms, line.text, shorter.get(line.form, ""))) is not None
    }


def _of_answers(
    terms: Terms, run: Run, far: list[Line], near: list[Line], apart: set[str]
) -> Roles:
    """What also comes with no route is the search at work, and not its answer."""
    words, route = run.case.all_words, terms.route(run.case.words, run.case.queries[0])
    texts = [
        ""
        if line.form in apart or is_disowned(shape(line.text, words))
        else without_edits(line.text)
        for line in far
    ]
    span = lines_showing("\n".join(texts), words, route)
    span = with_its_like(span, far, apart) if span else span
    stops = [shown for at in span if (shown := listed(texts[at], words))]
    is_in_pairs = len(stops) == len(route) - 1 and all(len(shown) == 2 for shown in stops)
    is_plain = is_in_pairs or sum(map(len, stops)) == len(route)
    forms = frozenset(far[at].form for at in span if is_plain and listed(texts[at], words))
    lengths = length_places(terms, far, near).items()
    said = {line.form: numbers_in(line.text) for line in far}
    # Of a route's numbers, the reader has seen what it can. A length alone must count as is due.
    own = [(form, at) for form, at in lengths if form not in apart | forms]
    due = [(form, at) for form, at in own if _is_due(terms, run, said[form][at])]
    is_the_answer = not terms.assignment.needs_route(terms.course) or terms.course.count
    length = tuple((due or own)[:1]) if is_the_answer else ()
    return Roles(route=forms, is_in_pairs=is_in_pairs, length=length)


def _is_due(terms: Terms, run: Run, number: int) -> bool:
    words = len(terms.route(run.case.words, run.case.queries[0]))
    return number == words - FEWER[terms.course.count or "words"]


def _says_nothing(terms: Terms, run: Run, line: Line, comes_with_no_route: bool) -> bool:
    """Of a line beside a route: it is no trace, refusal, denying label or second answer."""
    if is_set(terms, line) or TRACE.match(line.text.strip()):
        return False
    judgement = _alone(terms, run, line)
    if isinstance(judgement.answer, Refusal):
        return False
    if comes_with_no_route:
        return True
    is_a_rival = _joins_the_ends(run, line) and listed(line.text, run.case.all_words)[2:]
    route = terms.route(run.case.words, run.case.queries[0])
    if is_a_rival and listed(line.text, run.case.all_words)[-len(route) :] != route:
        return False
    return not (line.text.rstrip().endswith(":") and is_disowned(shape(line.text, ())))


def _refusing(
    terms: Terms, run: Run, lines: list[Line], with_routes: set[tuple[str, ...]]
) -> set[str]:
    """A refusal is given once, in words of its own, and the reader has no other meaning for it."""
    is_known = not terms.puzzle(run.case.words, run.case.queries[0]).unknown
    times, said = Counter(line.form for line in lines), "\n".join(line.text for line in lines)
    if not run.has_ended or BREAKDOWN.search(said) or (is_known and "error" in said.lower()):
        return set()

    def is_minus_one(line: Line) -> bool:
        return line.text.strip() == "-1" and not terms.assignment.needs_route(terms.course)

    def is_worded(line: Line) -> bool:
        return bool(wording(line.form)) and wording(line.form) not in with_routes

    def is_free(line: Line) -> bool:
        answer = _alone(terms, run, line).answer
        if isinstance(answer, Refusal):
            return answer.reason == ("no-route" if is_known else "no-word")
        return not answer or (isinstance(answer, Route) and not _joins_the_ends(run, line))

    return {
        line.form
        for line in _one_of_each(lines)
        if times[line.form] <= 2 and not is_set(terms, line)
        if is_minus_one(line) or (is_worded(line) and is_free(line))
    }


def _joins_the_ends(run: Run, line: Line) -> bool:
    shown = listed(line.text, run.case.all_words)
    return {*shown[:1], *shown[-1:]} == run.case.asked


def _alone(terms: Terms, run: Run, line: Line) -> Judgement:
    return judge_text(terms, Voice(terms.course), run.case, line.text)[0]


def _one_of_each(lines: list[Line]) -> list[Line]:
    return list({line.form: line for line in lines if line.form}.values())
