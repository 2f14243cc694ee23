"""Tabular Q-learning on 3x3 by self-play, with a plot of exact accuracy against training time."""

import argparse
import random
import time

import numpy as np
from accuracy_plot import Curve, plot
from numpy.typing import NDArray

import ttt

LEARNING_RATE = 0.5
# So often it plays at random. Q-learning finds the best play from any games, if they go everywhere.
EXPLORATION = 0.6
GRADINGS = 30


class Learner:
    """For each position, what each action is worth to the side to move, from -1 to 1."""

    def __init__(self) -> None:
        self.table: dict[int, NDArray[np.float64]] = {}

    def worths(self, board: ttt.Board) -> NDArray[np.float64]:
        if board.key() not in self.table:
            self.table[board.key()] = np.where(board.mask(), 0.0, -np.inf)
        return self.table[board.key()]

    def __call__(self, board: ttt.Board) -> int:
        return int(self.worths(board).argmax())

    def play_a_game(self, dice: random.Random) -> None:
        board = ttt.Board()
        while not board.is_over:
            worths, explores = self.worths(board), dice.random() < EXPLORATION
            action = dice.choice(board.legal_actions()) if explores else self(board)
            board.play(action)
            # What is good for the opponent, who moves next, is as bad for the mover.
            target = bool(board.winner) if board.is_over else -self.worths(board).max()
            worths[action] += LEARNING_RATE * (target - worths[action])


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--games", type=int, default=150_000, help="how many games to train on")
    options.add_argument("--plot", default="q_learning.png", help="the picture to write")
    given = options.parse_args()

    learner, dice, seconds = Learner(), random.Random(1), 0.0
    card = ttt.grade(learner)
    curve: Curve = [(seconds, card.share)]
    for _ in range(GRADINGS):
        start = time.perf_counter()
        for _ in range(given.games // GRADINGS):
            learner.play_a_game(dice)
        seconds += time.perf_counter() - start
        card = ttt.grade(learner)
        curve.append((seconds, card.share))

    print(f"After {seconds:.1f} s it {card}.")
    defeat = ttt.shortest_defeat(learner)
    print(f"It loses the game {' '.join(defeat.history)}." if defeat else "No game beats it.")
    print("Against medium:", ttt.match(learner, "medium", seed=1))
    plot("Q-learning on 3x3", {"the table": curve}, card.chance, given.plot)


if __name__ == "__main__":
    main()
