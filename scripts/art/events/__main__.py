"""Renders the events' sheet. The game finds every sprite by the name given here."""

from art.sheet import render_sheet
from art.world.pen import CELL

from . import gate, icons, props, sigils, switches


def main() -> None:
    sprites = {
        "gate": gate.shut(),
        "gate_opening": gate.opening(),
        "strongbox": props.strongbox(),
        "switch_up": switches.plate_up(),
        "switch_down": switches.plate_down(),
        "target": switches.target(),
        "target_hit": switches.target_hit(),
        "key": props.key(),
        "keyhole": sigils.keyhole(),
        "sigil": sigils.sigils(),
        "sign": props.sign(),
        "arrival": icons.arrival(),
        "wave": icons.wave(),
        "timer": icons.timer(),
    }
    render_sheet("events", (CELL, CELL), 7, sprites)


if __name__ == "__main__":
    main()
