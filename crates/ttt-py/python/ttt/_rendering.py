"""What the two environments show."""

from ._native import Board

MODES = ["human", "ansi"]


def checked_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in MODES:
        raise ValueError(f"render_mode is 'human', 'ansi' or None, not {mode!r}")
    return mode


def render(board: Board, mode: str | None) -> str | None:
    if mode == "human":
        print(board.picture())
    return board.picture() if mode == "ansi" else None
