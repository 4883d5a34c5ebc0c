"""Whether a transform's annotation is true."""

import re
from typing import NamedTuple

from pycore.checking.claims import Finding, Stop, unclear, wrong
from pycore.solving.transform import annotation, edit

VERBS = r"(?:chang|replac|substitut|swap|insert|add|delet|remov)(?:e|ed|es|s|ing)?\b"
_LETTER = r"""(?:the )?(?:letter |character |char )?(?:'(\S)'|"(\S)"|(\S))"""
_PLACE = r"(?:position|pos\.?|index) ?(-?\d{1,9})"
_CHANGE = r"(?:chang|replac|substitut|swap)\w*"
_TO = r"(?:to|with|into|by|->)"
_CHANGE_AT = re.compile(rf"{_CHANGE} {_LETTER} (?:at|in) {_PLACE},? {_TO} {_LETTER}")
_CHANGE_TO = re.compile(rf"{_CHANGE} {_LETTER} {_TO} {_LETTER} (?:at|in) {_PLACE}")
_INSERT = re.compile(rf"(?:insert|add)\w* {_LETTER} (after|at|before) {_PLACE}")
_DELETE = re.compile(rf"(?:delet|remov)\w* {_LETTER} (?:at|from|in) {_PLACE}")
_DONE = {"change": "changes", "insert": "inserts", "delete": "deletes"}


class Edit(NamedTuple):
    """`old` at index `at` becomes `new`; either may be empty."""

    kind: str
    at: int
    old: str
    new: str

    def turns(self, word: str, following: str) -> bool:
        if not 0 <= self.at <= len(word) or not word.startswith(self.old, self.at):
            return False
        return word[: self.at] + self.new + word[self.at + len(self.old) :] == following


def judge_edit(word: str, stop: Stop, needs_note: bool) -> Finding | None:
    """What is wrong with the step from `word`, or with what is said of it."""
    step = edit(word, stop.word)
    if not step:
        why = f'"{word}" to "{stop.word}" is not one change, insertion or deletion.'
        return wrong(stop.line, why)
    proper = f"For this step it is ({annotation(step)})."
    said = parse_note(stop.note or "")
    if not (said or needs_note):
        return None
    if stop.note is None:
        return wrong(stop.line, f'"{stop.word}" has no annotation. {proper}')
    if not said:
        return unclear(
            stop.line,
            "Not understood. An annotation reads like (change c at position 1 to m), "
            f"(insert e after position 3) or (delete m at position 4). {proper}",
        )
    if said.turns(word, stop.word):
        return None
    if said.kind != step["kind"]:
        cause = f"this step {_DONE[step['kind']]} a letter"
    elif said._replace(at=said.at + 1).turns(word, stop.word):
        cause = "the position is one too low. Positions count from 1 in the previous word"
    elif said._replace(at=said.at - 1).turns(word, stop.word):
        cause = "the position is one too high. Positions count from 1 in the previous word"
    elif said._replace(at=step["at"]).turns(word, stop.word):
        cause = "the position is wrong. Positions count from 1 in the previous word"
    elif said.old and said._replace(old=said.new, new=said.old).turns(word, stop.word):
        cause = "the two letters are the wrong way round"
    else:
        cause = "it names the wrong letter"
    why = f'The annotation does not turn "{word}" into "{stop.word}": {cause}. {proper}'
    return wrong(stop.line, why)


def parse_note(note: str) -> Edit | None:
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
