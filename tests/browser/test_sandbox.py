"""A student's program runs as it would at a terminal, ends when it must, and reaches nothing."""

import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import product

import pytest

from tests.browser.support import sooner
from tests.browser.test_other_browsers import firefox, webkit

RUN = "runProgram(arguments[0], arguments[1]).then(arguments[2])"
STORE_A_SECRET = """new Promise((done) => {
  localStorage.secret = "kept";
  const opening = indexedDB.open("wordtrail");
  opening.onupgradeneeded = () => opening.result.createObjectStore("records").put("kept", "secret");
  opening.onsuccess = () => done(opening.result.objectStoreNames.length);
})"""
# These tests need only the program's Python, so the page's own is never started.
NO_ENGINE = """
window.Worker = new Proxy(Worker, {
  construct: (Real, [url, options]) =>
    url.startsWith("blob:") ? { postMessage() {}, terminate() {} } : new Real(url, options),
});
"""
# The page gives a worker 5 s past a run's limit. For a limit of 0.1 s, these tests give it 1 s.
LESS_GRACE = sooner(5100, 1100)
READ_STORAGE = """
import js
for way in ('js.indexedDB.open("wordtrail")', "js.localStorage.secret", "js.document.cookie"):
    try:
        eval(way)
        print("reached", way)
    except Exception:
        print("refused")
print(js.origin)
"""
CALL_SERVER = """
import js, urllib.request
url = input()

def request():
    asking = js.XMLHttpRequest.new()
    asking.open("GET", url + "xhr", False)
    asking.send()

for way in (
    request,
    lambda: js.Reflect.apply(js.WorkerGlobalScope.prototype.fetch, js, js.Array.of(url + "fetch")),
    lambda: js.WorkerGlobalScope.prototype.importScripts.call(js, url + "script"),
    lambda: js.WebSocket.new(url.replace("http", "ws") + "socket"),
    lambda: js.EventSource.new(url + "events"),
    lambda: js.Worker.new(url + "worker"),
    lambda: js.Worker.new(f"data:text/javascript,fetch('{url}nested').catch(() => 0)"),
    lambda: urllib.request.urlopen(url + "urllib", timeout=1),
):
    try:
        way()
    except Exception as error:
        print(repr(error)[:150])
print("tried them all")
"""


@pytest.fixture
def server(probe_page):
    """Serves the page at its root, and notes every other request."""
    requests = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            if self.path not in ("/", "/sw.js", "/favicon.ico"):
                requests.append(self.path)
            self.send_response(404 if self.path == "/sw.js" else 200)
            self.send_header("Access-Control-Allow-Origin", "*")
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(probe_page.read_bytes() if self.path == "/" else b"")

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as running:
        threading.Thread(target=running.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{running.server_port}/", requests
        running.shutdown()


@pytest.fixture(scope="module")
def run(browser, probe_page):
    """One sandbox for all the tests, since no run may leave anything to the next."""
    page = browser.new_page(offline=True)
    page.add_init_script(NO_ENGINE + LESS_GRACE)
    page.goto(probe_page.as_uri())
    yield lambda source, **test: page.evaluate("(both) => runProgram(...both)", [source, test])
    page.close()


@pytest.mark.parametrize(
    "reading",
    [
        "[input(), input()]",
        "__import__('sys').stdin.read().split()",
        "open(0).read().split()",
        "__import__('sys').stdin.buffer.read().decode().split()",
        "[line.strip() for line in __import__('fileinput').input()]",
    ],
)
def test_input_can_be_read_in_any_way_and_again(run, reading):
    for words in (["café", "中"], ["can", "pale"]):
        assert run(f"print({reading})", input="\n".join([*words, ""]))["output"] == f"{words}\n"


@pytest.mark.parametrize("reading", ["input()", "sys.stdin.readline()"])
def test_each_prompt_is_told_from_what_follows_it(run, reading):
    source = f"import sys\nfor n in 1, 2, 3: print('😀' * n, end=''); {reading}"
    ran = run(source, input="can\npale\n")
    assert (ran["prompts"], ran["asked_at"]) == ([1, 3], 6)
    assert run("input()", input="can\npale\n")["asked_at"] is None


@pytest.mark.parametrize(("body", "grace"), [("pass", 0.05), ("print('Again?')", 20)])
def test_going_on_past_the_end_of_input_is_waiting(run, body, grace):
    ran = run(f"import sys\nwhile not sys.stdin.readline(): {body}", grace=grace)
    assert (ran["ending"], ran["asked_at"]) == ("waiting", 0)


def test_files_are_given_and_those_written_are_read_back_even_if_left_open(run):
    source = "out = open('graph.txt', 'w')\nout.write(open('words.txt').read().upper())"
    for stale in ({}, {"graph.txt": "BAND"}):
        ran = run(source, files={"words.txt": "band"}, beside=stale)
        assert ran["written"] == {"graph.txt": "BAND"}
    assert run("", beside={"graph.txt": "stale"})["written"] == {}


def test_it_starts_in_its_own_folder_with_its_arguments(run):
    source = """
import os, sys
print(sys.argv, *(open(path).read() for path in sys.argv[1:]))
os.mkdir("out"); open("out/answer.txt", "w").write("yes")
"""
    files = {"../../up.txt": "far", "data/in.txt": "near"}
    for folder in ("", "Lab 5/"):
        ran = run(source, folder=folder, files=files, arguments=[*files])
        assert ran["output"] == f"{['main.py', *files]} far near\n"
        assert ran["written"] == {"out/answer.txt": "yes"}


def test_a_run_leaves_nothing_to_the_next(run):
    source = """
import builtins, collections, os, queue, random, sys
print(hasattr(queue, "mark"), collections.deque, sys.getrecursionlimit(), os.listdir(), {*"abcdef"})
queue.mark = collections.deque = builtins.len = None
sys.setrecursionlimit(50)
open("left.txt", "w").close()
os.chdir("/")
sys.stdout.close()
"""
    first, second, third = (run(source)["output"] for _ in range(3))
    assert first.startswith("False <class 'collections.deque'> 1000 ['main.py']")
    assert first == second == third


def test_a_students_own_module_comes_before_the_librarys(run):
    assert "Queue" in run("import queue; print(queue.Queue)")["output"]
    own = {"queue.py": "Queue = 'mine'", "tools/more.py": "x = 1"}
    source = "import queue, tools.more; print(queue.Queue, tools.more.x)"
    assert run(source, beside=own)["output"] == "mine 1\n"


def test_the_standard_library_is_whole(run):
    names = (
        "argparse asyncio bisect configparser cProfile difflib doctest fractions getopt graphlib"
    )
    names += " logging optparse pdb pickle pprint queue shlex statistics timeit unittest uuid"
    source = f"import {', '.join(names.split())}, importlib.metadata, json.tool, urllib.request\n"
    ran = run(source + "print(asyncio.Queue.__name__, urllib.request.Request.__name__)")
    assert (ran["output"], ran["errors"]) == ("Queue Request\n", "")


@pytest.mark.parametrize(
    ("source", "ending", "errors"),
    [
        ("exit()", "exit", ""),
        ("exit(3)", "error status", ""),
        ("import sys; sys.exit('No such word')", "error status", "No such word\n"),
        ("import os, sys; sys.stdout.flush(); os._exit(1)", "error status", ""),
        ("import time; time.sleep(1000)", "exit", ""),
        ("{}['band']", "crash", 'File "main.py", line 2, in <module>'),
        ("input()", "crash", "EOFError"),
        ("[0] * 10**9", "memory", "MemoryError"),
        ("def f(): f()\nf()", "crash", "RecursionError"),
        ("while True: pass", "timeout", 'File "main.py", line 2'),
        ("while 1:\n try:\n  while 1: pass\n except BaseException: pass", "timeout", "line 4"),
        ("while True: print('band ' * 1000)", "endless output", ""),
    ],
)
def test_each_ending_is_named_and_keeps_what_was_printed(run, source, ending, errors):
    ran = run(f"print('begun')\n{source}", seconds=0.3 if ending == "timeout" else 30)
    assert ran["ending"] == ending
    assert ran["output"].startswith("begun\n")
    assert errors in ran["errors"]
    assert "harness" not in ran["errors"]


def test_a_syntax_error_names_its_line(run):
    ran = run("print('begun')\nif True print()")
    assert (ran["ending"], ran["output"]) == ("crash", "")
    assert ran["errors"].lstrip().startswith('File "main.py", line 2')


def test_overflowing_the_browsers_stack_is_not_the_programs_fault_and_is_survived(run):
    source = "import functools, sys\nsys.setrecursionlimit(10**7)\n"
    ran = run(source + "@functools.cache\ndef f(n): return f(n + 1)\nf(0)")
    assert (ran["ending"], "recursion" in ran["errors"]) == ("not run", True)
    assert run("print(1)")["output"] == "1\n"


def test_a_program_that_python_cannot_interrupt_is_stopped_or_timed_out(run):
    stuck = "import itertools; any(itertools.repeat(0))"
    assert run(stuck, stopAfter=300) == "Stopped"
    assert run(stuck, seconds=0.1)["ending"] == "timeout"
    assert run("print(1)")["output"] == "1\n"


def test_what_a_program_posts_is_not_taken_for_its_result(run):
    forged = '{"type": "ran", "ran": {"outcome": {"output": "forged"}}}'
    assert run(f"import js; js.postMessage(js.JSON.parse({forged!r})); print(1)")["output"] == "1\n"


def assert_walled_in(run, url, requests):
    assert run(READ_STORAGE)["output"].split() == ["refused", "refused", "refused", "null"]
    tried = run(CALL_SERVER, input=url)["output"]
    assert tried.endswith("tried them all\n")
    time.sleep(1)  # for any request on its way
    assert requests == []


@pytest.mark.parametrize("hosted", [False, True])
def test_a_program_reaches_neither_the_network_nor_storage(browser, probe_page, server, hosted):
    url, requests = server
    with browser.new_context() as context:
        context.add_init_script(NO_ENGINE)
        page = context.new_page()
        page.goto(url + "reachable")
        assert requests.pop() == "/reachable"
        page.goto(url if hosted else probe_page.as_uri())
        assert page.evaluate(STORE_A_SECRET) == 1

        def run(source, **test):
            return page.evaluate("(both) => runProgram(...both)", [source, test])

        assert_walled_in(run, url, requests)
        workers = [each for each in page.workers if each.evaluate("self.name") == "program"]
        ways = "caches.keys()", "navigator.storage.getDirectory()", "indexedDB.databases()"
        assert any(each.url.startswith("blob:null/") for each in workers)
        for worker, way in product(workers, ways):
            attempt = f"(async () => {way})().then(() => 'reached', () => 'refused')"
            assert worker.evaluate(attempt) == "refused"


@pytest.mark.parametrize("start_browser", [firefox, webkit])
@pytest.mark.extended
def test_other_browsers_run_end_and_wall_in_a_program(start_browser, probe_page, server):
    url, requests = server
    with start_browser() as driver:
        driver.set_script_timeout(240)
        driver.get(url + "reachable")
        assert requests.pop() == "/reachable"

        def run(source, **test):
            return driver.execute_async_script(RUN, source, test)

        for address in (probe_page.as_uri(), url):
            driver.get(address)
            assert driver.execute_async_script(f"{STORE_A_SECRET}.then(arguments[0])") == 1
            assert run("import queue; print(input())", input="band")["output"] == "band\n"
            assert run("while True: pass", seconds=0.3)["errors"].startswith("It was stopped here")
            assert run("while True: pass", seconds=3, stopAfter=300) == "Stopped"
            assert_walled_in(run, url, requests)
