use crate::{Home, err, json, out};
use serde_json::Value;

fn total(results: &Value, field: &str) -> u64 {
    results["bots"].as_array().unwrap().iter().map(|bot| bot[field].as_u64().unwrap()).sum()
}

#[test]
fn results_add_up_and_do_not_depend_on_the_number_of_jobs() {
    let home = Home::new();
    let [one, three] = [1, 3].map(|jobs| {
        let mut results = json(home.run(&format!(
            "arena maze --bot hard --bot simple --bot idle --rounds 12 --seed 5 --jobs {jobs} --json"
        )));
        assert_eq!(results["timing"].take()["think_p99_us"].as_array().unwrap().len(), 3);
        results
    });
    assert_eq!(one, three);
    assert_eq!([0, 1, 2].map(|seat| one["bots"][seat]["name"].as_str().unwrap()), ["hard", "simple", "idle"]);
    assert_eq!(total(&one, "wins") + one["draws"].as_u64().unwrap(), 12);
    assert!(
        one["wins_by_spawn"].as_array().unwrap().iter().all(|wins| wins.as_u64() > Some(0)),
        "bots do not rotate"
    );
    assert!(total(&one, "kills") <= total(&one, "deaths") && total(&one, "crates") > 0);
}

#[test]
fn without_bots_named_the_persons_seat_goes_to_one_like_the_first() {
    let table = out(&Home::new().run("arena duel --rounds 2").success());
    assert_eq!(
        table.lines().filter(|line| line.starts_with("hard") && line.contains(" to ")).count(),
        2,
        "{table}"
    );
}

#[test]
fn a_round_without_a_clock_stops_after_ten_minutes() {
    let home = Home::new();
    home.write("endless.toml", "round.time = 0");
    let results = json(home.run("arena endless.toml --bot idle --bot idle --rounds 1 --json"));
    assert_eq!((&results["ticks"], &results["draws"]), (&36_000.into(), &1.into()));
}

#[test]
fn recorded_rounds_verify_and_tell_the_same_story() {
    let home = Home::new();
    let results = json(home.run("arena bubbles --rounds 3 --record games --json"));
    let replays = [1, 2, 3]
        .map(|round| json(home.run(&format!("replay games/round-0000{round}.replay --verify --json"))));
    assert_eq!(replays.iter().map(|replay| replay["ticks"].as_u64().unwrap()).sum::<u64>(), results["ticks"]);
    assert_eq!(
        replays.iter().map(|replay| replay["winners"].as_array().unwrap().len() as u64).sum::<u64>(),
        total(&results, "wins")
    );
    for (result, replay) in results["results"].as_array().unwrap().iter().zip(&replays) {
        assert_eq!(
            ["seed", "ticks", "winners"].map(|field| &result[field]),
            ["seed", "ticks", "winners"].map(|field| &replay[field])
        );
        let (deaths, players) = (result["deaths"].as_array().unwrap(), replay["players"].as_array().unwrap());
        assert_eq!(deaths.len(), players.iter().filter(|player| !player["death"].is_null()).count());
        for death in deaths {
            let in_replay = &players[death["bot"].as_u64().unwrap() as usize - 1]["death"];
            assert_eq!((&death["tick"], &death["cause"]), (&in_replay["tick"], &in_replay["cause"]));
        }
    }
    let trace = out(&home.run("replay games/round-00001.replay --trace").success());
    let last: Value = serde_json::from_str(trace.lines().last().unwrap()).unwrap();
    assert_eq!((&last["type"], &last["tick"]), (&"turn".into(), &replays[0]["ticks"]));
    assert_eq!(trace.lines().count() as u64, replays[0]["ticks"].as_u64().unwrap() + 1);
    let part = out(&home.run("replay games/round-00001.replay --trace --from 200 --to 202").success());
    assert_eq!(Vec::from_iter(part.lines()), Vec::from_iter(trace.lines().skip(200).take(3)));
    assert!(
        err(&home.run("replay games/round-00001.replay --trace --from 9 --to 8").code(1))
            .contains("after --to")
    );
    let with_bomb =
        trace.lines().map(|line| line.parse::<Value>().unwrap()).find(|turn| turn["bombs"][0].is_object());
    assert_eq!(with_bomb.unwrap()["bombs"][0]["id"], 0);
    home.run("arena duel --rounds 1 --record games").success();
    assert_eq!(std::fs::read_dir(home.path("games")).unwrap().count(), 4);
}

#[test]
fn a_bot_can_be_given_its_own_weights() {
    let (home, weights) = (Home::new(), include_str!("../../assets/bots.toml"));
    home.write("idle.toml", weights.replace("\ndig =", "\ndig = 0 #").replace("\nhunt =", "\nhunt = 0 #"));
    home.write("short.toml", "round = { time = 10, sudden_death = 0 }");
    let bots = &json(home.run("arena short.toml --bot hard:idle.toml --bot hard --rounds 2 --json"))["bots"];
    assert!(bots[0]["crates"] == 0 && bots[1]["crates"] != 0, "{bots}");
    home.write("typo.toml", weights.replace("\ndig =", "\ndgi ="));
    assert!(err(&home.run("arena maze --bot hard:typo.toml").code(2)).contains("unknown field `dgi`"));
}
