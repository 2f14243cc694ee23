"""Moves a second in random games: OpenSpiel's `mnk`, a `Board`, and a `Batch`, side by side."""

import random
import time
from collections.abc import Callable

import pyspiel

import ttt

ROUNDS = 9
SECONDS = 0.2
BATCH = 1024

Player = Callable[[], int]
"""Plays some moves, and says how many."""


def open_spiel(size: int, win: int) -> Player:
    game, choice = pyspiel.load_game("mnk", {"m": size, "n": size, "k": win}), random.choice

    def play() -> int:
        state, moves = game.new_initial_state(), 0
        while not state.is_terminal():
            state.apply_action(choice(state.legal_actions()))
            moves += 1
        return moves

    return play


def board_by_board(size: int, win: int) -> Player:
    choice = random.choice

    def play() -> int:
        board, moves = ttt.Board(size=size, win=win), 0
        while not board.is_over:
            board.play(choice(board.legal_actions()))
            moves += 1
        return moves

    return play


def in_batches(size: int, win: int, observes: bool = False) -> Player:
    batch = ttt.Batch([ttt.Board(size=size, win=win)] * BATCH, seed=1)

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
    for size, win in [(3, 3), (15, 5)]:
        players = {
            "OpenSpiel": open_spiel(size, win),
            "Board": board_by_board(size, win),
            "Batch": in_batches(size, win),
            "Batch, with planes and masks": in_batches(size, win, observes=True),
        }
        # They take turns, so that a slow moment of the machine falls on all alike.
        rounds = [[rate(play) for play in players.values()] for _ in range(ROUNDS)]
        medians = [sorted(rates)[ROUNDS // 2] for rates in zip(*rounds, strict=True)]
        print(f"{size}x{size}:{win}")
        for name, median in zip(players, medians, strict=True):
            print(f"  {name:29}{median / 1e6:7.2f} million a second {median / medians[0]:7.1f}x")


if __name__ == "__main__":
    main()
