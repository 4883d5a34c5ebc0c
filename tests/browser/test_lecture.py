"""Teaching with the player: parents, ladders, questions, the exercise and bookmarks."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.actions import button, downloaded
from tests.browser.journey import follow
from tests.browser.player import Player
from tests.browser.support import solve

pytestmark = pytest.mark.any_python

CELLS = """(rows) => rows.map((row) =>
  [...row.querySelectorAll("td")].map((cell) => cell.textContent.replaceAll("\\u00a0", " ")))"""
GIVEAWAYS = """.watch-holders, .watch-code pre,
  .player-word:is([data-state=unseen], [data-state=waiting])"""
REAL_LIST = "rule=ladder&start=cold&end=warm&list=everyday&view=watch"


def rows(page, region):
    return page.get_by_role("region", name=region).locator("tbody tr").evaluate_all(CELLS)


def at_step(page, shown):
    expect(page).to_have_url(re.compile(rf"step={shown}\b"))


def breadth_first_notes_distances_and_parents_and_walks_them_back(page, axe):
    player = Player(page, "Ladder")
    player.choose("bfs")
    player.go(6)
    assert rows(page, "Distances and parents") == [
        ["band", "0", "–"],
        ["land", "1", "band"],
        ["sand", "1", "band"],
        ["sane", "2", "sand"],
    ]
    assert sorted(page.locator(".player-badge").all_text_contents()) == ["0", "1", "1", "2"]
    expect(player.lanes.locator("[aria-current]").first).to_contain_text("mark it visited")
    axe(page)
    route = ["band", "sand", "sane", "sake", "fake"]
    for known in range(1, 6):
        player.go(player.last - 5 + known)
        assert player.words("route") == sorted(route[-known:])
        assert [row[0] for row in rows(page, "Distances and parents")] == route[-known:]

    player.go(9)
    at_step(page, 10)
    assert player.held("Queue") == ["sake", "sine"]
    places = player.boxes(".player-word rect")
    page.get_by_label("Partial ladders").check()
    expect(page.get_by_role("list", name="Queue").locator("span")).to_have_text(
        ["band sand sane sake", "band sand sane sine"]
    )
    player.shows(9)
    assert player.boxes(".player-word rect") == places


def the_class_is_asked_before_the_player_goes_on(page, axe):
    player = Player(page, "Ladder")
    player.choose("bfs")
    page.get_by_label("Ask the class").check()
    player.press("ArrowDown", 1)
    player.press("ArrowDown", 1)
    expect(player.sentence).to_contain_text("What will the queue hold once the neighbours of band")
    axe(page)
    player.press("ArrowDown", 3)
    expect(player.sentence).to_contain_text("Answer: land, sand. Only unvisited neighbours join")
    # Even fast play stops at a question.
    page.get_by_label("Speed").select_option("100")
    button(page, "Play").click()
    expect(player.sentence).to_contain_text("Which word is taken next?")
    expect(button(page, "Play")).to_be_visible()
    assert player.held("Queue") == []
    player.press("ArrowDown", 4)
    expect(player.sentence).to_contain_text("Answer: land. Take land from the queue, as it has")

    player.choose("dfs")
    button(page, "Step forward").click()
    expect(player.sentence).to_contain_text("Which word will be on top of the stack")
    button(page, "Step forward").click()
    expect(player.sentence).to_contain_text("Answer: land. Push land")


def the_tracing_exercise_prints_alone_with_its_key_on_another_page(page, axe):
    player = Player(page, "Ladder")
    player.choose("bfs")
    player.go(3)
    button(page, "Tracing exercise").click()
    expect(page.get_by_role("list", name="Neighbours")).to_contain_text("sane: sake, sand, sine")
    key = [
        ["–", "band (0)", "band"],
        ["band", "land (1), sand (1)", "land, sand"],
        ["land", "–", "sand"],
        ["sand", "sane (2)", "sane"],
        ["sane", "sake (3), sine (3)", "sake, sine"],
        ["sake", "fake (4)", "sine, fake"],
    ]
    assert rows(page, "Key") == key
    assert rows(page, "Tracing exercise") == key[:1] + [["", "", ""]] * 7
    axe(page)
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="A4"))) == 2
    page.emulate_media(media="print")
    assert page.locator("body").inner_text() == page.locator(".tracing").inner_text()
    page.emulate_media(media="screen")
    button(page, "Back to the player").click()
    expect(button(page, "Tracing exercise")).to_be_focused()
    player.shows(3)

    player.choose("dfs")
    button(page, "Tracing exercise").click()
    expect(page.get_by_text("Route: band, sand, sane, sake, fake")).to_be_visible()
    assert rows(page, "Key")[1:3] == [["push land", "band, land"], ["pop land", "band"]]
    button(page, "Back to the player").click()

    follow(page, REAL_LIST)
    button(page, "Tracing exercise").click()
    expect(page.get_by_text("too many to trace by hand")).to_be_visible()
    expect(button(page, "Print with its key")).to_be_disabled()


def a_lecture_comes_back_after_back_a_reload_and_from_a_link(page, open_page, tmp_path):
    def is_the_lecture(page):
        Player(page).shows(9)
        expect(page.get_by_label("Algorithm")).to_have_value("bfs")
        expect(page.get_by_label("Compare with")).to_have_value("a-star")
        expect(page.get_by_label("Partial ladders")).to_be_checked()

    player = Player(page, "Ladder")
    player.choose("bfs", "a-star")
    page.get_by_label("Partial ladders").check()
    expect(player.lanes.first).to_have_attribute("data-holder", "ladders")
    player.go(9)
    at_step(page, 10)
    solve(page, "Ladder", "band", "land")
    player.shows(0)
    expect(page.get_by_label("Compare with")).to_have_value("a-star")
    page.go_back()
    is_the_lecture(page)
    page.reload()
    is_the_lecture(page)

    button(page, "Share").click()
    link = page.get_by_role("dialog").locator("pre").inner_text()
    copy = downloaded(page, "Save a copy for my class").rename(tmp_path / "copy.html")
    page.keyboard.press("Escape")
    is_the_lecture(open_page(file=copy))
    elsewhere = open_page(link.partition("#")[2])
    is_the_lecture(elsewhere)
    expect(elsewhere.get_by_role("slider", name="Timeline")).to_be_in_viewport()
    Player(elsewhere).press("ArrowDown", 10)

    page.get_by_role("region", name="Watch the search").get_by_role("button", name="Close").click()
    expect(page).not_to_have_url(re.compile("step=|versus="))
    page.go_back()
    is_the_lecture(page)


@pytest.mark.extended
def test_on_a_real_list_the_answer_is_covered_and_a_bookmark_keeps_the_question(open_page):
    page = open_page(f"{REAL_LIST}&watch=bfs&ask=1&step=5&v=1")
    player = Player(page)
    expect(page.get_by_role("region", name="Answer")).to_contain_text("cities")
    expect(player.timeline).to_be_in_viewport()
    asked = set()
    for search, first in ("bfs", 40), ("dfs", 3):
        player.choose(search)
        player.go(first)
        for _ in range(3):
            question = next_question(player)
            in_view = set(re.findall(r"\w+", " ".join(page.locator(GIVEAWAYS).all_text_contents())))
            asked.add(re.search(r"(?:Which|What|is the next) \w+ \w+", question)[0])
            button(page, "Step forward").click()
            expect(player.sentence).to_contain_text("Answer: ")
            # The words that come next are the answers to the next questions.
            ahead = " ".join(page.locator(".player-word[data-state=unseen]").all_text_contents())
            assert not re.search("[a-z]", re.sub("warm|end", "", ahead.lower()))
            if re.search("Which word ", question) or "will join" in question:
                answer = player.sentence.locator("b").first.inner_text().split(", ")
                assert in_view.isdisjoint(answer), question
    assert len(asked) == 6

    question = next_question(player)
    page.reload()
    expect(player.sentence).to_have_text(question)
    expect(player.timeline).to_be_in_viewport()
    button(page, "Step forward").click()
    expect(player.sentence).to_contain_text("Answer: ")


def next_question(player):
    while player.sentence.get_attribute("data-asking") != "true":
        before = player.sentence.text_content()
        button(player.page, "Step forward").click()
        expect(player.sentence).not_to_have_text(before)
    return player.sentence.text_content()


def an_address_that_asks_too_much_shows_what_it_can(page):
    player = Player(page, "Snake")
    address = page.url
    page.goto(f"{address}&watch=a-star&versus=nonsense&step=999999")
    player.shows(player.last)
    expect(page.get_by_label("Algorithm")).to_have_value("bfs")
    expect(player.lanes).to_have_count(1)
    page.goto(f"{address}&step=minus")
    player.shows(0)


def test_a_lecture_on_the_examples(page, open_page, tmp_path, axe):
    for check in (
        breadth_first_notes_distances_and_parents_and_walks_them_back,
        the_class_is_asked_before_the_player_goes_on,
        the_tracing_exercise_prints_alone_with_its_key_on_another_page,
    ):
        check(page, axe)
        follow(page)
    an_address_that_asks_too_much_shows_what_it_can(page)
    follow(page)
    a_lecture_comes_back_after_back_a_reload_and_from_a_link(page, open_page, tmp_path)
