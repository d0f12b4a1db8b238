"""Renders each land, and writes the roads through them in the same order."""

import json

from art.sheet import render_rows
from art.svg import SPRITES

from . import desert, foundry, frost, garden, harbour, palette, secret
from .road import SIZE


def main() -> None:
    lands = {
        "garden": (garden.picture(), garden.ROAD),
        "frost": (frost.picture(), frost.ROAD),
        "desert": (desert.picture(), desert.ROAD),
        "foundry": (foundry.picture(), foundry.ROAD),
        "harbour": (harbour.picture(), harbour.ROAD),
        "secret": (secret.picture(), secret.ROAD),
    }
    roads = ",\n".join(json.dumps(road.walk(), separators=(",", ":")) for _, road in lands.values())
    (SPRITES / "roads.json").write_text(f"[\n{roads}\n]\n")
    render_rows("lands", SIZE, {name: {"land": palette.notched(land)} for name, (land, _) in lands.items()})
    for name in lands:
        palette.reduce(f"lands/{name}")


if __name__ == "__main__":
    main()
