"""Renders a sheet for each theme: its terrain and pits, and under them its scenery.

Users paint over these sheets, so their layout is a stored format, and docs/sharing.md shows it.
"""

from art.scenery import desert, foundry, frost, garden, harbour
from art.scenery.parts import SIZE
from art.sheet import Band, render_sheets
from art.world import desert as desert_tiles
from art.world import foundry as foundry_tiles
from art.world import frost as frost_tiles
from art.world import garden as garden_tiles
from art.world import harbour as harbour_tiles
from art.world import pits
from art.world.pen import CELL
from art.world.terrain import theme_row

COLUMNS = 14


def main() -> None:
    themes = {
        "garden": (garden_tiles.theme(), garden.sprites()),
        "frost": (frost_tiles.theme(), frost.sprites()),
        "desert": (desert_tiles.theme(), desert.sprites()),
        "foundry": (foundry_tiles.theme(), foundry.sprites()),
        "harbour": (harbour_tiles.theme(), harbour.sprites()),
    }
    sheets = {
        f"themes/{name}": [
            Band("terrain", (CELL, CELL), {**theme_row(tiles), **pits.sprites(name)}),
            Band("scenery", SIZE, scenery),
        ]
        for name, (tiles, scenery) in themes.items()
    }
    render_sheets(sheets, COLUMNS)


if __name__ == "__main__":
    main()
