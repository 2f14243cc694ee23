"""What a position and its moves are worth."""

from dataclasses import dataclass, field

from . import _native, _notebook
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
    board: Board | None = field(default=None, kw_only=True, compare=False, repr=False)
    """The position."""

    def _verdict(self) -> str:
        if self.value == "unknown":
            return "The value is not proven."
        length = f" in {self.plies} {'ply' if self.plies == 1 else 'plies'}" if self.plies else ""
        return f"A {self.value}{length} for the side to move."

    def _repr_html_(self) -> str:
        score = {"win": 1, "loss": 0}.get(self.value, 0.5)
        best = [MoveValue(self.move, self.value, self.plies, score)] if self.move else []
        return _notebook.figure(self.board, best, self._verdict())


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

    def _repr_html_(self) -> str:
        lead = "Expected play" if self.value == "unknown" else "Best play"
        line = f" {lead}: {' '.join(self.line)}." if self.line else ""
        return _notebook.figure(self.board, self.moves, self._verdict() + line)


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
    return Solution(*_native.solve(board, value_only, limits), board=board.copy())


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
    weighed = tuple(MoveValue(*move) for move in moves)
    return Analysis(*solution, weighed, tuple(line), board=board.copy())
