"""Every shortest route, and the list at a glance, in the built page."""

import re
import struct
from itertools import pairwise
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from tests.browser.journey import follow, use_words
from tests.browser.support import solve
from tests.hard_lists import every_string, hanzi

pytestmark = pytest.mark.any_python

ROUTES, STATS = "Every shortest route", "The list at a glance"


# As the browser does it: the event, and then the page as it would be on paper.
ON_PAPER = """() => {
  dispatchEvent(new Event("beforeprint"));
  const boxes = (selector) => [...document.querySelectorAll(selector)]
    .filter((each) => each.checkVisibility())
    .map((each) => each.getBoundingClientRect().toJSON());
  const words = [...document.querySelectorAll(".routes-paper .routes-word text:first-of-type")];
  return {
    parts: boxes(".routes svg[viewBox]:has(.routes-word), .routes-picked, .solver"),
    words: words.map((word) => word.textContent),
  };
}"""


def opened(page, title):
    page.get_by_role("button", name=title).click()
    return page.get_by_role("region", name=title)


def button(view, name):
    return view.get_by_role("button", name=name)


def expect_picked(view, words):
    route = view.get_by_role("region", name="The picked route")
    expect(route.locator(".word .visually-hidden")).to_have_text(words.split())


def figure(view, name):
    term = view.page.get_by_role("term").get_by_text(name, exact=True)
    return term.locator("xpath=following-sibling::dd[1]")


def saved(page, kind):
    with page.expect_download() as download:
        button(page, f"Save as {kind}").click()
    return download.value.path().read_bytes()


def picking_and_avoiding_by_mouse_and_keyboard(page, axe):
    use_words(page, every_string("ab", 3), "cube.txt")
    solve(page, "Ladder", "aaa", "bbb")
    view = opened(page, ROUTES)
    expect(view).to_contain_text("6 shortest routes")
    expect_picked(view, "aaa aab abb bbb")
    expect(view).to_contain_text("change a at position 3 to b")
    button(view, "Previous route").click()
    expect_picked(view, "aaa baa bba bbb")

    view.get_by_label("go through it").check()
    button(view, "Go through aba").click()
    expect_picked(view, "aaa aba bba bbb")
    expect(view.get_by_label("Route number")).to_have_value("4")

    view.get_by_label("avoid it").check()
    button(view, "Avoid aab").press("Enter")
    expect(view).to_contain_text("4 shortest routes")
    expect(button(view, "Avoid aba")).to_be_focused()
    page.keyboard.press("ArrowDown")
    expect(button(view, "Avoid baa")).to_be_focused()
    axe(page)
    page.keyboard.press("Enter")
    expect(view).to_contain_text("2 shortest routes")
    button(view, "Avoid aba").click()
    expect(view).to_contain_text("“aaa” cannot reach “bbb” without those words")
    button(view, "Allow baa again").click()
    expect_picked(view, "aaa baa bab bbb")
    button(view, "Allow them all").click()
    expect(view).to_contain_text("6 shortest routes")


def a_count_past_2_to_the_53_is_exact_and_any_route_can_be_picked(page):
    words = [f"{hanzi(n)}-{way}-{hanzi(n + 1)}" for n in range(72) for way in range(3)]
    use_words(page, words, "many.txt")
    solve(page, "Snake", words[0], words[-1])
    view = opened(page, ROUTES)
    expect(view.get_by_role("heading", name=f"{3**70:,} shortest routes")).to_be_visible()
    expect(view).to_contain_text("Drawn: 178 of the 212 words on these routes, from step 0")
    number = view.get_by_label("Route number")
    number.fill(str(3**70 + 1))
    number.press("Enter")
    expect(view.get_by_role("alert")).to_contain_text(f"from 1 to {3**70:,}")
    number.fill(str(3**70 - 1))
    number.press("Enter")
    expect(view.get_by_role("heading", name=f"Route {3**70 - 1:,}")).to_be_visible()
    button(view, "Later steps").click()
    expect(button(view, f"Avoid {hanzi(70)}-1-")).to_have_attribute("aria-current", "true")


def saved_pictures_keep_words_as_text(page):
    words = ["loop", "p<b>&</b>l", "p__proto__l"]
    use_words(page, words, "odd.txt")
    solve(page, "Snake", "loop", "loop")
    expect(opened(page, ROUTES)).to_contain_text("2 shortest routes")
    svg = ElementTree.fromstring(saved(page, "SVG"))
    texts = [node.text for node in svg.iter("{http://www.w3.org/2000/svg}text")]
    assert {*words, "2 shortest routes"} <= set(texts)
    assert texts.count("loop") == 2
    png = saved(page, "PNG")
    assert png.startswith(b"\x89PNG")
    assert struct.unpack(">II", png[16:24]) == tuple(
        2 * int(svg.get(n)) for n in ("width", "height")
    )


def the_examples_at_a_glance(page, axe):
    solve(page, "Ladder", "band", "fake")
    view = opened(page, STATS)
    expected = {"Words": "32", "Edges": "47", "Components": "4", "Diameter": "6 steps"}
    for name, value in expected.items():
        expect(figure(view, name)).to_have_text(value)
    solve(page, "Ladder", "bnd", "fake")
    expect(view.get_by_label("Measure")).to_have_value("0")
    solve(page, "Ladder", "band", "fake")
    expect(figure(view, "Words")).to_have_text("32")
    view.get_by_text("The chart as a table").click()
    expect(view.get_by_role("row", name="2 12", exact=True)).to_be_visible()
    view.get_by_label("Measure").select_option(label="words of every length")
    expect(figure(view, "Words")).not_to_have_text("32")
    assert "measure=0" in page.url
    button(view, "Find their route").click()
    expect(page.get_by_label("End word", exact=True)).to_have_value("bike")

    answer = solve(page, "Snake")
    view = opened(page, STATS)
    expect(figure(view, "Strong components")).to_have_text("12")
    expect(view).to_contain_text("when direction is ignored")
    axe(page)
    button(view, "Find their route").click()
    expect(answer).to_contain_text('"grill" and ends with "nonsense" has length 6.')


def the_diagram_prints_whole_and_alone(page):
    words = ["b" * done + "a" * (40 - done) for done in range(41)]
    use_words(page, words, "long.txt")
    solve(page, "Ladder", words[0], words[-1])
    expect(opened(page, ROUTES)).to_contain_text("The only shortest route")
    page.emulate_media(media="print")
    printed = page.evaluate(ON_PAPER)
    *sheets, route = printed["parts"]
    assert set(printed["words"]) == set(words)
    assert len(sheets) > 1
    assert all(sheet["width"] <= 680 and sheet["height"] <= 761 for sheet in sheets)
    assert all(above["bottom"] <= below["top"] for above, below in pairwise([*sheets, route]))
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="A4"))) >= len(sheets)
    page.emulate_media(media="screen")


def avoided_words_are_kept_in_the_address(page):
    follow(page, "rule=ladder&start=cold&end=warm&list=everyday&view=routes&avoid=cord")
    allow = button(page, "Allow cord again")
    expect(allow).to_be_visible()
    assert "avoid=cord" in page.url
    allow.click()
    expect(allow).to_have_count(0)
    assert "avoid=" not in page.url


def test_the_list_at_a_glance_and_every_shortest_route(open_page, axe):
    page = open_page("rule=ladder&view=stats&v=1")
    expect(button(page, "Find their route")).to_be_visible()
    the_examples_at_a_glance(page, axe)
    picking_and_avoiding_by_mouse_and_keyboard(page, axe)
    a_count_past_2_to_the_53_is_exact_and_any_route_can_be_picked(page)
    saved_pictures_keep_words_as_text(page)
    the_diagram_prints_whole_and_alone(page)
    avoided_words_are_kept_in_the_address(page)


@pytest.mark.extended
def test_on_a_huge_list_a_range_is_stated_and_settling_it_can_be_stopped(page):
    # A ring two words wide, in which every word is as far out as every other.
    words = [f"{hanzi(n)}-{way}-{hanzi((n + 1) % 4000)}" for n in range(4000) for way in "ab"]
    use_words(page, words, "ring.txt")
    solve(page, "Snake", words[0], words[2])
    view = opened(page, STATS)
    expect(figure(view, "Diameter")).to_have_text(re.compile(r"^4,000 to [\d,]+ steps$"))
    button(view, "Settle the diameter").click()
    button(view, "Stop").click()
    expect(view).to_contain_text("Stopped.")
    expect(figure(view, "Words")).to_have_text("8,000")
