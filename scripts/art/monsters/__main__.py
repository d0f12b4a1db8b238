"""Renders the quest's sheets. The game finds every sprite by the name given here."""

from art.sheet import render_rows, render_sheet
from art.world.pen import CELL

from . import beetle, blob, chomper, crusher, drake, hound, king, quest, ram, turret, wisp, yeti
from .frame import BOSS_CELL, MONSTER_CELL, boss_row, monster_row


def main() -> None:
    monsters = {
        "blob": monster_row(blob.figure, blob.dying()),
        "beetle": monster_row(beetle.figure, beetle.dying()),
        "hound": monster_row(hound.figure, hound.dying()),
        "wisp": monster_row(wisp.figure, wisp.dying()),
        "chomper": monster_row(chomper.figure, chomper.dying()),
        "turret": monster_row(turret.figure, turret.dying()),
    }
    render_rows("monsters", MONSTER_CELL, monsters)
    bosses = {
        "king": boss_row(king.figure),
        "ram": boss_row(ram.figure),
        "drake": boss_row(drake.figure),
        "yeti": boss_row(yeti.figure),
        "crusher": boss_row(crusher.figure),
    }
    render_rows("bosses", BOSS_CELL, bosses)
    render_sheet("quest", (CELL, CELL), 7, quest.sprites())


if __name__ == "__main__":
    main()
