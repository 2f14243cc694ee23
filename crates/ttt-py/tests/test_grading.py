import numpy as np
import pytest

import ttt


def first(board: ttt.Board) -> int:
    return board.legal_actions()[0]


def test_solved_positions_are_distinct_and_true() -> None:
    with pytest.warns(UserWarning, match="too few positions"):
        positions = ttt.solved_positions(10_000)
    assert len({it.board.canonical_key() for it in positions}) == len(positions) == 627
    for position in ttt.solved_positions(30, size=4, win=3, rule="exact", seed=4):
        analysis = ttt.analyze(position.board)
        assert (position.value, set(position.moves)) == (analysis.value, set(analysis.moves))


def test_a_function_is_graded_as_the_level_that_plays_alike() -> None:
    card = ttt.grade(lambda board: board.legal_actions()[0], size=4, win=3, count=200)
    assert card == ttt.grade("systematic", size=4, win=3, count=200)
    assert (card.mistakes[0].best.value, card.mistakes[0].played.value) == ("win", "loss")
    assert ttt.grade("minimax").share == 1
    lucky = ttt.grade("easy")
    assert lucky.share == pytest.approx(lucky.chance, abs=0.06) and lucky.chance < 0.5


def test_what_an_agent_raises_comes_through() -> None:
    with pytest.raises(ZeroDivisionError):
        ttt.grade(lambda board: 1 // 0)


def test_an_agent_may_play_on_the_board_that_it_is_given() -> None:
    def meddler(board: ttt.Board) -> str:
        move = board.legal_moves()[0]
        board.play_out(0)
        return move

    assert ttt.grade(meddler) == ttt.grade("systematic")


@pytest.mark.parametrize(("size", "win"), [(4, 3), (5, 4)])
def test_by_default_no_training_position_is_graded_in_any_mirror_image(size: int, win: int) -> None:
    graded = set()

    def spy(board: ttt.Board) -> int:
        graded.update(str(image) for image in board.symmetries())
        return first(board)

    card = ttt.grade(spy, size=size, win=win)
    assert card.held_out and card.positions > 300 and "too few" not in str(card)
    training = [it.board for it in ttt.solved_positions(1000, size=size, win=win)]
    training += ttt.dataset(1000, size=size, win=win, seed=1).boards
    assert len(training) == 2000 and graded.isdisjoint(map(str, training))


def test_a_board_with_too_few_positions_says_so() -> None:
    card = ttt.grade(first)
    assert card.held_out is False and "too few" in str(card)


def test_positions_of_ones_own_come_in_any_form() -> None:
    data = ttt.dataset(200, size=4, win=3, seed=1, held_out=True)
    wanted = ttt.grade(first, size=4, win=3, count=200)
    for positions in [data, list(data), data.boards, iter(data.boards)]:
        card = ttt.grade(first, positions=positions)
        assert (card.positions, card.mistakes, card.held_out) == (
            wanted.positions,
            wanted.mistakes,
            None,
        )
    for positions in [map(str, data.boards), [it.to_array() for it in data.boards], data.planes]:
        assert ttt.grade(first, positions=positions, win=3).kept == wanted.kept


def test_what_cannot_be_graded_is_not_passed_over_in_silence() -> None:
    corner, over, hard = "x../.../... o 3", "xxx/oo./... o 3", ttt.Board(size=15)
    card = ttt.grade(first, positions=[corner, ttt.Game.parse(over)])
    assert (card.positions, card.left_out) == (1, 1) and "1 more" in str(card)
    with pytest.warns(UserWarning, match="1 of 2 positions are not solved"):
        assert ttt.grade(first, positions=[corner, hard], nodes=5000).positions == 1
    with pytest.raises(ValueError, match="raise nodes"):
        ttt.grade(first, positions=[hard], nodes=5000)
    with pytest.raises(ValueError, match="no position"):
        ttt.grade(first, positions=[])
    with pytest.raises(ValueError, match="each legal move"):
        ttt.grade(first, positions=[ttt.SolvedPosition(ttt.Board(), "draw", ())])
    with pytest.raises(ValueError, match="on 3x3:3"):
        ttt.grade(first, positions=[ttt.Board()], size=4)
    with pytest.raises(TypeError, match="brackets"):
        ttt.grade(first, positions=corner)


@pytest.mark.parametrize("rules", [{"size": (5, 4), "win": 3}, {"size": 4, "rule": "gravity"}])
def test_a_dataset_holds_the_solved_positions_as_arrays(rules: dict[str, object]) -> None:
    data, positions = ttt.dataset(50, **rules), ttt.solved_positions(50, **rules)
    assert list(data) == positions and data[-1] == positions[-1]
    for row, position in enumerate(positions):
        board = position.board
        keeps = [board.action(it.move) for it in position.moves if it.value == position.value]
        assert np.array_equal(data.planes[row], board.planes())
        assert np.array_equal(data.masks[row], board.mask())
        assert data.values[row] == {"win": 1, "draw": 0, "loss": -1}[position.value]
        assert data.policies[row, keeps] == pytest.approx(1 / len(keeps))
    assert data.policies.sum() == pytest.approx(50)
    assert list(data[:2]) == list(data[[0, 1]]) == list(data[np.arange(50) < 2]) == positions[:2]


def test_a_dataset_is_balanced_and_decisive_if_asked() -> None:
    assert ttt.dataset(30, size=5, balance=True).values.tolist() == [1, 0, -1] * 10
    decisive = ttt.dataset(30, size=5, balance=True, decisive=True)
    assert decisive.values.tolist() == [1, 0] * 15
    assert (np.nanmin(decisive.move_values, axis=1) < decisive.values).all()
    with pytest.warns(UserWarning, match="a draw is too rare"):
        assert ttt.dataset(4, size=5, win=2, balance=True).values.tolist() == [1, -1] * 2


def test_the_shortest_defeat_is_a_game_that_the_agent_loses() -> None:
    as_x, as_o = ttt.shortest_defeat(first, "x"), ttt.shortest_defeat(first, "o")
    assert (as_x.winner, len(as_x.history), as_o.winner, len(as_o.history)) == ("o", 6, "x", 5)
    assert ttt.shortest_defeat(first) == as_o
    assert ttt.shortest_defeat("minimax") is None
    assert ttt.shortest_defeat("minimax", "o", position="b2 b1").winner == "x"
    with pytest.raises(ValueError, match="too many games"):
        ttt.shortest_defeat(first, size=15, memory=1)
