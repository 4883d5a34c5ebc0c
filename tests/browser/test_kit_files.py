"""The page makes the command's kit, and the kit's copy of the page opens under its course."""

import base64
import io
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from pycore.api import kit
from tests.browser.support import solve

COURSE = 'version = 1\nshortest = true\nlength = 5\n[lines]\nfound = ["{route} ({count} rungs)"]'
SPEC = {"rule": "ladder", "course": COURSE, "words": None}
STUDENTS = """async spec => {
    const page = new TextEncoder().encode("<body>");
    const [zip] = await engine.call("kit.students", { spec, page });
    return btoa(Array.from(zip, byte => String.fromCharCode(byte)).join(""));
}"""


def opened(data):
    """Two versions of zlib may pack the same files differently."""
    with ZipFile(io.BytesIO(data)) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    return {name: opened(data) if name.endswith(".pyz") else data for name, data in files.items()}


def test_the_page_makes_the_same_kit(open_page, probe_page):
    in_page = opened(base64.b64decode(open_page(file=probe_page).evaluate(STUDENTS, SPEC)))
    outside = opened(kit.students(SPEC, b"<body>")[0])
    assert in_page.keys() == outside.keys()
    assert {name for name in outside if in_page[name] != outside[name]} <= {"students/index.html"}


@pytest.mark.any_python
def test_its_page_opens_under_the_course_and_on_the_word_file(open_page, built_page, tmp_path):
    ZipFile(io.BytesIO(kit.students(SPEC, built_page.read_bytes())[0])).extractall(tmp_path)
    page = open_page(file=tmp_path / "students/index.html")
    solve(page, "Ladder")
    answer = (tmp_path / "students/samples/expected.txt").read_text().splitlines()[0]
    expect(page.get_by_role("region", name="Answer")).to_contain_text(answer)
