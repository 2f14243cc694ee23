import re
import subprocess
import sys
from pathlib import Path

EXAMPLES = Path(__file__).parents[3] / "examples"


def run(example: str, options: str, folder: Path) -> str:
    command = [sys.executable, "-B", "-W", "error::RuntimeWarning", EXAMPLES / f"{example}.py"]
    said = subprocess.check_output([*command, *options.split()], cwd=folder, text=True)
    assert (folder / f"{example}.png").read_bytes().startswith(b"\x89PNG")
    return said


def test_q_learning_learns_not_to_lose(tmp_path: Path) -> None:
    said = run("q_learning", "", tmp_path)
    assert float(re.findall(r"positions: ([\d.]+)%", said)[0]) > 99
    assert "No game beats it." in said


def test_the_network_of_alpha_zero_learns(tmp_path: Path) -> None:
    said = run("alpha_zero", "--rounds 6 --positions 200", tmp_path)
    assert float(re.findall(r"([\d.]+)% network alone", said)[-1]) > 70
