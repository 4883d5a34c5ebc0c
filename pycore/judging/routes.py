"""Judging a route word by word. Its steps earn one criterion, and the way it is printed another."""

from collections.abc import Iterator
from itertools import groupby, pairwise

from pycore.answers.answer import Edit, Route, Stop
from pycore.answers.asked import Pair
from pycore.base.work import Work
from pycore.judging.annotations import false_annotation
from pycore.judging.counts import false_count
from pycore.judging.faults import Fault, Ruling
from pycore.judging.missed import missed_step
from pycore.judging.refusals import why_unlisted
from pycore.judging.task import Query
from pycore.messages.results import Criterion
from pycore.solving.routes import shortest_routes


def judge_route(route: Route, query: Query, needs_notes: bool) -> Work[Ruling]:
    if not route.stops and route.wording == "course" and query.is_trivial:
        route = route._replace(stops=(Stop(query.puzzle.start, route.place),))  # the line says all
    if fault := _out_of_place(route, query):
        return Ruling(route, (fault,))
    is_backward = _is_backward(route, query)
    turned = []
    if _runs_the_wrong_way(route, is_backward, query):
        first = _ends(is_backward, query)[0]
        turned = [query.wrong("backwards", route.stops[0].place, word=route.names[0], first=first)]
        is_backward = not is_backward
    walked = [*turned, *_walk(route, is_backward, needs_notes, query)]
    miscounted = false_count(route, query)
    tested: set[Criterion] = {query.criterion, "form"}
    if any(fault.criterion == query.criterion for fault in walked):
        # A word that is lost or added upsets the count too, and that is the same slip.
        is_blocked = miscounted and false_count(_mended(route, is_backward, query), query)
        tested -= {"form"} if is_blocked else set()
        return Ruling(route, tested=frozenset(tested)).finding(*walked)
    ruling = Ruling(route, merit=_merit(route, needs_notes, query), tested=frozenset(tested))
    detour = yield from _detour(route, is_backward, query)
    if detour and any(fault.outcome == "unclear" for fault in walked):
        detour = walked[0]._replace(criterion=query.criterion)
    return _with_remarks(ruling.finding(*walked, *filter(None, [miscounted, detour])), route, query)


def from_start(route: Route, query: Query) -> tuple[str, ...]:
    """A route's words in the order from its start word, if the course prints them the other way."""
    return route.words[::-1] if _is_backward(route, query) else route.words


def _mended(route: Route, is_backward: bool, query: Query) -> Route:
    """With both of its ends, and no word twice running: what a true count would have counted."""
    first, last = _ends(is_backward, query)
    words = (word for word, _ in groupby([first, *route.words, last]))
    return route._replace(stops=tuple(Stop(word, route.place) for word in words))


def _out_of_place(route: Route, query: Query) -> Fault | None:
    if not route.stops:
        fault, doubt = query.wrong("no-words", route.place), route.doubt("unread-below")
        return query.waiting("its-words", doubt.place) if doubt else fault
    return query.wrong("not-refused", route.place, "equal") if query.must_refuse else None


def _is_backward(route: Route, query: Query) -> bool:
    direction, (start, end), words = query.task.course.direction, query.pair, route.words
    if direction != "either":
        return direction == "backward"
    if start == end:
        return query.task.assignment.is_directed and not _is_joined(words, query)
    return words[0] == end or words[-1] == start


def _ends(is_backward: bool, query: Query) -> Pair:
    start, end = query.pair
    return (end, start) if is_backward else (start, end)


def _is_joined(words: tuple[str, ...], query: Query) -> bool:
    return all(_is_a_step(word, following, query) for word, following in pairwise(words))


def _is_a_step(word: str, following: str, query: Query) -> bool:
    assignment = query.task.assignment
    edges = assignment.written_edges(query.puzzle.words)
    return (
        bool(assignment.step(word, following))
        if edges is None
        else following in edges.get(word, ())
    )


def _runs_the_wrong_way(route: Route, is_backward: bool, query: Query) -> bool:
    """Whether it would be a route, if it were turned round."""
    start, end = query.pair
    words = route.words if is_backward else route.words[::-1]
    if start == end or (words[0], words[-1]) != (start, end):
        return False
    return _is_joined(words, query) and all(word in query.puzzle.graph for word in words)


def _walk(route: Route, is_backward: bool, needs_notes: bool, query: Query) -> Iterator[Fault]:
    """The faults of each word in turn, then of the end. A word in doubt excuses the next too."""
    first, last = _ends(is_backward, query)
    cut_off = route.doubt("cut-off") if route.words[-1] != last else None
    excused = -1
    for at, stop in enumerate(route.stops[:-1] if cut_off else route.stops):
        before = route.stops[at - 1].word if at else None
        fault = _false_stop(before, stop, first, is_backward, query)
        fault = fault or _false_note(before, stop, needs_notes, query)
        if not fault or (at == excused and fault.outcome == "wrong"):
            continue
        if stop.doubt and fault.outcome == "wrong":
            fault, excused = query.doubting(fault, stop.doubt), at + 1
        yield fault
    if excused < len(route.stops) and (fault := _false_end(route, last, query)):
        yield fault


def _false_stop(
    before: str | None, stop: Stop, first: str, is_backward: bool, query: Query
) -> Fault | None:
    word = stop.word
    if before is None and word != first:
        return query.wrong("wrong-start", stop.place, word=word, first=first)
    if word not in query.puzzle.graph and not (query.is_either_way and word == first):
        return query.wrong("unlisted-word", stop.place).noting(why_unlisted(word, query))
    if before is None:
        return None
    if before == word:
        return query.wrong("repeated-word", stop.place, word=word)
    step = (word, before) if is_backward else (before, word)
    return None if _is_a_step(*step, query) else _false_step(step, stop, query)


def _false_step(step: Pair, stop: Stop, query: Query) -> Fault:
    assignment, (word, following) = query.task.assignment, step
    if assignment.step(word, following):
        case = "no-edge"
    elif assignment.keeps_length:
        case = "changes" if len(word) == len(following) else "lengths"
    else:
        case = "no-join" if assignment.has_overlaps else "no-edit"
    changes = sum(map(str.__ne__, word, following))
    fault = query.wrong("false-step", stop.place, case, word=word, following=following, n=changes)
    return fault._replace(step=step)


def _false_note(before: str | None, stop: Stop, needs_notes: bool, query: Query) -> Fault | None:
    if before is not None:
        return false_annotation(before, stop, needs_notes, query)
    is_annotated = isinstance(stop.note, Edit) and query.task.assignment.has_annotations
    return query.wrong("false-annotation", stop.place, "first") if is_annotated else None


def _false_end(route: Route, end: str, query: Query) -> Fault | None:
    words, last = route.words, route.stops[-1]
    if last.word == end:
        return None
    doubt = route.doubt("cut-off", "line-goes-on", "unread-below")
    overshoots = end in words and not query.task.assignment.equal_words_loop
    if overshoots and not route.doubt("cut-off"):
        extra = route.stops[words.index(end) + 1]
        fault = query.wrong("wrong-end", extra.place, "goes-on", word=extra.word)
        return query.doubting(fault, extra.doubt) if extra.doubt and extra.note else fault
    fault = query.wrong("wrong-end", last.place, "stops", word=last.word, last=end)
    return query.doubting(fault, doubt) if doubt else fault


def _detour(route: Route, is_backward: bool, query: Query) -> Work[Fault | None]:
    """Where a valid route first leaves every shortest one, if it must be one."""
    task, size = query.task, len(route.stops)
    if not task.shortest or size == len(query.solution or route.stops):
        return None
    if size == 1:
        return query.wrong("false-step", route.place, "no-loop")
    stops = route.stops[::-1] if is_backward else route.stops
    layers = (yield from task.fact(shortest_routes, query.puzzle)).layers
    places = zip(stops, [*layers, set()], strict=False)
    stop = next(stop for stop, layer in places if stop.word not in layer)
    missed = yield from missed_step(query, [stop.word for stop in stops])
    return query.wrong("detour", stop.place, word=stop.word, size=size)._replace(missed=missed)


def _merit(route: Route, needs_notes: bool, query: Query) -> Fault:
    case = "annotated" if needs_notes else "shortest" if query.task.shortest else "valid"
    return query.note("right", case, size=len(route.stops))


def _with_remarks(ruling: Ruling, route: Route, query: Query) -> Ruling:
    if route.passed_over:
        place = route.passed_over[0]
        ruling = ruling.remarking(query.note("passed-over", "", place, line=place.line))
    if query.task.shortest or not (again := _revisited(route)):
        return ruling
    if query.task.is_a_trial:
        # Such a route is valid, but the search that gave it is at fault.
        return ruling.finding(query.wrong("revisit", again.place, "search", word=again.word))
    return ruling.remarking(query.note("revisit", "", again.place, word=again.word))


def _revisited(route: Route) -> Stop | None:
    first: dict[str, int] = {}
    return next((s for at, s in enumerate(route.stops) if first.setdefault(s.word, at) < at), None)
