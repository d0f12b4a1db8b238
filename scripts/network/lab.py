"""Owns the namespaces, links and processes of one scenario, limits its time, and removes them all."""

import signal
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from .link import Forwarder
from .namespace import Namespace
from .process import Process
from .report import Failure

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Puts off Ctrl-C and its like until the end."""
    caught: list[int] = []
    handlers = {stop: signal.signal(stop, lambda number, _: caught.append(number)) for stop in STOP_SIGNALS}
    try:
        yield
    finally:
        for stop, handler in handlers.items():
            signal.signal(stop, handler)
        if caught:
            signal.raise_signal(caught[0])


class Lab:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.namespaces: list[Namespace] = []
        self.processes: list[Process] = []
        self.forwarder = Forwarder()

    def namespace(self, name: str) -> Namespace:
        namespace = Namespace(name)
        self.namespaces.append(namespace)
        namespace.create()
        return namespace

    def start(self, namespace: Namespace, command: list[str]) -> Process:
        home = self.folder / namespace.name
        home.mkdir()
        with uninterrupted():
            self.processes.append(Process(namespace, command, home))
        return self.processes[-1]

    def wait(self, what: str, done: Callable[[], object], seconds: float, process: Process) -> None:
        """Gives up when the time runs out, the awaited process ends, or any process fails."""
        deadline = time.monotonic() + seconds
        while True:
            # Read first, so that a process cannot do the thing and end between the two checks.
            has_ended = process.status() is not None
            if failed := [each for each in self.processes if each.status()]:
                ends = (f"{each.name} ended with status {each.status()}{each.tail()}" for each in failed)
                raise Failure("\n  ".join(ends))
            if done():
                return
            if has_ended or time.monotonic() > deadline:
                why = "ended" if has_ended else f"ran for {seconds:.0f} s more"
                raise Failure(f"{process.name} {why} without {what}{process.tail()}")
            time.sleep(0.02)

    def hear(self, process: Process, words: str, seconds: float, after: float = 0) -> float:
        """The time at which the process says the words."""
        self.wait(f"saying `{words}`", lambda: process.said(words, after), seconds, process)
        line = process.said(words, after)
        assert line
        return line.time

    def close(self) -> None:
        with uninterrupted():
            for process in self.processes:
                process.kill()
            self.forwarder.stop()
            for namespace in self.namespaces:
                namespace.remove()
            for process in self.processes:
                (process.home / "stderr.log").write_text("".join(f"{line}\n" for line in process.log()))
