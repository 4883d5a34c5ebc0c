"""A run as the statements that printed it, and its answer restated from what each one is for.

A statement is known by the form of its lines. `probing/roles.py` learns their roles.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

from pycore.answers import unmarked
from pycore.solving.course_checks import FIELD
from pycore.testing.shapes import EDIT, abridged, form, listed, numbers_in, without_edits, wording
from pycore.testing.sitting import Run
from pycore.testing.terms import Case, Terms
from pycore.testing.voice import Roles, Voice, after_opening

LENGTH = "Length: {count}"
MAX_SEEN = 400_000  # characters at the end of each stream; a long trace comes before its answer


class Line(NamedTuple):
    text: str
    form: str


def lines_of(voice: Voice, run: Run) -> list[Line]:
    """All that it printed, with a line ended wherever one was typed, as on a screen."""
    outcome, words = run.outcome, run.case.all_words
    cuts = pairwise([0, *outcome["prompts"], len(outcome["output"])])
    pieces = (outcome["output"][a:b].removesuffix("\n") for a, b in cuts if a < b)
    output = after_opening(voice, "\n".join(pieces))
    streams = output, outcome["written"].get(voice.output_file, ""), outcome["errors"]
    text = unmarked("\n".join(stream[-MAX_SEEN:] for stream in streams), words)
    return [Line(line, form(abridged(line), words)) for line in text.split("\n")]


def forms_in(*runs: Iterable[Line]) -> set[str]:
    return {line.form for lines in runs for line in lines if line.form}


def is_set(terms: Terms, line: Line) -> bool:
    """Whether a line is in the assignment's or the course's own words."""
    return any(each in line.form for each in _set_wordings(terms))


@lru_cache(maxsize=4)
def _set_wordings(terms: Terms) -> tuple[str, ...]:
    """The words of each line that the assignment or its course gives a meaning."""
    given = terms.assignment.lines, terms.course.lines._replace(ignore=())
    rows = (row for lines in given for meant in lines for row in "\n".join(meant).split("\n"))
    texts = (" ".join(wording(form(FIELD.sub("", row), ()))) for row in rows)
    return tuple(filter(None, texts))


def with_its_like(span: range, lines: Sequence[Line], elsewhere: set[str]) -> range:
    """A line like the route's own, right beside it, is part of it, unless refusals have it too."""
    first, last = span[0], span[-1]
    while first and lines[first - 1].form == lines[first].form not in elsewhere:
        first -= 1
    while last + 1 < len(lines) and lines[last + 1].form == lines[last].form not in elsewhere:
        last += 1
    return range(first, last + 1)


def is_the_sum(voice: Voice, run: Run, parts: Sequence[Run], probed: Sequence[Run]) -> bool:
    """Whether a run of several queries prints just what the runs of each one do, and as often.

    What comes with every probe may be an opening or a closing, and so is not counted.
    """
    # A prompt's form changes if one of its words is the test's, so its text is known too.
    shown = ({key for line in lines_of(voice, each) for key in line} for each in probed)
    standing = set.intersection(*shown) | {""}
    standing -= voice.roles.answers

    def said(each: Run) -> Counter[tuple[str, ...]]:
        lines = (line for line in lines_of(voice, each) if standing.isdisjoint(line))
        return Counter((line.form, *listed(line.text, each.case.all_words)) for line in lines)

    return bool(said(run)) and said(run) == sum(map(said, parts), Counter())


def restated(terms: Terms, roles: Roles, case: Case, lines: Sequence[Line]) -> str:
    """One query's answer in plain form. A statement with no role stays as it was printed."""
    has_answer = not roles.answers.isdisjoint(forms_in(lines))
    idle = roles.idle | roles.with_answer if has_answer else roles.idle
    said = (line for line in lines if line.form and line.form not in idle)
    texts: list[str] = []
    for is_route, group in groupby(said, lambda line: line.form in roles.route):
        if is_route:
            texts.append(_plain_route(roles, case, [line.text for line in group]))
        else:
            texts += (_plain_line(terms, roles, case, line) for line in group)
    return "\n".join(dict.fromkeys(texts))


def _plain_route(roles: Roles, case: Case, lines: list[str]) -> str:
    stops = [listed(without_edits(line), case.all_words) for line in lines]
    if roles.is_in_pairs:
        stops[1:] = (new[new[:1] == old[-1:] :] for old, new in pairwise(stops))
    edits = [EDIT.search(line) for line in lines]
    if not any(edits):
        return f"[{', '.join(word for words in stops for word in words)}]"
    notes = (f" ({edit[0].strip('()')})" if edit else "" for edit in edits)
    return "\n".join(" ".join(words) + note for words, note in zip(stops, notes, strict=True))


def _plain_line(terms: Terms, roles: Roles, case: Case, line: Line) -> str:
    (query,) = case.queries
    if (at := dict(roles.length).get(line.form)) is not None:
        return "".join(LENGTH.format(count=count) for count in numbers_in(line.text)[at : at + 1])
    unknown = terms.puzzle(case.words, query).unknown
    named = set(listed(line.text, case.asked))
    if line.form in roles.unknown_word and unknown and (not named or named & set(unknown)):
        return terms.assignment.text(*query, [], unknown)
    return terms.assignment.text(*query, [], []) if line.form in roles.no_route else line.text
