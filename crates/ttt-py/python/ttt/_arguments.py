"""Players and positions, in the forms that several calls take."""

from collections.abc import Callable
from typing import Any, Protocol, TypeAlias, runtime_checkable

from numpy.typing import ArrayLike

from ._native import Agent, Board
from ._types import Cell, Size


@runtime_checkable
class _HasBoard(Protocol):
    """A game, a solved position or a mistake."""

    @property
    def board(self) -> Board: ...


Function: TypeAlias = Callable[[Board], Cell]
Player: TypeAlias = str | Function
Position: TypeAlias = Board | _HasBoard | str | ArrayLike


def function_of(
    player: Player, seed: int | None, time: float | None = None, nodes: int | None = None
) -> Function:
    if isinstance(player, str):
        return Agent(player, seed=seed, time=time, nodes=nodes)
    if not callable(player):
        kind = type(player).__name__
        raise TypeError(f"an agent is a level, or a function from a board to a move, not {kind}")
    return player


def board_of(
    position: Position | None, size: Size | None, win: int | None, rule: str | None
) -> Board:
    """A board of its own. Whichever of the rules are given must be the position's."""
    given = position.board if isinstance(position, _HasBoard) else position
    return Board(given, size=size, win=win, rule=rule)


def start_of(
    position: Position | None, size: Size | None, win: int | None, rule: str | None
) -> Board:
    """As `board_of`, for a game that is still to be played."""
    board = board_of(position, size, win, rule)
    if board.is_over:
        raise ValueError(f"{board}: the game is over, so none can start here")
    return board


def start_of_episode(usual: Board, options: dict[str, Any] | None) -> Board:
    position = (options or {}).get("position")
    if position is None:
        return usual.copy()
    return start_of(position, (usual.width, usual.height), usual.win, usual.rule)


def empty_board(board: Board) -> Board:
    return Board(size=(board.width, board.height), win=board.win, rule=board.rule)
