"""Solved positions, to train an agent on or to grade one by."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache

from . import _native
from ._native import Agent, Board
from ._solving import MoveValue
from ._types import Cell, Size, Value


@dataclass(frozen=True)
class SolvedPosition:
    """A position, its value for the side to move, and every legal move row by row."""

    board: Board
    value: Value
    moves: tuple[MoveValue, ...]


@dataclass(frozen=True)
class Mistake:
    """A position, a move that lost value in it, and one that keeps it."""

    board: Board
    played: MoveValue
    best: MoveValue

    def __str__(self) -> str:
        played, best = self.played, self.best
        return f"{self.board}: {played.move} is a {played.value}, but {best.move} a {best.value}"


@dataclass(frozen=True)
class Scorecard:
    """How often an agent kept the value of a position."""

    positions: int
    """The positions that counted: those in which some move loses value."""
    kept: int
    chance: float
    """The share that a random mover can expect in the same positions."""
    mistakes: tuple[Mistake, ...] = field(repr=False)
    """Worst first."""

    @property
    def share(self) -> float:
        """The share of the positions in which it kept the value, from 0 to 1."""
        return self.kept / self.positions

    def __str__(self) -> str:
        # Rounded down, so that only a perfect score reads as 100%.
        share = self.kept * 1000 // self.positions / 1000
        return (
            f"keeps the value in {self.kept} of {self.positions} positions: "
            f"{share:.1%} (by chance {self.chance:.1%})"
        )


def _exam(empty_board: str, count: int, seed: int, nodes: int | None) -> _native.Exam:
    return _native.Exam(Board(empty_board), count, seed, _native.Limits(None, nodes, None, None))


# An agent in training is graded again and again on the same positions.
_kept_exam = lru_cache(maxsize=4, typed=True)(_exam)


def solved_positions(
    count: int,
    *,
    size: Size | None = None,
    win: int | None = None,
    rule: str | None = None,
    seed: int = 0,
    nodes: int | None = None,
) -> list[SolvedPosition]:
    """Positions from seeded games, no two equal or symmetric, as `ttt-cli dataset` writes them.

    There are fewer than `count` if no more turn up that `nodes` can solve.
    """
    exam = _exam(str(Board(size=size, win=win, rule=rule)), count, seed, nodes)
    return [
        SolvedPosition(board, value, tuple(MoveValue(*move) for move in moves))
        for board, value, moves in exam.positions()
    ]


def grade(
    agent: str | Callable[[Board], Cell],
    *,
    size: Size | None = None,
    win: int | None = None,
    rule: str | None = None,
    count: int = 1000,
    seed: int = 1,
    nodes: int | None = None,
) -> Scorecard:
    """Holds an agent's moves in `solved_positions` against the proofs.

    The agent is a level, or any function from a board to a move. A position in which no move can
    lose value does not count, and a slower win is no mistake.
    """
    player = Agent(agent, seed=seed) if isinstance(agent, str) else agent
    exam = _kept_exam(str(Board(size=size, win=win, rule=rule)), count, seed, nodes)
    positions, kept, chance, slips = exam.grade(player)
    mistakes = (Mistake(board, MoveValue(*own), MoveValue(*best)) for board, own, best in slips)
    return Scorecard(positions, kept, chance, tuple(mistakes))
