import numpy as np
import pytest

import ttt

POSITION = "xo./.x./... o 3"
ROWS = [[1, -1, 0], [0, 1, 0], [0, 0, 0]]


def positions(rule: str) -> list[ttt.Board]:
    boards = [ttt.Board(rule=rule) for _ in range(20)]
    for seed, board in enumerate(boards):
        board.play_out(seed)
        for _ in range(seed * len(board.history) // 19):
            board.undo()
    return boards


@pytest.mark.parametrize(
    "array",
    [
        ROWS,
        *(np.array(ROWS, kind) for kind in [np.int8, np.int64, np.float16, np.float32, object]),
        -np.array([[-1.0, 1, 0], [0, -1, 0], [0, 0, 0]]),
        np.asfortranarray(ROWS),
        np.array([[1, 2, 0], [0, 1, 0], [0, 0, 0]], np.uint8),
        (1, -1, 0, 0, 1, 0, 0, 0, 0),
        [["X", "O", ""], [" ", "X", None], ["", "", ""]],
        [["x", "o", 3], [4, "x", 6], [7, 8, 9]],
        ["xo.", ".x.", "..."],
        ["xo ", " x ", "   "],
        ttt.Board(POSITION).planes().astype(bool),
    ],
)
def test_an_array_is_read_in_any_usual_form(array: object) -> None:
    assert str(ttt.Board.from_array(array)) == str(ttt.Board(array)) == POSITION


@pytest.mark.parametrize(
    "text",
    [
        "XO_/_X_/___",
        "xo..x....",
        "X|O|\n |X|\n | |",
        str(ROWS),
        "a1 b1 b2",
        "\ufeffxo./.x./...\r\n",
    ],
)
def test_a_text_is_read_as_on_the_command_line(text: str) -> None:
    assert str(ttt.Board(text)) == POSITION


def test_what_an_array_cannot_say_is_given_beside_it() -> None:
    read, level = ttt.Board.from_array, [[1, -1, 0, 0], [0, 0, 0, 0]]
    assert str(read(level, win=3, rule="caro", to_move="o")) == "xo../.... o 3 caro"
    assert str(read(np.ravel(level), 2, size=(4, 2))) == "xo../.... x 2"
    assert str(read([[1, 1, 0]] * 2, win=3, set_up=True)) == "xx./xx. x 3 setup"
    assert str(ttt.Board(ttt.Board("xo../....", win=3).picture())) == "xo../.... x 3"


@pytest.mark.parametrize("rule", ttt.RULES)
def test_arrays_planes_and_pictures_lead_back_to_the_position(rule: str) -> None:
    for board in positions(rule):
        read, rules = ttt.Board.from_array, {"win": board.win, "rule": rule}
        assert str(read(board.planes(), **rules)) == str(board)
        assert str(read(board.to_array(), sent_to=board.sent_to, **rules)) == str(board)
        assert str(ttt.Board(str(board), **rules)) == str(board)
        if not board.is_over:
            assert str(ttt.Board(board.picture())) == str(board)


@pytest.mark.parametrize(
    ("array", "cause"),
    [
        ([[1, 0, 0], [0, 0]], "equally long"),
        ([[1, 1, 1], [0, 0, 0], [0, 0, 0]], "3 X and 0 O.*set_up=True"),
        ([[1, 7, 0]] * 3, "7"),
        ([[0.5, 0, 0]] * 3, "0.5"),
        ([["x','o", "", ""]] * 3, "no mark"),
        ([0] * 8, "8 cells"),
        ([], "rows of cells"),
        (np.zeros((2, 5, 5)), "rows of cells"),
        (np.zeros((5, 5, 3)), "only ultimate"),
        (np.ones((3, 3, 2)), "both sides"),
        (np.zeros((5000, 5000), bool), "at most 26"),
    ],
)
def test_a_bad_array_is_refused_with_the_cause(array: object, cause: str) -> None:
    with pytest.raises(ValueError, match=cause):
        ttt.Board.from_array(array)


@pytest.mark.parametrize("rule", ttt.RULES)
def test_permutations_take_each_move_to_its_image(rule: str) -> None:
    for board in [*positions(rule), ttt.Board(size=(5, 3), moves="a1 c2")]:
        for way, (image, where) in enumerate(
            zip(board.symmetries(), board.permutations(), strict=True)
        ):
            assert np.array_equal(image.mask()[where], board.mask())
            for action in board.legal_actions()[:2]:
                after, image_after = board.copy(), image.copy()
                after.play(action)
                image_after.play(where[action])
                assert after.symmetries()[way] == image_after


def test_the_new_rules_tell_where_a_mark_goes() -> None:
    gravity = ttt.Board(size=(3, 2), win=3, rule="gravity", moves="a2 a1 b2")
    assert [gravity.landing(column) for column in range(3)] == [None, 1, 5]
    ultimate = ttt.Board(rule="ultimate", moves="d4")
    assert ultimate.sent_to == "b2" and "the small board around b2" in ultimate.picture()
    assert np.array_equal(ultimate.planes()[..., 2].ravel(), ultimate.mask())
