import copy
import pickle

import numpy as np
import pytest

import ttt


@pytest.mark.parametrize("rule", ttt.RULES)
def test_a_batch_does_what_its_boards_do_one_by_one(rule: str) -> None:
    rules = {} if rule in ("ultimate", "cube") else {"size": (7, 6), "win": 5}
    starts = [ttt.Board(rule=rule, **rules) for _ in range(12)]
    for board in starts[::2]:
        board.play(board.legal_actions()[0])
    batch, boards = ttt.Batch(starts, seed=1), [board.copy() for board in starts]
    wins = 0
    for turn in range(300):
        assert np.array_equal(batch.planes(), [board.planes() for board in boards])
        assert np.array_equal(batch.masks(), [board.mask() for board in boards])
        actions, expected = batch.random_actions(), []
        for board, action in zip(boards, actions, strict=True):
            assert (action == -1) == board.is_over
            if action != -1:
                board.play(action)
            expected.append(
                (action != -1 and board.winner is not None) * (-1 if rule == "misere" else 1)
            )
        rewards, is_over = batch.step(actions)
        assert rewards.tolist() == expected
        assert is_over.tolist() == batch.is_over.tolist() == [it.is_over for it in boards]
        wins += any(expected)
        if turn % 5 == 0:
            batch.reset(is_over)
            boards = [b.copy() if a.is_over else a for a, b in zip(boards, starts, strict=True)]
        assert list(batch) == boards
    batch.reset()
    assert (list(batch), batch[-1], len(batch)) == (starts, starts[-1], 12)
    assert wins > 0


def test_a_copy_of_a_batch_plays_on_alike() -> None:
    def play(batch: ttt.Batch) -> list[ttt.Board]:
        for _ in range(70):
            batch.reset(batch.step(batch.random_actions())[1])
        return list(batch)

    batch = ttt.Batch([ttt.Board(rule="ultimate", moves=[it]) for it in range(5)], seed=1)
    play(batch)
    pickles = [pickle.dumps(batch, protocol) for protocol in range(pickle.HIGHEST_PROTOCOL + 1)]
    copies, boards = [copy.deepcopy(batch), *map(pickle.loads, pickles)], play(batch)
    assert all(play(it) == boards for it in copies)


def test_random_actions_are_even_and_seeded() -> None:
    boards = [ttt.Board(moves="a1 b2 c3")] * 6000
    actions = ttt.Batch(boards, seed=5).random_actions()
    assert np.bincount(actions, minlength=9) == pytest.approx(1000 * boards[0].mask(), rel=0.1)
    assert np.array_equal(actions, ttt.Batch(boards, seed=5).random_actions())


@pytest.mark.parametrize(
    "actions",
    [[0, 8], (0, 8), np.array([0, 8], np.uint8), np.arange(9)[::8], np.array([0, 8], ">i8")],
)
def test_actions_come_in_any_sequence(actions: list[int]) -> None:
    batch = ttt.Batch([ttt.Board()] * 2)
    batch.step(actions)
    assert [board.history for board in batch] == [["a1"], ["c3"]]


@pytest.mark.parametrize(
    ("actions", "cause"),
    [
        ([1, 0], "board 1, action 0: a1 is taken"),
        ([1, -1], "0 to 8"),
        ([1, 2**70], "0 to 8"),
        ([1], "2 boards"),
        (np.ones((2, 1), int), "one dimension"),
    ],
)
def test_a_bad_step_changes_no_board(actions: list[int], cause: str) -> None:
    boards = [ttt.Board(moves="a1")] * 2
    batch = ttt.Batch(boards)
    with pytest.raises(ValueError, match=cause):
        batch.step(actions)
    assert list(batch) == boards


def test_what_is_no_batch_is_refused() -> None:
    with pytest.raises(ValueError, match="needs a board"):
        ttt.Batch([])
    with pytest.raises(ValueError, match="3x3:3 and 4x4:4"):
        ttt.Batch([ttt.Board(), ttt.Board(size=4)])
    with pytest.raises(IndexError):
        ttt.Batch([ttt.Board()])[-2]


@pytest.mark.parametrize("threads", [1, 3])
def test_a_batch_is_solved_as_its_boards_are(threads: int) -> None:
    boards = [position.board for position in ttt.solved_positions(40, size=4, win=3)]
    boards += [ttt.Board("xxx./oo../..../.... o 3")]
    solved = zip(boards, *ttt.Batch(boards).solve(threads=threads), strict=True)
    for board, value, plies, action in solved:
        solution = ttt.solve(board)
        assert value == {"win": 1, "draw": 0, "loss": -1}[solution.value]
        assert plies == (-1 if solution.plies is None else solution.plies)
        assert action == (-1 if solution.move is None else board.action(solution.move))
    assert np.isnan(ttt.Batch([ttt.Board(size=15)]).solve(nodes=10)[0]).all()
