"""One player against a level or any function, as a Gymnasium environment."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _rendering
from ._arguments import Player, Position, function_of, start_of, start_of_episode
from ._types import Cell, Side, Size

try:
    import gymnasium
    from gymnasium import spaces
except ModuleNotFoundError as error:
    raise ModuleNotFoundError("install ttt with the extra [gymnasium]", name=error.name) from error

__all__ = ["Env", "env"]

_ID = "ttt/TicTacToe-v0"
_Planes = NDArray[np.int8]


class Env(gymnasium.Env[_Planes, Cell]):
    """A step is your move and the opponent's reply. `board` is the game so far.

    `opponent` is a level, or any function from a board to a move, and may be changed between
    steps. A level looks at about `nodes` positions at most for a move, so a seed gives the same
    games on every machine.

    A game starts from the empty board, from `position`, or from the option "position" of `reset`.
    `play_as` is "x", "o" or "random". By default it is the side to move in a position, and random
    on the empty board.

    A win earns 1 and a loss -1. A taken or forbidden cell loses the game.
    """

    metadata = {"render_modes": _rendering.MODES, "render_fps": 2}  # noqa: RUF012

    def __init__(
        self,
        size: Size | None = None,
        win: int | None = None,
        rule: str | None = None,
        opponent: Player = "medium",
        play_as: str | None = None,
        nodes: int = 100_000,
        render_mode: str | None = None,
        position: Position | None = None,
    ) -> None:
        if play_as not in ("x", "o", "random", None):
            raise ValueError(f"play_as is 'x', 'o' or 'random', not {play_as!r}")
        function_of(opponent, 0, nodes=nodes)
        self._empty = start_of(position, size, win, rule)
        self._opponent, self._nodes = opponent, nodes
        self._play_as = play_as
        self._side: Side = "x"
        self._is_playing = False
        self.board = self._empty.copy()
        self.render_mode = _rendering.checked_mode(render_mode)
        self.observation_space = spaces.Box(0, 1, self.board.planes().shape, np.int8)
        self.action_space = spaces.Discrete(self.board.width * self.board.height)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[_Planes, dict[str, Any]]:
        super().reset(seed=seed)
        self.board, self._is_playing = start_of_episode(self._empty, options), False
        play_as = self._play_as or (self.board.to_move if self.board.to_array().any() else "random")
        is_x = self.np_random.random() < 0.5 if play_as == "random" else play_as == "x"
        self._side = "x" if is_x else "o"
        if self.board.to_move != self._side:
            self._reply()
        if self.board.is_over:
            raise ValueError("the opponent ends the game before your first move; change play_as")
        self._is_playing = True
        return self._observe()

    def step(self, action: Cell) -> tuple[_Planes, float, bool, bool, dict[str, Any]]:
        if not self._is_playing:
            raise ValueError("no game is going on; call reset")
        cell = self.board.action(action)
        try:
            self.board.play(cell)
        except ValueError as cause:
            self._is_playing = False
            planes, info = self._observe()
            return planes, -1.0, True, False, info | {"illegal": str(cause)}
        try:
            self._reply()
        except BaseException:
            # Else the next step would move for the opponent.
            self.board.undo()
            raise
        self._is_playing = not self.board.is_over
        reward = {None: 0.0, self._side: 1.0}.get(self.board.winner, -1.0)
        planes, info = self._observe()
        return planes, reward, self.board.is_over, False, info

    @property
    def opponent(self) -> Player:
        return self._opponent

    @opponent.setter
    def opponent(self, opponent: Player) -> None:
        function_of(opponent, 0)
        self._opponent = opponent

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal, under the name that maskable learners look for."""
        return self.board.mask() & self._is_playing

    def render(self) -> _rendering.Picture:
        return _rendering.render(self.board, self.render_mode)

    def _reply(self) -> None:
        if not self.board.is_over:
            # An agent for each move leaves all chance in `np_random`, so the environment copies.
            seed = int(self.np_random.integers(2**63))
            move = function_of(self._opponent, seed, nodes=self._nodes)(self.board.copy())
            try:
                self.board.play(move)
            except ValueError as cause:
                raise ValueError(f"the opponent's move in {self.board}: {cause}") from None

    def _observe(self) -> tuple[_Planes, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        planes = _rendering.planes_for(self.board, self._side)
        return planes, {"action_mask": self.action_masks().astype(np.int8)}


gymnasium.register(_ID, entry_point="ttt.gymnasium:Env")


def env(
    size: Size | None = None,
    win: int | None = None,
    rule: str | None = None,
    opponent: Player = "medium",
    play_as: str | None = None,
    nodes: int = 100_000,
    render_mode: str | None = None,
    position: Position | None = None,
) -> Env:
    """An `Env` with its spec and without wrappers. The rules are given as for a `Board`."""
    made = gymnasium.make(
        _ID,
        size=size,
        win=win,
        rule=rule,
        opponent=opponent,
        play_as=play_as,
        nodes=nodes,
        render_mode=_rendering.checked_mode(render_mode),
        position=position,
    ).unwrapped
    assert isinstance(made, Env)
    return made
