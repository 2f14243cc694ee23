"""Builds and runs the programs that the release's docs show, against this checkout.

Run it with the Python that `.ci/python` leaves in `target/python`, which has the wheel.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

RELEASE = "b21d8a9"


class Break(NamedTuple):
    """A break made on purpose. The release's file is upgraded as a user would, and then run."""

    file: str
    old: str
    new: str
    step: str  # words of the upgrade step, which must be in CHANGELOG.md


# Such as Break("docs/cli.md", "--json", "--format json", "Write `--format json` for `--json`").
BREAKS: list[Break] = []

# Lines that run ttt-cli or pbrain-ttt get empty input, which ends a game. ttt-tui needs a terminal,
# and is left to its own tests. Lines with these words get `--help`, which only checks their flags.
SKIPPED = [
    "--size 8 --win 5",  # long
]
# Examples that run for hours, and so are only built.
ONLY_BUILT = ["examples/atlas.rs"]

# What the docs take the reader to have. The opening is a move from its end, to keep matches short.
FILES = {
    "game.ttt": "ttt game 1\nboard: 3\nmoves: a1 b1 b2 c1 c3\n",
    "openings.txt": "h8 a1 i8 a3 j8 a5 k8 a7\n",
}
ENGINES = ["pbrain-ttt", "pbrain-rapfi", "pbrain-rival", "pbrain-new", "pbrain-old"]

ROOT = Path(__file__).resolve().parents[1]
SOURCES = r"(crates/[^/]+/)?README\.md|docs/.+\.md|examples/[^/]+\.rs"
OUR_COMMAND = r"(^|\| )(ttt-cli|pbrain-ttt)( |$)"
# The protocol and a match report these faults with a status of 0.
FAULT = r"^(ERROR|UNKNOWN)| forfeits game "


def output(*command: str) -> str:
    return subprocess.check_output(command, cwd=ROOT, encoding="utf-8")


def released_files() -> dict[str, str]:
    if subprocess.call(["git", "cat-file", "-e", RELEASE], cwd=ROOT):
        output("git", "fetch", "--unshallow")
    names = output("git", "ls-tree", "-r", "--name-only", RELEASE).splitlines()
    files = {n: output("git", "show", f"{RELEASE}:{n}") for n in names if re.fullmatch(SOURCES, n)}
    for file, old, new, step in BREAKS:
        if step not in " ".join((ROOT / "CHANGELOG.md").read_text("utf-8").split()):
            sys.exit(f"CHANGELOG.md lacks the upgrade step {step!r}")
        if old not in files[file]:
            sys.exit(f"the release's {file} lacks {old!r}")
        files[file] = files[file].replace(old, new)
    return files


def build() -> tuple[Path, list[str]]:
    """Gives the folder of the binaries, and rustc's flags for a crate that uses the libraries.

    In a Cargo workspace of its own, that crate would have ttt-core compiled again.
    """
    packages = ["--package", "ttt-cli", "--package", "ttt-gomocup"]
    lines = output(
        "cargo", "build", "--locked", "--message-format=json-render-diagnostics", *packages
    )
    messages = map(json.loads, lines.splitlines())
    made = {m["target"]["name"]: m["filenames"][0] for m in messages if "filenames" in m}
    folder = Path(made["ttt-cli"]).parent
    libraries = [f"--extern={name}={made[name]}" for name in ["ttt_check", "ttt_core", "ttt_play"]]
    return folder, ["--edition=2024", f"-Ldependency={folder / 'deps'}", *libraries]


def blocks(page: str, language: str) -> list[str]:
    return re.findall(rf"^```(?:{language})\n(.*?)^```", page, re.DOTALL | re.MULTILINE)


def commands(block: str) -> Iterator[str]:
    for line in block.replace("\\\n", "").splitlines():
        line = line.removeprefix("$ ").split(" # ")[0].strip()
        if re.search(OUR_COMMAND, line):
            is_skipped = any(words in line for words in SKIPPED)
            yield line.split(" | ")[0] + " --help" if is_skipped else line


def programs(name: str, text: str) -> Iterator[tuple[str, str, list[str]]]:
    """Gives each program's kind, its text, and the shell commands that run it."""
    if name.endswith(".rs"):
        run = [] if name in ONLY_BUILT else ["./program"]
        yield "rs", text, ['rustc -O "$@" program.rs', *run]
        return
    for block in blocks(text, "rust"):
        yield "md", f"```\n{block}```\n", ['rustdoc --test "$@" program.md']
    # A page's later blocks go on from its first.
    if python := blocks(text, "python"):
        yield "py", "\n".join(python), ['"$PYTHON" program.py']
    for block in blocks(text, "sh|console"):
        if lines := list(commands(block)):
            yield "sh", block, lines


def passes(line: str, folder: Path, binaries: Path, flags: list[str]) -> bool:
    variables = {
        "PATH": f"{binaries}{os.pathsep}{os.environ['PATH']}",
        "PYTHON": sys.executable,
        "HOME": str(folder),
        "TTT_DATA_DIR": str(folder / "data"),
        # Or rustup would look for its toolchains in the new home.
        "RUSTUP_HOME": os.environ.get("RUSTUP_HOME", str(Path.home() / ".rustup")),
    }
    start = time.monotonic()
    run = subprocess.run(
        ["timeout", "300", "bash", "-o", "pipefail", "-c", line, "bash", *flags],
        cwd=folder,
        env=os.environ | variables,
        input="",
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    is_good = run.returncode == 0 and not re.search(FAULT, run.stdout, re.MULTILINE)
    print(
        f"  {'ok' if is_good else 'FAILED'} {time.monotonic() - start:4.1f} s  {line}", flush=True
    )
    if not is_good:
        print(f"{run.stdout}{run.stderr}exit status {run.returncode}")
    return is_good


def main() -> None:
    files = released_files()
    binaries, flags = build()
    results: list[bool] = []
    kinds = set()
    for name, text in files.items():
        for kind, program, lines in programs(name, text):
            print(name)
            kinds.add(kind)
            with tempfile.TemporaryDirectory() as scratch:
                folder = Path(scratch)
                for file, content in (FILES | {f"program.{kind}": program}).items():
                    (folder / file).write_text(content, "utf-8")
                for engine in ENGINES:
                    (folder / engine).symlink_to(binaries / "pbrain-ttt")
                results += [passes(line, folder, binaries, flags) for line in lines]
    if kinds != {"rs", "md", "py", "sh"}:
        sys.exit(f"found only programs of the kinds {kinds}")
    print(f"{sum(results)} of {len(results)} commands passed")
    if not all(results):
        sys.exit("Mend the break. If users gain by it, add it to BREAKS in .ci/released.py.")


if __name__ == "__main__":
    main()
