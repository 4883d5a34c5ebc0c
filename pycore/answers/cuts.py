"""What else a query's answer could be, had the output been cut or shared out in another way."""

from collections.abc import Iterator, Sequence
from itertools import islice

from pycore.answers.answer import Answer, Refusal, Route, Stop
from pycore.answers.asked import Asked, Pair

MAX_OTHERS = 20


def other_readings(answers: Sequence[Answer], pair: Pair, asked: Asked) -> list[Answer]:
    """Whatever among the answers has the form of one for this query, true or not."""
    whole = (answer for answer in answers if _could_be_for(answer, pair))
    cut = (route for column in _columns(answers) for route in _stretches(column, pair, asked))
    return [*islice(whole, MAX_OTHERS), *islice(cut, MAX_OTHERS)]


def _could_be_for(answer: Answer, pair: Pair) -> bool:
    if isinstance(answer, Refusal):
        return {*answer.names} <= {*pair} and answer.force != "faint"
    return isinstance(answer, Route) and {*answer.names} == {*pair}


def _columns(answers: Sequence[Answer]) -> list[list[Stop]]:
    """The words of routes that have nothing but a line's end between them."""
    columns: list[list[Stop]] = []
    for route in answers:
        if isinstance(route, Route) and route.stops and not (route.is_announced or route.counts):
            file, line = route.stops[0].place
            if not columns or columns[-1][-1].place != (file, line - 1):
                columns.append([])
            columns[-1] += route.stops
    return columns


def _stretches(column: list[Stop], pair: Pair, asked: Asked) -> Iterator[Route]:
    """Whole lines, from one of the query's words to the nearest that is its other."""

    def is_a_break(at: int) -> bool:
        return at in (0, len(column)) or column[at - 1].place != column[at].place

    for first, stop in enumerate(column):
        if stop.word in asked.heads_of(pair) and is_a_break(first):
            end = pair[stop.word == pair[0]]
            last = next((at for at in range(first, len(column)) if column[at].word == end), None)
            if last is not None and is_a_break(last + 1):
                yield Route(stop.place, (stop.word, end), tuple(column[first : last + 1]))
