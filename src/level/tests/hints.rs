//! A hint that says what to write is valid, and means what its reader meant.

use super::*;
use crate::level::keys::{Key, Unit};
use crate::rules::tests::seeded;

fn errors(text: &str) -> String {
    parse_for(Seats::Replaced, "my.toml", text.as_bytes())
        .err()
        .map_or_else(String::new, |all| all.to_string())
}

/// The lines that the message about `text` says to write.
fn hints(text: &str) -> Vec<String> {
    let message = errors(text);
    let helps = message.lines().filter_map(|line| line.split_once("help: write "));
    helps.flat_map(|(_, help)| help.split('`').skip(1).step_by(2)).map(str::to_owned).collect()
}

fn under_heading(key: &Key, line: &str) -> String {
    if key.heading.is_empty() { line.to_owned() } else { format!("[{}]\n{line}", key.heading) }
}

fn read(key: &Key, line: &str) -> Option<Level> {
    let text = format!("round.time = 3600\n{}", under_heading(key, line));
    let text = if key.heading == "round" { under_heading(key, line) } else { text };
    parse_for(Seats::Replaced, "my.toml", text.as_bytes()).ok().map(|(level, _)| level)
}

fn full_width(text: &str) -> String {
    let wide = |character: char| char::from_u32(character as u32 + 0xfee0).unwrap();
    text.chars()
        .map(|character| if character.is_ascii_graphic() { wide(character) } else { character })
        .collect()
}

fn grouped(digits: &str, mark: &str) -> String {
    let (whole, fraction) = digits.split_at(digits.find('.').unwrap_or(digits.len()));
    let groups = whole.as_bytes().rchunks(3).rev().map(|group| str::from_utf8(group).unwrap());
    Vec::from_iter(groups).join(mark) + fraction
}

/// A key, a sound value for it, and that value as someone might type it.
fn slip() -> impl Strategy<Value = (&'static Key, String, String)> {
    let keys = KEYS.iter().filter(|key| {
        !matches!(key.kind, Kind::Layout | Kind::GroundDrawing | Kind::Monsters | Kind::Events | Kind::Seats)
            && key.name != "sudden_death"
    });
    select(Vec::from_iter(keys)).prop_flat_map(|key| {
        let value = match key.kind {
            Kind::Whole(least, most) => (least..=most).prop_map(|whole| whole.to_string()).boxed(),
            Kind::Number(least, most) | Kind::ZeroOr(least, most) => {
                (least..=most, select(&[1.0, 10.0, 1000.0]))
                    .prop_map(move |(number, per)| {
                        ((number * per).round() / per).clamp(least, most).to_string()
                    })
                    .boxed()
            }
            Kind::Text(..) => "[A-Z迷][a-z路 ,#'\"\\\\！]{0,70}[a-z！]"
                .prop_filter("few comments", |name| name.matches('#').count() < 3 && !name.contains("\"#"))
                .prop_map(|name| serde_json::json!(name).to_string())
                .boxed(),
            _ => any_value(key).prop_map(|value| value.replace('\'', "\"")).boxed(),
        };
        value.prop_flat_map(move |value| {
            let mut typed = vec![format!("{value},"), format!("{value}; # why")];
            if let Kind::Text(..) = key.kind {
                typed = vec![serde_json::from_str(&value).unwrap()];
            } else {
                typed.extend([full_width(&value), value.replace(',', "，"), value.replace(',', "、")]);
                typed.extend([value.replace('"', ""), value.replace('"', "“")]);
            }
            if let Ok(number) = value.parse::<f64>() {
                typed.extend([value.replace('.', ","), grouped(&value, ","), grouped(&value, " ")]);
                typed.extend(match key.unit {
                    Unit::Seconds => vec![format!("{value} s"), format!("{}ms", (number * 1000.0).round())],
                    Unit::Share => vec![format!("{}%", (number * 1000.0).round() / 10.0)],
                    Unit::Tiles => vec![format!("{value} tiles")],
                    Unit::Other => Vec::new(),
                });
            }
            (Just(key), Just(value), select(typed))
        })
    })
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn every_hint_is_valid_and_one_is_what_was_meant((key, value, typed) in slip(), equals in select(&[" = ", ": ", " ＝ "])) {
        let (meant, line) = (read(key, &format!("{} = {value}", key.name)), format!("{}{equals}{typed}", key.name));
        prop_assume!(meant.is_some());
        let offered = Vec::from_iter(hints(&under_heading(key, &line)).iter().map(|hint| read(key, hint)));
        let message = errors(&under_heading(key, &line));
        prop_assert!(!offered.contains(&None), "{message}");
        prop_assert!(offered.contains(&meant) || read(key, &line) == meant, "{line}\n{message}");
    }

    #[test]
    fn whatever_is_typed_no_hint_is_itself_a_mistake(key in select(Vec::from_iter(KEYS)), typed in "([0-9]{1,3}|[ ,.%#'\"\\[\\]\\\\，-]|min|ms|kick|hard|frost){1,6}") {
        prop_assume!(!["sudden_death", "teams"].contains(&key.name));
        for hint in hints(&under_heading(key, &format!("{} = {typed}", key.name))) {
            prop_assert!(read(key, &hint).is_some(), "{typed} gives {hint}");
        }
    }
}

#[test]
fn a_comma_is_read_each_way_that_the_key_allows() {
    assert_eq!(hints("[round]\ntime = 1,200"), ["time = 1200", "time = 1.2"]);
    assert_eq!(hints("[bombs]\nfuse = 1,200"), ["fuse = 1.2"]);
    assert_eq!(hints("seed = 1,200"), ["seed = 1200"]);
    assert_eq!(hints("bombs.fuse = 2,5"), ["bombs.fuse = 2.5"]);
}

#[test]
fn nothing_is_offered_where_the_meaning_is_unknown() {
    for text in [
        "[round]\nsudden_death = 30%",
        "[players]\nspeed = 150%",
        "[map]\nwidth = 1 min",
        "[players]\nitems = [kick,\n\"shield\"]",
        "bombs = { fuse = 2,5 }",
    ] {
        assert!(hints(text).is_empty() && !errors(text).is_empty(), "{}", errors(text));
    }
}

#[test]
fn a_full_width_character_is_called_that_once_and_its_plain_form_is_given() {
    for (text, expected) in [
        ("[players]\nitems = [\"kick\"，\"shield\"]", "`，` is a full-width character; type the plain `,`"),
        ("[players]\nitems = [\"kick\"，\"shield\"]", "write `items = [\"kick\", \"shield\"]`"),
        ("[bombs]\nfuse ＝ 2.5", "plain `=`"),
        ("[bombs]\nfuse = ２。５", "write `fuse = 2.5`"),
        ("【map】\nwidth = 15", "write `[map]`"),
        ("name = 「迷路！」", "write `name = \"迷路！\"`"),
        ("theme = \"ｆrost\"", "plain `f`"),
        ("map.layout = '1＃2'", "plain `#`"),
        ("\u{3000}seed = 1", "plain space"),
    ] {
        let message = errors(text);
        assert!(message.contains("full-width") && message.contains(expected), "{message}");
        assert_eq!(message.matches("error").count(), 1, "{message}");
    }
}

#[test]
fn a_spawn_with_no_escape_from_the_dropping_curse_is_warned_of() {
    let warns = |layout: &str| {
        let text =
            format!("map.layout = {layout}\nbots.count = 0\nplayers = {{ items = ['skull'], bombs = 3 }}");
        crate::level::parse::parse("test.toml", text.as_bytes())
            .unwrap()
            .1
            .to_string()
            .contains("has no escape")
    };
    assert!(warns("['1...+', '.####']"));
    assert!(!warns("['1...+', '.##.#']"));
    let maze = crate::level::parse::parse("test.toml", b"players = { items = ['skull'], bombs = 3 }");
    assert!(maze.unwrap().1.to_string().contains("has no escape"));
}

#[test]
fn a_goal_that_cannot_be_met_and_a_mistaken_monster_are_named() {
    for (text, expected) in [
        ("map.layout = '1..+'\nround.goal = 'exit'", "the goal is the exit, and there is none"),
        ("map.layout = '1.#='\nround.goal = 'exit'", "the exit at [3, 0] is walled off"),
        (
            "map.layout = '1.#.'\nround.goal = 'monsters'\n[[monsters]]\nkind = 'blob'\nat = [[3, 0]]",
            "no blast can reach the blob at [3, 0]",
        ),
        ("round.goal = 'monsters'", "there are none"),
        ("round.goal = ['survive', 'exit']", "\"survive\" cannot be listed with other goals"),
        ("round.medals = [40, 60, 90]", "three times that do not rise"),
        ("[[monsters]]\nkind = 'blop'", "did you mean \"blob\"?"),
        ("[[monsters]]\ncount = 2", "no `kind`"),
        ("[[monsters]]\nkind = 'blob'\nat = [[99, 1]]", "is outside the map"),
        ("[[monsters]]\nkind = 'blob'\ncount = 150\n[[monsters]]\nkind = 'wisp'\ncount = 51", "201 monsters"),
    ] {
        let (Ok((_, report)) | Err(report)) =
            crate::level::parse::parse("test.toml", format!("bots.count = 0\n{text}").as_bytes());
        assert!(report.to_string().contains(expected), "{text}\n{report}");
    }
}
