"""The engine's network, as `ttt-core/src/engine/nnue` has it: change both together."""

from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np

from batches import IS_POOLED, POSITIONS, Batch

TRAITS = 64
PATTERN_UNITS = 96
FEATURES = 32
UNITS = 32
ROLES = 7
DISTANCES = 16

LARGEST_FEATURE = 1023 / 256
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
    "codes": Table(PATTERN_UNITS, FEATURES, 0.02, 0.25),
    "first": Table(FEATURES, UNITS, 0.05, 0.5),
    "first_bias": Table(ROLES, UNITS, 0),
    "second": Table(UNITS, UNITS, 0.2),
    "second_bias": Table(ROLES, UNITS, 0),
    "value": Table(1, UNITS, 0.05),
    "policy": Table(UNITS, FEATURES, 0.02),
    "policy_bias": Table(ROLES, FEATURES, 0),
    "nearness": Table(2, DISTANCES, 0),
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


def judge(weights: Weights, batch: Batch) -> tuple[jax.Array, jax.Array]:
    """Each position's log-odds for its mover, and each cell's rank as a move."""
    role, owners = batch["role"], batch["owners"]
    traits = jnp.unpackbits(batch["lexicon"], axis=-1, bitorder="little").astype(jnp.float32)
    units = sum(jax.nn.relu(traits[:, end] @ weights["traits"]) for end in range(2))
    codes = units @ weights["codes"]

    patterns = batch["patterns"]
    sums = sum(codes.at[patterns[..., way]].get(mode="promise_in_bounds") for way in range(4))
    features = jnp.clip(sums, 0, LARGEST_FEATURE)
    is_pooled = (batch["flags"] & IS_POOLED).astype(jnp.float32)
    pool = jax.ops.segment_sum(jnp.einsum("bcf,bc->bf", features, is_pooled), owners, POSITIONS)

    first = jax.nn.relu((jnp.sqrt(pool + 1) - 1) @ weights["first"] + weights["first_bias"][role])
    second = jax.nn.relu(first @ weights["second"] + weights["second_bias"][role])
    worth = first @ weights["policy"] + weights["policy_bias"][role]
    nearness = sum(weights["nearness"][side][batch["distances"][..., side]] for side in range(2))
    return second @ weights["value"][0], jnp.einsum(
        "bcf,bf->bc", features, worth[owners]
    ) + nearness
