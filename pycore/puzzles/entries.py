"""A puzzle's entry in a lesson's answer key."""

from pycore.base.work import Work
from pycore.messages.puzzles import PuzzleKey
from pycore.puzzles.board import Board
from pycore.puzzles.clues import mark_of
from pycore.puzzles.key import key_route, other_answers
from pycore.solving.puzzle import Puzzle
from pycore.solving.reasons import explain
from pycore.solving.routes import shortest_routes


def puzzle_key(board: Board, start: str, end: str) -> Work[PuzzleKey]:
    puzzle = board.pose(start, end)
    route = yield from key_route(board, puzzle)
    routes = yield from shortest_routes(puzzle)
    return PuzzleKey(
        start=puzzle.start,
        end=puzzle.end,
        steps=board.assignment.noted_steps(route),
        joined=board.assignment.joined(route),
        others=other_answers(routes.count) if route else "",
        has_others=bool(route) and routes.count > 1,
        mark=mark_of(route),
        problem=(yield from _problem(puzzle, route)),
    )


def _problem(puzzle: Puzzle, route: list[str]) -> Work[str]:
    if puzzle.unknown:
        return " ".join(reason["text"] for reason in (yield from explain(puzzle)))
    if not route:
        return f'There is no way from "{puzzle.start}" to "{puzzle.end}" with this word list.'
    return "The start and end are the same word. Choose two words." if len(route) == 1 else ""
