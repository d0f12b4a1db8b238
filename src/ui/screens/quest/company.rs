//! One person or two, and what they play on.

use crate::ui::base::Frame;
use crate::ui::input::Device;
use crate::ui::widgets::{Entry, Layout, Show, entry, label, text};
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
    fn options(&self) -> Vec<(&'static str, Vec<Device>)> {
        let (pads, keys) =
            (Vec::from_iter(self.pads.iter().sort::<Entity>().map(Device::Pad)), Device::KEYBOARDS);
        let mut options = vec![("One player", vec![keys[0]]), ("Two, on the keys", keys.to_vec())];
        options.extend(pads.first().map(|&pad| ("Two: keys and pad", vec![keys[0], pad])));
        options.extend(pads.get(..2).map(|pads| ("Two, on pads", pads.to_vec())));
        options
    }

    /// With a pad gone, it is the nearest that can still be had.
    fn choice(&self) -> (&'static str, Vec<Device>) {
        let mut options = self.options();
        options.swap_remove(self.chosen.0.min(options.len() - 1))
    }

    pub fn devices(&self) -> Vec<Device> {
        self.choice().1
    }
}

#[derive(Component)]
struct CompanyButton;

pub fn company_button(width: f32) -> impl Bundle {
    (Entry, Button, CompanyButton, entry(42.0).centred().width(width), observe(choose_next))
}

fn choose_next(_: On<Activate>, mut company: Company) {
    company.chosen.0 = Some(company.chosen.0 + 1).filter(|&next| next < company.options().len()).unwrap_or(0);
}

fn show_choice(mut commands: Commands, button: Single<Entity, With<CompanyButton>>, company: Company) {
    commands
        .entity(*button)
        .show(company.choice().0, |&words, parent| _ = parent.spawn(label(text(words, 19.0))));
}
