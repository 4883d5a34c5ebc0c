"""A best-first search for the habits under which a program answers the first probe.

It starts from the assignment's own habits and some usual others. A guess that leaves the program
asking for input leads to replies to its prompt. One that it takes to the end, with no answer, leads
to other layouts of its files. A guess after which it does nothing new leads nowhere.
"""

import heapq
from collections.abc import Iterator, Sequence
from itertools import count, product
from typing import Any, NamedTuple

from pycore.messages.runs import Built
from pycore.testing.habits import Habits, query_input, stated_habits
from pycore.testing.made_up import probes
from pycore.testing.probing.clues import Clues, clues_for, likeliest_pairs_files, with_files
from pycore.testing.probing.evidence import LABEL, MAX_COMPARED, MAX_HELD_BACK, answering, manner
from pycore.testing.probing.replies import OUTPUT_FILE, PAIR, arguments_from, replies_to
from pycore.testing.sitting import Drive, Exam, Run, Sitting
from pycore.testing.terms import Terms

MAX_RUNS = 90
MAX_TIMEOUTS = 3
MAX_LINES = 8
# What is borrowed from a classmate. Another's layout of files might hide a slip in reading.
WAY_OF_INPUT = "arguments", "first_input", "input", "last_input"
PAIRS_FILE = "pairs.txt"

# What each kind of guess costs. The cheapest is tried next.
_NEXT_ENTRY, _KNOWN, _DIALOGUE, _ARGUMENTS, _LAYOUT, _VERB, _BLIND = 0.1, 0.5, 1, 1.5, 1.5, 2.5, 3.5
_NEXT_GUESS, _NEXT_REPLY, _SAME_PROMPT = 0.05, 1, 2

_WORDS = "{start}\n{end}", PAIR
_USUAL_ARGUMENTS = (
    "{file} {start} {end}",
    "{start} {end}",
    "{file}",
    "{start} {end} {file}",
    "{file} {pairs}",
    f"{{file}} {{pairs}} {OUTPUT_FILE}",
    f"{{file}} {{start}} {{end}} {OUTPUT_FILE}",
    "{file} {length} {start} {end}",
    "{pairs}",
)
_LISTS_TYPED = "{count}\n{words}\n%s", "%s\n{count}\n{words}", "{words}\n\n%s", "%s\n{words}"


class Search(NamedTuple):
    """With no `drive`, `near_misses` are the guesses that it ran through, likeliest first."""

    drive: Drive | None
    near_misses: tuple[tuple[Drive, Run], ...]
    first: Run


class _Guess(NamedTuple):
    cost: float
    drive: Drive
    lines: tuple[str, ...] | None = None  # typed so far, if its prompts are being followed
    before: str = ""  # what it had printed before the last of those lines
    prompt: str = ""
    is_layout: bool = False


def search(
    sitting: Sitting,
    built: Built,
    entries: Sequence[int],
    known: Sequence[Habits] = (),
    stated: Habits | None = None,
) -> Exam[Search]:
    """`known` is what worked for others. No guess goes against what is `stated`."""
    terms = sitting.terms
    stated = stated_habits(terms) if stated is None else stated
    clues = {entry: clues_for(terms, built, built["entries"][entry]) for entry in entries}
    queue = _Queue(stated)
    for place, entry in enumerate(entries):
        for first in _first_guesses(terms, built, clues[entry], Drive(entry, stated), known):
            queue.add(first._replace(cost=first.cost * (1 + place) + place * _NEXT_ENTRY))
    runs: list[Run] = []
    near_misses, seen, timeouts = [], set(), 0
    while (guess := queue.take()) and len(runs) < MAX_RUNS and timeouts < MAX_TIMEOUTS:
        drive = guess.drive
        run = yield from sitting.run(drive, probes(terms).far, LABEL)
        if run.outcome["ending"] == "timeout" and not timeouts:
            run = yield from sitting.run_alone(drive, run.case)
        timeouts += run.outcome["ending"] == "timeout"
        runs.append(run)
        if found := (yield from answering(sitting, drive, run)):
            return Search(found, (), runs[0])
        if run.cannot_start:
            queue.drop(drive.entry)
            continue
        novelty = drive.entry, manner(run), _printed(run), len(guess.lines or ())
        if novelty not in seen:
            seen.add(novelty)
            near_misses += [(drive, run)] * (not run.died_for_input and not guess.is_layout)
            for following in _next_guesses(terms, clues[drive.entry], guess, run):
                queue.add(following)
    return Search(None, tuple(near_misses), runs[0])


def first_drive(terms: Terms, built: Built, entry: int, stated: Habits) -> Drive:
    """The assignment's own habits, with our list wherever the source names a file."""
    return Drive(
        entry, with_files(terms, stated, clues_for(terms, built, built["entries"][entry]).named)
    )


class _Queue:
    """Guesses, cheapest first and each once."""

    def __init__(self, stated: Habits) -> None:
        self._stated = {
            key: value
            for key, value in stated._asdict().items()
            if value != Habits._field_defaults[key] and not key.endswith("_files")
        }
        self._heap: list[tuple[float, int, _Guess]] = []
        self._order = count()
        self._taken: set[Drive] = set()

    def add(self, guess: _Guess) -> None:
        habits = guess.drive.habits._replace(**self._stated)
        if "{pairs}" in f"{habits.arguments} {habits.input}" and not habits.pairs_file:
            habits = habits._replace(pairs_file=PAIRS_FILE)
        guess = guess._replace(drive=guess.drive._replace(habits=habits))
        heapq.heappush(self._heap, (guess.cost, next(self._order), guess))

    def drop(self, entry: int) -> None:
        self._heap = sorted(each for each in self._heap if each[-1].drive.entry != entry)

    def take(self) -> _Guess | None:
        while self._heap:
            guess = heapq.heappop(self._heap)[-1]
            if guess.drive not in self._taken:
                self._taken.add(guess.drive)
                return guess
        return None


def _first_guesses(
    terms: Terms, built: Built, clues: Clues, start: Drive, known: Sequence[Habits]
) -> Iterator[_Guess]:
    usual = with_files(terms, start.habits, clues.named)
    has_fields = any("{start}" in word or "{file}" in word for word in built["command"])

    def guess(cost: float, lines: tuple[str, ...] | None = None, **changes: Any) -> _Guess:
        return _Guess(cost, Drive(start.entry, usual._replace(**changes)), lines)

    yield guess(0, tuple(query_input(terms, usual).splitlines()))
    for place, other in enumerate(known):
        yield guess(_KNOWN + place * _NEXT_GUESS, **{k: getattr(other, k) for k in WAY_OF_INPUT})
    yield guess(_DIALOGUE, (), input="", last_input="")
    if clues.takes_arguments and not has_fields:
        for place, arguments in enumerate(_argument_lists(terms)):
            cost = _ARGUMENTS + place * _NEXT_GUESS
            yield guess(cost, (), arguments=arguments, input="", last_input="")
            if typed := ("{words}" if "{start}" in arguments else _WORDS[0]):
                is_whole = "{file}" in arguments and "{start}" in arguments
                if not is_whole and "{pairs}" not in arguments and not terms.is_stage_one:
                    yield guess(cost + _NEXT_REPLY, arguments=arguments, input=typed)
    for verb in clues.verbs:
        if not terms.is_stage_one:
            yield guess(_VERB, input=f"{verb} {PAIR}", last_input="")
        if clues.takes_arguments:
            for place, arguments in enumerate([(), *_argument_lists(terms)[:2]]):
                cost = _VERB + place * _NEXT_GUESS
                yield guess(cost, (), arguments=(verb, *arguments), input="", last_input="")
    for place, typed in enumerate(_blind_inputs(terms)):
        yield guess(_BLIND + place * _NEXT_GUESS, input=typed)


def _argument_lists(terms: Terms) -> list[tuple[str, ...]]:
    if terms.is_stage_one:
        return [("{file}", "{graph}"), ("{file}",)]
    lists = [tuple(text.split()) for text in _USUAL_ARGUMENTS]
    graphs = [("{graph}", "{start}", "{end}"), ("{graph}",)]
    return lists + graphs * terms.assignment.has_graph_file


def _blind_inputs(terms: Terms) -> list[str]:
    """For a program that has no prompts, or whose runner cannot tell when it is waiting."""
    if terms.is_stage_one:
        return ["{file}\n{graph}", "1\n{file}\n{graph}", "{length}"]
    firsts = ["", "{file}\n", *["{graph}\n"] * terms.assignment.has_graph_file]
    firsts += ["1\n", "{file}\n1\n", "1\n{file}\n", "{length}\n", "{file}\n{length}\n", "\n", "y\n"]
    typed = [first + words for first, words in product(firsts, _WORDS)]
    return [*typed[:4], *(text % PAIR for text in _LISTS_TYPED), *typed[4:]]


def _next_guesses(terms: Terms, clues: Clues, guess: _Guess, run: Run) -> Iterator[_Guess]:
    habits, said = guess.drive.habits, f"{run.outcome['output']}\n{run.outcome['errors']}"

    def changed(cost: float, habits: Habits) -> _Guess:
        return guess._replace(cost=guess.cost + cost, drive=guess.drive._replace(habits=habits))

    if not habits.arguments and (arguments := arguments_from(terms, said[:2000])):
        asked = habits._replace(arguments=arguments, input="", last_input="")
        yield changed(_NEXT_GUESS, asked)._replace(lines=())
    if run.wants_input and guess.lines is not None and len(guess.lines) < MAX_LINES:
        printed = _printed(run)
        prompt = printed.removeprefix(guess.before)
        again = _SAME_PROMPT * bool(prompt.strip() and prompt.endswith(guess.prompt or "\0"))
        again += _SAME_PROMPT * (habits.input is None)
        for place, reply in enumerate(replies_to(terms, prompt, habits.arguments + guess.lines)):
            lines = (*guess.lines, reply)
            typed = habits._replace(input="\n".join(lines) + "\n" * (not reply), last_input="")
            following = changed(_NEXT_GUESS + again + place * _NEXT_REPLY, typed)
            yield following._replace(lines=lines, before=printed, prompt=prompt)
    has_words = "{end}" in f"{habits.arguments} {query_input(terms, habits)}"
    if not guess.is_layout and (has_words or not run.died_for_input):
        for place, layout in enumerate(_layouts(terms, clues, habits, _reads_input(run))):
            yield changed(_LAYOUT + place * _NEXT_GUESS, layout)._replace(is_layout=True)


def _layouts(terms: Terms, clues: Clues, habits: Habits, reads_input: bool) -> Iterator[Habits]:
    yield with_files(terms, habits, clues.handed_in)
    yield habits._replace(upper_case=True)
    has_heading = bool(terms.assignment.file_lines(()))
    yield habits._replace(heading="" if has_heading else "{count}")
    yield habits._replace(heading="{count}\n{count}")
    if terms.is_stage_one:
        return
    for path in [] if reads_input else likeliest_pairs_files(habits.other_files):
        others = tuple(other for other in habits.other_files if other != path)
        yield habits._replace(other_files=others, pairs_file=path, input="")
    if terms.assignment.has_graph_file:
        yield habits._replace(graph_files=habits.other_files + habits.graph_files, other_files=())
        if "{file}" in f"{habits.arguments} {habits.input}":
            yield habits._replace(
                arguments=tuple(word.replace("{file}", "{graph}") for word in habits.arguments),
                input=habits.input and habits.input.replace("{file}", "{graph}"),
            )


def _reads_input(run: Run) -> bool:
    return bool(run.outcome["prompts"]) or run.outcome["asked_at"] is not None


def _printed(run: Run) -> str:
    """What it had printed when it asked for more input, or else what it was holding back."""
    output, asked_at = run.outcome["output"], run.outcome["asked_at"]
    shown = output[:MAX_HELD_BACK] if asked_at == 0 else output[:asked_at]
    return shown[-MAX_COMPARED:] if run.wants_input else ""
