"""Names for the types that several modules share."""

from typing import Literal, SupportsIndex

Side = Literal["x", "o"]
Value = Literal["win", "draw", "loss", "unknown"]
Cutoff = Literal["limit", "stopped", "depth"]
Size = int | tuple[int, int]
Cell = str | SupportsIndex
