//! The order of a tick.

/// Hands the phases to the macro `$define`. `State::step` and the app's systems are both made from
/// this list, and the forecast steps a `State`, so none of them can part from it.
///
/// A phase is a function of the parts that it reads and, after the semicolon, those that it changes.
/// Each is `#[inline(always)]`: in most ticks it has nothing to do, and the calls would cost more than the
/// rules. A plain `#[inline]` is not enough in the packaged build.
macro_rules! phases {
    ($define:ident) => {
        $define! {
            round::advance_clock(; round, events);
            hits::accept_forfeits(settings, round, inputs; players, bombs, events);
            movement::move_players(settings, round, secrets, inputs, map; players, bombs, events);
            buttons::press_buttons(settings, round, secrets, inputs, map; players, bombs, events);
            revenge::ride_carts(settings, round, inputs, map; players, bombs, events);
            bomb_motion::move_bombs(settings, round, map, players; bombs, events);
            monsters::move_monsters(settings, round, secrets, map, players; monsters, bombs, events);
            closing::close_walls(; round, map, bombs, events);
            triggers::fire_triggers(players, flames; round, secrets, map, bombs, monsters, events);
            flames::burn_out_flames(round; map, flames, events);
            mounts::finish_tricks(round, secrets, bombs, flames; map, players, events);
            pickups::uncover_items(events; secrets, map);
            bombs::light_due_bombs(round; bombs);
            bfs_chains::chain_explosions(settings, round; map, bombs, flames, events);
            lives::bring_back(settings, round, secrets, map, bombs, flames, monsters; players, events);
            monsters::burn_monsters(settings, round, map, flames; monsters, events);
            hits::apply_monsters(settings, round; monsters, players, bombs, events);
            hits::apply_flames(settings, round, secrets, map, flames; players, bombs, events);
            pickups::collect_items(settings, round, secrets; map, players, events);
            curses::swap_places(round, secrets, map; players, events);
            curses::spread_curses(round, secrets; players, events);
            pickups::scatter_items(round, secrets, players, bombs, flames; map, events);
            pickups::drop_loot(round, secrets, monsters; map, events);
            paint::spread_paint(settings, map, players, flames; round);
            crown::pass_crown(secrets, map, bombs; round, players, events);
            scores::keep_score(players, events; round);
            lives::spend_lives(settings, round, events; players);
            lives::raise_partners(settings, round, map; players, events);
            round::judge_round(settings, secrets, map, players, monsters; round, events);
            supply::check_supply(map, players, bombs, flames, monsters; round);
        }
    };
}
pub(crate) use phases;
