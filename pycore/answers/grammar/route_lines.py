"""A line that holds routes, and perhaps a label for them."""

from collections.abc import Iterator

from pycore.answers.asked import Asked
from pycore.answers.grammar.counts import NUMBER, counts
from pycore.answers.grammar.runs import Run
from pycore.answers.grammar.sentences import Sentence, sentence
from pycore.answers.grammar.tokens import Token, words_in
from pycore.answers.grammar.vocabulary import VOCABULARY
from pycore.answers.grammar.wording import DENIAL, WORKING, disowns
from pycore.answers.output import Place
from pycore.answers.pieces import Heading, Piece, Word, Words


def read_routes(
    line: list[Token], found: list[Run], notes: list[str], place: Place, text: str, asked: Asked
) -> list[Piece]:
    """The runs as routes, after a heading for what else the line says; none if it offers none."""
    found = [run for run in found if not _only_names(run, line, place, asked)]
    if not (found := found or _route_of_one(line, asked)):
        return []
    taken = {token.at for run in found for token in run}
    rest = [token for token in line if token.at not in taken]
    said = sentence(rest, asked)
    if not said.is_heading and not _is_offered(found, rest, said, asked):
        return []
    unused = iter(notes)
    routes = [
        words_piece(run, unused, place.line, text)._replace(
            odd_label=not said.is_heading or any("<" in token.gap for token in run[1:])
        )
        for run in found
    ]
    return [*_label(said, place, text, asked), *routes]


def words_piece(run: Run, notes: Iterator[str], line: int, text: str) -> Words:
    words = tuple(
        Word(token.word, line, next(notes, "") if token.noted else None, alone=len(run) == 1)
        for token in run
    )
    is_enclosed = any(sign in run[0].gap for sign in "[{") and not run[-1].noted
    return Words(line, words, text, is_enclosed)


def _label(said: Sentence, place: Place, text: str, asked: Asked) -> list[Heading]:
    given = counts(said, place, with_route=True)
    names = said.ends if said.names[1:] and asked.query(said.ends) else ()
    announces = said.is_heading and said.is_about_a_route
    heading = Heading(place.line, text, names, given, announces)
    return [heading] if given or names or announces else []


def _is_offered(found: list[Run], rest: list[Token], said: Sentence, asked: Asked) -> bool:
    """Under words that are not understood, only a whole route counts, and only if none denies it.

    Such a route is its own evidence: no program prints one by chance.
    """
    label = sentence([token for token in rest if token.at < found[0][0].at], asked)
    after = sentence([token for token in rest if token.at > found[-1][-1].at], asked)
    # In "Checking cold to warm:" and "Working...", it is the query that is being worked on.
    is_of_query = asked.is_within(label.names) or found[0][0].gap.startswith("..")
    verb, _, others = label.text.partition(" ")
    about_list = others if is_of_query and verb.endswith("ing") else label.text
    if WORKING.search(about_list) or DENIAL.search(said.text) or _is_an_aside(after):
        return False
    is_called_so = label.is_about_a_route or asked.is_within(label.names)
    return all(asked.is_within(words_in(run)) and (run[2:] or is_called_so) for run in found)


def _is_an_aside(after: Sentence) -> bool:
    """Such as "(partial)". With a number, as in "(12 visited)", it is a figure of the search."""
    return not NUMBER.search(after.text) and disowns(after.text)


def _only_names(run: Run, line: list[Token], place: Place, asked: Asked) -> bool:
    """Whether a run is a query's two words in a heading, as in "cold -> warm: 4 steps"."""
    words = words_in(run)
    if len(run) != 2 or len(line) == 2 or run[1].noted:
        return False
    if not asked.query(words):
        # In "cat can be turned into dog", the first two words are a step only by chance.
        said = sentence(line, asked)
        is_prose = not run[1].gap and words[1] in VOCABULARY
        return is_prose and said.is_heading and len(said.names) > 1
    after = [token for token in line if token.at > run[1].at]
    if any(token.word == words[0] for token in after) or _heads_a_longer_route(after, place, asked):
        return True
    return not _is_set_out_as_a_route(run, line, asked)


def _is_set_out_as_a_route(pair: Run, line: list[Token], asked: Asked) -> bool:
    first, second = pair
    if "[" in first.gap or asked.course.answer == "length":
        return "[" in first.gap
    is_after_a_label = ":" in first.gap and not second.gap and second is line[-1]
    is_found = is_after_a_label and "found" in words_in(line)
    is_named_already = {first.word, second.word} <= {t.word for t in line if t.at < first.at}
    return is_found or is_named_already or asked.joins(first.word, second.word)


def _heads_a_longer_route(after_pair: list[Token], place: Place, asked: Asked) -> bool:
    """As in "cold -> cord: ladder of length 4". The two words may be a step only by chance."""
    if not (after_pair and ":" in after_pair[0].gap):
        return False
    given = counts(sentence(after_pair, asked), place, with_route=True)
    return any(count.number > 2 and count.unit != "routes" for count in given)


def _route_of_one(line: list[Token], asked: Asked) -> list[Run]:
    """A start word after a label, as in "Ladder: cold": an answer, or the first of a column."""
    named = [t for t in line if t.word in asked.heads and (not t.quoted or "[" in t.gap)]
    if not named or len(line) == 1:
        return []
    token = named[-1]
    is_labelled = token is line[-1] and any(sign in token.gap for sign in ":[")
    is_only_name = sum(other.word in asked.names for other in line) == 1
    if asked.query([token.word]):
        is_route = is_labelled or "[" in token.gap or (is_only_name and token is line[0])
    else:
        is_route = is_labelled and is_only_name
    return [[token]] if is_route else []
