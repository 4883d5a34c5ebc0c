"""The address, links and class copies. tests/page/links.test.ts has the cases."""

import base64
import hashlib
import json
import re
import zlib
from urllib.parse import parse_qs

import pytest
from playwright.sync_api import expect

from tests.browser.actions import (
    STORED_KEYS,
    answer,
    back,
    button,
    downloaded,
    load_text,
    reload,
    shared_link,
)
from tests.browser.journey import follow
from tests.browser.lessons import PHONE
from tests.browser.lists import (
    TABLE,
    choose_second_column,
    hide,
    load,
    menu,
    preview,
    summary,
    visit,
)
from tests.browser.support import solve
from tests.browser.test_reading import workbook

ODD_WORDS = ["</script><!--", "</script><!-&", "__proto__", "中文", "a&b=c#d"]
VERSION_1_LINK = (
    "rule=ladder&start=cold&end=warm&search=bfs&list=own&name=five.txt&print=8124055e83bd"
    "&words=eJwrzy9KKSlKzMxRMFQoB7KLuZLzc1KARBGQSAQS5VAiFwBHjg70&v=1"
)


def fragment(page, containing):
    expect(page).to_have_url(re.compile(containing))
    return page.url.partition("#")[2]


def saved_copy(page, path):
    button(page, "Share").click()
    return downloaded(page, "Save a copy for my class").rename(path)


def large_table():
    """Too large for a link, with a ladder in its second column."""
    noise = (hashlib.sha256(bytes([n % 256, n // 256])).digest() for n in range(900))
    words = ["".join(chr(97 + byte % 26) for byte in digest[:16]) for digest in noise]
    return TABLE + "".join(f"{word[:8]},{word[8:]}\n" for word in words)


def all_that_is_said(link, packed=None):
    packed = packed or parse_qs(link).get("words", [""])[0]
    return link + (
        zlib.decompress(base64.urlsafe_b64decode(f"{packed}==")).decode() if packed else ""
    )


def reload_back_and_forward(page):
    expect(solve(page, "Snake", "grill", "nonsense")).to_contain_text("length 6")
    expect(solve(page, "Transform", "warm", "war")).to_contain_text("delete m")
    button(page, "The list at a glance").click()
    fragment(page, "view=stats")
    reload(page)
    expect(answer(page)).to_contain_text("delete m")
    expect(page.get_by_role("region", name="The list at a glance")).to_be_in_viewport(ratio=0.9)
    back(page)
    expect(page.get_by_role("region", name="The list at a glance")).to_be_hidden()
    back(page)
    expect(answer(page)).to_be_empty()
    back(page)
    expect(answer(page)).to_contain_text("length 6")
    back(page)
    # An answer is empty for a moment whenever a link is followed, so this waits for what lasts.
    expect(page.get_by_text("example is ready: press Solve")).to_be_visible()
    expect(page.get_by_text("damaged")).to_be_hidden()
    page.go_forward()
    expect(answer(page)).to_contain_text("length 6")


def test_a_puzzle_solved_while_the_page_opens_is_in_the_address(open_page):
    # A store that never answers keeps the page opening until its patience ends.
    page = open_page(init_script="indexedDB.open = () => ({})")
    expect(solve(page, "Snake", "grill", "nonsense")).to_contain_text("length 6")
    fragment(page, "start=grill")
    back(page)
    expect(answer(page)).to_be_empty()
    page.go_forward()
    expect(answer(page)).to_contain_text("length 6")


def a_small_or_built_in_list_arrives_without_its_hidden_words(page, open_page, axe):
    """Returns the other browser's page."""
    load(page, "\n".join([*ODD_WORDS, "zara"]), "a <b> & c.txt")
    hide(page, "Zara")
    text = f"[{ODD_WORDS[0]}, {ODD_WORDS[1]}]"
    expect(solve(page, "Ladder", *ODD_WORDS[:2])).to_contain_text(text)
    address = fragment(page, "start=.*words=")
    for link in address, shared_link(page):
        assert "zara" not in all_that_is_said(link).lower()
    other = open_page(address)
    expect(answer(other)).to_contain_text(text)
    expect(preview(other)).to_have_text(", ".join(ODD_WORDS))
    expect(other.get_by_text("goes when the page is closed")).to_be_visible()
    axe(other)
    button(other, "Keep this list").click()
    expect(menu(other)).to_be_focused()
    assert any(key.startswith("bytes:packed:") for key in other.evaluate(STORED_KEYS))
    button(other, "Share").click()
    expect(other.get_by_role("dialog")).to_contain_text("opened from a disk")
    expect(other.get_by_text("may cut one of more than 2,000")).to_be_hidden()
    axe(other)
    button(other, "Close").click()

    menu(page).select_option(label="Everyday English")
    expect(summary(page)).to_contain_text("classroom filter hides")
    hide(page, "cord")
    expect(solve(page, "Transform", "cold", "warm")).to_contain_text("warm (")
    link = shared_link(page)
    assert "cord" not in link + page.url
    visit(other, link)
    expect(answer(other)).to_have_text(answer(page).inner_text())
    expect(summary(other)).to_contain_text("1 hidden by its sender")
    solve(other, "Transform", "cold", "cord")
    expect(other.get_by_text('"cord" is not in the list.', exact=True)).to_be_visible()
    button(other, "Use my own").click()
    expect(summary(other)).not_to_contain_text("hidden by")

    visit(other, VERSION_1_LINK.replace("words=eJ", "words=eJxx"))
    expect(other.get_by_role("alert")).to_contain_text("word list in this link")
    expect(answer(other)).to_be_empty()
    visit(other, VERSION_1_LINK[:-20])
    expect(other.get_by_text("its end is missing")).to_be_visible()
    visit(other, VERSION_1_LINK)
    expect(answer(other)).to_contain_text("[cold, cord, card, ward, warm]")
    expect(other.get_by_role("alert")).to_be_hidden()
    return other


def a_link_to_a_large_list_waits_for_its_file_and_keeps_how_it_was_read(page, other):
    load(page, large_table(), "big.csv")
    choose_second_column(page)
    hide(page, "dot")
    solve(page, "Ladder", "cat", "dog")
    page.get_by_label("Search", exact=True).select_option("bfs")
    link = shared_link(page)
    assert len(link) < 200 and "dot" not in link

    visit(other, link)
    expect(other.get_by_text("This link needs the word list")).to_be_visible()
    button(other, "Solve").click()
    expect(menu(other).locator("option:checked")).to_have_text("big.csv (not loaded yet)")
    expect(other.get_by_text("The answer comes once")).to_be_visible()
    expect(answer(other)).to_be_empty()
    load(other, "cat\ncot\ndot\ndog", "wrong.txt")
    expect(other.get_by_text("This list differs")).to_be_visible()
    expect(answer(other)).to_contain_text("[cat, cot, dot, dog]")
    button(other, "Try another file").click()
    expect(other.get_by_role("main")).to_be_focused()
    load_text(other, large_table(), "big.csv")
    expect(answer(other)).to_contain_text("[cat, cot, cog, dog]")
    expect(summary(other)).to_contain_text("1 hidden by its sender")
    expect(preview(other)).not_to_contain_text("dot,")
    expect(other.get_by_text("This list differs")).to_be_hidden()

    rows = [[line.partition(",")[2]] for line in large_table().splitlines()]
    book = workbook({"One": [["cold"], ["tree"]], "Two": [*rows, ["hog"]]})
    load(page, book, "weeks.xlsx")
    button(page, "Details").click()
    page.get_by_label("Column").select_option("Two!")
    expect(page.get_by_role("dialog")).to_contain_text("cat, cot")
    button(page, "Close").click()
    solve(page, "Ladder", "cat", "dog")
    button(page, "Every shortest route").click()
    page.goto(f"{page.url}&avoid=cog")

    visit(other, shared_link(page))
    expect(other.get_by_text("too large to travel")).to_be_visible()
    load_text(other, book, "weeks.xlsx")
    expect(button(other, "Allow cog again")).to_be_visible()
    expect(preview(other)).to_contain_text("cat, cot")
    expect(other.get_by_text("This list differs")).to_be_hidden()


@pytest.mark.any_python
def test_on_a_phone_a_link_to_many_pairs_shows_its_request_for_a_file(open_page):
    page = open_page("rule=ladder&view=pairs&list=own&name=big.txt&print=8124055e83bd&v=1", **PHONE)
    expect(button(page, "Solve all")).to_be_disabled()
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    expect(page.get_by_text("This link needs the word list")).to_be_in_viewport(ratio=1)


def a_class_copy_holds_its_list_course_and_pairs_and_can_be_copied(page, open_page, tmp_path):
    words = [line.partition(",")[2] for line in large_table().splitlines()[1:]]
    load(page, "\n".join([*words, *ODD_WORDS, "zara"]), "</script>.txt")
    hide(page, "zara")
    page.get_by_role("tab", name="Transform").click()
    page.get_by_text("Course:").click()
    course = b'version = 1\n[lines]\nno_route = ["Stuck between {start} and {end}"]\n'
    page.get_by_label("Load a course").set_input_files(
        {"name": "course.toml", "mimeType": "text/plain", "buffer": course}
    )
    expect(page.get_by_text("Course:")).to_have_text("Course: course")
    button(page, "Many pairs").click()
    pairs = f"cat {ODD_WORDS[0]}\n" * 100
    page.get_by_label("Pairs", exact=True).fill(pairs)
    first = saved_copy(page, tmp_path / "first.html")
    expect(page.get_by_text("may cut one of more than 2,000")).to_be_in_viewport()
    expect(button(page, "Copy link")).to_be_in_viewport()
    block = re.search(r'id="class-copy">(\{"version.*?)</script>', first.read_text("utf-8"))
    data = json.loads(block[1])
    assert not re.search("zara|omit=", all_that_is_said(data["link"], data["words"]))

    copy = open_page(file=first)
    expect(copy.get_by_label("Pairs", exact=True)).to_have_value(pairs)
    button(copy, "Solve all").click()
    expect(copy.get_by_role("main")).to_contain_text("Stuck between cat")
    policy = "document.querySelector('meta[http-equiv]').content"
    assert copy.evaluate(policy) == page.evaluate(policy)
    assert not [key for key in copy.evaluate(STORED_KEYS) if "course" in key]
    assert saved_copy(copy, tmp_path / "second.html").read_bytes() == first.read_bytes()


@pytest.mark.any_python
def test_what_is_shared_opens_in_another_browser(page, open_page, tmp_path, axe):
    reload_back_and_forward(page)
    other = a_small_or_built_in_list_arrives_without_its_hidden_words(page, open_page, axe)
    a_link_to_a_large_list_waits_for_its_file_and_keeps_how_it_was_read(page, other)
    follow(page)
    a_class_copy_holds_its_list_course_and_pairs_and_can_be_copied(page, open_page, tmp_path)
