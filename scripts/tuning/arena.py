"""Runs `blastmaze arena`."""

import json
import os
import subprocess
from typing import Any, NamedTuple

Report = dict[str, Any]


def play(level: str, bots: list[str], rounds: int, seed: int) -> Report:
    command = [os.environ["BLASTMAZE"], "arena", level, "--json", f"--rounds={rounds}", f"--seed={seed}"]
    command += [f"--bot={bot}" for bot in bots]
    report: Report = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    return report


class Duel(NamedTuple):
    wins: int
    losses: int

    def share(self) -> float:
        """Of the rounds that were not drawn."""
        return self.wins / max(self.wins + self.losses, 1)


def duel(level: str, bot: str, rival: str, rounds: int, seed: int, side: int = 1) -> Duel:
    """Each takes the first seat for half the rounds, as seats differ in style. A `side` of 2 is for teams
    of seats 1 and 4 against 2 and 3."""

    def wins(first: str, second: str) -> list[int]:
        bots = [first, second, second, first][: 2 * side]
        return [entry["wins"] for entry in play(level, bots, rounds // 2, seed)["bots"]]

    home, away = wins(bot, rival), wins(rival, bot)
    return Duel(home[0] + away[1], home[1] + away[0])
