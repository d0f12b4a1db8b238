//! What a guest sees while the host sets up a match, and what they can choose meanwhile.

use super::profile;
use crate::language::tr;
use crate::level::Character;
use crate::level::library;
use crate::net::protocol::{Holder, Lobby, LobbyRules, LobbySeat};
use crate::picture::sheets::objects;
use crate::rules::MAX_SEATS;
use crate::ui::base::{Frame, Page, Screen};
use crate::ui::input::{Device, Presses};
use crate::ui::preferences::{Control, Preferences};
use crate::ui::room::{self, InLobby, KeepLevel, Room};
use crate::ui::screens::battle::Session;
use crate::ui::screens::setup::{self, Occupant};
use crate::ui::screens::title;
use crate::ui::sound::Cue;
use crate::ui::widgets::palette::{GOLD, NIGHT};
use crate::ui::widgets::{
    Cancel, Layout, MapPicture, Pages, Show, Step, Value, button, choice, column, each, fitted, footnote,
    opens, page, panel, row, spacer, text, triggers,
};
use bevy::prelude::*;
use bevy::ui_widgets::observe;

pub const PAGE: Page = Page("Lobby");
const PICTURE: Vec2 = Vec2::new(440.0, 300.0);

pub fn plugin(app: &mut App) {
    app.add_observer(return_to_lobby).add_systems(OnEnter(PAGE), spawn_page);
    app.add_systems(
        PreUpdate,
        seat_friends.after(Frame::ReadDevices).before(Frame::Listen).run_if(in_state(PAGE)),
    );
    app.add_systems(Update, tell_host.in_set(Frame::Act));
    app.add_systems(Update, (show_parts, show_map, show_choices).in_set(Frame::Draw).run_if(in_state(PAGE)));
}

#[derive(Component)]
enum Part {
    Card(Character),
    Level,
    Players,
    Status,
}

#[derive(Component)]
struct Map(Option<u32>);

#[derive(Component, Clone, Copy)]
enum Choice {
    /// Of this machine's nth player.
    Character(usize),
    Role,
}

fn return_to_lobby(
    _: On<InLobby>,
    (room, session): (If<Res<Room>>, Option<Res<Session>>),
    (mut screen, mut pages): (ResMut<NextState<Screen>>, Pages),
) {
    if !room.is_host() && session.is_some() {
        screen.set(title::SCREEN);
        pages.open_only(PAGE);
    }
}

fn spawn_page(mut commands: Commands) {
    let cards = Character::ALL.iter().map(|&character| (Part::Card(character), setup::card_frame()));
    let left = children![
        (Part::Level, column(0.0).height(84.0).centred()),
        (Map(None), column(0.0).size(PICTURE.x, PICTURE.y).centred().fill(NIGHT).round(10.0)),
    ];
    let right = children![
        (Part::Players, column(5.0)),
        (choice(&tr!("together-taking-part")), Choice::Role, observe(adjust)),
        (button(&tr!("together-who-is-here")), opens(room::MEMBERS)),
        (button(&tr!("together-keep-level")), triggers(KeepLevel)),
        spacer(),
        (Part::Status, column(2.0).centred()),
        spacer(),
        (button(&tr!("together-leave-room")), Cancel::Back, opens(room::LEAVING)),
    ];
    let both = children![(column(6.0).width(PICTURE.x), left), (column(5.0).grow(), right)];
    let contents = children![
        (row(5.0).centred(), Children::spawn(each(cards))),
        (row(22.0).aligned(AlignItems::Stretch), both)
    ];
    commands.spawn((page(PAGE, 0.7), children![(panel(10.0).width(1070.0), contents)]));
}

/// A friend at this machine joins with one press: on a pad, or on the item key of a free half of the keyboard.
fn seat_friends(mut room: If<ResMut<Room>>, mut presses: ResMut<Presses>, mut cues: MessageWriter<Cue>) {
    let pads = presses.buttons.iter().map(|&(pad, _)| Device::Pad(pad));
    let keys = presses
        .controls
        .iter()
        .filter(|&&(_, control)| control == Control::Action)
        .map(|&(device, _)| device);
    let newcomer = pads.chain(keys).find(|device| !room.devices.contains(device));
    if let Some(device) = newcomer.filter(|_| (1..MAX_SEATS).contains(&room.devices.len())) {
        room.devices.push(device);
        presses.navigation.retain(|&(from, _)| from != device);
        cues.write(Cue::Pickup);
    }
}

fn tell_host(mut room: If<ResMut<Room>>, preferences: Res<Preferences>) {
    room.client.guest.profile = profile(room.devices.len(), &preferences);
}

fn seat_of(nth: usize, room: &Room) -> Option<&LobbySeat> {
    let own = Holder::Member(room.client.guest.id?);
    room.client.guest.lobby.seats.iter().find(|seat| seat.holder == own && usize::from(seat.nth) == nth)
}

/// The one that they asked for, unless someone else has it.
fn character_of(nth: usize, room: &Room) -> Option<Character> {
    let wish = room.client.guest.profile.players.get(nth)?.character;
    Some(seat_of(nth, room).filter(|_| is_taken(wish, nth, room)).map_or(wish, |seat| seat.look.character))
}

fn is_taken(character: Character, nth: usize, room: &Room) -> bool {
    let mut people =
        room.client.guest.lobby.seats.iter().filter(|seat| matches!(seat.holder, Holder::Member(_)));
    people.any(|seat| seat.look.character == character && Some(seat) != seat_of(nth, room))
}

fn adjust(
    step: On<Step>,
    (choices, presses): (Query<&Choice>, Res<Presses>),
    (mut room, mut preferences): (If<ResMut<Room>>, ResMut<Preferences>),
) -> Result {
    match *choices.get(step.entity)? {
        Choice::Role if room.devices.is_empty() => room.devices.push(presses.device()),
        Choice::Role => room.devices.clear(),
        Choice::Character(nth) => {
            let current = character_of(nth, &room).unwrap_or_default() as usize;
            let onward =
                std::iter::successors(Some(current), |&index| Some(step.cycle(index, Character::ALL.len())));
            let mut onward = onward.skip(1).take(Character::ALL.len()).map(|index| Character::ALL[index]);
            if let Some(next) = onward.find(|&character| !is_taken(character, nth, &room)) {
                preferences.give_character(nth, next);
            }
        }
    }
    Ok(())
}

fn show_choices(mut lines: Query<(&Choice, &mut Value)>, room: If<Res<Room>>) {
    for (&choice, mut value) in &mut lines {
        let words = match choice {
            Choice::Character(nth) => character_of(nth, &room).map_or("", Character::name).to_owned(),
            Choice::Role if room.devices.is_empty() => tr!("together-watching"),
            Choice::Role => tr!("together-playing"),
        };
        value.set_if_neq(Value(words));
    }
}

fn show_parts(
    mut commands: Commands,
    parts: Query<(Entity, &Part)>,
    room: If<Res<Room>>,
    preferences: Res<Preferences>,
) {
    let lobby = &room.client.guest.lobby;
    for (entity, part) in &parts {
        let mut node = commands.entity(entity);
        match *part {
            Part::Card(character) => {
                let seat = lobby.seats.iter().find(|seat| seat.look.character == character);
                node.show((character, seat.map(|seat| occupant(seat, &room))), setup::build_card);
            }
            Part::Level => node.show(Lobby { seats: Vec::new(), ..lobby.clone() }, build_level),
            Part::Players => node.show(room.devices.len(), build_players),
            Part::Status => node.show(status(&room, &preferences), |(news, hint), parent| {
                parent.spawn(text(news, 22.0).tint(GOLD).centred());
                hint.iter().for_each(|hint| _ = parent.spawn(footnote(hint)));
            }),
        }
    }
}

fn build_level(Lobby { level, bundled, rules, .. }: &Lobby, parent: &mut ChildSpawner) {
    let find = |name| library::all().into_iter().find(|own| own.bundled_name().as_deref() == Some(name));
    let name = bundled.as_deref().and_then(find).map_or(level.to_string(), |own| own.listed_title());
    parent.spawn(fitted(&name, 30.0, PICTURE.x).tint(GOLD));
    rules.iter().for_each(|&rules| _ = parent.spawn(footnote(&in_words(rules))));
}

fn in_words(LobbyRules { goal, wins_needed, cup_levels }: LobbyRules) -> String {
    match cup_levels {
        0 => tr!("together-rules", orders = goal.orders(), wins = wins_needed),
        _ => tr!("together-cup-rules", orders = goal.orders(), wins = wins_needed, levels = cup_levels),
    }
}

fn occupant(seat: &LobbySeat, room: &Room) -> Occupant {
    let (who, badge) = match seat.holder {
        Holder::Bot(difficulty) => (difficulty.label(), Some(objects::ROBOT)),
        Holder::Member(id) => {
            let quality = room.member(id).map(room::quality).unwrap_or_default();
            (
                if Some(id) == room.client.guest.id { tr!("together-you", link = quality) } else { quality },
                None,
            )
        }
    };
    Occupant {
        actor: Some(seat.look.actor()),
        is_person: badge.is_none(),
        who,
        badge,
        team: seat.team,
        ..default()
    }
}

/// There is room for four of them. Any others take the character that they have in set-up.
fn build_players(&count: &usize, parent: &mut ChildSpawner) {
    for nth in 0..count.min(4) {
        let number = nth + 1;
        let name =
            if count == 1 { tr!("together-character") } else { tr!("together-player", number = number) };
        parent.spawn((choice(&name), Choice::Character(nth), observe(adjust)));
    }
}

fn status(room: &Room, preferences: &Preferences) -> (String, Option<String>) {
    let is_unseated = (0..room.devices.len()).any(|nth| seat_of(nth, room).is_none());
    let has_seats = !room.client.guest.lobby.seats.is_empty();
    let half = Device::KEYBOARDS.into_iter().find(|half| !room.devices.contains(half));
    let hint = match half.map(|half| preferences.bindings.name(half.scheme(), Control::Action)) {
        Some(key) => tr!("together-friend-joins-with-key", key = key),
        None => tr!("together-friend-joins"),
    };
    match room.client.guest.is_connected() {
        false => (tr!("together-calling"), None),
        true if is_unseated && has_seats => (tr!("together-no-seat"), None),
        true => (tr!("together-host-will-start"), (room.devices.len() == 1).then_some(hint)),
    }
}

fn show_map(mut commands: Commands, mut map: Single<(Entity, &mut Map)>, room: If<Res<Room>>) {
    let Some(received) =
        room.received.as_ref().filter(|received| map.1.0.replace(received.number) != Some(received.number))
    else {
        return;
    };
    let picture = received.level.as_ref().map(|level| MapPicture::of_level(level, &received.source));
    // With its number, as the picture's file has the same name each time.
    commands.entity(map.0).show((received.number, picture), |(_, picture), parent| {
        if let Some(picture) = picture {
            parent.spawn(MapPicture { spawns: Vec::new(), ..picture.clone() }.within(PICTURE - 12.0));
        }
    });
}
