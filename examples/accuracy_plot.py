"""The plot that the two learners end with."""

from matplotlib.figure import Figure

Curve = list[tuple[float, float]]
"""The seconds of training, and the share of positions in which the agent then kept the value."""


def plot(title: str, curves: dict[str, Curve], chance: float, file: str) -> None:
    figure = Figure(figsize=(7, 4), layout="constrained")
    axes = figure.subplots()
    for name, curve in curves.items():
        axes.plot([it[0] for it in curve], [100 * it[1] for it in curve], marker=".", label=name)
    axes.axhline(100 * chance, color="grey", linestyle="--", label="a random mover")
    axes.set(title=title, xlabel="Seconds of training", ylabel="Exact accuracy, %", ylim=(0, 101))
    axes.grid(alpha=0.3)
    axes.legend(loc="lower right")
    figure.savefig(file, dpi=120)
    print(f"The plot is in {file}.")
