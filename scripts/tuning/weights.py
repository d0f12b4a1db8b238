"""Reads and rewrites the `[weights]` of assets/bots.toml, and leaves its comments as they are."""

import re
import tempfile
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

FILE = Path("assets/bots.toml")
Weights = dict[str, float]


def read() -> Weights:
    return dict(tomllib.loads(FILE.read_text())["weights"])


def text_with(weights: Weights) -> str:
    def rewritten(line: re.Match[str]) -> str:
        if line[1] not in weights:
            return line[0]
        return f"{line[1]} = {float(f'{weights[line[1]]:.2g}')} ".ljust(len(line[0]))

    return re.sub(r"^(\w+) = [\d.]+ +", rewritten, FILE.read_text(), flags=re.MULTILINE)


@contextmanager
def bot_with(difficulty: str, weights: Weights) -> Iterator[str]:
    """What to put after `--bot` for a bot that has these weights in place of the file's."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, FILE.name)
        path.write_text(text_with(weights))
        yield f"{difficulty}:{path}"
