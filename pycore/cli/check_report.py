"""What `wordtrail check` prints."""

from collections import Counter
from collections.abc import Iterator, Mapping

from pycore.base.phrases import counted
from pycore.cli.terminal import note, print_json
from pycore.marking.markbook import Markbook, Row
from pycore.marking.report import OUTCOME_NAMES, beside_verdict, printable, score_keys, side_by_side
from pycore.marking.rubric import in_words
from pycore.marking.sheets import open_questions
from pycore.messages.results import Finding, Part, Place

MAX_SHAPES = 10
NOWHERE = Place(file="", line=0, excerpt=[])


def print_records(book: Markbook, solutions: Mapping[str, str]) -> None:
    """An object for each attempt and query. `solutions` are by part, if they were asked for."""
    for row in book.every_attempt():
        stage_one = _stage_one(book, row)
        for part in _answers(row):
            place, findings = part.get("printed_at", NOWHERE), _findings(row, part)
            start, end = part.get("query", ("", ""))
            record = {
                "file": place["file"],
                "correct": part["outcome"] == "right",
                "reason": part["reason"],
                "verdict": part["outcome"],
                "line": place["line"] or None,
                "remarks": part.get("remarks", []),
                "student": row.student.label,
                "counts": row.counts,
            }
            extras: dict[str, object] = {
                "start": start,
                "end": end,
                "trace": part.get("trace"),
                "faults": [fault for each in findings for fault in each.get("graph_faults", [])],
                "solution": solutions.get(part["name"]),
                "missed": solutions and _missed(findings),
                "stage1": stage_one and stage_one["outcome"],
            }
            given = {key: value for key, value in extras.items() if value}
            print_json(record | given | score_keys(row.score))


def print_rows(book: Markbook, solutions: Mapping[str, str]) -> None:
    for row in book.every_attempt():
        for line in _row_lines(book, row, bool(solutions)):
            print(printable(line))
    for name, solution in solutions.items():
        print(f"\nA solution for {name}:\n{solution}")


def print_summary(book: Markbook) -> None:
    print_doubts(book)
    outcomes = Counter(part["outcome"] for row in book.rows for part in _answers(row))
    if outcomes.total() > 1:
        totals = ", ".join(f"{outcomes[key]:,} {name}" for key, name in OUTCOME_NAMES.items())
        note(f"{counted(len(book.rows), 'submission')}: {totals}.")


def print_doubts(book: Markbook) -> None:
    """What the marker must settle before everyone has a mark."""
    if questions := open_questions(book.rows):
        note("Lines that were not understood. A course file can say what they mean:")
    for each in questions[:MAX_SHAPES]:
        note(
            printable(
                f"  {each['question']['shape']}  ({counted(len(each['students']), 'student')})"
            )
        )
    for student in book.students:
        if student.doubt:
            note(printable(f"{student.label} has no mark yet. {student.doubt}"))


def _answers(row: Row) -> list[Part]:
    parts = row.result["parts"]
    return [part for part in parts if "query" in part] or parts


def _stage_one(book: Markbook, row: Row) -> Part | None:
    """A graph.txt beside the answers, if anyone in the class handed one in."""
    last, names = row.result["parts"][-1], (line["name"] for line in book.rubric)
    return last if last not in _answers(row) and last["name"] in names else None


def _findings(row: Row, part: Part) -> list[Finding]:
    return [finding for finding in row.result["findings"] if finding["part"] == part["name"]]


def _missed(findings: list[Finding]) -> str:
    return next((finding["missed"] for finding in findings if finding.get("missed")), "")


def _row_lines(book: Markbook, row: Row, show: bool) -> Iterator[str]:
    answers, label = _answers(row), row.student.label
    # A file that could not be read at all has one reason for every query.
    is_unread = {(p["outcome"], p["reason"]) for p in answers} == {
        ("unclear", answers[0]["reason"])
    }
    if len(answers) == 1 or is_unread:
        yield from _part_lines(label, row, answers[0], show)
    else:
        outcomes = Counter(part["outcome"] for part in answers)
        to_read = f", {outcomes['unclear']} to read" if outcomes["unclear"] else ""
        yield f"{label}: {outcomes['right']} of {len(answers)} right{to_read}"
        for part in answers:
            yield from (f"  {line}" for line in _part_lines(part["name"], row, part, show))
    if (stage_one := _stage_one(book, row)) and "printed_at" in stage_one:
        yield from (f"  {line}" for line in _part_lines("stage 1, graph.txt", row, stage_one, show))
    if not row.counts:
        yield "  A later attempt counts in its place."
    elif row.score["out_of"] != len(answers) or row.is_late:
        yield f"  Score: {in_words(row.score)}{', late' * row.is_late}."


def _part_lines(name: str, row: Row, part: Part, show: bool) -> Iterator[str]:
    outcome, findings = OUTCOME_NAMES[part["outcome"]].upper(), _findings(row, part)
    yield f"{name}: {outcome}. {beside_verdict(part['reason'])}"
    place = part.get("printed_at", NOWHERE)
    details = [f"> {line['text']}" for line in place["excerpt"] if line["number"] == place["line"]]
    for finding in findings:
        details += [
            f"{f['kind']}: {', '.join(f['examples'])}" for f in finding.get("graph_faults", [])
        ]
    details += part.get("remarks", [])
    details += side_by_side(part["trace"]) if "trace" in part else []
    details += [_missed(findings)] if show else []
    yield from (f"    {detail}" for detail in details if detail)
