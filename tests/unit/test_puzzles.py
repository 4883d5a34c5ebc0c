"""Puzzle sets against brute force, and the sets that a seed must give for ever."""

import json
import random
from itertools import pairwise
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pycore
from pycore.api import puzzles as api
from pycore.base.errors import InputError
from pycore.base.wordlist import WordList
from pycore.base.work import finish
from pycore.lists.builtin import builtin_words, common_words
from pycore.lists.familiar import NOT_ENGLISH, rarity
from pycore.puzzles.board import Board, familiar_board, own_board
from pycore.puzzles.key import key_route
from pycore.puzzles.maker import make_puzzles
from pycore.solving.assignments import ASSIGNMENTS
from tests import oracle
from tests.command import EXAMPLES, ROOT, in_process, wordtrail

SEEDS = ROOT / "tests/golden/seeds"


def make(board, taken=(), **asked):
    recipe = {"length": 0, "steps": 3, "count": 6, "unique": False, "seed": 1} | asked
    return SimpleNamespace(**finish(make_puzzles(board, recipe, taken)))


def reach(edges, start):
    """Each word's distance from the start, and its number of shortest routes."""
    found, layer, steps = {}, {start: 1}, 0
    while layer:
        found |= {word: (steps, ways) for word, ways in layer.items()}
        following = {}
        for word, ways in layer.items():
            for other in set(edges[word]) - found.keys():
                following[other] = following.get(other, 0) + ways
        layer, steps = following, steps + 1
    return found


def fitting_pairs(rule, familiar, accepted, steps, unique, length):
    wide, narrow = oracle.adjacency(rule, accepted), oracle.adjacency(rule, familiar)
    return {
        (start, end)
        for start in narrow
        for truth in [reach(wide, start)]
        for end, (distance, _) in reach(narrow, start).items()
        if distance == truth[end][0] == steps
        and not (unique and truth[end][1] > 1)
        and (not length or len(start) == len(end) == length)
    }


@pytest.mark.parametrize("rule", ASSIGNMENTS)
@settings(max_examples=120, deadline=None, derandomize=True)
@given(st.data(), st.integers(1, 4), st.booleans(), st.sampled_from([0, 0, 3]), st.booleans())
@pytest.mark.slow
def test_asking_for_all_gives_exactly_the_pairs_that_fit(rule, data, steps, unique, length, own):
    accepted, _, _ = data.draw(oracle.puzzles(rule, 25))
    familiar = accepted if own else accepted[: len(accepted) * 3 // 4 + 1]
    board = Board(rule, WordList(familiar), WordList(accepted), 1)
    made = make(board, steps=steps, unique=unique, length=length, count=1000)
    expected = fitting_pairs(rule, familiar, accepted, steps, unique, length)
    pairs = [(route[0], route[-1]) for route in made.routes]
    assert set(pairs) <= expected
    assert sorted(map(sorted, pairs)) == sorted(map(sorted, set(map(frozenset, expected))))
    for route in made.routes:
        assert len(route) == steps + 1 and set(route) <= set(familiar)
        assert all(oracle.ADJACENT[rule](*pair) for pair in pairwise(route))
    assert made.shortfall["text"].startswith(("This list has", "Snake words"))


@pytest.fixture(scope="module")
def syllables():
    return own_board("ladder", WordList((SEEDS / "words.txt").read_text().split()), 4)


def test_the_set_does_not_depend_on_the_files_order(syllables):
    expected = make(syllables, count=20)
    shuffled = random.Random(1).sample(syllables.accepted.entries, len(syllables.accepted))
    assert make(own_board("ladder", WordList(shuffled), 4), count=20) == expected


def test_a_larger_count_extends_a_set_and_another_seed_changes_it(syllables):
    assert make(syllables, count=9).routes[:4] == make(syllables, count=4).routes
    assert make(syllables, seed=2).routes != make(syllables, seed=1).routes


def test_a_swap_shares_no_word_with_the_set(syllables):
    taken = make(syllables).routes
    (route,) = make(syllables, taken, count=1).routes
    assert not set(route) & {word for each in taken for word in each}


def test_a_shortfall_says_what_the_list_can_supply():
    board = own_board("ladder", WordList(["cold", "cord", "card", "ward", "warm"]), 4)
    assert make(board, steps=9, count=2).shortfall == {
        "text": "This list has no ladder puzzle of 9 steps. Its longest has 4 steps. "
        "It can supply 2 of 3 steps.",
        "steps": 3,
        "familiar": False,
    }
    assert "only 2 ladder puzzles of 3 steps" in make(board, count=3).shortfall["text"]
    assert "It has 5 words of 4 letters" in make(board, length=7).shortfall["text"]
    square = own_board("ladder", WordList(["aa", "ab", "ba", "bb"]), 4)
    assert "several shortest answers" in make(square, steps=2, unique=True).shortfall["text"]


@pytest.mark.extended
def test_a_search_that_was_cut_short_does_not_claim_to_be_complete(builtin):
    made = make(Board("ladder", *builtin, 4, common_words()), steps=90)
    assert made.shortfall["text"].startswith("A quick search found no")


def test_a_bad_seed_is_refused(syllables):
    with pytest.raises(InputError, match="seed"):
        make(syllables, seed=-1)


def test_a_graph_file_gives_its_words_but_not_its_wrong_edges():
    words = WordList(["cold", "cord", "warm"], {"cold": ["warm"], "cord": [], "warm": []})
    (route,) = make(own_board("ladder", words, 4), steps=1).routes
    assert sorted(route) == ["cold", "cord"]


@pytest.fixture(scope="module")
def builtin():
    return builtin_words("everyday"), builtin_words("large")


@pytest.mark.parametrize(("rule", "steps"), [("snake", 2), ("ladder", 5), ("transform", 4)])
@pytest.mark.extended
def test_builtin_sets_are_everyday_varied_and_shortest_in_the_large_list(builtin, rule, steps):
    everyday, large = builtin
    board = Board(rule, everyday, large, 4, common_words())
    routes = make(board, steps=steps, count=8, unique=rule != "snake").routes
    words = [word for route in routes for word in route]
    assert len(set(words)) == 8 * (steps + 1) and all(word in everyday for word in words)
    assert all({route[0], route[-1]} <= common_words() for route in routes)
    options = {"search": "bfs"} if rule == "ladder" else {}
    for route in routes:
        assert len(getattr(pycore, rule)(large, route[0], route[-1], **options).route) == steps + 1
        assert finish(key_route(board, board.pose(route[1], route[-1]))) == route[1:]


def seeded_sets():
    for case in json.loads((SEEDS / "sets.json").read_text()):
        marks = [pytest.mark.extended] if "builtin" in case[0] else []
        yield pytest.param(case, marks=marks, id=case[0])


@pytest.mark.parametrize("case", list(seeded_sets()))
@pytest.mark.slow
def test_a_seed_gives_the_same_set_for_ever(case):
    """Teachers keep seeds. If this fails, mend the code or the list; do not rewrite sets.json."""
    command, *routes = case
    done = wordtrail(
        "puzzles", *command.split(), "--json", cwd=SEEDS, env={"PYTHONHASHSEED": str(len(command))}
    )
    assert [" ".join(json.loads(line)["route"]) for line in done.stdout.splitlines()] == routes


def ground(rule, **more):
    spec = dict.fromkeys(("format", "column", "encoding"))
    spec |= {"source": "builtin:everyday", "safe": True, "hidden": []}
    return {"words": spec, "rule": rule, "min_length": 4, **more}


def test_routes_and_a_saved_lessons_keys_are_those_of_the_first_release(builtin):
    """keys.json was made by commit bf7025f. A lesson's clues are tied to its keys' marks."""
    for rule, route, key_words, mark in json.loads((SEEDS / "keys.json").read_text()):
        start, *_, end = route.split()
        options = {"search": "bfs"} if rule == "ladder" else {}
        assert getattr(pycore, rule)(builtin[1], start, end, **options).route == route.split()
        key = finish(api.key(ground(rule), start, end))
        assert (" ".join(step["word"] for step in key["steps"]), key["mark"]) == (key_words, mark)


@pytest.mark.parametrize(("rule", "steps"), [("snake", 2), ("ladder", 6), ("transform", 4)])
@pytest.mark.slow
def test_a_familiar_set_has_common_words_only_and_the_page_finds_the_same_keys(rule, steps):
    board = api.open_board(ground(rule, familiar=True))
    made = make(board, steps=steps, count=12)
    assert made.familiar and len(made.routes) == 12
    for route in made.routes:
        assert max(map(rarity, route)) < 4500
        key = finish(api.key(ground(rule, familiar=True), route[0], route[-1]))
        assert [step["word"] for step in key["steps"]] == route
        assert finish(key_route(board, board.pose(route[1], route[-1]))) == route[1:]


def test_names_in_a_users_list_are_in_no_familiar_puzzle(tmp_path):
    common = "navy wavy wave cave cake lake like line open oven over ever even"
    (tmp_path / "words.txt").write_text(f"{common} davy dave opel mike".replace(" ", "\n"))
    asked = "puzzles", "ladder", "words.txt", "--steps", 2, "--count", 99, "--json"
    assert "davy" in in_process(*asked, cwd=tmp_path).stdout
    done = in_process(*asked, "--familiar", cwd=tmp_path)
    used = {word for line in done.stdout.splitlines() for word in json.loads(line)["route"]}
    assert used and used <= set(common.split())
    assert "There may be more if rarer words are allowed." in done.stderr


def test_a_pair_that_needs_a_rare_word_gets_the_least_rare():
    words = WordList(["mist", "wist", "gist", "mast", "list", "gilt", "wilt", "silt", "milt"])
    board = familiar_board(own_board("ladder", words, 4))
    assert finish(key_route(board, board.pose("mist", "gilt"))) == ["mist", "gist", "gilt"]


def test_familiar_says_that_it_cannot_help_a_list_that_is_not_english():
    asked = "puzzles", "ladder", SEEDS / "words.txt", "--steps", 3, "--count", 2, "--seed", 1
    done = in_process(*asked, "--familiar")
    assert NOT_ENGLISH in done.stderr and done.returncode == 0
    assert done.stdout == in_process(*asked).stdout


def test_the_command_prints_keys_and_counts():
    file = EXAMPLES / "ladder/dictionary.txt"
    done = in_process("puzzles", "ladder", file, "--steps", 3, "--count", 4, "--seed", 5, "--json")
    edges = oracle.adjacency("ladder", file.read_text().lower().split())
    records = [json.loads(line) for line in done.stdout.splitlines()]
    assert done.returncode == 0 and len(records) == 4
    for record in records:
        assert list(record) == ["start", "end", "route", "count"]
        assert reach(edges, record["start"])[record["end"]] == (3, record["count"])


def test_the_command_names_its_seed_and_reports_a_shortfall():
    asked = "puzzles", "transform", EXAMPLES / "transform/words.txt", "--steps", 2, "--count"
    first = in_process(*asked, 2)
    assert in_process(*asked, 2, "--seed", first.stderr.split()[-1]).stdout == first.stdout != ""
    short = in_process(*asked, 500, "--seed", 1)
    assert short.returncode == 1 and short.stdout and "This list has only" in short.stderr
