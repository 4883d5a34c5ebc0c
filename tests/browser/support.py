"""Plain helpers for tests of the built page."""

import os

from playwright.sync_api import Error

from tools import NODE_MODULES
from tools.programs import find_chromium

# Generous, because Python starts in every test and the machine may be busy.
TIMEOUT_MS = int(os.environ.get("WORDTRAIL_WAIT", 120)) * 1000
LOCAL = ("file:", "blob:", "data:", "about:")
REPORT_VIOLATIONS = """
addEventListener("securitypolicyviolation", (event) =>
  console.error(`policy violation: ${event.violatedDirective} ${event.blockedURI}`));
"""
RUN_AXE = 'axe.run({ preload: false, resultTypes: ["violations"] }).then((r) => r.violations)'


def launch_chromium(playwright, *flags):
    try:
        arguments = ["--disable-gpu", *flags]
        return playwright.chromium.launch(executable_path=find_chromium(), args=arguments)
    except Error as error:
        advice = "Run `python build.py test`, or set WORDTRAIL_CHROMIUM to a Chromium or Chrome."
        raise RuntimeError(f"Chromium did not start. {advice}") from error


def sooner(usual_ms, shorter_ms):
    """A script under which the page's timers of one length go off sooner."""
    return f"""window.setTimeout = new Proxy(setTimeout, {{
      apply: (real, _, [then, delay]) => real(then, delay === {usual_ms} ? {shorter_ms} : delay),
    }});"""


def watch(context, allowed=LOCAL):
    """A list that gains a line for each network request, policy violation and error."""
    problems = []

    def on_request(request):
        if not request.url.startswith(allowed):
            problems.append(f"network request: {request.url}")

    def on_console(message):
        if message.type == "error":
            problems.append(f"console error: {message.text}")

    context.add_init_script(REPORT_VIOLATIONS)
    context.on("request", on_request)
    context.on("console", on_console)
    context.on("weberror", lambda event: problems.append(f"page error: {event.error}"))
    return problems


def axe(page):
    """Assert that axe-core finds no violation in the page as it stands."""
    if not page.evaluate("'axe' in window"):
        # Evaluated, not added as a script, so the page's policy stays in force.
        page.evaluate((NODE_MODULES / "axe-core" / "axe.min.js").read_text(encoding="utf-8"))
    found = [
        f"{violation['id']} at {node['target']}: {node['failureSummary']}"
        for violation in page.evaluate(RUN_AXE)
        for node in violation["nodes"]
    ]
    assert not found, "\n".join(found)


def load_file(page, path):
    page.get_by_label("Word file", exact=True).set_input_files(path)


def solve(page, tab, start=None, end=None):
    """Press Solve on a tab, with its example or the given words, and return the Answer region."""
    page.get_by_role("tab", name=tab, exact=True).click()
    for name, word in (("Start word", start), ("End word", end)):
        if word is not None:
            page.get_by_label(name, exact=True).fill(word)
    page.get_by_role("button", name="Solve", exact=True).click()
    return page.get_by_role("region", name="Answer", exact=True)
