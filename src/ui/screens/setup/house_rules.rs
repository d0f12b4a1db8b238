//! The rules of the match. None of them is written to the level's file.

use super::{Selection, marked};
use crate::language::tr;
use crate::ui::base::{Frame, Page};
use crate::ui::preferences::{HouseRules, MOST_WINS, Preferences};
use crate::ui::screens::battle::Party;
use crate::ui::widgets::{
    Layout, Show, Step, Value, back_button, choice, column, each, fitted, footnote, go_back, heading,
    minutes, page, panel, row, text_field,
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
struct Help(String);

#[derive(Component)]
struct Caption;

#[derive(Component)]
struct SeedField;

fn spawn_page(mut commands: Commands, selection: Res<Selection>) {
    let clock = |seconds| {
        if seconds == 0 {
            tr!("setup-rule-time-unlimited")
        } else {
            minutes(u32::from(seconds) * crate::rules::SECOND)
        }
    };
    let share = |percent: u16| {
        if percent == 0 { tr!("none") } else { tr!("setup-rule-items-share", percent = percent) }
    };
    let lives = |lives: u16| if lives == 0 { tr!("setup-rule-lives-unlimited") } else { lives.to_string() };
    let rules = [
        (tr!("setup-rule-wins"), Rule::Wins, tr!("setup-rule-wins-help")),
        (tr!("setup-rule-cup"), Rule::Cup, tr!("setup-rule-cup-help")),
        (
            tr!("setup-rule-time"),
            Rule::Number(|all| &mut all.time, &TIMES, clock),
            tr!("setup-rule-time-help"),
        ),
        (
            tr!("setup-rule-lives"),
            Rule::Number(|all| &mut all.lives, &LIVES, lives),
            tr!("setup-rule-lives-help"),
        ),
        (
            tr!("setup-rule-items"),
            Rule::Number(|all| &mut all.items, &ITEM_SHARES, share),
            tr!("setup-rule-items-help"),
        ),
        (tr!("setup-rule-bubbles"), Rule::Switch(|all| &mut all.bubbles), tr!("setup-rule-bubbles-help")),
        (
            tr!("setup-rule-friendly-fire"),
            Rule::Switch(|all| &mut all.friendly_fire),
            tr!("setup-rule-friendly-fire-help"),
        ),
        (tr!("setup-rule-revenge"), Rule::Switch(|all| &mut all.revenge), tr!("setup-rule-revenge-help")),
        (
            tr!("setup-rule-tie-break"),
            Rule::Switch(|all| &mut all.tie_break),
            tr!("setup-rule-tie-break-help"),
        ),
    ];
    let seed = selection.seed.map(|seed| seed.to_string()).unwrap_or_default();
    let help = Help(tr!("setup-rule-seed-help"));
    let field = (text_field(&seed, 16, |typed| typed.is_ascii_digit()), SeedField, help, observe(go_back));
    let contents = Children::spawn((
        Spawn(heading(&tr!("setup-rules"))),
        each(rules.map(|(name, rule, help)| (choice(&name), rule, Help(help), observe(adjust)))),
        Spawn((
            row(12.0).height(42.0),
            children![fitted(&tr!("setup-rule-seed"), 20.0, 220.0).cell(220.0), field],
        )),
        Spawn((Caption, column(0.0).height(42.0).centred())),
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
            Rule::Cup if party.cup_levels == 0 => tr!("state-off"),
            Rule::Cup => tr!("setup-rule-cup-levels", count = party.cup_levels),
            Rule::Switch(field) => {
                let is_on = field(&mut house).or(*field(&mut own)) == Some(true);
                marked(if is_on { tr!("state-on") } else { tr!("state-off") }, field(&mut house).is_some())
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
        .map_or_else(|| tr!("setup-rules-changed"), |help| help.0.clone());
    commands.entity(*caption).show(help, |help, parent| _ = parent.spawn(footnote(help)));
}

fn read_seed(field: Single<&EditableText, With<SeedField>>, mut selection: ResMut<Selection>) {
    let typed = field.value().to_string().parse().ok();
    if selection.seed != typed {
        selection.seed = typed;
    }
}
