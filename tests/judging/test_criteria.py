"""One slip costs its own criterion and no other."""

import pytest

from pycore.answers import Output
from pycore.judging import finding, in_view_of_all, title
from pycore.solving.course import parse_course
from tests.judging import students
from tests.judging.support import example, judgements, task

WORDS = ["mist", "most", "moss", "miss", "mast", "past", "post", "tree", "moist"]
FOUND = "Found path of {} cities\n[{}]"
NOTED = "mist\nmost (change i at position {} to o)\nmoss (change t at position 4 to s)"
TRACE = example("ladder/trace-dfs.txt")
SNAKES = ["apple telephone", "grill nonsense", "chair ironic", "phenomenon nonsense"]


def judgement(rule, query, text, settings="", words=WORDS, **options):
    course = parse_course(f"version = 1\n{settings}")
    (only,) = judgements(task(rule, query, words, course=course, **options), text)
    return only


def summary(found):
    """Such as "routes:passed form:failed | false-count"."""
    marks = [f"{name}:{mark}" for name, mark in found.criteria.items()]
    return " ".join([*marks, "|", *(fault.kind for fault in found.faults)])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (FOUND.format(3, "mist, most, moss"), "routes:passed form:passed |"),
        (FOUND.format(2, "mist, most, moss"), "routes:passed form:failed | false-count"),
        (FOUND.format(3, "moss, most, mist"), "routes:passed form:failed | backwards"),
        (FOUND.format(3, "mist, post, moss"), "routes:failed form:passed | false-step"),
        (FOUND.format(3, "moss, post, mist"), "routes:failed form:passed | wrong-start"),
        (FOUND.format(3, "most, moss"), "routes:failed form:passed | wrong-start"),
        (FOUND.format(3, "mist, most, moss, moss"), "routes:failed form:passed | repeated-word"),
        (FOUND.format(3, "mist, moss"), "routes:failed form:blocked | false-step"),
        ("No path", "routes:failed form:blocked | missed-route"),
        ("moss is not in the list", "routes:failed form:blocked | false-absence"),
        ("Segmentation fault", "routes:failed form:blocked | crash"),
        ("Path found in 9 steps\nmist most moss", "routes:passed form:unclear | unread"),
        ("Voilà", "routes:unclear form:unclear | nothing-read"),
    ],
)
def test_where_there_is_a_ladder(text, expected):
    assert summary(judgement("ladder", "mist moss", text)) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("No path", "refusals:passed |"),
        (FOUND.format(9, "mist, most"), "refusals:failed | wrong-end"),
        ("tree is not in the list", "refusals:failed | false-absence"),
    ],
)
def test_where_there_is_none(text, expected):
    assert summary(judgement("ladder", "mist tree", text)) == expected


def test_a_miscount_of_equal_words_costs_only_form():
    found = judgement("ladder", "mist mist", FOUND.format(0, "mist"))
    assert summary(found) == "routes:passed form:failed | false-count"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (NOTED.format(2), "routes:passed form:passed |"),
        (NOTED.format(1), "routes:passed form:failed | false-annotation"),
        ("mist\nmost\nmoss", "routes:passed form:failed | no-annotation"),
        ("mist\nmast\nmost\nmoss", "routes:failed form:failed | no-annotation detour"),
    ],
)
def test_annotations_are_form(text, expected):
    assert summary(judgement("transform", "mist moss", text)) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (TRACE, "routes:passed form:passed trace:passed |"),
        (TRACE.replace("of 5", "of 4"), "routes:passed form:failed trace:passed | false-count"),
        (TRACE.replace("path:[band, sand]", "path:[]"), "trace:failed | false-trace"),
        (TRACE[TRACE.index("Found") :], "routes:passed form:passed trace:failed | no-trace"),
        (TRACE[:65] + "\nNo path", "routes:failed form:blocked trace:blocked | missed-route"),
    ],
)
def test_a_required_trace(text, expected):
    assert summary(judgement("ladder", "band fake", text, "trace = true", None)).endswith(expected)


def test_a_trace_that_only_the_rubric_asks_for_costs_its_points_and_not_the_verdict():
    text = TRACE[TRACE.index("Found") :]
    found = judgement("ladder", "band fake", text, "[rubric]\nroutes = 1\ntrace = 1", None)
    assert (found.outcome, found.criteria["trace"]) == ("right", "failed")
    assert found.remark("no-trace").criterion == "trace"


def test_a_revisited_word_is_a_remark_on_an_output_and_a_fault_in_a_program():
    text = FOUND.format(5, "mist, most, mist, miss, moss")
    pasted = judgement("ladder", "mist moss", text)
    assert pasted.outcome == "right" and pasted.remark("revisit").place.line == 2
    tested = judgement("ladder", "mist moss", text, is_a_trial=True)
    assert summary(tested) == "routes:failed form:passed | revisit"


def snake_marks(miscount):
    """`miscount` gives how far off each answer is, by its place among the queries."""
    words, found = example("snake/words.txt").split()[1:], []
    for at, query in enumerate(SNAKES):
        front, _, size = students.snake(words, *query.split())[:-2].rpartition(" ")
        found.append(judgement("snake", query, f"{front} {int(size) + miscount(at)}.", words=None))
    return [summary(each) for each in in_view_of_all(found)]


@pytest.mark.parametrize("off", [-1, 1])
def test_a_length_that_is_always_off_by_one_is_a_way_of_counting(off):
    assert set(snake_marks(lambda _: off)) == {"routes:passed form:failed | false-count"}


def test_a_length_that_is_sometimes_off_by_one_is_a_fault_of_the_search():
    first, *others = snake_marks(lambda at: -(at == 0))
    assert first == "routes:failed form:blocked | false-length"
    assert set(others) == {"routes:passed form:passed |"}


def test_a_finding_has_the_fault_s_place_and_a_title_with_nothing_of_the_student_s():
    text = FOUND.format(3, "mist, post, moss")
    (fault,) = judgement("ladder", "mist moss", text).faults
    found = finding(fault, "routes", [Output("out.txt", text)])
    assert (found["kind"], found["fault"], found["part"]) == ("wrong", "false-step", "routes")
    assert fault.step == ("mist", "post") and "mist" in found["reason"]
    assert found["title"] == title(fault) and "mist" not in found["title"]
    assert found["printed_at"]["line"] == 2 and found["printed_at"]["excerpt"]


def test_an_unclear_finding_asks_about_the_line_that_it_quotes():
    text = "Bonjour\nRien entre mist et tree\nSalut"
    (fault,) = judgement("ladder", "mist tree", text).faults
    found = finding(fault, "refusals", [Output("out.txt", text)])
    assert found["printed_at"]["line"] == 2
    assert found["question"] == {
        "text": "Rien entre mist et tree",
        "shape": "Rien entre {start} et {end}",
        "meaning": "no_route",
    }
