"""The calls with which the page tests a program. Here this process stands in for its sandbox."""

import pytest

from pycore.api import exam
from pycore.kit.setting import on_test_words
from pycore.kit.starters import python_starter
from pycore.messages.lists import ListSpec
from pycore.solving.assignments import ASSIGNMENTS
from pycore.solving.course import parse_course
from tests.kit.finishing import finished
from tests.testing.harness import outcome_of

GUESSED = dict.fromkeys(("format", "column", "encoding"))
ONE_FILE = {"words": None, "is_first_look": True, "is_one_file": True}
JAVA_COURSE = """version = 1
direction = "backward"
files = ["Main.java", "README.txt"]
[rubric]
files = 5
routes = 50
form = 5
[rubric.manual]
Style = 10
"""


def result_of(rule, source, course="", **task):
    task = ONE_FILE | {"rule": rule, "course": course} | task
    step = exam.begin(0, task, {"program.py": source.encode()})
    while not step["result"]:
        step = exam.proceed(0, [outcome_of(source, order) for order in step["orders"][:5]])
    return step["result"]


def finished_starter(rule, course="", is_stage_one=False):
    setting = on_test_words(ASSIGNMENTS[rule], parse_course(course or "version = 1"))
    starter = python_starter(setting)
    return finished(setting, starter)[starter.stage_one if is_stage_one else starter.main]


@pytest.mark.parametrize("subject", [*ASSIGNMENTS, "graph"])
def test_each_starter_fails_until_its_gap_is_filled(subject):
    rule, is_stage_one = ("ladder", True) if subject == "graph" else (subject, False)
    first = result_of(subject, exam.starter(rule, "", is_stage_one))["findings"][0]
    assert first["reason"].startswith("With just the word")
    assert first["example"]["test"]["files"]
    result = result_of(subject, finished_starter(rule, "", is_stage_one))
    assert {part["outcome"] for part in result["parts"]} == {"right"}


def test_the_starter_follows_the_course_and_one_file_is_not_asked_for_others():
    source = finished_starter("transform", JAVA_COURSE)
    score = exam.scored(JAVA_COURSE, result_of("transform", source, JAVA_COURSE))
    assert score["total"] == "55 of 65, before Style"
    assert result_of("transform", source)["outcome"] == "wrong"
    handed_in = result_of("transform", source, JAVA_COURSE, is_one_file=False)
    assert [finding["fault"] for finding in handed_in["findings"]] == ["missing-file"]


def test_a_printed_word_list_and_a_closing_pause_fail_no_right_program():
    source = finished_starter("transform")
    chatty = f"print(open('words.txt').read())\n{source}\ninput('Press Enter to close')\n"
    assert result_of("transform", chatty)["outcome"] == "right"


@pytest.mark.parametrize(("module", "total"), [("colections", "0 of 80"), ("no_such_pip", "")])
def test_a_misspelt_import_fails_and_a_missing_package_has_no_score(module, total):
    result = result_of("transform", f"import {module}")
    assert exam.scored("", result)["total"] == total
    assert result["findings"][0]["source_at"]["line"] == 1


def test_the_students_own_list_adds_tests():
    source = finished_starter("snake")
    words = ListSpec(source="builtin:everyday", safe=True, hidden=[], **GUESSED)
    tests = [
        result_of("snake", source, words=it, is_first_look=False)["tests"] for it in (None, words)
    ]
    assert tests[0] < tests[1]
