"""What goes back to each student, and what the class got wrong."""

import re
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest

from pycore.marking.handing_back import feedback_files
from pycore.marking.markbook import Markbook
from pycore.marking.picture import picture
from pycore.marking.sheets import fault_groups, student_sheet
from tests.marking import platforms
from tests.marking.results import book_of, example, finding, result
from tests.marking.support import BAD, GOOD, NONE, Class

MARKUP = '</pre></title><script>alert("x")</script><img src=x>&amp;'


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = [], set(), ""
        self.feed(html.decode())

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes |= dict(attributes).keys()

    def handle_data(self, data):
        self.text += data


def pages(book):
    return {name: Page(html) for name, html in feedback_files(book)}


def with_changes(book, **said):
    return Markbook(book.marked, {"work": {book.rows[0].attempt["work"]: said}})


def test_the_page_is_sent_the_terminal_s_words_for_a_score():
    book = with_changes(book_of(ann=result(findings=[finding()])), deduction=4)
    sheet = student_sheet(book, book.students[0].key)
    assert sheet["row"]["total"] == sheet["attempts"][0]["total"] == "26 of 50 (4 deducted)"
    assert sheet["shortfalls"]["builds"] == ""
    assert sheet["shortfalls"]["routes"].startswith("Passed 1 of 2 queries.")


def test_it_has_the_points_each_fault_once_and_all_that_was_said():
    built = finding("no-build", kind="build", errors="A.java:3: error: ';' expected", example=None)
    built["reason"] = "It does not build."
    found = result(findings=[finding(), finding(), built], remarks=["It asks twice."])
    page = pages(with_changes(book_of(ann=found), comment="See me."))["ann.html"]
    for text in [
        "30 of 50",
        "routes20 of 40Passed 1 of 2 queries.",
        "Wordscat cot coat",
        "Typedcat coat",
        "PrintedNo route.",
        "Expectedcat\ncoat (insert",
        "The compiler's messageA.java:3: error: ';' expected",
        "It asks twice.",
        "See me.",
    ]:
        assert text in page.text
    assert page.text.count("It finds no route.") == page.tags.count("svg") == 1


def test_a_fault_that_the_marker_overruled_is_not_reported():
    book = with_changes(book_of(ann=result(findings=[finding()])), outcomes={"routes": "right"})
    text = pages(book)["ann.html"].text
    assert "50 of 50" in text and "Set by the marker" in text and "Missed route" not in text
    assert fault_groups(book.rows) == [] and book.rows[0].outcome == "right"


def test_students_text_stays_text_and_nothing_is_fetched():
    shown = example(["cat", MARKUP], output=MARKUP, typed=MARKUP, program_route=["cat", MARKUP])
    fault = finding(reason=MARKUP, title=MARKUP, errors=f"!{MARKUP}", example=shown)
    book = book_of(**{MARKUP: result(findings=[fault], remarks=[MARKUP])})
    ((name, page),) = pages(with_changes(book, comment=MARKUP)).items()
    assert not {"script", "img", "link", "a"} & set(page.tags) and page.text.count(MARKUP) >= 10
    assert not {"src", "href"} & page.attributes and not re.search(r'[/<>"]', name)


def test_it_holds_nothing_of_another_student_but_a_median_of_five_or_more():
    times = {"ann": 0.11, "bob": 0.22, "cyd": 0.33, "dot": 0.44, "eve": 0.55}
    results = {name: result(seconds=time, remarks=[f"{name}!"]) for name, time in times.items()}
    text = pages(book_of(**results))["ann.html"].text
    assert "0.11 s. The class's median is 0.33 s." in text
    assert not re.search(r"\b(bob|cyd|dot|eve)\b", text)
    assert "median" not in pages(book_of(ann=results["ann"], bob=results["bob"]))["ann.html"].text


def test_files_are_named_for_each_platform_s_bulk_upload():
    (name,) = Class({"leeann_LATE_1001_2001_my_2_out.txt": GOOD}, {"leeann.txt": BAD}).feedback()
    assert platforms.canvas_feedback(name) == ("1001", "2001")
    (name,) = Class({"Ann_Lee_101_assignsubmission_onlinetext/onlinetext.html": GOOD}).feedback()
    assert platforms.moodle_feedback(name) == "101"
    for start in (
        "11-22 - Ann Lee - Jan 5, 2026 1000 AM/",
        "11-22 - Ann Lee - Jan 5, 2026 1000 AM - ",
    ):
        (name,) = Class({f"{start}o.txt": GOOD}).feedback()
        assert name == "11-22 - Ann Lee - Jan 5, 2026 1000 AM - feedback.html"


def test_those_whom_the_upload_cannot_place_are_named():
    made = Class({"ann_1_11_o.txt": GOOD, "bo_2_text.html": GOOD}).download("feedback")
    assert "send them yourself: bo." in " ".join(made["notes"])


def test_names_that_differ_only_in_case_get_files_of_their_own():
    assert list(pages(book_of(ann=result(), Ann=result()))) == ["ann.html", "Ann (2).html"]


def test_the_class_s_faults_come_largest_first_with_the_smallest_example_and_no_name():
    large = finding(example=example(["cat", "cot", "coat", "dog"]))
    signed = finding(example=example(output="By Bo Ng\n", program_route=["cat", "ng"]))
    results = {
        "ann": result(findings=[finding("detour"), large, large]),
        "bo": result(findings=[signed]),
        "cy": result(findings=[finding("unread", kind="unclear")]),
    }
    first, second = fault_groups(book_of(**results).rows)
    assert [student["label"] for student in first["students"]] == ["ann", "bo"]
    assert (len(first["example"]["words"]), second["fault"]) == (3, "detour")
    assert not re.search(r"\b[Nn]g\b", str(first["example"]) + first["picture"])


def test_wrong_outputs_are_grouped_by_fault_with_the_words_that_show_it():
    missed = 'No Path was found between "band" and "fake"\n' + NONE
    marked = Class({"ann.txt": BAD, "bo.txt": BAD + "\n", "cy.txt": missed, "di.txt": GOOD})
    first, second = marked.sheet()["groups"]
    assert (first["fault"], len(first["students"]), second["fault"]) == (
        "false-step",
        2,
        "missed-route",
    )
    shown = first["example"]
    assert shown["words"] == shown["right_route"] == ["band", "sand", "sane", "sake", "fake"]
    assert shown["false_step"] == ["sand", "sake"] and ["sand", "sane"] in shown["links"]
    text = Page(marked.feedback()["ann.html"].encode()).text
    assert "[band, sand, sake, fake]" in text and "[band, sand, sane, sake, fake]" in text


@pytest.mark.parametrize("size", [2, 9, 30])
def test_a_picture_is_well_formed_and_has_each_word_inside_it_and_apart(size):
    words = [f"w{number}\a" for number in range(size)]
    links = [[words[number // 2], words[number]] for number in range(1, size)]
    shown = example(words, queries=[words[:2]], links=links, right_route=words[:2], missed_step=[])
    svg = ElementTree.fromstring(picture(shown))
    texts = [each for each in svg.findall("{*}text") if each.text.startswith("w")]
    places = {(int(each.get("x")), int(each.get("y"))) for each in texts}
    assert len(places) == size
    assert all(0 < x < int(svg.get("width")) and 0 < y < int(svg.get("height")) for x, y in places)


def test_of_a_long_list_only_the_routes_are_drawn():
    svg = picture(example([f"w{number}" for number in range(3000)] + ["cat", "coat"]))
    assert ">coat<" in svg and ">w1<" not in svg
