"""pycore in a process of this machine's Python, standing in for the page's worker.

Pyodide takes a third of a journey's time, and most journeys are about the page. Those
marked `any_python` use this instead, but for `--extended`, under which all use the page's own.
"""

import multiprocessing
import pkgutil
from base64 import b64decode, b64encode
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from pycore import api
from pycore.api._jobs import Job

WORKER = Path(__file__).with_name("native_worker.js")
SLICE = 0.05
ENDPOINTS = [module.name for module in pkgutil.iter_modules(api.__path__, "pycore.api.")]
CAN_FORK = "forkserver" in multiprocessing.get_all_start_methods()
STARTER = multiprocessing.get_context("forkserver" if CAN_FORK else "spawn")
STARTER.set_forkserver_preload([__name__, *ENDPOINTS, "chardet"])

jobs = {}


def serve(request):
    """What web/engine/python.ts does, with bytes in base64."""
    match request:
        case {"type": "provide", "id": name, "bytes": content}:
            api.sources[name] = b64decode(content)
        case {"type": "forget", "id": name}:
            del api.sources[name]
        case {"type": "cancel", "id": number} if number in jobs:
            jobs.pop(number).close()
        case {"type": "call", "id": number, "name": name, "json": json, "attachments": files}:
            jobs[number] = Job(name, json, list(map(b64decode, files)))
            return serve({"type": "advance", "id": number})
        case {"type": "advance", "id": number}:
            outcome, json, files = jobs[number].advance(SLICE)
            if outcome != "progress":
                jobs.pop(number).close()
            return [outcome, json, *(b64encode(file).decode() for file in files)]
    return None


class NativePythons:
    """A new process for each worker of a context's pages, so that a reload forgets as it should."""

    def __init__(self):
        self.processes = {}

    def serve_in(self, context):
        context.expose_function("askPython", self.ask)
        context.add_init_script(path=WORKER)

    def ask(self, worker, request):
        if worker not in self.processes:
            self.processes[worker] = ProcessPoolExecutor(1, STARTER)
        return self.processes[worker].submit(serve, request).result()

    def close(self):
        for process in self.processes.values():
            process.shutdown()
