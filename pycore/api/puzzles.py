"""Making puzzles, and answering those of a lesson."""

from pycore.api import endpoint
from pycore.api.session import open_list
from pycore.base.work import Work
from pycore.lists.opening import BUILTIN
from pycore.messages.puzzles import Ground, PuzzleKey, PuzzleSet, Recipe
from pycore.puzzles.board import Board, builtin_board, familiar_board, own_board, word_bank
from pycore.puzzles.clues import following_clues
from pycore.puzzles.entries import puzzle_key
from pycore.puzzles.maker import handy_route, make_puzzles


def open_board(ground: Ground) -> Board:
    spec, rule, min_length = ground["words"], ground["rule"], ground["min_length"]
    if spec["source"].startswith(BUILTIN):
        board = builtin_board(rule, lambda name: open_list({**spec, "source": name}), min_length)
    else:
        board = own_board(rule, open_list(spec), min_length)
    return familiar_board(board) if ground.get("familiar") else board


def board_for_key(ground: Ground, end: str) -> Work[Board]:
    board = open_board(ground)
    if clued := ground.get("clued"):
        return (yield from following_clues(board, clued["start"], end, clued["mark"]))
    return board


@endpoint
def make(ground: Ground, recipe: Recipe, taken: list[list[str]]) -> Work[PuzzleSet]:
    return make_puzzles(open_board(ground), recipe, taken)


@endpoint
def suggest(ground: Ground, seed: int) -> Work[list[str]]:
    # Words that the user did not choose must be fit to project, whatever the list holds.
    return handy_route(open_board({**ground, "words": {**ground["words"], "safe": True}}), seed)


@endpoint
def bank(ground: Ground) -> list[str]:
    return word_bank(open_board(ground))


@endpoint
def key(ground: Ground, start: str, end: str) -> Work[PuzzleKey]:
    board = yield from board_for_key(ground, end)
    return (yield from puzzle_key(board, start, end))
