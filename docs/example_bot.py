"""A small Blastmaze bot: blastmaze arena maze --bot "exec:python3 docs/example_bot.py" --bot easy"""

from __future__ import annotations

import json
import sys
from collections import deque
from collections.abc import Callable
from typing import Any

Tile = tuple[int, int]
MOVES = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


def choose(turn: dict[str, Any]) -> str:
    terrain = {(x, y): c for y, row in enumerate(turn["rows"]) for x, c in enumerate(row)}
    me = turn["players"][turn["you"] - 1]
    here: Tile = (me["at"][0], me["at"][1])
    blocked = {tuple(thing["at"]) for thing in turn["bombs"] + turn["flames"]}

    def blast(at: Tile, reach: int) -> set[Tile]:
        tiles = {at}
        for dx, dy in MOVES.values():
            for step in range(1, reach + 1):
                tile = (at[0] + dx * step, at[1] + dy * step)
                tiles.add(tile)
                if terrain.get(tile) != ".":
                    break
        return tiles

    def first_move(is_goal: Callable[[Tile], bool], avoid: set[Any]) -> str | None:
        queue, seen = deque([(here, "stay")]), {here} | avoid
        while queue:
            tile, move = queue.popleft()
            if is_goal(tile):
                return move
            for name, (dx, dy) in MOVES.items():
                step = (tile[0] + dx, tile[1] + dy)
                if terrain.get(step) == "." and step not in seen:
                    seen.add(step)
                    queue.append((step, name if tile == here else move))
        return None

    def by_crate(tile: Tile) -> bool:
        return any(terrain.get(near) == "+" for near in blast(tile, 1))

    danger = {tile for bomb in turn["bombs"] for tile in blast(tuple(bomb["at"]), bomb["range"])}
    if danger:
        return first_move(lambda tile: tile not in danger, blocked) or "stay"
    if by_crate(here) and first_move(lambda tile: tile not in blast(here, me["range"]), blocked):
        return "bomb"
    return first_move(by_crate, blocked) or "stay"


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "turn":
        print(json.dumps({"move": choose(message)}), flush=True)
