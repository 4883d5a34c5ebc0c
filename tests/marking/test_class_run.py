"""`wordtrail run --class`."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
import time
from base64 import b64decode
from pathlib import Path
from types import SimpleNamespace

import pytest

from pycore.cli import run_class
from pycore.marking.programs import workers
from tests.archives import zipped
from tests.command import ROOT
from tests.marking.results import finding, result
from tests.marking.support import Class, cells, command

RIGHT = (ROOT / "tests/testing/programs/snake_queue.py").read_text()
WRONG = RIGHT.replace("(1, 2, 3)", "(2, 3)")
FEW = "--tests", "8"


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Gives the finished command, with its `records` by student and the work that it `tested`.

    Unless it is `real`, results are made up: what is kept between runs needs no program to run.
    """
    page, examine, tested = tmp_path / "page.html", workers.examine_submission, []
    page.write_text('<head></head><body><p>Wordtrail</p><script>"<body>"</script></body>')
    monkeypatch.setattr(run_class, "find_page", lambda: page)

    def counting(machine, files, *args, **options):
        tested.append(files)
        is_right = b"(1, 2, 3)" in b"".join(files.values())
        made_up = result(findings=[] if is_right else [finding()]), ()
        return examine(machine, files, *args, **options) if run.is_real else made_up

    def run(members, *flags, name="class.zip", real=False):
        run.is_real = real
        (tmp_path / name).write_bytes(zipped(members))
        tested.clear()
        args = "run", "snake", "--class", name, "--out", "out", "--jobs", "1", "--json", *flags
        done = command(*args, cwd=tmp_path)
        records = map(json.loads, done.stdout.splitlines())
        done.records, done.tested = {each["student"]: each for each in records}, list(tested)
        return done

    monkeypatch.setattr(workers, "examine_submission", counting)
    return run


def listing(folder):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*.*"))


def saved(tmp_path):
    return Class.saved((tmp_path / "out/results.json").read_bytes())


def test_one_command_takes_a_download_to_marks_feedback_and_sources(run, tmp_path):
    members = {"ann_1_11_snake.py": RIGHT + "# </script>", "bo_LATE_2_12_snake.py": WRONG}
    done = run(
        members, *FEW, "--csv", "marks.csv", "--gradebook", "canvas", "canvas.csv", real=True
    )
    scores = {name: record["score"] for name, record in done.records.items()}
    assert (
        done.returncode == 1 and 0 < scores["bo"] < scores["ann"] == done.records["ann"]["out_of"]
    )
    assert done.records["bo"]["late"] and "What the class got wrong" in done.stderr

    out = tmp_path / "out"
    assert listing(out / "feedback") == ["ann_1_11_feedback.html", "bo_LATE_2_12_feedback.html"]
    assert listing(out / "sources") == ["ann/snake.py", "bo/snake.py"]
    feedback = (out / "feedback/bo_LATE_2_12_feedback.html").read_text()
    assert "<svg" in feedback and f"{scores['bo']:g} of" in feedback

    header, *rows = cells((tmp_path / "marks.csv").read_text(encoding="utf-8"))
    assert {row[0]: float(row[header.index("score")]) for row in rows} == scores
    assert {
        row[0]: float(row[-1]) for row in cells((tmp_path / "canvas.csv").read_text())[2:]
    } == scores
    page = (out / "index.html").read_text()
    carried = re.search(r'</head><body><script [^>]*id="marked-class"[^>]*>(.*?)</script>', page)
    assert Class.saved(carried[1]).totals() == scores
    assert saved(tmp_path).student("bo")["files"][0]["text"] == WRONG.strip()


def test_the_page_is_given_the_roster(run, tmp_path):
    roster = "Student,ID,SIS User ID,Section,Lab (5)\nPoints Possible,,,,10\nZoë,1,,A,\n".encode()
    (tmp_path / "roster.csv").write_bytes(roster)
    run({"zoe_1_11_snake.py": RIGHT}, "--roster", "roster.csv", "--gradebook", "canvas", "c.csv")
    page = (tmp_path / "out/index.html").read_text()
    carried = json.loads(re.search(r'id="class-roster" data-private>(.*?)</script>', page)[1])
    assert (carried["name"], b64decode(carried["base64"])) == ("roster.csv", roster)


def test_a_later_run_tests_only_new_work_and_keeps_the_marker_s_changes(run, tmp_path):
    download = {"ann/snake.py": WRONG, "bo/snake.py": WRONG}
    run(download, *FEW)
    marked = saved(tmp_path)
    for label in "ann", "bo":
        marked.change(label, comment=f"For {label}.", deduction=1)
    stale = marked.download("results")["data"]
    (tmp_path / "out/results.json").write_bytes(stale)

    done = run({"ann/snake.py": RIGHT}, name="late.zip")
    assert done.tested == [{"snake.py": RIGHT.encode()}]
    assert (done.records["ann"]["correct"], done.records["bo"]["correct"]) == (True, False)
    assert done.records["ann"]["score"] == done.records["ann"]["out_of"]
    assert "For bo." in (tmp_path / "out/feedback/bo.html").read_text()
    assert "For ann." not in (tmp_path / "out/feedback/ann.html").read_text()
    assert (tmp_path / "out/sources/ann/snake.py").read_text() == RIGHT

    # Neither the first download nor a results file from before it undoes the resubmission.
    (tmp_path / "out/results.json").write_bytes(stale)
    done = run(download)
    assert done.tested == [] and done.records["ann"]["correct"]
    assert not done.records["ann (attempt 1)"]["counts"]


def test_the_terminal_shows_a_deduction_and_which_attempt_does_not_count(run, tmp_path):
    run({f"1-2 - Ann - Jan {day}, 2026 900 AM/snake.py": RIGHT + "#" * day for day in (5, 6)})
    flags = "--class", "class.zip", "--out", "out", "--due", "2026-01-05", "--late", "100"
    first, last = command("run", "snake", *flags, cwd=tmp_path).stdout.splitlines()
    assert first.startswith("Ann (2026-01-05 09:00), which does not count: PASSED.")
    assert re.fullmatch(r"Ann: PASSED\..* Score: 0 of (\d+) \(\1 deducted\)\.", last)


def test_sources_are_taken_out_of_a_student_s_archive(run, tmp_path):
    (tmp_path / "lab").mkdir()
    (tmp_path / "lab/a.py").write_text(RIGHT)
    archive = shutil.make_archive(tmp_path / "ann", "gztar", tmp_path / "lab")
    run({"ann.tar.gz": Path(archive).read_bytes(), "bo.py": RIGHT}, *FEW)
    assert [path.name for path in (tmp_path / "out/sources/ann").rglob("*.py")] == ["a.py"]
    assert saved(tmp_path).student("ann")["files"][0]["text"] == RIGHT.strip()


def test_work_that_is_put_back_as_it_was_counts_again(run):
    correct = [
        run({"ann/a.py": code}, *FEW).records["ann"]["correct"] for code in (RIGHT, WRONG, RIGHT)
    ]
    assert correct == [True, False, True]


def test_a_class_keeps_its_course_and_a_new_one_tests_everyone_only_if_it_must(run, tmp_path):
    course = tmp_path / "course.toml"
    course.write_text("version = 1\n[rubric]\nroutes = 7\n")
    run({"ann/a.py": RIGHT}, *FEW, "--course", course, "--points", "1")
    course.write_text("version = 1\n[rubric]\nbuilds = 0.5\nroutes = 14\n")
    done = run({"ann/a.py": RIGHT}, "--course", course)
    assert done.tested == [] and done.records["ann"]["score"] == 14.5
    assert run({"bo/a.py": RIGHT}, name="late.zip").records["bo"]["score"] == 14.5

    course.write_text('version = 1\ncount = "steps"\n')
    done = run({"bo/a.py": RIGHT}, "--course", course, name="late.zip")
    assert len(done.tested) == 2 and "in --course" in done.stderr


def test_an_interrupted_run_keeps_what_was_done_and_gives_the_rest_no_mark(
    run, tmp_path, monkeypatch
):
    run({"bo/a.py": WRONG}, *FEW)
    members, counting = {"ann/a.py": RIGHT, "bo/a.py": RIGHT + "#"}, workers.examine_submission

    def stopping(machine, files, *args, **options):
        if files["a.py"].endswith(b"#"):
            raise KeyboardInterrupt
        return counting(machine, files, *args, **options)

    monkeypatch.setattr(workers, "examine_submission", stopping)
    assert run(members).returncode == 130
    totals = saved(tmp_path).totals()
    assert totals["ann"] and totals["bo"] is None
    monkeypatch.setattr(workers, "examine_submission", counting)
    done = run(members)
    assert done.returncode == 0 and len(done.tested) == 1


@pytest.mark.skipif(os.name != "posix", reason="it kills a process group")
@pytest.mark.extended
def test_a_run_on_two_cores_that_is_killed_goes_on_from_where_it_was(tmp_path):
    members = {f"s{number}/a.py": f"{RIGHT}# {number}" for number in range(4)}
    (tmp_path / "class.zip").write_bytes(zipped(members))
    line = [sys.executable, "-m", "pycore", "run", "snake", "--class", "class.zip", "--tests", "2"]
    line += ["--out", "out", "--jobs", "2"]
    options = {"cwd": tmp_path, "env": {**os.environ, "PYTHONPATH": str(ROOT)}, "text": True}
    journal = tmp_path / "out/.wordtrail/journal.jsonl"
    (tmp_path / "scratch").mkdir()
    options["env"]["TMPDIR"] = str(tmp_path / "scratch")
    with subprocess.Popen(line, **options) as first:
        while first.poll() is None and not (journal.exists() and journal.stat().st_size):
            time.sleep(0.02)
        first.send_signal(signal.SIGKILL)
    done = subprocess.run(line, capture_output=True, **options)
    assert done.returncode == 0 and "4 programs: 4 passed" in done.stderr
    assert int(re.search(r"(\d) kept", done.stderr)[1]) >= 1


def test_work_that_cannot_be_run_has_no_mark_and_stops_nobody(run):
    done = run({"ann.zip": zipped({"a.py": RIGHT})[:-9], "bo/a.py": RIGHT}, *FEW, real=True)
    ann, bo = done.records["ann"], done.records["bo"]
    assert (ann["score"], ann["failure"]["kind"], bo["correct"]) == (None, "unclear", True)
    assert done.returncode == 2


def test_a_folder_that_is_not_this_class_s_is_left_alone(run, tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "out/index.html").write_text("mine")
    assert "Give --out a new folder" in run({"ann/a.py": RIGHT}).stderr
    assert listing(tmp_path / "out") == ["index.html"]
    (tmp_path / "out/index.html").unlink()
    run({"ann/a.py": RIGHT}, *FEW)
    done = command("run", "ladder", "--class", "class.zip", "--out", "out", cwd=tmp_path)
    assert done.returncode == 2 and "snake" in done.stderr


def test_gradescope_gets_the_points_that_were_given(tmp_path):
    (tmp_path / "ann").mkdir()
    (tmp_path / "ann/a.py").write_text(RIGHT)
    args = "--in", "ann", "--points", "2.5", "--gradescope", "sent.json", "--json"
    record = json.loads(command("run", "snake", *FEW, *args, cwd=tmp_path).stdout)
    sent = json.loads((tmp_path / "sent.json").read_text())
    assert sent["score"] == record["score"] == 2.5 * len(sent["tests"])


def test_a_given_command_marks_a_class_with_no_folder_and_keeps_the_terminal_safe(tmp_path):
    members = {
        "annlee_11_901_main-1.py": RIGHT,
        "bokim_12_902_main.py": WRONG,
        "cyoh_13_903_main.py": RIGHT.replace("return 0", "raise OSError('\\x1b[2J')"),
        "dipark_14_904_work.zip": "not a zip",
    }
    (tmp_path / "class.zip").write_bytes(zipped(members))
    flags = "--class", "class.zip", "--jobs", "1", "--csv", "t.csv", "--results", "t.json"
    done = command("run", "snake", *flags, *FEW, "--", sys.executable, "main.py", cwd=tmp_path)
    assert done.returncode == 1 and "\x1b" not in done.stdout + done.stderr
    assert "4 programs: 1 passed, 2 failed, 1 not understood." in done.stderr
    assert "an overlap of 1 letter" in " ".join(cells((tmp_path / "t.csv").read_text("utf-8"))[2])
    totals = Class.saved((tmp_path / "t.json").read_bytes()).totals()
    assert totals["annlee"] > max(totals["bokim"], totals["cyoh"]) and totals["dipark"] is None


def test_a_class_is_not_run_unconfined_unless_the_marker_says_so(run, monkeypatch):
    loose = SimpleNamespace(is_held=False, note="Programs cannot be confined here.")
    monkeypatch.setattr(run_class.Machine, "confinement", loose)
    done = run({"ann/a.py": RIGHT}, *FEW)
    assert (done.returncode, done.tested) == (2, []) and "--unconfined" in done.stderr
    assert run({"ann/a.py": RIGHT}, *FEW, "--unconfined").returncode == 0
