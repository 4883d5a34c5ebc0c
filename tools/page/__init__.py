"""Builds the one-file page. docs/boot.md describes what goes in it and why."""

import base64
import hashlib
import json
import lzma
import re
import tempfile
from collections.abc import Mapping
from pathlib import Path

import deflate

from tools import CACHE, NODE_MODULES, PAGE, ROOT, BuildError, wordlists
from tools.cache import cached, digest, files_under, write
from tools.commands import run_program
from tools.page.archives import python_archives
from tools.page.libraries import PARTS
from tools.page.licences import NOTICES, licence_notices
from tools.page.typescript import assignment_traits, limit_constants, message_types

WEB = ROOT / "web"
UNPACKED_BY_PYTHON = {*PARTS, "marking"}


def build_page(
    output: Path = PAGE, entry: Path = WEB / "main.tsx", extra: Mapping[str, bytes] | None = None
) -> Path:
    """Write the page. Tests pass their own entry, and `extra` files for pycore's archive."""
    write_word_lists()
    write_message_types()
    bundles = bundle(entry)
    parts = {
        "worker": bundles["worker.js"].encode("ascii"),  # as its data: URL needs
        "editor": bundles["editor.js"].encode(),
        "wasm": (NODE_MODULES / "pyodide" / "pyodide.asm.wasm").read_bytes(),
        **python_archives(extra or {}),
        "licences": licence_notices(json.loads(bundles["packages.json"])).encode(),
    }
    write(output, assemble(bundles["main.js"], bundles.get("main.css", ""), parts).encode())
    write(output.with_name("sw.js"), (WEB / "engine" / "sw.js").read_bytes())
    return output


def write_word_lists() -> None:
    """Fill pycore/data, unless it already holds what today's sources give."""
    data, stamp = ROOT / "pycore" / "data", CACHE / "word-lists"
    sources = [
        Path(wordlists.__file__),
        ROOT / "package-lock.json",
        ROOT / "pyproject.toml",
        *files_under(NOTICES),
        ROOT / "pycore" / "base" / "folding.py",
        *files_under(ROOT / "tools" / "blocklist"),
    ]

    def state() -> bytes:
        return digest(map(Path.read_bytes, sources + files_under(data))).encode()

    if not stamp.exists() or stamp.read_bytes() != state():
        wordlists.write_lists(data)
        write(stamp, state())


def write_message_types() -> None:
    write(WEB / "engine" / "messages.gen.ts", message_types().encode())
    write(WEB / "engine" / "limits.gen.ts", limit_constants().encode())
    write(WEB / "engine" / "assignments.gen.ts", assignment_traits().encode())


def bundle(entry: Path) -> dict[str, str]:
    """The page's script and styles, the worker's script, and the npm packages in them."""
    with tempfile.TemporaryDirectory() as folder:
        run_program("node", Path(__file__).with_name("bundle.mjs"), entry, folder)
        return {path.name: path.read_text(encoding="utf-8") for path in Path(folder).iterdir()}


def assemble(script: str, styles: str, parts: Mapping[str, bytes]) -> str:
    """Fill the slots of web/index.html, and drop its note for those who open it unbuilt."""
    if "<!--" in script and re.search("<script", script, re.IGNORECASE):
        raise BuildError("The bundle holds both `<!--` and `<script`, which HTML cannot inline.")
    rules = policy([script, parts["editor"].decode()], styles)
    slots = {
        "policy": f'<meta http-equiv="Content-Security-Policy" content="{rules}">',
        "styles": f"<style>{styles}</style>",
        "parts": "\n".join(data_block(name, content) for name, content in parts.items()),
        "script": f"<script>{script}</script>",
    }
    template = (WEB / "index.html").read_text(encoding="utf-8")
    template = re.sub(r"\s*<!-- unbuilt -->.*?<!-- /unbuilt -->", "", template, flags=re.DOTALL)
    return re.sub(r"<!-- slot: (\w+) -->", lambda slot: slots[slot[1]], template)


def policy(scripts: list[str], styles: str) -> str:
    """No network at all. Data blocks never run, so adding one to a copy needs no new hash."""
    directives = {
        "default-src": "'none'",
        "script-src": " ".join([*map(source_hash, scripts), "'wasm-unsafe-eval'"]),
        "style-src": source_hash(styles),
        "worker-src": "blob: data: 'self'",  # pycore's worker, a program's, and the hosted sw.js
        "img-src": "data: blob:",
        "font-src": "data:",
        "base-uri": "'none'",
        "form-action": "'none'",
    }
    return "; ".join(f"{name} {sources}" for name, sources in directives.items())


def source_hash(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


def data_block(name: str, content: bytes) -> str:
    """A browser can unpack only gzip. What Python unpacks is in xz, which is a quarter smaller."""
    if name in UNPACKED_BY_PYTHON:
        kind, packed = "x-xz", cached(f"xz-{name}", [content], lambda: lzma.compress(content))
    else:
        kind, packed = "gzip", cached(f"gzip-{name}", [content], lambda: gzipped(content))
    text = base64.b64encode(packed).decode()
    return f'<script type="application/{kind}" id="part-{name}">{text}</script>'


def gzipped(content: bytes) -> bytes:
    """libdeflate's best is 4% smaller than zlib's."""
    return bytes(deflate.gzip_compress(content, 12))
