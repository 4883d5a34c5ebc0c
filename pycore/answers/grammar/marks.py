"""Some programs mark the letter that a step changes, inside its word: `c(o)t`, `[d]og`."""

import re
from collections.abc import Collection

from pycore.answers.asked import Asked
from pycore.answers.grammar.vocabulary import VOCABULARY

_MARK = re.compile(r"\(\w\)|\[\w\]|\{\w\}|<\w>|\*\w\*")
_WORD = rf"(?:{_MARK.pattern}|\w|(?<=[\w)\]])['-](?=[\w(\[]))+"  # compiled only if it is needed
_SIGNS = str.maketrans("", "", "()[]{}<>*")


def unmarked(text: str, words: Collection[str]) -> str:
    """
    >>> unmarked("cat -> C(O)T -> [d]ot, 2 step(s)", {"cat", "cot", "dot"})
    'cat -> COT -> dot, 2 step(s)'
    """

    def plain(found: re.Match[str]) -> str:
        word = found[0].translate(_SIGNS)
        return word if word.lower() in words else found[0]

    return re.sub(_WORD, plain, text) if _MARK.search(text) else text


def without_marks(text: str, above: str, asked: Asked) -> str | None:
    """A folded line with plain words, where `above` is the word of a route that came before it.

    None if it cannot be told: after `coat`, `c(o)at` may be a deletion or the same word again.
    """
    if not (asked.assignment.has_edits and _MARK.search(text)):
        return text
    parts, done, last = [], 0, above
    for found in re.finditer(_WORD, text):
        printed, word = found[0], found[0].translate(_SIGNS)
        if word != printed and _is_meant(printed, word, last, asked):
            if word == last and not asked.assignment.keeps_length:
                return None
            parts += [text[done : found.start()], word]
            done, last = found.end(), word
        elif asked.knows(printed) and (printed not in VOCABULARY or asked.joins(last, printed)):
            last = printed
    return "".join(parts) + text[done:]


def _is_meant(printed: str, word: str, last: str, asked: Asked) -> bool:
    if len(word) == 1 or asked.knows(printed):
        return False
    if printed.endswith(")") and asked.knows(printed[:-3]) and asked.joins(last, printed[:-3]):
        return False  # the word is a step as it stands, and the letter is a note on it
    is_a_plural = printed.removesuffix("(s)") in VOCABULARY
    return asked.joins(last, word) or (asked.knows(word) and not is_a_plural)
