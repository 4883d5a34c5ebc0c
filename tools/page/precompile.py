"""Runs inside Pyodide, whose bytecode is not that of the Python that runs the build.

Reads /job/sources.zip. Writes /job/pycore.out and /job/marking.out, all of pycore compiled;
/job/library.out, those modules of the standard library that pycore can reach; and one more for each
of /job/parts.json, with its packages and the standard modules that only they need. /job/rest.out is
for a student's program: the source of every module that the library lacks or has only a stand-in
for.
"""

import ast
import hashlib
import json
import marshal
import sys
from collections.abc import Iterator, Mapping
from importlib.util import MAGIC_NUMBER, resolve_name
from pathlib import Path
from zipfile import ZipFile, ZipInfo

# Imported by CPython's C and Pyodide's JavaScript, where no import statement shows it.
IMPORTED_UNSEEN = ["_pylong", "_strptime", "annotationlib", "copyreg", "pyodide.code", "warnings"]
NO_COLOURS = b"""
class Theme:
    def __getattr__(self, name):
        return self if name == "traceback" else ""

def get_theme(**_): return Theme()
def can_colorize(**_): return False
"""
STAND_INS = {
    # Pyodide imports these as it starts, for an event loop and a package installer that the page
    # never uses. They bring in sockets, TLS and more, so they are cut down to the names it wants.
    "asyncio/__init__.py": b"ensure_future = get_event_loop = None",
    "pyodide/webloop.py": b"def _initialize_event_loop(): pass",
    "pyodide/_package_loader.py": b"SITE_PACKAGES = DSO_DIR = ...\ninit_loaded_packages = tuple",
    # The same for mammoth and xml.sax, which could fetch what a document links to.
    "urllib/request.py": b"urlopen = None",
    # Colours for tracebacks, and help() for Pyodide's objects, take a sixth of Python's start.
    "_colorize.py": NO_COLOURS,
    "_pyodide/docstring.py": b"dedent_docstring = get_cmeth_docstring = lambda _: ''",
}
# The standard library imports these inside functions, for self-tests, help and networking.
# They are still shipped if pycore names them, or any shipped module imports them at its top.
NOT_FOLLOWED = {
    *("_pydatetime", "_pyrepl", "argparse", "concurrent", "ctypes", "doctest", "email", "ftplib"),
    *("getopt", "http", "multiprocessing", "pdb", "plistlib", "pydoc", "tarfile", "unittest"),
    *("importlib.metadata", "pyodide.console", "pyodide.http", "urllib.request", "webbrowser"),
}
# The half of pycore that judges students is a part of its own: opening the page needs none of it.
MARKING = tuple(f"pycore/{name}/" for name in ("answers", "judging", "testing", "marking", "kit"))
UNCHECKED_HEADER = MAGIC_NUMBER + b"\1\0\0\0" + bytes(8)

Import = tuple[str, bool]  # a module's name, and whether it is imported inside a function


def module_name(path: str) -> str:
    return path.removesuffix("c").removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def imports_in(tree: ast.Module, package: str) -> Iterator[Import]:
    """Every name that an import statement could make into a module."""
    stack: list[tuple[ast.AST, bool]] = [(tree, False)]
    while stack:
        node, lazy = stack.pop()
        if isinstance(node, ast.Import):
            yield from ((alias.name, lazy) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = resolve_name("." * node.level + (node.module or ""), package)
            yield from ((f"{base}.{alias.name}", lazy) for alias in node.names)
        elif isinstance(node, ast.If) and never_runs(node.test):
            stack += [(child, lazy) for child in node.orelse]
        else:
            lazy = lazy or isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
            for field in ("body", "orelse", "handlers", "finalbody", "cases"):
                stack += [(child, lazy) for child in getattr(node, field, ())]


def never_runs(test: ast.expr) -> bool:
    return ast.unparse(test) in ("TYPE_CHECKING", "typing.TYPE_CHECKING", "__name__ == '__main__'")


def compiled(path: str, source: bytes) -> tuple[bytes, list[Import]]:
    """A module's .pyc and its imports."""
    kept = Path("/cache", hashlib.sha1(path.encode() + source).hexdigest())
    if not kept.exists():
        tree = ast.parse(source, path)
        is_ours = path.startswith("pycore/")  # and so keeps its assertions
        if is_ours:
            strip_for_readers_only(tree)
        code = compile(tree, path, "exec", dont_inherit=True, optimize=0 if is_ours else 2)
        imports = sorted(set(imports_in(tree, path.rpartition("/")[0].replace("/", "."))))
        keep(kept, marshal.dumps((UNCHECKED_HEADER + marshal.dumps(code), imports)))
    result: tuple[bytes, list[Import]] = marshal.loads(kept.read_bytes())
    return result


def strip_for_readers_only(tree: ast.Module) -> None:
    """Drop docstrings and functions' annotations. A class's are its fields, and stay."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value.value = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None


def keep(path: Path, content: bytes) -> None:
    """Whole or not at all, since builds share the cache."""
    partial = path.with_name(f"{path.name}.{Path('/job/id').read_text()}")
    partial.write_bytes(content)
    partial.replace(path)


def with_parents(name: str) -> list[str]:
    parts = name.split(".")
    return [".".join(parts[: size + 1]) for size in range(len(parts))]


def reachable(roots: list[str], archive: ZipFile) -> dict[str, bytes]:
    """The .pyc files of the roots and of all that they import, however indirectly."""
    unseen = {module_name(path): path for path in archive.namelist() if path.endswith(".py")}
    # Codecs are looked up by name, and so is the Python half of Pyodide's core.
    frontier = roots + [name for name in unseen if name.startswith(("encodings.", "_pyodide."))]
    files = {}
    while frontier:
        for name in unseen.keys() & with_parents(frontier.pop()):
            path = unseen.pop(name)
            files[path + "c"], imports = compiled(path, STAND_INS.get(path) or archive.read(path))
            frontier += [
                imported
                for imported, lazy in imports
                if not lazy or NOT_FOLLOWED.isdisjoint(with_parents(imported))
            ]
    return files


def write_archive(path: str, files: Mapping[str, bytes]) -> None:
    """Uncompressed, since the page compresses it whole; undated, so that builds are alike."""
    with ZipFile(path, "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name])


def compiled_packages(packages: list[str], sources: ZipFile) -> tuple[dict[str, bytes], list[str]]:
    """The files of these packages, and what they import."""
    files, needed = {}, []
    for path in sources.namelist():
        if path.partition("/")[0] not in packages:
            continue
        if path.endswith(".py"):
            files[path + "c"], imports = compiled(path, sources.read(path))
            needed += [name for name, _ in imports]
        else:
            files[path] = sources.read(path)
    return files, needed


def bare(source: bytes) -> bytes:
    """Source without its comments and docstrings, which are much of its size."""
    kept = Path("/cache", f"bare-{hashlib.sha1(source).hexdigest()}")
    if not kept.exists():
        tree = ast.parse(source)
        for node in ast.walk(tree):
            if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
                node.value.value = ""
        keep(kept, ast.unparse(tree).encode())
    return kept.read_bytes()


def rest_of(standard: ZipFile, library: Mapping[str, bytes]) -> dict[str, bytes]:
    return {
        path: bare(standard.read(path))
        for path in standard.namelist()
        if path.endswith(".py") and path.partition("/")[0] not in ("pyodide", "_pyodide")
        if path in STAND_INS or path + "c" not in library
    }


def main() -> None:
    sources = ZipFile("/job/sources.zip")
    standard = ZipFile(next(path for path in sys.path if path.endswith(".zip")))
    pycore, needed = compiled_packages(["pycore"], sources)
    library = reachable([*IMPORTED_UNSEEN, *map(module_name, STAND_INS), *needed], standard)
    missing = {name.split(".")[0] for name in needed} - {"pycore", *sys.stdlib_module_names}
    marking = {path: pycore.pop(path) for path in list(pycore) if path.startswith(MARKING)}
    write_archive("/job/marking.out", marking)
    homes = {module_name(path): "marking" for path in sorted(marking) if path.endswith(".pyc")}
    placed = set(library)
    for part, packages in json.loads(Path("/job/parts.json").read_text()).items():
        files, needed = compiled_packages(packages, sources)
        files |= reachable(needed, standard)
        files = {path: content for path, content in files.items() if path not in placed}
        write_archive(f"/job/{part}.out", files)
        placed.update(files)
        homes |= {module_name(path): part for path in sorted(files) if path.endswith(".pyc")}
        missing -= set(packages)
    pycore["homes.pyc"], _ = compiled("homes.py", f"HOMES = {homes!r}".encode())
    Path("/job/missing").write_text(" ".join(missing))
    write_archive("/job/pycore.out", pycore)
    write_archive("/job/library.out", library)
    write_archive("/job/rest.out", rest_of(standard, library))


if __name__ == "__main__":
    main()
