"""Whether one word may follow another under each rule, and what the step is."""

from itertools import pairwise

from pycore.messages.solving import Rule, Step

OVERLAPS = (1, 2, 3)
HEADS = [slice(size) for size in OVERLAPS]
TAILS = [slice(-size, None) for size in OVERLAPS]


def overlap(word: str, following: str) -> int:
    """The most letters by which `word` joins `following`; 0 if it does not.

    >>> overlap("apple", "pleasant"), overlap("outshout", "outshout")
    (3, 0)
    """
    if word == following:
        return 0
    sizes = (size for size in OVERLAPS if size <= len(word) and following.startswith(word[-size:]))
    return max(sizes, default=0)


def joined(route: list[str]) -> str:
    """A snake as one string.

    >>> joined(["grill", "llama"])
    'grillama'
    """
    return "".join(route[:1] + [b[overlap(a, b) :] for a, b in pairwise(route)])


def join(word: str, following: str) -> Step | None:
    """The snake's step."""
    size = overlap(word, following)
    return Step(word=following, kind="join", at=0, size=size, old="") if size else None


def edit(word: str, following: str) -> Step | None:
    """The transform's step, placed at the first position where the two words differ."""
    pairs = enumerate(zip(word, following, strict=False))
    at = next((i for i, (old, new) in pairs if old != new), min(len(word), len(following)))
    if len(following) == len(word) + 1 and word[at:] == following[at + 1 :]:
        return Step(word=following, kind="insert", at=at, size=1, old="")
    if len(following) == len(word) - 1 and word[at + 1 :] == following[at:]:
        return Step(word=following, kind="delete", at=at, size=0, old=word[at])
    if len(following) == len(word) > at and word[at + 1 :] == following[at + 1 :]:
        return Step(word=following, kind="change", at=at, size=1, old=word[at])
    return None


def change(word: str, following: str) -> Step | None:
    """The ladder's step."""
    return edit(word, following) if len(word) == len(following) else None


def step(rule: Rule, word: str, following: str) -> Step | None:
    """The step from one word to the next, or None if the rule does not allow it."""
    return {"snake": join, "ladder": change, "transform": edit}[rule](word, following)


def steps(rule: Rule, route: list[str]) -> list[Step]:
    """A step for each word of a route. Only a wrong edge of a graph.txt gives a `jump`."""
    first = [Step(word=word, kind="start", at=0, size=0, old="") for word in route[:1]]
    return first + [
        step(rule, word, following) or Step(word=following, kind="jump", at=0, size=0, old="")
        for word, following in pairwise(route)
    ]
