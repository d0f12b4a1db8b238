"""Finds, installs and starts iroh's relay."""

import os
import shutil
import socket
import subprocess
from functools import cache
from pathlib import Path

from .report import Failure
from .segment import Segment

PORT = 3340


@cache
def program() -> str:
    if found := os.environ.get("IROH_RELAY") or shutil.which("iroh-relay"):
        return os.path.abspath(shutil.which(found) or found)
    root = Path(os.environ.get("CARGO_TARGET_DIR", "target")).absolute() / "iroh-relay"
    installed = root / "bin/iroh-relay"
    if not installed.exists():
        install = ["cargo", "install", "--debug", "--locked", "iroh-relay", "--version", "~1.4"]
        install += ["--features", "server", "--root", str(root)]
        if not shutil.which("cargo") or subprocess.run(install, check=False).returncode:
            raise Failure("cargo could not install iroh-relay. Set IROH_RELAY to one that is built.")
    return str(installed)


def start(internet: Segment, number: int) -> str:
    """Returns its URL, once it listens."""
    machine = internet.lab.namespace("relay")
    address = internet.plug(machine, "eth0", number)
    relay = internet.lab.start(machine, [program(), "--dev"])

    def listens() -> bool:
        with machine.entered(), socket.socket() as probe:
            probe.settimeout(1)
            return probe.connect_ex((address, PORT)) == 0

    internet.lab.wait(f"listening on port {PORT}", listens, 20, relay)
    return f"http://{address}:{PORT}"
