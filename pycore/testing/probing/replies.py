"""What a prompt, a menu or a usage line seems to ask for. These are guesses, likeliest first."""

import re
from collections.abc import Iterator, Sequence

from pycore.testing.terms import Terms

PAIR = "{start} {end}"
OUTPUT_FILE = "output.txt"
MANY = "1000"


def _any_of(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


_YES_OR_NO = _any_of(r"\by(?:es)?\W{1,4}(?:or\W+)?no?\b|^\W*(?:do|would|are|shall) (?:you|i)\b")
_FILE = _any_of(r"file|dict|path to|lexicon|word ?list|\.txt|^\W*path\W*$")
_OUTPUT = _any_of(r"\bout|save|write|result")
_QUERIES = _any_of(r"quer|pair|test|puzzle")
_LENGTH = _any_of(r"length|how (?:many letters|long)|number of (?:letters|char)|word.?size|\blen\b")
_LIMIT = _any_of(r"max|limit|depth|hops")
_HOW_MANY = _any_of(r"how many|number of")
_BOTH = _any_of(r"\btwo\b|\bboth\b|\bpair\b|\bwords\b|\b2 words|separated|start\w* and\b")
_END = _any_of(r"\bend|last|second|target|goal|dest|final|finish|word\W*2|2nd|^\W*to\W*$")
_START = _any_of(r"start|begin|first|source|initial|origin|\bsrc|word\W*1|1st|^\W*from\W*$")
_PAUSE = _any_of(r"(?:press|hit) (?:<?enter|return|any key)\W* to (?!quit|exit|stop|end)")
_QUITTING = _any_of(r"quit|exit|\bstop|leave|\bbye|terminate|\bclose|\bend (?:the )?(?:prog|game)")
_ASIDE = _any_of(r"\([^()]*(?:quit|exit|stop|finish|to end)[^()]*\)|,? or\b.*(?:quit|exit|stop).*")
_OPTIONS = (
    _any_of(
        r"(?:^|(?<=\s))[\[(]?(?P<key>\w)(?:[\]).:]|\s?[-=–](?!letter|char))\s*"
        r"(?P<label>[a-z][a-z ,'-]{2,})"
    ),
    _any_of(r"[|│║*#] +(?P<key>\d) +(?P<label>[a-z][a-z ,'-]{2,})"),  # in a box
    _any_of(r"(?P<label>\w*[\[(](?P<key>\w)[\])]\w+)"),
    _any_of(
        r"""(?:["'`]|(?:press|type|enter|or) )(?P<key>[\w*/!#:.-]+)["'`]? (?:to|for) """
        r"(?P<label>\w+(?: (?!or\b)[a-z]+){0,3})"
    ),
)
_KEY_NAMES = {"enter": "", "return": "", "nothing": "", "blank": ""}
_QUITS = "q", "n", "", "quit", "exit", "0", "no", "x", "*", "-1", "/quit"
_PLACEHOLDER = re.compile(r"<[^<>]+>|\[[^\[\]]+\]|\S+")


def replies_to(terms: Terms, shown: str, typed: Sequence[str]) -> list[str]:
    """Lines to type, after `typed`, at a program that has since printed `shown`."""
    question = _ASIDE.sub("", last_question(shown))
    words = _next_words(terms, question, "\n".join(typed))
    keys = [key for key in _menu_keys(terms, shown) if key not in typed]
    asked = list(_asked_for(terms, question, typed))
    first = [*keys[:3], *asked] if keys and not _is_prompt(question) else asked
    others = ["{file}"] * ("{" not in "".join(typed)) + ["", "1"]
    return list(dict.fromkeys([*first, *words, *keys[:2], *others]))[:4]


def last_question(shown: str) -> str:
    """A line that only marks the place to type belongs to the one above it."""
    lines = [line.strip() for line in shown.splitlines() if re.search(r"\w", line)]
    return lines[-1] if lines else ""


def asks_for_the_end_first(prompts: Sequence[str]) -> bool:
    """Whether, of two prompts, the first plainly asks for the end and the second for the start."""
    meanings = [(bool(_START.search(text)), bool(_END.search(text))) for text in prompts]
    return meanings == [(False, True), (True, False)]


def asks_to_go_on(shown: str) -> bool:
    """Whether it puts a question or a menu between two queries."""
    return bool(_YES_OR_NO.search(last_question(shown))) or len(options_in(shown)) > 1


def choices_in(shown: str) -> list[str]:
    """A question's yes and no, in any language.

    >>> choices_in("Devam? (e/h): "), choices_in("Nochmal [ja / nein]?"), choices_in("Next?")
    (['e', 'h'], ['ja', 'nein'], [])
    """
    found = re.search(r"[(\[](\w{1,4}) ?/ ?(\w{1,4})[)\]]", last_question(shown))
    return [choice.lower() for choice in found.groups()] if found else []


def ways_to_quit(shown: str) -> list[str]:
    """Each is typed twice, since some programs read two words before they look at the first."""
    offered = [key for key, label in options_in(shown) if _QUITTING.search(label)]
    refusals = ["n", "no"] if _YES_OR_NO.search(last_question(shown)) else choices_in(shown)[1:]
    return [f"{key}\n{key}\n" for key in dict.fromkeys([*offered, *refusals, *_QUITS])]


def options_in(shown: str) -> list[tuple[str, str]]:
    """The keys of a menu, with what each does.

    >>> options_in("1) Find a ladder\\n2) Quit"), options_in("[s]olve or e[x]it?")
    ([('1', 'Find a ladder'), ('2', 'Quit')], [('s', 'solve'), ('x', 'exit')])
    """
    found = (match for pattern in _OPTIONS for match in pattern.finditer(shown[-2000:]))
    labels = {match["key"]: re.sub(r"[\[\]()]", "", match["label"]).strip() for match in found}
    return [(_KEY_NAMES.get(key.lower(), key), label) for key, label in labels.items()]


def arguments_from(terms: Terms, printed: str) -> tuple[str, ...]:
    """The arguments that a usage line names; none if there is no such line."""
    usage = re.search(r"(?i)usage\W*?:?\s+(?:(?:java|python3?)\s+)?\S+[ \t]+(.+)", printed)
    arguments: list[str] = []
    for part in _PLACEHOLDER.findall(usage[1]) if usage else ():
        if part.startswith("-"):
            arguments.append(part)
        elif not part.startswith("[-"):
            name = re.sub(r"[_<>\[\]-]", " ", part).strip()
            name += " file" * bool(_OUTPUT.search(name) or "graph" in name.lower())
            guesses = [
                *_asked_for(terms, name, arguments),
                *_next_words(terms, name, str(arguments)),
            ]
            arguments += guesses[0].split() if guesses else []
    return tuple(arguments)


def _is_prompt(question: str) -> bool:
    """Whether a line asks for a file or a word, and is no entry of a menu."""
    is_plain = not options_in(question) and not re.search(
        r"(?i)choi|choose|option|select", question
    )
    return is_plain and any(each.search(question) for each in (_FILE, _START, _END, _BOTH))


def _asked_for(terms: Terms, question: str, typed: Sequence[str]) -> Iterator[str]:
    """Anything but the two words."""
    is_for_a_word = _START.search(question) or _END.search(question)
    if _YES_OR_NO.search(question):
        yield from ("n", "y", "no", "yes")
    if _PAUSE.search(question):
        yield ""
    if _FILE.search(question) and not (is_for_a_word and "{file}" in typed):
        yield from _files(terms, question, typed)
    if _LIMIT.search(question):
        yield MANY
    if _LENGTH.search(question) and not is_for_a_word:
        yield "{length}"
    elif _HOW_MANY.search(question):
        yield "{count}\n{words}" if re.search(r"(?i)words", question) else "1"


def _files(terms: Terms, question: str, typed: Sequence[str]) -> Iterator[str]:
    has_graph = terms.assignment.has_graph_file
    if has_graph and "graph" in question.lower():
        yield "{graph}"
    if _OUTPUT.search(question):
        yield "{graph}" if terms.is_stage_one else OUTPUT_FILE
    if "{file}" in typed or _QUERIES.search(question):
        yield "{graph}" if terms.is_stage_one else "{pairs}"
    yield "{file}"


def _next_words(terms: Terms, question: str, typed: str) -> list[str]:
    """The end word goes first only where the prompt says so, since direction is a rule."""
    has_start, has_end = "{start}" in typed, "{end}" in typed
    if has_start or has_end:
        return [] if has_start and has_end else ["{start}" if has_end else "{end}"]
    if _BOTH.search(question) or (_START.search(question) and _END.search(question)):
        return [PAIR, "{start}", "{start},{end}"] if "comma" not in question else ["{start},{end}"]
    is_for_the_end = terms.assignment.is_directed and _END.search(question)
    return ["{end}", "{start}"] if is_for_the_end else ["{start}", PAIR]


def _menu_keys(terms: Terms, shown: str) -> list[str]:
    """What loads comes before what searches, and the assignment's own search before another."""
    is_shortest = terms.assignment.needs_shortest(terms.course) or not terms.course.needs_trace
    wanted = [
        "load|read|open|build|creat|generat",
        "short|bfs|breadth" if is_shortest else "dfs|depth",
        f"find|solve|search|path|{terms.assignment.name}|enter",
    ]
    options = [(key, label) for key, label in options_in(shown) if not _QUITTING.search(label)]
    options.sort(key=lambda option: [not re.search(want, option[1].lower()) for want in wanted])
    return [key for key, _ in options]
