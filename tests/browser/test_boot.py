"""Python starts from the one file, says why when it cannot, and can reach no network."""

import pytest

from tools import ROOT

HIDE_WORKER = (
    "window.RealWorker = Worker; window.Worker = class { postMessage() {} terminate() {} }"
)


def damaged(page_file, folder, part):
    """A copy in which some of a part has been lost."""
    html = page_file.read_text(encoding="utf-8")
    start = html.index(f'id="part-{part}">') + 400
    copy = folder / "index.html"
    copy.write_text(html[:start] + html[start + 4000 :], encoding="utf-8")
    return copy


def test_a_library_is_unpacked_only_when_imported_and_has_all_that_it_needs(open_page, probe_page):
    page = open_page(file=probe_page)

    def unpacked_by(module):
        return page.evaluate("module => probe('unpacked_by', { module })", module)

    assert unpacked_by("pycore.api.lists") == []
    assert unpacked_by("chardet") == ["encodings"]
    for module in "openpyxl", "mammoth", "striprtf.striprtf":
        assert unpacked_by(module) == ["encodings", "documents"]
    assert page.evaluate("probe('import_everything')") == []


def test_a_damaged_library_says_so_and_the_rest_works(open_page, probe_page, tmp_path):
    page = open_page(file=damaged(probe_page, tmp_path, "documents"))
    assert "page is damaged" in page.evaluate("probe('unpacked_by', { module: 'openpyxl' })")
    assert page.evaluate("probe('unpacked_by', { module: 'chardet' })") == ["encodings"]


@pytest.mark.parametrize("part", ["worker", "wasm", "library", "pycore"])
def test_a_damaged_copy_says_so_without_waiting_for_the_watchdog(
    open_page, probe_page, tmp_path, part
):
    page = open_page(file=damaged(probe_page, tmp_path, part), expected=["page is damaged"])
    message = page.evaluate("probe('platform')")
    assert message.startswith("EngineFailure: Python could not start (this copy of the page is dam")
    assert "download this page again" in message
    assert page.evaluate("phases") == ["starting", "failed"]


def test_a_browser_without_webassembly_is_named_as_the_cause(open_page, probe_page):
    page = open_page(file=probe_page, init_script="delete window.WebAssembly")
    assert "(WebAssembly is turned off)" in page.evaluate("probe('platform')")


def test_the_watchdog_ends_a_silent_start_and_restart_tries_again(open_page, probe_page):
    page = open_page(file=probe_page, init_script=HIDE_WORKER)
    page.clock.install()
    page.reload()
    page.evaluate("void (window.waiting = probe('platform'))")
    page.clock.fast_forward(61_000)
    assert "Python could not start (it gave no answer" in page.evaluate("waiting")
    page.evaluate("window.Worker = RealWorker; engine.restart()")
    assert page.evaluate("probe('platform')") == "emscripten"
    assert page.evaluate("phases") == ["starting", "failed", "starting", "ready"]


def test_the_page_carries_the_licences_of_what_it_embeds(open_page, probe_page):
    text = open_page(file=probe_page, init_script=HIDE_WORKER).evaluate("engine.licences()")
    for notice in (
        "the Wordtrail contributors",
        "Mozilla Public License Version 2.0",
        "PYTHON SOFTWARE FOUNDATION LICENSE",
        "Emscripten authors",
        "@preact/signals",
        *("Kevin Atkinson", "Shutterstock, Inc.", "Wolf Garbe", "defusedxml 0"),
        *("chardet 7", "openpyxl 3", "et_xmlfile 2", "mammoth 1", "cobble", "striprtf 0"),
    ):
        assert notice in text


def test_the_source_page_leads_to_the_built_one(open_page, axe):
    page = open_page(file=ROOT / "web" / "index.html")
    assert page.get_by_text("python build.py run").is_visible()
    link = page.get_by_role("link", name="dist/index.html")
    assert link.evaluate("link => link.href") == (ROOT / "dist" / "index.html").as_uri()
    axe(page)
