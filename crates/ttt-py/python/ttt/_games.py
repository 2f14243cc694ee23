"""Games from and to files."""

from collections.abc import Iterable, Iterator
from warnings import warn

from . import _native
from ._native import Board, Game
from ._types import File, Rows, Size


def _read(
    path: File, size: Size | None, win: int | None, rule: str | None, rows: Rows, depth: int
) -> Iterator[Game]:
    files, has_games, first_cause, unread = _native.game_files(path), False, None, 0
    for file in files:
        try:
            games: Iterable[Game | str] = _native.Reader(file, size, win, rule, rows)
        except ValueError as cause:
            games = [str(cause)]
        for game in games:
            if isinstance(game, Game):
                has_games = True
                yield game
            else:
                first_cause, unread = first_cause or game, unread + 1
    if not has_games:
        raise ValueError(first_cause or f"{str(path)!r} holds no game")
    if unread:
        warn(f"{unread} of the games could not be read; the first: {first_cause}", stacklevel=depth)


def read_games(
    path: File,
    *,
    size: Size | None = None,
    win: int | None = None,
    rule: str | None = None,
    rows: Rows = "down",
) -> list[Game]:
    """The games of a file in any format, or of all the files in a folder.

    `size`, `win` and `rule` hold where a file does not say, and `rows` is the way in which a bare
    list of moves counts them. A game that cannot be read is left out with a warning. If no game
    can be read, it raises ValueError.
    """
    return _native.read_all(_read(path, size, win, rule, rows, depth=3))


def iter_games(
    path: File,
    *,
    size: Size | None = None,
    win: int | None = None,
    rule: str | None = None,
    rows: Rows = "down",
) -> Iterator[Game]:
    """As `read_games`, but one at a time, so that a database of any size takes little memory."""
    return _read(path, size, win, rule, rows, depth=2)


def write_games(
    path: File, games: Game | Board | Iterable[Game | Board], *, force: bool = False
) -> None:
    """Writes games, or boards with their histories, in the format that the name's ending gives.

    The endings are .ttt, .sgf, .psq, .lib, .pos, .sav, .rec and .txt, and only the first two hold
    several games. A warning says what the format has no room for. Only `force` replaces a file.
    """
    each = [games] if isinstance(games, Game | Board) else games
    records = (it if isinstance(it, Game) else Game(it) for it in each)
    if lost := _native.write_games(path, records, force):
        warn(lost, stacklevel=2)
