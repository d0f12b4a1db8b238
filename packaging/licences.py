"""Prints the licences of the libraries, fonts and data that are built into the game for some targets.

The licences folder holds the texts that crates leave out. One named like `MIT.txt` serves any crate
under that licence.
"""

import argparse
import json
import re
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple, TypedDict

ROOT = Path(__file__).resolve().parents[1]
SPARE = ROOT / "packaging/licences"

PREFACE = """\
Blastmaze is built with the works below. Each is listed with its copyright holders and the numbers of
its licence texts, which follow the list. The libraries are used unchanged, and the source code of each,
including those under the Mozilla Public License, is at the address given.
"""

# Words that only a licence's full text has. Of the licences that a crate offers, the first here is taken.
WORDS = {
    "MIT": "this permission notice",
    "Apache-2.0": "Grant of Patent License",
    "BSD-2-Clause": "Redistributions in binary form",
    "BSD-3-Clause": "Neither the name",
    "BSL-1.0": "machine-executable object code",
    "CC0-1.0": "Public License Fallback",
    "CDLA-Permissive-2.0": "Conditions for Sharing Data",
    "ISC": "with or without fee is hereby granted",
    "MIT-0": "Permission is hereby granted",
    "MPL-2.0": "Distribution of Executable Form",
    "Unicode-3.0": "Permission is hereby granted",
    "Zlib": "must not be misrepresented",
}

# The licence of the font in each crate that builds one in, from that crate's folder.
FONTS = {"dejavu": Path("assets/dejavu-fonts-ttf-2.37/LICENSE"), "sctk-adwaita": SPARE / "Cantarell.txt"}

# What the game's own fonts are made from: each one's licence in assets/fonts, and what it became.
SOURCE_FONTS = {
    "Lilita One": ("LilitaOne-OFL.txt", "Blastmaze Display"),
    "M PLUS Rounded 1c": ("MPLUSRounded1c-OFL.txt", "the Cyrillic and Greek of Blastmaze Display"),
    "Noto Sans CJK": ("NotoSansCJK-OFL.txt", "Blastmaze Chinese, Blastmaze Japanese and Blastmaze Korean"),
}

NOTICE = re.compile(r"(^|/)((un)?licen[cs]e|copying|copyright|notice)", re.IGNORECASE)
UNBUILT = re.compile(r"(^|/)(benches|examples|images|tests)/")
COMMENT = re.compile(r"(?:^[ \t]*//.*\n)+|^[ \t]*/\*(?s:.*?)\*/", re.MULTILINE)
# Only lines that name someone: not a template's, nor a bare year.
COPYRIGHT = re.compile(
    r"^[\s/*!]*(Copyright (?:\([cC]\)|©|\d{4})(?!.*(?i:yyyy|year))(?=.*[A-Za-z]).*\S)", re.MULTILINE
)
FONT = re.compile(r'^(?!\s*//).*include_bytes!\(\s*"(.*\.[ot]tf)"', re.MULTILINE)
GRANT = re.compile(r"Permission (is hereby granted|to use|to copy)|Redistribution and use")


class Package(TypedDict):
    name: str
    version: str
    license: str | None
    authors: list[str]
    repository: str | None
    source: str | None
    manifest_path: str


class Work(NamedTuple):
    lines: list[str]
    texts: list[str]


class Unlicensed(Exception):
    pass


def read(path: Path) -> str:
    return path.read_text("utf-8", "replace").strip("\n")


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], encoding="utf-8", cwd=ROOT)


def built_in(targets: list[str]) -> list[tuple[Package, set[str]]]:
    """The crates that are linked, each with its features."""
    options = ["--edges=normal,no-proc-macro", "--prefix=none", "--format={p} {f}"]
    features: dict[tuple[str, str], set[str]] = {}
    for line in cargo("tree", *options, *(f"--target={target}" for target in targets)).splitlines():
        if line:
            name, version, *rest = re.split("[ ,]", line)
            features.setdefault((name, version.removeprefix("v")), set()).update(rest)
    packages: list[Package] = json.loads(cargo("metadata", "--format-version=1"))["packages"]
    return [
        (package, features[key])
        for package in packages
        if package["source"] and (key := (package["name"], package["version"])) in features
    ]


def missing_texts(expression: str, shipped: list[str]) -> list[str]:
    """The licences that an SPDX expression calls for and the crate does not ship."""
    words = " ".join(" ".join(shipped).split()).lower()
    texts = []
    for choice in expression.split(" AND "):
        offered = [name for name in WORDS if name in re.split(r"[ ()/]", choice)]
        if any(WORDS[name].lower() in words for name in offered):
            continue
        spare = [path for name in offered if (path := SPARE / f"{name}.txt").exists()]
        if not spare:
            raise Unlicensed(f"no full text of its licence ({choice or 'none named'}) is known")
        texts.append(read(spare[0]))
    return texts


def font_texts(name: str, features: set[str], folder: Path, code: list[str]) -> list[str]:
    if name in FONTS and (folder / FONTS[name]).exists():
        return [read(folder / FONTS[name])]
    if name == "bevy_text" and "default_font" not in features:
        return []
    for source in code:
        if "include_bytes!" in source and (font := FONT.search(source)):
            raise Unlicensed(f"it builds in {font[1]}, whose licence is not in FONTS")
    return []


def borrowed_texts(comments: list[str]) -> list[str]:
    """The licences of code and tables that a crate took from elsewhere, which only its comments give."""
    texts = [re.sub(r"(?m)^[ \t]*(//[/!]?|/?\*/?) ?", "", text) for text in comments if GRANT.search(text)]
    if any("The Chromium Authors" in comment for comment in comments):
        texts.append(read(SPARE / "Chromium.txt"))
    return [text.strip() for text in texts]


def holders(package: Package, shipped: list[str]) -> list[str]:
    if lines := COPYRIGHT.findall("\n".join(shipped)):
        return lines
    if package["authors"]:
        return [f"Copyright {', '.join(package['authors'])}"]
    if package["repository"]:
        return [f"Copyright the contributors to {package['repository']}"]
    raise Unlicensed("it names no copyright holder, author or repository")


def describe(package: Package, features: set[str]) -> Work:
    name, version, licence = package["name"], package["version"], package["license"] or ""
    folder = Path(package["manifest_path"]).parent
    files = sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())
    files = [file for file in files if not UNBUILT.search(file)]
    notices = {file: read(folder / file) for file in files if NOTICE.search(file) and file[-3:] != ".rs"}
    # A licence further down is for something that the crate bundles, and not for the crate.
    own = [text for file, text in notices.items() if "/" not in file]
    code = [read(folder / file) for file in files if file.endswith((".rs", ".wgsl"))]
    comments = [comment for source in code if "Copyright" in source for comment in COMMENT.findall(source)]
    lines = [f"{name} {version} ({licence})", f"Source: https://crates.io/crates/{name}/{version}"]
    lines += holders(package, own) + COPYRIGHT.findall("\n".join(comments))
    texts = [*missing_texts(licence, own), *notices.values(), *borrowed_texts(comments)]
    return Work(lines, texts + font_texts(name, features, folder, code))


def source_font(name: str) -> Work:
    file, derived = SOURCE_FONTS[name]
    text = read(ROOT / "assets/fonts" / file)
    return Work([f"{name} (OFL-1.1)", f"Modified as {derived}", *COPYRIGHT.findall(text)], [text])


def render(works: list[Work]) -> str:
    numbers: dict[str, int] = {}
    parts = [PREFACE]
    for lines, texts in works:
        used = sorted({numbers.setdefault(text, len(numbers) + 1) for text in texts})
        parts.append("\n    ".join([*dict.fromkeys(lines), f"Texts: {', '.join(map(str, used))}\n"]))
    parts += [f"{'=' * 80}\nText {number}\n\n{text}\n" for text, number in numbers.items()]
    return "\n".join(parts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="+", metavar="TARGET", help="such as aarch64-apple-darwin")
    works, faults = [source_font(name) for name in SOURCE_FONTS], []
    for package, features in built_in(parser.parse_args().targets):
        try:
            works.append(describe(package, features))
        except Unlicensed as fault:
            faults.append(f"{package['name']} {package['version']} cannot be packaged: {fault}.")
    if faults:
        sys.exit("\n".join([*faults, "Add what is missing to packaging/licences/ and licences.py."]))
    sys.stdout.buffer.write(render(works).encode())


if __name__ == "__main__":
    main()
