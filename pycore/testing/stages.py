"""One program's way through probing, trials, shrinking and explaining. A ladder has two."""

from collections.abc import Sequence
from typing import NamedTuple

from pycore.messages.results import Finding
from pycore.messages.runs import Built
from pycore.solving.course import LADDER_LENGTH
from pycore.solving.graph_file import GRAPH_FILE
from pycore.testing.explaining import Circumstances, explained
from pycore.testing.habits import Habits, stated_habits
from pycore.testing.made_up import probes
from pycore.testing.planning import Plan
from pycore.testing.probing.clues import (
    may_write_a_graph,
    names_a_graph,
    seems_stage_one,
    writes_files,
)
from pycore.testing.probing.evidence import (
    LABEL,
    answering,
    graph_written,
    is_its_own_doing,
    looks_words_up,
    misses_our_file,
)
from pycore.testing.probing.search import Search, first_drive, search
from pycore.testing.probing.settling import settled
from pycore.testing.shrinking import place_to_blame, shrunk
from pycore.testing.sitting import Drive, Exam, Sitting
from pycore.testing.trials import Flaw, Trial, finds_routes
from pycore.testing.trying import Candidate, candidate_for
from pycore.testing.undriven import cannot_drive, complaint, disobeys, unbuilt

MAX_FINDINGS = 6
MAX_SHRUNK = 3
NEAR_MISSES_TRIED = 3
USUAL_LENGTHS = 5, LADDER_LENGTH, 6, 3


class Stage(NamedTuple):
    """With no `candidate`, it was not tested: its finding says why, or none was handed in."""

    candidate: Candidate | None = None
    trials: tuple[Trial, ...] = ()
    findings: tuple[Finding, ...] = ()


def examine_stage(plan: Plan, built: Built, known: Sequence[Habits]) -> Exam[Stage]:
    """The submission's only stage, or the one that answers queries."""
    terms, entries = plan.terms, list(enumerate(built["entries"]))
    if terms.assignment.has_graph_file:
        entries.sort(key=lambda each: seems_stage_one(built, each[1]) != terms.is_stage_one)
    runnable = [at for at, entry in entries if not entry["errors"]]
    sitting, likeliest = Sitting(plan), entries[0][1]
    if likeliest["errors"]:
        # It may be a stray file beside a program that works.
        found = (yield from search(sitting, built, runnable, known)).drive if runnable else None
        drive = (yield from settled(sitting, built, found)) if found else unbuilt(built, likeliest)
    else:
        drive = yield from _drive(sitting, built, runnable, known)
    if isinstance(drive, Drive):
        return (yield from _tested(sitting, built, drive))
    return Stage(findings=(drive,))


def examine_first_stage(plan: Plan, built: Built, second: Drive | None) -> Exam[Stage]:
    """The program that writes the graph, if there is one. It may be the second stage's too."""
    sitting, entries = Sitting(plan), list(enumerate(built["entries"]))
    likely = [at for at, entry in entries if seems_stage_one(built, entry)]
    runnable = [at for at, entry in entries if not entry["errors"] and writes_files(built)]
    if not likely and may_write_a_graph(built):
        likely = runnable  # A helper may do the writing, behind a menu or a question.
    for at in sorted(runnable, key=lambda at: at not in likely):
        drive = first_drive(plan.terms, built, at, stated_habits(plan.terms))
        if second and second.entry == at:
            files = drive.habits.other_files, drive.habits.graph_files
            drive = Drive(at, second.habits._replace(other_files=files[0], graph_files=files[1]))
        name = graph_written((yield from sitting.run(drive, probes(plan.terms).far, LABEL)))
        answer_file = second.habits.output_file if second and second.entry == at else ""
        if answer_file and name in ("", answer_file) and not names_a_graph(name):
            likely = [other for other in likely if other != at]  # It writes only its answer.
        elif names_a_graph(name) or (name and at in likely):
            drive = drive._replace(habits=drive.habits._replace(output_file=name))
            return (yield from _tested(sitting, built, drive))
    if not likely:
        return Stage()
    if not (hopeful := [at for at in likely if at in runnable]):
        return Stage(findings=({**unbuilt(built, built["entries"][likely[0]]), "part": "graph"},))
    found = yield from _drive(sitting, built, hopeful, ())
    if isinstance(found, Drive):
        return (yield from _tested(sitting, built, found))
    return Stage(findings=({**found, "part": "graph"},))


def _drive(
    sitting: Sitting, built: Built, entries: list[int], known: Sequence[Habits]
) -> Exam[Drive | Finding]:
    """How the program is shown to read our list, or else what can be said of it."""
    terms = sitting.terms
    found = yield from search(sitting, built, entries, known)
    if found.drive:
        return (yield from settled(sitting, built, found.drive))
    if said := complaint(terms, built, found.first):
        return said
    faulty_drive = _faulty_writer if terms.is_stage_one else _faulty_drive
    if faulty := (yield from faulty_drive(sitting, found)):
        return faulty
    if stated_habits(terms).input is not None:
        free = stated_habits(terms)._replace(first_input="", input=None, last_input=None)
        if (
            found.first.died_for_input
            or (yield from search(sitting, built, entries, known, free)).drive
        ):
            return disobeys(terms, built, found.first)
    shown = found.near_misses[0][1] if found.near_misses else found.first
    length = yield from _other_length(sitting.plan, found)
    return complaint(terms, built, shown) or cannot_drive(terms, built, shown, length)


def _faulty_drive(sitting: Sitting, found: Search) -> Exam[Drive | None]:
    """A program too faulty to answer a probe may still be shown to read our list."""
    for drive, run in found.near_misses[:NEAR_MISSES_TRIED]:
        if not run.wants_input and (yield from looks_words_up(sitting, drive)):
            return drive
    for drive, run in found.near_misses[:1]:
        is_own = run is found.first and is_its_own_doing(sitting.terms, run)
        if is_own and (yield from misses_our_file(sitting, drive, run)):
            return drive
    return None


def _faulty_writer(sitting: Sitting, found: Search) -> Exam[Drive | None]:
    """The same for stage 1: it reads our file, and then breaks off or leaves its graph empty."""
    for drive, run in found.near_misses[:1]:
        names = [*filter(names_a_graph, run.outcome["written"]), *drive.habits.graph_files]
        is_own = not (run.wants_input or run.order["input"]) and (names or not run.has_ended)
        if is_own and (yield from misses_our_file(sitting, drive, run)):
            name = next(iter(names), GRAPH_FILE)
            return drive._replace(habits=drive.habits._replace(output_file=name))
    return None


def _other_length(plan: Plan, found: Search) -> Exam[int]:
    """The length of words for which it does answer. That is a rule, so it is only reported."""
    terms = plan.terms
    lengths = [length for length in USUAL_LENGTHS if length != terms.course.length]
    for length in lengths if terms.assignment.keeps_length else ():
        other = Sitting(
            plan._replace(terms=terms._replace(course=terms.course._replace(length=length)))
        )
        for drive, run in found.near_misses[:NEAR_MISSES_TRIED]:
            if not run.was_stopped:
                far = yield from other.run(drive, probes(other.terms).far, LABEL)
                if (yield from answering(other, drive, far)):
                    return length
    return 0


def _tested(sitting: Sitting, built: Built, drive: Drive) -> Exam[Stage]:
    candidate = yield from candidate_for(sitting, drive)
    trials = yield from candidate.try_plan("\n".join(built["sources"].values()))
    far = candidate.probed[0]
    reads_to_the_end = far.has_ended and far.wants_input
    main = built["entries"][drive.entry]["source"]
    known = Circumstances(built["sources"], main, None, finds_routes(trials), reads_to_the_end)
    findings = []
    for place, (trial, flaw) in enumerate(_distinct(trials)[:MAX_FINDINGS]):
        blamed, is_recharged = None, not any(part == flaw.criterion for part, _ in trial.marks)
        if flaw.kind in ("wrong", "crash") and place < MAX_SHRUNK:
            trial = yield from shrunk(candidate, trial, flaw)
            blamed = yield from place_to_blame(candidate, trial)
        flaw = trial.flaw(flaw) or flaw
        findings.append(explained(sitting.terms, trial, flaw, known._replace(place=blamed)))
        findings[-1]["part"] = "routes" if is_recharged else flaw.criterion
    return Stage(candidate, tuple(trials), tuple(findings))


def _distinct(trials: Sequence[Trial]) -> list[tuple[Trial, Flaw]]:
    """Each kind of flaw with its best example. What is certain and shows soonest comes first."""

    def rank(found: tuple[Trial, Flaw]) -> tuple[int, ...]:
        trial, flaw = found
        is_unconfirmed = flaw.kind == "timeout" and not trial.run.order["alone"]
        return is_unconfirmed, len(trial.case.queries) > 1, trial.case.size > 9, trial.case.is_large

    best: dict[tuple[str, str], tuple[Trial, Flaw]] = {}
    for trial, flaw in sorted(((t, flaw) for t in trials for flaw in t.flaws), key=rank):
        best.setdefault((flaw.kind, "" if flaw.kind == "timeout" else flaw.name), (trial, flaw))
    return sorted(best.values(), key=lambda found: (found[1].kind == "unclear", *rank(found)[1:]))
