"""One run over a class: its download joins the ledger, and whatever is untested is tested."""

from collections.abc import Callable, Generator, Sequence
from contextlib import closing, suppress

from pycore.base.errors import InputError
from pycore.base.work import Progress, Work
from pycore.execution.machine import Machine
from pycore.marking.marked_class import attempt_of, handing_in
from pycore.marking.programs.folder import ClassFolder
from pycore.marking.programs.ledger import (
    NOT_TESTED,
    Ledger,
    Tested,
    admitted,
    awaiting,
    not_run,
    untested,
    with_results,
)
from pycore.marking.programs.terms import Terms, basis_of
from pycore.marking.programs.workers import tested_each
from pycore.marking.students import name_finder
from pycore.marking.submissions import Submission
from pycore.messages.marking import Attempt
from pycore.running import Settings


class Grading:
    """With no folder, nothing outlasts the run."""

    def __init__(self, ledger: Ledger, folder: ClassFolder | None) -> None:
        self._ledger, self._folder = ledger, folder
        self._submissions: dict[str, Submission] = {}
        self._downloaded: set[tuple[str, str, str]] = set()
        self._tested: list[Tested] = []
        self.due: list[str] = []

    @property
    def ledger(self) -> Ledger:
        return with_results(self._ledger, self._tested)

    @property
    def kept(self) -> int:
        """How many pieces of work need no test."""
        works = {attempt["work"] for attempt in self._ledger["marked"]["attempts"]}
        return len(works) - len(self.due)

    def known_names(self) -> Callable[[str], bool]:
        """Tells whether a name is that of a student whom the class has already."""
        return name_finder(each["origin"] for each in self._ledger["marked"]["attempts"]).has

    def admit(self, terms: Terms, submissions: Sequence[Submission], name: str) -> Work[None]:
        """`name` is the download's."""
        download = []
        for submission in submissions:
            work = self._keep(submission.loaded())
            self._submissions[work] = submission
            download.append(attempt_of(submission, work, not_run(NOT_TESTED), download=name))
            yield Progress("Submissions read", len(download), len(submissions))
        self._downloaded = set(map(handing_in, download))
        ledger = admitted(self._ledger, terms, download)
        self.due = list(filter(self._has_files, untested(ledger)))
        self._ledger = with_results(ledger, list(map(awaiting, self.due)))

    def test(self, machine: Machine, settings: Settings) -> Generator[Tested, None, None]:
        """Each result is saved before it is given."""
        if self._folder:
            self._folder.save_ledger(self._ledger)
        basis = basis_of(self._ledger["terms"])
        with closing(tested_each(machine, settings, self.due, self._contents)) as finished:
            for work, result, files in finished:
                self._tested.append(Tested(work=work, basis=basis, result=result, files=files))
                if self._folder:
                    self._folder.journal(self._tested[-1])
                yield self._tested[-1]

    def is_in_download(self, attempt: Attempt) -> bool:
        return handing_in(attempt) in self._downloaded

    def _keep(self, submission: Submission) -> str:
        work = submission.work()
        if self._folder:
            with suppress(InputError):  # its result will say why
                self._folder.keep_work(work, submission.contents())
        return work

    def _has_files(self, work: str) -> bool:
        """Work that was added in the page has only its result."""
        return work in self._submissions or bool(self._folder and self._folder.has_work(work))

    def _contents(self, work: str) -> dict[str, bytes]:
        if work in self._submissions or not self._folder:
            return self._submissions[work].contents()
        return self._folder.work(work)
