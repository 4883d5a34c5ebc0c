"""Loading, describing, filtering, remembering and removing word lists."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.actions import (
    STORED_KEYS,
    answer,
    back,
    button,
    load_text,
    open_afresh,
    second_tab,
    small_targets,
)
from tests.browser.journey import follow
from tests.browser.lessons import PHONE
from tests.browser.lists import (
    TABLE,
    choose_second_column,
    hide,
    load,
    menu,
    own_lists,
    preview,
    summary,
)
from tests.browser.support import load_file, solve
from tests.command import EXAMPLES

pytestmark = pytest.mark.any_python

WORD_FILES = EXAMPLES.parent / "word-files"
FIVE = "cold\ncord\ncard\nward\nwarm\n"
WORDS = "cold\ncord\ncard\nward\nwarm\nkill\ndead\nshit\n"
NO_STORAGE = "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') }"


def every_kind_of_file_reads_as_on_the_command_line_or_changes_nothing(page, tmp_path, axe):
    for name, words in json.loads((WORD_FILES / "expected.json").read_bytes()).items():
        load_file(page, WORD_FILES / name)
        if words is None:
            expect(page.get_by_role("alert")).to_contain_text(f"{name} was not loaded")
        else:
            expect(menu(page).locator("option:checked")).to_have_text(name)
            expect(summary(page).locator(".preview")).to_have_text(", ".join(words))

    load(page, FIVE, "five.txt")
    answer = solve(page, "Ladder", "cold", "warm")
    expect(answer).to_contain_text("5 cities")
    huge = tmp_path / "huge.txt"
    with huge.open("wb") as file:
        file.truncate(60 * 2**20)
    for path, cause in (huge, "50 MB"), (WORD_FILES / "picture.txt", "text"):
        load_file(page, path)
        expect(page.get_by_role("alert")).to_contain_text(f"{path.name} was not loaded")
        expect(page.get_by_role("alert")).to_contain_text(cause)
        expect(answer).to_contain_text("5 cities")
        expect(page.get_by_label("Start word")).to_have_value("cold")
    axe(page)


def drop_paste_and_picking_an_edited_file_again(page, tmp_path, axe):
    files = page.evaluate_handle(
        "(text) => { const t = new DataTransfer(); t.items.add(new File([text], 'a')); return t }",
        FIVE,
    )
    page.dispatch_event("main", "drop", {"dataTransfer": files})
    expect(solve(page, "Ladder", "cold", "warm")).to_contain_text("5 cities")
    button(page, "Paste").click()
    button(page, "Use these words").click()
    expect(page.get_by_role("alert")).to_contain_text("no words")
    axe(page)
    page.get_by_role("dialog").get_by_role("textbox").fill("cat, cot, dot")
    button(page, "Use these words").click()
    expect(summary(page)).to_contain_text("cat, cot, dot")
    expect(page.get_by_role("region", name="Answer")).to_be_empty()

    path = tmp_path / "words.txt"
    for text, count in (FIVE, "5 words"), (FIVE + "worm", "6 words"):
        path.write_text(text)
        with page.expect_file_chooser() as chooser:
            page.get_by_label("Word file").click()
        chooser.value.set_files(path)
        expect(summary(page)).to_contain_text(count)


def the_report_the_overrides_and_the_filters(page, axe):
    load_text(page, "English;French\nCold;froid\nhot;été\ncold;gelé\n".encode("cp1252"))
    expect(summary(page)).to_contain_text("cold, hot")
    button(page, "Details").click()
    details = page.get_by_role("dialog")
    details.get_by_text("Merged: 1").click()
    expect(details.get_by_text("4: cold")).to_be_visible()
    axe(page)
    details.get_by_label("Column").select_option(index=2)
    expect(details).to_contain_text("3 words: froid, été, gelé")
    details.get_by_label("Encoding").select_option("windows-1251")
    expect(details).to_contain_text("3 words: froid, йtй, gelй")
    button(page, "Close").click()

    load_text(page, "ship\nshit\nshit's\nshot\nshop\n", "rude.txt")
    expect(page.get_by_text("2 words may offend.")).to_be_visible()
    expect(solve(page, "Ladder", "ship", "shit")).to_contain_text("Found path")
    axe(page)
    button(page, "Filter them out").click()
    expect(page.get_by_text("classroom filter hides 2")).to_be_visible()
    expect(page.get_by_text("may offend")).to_have_count(0)

    load(page, "ship\nshit\nshot\nshop\n", "ships.txt")
    answer = solve(page, "Ladder", "ship", "shot")
    expect(answer).to_contain_text("[ship, shit, shot]")
    button(page, "Details").click()
    page.get_by_label("Classroom filter").check()
    expect(page.get_by_role("dialog")).to_contain_text("3 words")
    page.get_by_label("Words to hide").fill("SHOT, other")
    button(page, "Hide these").click()
    button(page, "Show the hidden words").click()
    expect(page.get_by_text("Hidden: shot.")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.get_by_text('"shot" is in the list, but you chose to hide it.')).to_be_visible()

    for name in "Everyday English", "Large English":
        menu(page).select_option(label=name)
        expect(solve(page, "Transform", "can", "pale")).to_contain_text("pale (")
        expect(summary(page)).to_contain_text("classroom filter hides")
        solve(page, "Ladder", "whole", "whore")
        expect(page.get_by_text("the classroom filter hides it")).to_be_visible()


def back_a_bookmark_and_a_second_tab_leave_hidden_words_hidden(page):
    load(page, WORDS, "mine.txt")
    expect(solve(page, "Ladder", "cold", "card")).to_contain_text("3 cities")
    bookmark = page.url.partition("#")[2]
    expect(solve(page, "Ladder", "cold", "warm")).to_contain_text("5 cities")
    hide(page, "kill; dead")
    button(page, "Filter them out").click()
    back(page)
    expect(answer(page)).to_contain_text("3 cities")
    expect(preview(page)).to_have_text("cold, cord, card, ward, warm")
    hide(page, "warm")
    page.go_forward()
    expect(page.get_by_label("End word")).to_have_value("warm")
    expect(preview(page)).to_have_text("cold, cord, card, ward")
    other = second_tab(page, bookmark)
    expect(preview(other)).to_have_text("cold, cord, card, ward")

    button(other, "Details").click()
    field = other.get_by_label("Words to hide")
    field.fill(f"{field.input_value()} ward")
    hide(page, "card")
    button(other, "Close").click()
    for tab in page, other:
        expect(preview(tab)).to_have_text("cold, cord")
    button(other, "Details").click()
    button(other, "Show the hidden words").click()
    field.fill("")
    button(other, "Close").click()
    expect(preview(page)).to_contain_text("kill")
    button(other, "Undo").click()
    expect(preview(page)).to_have_text("cold, cord")
    other.close()


def test_lists_are_loaded_described_and_filtered(page, tmp_path, axe):
    drop_paste_and_picking_an_edited_file_again(page, tmp_path, axe)
    the_report_the_overrides_and_the_filters(page, axe)
    follow(page)
    back_a_bookmark_and_a_second_tab_leave_hidden_words_hidden(page)
    every_kind_of_file_reads_as_on_the_command_line_or_changes_nothing(page, tmp_path, axe)


def test_a_list_is_remembered_and_replaced_or_removed_only_on_request(page, axe):
    load(page, TABLE, "pets.csv")
    choose_second_column(page)
    hide(page, "dot")
    button(page, "Details").click()
    page.get_by_label("Name of this list").fill("Year 7")
    page.keyboard.press("Escape")
    load(page, "dot,one\nhot,two\n", "pets.csv")
    expect(preview(page)).to_have_text("dot, hot")
    axe(page)
    button(page, "Keep both").click()
    load_text(page, TABLE + "pen,hog\n", "pets.csv")
    button(page, "Replace Year 7").click()
    expect(preview(page)).to_have_text("cat, cot, cog, dog, hog")
    expect(own_lists(page)).to_have_text(["Year 7", "pets.csv"])

    button(page, "Details").click()
    expect(page.get_by_role("dialog")).to_contain_text(re.compile("Firefox.*path.*Safari"))
    button(page, "Remove Year 7").dblclick()
    expect(page.get_by_role("button", name="Remove")).to_have_count(2)
    axe(page)
    button(page, "Undo").press("Enter")
    button(page, "Close").click()
    solve(page, "Ladder", "cat", "hog")
    button(page, "Use the dark theme").click()
    button(page, "Paste").click()
    page.get_by_role("dialog").get_by_role("textbox").fill("half a list")

    open_afresh(page)
    expect(solve(page, "Ladder")).to_contain_text("[cat, cot, cog, hog]")
    expect(preview(page)).to_have_text("cat, cot, cog, dog, hog")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    button(page, "Paste").click()
    expect(page.get_by_role("dialog").get_by_role("textbox")).to_have_value("half a list")
    button(page, "Close").click()
    button(page, "Details").click()
    for name in "Remove Year 7 (earlier version", "Remove Year 7", "Remove pets.csv":
        page.get_by_role("button", name=name).press("Enter")
        expect(page.get_by_role("heading", name="Remembered in this browser")).to_be_focused()
    button(page, "Close").click()
    expect(solve(page, "Ladder")).to_contain_text("[band, sand")
    assert page.evaluate(STORED_KEYS) == ["browser", "pasted-list", "secret", "settings"]


def test_a_phone_without_storage_has_all_the_lists_controls(open_page):
    page = open_page(init_script=NO_STORAGE, **PHONE)
    load(page, TABLE + "x,shit\n", "pets.csv")
    choose_second_column(page)
    expect(button(page, "Filter them out")).to_be_visible()
    assert small_targets(page) == []
    for dialog, last in ("Details", "Rename"), ("Paste", "Use these words"), ("Share", "Copy link"):
        button(page, dialog).click()
        expect(button(page, last)).to_be_visible()
        assert small_targets(page) == []
        button(page, "Close").click()
    menu(page).select_option(index=0)
    menu(page).select_option(label="pets.csv")
    expect(solve(page, "Ladder", "cat", "dog")).to_contain_text("Found path")
    button(page, "Details").click()
    expect(page.get_by_text("storage is off or full")).to_be_visible()
    button(page, "Remove pets.csv").press("Enter")
    button(page, "Undo").tap()
    expect(page.get_by_role("dialog")).to_contain_text("words: cat")
