"""A course's lines as patterns, and the reverse: a line's shape, as a template for a course."""

import re
from functools import lru_cache

from pycore.base.folding import fold
from pycore.checking.task import Task
from pycore.checking.tokens import runs, tokens
from pycore.checking.vocabulary import VOCABULARY
from pycore.solving.course import FIELD, MAX_TEMPLATE, MEANINGS, USUAL, Course, Meaning

_FIELDS = {"route": r".+?", "count": r"-?\d{1,18}"}
_ONE_WORD = r"\S{1,100}"
_BARE = re.compile(r"{count}|\W*(?:{count}\W*)?{route}\W*(?:{count}\W*)?")
_QUOTES = str.maketrans("“”", '""')


def plain(text: str) -> str:
    """Folded text with straight quotes and single spaces, as lines and templates are compared."""
    return " ".join(text.translate(_QUOTES).split())


@lru_cache(maxsize=8)
def patterns(course: Course) -> list[tuple[Meaning, re.Pattern[str]]]:
    """The course's lines, but for those with no wording, which are read as any others are."""
    found = []
    for meaning in MEANINGS:
        for template in filter(USUAL.__ne__, getattr(course.lines, meaning)):
            rows = [plain(fold(row)) for row in template.split("\n") if row.strip()]
            # A message of several lines is one answer, given by the line that names most.
            main = max(rows, key=lambda row: len(FIELD.findall(row)))
            for row in rows:
                is_bare = meaning == "found" and _BARE.fullmatch(row)
                if not (is_bare or (course.answer == "length" and row in ("0", "-1"))):
                    kept = row is main or meaning == "found"
                    found.append((meaning if kept else "ignore", _pattern(row)))
    return found


def fields(match: re.Match[str]) -> dict[str, str]:
    return {name.partition("_")[0]: value for name, value in match.groupdict().items()}


def shape(text: str, original: str, task: Task) -> str:
    """A line with a field in place of each thing that varies, in its own capitals if possible."""
    line = tokens(text, task)
    spans = [(run[0].at, run[-1].end, "route") for run in runs(line, task) if len(run) > 2]
    rest = [token for token in line if not any(a <= token.at < b for a, b, _ in spans)]
    named = [t for t in rest if t.word in task.asked and (t.quoted or t.word not in VOCABULARY)]
    pair = task.query([token.word for token in named[:2]]) if named[1:] else None
    for token in named:
        is_start = pair and token.word == pair[0] and (pair[0] != pair[1] or token is named[0])
        is_end = pair and token.word == pair[1]
        spans.append((token.at, token.end, "start" if is_start else "end" if is_end else "word"))
    numbers = [token for token in rest if token.is_number and token not in named]
    is_count = len(numbers) == 1 and numbers[0].word.isdecimal()
    spans += [(token.at, token.end, "count" if is_count else "any") for token in numbers]
    spans += [(*found.span(), "any") for found in FIELD.finditer(text)]
    if not any(t not in named and not t.is_number for t in rest) and not named[1:]:
        # With no wording of its own, a template for some words would match every answer too.
        spans = [span for span in spans if span[2] not in ("route", "word")]
    original = plain(original)
    at = fold(original).rfind(text)
    shown = original[at : at + len(text)] if at >= 0 else text
    shown = shown if fold(shown) == text else text
    done = len(text)
    for at, end, name in sorted(spans, reverse=True):
        if end <= done:
            shown, done = f"{shown[:at]}{{{name}}}{shown[end:]}", at
    if len(shown) > MAX_TEMPLATE:
        return shown[: MAX_TEMPLATE - 5].rpartition(" ")[0] + "{any}"
    return shown


def _pattern(row: str) -> re.Pattern[str]:
    def field(found: re.Match[str]) -> str:
        return f"(?P<{found[1]}_{next(numbers)}>{_FIELDS.get(found[1], _ONE_WORD)})"

    numbers = iter(range(len(row)))
    first, *others = (
        re.sub(r"\\\{(start|end|word|route|count)\\\}", field, re.escape(part))
        for part in re.split(r" ?\{any\} ?", row)
    )
    # Each {any} but the last takes as little as it can, once and for all, so none backtracks.
    middle = "".join(f"(?>.*?{part})" for part in others[:-1])
    return re.compile(first + middle + "".join(f".*{part}" for part in others[-1:]))
