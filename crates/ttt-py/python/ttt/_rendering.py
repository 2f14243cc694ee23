"""What the two environments show, and what they observe."""

import numpy as np
from numpy.typing import NDArray

from ._native import Board
from ._types import Side

MODES = ["human", "ansi", "rgb_array"]
Picture = str | NDArray[np.uint8] | None

_CELL = 32
_BLOCK_SIDES = {"ultimate": 3, "cube": 4}
_WHITE, _GREY, _DARK, _YELLOW = (255, 255, 255), (200, 196, 186), (85, 85, 85), (253, 240, 184)
_RED, _BLUE, _GREEN = (200, 64, 47), (36, 101, 184), (226, 243, 226)


def checked_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in MODES:
        raise ValueError(f"render_mode is 'human', 'ansi', 'rgb_array' or None, not {mode!r}")
    return mode


def render(board: Board, mode: str | None) -> Picture:
    if mode == "human":
        print(board.picture())
    if mode == "rgb_array":
        return _pixels(board)
    return board.picture() if mode == "ansi" else None


def planes_for(board: Board, side: Side) -> NDArray[np.int8]:
    """The planes with this side's marks first."""
    planes = board.planes()
    if board.to_move != side:
        planes[..., :2] = planes[..., 1::-1].copy()
    return planes


def _pixels(board: Board) -> NDArray[np.uint8]:
    down, across = np.abs(np.mgrid[:_CELL, :_CELL] - (_CELL - 1) / 2)
    cross = (np.abs(down - across) < 2.5) & (down + across < 19)
    ring = np.abs(np.hypot(down, across) - 9) < 1.6
    cells = np.full((board.height * board.width, _CELL, _CELL, 3), _WHITE, np.uint8)
    if board.sent_to:
        cells[board.mask()] = _GREEN
    cells[[board.action(it) for it in board.history[-1:]]] = _YELLOW
    marks = board.to_array().reshape(-1, 1, 1)
    cells[(marks == 1) & cross], cells[(marks == -1) & ring] = _RED, _BLUE
    cells[:, np.maximum(down, across) > _CELL / 2 - 1] = _GREY
    rows = cells.reshape(board.height, board.width, _CELL, _CELL, 3).swapaxes(1, 2)
    image = rows.reshape(board.height * _CELL, board.width * _CELL, 3)
    if side := _BLOCK_SIDES.get(board.rule):
        for edge in range(side * _CELL, board.width * _CELL, side * _CELL):
            image[edge - 1 : edge + 1] = image[:, edge - 1 : edge + 1] = _DARK
    return image
