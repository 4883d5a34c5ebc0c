"""Each assignment, whole: stage 1, the loop over pairs, traces, neighbours and the rule."""

import random

import pytest
from playwright.sync_api import expect

import pycore
from tests.browser.actions import button, downloaded, load_text, reload, second_tab
from tests.browser.journey import follow, tab, use_words
from tests.browser.support import load_file, solve
from tests.command import EXAMPLES, wordtrail

# Playwright's fill types a line at a time, which takes minutes for a thousand.
PASTE = """(field, text) => {
  field.value = text;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}"""
DROP = """(field, text) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "dropped.txt"));
  field.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def pairs_field(page):
    return page.get_by_label("Pairs", exact=True)


def solve_pairs(page, text):
    button(page, "Many pairs").click()
    pairs_field(page).evaluate(PASTE, text)
    button(page, "Solve all").click()
    return page.get_by_role("region", name="Output")


def stage_one_is_on_the_first_screen_before_any_solving(page):
    tab(page, "Ladder")
    stage = page.get_by_role("region", name="Stage 1")
    graph = (EXAMPLES / "ladder/graph.txt").read_text()
    expect(stage).to_contain_text(graph.splitlines()[0])
    for name in "Download graph.txt", "Solve", "Many pairs", "The list at a glance":
        expect(button(page, name)).to_be_in_viewport(ratio=1)
    assert downloaded(page, "Download graph.txt").read_text() == graph


def the_graphs_length_changes_only_when_one_is_chosen(page):
    stage = page.get_by_role("region", name="Stage 1")
    use_words(page, ["cat", "cot", "cold", "cord", "chaos"], "lengths.txt")
    expect(solve(page, "Ladder", "coold", "cord")).to_contain_text("No Path")
    expect(stage.locator("pre")).to_have_text("cold cord\ncord cold")
    assert downloaded(page, "Download graph.txt").read_text() == "cold cord\ncord cold\n"
    page.get_by_label("Word length").select_option("3")
    expect(stage.locator("pre")).to_have_text("cat cot\ncot cat")


def a_loaded_graph_is_given_back_as_written(page):
    wrong = "cold cord warm\ncord cold card\ncard cord\nwarm\n"
    tab(page, "Ladder")
    load_text(page, wrong, "graph.txt")
    expect(page.get_by_role("region", name="Stage 1")).to_contain_text("as loaded")
    assert downloaded(page, "Download graph.txt").read_text() == wrong


def the_default_ladder_shows_its_route_once_and_its_trace_on_the_screen(page):
    expect(solve(page, "Ladder")).to_contain_text("5 cities")
    trace = page.get_by_role("region", name="Trace").locator("pre")
    expect(trace).to_be_in_viewport(ratio=0.9)
    expect(page.locator(".route")).to_have_count(1)


def many_pairs_give_the_transforms_whole_output(page, axe):
    tab(page, "Transform")
    output = solve_pairs(page, (EXAMPLES / "transform/input.txt").read_text())
    expect(output).to_contain_text("pairs answered")
    axe(page)
    whole = (EXAMPLES / "transform/output.txt").read_text()
    assert downloaded(page, "Download output").read_text() == whole


def a_bad_pair_is_counted_and_the_output_goes_when_its_inputs_change(page):
    tab(page, "Snake")
    output = solve_pairs(page, "apple\napple telephone\nnope apple\n*\nchair chair")
    expect(output).to_contain_text("2 pairs answered. 1 line could not be asked")
    changes = [
        lambda: pairs_field(page).fill("chair chair"),
        page.get_by_label("Print each trace").click,
        lambda: use_words(page, ["chair", "ironic"], "loop.txt"),
    ]
    for change in changes:
        expect(button(page, "Download output")).to_be_visible()
        change()
        expect(button(page, "Download output")).to_have_count(0)
        expect(output.locator("pre")).to_have_count(0)
        button(page, "Solve all").click()
    expect(output).to_contain_text("has length 3.")


def the_ladder_prints_traces_only_on_request(page):
    whole = (EXAMPLES / "ladder/trace-dfs.txt").read_text()
    tab(page, "Ladder")
    solve_pairs(page, "band fake")
    assert downloaded(page, "Download output").read_text() == whole[whole.index("Found") :]
    expect(button(page, "Solve")).to_have_count(0)
    page.evaluate("scrollTo(0, 0)")
    expect(button(page, "Solve all")).to_be_in_viewport(ratio=1)
    page.get_by_label("Print each trace").check()
    button(page, "Solve all").click()
    assert downloaded(page, "Download output").read_text() == whole


def a_file_takes_the_place_of_the_pairs_and_can_be_undone(page):
    file = {"name": "pairs.txt", "mimeType": "", "buffer": "sand sane\r\n".encode("utf-16")}
    for _ in range(2):
        page.get_by_label("Load a file").set_input_files(file)
        button(page, "Solve all").click()
        expect(page.get_by_text("1 pair answered")).to_be_visible()
        expect(pairs_field(page)).to_have_value("sand sane\n")
    pairs_field(page).evaluate(DROP, "sake fake")
    expect(pairs_field(page)).to_have_value("sake fake")
    expect(page.locator("#word-list option:checked")).to_have_text("The assignment's example")
    for pairs in "sand sane\n", "band fake":
        button(page, "Undo").click()
        expect(pairs_field(page)).to_have_value(pairs)


def pairs_are_kept_for_each_tab(page):
    tab(page, "Snake")
    expect(pairs_field(page)).to_have_value("")
    page.go_back()
    expect(pairs_field(page)).to_have_value("band fake")
    other = second_tab(page, "rule=ladder&view=pairs&v=1")
    expect(pairs_field(other)).to_have_value("band fake")
    other.close()


@pytest.mark.extended
def test_a_thousand_pairs_on_a_real_dictionary(page, wamerican, tmp_path):
    chance, words = random.Random(1), pycore.read_words(wamerican).of_length(4)
    pairs = tmp_path / "pairs.txt"
    pairs.write_text("".join(f"{' '.join(chance.sample(words, 2))}\n" for _ in range(1000)))
    load_file(page, wamerican)
    tab(page, "Ladder")
    page.get_by_label("Search", exact=True).select_option("bfs")
    expect(solve_pairs(page, pairs.read_text())).to_contain_text("1,000 pairs answered")
    expected = wordtrail("ladder", wamerican, "--search", "bfs", "--pairs", pairs).stdout
    assert downloaded(page, "Download output").read_text() == expected


def the_breadth_first_trace_is_the_commands(page, name, pair):
    solve(page, name)
    page.get_by_text("Breadth-first trace").click()
    expect(page.get_by_role("region", name="Trace")).to_contain_text("queue:[")
    file = EXAMPLES / name.lower() / "words.txt"
    expected = wordtrail(name.lower(), file, *pair.split(), "--trace").stdout
    assert downloaded(page, "Download trace").read_text() == expected


def a_pressed_word_shows_its_neighbours_and_why(page, axe):
    solve(page, "Transform")
    button(page, "mane").click()
    dialog = page.get_by_role("dialog")
    expect(dialog.get_by_role("listitem").first).to_have_text("man delete e at position 4")
    axe(page)
    page.keyboard.press("Escape")
    expect(button(page, "mane")).to_be_focused()


def the_rule_and_the_figures_need_no_answer(page, axe):
    tab(page, "Ladder")
    button(page, "How this works").click()
    expect(page.get_by_role("dialog")).to_contain_text("does not follow its pseudocode")
    axe(page)
    page.keyboard.press("Escape")
    button(page, "The list at a glance").click()
    button(page, "Find their route").click()
    expect(page.get_by_role("heading", name="A shortest ladder")).to_be_visible()


def familiar_words_are_offered_for_a_route(page):
    use_words(page, ["wish", "wist", "fish", "fist", "list", "last", "cat", "cot"], "wish.txt")
    answer = solve(page, "Transform", "wish", "fist")
    expect(answer).to_contain_text("wist")
    page.get_by_label("Prefer familiar words").check()
    expect(answer).to_contain_text("fish")


def the_length_and_familiar_words_outlast_a_reload(page):
    reload(page)
    expect(page.get_by_role("region", name="Answer")).to_contain_text("fish")
    tab(page, "Ladder")
    expect(page.get_by_label("Word length")).to_have_value("3")
    assert downloaded(page, "Download graph.txt").read_text() == "cat cot\ncot cat\n"


def stage_one_traces_neighbours_and_the_rule(page, axe):
    stage_one_is_on_the_first_screen_before_any_solving(page)
    the_rule_and_the_figures_need_no_answer(page, axe)
    follow(page, "rule=ladder&start=band&end=fake")
    the_default_ladder_shows_its_route_once_and_its_trace_on_the_screen(page)
    the_breadth_first_trace_is_the_commands(page, "Snake", "apple telephone")
    the_breadth_first_trace_is_the_commands(page, "Transform", "can pale")
    a_pressed_word_shows_its_neighbours_and_why(page, axe)
    a_loaded_graph_is_given_back_as_written(page)
    the_graphs_length_changes_only_when_one_is_chosen(page)
    familiar_words_are_offered_for_a_route(page)
    the_length_and_familiar_words_outlast_a_reload(page)


def many_pairs(page, axe):
    # Python is still starting, so the press must wait for the list that is being read.
    tab(page, "Transform")
    load_text(page, "cold\ncord\n")
    expect(solve_pairs(page, "cold cord")).to_contain_text("cord (change l at position 3 to r)")
    follow(page)
    many_pairs_give_the_transforms_whole_output(page, axe)
    the_ladder_prints_traces_only_on_request(page)
    a_file_takes_the_place_of_the_pairs_and_can_be_undone(page)
    pairs_are_kept_for_each_tab(page)
    a_bad_pair_is_counted_and_the_output_goes_when_its_inputs_change(page)


def test_each_assignment_whole(page, axe):
    many_pairs(page, axe)
    follow(page)
    stage_one_traces_neighbours_and_the_rule(page, axe)
    # The pairs have outlasted that reload too.
    button(page, "Many pairs").click()
    expect(pairs_field(page)).to_have_value("band fake")
