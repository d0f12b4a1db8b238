use super::*;
use crate::game::{Deal, Lineup};

const LEVEL: &str =
    "players = { range = 4, items = ['kick'] }\n[seat.2]\nbombs = 3\nitems = []\ncharacter = 'pip'";

#[test]
fn a_seat_has_its_own_start_and_character_and_is_written_out_whole() {
    let (level, deal) = (level(LEVEL), Deal { map_seed: 1, play_seed: 1, rotation: 0 });
    let lineup = Lineup::new(&level, &[], true).unwrap();
    let seats = lineup.start(&level, deal).seats.into_iter().map(|seat| seat.outfit);
    let kits = Vec::from_iter(seats.map(|outfit| (outfit.bombs, outfit.range, outfit.items.len())));
    assert_eq!(kits, [(1, 4, 1), (3, 4, 0), (1, 4, 1), (1, 4, 1)]);
    let names = Vec::from_iter(lineup.labels(&level, deal).cast.into_iter().map(|actor| actor.name));
    assert_eq!(names, ["Ember", "Pip", "Bolt", "Sunny"]);
    assert_eq!(super::level(&template(&level)), level);
}

#[test]
fn a_mistake_in_a_seat_or_a_switch_is_named() {
    for (text, said) in [
        ("[seat.9]\nbombs = 2", "there is no seat `9`"),
        ("[seat]\nbombs = 2", "there is no seat `bombs`"),
        ("[seat.2]\nfuse = 2", "no setting called `fuse` under [seat.2]"),
        ("[seat.2]\ncharacter = 'Tuks'", "did you mean \"Tusk\"?"),
        ("[seat.2]\nbombs = 0", "`bombs` cannot be 0"),
        ("[seat.6]\nbombs = 2", "[seat.6] has no effect"),
        ("seat.1.character = 'Hex'\nseat.2.character = 'Hex'", "two seats ask for Hex"),
        ("[round]\nrevenge = Yes", "write `revenge = true`"),
        ("round.revenge = 'true'", "must be true or false, without quotes"),
    ] {
        let (Ok((_, report)) | Err(report)) = parse("seats.toml", text.as_bytes());
        assert!(report.to_string().contains(said), "{report}");
    }
}

#[test]
fn a_seat_can_set_all_of_its_keys_at_once() {
    let keys = "aggression = 2, bombs = 2, caution = 2, character = 'Hex', greed = 2, items = [], range = 2, reaction = 2, speed = 2";
    let seat = serde_json::json!(level(&format!("seat.2 = {{ {keys} }}")).seat[&2]);
    assert_eq!(seat.as_object().unwrap().len(), keys::SEAT_KEYS.len());
}
