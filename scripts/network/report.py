"""What a scenario finds."""

from typing import NamedTuple


class Failure(Exception):
    """The scenario cannot go on."""


class Figure(NamedTuple):
    name: str
    measured: str
    target: str = ""
    met: bool = True

    def __str__(self) -> str:
        verdict = f" (target: {self.target}) {'ok' if self.met else 'MISSED'}" if self.target else ""
        return f"{self.name}: {self.measured}{verdict}"


def under(name: str, value: float, limit: float, unit: str) -> Figure:
    return Figure(name, f"{value:.2f}{unit}", f"under {limit}{unit}", value < limit)


def at_most(name: str, value: float, limit: float, unit: str) -> Figure:
    return Figure(name, f"{value:.2f}{unit}", f"at most {limit}{unit}", value <= limit)


def none(name: str, count: int) -> Figure:
    return Figure(name, str(count), "none", count == 0)
