"""Whether the whole of a message means what its telling phrase does.

A message is cut into clauses, and each must keep two rules:

- It denies at most once. "Nothing is impossible" and "no word is missing" refuse nothing.
- What it denies is about words and routes. Any other thing may only say where or how, after a
  preposition: "not in the file" is a refusal, and "unable to get the file" is not.
"""

import re

from pycore.answers.grammar.wording import ROUTE

_LACKING = (
    r"(?:impossible|unreachable|unconnected|disconnected|unsolvable|unrelated|unknown|invalid"
    r"|illegal|missing|absent|unrecogni[sz]ed)"
)
_NEGATIVE = re.compile(rf"\b(?:no|not|none|nothing|neither|unable|fail|failed|{_LACKING})\b")
_STORE = (
    r"(?:file|(?:word-?)?list|dict(?:ionary)?|database|graph|lexicon|vocabulary|txt|set|bank"
    r"|corpus|collection|space)"
)
# As a label, one of these is what is spoken of. "Error:" and "Length:" may speak of the route.
_SUBJECT = (
    rf"(?:{_STORE}|time|number|amount|order|execution|iterations|run|test|testing|printing|read"
    r"|check|work|exit|options|explanation|input|key)"
)
_OTHER_THING = rf"(?:{_SUBJECT}|count|cost|height|length|size|output|info|error|warning)\b"
_ALIEN = re.compile(rf"\b{_OTHER_THING}")
_PREPOSITION = (
    r"(?:in|on|of|from|within|inside|using|with|among|through|via|for|by|at|given|between"
    r"|(?:belong|known|unknown) to)"
)
# The places in which another thing may stand in a clause that denies.
_IN_ITS_PLACE = re.compile(
    rf"\b(?:input|key) (?=.*\b(?:in (?:\w+ ){{0,2}}{_STORE}|word\b|length))"
    rf"|\b{_PREPOSITION} (?:(?!{_NEGATIVE.pattern})[\w-]+ ){{0,4}}{_OTHER_THING}"
    rf"(?: {_OTHER_THING})*"
    rf"|\b(?:{_STORE} )+(?=(?:does|did) not (?:contain|have|know|recogni)|(?:has|contains) no"
    r"|is missing (?:_|(?:\w+ )?word)|(?:is )?(?:not |dis)connected)"
    rf"|\b{_OTHER_THING} (?=words?\b(?<!read words)|strings?\b|entry|{ROUTE})"
    r"|\b(?:transform|convert|solve) (?:\w+ )?input|\bto output$|\bthis time\b"
    r"|\bnumber of letters|^(?:error|warning|info|output)\b(?! (?:\w+ )?not found)"
)
# These are whole complaints, even with no sign after them: "invalid word not in the list".
_COMPLAINT = re.compile(
    rf"\b(?:{_LACKING}|bad) (?:(?:start|end|input|first|second) )?(?:words?|inputs?|entry)\b"
    rf"|^(?:search |{ROUTE} )?failed\b(?! to)|\bkey not found(?= : _)"
)
_BREAK = re.compile(r"[,:]|\b(?:because|so|but|therefore|thus|hence|as|nor|(?:and|or)(?! _))\b")
_DOTTED = re.compile(r" , (?=txt\b)")
# The same two faults, made across a pause: "unreachable: none", "file: not found".
_TURNED_ROUND = re.compile(
    rf"\b(?:no|0|not(?: an?)?) (?:more |other )?(?:{_LACKING}|bad(?! luck))"
    rf"|\b{_LACKING}(?: words?)? [:,] (?:no|none|nope|nothing|0)$"
    rf"|(?:^|[,:] )(?:(?!invalid|bad)\w+ )?{_SUBJECT} [,:] (?:\w+ )?"
    rf"(?:not (?:be )?(?:f(?:ou|i)nd|located?|exist|present|valid|known|possible)|{_LACKING})$"
)

_COMPARISON = re.compile(r"\b(?:(same|identical|equal|match)|differ\w*|distinct|unequal)\b")
_MEASURED = re.compile(r"\b(?:length|size)\b")
_DEMAND = re.compile(
    r"\b(?:must|should|needs?|ha(?:ve|s) to|requires|can not|enter|choose|pick|use|try|please|only"
    r"|given?(?= (?:me|two)))\b"
)
_DEMAND_AFTER = re.compile(r"(?: \w+){0,3} (?:required|needed|only|please)$")


def speaks_plainly(punctuated: str, line: str) -> bool:
    """`punctuated` is a `Sentence`'s, and `line` the text that it was made from."""
    text = _DOTTED.sub(" ", punctuated).strip() + " : none" * line.endswith(("[]", "{}"))
    if _TURNED_ROUND.search(text) or (line.endswith("?") and not _BREAK.search(text)):
        return False
    return all(map(_is_plain, _BREAK.split(_COMPLAINT.sub("word ,", text))))


def says_alike(punctuated: str) -> bool:
    """Whether the words that were typed are said to be alike, or are asked to be unlike.

    >>> says_alike("words are the same"), says_alike("words must be the same")
    (True, False)
    """
    for part in re.split(r" [,:] ", punctuated):
        if comparisons := list(_COMPARISON.finditer(part)):
            found = comparisons[-1]
            before, after = part[: found.start()], part[found.end() :]
            is_demand = bool(_DEMAND.search(before) or _DEMAND_AFTER.match(after))
            return bool(found[1]) ^ bool(re.search(r"\bnot\b", before)) ^ is_demand
    return False


def _is_plain(clause: str) -> bool:
    if _COMPARISON.search(clause) or clause.rstrip().endswith(" 0"):
        clause = _MEASURED.sub("", clause)
    denials = len(_NEGATIVE.findall(clause))
    return not denials or (
        denials == 1 and not _ALIEN.search(_IN_ITS_PLACE.sub("", clause.strip()))
    )
