"""The solvers' breadth-first trace, courses and familiar words, on the command line."""

import json
from collections import deque

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pycore import WordList
from pycore.solving.assignments import ASSIGNMENTS
from pycore.solving.trace import trace_blocks
from tests import oracle
from tests.command import EXAMPLES, in_process

RULE = "_" * 35
SPEC_TRACE = f"""queue:[mist]
visited:[mist]
path:[most]
{RULE}
queue:[most]
visited:[mist, most]
path:[mist, moss]
{RULE}
"""


@pytest.fixture
def saved(tmp_path):
    def saved(name, text):
        (tmp_path / name).write_text(text)
        return tmp_path / name

    return saved


def plain_trace(edges, start, end):
    queue, visited, blocks = deque([start]), [start], []
    while queue and end not in visited:
        lists = {"queue": queue, "visited": visited, "path": edges[queue[0]]}
        blocks.append("".join(f"{k}:[{', '.join(v)}]\n" for k, v in lists.items()) + RULE)
        fresh = [word for word in edges[queue.popleft()] if word not in visited]
        queue += fresh
        visited += fresh
    return blocks


@pytest.mark.parametrize("rule", ASSIGNMENTS)
@given(data=st.data())
def test_the_breadth_first_trace_is_a_plain_searchs(rule, data):
    words, start, end = data.draw(oracle.puzzles(rule))
    puzzle = ASSIGNMENTS[rule].pose(WordList(list(words)), start, end, min_length=1)
    if puzzle.unknown:
        assert list(trace_blocks(puzzle, "bfs")) == []
    elif (rule, start) != ("snake", end):
        expected = plain_trace(oracle.adjacency(rule, words), start, end)
        assert list(trace_blocks(puzzle, "bfs")) == expected


@pytest.mark.parametrize("command", [["ladder", "--search", "bfs"], ["transform"]])
def test_the_trace_comes_before_the_answer_and_only_when_asked(saved, command):
    arguments = [*command, saved("words.txt", "mist\nmost\nmoss\n"), "mist", "moss"]
    answer = in_process(*arguments).stdout
    assert "queue" not in answer
    assert in_process(*arguments, "--trace").stdout == SPEC_TRACE + answer
    assert json.loads(in_process(*arguments, "--trace", "--json").stdout)["status"] == "found"


def test_a_snakes_loop_is_traced_back_to_its_word(saved):
    done = in_process("snake", saved("words.txt", "chair\nironic\n"), "chair", "chair", "--trace")
    assert done.stdout.splitlines()[4:7] == [
        "queue:[ironic]",
        "visited:[chair, ironic]",
        "path:[chair]",
    ]


def test_a_course_gives_its_wording_and_a_shortest_ladder(saved):
    course = saved(
        "course.toml",
        """version = 1
shortest = true
direction = "backward"
start_in_list = false
same_word = "refuse"
[lines]
found = ["From {end} back to {start}: {route}"]
same_word = ["Not {start} twice."]
""",
    )
    words = saved("words.txt", "most\nmoss\nmast\n")
    pairs = saved("pairs.txt", "mist moss\nmost most\n")
    done = in_process("ladder", words, "--pairs", pairs, "--course", course)
    assert done.stdout == "From moss back to mist: moss most mist\nNot most twice.\n"


def test_a_pair_that_cannot_be_asked_does_not_stop_the_rest(saved):
    pairs = saved("pairs.txt", f"{'a' * 101} can\ncan can\n")
    done = in_process("transform", EXAMPLES / "transform/words.txt", "--pairs", pairs)
    assert (done.returncode, done.stdout) == (0, "can\n")
    assert "over 100 letters" in done.stderr


def test_familiar_picks_among_the_shortest_routes(saved):
    words = saved("words.txt", "wish\nwist\nfish\nfist\nlist\nlast\n")

    def printed(*arguments):
        return json.loads(in_process(*arguments, words, "wish", "fist", "--json").stdout)

    plain, common = ["wish", "wist", "fist"], ["wish", "fish", "fist"]
    assert printed("transform")["route"] == plain
    assert printed("transform", "--familiar")["route"] == common
    assert printed("ladder", "--familiar")["route"] == common
    assert printed("routes", "ladder", "--familiar")["routes"] == [common, plain]


def test_familiar_says_where_it_cannot_help(saved):
    words = saved("words.txt", "zxqa\nzxqb\n")
    done = in_process("transform", words, "zxqa", "zxqb", "--familiar")
    assert (done.returncode, "cannot help" in done.stderr) == (0, True)
    done = in_process("ladder", words, "zxqa", "zxqb", "--familiar", "--search", "dfs")
    assert (done.returncode, "Leave out --search dfs" in done.stderr) == (2, True)
