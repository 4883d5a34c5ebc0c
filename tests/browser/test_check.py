"""Checking one output, and the ways in which a class's files arrive, in the built page."""

import base64

import pytest
from playwright.sync_api import expect

from pycore.solving.course import example_course, parse_course
from tests.archives import zipped
from tests.browser.actions import back, button, downloaded, load_text, reload
from tests.browser.journey import follow
from tests.browser.marking import checker, expect_totals, names, results_in, student, upload
from tests.marking.support import FOUND, example

pytestmark = pytest.mark.any_python

DROP = """(target, [name, encoded]) => {
  const dataTransfer = new DataTransfer();
  const bytes = Uint8Array.from(atob(encoded), (letter) => letter.charCodeAt(0));
  dataTransfer.items.add(new File([bytes], name));
  target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def one_output_under_each_rule_is_kept_until_it_is_removed(page, axe):
    verdict = checker(page, "Transform")
    outcome = verdict.get_by_role("heading", level=2)
    box = page.get_by_label("What the program printed")
    box.fill("can\nman (change c at position 0 to m)\n<b>bold</b>\n")
    expect(verdict).to_contain_text("Line 2: The annotation")
    expect(verdict).to_contain_text("<b>bold</b>")
    expect(verdict).not_to_contain_text("mane")
    button(page, "Show a solution").click()
    expect(verdict).to_contain_text("mane (insert e after position 3)")
    axe(page)
    box.fill("I ran out of time.")
    expect(outcome).to_have_text("Not understood")

    page.get_by_role("tab", name="Ladder").click()
    box.fill(example("ladder/trace-dfs-textbook.txt").replace("[band, land, sane]", "[sane]"))
    expect(outcome).to_have_text("Right")
    expect(verdict.get_by_role("row", name="Differs")).to_contain_text("path:[band, land, sane]")
    axe(page)
    page.get_by_label("Demand a shortest ladder").check()
    expect(verdict).to_contain_text("not the shortest")
    box.fill(example("ladder/graph.txt"))
    expect(outcome).to_have_text("Right")
    page.get_by_role("radio", name="graph.txt").check()
    page.get_by_label("The lines of graph.txt").fill(example("ladder/graph.txt")[15:] + "zzzz")
    expect(verdict).to_contain_text("1 missing word, 1 extra word")
    axe(page)

    page.get_by_role("tab", name="Snake").click()
    upload(page, "Output file", "out.txt", example("snake/answers.txt").encode("utf-16"))
    expect(outcome).to_have_text("Right")
    button(page, "Remove").click()
    expect(box).to_be_focused()
    button(page, "Undo").click()
    expect(outcome).to_have_text("Right")
    reload(page)
    expect(outcome).to_have_text("Right")
    expect(page.get_by_text("Kept on this computer until")).to_be_visible()
    page.get_by_label("End word", exact=True).fill("tension")
    expect(outcome).to_have_text("Wrong")
    page.get_by_role("tab", name="Transform").click()
    expect(box).to_have_value("I ran out of time.")
    back(page)
    expect(page.get_by_text("out.txt", exact=True)).to_be_visible()


def one_output_follows_the_course_and_warns_of_a_filter(page, axe):
    outcome = checker(page, "Ladder").get_by_role("heading", level=2)
    box = page.get_by_label("What the program printed")
    box.fill("fake sake sane sand band")
    expect(outcome).to_have_text("Wrong")
    page.get_by_text("Course: ").click()
    page.get_by_label("Start from").select_option(value=example_course("end-to-start"))
    expect(outcome).to_have_text("Right")
    page.get_by_label("Lines to ignore").fill("Thinking{any}")
    axe(page)
    saved = downloaded(page, "Save the course").read_bytes()
    assert parse_course(saved.decode()).lines.ignore == ("Thinking{any}",)
    upload(page, "Load a course", "bad.toml", "version = 1\ncolour = 2")
    expect(page.get_by_role("alert")).to_contain_text('unknown key "colour"')
    upload(page, "Load a course", "plain.toml", "version = 1")
    expect(outcome).to_have_text("Wrong")

    page.get_by_label("End word", exact=True).fill("bent")
    box.fill("Zut alors!")
    page.get_by_role("group", name="Zut alors!").get_by_role("button", name="No route").click()
    expect(outcome).to_have_text("Right")
    expect(page.get_by_label("Lines for no route")).to_have_value("{usual}\nZut alors!")
    button(page, "Undo").click()
    expect(outcome).to_have_text("Not understood")

    load_text(page, "dame\ndamn\ndawn")
    button(page, "Filter them out").click()
    page.get_by_label("Start word", exact=True).fill("dame")
    page.get_by_label("End word", exact=True).fill("dawn")
    box.fill(FOUND.replace("5", "3").replace("band, sand, sane, sake, fake", "dame, damn, dawn"))
    expect(outcome).to_have_text("Wrong")
    warning = page.get_by_text("1 word of this list is hidden.")
    expect(warning).to_be_visible()
    button(page, "Turn the filter off").click()
    expect(outcome).to_have_text("Right")
    expect(warning).to_be_hidden()


def a_class_arrives_as_a_folder_or_is_dropped(page, axe, tmp_path, size):
    good = example("snake/answers.txt")
    for name, text in ("ann", good), ("bo", "{\\rtf1 hello\\par}"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "out.txt").write_text(text)
    checker(page, "Snake", "A whole class")
    upload(page, "Choose files or a zip", "other.json", "{}")
    expect(page.get_by_role("alert")).to_contain_text("not a results file")
    page.get_by_label("Choose a folder").set_input_files(tmp_path)
    expect_totals(page, "1", "No mark")
    results = results_in(page)
    page.get_by_label("Queries, two words").fill("apple")
    expect(results.get_by_role("alert")).to_contain_text("is not two words")
    expect_totals(page)
    pairs = "chair chair\r\ntelephone apple\r\n".encode("utf-16")
    upload(page, "Load queries", "pairs.txt", pairs)
    expect_totals(page, "2", "No mark")

    # A real drop, as only that gives the page a folder.
    (tmp_path / "cy.txt").write_text(good)
    zone = page.get_by_text("Drop or choose others")
    zone.scroll_into_view_if_needed()
    place = {key: zone.bounding_box()[key] + 5 for key in "xy"}
    data = {"items": [], "files": [str(tmp_path)], "dragOperationsMask": 1}
    session = page.context.new_cdp_session(page)
    for kind in "dragEnter", "dragOver", "drop":
        session.send("Input.dispatchDragEvent", {"type": kind, "data": data, **place})
    expect_totals(page, "2", "No mark", "2")

    members = {f"student {n}_{n}_assignsubmission_file_/out.txt": good for n in range(4, size + 1)}
    bad = good.replace("length 3", "length 9")
    members["=bad_1_assignsubmission_file_/work.zip"] = zipped({"out.txt": bad})
    members["web_2_assignsubmission_onlinetext_/onlinetext.html"] = good.replace("\n", "<br>")
    members["odd_3_assignsubmission_file_/out.png"] = b"\x89PNG\0"
    # Beside the card, where a word list would be taken.
    dropped = ["class.zip", base64.b64encode(zipped(members)).decode()]
    page.get_by_role("contentinfo").evaluate(DROP, dropped)
    expect(results.get_by_role("status")).to_contain_text(f"{size} students")
    if size > 250:
        button(page, "Show more (10 rows left)").click()
    expect(results.locator("tbody tr")).to_have_count(size)
    results.get_by_label("Hide those with everything right").check()
    expect(names(page)).to_have_text(["=bad", "odd"])
    axe(page)
    expect(student(page, "=bad")).to_contain_text("length 9")
    page.keyboard.press("Escape")
    lines = downloaded(page, "Download CSV").read_text(encoding="utf-8-sig").splitlines()
    assert len(lines) == size + 1 and lines[1].startswith('"\'=bad"')


def test_one_output_and_then_a_class(page, axe, tmp_path):
    one_output_follows_the_course_and_warns_of_a_filter(page, axe)
    follow(page, "rule=ladder&start=band&end=fake")
    one_output_under_each_rule_is_kept_until_it_is_removed(page, axe)
    follow(page, "rule=snake&start=apple&end=telephone")
    a_class_arrives_as_a_folder_or_is_dropped(page, axe, tmp_path, 45)


@pytest.mark.extended
def test_a_large_class_is_shown_in_parts(page, axe, tmp_path):
    a_class_arrives_as_a_folder_or_is_dropped(page, axe, tmp_path, 260)
