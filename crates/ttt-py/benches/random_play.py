"""Moves a second in random games: OpenSpiel, a `Board`, and a `Batch`, side by side."""

import random
import time
from collections.abc import Callable
from typing import Any

import pyspiel

import ttt

ROUNDS = 9
SECONDS = 0.2
BATCH = 1024
# Our rules, and OpenSpiel's name for them. Its choice of a small board counts as one of its moves.
GAMES: list[tuple[dict[str, Any], str]] = [
    ({"size": 3, "win": 3}, "mnk(m=3,n=3,k=3)"),
    ({"size": 15, "win": 5}, "mnk(m=15,n=15,k=5)"),
    ({"rule": "gravity"}, "connect_four"),
    ({"rule": "ultimate"}, "ultimate_tic_tac_toe"),
]

Player = Callable[[], int]
"""Plays some moves, and says how many."""


def open_spiel(name: str) -> Player:
    game, choice = pyspiel.load_game(name), random.choice

    def play() -> int:
        state, moves = game.new_initial_state(), 0
        while not state.is_terminal():
            state.apply_action(choice(state.legal_actions()))
            moves += 1
        return moves

    return play


def board_by_board(rules: dict[str, Any]) -> Player:
    choice = random.choice

    def play() -> int:
        board, moves = ttt.Board(**rules), 0
        while not board.is_over:
            board.play(choice(board.legal_actions()))
            moves += 1
        return moves

    return play


def in_batches(rules: dict[str, Any], observes: bool = False) -> Player:
    batch = ttt.Batch([ttt.Board(**rules)] * BATCH, seed=1)

    def play() -> int:
        if observes:
            batch.planes()
            batch.masks()
        _, is_over = batch.step(batch.random_actions())
        batch.reset(is_over)
        return BATCH

    return play


def rate(play: Player) -> float:
    moves, start = 0, time.perf_counter()
    while (seconds := time.perf_counter() - start) < SECONDS:
        moves += play()
    return moves / seconds


def main() -> None:
    random.seed(1)
    for rules, game in GAMES:
        players = {
            "OpenSpiel": open_spiel(game),
            "Board": board_by_board(rules),
            "Batch": in_batches(rules),
            "Batch, with planes and masks": in_batches(rules, observes=True),
        }
        # They take turns, so that a slow moment of the machine falls on all alike.
        rounds = [[rate(play) for play in players.values()] for _ in range(ROUNDS)]
        medians = [sorted(rates)[ROUNDS // 2] for rates in zip(*rounds, strict=True)]
        print(game)
        for name, median in zip(players, medians, strict=True):
            print(f"  {name:29}{median / 1e6:7.2f} million a second {median / medians[0]:7.1f}x")


if __name__ == "__main__":
    main()
