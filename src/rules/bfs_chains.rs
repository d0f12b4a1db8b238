//! Chain explosions, as a breadth-first search over bombs and barrels.

use super::flames::Flame;
use super::{Blame, Bomb, Bombs, Dir, Event, Events, Flames, Item, Map, Round, Settings, Terrain, Tile};

/// Explodes the lit bombs, then those their flames reach, and so on. Hit crates stand until their
/// flame goes out, so the order of bombs cannot change which tiles burn.
#[inline(always)]
pub fn chain_explosions(
    settings: &Settings,
    round: &Round,
    map: &mut Map,
    bombs: &mut Bombs,
    flames: &mut Flames,
    events: &mut Events,
) {
    let until = round.tick + settings.flame;
    let mut exploded = 0;
    loop {
        if !flames.all().is_empty() {
            bombs.light(|bomb| flames.blame(bomb.tile).map(|blame| blame.set_off_by));
        }
        let Some(&(bomb, blame)) = bombs.lit.get(exploded) else { break };
        exploded += 1;
        events.push(match map.terrain(bomb.tile) {
            Terrain::Barrel => Event::BarrelBurst { tile: bomb.tile },
            _ => Event::Exploded { bomb: bomb.id, tile: bomb.tile },
        });
        let first_new = flames.all().len();
        for_each_covered(&bomb, map, |tile, heading| {
            match map.terrain(tile) {
                _ if flames.burns(tile) => {}
                Terrain::Crate => events.push(Event::CrateHit { tile, by: bomb.owner }),
                Terrain::Strongbox => events.push(Event::StrongboxHit { tile }),
                Terrain::Barrel => {
                    let owner = blame.set_off_by;
                    bombs.lit.push((
                        Bomb::plain(owner, tile, settings.barrel_range, round.tick),
                        Blame { owner, ..blame },
                    ));
                }
                Terrain::Floor | Terrain::Wall | Terrain::Gate => {}
            }
            flames.ignite(Flame { tile, until, blame, heading });
        });
        for &Flame { tile, .. } in flames.all().range(first_new..) {
            if map.loose_item(tile).is_some_and(|item| item != Item::Gem) {
                map.cells[tile].item = None;
                events.push(Event::ItemBurnt { tile });
            }
        }
    }
    bombs.lit.clear();
}

/// Visits the tiles that one bomb's blast covers, with the way it spread to each.
pub fn for_each_covered(bomb: &Bomb, map: &Map, mut visit: impl FnMut(Tile, Option<Dir>)) {
    visit(bomb.tile, None);
    for dir in Dir::ALL {
        let mut tile = bomb.tile;
        for _ in 0..bomb.range {
            tile = tile.step(dir);
            let terrain = map.terrain(tile);
            if terrain.is_wall() {
                break;
            }
            visit(tile, Some(dir));
            if terrain.is_breakable() && !bomb.pierce {
                break;
            }
        }
    }
}

pub fn covers(bomb: &Bomb, map: &Map, target: Tile) -> bool {
    let mut covered = false;
    if bomb.tile.in_line_with(target) {
        for_each_covered(bomb, map, |tile, _| covered |= tile == target);
    }
    covered
}

/// The tiles that one bomb burns, with the barrels that it sets off. A tile may come more than once.
#[cfg(test)]
pub fn covered_with_barrels(bomb: &Bomb, map: &Map, barrel_range: u8) -> Vec<Tile> {
    let (mut lit, mut burst, mut covered) = (vec![*bomb], std::collections::HashSet::new(), Vec::new());
    while let Some(bomb) = lit.pop() {
        for_each_covered(&bomb, map, |tile, _| {
            covered.push(tile);
            if map.terrain(tile) == Terrain::Barrel && burst.insert(tile) {
                lit.push(Bomb::plain(bomb.owner, tile, barrel_range, bomb.due));
            }
        });
    }
    covered
}
