use super::store::{RECENT_LIMIT, Store};
use super::*;
use crate::game::{Deal, Headless, Lineup};
use crate::level::tests::level;
use crate::rules::tests::{mash, seeded, start};
use crate::rules::{
    CauseKind, CurseKind, Event, EventKind, GroundKind, Item, LONGEST_ROUND, Life, Outcome, RULES_VERSION,
};
use proptest::prelude::*;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use std::collections::BTreeSet;
use std::path::Path;
use strum::VariantArray;

pub fn recorded(text: &str) -> Replay {
    let level = level(text);
    Headless::new(
        &level,
        &Lineup::new(&level, &[], false).unwrap(),
        Deal { map_seed: 3, play_seed: 3, rotation: 0 },
        true,
    )
    .finish()
    .unwrap()
}

fn short() -> Replay {
    recorded("round.time = 12")
}

fn refusal(bytes: &[u8]) -> String {
    Replay::from_bytes(bytes).and_then(|replay| replay.verify()).expect_err("it was accepted").to_string()
}

/// A well-formed file whose header has been edited.
fn edited(replay: &Replay, from: &str, to: &str) -> Vec<u8> {
    let body = format_3::encode(replay);
    let (header, inputs) = body.split_at(body.iter().position(|&byte| byte == b'\n').unwrap());
    let header = str::from_utf8(header).unwrap();
    assert!(header.contains(from), "{from} is not in {header}");
    file::wrap(&[header.replacen(from, to, 1).as_bytes(), inputs].concat())
}

fn named<'a, T: std::fmt::Debug + 'a>(
    values: impl IntoIterator<Item = &'a T>,
) -> impl Iterator<Item = String> {
    values.into_iter().map(|value| format!("{}::{value:?}", std::any::type_name::<T>()))
}

/// The rules that show in this tick.
fn rules_seen(state: &State) -> Vec<String> {
    let mut seen = Vec::new();
    for event in &state.events.0 {
        seen.extend(named([&EventKind::from(event)]));
        if let Event::MonsterDied { kind, .. } = event {
            seen.extend(named([kind]));
        }
        if let Event::TrickBegan { kind, .. } = event {
            seen.extend(named([kind]));
        }
        if matches!(event, Event::Returned { .. }) && state.settings.lives == 1 {
            seen.push("back from the cart".to_owned());
        }
        if *event == Event::ExitOpened {
            seen.extend(named([&GroundKind::Exit]));
        }
        if let Event::Collected { item, .. } = event {
            seen.extend(named([item]));
        }
    }
    if state.events.0.iter().any(|event| matches!(event, Event::Swapped { .. })) {
        seen.extend(named([&CurseKind::Swap]));
    }
    seen.extend(
        state
            .bombs
            .live
            .iter()
            .flat_map(|bomb| named([&GroundKind::from(state.map.ground(bomb.tile))]).collect::<Vec<_>>()),
    );
    seen.extend(
        state
            .events
            .0
            .iter()
            .filter(|event| matches!(event, Event::Plunged { .. }))
            .flat_map(|_| named([&GroundKind::Pit])),
    );
    for player in &state.players.0 {
        let is_lobbing =
            player.cart.is_some() && state.bombs.live.iter().any(|bomb| bomb.owner == player.seat);
        seen.extend(is_lobbing.then(|| "revenge".to_owned()));
        let is_spared = player.is_active()
            && state.flames.burns(player.tile)
            && state.round.tick >= player.protected_until;
        seen.extend((is_spared && !state.settings.friendly_fire).then(|| "no friendly fire".to_owned()));
        seen.extend(named(player.curse.as_ref().map(|curse| &curse.kind)));
        if let Life::Dead { cause, .. } = player.life {
            seen.extend(named([&CauseKind::from(cause)]));
        }
    }
    seen.extend((state.round.tick > state.settings.full_time()).then(|| "overtime".to_owned()));
    match state.round.outcome {
        Some(Outcome::Won(_)) if !state.players.0.iter().any(|player| player.is_alive()) => {
            seen.push("tie-break".to_owned())
        }
        Some(Outcome::Won(_)) => {
            seen.extend(format_3::codes::goal(state.round.goal).split('+').map(str::to_owned))
        }
        Some(Outcome::Draw) => seen.extend(named([&Outcome::Draw])),
        None => {}
    }
    seen
}

fn goldens() -> Vec<std::path::PathBuf> {
    crate::files::with_extension(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/golden"), EXTENSION)
}

/// These files must never be regenerated. A new rule fails here until a new file shows it.
#[test]
fn golden_replays_still_play_the_same_and_cover_every_rule() {
    let mut unseen = BTreeSet::from_iter(
        named(EventKind::VARIANTS)
            .chain(named(Item::ALL))
            .chain(named(CurseKind::ALL))
            .chain(named(CauseKind::VARIANTS))
            .chain(
                crate::level::keys::GOALS
                    .into_iter()
                    .chain(["revenge", "back from the cart", "no friendly fire", "tie-break", "overtime"])
                    .map(str::to_owned),
            )
            .chain(named(crate::rules::MountKind::ALL))
            .chain(named(crate::rules::MonsterKind::ALL))
            .chain(named(GroundKind::VARIANTS))
            .chain(named([&Outcome::Draw])),
    );
    for path in goldens() {
        let replay = read(&path).unwrap();
        replay.verify().unwrap_or_else(|error| panic!("{}: {error}", path.display()));
        let mut state = State::new(&replay.start);
        while let Some(inputs) = replay.inputs_after(state.round.tick) {
            state.step(&inputs);
            rules_seen(&state).iter().for_each(|rule| _ = unseen.remove(rule));
        }
    }
    assert_eq!(unseen, BTreeSet::new(), "no golden replay shows these");
}

#[test]
fn a_replay_of_format_1_keeps_its_rules_and_checksums_when_written_again() {
    let old = Replay::from_bytes(include_bytes!("../../tests/golden/rules-1-items-1.replay")).unwrap();
    let rewritten = Replay::from_bytes(&old.to_bytes()).unwrap();
    assert_eq!(
        (rewritten.start.settings.rules_version, rewritten.verify().unwrap()),
        (1, old.verify().unwrap())
    );
}

#[test]
fn a_round_with_no_boss_plays_under_todays_rules_as_it_was_recorded() {
    for path in goldens() {
        let mut replay = read(&path).unwrap();
        // Rules 3 changed where the king lands, and how often a boss hurts.
        if replay.start.monsters.iter().any(|(breed, _)| breed.kind.is_boss()) {
            continue;
        }
        let mut recorded = replay.verify().unwrap();
        (replay.start.settings.rules_version, recorded.settings.rules_version) =
            (RULES_VERSION, RULES_VERSION);
        assert!(replay.state_at(replay.ticks()) == recorded, "{}", path.display());
    }
}

#[test]
fn a_field_that_a_later_version_adds_for_show_is_passed_over() {
    let later = edited(&short(), "\"needs\"", "\"hats\":[1],\"needs\"");
    assert_eq!(Replay::from_bytes(&later).unwrap(), short());
}

#[test]
fn the_checksum_covers_the_score_of_a_crate_race() {
    let mut state = State::new(&start("1+2", |_| ()));
    let before = checksum(state.view(), &state.secrets);
    state.round.destroyed[1] += 1;
    assert_ne!(checksum(state.view(), &state.secrets), before);
}

#[test]
fn a_replay_reads_back_whole_and_verifies() {
    let replay = short();
    assert_eq!(Replay::from_bytes(&replay.to_bytes()).unwrap(), replay);
    assert_eq!(replay.verify().unwrap().round.tick, replay.ticks());
}

fn mashed(seats: &str, ticks: Ticks) -> Replay {
    let start = start(seats, |settings| settings.time = ticks);
    let (mut replay, mut state) = (
        Replay::begin(
            start.clone(),
            Labels { players: vec![String::new(); start.seats.len()], ..Labels::default() },
        ),
        State::new(&start),
    );
    let (mut rng, mut inputs) = (Xoshiro256PlusPlus::seed_from_u64(1), Inputs::default());
    for _ in 0..ticks {
        mash(&mut inputs, &mut rng);
        state.step(&inputs);
        replay.record(&inputs, state.view(), &state.secrets);
    }
    replay.seal(&state);
    replay
}

#[test]
fn a_full_round_of_mashing_is_under_50_kb() {
    assert!(mashed("1.2.3.4", 150 * SECOND).to_bytes().len() < 50_000);
}

#[test]
fn the_longest_round_of_eight_is_readable() {
    assert_eq!(
        Replay::from_bytes(&mashed("12345678", LONGEST_ROUND).to_bytes()).unwrap().ticks(),
        LONGEST_ROUND
    );
}

#[test]
fn any_cut_or_altered_byte_is_refused() {
    let bytes = short().to_bytes();
    for index in 0..bytes.len() {
        let mut altered = bytes.clone();
        altered[index] ^= 0x10;
        assert!(
            Replay::from_bytes(&altered).is_err() && Replay::from_bytes(&bytes[..index]).is_err(),
            "byte {index}"
        );
    }
    assert!(refusal(&bytes[..bytes.len() / 2]).contains("cut short or altered"));
    assert!(refusal(b"name = 'a level'").contains("not a Blastmaze replay"));
}

#[test]
fn newer_oversized_and_impossible_files_are_refused_with_the_reason() {
    let replay = short();
    assert!(refusal(b"BLASTMAZE\x04\0whatever follows").contains("needs updating"));
    assert!(refusal(&edited(&replay, "\"rules\":3", "\"rules\":4")).contains("needs updating"));
    assert!(refusal(&edited(&replay, "\"needs\":[]", "\"needs\":[\"tides\"]")).contains("uses `tides`"));
    assert!(refusal(&file::wrap(&vec![0; 9 << 20])).contains("larger than the limit"));
    assert!(refusal(&edited(&replay, "\"speed\":375", "\"speed\":0")).contains("`speed` is out of range"));
    assert!(refusal(&edited(&replay, "\"spawn\":[1,1]", "\"spawn\":[99,1]")).contains("spawn"));
    assert!(refusal(&edited(&replay, "\"fuse\":150", "\"fuse\":149")).contains("checksum at tick 300"));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_tampered_body_is_refused_or_plays_within_its_limits(place: prop::sample::Index, byte in prop::sample::select(&b"0129-\"#+.,]}\x1f"[..])) {
        static BODY: std::sync::LazyLock<Vec<u8>> = std::sync::LazyLock::new(|| format_3::encode(&recorded("round.time = 2")));
        let mut body = BODY.clone();
        *place.get_mut(&mut body) = byte;
        match Replay::from_bytes(&file::wrap(&body)).and_then(|replay| replay.verify()) {
            Ok(end) => prop_assert!(end.round.tick <= end.settings.time),
            Err(error) => prop_assert!(error.to_string().starts_with("it ")),
        }
    }
}

#[test]
fn the_latest_fifty_stay_and_so_does_any_that_was_kept_or_renamed() {
    let folder = tempfile::tempdir().unwrap();
    let (store, replay) = (Store::in_folder(folder.path()), short());
    let save = |second| store.save(&replay, jiff::Timestamp::from_second(second).unwrap()).unwrap();
    let (kept, pruned) = (store.keep(&save(0)).unwrap(), save(1));
    let renamed = pruned.with_file_name("0-my-best.replay");
    std::fs::copy(&pruned, &renamed).unwrap();
    let latest: Vec<_> = (2..60).map(save).collect();
    assert!(kept.exists() && renamed.exists() && !pruned.exists());
    assert_eq!(store.list().len(), RECENT_LIMIT + 2);
    assert!(store.list()[..RECENT_LIMIT].iter().eq(latest.iter().rev().take(RECENT_LIMIT)));
}
