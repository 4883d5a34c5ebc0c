"""Habits are learnt, and cost nothing. Rules are not learnt."""

import json
from pathlib import Path

import pytest

from pycore.base.errors import InputError
from pycore.solving.course import course_toml, parse_course
from pycore.solving.course_form import changed_field, form_fields
from pycore.testing.habits import typed_for
from pycore.testing.terms import Case, terms_for
from tests.testing.harness import examined, lost, plan_of, result_of, source
from tests.testing.styles import STYLES, styled

HABITS = Path(__file__).parent / "habits"
EXPECTED = json.loads((HABITS / "expected.json").read_text())
VERDICTS = {"right": "pass", "wrong": "fail", "unclear": "unclear"}
MENU = "has a menu that loads, searches and exits"


def files_of(name):
    paths = (path for path in (HABITS / name).rglob("*") if path.is_file())
    return {path.relative_to(HABITS / name).as_posix(): path.read_text() for path in paths}


@pytest.mark.parametrize("name", [n for n in EXPECTED if (HABITS / n / "main.py").exists()])
def test_each_habit_gets_its_verdict(name):
    expected = EXPECTED[name]
    result = result_of(expected["rule"], files_of(name), expected.get("course", ""))
    assert VERDICTS[result["outcome"]] in expected["verdict"].split("|")


@pytest.mark.parametrize("name", STYLES)
def test_a_right_program_passes_in_any_style(name):
    rule, course, _ = STYLES[name]
    result = result_of(rule, styled(name), course, tests=40)
    assert (result["outcome"], lost(result)) == ("right", set())


def test_a_log_on_the_error_stream_is_not_learnt_as_a_refusal():
    result = result_of("transform", styled("logs each query on the error stream"))
    assert result["outcome"] == "right"
    assert not [remark for remark in result["remarks"] if "no route" in remark and "INFO" in remark]


@pytest.mark.extended
@pytest.mark.parametrize("name", STYLES)
def test_no_style_hides_a_slip(name):
    rule, course, _ = STYLES[name]
    result = result_of(rule, styled(name, slip=True), course, tests=30)
    assert (result["outcome"], lost(result)) == ("wrong", {"routes"})


@pytest.mark.parametrize("name", [MENU, "gives a snake's length in its own words"])
def test_what_was_learnt_can_be_stated_and_then_needs_no_search(name):
    rule, runs = STYLES[name][0], []
    learnt = result_of(rule, styled(name))
    stated = examined(plan_of(rule, learnt["habits"]), styled(name), runs=runs).result
    assert learnt["habits"] and stated["habits"] == ""
    assert stated["outcome"] == "right" and len(runs) == stated["tests"]


@pytest.mark.parametrize("name", ["snake_queue.py", "ladder_stack.py", "transform_letters.py"])
def test_probing_costs_a_usual_program_at_most_one_run(name):
    runs = []
    result = examined(plan_of(name.split("_")[0]), source(name), runs=runs).result
    assert len(runs) <= result["tests"] + 1 and result["habits"] == ""


def test_what_worked_for_a_classmate_is_tried_first():
    alone, after = [], []
    first = examined(plan_of("ladder"), styled(MENU), runs=alone)
    second = examined(plan_of("ladder"), styled(MENU), known=first.habits, runs=after)
    assert second.result == first.result
    assert len(after) + 10 < len(alone)


def test_a_classmate_s_heading_does_not_hide_a_lost_first_word():
    known = examined(plan_of("ladder"), files_of("dictionary-header")).habits
    slip = files_of("control")["main.py"].replace(".split()", ".split()[1:]")
    assert examined(plan_of("ladder"), slip, known).result["outcome"] == "wrong"


@pytest.mark.parametrize(
    ("name", "old", "new", "criteria"),
    [
        ("control", "join(trail)", "join(trail[::-1])", {"form"}),
        ("control", "a not in words or ", "", {"refusals"}),
        ("own-wording", '"Geen trap gevonden"', '""', {"refusals"}),
        ("own-wording", "for w in words", "for w in words[1:]", {"routes"}),
    ],
)
def test_a_rule_is_never_learnt(name, old, new, criteria):
    result = result_of("ladder", files_of(name)["main.py"].replace(old, new))
    assert (result["outcome"], lost(result)) == ("wrong", criteria)


@pytest.mark.parametrize("line", ["Something went wrong", "Error 17", "Index out of range"])
def test_a_breakdown_is_not_learnt_as_a_refusal(line):
    program = files_of("own-wording")["main.py"].replace("Geen trap gevonden", line)
    assert result_of("ladder", program)["outcome"] != "right"


@pytest.mark.parametrize(
    ("error", "outcome"),
    [("That word is not in the dictionary", "right"), ("The stack is empty", "wrong")],
)
def test_an_error_that_it_raises_is_a_refusal_only_if_it_says_so(error, outcome):
    program = files_of("control")["main.py"].replace("return None", f"raise ValueError({error!r})")
    assert result_of("ladder", {"main.py": program})["outcome"] == outcome


def test_another_length_is_reported_and_not_learnt():
    result = result_of("ladder", files_of("five-letters-only"))
    assert result["outcome"] == "unclear" and "length = 5" in result["findings"][0]["reason"]


def test_colours_do_not_hide_the_words():
    program = files_of("control")["main.py"]
    program = program.replace("join(trail)", "join(f'\\x1b[1;32m{w}\\x1b[0m' for w in trail)")
    assert result_of("ladder", program)["outcome"] == "right"


@pytest.mark.parametrize(
    ("rule", "keys", "expected"),
    [
        ("snake", "", "words.txt\na\nb\n"),
        ("ladder", 'input = "{file}\\n{end} {start}\\n\\n"', "dictionary.txt\nb a\n\n"),
        ("transform", 'input = "{start}\\n{end}"', "a\nb\n*\n*\n"),
        ("transform", 'input = "{file}\\n{start} {end}\\n"', "words.txt\na b\n* *\n"),
        ("transform", 'first_input = "1"\nlast_input = "q"\nupper_case = true', "1\nA B\nq\n"),
        ("ladder", 'input = "{count}\\n{words}"', "2\na\nb\n"),
    ],
)
def test_what_is_typed(rule, keys, expected):
    terms = terms_for(rule, parse_course(f"version = 1\n[program]\n{keys}"))
    assert typed_for(terms, terms.course.program, Case(("a", "b"), (("a", "b"),))) == expected


def test_every_key_survives_a_file_and_a_form():
    keys = 'other_files = ["a.txt", "../b.txt"]\nupper_case = true\narguments = ["-s", "{start}"]'
    course = parse_course(f"version = 1\n[program]\n{keys}")
    assert parse_course(course_toml(course)) == course
    rebuilt = parse_course("version = 1")
    for key, text in form_fields(course).items():
        rebuilt = changed_field(rebuilt, key, text)
    assert rebuilt == course


@pytest.mark.parametrize(
    "keys",
    [
        'other_files = ["/etc/words"]',
        'pairs_file = "../../../pairs.txt"',
        'arguments = "{start}"',
        'upper_case = "yes"',
        'last_input = "{quit}"',
    ],
)
def test_a_bad_key_is_named(keys):
    with pytest.raises(InputError, match=f"program.{keys.split()[0]}"):
        parse_course(f"version = 1\n[program]\n{keys}")
