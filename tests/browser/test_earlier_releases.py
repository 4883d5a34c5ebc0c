"""What each release stored and linked opens whole. Its own page wrote its file in releases/."""

import base64
import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.actions import (
    STORED_KEYS,
    answer,
    button,
    load_text,
)
from tests.browser.lessons import (
    clues,
    enter,
    trail,
)
from tests.browser.lists import (
    menu,
    preview,
    summary,
    visit,
)
from tests.browser.support import solve
from tools import ROOT

pytestmark = pytest.mark.any_python

RELEASES = Path(__file__).with_name("releases")
RESTORE = """({ records, session }) => new Promise((done) => {
  Object.assign(sessionStorage, session);
  const opening = indexedDB.open("wordtrail");
  opening.onupgradeneeded = () => opening.result.createObjectStore("records");
  opening.onsuccess = ({ target }) => {
    const writing = target.result.transaction("records", "readwrite");
    for (const [key, { version, value }] of Object.entries(records)) {
      const bytes = key.startsWith("bytes:") && Uint8Array.from(atob(value), (c) => c.charCodeAt());
      writing.objectStore("records").put({ version, value: bytes || value }, key);
    }
    writing.oncomplete = done;
  };
})"""


def written_by(release):
    return json.loads((RELEASES / f"{release}.json").read_bytes())


def return_with(open_page, built_page, written):
    """The page, in a browser that last ran the release. Chromium gives all files one store."""
    page = open_page(file=ROOT / "web" / "index.html")
    page.evaluate(RESTORE, written)
    page.goto(built_page.as_uri())
    return page


@pytest.mark.parametrize(
    ("release", "min_length", "search"), [("1.0", "3", "bfs"), ("1.1", "4", "dfs")]
)
def test_the_store_opens_whole(open_page, built_page, release, min_length, search):
    written = written_by(release)
    page = return_with(open_page, built_page, written)
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(page.get_by_label("Minimum length")).to_have_value(min_length)
    expect(solve(page, "Ladder")).to_contain_text("[cat, cot, cog, dog]")
    expect(page.get_by_label("Search", exact=True)).to_have_value(search)
    expect(summary(page)).to_contain_text("1 hidden by you")
    assert "dot" not in page.url.partition("#")[2]
    for name, words in written["previews"].items():
        menu(page).select_option(label=name)
        expect(preview(page)).to_have_text(words)
    menu(page).select_option(label="Everyday English")
    expect(summary(page)).to_contain_text("1 hidden by you")

    page.get_by_role("link", name="Make puzzles").click()
    expect(page.get_by_label("Title")).to_have_value("Friday")
    expect(clues(page)).to_have_text(["first clue", "second clue"])
    button(page, "Play").click()
    expect(trail(page)).to_have_text(written["route"][:2])
    assert "lesson" not in page.evaluate(STORED_KEYS)

    # A bookmark opens the remembered list and lesson, and no twins of them.
    visit(page, written["links"].get("bookmark", written["links"]["own"]))
    expect(answer(page)).to_contain_text("[cat, cot, cog, dog]")
    visit(page, written["links"]["lesson"])
    expect(page.get_by_text("second clue")).to_be_visible()
    page.get_by_role("link", name="Make puzzles").click()
    expect(page.get_by_label("Your sets").locator("option")).to_have_count(1)
    expect(page.locator("#word-list option", has_text="pets.csv")).to_have_count(1)

    # A file that is loaded again is read as today, and its stored list keeps its words.
    if release == "1.1":
        [stored] = [
            record["value"]["spec"]["source"]
            for key, record in written["records"].items()
            if key.startswith("list:") and record["value"]["name"] == "rows.xlsx"
        ]
        load_text(
            page, base64.b64decode(written["records"][f"bytes:{stored}"]["value"]), "rows.xlsx"
        )
        expect(preview(page)).to_have_text("sun, ton")
        menu(page).select_option(label="rows.xlsx")
        expect(preview(page)).to_have_text("sun, son, ton")


@pytest.mark.parametrize(("release", "has_solvers"), [("1.0", True), ("1.1", False)])
def test_a_class_copys_data_and_links_open_in_another_browser(
    open_page, built_page, tmp_path, release, has_solvers
):
    written = written_by(release)
    html = built_page.read_text(encoding="utf-8").replace("<body>", "<body>" + written["copy"], 1)
    (tmp_path / "copy.html").write_text(html, encoding="utf-8")
    page = open_page(file=tmp_path / "copy.html")
    expect(page.get_by_role("heading", name="Friday")).to_be_visible()
    expect(page.get_by_text("first clue")).to_be_visible()
    expect(page.get_by_role("link", name="Make puzzles")).to_have_count(int(has_solvers))

    visit(page, written["links"]["own"])
    expect(answer(page)).to_contain_text("[cat, cot, cog, dog]")
    expect(preview(page)).to_have_text("cat, cot, cog, dog")
    visit(page, written["links"]["builtin"])
    expect(answer(page)).to_contain_text("warm (")
    expect(answer(page)).not_to_contain_text("cord")
    expect(summary(page)).to_contain_text("1 hidden by you")
    expect(page).not_to_have_url(re.compile("hide="))
    visit(page, written["links"]["lesson"])
    expect(page.get_by_text("first clue")).to_be_visible()
    enter(page, *written["route"][1:])
    expect(page.locator(".result")).to_contain_text("That is the best possible.")
