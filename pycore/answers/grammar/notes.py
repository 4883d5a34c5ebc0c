"""Annotations, such as "(change c at position 1 to m)"."""

import re

from pycore.answers.answer import Edit
from pycore.answers.asked import Asked
from pycore.answers.grammar.tokens import NOTE
from pycore.answers.grammar.vocabulary import VOCABULARY

_VERBS = r"(?:chang|replac|substitut|swap|insert|add|delet|remov)(?:e|ed|es|s|ing)?\b"
# A bracket that is itself the letter is followed by "at" or "after", or is closed at once.
_BRACKETED = re.compile(
    rf"(?<=\S) ?(?:[|│] ?)?[(\[] ?({_VERBS}.{{0,200}}?)[)\]](?![)\]]| a[tf]|['\"])"
)
_DASHED = re.compile(rf"(?<=\S)(?: ?[-:,–—|│]+)? ({_VERBS} .{{0,80}}\b(?:position|index|pos)\b.*)")
_OTHER_NOTE = re.compile(r"^(\S+?) ?\(([^(]*?)\)?\.?$")
_START_NOTE = re.compile(r"start|begin|initial|original|source|^$")
_COUNT_OR_LIST = re.compile(r"\d+ \w|length|\S+, \S+(?:,|$)")

_LETTER = r"""(?:the )?(?:letter |character |char )?(?:'(\S)'|"(\S)"|(\S))"""
_PLACE = r"(?:position|pos\.?|index) ?(-?\d{1,9})"
_CHANGE = r"(?:chang|replac|substitut|swap)\w*"
_TO = r"(?:to|with|into|by|->)"
_CHANGE_AT = re.compile(rf"{_CHANGE} {_LETTER} (?:at|in) {_PLACE},? {_TO} {_LETTER}")
_CHANGE_TO = re.compile(rf"{_CHANGE} {_LETTER} {_TO} {_LETTER} (?:at|in) {_PLACE}")
_INSERT = re.compile(rf"(?:insert|add)\w* {_LETTER} (after|at|before) {_PLACE}")
_DELETE = re.compile(rf"(?:delet|remov)\w* {_LETTER} (?:at|from|in) {_PLACE}")


def without_notes(text: str, asked: Asked) -> tuple[str, list[str]]:
    """The text with a mark in place of each annotation, and the annotations."""
    for pattern in (_BRACKETED, _DASHED) if asked.assignment.has_edits else ():
        if notes := pattern.findall(text):
            return pattern.sub(f" {NOTE} ", text), notes
    other = _OTHER_NOTE.match(text)
    if not other or not asked.knows(other[1]) or asked.knows(text):
        return text, []
    word, note = other.groups()
    if _START_NOTE.search(note) or note.isdecimal():
        return word, []
    is_wording = word in VOCABULARY and word not in asked.names
    return (text, []) if is_wording or _COUNT_OR_LIST.match(note) else (f"{word} {NOTE}", [note])


def read_edit(note: str) -> Edit | None:
    """
    >>> read_edit("insert e after position 3")
    Edit(kind='insert', at=3, old='', new='e')
    """
    note = note.strip()

    def parts(pattern: re.Pattern[str]) -> list[str]:
        found = pattern.fullmatch(note) or pattern.fullmatch(note.removesuffix("."))
        return [part for part in found.groups() if part] if found else []

    if found := parts(_CHANGE_AT):
        return Edit("change", int(found[1]) - 1, found[0], found[2])
    if found := parts(_CHANGE_TO):
        return Edit("change", int(found[2]) - 1, found[0], found[1])
    if found := parts(_INSERT):
        return Edit("insert", int(found[2]) - (found[1] != "after"), "", found[0])
    if found := parts(_DELETE):
        return Edit("delete", int(found[1]) - 1, found[0], "")
    return None
