"""The built page in Chromium, opened from disk with the network off."""

from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import support
from tests.browser.native import NativePythons
from tools.page import build_page

expect.set_options(timeout=support.TIMEOUT_MS)

# Most tests end before V8's optimising of Python's WebAssembly would pay, and it doubles a start.
NEVER_OPTIMISE = "--js-flags=--no-wasm-dynamic-tiering --no-wasm-tier-up --wasm-lazy-validation"


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        chromium = support.launch_chromium(playwright, NEVER_OPTIMISE)
        yield chromium
        chromium.close()


@pytest.fixture
def open_page(browser, request):
    """Opens the page in a new context. A request, violation or error in it fails the test.

    `file` is another page on disk; `url` is one on a test's own server, which it may then reach.
    `init_script` runs before the page's own. `expected` holds parts of errors that the test means
    to cause. Other options are those of Playwright's new_context, such as viewport.
    """
    opened, pythons = [], NativePythons()
    is_native = request.node.get_closest_marker("any_python")
    is_native = is_native and not request.config.getoption("--extended")

    def open_page(fragment="", *, file=None, url=None, init_script=None, expected=(), **options):
        defaults = {"offline": url is None, "viewport": {"width": 1280, "height": 720}}
        context = browser.new_context(**defaults | options)
        context.set_default_timeout(support.TIMEOUT_MS)
        allowed = (*support.LOCAL, url.rpartition("/")[0]) if url else support.LOCAL
        opened.append((context, support.watch(context, allowed), expected))
        if is_native:
            pythons.serve_in(context)
        if init_script:
            context.add_init_script(init_script)
        address = url or (file or request.getfixturevalue("built_page")).as_uri()
        page = context.new_page()
        page.goto(address + (f"#{fragment.removeprefix('#')}" if fragment else ""))
        return page

    yield open_page
    unexpected = []
    for context, problems, expected in opened:
        unexpected += [line for line in problems if not any(part in line for part in expected)]
        context.close()
    pythons.close()
    assert not unexpected, "\n".join(unexpected)


@pytest.fixture
def page(open_page):
    return open_page()


@pytest.fixture
def axe():
    return support.axe


@pytest.fixture(scope="session")
def probe_page(tmp_path_factory):
    """The engine with no interface, and with the endpoints of probe/probe.py."""
    probe = Path(__file__).with_name("probe")
    endpoints = {"pycore/api/probe.py": (probe / "probe.py").read_bytes()}
    return build_page(tmp_path_factory.mktemp("probe") / "index.html", probe / "main.ts", endpoints)
