import argparse
import shutil
import signal
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from . import relay, scenarios
from .lab import STOP_SIGNALS, Lab
from .report import Failure, Figure


def chosen() -> list[str]:
    parser = argparse.ArgumentParser(
        prog="scripts/stress network", epilog="Set BLASTMAZE or IROH_RELAY to use a program that is built."
    )
    known = ", ".join(scenarios.ALL)
    parser.add_argument("names", nargs="*", metavar="SCENARIO", help=f"any of {known}; otherwise all")
    names: list[str] = parser.parse_args().names
    if unknown := set(names) - set(scenarios.ALL):
        parser.error(f"there is no scenario named {', '.join(sorted(unknown))}, only {known}")
    return names or list(scenarios.ALL)


def show(finding: Figure | str) -> None:
    print(f"  {finding}", flush=True)


def measure(name: str, lab: Lab) -> bool:
    passed = True
    try:
        for figure in scenarios.ALL[name](lab):
            show(figure)
            passed &= figure.met
    except (Failure, OSError, subprocess.TimeoutExpired) as failure:
        show(f"FAILED: {failure}")
        passed = False
    if lab.forwarder.directions:
        show(f"the most that busy processors held a frame up: {lab.forwarder.worst_lag * 1000:.0f} ms")
    return passed


def passes(name: str) -> bool:
    print(f"{name}: {scenarios.ALL[name].__doc__}", flush=True)
    folder = Path(tempfile.mkdtemp(prefix=f"blastmaze-{name}-"))
    failed = False
    try:
        with closing(Lab(folder)) as lab:
            failed = not measure(name, lab)
    finally:
        if failed:
            show(f"each machine's replays and stderr are kept in {folder}")
        else:
            shutil.rmtree(folder)
    return not failed


def main() -> None:
    names = chosen()
    for stop in STOP_SIGNALS:
        signal.signal(stop, lambda number, _: sys.exit(128 + number))
    if "nat" in names:
        # First, so that a failed install does not come after minutes of play.
        try:
            relay.program()
        except Failure as failure:
            sys.exit(str(failure))
    if failed := [name for name in names if not passes(name)]:
        sys.exit(f"Failed: {', '.join(failed)}")
    print("Every target was met.")


main()
