use super::*;
use crate::ui::input::Device;
use crate::ui::screens::battle::difficulty::PlayHarder;
use bevy::input::gamepad::*;

impl Game {
    fn connect(&mut self, pad: Entity, is_connected: bool) {
        let connection = if is_connected {
            GamepadConnection::Connected { name: "pad".to_owned(), vendor_id: None, product_id: None }
        } else {
            GamepadConnection::Disconnected
        };
        let event = GamepadConnectionEvent::new(pad, connection);
        // Bevy's own backend writes it both ways.
        self.app.world_mut().write_message(event.clone());
        self.app.world_mut().write_message(RawGamepadEvent::Connection(event));
        self.frames(3);
    }

    pub fn plug_in(&mut self) -> Entity {
        let pad = self.app.world_mut().spawn_empty().id();
        self.connect(pad, true);
        pad
    }

    pub fn push(&mut self, pad: Entity, button: GamepadButton, frames: u32) {
        for (value, frames) in [(1.0, frames), (0.0, 2)] {
            self.app.world_mut().write_message(RawGamepadEvent::Button(RawGamepadButtonChangedEvent::new(
                pad, button, value,
            )));
            self.frames(frames);
        }
    }

    fn lean(&mut self, pad: Entity, x: f32, frames: u32) {
        self.app.world_mut().write_message(RawGamepadEvent::Axis(RawGamepadAxisChangedEvent::new(
            pad,
            GamepadAxis::LeftStickX,
            x,
        )));
        self.frames(frames);
    }
}

/// The keyboard has seat 1, and two pads have joined in the opposite order to being plugged in.
fn party() -> (Game, [Entity; 2]) {
    let mut game = Game::at_title();
    let [third, second] = [game.plug_in(), game.plug_in()];
    game.tap(&[KeyCode::Enter]);
    game.push(second, GamepadButton::South, 1);
    game.push(third, GamepadButton::West, 1);
    assert_eq!(game.page(), "Setup");
    game.push(second, GamepadButton::South, 1);
    game.until(|game| game.phase() == Phase::Running);
    (game, [second, third])
}

#[test]
fn a_lone_pad_is_playing_within_two_presses() {
    let mut game = Game::at_title();
    let pad = game.plug_in();
    game.push(pad, GamepadButton::South, 30);
    game.push(pad, GamepadButton::South, 1);
    game.until(|game| game.phase() == Phase::Running);
    assert_eq!(game.get::<Session>().devices, [(0, Device::Pad(pad))]);
}

#[test]
fn pads_join_by_a_press_in_any_order_and_steer_only_their_own_seats() {
    let (mut game, [second, third]) = party();
    assert_eq!(
        game.get::<Session>().devices,
        [(0, Device::Keys(0)), (1, Device::Pad(second)), (2, Device::Pad(third))]
    );
    let offsets = |game: &Game| {
        [0, 1, 2].map(|seat| {
            (game.player(seat).facing, game.player(seat).offset) != (crate::rules::Dir::Down, [0, 0])
        })
    };

    game.lean(second, -0.2, 5);
    assert_eq!(offsets(&game), [false; 3]);
    game.lean(second, -0.9, 3);
    assert_eq!(offsets(&game), [false, true, false]);
    game.push(third, GamepadButton::DPadUp, 3);
    assert_eq!(offsets(&game), [false, true, true]);
    game.push(third, GamepadButton::South, 3);
    assert!(game.get::<crate::rules::Bombs>().live.iter().any(|bomb| bomb.owner == 2));
}

#[test]
fn unplugging_pauses_and_names_the_seat_and_plugging_in_resumes_it() {
    let (mut game, [second, third]) = party();
    game.connect(third, false);
    assert!(game.page() == "Pause" && game.words().contains("seat 3 (Bolt)"));
    let replacement = game.plug_in();
    assert!(game.page() == "None" && game.phase() == Phase::Countdown);
    assert_eq!(game.get::<Session>().devices[1..], [(1, Device::Pad(second)), (2, Device::Pad(replacement))]);
}

#[test]
fn two_people_share_the_keyboard() {
    let mut game = Game::at_title();
    game.tap(&[KeyCode::Enter]);
    game.tap(&[KeyCode::Slash]);
    game.tap(&[KeyCode::Enter]);
    game.until(|game| game.phase() == Phase::Running);
    game.tap(&[KeyCode::Enter, KeyCode::Space]);
    assert_eq!(
        Vec::from_iter(
            game.get::<crate::rules::Bombs>().live.iter().map(|bomb| bomb.owner).filter(|&owner| owner < 2)
        ),
        [1, 0]
    );
}

#[test]
fn other_peoples_game_presses_do_not_work_the_pause_menu() {
    let (mut game, [second, third]) = party();
    game.push(third, GamepadButton::Start, 1);
    game.push(second, GamepadButton::South, 1);
    assert_eq!(game.page(), "Pause");
    game.frames(60);
    game.push(third, GamepadButton::South, 1);
    assert_eq!(game.page(), "None");
}

#[test]
fn friends_stay_from_level_to_level_and_are_not_saved_with_any() {
    let mut game = Game::at_title();
    let pad = game.plug_in();
    game.tap(&[KeyCode::Enter]);
    game.push(pad, GamepadButton::South, 1);
    game.in_seats(|game| game.step("Bolt", -1));
    game.step("Maze", 2);
    game.choose("Start");
    game.until(|game| game.phase() == Phase::Running);
    assert_eq!(
        game.get::<Session>().devices,
        [(0, Device::Keys(0)), (1, Device::Pad(pad)), (2, Device::Keys(1))]
    );
    assert_eq!(Vec::from_iter(game.get::<preferences::Preferences>().levels.keys()), ["maze"]);
}

#[test]
fn a_pad_can_give_up_its_seat_and_go_on_working_the_menu() {
    let mut game = Game::at_title();
    let pad = game.plug_in();
    game.push(pad, GamepadButton::South, 1);
    game.in_seats(|game| game.step("Pip", 1));
    game.push(pad, GamepadButton::South, 1);
    game.until(|game| game.phase() == Phase::Running);
    assert!(!game.get::<Session>().has_people());
}

#[test]
fn a_pad_that_went_between_matches_is_missed_and_can_be_replaced() {
    let (mut game, [_, third]) = party();
    game.connect(third, false);
    game.trigger(PlayHarder(1));
    game.until(|game| game.page() == "Pause");
    let replacement = game.plug_in();
    assert_eq!((game.page(), game.get::<Session>().devices[2]), ("None", (2, Device::Pad(replacement))));
}

#[test]
fn a_flick_of_the_stick_between_two_frames_is_not_lost() {
    let mut game = Game::playing(CORRIDOR);
    let pad = game.plug_in();
    game.lean(pad, 1.0, 0);
    game.lean(pad, 0.0, 3);
    assert_eq!(game.player(0).position(), [375, 0]);
}

#[test]
fn pads_do_nothing_while_another_program_has_the_focus() {
    let mut game = Game::at_title();
    let pad = game.plug_in();
    for (focused, page) in [(false, "Title"), (true, "Setup")] {
        game.window().focused = focused;
        game.push(pad, GamepadButton::South, 1);
        assert_eq!(game.page(), page);
    }
}

#[test]
fn a_blast_rumbles_the_pad_unless_that_is_turned_off() {
    for rumble in [true, false] {
        let mut game = Game::playing(CORRIDOR);
        game.app.world_mut().resource_mut::<preferences::Preferences>().rumble = rumble;
        let pad = game.plug_in();
        game.push(pad, GamepadButton::South, 1);
        game.until(|game| !game.player(0).is_alive());
        assert_eq!(game.get::<Messages<GamepadRumbleRequest>>().len(), usize::from(rumble));
    }
}

#[test]
fn a_name_can_be_typed_on_a_pad() {
    use GamepadButton::{DPadDown, DPadRight, East, South};
    let mut game = Game::at_title();
    let pad = game.plug_in();
    game.push(pad, South, 1);
    game.choose("Seats and names");
    game.choose("Pip");
    for button in [DPadDown, DPadDown, DPadDown, DPadDown, South, DPadRight, DPadDown, South, East] {
        game.push(pad, button, 1);
    }
    assert!(game.page() == "Seats" && game.words_on(game.entry("gamepad")).starts_with("Al "));
}

#[test]
fn a_d_pad_of_half_axes_goes_all_four_ways() {
    use crate::rules::Dir;
    use GamepadButton::{DPadDown, DPadRight, DPadUp};
    let mut game = Game::playing(CORRIDOR);
    let pad = game.plug_in();
    game.app.world_mut().entity_mut(pad).insert(input::half_axes::HalfAxes);
    // gilrs names an axis after whichever of its halves comes last in the mapping.
    for (axis, value, dir) in [
        (DPadRight, 0.0, Dir::Left),
        (DPadRight, 1.0, Dir::Right),
        (DPadUp, 0.0, Dir::Up),
        (DPadUp, 1.0, Dir::Down),
        (DPadDown, 0.0, Dir::Up),
    ] {
        for (value, held) in [(value, vec![(Device::Pad(pad), dir)]), (0.498, vec![])] {
            let change = RawGamepadButtonChangedEvent::new(pad, axis, value);
            game.app.world_mut().write_message(RawGamepadEvent::Button(change));
            game.frames(3);
            assert_eq!(game.get::<input::Presses>().held, held);
        }
    }
}
