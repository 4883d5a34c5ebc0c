"""What `wordtrail run` prints."""

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager

from pycore.base.work import Progress
from pycore.cli.terminal import ProgressLine, print_json, reader_may_leave
from pycore.marking.report import (
    STATUS,
    criteria_lines,
    finding_lines,
    printable,
    score_keys,
    worst,
)
from pycore.marking.rubric import in_words
from pycore.messages.marking import Score
from pycore.messages.results import Finding, Result

BAR_WIDTH = 24
_VERDICTS = {"right": "PASSED", "wrong": "FAILED", "unclear": "NOT UNDERSTOOD"}


@contextmanager
def progress_bar() -> Iterator[Callable[[Progress], None]]:
    line = ProgressLine()

    def show(progress: Progress) -> None:
        if progress.total:
            bar = "#" * (BAR_WIDTH * progress.done // progress.total)
            progress = progress._replace(label=f"[{bar:.<{BAR_WIDTH}}] {progress.label}")
        line.show(progress)

    try:
        yield show if sys.stderr.isatty() else lambda _: None
    finally:
        line.wipe()


def exit_status(results: Iterable[Result]) -> int:
    return STATUS[worst(result["outcome"] for result in results)]


def print_result(
    student: str,
    result: Result,
    score: Score,
    as_json: bool = False,
    in_full: bool = True,
    extra: Mapping[str, object] | None = None,
) -> None:
    """`extra` has more keys for the JSON."""
    with reader_may_leave(sys.stdout):
        if as_json:
            print_json({"student": student, **_keys(result), **score_keys(score), **(extra or {})})
        else:
            body = _in_full(result, score) if in_full else _in_brief(result)
            lines = [_headline(student, result, score), *body]
            sys.stdout.writelines(f"{printable(line)}\n" for line in lines)


def _keys(result: Result) -> dict[str, object]:
    is_right = result["outcome"] == "right"
    return {
        "correct": is_right,
        "tests": result["tests"],
        "passed": result["passed"],
        "failure": None if is_right else _failure(result["findings"][0]),
        "topics": [{"topic": part["name"], **_without(part, "name")} for part in result["parts"]],
        "remarks": result["remarks"],
        "habits": result["habits"],
    }


def _without(keys: Mapping[str, object], name: str) -> dict[str, object]:
    return {key: value for key, value in keys.items() if key != name}


def _failure(finding: Finding) -> dict[str, object]:
    """With no run to show, `output` is what the compiler said."""
    example, place = finding["example"], finding["printed_at"]
    return {
        "kind": finding["kind"],
        "fault": finding["fault"],
        "words": example["words"] if example else [],
        "queries": example["queries"] if example else [],
        "typed": example["typed"] if example else "",
        "output": example["output"] if example else finding["errors"],
        "errors": finding["errors"],
        "line": place["line"] if place else 0,
        "reason": finding["reason"],
    }


def _headline(student: str, result: Result, score: Score) -> str:
    tests = f"{result['passed']:,} of {result['tests']:,} tests passed."
    mark = "" if score["points"] is None else f" Score: {in_words(score)}."
    return f"{student}: {_VERDICTS[result['outcome']]}. {tests}{mark}"


def _in_full(result: Result, score: Score) -> list[str]:
    was_run = result["passed"] or any(finding["example"] for finding in result["findings"])
    criteria = criteria_lines(result, score) if was_run and score["points"] is not None else []
    sections = [
        *map(finding_lines, result["findings"]),
        [f"Note: {remark}" for remark in result["remarks"]],
    ]
    if result["habits"] and result["outcome"] == "unclear":
        learnt = [f"  {line}" for line in result["habits"].splitlines()]
        sections.append(["What was learnt of it, for a course file:", *learnt])
    spaced = [line for section in sections if section for line in ("", *section)]
    return [*(f"  {line}" for line in criteria), *spaced]


def _in_brief(result: Result) -> list[str]:
    lines = []
    for finding in result["findings"][:1] if result["outcome"] != "right" else ():
        said = finding["errors"].splitlines() if finding["kind"] == "build" else []
        first_error = ([line for line in said if "error" in line.lower()] or said)[:1]
        lines += finding["reason"].splitlines() + first_error
    lines += [f"Note: {remark}" for remark in result["remarks"]]
    return [f"  {line}" for line in lines]
