"""Right programs that mix ways of asking, logging, answering and refusing. All are model-written.

Each way is a line or two of Python, run with `a`, `b`, `words`, `trail` and `seen` at hand.
"""

from random import Random
from textwrap import indent

from tests.testing.styles import SOLVER

OPENINGS = (
    "",
    'print("Word game, version 2")',
    'print("Loaded", len(words), "words")',
    'print("Words:", words)',
    'print("First few:", ", ".join(words[:3]), "...")',
    'print("Longest word:", max(words, key=len))',
    'print("Example: cold -> cord -> card -> ward -> warm")',
    'print("If there is no path, you will be told so.")',
    'for w in words[:30]: print(w, "->", *[x for x in words if near(w, x)])',
    "for n, w in enumerate(words): print(n, w)",
    'print("reading", len(words), "words", file=sys.stderr)',
)
PROMPTS = (
    ("", ""),
    ("Enter start word:", "Enter end word:"),
    ("From? ", "To? "),
    ("first word\n", "second word\n"),
    ("> ", "> "),
    ("Palabra inicial ", "Palabra final "),
)
ECHOES = (
    "",
    "",
    "print(a, b)",
    'print(f"{a} -> {b}")',
    'print(f"Finding path from {a} to {b}...")',
    'print(f"start = {a}\\nend = {b}")',
    'print(f"=== {a.upper()} / {b.upper()} ===")',
    "print(a in words, b in words)",
    'print("start found:", a in words)',
    'print("indices", *[words.index(w) if w in words else -1 for w in (a, b)])',
    'print(f"DEBUG {[a, b]}", file=sys.stderr)',
    'print(f"{a} has neighbours", [w for w in words if near(a, w)])',
)
LOGS = (
    "",
    "",
    "",
    "for t in seen: print(t[-1])",
    "for t in seen: print(t)",
    'for t in seen: print("visiting", t[-1])',
    'for t in seen: print("Current path:", " -> ".join(t))',
    'for t in seen: print(f"{t[-1]} has length {len(t)}")',
    'for t in seen: print(f"{t[-1]} is not {b}")',
    'for t in seen[1:]: print(t[-2], "->", t[-1])',
    'for t in seen: print("No match yet")',
    "for t in seen: print(t[-1], file=sys.stderr)",
    'print("." * len(seen))',
    "print({t[-1]: len(t) for t in seen})",
    'if trail: print("Found it!")',
    'if trail: print("backtracking:", *trail[::-1])',
)
ROUTES = (
    "print(trail)",
    "print(*trail)",
    'print(*trail, sep="\\n")',
    'print(" -> ".join(trail) + " -> ")',
    'print("Ladder (%d words): %s" % (len(trail), ", ".join(trail)))',
    "print(f\"Found path of {len(trail)} cities\\n[{', '.join(trail)}]\")",
    'print(f"{a} to {b} in {len(trail) - 1} moves:", *trail)',
    'for n, w in enumerate(trail): print(f"| {n:2} | {w:6} |")',
    'for n, w in enumerate(trail): print(" " * n + w)',
    'for x, y in zip(trail, trail[1:]): print(x, "=>", y)',
    'for n in range(0, len(trail), 3): print(*trail[n:n + 3], sep=" > ")',
    'print("START", *trail, "GOAL", sep=" -> ")',
    'print("Start:", a); [print("Next:", w) for w in trail[1:-1]]; print("End:", b)',
    'print(__import__("json").dumps({"from": a, "to": b, "path": trail}, indent=1))',
    'print("\\n  |\\n  v\\n".join(trail))',
    'for w in trail: print(w, f"({sum(x != y for x, y in zip(w, b))} letters to go)")',
    'print("Weg:", "-".join(trail).upper())',
)
LENGTHS = (
    'print(f\'The shortest snake that begins with "{a}" and ends with "{b}" has length \''
    ' f"{len(trail)}.")',
    'print("Length:", len(trail))',
    "print(len(trail))",
    'print(f"Shortest snake: {len(trail)} words")',
    'print(f"{a} ~ {b} = {len(trail)}")',
    'print(f"Il serpente ha {len(trail)} parole")',
    'print(f"snake of length {len(trail)}:", *trail)',
)
STEPS = (
    'print(*notes(trail), sep="\\n")',
    'print(*notes(trail), "", sep="\\n")',
    'print(f"{a} can be changed to {b}:", *notes(trail), sep="\\n")',
    'for n, line in enumerate(notes(trail)): print(f"{n}. {line}")',
    'for line in notes(trail): print("   ", line)',
)
AFTERWORDS = (
    "",
    "",
    "",
    'print("Explored", len(seen), "words")',
    'print("Words:", len(seen))',
    'print("Steps taken:", len(seen))',
    'print(f"Search length {len(seen)}")',
    'print("Visited:", [t[-1] for t in seen])',
    'print("[debug]", trail)',
    'print("Reversed:", *trail[::-1])',
    'print("Letters:", len("".join(trail)))',
    'print("Errors: none")',
    'print("No more words to check")',
    'print("Not visited:", *[w for w in words if w not in trail][:4])',
    'print(f"Done with {a} and {b}")',
    'print("Middle word:", trail[len(trail) // 2] if trail else "-")',
)
NO_ROUTES = (
    'print(f\'The words "{a}" and "{b}" are not connected.\')',
    'print(f\'No Path was found between "{a}" and "{b}"\')',
    'print("no path")',
    'print("Keine Lösung")',
    'print(f"{a} -/-> {b}")',
    'print(f"{a} -> {b}: impossible")',
    "print(f\"Stuck. Furthest I got: {' '.join(seen[-1])}\")",
    'print("No ladder. Reachable words:", [t[-1] for t in seen])',
    'print(f"Path from {a} to {b}:\\nnone")',
    'print(f"{b} not found")',
    'print(f"{b} was not found in the graph from {a}")',
    'print("Unreachable", file=sys.stderr)',
    'print("Not connected (length 0)")',
)
UNKNOWNS = (
    'print("You entered a word that is not in the list.")',
    'print(f"{bad} is not in the dictionary")',
    'print(f"Unknown word in {a}, {b}")',
    'print(f"{a} or {b} is not a word")',
    'print(f"{bad}? Try one of", *words[:3])',
    "print(f\"{a}: {'ok' if a in words else 'missing'}, \""
    " f\"{b}: {'ok' if b in words else 'missing'}\")",
    'print("Mot inconnu :", bad)',
    'print("invalid input", file=sys.stderr)',
)
ANSWERS = {"snake": LENGTHS, "ladder": ROUTES, "transform": STEPS}
LOADING = {"snake": 'input("File: ")', "ladder": '"dictionary.txt"', "transform": '"words.txt"'}

PROGRAM = """RULE = {rule!r}
{solver}
words = load({loading})
{opening}
while (a := print({prompts[0]!r}, end="") or token())[:1] not in ("", "*"):
    b, seen = print({prompts[1]!r}, end="") or token(), []
{echo}
    trail = solve(words, a, b, seen.append)
{log}
    if bad := next((w for w in (a, b) if w not in words), ""):
        {unknown}
    elif trail:
        {answer}
    else:
        {no_route}
{afterword}
    if RULE != "transform":
        break
"""


def mixture(seed):
    """A rule, and a right program for it."""
    pick = Random(seed).choice
    rule = pick(list(ANSWERS))
    return rule, PROGRAM.format(
        rule=rule,
        solver=SOLVER,
        loading=LOADING[rule],
        opening=pick(OPENINGS),
        prompts=pick(PROMPTS),
        echo=indent(pick(ECHOES), "    "),
        log=indent(pick(LOGS), "    "),
        unknown=pick(UNKNOWNS),
        answer=pick(ANSWERS[rule]),
        no_route=pick(NO_ROUTES),
        afterword=indent(pick(AFTERWORDS), "    "),
    )
