# mypy: disable-error-code="import-not-found,import-untyped"
"""Names a derived font. The OFL keeps the names of the sources for their authors."""

from fontTools.fontBuilder import FontBuilder
from fontTools.ttLib import TTFont


def name(font: TTFont, face: str, holders: str) -> None:
    family = f"Blastmaze {face}"
    names = {
        "copyright": holders,
        "familyName": family,
        "styleName": "Regular",
        "uniqueFontIdentifier": family,
        "fullName": family,
        "version": "Version 1.000",
        "psName": f"Blastmaze{face}",
        "licenseDescription": "This Font Software is licensed under the SIL Open Font License, Version 1.1.",
    }
    font["head"].fontRevision = 1
    FontBuilder(font=font).setupNameTable(names, mac=False)
