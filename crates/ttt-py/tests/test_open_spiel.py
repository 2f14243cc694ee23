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


def test_random_games_of_gravity_go_in_step_with_connect_four() -> None:
    game, dice = pyspiel.load_game("connect_four"), random.Random(1)
    for _ in range(500):
        state, board = game.new_initial_state(), ttt.Board(rule="gravity")
        while not state.is_terminal():
            landings = {action % 7: action for action in board.legal_actions()}
            assert sorted(landings) == state.legal_actions()
            column = dice.choice(state.legal_actions())
            state.apply_action(column)
            board.play(landings[column])
        assert board.is_over
        assert state.returns() == {"x": [1, -1], "o": [-1, 1], None: [0, 0]}[board.winner]


def test_random_games_of_ultimate_go_in_step() -> None:
    def action(small: int, cell: int) -> int:
        return 9 * (small // 3 * 3 + cell // 3) + small % 3 * 3 + cell % 3

    game, dice = pyspiel.load_game("ultimate_tic_tac_toe"), random.Random(1)
    for _ in range(500):
        state, board, small = game.new_initial_state(), ttt.Board(rule="ultimate"), 0
        while not state.is_terminal():
            assert board.to_move == "xo"[state.current_player()]
            # With a free choice, OpenSpiel takes the small board as an action of its own.
            if state.action_to_string(state.legal_actions()[0]).startswith("Choose"):
                ways = [
                    (at, it)
                    for at in state.legal_actions()
                    for it in state.child(at).legal_actions()
                ]
                small, cell = dice.choice(ways)
                state.apply_action(small)
            else:
                ways = [(small, it) for it in state.legal_actions()]
                small, cell = dice.choice(ways)
            assert board.legal_actions() == sorted(action(*way) for way in ways)
            state.apply_action(cell)
            board.play(action(small, cell))
            small = cell
        assert board.is_over
        assert state.returns() == {"x": [1, -1], "o": [-1, 1], None: [0, 0]}[board.winner]
