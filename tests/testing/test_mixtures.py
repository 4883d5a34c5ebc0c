"""No way of printing fails a right program, and none lets a wrong one pass."""

import pytest

from tests.testing.harness import result_of
from tests.testing.mixtures import mixture
from tests.testing.styles import SLIP, SOLVER

# The reader alone fails each of these, and each in another way.
MISLEADING = 5, 12, 14, 25, 77
MORE = [pytest.param(seed, marks=pytest.mark.extended) for seed in (36, 46, 94, 103)]


@pytest.mark.parametrize("seed", [*MISLEADING, *MORE])
def test_a_right_program_is_not_failed_for_what_else_it_prints(seed):
    assert result_of(*mixture(seed), tests=16)["outcome"] != "wrong"


def test_a_label_beside_equal_words_is_no_route_between_other_words():
    assert result_of(*mixture(1359))["outcome"] != "wrong"


def test_a_line_that_comes_with_every_answer_is_no_refusal():
    rule, text = mixture(1109)
    never_refuses = text.replace("    return []\n\ndef notes", "    return trails[-1]\n\ndef notes")
    assert never_refuses != text and result_of(rule, never_refuses)["outcome"] != "right"


@pytest.mark.extended
@pytest.mark.parametrize("first", range(0, 120, 30))
def test_right_programs_are_never_failed_and_mostly_passed(first):
    outcomes = [result_of(*mixture(seed))["outcome"] for seed in range(first, first + 30)]
    assert "wrong" not in outcomes and outcomes.count("right") >= 20


@pytest.mark.extended
@pytest.mark.parametrize("first", range(0, 40, 20))
def test_programs_with_a_slip_are_never_passed_and_mostly_failed(first):
    programs = map(mixture, range(first, first + 20))
    outcomes = [result_of(rule, text.replace(*SLIP))["outcome"] for rule, text in programs]
    assert "right" not in outcomes and outcomes.count("wrong") >= 15


LOSES_THE_START = "return trail + [word]", "return trail[1:] + [word]"
RUNS_BACKWARDS = "return trail + [word]", "return (trail + [word])[::-1]"


def answer_of(solver, rule, example):
    names = {"RULE": rule}
    exec(solver, names)
    return names["solve"](example["words"], *example["queries"][example["query"]])


@pytest.mark.parametrize(
    ("seed", "slip"),
    [
        (2006, LOSES_THE_START),
        pytest.param(2163, RUNS_BACKWARDS, marks=pytest.mark.extended),
        pytest.param(2172, SLIP, marks=pytest.mark.extended),
        pytest.param(2232, SLIP, marks=pytest.mark.extended),
    ],
)
def test_a_faulty_program_is_blamed_only_for_answers_that_are_wrong(seed, slip):
    rule, text = mixture(seed)
    result = result_of(rule, text.replace(*slip))
    examples = [found["example"] for found in result["findings"] if found["kind"] == "wrong"]
    assert examples
    for example in examples:
        assert answer_of(SOLVER.replace(*slip), rule, example) != answer_of(SOLVER, rule, example)
