"""Folders, archives and single files."""

from zipfile import ZIP_STORED

import pytest

from pycore.base.errors import InputError
from pycore.execution import unpacking
from pycore.execution.unpacking import files_at, opened, unpacked
from tests.archives import zipped
from tests.execution.support import java, on_posix, tarred, write

_INNER = zipped({"old.py": "print()"})
_OUTER = zipped({"old.zip": _INNER, "a.py": "print()"}, ZIP_STORED)
CUT_AFTER_A_ZIP = _OUTER[: _OUTER.index(_INNER) + len(_INNER)]


def test_a_folder_is_read_without_its_clutter(tmp_path):
    clutter = [".git/HEAD", "__MACOSX/._a.py", "env/pyvenv.cfg", "env/bin/x.py", ".DS_Store"]
    clutter += ["build/CMakeFiles/3.20/CMakeCXXCompilerId.cpp", ".history/a_2026.py"]
    write(tmp_path, dict.fromkeys([*clutter, "src/a.py", "words.txt"], ""))
    assert sorted(files_at(tmp_path)) == ["src/a.py", "words.txt"]


@on_posix
def test_a_link_is_followed_only_within_the_folder(tmp_path):
    write(tmp_path, {"marks.csv": "secret", "ann/a.txt": "mine"})
    (tmp_path / "ann/b.txt").symlink_to("a.txt")
    (tmp_path / "ann/c.txt").symlink_to("../marks.csv")
    assert files_at(tmp_path / "ann") == {"a.txt": b"mine", "b.txt": b"mine"}


def test_a_source_file_brings_what_it_needs_and_no_classmate(tmp_path):
    files = {"A.java": java("A", "new Helper();"), "Helper.java": "class Helper {}"}
    write(tmp_path, files | {"B.java": java("B")})
    assert sorted(files_at(tmp_path / "A.java")) == sorted(files)


def test_a_folder_that_is_no_program_s_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(unpacking, "MAX_FILES", 3)
    with pytest.raises(InputError, match="just the program"):
        files_at(write(tmp_path, dict.fromkeys("abcd", "")))


def test_archives_are_opened_within_each_other():
    inner = tarred({"hw/main.py": "print()"})
    assert opened({"a.zip": zipped({"b.tar.gz": inner})}) == {
        "a.zip/b.tar.gz/hw/main.py": b"print()"
    }


def test_a_name_that_macos_wrote_keeps_its_accents():
    data = zipped({"Caf__.java": ""}).replace(b"Caf__", "Café".encode())
    assert list(opened({"a.zip": data})) == ["a.zip/Café.java"]


@pytest.mark.parametrize("pack", [zipped, tarred])
def test_no_name_in_an_archive_leaves_its_folder(pack):
    data = pack({"../../a.py": "", "/etc/b.py": "", "hw\\c.py": ""})
    name = "x.zip" if pack is zipped else "x.tgz"
    assert list(opened({name: data})) == [f"{name}/a.py", f"{name}/etc/b.py", f"{name}/hw/c.py"]


@pytest.mark.parametrize(
    ("name", "data", "why"),
    [
        ("hw.rar", b"Rar!\x1a\x07", "hw.rar is a kind of archive that is not opened"),
        ("hw.7z", b"7z\xbc\xaf", "hw.7z is a kind of archive that is not opened"),
        ("hw.zip", zipped({"a.py": "print()"})[:-30], "hw.zip is damaged"),
        ("hw.zip", CUT_AFTER_A_ZIP, "hw.zip is damaged"),
        ("hw.tar", b"not a tar", "hw.tar is damaged"),
        ("big.zip", zipped({"a.txt": "a" * 2000}), "big.zip holds over"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_archive_that_stays_shut_is_named(monkeypatch, name, data, why):
    monkeypatch.setattr(unpacking, "MAX_BYTES", 1000)
    files, [said] = unpacked({name: data})
    assert list(files) == [name] and said.startswith(why)
