"""Writes assets/sounds. Run `python3 -m sound` in scripts/."""

from collections.abc import Callable

from . import (
    arena,
    contest,
    crusher,
    cues,
    desert,
    drake,
    events,
    foundry,
    frost,
    ground,
    harbour,
    king,
    kit,
    monsters,
    ram,
    tunes,
    yeti,
)
from .dsp import Signal
from .limiter import limit
from .master import SOUNDS, write_effect, write_music

# Each file is named after its function. The figure is its loudness in dBFS, set so that
# the game can play every effect at one volume; the most frequent are the quietest.
EFFECTS: dict[Callable[[], Signal], float] = {
    arena.place: -24,
    arena.blast: -12,
    arena.splash: -15,
    arena.pickup: -20,
    arena.curse: -18,
    arena.kick: -21,
    arena.punch: -19,
    arena.bounce: -22,
    arena.shield: -18,
    arena.trapped: -18,
    arena.freed: -18,
    arena.death: -16,
    arena.wall: -21,
    arena.hurry_up: -17,
    ground.skid: -28,
    ground.belt: -28,
    ground.warp: -20,
    ground.plunge: -20,
    ground.barrel: -17,
    kit.throw: -21,
    kit.line: -21,
    kit.jelly: -21,
    kit.ghost: -23,
    kit.blaze: -17,
    kit.swap: -18,
    monsters.blob: -19,
    monsters.beetle: -20,
    monsters.hound: -19,
    monsters.wisp: -20,
    monsters.chomper: -19,
    monsters.turret: -19,
    monsters.bark: -19,
    monsters.gulp: -19,
    monsters.wind_up: -21,
    monsters.shot: -19,
    monsters.slam: -14,
    monsters.boss_hit: -15,
    monsters.roar: -14,
    monsters.rumble: -13,
    monsters.exit_open: -17,
    monsters.medal: -17,
    contest.hatch: -20,
    contest.hop: -22,
    contest.dash: -22,
    contest.munch: -21,
    contest.bolt: -19,
    contest.return_soon: -25,
    contest.returned: -20,
    contest.crown_on: -18,
    contest.crown_off: -20,
    contest.score: -27,
    contest.lead: -20,
    contest.last_seconds: -21,
    events.switch: -20,
    events.key: -19,
    events.gate: -19,
    events.sign: -24,
    events.arrive: -22,
    events.clank: -18,
    events.gem: -21,
    cues.count: -20,
    cues.go: -16,
    cues.win: -16,
    cues.lose: -17,
    cues.draw: -17,
    cues.champion: -15,
    cues.trophy: -21,
    cues.menu_move: -30,
    cues.menu_pick: -25,
    cues.menu_back: -26,
    cues.reload: -23,
    cues.error: -25,
}
MUSIC: dict[Callable[[], Signal], float] = {
    tunes.title: -21,
    tunes.battle: -21,
    tunes.hurry: -20,
}
# The garden plays `battle`. The other themes' tunes are coded smaller, to stay under 230 KB each.
THEME_QUALITY = 1.5
THEME_MUSIC: dict[Callable[[], Signal], float] = {
    frost.frost: -20.7,
    desert.desert: -20.5,
    foundry.foundry: -21,
    harbour.harbour: -20.5,
}
# The bosses' tunes are coded smaller still, to stay under 85 KB each.
BOSS_QUALITY = -0.2
BOSS_MUSIC: dict[Callable[[], Signal], float] = {
    king.boss_king: -20.5,
    yeti.boss_yeti: -20.5,
    ram.boss_ram: -20.5,
    crusher.boss_crusher: -20.5,
    drake.boss_drake: -20,
}


def main() -> None:
    SOUNDS.mkdir(parents=True, exist_ok=True)
    for effect, decibels in EFFECTS.items():
        write_effect(effect.__name__, effect(), decibels)
    for tune, decibels in MUSIC.items():
        write_music(tune.__name__, tune(), decibels)
    for tune, decibels in THEME_MUSIC.items():
        write_music(tune.__name__, limit(tune()), decibels, THEME_QUALITY)
    for tune, decibels in BOSS_MUSIC.items():
        write_music(tune.__name__, limit(tune()), decibels, BOSS_QUALITY)
    count = len(MUSIC) + len(THEME_MUSIC) + len(BOSS_MUSIC)
    print(f"wrote {len(EFFECTS)} effects and {count} tunes to {SOUNDS}")


if __name__ == "__main__":
    main()
