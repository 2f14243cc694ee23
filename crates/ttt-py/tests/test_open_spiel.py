import random

import pyspiel
import pytest

import ttt


@pytest.mark.parametrize(
    ("width", "height", "win"),
    [(3, 3, 3), (4, 3, 3), (3, 5, 4), (5, 5, 4), (7, 7, 4), (9, 4, 4), (15, 15, 5), (19, 12, 6)],
)
def test_random_games_go_in_step_with_mnk(width: int, height: int, win: int) -> None:
    game, dice = pyspiel.load_game("mnk", {"m": width, "n": height, "k": win}), random.Random(1)
    for _ in range(100):
        state, board = game.new_initial_state(), ttt.Board(size=(width, height), win=win)
        while not state.is_terminal():
            assert board.legal_actions() == state.legal_actions()
            assert board.to_move == "xo"[state.current_player()]
            action = dice.choice(state.legal_actions())
            state.apply_action(action)
            board.play(action)
        assert board.is_over
        assert state.returns() == {"x": [1, -1], "o": [-1, 1], None: [0, 0]}[board.winner]
