"""Endpoints that behave and misbehave on demand. They exist only in the probe page."""

import os
import sys
from importlib import import_module
from time import perf_counter
from zipfile import ZipFile

from pycore.api import endpoint, sources
from pycore.base.errors import InputError
from pycore.base.work import Progress

closed = []


@endpoint
def echo(value):
    return value


@endpoint
def describe(value):
    return repr(value)


@endpoint
def provided():
    return sources


@endpoint
def platform():
    return sys.platform


@endpoint
def count(total, label="Counting"):
    try:
        for done in range(total):
            yield Progress(label, done, total)
        return total
    finally:
        closed.append(label)


@endpoint
def ended():
    return closed


@endpoint
def refuse():
    raise InputError("That is not a word list. Choose a text file.")


@endpoint
def divide():
    return 1 // 0


@endpoint
def exhaust():
    return [bytes(2**31 - 2**16) for _ in range(3)]  # WebAssembly has 4 GB at most


@endpoint
def hang(seconds):
    """Report progress once, then spend the time in one piece."""
    for length in 0.02, seconds:
        end = perf_counter() + length
        while perf_counter() < end:
            pass
        yield Progress("Hanging", 0)
    return "done"


@endpoint
def die():
    os.abort()


@endpoint
def import_everything():
    """Import all that the archives hold, and name the modules that were left out but are needed."""
    missing = set()
    for archive in [path for path in sys.path if path.endswith(".zip")]:
        for path in ZipFile(archive).namelist():
            if path.endswith(".pyc") and not path.endswith("__main__.pyc"):
                try:
                    import_module(path.removesuffix(".pyc").replace("/", ".").split(".__init__")[0])
                except ModuleNotFoundError as error:
                    missing.add(error.name)
                except ImportError:
                    pass  # the codecs that only Windows has
    return sorted(filter(None, missing))


@endpoint
def unpacked_by(module):
    """The parts of the page that have been unpacked once this module is imported."""
    import_module(module)
    return [part for part in ("encodings", "documents") if os.path.exists(f"/lib/{part}.zip")]
