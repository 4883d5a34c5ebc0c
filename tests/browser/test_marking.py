"""Marking a class in the built page: the marker's own say, where it goes, and what is kept."""

import re

import pytest
from playwright.sync_api import expect

from pycore.marking.markbook import Markbook
from pycore.marking.marked_class import program_class
from pycore.marking.programs.folder import ClassFolder
from pycore.marking.submissions import Submission
from pycore.solving.course import parse_course
from tests.browser.actions import (
    back,
    button,
    downloaded,
    load_text,
    reload,
    second_tab,
    small_targets,
)
from tests.browser.lists import visit
from tests.browser.marking import (
    expect_totals,
    load_class,
    marks,
    names,
    overrule,
    panel,
    results_in,
    student,
    upload,
)
from tests.browser.test_earlier_releases import return_with, written_by
from tests.marking.results import finding, part, result
from tests.marking.support import BAD, FOUND, NONE, cells, example, file, unzipped

pytestmark = pytest.mark.any_python

LAPTOP, PHONE = {"width": 1366, "height": 768}, {"width": 390, "height": 844}
UNREAD = "Nope <b>again</b>!"
CLASS = {
    "ann_7_71_out.txt": example("ladder/trace-dfs.txt").replace("path:[sand]", "path:[]") + NONE,
    "ann_7_72_graph.txt": example("ladder/graph.txt"),
    "bo_LATE_8_81_out.txt": BAD,
    "cy_9_91_out.txt": f"{FOUND}{UNREAD}\n",
    "cy_10_101_out.txt": f"{FOUND}{UNREAD}\n",
}
ROSTER = """Student,ID,SIS User ID,SIS Login ID,Section,Lab 2 (76),Lab 3 (77)
Points Possible,,,,,10,90
"Lee, Ann",7,,,A,,
"Ng, Bo",8,,,A,,
"Fox, Cy",99,,,A,,
"Ruiz, Zoe",11,,,A,,
"""
COURSE = "version = 1\n[rubric]\nbuilds = 10\nroutes = 80\n[rubric.manual]\nStyle = 10\n"
SOURCE = "".join(f"print({number})  # </script><b>\n" for number in range(1, 200))


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_outputs_are_marked_and_handed_back(open_page, axe):
    page = open_page(viewport=LAPTOP)
    results = load_class(page, CLASS)
    expect_totals(page, "2", "1", "No mark", "No mark")
    axe(page)
    line = results.get_by_role("group", name=UNREAD)
    expect(line).to_contain_text("cy (9), cy (10)")
    line.get_by_role("button", name="No route").click()
    expect_totals(page, "2", "1", "2", "2")
    # Ann's ladders are right, but her trace is not.
    results.get_by_label("Hide those with everything right").check()
    expect(names(page)).to_have_text(["ann", "bo"])

    panel(page, "Points and gradebook")
    results.get_by_label("Each query").fill("2")
    results.get_by_label("graph.txt", exact=True).fill("0,5")
    results.get_by_label("Late work loses").fill("20")
    panel(page, "Students")
    expect_totals(page, "4.5", "1.1−0.9", "4", "4")

    dialog = student(page, "bo")
    expect(dialog.get_by_role("img")).to_have_accessible_name(re.compile("not allow: sand, sake"))
    expect(dialog.locator("pre[aria-current=true]")).to_have_text("[band, sand, sake, fake]")
    points = dialog.get_by_label("Points for band to fake")
    points.press_sequentially("15")
    expect(dialog.get_by_role("alert")).to_have_text("Give 0 to 2.")
    points.blur()
    expect(points).to_have_value("")
    points.fill("1.5")
    dialog.get_by_label("Points deducted").fill("0.5")
    dialog.get_by_label("Comment").fill("One step <i>short</i>.")
    expect(dialog.get_by_role("status").first).to_contain_text("3 of 4.5")
    axe(page)
    button(page, "Clear my changes").click()
    expect(dialog.get_by_role("status").first).to_contain_text("1.1 of 4.5")
    dialog.get_by_role("button", name="Undo").press("Enter")
    expect(dialog.get_by_label("Comment")).to_have_value("One step <i>short</i>.")
    button(page, "Next student").press("ArrowRight")
    expect(dialog).to_have_accessible_name("cy (9)")
    expect(dialog.get_by_role("region", name="What was handed in")).to_contain_text(UNREAD)
    dialog.get_by_label("Id in the gradebook").fill("99")
    page.keyboard.press("Escape")

    upload(page, "Add a late submission", "cy.txt", BAD)
    results.get_by_role("group", name="Whose work").get_by_role("button", name="cy (10)").click()
    expect_totals(page, "4.5", "3−0.5", "4", "2")
    overrule(page, "cy (10)", "band to bent", "Mark it wrong")
    expect_totals(page, "4.5", "3−0.5", "4", "0")
    button(page, "Take out cy.txt").click()
    expect_totals(page, "4.5", "3−0.5", "4", "4")
    upload(page, "Add a late submission", "99.txt", BAD)
    expect_totals(page, "4.5", "3−0.5", "2", "4")
    expect(page.get_by_text("Added 99.txt. It now counts for cy (9).")).to_be_visible()

    panel(page, "Points and gradebook")
    upload(page, "Load the roster", "grades.csv", ROSTER)
    results.get_by_role("combobox", name="Assignment's column").select_option("Lab 3 (77)")
    expect(results).to_contain_text("not on the roster: cy (10)")
    expect(results).to_contain_text("Zoe")
    given = {row[1]: row[-1] for row in marks(page) if row[1].isdigit()}
    assert given == {"7": "90", "8": "60", "99": "40"}
    axe(page)
    feedback = unzipped(downloaded(page, "Download feedback").read_bytes())
    (bo,) = (text for name, text in feedback.items() if name.startswith("bo"))
    assert "3 of 4.5" in bo and "One step &lt;i&gt;short" in bo
    course = downloaded(page, "Save this class's course").read_text(encoding="utf-8")
    assert UNREAD in parse_course(course).lines.no_route

    page.set_viewport_size(PHONE)
    page.get_by_text("Course: ").click()
    expect(page.get_by_label("Lines to ignore")).to_be_visible()
    for name in "Points and gradebook", "What the class got wrong", "Students":
        panel(page, name)
        assert small_targets(page) == [] and fits(page)
    student(page, "bo")
    assert small_targets(page) == []


def test_a_class_keeps_its_course_and_list_in_every_tab(page):
    results = load_class(page, CLASS)
    results.get_by_role("group", name=UNREAD).get_by_role("button", name="No route").click()
    other = second_tab(page, page.url.partition("#")[2])
    overrule(other, "bo", "band to fake", "Mark it right")
    overrule(page, "cy (9)", "band to fake", "Mark it wrong")
    expect_totals(other, "2", "2", "1", "2")

    page.get_by_text("Course: ").click()
    upload(page, "Load a course", "other.toml", 'version = 1\ndirection = "backward"')
    expect(page.get_by_text("This class is marked under")).to_be_visible()
    load_text(page, "band\nbend\nbent")
    expect(page.get_by_text("This class is marked on The ladder example")).to_be_visible()
    button(page, "New class").click()
    page.get_by_label("Class", exact=True).select_option(index=1)
    reload(page)
    expect_totals(page, "2", "2", "1", "2")
    expect(page.get_by_label("Queries, two words")).to_have_value("band fake\nband bent")

    # The taught line and the overrules outlast the course.
    button(page, "Mark it under the course in use").click()
    expect_totals(page, "1", "2", "1", "1")
    page.get_by_role("button", name="Mark it on").press("Enter")
    expect_totals(page, "0", "1", "0", "0")
    button(page, "Undo").click()
    expect_totals(other, "1", "2", "1", "1")
    button(page, "Remove").click()
    expect(page.get_by_role("heading", name="Drop the class's output here")).to_be_focused()
    expect(results_in(other)).to_be_hidden()
    button(page, "Undo").click()
    expect_totals(page, "1", "2", "1", "1")


def publish(folder, built_page, **work):
    """What `wordtrail run --out` leaves, for each student's source and result."""
    tested = [
        (Submission(name, [file("a.py", source)._replace(name="a.py")]), found)
        for name, (source, found) in work.items()
    ]
    marked = {**program_class("transform", COURSE, tested), "id": "lab5", "name": "Lab 5"}
    out = ClassFolder(folder)
    with out.in_use():
        for submission, _ in tested:
            out.keep_work(submission.work(), submission.contents())
        out.publish({"marked": marked}, Markbook(marked), built_page.read_bytes())
    return folder / "index.html"


def test_a_folder_of_programs_opens_at_its_class(open_page, built_page, axe, tmp_path):
    place = {"file": "a.py", "line": 150, "excerpt": []}
    crash = finding("crash", kind="crash", errors="KeyError: <i>", source_at=place)
    question = {"text": "Zut!", "shape": "Zut!", "meaning": "no_route"}
    doubt = finding("unread", kind="unclear", example=None, question=question)
    work = {
        "Amara": ("right", result(seconds=1.0)),
        "Bashir": (SOURCE, result(findings=[crash, finding()], seconds=2.0)),
        "Chiara": ("slip", result(findings=[finding()], seconds=6.0)),
        "Dmitri": ("odd", result([part("builds", 1, 1), part("routes", 0, 2, "unclear")], [doubt])),
    }
    page = open_page(file=publish(tmp_path, built_page, **work), viewport=LAPTOP)
    results = results_in(page)
    expect_totals(page, "90so far", "50so far", "50so far", "No mark")
    expect(results.get_by_role("row", name="Chiara")).to_contain_text("6 s3 × median")
    assert fits(page)

    dialog = student(page, "Bashir")
    at_fault = dialog.locator("pre[aria-current=true]")
    expect(at_fault).to_have_text("print(150)  # </script><b>")
    for shown in at_fault, dialog.get_by_text("KeyError: <i>"), dialog.get_by_role("img").first:
        expect(shown).to_be_in_viewport()
    axe(page)
    dialog.get_by_label("Points for Style").fill("7")
    page.keyboard.press("Alt+PageDown")
    expect(dialog).to_have_accessible_name("Chiara")
    page.keyboard.type("4")
    page.keyboard.press("Escape")
    expect_totals(page, "90so far", "57", "54", "No mark")
    results.get_by_role("group", name="Zut!").get_by_role("button", name="No route").click()
    course = parse_course(downloaded(page, "Save this class's course").read_text(encoding="utf-8"))
    assert "Zut!" in course.lines.no_route and course.rubric.manual == (("Style", 10),)

    panel(page, "What the class got wrong")
    groups = results.get_by_role("article")
    expect(groups).to_contain_text(["Missed route2 of 4 students", "Crash1 of 4 students"])
    expect(results).not_to_contain_text(re.compile("|".join(work)))
    axe(page)
    groups.first.get_by_role("button", name="Watch the search").click()
    expect(page.get_by_role("region", name="Watch the search")).to_contain_text("coat")
    expect(page.get_by_role("region", name="Answer")).to_contain_text("insert o after position 1")
    reload(page)
    expect(page.get_by_role("region", name="Watch the search")).to_contain_text("coat")
    back(page)
    expect(groups).to_have_count(2)
    panel(page, "Students")

    button(page, "Share").click()
    copy = downloaded(page, "Save a copy for my class").read_text(encoding="utf-8")
    assert "Bashir" not in copy and "Chiara" not in copy

    work["Chiara"] = "mended", result(seconds=1.0)
    publish(tmp_path, built_page, **work, Eilidh=("new", result()))
    reload(page)
    expect_totals(page, "90so far", "57", "90so far", "No mark", "90so far")


def test_classes_that_release_1_1_stored_keep_their_marks(open_page, built_page):
    written = written_by("1.1-classes")
    outputs, programs = written["classes"]
    page = return_with(open_page, built_page, written)
    # Before either is opened, so that only the upgrade can have kept the line that was taught.
    page.get_by_text("Course: ").click()
    upload(page, "Load a course", "other.toml", 'version = 1\ndirection = "backward"')
    expect(page.get_by_label("Lines for no route")).not_to_have_value(re.compile("Zut"))

    visit(page, outputs["link"])
    panel(page, "Points and gradebook")
    assert marks(page) == cells(outputs["marks"])
    visit(page, programs["link"])
    panel(page, "Students")
    expect_totals(page, *(row[3] for row in cells(programs["marks"])[2:]))
    expect(student(page, "ngbo").get_by_label("Overrule random lists")).to_have_value("right")
