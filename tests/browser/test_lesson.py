"""Making a set, changing it and printing it."""

import base64
import json
import re
from urllib.parse import parse_qsl, urlencode

import pytest
from playwright.sync_api import expect

from tests.browser.actions import (
    answer,
    back,
    button,
    load_text,
    second_tab,
    shared_link,
    small_targets,
)
from tests.browser.lessons import (
    PHONE,
    add_own,
    ask_for_a_set,
    clues,
    make,
    open_maker,
    routes,
    trail,
    type_clues,
    word_file,
)
from tests.browser.lists import hide, visit
from tests.browser.support import load_file, solve
from tests.command import ROOT

pytestmark = pytest.mark.any_python

SEEDS = ROOT / "tests/golden/seeds"
# Letter's height and A4's width, less the margins, in CSS pixels.
PAGE_WIDTH, PAGE_HEIGHT = 680, 941
LONG_CLUE = "A long clue, of more than eighty letters, that the worksheet must print to its end"


def a_seed_gives_the_sets_that_the_command_gives(page, builtin):
    cases = json.loads((SEEDS / "sets.json").read_text())
    for command, *expected in (case for case in cases if ("builtin" in case[0]) == builtin):
        flags = dict(re.findall(r"--(\w+) (\d+)", command))
        flags |= {name: f"--{name}" in command for name in ("unique", "familiar")}
        make(page, command.split()[0], **flags)
        expect(routes(page)).to_have_text([route.replace(" ", " → ") for route in expected])


def what_a_list_cannot_supply_is_said_and_not_printed(page, tmp_path):
    open_maker(page, word_file(tmp_path, ["cold", "cord", "card", "ward", "warm"]))
    ask_for_a_set(page, "ladder", 9, 2)
    expect(page.get_by_text("Its longest has 4 steps.")).to_be_visible()
    button(page, "Use 3 steps").click()
    expect(routes(page)).to_have_count(2)
    button(page, "Swap puzzle 1").click()
    expect(page.get_by_role("alert")).to_contain_text("No other puzzle of 3 steps")
    add_own(page, "cold", "wxyz")
    expect(page.get_by_role("dialog")).to_contain_text('"wxyz" is not in the list.')
    page.keyboard.press("Escape")

    open_maker(page, word_file(tmp_path, ["cat", "cot", "cog"], "pets.txt"))
    make(page, "ladder", 2, 1)
    expect(routes(page)).to_contain_text(["cot"])
    expect(button(page, "Print")).to_be_enabled()
    start, _, end = routes(page).inner_text().split(" → ")
    for pair, reason in ((start, end), "in the set."), ((end.upper(), start), "other way round"):
        add_own(page, *pair)
        expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text(reason)
        page.keyboard.press("Escape")
    add_own(page, "cat", "cot")
    expect(routes(page)).to_have_count(2)
    load_file(page, word_file(tmp_path, ["cat", "cot"], "fewer.txt"))
    page.get_by_role("region", name="Hand it out").get_by_role("button", name="fewer.txt").click()
    expect(page.get_by_text("fewer.txt cannot answer 1 puzzle")).to_be_visible()
    expect(button(page, "Print")).to_be_disabled()
    button(page, "Remove puzzle 1").click()
    expect(button(page, "Print")).to_be_enabled()

    open_maker(page, word_file(tmp_path, ["cat", "cot", "cog"], "again.txt"))
    make(page, "ladder", 2, 1)
    expect(routes(page)).to_contain_text(["cog"])
    type_clues(page, 1, "A baby's bed")
    load_file(page, word_file(tmp_path, ["cat", "cag", "cog"], "other.txt"))
    button(page, "Use other.txt for this set").click()
    expect(page.get_by_text("Its clues were for other words")).to_be_visible()
    expect(page.locator(".clue")).to_have_count(0)
    button(page, "Clues for puzzle 1").click()
    expect(page.get_by_role("dialog").get_by_label("cag")).to_have_value("A baby's bed")
    page.keyboard.press("Escape")


def a_title_and_clues_survive_swaps_new_sets_and_other_tabs(page, axe):
    open_maker(page, SEEDS / "words.txt")
    expect(page.get_by_label("Familiar words only")).to_be_checked()
    make(page, "ladder", 3, 3)
    sheet = page.get_by_role("region", name="Worksheet")
    page.get_by_label("Title").fill("<b>Friday</b>")
    type_clues(page, 1, "first clue")
    axe(page)
    before = routes(page).all_inner_texts()
    seen = {before[0]}
    for _ in range(2):
        last = routes(page).first.inner_text()
        button(page, "Swap puzzle 1").click()
        expect(routes(page).first).not_to_have_text(last)
        seen.add(routes(page).first.inner_text())
    assert len(seen) == 3 and routes(page).all_inner_texts()[1:] == before[1:]
    type_clues(page, 2, "", "typed after the swap")
    button(page, "Undo").click()
    button(page, "Undo").click()
    expect(page.get_by_text(re.compile("Undone: Swapped .* and its clues."))).to_be_visible()
    expect(sheet.locator(".clue")).to_have_text(["first clue", "typed after the swap"])

    make(page, "transform", 3, 2)
    expect(routes(page)).to_have_count(2)
    expect(sheet.get_by_role("heading", level=2)).to_have_text("<b>Friday</b>")
    button(page, "Undo").click()
    page.get_by_role("tab", name="Snake").click()
    button(page, "Back to its ladders").click()
    expect(routes(page)).to_have_text(before)
    expect(sheet.locator(".clue")).to_have_count(2)

    bar = page.locator(".last-change")
    button(page, "Remove puzzle 1").press("Enter")
    button(page, "Dismiss").press("Enter")
    expect(bar).to_be_empty()
    expect(bar).to_be_focused()
    button(page, "Remove puzzle 1").press("Enter")
    expect(routes(page)).to_have_count(1)
    for count in 2, 3:
        button(page, "Undo").press("Enter")
        expect(routes(page)).to_have_count(count)
    expect(button(page, "Undo")).to_be_disabled()
    expect(bar).to_be_focused()


def redo_brings_back_a_set_with_its_title_clues_and_list(page, tmp_path):
    open_maker(page, word_file(tmp_path, ["chair", "ironic", "icicle", "lemon"], "snakes.txt"))
    make(page, "snake", 2, 1)
    expect(routes(page)).to_have_count(1)
    open_maker(page, SEEDS / "words.txt")
    make(page, "ladder", 3, 3)
    page.get_by_label("Title").fill("Year 7: ladders")
    type_clues(page, 1, "a clue")
    button(page, "Remove puzzle 2").dblclick()
    expect(page.locator(".last-change")).to_contain_text("Removed puzzle 2")
    expect(routes(page)).to_have_count(2)
    button(page, "Undo").dblclick()
    expect(page.get_by_label("Title")).to_have_value("")
    expect(page.get_by_text("This set uses snakes.txt.")).to_be_visible()
    expect(routes(page)).to_have_count(1)
    button(page, "Redo").click()
    expect(page.get_by_label("Title")).to_have_value("Year 7: ladders")
    expect(routes(page)).to_have_count(3)
    expect(page.locator(".sheet .clue")).to_have_text(["a clue"])
    with page.expect_download() as download:
        button(page, "Save a copy for my class").click()
    assert download.value.suggested_filename == "wordtrail-year-7-ladders.html"

    button(page, "Remove this set").click()
    expect(page.locator(".last-change")).to_be_focused()
    expect(clues(page)).to_have_count(0)
    button(page, "Undo").click()
    expect(clues(page)).to_have_text(["a clue"])


def staircase(letters):
    """A single ladder of as many steps as its words have letters."""
    return ["b" * done + "a" * (letters - done) for done in range(letters + 1)]


def assert_every_page_is_headed(page, title):
    """A page that ran over would add a sheet of paper without a heading."""
    page.emulate_media(media="print")
    pages, sheets = page.locator(".paper-page"), page.locator(".sheet .paper-page").count()
    assert sheets > 1
    expect(page.locator(".paper-page h2:visible", has_text=title)).to_have_count(pages.count())
    expect(page.locator(".name-line:visible")).to_have_count(pages.count())
    for paper in "A4", "Letter":
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == pages.count()
    page.emulate_media(media="screen")
    expect(page.locator(".sheet .name-line:visible")).to_have_count(1)


def assert_one_sheet_and_its_key(page, tmp_path, letters):
    open_maker(page, word_file(tmp_path, staircase(letters), f"{letters}.txt"))
    make(page, "ladder", letters, 1)
    expect(routes(page)).to_contain_text(["b" * letters])
    page.get_by_label("Hints:").check()
    page.get_by_label("Include the words to choose from").check()
    type_clues(page, 1, *[LONG_CLUE] * 3)
    expect(clues(page)).to_have_text([LONG_CLUE] * 3)
    page.set_viewport_size({"width": PAGE_WIDTH, "height": PAGE_HEIGHT})
    page.emulate_media(media="print")
    expect(page.locator(".boxes .new")).to_have_count(letters)
    expect(page.get_by_role("button")).to_have_count(0)
    sheets = len(re.findall(rb"/Type /Page\b", page.pdf(format="Letter")))
    assert sheets == page.locator(".paper-page").count()
    page.emulate_media(media="screen")
    page.get_by_label("Include the words to choose from").uncheck()
    expect(page.locator(".word-bank")).to_have_count(0)
    page.emulate_media(media="print")
    assert page.locator(".sheet").bounding_box()["height"] < PAGE_HEIGHT
    assert page.evaluate("document.documentElement.scrollWidth") <= PAGE_WIDTH
    for paper in "A4", "Letter":
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 2
    page.emulate_media(media="screen")


def a_long_puzzle_fits_its_page_and_a_clue_is_never_cut(page, tmp_path):
    for letters in 17, 30:
        assert_one_sheet_and_its_key(page, tmp_path, letters)
    type_clues(page, 1, LONG_CLUE * 60)
    expect(clues(page).first).to_have_text(LONG_CLUE * 60)
    expect(page.get_by_text("too long for one page")).to_be_visible()


def every_printed_page_has_the_title_and_a_name_line(page):
    open_maker(page)
    make(page, "ladder", 4, 30, length=4)
    expect(routes(page)).to_have_count(30)
    assert_every_page_is_headed(page, "Word ladders")
    title = "Week 12 Homework: Word Ladders With Clues, To Hand In On Monday Morning"
    page.get_by_label("Title").fill(title)
    for number in 1, 2, 9:
        type_clues(page, number, *[LONG_CLUE] * 3)
    assert_every_page_is_headed(page, title)
    make(page, "snake", 2, 30)
    expect(page.get_by_role("region", name="Worksheet")).to_contain_text("2 steps")
    assert_every_page_is_headed(page, title)


def a_set_may_mix_familiar_and_rarer_puzzles_and_a_restart_changes_nothing(page, tmp_path):
    words = ["list", "wist", "wish", "lost", "cost", "cast", "case"]
    open_maker(page, word_file(tmp_path, words))
    ask_for_a_set(page, "ladder", 5, 1, familiar=True)
    expect(button(page, "Allow rarer words")).to_be_visible()
    expect(routes(page)).to_have_count(0)
    button(page, "Allow rarer words").click()
    expect(routes(page)).to_contain_text(["wist"])
    page.get_by_label("Familiar words only").check()
    page.get_by_label("Steps", exact=True).fill("4")
    button(page, "Add to this set").click()
    expect(routes(page)).to_have_count(2)
    before = routes(page).all_inner_texts()
    assert "wist" not in before[1]
    page.get_by_label("Include the solvers").check()
    button(page, "Play").click()
    page.get_by_role("link", name="Make puzzles").click()
    type_clues(page, 1, "typed after playing")
    back(page)
    expect(page.get_by_text("typed after playing")).to_be_visible()
    back(page)
    page.get_by_label("Include the words to choose from").uncheck()
    button(page, "Add your own").click()
    page.get_by_label("From", exact=True).fill("cost")

    first, page = page, second_tab(page)
    first.close()
    page.get_by_role("link", name="Make puzzles").click()
    expect(routes(page)).to_have_text(before)
    expect(clues(page)).to_have_text(["typed after playing"])
    expect(page.get_by_label("Include the words to choose from")).not_to_be_checked()
    expect(page.get_by_label("Include the solvers")).to_be_checked()
    button(page, "Add your own").click()
    expect(page.get_by_label("From", exact=True)).to_have_value("cost")
    page.keyboard.press("Escape")
    page.get_by_role("tab", name="Snake").click()
    page.get_by_role("link", name="Find a route").click()
    page.get_by_role("link", name="Make puzzles").click()
    expect(page.get_by_role("heading", name="Make snake puzzles")).to_be_visible()

    load_file(page, word_file(tmp_path, ["casa", "cosa", "cota"], "palabras.txt"))
    make(page, "ladder", 2, 1, familiar=True)
    expect(page.get_by_text("This is not a list of common English")).to_be_visible()
    expect(routes(page)).to_contain_text(["cosa"])


# The reading of a file waits until the test lets it go on.
SLOW_FILES = """
const read = Blob.prototype.arrayBuffer;
File.prototype.arrayBuffer = function () {
  return new Promise((allow) => { window.allow = allow }).then(() => read.call(this));
};
"""


def let_the_file_be_read(page):
    page.wait_for_function("() => Boolean(window.allow)")
    page.evaluate("() => { allow(); delete window.allow }")


def test_no_press_is_dropped_while_a_list_is_loading(open_page):
    page = open_page(init_script=SLOW_FILES, **PHONE)
    page.get_by_role("link", name="Make puzzles").click()
    load_text(page, "cat\ncot\n", "slow.txt")
    ask_for_a_set(page, "ladder", 1, 1)
    let_the_file_be_read(page)
    expect(routes(page)).to_contain_text(["cot"])
    assert small_targets(page) == []

    load_text(page, "dog\ndot\n", "second.txt")
    button(page, "Play").click()
    let_the_file_be_read(page)
    expect(page.get_by_text("Reading the list")).to_be_hidden()
    expect(trail(page)).to_have_text([re.compile("c[ao]t")])

    page.get_by_role("link", name="Find a route").click()
    expect(page.get_by_role("option", name="second.txt")).to_be_attached()
    load_text(page, "sun\nson\n", "third.txt")
    solve(page, "Ladder", "sun", "son")
    with page.expect_download() as saved:
        button(page, "Download graph.txt").click()
        let_the_file_be_read(page)
    assert saved.value.path().read_text(encoding="utf-8") == "sun son\nson sun\n"
    expect(answer(page)).to_contain_text("[sun, son]")


def a_new_key_is_held_to_its_route_and_an_earlier_releases_is_doubted(page, tmp_path):
    open_maker(page, word_file(tmp_path, ["cat", "cot", "cut", "hat", "hot"]))
    make(page, "ladder", 2, 2, familiar=True)
    expect(routes(page)).to_have_count(2)
    page.get_by_label("Hints: mark what changes").check()
    doubt = page.get_by_text("This set is from an earlier release")
    expect(doubt).to_be_hidden()

    link = dict(parse_qsl(shared_link(page)))
    lesson = json.loads(base64.urlsafe_b64decode(link["lesson"] + "=="))
    assert all(puzzle["mark"] > 0 for puzzle in lesson["puzzles"])
    pairs = ("cat", "cot"), ("cat", "hot")
    unmarked = {"clues": [], "mark": 0, "familiar": True}
    lesson["puzzles"] = [{"start": start, "end": end, **unmarked} for start, end in pairs]
    packed = base64.urlsafe_b64encode(json.dumps(lesson).encode()).decode().rstrip("=")
    del link["pupil"]
    visit(page, urlencode({"solvers": "1", **link, "lesson": packed}))
    expect(page.get_by_label("Next word")).to_be_visible()
    page.get_by_role("link", name="Make puzzles").click()
    sets = page.get_by_label("Your sets")
    expect(sets.locator("option")).to_have_count(2)
    sets.select_option(index=1)
    expect(doubt).to_contain_text("in puzzle 2.")

    hide(page, "hot")
    expect(button(page, "Print")).to_be_disabled()
    expect(page.get_by_text("cannot answer 1 puzzle")).to_be_visible()
    page.emulate_media(media="print")
    printed = page.locator(".papers").inner_text()
    assert "cot" in printed and "hot" not in printed
    page.emulate_media(media="screen")


def test_sets_are_changed_and_the_changes_undone(page, tmp_path, axe):
    a_title_and_clues_survive_swaps_new_sets_and_other_tabs(page, axe)
    page.get_by_label("Title").fill("")
    redo_brings_back_a_set_with_its_title_clues_and_list(page, tmp_path)
    open_maker(page, SEEDS / "words.txt")
    a_seed_gives_the_sets_that_the_command_gives(page, builtin=False)
    a_set_may_mix_familiar_and_rarer_puzzles_and_a_restart_changes_nothing(page, tmp_path)


def test_only_what_is_right_is_printed_and_it_fits(page, tmp_path):
    a_new_key_is_held_to_its_route_and_an_earlier_releases_is_doubted(page, tmp_path)
    what_a_list_cannot_supply_is_said_and_not_printed(page, tmp_path)
    a_long_puzzle_fits_its_page_and_a_clue_is_never_cut(page, tmp_path)


@pytest.mark.extended
def test_large_sets_from_the_built_in_lists(page):
    every_printed_page_has_the_title_and_a_name_line(page)
    a_seed_gives_the_sets_that_the_command_gives(page, builtin=True)
