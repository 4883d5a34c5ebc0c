"""What is worth saying of a program and costs it nothing: its habits, and small slips."""

import json
from collections.abc import Iterator, Sequence
from functools import partial

from pycore.judging import sentence
from pycore.solving.course import DEFAULT_COURSE, USUAL, Course, course_table
from pycore.solving.course_checks import toml_rows
from pycore.solving.graph_file import GRAPH_FILE
from pycore.testing.explaining import setting
from pycore.testing.habits import Habits, stated_habits
from pycore.testing.trials import Trial
from pycore.testing.trying import Candidate

MAX_SLIPS = 3
_HABITS = {
    "other_files": "It was given the word list as {} too, since it names or holds such a file.",
    "graph_files": "It was given the graph as {} too, since it names or holds such a file.",
    "pairs_file": "It reads its queries from {}.",
    "heading": "It reads a word file that has these lines above the words: {}.",
    "upper_case": "It needs its words in capitals.",
    "arguments": "It was started with the arguments {}.",
    "first_input": "Wordtrail typed {} to begin.",
    "input": "Wordtrail typed {} for it to work on.",
    "next_input": "Wordtrail typed {} between queries.",
    "last_input": "Wordtrail typed {} to make it quit.",
    "one_query": "It was given one query a run, since no way was found to ask it a second.",
    "output_file": "It writes its answer to {}.",
}
_MEANINGS = {
    "found": "It gives its answer as {}.",
    "no_route": "It says that there is no route with {}.",
    "unknown_word": "It refuses an unknown word with {}.",
    "same_word": "It refuses equal words with {}.",
}


def habit_keys(candidate: Candidate) -> str:
    """What was learnt, as lines for a course file."""
    stated, course = candidate.terms.course, candidate.voice.course
    lines = course.lines if course.lines != stated.lines else DEFAULT_COURSE.lines
    table = course_table(Course(program=_learnt(candidate), lines=lines))
    sections = {key: value for key, value in table.items() if key != "version"}
    return "\n".join(toml_rows(sections)).strip()


def on_habits(candidate: Candidate) -> Iterator[str]:
    for key, value in _learnt(candidate)._asdict().items():
        if key.endswith("_files"):
            value = tuple(filter(partial(_is_worth_naming, candidate), value))
        if value and key in _HABITS:
            yield _HABITS[key].format(_quoted(value))
    for meaning, remark in _MEANINGS.items():
        stated = (USUAL, *getattr(candidate.terms.course.lines, meaning))
        lines = getattr(candidate.voice.course.lines, meaning)
        if learnt := tuple(line for line in lines if line not in stated):
            yield remark.format(_quoted(learnt))
    if candidate.probed[0].died_for_input:
        yield "It asks for more input after its answer. That is allowed, but no test gives more."


def on_slips(trials: Sequence[Trial]) -> list[str]:
    """The first few kinds of slip that cost nothing, each with a small run that shows it."""
    firsts: dict[str, str] = {}
    for trial in sorted(trials, key=lambda trial: trial.case.size > 9):
        asked = ", then ".join(f'"{start}" to "{end}"' for start, end in trial.case.queries[:3])
        example = setting(trial.case) + f", asked for {asked}" * bool(asked)
        for judgement in trial.heard.judgements:
            for remark in judgement.remarks:
                firsts.setdefault(remark.kind, f"{sentence(remark)} ({example}.)")
    return list(firsts.values())[:MAX_SLIPS]


def _learnt(candidate: Candidate) -> Habits:
    """The habits that neither the assignment nor the course had given."""
    habits, stated = candidate.drive.habits, stated_habits(candidate.terms)
    if candidate.terms.is_stage_one:
        name = habits.output_file
        habits = habits._replace(graph_files=(), output_file="" if name == GRAPH_FILE else name)
    return Habits(**{k: v for k, v in habits._asdict().items() if v != getattr(stated, k)})


def _is_worth_naming(candidate: Candidate, path: str) -> bool:
    """The list is also put under names that are only long shots, such as "wrote graph.txt"."""
    is_long_shot = " " in path or path.endswith(".txt.txt")
    return not is_long_shot and path != candidate.drive.habits.output_file


def _quoted(value: object) -> str:
    items = value if isinstance(value, tuple) else (value,)
    return ", ".join(json.dumps(item, ensure_ascii=False) for item in items)
