"""Pass 8: each answer takes note of what was asked just before it.

Invariant: only answers and stray lines are left, in the order of their lines. An echo goes to the
first whole answer after it, and to no later one.
"""

from collections.abc import Iterable
from typing import NamedTuple

from pycore.answers.answer import Answer, Crash, Refusal, Route
from pycore.answers.asked import Asked
from pycore.answers.output import Output, Place
from pycore.answers.passes.routes import Item
from pycore.answers.pieces import Echo, Prompt, Unknown


class Turn(NamedTuple):
    """An answer in its setting. Two turns differ even if they say the same."""

    answer: Answer
    echo: Echo | None = None
    is_prompted: bool = False  # a prompt or an echo stands between it and the answer before
    follows_a_reason: bool = False  # it is the "no route" under a message that says why

    def __eq__(self, other: object) -> bool:
        return self is other

    def __ne__(self, other: object) -> bool:
        return self is not other

    def __hash__(self) -> int:
        return id(self)


class Stray(NamedTuple):
    """A line that was not read, and the words that it names."""

    place: Place
    names: tuple[str, ...]


def in_turns(items: Iterable[Item], output: Output, asked: Asked) -> list[Turn | Stray]:
    turns: list[Turn] = []
    strays: list[Stray] = []
    echo: Echo | None = None
    is_prompted = False
    for item in items:
        if isinstance(item, Unknown):
            strays.append(Stray(output.place(item.line), item.names))
            echo = echo if echo and echo.typed else None
        elif isinstance(item, Prompt | Echo):
            echo, is_prompted = item if isinstance(item, Echo) else None, True
        else:
            turn = Turn(item, echo, is_prompted)
            is_touching = turns and not is_prompted
            turns += _in_view_of(turns.pop(), turn, asked) if is_touching else [turn]
            echo, is_prompted = _echo_after(item, echo, asked), False
    return sorted([*strays, *turns], key=_line)


def _line(item: Turn | Stray) -> int:
    return (item.answer if isinstance(item, Turn) else item).place.line


def _echo_after(answer: Answer, echo: Echo | None, asked: Asked) -> Echo | None:
    """A crash or a part of a route leaves the query open."""
    if not isinstance(answer, Route):
        return echo if isinstance(answer, Crash) else None
    if answer.doubt("typed"):
        return Echo(answer.place.line, (answer.names[0], answer.names[1]), typed=False)
    return None if (answer.is_announced and answer.stops[1:]) or asked.query(answer.names) else echo


def _in_view_of(last: Turn, turn: Turn, asked: Asked) -> list[Turn]:
    """An answer and the one straight after it, as each bears on the other."""
    before, refusal = last.answer, turn.answer
    if not isinstance(refusal, Refusal):
        return [last, turn]
    if isinstance(before, Route) and len(before.stops) == 1:
        # Many programs print the start word, and then search.
        is_start = last.is_prompted and not refusal.names
        return [
            last._replace(answer=before._replace(names=before.words)) if is_start else last,
            turn,
        ]
    gave_reason = isinstance(before, Refusal) and before.reason not in ("no-route", "either")
    if not gave_reason or refusal.reason in ("no-word", "same-word"):
        return [last, turn]
    if not last.echo and _names_its_query(refusal, before, asked):
        pair = refusal.names[0], refusal.names[1]
        last = last._replace(echo=Echo(before.place.line, pair, typed=False))
    return [last, turn._replace(follows_a_reason=True)]


def _names_its_query(refusal: Refusal, reason: Answer, asked: Asked) -> bool:
    """Where an assignment prints both messages, the second names the query of the first."""
    shares_a_word = not set(reason.names).isdisjoint(refusal.names)
    return asked.prints_both_refusals and len(refusal.names) == 2 and shares_a_word
