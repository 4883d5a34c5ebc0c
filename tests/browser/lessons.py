"""Things that a teacher does in Make puzzles, and a pupil in Play."""

import re

from playwright.sync_api import expect

from tests.browser.actions import button
from tests.browser.support import load_file

MAKE = re.compile("Make a (new )?set")
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


def open_maker(page, words=None):
    page.get_by_role("link", name="Make puzzles").click()
    if words:
        load_file(page, words)
        expect(page.locator("#word-list option:checked")).to_contain_text(words.name)
    else:
        button(page, "Use everyday English words").click()
        expect(page.get_by_text("Set from everyday words.")).to_be_visible()


def make(page, *recipe, **options):
    """Make a set, and wait until it has taken the place of the one on show."""
    sets = page.locator("#your-sets option")
    fill_recipe(page, *recipe, **options)
    before = sets.count()
    page.get_by_role("button", name=MAKE).click()
    expect(sets).not_to_have_count(before)


def ask_for_a_set(page, *recipe, **options):
    fill_recipe(page, *recipe, **options)
    page.get_by_role("button", name=MAKE).click()


def fill_recipe(page, rule, steps, count, seed=1, length="", unique=False, familiar=False):
    page.get_by_role("tab", name=rule.title(), exact=True).click()
    for name, value in ("Word length", length), ("Steps", steps), ("How many", count):
        page.get_by_label(name, exact=True).fill(str(value))
    page.get_by_label("Seed", exact=True).fill(str(seed))
    page.get_by_label("Exactly one shortest solution").set_checked(unique)
    page.get_by_label("Familiar words only").set_checked(familiar)


def routes(page):
    return page.locator(".key-route")


def add_own(page, start, end):
    button(page, "Add your own").click()
    page.get_by_label("From", exact=True).fill(start)
    page.get_by_label("To", exact=True).fill(end)
    button(page, "Add it").click()


def type_clues(page, number, *clues):
    button(page, f"Clues for puzzle {number}").click()
    for index, clue in enumerate(clues):
        page.get_by_role("dialog").get_by_role("textbox").nth(index).fill(clue)
    page.keyboard.press("Escape")


def word_file(tmp_path, words, name="mine.txt"):
    (tmp_path / name).write_text("\n".join(words), encoding="utf-8")
    return tmp_path / name


def enter(page, *words):
    for word in words:
        page.get_by_label("Next word").fill(word)
        page.keyboard.press("Enter")


def clues(page):
    return page.locator(".sheet .clue")


def trail(page):
    return page.get_by_role("region", name="Your words").get_by_role("listitem")
