use super::*;
use crate::level::Level;
use crate::rules::barrel_chains::BarrelChains;
use crate::rules::bfs_solver::Distances;
use crate::rules::tests::{at, seeded, start};
use crate::rules::{Cell, Dir, Ground, GroundKind, Terrain};
use proptest::prelude::*;

const SYMMETRIES: [Symmetry; 3] = [Symmetry::Mirror, Symmetry::Rotate, Symmetry::None];

fn maze(width: i16, height: i16, loops: u32, crates: u32, symmetry: Symmetry) -> Recipe {
    let percent = |share| Share(share * 10_000);
    Recipe {
        shape: Shape::Maze { width, height, loops: percent(loops), symmetry },
        crates: percent(crates),
        ..Level::default().recipe()
    }
}

fn terrain(recipe: &Recipe, seed: u64, seats: usize) -> (Map, Vec<Tile>) {
    recipe.terrain(seed, seats)
}

fn side() -> impl Strategy<Value = i16> {
    (3..14_i16).prop_map(|half| 2 * half + 1)
}

fn open_tiles(map: &Map) -> Vec<Tile> {
    map.cells.tiles().filter(|&tile| !map.is_wall(tile)).collect()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_maze_is_closed_connected_symmetric_and_playable(
        width in side(), height in side(), loops in 0..=100_u32, crates in 0..=100_u32, symmetry in 0..3_usize, seats in 1..=8_usize, seed: u64,
    ) {
        let (map, spawns) = terrain(&maze(width, height, loops, crates, SYMMETRIES[symmetry]), seed, seats);
        let open = open_tiles(&map);
        prop_assert!(open.iter().all(|tile| (1..width - 1).contains(&tile.x) && (1..height - 1).contains(&tile.y)));
        prop_assert_eq!(Distances::through_crates(spawns[0], &map).order.len(), open.len());
        prop_assert!(open.iter().all(|&tile| SYMMETRIES[symmetry].twins(tile, &map).iter().all(|&twin| map.cells[twin] == map.cells[tile])));
        prop_assert_eq!(spawns.iter().collect::<std::collections::HashSet<_>>().len(), seats);
        prop_assert!(spawns.iter().all(|&spawn| map.is_floor(spawn) && can_open_up(&BarrelChains::new(&map, 3), spawn, &Level::default().recipe().opening)));
    }

    #[test]
    fn ground_keeps_to_its_shares_and_symmetry_in_patches_and_spoils_nothing(
        width in side(), height in side(), loops in 0..=100_u32, crates in 0..=100_u32, symmetry in 0..3_usize, seats in 1..=8_usize,
        shares in proptest::array::uniform4(0..=1_000_000_u32), warp_pairs in 0..=3_usize, seed: u64,
    ) {
        let ([ice, belts, pits, barrels], symmetry) = (shares.map(Share), SYMMETRIES[symmetry]);
        let plain = maze(width, height, loops, crates, symmetry);
        let recipe = Recipe { ground: GroundShares { ice, belts, pits, warp_pairs, barrels }, ..plain.clone() };
        let (map, spawns) = terrain(&recipe, seed, seats);
        let open = open_tiles(&map);
        prop_assert_eq!(&open, &open_tiles(&terrain(&plain, seed, seats).0));
        let count = |kind| open.iter().filter(|&&tile| GroundKind::from(map.ground(tile)) == kind).count();
        for (kind, share) in [(GroundKind::Ice, ice), (GroundKind::Belt, belts), (GroundKind::Pit, pits)] {
            prop_assert!(count(kind) <= share.at_most(open.len()));
        }
        prop_assert!(count(GroundKind::Warp) <= 2 * warp_pairs && map.grounds.lone_warps().count() == 0);
        for &tile in &open {
            let ground = map.ground(tile);
            let dir = if let Ground::Belt(dir) = ground { dir } else { Dir::Up };
            for (image, turned) in symmetry.images(tile, dir, &map) {
                let is_alike = if ground == Ground::Belt(dir) { map.ground(image) == Ground::Belt(turned) } else { GroundKind::from(map.ground(image)) == ground.into() };
                prop_assert!(is_alike && map.cells[image] == map.cells[tile]);
            }
            prop_assert!(matches!(ground, Ground::Plain | Ground::Warp(_)) || tile.neighbours().iter().any(|&beside| map.ground(beside) == ground));
        }
        for &spawn in &spawns {
            prop_assert_eq!(Distances::through_crates(spawn, &map).order.len(), open.len() - count(GroundKind::Pit));
            prop_assert!(map.ground(spawn) == Ground::Plain && can_open_up(&recipe.opening.chains(&map), spawn, &recipe.opening));
        }
    }

    #[test]
    fn without_loops_or_symmetry_the_maze_is_perfect(width in side(), height in side(), seed: u64) {
        let (map, _) = terrain(&maze(width, height, 0, 0, Symmetry::None), seed, 2);
        let open = open_tiles(&map);
        let links = open.iter().flat_map(|tile| tile.neighbours()).filter(|&next| !map.is_wall(next)).count() / 2;
        prop_assert_eq!(links, open.len() - 1);
    }

    #[test]
    fn with_all_loops_only_pillars_remain(width in side(), height in side(), symmetry in 0..3_usize, seed: u64) {
        let (map, _) = terrain(&maze(width, height, 100, 0, SYMMETRIES[symmetry]), seed, 2);
        let mut inner = map.cells.tiles().filter(|tile| (1..width - 1).contains(&tile.x) && (1..height - 1).contains(&tile.y));
        prop_assert!(inner.all(|tile| map.is_wall(tile) == (tile.x % 2 == 0 && tile.y % 2 == 0)));
    }

    #[test]
    fn raising_crates_only_adds_crates_and_seats_move_no_wall(fewer in 0..=50_u32, extra in 0..=50_u32, loops in 0..=100_u32, symmetry in 0..3_usize, seed: u64) {
        let with = |crates, seats| terrain(&maze(15, 13, loops, crates, SYMMETRIES[symmetry]), seed, seats).0;
        let (sparse, dense) = (with(fewer, 4), with(fewer + extra, 4));
        prop_assert!(sparse.crates().all(|tile| dense.is_crate(tile)));
        prop_assert_eq!(open_tiles(&sparse), open_tiles(&with(fewer + extra, 8)));
    }

    #[test]
    fn each_spawns_part_gets_the_same_items(seed: u64, seats in proptest::sample::select(&[2, 4, 8])) {
        let (map, spawns) = maze(21, 17, 60, 60, Symmetry::Mirror).generate(seed, seats);
        let distances: Vec<Distances> = spawns.iter().map(|&spawn| Distances::through_crates(spawn, &map)).collect();
        let crates_of = |part: usize| {
            let is_theirs = |&tile: &Tile| (0..seats).all(|other| other == part || distances[part].steps_to(tile) < distances[other].steps_to(tile));
            Vec::from_iter(map.crates().filter(is_theirs).map(|tile| map.cells[tile].item))
        };
        let hand = |part: usize| {
            let mut items: Vec<Item> = crates_of(part).into_iter().flatten().collect();
            items.sort();
            items
        };
        let has_a_full_part = seats == 8 && (0..seats).any(|part| !crates_of(part).contains(&None));
        prop_assert!(has_a_full_part || !hand(0).is_empty() && (1..seats).all(|part| hand(part) == hand(0)));
    }
}

#[test]
fn the_largest_maze_is_carved_on_a_small_stack() {
    let carve = || open_tiles(&terrain(&maze(255, 255, 0, 60, Symmetry::None), 1, 8).0).len();
    let open = std::thread::Builder::new().stack_size(128 * 1024).spawn(carve).unwrap().join().unwrap();
    assert_eq!(open, 2 * 127 * 127 - 1);
}

#[test]
fn spawns_are_corners_then_the_middles_of_the_edges() {
    assert_eq!(
        maze_spawns(15, 13),
        [at(1, 1), at(13, 11), at(13, 1), at(1, 11), at(7, 1), at(7, 11), at(1, 5), at(13, 7)]
    );
}

#[test]
fn the_share_of_crates_with_an_item_is_the_chance() {
    for (chance, expected) in [(0, 0.0..0.001), (300_000, 0.28..0.32), (1_000_000, 1.0..1.001)] {
        let recipe = Recipe { item_chance: Share(chance), ..maze(15, 13, 60, 60, Symmetry::None) };
        let maps = (0..100).map(|seed| recipe.generate(seed, 3).0);
        let crates: Vec<Cell> = maps
            .flat_map(|map| map.cells.values().to_vec())
            .filter(|cell| cell.terrain == Terrain::Crate)
            .collect();
        let share = crates.iter().filter(|cell| cell.item.is_some()).count() as f64 / crates.len() as f64;
        assert!(expected.contains(&share), "{share} for {chance}");
    }
}

#[test]
fn opening_up_needs_cover_within_the_fuse() {
    let can = |rows, fuse| {
        let start = start(rows, |settings| settings.fuse = fuse);
        can_open_up(
            &BarrelChains::new(&start.map, start.settings.barrel_range),
            start.seats[0].spawn,
            &Opening::new(&start.seats[0].outfit, &start.settings),
        )
    };
    assert!(!can("1.+ +##", 150));
    assert!(can("1.+ .##", 25));
    assert!(!can("1.+ .##", 24));
}

#[test]
fn the_solver_finds_the_shortest_route_or_none() {
    let map = start("..#. +.#. .... ###.", |_| ()).map;
    let from_corner = Distances::through_crates(at(0, 0), &map);
    assert_eq!(
        from_corner.route_to(at(3, 0)).map(|route| (route.len(), route[0], route[7])),
        Some((8, at(0, 0), at(3, 0)))
    );
    assert_eq!(from_corner.route_to(at(2, 0)), None);
}

/// A stored level keeps its map for each seed. The files in tests/golden must never be regenerated.
#[test]
fn golden_maps_come_out_the_same_hidden_items_included() {
    #[derive(serde::Deserialize)]
    struct Golden {
        /// The name of a copy in `levels`, which lets the bundled file improve, or a level's text.
        level: String,
        seed: u64,
        spawns: Vec<Tile>,
        rows: Vec<String>,
        ground: Option<Vec<String>>,
    }
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/golden");
    let files = crate::files::with_extension(&folder, "jsonl");
    let lines: String = files.iter().map(|file| std::fs::read_to_string(file).unwrap()).collect();
    for line in lines.lines() {
        let Golden { level, seed, spawns, rows, ground } = serde_json::from_str(line).unwrap();
        let copy = std::fs::read_to_string(folder.join(format!("levels/{level}.toml")));
        let read = crate::level::tests::level(copy.as_ref().unwrap_or(&level));
        let (map, made_spawns) = read.recipe().generate(seed, spawns.len());
        assert_eq!(ground, (!map.grounds.is_plain()).then(|| map.ground_rows()), "{level}, seed {seed}");
        assert_eq!(
            (map.cells.rows(|_, cell| cell.to_char()), made_spawns),
            (rows, spawns),
            "{level}, seed {seed}"
        );
    }
}
