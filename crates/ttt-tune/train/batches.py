"""Reads the batches that `ttt-tune batches` prints. `src/batches.rs` says what they hold."""

from pathlib import Path
from typing import Any

import numpy as np

POSITIONS = 256
BLOCK = 16
BLOCKS = 2048
PATTERNS = 1792

CELL = 1
CANDIDATE = 2

LAYOUT = np.dtype(
    [
        ("role", "<u4"),
        ("count", "<u4"),
        ("lexicon", "u1", (PATTERNS, 2, 2, 8)),
        ("is_idle", "?", PATTERNS),
        ("patterns", "<u2", (BLOCKS, BLOCK, 4)),
        ("distances", "u1", (BLOCKS, BLOCK, 2)),
        ("kinds", "u1", (BLOCKS, BLOCK)),
        ("owners", "<u2", BLOCKS),
        ("best", "<i4", POSITIONS),
        ("numbers", "<f4", (POSITIONS, 3)),
    ]
)

Batch = dict[str, Any]


def read(paths: list[Path]) -> list[Batch]:
    """The batches of some files. They stay on disk until they are used."""
    batches: list[Batch] = []
    for path in paths:
        size = path.stat().st_size
        if size == 0 or size % LAYOUT.itemsize:
            raise ValueError(f"{path}: not a file of batches")
        records = np.asarray(np.memmap(path, LAYOUT, "r"))
        batches += ({name: it[name] for name in LAYOUT.names or ()} for it in records)
    return batches
