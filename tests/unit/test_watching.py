"""The step-by-step searches against brute force, and what the player is told about them."""

from collections import deque
from itertools import pairwise, product

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from pycore import read_words
from pycore.base.errors import InputError
from pycore.base.wordlist import WordList
from pycore.base.work import finish
from pycore.graphs.loop import unmarked
from pycore.solving.assignments import ASSIGNMENTS
from pycore.solving.solve import solve
from pycore.solving.trace import trace_blocks
from pycore.watching import block, scenes
from pycore.watching.narration import moment
from pycore.watching.recording import record
from pycore.watching.searches import METHODS, pseudocode, refusal
from tests import oracle
from tools import ROOT

LADDER = read_words(ROOT / "tests/golden/examples/ladder/dictionary.txt")
SHORTEST = ("bfs", "bfs-ladders", "two-ended", "a-star")


def recordings(puzzle):
    usable = [search for search in METHODS if not finish(refusal(puzzle, search))]
    return [finish(record(puzzle, search)) for search in usable]


def route_of(recording):
    return [unmarked(recording.words[visit]) for visit in recording.route]


def sentences(recording):
    return ["".join(moment(recording, s)["sentence"]) for s in range(recording.last_step + 1)]


def drawn_puzzle(data, rule):
    entries, start, end = data.draw(oracle.puzzles(rule))
    puzzle = ASSIGNMENTS[rule].pose(WordList(entries), start, end, min_length=1)
    return puzzle, oracle.adjacency(rule, entries)


def check_routes(puzzle, edges):
    shortest = oracle.breadth_first(edges, puzzle.start, puzzle.end, puzzle.rule == "snake")
    for recording in recordings(puzzle):
        route = route_of(recording)
        assert recording.outcome == ("found" if shortest else "not-connected")
        assert (route[:1], route[-1:]) == (shortest[:1], shortest[-1:])
        assert all(b in edges[a] for a, b in pairwise(route))
        if recording.search in SHORTEST:
            assert len(route) == len(shortest)
        if recording.search not in ("two-ended", "a-star"):
            assert route == finish(solve(puzzle, recording.search.removesuffix("-ladders"))).route
        assert all(sentence.endswith(".") for sentence in sentences(recording))


@pytest.mark.parametrize("rule", ASSIGNMENTS)
@given(data=st.data())
def test_every_search_finds_a_route_if_there_is_one_and_three_find_a_shortest(rule, data):
    check_routes(*drawn_puzzle(data, rule))


@given(data=st.data())
def test_the_same_holds_on_a_graph_file_with_wrong_and_one_way_edges(data):
    word = st.sampled_from(words := ["".join(pair) for pair in product("abc", repeat=2)])
    edges = {source: data.draw(st.lists(word, unique=True, max_size=3)) for source in words}
    check_routes(
        ASSIGNMENTS["ladder"].pose(WordList(words, edges), data.draw(word), data.draw(word)), edges
    )


@pytest.mark.parametrize("rule", ["ladder", "transform"])
@given(data=st.data())
def test_an_estimate_is_zero_at_the_end_and_falls_by_one_at_most(rule, data):
    puzzle, edges = drawn_puzzle(data, rule)
    left = {word: ASSIGNMENTS[rule].estimate.steps(word, puzzle.end) for word in edges}
    assert [word for word in edges if left[word] == 0] == [puzzle.end]
    assert all(left[word] - left[other] <= 1 for word in edges for other in edges[word])


def test_a_star_is_refused_where_the_estimate_is_unsound():
    edges = {"aaa": ["aab", "zzz"], "aab": ["abb"], "abb": ["bbb"], "zzz": ["bbb"], "bbb": []}
    with pytest.raises(InputError, match='edge from "aaa" to "zzz"'):
        finish(
            record(ASSIGNMENTS["ladder"].pose(WordList(list(edges), edges), "aaa", "bbb"), "a-star")
        )
    with pytest.raises(InputError, match="not offered for snakes"):
        finish(record(ASSIGNMENTS["snake"].pose(LADDER, "band", "dash"), "a-star"))
    written = read_words(ROOT / "tests/golden/examples/ladder/graph.txt")
    assert (
        len(finish(record(ASSIGNMENTS["ladder"].pose(written, "band", "fake"), "a-star")).route)
        == 5
    )


def test_a_star_moves_a_word_up_when_it_finds_a_shorter_way():
    words = WordList(["bcd", "daa", "bad", "aad", "abd", "bbd", "baa", "dba"])
    said = sentences(finish(record(ASSIGNMENTS["ladder"].pose(words, "bcd", "dba"), "a-star")))
    assert said[7].endswith("aad, a new neighbour of abd: 3 steps so far + estimate 3 = 6.")
    assert said[9].startswith("Move aad up, as bad is a shorter way to it: 2 steps so far")


@pytest.mark.parametrize("search", ["dfs", "dfs-textbook"])
@given(data=st.data())
def test_blocks_are_the_assignments(search, data):
    puzzle, edges = drawn_puzzle(data, "ladder")
    recording = finish(record(puzzle, search))
    shown = "\n".join(block.block(recording, step) for step in range(recording.ended))
    printed = oracle.depth_first_output(edges, puzzle.start, puzzle.end, search)
    for ours, theirs in zip(shown.splitlines(), printed.splitlines(), strict=True):
        assert ours == theirs or " more …" in ours


@pytest.mark.parametrize("rule", ASSIGNMENTS)
@given(data=st.data())
def test_breadth_first_takes_and_notes_words_as_a_plain_queue_does(rule, data):
    puzzle, edges = drawn_puzzle(data, rule)
    assume(puzzle.start != puzzle.end)
    noted, queue, taken = {puzzle.start: (0, None)}, deque([puzzle.start]), []
    while queue and puzzle.end not in noted:
        taken.append(word := queue.popleft())
        for other in edges[word]:
            if other not in noted and puzzle.end not in noted:
                noted[other] = noted[word][0] + 1, word
                queue.append(other)
    ours = finish(record(puzzle, "bfs"))
    parents = [None] + [ours.words[parent] for parent in ours.parents[1:]]
    assert (ours.words, list(zip(ours.depths, parents, strict=True))) == (
        list(noted),
        list(noted.values()),
    )
    assert [ours.words[v] for s, v in enumerate(ours.events) if ours.action(s) == "take"] == taken


def test_breadth_first_ends_by_walking_the_parents_back_unless_it_holds_ladders():
    puzzle = ASSIGNMENTS["ladder"].pose(LADDER, "band", "fake")
    assert sentences(finish(record(puzzle, "bfs")))[-5:] == [
        "The end word fake has been reached. Now build the route backwards from it.",
        "The parent of fake is sake, so it goes on the front of the route.",
        "The parent of sake is sane, so it goes on the front of the route.",
        "The parent of sane is sand, so it goes on the front of the route.",
        "The parent of sand is band, the start: that makes a shortest route of 5 words.",
    ]
    assert sentences(finish(record(puzzle, "bfs-ladders")))[-3:] == [
        "Take the ladder band sand sane sake, as it has waited longest.",
        "fake is a new neighbour of sake: mark it visited, and add the longer ladder.",
        "The end word fake has been reached, by a shortest route of 5 words.",
    ]


def test_a_queue_of_snakes_is_not_said_to_hold_ladders():
    puzzle = ASSIGNMENTS["snake"].pose(WordList(["apple", "lemon", "onion"]), "apple", "onion")
    said = sentences(finish(record(puzzle, "bfs-ladders"))) + pseudocode(puzzle, "bfs-ladders")
    assert "Take the snake apple lemon, as it has waited longest." in said
    assert "  take the snake at the front" in said and "ladder" not in " ".join(said)


def test_a_long_list_in_a_block_says_how_much_is_left_out():
    words = WordList(["".join(letters) for letters in product("abcdefgh", repeat=2)])
    puzzle = ASSIGNMENTS["ladder"].pose(words, "aa", "hh")
    whole = list(trace_blocks(puzzle, "dfs-textbook"))[40].splitlines()[0]
    first, gap, *last = (
        moment(finish(record(puzzle, "dfs-textbook")), 40)["block"].splitlines()[0].split(", ")
    )
    assert whole.startswith(first)
    assert whole.endswith(", ".join(last))
    assert gap == f"… {whole.count(',') - len(last)} more …"


def test_the_worked_example_is_told_step_by_step():
    recording = finish(record(ASSIGNMENTS["ladder"].pose(LADDER, "band", "fake"), "dfs"))
    assert sentences(recording)[:3] == [
        "Push band, the start word, onto the empty stack.",
        "Push land: it is the first neighbour that band has not tried yet.",
        "Pop land, a dead end: band is already used, and sand is left for an earlier word to try.",
    ]
    cues = [
        recording.method.pseudocode[moment(recording, step)["lines"][0]][0] for step in range(8)
    ]
    assert cues == ["begin", "push", "pop", "push", "push", "push", "push", "found"]


def test_a_search_that_is_cut_short_says_so():
    recording = finish(
        record(ASSIGNMENTS["ladder"].pose(LADDER, "band", "fake"), "bfs", max_events=4)
    )
    assert (recording.outcome, recording.route) == ("cut-short", [])
    assert "only its first 4 steps" in sentences(recording)[-1]


def test_a_small_list_is_one_scene_with_every_edge():
    puzzle = ASSIGNMENTS["ladder"].pose(LADDER, "band", "fake")
    scene = scenes.scene(finish(scenes.survey(puzzle)), finish(record(puzzle, "dfs")), 3, room=1)
    words = [word["word"] for word in scene["words"]]
    edges = oracle.adjacency("ladder", [word for word in LADDER if len(word) == 4])
    drawn = [sorted((words[link["source"]], words[link["target"]])) for link in scene["links"]]
    assert sorted(drawn) == sorted([a, b] for a in edges for b in edges[a] if a < b)
    assert (scene["first"], scene["last"], scene["caption"]) == (0, 7, "The whole graph: 32 words.")


@pytest.mark.parametrize(
    ("rule", "start", "end"),
    [
        ("ladder", "aaaa", "dddd"),
        ("ladder", "aaaa", "zzzz"),
        ("transform", "aaa", "dddd"),
        ("snake", "aaab", "dddd"),
        ("snake", "abca", "abca"),
    ],
)
def test_scenes_of_a_large_graph_are_small_true_and_hold_the_action(rule, start, end):
    words = ["".join(w) for size in (3, 4) for w in product("abcd", repeat=size)] + ["zzzz"]
    puzzle = ASSIGNMENTS[rule].pose(WordList(words), start, end)
    stage = finish(scenes.survey(puzzle))
    for recording in recordings(puzzle):
        step = 0
        while step <= recording.last_step:
            scene = scenes.scene(stage, recording, step, room=20)
            assert scene == scenes.scene(stage, recording, scene["last"], room=20)
            assert scene["first"] == step
            moved = recording.events[step : (step := scene["last"] + 1)]
            assert scene["caption"].startswith("Only the ")
            assert len(scene["words"]) <= 28
            real = [word["word"] for word in scene["words"] if word["role"] != "gap"]
            assert {start, end, *(unmarked(recording.words[v]) for v in moved)} <= set(real)
            for link in scene["links"]:
                a, b = scene["words"][link["source"]], scene["words"][link["target"]]
                assert link["one_way"] == (rule == "snake")
                assert "gap" in (a["role"], b["role"]) or oracle.ADJACENT[rule](
                    a["word"], b["word"]
                )


def test_a_gap_counts_the_words_that_it_stands_for():
    words = WordList(["".join(letters) for letters in product("abcd", repeat=4)])
    puzzle = ASSIGNMENTS["ladder"].pose(words, "aaaa", "dddd")
    recording, stage = finish(record(puzzle, "dfs-textbook")), finish(scenes.survey(puzzle))
    for step, top in ((100, recording.events[100]), (recording.last_step, recording.route[-1])):
        shown = {w["visit"]: w for w in scenes.scene(stage, recording, step, room=20)["words"]}
        stack = [shown[visit] for visit in recording.chain(top) if visit in shown]
        sizes = [int(w["word"].split()[0]) if w["role"] == "gap" else 1 for w in stack]
        assert max(sizes) > 1
        assert sum(sizes) == recording.depths[top] + 1
