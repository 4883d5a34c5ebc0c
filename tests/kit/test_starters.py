"""Under any course, a finished starter earns full marks, and an unfinished one does not pass."""

import pytest

from pycore.execution.machine import Machine
from pycore.kit.criteria import criteria
from pycore.marking.rubric import program_rubric, score
from pycore.running import Settings, examine_submission
from pycore.testing.planning import plan_for
from tests.kit.courses import drawn_kit
from tests.kit.finishing import finished

TESTS = 12  # of a stage: one of every topic
# A seed's remainder by 3 picks the assignment. In all, each language meets each assignment.
QUICK = [("cpp", 5)]
MORE = [
    ("python", 4),
    ("java", 3),
    ("python", 1),
    ("python", 6),
    ("python", 41),
    ("java", 7),
    ("java", 11),
    ("cpp", 10),
    ("cpp", 12),
]


@pytest.fixture(scope="module")
def machine():
    with Machine(jobs=1) as machine:
        yield machine


def marked(machine, setting, files, **options):
    plan = plan_for(setting.assignment.name, setting.course, seed=1, **options)
    handed_in = {name: text.encode() for name, text in files.items()}
    result = examine_submission(machine, handed_in, Settings(plan)).result
    return result, score(result, program_rubric(setting.course, [result]))


@pytest.mark.parametrize(
    ("language", "seed"),
    [*QUICK, *(pytest.param(*each, marks=pytest.mark.extended) for each in MORE)],
)
def test_only_the_search_stands_between_a_starter_and_full_marks(machine, language, seed):
    kit = drawn_kit(seed)
    starter = next(each for each in kit.starters if each.dialect.folder == language)

    result, points = marked(machine, kit.setting, finished(kit.setting, starter), tests=TESTS)
    assert (result["outcome"], result["findings"]) == ("right", [])
    promised = {line["name"]: line["points"] for line in criteria(kit.setting)}
    assert {line["name"]: line["out_of"] for line in points["lines"] if line["out_of"]} == promised
    assert all(line["points"] == line["out_of"] for line in points["lines"] if line["outcome"])

    result, points = marked(machine, kit.setting, starter.files, tests=TESTS, real_size=False)
    outcomes = {part["name"]: part["outcome"] for part in result["parts"]}
    assert (result["outcome"], outcomes["builds"], outcomes["routes"]) == (
        "wrong",
        "right",
        "wrong",
    )
    assert points["points"] < points["out_of"]
