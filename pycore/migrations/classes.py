"""Classes that the page stored. Version 1 tied the marker's changes to a row's label."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence

from pycore.base.work import Work
from pycore.marking.downloads import gather_downloads
from pycore.marking.files import File, unzipped
from pycore.marking.markbook import Markbook
from pycore.marking.submissions import Submission
from pycore.messages.marking import Changes, FirstChanges, MarkedClass, WorkChanges
from pycore.migrations.first_rows import first_rows
from pycore.migrations.results import first_labels


def first_works(downloads: Sequence[Sequence[File]], level: int) -> Work[dict[str, str]]:
    """The work under each of version 1's labels, or "" if its files are now sorted otherwise."""
    works: dict[str, str] = {}
    batches = yield from gather_downloads(downloads, level)
    for number, (files, batch) in enumerate(zip(downloads, batches, strict=True)):
        rows = first_rows((yield from unzipped(files)), level, is_late=number > 0)
        found = _same_work([paths for _, paths in rows], batch)
        for (label, _), work in zip(rows, found, strict=True):
            while label in works:  # a late row took a label that was still free
                label += " (late)"
            works[label] = work
    return works


def first_results(data: bytes, marked: MarkedClass) -> dict[str, str]:
    """The same for a class that came as a results file, whose rows are still its attempts."""
    works = (attempt["work"] for attempt in marked["attempts"])
    return dict(zip(first_labels(data), works, strict=False))


def _same_work(rows: Sequence[set[str]], batch: Sequence[Submission]) -> list[str]:
    """For each row's paths, the work that has all of those files and no other."""
    places = {path: place for place, paths in enumerate(rows) for path in paths}
    # Text that was typed into Blackboard has a path below its receipt's.
    sources = [
        {places.get(f.path, places.get(f.path.rpartition("/")[0])) for f in submission.files}
        for submission in batch
    ]
    shares = Counter(place for source in sources for place in source)
    whole = {
        place: submission.work()
        for submission, source in zip(batch, sources, strict=True)
        for place in source
        if len(source) == shares[place] == 1
    }
    return [whole.get(place, "") for place in range(len(rows))]


def upgraded(old: FirstChanges, marked: MarkedClass, works: Mapping[str, str]) -> Changes:
    """`works` gives the work that each label stood for."""
    # A query that was asked twice had one heading, and so one overrule and one worth.
    headings = {line["name"]: re.sub(r" \(\d+\)$", "", line["name"]) for line in marked["rubric"]}
    work: dict[str, WorkChanges] = {}
    ids = {label: id for label, id in old["ids"] if id}
    lost = []
    for label, key in works.items():
        said = {name: old["overrules"].get(f"{label}\n{h}") for name, h in headings.items()}
        outcomes = {name: outcome for name, outcome in said.items() if outcome}
        if not key:
            lost += [f'{label}: "{name}" marked {outcome}' for name, outcome in outcomes.items()]
            lost += [f"{label}: id {ids[label]}"] if label in ids else []
        elif outcomes:
            work[key] = WorkChanges(outcomes=outcomes)
    students = Markbook(marked, {}).students
    owners = {attempt["work"]: student.key for student in students for attempt in student.attempts}
    return Changes(
        work=work,
        ids={owners[works[label]]: id for label, id in ids.items() if works.get(label) in owners},
        points={name: old["points"][h] for name, h in headings.items() if h in old["points"]},
        unclear_as_zero=old["unclearAsZero"],
        column=old["gradebookColumn"],
        unplaced=lost,
    )
