"""Renders the menus' sheets. The game finds every sprite by the name given here."""

from art.sheet import render_sheet

from . import goals, lessons, portraits, poster


def main() -> None:
    render_sheet("portraits", portraits.SIZE, 4, portraits.sprites())
    render_sheet("goals", goals.SIZE, 5, goals.sprites())
    render_sheet("lessons", lessons.SIZE, 4, lessons.sprites())
    render_sheet("poster", poster.SIZE, 2, poster.sprites())


if __name__ == "__main__":
    main()
