"""Loading a word list and saying what was understood."""

from importlib import import_module
from itertools import islice
from typing import cast

from pycore import reading
from pycore.api import endpoint
from pycore.api._garbage import uncollected
from pycore.api.session import (
    choices_of,
    open_list,
    open_reading,
    open_whole,
    opening_reading,
    provided,
    withheld_marks,
    without_flags,
)
from pycore.base.folding import fold
from pycore.base.work import Progress, Work
from pycore.lists import packing
from pycore.lists.opening import tidied
from pycore.messages.lists import ListFacts, ListSpec, ReadingChoices, Travel
from pycore.migrations import lists as earlier

PREVIEW_WORDS = 40


@endpoint
def check_size(size: int) -> None:
    reading.check_size(size)


@endpoint
def load(words: ListSpec) -> Work[None]:
    """Read a list, or refuse it. Its facts are asked for later, so as not to hold up an answer."""
    yield from opening_reading(words)
    open_list(words)


@endpoint
def facts(words: ListSpec) -> Work[ListFacts]:
    kept, whole, file = open_list(words), open_whole(words), open_reading(words)
    yield from uncollected(kept, kept.prepare())
    yield from whole.prepare()
    report = (yield from file.reporting()) if file else None
    if report:
        report["notes"] = list(map(without_flags, report["notes"]))
        report["warnings"] = list(map(without_flags, report["warnings"]))
    yield Progress("Words counted", len(kept))
    removed = kept.removed.keys() - (whole.removed if file else ())
    if report and removed:
        from pycore.lists.covering import covered

        report = covered(report, removed)
    hidden = [word for word in dict.fromkeys(map(fold, words["hidden"])) if word in removed]
    fingerprint = yield from packing.fingerprint(whole)
    return ListFacts(
        words=len(kept),
        preview=list(islice(kept, PREVIEW_WORDS)),
        filtered=len(removed) - len(hidden),
        hidden=hidden,
        report=report,
        fingerprint=fingerprint,
        travel=Travel(
            fingerprint=fingerprint if kept is whole else (yield from packing.fingerprint(kept)),
            packed=packing.pack_for_link(kept),
            withheld=withheld_marks(words),
        ),
    )


@endpoint
def recover(words: ListSpec, fingerprint: str) -> Work[ListSpec | None]:
    """A file's spec with the choices that give this fingerprint, if there are any."""
    found = yield from earlier.recover(provided(words["source"]), choices_of(words), fingerprint)
    return cast(ListSpec, {**words, **found._asdict()}) if found else None


@endpoint
def prepare_reader() -> Work[None]:
    """Load the reader and chardet's models, so that a first file does not wait for them."""
    for module in "chardet", "pycore.reading.unpacking", "pycore.reading.formats":
        import_module(module)
        yield Progress("Preparing", 0)
    reading.read(b"word")


@endpoint
def unfit(words: ListSpec) -> int:
    """How many more words the classroom filter would hide."""
    kept = open_list(words)
    return len(tidied(kept, safe=True, hidden=()).removed) - len(kept.removed)


@endpoint
def pack(words: ListSpec) -> bytes:
    """The list for a class copy, without the words that are hidden or filtered."""
    return packing.pack(open_list(words))


@endpoint
def choices() -> ReadingChoices:
    return ReadingChoices(
        formats=list(reading.FORMATS.items()), encodings=list(reading.ENCODINGS.items())
    )
