# mypy: disable-error-code="import-not-found,import-untyped"
"""Opens the source fonts. The two that are too large to keep here are downloaded once, into the cache."""

import os
import subprocess
import sys
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

from fontTools.ttLib import TTFont

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "blastmaze/fonts"
NOTO_VERSION = 2.004
ROUNDED_VERSION = "5.3.0"


def run(command: list[str], folder: str, wanted: Path) -> None:
    try:
        subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
    except (OSError, subprocess.CalledProcessError) as fault:
        sys.exit(f"`{' '.join(command)}` failed: {fault}\nMend that, or put {wanted.name} in {CACHE}.")


def lilita() -> TTFont:
    return TTFont(Path(__file__).with_name("LilitaOne.ttf"), recalcTimestamp=False)


def rounded(script: str) -> TTFont:
    """The part of M PLUS Rounded 1c Black for a script, such as `greek`."""
    path = CACHE / f"fontsource-m-plus-rounded-1c-{ROUNDED_VERSION}.tgz"
    if not path.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=CACHE) as folder:
            run(["npm", "pack", "--silent", f"@fontsource/m-plus-rounded-1c@{ROUNDED_VERSION}"], folder, path)
            Path(folder, path.name).rename(path)
    with tarfile.open(path) as archive:
        return TTFont(archive.extractfile(f"package/files/m-plus-rounded-1c-{script}-900-normal.woff2"))


def noto(face: int) -> TTFont:
    """One region's face of Noto Sans CJK Black."""
    path = CACHE / "NotoSansCJK-Black.ttc"
    if not path.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=CACHE) as folder:
            run(["apt-get", "download", "fonts-noto-cjk-extra"], folder, path)
            run(["dpkg", "-x", str(next(Path(folder).glob("*.deb"))), "."], folder, path)
            next(Path(folder).rglob(path.name)).rename(path)
    font = TTFont(path, fontNumber=face)
    if (version := round(font["head"].fontRevision, 3)) != NOTO_VERSION:
        sys.exit(f"{path} is version {version}, and the fonts are made from {NOTO_VERSION}.")
    return font
