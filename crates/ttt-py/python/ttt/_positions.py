"""Solved positions, to train an agent on."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeAlias, overload
from warnings import warn

import numpy as np
from numpy.typing import NDArray

from . import _native, _notebook
from ._native import Batch, Board
from ._solving import MoveValue
from ._types import Size, Value

_VALUES: dict[float, Value] = {1: "win", 0: "draw", -1: "loss"}
_SHOWN = 4
_Rows: TypeAlias = slice | list[int] | NDArray[np.integer] | NDArray[np.bool_]


@dataclass(frozen=True)
class SolvedPosition:
    """A position, its value for the side to move, and every legal move row by row."""

    board: Board
    value: Value
    moves: tuple[MoveValue, ...]

    def _repr_html_(self) -> str:
        return _notebook.figure(self.board, self.moves, f"A {self.value} for the side to move.")


@dataclass(frozen=True, eq=False, repr=False)
class Dataset:
    """Solved positions as arrays, with a row for each.

    Its items are `SolvedPosition`s. A slice, a list of rows or a mask gives a smaller dataset.
    """

    boards: tuple[Board, ...]
    planes: NDArray[np.int8]
    """As `Board.planes` gives them."""
    move_values: NDArray[np.float32]
    """For each action: 1 if it wins, 0 if it draws, -1 if it loses, and NaN if it is illegal."""
    move_plies: NDArray[np.int16]
    """For each action, the length of its win or loss; -1 if it has none, or none is proven."""

    @property
    def masks(self) -> NDArray[np.bool_]:
        """Which actions are legal."""
        return np.asarray(~np.isnan(self.move_values))

    @property
    def values(self) -> NDArray[np.float32]:
        """For the side to move: 1, 0 or -1."""
        return np.asarray(np.nanmax(self.move_values, axis=1))

    @property
    def policies(self) -> NDArray[np.float32]:
        """An equal share for each action that keeps the value."""
        keeps = (self.move_values == self.values[:, None]).astype(np.float32)
        return np.asarray(keeps / keeps.sum(axis=1, keepdims=True))

    def __len__(self) -> int:
        return len(self.boards)

    @overload
    def __getitem__(self, index: int | np.integer) -> SolvedPosition: ...
    @overload
    def __getitem__(self, index: _Rows) -> "Dataset": ...
    def __getitem__(self, index: int | np.integer | _Rows) -> "SolvedPosition | Dataset":
        if not isinstance(index, int | np.integer):
            boards = tuple(self.boards[it] for it in np.arange(len(self))[index])
            return Dataset(
                boards, self.planes[index], self.move_values[index], self.move_plies[index]
            )
        board, values = self.boards[index].copy(), self.move_values[index].tolist()
        plies = self.move_plies[index].tolist()
        moves = tuple(
            MoveValue(
                board.cell(it),
                _VALUES[values[it]],
                None if plies[it] < 0 else plies[it],
                (values[it] + 1) / 2,
            )
            for it in board.legal_actions()
        )
        return SolvedPosition(board, max(moves, key=lambda it: it.score).value, moves)

    def __iter__(self) -> Iterator[SolvedPosition]:
        return (self[index] for index in range(len(self)))

    def __repr__(self) -> str:
        return f"<ttt.Dataset of {self._summary()}>"

    def _summary(self) -> str:
        wins, draws, losses = ((self.values == it).sum() for it in _VALUES)
        return f"{len(self)} positions: {wins} won, {draws} drawn, {losses} lost"

    def _repr_html_(self) -> str:
        first = (self[index]._repr_html_() for index in range(min(len(self), _SHOWN)))
        return _notebook.paragraph(f"{self._summary()}. The first:") + "".join(first)


def _drawn(
    empty: Board, count: int, seed: int, nodes: int | None, choices: tuple[bool, bool, bool]
) -> _native.Exam:
    exam = _native.Exam.drawn(empty, count, seed, _native.Limits(None, nodes, None, None), choices)
    if not _native.holds_out(empty):
        warn("this board has too few positions to keep any apart for grading", stacklevel=3)
    for value in exam.rare:
        warn(f"a {value} is too rare on this board to be balanced", stacklevel=3)
    return exam


def solved_positions(
    count: int,
    *,
    size: Size | None = None,
    win: int | None = None,
    rule: str | None = None,
    seed: int = 0,
    nodes: int | None = None,
    balance: bool = False,
    decisive: bool = False,
    held_out: bool = False,
) -> list[SolvedPosition]:
    """Positions from seeded games, no two equal or symmetric, as `ttt-cli dataset` writes them.

    None of them is one that `grade` uses; with `held_out`, all are of that kind. `balance` gives as
    many wins as draws and as losses. `decisive` leaves out those where all moves have one value.

    There are fewer than `count` if no more turn up that `nodes` can solve.
    """
    empty = Board(size=size, win=win, rule=rule)
    exam = _drawn(empty, count, seed, nodes, (held_out, balance, decisive))
    return [
        SolvedPosition(board, value, tuple(MoveValue(*move) for move in moves))
        for board, (value, moves) in zip(exam.boards(), exam.values(), strict=True)
    ]


def dataset(
    count: int,
    *,
    size: Size | None = None,
    win: int | None = None,
    rule: str | None = None,
    seed: int = 0,
    nodes: int | None = None,
    balance: bool = False,
    decisive: bool = False,
    held_out: bool = False,
) -> Dataset:
    """The same positions as `solved_positions` gives, as NumPy arrays."""
    empty = Board(size=size, win=win, rule=rule)
    exam = _drawn(empty, count, seed, nodes, (held_out, balance, decisive))
    boards = tuple(exam.boards())
    if not boards:
        raise ValueError("no such position was solved within the limits; raise nodes")
    return Dataset(boards, Batch(boards).planes(), *exam.arrays(empty.width * empty.height))
