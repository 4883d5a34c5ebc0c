"""What each part of a result is worth, and the one function that turns a result into a score."""

from collections.abc import Iterable, Mapping, Sequence

from pycore.base.errors import InputError
from pycore.base.phrases import counted
from pycore.messages.check import CheckOutcome
from pycore.messages.marking import PartMark, RubricLine, Score, ScoreLine, WorkChanges
from pycore.messages.results import Part, Result
from pycore.solving.course import Course
from pycore.solving.graph_file import GRAPH_FILE
from pycore.solving.rubric import DEFAULT_POINTS

Rubric = Sequence[RubricLine]

# A share of a line is rounded as gradebooks round, before it is added, so that the lines add up.
SHARE_DECIMALS = 2
DECIMALS = 4


def rubric_of(
    points: Iterable[tuple[str, float]], manual: Iterable[tuple[str, float]] = ()
) -> list[RubricLine]:
    return [
        RubricLine(name=name, points=worth, is_manual=is_manual)
        for lines, is_manual in ((points, False), (manual, True))
        for name, worth in lines
    ]


def program_rubric(course: Course, results: Iterable[Result]) -> list[RubricLine]:
    """The course's points for the criteria by which these programs were tested."""
    tested = {part["name"] for result in results for part in result["parts"]}
    points = [(name, course.rubric.worth(name)) for name in DEFAULT_POINTS if name in tested]
    return rubric_of(points, course.rubric.manual)


def reweighted(rubric: Rubric, points: Mapping[str, float]) -> list[RubricLine]:
    """The rubric with the marker's own points for some of its lines."""
    return [{**line, "points": points.get(line["name"], line["points"])} for line in rubric]


def points_by_line(points: list[float], rubric: Rubric) -> dict[str, float]:
    """One number is for every line. A graph.txt beside queries needs its own, after theirs."""
    names = [line["name"] for line in rubric if not line["is_manual"]]
    usual = [name for name in names if name != GRAPH_FILE] or names
    points = points * len(usual) if len(points) == 1 else points
    if len(points) not in (len(usual), len(names)):
        raise InputError(
            f"--points has {len(points)} numbers for {counted(len(names), 'column')}: "
            f"{', '.join(names)}. Give one for each, or one for all."
        )
    return dict(zip(names, points, strict=False))


def score(
    result: Result,
    rubric: Rubric,
    changes: WorkChanges | None = None,
    *,
    unclear_as_zero: bool = False,
    late_percent: float = 0,
) -> Score:
    """A part earns the share of its tests that pass, unless the marker has said otherwise."""
    changes = changes or {}
    parts = {part["name"]: part for part in result["parts"]}
    lines = [_scored(line, parts.get(line["name"]), changes, unclear_as_zero) for line in rubric]
    waiting = [line for line in lines if line["points"] is None]
    out_of = sum(line["out_of"] for line in lines)
    earned = sum(line["points"] or 0 for line in lines)
    penalty = share_of(out_of, late_percent / 100)
    deduction = min(earned, max(changes.get("deduction", penalty), 0))
    is_unclear = any(line["outcome"] for line in waiting)
    return Score(
        points=None if is_unclear else _rounded(earned - deduction),
        out_of=_rounded(out_of),
        lines=lines,
        deduction=_rounded(deduction),
        unfilled=[line["name"] for line in waiting if not line["outcome"]],
    )


def score_so_far(total: Score) -> float:
    """The points of the lines that are settled: the mark itself, once there is one."""
    return _rounded(sum(line["points"] or 0 for line in total["lines"]) - total["deduction"])


def share_of(points: float, share: float) -> float:
    """
    >>> share_of(10, 1 / 3), share_of(0.125, 1)
    (3.33, 0.125)
    """
    return _rounded(points if share == 1 else min(points, round(points * share, SHARE_DECIMALS)))


def number(points: float) -> str:
    """
    >>> number(40.0), number(2.5), number(0)
    ('40', '2.5', '0')
    """
    return f"{points:.{DECIMALS}f}".rstrip("0").rstrip(".")


def in_words(total: Score) -> str:
    """Such as "85 of 100", with what was taken off and what is still to come."""
    if total["points"] is None:
        return "No mark yet"
    to_come = f", before {', '.join(total['unfilled'])}" if total["unfilled"] else ""
    taken = f" ({number(total['deduction'])} deducted)" if total["deduction"] else ""
    return f"{number(total['points'])} of {number(total['out_of'])}{taken}{to_come}"


def _scored(
    line: RubricLine, part: Part | None, changes: WorkChanges, unclear_as_zero: bool
) -> ScoreLine:
    name, out_of = line["name"], line["points"]
    overrule = changes.get("outcomes", {}).get(name)
    given = changes.get("points", {}).get(name)
    outcome: CheckOutcome | None = None
    share = None
    if not line["is_manual"]:
        outcome = overrule or (part["outcome"] if part else "unclear")
        share = _share(outcome, None if overrule else part, unclear_as_zero)
    if given and given["out_of"] > 0:
        points: float | None = _part_mark(given, out_of)
    elif share is None and out_of:
        points = None
    else:
        points = share_of(out_of, share or 0)
    is_changed = bool(overrule) or given is not None
    return ScoreLine(
        name=name, points=points, out_of=_rounded(out_of), outcome=outcome, is_changed=is_changed
    )


def _part_mark(given: PartMark, out_of: float) -> float:
    points = min(max(given["points"], 0), given["out_of"])
    is_as_typed = _rounded(given["out_of"]) == _rounded(out_of)
    return _rounded(points) if is_as_typed else share_of(out_of, points / given["out_of"])


def _share(outcome: CheckOutcome, part: Part | None, unclear_as_zero: bool) -> float | None:
    if outcome == "right":
        return 1
    if outcome == "unclear" and not unclear_as_zero:
        return None
    return part["passed"] / part["tests"] if part and part["tests"] else 0


def _rounded(points: float) -> float:
    """A whole number is an int, so that JSON shows 40 and not 40.0."""
    rounded = round(points, DECIMALS)
    return int(rounded) if rounded == int(rounded) else rounded
