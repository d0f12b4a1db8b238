"""Renders the scenery sheet, a row a theme, in the terrain sheet's order."""

from art.sheet import render_rows

from . import desert, foundry, frost, garden, harbour
from .parts import SIZE


def main() -> None:
    rows = {
        "garden": garden.sprites(),
        "frost": frost.sprites(),
        "desert": desert.sprites(),
        "foundry": foundry.sprites(),
        "harbour": harbour.sprites(),
    }
    render_rows("scenery", SIZE, rows)


if __name__ == "__main__":
    main()
