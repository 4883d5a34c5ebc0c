"""A class with the marker's changes in it. Every table and export reads its rows."""

from functools import cached_property
from statistics import median
from typing import NamedTuple

from pycore.base.errors import InputError
from pycore.marking.dates import deadline, shown
from pycore.marking.report import standing, worst
from pycore.marking.rubric import reweighted, score
from pycore.marking.students import Student, changes_to, students_of
from pycore.messages.check import CheckOutcome
from pycore.messages.marking import Attempt, Changes, MarkedClass, Score, ScoreLine, WorkChanges
from pycore.messages.results import Finding, Result
from pycore.solving.graph_file import GRAPH_FILE


class Row(NamedTuple):
    """A student, and the mark for one of their attempts."""

    student: Student
    attempt: Attempt
    changes: WorkChanges
    is_late: bool
    score: Score

    @property
    def result(self) -> Result:
        return self.attempt["result"]

    @property
    def counts(self) -> bool:
        return self.attempt is self.student.counted

    @property
    def is_final(self) -> bool:
        return self.score["points"] is not None and not self.score["unfilled"]

    @property
    def judged(self) -> list[ScoreLine]:
        """The lines that have a verdict, but for a graph.txt beside answers that earns nothing."""
        lines = [line for line in self.score["lines"] if line["outcome"]]
        return [line for line in lines if line["name"] != GRAPH_FILE or line["out_of"]] or lines

    @property
    def outcome(self) -> CheckOutcome:
        """A program's verdict is not the sum of its parts: it can pass and be too slow."""
        overrules = self.changes.get("outcomes", {})
        if any("query" in part for part in self.result["parts"]):
            return worst(line["outcome"] for line in self.judged)
        if not overrules:
            return self.result["outcome"]
        faults = ("unclear" if f["kind"] == "unclear" else "wrong" for f in self.findings)
        open_lines = ("unclear" for line in self.judged if line["points"] is None)
        return worst([*faults, *open_lines, *overrules.values()])

    @property
    def student_outcome(self) -> CheckOutcome:
        """A student has no verdict while it is in doubt which of their work counts."""
        return "unclear" if self.student.doubt else self.outcome

    @property
    def findings(self) -> list[Finding]:
        return standing(self.result, self.score)


class Markbook:
    """`changes` take the place of those that the class was saved with."""

    def __init__(self, marked: MarkedClass, changes: Changes | None = None) -> None:
        self.marked = marked
        self.changes = marked["changes"] if changes is None else changes
        self.rubric = reweighted(marked["rubric"], self.changes.get("points", {}))
        self.students = students_of(marked["attempts"], self.changes)
        self._due = deadline(due) if (due := self.changes.get("due")) else ""

    def amended(self, later: Changes) -> "Markbook":
        """With more said. A line that `later` gives no points keeps those that it had."""
        changes = self.changes | later
        if "points" in later:
            changes["points"] = self.changes.get("points", {}) | later["points"]
        return Markbook(self.marked, changes)

    @cached_property
    def rows(self) -> list[Row]:
        """One for each student, on the attempt that counts."""
        return [self.row(student, student.counted) for student in self.students]

    @cached_property
    def times(self) -> list[float]:
        seconds = (student.counted["result"]["seconds"] for student in self.students)
        return [each for each in seconds if each is not None]

    @cached_property
    def median_seconds(self) -> float | None:
        return median(self.times) if self.times else None

    def earlier_rows(self, student: Student) -> list[Row]:
        """The attempts that do not count, each under a label of its own."""
        rows = []
        for number, attempt in enumerate(student.attempts, 1):
            if attempt is not student.counted:
                mark = shown(attempt["origin"]["date"]) or f"attempt {number}"
                rows.append(self.row(student._replace(label=f"{student.label} ({mark})"), attempt))
        return rows

    def every_attempt(self) -> list[Row]:
        """In the order in which the files were given."""
        places = {id(attempt): place for place, attempt in enumerate(self.marked["attempts"])}
        rows = [each for row in self.rows for each in (*self.earlier_rows(row.student), row)]
        return sorted(rows, key=lambda row: places[id(row.attempt)])

    def student(self, key: str) -> Student:
        for student in self.students:
            if student.key == key:
                return student
        raise InputError("That student is no longer in this class. Choose another.")

    def row(self, student: Student, attempt: Attempt) -> Row:
        changes, origin = changes_to(attempt, self.changes), attempt["origin"]
        is_overdue = bool(self._due) and origin["date"] > self._due
        is_late = changes.get("is_late", origin["is_late"] or is_overdue)
        total = score(
            attempt["result"],
            self.rubric,
            changes,
            unclear_as_zero=self.changes.get("unclear_as_zero", False),
            late_percent=self.changes.get("late_percent", 0) * is_late,
        )
        if student.doubt and attempt is student.counted:
            total["points"] = None
        return Row(student, attempt, changes, is_late, total)
