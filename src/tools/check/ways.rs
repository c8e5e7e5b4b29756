//! Faults in where feet can go.

use std::collections::BTreeSet;

use super::{Fault, Kind, Ledger};
use crate::content::{Effect, Exit};
use crate::grid::{Direction, DistanceMap, Point, Rect};
use crate::level::{Entry, Gift, Level};

/// A diagonal gap is a leak if the way round it is longer than this.
const LONGEST_WAY_ROUND: usize = 12;

/// Gives the player the benefit of every doubt, so that what it leaves out is surely out of reach.
/// A rune door counts only if it has a rune.
pub fn reach(level: &Level, ledger: &Ledger) -> DistanceMap {
    let tiles = &level.content.tiles;
    let crossable = tiles.that_may_be_crossed();
    let doors = BTreeSet::from_iter(level.runes.iter().map(|rune| rune.door));
    let may_go =
        level.wirings.iter().filter(|wiring| wiring.otherwise.is_some_and(|tile| crossable.contains(&tile)));
    let may_go = BTreeSet::from_iter(may_go.map(|wiring| wiring.at));
    let locked = locked_for_good(level, ledger);
    DistanceMap::flood(level.start, u32::MAX, level.tiles.bounds(), |at| {
        let tile = level.tiles[at];
        let is_open = crossable.contains(&tile)
            && (tiles[tile].opens.is_none() || level.is_passable(at) || doors.contains(&at));
        (is_open || may_go.contains(&at)) && (tiles[tile].exit.is_some() || !locked.contains(&at))
    })
}

fn locked_for_good(level: &Level, ledger: &Ledger) -> BTreeSet<Point> {
    let is_locked = |entry: &Entry| {
        entry.only_if.is_none() && entry.needs.as_ref().is_some_and(|needs| !ledger.may_be_met(needs))
    };
    level.wirings.iter().filter(|wiring| is_locked(&wiring.entry)).map(|wiring| wiring.at).collect()
}

/// Each effect that wins the level or leaves it, with its tile if it has one.
fn wired_exits(level: &Level) -> impl Iterator<Item = Option<Point>> {
    let is_an_exit = |effect: &Effect| matches!(effect, Effect::Win(_) | Effect::Go(_));
    // Only what is walked onto or into has to be reached.
    let is_walked_to =
        |at: &Point| level.wirings.iter().all(|wiring| wiring.at != *at || wiring.entry.dies.is_none());
    level.effects().filter(move |(_, effect)| is_an_exit(effect)).map(move |(at, _)| at.filter(is_walked_to))
}

pub fn sealed(level: &Level, ledger: &Ledger) -> Option<String> {
    let (reach, locked) = (reach(level, ledger), locked_for_good(level, ledger));
    let is_near = |at: Point| at.neighbours().chain([at]).any(|tile| reach.steps_to(tile).is_some());
    let tiles = &level.content.tiles;
    let otherwise = level.wirings.iter().filter_map(|wiring| Some((wiring.at, wiring.otherwise?)));
    let mut exits = level.tiles.iter().map(|(at, &tile)| (at, tile)).chain(otherwise).filter(|&(_, tile)| {
        tiles[tile].exit.is_some()
            || tiles[tile].successors().any(|name| tiles[tiles.named(name)].exit.is_some())
    });
    let may_be_won = exits.any(|(at, _)| reach.steps_to(at).is_some() && !locked.contains(&at))
        || wired_exits(level).any(|at| at.is_none_or(is_near));
    (!may_be_won)
        .then(|| "no way leads to an exit, even if all that can burn, break, move or open does".to_owned())
}

pub fn unreachable(level: &Level, reach: &DistanceMap) -> Vec<Fault> {
    let exit_on = |at: Point| level.tile(at).and_then(|tile| tile.exit);
    let exits = Vec::from_iter(level.tiles.bounds().points().filter_map(|at| Some((at, exit_on(at)?))));
    let has_first_flame = level.player.first_flame || exits.iter().any(|&(_, exit)| exit == Exit::Goal);
    let exits = exits.into_iter().filter(|&(_, exit)| has_first_flame || exit == Exit::Down);
    let name_of = |at: Point| level.content.tiles.shown_name(level.tiles[at]).to_string();
    let mut things = Vec::from_iter(exits.map(|(at, _)| (Kind::UnreachableExit, at, name_of(at))));
    let no_exit = (things.is_empty() && wired_exits(level).next().is_none())
        .then(|| Fault::new(Kind::NoExit, level.start, "there is no way to win; add stairs, `>`"));

    things.extend(level.items.iter().map(|(at, item)| (Kind::UnreachableItem, *at, item.to_string())));
    things.extend(level.shrines.iter().map(|shrine| (Kind::UnreachableItem, shrine.at, "shrine".to_owned())));
    let cut_off = things.into_iter().filter(|&(_, at, _)| reach.steps_to(at).is_none());
    let is_cut_off = |at: Point| at.neighbours().all(|beside| reach.steps_to(beside).is_none());
    let hearths = level.hearths.iter().filter(|&(&at, hearth)| hearth.lit.is_none() && is_cut_off(at));
    let hearths = hearths.map(|(&at, hearth)| {
        (
            if hearth.gives == Gift::Stairs { Kind::UnreachableExit } else { Kind::UnreachableItem },
            at,
            "hearth".to_owned(),
        )
    });
    cut_off
        .chain(hearths)
        .map(|(kind, at, name)| Fault::new(kind, at, format!("no way leads from the start to the {name}")))
        .chain(no_exit)
        .collect()
}

/// Finds walls that touch only at a corner, between places that are otherwise well apart.
pub fn diagonal_leaks(level: &Level) -> Vec<Fault> {
    let is_wall = |at: Point| level.is_opaque(at) && !level.is_passable(at);
    let are_joined = |from: Point, to: Point| {
        let (mut reached, mut front) = (BTreeSet::from([from]), vec![from]);
        for _ in 0..LONGEST_WAY_ROUND {
            let next = front.into_iter().flat_map(|at| Direction::ORTHOGONAL.map(|side| at.step(side)));
            front = next.filter(|&at| !is_wall(at) && reached.insert(at)).collect();
        }
        reached.contains(&to)
    };
    let corners = Rect::of_size(level.tiles.size().x - 1, level.tiles.size().y - 1).points();
    let gaps = corners.flat_map(|at| {
        [(at, at.step(Direction::SouthEast)), (at.step(Direction::East), at.step(Direction::South))]
    });
    let leaks = gaps.filter(|&(a, b)| {
        let flanks = [Point::new(a.x, b.y), Point::new(b.x, a.y)];
        !is_wall(a) && !is_wall(b) && flanks.into_iter().all(is_wall) && !are_joined(a, b)
    });
    let fault = |(a, b)| {
        Fault::new(
            Kind::DiagonalLeak,
            a,
            format!("light, sight and feet pass between two walls to {b}; make either tile a wall"),
        )
    };
    leaks.map(fault).collect()
}
