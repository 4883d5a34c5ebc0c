"""`wordtrail routes` and `wordtrail stats`, as a user runs them."""

import json
import re

import pytest

from tests.command import EXAMPLES, in_process, wordtrail
from tests.hard_lists import every_string, hanzi

LADDER = EXAMPLES / "ladder"


@pytest.fixture
def file_of(tmp_path):
    def file_of(lines):
        (tmp_path / "list.txt").write_text("\n".join(lines), encoding="utf-8")
        return tmp_path / "list.txt"

    return file_of


def test_routes_counts_all_and_lists_the_first(file_of):
    done = in_process(
        "routes", "ladder", file_of(every_string("ab", 3)), "AAA", "bbb", "--limit", 2
    )
    assert done.stdout.splitlines() == [
        '6 shortest routes from "aaa" to "bbb": 4 words, 3 steps.',
        "aaa aab abb bbb",
        "aaa aab bab bbb",
    ]
    assert (done.returncode, "--limit" in done.stderr) == (0, True)


@pytest.mark.parametrize(
    ("more", "exit_status", "status", "count"),
    [
        (["bbb", "--avoid", "AAB", "--avoid", "bba,zzz"], 0, "found", 2),
        (["bbb", "--avoid", "aab,aba,baa"], 1, "not-connected", 0),
        (["ccc"], 2, "unknown-word", 0),
        (["aaa"], 0, "found", 1),
    ],
)
def test_routes_as_json(file_of, more, exit_status, status, count):
    done = in_process("routes", "ladder", file_of(every_string("ab", 3)), "aaa", *more, "--json")
    record = json.loads(done.stdout)
    assert (done.returncode, record["status"]) == (exit_status, status)
    assert record["count"] == len(record["routes"]) == count


@pytest.mark.parametrize(
    ("more", "advice"),
    [(["--avoid", "fake"], "Avoid only words in between"), (["--limit", "-1"], "0 or more")],
)
def test_routes_refuses_what_cannot_be_done(more, advice):
    done = in_process("routes", "ladder", LADDER / "graph.txt", "band", "fake", *more)
    assert (done.returncode, done.stdout, advice in done.stderr) == (2, "", True)


@pytest.mark.slow
def test_a_count_of_over_4300_digits_is_printed_whole(file_of):
    # Ten words lead from each of 4,400 letters to the next.
    words = [f"{hanzi(n)}-{way}-{hanzi(n + 1)}" for n in range(4402) for way in range(10)]
    done = in_process("routes", "snake", file_of(words), words[0], words[-1], "--limit=0", "--json")
    assert re.search(r'"count": (\d+), "routes": \[\]', done.stdout)[1] == "1" + "0" * 4400


def test_a_dictionary_and_its_graph_file_have_the_same_figures():
    graph = in_process("stats", "ladder", LADDER / "graph.txt", "--json").stdout
    words = in_process("stats", "ladder", LADDER / "dictionary.txt", "--length=4", "--json").stdout
    keys = ("words", "edges", "components", "isolated", "largest", "diameter", "farthest")
    assert graph == words
    assert [json.loads(graph)[key] for key in keys] == [32, 47, 4, 1, 12, 6, ["band", "bike"]]


def test_stats_says_what_a_directed_figure_means():
    text = in_process("stats", "snake", EXAMPLES / "snake/words.txt").stdout
    assert "Edges: 17\n  Joins, each an arrow." in text
    assert "Farthest apart: grill to nonsense (5 steps)\n" in text


def test_stats_counts_a_graph_files_one_way_edges(file_of):
    lines = (LADDER / "graph.txt").read_text().splitlines()
    lines[0] = lines[0].rpartition(" ")[0]
    assert "One-way edges: 1\n" in in_process("stats", "ladder", file_of(lines)).stdout


def test_stats_does_not_depend_on_the_hash_seed(file_of):
    file = file_of([word for n in range(1, 5) for word in every_string("abc", n)[::2]])
    runs = [wordtrail("stats", "transform", file, env={"PYTHONHASHSEED": seed}) for seed in "123"]
    assert len({done.stdout for done in runs}) == 1
    assert "Diameter" in runs[0].stdout
