//! Earning hats with gems and medals, and the page on which they are put on.

use super::campaign::{Campaign, Winnings};
use crate::language::tr;
use crate::level::Hat;
use crate::picture::sheets::{Sheet, characters};
use crate::ui::art::hats::frames;
use crate::ui::base::{Folders, Frame, Notices, Page};
use crate::ui::preferences::{Preferences, Progress};
use crate::ui::screens::quest::Company;
use crate::ui::sound::Cue;
use crate::ui::widgets::palette::{GOLD, INK, NIGHT};
use crate::ui::widgets::{
    Abreast, Entry, Layout, Show, Step, Value, back_button, choice, column, each, entry, figure, fitted,
    footnote, heading, label, page, panel, row, swatch, text, wide,
};
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, Button, observe};

pub const PAGE: Page = Page("Hats");
const HATS_A_ROW: usize = 5;

pub fn plugin(app: &mut App) {
    app.init_resource::<Wearer>().init_resource::<NewHats>().add_systems(OnEnter(PAGE), spawn_page);
    app.add_systems(Update, show_wearer.in_set(Frame::Draw).run_if(in_state(PAGE)));
}

/// The seat that is trying hats on.
#[derive(Resource, Default)]
struct Wearer(usize);

/// Those that were earned when winnings were last counted.
#[derive(Resource, Default)]
pub struct NewHats(Vec<Hat>);

#[derive(Component)]
struct Mirror;

/// In any one adventure.
fn price(hat: Hat) -> Winnings {
    let (gems, medals, golds) = match hat {
        Hat::Straw => (1, 0, 0),
        Hat::Bobble => (5, 0, 0),
        Hat::Explorer => (10, 0, 0),
        Hat::Hard => (16, 0, 0),
        Hat::Pirate => (23, 0, 0),
        Hat::Tiara => (31, 0, 0),
        Hat::Party => (0, 3, 0),
        Hat::Propeller => (0, 14, 0),
        Hat::Top => (0, 0, 8),
        Hat::Laurel => (0, 0, 25),
    };
    Winnings { gems, medals, golds }
}

pub fn award(
    (campaign, folders): (Res<Campaign>, Res<Folders>),
    (mut progress, mut notices, mut new): (ResMut<Progress>, ResMut<Notices>, ResMut<NewHats>),
    mut preferences: ResMut<Preferences>,
) {
    let (winnings, is_first) =
        (campaign.winnings(&progress), !Hat::ALL.iter().any(|&hat| progress.has_hat(hat)));
    new.0 = Hat::ALL
        .iter()
        .copied()
        .filter(|&hat| winnings.covers(price(hat)) && !progress.has_hat(hat))
        .collect();
    if let Some(&hat) = new.0.first() {
        progress.add(&Progress::of_hats(&new.0), &folders, &mut notices);
        // The first is put on at once, so that the player sees that hats are worn.
        if is_first {
            preferences.change_seat(0, |seat| seat.hat = Some(hat));
        }
    }
}

/// For those that were earned before there were hats, or in another copy of the game.
pub fn tell_of_new(new: Res<NewHats>, mut notices: ResMut<Notices>) {
    if !new.0.is_empty() {
        notices.tell(tr!("hats-earned", count = new.0.len()));
    }
}

impl NewHats {
    pub fn announcements(&self) -> impl Iterator<Item = impl Bundle + use<>> {
        self.0.iter().map(|&hat| {
            let words = text(tr!("hats-new", hat = hat.label()), 20.0).tint(GOLD);
            (row(8.0).centred(), children![swatch((Sheet::Hats, frames(hat)), 52.0), words])
        })
    }
}

fn spawn_page(
    mut commands: Commands,
    (campaign, progress, company): (Res<Campaign>, Res<Progress>, Company),
    mut wearer: ResMut<Wearer>,
) {
    wearer.0 = 0;
    let winnings = campaign.winnings(&progress);
    let rows = Hat::ALL.chunks(HATS_A_ROW).map(|hats| {
        (
            row(8.0),
            Abreast,
            Children::spawn(each(hats.iter().map(|&hat| peg(hat, progress.has_hat(hat), winnings)))),
        )
    });
    let mirror = (Mirror, column(0.0).size(200.0, 328.0).centred().fill(NIGHT).round(14.0));
    let next_wearer = |step: On<Step>, mut wearer: ResMut<Wearer>| wearer.0 = step.cycle(wearer.0, 2);
    let whose = (company.devices().len() > 1).then(|| (choice(&tr!("hats-for")), observe(next_wearer)));
    let contents = Children::spawn((
        Spawn(heading(&tr!("hats-title"))),
        Spawn(footnote(&tr!("hats-about"))),
        Spawn((row(14.0), children![mirror, (column(8.0), Children::spawn(each(rows)))])),
        each(whose),
        Spawn((row(0.0).centred(), children![wide(200.0, back_button(42.0))])),
    ));
    commands.spawn((page(PAGE, 0.7), children![(panel(10.0), contents)]));
}

/// Choosing it puts the hat on, or takes it off.
fn peg(hat: Hat, is_earned: bool, has: Winnings) -> impl Bundle {
    let price = match price(hat) {
        Winnings { gems: count @ 1.., .. } if is_earned => tr!("hats-gems", count = count),
        Winnings { gems: count @ 1.., .. } => tr!("hats-gems-so-far", won = has.gems, count = count),
        Winnings { medals: count @ 1.., .. } if is_earned => tr!("hats-medals", count = count),
        Winnings { medals: count @ 1.., .. } => tr!("hats-medals-so-far", won = has.medals, count = count),
        Winnings { golds: count, .. } if is_earned => tr!("hats-golds", count = count),
        Winnings { golds: count, .. } => tr!("hats-golds-so-far", won = has.golds, count = count),
    };
    let parts = children![
        swatch((Sheet::Hats, frames(hat)), 96.0).tint(if is_earned {
            Color::WHITE
        } else {
            INK.with_alpha(0.7)
        }),
        label(fitted(&hat.label(), 18.0, 126.0)),
        label(fitted(&price, 14.0, 126.0)),
    ];
    let wear = move |_: On<Activate>,
                     wearer: Res<Wearer>,
                     mut preferences: ResMut<Preferences>,
                     mut cues: MessageWriter<Cue>| {
        if is_earned {
            preferences.change_seat(wearer.0, |seat| seat.hat = (seat.hat != Some(hat)).then_some(hat));
        } else {
            cues.write(Cue::Error);
        }
    };
    let block =
        entry(160.0).width(144.0).centred().styled(|node| node.flex_direction = FlexDirection::Column);
    (Entry, Button, block, observe(wear), parts)
}

fn show_wearer(
    mut commands: Commands,
    mirror: Single<Entity, With<Mirror>>,
    mut whose: Query<&mut Value>,
    (wearer, preferences): (Res<Wearer>, Res<Preferences>),
) {
    let actor = preferences.cast(default(), |_| true)[wearer.0].clone();
    for mut value in &mut whose {
        value.set_if_neq(Value(actor.name.clone()));
    }
    commands.entity(*mirror).show(actor, |actor, parent| {
        parent.spawn(figure(actor, characters::IDLE_DOWN, 140.0).styled(|node| node.margin.top = px(36)));
        let hat = actor.hat.map_or_else(|| tr!("hats-none"), |hat| hat.label());
        parent.spawn(fitted(&hat, 22.0, 184.0).tint(GOLD));
    });
}
