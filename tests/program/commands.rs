use crate::{Home, err, json, out};
use serde_json::{Value, json};

fn explain(position: &Value) -> assert_cmd::assert::Assert {
    assert_cmd::Command::from_std(Home::new().command(&["explain", "-"]))
        .current_dir(".")
        .write_stdin(position.to_string())
        .assert()
}

#[test]
fn explain_gives_the_forecast_and_the_escape() {
    let mut position =
        json!({"rows": ["...", "#.#"], "bombs": [{"at": [0, 0], "range": 2, "fuse": 150}], "from": [1, 0]});
    let danger = json!([0, 1, 2].map(|x| json!({"at": [x, 0], "burns": [[150, 180]]})));
    assert_eq!(
        json(explain(&position)),
        json!({"danger": danger, "escape": [{"at": [1, 0], "tick": 0}, {"at": [1, 1], "tick": 16}]})
    );
    position["from"] = json!([1, 1]);
    assert_eq!(json(explain(&position))["escape"], json!([{"at": [1, 1], "tick": 0}]));
    (position["from"], position["bombs"][0]["fuse"]) = (json!([1, 0]), json!(8));
    assert_eq!(json(explain(&position))["escape"], Value::Null);
}

#[test]
fn explain_knows_the_seven_by_seven_board() {
    let rows = ["..#....", ".+#+.+.", ".......", "#+...+#", ".......", ".+#+.+.", "......."];
    let answer = json(explain(
        &json!({"rows": rows, "bombs": [{"at": [3, 3], "range": 2, "fuse": 150}], "from": [4, 3]}),
    ));
    assert_eq!(
        (answer["danger"].as_array().unwrap().len(), answer["escape"].as_array().unwrap().len()),
        (9, 2)
    );
    assert!([json!([4, 2]), json!([4, 4])].contains(&answer["escape"][1]["at"]));
}

#[test]
fn explain_names_what_is_wrong_with_a_position() {
    let bomb = json!({"at": [0, 0], "range": 1, "fuse": 1});
    let cases = [
        (json!({"rows": ["..", "."]}), "row 1"),
        (json!({"rows": [".x"]}), "'x' at [1, 0]"),
        (json!({"rows": ["#."], "bombs": [bomb]}), "a bomb is at [0, 0]"),
        (json!({"rows": [".."], "bombs": [bomb, bomb]}), "two bombs"),
        (json!({"rows": ["."], "from": [-1, 0]}), "`from` is at [-1, 0]"),
        (json!({"rows": ["."], "ticks_per_tile": 0}), "`ticks_per_tile` is 0"),
        (json!({"rows": [".".repeat(256)]}), "1 to 255"),
    ];
    for (position, expected) in cases {
        assert!(err(&explain(&position).code(1)).contains(expected), "{position}");
    }
}

#[test]
fn a_ten_by_ten_level_becomes_eleven_with_a_route_from_corner_to_corner() {
    let home = Home::new();
    home.write("ten.toml", "[map]\nwidth = 10\nheight = 10");
    let run = home.run("map ten.toml --json");
    assert!(err(&run).contains("rounded up to 11"));
    let map = json(run);
    let route = map["route"].as_array().unwrap();
    assert_eq!(
        (map["rows"].as_array().unwrap().len(), &route[0], route.last().unwrap()),
        (11, &json!([1, 1]), &json!([9, 9]))
    );
    assert!(
        out(&home.run(&format!("map ten.toml --route --seed {}", map["seed"])))
            .contains(&format!("{} steps", route.len() - 1))
    );
}

#[test]
fn a_printed_map_can_be_pasted_back_as_a_layout() {
    let home = Home::new();
    for level in ["maze", "fortress"] {
        let printed = out(&home.run(&format!("map {level} --seed 7")).success());
        home.write("pasted.toml", format!("[map]\nlayout = \"\"\"\n{printed}\"\"\""));
        assert_eq!(out(&home.run("map pasted.toml").success()), printed);
    }
}

#[test]
fn map_says_when_there_is_no_route_and_draws_without_a_display() {
    let home = Home::new();
    home.write("split.toml", "map.layout = '1#2'\nbots.count = 1");
    assert_eq!(json(home.run("map split.toml --json"))["route"], Value::Null);
    assert!(out(&home.run("map split.toml --route --png split.png")).contains("no route"));
    assert_eq!(image::image_dimensions(home.path("split.png")).unwrap(), (192, 64));
}

#[test]
fn new_writes_a_level_like_its_source_and_never_overwrites() {
    let home = Home::new();
    home.run("new 私の/面.toml --from fortress").success();
    assert_eq!(json(home.run("check 私の/面.toml --json")), json(home.run("check fortress --json")));
    assert!(err(&home.run("new 私の/面.toml").code(1)).contains("already exists"));
    assert_eq!(json(home.run("check 私の/面.toml --json"))["name"], "Fortress");
}

#[test]
fn check_fills_in_the_defaults_in_the_files_own_units() {
    let home = Home::new();
    home.write("empty.toml", "");
    let level = json(home.run("check empty.toml --json"));
    let picked = [
        &level["bombs"]["fuse"],
        &level["round"]["sudden_death"],
        &level["bots"]["difficulty"],
        &level["items"]["weights"]["needle"],
    ];
    assert_eq!(json!(picked), json!([2.5, 45.0, "normal", 0]));
}

#[test]
fn bad_input_exits_with_1_and_bad_usage_with_2() {
    let home = Home::new();
    home.write("big.toml", "#".repeat((1 << 20) + 1));
    home.write("bad.toml", "[bombs]\nfuse = 0");
    for (line, code, expected) in [
        ("check big.toml", 1, "limit of 1 MiB"),
        ("check bad.toml", 1, "bad.toml:2:8"),
        ("check clasic", 1, "did you mean `classic`?"),
        ("replay bad.toml --verify", 1, "not a Blastmaze replay"),
        ("arena bubbles --bot easy --bot easy", 1, "teams name seat 4"),
        ("arena maze --bot exprt", 2, "did you mean expert?"),
        ("map maze --seed 9007199254740992", 2, "9007199254740991"),
    ] {
        assert!(err(&home.run(line).code(code)).contains(expected), "{line}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn levels_lists_the_users_own_and_a_broken_one_hides_no_other() {
    let home = Home::new();
    home.write(".local/share/blastmaze/levels/broken.toml", "what?");
    home.write(".local/share/blastmaze/levels/mine.toml", "name = 'Mine'");
    let listing = out(&home.run("levels").success());
    let line = |name| listing.lines().find(|line| line.split(' ').next() == Some(name)).unwrap();
    assert!(
        line("broken").contains("broken:") && line("mine").contains("yours") && line("maze").contains("Maze")
    );
    assert_eq!(json(home.run("check mine --json"))["name"], "Mine");
}

#[test]
fn a_checkouts_assets_win_over_the_built_in_copy() {
    let home = Home::new();
    home.write("Cargo.toml", "[package]\nname = \"blastmaze\"");
    home.write("assets/levels/maze.toml", "bombs.fuse = 9");
    assert_eq!(json(home.run("check maze --json"))["bombs"]["fuse"], 9.0);
    assert_eq!(json(home.run("check duel --json"))["name"], "Duel");
}

#[test]
fn output_that_nobody_reads_ends_quietly() {
    let (home, (reader, writer)) = (Home::new(), std::io::pipe().unwrap());
    drop(reader);
    let output = home.command(&["check", "maze", "--json"]).stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn a_map_with_ground_under_things_is_printed_as_toml_that_pastes_back() {
    let home = Home::new();
    for level in ["rink", "jumble"] {
        let printed = out(&home.run(&format!("map {level} --seed 7")).success());
        home.write("pasted.toml", format!("[map]\n{printed}"));
        assert_eq!(out(&home.run("map pasted.toml").success()), printed);
    }
    let temple = json(home.run("map temple --seed 7 --json"));
    assert_eq!(temple["ground"][3], "....@.....&....");
    let route = temple["route"].as_array().unwrap();
    assert!(route.windows(2).any(|step| step == [json!([4, 3]), json!([10, 9])]), "{route:?}");
}

#[test]
fn explain_knows_belts_barrels_and_warps() {
    let position = json!({
        "rows": [">>.!..", "@####@"], "bombs": [{"at": [0, 0], "range": 1, "fuse": 100}], "from": [5, 0],
        "belt_speed": 4, "barrel_range": 2,
    });
    let answer = json(explain(&position));
    let burning =
        Vec::from_iter(answer["danger"].as_array().unwrap().iter().map(|tile| tile["at"][0].clone()));
    assert_eq!(burning, [1, 2, 3, 4, 5]);
    assert_eq!(
        answer["escape"],
        json!([{"at": [5, 0], "tick": 0}, {"at": [5, 1], "tick": 16}, {"at": [0, 1], "tick": 16}])
    );
    assert!(err(&explain(&json!({"rows": ["@."]})).code(1)).contains("leads nowhere"));
    assert!(err(&explain(&json!({"rows": [">"], "belt_speed": 99})).code(1)).contains("`belt_speed` is 99"));
}

#[test]
fn a_users_level_or_file_outranks_any_bundled_one_but_the_first_eight() {
    let home = Home::new();
    let levels = match std::env::consts::OS {
        "windows" => "blastmaze/levels",
        "macos" => "Library/Application Support/blastmaze/levels",
        _ => ".local/share/blastmaze/levels",
    };
    for file in [&format!("{levels}/rink.toml"), &format!("{levels}/duel.toml"), "temple", "chain"] {
        home.write(file, "name = 'Mine'");
    }
    let names = ["rink", "temple", "bundled/rink", "duel", "chain"]
        .map(|level| out(&home.run(&format!("check {level}"))));
    assert_eq!(names.concat(), "ok: Mine\nok: Mine\nok: Rink\nok: Duel\nok: Chain Reaction\n");
}

#[test]
fn the_man_page_and_each_shells_completions_know_every_command() {
    for form in ["man", "bash", "fish", "zsh"] {
        let text = out(&Home::new().run(&format!("--generate {form}")).success());
        for word in ["levels", "explain", "arena", "bench", "sheet", "rounds", "watch"] {
            assert!(text.contains(word), "{form} lacks {word}");
        }
    }
}

#[test]
fn a_picture_beside_a_level_is_its_art_and_a_bad_one_is_only_a_warning() {
    let home = Home::new();
    home.write("mine.toml", "seed = 1");
    let picture = |name: &str| {
        let said = err(&home.run(&format!("map mine.toml --png {name}")).success());
        (std::fs::read(home.path(name)).unwrap(), said)
    };
    let (garden, _) = picture("garden.png");
    home.run("new mine.theme.png --sheet frost").success();
    assert!(picture("frost.png").0 != garden);
    assert!(err(&home.run("new mine.theme.png --sheet desert").code(1)).contains("already exists"));

    for (contents, problem) in [(&garden[..], "it is "), (&garden[..20], "it is damaged")] {
        home.write("mine.theme.png", contents);
        for said in [picture("again.png").1, err(&home.run("check mine.toml").success())] {
            assert!(said.contains(problem) && said.contains("1792 by 576"), "{said}");
        }
        assert!(picture("again.png").0 == garden);
    }
}
