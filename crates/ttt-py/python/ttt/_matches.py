"""Games between two agents, and who is stronger."""

import os
import random
import shutil
from collections.abc import Iterable
from dataclasses import dataclass, field
from operator import index
from warnings import warn

from . import _native, _notebook
from ._arguments import Function, Player, Position, empty_board, function_of, start_of
from ._native import Agent, Board, Game
from ._types import File, Size

_MOST_GAMES = 1_000_000
_TRIES_FOR_AN_OPENING = 1000


@dataclass(frozen=True)
class MatchResult:
    """How a match went for the first agent, A."""

    wins: int
    draws: int
    losses: int
    elo: float | None
    """How much stronger A is; None if one side has all the points."""
    elo_error: float | None
    """Half the width of its 95% interval."""
    games: tuple[Game, ...] = field(repr=False)
    """A is X in the first, the third and so on."""
    forfeits: tuple[str, ...] = field(repr=False)
    """Who lost which game by an illegal move, or as an engine by failing."""

    @property
    def score(self) -> float:
        """A's share of the points, from 0 to 1, a draw counting half."""
        return (self.wins + self.draws / 2) / len(self.games)

    def __str__(self) -> str:
        text = f"{self.wins} won, {self.draws} drawn, {self.losses} lost: {self.score:.1%}"
        if self.elo is not None:
            text += f", Elo {round(self.elo):+} +/- {self.elo_error:.0f}"
        if self.forfeits:
            text += f"; {len(self.forfeits)} by forfeit"
        # Repeats are no new evidence, though the interval takes them for it.
        boards = (game.board for game in self.games)
        different = len({(it.key(), *it.history) for it in boards})
        if 2 * different < len(self.games):
            text += f"; different games: only {different}"
        return text

    def _repr_html_(self) -> str:
        shares = {"#5b5": self.wins, "#bbb": self.draws, "#d65": self.losses}
        bar = "".join(
            f'<div style="flex:{it};background:{hue}"></div>' for hue, it in shares.items()
        )
        title = f"{self.games[0].x} against {self.games[0].o}: {self}"
        return f'{_notebook.paragraph(title)}<div style="display:flex;height:1em;max-width:30em">{bar}</div>'


def _is_program(word: str) -> bool:
    return word not in _native.levels() and bool(os.path.dirname(word) or shutil.which(word))


def _name(function: Function) -> str:
    if isinstance(function, Agent):
        return function.level
    return str(getattr(function, "__name__", type(function).__name__)).strip("<>")


def _at_random(start: Board, moves: int, dice: random.Random) -> Board:
    for _ in range(_TRIES_FOR_AN_OPENING):
        board = start.copy()
        for _ in range(moves):
            board.play(dice.choice(board.legal_actions()))
            if board.is_over:
                break
        else:
            return board
    raise ValueError(f"games end within {moves} random moves; ask for fewer")


def match(
    a: Player | File,
    b: Player | File,
    games: int = 100,
    *,
    size: Size | None = None,
    win: int | None = None,
    rule: str | None = None,
    openings: File | Iterable[Position] | None = None,
    random_moves: int = 0,
    seed: int | None = None,
    time: float | None = None,
    nodes: int | None = None,
) -> MatchResult:
    """Plays games between two agents, who take turns to be X.

    Each is a level, a function from a board to a move, or the path of a Gomocup engine. Levels and
    engines get `time` and `nodes` for a move, or else a second. An illegal move forfeits the game,
    with a warning. What a function raises ends the match.

    Each of the `openings`, which are positions or a file with a list, is played from both sides.
    `random_moves` are added to it, or to the empty board, and are new for each pair of games.
    Without either, two agents that leave nothing to chance play the same two games over and over.
    """
    if not 1 <= index(games) <= _MOST_GAMES:
        raise ValueError(f"games is 1 to {_MOST_GAMES}, not {games}")
    if index(random_moves) < 0:
        raise ValueError(f"random_moves is 0 or more, not {random_moves}")
    dice = random.Random(None if seed is None else index(seed))

    def side(player: Player | File) -> tuple[str, Function | File]:
        if isinstance(player, os.PathLike) or isinstance(player, str) and _is_program(player):
            return "", player
        function = function_of(player, dice.getrandbits(64), time, nodes)
        return _name(function), function

    sides = [side(a), side(b)]
    if (size, win) == (None, None) and any(not callable(player) for _, player in sides):
        size = 15
    if openings is None:
        starts = [Board(size=size, win=win, rule=rule)]
    elif isinstance(openings, str | os.PathLike):
        starts = _native.read_openings(openings, Board(size=size, win=win, rule=rule))
    else:
        starts = [start_of(it, size, win, rule) for it in openings]
    if not starts:
        raise ValueError("the list of openings is empty")
    if random_moves:
        pairs = range((games + 1) // 2)
        starts = [_at_random(starts[it % len(starts)], random_moves, dice) for it in pairs]

    limits = _native.Limits(time, nodes, None, None)
    wins, draws, losses, elo, error, played, forfeits = _native.play_match(
        sides, games, empty_board(starts[0]), starts, limits
    )
    if forfeits:
        warn(f"{len(forfeits)} of the games were forfeited. {forfeits[0]}", stacklevel=2)
    return MatchResult(wins, draws, losses, elo, error, tuple(played), tuple(forfeits))
