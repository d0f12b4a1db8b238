//! A whole round in one value.

use super::bomb_motion::next_move;
use super::closing::Closing;
use super::movement::drifts;
use super::paint::Paint;
use super::{
    Bombs, Ending, Events, Flames, Goal, Inputs, Map, Monster, MonsterKind, Monsters, NEVER, Outfit, Player,
    Players, Round, Secrets, Settings, Side, Ticks, Tile, crown, mix,
};

/// Everything that decides a round, apart from the inputs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Start {
    pub settings: Settings,
    pub goal: Goal,
    /// With the items that its crates hide.
    pub map: Map,
    pub seats: Vec<Entrant>,
    pub monsters: Vec<(MonsterKind, Tile)>,
    pub seed: u64,
}

/// How one seat starts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    pub spawn: Tile,
    pub side: Side,
    pub outfit: Outfit,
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
        let Start { settings, goal, mut map, seats, monsters, seed } = start.clone();
        let closing_time = if goal.ending() == Ending::LastStanding { settings.sudden_death } else { 0 };
        let closing = Closing::plan(&map, mix(seed, u64::MAX), settings.time, closing_time);
        let monsters = Monsters(monsters.into_iter().map(|(kind, tile)| Monster::new(kind, tile)).collect());
        let mut round = Round { goal, crates_left: map.crates().count(), closing, ..Round::default() };
        round.is_exit_open = goal.tasks().exit && round.is_cleared(&monsters);
        let secrets = Secrets::take_from(&mut map, seed);
        let players = seats.iter().enumerate().map(|(seat, Entrant { spawn, side, outfit })| {
            let mut player = Player::new(seat, *side, *spawn, outfit.bare_kit());
            for &item in &outfit.items {
                player.receive(item, &settings, &round, &secrets);
            }
            Player {
                starting_kit: player.kit,
                lives: Some(settings.lives).filter(|&lives| lives > 0),
                ..player
            }
        });
        let players = Players(players.collect());
        match goal {
            Goal::Survive | Goal::Quest(_) | Goal::Knockouts => {}
            Goal::Paint => round.paint = Paint::bare(&map),
            Goal::Crown => round.crown = crown::starting_tile(&map, &players, &secrets),
            Goal::Holdout => round.scores.count_the_living(&players),
        }
        Self {
            players,
            flames: Flames::new(&map),
            bombs: Bombs::default(),
            events: Events::default(),
            inputs: Inputs::default(),
            settings,
            map,
            monsters,
            round,
            secrets,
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
            .fold(oldest_flame.min(self.round.closing.next_fall()), Ticks::min)
            .max(now + 1)
    }
}
