import copy
import pickle
import re
import signal
import subprocess
import sys
import threading

import pytest

import ttt

ENDLESS = [
    "ttt.solve(board)",
    "ttt.analyze(board, time=1000, threads=2)",
    "ttt.Agent(time=1000)(board)",
    "ttt.Batch([board] * 99).solve(threads=2)",
    "ttt.solved_positions(10**9, size=9)",
    "ttt.grade('easy', size=9, count=10**9)",
    "ttt.grade('easy', positions=[board] * 99, nodes=10**15)",
    "ttt.review(board, time=1000)",
    "ttt.match('easy', 'easy', games=10**6, size=19)",
    "ttt.match('minimax', 'easy', size=19, time=1000)",
    "ttt.shortest_defeat('minimax', size=19)",
]


def test_solve_gives_the_values_of_the_json() -> None:
    board = ttt.Board(size=7)
    assert (ttt.solve(board).value, ttt.solve(board).plies) == ("win", 11)
    board.play("d4")
    assert (ttt.solve(board).value, ttt.solve(board).plies) == ("loss", 10)
    assert ttt.solve(board, value_only=True).value == "loss"
    drawn = ttt.solve(ttt.Board(moves="a1"))
    assert (drawn.value, drawn.plies, drawn.move, drawn.cutoff) == ("draw", None, "b2", None)
    lost = ttt.solve(ttt.Board("xxx/oo./... o 3"))
    assert (lost.value, lost.plies, lost.move) == ("loss", 0, None)
    cut = ttt.solve(ttt.Board(size=15), nodes=100)
    assert (cut.value, cut.move, cut.cutoff) == ("unknown", None, "limit")


def test_analyze_proves_or_estimates_every_move() -> None:
    small = ttt.analyze(ttt.Board(moves="a1"))
    assert [move.value for move in small.moves] == ["draw"] + ["loss"] * 7
    assert (small.value, small.line[0], len(small.line)) == ("draw", "b2", 8)
    large = ttt.analyze(ttt.Board(size=15, moves="h8"), nodes=20_000)
    assert (large.value, len(large.moves), large.line[0]) == ("unknown", 224, large.moves[0].move)
    assert 0 < large.moves[0].score < 1
    assert ttt.analyze(ttt.Board("xxx/oo./... o 3")).moves == ()


@pytest.mark.parametrize("level", ttt.LEVELS)
def test_each_level_plays_the_same_legal_game_from_a_seed(level: str) -> None:
    def play() -> ttt.Board:
        board, agent = ttt.Board(size=7, rule="renju"), ttt.Agent(level, seed=3, nodes=500)
        while not board.is_over:
            board.play(agent(board))
        return board

    assert play() == play()


@pytest.mark.parametrize("level", ["easy", "hard", "skill-4", "minimax"])
def test_a_copy_of_an_agent_plays_on_alike(level: str) -> None:
    def play(agent: ttt.Agent) -> list[str]:
        return [agent(ttt.Board(size=5, moves=[it])) for it in range(10)]

    agent = ttt.Agent(level, seed=1, nodes=500)
    play(agent)
    pickles = [pickle.dumps(agent, protocol) for protocol in range(pickle.HIGHEST_PROTOCOL + 1)]
    copies, moves = [copy.deepcopy(agent), *map(pickle.loads, pickles)], play(agent)
    assert all(it.level == level and play(it) == moves for it in copies)


@pytest.mark.skipif(sys.platform == "win32", reason="forks")
def test_without_a_seed_no_fork_repeats_the_choices_of_another() -> None:
    program = """
import os, ttt
board = ttt.Board(size=26)
agent, batch = ttt.Agent("easy"), ttt.Batch([board] * 9)
child = os.fork() and os.wait()
print(*batch.random_actions(), "\\n", *(agent(board) for _ in range(9)))
board.play_out()
print(board.history)
"""
    assert len(set(subprocess.check_output([sys.executable, "-c", program]).splitlines())) == 6


def test_an_agent_does_not_repeat_its_luck() -> None:
    for agent in [ttt.Agent("easy", seed=1), ttt.Agent("minimax", seed=1)]:
        assert len({agent(ttt.Board()) for _ in range(30)}) > 1


def test_threads_share_an_agent() -> None:
    agent, moves = ttt.Agent(), []
    work = [lambda: moves.append(agent(ttt.Board(moves="a1")))] * 8
    threads = [threading.Thread(target=task) for task in work]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert moves == ["b2"] * 8


@pytest.mark.skipif(not hasattr(signal, "SIGALRM"), reason="needs Unix signals")
@pytest.mark.parametrize("search", ENDLESS)
def test_a_search_lets_other_threads_run_and_stops_on_ctrl_c(search: str) -> None:
    # The signal comes from a Python thread, which could not send it if the search held the GIL.
    program = f"""
import os, signal, threading, ttt
signal.signal(signal.SIGINT, signal.default_int_handler)
board = ttt.Board(size=19, win=6, moves="j10 k11")
try:
    threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT)).start()
    {search}
except KeyboardInterrupt:
    print(ttt.solve(ttt.Board()).value)
"""
    ended = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, timeout=60, check=True
    )
    assert (ended.stdout, ended.stderr) == (b"draw\n", b"")


def test_python_can_end_while_a_daemon_thread_searches() -> None:
    program = """
import threading, time, ttt
threading.Thread(target=ttt.solve, args=[ttt.Board(size=19, win=6)], daemon=True).start()
time.sleep(0.1)
"""
    ended = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, timeout=60, check=True
    )
    assert ended.stderr == b""


@pytest.mark.parametrize("shown", [True, False, None])
def test_a_long_call_shows_its_progress_where_asked_and_clears_it(
    shown: bool | None, capsys: pytest.CaptureFixture[str]
) -> None:
    def slow(board: ttt.Board) -> str:
        if len(board.history) == 0:
            ttt.solve(ttt.Board(size=19, win=6), time=1.4)
        return board.legal_moves()[0]

    ttt.show_progress(shown)
    try:
        ttt.match(slow, "easy", games=1)
    finally:
        ttt.show_progress(None)
    line = r"(\rPlaying for \d+ s  game 1 of 1: \+0 =0 -0)+\r +\r"
    assert re.fullmatch(line if shown else "", capsys.readouterr().err)
