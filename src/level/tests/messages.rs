use super::*;

fn errors(text: &str) -> String {
    parse("my.toml", text.as_bytes()).expect_err(text).to_string()
}

fn warnings(text: &str) -> Vec<String> {
    parse("my.toml", text.as_bytes()).expect(text).1.messages
}

#[test]
fn a_message_has_the_place_the_line_the_fault_and_what_is_allowed() {
    let expected = "\
error: `fuse` cannot be -1
 --> my.toml:2:8
  |
2 | fuse = -1
  |        ^^
  |
  = help: `fuse` must be a number from 0.1 to 30";
    assert_eq!(errors("[bombs]\nfuse = -1\n"), expected);
}

#[test]
fn each_mistake_is_explained() {
    let cases = [
        ("round = { goal = 'paint', time = 0 }", "set a `target` score"),
        ("round = { goal = 'holdout', time = 0, target = 1 }", "no clock to hold out against"),
        ("round.goal = ['crown', 'exit']", "\"crown\" cannot be listed with other goals"),
        ("round.goal = 'knockout'", "did you mean \"knockouts\"?"),
        ("round.goal = 'crown'\nbots.count = 1\nmap.layout = '1cc2'", "a second crown at"),
        ("items.mounts = []", "of 1 to 32 of hopper, dasher, muncher"),
        ("[bombs]\nfues = 2", "did you mean `fuse`?"),
        ("[bots]\ndifficulty = \"hrad\"", "did you mean \"hard\"?"),
        ("[items]\nweights = { kik = 1 }", "did you mean \"kick\"?"),
        ("theme = \"gardn\"", "did you mean \"garden\"?"),
        ("[player]\nspeed = 3", "did you mean [players]?"),
        ("[map]\nfuse = 2", "move it under [bombs]"),
        ("bombs = 2", "move it under [players]"),
        ("[round]\nseed = 2", "move it to the top"),
        ("[bombs]\nfuse = 2,5", "write `fuse = 2.5`"),
        ("[bombs]\nfuse = 2s", "write `fuse = 2`"),
        ("[bombs]\nfuse = 500ms", "write `fuse = 0.5`"),
        ("[round]\ntime = 3 min", "write `time = 180`"),
        ("[round]\ntime = 3 weeks", "`time` must be"),
        ("theme = \"frost\",", "write `theme = \"frost\"`"),
        ("[bots]\ndifficulty = \"hard\",", "write `difficulty = \"hard\"`"),
        ("weights = { bomb = 1 }", "move it under [items]"),
        ("[bombs]\nfuse = .5", "write `fuse = 0.5`"),
        ("[bombs]\nfuse\u{a0}= 2", "special space"),
        ("[bombs]\n\u{3000}fuse = 2", "special space"),
        ("[bombs]\nfuse: 2", "write `fuse = 2`"),
        ("[map]\ncrates = 60%", "write `crates = 0.6`"),
        ("[bombs]\nfuse = \"2\"", "without quotes"),
        ("[bots]\ndifficulty = hard", "write `difficulty = \"hard\"`"),
        ("[bots]\ndifficulty = “hard”", "write `difficulty = \"hard\"`"),
        ("[bots]\ndifficulty = [easy, hard]", "write `difficulty = [\"easy\", \"hard\"]`"),
        ("[bombs]\nfuse = 2\nfuse = 3", "in the file twice"),
        ("format = 2\nunheard_of = 1", "the game needs updating"),
        ("[bombs]\nfuse = nan", "from 0.1 to 30"),
        ("[players]\nspeed = inf", "from 0.5 to 15"),
        ("[players]\nbombs = 1.5", "a whole number"),
        ("[map]\nwidth = 256", "from 7 to 255"),
        ("seed = 9007199254740992", "to 9007199254740991"),
        ("[bots]\ncount = 8", "from 0 to 7"),
        ("[bots]\ncount = 2\ndifficulty = [\"easy\"]", "`count` is 2, and `difficulty` lists 1"),
        ("[round]\nteams = [[1, 5]]", "names seat 5"),
        ("[round]\nteams = [[1, 2], [2, 3]]", "named twice"),
        ("[round]\ntime = 30\nsudden_death = 31", "the whole round only 30"),
        ("[map]\nlayout = \"\"\"\n  1.2\n  3.4.\n  ...\n\"\"\"", "my.toml:4:3"),
        ("[map]\nlayout = \"\"\"\n  1.2\n  3é4\n\"\"\"", "my.toml:4:4"),
        ("[map]\nlayout = \"\"\"\n1.2\n3.1\n\"\"\"", "my.toml:4:3"),
        ("[map]\nlayout = \"1.3\"", "no spawn 2"),
        ("[map]\nlayout = \"1.2\"", "too few spawns: 2, for 4 players"),
    ];
    for (text, expected) in cases {
        let message = errors(text);
        assert!(message.contains(expected) && message.matches("error").count() == 1, "{text}\n{message}");
    }
}

#[test]
fn several_bad_values_are_reported_together() {
    let message = errors("theme = 3\n[bombs]\nfuse = 2,5\nflame = 99\n[bots]\ndifficulty = hard\n");
    assert_eq!(
        Vec::from_iter(
            message
                .lines()
                .filter_map(|line| line.trim().strip_prefix("--> my.toml:"))
                .map(|place| &place[..1])
        ),
        ["1", "3", "4", "6"]
    );
}

#[test]
fn a_bad_value_hides_no_clash_between_other_keys() {
    assert_eq!(
        errors("bombs.fuse = -1\nround.time = 30\nround.sudden_death = 40").matches("error").count(),
        2
    );
    assert_eq!(errors("round.time = -1\nround.sudden_death = 400").matches("error").count(), 1);
}

#[test]
fn the_files_own_seats_do_not_matter_once_they_are_replaced() {
    for text in ["map.layout = '1...2'", "round.teams = [[1, 2, 3], [4, 5, 6]]"] {
        assert!(parse("my.toml", text.as_bytes()).is_err());
        assert!(parse_for(Seats::Replaced, "my.toml", text.as_bytes()).is_ok());
    }
}

#[test]
fn a_file_that_is_not_utf8_is_told_how_to_be_saved() {
    let utf16: Vec<u8> = "\u{feff}name = \"é\"".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [&utf16[..], b"name = \"caf\xe9\"", b"s\0e\0e\0d\0=\x001\0"] {
        assert!(parse("my.toml", bytes).unwrap_err().to_string().contains("encoding set to UTF-8"));
    }
}

#[test]
fn what_is_legal_but_odd_gets_one_warning_that_says_why() {
    let cases = [
        ("[bombs]\nfuse = 0.1", "cannot outrun their first bomb"),
        ("[map]\nlayout = '1...#...2'\n[bots]\ncount = 1", "spawn 2 is walled off"),
        ("[bombs]\nfuse = 0.1\n[map]\ncrates = 0", "cannot outrun their first bomb"),
        ("[round]\nsudden_death = 1", "faster than anyone can retreat"),
        ("[map]\nwidth = 10", "`width` 10 is rounded up to 11"),
        ("[map]\nwidth = 10\nheight = 8\nlayout = '1.2.3.4'", "no effect: width, height"),
        ("[round]\ntime = 0\nsudden_death = 5", "no sudden death without a clock"),
        ("[round]\ntime = 30\nsudden_death = 30", "before anyone can bomb their way out"),
        ("[players]\nspeed = 7\nitems = ['speed']", "`max_speed` is reached"),
        ("[map]\ncrates = 0.9\nlayout = ['1...2', '.....', '3...4']", "no effect: crates"),
        ("[items]\nweights = {}", "no crate hides an item"),
    ];
    for (text, expected) in cases {
        let warnings = warnings(text);
        assert!(warnings.len() == 1 && warnings[0].contains(expected), "{text}\n{warnings:?}");
    }
}

#[test]
fn a_change_is_told_in_the_files_own_terms() {
    let after = level("bombs.fuse = 1.5\nbots.difficulty = 'hard'\nseed = 4");
    assert_eq!(
        changes(&Level::default(), &after),
        ["seed none → 4", "fuse 2.5 → 1.5", "difficulty normal → hard"]
    );
    assert_eq!(
        changes(&Level::default(), &level("# a comment\nround.time = 150.0\nround.sudden_death = 45")),
        [""; 0]
    );
}

#[test]
fn a_round_that_cannot_be_won_gets_a_warning() {
    let practice =
        |rows: &str, more: &str| warnings(&format!("map.layout = {rows}\nbots.count = 0\n{more}")).concat();
    let (walled_in, island) =
        ("['1..+.###', '.#.#.#+#', '.....###']", "['1..+.#..', '.#.#.#+.', '.....#..']");
    assert!(practice(walled_in, "").contains("no blast can reach the crate at [6, 1]"));
    assert!(practice(walled_in, "players.items = ['punch']").contains("cannot be won"));
    assert!(practice(&walled_in.replace("#+#", "#?#"), "map.crates = 0.1").contains("cannot be won"));
    assert!(practice(island, "").contains("cannot be won"));
    assert_eq!(practice(island, "players.items = ['punch']"), "");
    assert!(practice("['1..+', '.#..']", "round.time = 2").contains("cannot be won"));
    let all_one_team = warnings("map.crates = 0\nround.teams = [[1, 2, 3, 4]]").concat();
    assert!(all_one_team.contains("nothing can win the round"));
}
