"""One query's verdict, from all the claims that are, or may be, its answer."""

from collections import Counter
from collections.abc import Collection

from pycore.base.phrases import counted
from pycore.base.work import Work
from pycore.checking.claims import REFUSALS, Claim, Finding, unclear, waiting, wrong
from pycore.checking.matching import Match, is_whole
from pycore.checking.missed import missed_step
from pycore.checking.refusals import NOUNS, about_other_words, judge_refusal
from pycore.checking.routes import from_start, judge_length, judge_route
from pycore.checking.snake import slips
from pycore.checking.task import Task
from pycore.checking.traces import with_trace
from pycore.solving.course import DEFAULT_COURSE
from pycore.solving.puzzle import Puzzle
from pycore.solving.routes import shortest_routes

MAX_WAITED_ON = 6

Entry = tuple[Claim, Finding]


def judge_query(
    found: Match, claims: list[Claim], puzzle: Puzzle, task: Task
) -> Work[tuple[Claim | None, Finding]]:
    """The verdict, and the claim on which it rests."""
    claim: Claim | None
    answers = [claim for claim in found.own if not claim.weak] or found.own or found.maybe
    # Beside an annotated route, the same words in a row need no annotations.
    has_notes = any(stop.note for claim in answers for stop in claim.stops)
    judged: list[Entry] = []
    for claim in answers:
        is_summary = has_notes and not any(stop.note for stop in claim.stops)
        judged.append((claim, (yield from _judge(claim, puzzle, task, is_summary))))
    rivals: list[Entry] = []
    for claim in found.rivals:
        rivals.append((claim, (yield from _judge(claim, puzzle, task, has_notes))))
    if task.is_a_trial and task.course.answer != "all":
        judged, rivals = (_without_working(entries, judged) for entries in (judged, rivals))
    if found.skipped:
        judged += [entry for entry in rivals if entry[1].outcome == "right"]
        absent = yield from _no_answer(found, claims, puzzle, task)
        return _one_of(judged, absent)
    claim, finding = _all_of(judged, task) if found.own else _one_of(judged, None)
    if finding.outcome == "right" and claim:
        finding = _in_context(claim, finding, rivals, task)
    if finding.outcome == "right" and claim:
        finding = (yield from _incomplete(answers, puzzle, task)) or finding
    if finding.outcome == "right" and claim and task.course == DEFAULT_COURSE:
        finding = yield from _with_remarks(claim, finding, answers + found.rivals, puzzle, task)
    return claim, finding


def likeliest(lines: list[Claim], words: Collection[str]) -> list[Claim]:
    """The few unread lines that are most like an answer: those that name the words, or are last."""
    return sorted(lines, key=lambda line: (-len({*line.names} & {*words}), -line.line))[
        :MAX_WAITED_ON
    ]


def _judge(claim: Claim, puzzle: Puzzle, task: Task, is_summary: bool = False) -> Work[Finding]:
    answer = yield from task.answer(puzzle)
    if claim.kind == "crash":
        return wrong(claim.line, f"The program {_failed(claim)} before it answered.")
    if claim.kind == "cut":
        why = "Not understood. The trace stops here, with no result after it. Is it cut off?"
        finding = unclear(claim.line, why)
    elif claim.kind == "route":
        finding = yield from judge_route(claim, puzzle, task, task.needs_notes and not is_summary)
    elif claim.kind == "length":
        finding = yield from judge_length(claim, puzzle, task)
    else:
        finding = judge_refusal(claim, answer, puzzle, task)
    if finding.outcome == "wrong" and claim.kind in ("length", "no-route") and not puzzle.unknown:
        finding = yield from _with_causes(claim, finding, puzzle, task)
    if claim.stops and (
        claim.doubtful if finding.outcome == "wrong" else claim.doubtful and claim.weak
    ):
        why = (
            "It may be the words as typed, or the answer."
            if claim.weak
            else f"If it is the answer, it is wrong. {finding.why}"
        )
        finding = waiting(why, claim)
    return (
        (yield from with_trace(finding, claim, puzzle, task)) if task.rule == "ladder" else finding
    )


def _with_causes(claim: Claim, finding: Finding, puzzle: Puzzle, task: Task) -> Work[Finding]:
    count = claim.counts[0].number if claim.kind == "length" else None
    why = ""
    if task.rule == "snake" and task.course.count in (None, "words"):
        why = yield from slips(count, puzzle, task)
        finding = finding._replace(why=f"{finding.why} {why}".strip())
    words = len((yield from task.answer(puzzle)).route)
    if words and (count is None or (why and count > words)):
        missed = yield from missed_step(task, puzzle, [])
        finding = finding._replace(missed=str(missed or ""))
    return finding


def _failed(crash: Claim) -> str:
    return f"failed ({crash.text})" if crash.text else "failed"


def _without_working(entries: list[Entry], judged: list[Entry]) -> list[Entry]:
    """Beside a right answer that is marked as the answer, bare words are the search at work.

    One output could be right by luck, but a program must do this in every test.
    """
    answer = next((c for c, found in judged if found.outcome == "right" and _is_marked(c)), None)
    return [
        (claim, finding)
        for claim, finding in entries
        if not answer or _is_marked(claim) or (answer.kind in REFUSALS and claim.line > answer.line)
    ]


def _is_marked(claim: Claim) -> bool:
    return claim.announced or not claim.stops or any(stop.note for stop in claim.stops)


def _is_firm(claim: Claim, task: Task) -> bool:
    """Whether a claim could be nothing but an answer to its query: no log line reads like it."""
    steps = sum(map(task.joins, claim.route, claim.route[1:]))
    is_a_mere_list = claim.stops[3:] and 3 * steps < len(claim.stops)
    return is_whole(claim, task) and not (claim.weak or is_a_mere_list or claim.kind == "no-word")


def _all_of(judged: list[Entry], task: Task) -> Entry:
    """Every one of these answers the query, so it is right only if they all are."""
    good = [entry for entry in judged if entry[1].outcome == "right"]
    bad = [entry for entry in judged if entry[1].outcome != "right"]
    if not good:
        firm = [entry for entry in bad if not entry[0].stops or is_whole(entry[0], task)] or bad[
            -1:
        ]
        return min(firm, key=lambda entry: entry[1].outcome != "wrong")
    answer, verdict = max(good, key=lambda entry: (bool(entry[0].blocks), entry[0].announced))
    for claim, finding in sorted(bad, key=lambda entry: entry[1].outcome != "wrong"):
        is_work = bool(claim.line < answer.line or claim.unread_before) and _is_unannounced(
            claim, answer
        )
        is_about_a_word = claim.kind == "no-word" and answer.kind in REFUSALS
        if finding.outcome == "wrong" and (
            is_about_a_word or (_is_firm(claim, task) and not is_work)
        ):
            twice = f"The output answers this query twice, and line {answer.line} disagrees."
            is_list = claim.stops and answer.stops and task.course.answer == "all"
            return claim, finding._replace(why=finding.why if is_list else f"{finding.why} {twice}")
        if finding.outcome == "unclear" and is_whole(claim, task):
            return claim, finding
    return answer, _in_context(answer, verdict, bad, task)


def _is_unannounced(claim: Claim, answer: Claim) -> bool:
    """Whether some words may be the search at work, as the real answer is plainly marked."""
    return not _is_marked(claim) and _is_marked(answer)


def _one_of(
    judged: list[Entry], absent: tuple[Claim | None, Finding] | None
) -> tuple[Claim | None, Finding]:
    """Any one of these may be the answer, so they must agree."""
    entries = [*judged, *filter(None, [absent])]
    if len({finding.outcome for _, finding in entries}) == 1:
        claim, finding = max(entries, key=lambda entry: len(entry[0].stops) if entry[0] else 0)
        if absent and judged and claim and claim.kind in REFUSALS and not claim.names:
            doubt = " If this line is for another query, this one has no answer."
            finding = finding._replace(why=finding.why + doubt * (finding.outcome == "wrong"))
        return claim, finding
    if doubts := [entry for entry in entries if entry[1].outcome == "unclear"]:
        return doubts[-1]
    claim = next(claim for claim, finding in judged if finding.outcome == "right")
    why = "Not understood. This would be right, but it may be the answer to another query."
    return claim, unclear(claim.line, why)


def _in_context(answer: Claim, finding: Finding, others: list[Entry], task: Task) -> Finding:
    """A right answer, in the light of lines that may be a second answer or may be only a log."""
    for claim, other in others:
        is_earlier = claim.line < answer.line
        if claim.kind == "crash" and not is_earlier:
            return finding.remarking(
                f"The program {_failed(claim)} afterwards, on line {claim.line}."
            )
        if (
            other.outcome == "right"
            or claim.kind in ("crash", "cut")
            or (claim.kind == "route" and not claim.stops)
        ):
            continue
        if claim.kind == "route":
            is_work = _is_unannounced(claim, answer) and not is_whole(claim, task)
            if (is_earlier and (is_work or claim.weak or not claim.stops[1:])) or (
                len(answer.stops) == 1 and claim.stops[0].word != answer.stops[0].word
            ):
                continue
        # An unknown word is how the snake's program ends.
        elif (
            claim.weak
            or answer.kind in REFUSALS
            or (task.rule == "snake" and claim.kind == "no-word")
        ):
            continue
        why = f"It contradicts line {answer.line}, unless it is a log line or another query's."
        return waiting(why, claim)
    return finding


def _incomplete(answers: list[Claim], puzzle: Puzzle, task: Task) -> Work[Finding | None]:
    """What right answers lack: a length, some of the routes, or a true number of them."""
    claims = [claim for claim in answers if claim.stops and is_whole(claim, task)]
    claims = [claim for claim in claims if claim.stops[-1].note] or claims
    if not claims:
        return None
    last, noun = claims[-1], NOUNS[task.rule]
    counts = [count for claim in answers for count in claim.counts]
    if task.course.answer == "length" and not counts:
        return unclear(
            last.line, f"Not understood. The {noun} is right, but its length is not given."
        )
    tallies = [count for count in counts if count.unit == "routes" and count.number != len(claims)]
    if task.course.answer != "all" and not tallies:
        return None
    total = (yield from task.fact(shortest_routes, puzzle)).count
    seen: Counter[tuple[str, ...]] = Counter()
    for claim in claims if task.course.answer == "all" else []:
        route = tuple(stop.word for stop in from_start(claim, puzzle, task))
        seen[route] += 1
        if seen[route] > task.pairs.count((puzzle.start, puzzle.end)):
            return wrong(claim.line, f"This {noun} is printed twice. The course wants each once.")
    if seen and len(seen) < total:
        why = f"The course wants every shortest {noun}, and there are more than {len(seen):,}."
        if last.unread_after and last.unread_after.names:
            return waiting(f"{why} This line may be one.", last.unread_after)
        return wrong(last.line, why)
    if false := [count for count in tallies if count.number != total]:
        why = f"It counts {counted(false[0].number, noun)}, but {len(claims):,} can be read."
        return waiting(why, false[0].source)
    return None


def _with_remarks(
    claim: Claim, finding: Finding, lines: list[Claim], puzzle: Puzzle, task: Task
) -> Work[Finding]:
    """Where a right answer strays from the assignment's wording."""
    text, kinds = (yield from task.answer(puzzle)).text, {line.kind for line in lines}
    printed = "".join([claim.text, *(count.source.text for count in claim.counts)])
    if task.rule == "snake" and text.lower().replace(" ", "") not in printed.replace(" ", ""):
        return finding.remarking(f"The assignment's wording is: {text}")
    if task.rule == "ladder" and claim.stops and not claim.counts:
        return finding.remarking('The line "Found path of … cities" is missing.')
    if task.rule == "ladder" and puzzle.unknown and not {"no-word", "no-route"} <= kinds:
        return finding.remarking(
            'For an unknown word, the assignment asks for an error naming it, then "No Path".'
        )
    if task.rule == "transform" and not claim.names:
        return finding.remarking("A message of failure should name the words.")
    return finding


def _no_answer(
    found: Match, claims: list[Claim], puzzle: Puzzle, task: Task
) -> Work[tuple[Claim | None, Finding]]:
    pair = puzzle.start, puzzle.end
    query = f'"{puzzle.start}" to "{puzzle.end}"'
    if unread := [claim for claim in found.nearby if claim.kind == "unread"]:
        return None, waiting(f"It may be the answer for {query}.", *likeliest(unread, pair))
    for claim in reversed(found.nearby):
        if claim.weak and claim.stops and set(claim.names) == set(pair):
            return claim, (yield from _judge(claim, puzzle, task))
    others = [
        c
        for c in found.nearby
        if (c.names or c.echo)
        and not (c.kind == "crash" or c in found.maybe or (is_whole(c, task) and not c.typed))
    ]
    if others and not found.maybe:
        claim = others[0]
        why = about_other_words(claim, puzzle)
        is_about_others = claim.names[1:] or not set(claim.names) <= set(pair)
        if is_about_others and not (claim.doubtful or claim.typed):
            return claim, wrong(claim.stops[0].line if claim.stops else claim.line, why)
        return None, waiting(why, claim)
    last = next(claim for claim in reversed(claims) if claim.kind != "unread")
    is_late = task.ends_run is not None and task.order[pair] > task.ends_run
    if is_late and last.kind == "no-word":
        why = f"An unknown word ends the program, so it may never have read {query}."
        return None, unclear(last.line, f"Not understood. {why} Put the query with that word last.")
    if last.kind == "crash":
        return last, wrong(
            last.line, f"There is no answer for {query}. The program {_failed(last)}."
        )
    return None, wrong(0, f"There is no answer for {query}.")
