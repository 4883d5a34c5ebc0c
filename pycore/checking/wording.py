"""The built-in wording: what programs print around their answers, and in place of them.

These patterns say which kind a line is. In them, `_` stands for a word that the line names.
"""

import re

from pycore.checking.claims import Unit

# No prompt, message or heading is longer. It also bounds the time that any pattern can take.
MAX_SENTENCE = 600

# A list after one of these is a search at work, or is somebody else's answer.
WORKING = re.compile(
    r"\b(?:visit|(?:de|en)?queue|a?stack|frontier|fringe|seen|neighbo|adjacen|candidate|current|cur"
    r"|partial|tr(?:y|ied)|check|explor|expand|consider|examin|process|pop|push|add|remov|skip|debug"
    r"|trace|log|level|depth(?!.first)|layer|backtrack|dead|open|closed|used|so far|child|successor"
    r"|expect|example|e\.g|usage|todo|dict|load|word ?list|reject|discard|invalid|not?\b)"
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
# Where one line holds two things, because the first was printed with no newline.
RUN_ON = re.compile(
    rf"(?<=[.!]) ?(?={_IMPERATIVE} [^.!]*[:?>]|the shortest snake|the words \"|you entered)"
)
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
PYTHON_ERROR = re.compile(r"(?:\w+\.)*(\w*(?:Error|Exception|Interrupt|Iteration))\b")
_NOISE = re.compile(
    r"(?:process (?:finished|exited|returned)|program (?:ended|finished|exited)|build succe"
    r"|press (?:any key|enter|return)|=+ ?restart|picked up |\[(?:running|done|finished)\b"
    r"|\"?(?:ps )?[a-z]:\\|/\w+/|\S+@\S+.*[$%#]|[$%] |> task |script (?:started|done)|\W*welcome\b"
    r"|thank(?:s| you) for|have a (?:nice|good|great) |(?:unable to|could not) open.*try again).*"
    r"|(?:load|read|build)(?:ing|ed)? [\w ./-]*(?:\.\.\.|txt|\d (?:words|lines))\.?"
    r"|\d+ (?:words|lines) (?:loaded|read)\.?|(?:(?:good ?)?bye|exiting|done|run:)\W*"
    r"|[-=_*#~+.|\s↓v]*"
)

ROUTE = (
    r"(?:route|path|(?:word-?)?ladder|snake|solution|transform(?:ation)?|way|sequence|chain"
    r"|series|connection|conversion|link|bridge|doublet|answer|result)s?\b"
)
_CANNOT = r"(?:\bnot|\b(?:unable|failed|not able) to)"
_ENDS = (
    r"(?: (?:from|between|for) _ (?:back )?(?:to|and|into) _| between (?:\w+ ){0,2}(?:them|words))?"
)
LENGTHS = re.compile(
    r"\b(?:different|differing|same|(?:un)?equal)(?: in)? (?:length|size|number of letter)s?\b"
    r"|\blengths? (?:\w+ ){0,5}?(?:differ\w*|match|(?:un)?equal|same)\b|\bdiffer in length"
)
NO_ROUTE = re.compile(
    rf"\b0 (?:word |shortest )?{ROUTE}"
    rf"|\bno (?:(?!word\b)[\w-]+ ){{0,2}}?(?:word )?(?:{ROUTE}|match|steps)"
    r"(?! (?:\w+ )?(?:needed|necessary|required))"
    rf"|\b{ROUTE}{_ENDS}(?: :)? (?:(?:was|is|could|can|does) )?not (?:able to )?(?:be )?"
    r"(?:found|exist|available|done|made|built|formed|created|generated|constructed|located"
    r"|completed|computed|produced|established|obtained|determined)"
    rf"|(?:\b{ROUTE}{_ENDS}|_ (?:\w+ )?_)(?: :| is)? (?:none|failed)\b|\bsearch failed"
    rf"|{_CANNOT} (?:(?:find|build|make|create|form|generate|exist|have|locate|construct"
    rf"|complete|produce) (?:\w+ ){{0,3}}?|an? |any )(?:\w+ ){{0,2}}?{ROUTE}"
    r"|\bnot (?:be done|lead to|reachable|possible|related|solvable|in the same \w* ?comp)"
    r"|\b(?:disconnected|unconnected|unreachable|impossible|unsolvable|unrelated|nothing found)\b"
    r"|\b(?:different|separate) (?:connected )?components"
    rf"|{_CANNOT} (?:be )?(?:transform|convert|reach|get|go|turn|change|connect|morph|link|solve"
    r"|made)"
)
NO_WORD = re.compile(
    r"(?:\bnot|\bneither (?:\w+ ){1,3}nor|\bmust|\bshould|\bneed) (?:\w+ ){0,4}?"
    r"(?:in|on|of|to|from) "
    r"(?:\w+ ){0,2}?(?:(?:word.?)?list|dict(?:ionary)?|file|graph|lexicon"
    r"|vocabulary|words|set|bank)\b"
    r"|\b(?:unknown|invalid|unrecogni[sz]ed|illegal|missing|bad|no such) (?:\w+ ){0,3}?words?\b"
    r"|\bno entry for\b|\b(?:list|dictionary) has no\b|^(?:unknown|missing) : _$"
    r"|\bnot (?:(?:appear|seem) to be )?(?:an? )?(?:(?:valid|known|real|recogni[sz]ed|legal"
    r"|legitimate|dictionary|english|\d+ letter) )*(?:words?|vertex|node)\b"
    r"|\bmust be (?:an? )?(?:valid|real|english)\b"
    r"|\b(?:is|are|words?) (?:unknown|missing|invalid|absent)\b|\b(?:missing|absent) from\b"
    r"|\bnot (?:be )?(?:found|located|exists?|valid|known|listed|recogni[sz]ed|contain|present)\b"
    rf"|{_CANNOT} (?:find|know|recogni[sz]e|locate)\b"
)
SAME_WORD = re.compile(
    r"\b(?:words?|_|they|inputs) (?:\w+ ){0,3}?(?:different|differ|distinct|same|identical|equal)\b"
    r"|\b(?:different|distinct|same|identical) words?\b"
)
EITHER = re.compile(r"\bor (?:the |a |one )?(?:no|there|words?|they)\b|^not found$")
# "Not found" with no place named may be said of the list or of the search.
ONLY_UNFOUND = re.compile(
    r"^(?!(?:error\W+)?words?\b|.*\b(?:in|on|list|dict\w*|file|graph)\b).*\b(?:find|found|locate)"
)
PLACES = r"first|start|starting|source|begin", r"second|end|ending|target|goal|destination"
# A program's own value for "nothing", which is an answer only where one is due.
NOTHING = re.compile(
    r"(?:(.*)(?::| is| =) ?)?(?:none|no|nothing|false|null|nil|undefined|inf(?:inity|inite)?|∞|n/a"
    r"|(?:list|deque|set)\((?:\[\])?\)|\[ ?\]|\{ ?\}|\( ?\)|\[\[\]\])\.?"
)
_CONTRACTION = re.compile(r"\b(?:(ca)n(?:no|')?t|(is|are|was|were|does|do|did|could)n'?t)\b")

UNITS: dict[Unit, re.Pattern[str]] = {
    "cities": re.compile(r"cit(?:y|ies)"),
    "steps": re.compile(
        r"(?:letter )?(?:step|move|edge|change|hop|link|join|edit|transformation)s?\b"
    ),
    "routes": re.compile(rf"(?:(?:shortest|word|valid|possible|optimal) )*{ROUTE}(?:(?<=s)| s\b)"),
    "words": re.compile(r"(?:words?|nodes?|vertices)\b"),
    "": re.compile(
        r"(?:rungs?|long|intermediate|len(?:gth)?|dist(?:ance)?|size|height|cost|depth|score)\b"
    ),
}
MEASURE = re.compile(
    r"\b(?:len(?:gth)?|dist(?:ance)?|size|height|cost|(?:depth|score)(?= : $)"
    r"|(?:rung|step|move|edge|change"
    r"|hop|edit|word|node|transformation|path|ladder|route|solution|chain)s)\b"
)
_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve"
NUMBER_WORDS = _NUMBERS.split()
# What some programs put at the ends of a route, to mark them.
END_MARKS = "start", "end", "goal", "done", "null", "nullptr", "none", "nil"
ORDINAL = re.compile(r"\b(?:step|word|rung|path|ladder|route|solution|chain) $")
COUNTS_OTHER_THINGS = re.compile(
    r"\b(?:test|case|query|pair|run|puzzle|(?:words of|word) (?:length|size)|time(?: \w+)?"
    r"|size of (?:the )?(?:dict|queue|graph)\w*|(?:dict\w*|queue|graph|max) (?:size|length))"
    r"(?: :| is)? $|\b(?:size of list|(?:explor|visit|examin|expand|search|check)(?:ed|ing)) $"
)
EFFORT = r"(?:words|nodes|vertices) (?:were )?(?:examined|visited|explored|expanded|searched)"
OTHER_UNIT = re.compile(
    r"(?:ms|s|secs?|(?:milli)?seconds?|iterations|letters?(?! changes)|words of)\b|" + EFFORT
)


def is_noise(text: str) -> bool:
    """Whether a folded line is an IDE's, a shell's, a rule across the page or a pleasantry."""
    return bool(_NOISE.fullmatch(text[:MAX_SENTENCE]))


def spelt_out(text: str) -> str:
    """A text with "not" as a word of its own."""
    return _CONTRACTION.sub(lambda found: f"{found[2] or 'can'} not", text.replace("never", "not"))
