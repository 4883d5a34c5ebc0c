"""A faulty answer can run into its neighbour's, or pass for it. The neighbour must not pay.

Nothing here makes an answer right: a fault that may be another query's becomes a question.
"""

from collections.abc import Sequence

from pycore.answers.answer import Answer, Reading, Refusal, words_of
from pycore.answers.cuts import other_readings
from pycore.base.work import Work
from pycore.judging.faults import Ruling
from pycore.judging.replies import judge_answer
from pycore.judging.task import Query

Ruled = tuple[Query, Ruling]
_WHATEVER_THE_CUT = "crash", "false-count", "false-trace", "no-trace", "missing-routes"


def with_neighbours_in_view(ruled: Sequence[Ruled], reading: Reading) -> Work[list[Ruling]]:
    rulings = [ruling for _, ruling in ruled]
    faulty = [at for at, ruling in enumerate(rulings) if ruling.faults]
    if len(faulty) < 2:
        return rulings
    taken = {id(ruling.answer) for ruling in rulings if not ruling.faults}
    free = [answer for answer in reading.answers if id(answer) not in taken]
    for at in faulty:
        query, ruling = ruled[at]
        others = (
            ruled[other]
            for other in faulty
            if other != at and not _stands_apart(ruled[other][1], ruled[at], is_later=other > at)
        )
        if _may_be_misread(ruling) and any(_may_be_to_blame(it, ruled[at]) for it in others):
            rulings[at] = (yield from _in_doubt(free, query)) or ruling
    return rulings


def _may_be_misread(ruling: Ruling) -> bool:
    return ruling.outcome == "wrong" and ruling.faults[0].kind not in _WHATEVER_THE_CUT


def _stands_apart(other: Ruling, own: Ruled, is_later: bool) -> bool:
    """A refusal runs into nothing, and in its own turn it displaces no answer that is named."""
    query, ruling = own
    if not (isinstance(other.answer, Refusal) and ruling.answer):
        return False
    is_in_turn = (other.answer.place > ruling.answer.place) == is_later
    return is_in_turn and {*ruling.answer.names} == {*query.pair}


def _may_be_to_blame(other: Ruled, own: Ruled) -> bool:
    """Answers are mixed up through a word that they share, or by being placed in order.

    The same fault in both is the program's way of printing.
    """
    (other_query, other_ruling), (query, ruling) = other, own
    if other_query.pair == query.pair or _is_alike(other_ruling, ruling):
        return False
    is_placed_by_order = ruling.answer is None or not ruling.answer.names
    return is_placed_by_order or not _words(*other).isdisjoint(_words(*own))


def _is_alike(one: Ruling, other: Ruling) -> bool:
    return one.faults[0].kind == other.faults[0].kind != "no-answer" and one.answer != other.answer


def _words(query: Query, ruling: Ruling) -> set[str]:
    return {*query.pair, *(words_of(ruling.answer) if ruling.answer else ())}


def _in_doubt(free: list[Answer], query: Query) -> Work[Ruling | None]:
    for answer in other_readings(free, query.pair, query.task):
        if not (yield from judge_answer(answer, query)).faults:
            return Ruling(answer, (query.unclear("ambiguous", answer.place, "whose"),))
    return None
