//! An adventure's opening and ending, told a paragraph and a picture at a time.

use super::campaign::Campaign;
use super::{ending, records};
use crate::language::tr;
use crate::level::pack::Manifest;
use crate::picture::sheets::{Frames, Sheet, characters, lands, story};
use crate::ui::base::{Frame, Page};
use crate::ui::preferences::Preferences;
use crate::ui::screens::quest::Company;
use crate::ui::widgets::{
    Abreast, Cancel, Layout, Likeness, Pages, Show, button, column, each, figure, footnote, illustration,
    page, panel, row, scrolling, shortened, spacer, text, wide,
};
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

const PAGE: Page = Page("Story");
const PICTURE: Vec2 = Vec2::new(story::CELLS.size[0] as f32, story::CELLS.size[1] as f32);
/// The top left corners of the hero and of a partner, within a picture.
const PLACES: [Vec2; 2] = [Vec2::new(102.0, 180.0), Vec2::new(12.0, 180.0)];

pub fn plugin(app: &mut App) {
    app.add_observer(tell).add_systems(OnEnter(PAGE), spawn_page);
    app.add_systems(Update, (show_scene, show_buttons).in_set(Frame::Draw).run_if(in_state(PAGE)));
}

#[derive(Event, Clone, Copy, PartialEq)]
pub enum Tell {
    Opening,
    Ending,
}

#[derive(Resource)]
struct Telling {
    part: Tell,
    scenes: Vec<Scene>,
    shown: usize,
}

impl Telling {
    fn is_at_last_scene(&self) -> bool {
        self.shown + 1 == self.scenes.len()
    }
}

#[derive(Clone, PartialEq)]
struct Scene {
    words: String,
    picture: (Sheet, Frames),
    heroes: Vec<Likeness>,
}

#[derive(Component)]
struct SceneBox;

#[derive(Component)]
struct Buttons;

/// The bundled adventure has pictures of its own. Any other's story is set in its first or last world.
fn tell(
    told: On<Tell>,
    mut commands: Commands,
    (campaign, preferences, company): (Res<Campaign>, Res<Preferences>, Company),
    mut pages: Pages,
) {
    let mut themes = campaign.worlds().into_iter().filter_map(|world| world.theme);
    let (key, words, drawn, theme) = match *told {
        Tell::Opening => ("opening", &campaign.manifest.opening, story::OPENING, themes.next()),
        Tell::Ending => ("ending", &campaign.manifest.ending, story::ENDING, themes.next_back()),
    };
    let paragraphs = paragraphs(&shortened(words.trim(), Manifest::room_for(key)));
    let (cast, last) = (preferences.cast(default(), |_| true), paragraphs.len() - 1);
    let scenes = paragraphs.into_iter().enumerate().map(|(nth, words)| {
        let is_drawn = campaign.key == records::BUNDLED;
        let picture =
            if is_drawn { (Sheet::Story, drawn.once(nth)) } else { (Sheet::Land(theme), lands::LAND) };
        let heroes = if *told == Tell::Ending || nth == last { company.devices().len() } else { 0 };
        Scene { words, picture, heroes: cast[..heroes].iter().map(Likeness::from).collect() }
    });
    commands.insert_resource(Telling { part: *told, scenes: scenes.collect(), shown: 0 });
    pages.open(PAGE);
}

/// There is at least one.
fn paragraphs(words: &str) -> Vec<String> {
    let lines = Vec::from_iter(words.lines().map(str::trim));
    let runs = lines.split(|line| line.is_empty()).filter(|run| !run.is_empty() || lines.is_empty());
    runs.map(|run| run.join("\n")).collect()
}

fn spawn_page(mut commands: Commands) {
    let contents = children![(SceneBox, column(10.0).width(PICTURE.x)), (Buttons, row(0.0), Abreast)];
    commands.spawn((page(PAGE, 0.9), children![(panel(10.0), contents)]));
}

fn show_scene(mut commands: Commands, place: Single<Entity, With<SceneBox>>, telling: Res<Telling>) {
    let number = telling.shown + 1;
    let count = tr!("story-page", number = number, count = telling.scenes.len());
    let facts = (telling.scenes[telling.shown].clone(), count, telling.part);
    commands.entity(*place).show(facts, |(Scene { words, picture, heroes }, count, part), parent| {
        let pose = if *part == Tell::Ending { characters::CHEERING.at(1) } else { characters::IDLE_RIGHT };
        let heroes = heroes.iter().zip(PLACES).map(|(&who, place)| figure(who, pose, 96.0).at(place));
        let frame =
            column(0.0).size(PICTURE.x, PICTURE.y).centred().styled(|node| node.overflow = Overflow::clip());
        parent.spawn((
            frame,
            Children::spawn((Spawn(illustration(picture.0, picture.1, PICTURE.x)), each(heroes))),
        ));
        let caption = scrolling(110.0, Spawn(text(words, 23.0).centred()));
        parent.spawn((column(0.0).styled(|node| node.min_height = px(62)), children![caption]));
        parent.spawn(footnote(count));
    });
}

/// The last scene leaves nothing to skip, so Esc turns its page instead.
fn show_buttons(mut commands: Commands, place: Single<Entity, With<Buttons>>, telling: Res<Telling>) {
    commands.entity(*place).show(telling.is_at_last_scene(), |&is_last, parent| {
        let next = (button(&tr!("story-next")), observe(turn_page));
        if is_last {
            parent.spawn(wide(220.0, (next, Cancel::Back)));
        } else {
            parent.spawn(wide(220.0, next));
            parent.spawn(spacer());
            parent.spawn(wide(150.0, (button(&tr!("story-skip")), Cancel::Back, observe(skip))));
        }
    });
}

fn turn_page(_: On<Activate>, mut telling: ResMut<Telling>, pages: Pages) {
    if telling.is_at_last_scene() { leave(telling.part, pages) } else { telling.shown += 1 }
}

fn skip(_: On<Activate>, telling: Res<Telling>, pages: Pages) {
    leave(telling.part, pages);
}

fn leave(part: Tell, mut pages: Pages) {
    match part {
        Tell::Opening => pages.back(),
        Tell::Ending => pages.open_only(ending::PAGE),
    }
}

#[test]
fn blank_lines_of_any_kind_part_paragraphs() {
    assert_eq!(paragraphs("One,\r\n  two.\r\n \r\n\r\nThree."), ["One,\ntwo.", "Three."]);
    assert_eq!(paragraphs(""), [""]);
}
