import pickle
from pathlib import Path

import pytest

import ttt

GOMOKU = "h8 a1 i8 a3 j8 a5 k8 a7 l8"
SGF = "(;GM[4]SZ[15]PB[Añn]PW[<b>]DT[2026-01-02]RE[W+R]C[Hi];B[hh](;W[ih]C[Good])(;W[ig];B[aa]))"


@pytest.mark.parametrize("ending", ["ttt", "sgf", "psq", "lib", "pos", "sav", "rec", "txt"])
def test_a_game_comes_back_from_each_format(ending: str, tmp_path: Path) -> None:
    rule = "renju" if ending in ("lib", "pos") else None
    board = ttt.Board(size=20 if ending == "rec" else 15, rule=rule, moves=GOMOKU)
    ttt.write_games(tmp_path / f"a.{ending}", board)
    (game,) = ttt.read_games(str(tmp_path / f"a.{ending}"))
    assert (game.board, game.winner, game.is_over) == (board, "x", True)


@pytest.mark.parametrize("ending", ["ttt", "sgf"])
def test_games_of_every_rule_share_a_file(ending: str, tmp_path: Path) -> None:
    boards = [ttt.Board(rule=rule) for rule in ttt.RULES]
    for board in boards:
        board.play_out(1)
    ttt.write_games(tmp_path / f"a.{ending}", (ttt.Game(it, x="Ann") for it in boards))
    assert [(it.board, it.x) for it in ttt.iter_games(tmp_path)] == [(it, "Ann") for it in boards]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_tells_what_its_file_said(encoding: str, tmp_path: Path) -> None:
    (tmp_path / "a.sgf").write_text(SGF, encoding)
    (game,) = ttt.read_games(tmp_path / "a.sgf", rule="renju")
    assert (game.x, game.o, game.date, game.winner) == ("Añn", "<b>", "2026-01-02", "o")
    assert (game.board.rule, game.board.is_over, game.comments) == (
        "renju",
        False,
        {0: "Hi", 2: "Good"},
    )
    assert [it.history for it in game.lines()] == [["h8", "i8"], ["h8", "i7", "a1"]]
    assert pickle.loads(pickle.dumps(game)) == game == ttt.Game.parse(str(game))
    assert ttt.Game.parse(game.link("https://example.org/")).board == game.board


def test_what_is_assumed_or_lost_is_said(tmp_path: Path) -> None:
    game = ttt.Game.parse(SGF.encode())
    assert "freestyle" in pickle.loads(pickle.dumps(game)).notes[0]
    assert "resign" in ttt.review(game, nodes=500).story
    assert ttt.Game.parse("a1", size=15, rows="up").board.history == ["a15"]
    with pytest.warns(UserWarning, match="comments"):
        ttt.write_games(tmp_path / "a.psq", game)


def test_a_bad_game_does_not_cost_the_others(tmp_path: Path) -> None:
    file = tmp_path / "a.sgf"
    file.write_text("(;B[hh])\n(;B[hh];W[hh];B[aa])\n(;B[gg])")
    with pytest.warns(UserWarning, match=r"1 of the games .*a\.sgf.*line 2"):
        assert [game.board.history for game in ttt.read_games(file)] == [["h8"], ["g7"]]
    for text, cause in [("", "no game"), ("Dear Ann,", r"a\.sgf")]:
        file.write_text(text)
        with pytest.raises(ValueError, match=cause):
            ttt.read_games(file)
    with pytest.raises(FileNotFoundError, match=r"b\.sgf"):
        ttt.read_games(tmp_path / "b.sgf")


def test_a_file_is_replaced_only_by_force_and_only_whole(tmp_path: Path) -> None:
    file, board = tmp_path / "a.psq", ttt.Board(size=15, moves=GOMOKU)
    file.write_text("old")
    with pytest.raises(FileExistsError, match="force=True"):
        ttt.write_games(file, board)
    for games, cause in [
        ([board] * 2, "several"),
        ([], "no game"),
        (ttt.Board(rule="cube"), "cube"),
    ]:
        with pytest.raises(ValueError, match=cause):
            ttt.write_games(file, games, force=True)
    with pytest.raises(ValueError, match="must end in"):
        ttt.write_games(tmp_path / "a.doc", board)
    assert (list(tmp_path.iterdir()), file.read_text()) == ([file], "old")
    ttt.write_games(file, board, force=True)
    assert ttt.read_games(file)[0].board == board


def test_a_review_finds_the_move_that_lost() -> None:
    review = ttt.review(ttt.Board(moves="b2 b1 a1 c3 a2 c2 a3"))
    (mistake,) = review.mistakes
    assert (review.lesson, mistake.number, mistake.player, mistake.move) == (2, 2, "o", "b1")
    assert (mistake.value, mistake.better in ["a1", "c1", "a3", "c3"]) == ("loss", True)
    assert review.accuracy["x"] == 100 > review.accuracy["o"]
    assert "at move 2" in review.story and mistake.comment in str(review)
    assert pickle.loads(pickle.dumps(review)) == review
    assert ttt.review(ttt.Board()).moves == ()
