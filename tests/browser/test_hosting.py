"""The built page on a plain static server, under a sub-path as on GitHub Pages."""

import os
import shutil
from contextlib import closing, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from tests.browser.actions import load_text
from tests.browser.support import solve

# Each way out of a page, aimed at the test's own server.
TRY_THE_NETWORK = """async (url) => {
  const failed = (promise) => promise.then(() => false, () => true);
  const loads = (tag, options) => new Promise((onload, onerror) =>
    document.head.append(Object.assign(document.createElement(tag), options, { onload, onerror })));
  const code = `fetch("${url}").then(() => postMessage(false), () => postMessage(true))`;
  const worker = new Worker(URL.createObjectURL(new Blob([code])));
  return Promise.all([
    new Promise((resolve) => { worker.onmessage = ({ data }) => resolve(data) }),
    failed(fetch(url)),
    failed(loads("img", { src: url })),
    failed(loads("script", { src: url })),
    failed(loads("link", { rel: "stylesheet", href: url })),
  ]);
}"""


class Site:
    """A folder of a static server, which notes what it is asked for and can be put out of order."""

    def __init__(self, root, built_page):
        self.folder = shutil.copytree(built_page.parent, root / "school" / "wordtrail")
        self.asked, self.broken, self.home = [], False, ""
        site = self

        class Handler(SimpleHTTPRequestHandler):
            def do_GET(self):
                site.asked.append(self.path.removeprefix("/school/wordtrail"))
                if self.path.endswith("/"):
                    self.path += site.home
                with suppress(ConnectionError):
                    self.send_error(503) if site.broken else super().do_GET()

            def log_message(self, *_):
                pass

        self.server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=root))
        self.url = f"http://127.0.0.1:{self.server.server_port}/school/wordtrail/"
        Thread(target=self.server.serve_forever, daemon=True).start()

    def add_to_head(self, markup):
        page = self.folder / "index.html"
        later = page.stat().st_mtime + 60
        page.write_bytes(page.read_bytes().replace(b"</head>", markup.encode() + b"</head>", 1))
        os.utime(page, (later, later))

    def close(self):
        self.server.shutdown()
        self.server.server_close()


@pytest.fixture
def site(built_page, tmp_path):
    with closing(Site(tmp_path, built_page)) as site:
        yield site


def assert_solves(page):
    expect(solve(page, "Snake")).to_contain_text("has length 3.")


def a_new_deployment_is_taken_up_and_kept_with_what_was_saved(page, site):
    page.evaluate("caches.open('a neighbour').then(() => {})")
    load_text(page, "cold\ncord\n", "mine.txt")
    expect(solve(page, "Ladder", "cold", "cord")).to_contain_text("[cold, cord]")
    site.add_to_head('<meta id="second-deployment">')
    for site.broken in False, True:
        page.reload()
        assert page.locator("#second-deployment").count() == 1
    page.get_by_role("button", name="Details").click()
    expect(page.get_by_role("button", name="Remove mine.txt")).to_be_visible()
    assert page.evaluate("caches.has('a neighbour')")


def test_after_one_visit_under_a_sub_path_the_page_needs_no_server(open_page, site):
    page = open_page(url=site.url)
    assert_solves(page)
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    assert set(site.asked) == {"/", "/index.html", "/sw.js"}
    assert page.evaluate("caches.keys()") == [f"wordtrail {site.url}"]
    a_new_deployment_is_taken_up_and_kept_with_what_was_saved(page, site)
    site.close()
    for address in "", "index.html?from=a-bookmark":
        page.goto(site.url + address)
        expect(page.get_by_role("option", name="mine.txt", selected=True)).to_be_attached()
        expect(solve(page, "Ladder", "cord", "cold")).to_contain_text("[cord, cold]")


@pytest.mark.any_python
def test_a_folder_that_serves_another_page_does_not_take_the_pages_place(open_page, site):
    (site.folder / "course.html").write_text("<!doctype html><link rel=icon href=data:,>A course")
    site.home = "course.html"
    page = open_page(url=f"{site.url}index.html")
    assert_solves(page)
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    page.reload()
    assert_solves(page)
    page.goto(site.url)
    expect(page.locator("body")).to_have_text("A course")


def test_a_class_copy_starts_under_the_same_policy_and_asks_for_nothing(open_page, site):
    site.add_to_head('<script type="application/json" id="class-copy">{}</script>')
    page = open_page(url=site.url)
    assert_solves(page)
    assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
    assert site.asked == ["/"]


def test_the_policy_stops_every_request_from_the_page_and_its_workers(open_page, site):
    page = open_page(url=site.url, expected=["policy violation", "Content Security Policy"])
    assert page.evaluate(TRY_THE_NETWORK, f"{site.url}outside") == [True] * 5
    assert "/outside" not in site.asked


def test_the_page_is_under_twelve_megabytes(built_page):
    assert built_page.stat().st_size < 12_000_000
