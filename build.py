"""Wordtrail's tasks. Each installs what it needs: `python build.py [TASK] [ARGUMENTS]`."""

import sys

if sys.version_info < (3, 11):  # noqa: UP036 (the check is for those who run it on an older one)
    sys.exit("Wordtrail needs Python 3.11 or later: https://www.python.org/downloads/")

import webbrowser
from concurrent.futures import ThreadPoolExecutor

from tools import PAGE, ROOT, BuildError, install, programs
from tools.commands import node_tool, python, run_program, venv_tool

IN_PARALLEL = ["--numprocesses=logical", "--dist=worksteal"]


def build(arguments: list[str]) -> None:
    """write dist/index.html (the default)"""
    install.for_building()
    python("-m", "tools.page", *arguments)


def run(arguments: list[str]) -> None:
    """build the page and open it"""
    build(arguments)
    if not webbrowser.open(PAGE.as_uri()):
        print(f"Open this file in a browser: {PAGE}")


def lint(arguments: list[str]) -> None:
    """check style, types, the order of imports and the workflow"""
    install.for_developing()
    python("-m", "tools.page", "--types-only")
    venv_tool("ruff", "check")
    venv_tool("ruff", "format", "--check")
    venv_tool("mypy")
    venv_tool("lint-imports", "--no-logo")
    node_tool("biome", "check", "--error-on-warnings")
    node_tool("tsc")
    if actionlint := programs.actionlint():
        run_program(actionlint, *ROOT.glob(".github/workflows/*.yml"))


def test(arguments: list[str]) -> None:
    """lint, build and run the tests; --extended adds other browsers, installs and huge lists"""
    install.for_testing()
    if "--extended" in arguments:
        programs.other_browsers()
    lint([])
    build([])
    with ThreadPoolExecutor() as beside:
        in_node = beside.submit(node_tool, "vitest", "run")
        python("-m", "pytest", *IN_PARALLEL, *arguments)
    in_node.result()


def quick(arguments: list[str]) -> None:
    """run only the Python tests that need no browser, compiler or huge list"""
    install.for_testing()
    left_out = ["--ignore=tests/browser", "-m", "not slow"]
    python("-m", "pytest", *IN_PARALLEL, *left_out, *arguments)


def bench(arguments: list[str]) -> None:
    """measure Wordtrail against its peers"""
    install.for_benchmarks()
    build([])
    python("-m", "tests.bench", *arguments)


TASKS = {task.__name__: task for task in (build, run, test, quick, lint, bench)}


def main(name: str = "build", *arguments: str) -> int:
    if name not in TASKS:
        print(__doc__, *(f"  {key:6} {task.__doc__}" for key, task in TASKS.items()), sep="\n")
        return 0 if name in ("-h", "--help") else 2
    try:
        TASKS[name](list(arguments))
    except BuildError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
