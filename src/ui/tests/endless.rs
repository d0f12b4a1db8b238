use super::*;
use crate::rules::{Item, Map, Monsters};
use crate::ui::preferences::Progress;
use KeyCode::*;

impl Game {
    fn start_run(&mut self, which: &str) {
        self.choose("Endless");
        self.choose(which);
        self.start_floor();
    }

    fn start_floor(&mut self) {
        self.until(|game| game.phase() == Phase::Waiting);
        self.tap(&[Space]);
        self.until(|game| game.phase() == Phase::Running);
    }

    fn land(&mut self) {
        self.until(|game| game.page() == "Landing");
        self.frames(60);
    }
}

#[test]
fn a_run_carries_its_kit_down_until_a_hit_and_the_deepest_floor_is_kept() {
    let mut game = Game::at_title();
    game.start_run("Start a run");
    let (exit, kit) = (game.get::<Map>().grounds.exits()[0], game.player(0).kit.with(Item::Kick, game.get()));
    game.app.world_mut().resource_mut::<Monsters>().0.clear();
    let player = &mut game.app.world_mut().resource_mut::<Players>().into_inner().0[0];
    (player.tile, player.kit) = (exit, kit);
    game.land();
    game.choose("Down to floor 2");
    game.start_floor();
    assert_eq!((game.player(0).kit, game.get::<Monsters>().0.len()), (kit, 2));

    game.tap(&[Space]);
    game.land();
    assert!(game.words().contains("The run ends on floor 2"));
    assert_eq!(game.another_copy().get::<Progress>().deepest("deepest"), Some(2));
}

#[test]
fn the_daily_run_has_the_floors_of_its_date() {
    use crate::level::endless::{daily_seed, first_floor, floor};
    let (mut game, before) = (Game::at_title(), jiff::Zoned::now().date());
    game.start_run("Daily run");
    let of_date = |date| floor(&first_floor().load().unwrap().0, 1, daily_seed(date));
    assert!([before, jiff::Zoned::now().date()].map(of_date).contains(&game.get::<Session>().level));
}
