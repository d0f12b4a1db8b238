"""Renders the world's sheets. The game finds every sprite by its row and column."""

from art.svg import render, render_sheet

from . import blasts, bombs, desert, foundry, frost, garden, harbour, icons, items, logo, marks
from .pen import CELL
from .terrain import theme_row


def main() -> None:
    themes = [garden.theme(), frost.theme(), desert.theme(), foundry.theme(), harbour.theme()]
    render_sheet("terrain", CELL, CELL, [theme_row(theme) for theme in themes])

    fire, water = blasts.FIRE, blasts.WATER
    objects = [
        bombs.row(bombs.IRON),
        bombs.row(bombs.BALLOON),
        blasts.centres(fire) + blasts.arms(fire),
        blasts.tips(fire) + [marks.shadow(), marks.warning(), marks.bubble(), marks.aura()],
        blasts.centres(water) + blasts.arms(water),
        blasts.tips(water) + [marks.arrow(), marks.ring(), marks.spark(), marks.puff()],
        items.power_ups(),
        [items.curse(), items.needle(), icons.trophy(), icons.clock()]
        + [marks.chip(), marks.droplet(), icons.gold_star(), marks.disc()],
        icons.teams() + [icons.keyboard(), icons.gamepad(), icons.robot(), icons.skull()],
    ]
    render_sheet("objects", CELL, CELL, objects)

    render("logo", logo.WIDTH, logo.HEIGHT, logo.title())
    render("icon", CELL, CELL, logo.window_icon())


if __name__ == "__main__":
    main()
