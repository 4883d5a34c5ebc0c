"""A class as the page shows it: at a glance, and a student at a time."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from pycore.base.work import Progress, Work
from pycore.marking.markbook import Markbook, Row
from pycore.marking.picture import picture
from pycore.marking.report import beside_verdicts, shortfalls
from pycore.marking.rubric import in_words, score
from pycore.marking.students import Student
from pycore.messages.marking import (
    AttemptSummary,
    FaultGroup,
    GradebookKind,
    OpenQuestion,
    Sheet,
    SheetRow,
    StudentName,
    StudentSheet,
)
from pycore.messages.results import Example, Finding, Question


def class_sheet(book: Markbook) -> Work[Sheet]:
    rows = []
    for row in book.rows:
        rows.append(_sheet_row(book, row))
        yield Progress("Marks added up", len(rows), len(book.rows))
    return Sheet(
        rule=book.marked["rule"],
        kind=book.marked["kind"],
        course=book.marked["course"],
        rubric=book.rubric,
        rows=rows,
        groups=fault_groups(book.rows),
        questions=open_questions(book.rows),
        median_seconds=book.median_seconds,
        gradebook=_likeliest_gradebook(book.students),
    )


def student_sheet(book: Markbook, key: str, work: str = "") -> StudentSheet:
    """It shows the attempt with that `work`, or else the one that counts."""
    student = book.student(key)
    rows = [book.row(student, attempt) for attempt in student.attempts]
    counted = next(i for i, row in enumerate(rows) if row.counts)
    is_wanted = [row.attempt["work"] == work for row in rows]
    shown = is_wanted.index(True) if any(is_wanted) and not is_wanted[counted] else counted
    attempts = [
        AttemptSummary(
            work=row.attempt["work"],
            date=row.attempt["origin"]["date"],
            is_late=row.is_late,
            counts=index == counted,
            score=row.score,
            total=in_words(row.score),
        )
        for index, row in enumerate(rows)
    ]
    result = beside_verdicts(rows[shown].result)
    return StudentSheet(
        row=_sheet_row(book, rows[counted]),
        attempts=attempts,
        shown=shown,
        result=result,
        shortfalls=shortfalls(result, score(result, book.rubric)),
        pictures=[picture(finding["example"]) for finding in result["findings"]],
        files=rows[shown].attempt["files"],
    )


def fault_groups(rows: Iterable[Row]) -> list[FaultGroup]:
    """What the class got wrong, the largest group first."""
    sharing: dict[tuple[str, str], list[tuple[Student, Finding]]] = defaultdict(list)
    for row in rows:
        for finding in row.findings:
            if finding["kind"] != "unclear":
                sharing[finding["fault"], finding["title"]].append((row.student, finding))
    groups = []
    for (fault, title), found in sharing.items():
        examples = [example for _, finding in found if (example := finding["example"])]
        example = _anonymous(min(examples, key=_size)) if examples else None
        students = _names(student for student, _ in found)
        groups.append(
            FaultGroup(
                fault=fault,
                title=title,
                students=students,
                example=example,
                picture=picture(example),
            )
        )
    return sorted(groups, key=lambda group: -len(group["students"]))


def open_questions(rows: Iterable[Row]) -> list[OpenQuestion]:
    """The lines that keep verdicts open, the commonest first."""
    questions: dict[str, Question] = {}
    askers = defaultdict(list)
    for row in rows:
        for question in filter(None, (finding["question"] for finding in row.findings)):
            questions.setdefault(question["shape"], question)
            askers[question["shape"]].append(row.student)
    found = [
        OpenQuestion(question=question, students=_names(askers[shape]))
        for shape, question in questions.items()
    ]
    return sorted(found, key=lambda each: -len(each["students"]))


def _sheet_row(book: Markbook, row: Row) -> SheetRow:
    student, total = row.student, row.score
    has_odd_trace = any(part.get("trace") for part in row.result["parts"])
    has_lost_points = any(line["points"] != line["out_of"] for line in total["lines"])
    return SheetRow(
        key=student.key,
        label=student.label,
        id=student.id,
        platform=student.platform,
        work=row.attempt["work"],
        attempts=len(student.attempts),
        date=row.attempt["origin"]["date"],
        is_late=row.is_late,
        outcome=row.outcome,
        is_faultless=row.is_final and not (row.findings or has_lost_points or has_odd_trace),
        score=total,
        total=in_words(total),
        seconds=row.result["seconds"],
        doubt=student.doubt,
        may_be=_names(map(book.student, student.may_be)),
    )


def _names(students: Iterable[Student]) -> list[StudentName]:
    labels = {student.key: student.label for student in students}
    return [StudentName(key=key, label=label) for key, label in labels.items()]


def _size(example: Example) -> tuple[int, int]:
    return len(example["words"]), len(example["queries"])


def _anonymous(example: Example) -> Example:
    """What a program prints can name its author, and what it is typed can be its own."""
    found: Example = {**example, "output": "", "typed": ""}
    found.pop("test", None)
    if not set(example["program_route"]) <= set(example["words"]):
        found["program_route"] = []
    if not set(example["false_step"]) <= set(example["words"]):
        found["false_step"] = []
    return found


def _likeliest_gradebook(students: Iterable[Student]) -> GradebookKind:
    for platform, _ in Counter(student.platform for student in students).most_common():
        if platform and platform != "gradescope":
            return platform
    return "points"
