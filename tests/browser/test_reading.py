"""How a word file is read in the page: documents, warnings, and the choices that settle them."""

from itertools import islice, product
from string import ascii_lowercase

import pytest
from playwright.sync_api import expect

from tests.browser.actions import button, load_text, reload, shared_link, small_targets
from tests.browser.lists import summary
from tests.browser.support import load_file, solve
from tests.unit.reading.documents import docx, edited, paragraph, workbook
from tools import ROOT

WORD_FILES = ROOT / "tests" / "golden" / "word-files"
DOCUMENTS = ROOT / "tests" / "unit" / "reading" / "files"
PHONE = {"width": 390, "height": 844}
LAPTOP = {"width": 1280, "height": 720}


def preview(page):
    return summary(page).locator(".preview")


def details(page):
    button(page, "Details").click()
    return page.get_by_role("dialog")


def test_files_of_every_kind_are_read_and_the_choices_settle_how(open_page, axe):
    page = open_page(viewport=PHONE)
    a_warning_names_the_choice_that_ends_it(page, axe)
    page.set_viewport_size(LAPTOP)
    documents_and_legacy_encodings_are_read(page)
    what_is_hidden_is_left_out(page)
    a_refused_file_is_read_once_its_encoding_is_chosen(page, axe)
    lower_case_only_is_offered_and_changes_the_route(page)
    the_menus_in_details_always_show_how_the_list_is_read(page)
    the_first_row_is_a_heading_on_request_and_stays_one(page)


@pytest.mark.extended
def test_huge_files(page, open_page):
    stop_ends_the_reading_of_a_long_workbook(page)
    a_link_to_a_large_list_carries_both_choices(page, open_page)


def what_is_hidden_is_left_out(page):
    for name in "hidden-row.xlsx", "hidden-text.rtf":
        load_file(page, WORD_FILES / "as-seen" / name)
        expect(page.locator("#word-list option:checked")).to_have_text(name)
        expect(preview(page)).to_have_text("cold, cord, card, ward, warm")
    load_file(page, WORD_FILES / "as-seen" / "hidden-text.docx")
    expect(preview(page)).to_have_text("cold, cord, card, ward, warm, worm")
    entity = '<!DOCTYPE d [<!ENTITY a "cold">]>'
    load_text(page, docx(paragraph("&a;"), entity, encoding="utf-16"), "entity.docx")
    expect(page.get_by_role("alert")).to_contain_text("declares XML entities")


def made_up_words(count):
    return list(islice(map("".join, product(ascii_lowercase, repeat=4)), count))


def documents_and_legacy_encodings_are_read(page):
    for name in "table.xlsx", "table.docx", "table.rtf", "list.docx", "list.rtf":
        load_file(page, DOCUMENTS / name)
        expect(page.locator("#word-list option:checked")).to_have_text(name)
        expect(preview(page)).to_have_text("café, can't, true, łódź, мир")
    for words, encoding in ("мама папа рука нога", "koi8-r"), ("中国 学生 老师 学校", "gb18030"):
        load_text(page, words.replace(" ", "\n").encode(encoding), f"{encoding}.txt")
        expect(preview(page)).to_have_text(words.replace(" ", ", "))
        expect(summary(page)).to_contain_text("Guessed the encoding")


def a_warning_names_the_choice_that_ends_it(page, axe):
    load_text(page, (WORD_FILES / "ragged-pipes.txt").read_text().replace("|", ";"), "ragged.txt")
    expect(summary(page)).to_contain_text("Check these words.")
    expect(summary(page)).to_contain_text('the format "Several words a line" or')
    axe(page)
    dialog = details(page)
    dialog.get_by_label("Format").select_option(label="Several words a line")
    expect(dialog).to_contain_text("9 words: mist, most")
    assert small_targets(page) == []
    page.keyboard.press("Escape")
    expect(page.get_by_text("Check these words.")).to_have_count(0)


def a_refused_file_is_read_once_its_encoding_is_chosen(page, axe):
    load_file(page, WORD_FILES / "leading-nuls.txt")
    expect(page.get_by_role("alert")).to_contain_text("choose its encoding.")
    page.get_by_text("Say how to read it").click()
    axe(page)
    page.get_by_label("Encoding").select_option("utf-8")
    expect(preview(page)).to_have_text("mist, most, moss")


def the_first_row_is_a_heading_on_request_and_stays_one(page):
    load_text(page, "Pupil,Chosen\nAnn,cold\nBob,cord\n", "class.csv")
    expect(preview(page)).to_have_text("pupil, ann, bob")
    dialog = details(page)
    dialog.get_by_label("First row is a heading").check()
    expect(dialog).to_contain_text("2 words: ann, bob")
    dialog.get_by_label("Column").select_option(label="Chosen: cold, cord")
    expect(dialog).to_contain_text("2 words: cold, cord")
    reload(page)
    expect(preview(page)).to_have_text("cold, cord")
    details(page).get_by_label("First row is a heading").uncheck()
    expect(page.get_by_role("dialog")).to_contain_text("3 words: chosen, cold, cord")
    page.keyboard.press("Escape")


def lower_case_only_is_offered_and_changes_the_route(page):
    load_text(page, "cold\nCord\ncard\nwold\nword\nward\ncard's\n", "names.txt")
    answer = solve(page, "Transform", "cold", "card")
    expect(answer).to_contain_text("cord (")
    expect(summary(page)).to_contain_text("2 entries have capitals")
    button(page, "Lower-case a to z only").click()
    expect(answer).to_contain_text("ward (")
    solve(page, "Transform", "cold", "cord")
    expect(page.get_by_text("only entries written wholly in a to z are kept")).to_be_visible()
    details(page).get_by_label("Lower-case a to z only").uncheck()
    expect(page.get_by_role("dialog")).to_contain_text("7 words")
    page.keyboard.press("Escape")


def a_link_to_a_large_list_carries_both_choices(page, open_page):
    text = "\n".join(["chosen", "Paris", *made_up_words(6000)])
    load_text(page, text)
    expect(summary(page)).to_contain_text("6,002 words")
    dialog = details(page)
    dialog.get_by_label("First row is a heading").check()
    dialog.get_by_label("Lower-case a to z only").check()
    expect(dialog).to_contain_text("6,000 words")
    page.keyboard.press("Escape")
    link = shared_link(page)
    assert "heading=on" in link and "lowercase=on" in link
    other = open_page(link)
    load_text(other, text)
    expect(summary(other)).to_contain_text("6,000 words")


def the_menus_in_details_always_show_how_the_list_is_read(page):
    load_text(page, "cat\ncot\n", "pets.txt")
    expect(preview(page)).to_have_text("cat, cot")
    sheets = {"One": [["cold"], ["tree"]], "Two": [["ward", "(1)"], ["card", "(2)"]]}
    load_text(page, workbook(sheets), "weeks.xlsx")
    expect(preview(page)).to_have_text("cold, tree")
    dialog = details(page)
    dialog.get_by_label("Column").select_option("Two!")
    expect(dialog).to_contain_text("2 words: ward, card")
    expect(dialog.get_by_label("Column").locator(":checked")).to_contain_text("ward, card")

    dialog.get_by_label("Format").select_option("json")
    expect(dialog.get_by_role("alert")).to_contain_text("cannot be read that way")
    expect(dialog.get_by_label("Format")).to_have_value("")
    dialog.get_by_label("Format").select_option("first")
    expect(dialog).not_to_contain_text("Read the words in column")
    expect(dialog).to_contain_text("2 words: ward, card")
    dialog.get_by_label("Format").select_option("json")
    expect(dialog.get_by_role("alert")).to_be_visible()
    page.keyboard.press("Escape")
    page.get_by_label("Word list", exact=True).select_option(label="pets.txt")
    expect(preview(page)).to_have_text("cat, cot")
    expect(page.get_by_role("alert")).to_have_count(0)
    load_file(page, WORD_FILES / "empty.txt")
    expect(page.get_by_role("alert")).to_contain_text("empty.txt was not loaded")
    expect(details(page)).not_to_contain_text("empty.txt")
    page.keyboard.press("Escape")


def stop_ends_the_reading_of_a_long_workbook(page):
    load_text(page, "band\nsand\nsane\n", "short.txt")
    expect(preview(page)).to_have_text("band, sand, sane")
    rows = '<row><c t="str"><v>cold</v></c></row>' * 200_000
    long = edited(workbook({"A": [["cold"]]}), ("</sheetData>", f"{rows}</sheetData>"))
    load_text(page, long, "long.xlsx")
    expect(page.get_by_text("Rows unpacked")).to_be_visible()
    button(page, "Stop").click()
    expect(solve(page, "Ladder", "band", "sane")).to_contain_text("[band, sand")
