"""A program that runs in a namespace, and the time at which it said each thing."""

import os
import signal
import subprocess
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import IO, NamedTuple

from .namespace import Namespace


class Line(NamedTuple):
    time: float
    text: str


def environment(home: Path) -> dict[str, str]:
    kept = {
        name: value
        for name, value in os.environ.items()
        if name != "BLASTMAZE_NETWORK" and not name.startswith("XDG_") and not name.lower().endswith("_proxy")
    }
    return kept | {"HOME": str(home)}


class Process:
    def __init__(self, namespace: Namespace, command: list[str], home: Path) -> None:
        self.name, self.home = namespace.name, home
        self.stdout: list[Line] = []
        self.stderr: list[Line] = []
        self.launched = time.monotonic()
        self.child = subprocess.Popen(
            namespace.command(command),
            cwd=home,
            env=environment(home),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            start_new_session=True,
        )
        self.readers = [
            threading.Thread(target=self.read, args=stream, daemon=True)
            for stream in [(self.child.stdout, self.stdout), (self.child.stderr, self.stderr)]
        ]
        for reader in self.readers:
            reader.start()

    def read(self, pipe: IO[bytes], lines: list[Line]) -> None:
        with pipe:
            for line in pipe:
                lines.append(Line(time.monotonic(), line.decode(errors="replace").rstrip()))

    def status(self) -> int | None:
        """None until it has ended and all its output is read."""
        return None if any(reader.is_alive() for reader in self.readers) else self.child.poll()

    def said(self, words: str, after: float = 0) -> Line | None:
        return next((line for line in self.stderr if line.time >= after and words in line.text), None)

    def log(self) -> list[str]:
        return [f"{line.time - self.launched:7.2f} s  {line.text}" for line in self.stderr]

    def tail(self) -> str:
        heading = f"the end of {self.name}'s stderr:" if self.stderr else f"{self.name}'s stderr is empty"
        return "".join([f"\n  {heading}", *(f"\n  {line}" for line in self.log()[-15:])])

    def kill(self) -> None:
        if self.child.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(self.child.pid, signal.SIGKILL)
            self.child.wait()
