"""check.pyz and the Gradescope autograder, run as they are handed out."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import pytest

from pycore.kit.archive import packed, under, unpacked
from pycore.kit.contents import Kit
from pycore.kit.folder import write_kit
from pycore.kit.gathering import checker_sources
from pycore.kit.setting import setting_for
from pycore.kit.templating import render
from pycore.solving.assignments import ASSIGNMENTS
from pycore.solving.course import parse_course
from tests.command import ROOT
from tests.kit.finishing import finished

COURSE = 'version = 1\ncount = "steps"\n[rubric.manual]\nStyle = 20'
SEED = 123_456_789_012_345
OURS = Path(sys.executable).resolve()
IS_SHARED = all(folder.stat().st_mode & 0o001 for folder in OURS.parents)
# Under root, the autograder needs a Python that `nobody` can read.
PYTHON = OURS if IS_SHARED or os.geteuid() else "/usr/bin/python3"
# Stand-ins for what setup.sh fetches.
STAND_INS = {
    "apt-get": '[ "$3" != openjdk-21-jdk-headless ] && echo "$@" >> "$AUTOGRADER/installed"',
    "python3": 'mkdir -p "$5/bin" && cp "$AUTOGRADER/stand-ins/uv" "$5/bin"',
    "uv": f'[ "$2" != find ] || echo "{PYTHON}"',
}


@pytest.fixture(scope="module")
def kit():
    """With its sources as the page carries them."""
    setting = setting_for(ASSIGNMENTS["snake"], parse_course(COURSE), None)
    return Kit(setting, unpacked(packed(checker_sources())))


@pytest.fixture(scope="module")
def solution(kit):
    return finished(kit.setting, kit.starters[-1])["snake.py"]


@pytest.fixture
def students(kit, tmp_path):
    write_kit(tmp_path, under("students", kit.students(None)) | under("staff", kit.staff(SEED)))
    return tmp_path / "students"


def check(folder, *args):
    """With no installed package in sight."""
    command = [sys.executable, "-I", "-S", "check.pyz", *args]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert "Traceback" not in done.stderr
    return done


def test_the_self_check_gives_the_verdict_the_smallest_list_the_score_and_a_page(
    students, solution
):
    slip = solution.replace("word[-1:], word[-2:], word[-3:]", "word[-1:], word[-2:]")
    (students / "starters/python/snake.py").write_text(slip)
    done = check(students, "--json", "--report", "report.html")
    verdict = json.loads(done.stdout)
    assert (done.returncode, verdict["correct"]) == (1, False)
    assert len(verdict["failure"]["words"]) == 2
    assert verdict["remarks"] == []
    assert 40 < verdict["score"] < 80 and verdict["out_of"] == 100
    report = (students / "report.html").read_text()
    assert "<svg" in report and verdict["failure"]["words"][0] in report


@pytest.mark.extended
def test_it_reads_a_source_that_is_not_utf_8(kit, students):
    source = "// Zoë’s café\n" + finished(kit.setting, kit.starters[0])["Snake.java"]
    (students / "Mine.java").write_bytes(source.encode("cp1252"))
    done = check(students, "Mine.java")
    assert done.returncode == 0 and "80 of 100" in done.stdout


@pytest.mark.parametrize(
    ("args", "named"),
    [((), "python check.pyz starters/java"), (["mine"], '"mine"'), (["--report", "a.py"], ".html")],
)
def test_it_says_what_to_type_instead(students, args, named):
    done = check(students, *args)
    assert done.returncode == 2 and named in done.stderr


@pytest.fixture
def gradescope(students):
    """Gradescope's folders, where the user `nobody` can reach them, after setup.sh."""
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        root.chmod(0o755)
        for name in "submission", "results", "stand-ins":
            (root / name).mkdir()
        zipfile.ZipFile(students.parent / "staff/autograder.zip").extractall(root / "source")
        shutil.copy(root / "source/run_autograder", root)
        for name, body in STAND_INS.items():
            (root / "stand-ins" / name).write_text(f"#!/bin/sh\n{body}\n")
            (root / "stand-ins" / name).chmod(0o755)
        script(root, "source/setup.sh", PATH=f"{root / 'stand-ins'}:{os.environ['PATH']}")
        yield root


def script(root, name, **variables):
    variables = {**os.environ, "AUTOGRADER": str(root), **variables}
    subprocess.run(["sh", root / name], cwd=root, env=variables, check=True)


@pytest.mark.extended
def test_the_autograder_s_own_scripts_mark_a_submission(gradescope, solution):
    assert "openjdk-17-jdk-headless" in (gradescope / "installed").read_text()
    (gradescope / "submission/snake.py").write_text(solution)
    script(gradescope, "run_autograder")
    results = json.loads((gradescope / "results/results.json").read_text())
    assert results["score"] == sum(test["max_score"] for test in results["tests"]) == 80
    assert str(SEED) not in json.dumps(results)
    for private in "source/seed.txt", "results":
        assert (gradescope / private).stat().st_mode & 0o077 == 0


def test_the_autograder_installs_the_libraries_that_the_project_pins():
    pins = re.findall(r"\w+==[\d.]+", render("setup.sh", {}))
    assert pins and all(f'"{pin};' in (ROOT / "pyproject.toml").read_text() for pin in pins)
