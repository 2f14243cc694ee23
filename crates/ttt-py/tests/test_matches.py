import pickle
import sys
import threading
from pathlib import Path

import pytest

import ttt

ENGINE = """
import sys
cells = (f"{it % 15},{it // 15}" for it in range(0, 225, 2))
for line in sys.stdin:
    if line.startswith(("START", "BEGIN", "TURN", "DONE")):
        print("OK" if line.startswith("START") else next(cells), flush=True)
"""


def first(board: ttt.Board) -> int:
    assert threading.current_thread() is threading.main_thread()
    return board.legal_actions()[0]


def test_sides_alternate_and_the_result_is_for_the_first() -> None:
    # Between two of these, whoever starts wins.
    result = ttt.match(first, "systematic", games=5)
    assert (result.wins, result.draws, result.losses, result.score) == (3, 0, 2, 0.6)
    assert result.elo == pytest.approx(70.4, abs=0.1) and result.elo_error > 0
    assert [game.x for game in result.games[:2]] == ["first", "systematic"]
    assert str(result).endswith("different games: only 1")
    assert pickle.loads(pickle.dumps(result)) == result


@pytest.mark.parametrize("rule", ttt.RULES)
def test_the_stronger_wins_under_each_rule_and_a_seed_repeats_it(rule: str) -> None:
    def play(seed: int) -> ttt.MatchResult:
        return ttt.match("minimax", "easy", games=10, rule=rule, nodes=500, seed=seed)

    result = play(1)
    assert result.wins > result.losses and result.games[0].board.rule == rule
    assert result == play(1) != play(2)


def test_each_opening_is_played_from_both_sides(tmp_path: Path) -> None:
    def starts(length: int, **options: object) -> list[str]:
        games = ttt.match(first, first, games=4, size=7, seed=1, **options).games
        return [" ".join(game.board.history[:length]) for game in games]

    (tmp_path / "list").write_text("d4\nc3\n")
    for openings in [["d4", ttt.Board(size=7, moves="c3")], tmp_path / "list"]:
        assert starts(1, openings=openings) == ["d4", "d4", "c3", "c3"]
    a, b, c, d = starts(3, random_moves=3)
    assert a == b != c == d


def test_an_illegal_move_forfeits_and_an_exception_ends_the_match() -> None:
    with pytest.warns(UserWarning, match="A, lambda, forfeits game 1: illegal move: a1 is taken"):
        result = ttt.match(lambda board: "a1", first, games=2)
    assert (result.losses, len(result.forfeits), result.games[0].winner) == (2, 2, "o")
    assert result.elo is None
    with pytest.raises(ZeroDivisionError):
        ttt.match("easy", lambda board: 1 // 0)


@pytest.mark.skipif(sys.platform == "win32", reason="runs a script as a program")
def test_an_engine_plays_gomoku(tmp_path: Path) -> None:
    engine = tmp_path / "pbrain-rows"
    engine.write_text(f"#!{sys.executable}{ENGINE}")
    engine.chmod(0o755)
    result = ttt.match(lambda board: board.legal_actions()[-1], str(engine), games=2, time=30)
    assert (result.wins, result.forfeits, result.games[0].board.width) == (2, (), 15)
    with pytest.raises(FileNotFoundError, match="cannot run"):
        ttt.match("easy", tmp_path / "none")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"games": 0}, "1 to"),
        ({"b": "grandmaster"}, "the levels are"),
        ({"openings": []}, "empty"),
        ({"openings": ["xxx/oo./..."]}, "the game is over"),
        ({"openings": ["b2", ttt.Board(size=4)]}, "opening 2"),
        ({"random_moves": 9}, "fewer"),
    ],
)
def test_a_bad_match_is_refused(options: dict[str, object], cause: str) -> None:
    with pytest.raises(ValueError, match=cause):
        ttt.match(**{"a": "easy", "b": "easy", **options})
