import copy
import pickle
import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, render_test, seed_test

import ttt

RULES = [{}, {"size": 5, "win": 4}, {"size": (9, 4)}, {"position": "x../.../... o 3"}]
RULES += [{"rule": rule} for rule in ttt.RULES[1:]]


def first(board: ttt.Board) -> int:
    return board.legal_actions()[0]


# It warns of an empty board, and of action masks outside its own list of games.
@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("rules", RULES)
def test_pettingzoo_accepts_the_environment(rules: dict[str, object]) -> None:
    api_test(ttt.pettingzoo.env(**rules), num_cycles=200)
    seed_test(lambda: ttt.pettingzoo.env(**rules))
    render_test(lambda render_mode: ttt.pettingzoo.env(**rules, render_mode=render_mode))


@pytest.mark.parametrize(
    ("actions", "rewards"),
    [
        ([0, 3, 1, 4, 2], [1, -1]),
        ([0, 3, 1, 4, 8, 5], [-1, 1]),
        ([0, 1, 2, 4, 3, 5, 7, 6, 8], [0, 0]),
        ([0, 0], [0, -1]),
    ],
)
def test_each_player_is_given_its_reward(actions: list[int], rewards: list[int]) -> None:
    env, moves, given = ttt.pettingzoo.env(), iter(actions), {}
    env.reset()
    for agent in env.agent_iter():
        observation, given[agent], is_over, _, _ = env.last()
        own = [env.board.get(cell) == "xo"[int(agent[-1])] for cell in range(9)]
        assert observation["observation"][..., 0].ravel().tolist() == own
        assert observation["action_mask"].any() != is_over
        env.step(None if is_over else next(moves))
    assert [given["player_0"], given["player_1"]] == rewards


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("opponent", ["easy", "hard", "skill-7", "minimax", first])
@pytest.mark.parametrize("rules", RULES)
def test_gymnasium_accepts_the_environment(rules: dict[str, object], opponent: object) -> None:
    check_env(ttt.gymnasium.env(**rules, opponent=opponent, nodes=2000))


def returns(env: gymnasium.Env, level: str) -> set[float]:
    agent, found = ttt.Agent(level, seed=0), set()
    for seed in range(60):
        planes, info = env.reset(seed=seed)
        board, is_over = env.unwrapped.board, False
        side = board.to_move
        while not is_over:
            assert np.array_equal(planes, board.planes())
            assert np.array_equal(info["action_mask"], board.mask())
            planes, reward, is_over, _, info = env.step(board.action(agent(board)))
        assert planes[..., 0].ravel().tolist() == [board.get(cell) == side for cell in range(9)]
        found.add(reward)
    return found


@pytest.mark.parametrize("side", ["x", "o", "random"])
def test_rewards_are_the_learners_on_either_side(side: str) -> None:
    def env(opponent: str) -> gymnasium.Env:
        return gymnasium.make("ttt.gymnasium:ttt/TicTacToe-v0", opponent=opponent, play_as=side)

    assert returns(env("minimax"), "easy") - {0} == {-1}
    assert returns(env("easy"), "minimax") - {0} == {1}
    assert returns(env("minimax"), "minimax") == {0}


def test_an_illegal_move_loses_and_no_move_is_an_error() -> None:
    env = ttt.gymnasium.env(play_as="x")
    env.reset(seed=0)
    env.step(4)
    with pytest.raises(ValueError, match="0 to 8"):
        env.step(9)
    _, reward, is_over, _, info = env.step(4)
    assert (reward, is_over, info["illegal"]) == (-1, True, "b2 is taken")
    with pytest.raises(ValueError, match="call reset"):
        env.step(0)


def test_the_opponent_is_any_function_and_may_change() -> None:
    def meddler(board: ttt.Board) -> str:
        board.play("c3")
        return "c3"

    env = ttt.gymnasium.env(opponent=meddler, play_as="x")
    env.reset()
    env.step(4)
    assert env.opponent is meddler and env.board.history == ["b2", "c3"]
    for opponent, error in [
        (lambda board: "c3", ValueError),
        (lambda board: 1 // 0, ArithmeticError),
    ]:
        env.opponent = opponent
        with pytest.raises(error):
            env.step(0)
    env.opponent = first
    env.step(0)
    assert env.board.history == ["b2", "c3", "a1", "b1"]


def test_a_game_starts_from_a_position() -> None:
    position, other = "xx./oo./x.. o 3", {"position": "b2"}
    env = ttt.gymnasium.env(position=position)
    for seed in range(4):
        env.reset(seed=seed)
        assert env.step("c2")[1:3] == (1, True)
        env.reset(options=other)
        assert env.board.history == ["b2"]
    with pytest.raises(ValueError, match="before your first move"):
        ttt.gymnasium.env(position=position, play_as="x").reset()
    with pytest.raises(ValueError, match="on 4x4:4"):
        env.reset(options={"position": ttt.Board(size=4)})

    env = ttt.pettingzoo.env(position=position)
    env.reset()
    assert env.agent_selection == "player_1"
    env.step("c2")
    assert env.rewards == {"player_0": -1, "player_1": 1}
    env.reset(options=other)
    assert env.board.history == ["b2"]


def test_rgb_array_shows_each_mark_in_its_cell() -> None:
    env = ttt.gymnasium.env(position="x.../..o./....", win=3, render_mode="rgb_array")
    env.reset()
    cells = env.render().reshape(3, 32, 4, 32, 3).swapaxes(1, 2).reshape(12, -1, 3).astype(int)
    redness = cells[..., 0] - cells[..., 2]
    assert np.flatnonzero(redness.max(axis=1) > 100).tolist() == [0]
    assert np.flatnonzero(redness.min(axis=1) < -100).tolist() == [6]


def test_a_copy_of_an_environment_plays_on_alike() -> None:
    env = ttt.gymnasium.env(size=7, opponent="easy", play_as="x")
    env.reset(seed=1)
    envs = [env, copy.deepcopy(env), pickle.loads(pickle.dumps(env))]
    assert len({each.step(0)[0].tobytes() for each in envs}) == 1


@pytest.mark.parametrize("extra", ["gymnasium", "pettingzoo"])
def test_a_missing_extra_is_named(extra: str) -> None:
    program = f"import sys; sys.modules['{extra}'] = None; import ttt; print('in'); ttt.{extra}"
    ended = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=False
    )
    assert ended.stdout == "in\n" and f"the extra [{extra}]" in ended.stderr
