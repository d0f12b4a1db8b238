//! A whole round in one value.

use super::bomb_motion::next_move;
use super::closing::Closing;
use super::movement::drifts;
use super::paint::Paint;
use super::triggers::{Trigger, Triggers, fire_triggers};
use super::{
    Bombs, Breed, Ending, Events, Flames, Goal, Inputs, Map, Monster, Monsters, NEVER, Outfit, Player,
    Players, Round, Seat, Secrets, Settings, Side, Ticks, Tile, crown, mix,
};

/// Everything that decides a round, apart from the inputs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Start {
    pub settings: Settings,
    pub goal: Goal,
    /// With the items that its crates hide.
    pub map: Map,
    pub seats: Vec<Entrant>,
    pub monsters: Vec<(Breed, Tile)>,
    pub triggers: Vec<Trigger>,
    pub seed: u64,
}

/// How one seat starts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    pub spawn: Tile,
    pub side: Side,
    pub outfit: Outfit,
}

impl Entrant {
    fn player(&self, seat: Seat, settings: &Settings, round: &Round, secrets: &Secrets) -> Player {
        let mut player = Player::new(seat, self.side, self.spawn, self.outfit.bare_kit());
        for &item in &self.outfit.items {
            player.receive(item, settings, round, secrets);
        }
        let lives = Some(settings.lives).filter(|&lives| lives > 0);
        Player { starting_kit: player.kit, lives, supply: settings.supply, ..player }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub settings: Settings,
    pub map: Map,
    pub players: Players,
    pub bombs: Bombs,
    pub flames: Flames,
    pub monsters: Monsters,
    pub round: Round,
    pub events: Events,
    pub secrets: Secrets,
    /// Those of the latest tick.
    pub inputs: Inputs,
}

/// The parts of a round that anyone can see, borrowed from a `State` or from the app's resources.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View<'a> {
    pub settings: &'a Settings,
    pub map: &'a Map,
    pub players: &'a Players,
    pub bombs: &'a Bombs,
    pub flames: &'a Flames,
    pub monsters: &'a Monsters,
    pub round: &'a Round,
    pub events: &'a Events,
}

macro_rules! step {
    ($($module:ident::$phase:ident($($read:ident),*; $($changed:ident),*);)*) => {
        pub fn step(&mut self, inputs: &Inputs) {
            self.inputs = *inputs;
            $(super::$module::$phase($(&self.$read,)* $(&mut self.$changed,)*);)*
        }
    };
}

impl State {
    pub fn new(start: &Start) -> Self {
        let Start { settings, goal, mut map, seats, monsters, triggers, seed } = start.clone();
        let triggers = Triggers::new(&triggers);
        let closing_time = if goal.ending() == Ending::LastStanding { settings.sudden_death } else { 0 };
        // What may yet be opened has to be closed too.
        let closing = Closing::plan(&triggers.opened(&map), mix(seed, u64::MAX), settings.time, closing_time);
        let round = Round { goal, crates_left: map.crates().count(), closing, triggers, ..Round::default() };
        let secrets = Secrets::take_from(&mut map, seed);
        let players =
            seats.iter().enumerate().map(|(seat, entrant)| entrant.player(seat, &settings, &round, &secrets));
        let mut state = Self {
            players: Players(players.collect()),
            monsters: Monsters(monsters.into_iter().map(|(breed, tile)| Monster::new(breed, tile)).collect()),
            flames: Flames::new(&map),
            bombs: Bombs::default(),
            events: Events::default(),
            inputs: Inputs::default(),
            settings,
            map,
            round,
            secrets,
        };
        state.set_the_scene();
        state
    }

    /// What happens at time 0, and then what the goal starts with.
    fn set_the_scene(&mut self) {
        let Self { map, players, bombs, flames, monsters, round, secrets, .. } = self;
        fire_triggers(players, flames, round, secrets, map, bombs, monsters, &mut Events::default());
        match round.goal {
            Goal::Survive | Goal::Knockouts => {}
            Goal::Quest(tasks) => round.is_exit_open = tasks.exit && round.is_cleared(monsters),
            Goal::Paint => round.paint = Paint::bare(map),
            Goal::Crown => round.crown = crown::starting_tile(map, players, round, secrets),
            Goal::Holdout => round.scores.count_the_living(players),
        }
    }

    /// A round that looks like `view`, less its monsters, and has no secrets.
    pub fn guessed_from(view: View) -> Self {
        Self {
            settings: view.settings.clone(),
            map: view.map.clone(),
            players: view.players.clone(),
            bombs: view.bombs.clone(),
            flames: view.flames.clone(),
            monsters: Monsters::default(),
            round: view.round.clone(),
            events: Events::default(),
            secrets: Secrets::default(),
            inputs: Inputs::default(),
        }
    }

    pub fn view(&self) -> View<'_> {
        let Self { settings, map, players, bombs, flames, monsters, round, events, secrets: _, inputs: _ } =
            self;
        View { settings, map, players, bombs, flames, monsters, round, events }
    }

    super::phases!(step);

    /// The next tick at which a blast, a bomb or a life can change, if nobody acts.
    pub fn next_change(&self) -> Ticks {
        let now = self.round.tick;
        let Self { settings, map, players, bombs, .. } = self;
        let is_changing = |player: &Player| {
            player.is_bubbled() || player.trick().is_some() || drifts(player, settings, map, bombs)
        };
        if players.0.iter().any(is_changing) {
            return now + 1;
        }
        let dues =
            bombs.live.iter().map(|bomb| bomb.due.min(next_move(bomb, now, settings, map, players, bombs)));
        let protection = self.players.0.iter().map(|player| player.protected_until).filter(|&end| end > now);
        let oldest_flame = self.flames.all().front().map_or(NEVER, |flame| flame.until);
        let comebacks = players.0.iter().filter_map(|player| Some(player.comeback?.at));
        dues.chain(protection)
            .chain(comebacks)
            .chain([self.round.triggers.next_change(self)])
            .fold(oldest_flame.min(self.round.closing.next_fall()), Ticks::min)
            .max(now + 1)
    }
}
