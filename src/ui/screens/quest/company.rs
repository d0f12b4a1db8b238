//! One person or two, and what they play on.

use crate::language::tr;
use crate::ui::base::Frame;
use crate::ui::input::Device;
use crate::ui::widgets::{Entry, Layout, Show, entry, fitted, label};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, Button, observe};

pub fn plugin(app: &mut App) {
    app.init_resource::<Chosen>().add_systems(Update, show_choice.in_set(Frame::Draw));
}

/// A place in `Company::options`.
#[derive(Resource, Default)]
struct Chosen(usize);

#[derive(SystemParam)]
pub struct Company<'w, 's> {
    chosen: ResMut<'w, Chosen>,
    pads: Query<'w, 's, Entity, With<Gamepad>>,
}

impl Company<'_, '_> {
    fn options(&self) -> Vec<(String, Vec<Device>)> {
        let (pads, keys) =
            (Vec::from_iter(self.pads.iter().sort::<Entity>().map(Device::Pad)), Device::KEYBOARDS);
        let mut options =
            vec![(tr!("quest-one-player"), vec![keys[0]]), (tr!("quest-two-on-keys"), keys.to_vec())];
        options.extend(pads.first().map(|&pad| (tr!("quest-two-on-keys-and-pad"), vec![keys[0], pad])));
        options.extend(pads.get(..2).map(|pads| (tr!("quest-two-on-pads"), pads.to_vec())));
        options
    }

    /// With a pad gone, it is the nearest that can still be had.
    fn choice(&self) -> (String, Vec<Device>) {
        let mut options = self.options();
        options.swap_remove(self.chosen.0.min(options.len() - 1))
    }

    pub fn devices(&self) -> Vec<Device> {
        self.choice().1
    }
}

#[derive(Component)]
struct CompanyButton {
    label_width: f32,
}

pub fn company_button(width: f32) -> impl Bundle {
    let button = CompanyButton { label_width: width - 26.0 };
    (Entry, Button, button, entry(42.0).centred().width(width), observe(choose_next))
}

fn choose_next(_: On<Activate>, mut company: Company) {
    company.chosen.0 = Some(company.chosen.0 + 1).filter(|&next| next < company.options().len()).unwrap_or(0);
}

fn show_choice(mut commands: Commands, button: Single<(Entity, &CompanyButton)>, company: Company) {
    let (button, &CompanyButton { label_width }) = *button;
    commands.entity(button).show((company.choice().0, label_width), |(words, width), parent| {
        parent.spawn(label(fitted(words, 19.0, *width)));
    });
}
