"""Two players who take turns, as a PettingZoo environment."""

from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from . import _rendering
from ._arguments import Position, start_of, start_of_episode
from ._types import Cell, Side, Size

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ModuleNotFoundError as error:
    raise ModuleNotFoundError("install ttt with the extra [pettingzoo]", name=error.name) from error

__all__ = ["env", "raw_env"]

_PLAYERS: dict[Side, str] = {"x": "player_0", "o": "player_1"}
_Observation = dict[str, NDArray[np.int8]]


class raw_env(AECEnv):  # type: ignore[misc]
    """`player_0` is X, who starts on the empty board. `board` is the game so far.

    A game starts from `position` instead if that is given, here or as an option of `reset`.

    A win earns 1 and a loss -1. A taken or forbidden cell ends the game, with -1 for its player.
    """

    metadata: ClassVar[dict[str, Any]] = {
        "name": "ttt_v0",
        "render_modes": _rendering.MODES,
        "render_fps": 2,
        "is_parallelizable": False,
    }

    def __init__(
        self,
        size: Size | None = None,
        win: int | None = None,
        rule: str | None = None,
        render_mode: str | None = None,
        position: Position | None = None,
    ) -> None:
        super().__init__()
        self._empty = start_of(position, size, win, rule)
        self.board = self._empty.copy()
        self.render_mode = _rendering.checked_mode(render_mode)
        self.possible_agents = list(_PLAYERS.values())
        cells = self.board.width * self.board.height
        self.action_spaces = {agent: spaces.Discrete(cells) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, self.board.planes().shape, np.int8),
                action_mask=spaces.Box(0, 1, (cells,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self.board = start_of_episode(self._empty, options)
        self.agents = self.possible_agents.copy()
        self.agent_selection = _PLAYERS[self.board.to_move]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> _Observation:
        """The agent's own marks and the other's, and its legal actions if it is to move."""
        if agent not in self.possible_agents:
            raise ValueError(f"the agents are player_0 and player_1, not {agent!r}")
        side: Side = "x" if agent == _PLAYERS["x"] else "o"
        may_move = side == self.board.to_move and not self.terminations.get(agent, True)
        return {
            "observation": _rendering.planes_for(self.board, side),
            "action_mask": (self.board.mask() & may_move).astype(np.int8),
        }

    def step(self, action: Cell | None) -> None:
        mover = self.agent_selection
        if self.terminations[mover] or self.truncations[mover]:
            self._was_dead_step(action)
            return
        if action is None:
            raise ValueError(f"{mover} must move: None is for an agent whose game has ended")
        other = next(agent for agent in self.possible_agents if agent != mover)
        cell = self.board.action(action)
        try:
            self.board.play(cell)
        except ValueError as cause:
            self.rewards[mover], self.infos[mover] = -1.0, {"illegal": str(cause)}
        if self.board.winner:
            gain = -1.0 if self.board.winner == self.board.to_move else 1.0
            self.rewards = {mover: gain, other: -gain}
        if self.board.is_over or "illegal" in self.infos[mover]:
            self.terminations = dict.fromkeys(self.agents, True)
        self._accumulate_rewards()
        self.agent_selection = other
        if self.render_mode == "human":
            self.render()

    def render(self) -> _rendering.Picture:
        return _rendering.render(self.board, self.render_mode)

    def close(self) -> None:
        """It holds nothing open."""


def env(
    size: Size | None = None,
    win: int | None = None,
    rule: str | None = None,
    render_mode: str | None = None,
    position: Position | None = None,
) -> AECEnv:
    """A `raw_env` that refuses calls before `reset`. The rules are given as for a `Board`."""
    return OrderEnforcingWrapper(raw_env(size, win, rule, render_mode, position))
