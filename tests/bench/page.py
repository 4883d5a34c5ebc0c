"""The built page in Chromium. Its own worker is timed, from message to reply."""

from base64 import b64encode
from contextlib import closing, contextmanager
from pathlib import Path

from tests.bench.inputs import agree
from tests.bench.table import at_most, by_kind, faster, ratios
from tests.browser import support
from tools import PAGE

HERE = Path(__file__).parent
FRAME_MS = 16.7
STOP_MS = 100
# A key that shows within this time feels immediate.
STALL_MS = 100

LOAD = "async (text) => { bench.bytes = Uint8Array.fromBase64(text); await bench.ready; }"
FIRST = """async (query) => {
  await bench.clear();
  return bench.timed(() => (bench.provide(), bench.solve(...query)));
}"""
LATER = "(query) => bench.timed(() => bench.solve(...query))"
PEER = "([, start, end]) => bench.timed(() => peerTransform(bench.bytes, start, end))"
PREPARE = "(rule) => bench.prepare(rule)"
SEARCHING = "(query) => bench.stopWaits(() => bench.solve(...query))"
WAITS = {
    "reading the file": "() => bench.stopWaits(() => (bench.provide(), bench.onList('load')))",
    "describing the list": "() => bench.stopWaits(() => bench.onList('facts'))",
    "searching": SEARCHING,
    "indexing": "([rule]) => bench.stopWaits(() => bench.prepare(rule))",
}


@contextmanager
def _opened(browser, data):
    with closing(browser.new_context(offline=True)) as context:
        context.set_default_timeout(120_000)
        page = context.new_page()
        for script in ("probe.js", "peer.js"):
            page.add_init_script(path=HERE / script)
        page.goto(PAGE.as_uri())
        page.evaluate(LOAD, b64encode(data).decode())
        yield page


def _least(page, script, case, pair, repeats):
    runs = [page.evaluate(script, [case.rule, pair.start, pair.end]) for _ in range(repeats)]
    return min(seconds for seconds, _ in runs), runs[0][1]


def first(table, plan, browser, case):
    pairs, ours, theirs = case.first_pairs(plan.first_starts), [], []
    with _opened(browser, case.data) as page:
        for pair in pairs:
            seconds, route = _least(page, FIRST, case, pair, plan.repeats)
            case.check(pair, route)
            ours.append(seconds)
            seconds, words = _least(page, PEER, case, pair, plan.repeats)
            agree(words, pair.words_in_route, pair)
            theirs.append(seconds)
    ours, theirs = by_kind(pairs, ours), by_kind(pairs, theirs)
    measure = "in the page: first answer, transform"
    table.judge(measure, case.list_name, faster(1, "JavaScript"), ratios(theirs, ours))
    table.record(measure, case.list_name, ours, {"JavaScript": theirs})


def later(table, browser, cases):
    with _opened(browser, cases[0].data) as page:
        page.evaluate("bench.provide()")
        for case in cases:
            page.evaluate(PREPARE, case.rule)
            times = []
            for pair in case.pairs:
                seconds, route = _least(page, LATER, case, pair, 1)
                case.check(pair, route)
                times.append(1000 * seconds)
            measure, target = f"in the page: later query, {case.name}", at_most(FRAME_MS, "{} ms")
            table.judge(measure, case.list_name, target, by_kind(case.pairs, times))


def _far_pair(case):
    return next(pair for pair in case.pairs if pair.kind == "far")


def stopping_and_heap(table, browser, cases):
    """One page does all three puzzles, with far pairs, and then builds all their indexes."""
    name, waits = cases[0].list_name, {}
    with _opened(browser, cases[0].data) as page:
        for doing in ("reading the file", "describing the list"):
            waits[doing] = page.evaluate(WAITS[doing])
        for doing in ("searching", "indexing"):
            for case in cases:
                pair = _far_pair(case)
                searches = ["dfs", "bfs"] if case.rule == "ladder" else ["bfs"]
                for search in searches:
                    query = [case.rule, pair.start, pair.end, search]
                    waits.setdefault(doing, []).extend(page.evaluate(WAITS[doing], query))
        heap = page.workers[0].evaluate("self.heap.buffer.byteLength")
    with _opened(browser, cases[0].data) as page:
        for case in cases:
            page.evaluate("() => (bench.provide(), bench.onList('load'))")
            query = [case.rule, *_far_pair(case)[1:3]]
            waits.setdefault("finding a first answer", []).extend(page.evaluate(SEARCHING, query))
    table.judge(
        "in the page: Python's heap, three puzzles", name, at_most(400, "{} MB"), heap / 1e6
    )
    for doing, seconds in waits.items():
        measure = f"in the page: longest wait for Stop while {doing}"
        table.judge(measure, name, at_most(STOP_MS, "{} ms"), 1000 * max(seconds))


def typing(table, browser, case):
    """Through the page's controls: load the file, solve a far pair, and type all the while."""
    pair = _far_pair(case)
    with _opened(browser, b"") as page:
        support.load_file(page, {"name": "words.txt", "mimeType": "", "buffer": case.data})
        page.evaluate("bench.watchForStalls()")
        answer = support.solve(page, "Transform", pair.start, pair.end)
        field = page.get_by_label("End word", exact=True)
        field.press_sequentially("typing" * 10, delay=50)
        answer.get_by_text(pair.start).wait_for()
        stall = 1000 * page.evaluate("bench.longestStall")
    measure = "in the page: longest stall while typing"
    table.judge(measure, case.list_name, at_most(STALL_MS, "{} ms"), stall)
