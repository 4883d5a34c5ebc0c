"""Under --extended no journey uses the stand-in for Pyodide, so it is tried here."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.journey import use_words
from tests.browser.native import NativePythons
from tests.browser.support import solve


@pytest.mark.extended
def test_this_machine_s_python_reads_a_file_and_solves_for_the_page(browser, built_page):
    with closing(NativePythons()) as pythons, browser.new_context(offline=True) as context:
        pythons.serve_in(context)
        page = context.new_page()
        page.goto(built_page.as_uri())
        use_words(page, ["tone", "stone"], "two.txt")
        expect(solve(page, "Transform", "tone", "stone")).to_contain_text("insert s")
        assert page.workers == []
