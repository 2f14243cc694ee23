"""A game gone over move by move."""

from dataclasses import dataclass, field

from . import _native, _notebook
from ._native import Board, Game
from ._solving import MoveValue
from ._types import Side


@dataclass(frozen=True)
class ReviewedMove(MoveValue):
    """A move of a game, with what it was worth to the side that made it."""

    number: int
    """From 1, counting both sides' moves."""
    player: Side
    grade: str
    """Such as "best", "good", "inaccuracy", "mistake" or "blunder"."""
    better: str | None
    """What to have played instead, if it was an error."""
    line: tuple[str, ...]
    """The best play after it."""
    comment: str


@dataclass(frozen=True)
class Review:
    """What the coach says of a game."""

    game: Game
    moves: tuple[ReviewedMove, ...] = field(repr=False)
    accuracy: dict[Side, int | None]
    """Out of 100; None for a side that has chosen no move."""
    lesson: int | None
    """The number of the error that has most to teach, if there was any."""
    story: str
    """How the game was won, and where it was lost."""

    @property
    def mistakes(self) -> tuple[ReviewedMove, ...]:
        """The inaccuracies, mistakes and blunders, in order."""
        return tuple(it for it in self.moves if it.better)

    def __str__(self) -> str:
        errors = (f"Move {it.number}: {it.comment}" for it in self.mistakes)
        return "\n".join([self._summary(), *errors])

    def _summary(self) -> str:
        marks = [f"{side.upper()} {it}%" for side, it in self.accuracy.items() if it is not None]
        return f"{self.story} Accuracy: {', '.join(marks) or 'no moves'}.".lstrip()

    def _repr_html_(self) -> str:
        board, pictures = self.game.board, _notebook.figure(self.game.board, [], "The end.")
        if self.lesson:
            for _ in self.moves[self.lesson - 1 :]:
                board.undo()
            lesson = self.moves[self.lesson - 1]
            caption = f"Move {lesson.number} was {lesson.move}. Better was {lesson.better}."
            pictures += _notebook.figure(board, [lesson], caption, lesson.better)
        rows = ((it.number, it.comment) for it in self.moves)
        moves = _notebook.table([("Move", "Comment"), *rows])
        return _notebook.paragraph(self._summary()) + pictures + moves


def review(
    game: Game | Board, *, time: float | None = None, nodes: int | None = None, threads: int = 1
) -> Review:
    """Grades and explains each move of a game, or of a board's history.

    The limits are for each position. Without any, the whole game takes some seconds, and gets the
    same grades every time.
    """
    record = game if isinstance(game, Game) else Game(game)
    told, (x, o), lesson, story = _native.review(record, _native.Limits(time, nodes, threads, None))
    moves = tuple(
        ReviewedMove(*worth, number, player, grade, better, tuple(line), comment)
        for worth, (number, player, grade, better, line, comment) in told
    )
    return Review(record, moves, {"x": x, "o": o}, lesson, story)
