"""Printed text in, frozen answers out. Nothing here says whether an answer is right.

`reader.py` lists the passes, `answer.py` holds what they give, and `grammar/` reads single lines.
"""

from pycore.answers.answer import Answer, Crash, CutTrace, Length, Refusal, Route, Unread
from pycore.answers.grammar.marks import unmarked
from pycore.answers.grammar.vocabulary import VOCABULARY
from pycore.answers.grammar.wording import disowns
from pycore.answers.output import Output, Place, shortened
from pycore.answers.standing import Standing

__all__ = [
    "VOCABULARY",
    "Answer",
    "Crash",
    "CutTrace",
    "Length",
    "Output",
    "Place",
    "Refusal",
    "Route",
    "Standing",
    "Unread",
    "disowns",
    "shortened",
    "unmarked",
]
