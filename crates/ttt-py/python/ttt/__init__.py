"""Tic-tac-toe, gomoku and every m,n,k game, with a fast exact solver."""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING as _TYPE_CHECKING

from . import _native
from ._grading import Mistake, Scorecard, SolvedPosition, grade, solved_positions
from ._native import Agent, Batch, Board
from ._solving import Analysis, MoveValue, Solution, analyze, solve

__all__ = [
    "LEVELS",
    "Agent",
    "Analysis",
    "Batch",
    "Board",
    "Mistake",
    "MoveValue",
    "Scorecard",
    "Solution",
    "SolvedPosition",
    "analyze",
    "grade",
    "solve",
    "solved_positions",
]
__version__ = _native.VERSION

LEVELS = tuple(_native.levels())
"""The five levels and the ten skills, each weakest first."""

# A pickle names a class by its module, and only this one is promised to stay.
for _class in (Analysis, Mistake, MoveValue, Scorecard, Solution, SolvedPosition):
    _class.__module__ = __name__

if _TYPE_CHECKING:
    from . import gymnasium as gymnasium
    from . import pettingzoo as pettingzoo
else:

    def __getattr__(name: str) -> object:
        """Loads the environments on first use, since they need the extras."""
        if name in ("gymnasium", "pettingzoo"):
            return _import_module(f".{name}", __name__)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
