"""A whole class in Test my program: its students, whose programs `exam` then tests."""

from pycore.api import endpoint
from pycore.api._downloads import class_submissions
from pycore.api.exam import INTERRUPTED, known_habits
from pycore.base.errors import InputError
from pycore.base.work import Work
from pycore.marking.submissions import Submission
from pycore.messages.check import CheckFile
from pycore.messages.exam import HandedIn
from pycore.testing.scripts import is_script, source_text

_students: list[Submission] = []


@endpoint
def open_class(files: list[CheckFile]) -> Work[int]:
    """How many students there are. `student` is about this class."""
    _students[:] = yield from class_submissions(files)
    known_habits.clear()
    return len(_students)


@endpoint
def student(place: int) -> HandedIn:
    if place >= len(_students):
        raise InputError(INTERRUPTED)
    try:
        files = _students[place].contents()
    except InputError as problem:
        return HandedIn(files={}, problem=str(problem))
    # Python reads source as UTF-8, and not every editor saves that.
    scripts = {path: source_text(data).encode() for path, data in files.items() if is_script(path)}
    return HandedIn(files=files | scripts, problem="")
