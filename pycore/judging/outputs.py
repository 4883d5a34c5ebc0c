"""The way in: an output goes to the reader, and each of its replies to the judges."""

from collections.abc import Sequence

from pycore.answers.answer import Reply, Route, is_weak
from pycore.answers.output import Output, Place
from pycore.answers.reader import UnreadableError, read_answers
from pycore.answers.shapes import unread
from pycore.answers.standing import NO_STANDING, Standing
from pycore.base.work import Progress, Work
from pycore.judging.faults import Fault, Judged, Judgement, Mark, Ruling
from pycore.judging.neighbours import with_neighbours_in_view
from pycore.judging.replies import judge_reply
from pycore.judging.routes import from_start
from pycore.judging.task import Query, Task
from pycore.messages.results import Criterion
from pycore.solving.course import DEFAULT_COURSE


def judge_output(task: Task, *outputs: Output, standing: Standing = NO_STANDING) -> Work[Judged]:
    """Judge one run of a program, whose output may be spread over several files."""
    try:
        reading = yield from read_answers(task, outputs, standing)
    except UnreadableError as problem:
        return (yield from _unreadable_run(problem, task))
    ruled, replies = [], reading.replies or [Reply()] * len(task.puzzles)
    for index, (puzzle, reply) in enumerate(zip(task.puzzles, replies, strict=True)):
        query = yield from task.solved(puzzle)
        if reading.replies:
            ruling = yield from judge_reply(reply, query)
        else:
            ruling = Ruling(None, (_nothing_read(reading.unread, query),))
        ruled.append((query, ruling))
        yield Progress("Queries judged", index, len(task.pairs))
    rulings = yield from with_neighbours_in_view(ruled, reading)
    judgements = (
        _with_quotes(_judgement(ruling, reply, query), query, outputs, standing)
        for (query, _), ruling, reply in zip(ruled, rulings, replies, strict=True)
    )
    named = (index for index, reply in enumerate(reading.replies) if _is_named(reply, task))
    return Judged(tuple(judgements), frozenset(named), has_answer=bool(reading.replies))


def unreadable(file: str, why: str) -> Judgement:
    """The judgement on a file that never became lines. Its place has the line 0."""
    return Judgement(
        (Fault("unreadable", "unclear", None, Place(file, 0), "", (("why", why),)),), {}
    )


def _unreadable_run(problem: UnreadableError, task: Task) -> Work[Judged]:
    (fault,) = unreadable(problem.file, str(problem)).faults
    judgements = []
    for puzzle in task.puzzles:
        query = yield from task.solved(puzzle)
        ruling = Ruling(None, (fault._replace(criterion=query.criterion),))
        judgements.append(_judgement(ruling, Reply(), query))
    return Judged(tuple(judgements))


def _nothing_read(lines: tuple[Place, ...], query: Query) -> Fault:
    task = query.task
    if task.course != DEFAULT_COURSE:
        case = "course"
    else:
        case = "annotated" if task.needs_notes else "route" if task.needs_route else "sentence"
    fault = query.unclear("nothing-read", None, case, name=task.assignment.name)
    return fault._replace(waits_on=lines)


def _is_named(reply: Reply, task: Task) -> bool:
    return any(task.is_named_by(answer) and not is_weak(answer) for answer in reply.given)


def _judgement(ruling: Ruling, reply: Reply, query: Query) -> Judgement:
    criteria = {criterion: _mark(criterion, ruling, query) for criterion in query.criteria}
    offered = [a for a in reply.given or reply.possible if a != ruling.answer and not is_weak(a)]
    routes = [a for a in [ruling.answer, *offered] if isinstance(a, Route) and a.stops]
    return Judgement(
        ruling.faults,
        criteria,
        ruling.remarks,
        None if ruling.faults else ruling.merit,
        ruling.answer,
        tuple(from_start(route, query) for route in routes),
    )


def _mark(criterion: Criterion, ruling: Ruling, query: Query) -> Mark:
    outcomes = {fault.criterion: fault.outcome for fault in (*ruling.remarks, *ruling.faults)}
    if criterion in outcomes:
        return "failed" if outcomes[criterion] == "wrong" else "unclear"
    if outcomes.get(query.criterion) == "unclear":
        return "unclear"  # all else rests on which line is the answer
    is_judged = criterion in ruling.tested or query.criterion not in outcomes
    return "passed" if is_judged else "blocked"


def _with_quotes(
    judgement: Judgement, query: Query, outputs: Sequence[Output], standing: Standing
) -> Judgement:
    """The lines on which its faults wait, quoted for a person."""
    files = {output.name: output for output in outputs}

    def quoted(fault: Fault) -> Fault:
        lines = (unread(files[at.file], at.line, query.task, standing) for at in fault.waits_on)
        is_the_answer = fault.kind == "nothing-read" or fault.case == "unread"
        meaning = query.meaning if is_the_answer else None
        return fault._replace(unread=tuple(lines), meaning=meaning) if fault.waits_on else fault

    faults, remarks = (tuple(map(quoted, some)) for some in (judgement.faults, judgement.remarks))
    return judgement._replace(faults=faults, remarks=remarks)
