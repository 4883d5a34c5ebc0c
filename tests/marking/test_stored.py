"""Results files and stored classes. Those in release-1.1 were written by that release."""

import json
from pathlib import Path

import pytest

from pycore.api import marking
from pycore.base.errors import InputError
from pycore.base.work import finish
from tests.marking.support import BAD, GOOD, ODD, Class, cells

RELEASE = Path(__file__).parent / "release-1.1"
UNCHANGED = {
    "overrules": {},
    "ids": [],
    "points": {},
    "gradebookColumn": "",
    "unclearAsZero": False,
}


def upgrade(marked, **old):
    marked.changes = finish(marking.upgrade(marked.spec, UNCHANGED | old))
    return marked


@pytest.mark.parametrize("kind", ["outputs", "programs"])
def test_a_version_1_results_file_has_the_marks_and_reasons_that_it_had(kind):
    stored = (RELEASE / f"{kind}.json").read_bytes()
    header, possible, *old = cells((RELEASE / f"{kind}-points.csv").read_text(encoding="utf-8"))
    marked = Class.saved(stored)
    for opened in marked, Class.saved(marked.download("results")["data"]):
        lines = [line[: len(header)] for line in cells(opened.export("points")[0])]
        assert lines[:2] == [header, possible] and opened.sheet()["kind"] == kind
        assert {line[2]: line[1:] for line in lines[2:]} == {line[2]: line[1:] for line in old}
        saved = json.loads(opened.download("results")["data"])["attempts"]
        results = {attempt["work"]: attempt["result"] for attempt in saved}
        attempts = [
            results[attempt["work"]]
            for label in opened.rows()
            for attempt in opened.student(label)["attempts"]
        ]
        rows = json.loads(stored)["table"]["rows"]
        for result, row in zip(attempts, rows, strict=True):
            for part, verdict in zip(result["parts"], row["verdicts"], strict=True):
                assert (part["reason"], part.get("trace")) == (verdict["reason"], verdict["trace"])
                assert part.get("printed_at", {}).get("excerpt", []) == verdict["excerpt"]


def test_version_1_s_attempts_are_put_in_order_of_date():
    stored = (RELEASE / "outputs.json").read_text().replace("Jan 6", "Feb 6")
    results = json.loads(stored)
    results["table"]["rows"][:2] = reversed(results["table"]["rows"][:2])
    assert Class.saved(json.dumps(results)).totals()["Ann Lee"] == 2


def test_a_stored_class_keeps_its_overrules_ids_and_points():
    members = {"sec1/ann.txt": BAD, "sec2/ann.txt": BAD, "sec2/bo.txt": BAD, "sec2/cy.txt": ODD}
    members["sec1/di.txt"] = GOOD  # with ann alone, version 1 took sec1 for a student
    marked = upgrade(
        Class(members, {"bo.txt": BAD + "\n"}, pairs="band fake\nband bent"),
        overrules={
            "ann (sec2)\nband to fake": "right",
            "ann (sec1)\nband to fake": None,
            "bo (late)\nband to bent": "wrong",
            "gone\nband to bent": "wrong",
        },
        ids=[["bo", "7"]],
        points={"band to fake": 3},
        gradebookColumn="Lab 3",
        unclearAsZero=True,
    )
    assert marked.totals() == {"ann (sec1)": 1, "ann (sec2)": 4, "bo": 0, "cy": 3, "di": 4}
    assert not marked.changes["unplaced"]
    lines = cells(marked.export("canvas")[0])
    assert lines[0][-1] == "Lab 3" and ["bo", "7", "", "", "", "0"] in lines


def test_a_stored_class_keeps_an_overrule_on_the_attempt_that_it_was_made_on():
    tries = {f"Lab_ann_attempt_2026-01-0{day}-10-00-00_o.txt": BAD + "\n" * day for day in (5, 6)}
    marked = upgrade(Class(tries), overrules={"ann (2026-01-05-10-00-00)\nband to fake": "right"})
    assert [each["score"]["points"] for each in marked.student("ann")["attempts"]] == [2, 1]


def test_a_stored_class_keeps_an_overrule_on_an_archive_that_could_not_be_opened():
    marked = Class({"ann.rar": b"Rar!\x1a\7\0", "bo.txt": GOOD}, pairs="band fake")
    assert upgrade(marked, overrules={"ann.rar\nband to fake": "right"}).totals()["ann"] == 1


def test_an_overrule_stays_on_its_work_where_version_1_took_a_section_for_a_student():
    # Version 1's rows were "sec1", "sec2" and, for the late file, "cy".
    marked = Class(
        {f"sec{n}/{name}.txt": BAD for n in (1, 2) for name in ("ann", "bo")},
        {"cy.txt": BAD},
        pairs="band fake",
    )
    overrules = {"sec1\nband to fake": "right", "cy\nband to fake": "right"}
    upgrade(marked, overrules=overrules, ids=[["sec2", "7"]])
    assert {label for label, total in marked.totals().items() if total} == {"cy"}
    assert 'sec1: "band to fake" marked right' in str(marked.export("points")[1])
    assert "sec2: id 7" in str(marked.export("canvas")[1])


def test_a_late_row_s_overrule_does_not_land_on_a_student_whom_version_1_never_listed():
    # Version 1 did not open "sec1", as each name in it recurs. Its "bo" was the late file.
    members = {"sec1/ann.txt": BAD, "sec1/bo.txt": BAD, "x/ann.txt": BAD, "x/bo.txt": BAD}
    marked = Class(members, {"bo.txt": BAD + "\n"}, pairs="band fake")
    upgrade(marked, overrules={"bo\nband to fake": "right"})
    assert [each["score"]["points"] for each in marked.student("bo")["attempts"]] == [0, 1]


def test_a_stored_class_keeps_an_overrule_on_text_that_was_typed_into_blackboard():
    receipt = f"Submission Field:\n{BAD}\nComments:\n"
    members = {"Lab_ann_attempt_2026-01-05-10-00-00.txt": receipt}
    marked = upgrade(Class(members, pairs="band fake"), overrules={"ann\nband to fake": "right"})
    assert marked.totals() == {"ann": 1}


def test_a_stored_class_of_results_keeps_its_overrules():
    marked = Class.saved((RELEASE / "programs.json").read_bytes())
    assert upgrade(marked, overrules={"ngbo\nequal words": "right"}).totals()["ngbo"] == 3


def test_results_open_as_they_were_saved():
    marked = Class({"ann.txt": BAD, "bo.txt": ODD}, {"ann.txt": GOOD})
    marked.change("bo", outcomes={"band to bent": "right"})
    saved = Class.saved(marked.download("results")["data"])
    assert saved.sheet() == marked.sheet()
    assert saved.student("bo")["files"][0]["text"] == ODD.strip()


def test_late_results_join_a_class_of_results_unless_they_are_of_something_else():
    marked = Class.saved(Class({"ann.txt": BAD, "bo.txt": BAD}).download("results")["data"])
    marked.add({"late.json": Class({"ann.txt": GOOD}).download("results")["data"]})
    assert marked.totals() == {"ann": 2, "bo": 1}
    marked.add({"snake.json": (RELEASE / "programs.json").read_bytes()})
    with pytest.raises(InputError, match="not marked on the same things"):
        marked.sheet()


def test_what_is_no_whole_results_file_is_refused():
    text = Class({"ann.txt": BAD}).export("results")[0]
    first = (RELEASE / "outputs.json").read_text()
    for bad, why in [
        ("[1]", "not a results"),
        ("\0", "not a results"),
        (text.replace('"version": 2', '"version": 3'), "newer"),
        (text[:-50], "damaged"),
        (text.replace('"right"', '"fine"'), "damaged"),
        (text.replace('"points": 1,', '"points": NaN,'), "damaged"),
        (first.replace('"right"', '"fine"'), "damaged"),
        (first.replace('"band to fake", ', ""), "damaged"),
    ]:
        with pytest.raises(InputError, match=why):
            Class.saved(bad)
