"""The HTML in which results draw themselves."""

from collections.abc import Iterable
from html import escape
from typing import Protocol

from ._native import Board, annotated
from ._types import Value


class _Weighed(Protocol):
    @property
    def move(self) -> str: ...
    @property
    def value(self) -> Value: ...
    @property
    def plies(self) -> int | None: ...
    @property
    def score(self) -> float: ...


def paragraph(text: object) -> str:
    return f"<p>{escape(str(text))}</p>"


def figure(
    board: Board | None, moves: Iterable[_Weighed], caption: object, star: str | None = None
) -> str:
    """The board with the worth of these moves: W, D or L with the plies, or an estimate."""

    def note(it: _Weighed) -> tuple[str, str, float]:
        proof = f"{it.value[0].upper()}{it.plies or ''}"
        estimate = f"{min(max(it.score, 0.01), 0.99):.0%}"
        return it.move, estimate if it.value == "unknown" else proof, it.score

    notes = [*map(note, moves), *([(star, "★", 1.0)] if star else [])]
    picture = "" if board is None else annotated(board, notes)
    # The picture sets the width, and the caption wraps to it.
    return (
        '<figure style="display:inline-table;vertical-align:top;margin:0 1em 1em 0;'
        f'min-width:12em">{picture}'
        '<figcaption style="display:table-caption;caption-side:bottom">'
        f"{escape(str(caption))}</figcaption></figure>"
    )


def table(rows: Iterable[Iterable[object]]) -> str:
    """The first row is the heading."""

    def line(tag: str, row: Iterable[object]) -> str:
        cells = (f'<{tag} style="text-align:left">{escape(str(it))}</{tag}>' for it in row)
        return f"<tr>{''.join(cells)}</tr>"

    lines = (line("td" if number else "th", row) for number, row in enumerate(rows))
    return f"<table>{''.join(lines)}</table>"
