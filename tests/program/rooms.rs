//! `--host` and `--join` with no window, over loopback.

use crate::{Home, err};
use serde_json::Value;
use std::io::{BufRead, BufReader, Lines};
use std::process::{Child, ChildStderr, ChildStdout, Stdio};

const BRIEF: &str = "bots.count = 2\nround = { time = 2, countdown = 0, sudden_death = 0 }";

struct Machine {
    process: Child,
    out: Lines<BufReader<ChildStdout>>,
    err: Lines<BufReader<ChildStderr>>,
}

impl Machine {
    fn start(home: &Home, line: &str) -> Self {
        let mut command = home.command(&Vec::from_iter(line.split(' ')));
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let (out, err) = (process.stdout.take().unwrap(), process.stderr.take().unwrap());
        Self { process, out: BufReader::new(out).lines(), err: BufReader::new(err).lines() }
    }

    /// With its invitation.
    fn host(home: &Home, flags: &str) -> (Self, String) {
        let mut host = Self::start(home, &format!("level.toml --host --headless {flags}"));
        let invitation = host.json()["invitation"].as_str().unwrap().to_owned();
        (host, invitation)
    }

    #[track_caller]
    fn json(&mut self) -> Value {
        let Some(line) = self.out.next() else {
            panic!("it printed nothing: {:?}", Vec::from_iter(&mut self.err))
        };
        serde_json::from_str(&line.unwrap()).unwrap()
    }

    #[track_caller]
    fn expect(&mut self, wanted: &str) {
        assert!(self.err.any(|line| line.unwrap().contains(wanted)), "it never said {wanted:?}");
    }

    #[track_caller]
    fn finish(&mut self) -> Value {
        let figures = self.json();
        assert!(self.process.wait().unwrap().success());
        figures
    }
}

impl Drop for Machine {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

#[test]
fn a_host_a_bot_and_a_watcher_play_two_rounds_and_record_the_same_bytes() {
    let home = Home::new();
    home.write("level.toml", BRIEF);
    let (host, invitation) = Machine::host(&home, "--guests 2 --rounds 2 --record host");
    let guests = ["--bot hard --record player", "--record watcher"];
    let [player, watcher] =
        guests.map(|flags| Machine::start(&home, &format!("--join {invitation} --headless {flags}")));
    let figures = [host, player, watcher].map(|mut machine| machine.finish());
    for figures in &figures {
        assert_eq!([&figures["rounds"], &figures["desyncs"]], [2, 0]);
        assert!(figures["late_inputs"].is_u64() && figures["stalls"].is_u64());
    }
    assert!(figures[1]["inputs"] != 0 && figures[2]["inputs"] == 0);
    for round in ["round-1.replay", "round-2.replay"] {
        let [host, player, watcher] =
            ["host", "player", "watcher"].map(|folder| std::fs::read(home.path(folder).join(round)).unwrap());
        assert!(host == player && host == watcher);
        home.run(&format!("replay host/{round} --verify")).success();
    }
}

#[test]
fn a_host_whose_guest_vanishes_plays_its_rounds_out_and_reloads_a_saved_level() {
    let home = Home::new();
    home.write(
        "level.toml",
        BRIEF.replace("time = 2", "time = 600").replace("count = 2", "count = 2\nplayers.items = ['shield']"),
    );
    let (mut host, invitation) = Machine::host(&home, "--rounds 2");
    let guest = Machine::start(&home, &format!("--join {invitation} --headless --bot idle"));
    host.expect("round 1 begins");
    drop(guest);
    host.expect("A bot plays for Pip");
    home.write("level.toml", BRIEF);
    host.expect("reloaded level.toml");
    assert_eq!(host.finish()["rounds"], 3, "the one that was cut short is recorded too");
}

/// Each of a process's sockets, as the kernel lists its protocol and its own address.
#[cfg(target_os = "linux")]
fn sockets(process: &Child) -> Vec<String> {
    let files = std::fs::read_dir(format!("/proc/{}/fd", process.id())).unwrap();
    let files = Vec::from_iter(files.flat_map(|file| std::fs::read_link(file.unwrap().path())));
    let mut sockets = Vec::new();
    for protocol in ["udp", "udp6", "tcp", "tcp6"] {
        for line in std::fs::read_to_string(format!("/proc/net/{protocol}")).unwrap_or_default().lines() {
            let fields = Vec::from_iter(line.split_whitespace());
            let is_its_own = files.contains(&format!("socket:[{}]", fields[9]).into());
            sockets.extend(is_its_own.then(|| format!("{protocol} {}", &fields[1][..8])));
        }
    }
    sockets
}

#[cfg(target_os = "linux")]
#[test]
fn under_the_switch_there_is_one_socket_and_it_is_on_loopback_whatever_is_asked() {
    let home = Home::new();
    home.write("level.toml", BRIEF);
    // Were the switch to fail, this relay would still be on this machine.
    let (mut host, invitation) = Machine::host(&home, "--guests 2 --online --relay http://127.0.0.1:9");
    let guest = Machine::start(&home, &format!("--join {invitation} --headless"));
    host.expect("has joined");
    assert_eq!([sockets(&host.process), sockets(&guest.process)], [["udp 0100007F"], ["udp 0100007F"]]);
}

#[test]
fn mistakes_in_the_flags_are_named() {
    let home = Home::new();
    let taken = std::net::UdpSocket::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    for (line, code, wanted) in [
        ("--join hello --headless", 1, "not an invitation"),
        ("--join blastmazeabc --headless", 1, "cut short"),
        ("maze --join x", 2, "cannot be used with"),
        ("--host --join x", 2, "cannot be used with"),
        ("--headless", 2, "--host"),
        ("--host --relay http://127.0.0.1:9", 2, "--online"),
        ("--host --rounds 2", 2, "--headless"),
        ("--host --bot easy", 1, "needs --headless"),
        ("--host --headless --guests 13", 2, "13"),
        ("--host --headless --online --relay nonsense", 1, "relay's URL"),
        (&format!("--host --headless --port {port}"), 1, &format!("port {port} cannot be opened")),
    ] {
        let message = err(&home.run(line).code(code));
        assert!(message.contains(wanted), "{line}: {message}");
    }
}
