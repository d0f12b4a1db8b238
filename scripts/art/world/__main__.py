"""Renders the world's sheets. The game finds every sprite by the name given here."""

from art.sheet import Sprites, render_sheet
from art.shrink import shrink
from art.svg import SPRITES, render

from . import (
    awards,
    balloons,
    barrel,
    blasts,
    bombs,
    cart,
    contest,
    corners,
    frames,
    gem,
    ground,
    icons,
    items,
    jelly,
    logo,
    marks,
)
from .pen import CELL


def _objects() -> Sprites:
    fire, water = blasts.FIRE, blasts.WATER
    return {
        **bombs.sprites(),
        **balloons.sprites(),
        "fire_centre": blasts.centres(fire),
        "fire_arm": blasts.arms(fire),
        "fire_tip": blasts.tips(fire),
        "water_centre": blasts.centres(water),
        "water_arm": blasts.arms(water),
        "water_tip": blasts.tips(water),
        **items.sprites(),
        "shadow": marks.shadow(),
        "wall_warning": marks.warning(),
        "bubble": marks.bubble(),
        "aura": marks.aura(),
        "arrow": marks.arrow(),
        "ring": marks.ring(),
        "spark": marks.spark(),
        "puff": marks.puff(),
        "chip": marks.chip(),
        "droplet": marks.droplet(),
        "disc": marks.disc(),
        "trophy": icons.trophy(),
        "clock": icons.clock(),
        "star": icons.gold_star(),
        "team_badge": icons.teams(),
        "keyboard": icons.keyboard(),
        "gamepad": icons.gamepad(),
        "robot": icons.robot(),
        "knocked_out": icons.skull(),
        **barrel.sprites(),
        **jelly.sprites(),
        **items.advanced(),
        "wall_mark": marks.wall_mark(),
        "danger_mark": marks.danger_mark(),
        "bomb_band": marks.bomb_band(),
        "cart": cart.cart(),
        **awards.sprites(),
        "item_egg": items.egg(),
        **contest.sprites(),
        "item_gem": gem.gem(),
    }


def _ground() -> Sprites:
    return {**ground.sprites(), "belt_corners": corners.belts()}


def main() -> None:
    render_sheet("objects", (CELL, CELL), 8, _objects())
    render_sheet("ground", (CELL, CELL), 16, _ground())

    render("logo", logo.WIDTH, logo.HEIGHT, logo.title())
    shrink("logo")
    icon = render("icon", CELL, CELL, logo.window_icon())
    (SPRITES.parents[1] / "packaging" / "blastmaze.svg").write_text(icon + "\n")
    render("panel", frames.PANEL, frames.PANEL, frames.panel())
    render("button", frames.BUTTON, frames.BUTTON, frames.button())
    render("button_lit", frames.BUTTON, frames.BUTTON, frames.button_lit())


if __name__ == "__main__":
    main()
