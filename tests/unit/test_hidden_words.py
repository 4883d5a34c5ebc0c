"""What stands for a list in a link or a class copy gives no one a word that was hidden."""

import zlib
from hashlib import sha256

import pytest

from pycore.api import lists, puzzles, sources
from pycore.api.session import open_list
from pycore.base.work import finish

GUESSED = {"format": None, "column": None, "encoding": None}
LADDER = "cold\ncord\ncard\nward\nwarm\n"


def spec(source, **filters):
    return {"source": source, **GUESSED, "safe": False, "hidden": [], **filters}


@pytest.fixture
def file(monkeypatch):
    def file(text, **filters):
        source = f"file:{sha256(text.encode()).hexdigest()}"
        monkeypatch.setitem(sources, source, text.encode())
        return spec(source, **filters)

    return file


def travel(words):
    return finish(lists.facts(words))["travel"]


def test_a_list_travels_as_if_it_had_never_held_them(file):
    words = file(f"Zara\n{LADDER}shit\n", hidden=["ZARA"], safe=True)
    sent, plain = travel(words), travel(file(LADDER))
    assert (sent["fingerprint"], sent["packed"]) == (plain["fingerprint"], plain["packed"])
    assert lists.pack(words) == plain["packed"]


def test_a_graph_travels_without_the_edges_to_them(file):
    words = file("cold cord wold\ncord cold\nwold cold\n", format="graph", hidden=["wold"])
    assert zlib.decompress(lists.pack(words)) == b"wordtrail 1 graph\ncold cord\ncord cold"


def test_marks_hide_a_word_from_someone_with_the_file_and_say_nothing_of_it(file):
    marks = travel(file(f"{LADDER}zara", hidden=["Zara"]))["withheld"]
    received = file(f"{LADDER}zara".upper().replace("\n", "\r\n"), withheld=marks)
    assert list(open_list(received)) == LADDER.split()
    assert not open_list(received).removed
    facts = finish(lists.facts(received))
    assert (facts["hidden"], facts["filtered"], facts["preview"]) == ([], 0, LADDER.split())
    assert travel(received)["withheld"] == marks


def test_a_guess_at_a_mark_cannot_be_checked_without_the_whole_file(file):
    marks = travel(file(f"{LADDER}zara", hidden=["zara"]))["withheld"]
    assert "zara" in open_list(file("zara", withheld=marks))
    assert marks != travel(file(f"{LADDER}zara\nworm", hidden=["zara"]))["withheld"]


def test_a_name_that_a_built_in_list_lacks_gets_no_mark():
    assert travel(spec("builtin:everyday", safe=True, hidden=["oluwaseun"]))["withheld"] == []


def test_a_built_in_lists_marks_keep_their_meaning_and_hold_for_rarer_words_in_play():
    marks = travel(spec("builtin:everyday", safe=True, hidden=["cord", "wold"]))["withheld"]
    assert marks == ["0be55efade", "b876ad2444"]
    words = spec("builtin:everyday", safe=True, withheld=marks)
    accepted = puzzles.open_board({"words": words, "rule": "ladder", "min_length": 1}).accepted
    assert [word in accepted for word in ("cord", "wold", "cold")] == [False, False, True]


def test_the_account_of_a_file_quotes_none_of_them(file):
    text = f"1. Zara\n2. Shit\n3. zara\n4. Cold\n5. zara jones\n{LADDER}"
    assert "zara" in repr(finish(lists.facts(file(text)))["report"])
    report = repr(finish(lists.facts(file(text, hidden=["ZARA"], safe=True)))["report"]).lower()
    assert "zara" not in report and "shit" not in report and "4. cold" in report
