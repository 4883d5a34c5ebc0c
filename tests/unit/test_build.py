"""The build's own logic: generated types, trimming and `wordtrail open` in a checkout."""

import ast
from typing import Literal, NotRequired, TypedDict

import pytest

import build
from pycore.base.work import Work
from pycore.cli import main
from pycore.cli import open as open_command
from tools import BuildError
from tools.page.archives import python_archives
from tools.page.precompile import imports_in
from tools.page.typescript import TypeWriter


class Base(TypedDict):
    kind: Literal["a", "b"]


class Tree(Base):
    children: list["Tree"]
    span: tuple[int, float]
    names: tuple[str | None, ...]
    files: NotRequired[dict[str, bytes]]


def test_messages_and_endpoints_become_typescript():
    def grow(tree: Tree, quickly: bool = False) -> Work[Tree | None]: ...

    types = TypeWriter()
    signature = types.endpoint("trees.grow", grow)
    assert signature == "{ args: { tree: Tree; quickly?: boolean; }; result: Tree | null }"
    assert " ".join(types.declarations["Tree"].split()) == (
        'export type Tree = { kind: "a" | "b"; children: Array<Tree>; span: [number, number]; '
        "names: Array<string | null>; files?: Record<string, Uint8Array>; };"
    )


@pytest.mark.parametrize("hint", [set[str], dict[int, str], object])
def test_a_type_that_cannot_cross_stops_the_build(hint):
    with pytest.raises(BuildError, match=r"trees\.grow uses"):
        TypeWriter().expression(hint, "trees.grow")


def test_two_messages_cannot_share_a_name():
    class Base(TypedDict):
        other: int

    types = TypeWriter()
    types.expression(globals()["Base"], "one")
    with pytest.raises(BuildError, match="Two message types are called Base"):
        types.expression(Base, "another")


def test_trimming_sees_lazy_and_relative_imports_but_not_those_that_never_run():
    source = """
try:
    from . import near
except ImportError:
    import fallback
class Reader:
    def read(self):
        with self:
            from xml.etree import ElementTree
if TYPE_CHECKING:
    import for_types
if __name__ == "__main__":
    import doctest
"""
    assert set(imports_in(ast.parse(source), "pack")) == {
        ("pack.near", False),
        ("fallback", False),
        ("xml.etree.ElementTree", True),
    }


@pytest.mark.slow
def test_a_third_party_import_stops_the_build(monkeypatch):
    for files in "pycore_files", "library_files", "checker_files":  # slow to pack, and not at fault
        monkeypatch.setattr(f"tools.page.archives.{files}", dict)
    with pytest.raises(BuildError, match="pycore imports numpy,"):
        python_archives({"pycore/odd.py": b"def lazily():\n    import numpy"})


def test_building_without_node_says_where_to_get_it(monkeypatch, tmp_path, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert build.main("run") == 1
    assert "https://nodejs.org/" in capsys.readouterr().err


def test_open_in_a_checkout_asks_for_a_build_and_then_finds_it(monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(open_command, "CHECKOUT", tmp_path)
    monkeypatch.setattr("webbrowser.open", lambda url: False)
    (tmp_path / "build.py").touch()
    assert main(["open"]) == 2
    assert "python build.py" in capsys.readouterr().err

    page = tmp_path / "dist" / "index.html"
    page.parent.mkdir()
    page.touch()
    assert main(["open"]) == 0
    assert capsys.readouterr().out == f"{page}\n"
