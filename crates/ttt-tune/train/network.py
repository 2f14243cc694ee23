"""The engine's network, as `ttt-core/src/engine/nnue` has it: change both together."""

from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np

from batches import CELL, PATTERNS, POSITIONS, Batch

TRAITS = 64
PATTERN_UNITS = 96
SIDE_FEATURES = 16
FEATURES = 2 * SIDE_FEATURES
UNITS = 32
ROLES = 7
DISTANCES = 16

CODE_SCALE = 64
LARGEST_CODE = 160 / CODE_SCALE
SCALE = 512


class Table(NamedTuple):
    rows: int
    columns: int
    # Of its first random numbers.
    spread: float
    # Its share of the learning rate.
    pace: float = 1


TABLES = {
    "traits": Table(TRAITS, PATTERN_UNITS, 0.3, 2),
    "codes": Table(PATTERN_UNITS, SIDE_FEATURES, 0.02, 0.25),
    "first": Table(FEATURES, UNITS, 0.05, 0.5),
    "first_bias": Table(ROLES, UNITS, 0),
    "second": Table(UNITS, UNITS, 0.2),
    "second_bias": Table(ROLES, UNITS, 0),
    "value": Table(1, UNITS, 0.05),
    "policy": Table(UNITS, FEATURES, 0.02),
    "policy_bias": Table(ROLES, FEATURES, 0),
    "nearness": Table(2, DISTANCES, 0),
    "floor": Table(1, FEATURES, 0),
}

Weights = dict[str, jax.Array]


def random_weights() -> Weights:
    dice = np.random.default_rng(0)
    return centred(
        {
            name: jnp.asarray(dice.normal(0, spread, (rows, columns)), jnp.float32)
            for name, (rows, columns, spread, _) in TABLES.items()
        }
    )


def centred(weights: Weights) -> Weights:
    """The units are all positive, so a step that they share could shut a feature off for good."""
    return weights | {"codes": weights["codes"] - weights["codes"].mean(0)}


def from_text(text: str) -> Weights:
    words, weights = text.split(), {}
    for name, (rows, columns, *_) in TABLES.items():
        end = 1 + rows * columns
        if words[:1] != [name] or len(words) < end:
            raise ValueError(f"the table {name} is missing or short")
        weights[name] = jnp.asarray(np.array(words[1:end], np.float32).reshape(rows, -1) / SCALE)
        words = words[end:]
    return weights


def to_text(weights: Weights) -> str:
    lines = []
    for name in TABLES:
        rows = np.rint(np.asarray(weights[name]) * SCALE).clip(-32767, 32767).astype(int)
        lines += [name, *(" ".join(map(str, row)) for row in rows)]
    return "\n".join(lines) + "\n"


def codes_of(weights: Weights, batch: Batch) -> jax.Array:
    """The code of each pattern in the batch's lexicon, with the mover's half first."""
    traits = jnp.unpackbits(batch["lexicon"], axis=-1, bitorder="little").astype(jnp.float32)
    traits = traits.reshape(2 * PATTERNS, 2, TRAITS)
    units = sum(jax.nn.relu(traits[:, end] @ weights["traits"]) for end in range(2))
    codes = (units @ weights["codes"]).reshape(PATTERNS, FEATURES)
    codes = jnp.clip(codes, -LARGEST_CODE, jnp.where(batch["is_idle"], 0, LARGEST_CODE)[:, None])
    # The engine's rounding is coarse, so training sees it too.
    return codes + jax.lax.stop_gradient(jnp.round(codes * CODE_SCALE) / CODE_SCALE - codes)


def judge(weights: Weights, batch: Batch) -> tuple[jax.Array, jax.Array]:
    """Each position's log-odds for its mover, and each cell's rank as a move."""
    role, owners, patterns = batch["role"], batch["owners"], batch["patterns"]
    codes = codes_of(weights, batch)
    sums = sum(codes.at[patterns[..., way]].get(mode="promise_in_bounds") for way in range(4))
    is_cell = (batch["kinds"] >= CELL).astype(jnp.float32)
    blocks = jnp.einsum("bcf,bc->bf", jax.nn.relu(sums), is_cell)
    pool = jax.ops.segment_sum(blocks, owners, POSITIONS)

    first = jax.nn.relu((jnp.sqrt(pool + 1) - 1) @ weights["first"] + weights["first_bias"][role])
    second = jax.nn.relu(first @ weights["second"] + weights["second_bias"][role])
    worth = first @ weights["policy"] + weights["policy_bias"][role]
    nearness = sum(weights["nearness"][side][batch["distances"][..., side]] for side in range(2))
    floored = jnp.where(sums > weights["floor"][0], sums, weights["floor"][0])
    ranks = jnp.einsum("bcf,bf->bc", floored, worth[owners]) + nearness
    return second @ weights["value"][0], ranks
