"""How a program prints, as far as its runs on the probes have shown."""

import re
from functools import lru_cache
from typing import NamedTuple

from pycore.solving.course import Course


class Roles(NamedTuple):
    """What its statements are for. Each is known by the form of its lines."""

    route: frozenset[str] = frozenset()
    is_in_pairs: bool = False  # each line of a route is a step, from one word to the next
    length: tuple[tuple[str, int], ...] = ()  # each with the place of the length among its numbers
    no_route: frozenset[str] = frozenset()
    unknown_word: frozenset[str] = frozenset()
    idle: frozenset[str] = frozenset()
    with_answer: frozenset[str] = frozenset()  # idle, but only beside a route or a length
    are_needed: bool = False  # the first probe's answer is right by them, and is misread without

    @property
    def answers(self) -> frozenset[str]:
        """The statements that give a route or its length."""
        return self.route.union(dict(self.length))


class Voice(NamedTuple):
    """How a program prints."""

    course: Course  # with the wording that was learnt among its lines
    output_file: str = ""
    last_prompt: str = ""  # nothing before it is an answer
    times_prompted: int = 0  # how often that is printed, up to the answer
    first_prompts: tuple[str, ...] = ()
    banners: tuple[str, ...] = ()
    working: frozenset[str] = frozenset()  # the shapes of lines that list words on the way
    route_shapes: frozenset[str] = frozenset()
    are_routes_sure: bool = False  # such lines are its answer, even where the reader is unsure
    answers_in_time: bool = False  # it has printed its answer before it asks for more input
    roles: Roles = Roles()


def after_opening(voice: Voice, text: str) -> str:
    """Less all that comes before its last prompt, such as a demonstration or the word list."""
    at = -1
    for _ in range(voice.times_prompted):
        at = text.find(voice.last_prompt, at + 1)
        if at < 0:
            return text
    return "\n" * text.count("\n", 0, at) + text[at:] if at > 0 else text


def unprompted(voice: Voice, line: str) -> str:
    """A line without the prompts that run on into it, since what is typed is not echoed."""
    return _prompts(voice.last_prompt, voice.banners).sub("", line, count=1)


@lru_cache(maxsize=16)
def _prompts(last_prompt: str, banners: tuple[str, ...]) -> re.Pattern[str]:
    pieces = sorted(filter(None, {last_prompt, *banners}), key=len, reverse=True)
    return re.compile(rf"^(?:\s*(?:{'|'.join(map(re.escape, pieces)) or '(?!)'}) *)*")
