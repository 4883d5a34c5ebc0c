"""A program that allows one more kind of step than the rule does must get some test wrong."""

from itertools import combinations, product

import pytest

from pycore.testing.planning import suite
from pycore.testing.terms import terms_for
from tests import oracle

PIECES = {
    "head": lambda word, size: word[:size],
    "tail": lambda word, size: word[-size:],
    "turned tail": lambda word, size: word[-size:][::-1],
    "piece after the first letter": lambda word, size: word[1 : size + 1],
    "piece before the last letter": lambda word, size: word[-size - 1 : -1],
}


def sharing(ours, theirs, size):
    return lambda a, b: PIECES[ours](a, size) == PIECES[theirs](b, size)


def differing(a, b):
    return [at for at, (x, y) in enumerate(zip(a, b, strict=False)) if x != y]


def differing_at(places):
    return lambda a, b: len(a) == len(b) and differing(a, b) == list(places)


def cut(word, count):
    places = combinations(range(len(word)), len(word) - count) if len(word) > count else ()
    return {"".join(word[at] for at in kept) for kept in places}


FALSE_JOINS = (
    {
        f"its {ours} of {size} is the other's {theirs}": sharing(ours, theirs, size)
        for ours, theirs, size in product(PIECES, ["head", "tail"], [1, 2, 3])
        if not (ours.endswith("tail") and theirs == "head")  # which is a true join
    }
    | {
        "an overlap of 4": sharing("tail", "head", 4),
        "an overlap of 4, backwards": sharing("head", "tail", 4),
        "one length and one head": lambda a, b: len(a) == len(b) and a[:2] == b[:2],
        "one length and one tail": lambda a, b: len(a) == len(b) and a[-2:] == b[-2:],
        "its tail is anywhere in the other": lambda a, b: a[-3:] in b,
        "the other's head is anywhere in it": lambda a, b: b[:3] in a,
        "its last letter is among the other's first three": lambda a, b: a[-1] in b[:3],
        "the other's first letter is among its last three": lambda a, b: b[0] in a[-3:],
        "it is the other's head": lambda a, b: b.startswith(a),
        "the other is its tail": lambda a, b: a.endswith(b),
        "the other is its head": lambda a, b: a.startswith(b),
    }
)
FALSE_CHANGES = {
    f"changes at {places}": differing_at(places) for places in combinations(range(4), 2)
} | {
    "two letters swapped": lambda a, b: sorted(a) == sorted(b) and len(differing(a, b)) == 2,
    "reversed": lambda a, b: a == b[::-1],
    "one new letter, anywhere": lambda a, b: len(a) == len(b) and len(set(b) - set(a)) == 1,
    "shifted": lambda a, b: a[1:] == b[:-1],
    "one letter twice": lambda a, b: any(a.replace(x, y) == b for x, y in zip(a, b, strict=False)),
}
FALSE_EDITS = {
    "two inserted": lambda a, b: len(b) == len(a) + 2 and a in cut(b, 2),
    "two deleted": lambda a, b: len(a) == len(b) + 2 and b in cut(a, 2),
    "two more at the end": lambda a, b: b[:-2] == a,
    "two fewer at the end": lambda a, b: a[:-2] == b,
    "two more at the start": lambda a, b: b[2:] == a,
    "two fewer at the start": lambda a, b: a[2:] == b,
    "a change and a new end": lambda a, b: len(b) == len(a) + 1 and len(differing(a, b)) == 1,
    "a change and a lost end": lambda a, b: len(a) == len(b) + 1 and len(differing(a, b)) == 1,
    "one letter deleted everywhere": lambda a, b: any(a.replace(x, "") == b for x in a),
}
FALSE_STEPS = {
    "snake": FALSE_JOINS,
    "ladder": FALSE_CHANGES,
    "transform": FALSE_CHANGES | FALSE_EDITS,
}


def shows(rule, case, is_step):
    """Whether a query must go wrong. A ladder need not be shortest, so its length is no sign."""
    edges = oracle.adjacency(rule, case.words)
    loose = {a: {*edges[a], *(b for b in edges if a != b and is_step(a, b))} for a in edges}
    measure = bool if rule == "ladder" else len
    return any(
        measure(oracle.breadth_first(edges, *query)) != measure(oracle.breadth_first(loose, *query))
        for query in case.queries
        if set(query) <= set(edges) and query[0] != query[1]
    )


@pytest.mark.parametrize("rule", FALSE_STEPS)
def test_every_false_step_shows(rule):
    cases = suite(terms_for(rule))
    unseen = [
        name
        for name, is_step in FALSE_STEPS[rule].items()
        if not any(shows(rule, case, is_step) for case in cases)
    ]
    assert unseen == []
