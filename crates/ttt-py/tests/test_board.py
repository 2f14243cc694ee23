import copy
import pickle
import random
from collections.abc import Callable
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

import ttt

RULES = ["freestyle", "exact", "renju", "caro"]
DOUBLE_THREE = "f8 a1 g8 a3 h6 a5 h7 a7"


def game(rule: str, seed: int) -> ttt.Board:
    board = ttt.Board(size=(9, 7), win=5, rule=rule)
    board.play_out(seed)
    for _ in range(seed % 4):
        board.undo()
    return board


def test_a_game_by_names_and_actions() -> None:
    board = ttt.Board(moves="a1, a2")
    for move in ["B1", 4, np.int64(2)]:
        board.play(move)
    assert (board.is_over, board.winner, board.legal_moves()) == (True, "x", [])
    assert (board.undo(), board.history) == ("c1", ["a1", "a2", "b1", "b2"])
    assert (str(board), board.to_move, board.winner) == ("xx./oo./... x 3", "x", None)
    assert [board.get(cell) for cell in ("a1", 3, "c3")] == ["x", "o", None]
    assert [board.cell(action) for action in board.legal_actions()] == board.legal_moves()
    assert [board.action(cell) for cell in board.legal_moves()] == [2, 5, 6, 7, 8]


def test_rules_have_the_defaults_of_the_command_line() -> None:
    def rules(board: ttt.Board) -> tuple[int, int, int, str]:
        return board.width, board.height, board.win, board.rule

    assert rules(ttt.Board()) == (3, 3, 3, "freestyle")
    assert rules(ttt.Board(size=7)) == (7, 7, 4, "freestyle")
    assert rules(ttt.Board(size=(9, 4), win=3, rule="caro")) == (9, 4, 3, "caro")
    assert rules(ttt.Board(rule="renju")) == (15, 15, 5, "renju")


def test_a_forbidden_cell_is_no_move() -> None:
    board = ttt.Board(rule="renju", moves=DOUBLE_THREE)
    assert "h8" not in board.legal_moves() and not board.mask()[board.action("h8")]
    with pytest.raises(ValueError, match="two open threes"):
        board.play("h8")


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: ttt.Board(size=27), "2 to 26"),
        (lambda: ttt.Board(size=-1), "2 to 26"),
        (lambda: ttt.Board(size=10**5000), "2 to 26"),
        (lambda: ttt.Board(size=(3, 3, 3)), "a width and a height"),
        (lambda: ttt.Board(win=4), "2 to 3"),
        (lambda: ttt.Board(rule="chess"), "freestyle, exact"),
        (lambda: ttt.Board(size=9, win=4, rule="renju"), "five in a line"),
        (lambda: ttt.Board("xx./.../... x 3"), "cannot be to move"),
        (lambda: ttt.Board("\ud800"), "surrogate"),
        (lambda: ttt.Board(".../.../... x 3", size=4), "on 3x3:3, and other rules"),
        (lambda: ttt.Board("..../..../.... x 3", win=4), "on 4x3:3, and other rules"),
        (lambda: ttt.Board(7), "size="),
        (lambda: ttt.Board((7, 6)), "size="),
        (lambda: ttt.Board(["a1", "b2"]), "moves="),
        (lambda: ttt.shortest_defeat("easy", position="xxx/oo./..."), "the game is over"),
        (lambda: ttt.Board().landing(0), "only under gravity"),
        (lambda: ttt.Board(moves="a1 a1"), "a1 is taken"),
        (lambda: ttt.Board(moves="a1 a2 b1 b2 c1 c2"), "the game is over"),
        (lambda: ttt.Board().play("d1"), "off the board"),
        (lambda: ttt.Board().play(""), "such as b2"),
        (lambda: ttt.Board().play(9), "0 to 8"),
        (lambda: ttt.Board().play(-1), "0 to 8"),
        (lambda: ttt.Board().get("z26"), "off the board"),
        (lambda: ttt.Board().undo(), "no move"),
        (lambda: ttt.Board().play_out(-1), "a seed"),
        (lambda: ttt.Agent("grandmaster"), "the levels are"),
        (lambda: ttt.Agent()(ttt.Board("xxx/oo./... o 3")), "the game is over"),
        (lambda: ttt.solve(ttt.Board(), time=float("nan")), "seconds"),
        (lambda: ttt.solve(ttt.Board(), time=-1), "seconds"),
        (lambda: ttt.solve(ttt.Board(), time=10**400), "seconds"),
        (lambda: ttt.solve(ttt.Board(), nodes=0), "nodes"),
        (lambda: ttt.analyze(ttt.Board(), threads=0), "1 to 256"),
        (lambda: ttt.analyze(ttt.Board(), memory=2**64), "MiB"),
        (lambda: ttt.solved_positions(-5), "count"),
        (lambda: ttt.grade("easy", size=2), "no position"),
        (lambda: ttt.grade(lambda board: "a1"), "a1 is taken"),
    ],
)
def test_bad_input_raises_value_error_with_the_cause(
    call: Callable[[], object], cause: str
) -> None:
    with pytest.raises(ValueError, match=cause):
        call()


@pytest.mark.parametrize("move", [None, 1.0, (0, 0)])
def test_a_wrong_type_is_told_what_is_wanted(move: object) -> None:
    with pytest.raises(TypeError, match="such as 'b2'"):
        ttt.Board().play(move)


@pytest.mark.parametrize("rule", RULES)
def test_copies_and_pickles_are_equal_and_separate(rule: str) -> None:
    set_up = ttt.Board(f"oo.../...../...../...../..... o 5 {rule} setup", "c3 d4")
    for board in [set_up, *(game(rule, seed) for seed in range(10))]:
        protocols = range(pickle.HIGHEST_PROTOCOL + 1)
        copies = [pickle.loads(pickle.dumps(board, protocol)) for protocol in protocols]
        for other in [board.copy(), copy.copy(board), copy.deepcopy(board), *copies]:
            assert other == board
            other.undo()
            assert other != board
    assert ttt.Board() != ".../.../... x 3"


def test_the_stored_pickle_opens() -> None:
    stored = (Path(__file__).parent / "fixtures/v1.pickle").read_bytes()
    board, solution, analysis, position, card = pickle.loads(stored)
    assert board == ttt.Board(rule="renju", moves=DOUBLE_THREE)
    assert (solution.value, solution.plies, solution.move) == ("win", 11, "d4")
    assert analysis.moves[0] == ttt.MoveValue("b2", "draw", None, 0.5)
    assert position.value == ttt.solve(position.board).value
    assert len(card.mistakes) == card.positions - card.kept > 0


def test_the_stored_pickle_of_agents_batches_and_games_opens() -> None:
    stored = (Path(__file__).parent / "fixtures/v2.pickle").read_bytes()
    agent, batch, result, review, data, solution = pickle.loads(stored)
    assert (agent.level, agent(ttt.Board("xx./oo./..."))) == ("medium", "c1")
    assert batch[0].history == ["a1", "b2"]
    batch.reset()
    assert batch[0].history == ["a1"]
    assert (result.wins, result.losses, result.games[1].x) == (1, 1, "systematic")
    assert (review.lesson, review.game.board.history) == (2, ["b2", "b1"])
    assert data[1].value == ttt.solve(data.boards[1]).value
    assert solution.board == ttt.Board()


def test_keys_count_the_positions_of_3x3() -> None:
    keys, shapes, board = set(), set(), ttt.Board()

    def explore() -> None:
        if board.key() not in keys:
            keys.add(board.key())
            shapes.add(board.canonical_key())
            for move in board.legal_moves():
                board.play(move)
                explore()
                board.undo()

    explore()
    assert (len(keys), len(shapes)) == (5478, 765)


def test_symmetries_are_those_of_numpy() -> None:
    board = ttt.Board(size=4, moves="a1 b1 d2")
    turned = [np.rot90(board.planes(), turns) for turns in range(4)]
    expected = {planes.tobytes() for image in turned for planes in (image, image[::-1])}
    assert {image.planes().tobytes() for image in board.symmetries()} == expected
    assert board.symmetries()[0] == board


@pytest.mark.parametrize("rule", RULES)
def test_planes_and_masks_show_the_board(rule: str) -> None:
    for seed in random.Random(1).sample(range(1000), 10):
        board = game(rule, seed)
        marks = np.array([list(row) for row in str(board).split()[0].split("/")])
        sides = "xo" if board.to_move == "x" else "ox"
        assert np.array_equal(board.planes(), np.stack([marks == it for it in sides], axis=-1))
        assert board.mask().nonzero()[0].tolist() == board.legal_actions()


def test_a_board_draws_itself() -> None:
    board = ttt.Board(moves="a1 b2 c1")
    assert board.picture() == "   a b c\n 1 x . x\n 2 . o .\n 3 . . .\nO to move"
    shapes = [part.tag.split("}")[1] for part in ElementTree.fromstring(board._repr_svg_())]
    assert (shapes.count("path"), shapes.count("circle")) == (2, 1)
