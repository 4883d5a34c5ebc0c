"""A fail needs evidence, costs its own criterion, and is never the result of our set-up."""

import pytest

from pycore.solving.course import EXAMPLES, example_course
from pycore.testing.examination import examine, sit
from pycore.testing.scripts import python_program
from tests.testing.harness import examined, lost, outcome_of, plan_of, result_of, source
from tests.testing.styles import styled

STAGES = {"find.py": source("ladder_stack.py"), "build.py": source("graph_buckets.py")}
# Prints what Wordtrail's own solvers print under the course in COURSE.
REFERENCE = """
import sys
from pycore.base.wordlist import WordList
from pycore.base.work import finish
from pycore.solving.course import example_course, parse_course
from pycore.solving.reference import pose_for, reference
from pycore.solving.trace import trace_blocks

course, typed = parse_course(example_course(COURSE)), sys.stdin.read().split()
words = open("dictionary.txt" if RULE == "ladder" else "words.txt").read().split()
if RULE == "snake":
    words, typed = words[1:], typed[1:]
for start, end in zip(typed[::2], typed[1::2]):
    if start != "*":
        puzzle = pose_for(course, RULE, WordList(words), start, end)
        search = "dfs" if RULE == "ladder" and course.trace else "bfs"
        print(*trace_blocks(puzzle, search) if search == "dfs" else (), sep="\\n")
        print(finish(reference(course, puzzle, search))[1])
"""


def part(result, name):
    return next(each for each in result["parts"] if each["name"] == name)


def run_with(change, program, plan):
    """An examination whose runner alters each outcome."""

    def run_many(orders):
        return (change(order, outcome_of(program, order)) for order in orders)

    return sit(examine(plan, python_program({"program.py": program.encode()})), run_many).result


@pytest.mark.parametrize(
    ("name", "old", "new", "criterion"),
    [
        ("ladder_stack.py", "{len(stack)}", "{len(stack) - 1}", "form"),
        ("ladder_stack.py", "print(show(stack))", "print(show(stack[::-1]))", "form"),
        ("ladder_stack.py", "stack.pop()", "stack.clear()", "routes"),
        ("ladder_stack.py", "in start, end:", "in [end]:", "refusals"),
        ("transform_letters.py", ".split())", ".split()[1:])", "routes"),
        ("snake_queue.py", "a != b and ", "", "routes"),
        ("snake_queue.py", "(start, 1)", "(start, 0)", "form"),
        ("snake_queue.py", "seen.add(other)", "pass", "refusals"),
        ("transform_letters.py", "after position {i}", "after position {i + 1}", "form"),
        ("transform_letters.py", "[start, *lines[::-1]]", "[*lines, start]", "form"),
        ("transform_letters.py", "    return None", "    return [start]", "refusals"),
        ("transform_letters.py", "word == end", "end in word or word in end", "routes"),
        ("transform_pairs.py", "{path[n]} (", "{path[n - 1]} (", "routes"),
        ("ladder_queue.py", "reversed(ladder)", "sorted(ladder)", "routes"),
    ],
)
def test_one_slip_costs_its_own_criterion(name, old, new, criterion):
    result = result_of(name.split("_")[0], source(name, old, new))
    assert lost(result) == {found["part"] for found in result["findings"]} == {criterion}
    assert part(result, criterion)["reason"] == result["findings"][0]["reason"]


@pytest.mark.parametrize(
    ("old", "new", "criteria"),
    [
        ("range(len(w) + 1)", "range(len(w))", {"routes", "form"}),
        ("queue.append(other)", "queue.append(other); words.discard(other)", {"routes", "form"}),
        ("    return None", "    return [start]", {"refusals", "form"}),
    ],
)
def test_two_slips_cost_two_criteria(old, new, criteria):
    program = source("transform_letters.py", "after position {i}", "after position {i + 1}")
    assert lost(result_of("transform", program.replace(old, new))) == criteria


def test_a_wrong_trace_costs_the_trace_where_the_course_asks_for_one():
    program = source("ladder_stack.py", "visited:{show(visited)}", "visited:{show(visited[:1])}")
    assert result_of("ladder", program)["outcome"] == "right"
    assert lost(result_of("ladder", program, "trace = true")) == {"trace"}
    assert lost(result_of("ladder", source("ladder_queue.py"), "trace = true")) == {"trace"}
    assert lost(result_of("ladder", source("ladder_stack.py"), "trace = true")) == set()


def test_a_course_can_ask_for_a_shortest_ladder():
    (found,) = result_of("ladder", source("ladder_stack.py"), "shortest = true")["findings"]
    assert found["fault"] == "detour" and len(found["example"]["words"]) == 3
    assert result_of("ladder", source("ladder_queue.py"), "shortest = true")["outcome"] == "right"


@pytest.mark.parametrize("name", EXAMPLES)
@pytest.mark.parametrize("rule", ["snake", "ladder", "transform"])
@pytest.mark.extended
def test_a_course_s_own_answers_pass_under_it(rule, name):
    program = f"COURSE, RULE = {name!r}, {rule!r}\n{REFERENCE}"
    course = example_course(name).replace("version = 1", "")
    assert result_of(rule, program, course, seconds=5, tests=30)["findings"] == []


@pytest.mark.parametrize(
    ("course", "outcome"),
    [("", "right"), ('same_word = "refuse"', "right"), ('same_word = "route"', "wrong")],
)
def test_equal_words_pass_either_way_unless_the_course_says(course, outcome):
    refusing = "if start == end: print('The two words must be different.'); raise SystemExit\n"
    program = source("ladder_stack.py").replace("stack, visited =", f"{refusing}stack, visited =")
    assert result_of("ladder", program, course)["outcome"] == outcome


def test_both_stages_are_tested():
    result = result_of("ladder", STAGES)
    assert result["outcome"] == "right" and part(result, "graph")["passed"] > 30
    broken = source("graph_buckets.py", "range(len(word))", "range(1, len(word))")
    result = result_of("ladder", STAGES | {"build.py": broken})
    assert (result["outcome"], lost(result)) == ("wrong", {"graph"})


def test_one_program_may_be_both_stages():
    both = source("graph_buckets.py") + source("ladder_stack.py")
    assert part(result_of("ladder", both), "graph")["outcome"] == "right"


@pytest.mark.parametrize(("key", "outcome"), [("b", "right"), ("sesame", "unclear")])
def test_a_first_stage_in_a_helper_behind_a_menu_is_never_taken_for_missing(key, outcome):
    main = f"""
if False:
    import find, build
choice = input("[b]uild graph, [s]earch, [q]uit: ")
if choice in ("s", {key!r}):
    helper = "find" if choice == "s" else "build"
    exec(open(helper + ".py").read())
"""
    result = result_of("ladder", STAGES | {"main.py": main}, tests=9)
    assert part(result, "graph")["outcome"] == outcome and lost(result) <= {"graph"}


def test_a_program_may_build_its_graph_only_where_there_is_none():
    build = f"import os\nif not os.path.exists('graph.txt'): exec({STAGES['build.py']!r})\n"
    result = result_of("ladder", build + STAGES["find.py"], tests=9)
    assert (result["outcome"], part(result, "graph")["outcome"]) == ("right", "right")


@pytest.mark.parametrize(
    ("menu", "routes"), [("| 1 Build graph |\n| 2 Find ladder |\n> ", "right"), ("", "unclear")]
)
def test_a_menu_of_numbers_is_not_blamed_for_choking_on_a_guess(menu, routes):
    stages = {1: STAGES["build.py"], 7 if routes == "unclear" else 2: STAGES["find.py"]}
    program = f"while choice := int(input({menu!r})): exec({stages!r}.get(choice, ''), {{}})"
    result = result_of("ladder", program, tests=9)
    assert [part(result, name)["outcome"] for name in ("graph", "routes")] == ["right", routes]


@pytest.mark.parametrize(
    ("usage", "name"),
    [
        ('if len(sys.argv) != 3: sys.exit("usage: build.py <dictionary> <output>")', "sys.argv[2]"),
        ('if "--build" not in sys.argv: sys.exit()', '"graph.txt"'),
    ],
)
def test_a_first_stage_may_take_arguments(usage, name):
    build = f"import sys\n{usage}\n" + STAGES["build.py"].replace('"graph.txt"', name)
    result = result_of("ladder", STAGES | {"build.py": build, "x.py": 'X = "graph.txt"'}, tests=9)
    assert part(result, "graph")["outcome"] == "right" and part(result, "graph")["passed"] > 1


def test_a_graph_that_a_slip_leaves_past_reading_still_gets_a_score():
    cut = 'words = open("dictionary.txt").read().split()\n'
    cut += 'open("dictionary.txt", "w").write("\\n".join(word[:4] for word in words))\n'
    assert part(result_of("graph", cut + STAGES["build.py"]), "graph")["outcome"] == "wrong"


def test_with_no_first_stage_the_verdict_is_the_second_s():
    result = result_of("ladder", source("ladder_stack.py"))
    assert result["outcome"] == "right" and part(result, "graph")["passed"] == 0


def test_a_course_that_gives_the_graph_nothing_does_not_miss_it():
    result = result_of("ladder", source("ladder_stack.py"), "[rubric]\nroutes = 10", tests=9)
    assert "graph" not in [each["name"] for each in result["parts"]] and result["remarks"] == []


def test_a_graph_that_is_empty_for_want_of_edges_is_wrong():
    slip = source("graph_buckets.py", "join(lines))", "join(x for x in lines if len(x) > 5))")
    assert part(result_of("graph", slip), "graph")["outcome"] == "wrong"


def test_an_old_graph_does_not_answer_for_a_first_stage_that_writes_nothing():
    idle = 'open("dictionary.txt").read()\nopen("graph.txt", "w")'
    result = result_of("ladder", STAGES | {"build.py": idle, "graph.txt": "cold cord\ncord cold\n"})
    assert result["outcome"] != "right" and lost(result) == {"graph"}


@pytest.mark.parametrize(("broken", "kept"), [("find.py", "graph"), ("build.py", "routes")])
def test_a_stage_that_does_not_build_leaves_the_other_its_points(broken, kept):
    result = result_of("ladder", STAGES | {broken: STAGES[broken] + "def ("})
    assert result["findings"][0]["kind"] == "build" and kept not in lost(result)
    assert result["findings"][0]["source_at"]["file"] == broken


def test_the_course_s_files_are_looked_for_in_any_folder_and_case():
    files = {"src/LADDER-1.py": source("ladder_stack.py")}
    result = result_of("ladder", files, 'files = ["ladder.py", "README.md"]')
    assert lost(result) == {"files"} and part(result, "files")["passed"] == 1
    assert "README.md" in result["findings"][0]["reason"]


def test_room_for_a_thousand_words_fails_at_real_size():
    program = source("transform_letters.py", ".split())", ".split()[:1000])")
    assert result_of("transform", program)["outcome"] == "right"
    result = result_of("transform", program, real_size=True, tests=12)
    assert lost(result) == {"routes"} and "long list" in result["findings"][0]["reason"]


def test_a_program_that_never_finds_a_route_earns_neither_form_nor_speed():
    program = source("ladder_stack.py", "path = graph[stack[-1]]", "path = []")
    assert lost(result_of("ladder", program, real_size=True, tests=30)) == {
        "routes",
        "form",
        "speed",
    }


def test_a_search_too_deep_for_a_real_list_fails_at_real_size():
    result = result_of("ladder", source("ladder_recursive.py"), real_size=True, tests=36)
    assert lost(result) == {"routes"} and "RecursionError" in result["findings"][0]["reason"]
    assert result["findings"][0]["part"] == "routes" and result["seconds"] is not None


def test_slowness_at_real_size_is_a_remark_that_loses_speed_and_is_not_shrunk():
    large = []

    def slow(order, outcome):
        if len(order["files"]["words.txt"]) < 1000:
            return outcome
        large.append(order["alone"])
        return outcome | {"ending": "timeout", "output": ""}

    plan = plan_of("transform", real_size=True, tests=12)
    result = run_with(slow, source("transform_letters.py"), plan)
    assert (result["outcome"], lost(result), large) == ("right", {"speed"}, [False, True])
    assert result["passed"] == result["tests"] and "10,000 words" in result["remarks"][-1]


@pytest.mark.parametrize("ending", ["timeout", "crash"])
def test_a_failure_that_does_not_come_again_alone_does_not_count(ending):
    def busy(order, outcome):
        is_hit = "zinc" in order["files"]["graph.txt"] and not order["alone"]
        return outcome | {"ending": ending, "output": ""} if is_hit else outcome

    assert run_with(busy, source("ladder_stack.py"), plan_of("ladder"))["outcome"] == "right"


def test_a_loop_is_not_waited_for_on_every_test():
    runs, program = [], source("ladder_stack.py").replace("while stack and", "while True: pass\nif")
    result = examined(plan_of("ladder", seconds=0.05), program, runs=runs).result
    assert result["findings"][0]["kind"] == "timeout" and len(runs) < 25
    one_by_one = examined(plan_of("ladder", seconds=0.05), program, at_once=1).result
    assert (one_by_one["tests"], one_by_one["parts"]) == (result["tests"], result["parts"])


@pytest.mark.parametrize(
    ("program", "said"),
    [
        ("print('cold -> cord -> card')", "word file of its own"),
        ("input(); input(); print('No ladder exists.')", "word file of its own"),
        ("while True: pass", "does not end within"),
        ("while True: input('More? ')", "waits for more input"),
        ("words = []\nwords[0]", "IndexError"),
        ("import networkx_of_the_course", "not installed"),
    ],
)
def test_a_program_that_is_not_shown_to_read_our_list_gets_no_mark(program, said):
    result = result_of("ladder", program, seconds=0.05)
    (found,) = result["findings"]
    assert result["outcome"] == found["kind"] == part(result, "routes")["outcome"] == "unclear"
    assert said in found["reason"] and "not a fail" in found["reason"]


def test_an_unclear_crash_shows_what_was_typed_and_its_line():
    (found,) = result_of("ladder", "print('Hello')\n1 / 0")["findings"]
    assert found["source_at"]["line"] == 2 and "ZeroDivisionError" in found["errors"]
    assert found["example"]["output"] == "Hello\n" and found["example"]["typed"].count("\n") == 2


@pytest.mark.parametrize(
    ("program", "kind"), [("import colections", "build"), ("x = (", "build"), ("pritn(1)", "crash")]
)
def test_an_interpreter_s_complaint_about_the_source_fails(program, kind):
    result = result_of("snake", program)
    assert (result["outcome"], result["findings"][0]["kind"]) == ("wrong", kind)
    assert result["findings"][0]["source_at"]["line"] == 1
    assert "could not be judged" in part(result, "form")["reason"]


def test_not_following_the_course_s_input_fails():
    course = '[program]\ninput = "{start} {end}"'
    result = result_of("ladder", source("ladder_stack.py"), course)
    assert (result["outcome"], result["findings"][0]["fault"]) == ("wrong", "other-input")


def test_a_fault_of_our_set_up_gives_no_mark():
    def broken(order, outcome):
        return outcome | {"ending": "not run", "errors": "No space left."}

    result = run_with(broken, source("snake_queue.py"), plan_of("snake"))
    assert {each["outcome"] for each in result["parts"]} == {result["outcome"]} == {"unclear"}


def test_an_answer_that_is_printed_whatever_is_found_is_no_banner():
    always = 'print(f\'No Path was found between "{start}" and "{end}"\')\n'
    assert result_of("ladder", source("ladder_stack.py") + always)["outcome"] == "wrong"
    assert result_of("ladder", source("ladder_stack.py") + "print('No path')")["outcome"] != "right"


def test_a_program_that_asks_whether_to_go_on_is_given_a_second_query():
    program = styled("asks whether to go on")
    assert 'next_input = "y"' in result_of("transform", program, tests=5)["habits"]
    stale = program.replace("met.add(word)", "met.add(word); words.remove(word)")
    assert result_of("transform", stale)["outcome"] == "wrong"


def test_a_second_query_that_goes_wrong_is_no_habit():
    program = source("transform_letters.py") + "    words.clear()\n"
    assert result_of("transform", program)["outcome"] == "wrong"
    assert (
        result_of("transform", source("transform_letters.py") + "    break\n")["outcome"] == "wrong"
    )


SEARCH = """
words, start, end = open("dictionary.txt").read().split(), input(), input()
routes = {start: [start]} if start in words else {}
for word in (queue := list(routes)):
    for other in words:
        if other not in routes and sum(map(str.__ne__, word, other)) == 1:
            routes[other] = [*routes[word], other]
            queue.append(other)
route = routes.get(end)
"""


@pytest.mark.parametrize(("shown", "outcome"), [("1:-1", "unclear"), ("1:", "wrong")])
def test_a_route_given_as_its_ends_and_the_words_between_is_not_failed(shown, outcome):
    found = f'f"You can get from {{start}} to {{end}} via: " + ", ".join(route[{shown}])'
    program = SEARCH + f'print({found} if route else "No ladder")'
    assert result_of("ladder", program, tests=8)["outcome"] == outcome


def test_a_refusal_may_be_raised_on_the_line_of_its_condition():
    program = SEARCH + 'if not route: raise ValueError("no ladder")\nprint(route)'
    assert result_of("ladder", program, tests=8)["outcome"] == "right"


def test_an_error_in_its_own_words_may_be_its_refusal():
    program = SEARCH + 'if not route: raise ValueError("geen trap")\nprint(route)'
    (found,) = result_of("ladder", program, tests=8)["findings"]
    assert (found["kind"], found["fault"]) == ("unclear", "own-refusal")


def test_an_error_status_with_a_message_of_its_own_is_not_failed():
    refusal = 'if not route: raise SystemExit(f"{start} / {end}\\nRouteException")\n'
    assert result_of("ladder", f"{SEARCH}{refusal}print(route)", tests=8)["outcome"] != "wrong"


def test_running_out_of_input_after_a_wrong_answer_is_not_shown_as_its_cause():
    program = SEARCH + 'print(route[1:] if route else "No ladder")\ninput("Press Enter")'
    found = result_of("ladder", program, tests=8)["findings"][0]
    assert (found["kind"], found["errors"], found["source_at"]["line"]) == ("wrong", "", 0)


def test_a_menu_that_is_fed_our_second_word_after_a_refusal_is_not_blamed():
    search = SEARCH.replace("input(), input()", "start, input('Naar? ')")
    program = f"""
while int(input("1. Zoek\\n0. Stop\\n")):
    if (start := input("Van? ")) in open("dictionary.txt").read().split():
        exec({search!r})
        print(route or "Geen trap")
    else:
        print("Onbekend woord")
"""
    assert result_of("ladder", program, tests=20)["outcome"] != "wrong"


def test_a_word_of_a_test_may_be_one_of_the_program_s_commands():
    program = styled("reads pairs to the end of its input").replace(
        "(b := token()):", '(b := token()) and "quiz" not in (a, b):'
    )
    assert result_of("transform", program, "annotations = false", tests=40)["outcome"] == "right"


def test_a_detour_is_wrong_however_often_it_is_printed():
    program = SEARCH.replace(
        "for word in (queue := list(routes)):",
        "queue = list(routes)\nwhile queue:\n    word = queue.pop()",
    )
    program += 'print(route or "No ladder")\nif route: print("Recap:", " -> ".join(route))'
    assert result_of("ladder", program, "shortest = true")["outcome"] == "wrong"


def test_a_refusal_may_suggest_other_words():
    refusal = 'f"{end} is not in the list. Did you mean: {words[0]}, {words[-1]}?"'
    program = SEARCH + f'print({refusal} if end not in words else route or "No ladder")'
    assert result_of("ladder", program, tests=20)["outcome"] == "right"


def test_an_exception_s_message_is_shown_once():
    program = SEARCH + 'if not route: raise ValueError("out of luck")\nprint(route)'
    (found,) = result_of("ladder", f"print('Hello'){program}", tests=8)["findings"]
    assert "out of luck" in found["errors"] and found["example"]["output"] == "Hello\n"


@pytest.mark.parametrize(
    ("label", "outcome"),
    [("Wrong path: ", "unclear"), ("Rejected:\\n", "unclear"), ("Got it, no sweat: ", "right")],
)
def test_a_label_that_disowns_its_route_is_no_habit(label, outcome):
    program = SEARCH + f'print("{label}" + " ".join(route) if route else "No ladder")'
    assert result_of("ladder", program, tests=8)["outcome"] == outcome


@pytest.mark.parametrize(
    ("between", "shown", "outcome"), [("\\n", "", "right"), (" ", "1:", "wrong")]
)
def test_a_program_may_mark_the_letter_that_it_changes(between, shown, outcome):
    marks = "''.join(y if x == y else f'[{y}]' for x, y in zip(a, b))"
    steps = f"[start, *[{marks} for a, b in zip(route, route[1:])][{shown or ':'}]]"
    program = SEARCH + f'print("{between}".join({steps}) if route else "Geen trap")'
    assert result_of("ladder", program, tests=12)["outcome"] == outcome
