//! The keys or buttons of one device, and binding them.

use crate::language::tr;
use crate::ui::base::{Frame, Notices, Page};
use crate::ui::input::{AwaitsPress, Presses};
use crate::ui::preferences::{Control, Preferences, Scheme};
use crate::ui::widgets::{
    Entry, Layout, Pages, Show, back_button, button, each, entry, footnote, heading, key_cap, label, page,
    panel, sized_button, spacer, text,
};
use bevy::prelude::*;
use bevy::ui::InteractionDisabled;
use bevy::ui_widgets::{Activate, Button, observe};

const PAGE: Page = Page("Controls");

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PAGE), spawn_page);
    app.add_systems(
        Update,
        (take_binding.in_set(Frame::Act), show_bindings.in_set(Frame::Draw)).run_if(in_state(PAGE)),
    );
}

#[derive(Resource)]
struct Chosen(Scheme);

#[derive(Component)]
struct Binding(Control);

/// Disabled, so that Enter and Space can be bound without activating it again.
type Listening = (AwaitsPress, InteractionDisabled);

pub fn opener(scheme: Scheme) -> impl Bundle {
    let open = move |_: On<Activate>, mut commands: Commands, mut pages: Pages| {
        commands.insert_resource(Chosen(scheme));
        pages.open(PAGE);
    };
    (sized_button(&scheme.label(), 40.0), observe(open))
}

fn spawn_page(mut commands: Commands, chosen: Res<Chosen>) {
    let bindings = Control::ALL
        .map(|control| (Entry, Button, entry(46.0).pad(16.0, 0.0), Binding(control), observe(listen)));
    let advice =
        if chosen.0 == Scheme::Pad { tr!("settings-stick-advice") } else { tr!("settings-keys-advice") };
    let contents = Children::spawn((
        Spawn(heading(&chosen.0.label())),
        each(bindings),
        Spawn(footnote(&advice)),
        Spawn((button(&tr!("settings-reset")), observe(reset))),
        Spawn(back_button(46.0)),
    ));
    commands.spawn((page(PAGE, 0.7), children![(panel(8.0).width(520.0), contents)]));
}

fn reset(_: On<Activate>, chosen: Res<Chosen>, mut preferences: ResMut<Preferences>) {
    preferences.bindings.reset(chosen.0);
}

fn listen(activated: On<Activate>, mut commands: Commands, others: Query<Entity, With<AwaitsPress>>) {
    for other in &others {
        commands.entity(other).remove::<Listening>();
    }
    commands.entity(activated.entity).insert((AwaitsPress, InteractionDisabled));
}

/// Esc, or a press on the other kind of device, cancels.
fn take_binding(
    mut commands: Commands,
    listener: Single<(Entity, &Binding, Ref<AwaitsPress>)>,
    (presses, chosen): (Res<Presses>, Res<Chosen>),
    mut preferences: ResMut<Preferences>,
    mut notices: ResMut<Notices>,
) {
    let (entity, &Binding(control), wait) = listener.into_inner();
    // The press that began the wait is not its answer.
    if wait.is_added() || presses.keys.is_empty() && presses.buttons.is_empty() {
        return;
    }
    commands.entity(entity).remove::<Listening>();
    let bindings = &mut preferences.bindings;
    let outcome = match (chosen.0, presses.keys.first(), presses.buttons.first()) {
        (Scheme::Keys(half), Some(&key), _) if key != KeyCode::Escape => {
            bindings.bind_key(half, control, key)
        }
        (Scheme::Pad, _, Some(&(_, button))) => bindings.bind_button(control, button),
        _ => return,
    };
    match outcome {
        None => notices.tell(tr!("settings-reserved")),
        Some(Some((other, theirs))) => notices.tell(tr!(
            "settings-swapped",
            control = theirs.label(),
            scheme = other.label(),
            key = bindings.in_words(other, theirs)
        )),
        Some(None) => {}
    }
}

fn show_bindings(
    mut commands: Commands,
    lines: Query<(Entity, &Binding, Has<AwaitsPress>)>,
    (chosen, preferences): (Res<Chosen>, Res<Preferences>),
) {
    for (entity, &Binding(control), is_listening) in &lines {
        let bound = (!is_listening).then(|| preferences.bindings.name(chosen.0, control));
        commands.entity(entity).show((control, chosen.0, bound), |(control, scheme, bound), parent| {
            parent.spawn(label(text(control.label(), 19.0)));
            parent.spawn(spacer());
            match bound {
                Some(name) => parent.spawn(key_cap(name, 18.0)),
                None if *scheme == Scheme::Pad => {
                    parent.spawn(label(text(tr!("settings-press-button"), 18.0)))
                }
                None => parent.spawn(label(text(tr!("settings-press-key"), 18.0))),
            };
        });
    }
}
