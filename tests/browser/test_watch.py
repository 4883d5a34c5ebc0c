"""The player, in the built page."""

import re
from itertools import pairwise, product

import pytest
from playwright.sync_api import expect

from tests.browser.journey import PHONE, follow, tab, use_words
from tests.browser.player import Player
from tests.browser.support import load_file
from tools import ROOT

pytestmark = pytest.mark.any_python

EXAMPLES = ROOT / "tests/golden/examples"
SEARCHES = ["dfs", "dfs-textbook", "bfs", "two-ended", "a-star"]
DRAWN = "(words) => words.map((e) => [e.textContent, e.dataset.state])"
PLACES = """(words) => words.filter((e) => e.dataset.state !== "gap")
  .map((e) => [e.querySelector(".player-name").textContent, e.style.transform])"""
SMALL_TARGETS = """(controls) => controls
  .map((control) => control.closest("label") ?? control)
  .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44)
  .map((control) => control.outerHTML)"""
OVERFLOWING = """(elements) => elements
  .filter((e) => e.scrollHeight > e.clientHeight + 1 || e.scrollWidth > e.clientWidth + 1)
  .map((e) => e.className || e.tagName)"""


def the_worked_example_keeps_every_part_in_step(page, axe):
    player, printed = Player(page, "Ladder"), []
    for step in range(player.last):
        player.go(step)
        printed.append(player.lanes.locator("pre").inner_text())
    assert "\n".join(printed) == (EXAMPLES / "ladder/trace-dfs.txt").read_text().strip()
    player.go(4)
    assert player.held("Stack") == ["sane", "sand", "band"]
    states = [player.words(state) for state in ("current", "waiting", "dead", "route")]
    assert states == [["sane"], ["band", "sand"], ["land"], []]
    expect(player.lanes.locator("[aria-current]")).to_have_text("push the first such neighbour")
    expect(player.lanes.locator('[aria-live="polite"]')).to_contain_text("Step 5. Push sane")
    axe(page)
    player.go(player.last)
    assert player.words("route") == ["band", "fake", "sake", "sand", "sane"]
    assert page.locator('.player-link[data-state="route"]').count() == 4


def keys_buttons_and_play(page):
    player = Player(page, "Ladder")
    keys = {"ArrowRight": 1, "PageDown": 2, "End": 7, "PageUp": 6, "ArrowLeft": 5, "Home": 0}
    for key, step in keys.items():
        page.keyboard.press(key)
        player.shows(step)
    page.keyboard.press("Space")
    player.shows(1)
    page.keyboard.press("Space")
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()
    buttons = {"Jump to the end": 7, "Step back": 6, "Back to the beginning": 0, "Step forward": 1}
    for name, step in buttons.items():
        page.get_by_role("button", name=name).click()
        player.shows(step)
    page.get_by_label("Speed").select_option("100")
    page.get_by_role("button", name="Play", exact=True).click()
    player.shows(7)
    assert page.get_by_label("Speed").locator("option").count() == 3
    # A clicker still works when the last thing clicked was a menu; a text field keeps its keys.
    page.get_by_label("Algorithm").focus()
    for key, step in (("PageUp", 6), ("ArrowUp", 5), ("ArrowDown", 6)):
        player.press(key, step)
    page.get_by_label("Start word", exact=True).press("Home")
    expect(player.timeline).to_have_value("6")
    # A second press brings the player back, keys and all.
    page.get_by_role("button", name="Watch the search").click()
    expect(player.timeline).to_be_in_viewport()
    player.press("ArrowUp", 5)
    # A menu that was reached by keyboard keeps its own keys.
    page.get_by_label("Compare with").press("Shift+Tab")
    page.keyboard.press("ArrowDown")
    expect(page.get_by_label("Algorithm")).to_have_value("dfs-textbook")


def on_the_examples_labels_never_overlap_and_nothing_moves(page):
    for name in ("Snake", "Ladder", "Transform"):
        player = Player(page, name)
        player.choose("two-ended")
        player.check_labels()
        parts = ".player-name, .player-canvas, .watch-sentence, .watch-pseudocode"
        centres = set()
        for step in range(player.last + 1):
            player.go(step)
            centres.add(tuple(((a + c) // 8, (b + d) // 8) for a, b, c, d in player.boxes(parts)))
        assert len(centres) == 1
        arrows, lines = (
            page.locator(f".player-link {part}").count() for part in ("polygon", "path")
        )
        assert arrows == (lines if name == "Snake" else 0)
        assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def the_front_of_a_priority_queue_is_what_is_taken_next(page):
    use_words(page, ["bcd", "daa", "bad", "aad", "abd", "bbd", "baa", "dba"], "costs.txt")
    player = Player(page, "Ladder", "bcd", "dba")
    player.choose("a-star")
    queues, taken = [], 0
    for step in range(player.last):
        player.go(step)
        if " Take " in player.lanes.locator(".watch-sentence").text_content():
            assert player.words("current") == queues[-1][:1]
            taken += 1
        queues.append(player.held("Priority queue"))
    assert taken == 7
    assert queues[9] == ["aad"]  # Moved up, and not there twice.


def side_by_side_and_the_presentation_view(page, axe):
    player = Player(page, "Ladder", "cold", "warm")
    player.present()
    fixed = "dialog, .watch-screen, .watch-sentence, .watch-code, .watch .output, .watch ol"
    for pair in [*((search,) for search in SEARCHES), ("dfs-textbook", "bfs")]:
        player.choose(*pair)
        frames = player.boxes(".player-canvas")
        for step in (player.last // 2, player.last):
            player.go(step)
            player.check_labels()
            assert page.locator(fixed).evaluate_all(OVERFLOWING) == []
            assert player.boxes(".player-canvas") == frames
    player.go(2)
    expect(page.locator(".watch-line")).to_have_text(
        ["push the first such neighbour", re.compile("^mark it visited.*add it at the back$")]
    )
    player.go(player.last)
    wandering, direct = (lane.locator("dd") for lane in player.lanes.all())
    expect(direct.last).to_have_text("5 words")
    expect(wandering.last).to_contain_text("words")
    assert int(wandering.last.inner_text().split()[0].replace(",", "")) > 100
    assert page.evaluate("document.getAnimations().length") == 0
    axe(page)
    page.get_by_role("button", name="Leave").click()
    expect(page.get_by_role("button", name="Present")).to_be_focused()
    player.shows(player.last)


@pytest.mark.extended
def test_a_trace_of_100_000_steps_is_drawn_a_little_at_a_time(open_page, wamerican):
    page = open_page(reduced_motion="reduce")
    tab(page, "Snake")
    load_file(page, wamerican)
    player = Player(page, "Snake", "apple", "zygote")
    assert player.last > 100_000
    expect(page.get_by_role("option", name="A*").first).to_be_disabled()
    expect(page.get_by_text("A* is not offered for snakes")).to_be_visible()
    pictures = {}
    for step in (90_000, 17, 50_000, player.last, 50_001, 90_000):
        player.go(step)
        player.check_labels()
        assert page.locator(".watch *").count() < 500
        picture = player.lanes.locator(".player-word").evaluate_all(DRAWN)
        assert pictures.setdefault(step, picture) == picture
    expect(player.lanes.locator("figcaption")).to_contain_text("neighbourhood of the action")


def on_a_large_list_a_word_keeps_its_place_while_it_is_on_screen(page):
    player = Player(page)
    for search in ("dfs-textbook", "bfs"):
        player.choose(search)
        pictures = []
        for step in [*range(25), 24, 23, 300, player.last]:
            player.go(step)
            pictures.append(dict(page.locator(".player-word").evaluate_all(PLACES)))
        assert pictures[0].keys() != pictures[24].keys()
        for before, after in pairwise(pictures):
            assert [word for word in after if before.get(word, after[word]) != after[word]] == []


def a_graph_file_with_a_wrong_edge_has_an_arrow_and_no_a_star(page):
    lines = ["cold cord warm", "cord cold card", "card cord ward", "ward card warm", "warm ward"]
    use_words(page, lines, "graph.txt")
    player = Player(page, "Ladder", "cold", "ward")
    expect(page.get_by_text('its edge from "cold" to "warm" changes several')).to_be_visible()
    assert page.locator(".player-link polygon").count() == 1
    player.present()
    page.keyboard.press("PageDown")
    player.shows(1)
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Present")).to_be_focused()


def odd_words_stay_text_and_inside_their_labels(page):
    odd = ["__proto__", "<b>bold</b>", "中文词语", "o" * 100, "o中文词", "_élan<"]
    use_words(page, odd, "odd.txt")
    player = Player(page, "Snake", "__proto__", "<b>bold</b>")
    player.check_labels()
    player.go(player.last)
    assert player.words("route") == ["<b>bold</b>", "__proto__", "_élan<"]
    player.go(player.last - 1)
    expect(player.lanes.locator(".watch-sentence")).to_contain_text("<b>bold</b>")


def a_graph_in_which_every_word_joins_every_other(page):
    words = [f"a{b}{c}a" for b, c in product("bcdefg", repeat=2)]
    use_words(page, words[:29], "joined.txt")
    player = Player(page, "Snake", "abba", "abba")
    player.check_labels()
    player.go(player.last)
    assert player.words("route") == ["abba", "abba", "abca"]


def test_the_player_on_small_lists(page, axe):
    the_worked_example_keeps_every_part_in_step(page, axe)
    follow(page)
    keys_buttons_and_play(page)
    for check in (
        on_the_examples_labels_never_overlap_and_nothing_moves,
        the_front_of_a_priority_queue_is_what_is_taken_next,
        a_graph_file_with_a_wrong_edge_has_an_arrow_and_no_a_star,
        odd_words_stay_text_and_inside_their_labels,
        a_graph_in_which_every_word_joins_every_other,
    ):
        follow(page)
        check(page)


def test_on_a_phone_all_fits_and_searches_have_the_solvers_names(open_page):
    page = open_page(**PHONE)
    on_the_examples_labels_never_overlap_and_nothing_moves(page)
    Player(page, "Ladder").choose("bfs")
    assert page.locator(".watch :is(button, select, input)").evaluate_all(SMALL_TARGETS) == []
    for search in ("dfs", "dfs-textbook", "bfs"):
        names = page.locator(f'option[value="{search}"]').all_text_contents()
        assert len(names) == 3
        assert len(set(names)) == 1


@pytest.mark.extended
def test_the_player_on_a_real_list(open_page, axe):
    page = open_page("list=everyday&v=1", color_scheme="dark", reduced_motion="reduce")
    side_by_side_and_the_presentation_view(page, axe)
    on_a_large_list_a_word_keeps_its_place_while_it_is_on_screen(page)
