"""A small AlphaZero in NumPy, with a plot of exact accuracy against training time.

It learns from its own games alone. The solver only grades it.
"""

import argparse
import time
from collections import deque
from itertools import product

import numpy as np
from accuracy_plot import Curve, plot
from numpy.typing import NDArray

import ttt

Floats = NDArray[np.float32]
Example = tuple[NDArray[np.int8], Floats, float]
"""A position's planes, the policy that the search found, and its value for the side to move."""

CHANNELS, LAYERS = 24, 6
GAMES_A_ROUND, SIMULATIONS, EXPLORATION = 96, 48, 1.5
STEPS_A_ROUND, BATCH, LEARNING_RATE, MEMORY = 100, 96, 0.003, 20_000


def lines_of(board: ttt.Board) -> Floats:
    """A row for each line that wins, with a 1 for each of its cells."""
    lines = []
    directions = [(0, 1), (1, 0), (1, 1), (1, -1)]
    for row, column, (down, across) in product(range(board.height), range(board.width), directions):
        cells = [(row + down * step, column + across * step) for step in range(board.win)]
        if cells[-1][0] < board.height and 0 <= cells[-1][1] < board.width:
            line = np.zeros((board.height, board.width), np.float32)
            line[tuple(zip(*cells, strict=True))] = 1
            lines.append(line.ravel())
    return np.array(lines)


class Network:
    """Lines sum up their cells, and cells their lines, in turn. All lines share their weights, so
    what is learnt of one holds everywhere, and in every mirror image."""

    def __init__(self, board: ttt.Board, dice: np.random.Generator) -> None:
        lines = lines_of(board) / board.win
        self.links = [lines, lines.T.copy()] * (LAYERS // 2)
        shapes = [(2, CHANNELS), *[(CHANNELS, CHANNELS)] * LAYERS, (CHANNELS, 2)]
        self.weights = [dice.normal(0, it[0] ** -0.5, it).astype(np.float32) for it in shapes]
        self.weights[-1] *= 0.01
        self.biases = [np.zeros(it[1], np.float32) for it in shapes]
        self.moments = [np.zeros((2, *it.shape), np.float32) for it in self.weights + self.biases]
        self.steps = 0

    def forward(
        self, planes: NDArray[np.int8]
    ) -> tuple[Floats, Floats, list[Floats], list[Floats]]:
        """The policies and the values, and each layer's input and output for `learn`."""
        # A layer has a row for each cell or line of each board, with the boards innermost.
        count, cells = len(planes), planes.reshape(len(planes), -1, 2)
        inputs = [cells.swapaxes(0, 1).reshape(-1, 2).astype(np.float32)]
        outputs = [inputs[0] @ self.weights[0] + self.biases[0]]
        # What the cells hold so far, and what the lines do. Each layer adds to one of the two.
        states = [outputs[0], np.zeros((len(self.links[0]) * count, CHANNELS), np.float32)]
        for layer, links in enumerate(self.links, 1):
            summed = links @ states[1 - layer % 2].reshape(links.shape[1], -1)
            inputs.append(summed.reshape(-1, CHANNELS))
            outputs.append(np.maximum(inputs[-1] @ self.weights[layer] + self.biases[layer], 0))
            states[layer % 2] = states[layer % 2] + outputs[-1]
        inputs.append(states[0])
        logits, values = (inputs[-1] @ self.weights[-1] + self.biases[-1]).reshape(-1, count, 2).T
        logits = np.where(cells.any(axis=2), -np.inf, logits)
        odds = np.exp(logits - logits.max(axis=1, keepdims=True))
        return odds / odds.sum(axis=1, keepdims=True), np.tanh(values.mean(axis=1)), inputs, outputs

    def learn(self, examples: list[Example]) -> None:
        """One step of Adam on the cross-entropy of the policy and of the value."""
        planes, wanted_policies, wanted_values = map(np.array, zip(*examples, strict=True))
        policies, values, inputs, outputs = self.forward(planes)
        value_errors = np.broadcast_to((values - wanted_values)[:, None], policies.shape)
        errors = np.stack([policies - wanted_policies, value_errors / policies.shape[1]])
        slopes = [errors.T.reshape(-1, 2).astype(np.float32)]
        to_states = [slopes[0] @ self.weights[-1].T, np.zeros_like(outputs[1])]
        for layer, links in reversed(list(enumerate(self.links, 1))):
            slopes.insert(0, to_states[layer % 2] * (outputs[layer] > 0))
            back = links.T @ (slopes[0] @ self.weights[layer].T).reshape(len(links), -1)
            to_states[1 - layer % 2] = to_states[1 - layer % 2] + back.reshape(-1, CHANNELS)
        slopes.insert(0, to_states[0])
        gradients = [it.T @ slope for it, slope in zip(inputs, slopes, strict=True)]
        gradients += [slope.sum(axis=0) for slope in slopes]
        self.steps += 1
        rate = LEARNING_RATE * (1 - 0.99**self.steps) ** 0.5
        for it, gradient, (mean, square) in zip(
            self.weights + self.biases, gradients, self.moments, strict=True
        ):
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient**2 - square)
            it -= rate * mean / (np.sqrt(square) + 1e-6)


class Node:
    """A position in the search tree, with the visits and the total value of each action."""

    def __init__(self, policy: Floats, value: float) -> None:
        self.policy, self.children = policy, dict[int, Node]()
        self.visits, self.totals = np.zeros_like(policy), np.zeros_like(policy)
        # An action that has not been tried is taken to be worth as much as the position.
        self.worths, self.count = np.where(policy > 0, value, -np.inf), 1

    def choose(self) -> int:
        bonus = EXPLORATION * self.count**0.5 * self.policy / (1 + self.visits)
        return int((self.worths + bonus).argmax())


def back_up(path: list[tuple[Node, int]], value: float) -> None:
    """The value is for the side to move at the end of the path."""
    for node, action in reversed(path):
        value = -value
        node.count += 1
        node.visits[action] += 1
        node.totals[action] += value
        node.worths[action] = node.totals[action] / node.visits[action]


def search(
    network: Network, boards: list[ttt.Board], dice: np.random.Generator | None = None
) -> list[Node]:
    """Monte Carlo tree search on many boards at once, which share each call of the network."""
    policies, values, *_ = network.forward(ttt.Batch(boards).planes())
    if dice:
        noise = dice.gamma(0.5, size=policies.shape) * ttt.Batch(boards).masks()
        policies = (0.75 * policies + 0.25 * noise / noise.sum(axis=1)[:, None]).astype(np.float32)
    roots = [Node(*it) for it in zip(policies, values, strict=True)]
    for _ in range(SIMULATIONS):
        leaves, paths = [], []
        for root, start in zip(roots, boards, strict=True):
            board, path = start.copy(), [(root, root.choose())]
            while child := path[-1][0].children.get(path[-1][1]):
                path.append((child, child.choose()))
            for _, action in path:
                board.play(action)
            if board.is_over:
                back_up(path, -1 if board.winner else 0)
            else:
                leaves.append(board)
                paths.append(path)
        if leaves:
            policies, values, *_ = network.forward(ttt.Batch(leaves).planes())
            for path, policy, value in zip(paths, policies, values.tolist(), strict=True):
                node, action = path[-1]
                node.children[action] = Node(policy, value)
                back_up(path, value)
    return roots


def self_play(network: Network, empty: ttt.Board, dice: np.random.Generator) -> list[Example]:
    """Games begin with some random moves, so that it also meets what good play would avoid."""
    boards = [empty.copy() for _ in range(GAMES_A_ROUND)]
    for board in boards:
        board.play_out(int(dice.integers(2**32)))
        for _ in range(1 + dice.integers(len(board.history))):
            board.undo()
    steps = []
    while going := [board for board in boards if not board.is_over]:
        for board, root in zip(going, search(network, going, dice), strict=True):
            policy = root.visits**2 / (root.visits**2).sum()
            worth = root.worths[root.visits.argmax()]
            steps.append((board, board.to_move, board.planes(), policy, worth))
            board.play(dice.choice(len(policy), p=policy))
    # The result of one game is a noisy teacher, so the search's opinion counts for half.
    return [
        (planes, policy, (worth + {None: 0, mover: 1}.get(board.winner, -1)) / 2)
        for board, mover, planes, policy, worth in steps
    ]


def grade(network: Network, exam: ttt.Dataset) -> dict[str, ttt.Scorecard]:
    """The network is asked about all the positions at once, and then the answers are handed in."""

    def card(scores: Floats) -> ttt.Scorecard:
        answers = dict(zip(map(ttt.Board.key, exam.boards), scores.argmax(axis=1), strict=True))
        return ttt.grade(lambda board: answers[board.key()], positions=exam)

    visits = np.array([root.visits for root in search(network, list(exam.boards))])
    return {"with search": card(visits), "network alone": card(network.forward(exam.planes)[0])}


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--size", type=int, default=6, help="the side of the board")
    options.add_argument("--win", type=int, default=4, help="how many in a line win")
    options.add_argument("--rounds", type=int, default=40, help="of self-play and learning")
    options.add_argument("--positions", type=int, default=1000, help="how many to grade it on")
    options.add_argument("--seed", type=int, default=1)
    options.add_argument("--plot", default="alpha_zero.png", help="the picture to write")
    given = options.parse_args()

    empty, dice = ttt.Board(size=given.size, win=given.win), np.random.default_rng(given.seed)
    exam = ttt.dataset(
        given.positions, size=given.size, win=given.win, held_out=True, decisive=True
    )
    network, memory, seconds = Network(empty, dice), deque[Example](maxlen=MEMORY), 0.0
    cards = grade(network, exam)
    curves: dict[str, Curve] = {name: [(0, card.share)] for name, card in cards.items()}
    for number in range(1, given.rounds + 1):
        start = time.perf_counter()
        memory.extend(self_play(network, empty, dice))
        for _ in range(STEPS_A_ROUND):
            network.learn([memory[it] for it in dice.integers(len(memory), size=BATCH)])
        seconds += time.perf_counter() - start
        if number.bit_count() == 1 or number % 8 == 0 or number == given.rounds:
            cards = grade(network, exam)
            for name, card in cards.items():
                curves[name].append((seconds, card.share))
            shares = ", ".join(f"{card.share:.1%} {name}" for name, card in cards.items())
            print(f"round {number:3}, {seconds:4.0f} s: {shares}", flush=True)

    title = f"AlphaZero on {given.size}x{given.size}, {given.win} in a line"
    plot(title, curves, cards["with search"].chance, given.plot)


if __name__ == "__main__":
    main()
