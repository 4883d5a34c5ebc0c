"""An account of a file that quotes no hidden word, as it may be read on a projector."""

import re
from collections.abc import Collection
from copy import deepcopy

from pycore.base.folding import fold
from pycore.messages.reading import ReadingReport

COVER = "(hidden)"


def covered(report: ReadingReport, hidden: Collection[str]) -> ReadingReport:
    def cover(text: str) -> str:
        return re.sub(r"\w+", lambda run: COVER if fold(run[0]) in hidden else run[0], text)

    def cover_entry(text: str) -> str:
        return COVER if fold(text) in hidden else cover(text)

    def cover_quoted(note: str) -> str:
        return re.sub(r'"([^"]*)"', lambda quoted: f'"{cover_entry(quoted[1])}"', note)

    found = deepcopy(report)
    for example in (example for change in found["changes"] for example in change["examples"]):
        example["text"] = COVER if example["word"] in hidden else cover_entry(example["text"])
        example["word"] = cover_entry(example["word"])
    for column in found["columns"]:
        column["sample"] = list(map(cover_entry, column["sample"]))
    for texts in found["notes"], found["warnings"]:
        texts[:] = map(cover_quoted, texts)
    found["preview"] = [word for word in found["preview"] if word not in hidden]
    return found
