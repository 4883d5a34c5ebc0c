"""Under any course, every sample that a kit or a pack hands out is judged right."""

import pytest

from pycore.base.wordlist import WordList
from pycore.judging import GraphTask, Task
from pycore.kit.pack import pack_files
from pycore.lists.builtin import common_words
from pycore.lists.pairs import parse_pairs
from pycore.solving.assignments import ASSIGNMENTS
from pycore.solving.course import EXAMPLES, Course, example_course, parse_course
from tests.judging.support import judged, judgements
from tests.kit.courses import drawn_kit


def faults(assignment, course, words, queries, output):
    """Whatever would cost a point, as well as whatever would fail."""
    task = Task(assignment.name, WordList(list(words)), queries, course=course)
    return [
        (query, judgement.faults, judgement.criteria)
        for query, judgement in zip(queries, judgements(task, output), strict=True)
        if judgement.outcome != "right" or set(judgement.criteria.values()) - {"passed"}
    ]


@pytest.mark.parametrize(
    "seed",
    [*range(9), 73, 296, 358, *(pytest.param(n, marks=pytest.mark.extended) for n in range(9, 36))],
)
def test_a_kit_s_samples_are_right_one_by_one_and_together(seed):
    kit = drawn_kit(seed)
    setting, files = kit.setting, kit.students(None)
    terms = setting.assignment, setting.course, setting.words
    queries = parse_pairs(files["samples/queries.txt"])
    assert faults(*terms, queries, files["samples/expected.txt"]) == []
    for number, query in enumerate(queries, 1):
        assert faults(*terms, [query], files[f"samples/{number:02}-output.txt"]) == []
    if setting.assignment.has_graph_file:
        task = GraphTask(WordList(list(setting.words)), setting.course.length)
        assert judged(task, files["samples/graph.txt"])[0]["outcome"] == "right"


def pack_faults(pack, course):
    for rule, assignment in ASSIGNMENTS.items():
        words = pack[f"{rule}/{assignment.word_file}"].split()[assignment.counts_its_words :]
        queries = parse_pairs(pack[f"{rule}/queries.txt"])
        assert len(queries) > 5
        yield from faults(assignment, course, words, queries, pack[f"{rule}/expected.txt"])


@pytest.mark.parametrize("name", EXAMPLES)
def test_the_pack_s_one_right_output_is_right_under_its_course(name):
    course = parse_course(example_course(name))
    pack = pack_files(course)
    assert parse_course(pack["course.toml"]) == course
    assert list(pack_faults(pack, course)) == []


@pytest.mark.parametrize("course", [Course(trace=True), Course(length=5)], ids=["trace", "length"])
def test_so_it_is_on_a_real_list(course):
    pack = pack_files(course, WordList(sorted(word for word in common_words() if len(word) < 6)))
    assert list(pack_faults(pack, course)) == []
    assert set(map(len, pack["ladder/queries.txt"].split())) == {course.length}
