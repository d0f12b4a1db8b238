"""Prints the licences of the libraries and fonts in the game, each text once."""

import json
import re
import subprocess
from collections import defaultdict
from pathlib import Path

NOTICE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], encoding="utf-8")


def main() -> None:
    tree = cargo("tree", "--edges=normal", "--prefix=none")
    built_in = {tuple(line.split()[:2]) for line in tree.splitlines()}
    users: defaultdict[str, list[str]] = defaultdict(list)
    for package in json.loads(cargo("metadata", "--format-version=1"))["packages"]:
        name, version = package["name"], package["version"]
        if package["source"] and (name, f"v{version}") in built_in:
            folder = Path(package["manifest_path"]).parent
            files = [path for path in sorted(folder.rglob("*")) if NOTICE.match(path.name) and path.is_file()]
            texts = [path.read_text("utf-8", "replace").strip() for path in files]
            for text in texts or [f"{package['license']}; see {package['repository']}"]:
                users[text].append(f"{name} {version}")
    users[Path("assets/fonts/LilitaOne-OFL.txt").read_text("utf-8")].append("Lilita One")
    for text, names in users.items():
        print("=" * 80, ", ".join(names), "", text, "", sep="\n")


if __name__ == "__main__":
    main()
