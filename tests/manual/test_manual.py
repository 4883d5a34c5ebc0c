"""The manual's commands print what it says they do, and its links lead somewhere.

Each page's `console` blocks are run in order, in a copy of docs/example. A block that is fenced as
`toml file=NAME`, in any language, is first saved under that name. In an output, … is any text.
"""

import os
import re
import shutil
import subprocess
import sys

import pytest

from tools import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
TESTS_PROGRAMS = re.compile(r"^\$ (?:wordtrail run|python \S*check\.pyz)", re.MULTILINE)
FENCED = re.compile(r"^```(\w*)(?: file=(\S+))?\n(.*?)^```$", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)


def text_of(page):
    return page.read_text(encoding="utf-8")


@pytest.fixture
def shell(tmp_path, built_page):
    """Runs a line as a user who has installed Wordtrail would, and gives all that it printed."""
    folder = shutil.copytree(ROOT / "docs" / "example", tmp_path / "example")
    for name, start in {"python": "", "wordtrail": "-m pycore"}.items():
        (tmp_path / name).write_text(f'#!/bin/sh\nexec "{sys.executable}" {start} "$@"\n')
        (tmp_path / name).chmod(0o755)
    path = f"{tmp_path}{os.pathsep}{os.environ['PATH']}"
    env = os.environ | {"PATH": path, "PYTHONPATH": str(ROOT), "PYTHONUNBUFFERED": "1"}

    def shell(line):
        options = {"cwd": folder, "env": env, "input": "", "encoding": "utf-8"}
        return subprocess.run(f"({line}) 2>&1", shell=True, capture_output=True, **options).stdout

    shell.folder = folder
    return shell


def case(page):
    """A page that tests programs does so at real size, on huge lists."""
    marks = [pytest.mark.extended] if TESTS_PROGRAMS.search(text_of(page)) else []
    return pytest.param(page, marks=marks, id=page.name)


@pytest.mark.slow
@pytest.mark.parametrize("page", [case(page) for page in PAGES if "```console" in text_of(page)])
def test_commands_print_what_the_page_shows(page, shell):
    for language, name, body in FENCED.findall(text_of(page)):
        if name:
            (shell.folder / name).write_text(body, encoding="utf-8")
        for line, shown in COMMAND.findall(body) if language == "console" else ():
            printed = shell(line)
            pattern = ".*".join(map(re.escape, re.split("…\n?", shown.strip())))
            assert re.fullmatch(pattern, printed.strip(), re.DOTALL), f"$ {line}\n{printed}"


def anchors_of(page):
    headings = re.findall("^#+ (.*)", FENCED.sub("", text_of(page)), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links_of(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", FENCED.sub("", text_of(page)))
    return [((page.parent / path).resolve() if path else page, anchor) for path, anchor in links]


def test_every_link_leads_to_a_page_and_heading():
    broken = [
        f"{page.name}: {target.name}#{anchor}"
        for page in [*PAGES, ROOT / "CHANGELOG.md"]
        for target, anchor in links_of(page)
        if not target.exists() or (anchor and anchor not in anchors_of(target))
    ]
    assert broken == []


def test_the_readme_lists_every_page():
    assert set(PAGES[1:]) - {target for target, _ in links_of(PAGES[0])} == set()
