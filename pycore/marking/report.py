"""What is said of one result. The terminal, Gradescope and the feedback file all say this."""

from collections.abc import Iterable
from typing import NamedTuple

from pycore.base.phrases import counted
from pycore.marking.rubric import number
from pycore.messages.check import CheckOutcome, TraceDifference
from pycore.messages.marking import Score, ScoreLine
from pycore.messages.results import Example, Finding, Place, Result

OUTCOME_NAMES: dict[CheckOutcome, str] = {
    "right": "right",
    "wrong": "wrong",
    "unclear": "not understood",
}
STATUS = {"right": 0, "wrong": 1, "unclear": 2}  # of a command
LINES_SHOWN = 16
WORDS_SHOWN = 40
MAX_LINE = 200
MAX_COLUMN = 60
_MARKS = {"right": "ok", "wrong": "FAIL", "unclear": "?", None: ""}

# What a criterion counts, if not queries. A test is one run, which may ask several.
_UNITS = {"files": "files", "graph": "tests"}


class Exhibit(NamedTuple):
    """A piece of evidence, to be shown as it is under its title."""

    title: str
    lines: list[str]


def score_keys(score: Score) -> dict[str, object]:
    """A score as `--json` prints it."""
    criteria = {
        line["name"]: {"points": line["points"], "out_of": line["out_of"]}
        for line in score["lines"]
    }
    return {"score": score["points"], "out_of": score["out_of"], "criteria": criteria}


def worst(outcomes: Iterable[str | None]) -> CheckOutcome:
    found = set(outcomes)
    return "wrong" if "wrong" in found else "unclear" if "unclear" in found else "right"


def standing(result: Result, score: Score) -> list[Finding]:
    """The findings but for faults that the marker has overruled, and doubts that they settled."""
    changed = {line["name"]: line for line in score["lines"] if line["is_changed"]}
    return [
        finding
        for finding in result["findings"]
        if not (line := changed.get(finding["part"]))
        or (line["outcome"] != "right" and finding["kind"] != "unclear")
    ]


def points_of(line: ScoreLine) -> str:
    earned = "-" if line["points"] is None else number(line["points"])
    return f"{earned} of {number(line['out_of'])}"


def reasons_for(result: Result, score: Score, in_brief: bool = False) -> list[str]:
    """Why each line has the points that it has. In brief, a fault told elsewhere is only named."""
    titles = {each["reason"]: f"{each['title']}." for each in standing(result, score) if in_brief}
    parts = {part["name"]: part for part in result["parts"]}

    def reason(line: ScoreLine) -> str:
        part = parts.get(line["name"])
        if not line["outcome"] or not part:
            return "" if line["is_changed"] else "The marker fills this in."
        unit = _UNITS.get(part["name"], "queries")
        passed = f"Passed {part['passed']} of {part['tests']} {unit}." * (part["tests"] > 1)
        said = " ".join(
            [passed, titles.get(part["reason"], part["reason"]), *part.get("remarks", [])]
        ).strip()
        return f"Set by the marker. Wordtrail said: {said}" if line["is_changed"] else said

    return [reason(line).removesuffix(" Wordtrail said: ") for line in score["lines"]]


def shortfalls(result: Result, score: Score) -> dict[str, str]:
    """By name, a line on why each of the score's lines fell short; empty for one that is right."""
    reasons = zip(score["lines"], reasons_for(result, score, in_brief=True), strict=True)
    return {
        line["name"]: "" if line["outcome"] == "right" else reason.partition("\n")[0]
        for line, reason in reasons
    }


def beside_verdict(reason: str) -> str:
    """A reason without its verdict, for where that stands next to it."""
    return reason.replace("Not understood. ", "", 1)


def beside_verdicts(result: Result) -> Result:
    """The result as the page shows it, with every reason next to its verdict."""
    return {
        **result,
        "parts": [{**each, "reason": beside_verdict(each["reason"])} for each in result["parts"]],
        "findings": [{**f, "reason": beside_verdict(f["reason"])} for f in result["findings"]],
    }


def lines_shown(result: Result, score: Score) -> list[tuple[ScoreLine, str]]:
    """The lines that a student sees, each with why. One that is worth nothing needs a fault."""
    at_fault = {finding["part"] for finding in result["findings"]}
    return [
        (line, reason)
        for line, reason in zip(
            score["lines"], reasons_for(result, score, in_brief=True), strict=True
        )
        if line["out_of"] or line["name"] in at_fault
    ]


def criteria_lines(result: Result, score: Score) -> list[str]:
    """A small table: each line's outcome, name and points, and why if it fell short."""
    width = max((len(line["name"]) for line in score["lines"]), default=0)
    rows, reasons = [], shortfalls(result, score)
    for line, _ in lines_shown(result, score):
        why = reasons[line["name"]]
        row = f"{_MARKS[line['outcome']]:<5}{line['name']:<{width}}  {points_of(line):<11}  {why}"
        rows.append(row.rstrip())
    return rows


def finding_lines(finding: Finding) -> list[str]:
    """The reason, then all that it takes to see the fault again."""
    lines = finding["reason"].splitlines()
    for title, shown in exhibits(finding):
        lines += ["", f"{title}:", *(f"  {line}" for line in shown)]
    return lines


def exhibits(finding: Finding) -> list[Exhibit]:
    example, errors = finding["example"], finding["errors"]
    found = _of_example(example) if example else []
    if errors and not (example and errors in example["output"]):
        title = "The compiler's message" if finding["kind"] == "build" else "Error output"
        found.append(Exhibit(title, _ends(errors)))
    if finding["printed_at"] and not (example and example["output"]):
        found.append(_of_place(finding["printed_at"]))
    if finding["source_at"]:
        found.append(_of_place(finding["source_at"]))
    if faults := finding.get("graph_faults"):
        listed = [f"{fault['kind']}: {', '.join(fault['examples'])}" for fault in faults]
        found.append(Exhibit("In the graph", listed))
    if trace := finding.get("trace"):
        found.append(Exhibit(f"Block {trace['block']:,} of the trace", side_by_side(trace)))
    return [exhibit for exhibit in found if any(map(str.strip, exhibit.lines))]


def side_by_side(trace: TraceDifference) -> list[str]:
    rows: list[tuple[str, str, str]] = [(" ", "this output", trace["search"])]
    for row in trace["rows"]:
        rows.append(("*" if row["differs"] else " ", row["theirs"] or "-", row["ours"] or "-"))
    width = min(MAX_COLUMN, max(len(theirs) for _, theirs, _ in rows))
    return [f"{mark} {theirs:<{width}} | {ours}" for mark, theirs, ours in rows]


def printable(line: str) -> str:
    """A student's text must not steer the marker's terminal."""
    return "".join(letter if letter.isprintable() else " " for letter in line)


def _of_example(example: Example) -> list[Exhibit]:
    words = example["words"]
    more = f" … {counted(len(words) - WORDS_SHOWN, 'more word')}" * (len(words) > WORDS_SHOWN)
    return [
        Exhibit("Words", [" ".join(words[:WORDS_SHOWN]) + more]),
        Exhibit("Typed", _ends(example["typed"])),
        Exhibit("Printed", _ends(example["output"])),
        Exhibit("Expected", _ends(example["expected"])),
    ]


def _of_place(place: Place) -> Exhibit:
    lines = [
        f"{'>' if line['number'] == place['line'] else ' '} {line['number']:>3}  {line['text']}"
        for line in place["excerpt"]
    ]
    name = place["file"].replace("\\", "/").rpartition("/")[2] or "Output"
    return Exhibit(f"{name}, line {place['line']:,}" if place["line"] else name, lines)


def _ends(text: str) -> list[str]:
    lines, half = text.splitlines(), LINES_SHOWN // 2
    if len(lines) > LINES_SHOWN + 1:
        lines = [*lines[:half], f"… {len(lines) - LINES_SHOWN:,} more lines …", *lines[-half:]]
    return [line if len(line) <= MAX_LINE else f"{line[:MAX_LINE]} …" for line in lines]
