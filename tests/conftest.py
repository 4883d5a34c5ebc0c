"""Settings and fixtures for every test."""

import gc
import os
import shutil
import sys

import pytest
from hypothesis import HealthCheck, settings

from tools import PAGE
from tools.page import build_page, write_word_lists
from tools.programs import DICTIONARIES

settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")
# Hundreds of tests start the command, which would otherwise be compiled anew each time.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False


def pytest_addoption(parser):
    parser.addoption("--extended", action="store_true", help="also run the tests marked extended")


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: left out of `python build.py quick`")
    config.addinivalue_line("markers", "extended: other browsers, installs and huge lists")
    config.addinivalue_line("markers", "any_python: a journey that needs Pyodide only if extended")


@pytest.hookimpl(wrapper=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, since a browser's tests spend part of their time waiting."""
    return (yield) + 1


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--extended"):
        left_out = [item for item in items if item.get_closest_marker("extended")]
        config.hook.pytest_deselected(items=left_out)
        items[:] = [item for item in items if not item.get_closest_marker("extended")]


def pytest_collection_finish():
    """Every full pass of the garbage collector would go through all the tests and modules."""
    gc.freeze()


def pytest_sessionstart():
    if "PYTEST_XDIST_WORKER" not in os.environ:
        write_word_lists()


@pytest.fixture(scope="session")
def built_page():
    """dist/index.html, brought up to date. Parallel runs have it built beforehand."""
    return PAGE if "PYTEST_XDIST_WORKER" in os.environ and PAGE.exists() else build_page()


def debian_list(package):
    """A real dictionary. It may be missing only on a system that cannot install it."""
    path = DICTIONARIES[package]
    if not path.exists():
        give_up = pytest.fail if shutil.which("apt-get") else pytest.skip
        give_up(f"{path} is missing: install Debian's {package}")
    return path


@pytest.fixture(scope="session")
def wamerican():
    return debian_list("wamerican")


@pytest.fixture(scope="session")
def wfrench():
    return debian_list("wfrench")
