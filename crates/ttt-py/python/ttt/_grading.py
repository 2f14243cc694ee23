"""How good an agent is, by the solver."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from warnings import warn

from . import _native, _notebook
from ._arguments import Player, Position, board_of, function_of, start_of
from ._native import Board
from ._positions import SolvedPosition
from ._solving import MoveValue
from ._types import Side, Size, Value

_SHOWN = 4


@dataclass(frozen=True)
class Mistake:
    """A position, a move that lost value in it, and one that keeps it."""

    board: Board
    played: MoveValue
    best: MoveValue

    def __str__(self) -> str:
        return f"{self.board}: {self._verdict()}"

    def _verdict(self) -> str:
        played, best = self.played, self.best
        return f"{played.move} is a {played.value}, but {best.move} a {best.value}"

    def _repr_html_(self) -> str:
        return _notebook.figure(self.board, [self.played, self.best], self._verdict())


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
    held_out: bool | None = None
    """Whether no training data has these positions; None for positions of your own."""
    left_out: int = 0
    """The positions that did not count."""

    @property
    def share(self) -> float:
        """The share of the positions in which it kept the value, from 0 to 1."""
        return self.kept / self.positions

    def __str__(self) -> str:
        # Rounded down, so that only a perfect score reads as 100%.
        share = self.kept * 1000 // self.positions / 1000
        text = f"keeps the value in {self.kept} of {self.positions} positions: "
        text += f"{share:.1%} (by chance {self.chance:.1%})"
        if self.left_out:
            text += f"; {self.left_out} more do not count"
        if self.held_out is False:
            text += "; the board has too few to keep them out of training data"
        return text

    def _repr_html_(self) -> str:
        worst = "".join(it._repr_html_() for it in self.mistakes[:_SHOWN])
        lead = " Its worst mistakes:" if worst else ""
        return _notebook.paragraph(f"The agent {self}.{lead}") + worst


# An agent in training is graded again and again on the same positions.
@lru_cache(maxsize=4, typed=True)
def _drawn(empty: str, count: int, seed: int, nodes: int | None) -> _native.Exam:
    limits = _native.Limits(None, nodes, None, None)
    return _native.Exam.drawn(Board(empty), count, seed, limits, (True, False, False))


@lru_cache(maxsize=4, typed=True)
def _given(
    positions: tuple[tuple[str, tuple[str, ...], tuple[MoveValue, ...] | None], ...],
    nodes: int | None,
) -> _native.Exam:
    given = [
        (Board(start, history), None if moves is None else [_proof(it) for it in moves])
        for start, history, moves in positions
    ]
    return _native.Exam.given(given, _native.Limits(None, nodes, None, None))


def _proof(move: MoveValue) -> tuple[str, Value, int | None]:
    return move.move, move.value, move.plies


def _as_key(board: Board) -> tuple[str, tuple[str, ...]]:
    history = tuple(board.history)
    for _ in history:
        board.undo()
    return str(board), history


def grade(
    agent: Player,
    *,
    positions: Iterable[SolvedPosition | Position] | None = None,
    size: Size | None = None,
    win: int | None = None,
    rule: str | None = None,
    count: int = 1000,
    seed: int = 1,
    nodes: int | None = None,
) -> Scorecard:
    """Holds an agent's moves against the proofs.

    The agent is a level, or any function from a board to a move. A position in which no move can
    lose value does not count, and a slower win is no mistake.

    It draws `count` positions of those that `solved_positions` and `dataset` hold out. Or give
    `positions` of your own: boards, texts, arrays, solved positions or a dataset. Those that are
    not solved yet get `nodes` each, and a warning counts any that need more.
    """
    player = function_of(agent, seed)
    if positions is None:
        empty = Board(size=size, win=win, rule=rule)
        exam, held_out = _drawn(str(empty), count, seed, nodes), _native.holds_out(empty)
        total = len(exam)
    elif isinstance(positions, str | Board | SolvedPosition):
        raise TypeError("positions are a list; put this one in brackets")
    else:
        own = (
            (it.board, it.moves) if isinstance(it, SolvedPosition) else (it, None)
            for it in positions
        )
        keys = tuple((*_as_key(board_of(it, size, win, rule)), moves) for it, moves in own)
        exam, held_out, total = _given(keys, nodes), None, len(keys)
        if exam.unsolved:
            cause = f"{exam.unsolved} of {total} positions are not solved; raise nodes"
            if not exam:
                raise ValueError(cause)
            warn(f"{cause}, or they do not count", stacklevel=2)
    counted, kept, chance, slips = exam.grade(player)
    mistakes = (Mistake(board, MoveValue(*own), MoveValue(*best)) for board, own, best in slips)
    return Scorecard(counted, kept, chance, tuple(mistakes), held_out, total - counted)


def shortest_defeat(
    agent: Player,
    side: Side | None = None,
    *,
    position: Position | None = None,
    size: Size | None = None,
    win: int | None = None,
    rule: str | None = None,
    seed: int = 1,
    memory: int = 256,
) -> Board | None:
    """The last board of the shortest game that the agent loses; None if no game beats it.

    It plays `side`, or else each side. Every reply is tried, within `memory` in MiB, so this is for
    small boards. The agent is asked once in each position. `seed` is for a level.
    """
    player, start = function_of(agent, seed), start_of(position, size, win, rule)
    limits = _native.Limits(None, None, None, memory)
    sides = ["x", "o"] if side is None else [side]
    games = [_native.shortest_defeat(player, it, start, limits) for it in sides]
    return min(filter(None, games), key=lambda it: len(it.history), default=None)
