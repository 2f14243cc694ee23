"""What a position and its moves are worth."""

from dataclasses import dataclass

from . import _native
from ._native import Board
from ._types import Cutoff, Value


@dataclass(frozen=True)
class Solution:
    """What is proven of a position."""

    value: Value
    """For the side to move; "unknown" if a limit came first."""
    plies: int | None
    """Both sides' moves up to the winning one; None for a draw or an unproven length."""
    move: str | None
    """A best move; None if the game is over or the value unknown."""
    nodes: int
    """Positions visited."""
    cutoff: Cutoff | None
    """Why the proof is not whole; None if it is."""


@dataclass(frozen=True)
class MoveValue:
    """The worth of a move for the side that makes it."""

    move: str
    value: Value
    plies: int | None
    """The length of the win or loss, counting this move."""
    score: float
    """From 0 (lost) to 1 (won); an estimate if the value is "unknown"."""


@dataclass(frozen=True)
class Analysis(Solution):
    """A solution, with the worth of every move."""

    moves: tuple[MoveValue, ...]
    """Best first."""
    line: tuple[str, ...]
    """Best play by both sides; if the value is "unknown", the play that is expected."""


def solve(
    board: Board,
    *,
    value_only: bool = False,
    time: float | None = None,
    nodes: int | None = None,
    threads: int = 1,
    memory: int = 256,
) -> Solution:
    """Proves who wins, how soon, and with which move. It never guesses.

    It goes on until it has a proof, so on a large board give it `time` in seconds, or `nodes`.
    Without either, the exact length gets only some seconds, and may be left out.
    `value_only` skips that length, and is faster. `memory` is in MiB.
    """
    limits = _native.Limits(time, nodes, threads, memory)
    return Solution(*_native.solve(board, value_only, limits))


def analyze(
    board: Board,
    *,
    time: float | None = None,
    nodes: int | None = None,
    threads: int = 1,
    memory: int = 256,
) -> Analysis:
    """Weighs every move: by proof where it can, and else by the engine's estimate.

    The limits are those of `solve`. Without any, it takes up to ten seconds.
    """
    solution, moves, line = _native.analyze(board, _native.Limits(time, nodes, threads, memory))
    return Analysis(*solution, tuple(MoveValue(*move) for move in moves), tuple(line))
