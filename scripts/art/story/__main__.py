"""Renders the story's sheet. The game shows the frames in order, with a caption under each."""

from art.sheet import render_sheet

from . import flight, harbour, home
from .land import PAGE
from .palette import to_palette


def main() -> None:
    pages = {
        "opening": [harbour.besieged(), flight.inland(), home.overrun()],
        "ending": [harbour.freed(), home.at_dusk()],
    }
    render_sheet("story", PAGE, 2, pages)
    to_palette("story")


if __name__ == "__main__":
    main()
