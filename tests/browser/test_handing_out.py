"""What reaches a pupil, and playing it. tests/page/handouts.test.ts has the cases."""

import pytest
from playwright.sync_api import expect

from tests.browser.actions import (
    STORED_KEYS,
    button,
    downloaded,
    open_afresh,
    reload,
    shared_link,
    small_targets,
)
from tests.browser.lessons import (
    PHONE,
    add_own,
    ask_for_a_set,
    enter,
    make,
    open_maker,
    routes,
    trail,
    type_clues,
    word_file,
)
from tests.browser.lists import load
from tests.browser.support import load_file

pytestmark = pytest.mark.any_python


def saved(page, path):
    return downloaded(page, "Save a copy for my class").rename(path)


def assert_play_alone(page, title):
    expect(page.get_by_role("heading", name=title)).to_be_visible()
    expect(page.get_by_role("link")).to_have_count(0)
    expect(button(page, "Share")).to_have_count(0)


def tap_twice_landing_on(first, second):
    """A double tap whose second half finds another button under the finger, wherever that is."""
    first.evaluate(
        """async (first, name) => {
          const tap = { bubbles: true, detail: 1, clientX: 100, clientY: 100 };
          const taps = [new MouseEvent("click", tap), new MouseEvent("click", tap)];
          first.dispatchEvent(taps[0]);
          await new Promise((done) => setTimeout(done));
          [...document.querySelectorAll("button")]
            .find((each) => each.textContent === name)
            .dispatchEvent(taps[1]);
        }""",
        second,
    )


def test_a_student_plays_a_lesson_on_a_phone(open_page, tmp_path, axe):
    page = open_page(**PHONE)
    words = ["cold", "cord", "card", "ward", "warm", "word", "bold", "wold"]
    open_maker(page, word_file(tmp_path, words))
    make(page, "ladder", 1, 1)
    add_own(page, "COLD", "warm")
    add_own(page, "bold", "card")
    type_clues(page, 2, "the first clue", "the second clue")
    _, second, third, *_ = routes(page).nth(1).inner_text().split(" → ")
    button(page, "Play").tap()
    button(page, "Puzzle 2").tap()
    expect(page.get_by_text("the first clue")).to_be_visible()
    assert second not in page.content().partition("<script")[0]

    enter(page, "card")
    expect(page.get_by_role("alert")).to_contain_text('"card" changes 2 letters of "cold"')
    expect(page.get_by_label("Next word")).to_have_value("card")
    button(page, "Hint").tap()
    button(page, "Show the word").tap()
    expect(button(page, f'Try "{second}"')).to_be_visible()
    axe(page)
    enter(page, second.upper(), third)
    expect(trail(page)).to_have_text(["cold", second, third])
    button(page, "Undo").tap()
    expect(page.get_by_text("the second clue")).to_be_visible()
    button(page, "Puzzle 1").tap()
    expect(button(page, "Puzzle 2")).to_have_accessible_description("Begun")
    expect(button(page, "Puzzle 3")).to_have_accessible_description("")
    button(page, "Puzzle 2").tap()
    expect(trail(page)).to_have_text(["cold", second])
    button(page, "Start again").press("Enter")

    enter(page, "bold", "wold", "word", "ward", "warm")
    expect(page.locator(".result")).to_contain_text("in 5 steps.The best possible is 4 steps.")
    expect(page.locator(".route")).to_have_count(1)
    button(page, "Show a shortest way").tap()
    expect(page.locator(".route").nth(1)).to_contain_text(second)
    axe(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    tap_twice_landing_on(button(page, "Next puzzle"), "Start afresh")
    expect(trail(page)).to_have_text(["bold"])
    expect(button(page, "Puzzle 2, finished")).to_be_visible()

    button(page, "Start afresh").press("Enter")
    expect(button(page, "Puzzle 2")).to_be_visible()
    expect(page.get_by_text("Erased the progress")).to_be_in_viewport()
    axe(page)
    assert small_targets(page) == []
    page.locator(".last-change").get_by_role("button", name="Undo").tap()
    button(page, "Puzzle 2, finished").tap()
    button(page, "Start again").press("Enter")
    expect(trail(page)).to_have_text(["cold"])
    page.locator(".last-change").get_by_role("button", name="Undo").tap()
    expect(page.locator(".result")).to_contain_text("in 5 steps.")


def a_short_list_of_another_length_still_gives_a_set_with_its_words(page, tmp_path):
    open_maker(page, word_file(tmp_path, ["cat", "cot", "cog", "dog", "dig"], "short.txt"))
    ask_for_a_set(page, "ladder", 4, 1, length=4)
    button(page, "Allow any length").click()
    expect(routes(page)).to_have_count(1)
    expect(page.get_by_role("region", name="Worksheet")).to_contain_text("Choose from: cat, cog")


def a_set_keeps_its_own_list_and_a_built_in_one_accepts_rarer_words(page, tmp_path, axe):
    open_maker(page)
    make(page, "ladder", 4, 1, length=4)
    expect(button(page, "Swap puzzle 1")).to_be_in_viewport()
    add_own(page, "cold", "wood")
    expect(routes(page)).to_have_count(2)
    button(page, "Play").click()
    button(page, "Puzzle 2").click()
    expect(page.get_by_label("Next word")).to_be_focused()
    page.keyboard.type("wold\nwood\n")
    expect(page.locator(".result")).to_contain_text("in 2 steps.That is the best possible.")

    open_maker(page, word_file(tmp_path, ["cat", "cot", "cog", "ant"], "pets.txt"))
    make(page, "ladder", 2, 1)
    expect(routes(page)).to_contain_text(["cot"])
    page.get_by_label("Include the words to choose from").check()
    expect(page.get_by_role("region", name="Worksheet")).to_contain_text("ant, cat, cog, cot")
    route = routes(page).inner_text()
    load(page, "cold\ncord\n", "other.txt")
    reload(page)
    expect(page.get_by_text("This set uses pets.txt.")).to_be_visible()
    expect(routes(page)).to_have_text([route])
    assert "name=pets.txt" in shared_link(page)
    page.get_by_role("link", name="Play").click()
    page.get_by_text("The words you may use").click()
    expect(page.get_by_text("ant, cat, cog, cot")).to_be_visible()
    axe(page)

    page.get_by_role("link", name="Make puzzles").click()
    button(page, "Details").click()
    button(page, "Remove pets.txt").click()
    button(page, "Close").click()
    expect(page.get_by_text("own list is no longer here")).to_be_visible()
    load_file(page, tmp_path / "pets.txt")
    expect(page.get_by_text("own list is no longer here")).to_be_hidden()
    expect(routes(page)).to_have_text([route])


def a_copy_and_a_link_are_play_alone_with_progress_of_their_own(page, open_page, tmp_path, axe):
    # A familiar set, with a clue that is shown only if the pupil's page finds the same key.
    open_maker(page, word_file(tmp_path, ["list", "lish", "fish", "fist", "lost", "most"]))
    make(page, "ladder", 1, 1, familiar=True)
    add_own(page, "list", "fish")
    add_own(page, "list", "most")
    expect(routes(page)).to_have_count(3)
    title = "</script> Friday"
    page.get_by_label("Title").fill(title)
    type_clues(page, 2, "A <b>closed</b> hand")
    expect(page.get_by_text("hides the key; it does not lock it")).to_be_visible()
    key, link = routes(page).all_inner_texts(), shared_link(page)
    copy = saved(page, tmp_path / "class.html")
    page.get_by_label("Include the solvers").check()
    with_solvers = saved(page, tmp_path / "all.html")
    button(page, "Play").click()
    button(page, "Puzzle 2").click()
    enter(page, "fist", "fish")
    expect(button(page, "Puzzle 2, finished")).to_be_visible()

    # The teacher's computer: Chromium gives all files on a disk one store.
    page.evaluate(STORED_KEYS)
    page.goto(copy.as_uri())
    assert_play_alone(page, title)
    button(page, "Puzzle 3").click()
    enter(page, "lost", "most")
    button(page, "Next puzzle").click()
    expect(button(page, "Puzzle 1")).to_have_attribute("aria-current", "true")
    button(page, "Puzzle 2").click()
    expect(page.get_by_text("A <b>closed</b> hand")).to_be_visible()
    expect(trail(page)).to_have_text(["list"])
    enter(page, "lish")
    expect(trail(page)).to_have_text(["list", "lish"])
    open_afresh(page)
    assert_play_alone(page, title)
    expect(trail(page)).to_have_text(["list", "lish"])
    expect(button(page, "Puzzle 3, finished")).to_be_visible()

    pupil = open_page(link, **PHONE)
    assert_play_alone(pupil, title)
    button(pupil, "Puzzle 2").tap()
    expect(pupil.get_by_text("A <b>closed</b> hand")).to_be_visible()
    assert "fist" not in pupil.get_by_role("main").text_content()
    axe(pupil)
    assert small_targets(pupil) == []
    enter(pupil, "fist", "fish")
    expect(pupil.locator(".result")).to_contain_text("That is the best possible.")
    pupil.goto(with_solvers.as_uri())
    pupil.get_by_role("link", name="Make puzzles").click()
    expect(routes(pupil)).to_have_text(key)
    pupil.go_back()
    pupil.go_back()
    assert_play_alone(pupil, title)
    pupil.go_forward()
    a_student_finds_the_way_back_to_the_lesson(pupil)


def a_student_finds_the_way_back_to_the_lesson(page):
    play = page.get_by_role("link", name="Play")
    button(page, "Puzzle 3").tap()
    page.get_by_role("link", name="Check answers").tap()
    play.tap()
    expect(page.get_by_role("heading", name="From “list” to “most”")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= 390

    page.get_by_role("link", name="Find a route").tap()
    page.get_by_label("Word list", exact=True).select_option(label="The assignment's example")
    reload(page)
    play.tap()
    enter(page, "lost")
    expect(trail(page)).to_have_text(["list", "lost"])


def test_sets_are_made_from_several_lists_and_handed_out(page, open_page, tmp_path, axe):
    a_set_keeps_its_own_list_and_a_built_in_one_accepts_rarer_words(page, tmp_path, axe)
    a_short_list_of_another_length_still_gives_a_set_with_its_words(page, tmp_path)
    a_copy_and_a_link_are_play_alone_with_progress_of_their_own(page, open_page, tmp_path, axe)
