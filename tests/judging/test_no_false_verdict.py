"""Seeded properties of the reader, in every layout. Routes come from the independent oracle."""

import itertools
import random
from collections import Counter

import pytest

from pycore.base.wordlist import WordList
from pycore.base.work import finish
from pycore.judging import Task
from pycore.solving.course import CHOICES, EXAMPLES, course_from, example_course, parse_course
from pycore.solving.reference import reference
from pycore.solving.trace import trace_blocks
from tests import oracle
from tests.judging import students
from tests.judging.layouts import LAYOUTS, has_count, printed
from tests.judging.support import judged, judgements

TEXT = """mist most moss miss mast mass pass past post cost cast case cave gave give five fine find
kind mind mine line list last lost lose rose rise wise wide word ward warm worm cord card cold bold
path bath both math none done dome home hole pole pale tree free flee barn born burn turn quiz
jazz"""
WORDS = TEXT.split()
LIST, EDGES = WordList(WORDS), oracle.adjacency("ladder", WORDS)
LOGS = [
    "TODO: no solution implemented yet",
    "{w} not found at depth {n}",
    "No path from {w}, backtracking",
    "Skipped {n} invalid words",
    "Visiting {w}",
    "Checking {w} -> {v}",
    "Trying: [{w}, {v}]",
    "queue: [{w}, {v}]",
    "Neighbours of {w}: {v}, {u}",
    "visited {n} nodes",
    "DEBUG: current = {w}, level = {n}",
    "Loaded {n} words of length 4",
    "Dictionary has {n} words",
    "{w} is not the goal, moving on",
    "{w} already seen, skipping",
    "No more neighbours for {w}",
    "Elapsed time: {n} ms",
    "Graph has {n} nodes with {n} edges",
    "Searching...",
    "[INFO] cache not found, rebuilding",
    "Warning: could not open settings.ini",
    "Search failed: out of memory",
    "Expected: {w} -> {v} -> {u}",
    "If there is no ladder I will say so",
    "got here",
    "debug",
    "{w} (depth {n})",
    "Path so far: {w} {v}",
    "Done",
]


def queries(chance, count, reachable=False):
    found = {}
    while len(found) < count:
        start, end = chance.sample(WORDS, 2)
        route = oracle.breadth_first(EDGES, start, end)
        if len(route) > 2 or not reachable:
            found[start, end] = route
    return found


def outcomes(text, pairs, rule="ladder"):
    return [found.outcome for found in judgements(Task(rule, LIST, list(pairs)), text)]


def log(chance, near):
    w, v, u = (chance.choice(chance.choice([near, WORDS])) for _ in range(3))
    return chance.choice(LOGS).format(w=w, v=v, u=u, n=chance.randrange(40))


def output(layout, asked):
    return "".join(printed(layout, *pair, route) for pair, route in asked.items())


@pytest.mark.parametrize("layout", LAYOUTS)
def test_right_answers_are_right_in_every_layout(layout):
    chance = random.Random(1)
    for count in [1, 2, 5] * 6:
        asked = queries(chance, count)
        text = output(layout, asked)
        assert outcomes(text, asked) == ["right"] * count, (list(asked), text)


@pytest.mark.parametrize("rule", ["snake", "ladder", "transform"])
def test_noise_alone_never_earns_right(rule):
    chance = random.Random(2)
    for _ in range(300):
        (pair,) = asked = queries(chance, 1)
        text = "\n".join(log(chance, pair) for _ in range(chance.randint(1, 4)))
        assert outcomes(text, asked, rule) != ["right"], (pair, text)


@pytest.mark.parametrize("rule", ["ladder", "transform"])
@pytest.mark.parametrize("rounds", [5, pytest.param(20, marks=pytest.mark.extended)])
def test_a_log_line_never_makes_a_right_answer_wrong_and_seldom_unclear(rule, rounds):
    chance, seen = random.Random(3), Counter()
    for layout in LAYOUTS * rounds:
        asked = queries(chance, chance.choice([1, 3]))
        text = output(layout, asked)
        if rule == "transform":
            text = "".join(students.transform(WORDS, *pair) for pair in asked)
        lines = text.splitlines()
        near = [word for pair, route in asked.items() for word in (*pair, *route)]
        lines.insert(chance.randint(0, len(lines)), log(chance, near))
        found = outcomes("\n".join(lines), asked, rule)
        assert "wrong" not in found, (list(asked), "\n".join(lines))
        seen.update(found)
    assert seen["unclear"] < seen.total() / 25


def faulty(route, chance):
    """The route with one fault of each kind."""
    at = chance.randrange(1, len(route) - 1)
    stranger = chance.choice(["tree", "jazz", "quiz", "born", "word", "xqzv"])
    for changed in (
        [*route[:at], route[at][0] + "qq" + route[at][3], *route[at + 1 :]],
        [*route[:at], stranger, *route[at + 1 :]],
        [*route[:at], stranger, *route[at:]],
        [*route[: at + 1], *route[at:]],
        route[:at] + route[at + 1 :],
        route[:-1],
        route[1:],
        route[::-1],
        [*route, "xqzv"],
        ["xqzv", *route],
    ):
        is_valid = all(b in EDGES.get(a, ()) for a, b in itertools.pairwise(changed))
        if not (is_valid and (changed[0], changed[-1]) == (route[0], route[-1])):
            yield changed


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.slow
def test_a_planted_fault_is_never_right_and_spoils_no_other_query(layout):
    chance = random.Random(4)
    for count in [1, 3] * 3:
        asked = queries(chance, count, reachable=True)
        at, (pair, route) = chance.choice(list(enumerate(asked.items())))
        for fault in [*faulty(route, chance), []]:
            text = output(layout, {**asked, pair: fault})
            found = outcomes(text, asked)
            assert found.pop(at) != "right" and "wrong" not in found, (list(asked), at, text)


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.slow
def test_every_route_is_judged_and_every_count(layout):
    chance = random.Random(5)
    for _ in range(4):
        ((pair, route),) = queries(chance, 1, reachable=True).items()
        good = printed(layout, *pair, route)
        assert outcomes(good + good, [pair]) == ["right"], good
        # With one end missing, a second route could be a log line or the answer to other words.
        inner = [f for f in faulty(route, chance) if len(f) > 2 and set(pair) <= set(f)]
        bad = [printed(layout, *pair, fault) for fault in inner]
        bad += [printed(layout, *pair, route, miscount=n) for n in (3, 40) if has_count(layout)]
        for text in bad:
            for both in text, good + text, text + good:
                assert outcomes(both, [pair]) != ["right"], (pair, both)


WORDINGS = [
    {},
    {"found": ["Voilà {start}/{end} <{route}> #{count}"], "no_route": ["Rien: {start}, {end}"]},
    {"found": ["Got it!"], "unknown_word": ["{word}?!"], "same_word": ["Come on."]},
    {"found": ["== {count} ==\n{route}"], "no_route": ["-"], "unknown_word": ["-"]},
    {"found": ["{start} {end} {count}"], "no_route": ["Alas,\nnothing for {start} {end}{any}"]},
]


def courses(chance):
    yield from (parse_course(example_course(name)) for name in EXAMPLES)
    for _ in range(120):
        table = {key: chance.choice(values) for key, values in CHOICES.items()}
        table["trace"] &= table["answer"] == "route" and not table["shortest"]
        table |= {"lines": chance.choice(WORDINGS), "separator": chance.choice([" ", ", ", " > "])}
        yield course_from(
            {"version": 1, **{k: v for k, v in table.items() if chance.random() < 0.7}}
        )


@pytest.mark.parametrize("rule", ["snake", "ladder", "transform"])
def test_the_solvers_text_is_right_under_every_course(rule):
    chance, words = random.Random(6), WordList([*WORDS[:45], "moist", "mists", "tree", "jazz"])
    for course in courses(chance):
        starts = chance.sample([*words, "fist", "zzzz"], chance.choice([1, 4]))
        pairs = [
            (s, chance.choice([s, "zzzz", "jazz", *chance.sample([*words], 5)])) for s in starts
        ]
        task, lines = Task(rule, words, pairs, course=course), []
        for puzzle in task.puzzles:
            has_trace = rule == "ladder" and course.trace
            lines += trace_blocks(puzzle, "dfs") if has_trace else []
            lines.append(finish(reference(course, puzzle, "dfs" if has_trace else "bfs"))[1])
        text = "\n".join(lines)
        for verdict in judged(task, text):
            assert verdict["outcome"] == "right", (verdict["reason"], pairs, text, course)


@pytest.mark.parametrize(
    ("answer", "is_right"),
    [("mist\nmost\nmoss", True), ("[mist, most, moss]", True), ("mist\npost\nmoss", False)],
)
def test_a_long_column_of_visited_words_changes_no_verdict(answer, is_right):
    visited = random.Random(7).choices([w for w in WORDS if w not in ("mist", "moss")], k=5000)
    text = "\n".join([*visited, "Found path of 3 cities", answer])
    (verdict,) = judged(Task("ladder", LIST, [("mist", "moss")]), text)
    assert verdict["outcome"] == ("right" if is_right else "wrong")


@pytest.mark.parametrize(
    ("text", "outcome"),
    [
        ("The ladder from mist to mass is: mist, most, moss, and mass.", "right"),
        ("Ladder: mist, most, moss and mass", "right"),
        ("Ladder: mist, most and mass", "wrong"),
        ("Ladder: mist, most, moss, and at long last mass", "unclear"),
        ("Ladder: mist, most, moss", "wrong"),
    ],
)
def test_a_list_may_end_as_prose_does(text, outcome):
    (verdict,) = judged(Task("ladder", LIST, [("mist", "mass")]), text)
    assert verdict["outcome"] == outcome


def test_a_crash_fails_its_own_query_and_those_after_it():
    text = (
        "Enter start: mist\nEnter end: moss\nmist most moss\nEnter start: cold\nEnter end: card\n"
    )
    text += 'Exception in thread "main" java.lang.NullPointerException\n\tat A.main(A.java:33)'
    found = judgements(
        Task("ladder", LIST, [("mist", "moss"), ("cold", "card"), ("mist", "tree")]), text
    )
    assert [judgement.outcome for judgement in found] == ["right", "wrong", "wrong"]
    assert not any(judgement.unread for judgement in found)


LISTINGS = [
    "Words: {words}",
    "{words}",
    "Dictionary: {{{commas}}}",
    "Loaded {spaces}",
    "Word Ladder\n=====\n{spaces}",
    "The words are:\n{column}",
    "{column}",
    "{numbered}",
]


def listing(form, words):
    return form.format(
        words=words,
        commas=", ".join(words),
        spaces=" ".join(words),
        column="\n".join(words),
        numbered="\n".join(f"{at}: {word}" for at, word in enumerate(words)),
    )


@pytest.mark.parametrize("form", LISTINGS)
def test_a_printed_word_list_never_fails_a_right_answer_or_saves_a_wrong_one(form):
    chance, seen = random.Random(8), Counter()
    for layout in LAYOUTS:
        ((pair, route),) = queries(chance, 1).items()
        some = sorted({*pair, *route, *chance.sample(WORDS, chance.choice([2, 6, 50]))})
        words = chance.sample(some, len(some)) if chance.random() < 0.5 else some
        task, above = Task("ladder", WordList(words), [pair]), listing(form, words) + "\n"
        (found,) = judgements(task, above + printed(layout, *pair, route))
        assert found.outcome != "wrong", (pair, layout, above)
        seen[found.outcome] += 1
        if route:
            (found,) = judgements(task, above + printed(layout, *pair, []))
            assert found.outcome != "right", (pair, layout, above)
    assert seen["unclear"] <= 2


@pytest.mark.parametrize("answer", ["[mist, most, moss]", "mist -> most -> moss", "No path."])
@pytest.mark.parametrize(
    "pause",
    [
        "\nPress Enter to exit",
        " Press <Enter> to continue...",
        "\nHit ENTER to quit.\nTraceback (most recent call last):\nEOFError: EOF when reading",
    ],
)
def test_a_closing_pause_changes_no_verdict(answer, pause):
    pair = ("mist", "tree" if "No" in answer else "moss")
    assert outcomes(answer + pause, [pair]) == ["right"]


def test_a_false_route_of_two_words_is_not_an_echo_that_takes_the_next_refusal():
    pairs = [("cast", "quiz"), ("moss", "barn")]
    assert outcomes("cast quiz\nNo ladder.", pairs) == ["unclear", "unclear"]
    assert outcomes("cast quiz\nNo ladder.\nmoss barn\nNo ladder.", pairs) == ["right", "right"]
    assert outcomes("The ladder from cast to quiz is cast, quiz (2 words)", pairs[:1]) == ["wrong"]
    assert outcomes("Ladder found: cast quiz\nNo ladder.", pairs) == ["wrong", "right"]


def test_running_out_of_input_after_an_unread_line_is_no_failure():
    text = "Hélas, rien\nEncore?\nTraceback (most recent call last):\n{}: at the end"
    assert outcomes(text.format("EOFError"), [("mist", "tree")]) == ["unclear"]
    assert outcomes(text.format("KeyError"), [("mist", "tree")]) == ["wrong"]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_route_of_one_step_is_never_wrong_or_longer_than_it_is(layout):
    task = Task("ladder", LIST, [("mist", "most")], shortest=True)
    (found,) = judgements(task, printed(layout, "mist", "most", ["mist", "most"]))
    assert (found.outcome, found.routes[0]) == ("right", ("mist", "most"))


LABELLED = "{}: mist most moss", "{}:\n[mist, most, moss]", "{}:\nmist\nmost\nmoss"


@pytest.mark.parametrize("form", [*LABELLED, "mist -> most -> moss ({})"])
def test_a_route_that_its_label_denies_or_marks_as_working_earns_nothing(form):
    denials = "Wrong path", "Failed", "This is not a ladder", "Error", "Rejected", "Incomplete path"
    for label in *denials, "Trying", "Attempt", "Path so far", "Visited", "Expected":
        assert outcomes(form.format(label), [("mist", "moss")]) == ["unclear"], label


@pytest.mark.parametrize("form", LABELLED)
def test_a_route_passes_under_a_harmless_label(form):
    for label in "Voilà", "Behold", "Solved in 1 attempt", "Checking mist to moss", "Demo ladder":
        assert outcomes(form.format(label), [("mist", "moss")]) == ["right"], label


@pytest.mark.parametrize(
    "text",
    [
        "Shortest ladder (no repeats):\nmist most moss",
        "Final stack:\n[mist, most, moss]",
        "Found path of 3 cities\nStack:\n[mist, most, moss]",
        "No errors.\nmist most moss",
        "Working...mist most moss",
        "mist most moss (12 visited)",
        "Rejected:\n[mist, moss]\nLadder:\n[mist, most, moss]",
    ],
)
def test_a_word_of_denial_or_of_working_may_be_about_something_else(text):
    assert outcomes(text, [("mist", "moss")]) == ["right"]


@pytest.mark.parametrize(
    "line",
    [
        *("File: not found", "Dictionary: not found", "File: none", "Filename: does not exist"),
        *("Input: not found", "Input: none", "File: cannot be found", "Time: not valid"),
    ],
)
def test_what_is_said_of_a_file_is_no_refusal(line):
    assert outcomes(line, [("mist", "tree")]) == ["unclear"]
    assert outcomes(f"{line}\nmist most moss", [("mist", "moss")]) == ["right"]


@pytest.mark.parametrize(
    "line",
    ["File: No ladder.", "File: Start: End: not found", "Input: Input: None", "Enter input: None"],
)
def test_a_refusal_may_follow_a_prompt_for_a_file(line):
    assert outcomes(line, [("mist", "tree")]) == ["right"]


@pytest.mark.parametrize(
    ("asked", "faulty", "lines"),
    [
        ("mine free, mine find, last lost", 0, "mine|mine|fine|find|last|lost"),
        ("case list, list last, none last", 1, "case|cast|last|list|last|No solution."),
        ("give five, five home, five hole", 2, "give|five|No solution.|five|hole"),
        ("rose lose, rose mass", 1, "rose|lose||rose|mass|moss|most|lost|lose"),
        ("cord cost, cost post, flee gave", 1, "No solution.||post|cost||No solution."),
        ("kind warm, mine five, most lost", 1, "No solution.|mine|fine|most|lost"),
    ],
)
def test_a_right_answer_is_not_charged_for_a_fault_that_runs_into_it(asked, faulty, lines):
    found = outcomes(lines.replace("|", "\n"), [tuple(pair.split()) for pair in asked.split(", ")])
    assert found.pop(faulty) != "right" and "wrong" not in found


def test_two_words_that_head_a_longer_route_are_no_route_though_they_make_a_step():
    text = "mist -> most: ladder of length 4\nmist list lost most"
    assert outcomes(text, [("mist", "most")]) == ["right"]
    assert outcomes(text.replace("4", "9"), [("mist", "most")]) == ["wrong"]
    task = Task("snake", WordList(["emeweg", "goyoz", "zoyoem"]), [("zoyoem", "goyoz")])
    assert judgements(task, "zoyoem ~> goyoz: snake of length 3")[0].outcome == "right"
    assert judgements(task, "zoyoem ~> goyoz: snake of length 4")[0].outcome == "wrong"


@pytest.mark.parametrize(
    "form", ["  rung {} | {}", "Step {}: {}", "{}. {}", "{} {}", "move {} -> {}"]
)
def test_a_long_numbered_column_loses_no_word(form):
    route = ["b" * done + "a" * (80 - done) for done in range(81)]
    task = Task("ladder", WordList(route), [(route[0], route[-1])])

    def outcome(words):
        text = "\n".join(form.format(*numbered) for numbered in enumerate(words, 1))
        return judgements(task, text)[0].outcome

    assert (outcome(route), outcome(route[:60] + route[61:])) == ("right", "wrong")


def test_a_closing_mark_is_no_word_though_it_would_make_a_step():
    said = 'The shortest snake that begins with "idea" and ends with "dear" has length 2.'
    snake = Task("snake", WordList(["idea", "dear"]), [("idea", "dear")])
    assert judgements(snake, f"{said}\nidea -> dear -> END")[0].outcome == "right"
    ladder = Task("ladder", WordList(["cone", "bone"]), [("cone", "bone")])
    assert judgements(ladder, "Length: 2\ncone -> bone -> done")[0].outcome == "right"


def test_a_refusal_in_its_own_turn_does_not_excuse_a_false_route():
    route, asked = "Ladder: [mist, most, tree]", [("mist", "tree"), ("mist", "moss")]
    assert outcomes(f"{route}\nNo solution.", asked) == ["wrong", "wrong"]
    assert outcomes(f"No solution.\n{route}", asked[::-1]) == ["wrong", "wrong"]
    assert outcomes(f"No solution.\n{route}", asked)[0] != "wrong"


def test_a_slip_in_every_answer_is_not_put_down_to_the_neighbours():
    text = "mist mist most moss moss moss mass mast".replace(" ", "\n")
    assert "right" not in outcomes(text, [("mist", "moss"), ("moss", "mast")])
    text = "mist\nmist\nmost\nmoss\n\nmoss\nmoss\nmass\nmast"
    assert outcomes(text, [("mist", "moss"), ("moss", "mast")]) == ["wrong", "wrong"]


@pytest.mark.parametrize(
    ("text", "pair"), [("most cost cost", ("most", "cost")), ("word word worm", ("word", "worm"))]
)
def test_a_word_that_is_printed_twice_is_no_wording(text, pair):
    assert outcomes(f"Found ladder: {text}", [pair]) == ["wrong"]


@pytest.mark.parametrize("mark", ["[{}]", "({})", "<{}>", "*{}*"])
@pytest.mark.parametrize("layout", [LAYOUTS[at] for at in (0, 1, 2, 3, 15)])
def test_the_changed_letter_may_be_marked_inside_its_word(mark, layout):
    def outcome(route):
        def shown(word, last):
            return "".join(a if a == b else mark.format(a) for a, b in zip(word, last, strict=True))

        marked = [route[0], *map(shown, route[1:], route)]
        return outcomes(printed(layout, route[0], route[-1], marked), [(route[0], route[-1])])

    assert outcome(["mist", "list", "lost", "most", "moss", "mass"]) == ["right"]
    assert outcome(["mist", "lost", "most", "moss"]) == ["wrong"]


def test_a_mark_that_may_show_a_deletion_is_not_a_repeated_word():
    task = Task("transform", WordList(["coat", "cat", "cot"]), [("coat", "cot")])
    assert judgements(task, "coat\nco(a)t")[0].outcome == "unclear"
    text = "coat\nc[o]t (delete a at position 3)"
    assert judgements(task, text)[0].outcome == "right"
