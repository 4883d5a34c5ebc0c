"""A flaw as a finding: in words, and as data for a picture. It claims only what the run shows."""

import json
from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

from pycore.answers import Output
from pycore.base.graph import neighbours
from pycore.base.phrases import counted, megabytes
from pycore.base.work import finish
from pycore.judging import Fault, finding, sentence
from pycore.messages.results import Example, Finding, Place, Question
from pycore.messages.solving import Search
from pycore.solving.assignment import as_lines
from pycore.solving.graph_file import GraphFile
from pycore.solving.reference import reference
from pycore.testing.doubts import (
    AMONG_UNREAD,
    BARE_PAIR,
    ENDS_APART,
    MISREAD,
    OWN_REFUSAL,
    UNPROVED,
)
from pycore.testing.findings import bare_finding, last_lines, source_of_error
from pycore.testing.sitting import Run
from pycore.testing.terms import MAX_QUICK_WORDS, Case, Terms, word_list
from pycore.testing.trials import Flaw, Trial

MAX_NAMED = 10
MAX_SHOWN = 20_000

_ENDINGS = {
    "crash": ("crash", "Crashes"),
    "error status": ("crash", "Crashes"),
    "timeout": ("endless-loop", "Does not end"),
    "waiting": ("waits-for-input", "Waits for more input"),
    "endless output": ("endless-output", "Prints without end"),
    "memory": ("memory", "Takes too much memory"),
}
_DOUBTS = {
    BARE_PAIR: (
        "Prints only the two words where there is no route",
        "prints just the two words wherever there is no route. That may be its way of saying so, "
        "or a wrong route",
    ),
    MISREAD: (
        "Prints a right route among other words",
        "prints other words of the list around its route, and Wordtrail cannot tell which are "
        "its answer",
    ),
    ENDS_APART: (
        "Prints a route apart from its two ends",
        "names the two words, and lists only the words between them. That may be its way of "
        "giving a route, or a route that lacks its ends",
    ),
    UNPROVED: (
        "Prints what may be a right answer among other lines",
        "prints lines that may be a right answer, and others that seem to be a wrong one. "
        "Wordtrail cannot tell which are its answer",
    ),
    OWN_REFUSAL: (
        "May be refusing in its own way",
        "prints a message that it never prints with a route. That may be its way of refusing, "
        "or a fault",
    ),
    AMONG_UNREAD: (
        "Prints answers that cannot be told apart",
        "prints a line that is not understood, so its answers to several queries cannot be parted",
    ),
}


class Circumstances(NamedTuple):
    """What other runs have shown."""

    sources: Mapping[str, str]
    main: str  # the program's main file
    place: str | None = None  # "first" or "last": the word at fault; "" if neither; None if unknown
    finds_routes: bool = True
    reads_to_the_end: bool = False


def explained(terms: Terms, trial: Trial, flaw: Flaw, known: Circumstances) -> Finding:
    case, run = trial.case, trial.run
    right = terms.route(case.words, case.queries[flaw.query]) if case.queries else []
    taken = list(trial.route(flaw.query))
    # An earlier query, a lost word, or a search that never works would make a step look missed.
    is_plain = len(case.queries) == 1 and known.place == "" and known.finds_routes
    missed = _missed_step(flaw, right, taken) if is_plain else []
    if flaw.name in _DOUBTS:
        title, what = _DOUBTS[flaw.name]
        found = bare_finding(flaw.kind, flaw.name, title, "")
        what += ". This is not a fail. To settle it, read its output and overrule the verdict."
    elif flaw.fault:
        found = finding(flaw.fault, flaw.criterion, [Output("", trial.heard.text)])
        what = _wrong_answer(terms, trial, flaw, flaw.fault, right, missed, found["question"])
    else:
        is_waiting = run.died_for_input and not known.reads_to_the_end
        found = bare_finding(flaw.kind, *_ENDINGS["waiting" if is_waiting else flaw.name], "")
        what = how_it_ended(run, _asked(terms, case), is_waiting)
    sentences = [f"{setting(case)}, your program {what}"]
    if known.place:
        word = case.words[0 if known.place == "first" else -1]
        sentences.append(f'It passes when "{word}" is not the file\'s {known.place} word.')
    if flaw.criterion == "routes" and flaw.kind == "wrong" and not known.finds_routes:
        sentences.append("It fails every test that needs a step.")
    if case.is_large and flaw.kind != "unclear":
        sentences.append("The fault showed only on a long list: look for a fixed size or depth.")
    example = example_of(terms, run, flaw.query)
    steps = [[a, b] for a, b in pairwise(taken) if a != b and not terms.assignment.step(a, b)]
    if flaw.fault and flaw.name in ("missing-edge", "extra-edge"):
        edge = [str(dict(flaw.fault.facts)[name]) for name in ("word", "other")]
        missed, steps = (edge, []) if flaw.name == "missing-edge" else ([], [edge])
    example |= {"program_route": taken, "missed_step": missed, "false_step": next(iter(steps), [])}
    printed = _printed(trial)
    example["output"] = printed[:MAX_SHOWN] if printed.strip() else example["output"]
    found |= {"kind": flaw.kind, "part": flaw.criterion, "reason": " ".join(sentences)}
    found["example"] = example
    # Running out of input after an answer is our doing, and would only mislead.
    errors = "" if flaw.fault and run.died_for_input else run.outcome["errors"]
    found["errors"] = last_lines(errors)
    whole = Place(file=known.main, line=0, excerpt=[]) if known.main else None
    found["source_at"] = source_of_error(errors, known.sources) or whole
    return found


def example_of(terms: Terms, run: Run, query: int = 0) -> Example:
    case, graph = run.case, terms.graph(run.case.words)
    drawn = () if case.is_large else case.words
    if terms.is_stage_one:
        drawn = tuple(terms.assignment.allowed(drawn, terms.course))
    arguments = f"(started with the arguments: {' '.join(run.order['arguments'])})\n"
    return Example(
        words=list(case.words),
        queries=[list(pair) for pair in case.queries],
        query=query,
        typed=arguments * bool(run.order["arguments"]) + run.order["input"][:MAX_SHOWN],
        output=run.outcome["output"][:MAX_SHOWN],
        expected=_expected(terms, case, query)[:MAX_SHOWN],
        links=[[word, other] for word in drawn for other in neighbours(graph, word)],
        right_route=terms.route(case.words, case.queries[query]) if case.queries else [],
        program_route=[],
        missed_step=[],
        false_step=[],
        test=run.order,
    )


def setting(case: Case) -> str:
    if len(case.words) > MAX_NAMED:
        return f"With a list of {counted(len(case.words), 'word')}"
    *others, last = (f'"{word}"' for word in case.words)
    if others:
        return f"With just the words {', '.join(others)} and {last}"
    return f"With just the word {last}"


def how_it_ended(run: Run, asked: str, is_waiting: bool) -> str:
    """The rest of a sentence about a program that crashed or was stopped."""
    ending, errors = run.outcome["ending"], last_lines(run.outcome["errors"]).splitlines()
    if is_waiting:
        typed = " ".join(map(json.dumps, run.order["input"].splitlines()[-MAX_NAMED:]))
        given = f"Its input ends after {typed}." if typed else "It is given no input."
        return f"waits for more input than there is{asked}. {given}"
    if ending == "memory":
        return f"takes more and more memory{asked}, and was stopped."
    if ending == "endless output":
        return f"prints over {megabytes(run.order['output_limit'])}{asked}, and was stopped."
    if run.was_stopped:
        is_short = len(run.case.words) <= MAX_QUICK_WORDS
        why = " It is not waiting for input, so it may be caught in its search or another loop."
        return f"does not end within {run.order['seconds']:g} s{asked}.{why * is_short}"
    named = [line for line in errors if not line[:1].isspace()]
    what = "crashes" if ending == "crash" else "ends with an error status and no answer"
    return f"{what}{asked}" + (f": {named[-1].rstrip('.')}." if named else ".")


def _printed(trial: Trial) -> str:
    """What was judged, less the message of an exception, which is shown with the error."""
    text, raised = trial.heard.text, trial.run.raised
    is_added = raised and text.count(raised) > trial.run.outcome["output"].count(raised)
    return text.removesuffix(f"{raised}\n") if is_added else text


def _expected(terms: Terms, case: Case, query: int) -> str:
    if terms.is_stage_one:
        return as_lines(GraphFile(word_list(case.words), terms.course.length))
    puzzle = terms.puzzle(case.words, case.queries[query])
    search: Search = "dfs" if terms.assignment.needs_trace(terms.course) else "bfs"
    return finish(reference(terms.course, puzzle, search))[1]


def _wrong_answer(
    terms: Terms,
    trial: Trial,
    flaw: Flaw,
    fault: Fault,
    right: list[str],
    missed: list[str],
    question: Question | None,
) -> str:
    case, taken = trial.case, trial.route(flaw.query)
    if flaw.kind == "unclear":
        how = _teaching(fault, question)
        return f"prints something that Wordtrail cannot read{_asked(terms, case)}. {how}"
    if not case.queries:
        return f"does not write the right graph. {sentence(fault)}"
    trips = [_trip(terms, case, *query) for query in case.queries]
    trip = trips[flaw.query]
    if flaw.query:
        trip += f", after being asked to go {', then '.join(trips[: flaw.query][:MAX_NAMED])}"
    elif len(trips) > 1:
        trip += ", when other queries follow"
    route = f" A right route is {', '.join(right)}." if 1 < len(right) <= MAX_NAMED else ""
    if missed and taken:
        return (
            f"takes {counted(len(taken) - 1, 'step')} {trip}, where "
            f"{counted(len(right) - 1, 'step')} will do: it did not go from "
            f'"{missed[0]}" to "{missed[1]}", {_step_name(terms, *missed)}.'
        )
    # If other words are needed to bring the fault out, it is not the kind of step that is to blame.
    if missed and len(case.words) == 2:
        return f"finds no route {trip}: it missed {_step_name(terms, *missed)}."
    if fault.kind == "missed-route":
        return f"finds no route {trip}.{route}"
    if fault.kind == "no-answer":
        return f"prints no answer {trip}."
    return f"gives a wrong answer {trip}. {sentence(fault)}{route * (flaw.criterion == 'routes')}"


def _asked(terms: Terms, case: Case) -> str:
    trips = [_trip(terms, case, *query) for query in case.queries[:MAX_NAMED]]
    return f" when asked to go {', then '.join(trips)}" if trips else ""


def _trip(terms: Terms, case: Case, start: str, end: str) -> str:
    is_outside = not terms.course.start_in_list and start not in case.words
    return f'from "{start}"{" (which need not be in the list)" * is_outside} to "{end}"'


def _missed_step(flaw: Flaw, right: list[str], taken: list[str]) -> list[str]:
    """The one step of the right route that the program's answer lacks, if there is just one."""
    lacking = [pair for pair in pairwise(right) if pair not in pairwise(taken)]
    is_shown = flaw.name == "missed-route" or (flaw.name == "detour" and bool(taken))
    return list(lacking[0]) if is_shown and len(lacking) == 1 else []


def _step_name(terms: Terms, word: str, following: str) -> str:
    made = terms.assignment.steps([word, following])[1]
    at = made["at"]
    if made["kind"] == "join":
        return f'an overlap of {counted(made["size"], "letter")} ("{following[: made["size"]]}")'
    if made["kind"] == "delete":
        return f'a deletion at position {at + 1} (of "{word[at]}")'
    if made["kind"] == "insert":
        return f'an insertion after position {at} (of "{following[at]}")'
    return f'a change at position {at + 1} ("{word[at]}" to "{following[at]}")'


def _teaching(fault: Fault, question: Question | None) -> str:
    if not question:
        return f"This is not a fail. {sentence(fault)} To settle it, read its output."
    line = json.dumps(question["shape"], ensure_ascii=False)
    quoted = f"This is not a fail. The line is: {question['text'].strip()}\n"
    if not question["meaning"]:
        return (
            f"{quoted}{sentence(fault)} If that line is no part of the answer, add "
            f"ignore = [{line}] under [lines] in the course file."
        )
    return (
        f"{quoted}If that line is the answer, add {question['meaning']} = [{line}] under [lines] "
        "in the course file. If it is not, list it under ignore."
    )
