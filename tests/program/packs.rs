//! Packs and goals, from the command line.

use crate::{Home, err, json, out};
use serde_json::json;

const STAGE: &str = "map.layout = '1..='\nbots.count = 0\nround.goal = 'exit'\n";

fn names(home: &Home, line: &str) -> Vec<String> {
    let levels = json(home.run(line));
    levels
        .as_array()
        .unwrap()
        .iter()
        .map(|level| level["name"].as_str().unwrap().replace('\\', "/"))
        .collect()
}

#[test]
fn a_pack_is_listed_in_natural_order_and_an_adventure_in_its_own() {
    let home = Home::new();
    ["1", "10", "2"].iter().for_each(|name| home.write(&format!("mine/{name}.toml"), STAGE));
    assert_eq!(names(&home, "levels mine --json"), ["mine/1.toml", "mine/2.toml", "mine/10.toml"]);
    home.write("mine/pack.toml", "\u{feff}stages = ['10', '1.toml']\r\n");
    assert_eq!(names(&home, "levels mine --json"), ["mine/10.toml", "mine/1.toml", "mine/2.toml"]);
    assert_eq!(out(&home.run("check mine").success()), "ok: mine (levels: 3, stages: 2)\n");
    assert_eq!(out(&home.run("check mine/pack.toml").success()), "ok: mine (levels: 3, stages: 2)\n");
    let stages = names(&home, "levels adventure --json");
    assert_eq!((stages.len(), stages[0].as_str()), (31, "adventure/first-steps"));
}

#[test]
fn a_stage_that_is_misspelt_or_outside_the_folder_is_an_error() {
    let home = Home::new();
    home.write("outside.toml", STAGE);
    home.write("mine/cellar.toml", STAGE);
    home.write("mine/pack.toml", "stages = ['celar', '../outside']");
    let said = err(&home.run("check mine").code(1));
    assert!(
        said.contains("did you mean \"cellar\"") && said.contains("\"../outside\" has no level"),
        "{said}"
    );
}

#[test]
fn check_says_when_a_goal_cannot_be_met() {
    let home = Home::new();
    for (layout, rest, problem) in [
        ("1...", "round.goal = 'exit'", "there is none"),
        ("1..#=", "round.goal = 'exit'", "walled off"),
        ("1...", "round.goal = 'monsters'", "there are none"),
        (
            "1..#.",
            "round.goal = 'monsters'\nmonsters = [{ kind = 'blob', at = [[4, 0]] }]",
            "no blast can reach",
        ),
        ("1..=", "round = { goal = 'exit', medals = [10, 20, 30] }", "medals"),
    ] {
        home.write("stage.toml", format!("map.layout = '{layout}'\nbots.count = 0\n{rest}"));
        let said = err(&home.run("check stage.toml"));
        assert!(said.contains(problem), "{said}");
    }
}

#[test]
fn on_a_stage_each_bot_takes_a_persons_seat_and_the_rival_stays() {
    let report = json(Home::new().run("arena adventure/first-to-the-tomb --bot expert --rounds 2 --json"));
    assert_eq!([&report["bots"][0]["name"], &report["bots"][1]["name"]], ["expert", "easy"]);
    assert_eq!(report["results"][0]["seed"], report["results"][1]["seed"]);
}

#[test]
fn a_turn_has_the_monsters_and_a_death_by_one_says_so() {
    let home = Home::new();
    home.write("lair.toml", format!("{STAGE}monsters = [{{ kind = 'hound', at = [[2, 0]] }}]"));
    assert_eq!(json(home.run("map lair.toml --json"))["exit"], json!([3, 0]));
    home.run("arena lair.toml --bot idle --rounds 1 --record games").success();
    let trace = out(&home.run("replay games/round-00001.replay --trace").success());
    let hound = &trace.lines().next().unwrap().parse::<serde_json::Value>().unwrap()["monsters"][0];
    assert_eq!(
        json!([hound["kind"], hound["at"], hound["offset"], hound["facing"]]),
        json!(["hound", [2, 0], [0.0, 0.0], "down"])
    );
    let replay = json(home.run("replay games/round-00001.replay --json"));
    assert_eq!(replay["players"][0]["death"]["cause"], "monster");
}

#[test]
fn a_pack_is_found_as_an_archive_unpacks_it() {
    let home = Home::new();
    for folder in ["gift", ".local/share/blastmaze/levels/trail"] {
        home.write(&format!("{folder}/inner/one.toml"), STAGE);
        home.write(&format!("{folder}/inner/._one.toml"), b"\0\x05\x16\x07\xff");
        home.write(&format!("{folder}/__MACOSX/inner/._one.toml"), b"\0\x05\x16\x07\xff");
    }
    assert_eq!(out(&home.run("check gift").success()), "ok: inner (levels: 1, stages: 0)\n");
    #[cfg(target_os = "linux")]
    assert_eq!(names(&home, "levels trail/inner --json"), ["trail/inner/one"]);
}

#[test]
fn a_mistake_in_a_manifest_gets_its_mend() {
    let home = Home::new();
    home.write("mine/one.toml", STAGE);
    for (manifest, mend) in [
        ("name = My pack", "write `name = \"My pack\"`"),
        ("stages = one, two", "write `stages = [\"one\", \"two\"]`"),
        ("stage = ['one']", "did you mean `stages`?"),
        ("stages = 'one'", "`stages` must be a list"),
        ("author = 7", "`author` must be text in quotes"),
    ] {
        home.write("mine/pack.toml", manifest);
        let said = err(&home.run("check mine").code(1));
        assert!(said.contains(mend) && said.contains("pack.toml:1:"), "{said}");
    }
}

#[test]
fn a_manifest_with_long_texts_or_a_stage_twice_opens_with_warnings() {
    let home = Home::new();
    ["one", "two"].iter().for_each(|name| home.write(&format!("mine/{name}.toml"), STAGE));
    let ending = "x".repeat(900);
    home.write(
        "mine/pack.toml",
        format!("name = \"a\\nok: b\"\nending = '{ending}'\nstages = ['one', 'two', 'One.toml']"),
    );
    let run = home.run("check mine").success();
    assert_eq!(out(&run), "ok: a\\u000aok: b (levels: 2, stages: 2)\n");
    for warning in ["`name` is shown on one line", "only 400 are shown", "\"One\" is listed twice"] {
        assert!(err(&run).contains(warning), "{}", err(&run));
    }
    assert_eq!(json(home.run("check mine --json"))["pack"]["ending"], ending);
}

#[test]
fn a_new_file_named_as_a_picture_is_one_and_is_found_in_any_case() {
    let home = Home::new();
    home.write("mine.toml", STAGE);
    home.run("new mine.theme.PNG").success();
    assert_eq!(err(&home.run("check mine.toml").success()), "");
    home.write("mine.theme.PNG", &std::fs::read(home.path("mine.theme.PNG")).unwrap()[..999]);
    assert!(err(&home.run("check mine.toml").success()).contains("it is damaged"));
    home.run("new other.toml --sheet frost").code(1);
}
