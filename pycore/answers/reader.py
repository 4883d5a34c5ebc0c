"""An output, read in nine passes. Each states at its top what holds when it is done.

unwrapping   text          to  folded lines, whole and without standing text
sorting      lines         to  prompts, headings, messages, words, traces, unknown lines
lone_words   a lone word   to  a route's word, wording, or typed input
columns      words         to  whole routes
roles        what may be either  to  an echo or a route; a heading or a summary
headings     headings      to  their routes, or answers of their own
routes       layout        to  answers, with their doubts and traces
turns        prompts       to  what each answer follows
matching     answers       to  queries
"""

from collections.abc import Sequence

from pycore.answers.answer import Reading, Refusal, Route, is_weak
from pycore.answers.asked import Asked
from pycore.answers.grammar.listings import is_the_word_file
from pycore.answers.output import Output
from pycore.answers.passes.columns import with_whole_routes
from pycore.answers.passes.headings import with_headings_placed
from pycore.answers.passes.lone_words import with_lone_words_settled
from pycore.answers.passes.matching import Said, likeliest, matched
from pycore.answers.passes.roles import with_roles
from pycore.answers.passes.routes import as_answers
from pycore.answers.passes.sorting import sorted_out
from pycore.answers.passes.turns import Stray, Turn, in_turns
from pycore.answers.passes.unwrapping import unwrapped
from pycore.answers.standing import NO_STANDING, Standing
from pycore.base.errors import InputError
from pycore.base.work import Work


class UnreadableError(InputError):
    """A file that is no program's answer, whatever its lines say."""

    def __init__(self, file: str, why: str) -> None:
        super().__init__(why)
        self.file = file


def read_answers(
    asked: Asked, outputs: Sequence[Output], standing: Standing = NO_STANDING
) -> Work[Reading]:
    """One run's replies, which may be spread over several files."""
    said: Said = []
    for output in outputs:
        try:
            said += yield from _said_in(output, asked, standing)
        except InputError as problem:
            raise UnreadableError(output.name, str(problem)) from None
    if any(isinstance(turn, Turn) and _is_an_answer(turn, asked) for turn in said):
        answers = tuple(turn.answer for turn in said if isinstance(turn, Turn))
        return Reading(matched(said, asked), answers=answers)
    return Reading((), likeliest(_wording_in(said), asked.names))


def _said_in(output: Output, asked: Asked, standing: Standing) -> Work[Said]:
    if not asked.is_a_trial and is_the_word_file(output, asked):
        raise InputError("This is the word list. Hand in what the program prints.")
    pieces = yield from sorted_out(unwrapped(output, asked, standing), output, asked)
    pieces = with_lone_words_settled(pieces, asked)
    pieces = with_whole_routes(pieces, output, asked)
    pieces = with_roles(pieces, output, asked)
    headed = with_headings_placed(pieces, output, asked)
    return in_turns(as_answers(headed, output, asked), output, asked)


def _is_an_answer(turn: Turn, asked: Asked) -> bool:
    """What is faint is an answer only if it has the form of one, or stands where one is due."""
    answer = turn.answer
    if isinstance(answer, Route) and is_weak(answer):
        if answer.doubt("listing"):
            return not asked.names.isdisjoint(answer.names)
        return len(set(answer.names)) == 1 or asked.joins(*answer.names)
    if isinstance(answer, Refusal) and answer.force == "faint":
        return bool(turn.echo or answer.names)
    return True


def _wording_in(said: Said) -> list[Stray]:
    """The lines that a course could give a meaning."""
    return [
        item if isinstance(item, Stray) else Stray(item.answer.place, item.answer.names)
        for item in said
        if isinstance(item, Stray) or not isinstance(item.answer, Route)
    ]
