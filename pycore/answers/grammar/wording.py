"""What programs print around their answers: prompts, crashes, pleasantries and logs."""

import re

# No prompt, message or heading is longer. It also bounds the time that any pattern can take.
MAX_SENTENCE = 600

ROUTE = (
    r"(?:route|path|(?:word-?)?ladder|snake|solution|transform(?:ation)?|way|sequence|chain"
    r"|series|connection|conversion|link|bridge|doublet|answer|result)s?\b"
)
ABOUT_A_ROUTE = re.compile(rf"\b(?:{ROUTE}|cities)")

# A list after one of these is a search at work, or is somebody else's answer.
WORKING = re.compile(
    r"\b(?:visit|(?:de|en)?queue|a?stack|frontier|fringe|seen|neighbo|adjacen|candidate|current|cur"
    r"|partial|tr(?:y|ied)|check|explor|expand|consider|examin|process|pop|push|add|remov|skip|debug"
    r"|trace|log|level|depth(?!.first)|layer|backtrack|dead|open|closed|used|so far|child|successor"
    r"|expect|example|e\.g|usage|todo|dict|load|word ?list|invalid|not?\b"
    r"|^attempt(?:ing|ed|[ \d:]*$)|guess|te?mp\b|temporary|working|evaluat|inspect|extending"
    r"|tentative|maybe|unverified|in progress|hint|old\b|previous|model answer|should be)"
)

_IMPERATIVE = r"(?:please,? )?(?:enter|type|input|give|choose|provide|what|which)\b"
_PROMPT_WORD = (
    r"(?:the|your|a|two|words?|input|start(?:ing)?|begin(?:ning)?|end(?:ing)?|first|second|1st|2nd"
    r"|last|final|initial|source|origin|target|goal|dest(?:ination)?|from|to|and|dictionary|file"
    r"|name|filename|one|(?:begin|start|end)_?word|word ?#?[12])"
)
PROMPT = re.compile(
    rf"(?:{_IMPERATIVE} (?![-=]+>|(?:is|was) not|and \S+ are|not |error|words? (?:is |are )?not"
    r"|\((?:ch|ins|del))(?:\([^()]*\)|[^:>?(\[])*(?:\[[^\]]*\])?[:?>]"
    rf"|(?:{_PROMPT_WORD}\b ?){{1,4}}(?:\([^()]*\) ?)?[:?>=](?!>)|>+"
    rf"|{_IMPERATIVE}(?: {_PROMPT_WORD})+\b(?= \S+$|$))[:>?\s]*"
)
_PAUSE = (
    r"(?:please )?(?:press|hit) (?:the |on )?[<\['\"]?(?:any key|a key|enter|return)\b"
    r"|press \S+ to (?:quit|exit|continue)"
)
PAUSE = re.compile(_PAUSE, re.IGNORECASE)
# Where one line holds two things, because the first was printed with no newline.
RUN_ON = re.compile(
    rf"(?<=[.!]) ?(?={_IMPERATIVE} [^.!]*[:?>]|the shortest snake|the words \"|you entered)"
    rf"|(?<=[\w.!\])])(?<!please)(?<!\bor) ?(?={_PAUSE})(?![^(]*\))"
)
FILE_LABEL = re.compile(r"(?:\b(?:file|(?:file ?)?name|dictionary)|^(?:the |your )?input)\W*$")
ABOUT_WORDS = re.compile(r"\b(?:words?|in|on|from)\b")
START_LABELS = "start", "begin", "from", "source"
ASKS_A_NUMBER = re.compile(r"length|size|number|how many|choice|option")
TYPED_ASIDE = re.compile(r"\*.{0,30}|/?(?:quit|exit)|\S+\.(?:txt|dat|in|csv)")
_THE_LIST = r"(?:(?:the |input )(?:file|list)|(?:the )?(?:dictionary|word ?list)(?: file)?)"
CRASH = re.compile(
    r"exception in thread \S+ (?:\w+\.)*(\w+)|traceback \(most recent call last\)"
    r"|^(?:java|std)\S*?(\w+(?:exception|error))\b|(segmentation fault|bus error|core dumped)"
    r"|terminate called|terminating (?:due to|with) uncaught|unhandled exception"
    r"|addresssanitizer|interrupted by signal|exit code (?:13[49]|-10737\d+)"
    r"|\.(?:java|cpp|cc|c|h):\d+(?::\d+)?: (?:fatal )?error|find or load main class"
    r"|(command not found|is not recognized as|\.txt\S* (?:was |does )?not (?:found|exist))"
    rf"|(?:(?:^|: ){_THE_LIST} (?:\w+ )?(?:\w*n[o']t (?:be )?(?:found|located|exist)|missing)"
    rf"|(?:n[o']t|unable to|failed to) (?:find|locate|load) (?:{_THE_LIST}|file))\W*$"
    r"|^\S*sh: \d+:|^dictionary not found|not find (?:the )?(?:file )?\S+\.txt"
    r"|(no such file|file not found|(?:(?:could |can )?\w*n[o']t|unable to|failed to) "
    r"(?:open|read) (?!word \S+:? (?:is )?not|.*try again)\S+ ?\S*)",
    re.IGNORECASE,
)
CRASH_DETAIL = re.compile(
    r"\s+\S|at \S+\(|caused by|during handling|abort|\S*sh: |what\(\)"
    r"|(?:\w+\.)*\w*(?:error|exception|interrupt|iteration)\b",
    re.IGNORECASE,
)
END_OF_INPUT = "EOFError", "NoSuchElementException"
PYTHON_ERROR = re.compile(r"(?:\w+\.)*(\w*(?:Error|Exception|Interrupt|Iteration))\b")
_NOISE = re.compile(
    r"(?:process (?:finished|exited|returned)|program (?:ended|finished|exited)|build succe"
    rf"|\W*(?:{_PAUSE})"
    r"|=+ ?restart|picked up |\[(?:running|done|finished)\b"
    r"|\"?(?:ps )?[a-z]:\\|/\w+/|\S+@\S+.*[$%#]|[$%] |> task |script (?:started|done)|\W*welcome\b"
    r"|thank(?:s| you) for|have a (?:nice|good|great) |(?:unable to|could not) open.*try again).*"
    r"|(?:load|read|build)(?:ing|ed)? [\w ./-]*(?:\.\.\.|txt|\d (?:words|lines))\.?"
    r"|\d+ (?:words|lines) (?:loaded|read)\.?|(?:(?:good ?)?bye|exiting|done|run:)\W*"
    r"|[-=_*#~+.|\s↓v]*"
)
TIMESTAMP = re.compile(r"^\[?(?:\d{4}-\d\d-\d\d[ t])?\d\d:\d\d:\d\d[\d.,z]*\]? ")
# Other spellings, offered after a message. They are no route.
SUGGESTION = re.compile(r"(?<=[.!,;]) did you mean\b[^?]*\?$")
# What some programs put at the ends of a route, to mark them.
END_MARKS = "start", "end", "goal", "done", "null", "nullptr", "none", "nil"
# A line that holds one of these does not offer its list as a route.
DENIAL = re.compile(
    r"\b(?:not?|nope|never|invalid|illegal|wrong|incorrect|bad|false|fail\w*|error|broken|mistake"
    r"|impossible|unable|unsuccessful|incomplete|unfinished|fake|dummy|too (?:long|short)|dead end"
    rf"|(?:reject|discard|abandon|ignor|prun|dropp|skipp|refus)(?:ed|ing)?|denied|non-{ROUTE})\b"
)
_SETTLED = "final", "found", "shortest", "result", "solution"


def is_noise(text: str) -> bool:
    """Whether a folded line is an IDE's, a shell's, a rule across the page or a pleasantry."""
    return bool(_NOISE.fullmatch(text[:MAX_SENTENCE]))


def disowns(label: str) -> bool:
    """Whether a folded label is short, and so plainly denies its list or marks it as working.

    >>> disowns("wrong path:"), disowns("path so far:"), disowns("ladder (no repeats):")
    (True, True, False)
    """
    clauses = re.split(r"[,.;!?:]", re.sub(r"(?<=\w) ?\(.*?\)", "", label[-MAX_SENTENCE:]))
    said = (re.findall(r"[^\W\d][\w'-]*", clause.replace("n't", " not")) for clause in clauses)
    words: list[str] = next(filter(None, reversed(list(said))), [])
    text = " ".join(words)
    if not ABOUT_A_ROUTE.search(text):
        text = re.sub(r"\bno (?!good|luck)\w+", "", text)  # "no problem", "no errors"
    if DENIAL.search(text):
        return len(words) <= 4
    is_short = len(words) <= 2 + bool(ABOUT_A_ROUTE.search(text))
    return is_short and bool(WORKING.search(text)) and not any(map(words.count, _SETTLED))
