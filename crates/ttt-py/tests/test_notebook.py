from xml.etree import ElementTree

import ttt

SVG = "{http://www.w3.org/2000/svg}"


def drawn(result: object) -> ElementTree.Element:
    return ElementTree.fromstring(f"<div>{result._repr_html_()}</div>")


def notes(result: object) -> list[str]:
    texts = (it.text for it in drawn(result).iter(f"{SVG}text"))
    return [it for it in texts if it[0] in "WDL" or it[-1] == "%"]


def test_values_are_drawn_in_their_cells() -> None:
    board = ttt.Board("xx./oo./... x 3")
    solution, analysis = ttt.solve(board), ttt.analyze(board)
    board.play("c1")
    assert notes(solution) == ["W1"]
    assert notes(analysis) == ["W1", "D", "L2", "L2", "L2"]
    assert notes(ttt.grade("systematic", positions=["x../.../..."])) == ["L6", "D"]
    assert len(notes(ttt.analyze(ttt.Board(size=15, moves="h8"), nodes=2000))) == 224
    assert notes(ttt.solve(board)) == []


def test_each_result_has_a_picture() -> None:
    lost = ttt.Board(moves="b2 b1 a1 c3 a2 c2 a3")
    for result, boards in [(ttt.dataset(9, size=4), 4), (ttt.review(lost), 2)]:
        assert len(list(drawn(result).iter(f"{SVG}svg"))) == boards
    assert "X wins" in ttt.Game(lost)._repr_svg_()


def test_a_name_stays_text() -> None:
    def agent(board: ttt.Board) -> str:
        return board.legal_moves()[0]

    agent.__name__ = "a<i>&b"
    assert drawn(ttt.match(agent, "easy", games=2))[0].text.startswith("a<i>&b against easy: ")
