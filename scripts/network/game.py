"""One round between a host and its guests, each a real process of the game."""

import json
import os
import shutil
import time
from typing import Any

from .lab import Lab
from .namespace import Namespace
from .process import Line, Process
from .report import Failure

LEVEL = """\
map.width = 19
map.height = 13
bots.count = 0
round = {{ goal = "knockouts", time = {seconds}, wins = 99 }}
"""
SECONDS_TO_JOIN = 60
SECONDS_TO_END = 30
# The countdown, 30 s of overtime, and some to spare.
SECONDS_OVER = 60


def field(process: Process, line: list[Line], name: str) -> Any:
    """From a line of JSON. The list is empty if the process printed nothing."""
    text = line[0].text if line else ""
    try:
        return json.loads(text)[name]
    except (ValueError, KeyError, TypeError):
        raise Failure(f"{process.name} printed {text!r}, not JSON with {name!r}{process.tail()}") from None


def count(process: Process, name: str) -> int:
    """From the summary that a process prints last."""
    return int(field(process, process.stdout[-1:], name))


def replays(process: Process) -> dict[str, bytes]:
    return {file.name: file.read_bytes() for file in (process.home / "replays").glob("*.replay")}


class Game:
    def __init__(self, lab: Lab, machine: Namespace, guests: int, seconds: int, relay: str = "") -> None:
        self.lab, self.seconds = lab, seconds
        self.guests: list[Process] = []
        level = lab.folder / "level.toml"
        level.write_text(LEVEL.format(seconds=seconds))
        online = ["--online", "--relay", relay] if relay else []
        self.host = self.start(
            machine, str(level), "--host", "--guests", str(guests), "--rounds", "1", *online
        )
        lab.wait("printing an invitation", lambda: self.host.stdout, SECONDS_TO_JOIN, self.host)
        self.invitation = str(field(self.host, self.host.stdout[:1], "invitation"))

    def start(self, machine: Namespace, *arguments: str) -> Process:
        given = os.environ["BLASTMAZE"]
        program = os.path.abspath(shutil.which(given) or given)
        record = self.lab.folder / machine.name / "replays"
        return self.lab.start(machine, [program, *arguments, "--headless", "--record", str(record)])

    def join(self, machine: Namespace, bot: str = "normal", invitation: str = "") -> Process:
        self.guests.append(self.start(machine, "--join", invitation or self.invitation, "--bot", bot))
        return self.guests[-1]

    def begins(self) -> float:
        return self.lab.hear(self.host, "round 1 begins", SECONDS_TO_JOIN)

    def play_until(self, second: float) -> None:
        due = self.begins() + second
        self.lab.wait(f"playing for {second} s", lambda: time.monotonic() >= due, second + 1, self.host)

    def is_over(self) -> float:
        left = self.begins() + self.seconds + SECONDS_OVER - time.monotonic()
        return self.lab.hear(self.host, "round 1 is over", left)

    def finish(self) -> None:
        self.is_over()
        for process in [self.host, *self.guests]:
            self.await_exit(process)

    def await_exit(self, process: Process) -> None:
        self.lab.wait("ending", lambda: process.status() == 0, SECONDS_TO_END, process)
