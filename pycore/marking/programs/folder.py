"""The folder of `--out`.

index.html, results.json, feedback/ and sources/ are made from what .wordtrail/ keeps: the ledger,
a journal of the results that came since it was written, and each piece of work as a zip. Only the
marker's changes are read back from results.json, where the page saves them.
"""

import json
import os
import shutil
import sys
from base64 import b64encode
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from io import BytesIO
from pathlib import Path
from typing import Any, cast
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from pycore.base.data_block import with_data_block
from pycore.base.errors import InputError
from pycore.execution.unpacking import opened
from pycore.marking.files import File
from pycore.marking.handing_back import feedback_files
from pycore.marking.markbook import Markbook
from pycore.marking.marked_class import with_later
from pycore.marking.names import file_names
from pycore.marking.programs.ledger import Ledger, Tested, with_results
from pycore.marking.results_file import class_in, has_shape, results_text, stored_results
from pycore.messages.marking import MarkedClass

VERSION = 1
PAGE, RESULTS, FEEDBACK, SOURCES = "index.html", "results.json", "feedback", "sources"


class ClassFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._own = path / ".wordtrail"
        self._ledger, self._journal = self._own / "ledger.json", self._own / "journal.jsonl"

    def would_overwrite(self, download: Path) -> bool:
        own, other = self.path.resolve(), download.resolve()
        return other == own or other.is_relative_to(own / SOURCES)

    @contextmanager
    def in_use(self) -> Iterator[None]:
        """Nothing that Wordtrail did not make is overwritten, and one run at a time has it."""
        taken = [name for name in (PAGE, RESULTS, FEEDBACK, SOURCES) if (self.path / name).exists()]
        if taken and not self._ledger.exists():
            raise InputError(
                f'"{self.path}" has its own {taken[0]}, and is no class that --out made. '
                "Give --out a new folder."
            )
        try:
            (self._own / "work").mkdir(parents=True, exist_ok=True)
            lock = open(self._own / "lock", "wb")  # noqa: SIM115 (it is closed below)
        except OSError as problem:
            cause = (problem.strerror or "it could not be made").lower()
            raise InputError(f'Cannot write in "{self.path}": {cause}. Name another.') from None
        with lock:
            self._take(lock.fileno())
            yield

    def ledger(self) -> Ledger | None:
        """The class as the last run left it, however that ended."""
        if not self._ledger.exists():
            return None
        stored = _json_in(self._ledger.read_bytes())
        if isinstance(stored, dict) and stored.get("version", VERSION) != VERSION:
            raise InputError(f'"{self.path}" is from a newer Wordtrail. Use that one.')
        if not has_shape(stored, Ledger):
            raise InputError(f'"{self._ledger}" is damaged. Give --out a new folder.')
        ledger = Ledger(terms=stored["terms"], marked=stored["marked"], bases=stored["bases"])
        ledger["marked"] = self._with_saved_changes(ledger["marked"])
        return with_results(ledger, self._journaled())

    def save_ledger(self, ledger: Ledger) -> None:
        _write(self._ledger, json.dumps({"version": VERSION, **ledger}).encode())
        self._journal.unlink(missing_ok=True)

    def journal(self, tested: Tested) -> None:
        with self._journal.open("a") as journal:
            journal.write(json.dumps(tested) + "\n")

    def keep_work(self, work: str, contents: Mapping[str, bytes]) -> None:
        if self.has_work(work):
            return
        data = BytesIO()
        with ZipFile(data, "w", ZIP_DEFLATED, compresslevel=1) as archive:
            for name, content in contents.items():
                archive.writestr(name.encode(errors="replace").decode(), content)
        _write(self._zip_of(work), data.getvalue())

    def has_work(self, work: str) -> bool:
        return work.isalnum() and self._zip_of(work).exists()

    def work(self, work: str) -> dict[str, bytes]:
        try:
            with ZipFile(self._zip_of(work)) as archive:
                return {name: archive.read(name) for name in archive.namelist()}
        except (OSError, BadZipFile):
            raise InputError("Its kept copy is damaged. Give it to --class again.") from None

    def publish(
        self, ledger: Ledger, book: Markbook, page: bytes | None, roster: File | None = None
    ) -> None:
        """`page` is the built page, if this copy of Wordtrail has one. It is given the roster."""
        self.save_ledger({**ledger, "marked": {**book.marked, "changes": book.changes}})
        text = results_text(book)
        _write(self.path / RESULTS, text.encode())
        if page:
            page = _with_roster(page, roster) if roster else page
            _write(self.path / PAGE, with_data_block(page, "marked-class", text, is_private=True))
        self._publish_feedback(dict(feedback_files(book)))
        labels = file_names(student.label for student in book.students)
        works = (student.counted["work"] for student in book.students)
        self._publish_sources(dict(zip(labels, works, strict=True)))

    def _publish_feedback(self, files: Mapping[str, bytes]) -> None:
        folder = self.path / FEEDBACK
        for name in self._made(folder).keys() - files.keys():
            (folder / name).unlink(missing_ok=True)
        self._note_made(folder, dict.fromkeys(files, ""))
        for name, page in files.items():
            if not (folder / name).is_file() or (folder / name).read_bytes() != page:
                _write(folder / name, page)

    def _publish_sources(self, works: Mapping[str, str]) -> None:
        folder = self.path / SOURCES
        made = self._made(folder)
        for name, work in made.items():
            if works.get(name) != work:
                shutil.rmtree(folder / name, ignore_errors=True)
        for name, work in works.items():
            if made.get(name) != work or not (folder / name).exists():
                (folder / name).mkdir(exist_ok=True)
                with suppress(InputError):
                    _unpack(opened(self.work(work)) if self.has_work(work) else {}, folder / name)
        self._note_made(folder, works)

    def _made(self, folder: Path) -> dict[str, str]:
        """What we put in a folder, which alone may be removed from it."""
        folder.mkdir(exist_ok=True)
        path = self._own / f"{folder.name}.json"
        made = _json_in(path.read_bytes()) if path.exists() else None
        names = set(os.listdir(folder))
        return {n: work for n, work in made.items() if n in names} if isinstance(made, dict) else {}

    def _note_made(self, folder: Path, made: Mapping[str, str]) -> None:
        _write(self._own / f"{folder.name}.json", json.dumps(made).encode())

    def _with_saved_changes(self, marked: MarkedClass) -> MarkedClass:
        path = self.path / RESULTS
        if not path.exists():
            return marked
        try:
            saved = class_in(stored_results(path.read_bytes()))
            if saved["id"] != marked["id"]:
                raise InputError("It is another class's.")
        except InputError as problem:
            raise InputError(f"{path}: {problem} Move it away, and it is made again.") from None
        attempts = with_later(marked["attempts"], saved["attempts"])
        return {**marked, "attempts": attempts, "changes": saved["changes"]}

    def _journaled(self) -> list[Tested]:
        """Its last line may be cut short."""
        lines = self._journal.read_bytes().splitlines() if self._journal.exists() else []
        return [cast(Tested, each) for each in map(_json_in, lines) if has_shape(each, Tested)]

    def _zip_of(self, work: str) -> Path:
        return self._own / "work" / f"{work}.zip"

    def _take(self, lock: int) -> None:
        if sys.platform != "win32":
            import fcntl

            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise InputError(f'Another run is using "{self.path}". Let it end.') from None
            except OSError:  # some network drives have no locks
                return


def _with_roster(page: bytes, roster: File) -> bytes:
    block = {"name": Path(roster.path).name, "base64": b64encode(roster.read()).decode()}
    return with_data_block(page, "class-roster", json.dumps(block), is_private=True)


def _unpack(contents: Mapping[str, bytes], folder: Path) -> None:
    """A name that this system cannot hold, or that leads elsewhere, is left out."""
    for name, content in contents.items():
        with suppress(OSError, ValueError):
            if folder.resolve() in (path := (folder / name).resolve()).parents:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content)


def _json_in(data: bytes) -> Any:
    with suppress(ValueError, RecursionError):
        return json.loads(data)
    return None


def _write(path: Path, data: bytes) -> None:
    """Whole or not at all."""
    draft = path.with_name(".wordtrail.part")
    draft.write_bytes(data)
    draft.replace(path)
