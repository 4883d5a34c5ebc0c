"""The three solvers in the built page."""

import itertools
import string

import pytest
from playwright.sync_api import expect

import pycore
from tests import oracle
from tests.browser.actions import button, downloaded, load_text, reload, small_targets
from tests.browser.journey import PHONE, follow, tab, use_words
from tests.browser.support import load_file, solve
from tests.command import EXAMPLES

TRACE = (EXAMPLES / "ladder/trace-dfs.txt").read_text()
EXAMPLE_ANSWERS = {
    "Snake": (EXAMPLES / "snake/answers.txt").read_text().splitlines()[0],
    "Ladder": "\n".join(TRACE.splitlines()[-2:]),
    "Transform": "\n".join((EXAMPLES / "transform/output.txt").read_text().splitlines()[:5]),
}


def exactly(answer, text):
    expect(answer).to_have_text(text)
    assert answer.inner_text() == text


def marked(page):
    return "".join(
        page.locator(".route .marked").evaluate_all("(all) => all.map((t) => t.dataset.letter)")
    )


def clipboard(page, name):
    button(page, name).click()
    expect(button(page, "Copied").last).to_be_visible()
    return page.evaluate("navigator.clipboard.readText()")


def each_example_is_one_click_away(page, axe):
    axe(page)
    for name, text in EXAMPLE_ANSWERS.items():
        exactly(solve(page, name), text)
        axe(page)
        assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def marks_and_copies(page):
    expect(solve(page, "Snake")).to_contain_text("length 3")
    assert marked(page) == "ple" + "plet" + "t"
    expect(page.get_by_text("appleasantelephone")).to_be_visible()
    expect(solve(page, "Transform")).to_contain_text("pale")
    assert marked(page) == "melp"
    assert clipboard(page, "Copy text") == EXAMPLE_ANSWERS["Transform"] + "\n"
    expect(solve(page, "Transform", "warm", "war")).to_contain_text("delete m")
    expect(page.locator(".route .removed")).to_have_attribute("data-letter", "m")
    solve(page, "Ladder")
    assert clipboard(page, "Copy trace") == TRACE


def the_ladders_trace_and_files(page):
    answer = solve(page, "Ladder")
    assert downloaded(page, "Download trace").read_text() == TRACE
    graph = downloaded(page, "Download graph.txt")
    assert graph.read_bytes() == (EXAMPLES / "ladder/graph.txt").read_bytes()
    page.get_by_label("Search", exact=True).select_option("dfs-textbook")
    expect(answer).to_contain_text("Found path of 6 cities")
    expect(button(page, "Show a shortest ladder: 5 words")).to_be_visible()
    blocks = (EXAMPLES / "ladder/trace-dfs-textbook.txt").read_text().split("\nFound")[0]
    exactly(page.get_by_role("region", name="Trace").locator("pre"), blocks)


def each_failure_is_explained_beside_the_assignments_line(page, axe):
    answer = solve(page, "Snake", "aple", "telephone")
    exactly(answer, "You entered a word that is not in the list.")
    expect(page.get_by_text('"aple" is not in the list.')).to_be_visible()
    axe(page)
    button(page, "apple").click()
    exactly(answer, EXAMPLE_ANSWERS["Snake"])
    button(page, "Swap the two words").click()
    exactly(solve(page, "Snake"), 'The words "telephone" and "apple" are not connected.')
    exactly(solve(page, "Ladder", "band", "bent"), 'No Path was found between "band" and "bent"')
    expect(page.get_by_text('"bent" can be reached from no other word.')).to_be_visible()
    expect(solve(page, "Ladder", "band", "bands")).to_contain_text('Error: "bands"')
    expect(page.get_by_text('"band" has 4 letters and "bands" has 5.')).to_be_visible()
    exactly(solve(page, "Transform", "can", "war"), 'There is no route from "can" to "war".')
    solve(page, "Transform", "", "war")
    expect(page.get_by_role("alert")).to_contain_text("The start word is empty")


def the_minimum_length_can_be_lowered(page):
    use_words(page, ["chat", "tab", "bell"], "short.txt")
    answer = solve(page, "Snake", "chat", "tab")
    expect(page.get_by_text("Lower the minimum length to 3")).to_be_visible()
    page.get_by_label("Minimum length").fill("3")
    page.keyboard.press("Tab")
    expect(answer).to_contain_text("has length 2.")


def words_stay_text(page):
    load_text(page, "<b>bold</b>\n<i>bold</b>\n__proto__", "odd.txt")
    answer = solve(page, "Ladder", "<b>bold</b>", "<i>bold</b>")
    exactly(answer, "Found path of 2 cities\n[<b>bold</b>, <i>bold</b>]")
    assert page.locator("#results b, #results i").count() == 0


def keyboard_alone(page):
    page.get_by_role("tab", name="Snake").focus()
    page.keyboard.press("ArrowLeft")
    expect(page.get_by_role("tab", name="Transform")).to_be_focused()
    for _ in range(6):
        page.keyboard.press("Tab")
    expect(page.get_by_label("Start word")).to_be_focused()
    page.keyboard.type("warm")
    page.keyboard.press("Tab")
    page.keyboard.type("war\n")
    exactly(page.get_by_role("region", name="Answer"), "warm\nwar (delete m at position 4)")


@pytest.mark.extended
def test_a_real_dictionary(page, wamerican):
    load_file(page, wamerican)
    words = pycore.read_words(wamerican)
    for name, start, end, length in [
        ("Snake", "iraq", "jazz", 4),
        ("Transform", "can", "pale", 4),
        ("Ladder", "cold", "warm", None),
    ]:
        expected = getattr(pycore, name.lower())(words, start, end)
        assert all(
            itertools.starmap(oracle.ADJACENT[name.lower()], itertools.pairwise(expected.route))
        )
        assert length in (None, len(expected.route))
        exactly(solve(page, name, start, end), expected.text)
    expect(button(page, "Show a shortest ladder: 5 words")).to_be_visible()
    blocks = list(pycore.ladder_trace(words, "cold", "warm"))
    trace = page.get_by_role("region", name="Trace")
    button(page, "Next").click()
    expect(trace.locator("pre")).to_contain_text(blocks[25])
    whole = downloaded(page, "Download trace").read_text(encoding="utf-8")
    assert whole == "\n".join([*blocks, expected.text, ""])


@pytest.mark.extended
def test_long_work_can_be_stopped(page):
    load_text(page, "\n".join(map("".join, itertools.product(string.ascii_lowercase, repeat=4))))
    expect(page.get_by_text("456,976 words")).to_be_visible()
    page.get_by_role("tab", name="Ladder").click()
    page.get_by_label("Search", exact=True).select_option("dfs-textbook")
    answer = solve(page, "Ladder", "aaaa", "zzzz")
    expect(page.get_by_role("progressbar")).to_be_visible()
    button(page, "Stop").click()
    expect(page.get_by_text("Stopped.")).to_be_visible()
    expect(answer).to_be_empty()
    expect(solve(page, "Ladder", "aaaa", "aaab")).to_contain_text("[aaaa, aaab]")
    button(page, "Download graph.txt").click()
    expect(page.get_by_role("region", name="Stage 1").get_by_role("progressbar")).to_be_visible()


def words_that_the_example_lacks_can_be_tried_in_larger_lists(page):
    answer = solve(page, "Ladder", "wold", "warm")
    button(page, "Try them in Everyday English").click()
    button(page, "Try them in Large English").click()
    expect(answer).to_contain_text("Found path")
    expect(answer).to_contain_text("[wold, ")


def two_words_of_an_unfamiliar_list_can_be_picked(page, axe):
    tab(page, "Snake")
    use_words(page, ["cat", "cot", "cog", "emu", "fog", "fag"], "unfamiliar.txt")
    button(page, "Pick two words for me").click()
    expect(page.get_by_text("No two words were found that make a snake.")).to_be_visible()
    answer = solve(page, "Ladder")
    expect(page.get_by_text('"band" is not in the list.')).to_be_visible()
    expect(page.get_by_text("Try them in")).to_have_count(0)
    axe(page)
    button(page, "Pick two words for me").click()
    expect(answer).to_contain_text("Found path of 4 cities")
    assert set(page.locator(".word-fields input").evaluate_all("all => all.map(i => i.value)")) == {
        "cat",
        "fog",
    }


def the_ways_on_stay_in_sight_beneath_a_long_ladder(page):
    follow(page, "rule=ladder&start=cold&end=warm&list=everyday")
    expect(button(page, "Show a shortest ladder: 5 words")).to_be_visible()
    expect(button(page, "Watch the search")).to_be_in_viewport(ratio=1)


def a_corrected_spelling_keeps_the_focus_and_a_missing_loop_is_explained(page):
    solve(page, "Snake", "aple", "apple")
    button(page, "apple").press("Enter")
    expect(page.get_by_text("must loop back through at least one other word")).to_be_visible()
    expect(page.locator("#results")).to_be_focused()
    page.get_by_role("link", name="Make puzzles").click()
    button(page, "Use everyday English words").press("Enter")
    expect(button(page, "Make a set")).to_be_focused()


def a_retyped_word_puts_the_answer_out_of_date(page, axe):
    answer = solve(page, "Ladder", "band", "fake")
    button(page, "Every shortest route").click()
    saves = [button(page, "Download trace"), button(page, "Save as SVG")]
    notices = page.get_by_text("this is for “band” to “fake”")
    expect(saves[1]).to_be_enabled()
    page.get_by_label("End word").fill("sane")
    expect(notices).to_have_count(2)
    expect(button(page, "Copy text")).to_have_count(0)
    for save in saves:
        expect(save).to_be_disabled()
    axe(page)
    page.get_by_label("End word").fill("Fake ")
    expect(notices).to_have_count(0)
    expect(solve(page, "Ladder", "band", "sane")).to_contain_text("3 cities")
    expect(saves[0]).to_be_enabled()
    assert "fake" not in answer.inner_text()


def a_finger_can_press_everything(page):
    for name in "Snake", "Ladder", "Transform":
        solve(page, name)
        expect(button(page, "Watch the search")).to_be_visible()
        assert small_targets(page) == []
    for look, shown in ("Every shortest route", ".routes-count"), ("The list at a glance", "svg"):
        button(page, look).click()
        expect(page.locator("#closer-look").locator(shown).last).to_be_visible()
        assert small_targets(page) == []
    button(page, "Many pairs").click()
    expect(button(page, "Solve all")).to_be_in_viewport(ratio=1)
    assert small_targets(page) == []


def a_long_transform_is_whole_and_says_each_annotation_once(page):
    use_words(page, ["a" * size for size in range(1, 9)], "long.txt")
    text = solve(page, "Transform", "a", "a" * 8).locator("pre")
    expect(text).to_contain_text("after position 7")
    assert text.evaluate("box => box.scrollHeight <= box.clientHeight")
    assert page.locator("main").inner_text().count("insert a after position 7") == 1


def the_users_own_lists_and_larger_ones(page, axe):
    two_words_of_an_unfamiliar_list_can_be_picked(page, axe)
    the_minimum_length_can_be_lowered(page)
    words_stay_text(page)
    a_long_transform_is_whole_and_says_each_annotation_once(page)
    follow(page)
    words_that_the_example_lacks_can_be_tried_in_larger_lists(page)
    the_ways_on_stay_in_sight_beneath_a_long_ladder(page)


def a_lists_notices_leave_solve_in_view_and_a_reload_names_no_other_list(page):
    tab(page, "Ladder")
    load_text(page, "cold\ncord\ncard\nParis\nshit\ntwo words\n", "mine.txt")
    expect(page.get_by_text("may offend")).to_be_visible()
    expect(button(page, "Solve")).to_be_in_viewport(ratio=1)
    reload(page)
    assert page.locator("#word-list option:checked").inner_text() == "mine.txt"
    assert "example is ready" not in page.get_by_role("main").inner_text()


@pytest.mark.any_python
def test_the_examples_and_other_lists_at_a_projector(open_page, axe):
    page = open_page(color_scheme="light", permissions=["clipboard-read", "clipboard-write"])
    each_example_is_one_click_away(page, axe)
    marks_and_copies(page)
    the_ladders_trace_and_files(page)
    follow(page)
    keyboard_alone(page)
    each_failure_is_explained_beside_the_assignments_line(page, axe)
    a_retyped_word_puts_the_answer_out_of_date(page, axe)
    follow(page)
    a_corrected_spelling_keeps_the_focus_and_a_missing_loop_is_explained(page)
    follow(page)
    the_users_own_lists_and_larger_ones(page, axe)
    follow(page)
    a_lists_notices_leave_solve_in_view_and_a_reload_names_no_other_list(page)


@pytest.mark.any_python
def test_on_a_dark_phone_a_links_answer_is_in_view_and_the_examples_fit(open_page, axe):
    page = open_page("rule=ladder&start=band&end=fake&v=1", color_scheme="dark", **PHONE)
    expect(page.get_by_text("Found path of 5 cities")).to_be_in_viewport(ratio=1)
    tab(page, "Snake")
    follow(page, "rule=transform&start=can&end=pale")
    expect(page.get_by_text("pale (change m")).to_be_in_viewport(ratio=1)
    follow(page)
    each_example_is_one_click_away(page, axe)
    a_finger_can_press_everything(page)
