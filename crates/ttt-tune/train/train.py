"""Trains the engine's network on batches of its own games, and prints the weights."""

import argparse
import sys
from pathlib import Path

import jax
import jax.numpy as jnp
import numpy as np
import optax

import batches
import network
from batches import CANDIDATE, POSITIONS, Batch
from network import ROLES, TABLES, Weights

# What a move's loss counts for, beside the estimate's.
POLICY_SHARE = 0.2
# The engine rounds as it goes. On average its log-odds may differ from the trainer's by this much.
ROUNDING = 0.1
REPORTS = 4


def losses(weights: Weights, batch: Batch) -> jax.Array:
    """The cross-entropy of the estimates over its least, and that of the best moves."""
    log_odds, ranks = network.judge(weights, batch)
    targets, owners, best = batch["numbers"][:, 0], batch["owners"], batch["best"]
    least = jax.scipy.special.entr(targets) + jax.scipy.special.entr(1 - targets)
    value = optax.sigmoid_binary_cross_entropy(log_odds, targets) - least

    ranks = jnp.where(batch["kinds"] == CANDIDATE, ranks, -1e4)
    top = jax.lax.stop_gradient(jax.ops.segment_max(ranks.max(-1), owners, POSITIONS).clip(-1e4))
    odds = jax.ops.segment_sum(jnp.exp(ranks - top[owners, None]).sum(-1), owners, POSITIONS)
    policy = jnp.log(odds + 1e-9) + top - ranks.ravel()[best]

    is_real = jnp.arange(POSITIONS) < batch["count"]
    return jnp.stack([jnp.where(is_real, value, 0), jnp.where(best >= 0, policy, 0)]).mean(-1)


def disagreement(weights: Weights, batch: Batch) -> float:
    """How far the engine's log-odds, or else its ranks, are from the trainer's on average."""
    log_odds, ranks = network.judge(weights, batch)
    count, best, numbers = batch["count"], batch["best"], batch["numbers"]
    of_estimates = abs(log_odds.clip(-30, 30) - numbers[:, 1])[:count].mean()
    of_ranks = jnp.where(best >= 0, abs(ranks.ravel()[best] - numbers[:, 2]), 0)[:count].mean()
    return float(max(of_estimates, of_ranks))


def optimiser_for(steps: int, rate: float) -> optax.GradientTransformation:
    """Muon for the layers, which it fits in far fewer steps than Adam does, and Adam for the rest."""
    schedule = optax.warmup_cosine_decay_schedule(0, rate, steps // 30 + 1, steps + 1, rate / 50)
    layer = optax.contrib.MuonDimensionNumbers()
    layers = {name: layer if table.rows > ROLES else None for name, table in TABLES.items()}
    return optax.chain(
        optax.clip_by_global_norm(1),
        optax.contrib.muon(
            schedule,
            weight_decay=0.01,
            adam_b2=0.99,
            consistent_rms=0.2,
            muon_weight_dimension_numbers=layers,
        ),
        optax.stateless(lambda steps, _: {it: steps[it] * TABLES[it].pace for it in TABLES}),
    )


def train(weights: Weights, lessons: list[Batch], epochs: int, rate: float) -> Weights:
    dice = np.random.default_rng(0)
    order = np.concatenate([dice.permutation(len(lessons)) for _ in range(epochs)])
    optimiser = optimiser_for(len(order), rate)

    def loss(weights: Weights, batch: Batch) -> tuple[jax.Array, jax.Array]:
        both = losses(network.centred(weights), batch)
        return both[0] + POLICY_SHARE * both[1], both

    @jax.jit
    def step(
        weights: Weights, state: optax.OptState, batch: Batch
    ) -> tuple[Weights, optax.OptState, jax.Array]:
        slopes, both = jax.grad(loss, has_aux=True)(weights, batch)
        changes, state = optimiser.update(slopes, state, weights)
        return network.centred(optax.apply_updates(weights, changes)), state, both

    state = optimiser.init(weights)
    for part in np.array_split(order, min(REPORTS, len(order))):
        total, positions = np.zeros(2), 0
        for index in part:
            weights, state, both = step(weights, state, lessons[index])
            total, positions = total + np.asarray(both), positions + int(lessons[index]["count"])
        value, policy = total * POSITIONS / positions
        print(f"{positions} positions: estimate {value:.4f}, moves {policy:.3f}", file=sys.stderr)
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="what `ttt-tune batches` printed")
    parser.add_argument("--weights", type=Path, help="those to start from; random if left out")
    parser.add_argument("--epochs", type=int, default=1, help="passes over the batches")
    parser.add_argument("--rate", type=float, default=0.006, help="the highest learning rate")
    options = parser.parse_args()
    try:
        lessons = batches.read(options.files)
        text = options.weights and options.weights.read_text()
        weights = network.from_text(text) if options.weights else network.random_weights()
    except (OSError, ValueError) as error:
        parser.error(str(error))
    if lessons:
        if (
            options.weights
            and disagreement(weights, batches.read(options.files[-1:])[0]) > ROUNDING
        ):
            parser.error("the last file was made with other weights, or the two networks differ")
        weights = train(weights, lessons, options.epochs, options.rate)
    print(network.to_text(weights), end="")


if __name__ == "__main__":
    main()
