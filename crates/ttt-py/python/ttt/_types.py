"""Names for the types that several modules share."""

from os import PathLike
from typing import Literal, SupportsIndex

Side = Literal["x", "o"]
Value = Literal["win", "draw", "loss", "unknown"]
Cutoff = Literal["limit", "stopped", "depth"]
Rows = Literal["down", "up"]
Size = int | tuple[int, int]
Cell = str | SupportsIndex
File = str | PathLike[str]
