"""The lists that a snake's program is tested on."""

from itertools import pairwise, product
from random import Random

from pycore.solving.cases import Cases
from pycore.solving.course import Course

MAX_WORDS = 29
SAMPLE = (
    "aback adverb apple attack ballroom boxful chair chronic ironic jazz knob lamb outshout "
    "pleasant snowball zebra"
)
WRITTEN = {
    "overlaps of 1, 2 and 3 letters": [
        "able chair rust zinc: chair rust",
        "able chair ironic zinc: chair ironic",
        "able apple pleasant zinc: apple pleasant",
        "able jazz zebra zinc: jazz zebra",
        "able grill llama zinc: grill llama",
        "bake ikon taxi zinc: taxi ikon",
        "able knob unto zinc tofu: unto tofu",
        "able dear idea zinc: idea dear",
        "able contest testy zinc: contest testy",
    ],
    "words that do not join": [
        "ballroom snowball: snowball ballroom",
        "apple pleasant: pleasant apple",
        "carpet chair cups hair pair: chair hair",
        "carpet chair cups hair pair: cups carpet",
        "carpet petal trumpet: trumpet carpet",
        "bird chair flirt grain rich tired: chair tired",
        "knob lamb: lamb knob",
        # All the others lead to "soap", and most share some letters with "carpet" in a wrong way.
        "bonnet carbon carp carpet carpets ears instep kite mica nets pups scarp soap: carpet soap",
    ],
    "the file's first and last words": [
        "apple pleasant tusk: apple tusk",
        "apple pleasant zebra: zebra pleasant",
        "aback kayak zebra: zebra kayak",
        "jazz knob pleasant quiz zinc cold: jazz cold",
    ],
    "very long words": [
        "electroencephalographs isle pneumonoultramicroscopicsilicovolcanoconiosis stop: stop isle",
    ],
    "detours and ties": [
        "chair rabbit rust tusk king rock: chair king",
        "chair raft rock rust tusk king: chair king",
        "chair rail lamb bank rock rust tomb king: chair king",
        "chair rock rust tusk: chair tusk",
        "chair rack rock king: chair king",
        "chair rabbit rack rail ramp ring road robe roof rosy yoga: chair yoga",
        f"{SAMPLE}: zebra boxful",
    ],
    "dead ends and no route": [
        "chair rabbit rock rust king kiwi ruby: chair kiwi",
        "chair ironic rock king zebra: chair zebra",
        "chair ironic jump: jump chair",
    ],
    "equal words": [
        "chair ironic: chair chair",
        "chair chronic ironic: chronic chronic",
        "jump outshout: outshout outshout",
        "chair rust tusk kinetic: chair chair",
        "chair rust: chair chair",
    ],
    "unknown words": [
        "chair ironic rust: chair rock",
        "chair ironic rust: magic rust",
        "chair ironic rust: hair iron",
        "chair ironic rust: magic magic",
        "chair ironic rust: chair tusk",
        "chair ironic rust: attic chair",
    ],
}


class SnakeCases(Cases):
    table = WRITTEN

    def word_pattern(self, course: Course) -> str:
        return "[a-z]{4,}"

    def word_rule(self, course: Course) -> str:
        return "four or more letters from a to z"

    def sample(self, course: Course) -> list[str]:
        return SAMPLE.split()

    def chains(self, letters: str, course: Course) -> list[list[str]]:
        """A few twins bring the list to its full size."""
        chain = [f"{head}hh{tail}" for head, tail in pairwise(letters)]
        twins = [f"{word[0]}hhh{word[-1]}" for word in chain[: MAX_WORDS - len(chain)]]
        return [twins + chain]

    def easy_chain(self, letters: str, course: Course) -> list[str]:
        """Each join is an overlap of 1, of 2 and of 3 letters at once."""
        return [f"{head * 3}o{tail * 3}" for head, tail in pairwise(letters + "y")]

    def tangle(self, random: Random, course: Course) -> list[str]:
        """Words that begin and end with a few syllables, which overlap by 1 to 4 letters."""
        syllables = "b", "d", "g", "z", "al", "em", "or", "ilk", "urn", "ipe", "hush"
        ways = random.sample(
            list(product(random.sample(syllables, 7), repeat=2)), random.randint(10, 16)
        )
        return sorted({head + random.choice(("ava", "ewe", "oyo")) + tail for head, tail in ways})
