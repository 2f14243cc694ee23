"""Tic-tac-toe, gomoku and every m,n,k game, with a fast exact solver."""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING as _TYPE_CHECKING

from . import _native
from ._games import iter_games, read_games, write_games
from ._grading import Mistake, Scorecard, grade, shortest_defeat
from ._matches import MatchResult, match
from ._native import Agent, Batch, Board, Game, show_progress
from ._positions import Dataset, SolvedPosition, dataset, solved_positions
from ._review import Review, ReviewedMove, review
from ._solving import Analysis, MoveValue, Solution, analyze, solve

__all__ = [
    "LEVELS",
    "RULES",
    "Agent",
    "Analysis",
    "Batch",
    "Board",
    "Dataset",
    "Game",
    "MatchResult",
    "Mistake",
    "MoveValue",
    "Review",
    "ReviewedMove",
    "Scorecard",
    "Solution",
    "SolvedPosition",
    "analyze",
    "dataset",
    "grade",
    "iter_games",
    "match",
    "read_games",
    "review",
    "shortest_defeat",
    "show_progress",
    "solve",
    "solved_positions",
    "write_games",
]
__version__ = _native.VERSION

LEVELS = tuple(_native.levels())
"""The five levels and the ten skills, each weakest first."""
RULES = tuple(_native.rules())
"""The names of the rules, the default first."""

# A pickle names a class by its module, and only this one is promised to stay.
for _name in __all__:
    if hasattr(globals()[_name], "__dataclass_fields__"):
        globals()[_name].__module__ = __name__

if _TYPE_CHECKING:
    from . import gymnasium as gymnasium
    from . import pettingzoo as pettingzoo
else:

    def __getattr__(name: str) -> object:
        """Loads the environments on first use, since they need the extras."""
        if name in ("gymnasium", "pettingzoo"):
            return _import_module(f".{name}", __name__)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
