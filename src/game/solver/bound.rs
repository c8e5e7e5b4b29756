//! How many actions a win must still take, at the least. The closer that is to the truth, the less is searched.

use std::collections::BTreeSet;

use crate::content::{Effect, Exit, ItemDef, Requirement};
use crate::game::state::World;
use crate::grid::{DistanceMap, Point};
use crate::source::Name;

/// Each exit and each item needs a map of distances.
const MOST_PLACES: usize = 16;

/// A place to be walked to, and the actions that follow on getting there.
struct Goal {
    walk: DistanceMap,
    then: u32,
    needs: Requirement,
}

/// With no goals, it knows nothing.
#[derive(Default)]
pub struct Bound {
    goals: Vec<Goal>,
    /// The things to keep that can be had only by walking to them.
    items: Vec<(Name, Point, DistanceMap)>,
}

impl Bound {
    pub fn on(world: &World) -> Self {
        let (level, content) = (world.level(), world.content());
        let mut tools = items_in_play(world);
        let may_leap =
            tools.any(|tool| tool.effects().any(|effect| matches!(effect, Effect::Carry | Effect::Swap)));
        let may_win_anywhere =
            level.effects().any(|(_, effect)| matches!(effect, Effect::Win(_) | Effect::Go(_)));
        let may_make_an_exit = content.tiles.iter().any(|(_, tile)| {
            tile.successors().any(|name| content.tiles[content.tiles.named(name)].exit.is_some())
        }) || level
            .effects()
            .filter_map(|(_, effect)| effect.tile())
            .any(|name| content.tiles[content.tiles.named(name)].exit.is_some());
        let changing = BTreeSet::from_iter(
            level.wirings.iter().filter(|wiring| wiring.otherwise.is_some()).map(|wiring| wiring.at),
        );
        let wired_tiles = level.wirings.iter().flat_map(|wiring| {
            let own = wiring.entry.tile.as_ref().map(|tile| content.tiles.named(tile));
            own.into_iter().chain(wiring.otherwise).map(|tile| (wiring.at, tile))
        });
        let tiles = level.tiles.iter().map(|(at, &tile)| (at, tile)).chain(wired_tiles);
        let exits = BTreeSet::from_iter(tiles.filter_map(|(at, tile)| Some((at, content.tiles[tile].exit?))));
        if may_leap || may_win_anywhere || may_make_an_exit || exits.len() > MOST_PLACES {
            return Self::default();
        }

        let crossable = content.tiles.that_may_be_crossed();
        let walk_to = |goal| {
            DistanceMap::flood(goal, u32::MAX, level.tiles.bounds(), |at| {
                crossable.contains(&level.tiles[at]) || changing.contains(&at)
            })
        };
        let goal = |(at, exit)| {
            let lasting =
                level.wirings.iter().filter(|wiring| wiring.at == at && wiring.entry.only_if.is_none());
            let needs = lasting.filter_map(|wiring| wiring.entry.needs.clone()).next().unwrap_or_default();
            Goal { walk: walk_to(at), then: matches!(exit, Exit::Down | Exit::Up).into(), needs }
        };
        let is_only_found = |item: &Name| {
            let is_wired = level.wirings.iter().any(|wiring| {
                wiring.entry.item.as_ref() == Some(item) || wiring.entry.works().any(|name| name == item)
            });
            content.items[item].keep
                && !is_wired
                && level.effects().all(|(_, effect)| !effect.counters().contains(&item))
        };
        let found = Vec::from_iter(world.ground().items.iter().filter(|(_, item)| is_only_found(item)));
        let items = found
            .iter()
            .filter(|_| found.len() <= MOST_PLACES)
            .map(|&(&at, item)| (item.clone(), at, walk_to(at)));
        Self { goals: exits.into_iter().map(goal).collect(), items: items.collect() }
    }

    pub fn actions_left(&self, world: &World) -> u32 {
        let (player, here) = (world.player(), world.player().at);
        let by_way_of = |goal: &Goal, wanted: &Name| {
            let lying = self
                .items
                .iter()
                .filter(|(item, at, _)| item == wanted && world.ground().items.contains_key(at));
            lying.filter_map(|(_, at, walk)| Some(walk.steps_to(here)? + goal.walk.steps_to(*at)?)).min()
        };
        let to_reach = |goal: &Goal| {
            let unmet = goal.needs.iter().filter(|need| !need.holds_at(player.count(&need.counter)));
            let walks = unmet.filter_map(|need| by_way_of(goal, &need.counter));
            Some(walks.fold(goal.walk.steps_to(here)?, u32::max) + goal.then)
        };
        self.goals.iter().filter_map(to_reach).min().unwrap_or(0).max(1)
    }
}

/// All that the player has, or could come by.
pub(super) fn items_in_play(world: &World) -> impl Iterator<Item = &ItemDef> {
    let names =
        world.ground().items.values().chain(&world.player().items).chain(world.level().items_to_be_had());
    names.map(|name| &world.content().items[name])
}
