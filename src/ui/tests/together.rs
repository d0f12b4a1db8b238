//! Games in one room, over real sockets on loopback and in real time.

use super::*;
use crate::net::Hosting;
use crate::rules::Settings;
use crate::ui::room::Room;
use crate::ui::stage::{OwnArt, Stage};
use KeyCode::{Escape, Slash, Space};

/// Three cells, none with a way out of its own bomb.
const CELLS: &str = "map.layout = '1.#2.#3.'\nbots = { count = 2, aggression = 0 }\nbombs.fuse = 0.3\n\
    round = { wins = 2, countdown = 0, sudden_death = 0 }";

/// The host comes first.
struct Friends(Vec<Game>);

impl Friends {
    /// A host and one guest, between matches.
    fn on(level: &str) -> Self {
        let home = tempfile::tempdir().unwrap();
        let file = home.path().join("ours.toml");
        std::fs::write(&file, level).unwrap();
        let mut friends =
            Self(vec![Game::launch(home, Launch::Host(Hosting::default(), Source::at(&file), None))]);
        friends.until(|all| all[0].get::<Room>().client.invitation.is_some());
        friends.invite(tempfile::tempdir().unwrap());
        friends.until(|all| all[1].words().contains("you, ") && all[0].words().contains("1 guest"));
        friends
    }

    fn playing(level: &str) -> Self {
        let mut friends = Self::on(level);
        friends.0[0].choose("Start");
        friends.until_all_in(Phase::Running);
        friends
    }

    fn invite(&mut self, home: impl Into<Arc<TempDir>>) {
        let invitation = self.0[0].get::<Room>().client.invitation.clone().unwrap();
        self.0.push(Game::launch(home, Launch::Join(invitation)));
    }

    #[track_caller]
    fn until(&mut self, is_done: impl Fn(&[Game]) -> bool) {
        let began = Instant::now();
        while !is_done(&self.0) {
            let screens = || Vec::from_iter(self.0.iter().map(Game::words)).join("\n---\n");
            assert!(
                began.elapsed() < Duration::from_secs(60),
                "it never happened; the screens say:\n{}",
                screens()
            );
            self.0.iter_mut().for_each(|game| game.frames(1));
            std::thread::sleep(Duration::from_millis(4));
        }
    }

    #[track_caller]
    fn until_all_in(&mut self, phase: Phase) {
        self.until(|all| all.iter().all(|game| game.is_in(phase)));
    }

    /// Each of them drops a bomb where they stand.
    #[track_caller]
    fn lose_round(&mut self, losers: &[usize]) {
        self.until(|all| all.iter().all(|game| game.is_in(Phase::Running) && game.tick() > 0));
        losers.iter().for_each(|&loser| self.0[loser].tap(&[Space]));
        self.until(|all| all.iter().all(|game| game.get::<Round>().outcome.is_some()));
    }
}

impl Game {
    fn is_in(&self, phase: Phase) -> bool {
        self.app.world().get_resource::<State<Phase>>().is_some_and(|now| *now == phase)
    }

    fn replays(&self) -> Vec<crate::replay::Replay> {
        self.get::<Folders>().replays().list().iter().map(|path| crate::replay::read(path).unwrap()).collect()
    }

    fn own_seats(&self) -> &[usize] {
        &self.get::<Stage>().labels.people
    }
}

fn duel() -> String {
    CELLS.replace("#3.", "").replace("count = 2", "count = 1")
}

#[test]
fn a_match_is_played_to_its_results_on_both_machines_and_both_go_back_to_set_up() {
    let mut friends = Friends::playing(&duel());
    assert_eq!([friends.0[0].own_seats(), friends.0[1].own_seats()], [[0], [1]]);
    friends.lose_round(&[0]);
    friends.until(|all| all.iter().all(|game| game.get::<Round>().outcome.is_none()));
    friends.lose_round(&[0]);
    friends.until(|all| all.iter().all(|game| game.page() == "Results"));
    for game in &friends.0 {
        assert!(game.words().contains("Ember wins the match"), "{}", game.words());
        assert_eq!((game.replays().len(), game.replays()), (2, friends.0[0].replays()));
    }
    friends.0[0].choose("Set-up");
    friends.until(|all| all[0].page() == "Setup" && all[1].page() == "Lobby");
}

#[test]
fn a_menu_stops_nothing_and_a_guest_is_told_when_the_host_goes_and_keeps_the_replay() {
    let mut friends = Friends::playing(CELLS);
    friends.0.iter_mut().for_each(|game| game.tap(&[Escape]));
    let tick = friends.0[1].tick();
    friends.until(|all| all.iter().all(|game| game.page() == "Pause" && game.tick() > tick + 40));
    assert!(!friends.0[1].words().contains("Restart"));
    friends.0.remove(0);
    friends.until(|all| all[0].words().contains("The host has closed the room"));
    let [replay] = &friends.0[0].replays()[..] else { panic!("there is not one replay") };
    assert!(replay.verify().is_ok() && replay.ticks() > tick);
}

#[test]
fn a_save_on_the_host_reloads_the_level_and_its_art_for_a_guest_who_can_keep_them() {
    let mut friends = Friends::playing(CELLS);
    let file = friends.0[0].level_file().to_owned();
    let edited = CELLS.replace("fuse = 0.3", "fuse = 2");
    std::fs::write(&file, &edited).unwrap();
    friends.until(|all| all.iter().all(|game| game.get::<Settings>().fuse == 120));
    assert!(friends.0[1].words().contains("fuse 0.3 → 2"), "{}", friends.0[1].words());

    let art = crate::assets::read("sprites/themes/frost.png".as_ref()).unwrap();
    std::fs::write(file.with_extension("theme.png"), &art).unwrap();
    friends.until(|all| all[1].get::<OwnArt>().picture.is_some());
    friends.0[1].tap(&[Escape]);
    friends.0[1].choose("Keep this level");
    let kept = friends.0[1].get::<Folders>().levels().join("from-a-friend.toml");
    assert_eq!(std::fs::read_to_string(&kept).unwrap(), edited);
    assert!(std::fs::read(kept.with_extension("theme.png")).unwrap() == *art);
}

#[test]
fn a_latecomer_watches_and_then_takes_the_bots_seat_while_the_others_keep_their_wins() {
    let mut friends = Friends::playing(&CELLS.replace("wins = 2", "wins = 3"));
    friends.invite(tempfile::tempdir().unwrap());
    friends.until(|all| all[2].words().contains("You play from the next round"));
    assert!(friends.0[2].own_seats().is_empty());
    friends.lose_round(&[0, 1]);
    friends.until(|all| all[2].own_seats() == [2]);
    assert_eq!(friends.0[2].get::<Session>().score.wins[..3], [0, 0, 0], "a bot's wins are not handed on");
    friends.lose_round(&[0, 2]);
    friends.0.pop();
    friends.until(|all| {
        all[1].get::<Stage>().labels.players[2] == "easy"
            || all[1].get::<Stage>().labels.players[2] == "beginner"
    });
    assert!(friends.0.iter().all(|game| game.get::<Session>().score.wins[..3] == [0, 1, 0]));
}

#[test]
fn guests_wait_in_the_lobby_as_it_was_while_the_host_edits() {
    let mut friends = Friends::playing(CELLS);
    let before = friends.0[1].get::<Room>().client.guest.lobby.clone();
    friends.0[0].tap(&[Escape]);
    friends.0[0].choose("Edit this level");
    friends.until(|all| all[1].page() == "Lobby");
    assert_eq!((&friends.0[1].get::<Room>().client.guest.lobby, before.seats.len()), (&before, 3));
}

#[test]
fn a_cup_keeps_its_table_on_a_guests_machine_too() {
    let mut friends = Friends::on(&duel().replace("wins = 2", "wins = 1"));
    friends.0[0].app.world_mut().resource_mut::<screens::battle::Party>().cup_levels = 3;
    friends.0[0].choose("Start");
    friends.lose_round(&[1]);
    friends.until(|all| all.iter().all(|game| game.words().contains("The cup, after 1 of 3 levels")));
    friends.0[0].choose("Next level");
    friends.until(|all| all.iter().all(|game| game.words().contains("Level 2 of 3 in the cup")));
    assert!(friends.0.iter().all(|game| game.get::<Session>().table().points[..2] == [1, 0]));
}

#[test]
fn a_guest_picks_a_character_brings_a_friend_or_watches() {
    let mut friends = Friends::on(CELLS);
    let guests = |host: &Game| {
        Vec::from_iter(
            host.get::<screens::battle::Party>()
                .guests
                .iter()
                .flatten()
                .map(|(_, look)| look.character.name()),
        )
    };
    friends.0[1].step("Character", 1);
    friends.until(|all| guests(&all[0]) == ["Bolt"]);
    friends.0[1].tap(&[Slash]);
    friends.until(|all| guests(&all[0]).len() == 2 && all[1].words().contains("Player 2"));
    friends.0[1].step("Taking part", 1);
    friends.until(|all| guests(&all[0]).is_empty());
    assert_eq!(friends.0[0].get::<screens::battle::Party>().company, [false; 8]);
}

#[test]
fn the_host_can_lock_the_room_and_put_someone_out_for_good() {
    let mut friends = Friends::on(CELLS);
    friends.0[0].choose("Invite friends");
    friends.0[0].step("Locked", 1);
    friends.until(|all| all[0].get::<Room>().client.guest.roster.is_locked);
    friends.invite(tempfile::tempdir().unwrap());
    friends.until(|all| all[2].words().contains("The room is locked"));
    friends.0[0].step("Locked", 1);
    friends.0[0].choose("Put out");
    friends.until(|all| all[1].words().contains("put you out"));
    friends.invite(friends.0[1].home.clone());
    friends.until(|all| all[3].words().contains("put you out"));
}

#[test]
fn a_level_that_the_host_edits_is_played_with_the_guests_and_no_way_back_closes_the_room() {
    let mut friends = Friends::playing(CELLS);
    friends.0[0].tap(&[Escape]);
    friends.0[0].choose("Edit this level");
    friends.until(|all| all[1].page() == "Lobby");
    friends.0[0].tap(&[KeyCode::F5]);
    friends.until_all_in(Phase::Running);
    std::fs::write(friends.0[0].level_file(), duel()).unwrap();
    friends
        .until(|all| all.iter().all(|game| game.get::<Players>().0.len() == 2 && game.is_in(Phase::Running)));
    friends.0[0].trigger(screens::title::ToTitle);
    friends.until(|all| all[0].page() == "Setup" && all[1].page() == "Lobby");
}
