use crate::{Home, err, json};
use assert_cmd::assert::{Assert, OutputAssertExt};
use std::process::Command;
use std::time::{Duration, Instant};

/// A bot that leaves its own process id and its child's in `pids`, and then runs `body`.
fn write_bot(home: &Home, body: &str) {
    let prelude = "import json, os, subprocess, sys, time\nchild = subprocess.Popen(['sleep', '600'], stdout=subprocess.DEVNULL)\n";
    home.write("my bot.py", format!("{prelude}open('draft', 'w').write(f'{{os.getpid()}} {{child.pid}}')\nos.rename('draft', 'pids')\n{body}"));
}

fn arena(home: &Home, level: &str) -> Command {
    home.command(&[
        "arena",
        level,
        "--bot",
        "exec:python3 'my bot.py'",
        "--bot",
        "idle",
        "--rounds",
        "1",
        "--json",
    ])
}

fn eventually(what: &str, is_so: impl Fn() -> bool) {
    let began = Instant::now();
    while !is_so() {
        assert!(began.elapsed() < Duration::from_secs(30), "never: {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

fn assert_nothing_is_left_running(home: &Home) {
    for pid in std::fs::read_to_string(home.path("pids")).unwrap().split(' ') {
        let state = || Command::new("ps").args(["-o", "stat=", "-p", pid]).output().unwrap().stdout;
        eventually("the bot's processes are gone", || state().first().is_none_or(|&letter| letter == b'Z'));
    }
}

#[test]
fn the_example_in_the_docs_digs_and_does_not_forfeit() {
    let home = Home::new();
    home.write("my bot.py", include_str!("../../docs/example_bot.py"));
    let run: Assert = arena(&home, "maze").assert();
    assert_eq!(err(&run), "");
    assert!(json(run)["bots"][0]["crates"].as_u64() > Some(10));
}

/// The messages that a bot gets while it makes these moves, and then stays.
fn conversation(level: &str, moves: &str) -> Vec<serde_json::Value> {
    let home = Home::new();
    home.write("row.toml", format!("{level}\nbots.count = 1\nround = {{ time = 3, sudden_death = 0 }}"));
    write_bot(
        &home,
        &format!(
            "moves = iter('{moves}'.split())\nfor line in sys.stdin:\n    with open('log', 'a') as log: log.write(line)\n    if '\"turn\"' in line: print(json.dumps({{'move': next(moves, 'stay')}}), flush=True)"
        ),
    );
    arena(&home, "row.toml").assert().success();
    std::fs::read_to_string(home.path("log"))
        .unwrap()
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn it_sees_ground_and_barrels_and_a_plain_move_ends_at_a_centre_or_on_the_far_warp() {
    let messages = conversation("map.layout = '1~<@_!@.#2'", "right right right right");
    let first = &messages[1];
    assert_eq!(
        serde_json::json!([first["rows"], first["ground"], first["barrels"]]),
        serde_json::json!([["....#+..#."], [".~<@_.@..."], [{"at": [5, 0]}]])
    );
    for (turn, x) in messages[2..].iter().zip([1, 2, 6, 7]) {
        let me = &turn["players"][0];
        assert!(me["at"][0] == x && me["offset"][0].as_f64().unwrap().abs() < 0.07, "{me}");
    }
}

#[test]
fn it_is_told_the_rules_then_asked_once_a_tile_and_sees_no_hidden_item() {
    let home = Home::new();
    home.write("row.toml", "map.layout = '1..k.B#2'\nbots.count = 1\nround = { time = 2, sudden_death = 0 }");
    let moves = "iter([{'move': 'right'}, {'move': 'bomb'}, {'move': 'right', 'ticks': 3}])";
    write_bot(
        &home,
        &format!(
            "moves = {moves}\nfor line in sys.stdin:\n    with open('log', 'a') as log: log.write(line)\n    if json.loads(line)['type'] == 'turn': print(json.dumps(next(moves, {{'move': 'stay'}})), flush=True)"
        ),
    );
    arena(&home, "row.toml").assert().success();
    let log = std::fs::read_to_string(home.path("log")).unwrap();
    let messages: Vec<serde_json::Value> =
        log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(
        serde_json::json!([messages[0]["type"], messages[0]["protocol"], messages[0]["fuse"]]),
        serde_json::json!(["rules", 1, 150])
    );
    assert_eq!([1, 2, 3, 4, 5].map(|turn| messages[turn]["tick"].as_u64().unwrap()), [0, 16, 17, 20, 36]);
    let third = &messages[3];
    assert_eq!(
        serde_json::json!([
            third["rows"],
            third["items"],
            third["players"][0]["at"],
            third["bombs"][0]["owner"],
            third["bombs"][0]["ticks_left"]
        ]),
        serde_json::json!([[".....+#."], [{"at": [3, 0], "kind": "kick"}], [1, 0], 1, 150])
    );
    assert_nothing_is_left_running(&home);
}

#[test]
fn a_bot_that_misbehaves_forfeits_with_a_message_and_is_not_left_running() {
    let cases = [
        ("time.sleep(600)", "no answer within 3 seconds"),
        ("sys.exit(3)", "it exited"),
        ("while True: sys.stdout.write('x' * 9999)", "more than 4096 bytes"),
        ("while True: print('{\"move\": \"stay\"}')", "without being asked"),
        ("input(); input(); print('hello', flush=True); time.sleep(600)", "it answered \"hello\""),
    ];
    for (body, expected) in cases {
        let home = Home::new();
        write_bot(&home, body);
        let run = arena(&home, "maze").assert();
        assert!(err(&run).contains(expected), "{body}: {}", err(&run));
        let bots = &json(run)["bots"];
        assert!(bots[0]["forfeits"] == 1 && bots[1]["wins"] == 1, "{bots}");
        assert_nothing_is_left_running(&home);
    }
}

#[test]
fn a_command_never_reaches_a_shell() {
    let home = Home::new();
    let run = home
        .command(&[
            "arena",
            "maze",
            "--bot",
            "exec:no-such-bot; touch made",
            "--bot",
            "idle",
            "--rounds",
            "1",
        ])
        .assert();
    assert!(err(&run).contains("could not be started") && !home.path("made").exists());
}

#[test]
fn ctrl_c_leaves_no_child_process() {
    let home = Home::new();
    write_bot(
        &home,
        "for line in sys.stdin:\n    if json.loads(line)['type'] == 'turn': time.sleep(1); print('{\"move\": \"stay\"}', flush=True)\ntime.sleep(600)",
    );
    let mut arena = arena(&home, "maze").spawn().unwrap();
    eventually("the bot has started", || home.path("pids").exists());
    Command::new("kill").args(["-INT", &arena.id().to_string()]).assert().success();
    assert_eq!(arena.wait().unwrap().code(), Some(130));
    assert_nothing_is_left_running(&home);
}

/// A Mac ships 3.9, which has no `match` and cannot evaluate an annotation like `str | None`.
#[test]
fn the_example_in_the_docs_needs_nothing_newer_than_python_3_9() {
    let home = Home::new();
    home.write("bot.py", include_str!("../../docs/example_bot.py"));
    let check = "import ast, bot\nast.parse(open('bot.py').read(), feature_version=(3, 9))\n\
        assert all(isinstance(hint, str) for hint in bot.choose.__annotations__.values())";
    Command::new("python3").args(["-c", check]).current_dir(home.path("")).assert().success();
}

#[test]
fn a_kick_ends_at_a_centre() {
    let messages = conversation("map.layout = '.1........#2'\nplayers.items = ['kick']", "bomb left right");
    let (me, bomb) = (&messages[4]["players"][0], &messages[4]["bombs"][0]);
    assert!(
        me["offset"][0].as_f64().unwrap().abs() < 0.07 && bomb["at"][0].as_i64() > Some(1),
        "{me} {bomb}"
    );
}

#[test]
fn it_gets_a_seed_and_lives_to_hear_the_result_even_when_it_is_out() {
    let home = Home::new();
    home.write("row.toml", "map.layout = '1.#2#3'\nbots.count = 2\nround = { time = 5, sudden_death = 0 }");
    let body = "log = []\nfor line in sys.stdin:\n    log.append(line)\n    if '\"turn\"' in line: print('{\"move\": \"bomb\"}', flush=True)\nopen('log', 'w').write(log[0] + log[-1])\ntime.sleep(600)";
    write_bot(&home, body);
    arena(&home, "row.toml").args(["--bot", "idle"]).assert().success();
    let log = std::fs::read_to_string(home.path("log")).unwrap();
    let [rules, end]: [serde_json::Value; 2] =
        [0, 1].map(|nth| serde_json::from_str(log.lines().nth(nth).unwrap()).unwrap());
    assert!(rules["seed"].is_u64());
    assert_eq!(
        serde_json::json!([end["type"], end["tick"], end["outcome"], end["winners"]]),
        serde_json::json!(["end", 300, "draw", []])
    );
    assert_nothing_is_left_running(&home);
}

#[test]
fn the_time_to_think_can_be_set_and_does_not_run_while_the_arena_is_suspended() {
    let home = Home::new();
    write_bot(&home, "time.sleep(600)");
    assert!(
        err(&arena(&home, "maze").args(["--think-time", "0.25"]).assert()).contains("within 0.25 seconds")
    );

    let home = Home::new();
    home.write("row.toml", "map.layout = '1#2'\nbots.count = 1\nround = { time = 1, sudden_death = 0 }");
    let stops_the_arena = "input(); input()\nos.kill(os.getppid(), signal.SIGSTOP); time.sleep(2.5); os.kill(os.getppid(), signal.SIGCONT)\ntime.sleep(0.1)";
    write_bot(
        &home,
        &format!(
            "import signal\n{stops_the_arena}\nprint('{{\"move\": \"stay\", \"ticks\": 600}}', flush=True); input()"
        ),
    );
    assert_eq!(json(arena(&home, "row.toml").args(["--think-time", "2"]).assert())["bots"][0]["forfeits"], 0);
}
