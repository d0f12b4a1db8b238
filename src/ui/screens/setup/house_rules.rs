//! The rules of the match. None of them is written to the level's file.

use super::{Selection, marked};
use crate::ui::base::{Frame, Page};
use crate::ui::preferences::{HouseRules, MOST_WINS, Preferences};
use crate::ui::screens::battle::Party;
use crate::ui::widgets::{
    Layout, Show, Step, Value, back_button, choice, column, each, footnote, go_back, heading, minutes, page,
    panel, row, text, text_field,
};
use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::text::EditableText;
use bevy::ui_widgets::observe;

pub const PAGE: Page = Page("Rules");
const CUPS: [usize; 4] = [0, 3, 5, 7];
const TIMES: [u16; 7] = [0, 60, 90, 120, 150, 180, 300];
const LIVES: [u16; 5] = [0, 1, 2, 3, 5];
const ITEM_SHARES: [u16; 5] = [0, 15, 30, 50, 100];

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PAGE), spawn_page);
    app.add_systems(
        Update,
        (read_seed.in_set(Frame::Act), (show_values, show_help).in_set(Frame::Draw)).run_if(in_state(PAGE)),
    );
}

/// Where a row's value is kept.
#[derive(Component, Clone, Copy)]
enum Rule {
    Wins,
    Cup,
    Switch(fn(&mut HouseRules) -> &mut Option<bool>),
    Number(fn(&mut HouseRules) -> &mut Option<u16>, &'static [u16], fn(u16) -> String),
}

#[derive(Component)]
struct Help(&'static str);

#[derive(Component)]
struct Caption;

#[derive(Component)]
struct SeedField;

fn spawn_page(mut commands: Commands, selection: Res<Selection>) {
    let clock = |seconds| {
        if seconds == 0 { "no clock".to_owned() } else { minutes(u32::from(seconds) * crate::rules::SECOND) }
    };
    let share = |percent| if percent == 0 { "none".to_owned() } else { format!("{percent}% of crates") };
    let lives = |lives: u16| if lives == 0 { "no limit".to_owned() } else { lives.to_string() };
    let rules = [
        ("Rounds to win", Rule::Wins, "The first to win this many takes the match."),
        ("Cup", Rule::Cup, "This level and then others at random. Every round won counts."),
        ("Time", Rule::Number(|all| &mut all.time, &TIMES, clock), "How long a round lasts."),
        ("Lives", Rule::Number(|all| &mut all.lives, &LIVES, lives), "With one to spare, you come back."),
        ("Items", Rule::Number(|all| &mut all.items, &ITEM_SHARES, share), "How many crates hide one."),
        (
            "Bubbles",
            Rule::Switch(|all| &mut all.bubbles),
            "A blast traps you, and a teammate can set you free.",
        ),
        (
            "Friendly fire",
            Rule::Switch(|all| &mut all.friendly_fire),
            "Off, your teammates' blasts pass through you.",
        ),
        (
            "Revenge",
            Rule::Switch(|all| &mut all.revenge),
            "Whoever is out rides round the edge and lobs bombs.",
        ),
        (
            "Tie-break",
            Rule::Switch(|all| &mut all.tie_break),
            "A draw goes to most knock-outs, then most crates.",
        ),
    ];
    let seed = selection.seed.map(|seed| seed.to_string()).unwrap_or_default();
    let help = Help("Type a map's seed to play that map in every round.");
    let field = (text_field(&seed, 16, |typed| typed.is_ascii_digit()), SeedField, help, observe(go_back));
    let contents = Children::spawn((
        Spawn(heading("Rules and cup")),
        each(rules.map(|(name, rule, help)| (choice(name), rule, Help(help), observe(adjust)))),
        Spawn((row(12.0).height(42.0), children![text("Seed", 20.0).cell(220.0), field])),
        Spawn((Caption, column(0.0).height(30.0).centred())),
        Spawn(back_button(46.0)),
    ));
    commands.spawn((page(PAGE, 0.7), children![(panel(5.0).width(580.0), contents)]));
}

/// The level's, under the goal that is chosen.
fn own_rules(selection: &Selection, party: &Party) -> HouseRules {
    let mut level = selection.sound_level().into_owned();
    level.round.goal = party.goal_on(&level).into();
    HouseRules::of(&level)
}

/// A rule that is stepped back to the level's own is no longer a house rule.
fn adjust(
    step: On<Step>,
    rules: Query<&Rule>,
    (mut selection, mut party, mut preferences): (ResMut<Selection>, ResMut<Party>, ResMut<Preferences>),
) -> Result {
    let mut own = own_rules(&selection, &party);
    match *rules.get(step.entity)? {
        Rule::Wins => selection.change(&mut preferences, |setup| {
            setup.wins = setup.wins.saturating_add_signed(step.by).clamp(1, MOST_WINS)
        }),
        Rule::Cup => {
            party.cup_levels = CUPS
                [step.cycle(CUPS.iter().position(|&cup| cup == party.cup_levels).unwrap_or(0), CUPS.len())]
        }
        Rule::Switch(field) => {
            let (rule, own) = (field(&mut preferences.house_rules), *field(&mut own));
            *rule = rule.or(own).map(|is_on| !is_on).filter(|&is_on| Some(is_on) != own);
        }
        Rule::Number(field, numbers, _) => {
            let (rule, own) = (field(&mut preferences.house_rules), *field(&mut own));
            let mut numbers = Vec::from_iter(numbers.iter().copied().chain(own));
            numbers.sort_unstable();
            numbers.dedup();
            let current = numbers.iter().position(|&number| Some(number) == rule.or(own)).unwrap_or(0);
            *rule = Some(numbers[step.cycle(current, numbers.len())]).filter(|&number| Some(number) != own);
        }
    }
    Ok(())
}

fn show_values(
    mut lines: Query<(&Rule, &mut Value)>,
    (selection, party, preferences): (Res<Selection>, Res<Party>, Res<Preferences>),
) {
    let (mut house, mut own) = (preferences.house_rules, own_rules(&selection, &party));
    // A goal may need a clock, whatever is asked for.
    let mut played = selection.sound_level().into_owned();
    preferences.change_rules(&mut played, party.goal_on(&selection.sound_level()));
    let time = HouseRules::of(&played).time;
    (house.time, own.time) = (house.time.and(time), time);
    for (&rule, mut value) in &mut lines {
        value.set_if_neq(Value(match rule {
            Rule::Wins => marked(selection.setup.wins, selection.setup.wins != selection.own_setup().wins),
            Rule::Cup if party.cup_levels == 0 => "off".to_owned(),
            Rule::Cup => format!("{} levels", party.cup_levels),
            Rule::Switch(field) => {
                let is_on = field(&mut house).or(*field(&mut own)) == Some(true);
                marked(if is_on { "on" } else { "off" }, field(&mut house).is_some())
            }
            Rule::Number(field, _, words) => marked(
                words(field(&mut house).or(*field(&mut own)).unwrap_or(0)),
                field(&mut house).is_some(),
            ),
        }));
    }
}

fn show_help(
    mut commands: Commands,
    focus: Res<InputFocus>,
    lines: Query<&Help>,
    caption: Single<Entity, With<Caption>>,
) {
    let help = focus
        .get()
        .and_then(|entry| lines.get(entry).ok())
        .map_or("* is your change to the level's rules.", |help| help.0);
    commands.entity(*caption).show(help, |help, parent| _ = parent.spawn(footnote(help)));
}

fn read_seed(field: Single<&EditableText, With<SeedField>>, mut selection: ResMut<Selection>) {
    let typed = field.value().to_string().parse().ok();
    if selection.seed != typed {
        selection.seed = typed;
    }
}
