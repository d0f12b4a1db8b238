"""Renders a sheet for each mount."""

from art.sheet import render_rows

from . import dasher, hopper, muncher
from .frame import CELL, mount_row


def main() -> None:
    mounts = {
        "hopper": mount_row(hopper.figure, hopper.head),
        "dasher": mount_row(dasher.figure, dasher.head),
        "muncher": mount_row(muncher.figure, muncher.head),
    }
    render_rows("mounts", CELL, mounts)


if __name__ == "__main__":
    main()
