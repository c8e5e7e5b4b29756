//! The game's own depths, after everything has been placed.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::ops::Range;
use std::path::Path;

use super::LAMPHOUSE;
use crate::content::{Content, Exit, Hue};
use crate::game::{Action, Game, Outcome, What};
use crate::grid::{Direction, DistanceMap, Point};
use crate::level::{Gift, Level};
use crate::source::{Assets, Name};

fn levels(seeds: Range<u64>) -> impl Iterator<Item = (String, Level)> {
    let places =
        seeds.flat_map(|seed| LAMPHOUSE.places().map(move |(depth, branch, _)| (seed, depth, branch)));
    places.map(|(seed, depth, branch)| {
        (format!("seed {seed}, depth {depth}{branch}"), LAMPHOUSE.level_on(seed, depth, branch).unwrap())
    })
}

/// The first, having checked that there is one for each place below.
fn exit_of(level: &Level) -> Point {
    let exits = Vec::from_iter(
        level
            .tiles
            .bounds()
            .points()
            .filter(|&at| matches!(level.tile(at).unwrap().exit, Some(Exit::Down | Exit::Goal))),
    );
    assert_eq!(
        exits.len(),
        LAMPHOUSE.branches(level.depth.unwrap() + 1).count().max(1),
        "{}, seed {}",
        level.name,
        level.seed
    );
    exits[0]
}

fn shortest_way(level: &Level) -> Option<Vec<Point>> {
    let walk = DistanceMap::flood(exit_of(level), u32::MAX, level.tiles.bounds(), |at| level.is_walkable(at));
    walk.way_from(level.start)
}

/// The wick lets the lantern stay open in gas, which keeps dread away.
fn make_peaceful(level: &mut Level) {
    level.spawns.clear();
    level.hearths.values_mut().for_each(|hearth| hearth.lit = Some(Hue::White));
    level.player.items = vec![Name::new("waxed wick")];
}

/// Plays each level to its end by real steps, with the creatures taken out and the hearths lit.
fn walk_to_the_exit(seeds: Range<u64>) {
    for (place, mut level) in levels(seeds) {
        let near = DistanceMap::flood(level.start, 13, level.tiles.bounds(), |at| level.is_walkable(at));
        assert!(level.spawns.iter().all(|spawn| near.steps_to(spawn.at).is_none()), "{place}");
        make_peaceful(&mut level);
        let way = shortest_way(&level).expect(&place);
        // The First Flame may lie near the start, but a hearth elsewhere must be lit before it can be taken.
        let (&hearth, plan) =
            level.hearths.iter().find(|(_, hearth)| hearth.gives == Gift::Stairs).expect(&place);
        let by_the_hearth = level.start.steps_to(hearth) + hearth.steps_to(exit_of(&level));
        // No depth is over in a few steps. An arena may be near the start, since its fight is long.
        let is_guarded = plan.guardian(&level.content).is_some();
        assert!(is_guarded || way.len().max(by_the_hearth as usize) >= 12, "{place}");
        let is_goal = level.tile(exit_of(&level)).unwrap().exit == Some(Exit::Goal);
        assert_eq!(is_goal, level.depth == Some(LAMPHOUSE.deepest()), "{place}");

        // The deepest is walked out of again, and those that the climb passes are walked backwards.
        let back = Vec::from_iter(way.iter().rev().copied());
        let depth = level.depth.unwrap();
        if let Some(mut climb) = LAMPHOUSE
            .level_above(level.seed, depth + 1, &[(depth, level.branch)].into())
            .map(Result::unwrap)
            .filter(|climb| climb.depth == Some(depth))
        {
            assert!(
                climb.tiles == level.tiles && level.tiles[climb.start] == level.tiles[back[0]],
                "{place}"
            );
            climb.start = back[0];
            make_peaceful(&mut climb);
            climb.player.first_flame = true;
            walk(Game::new(climb, None), &back, (depth > 0).then_some(Action::Ascend), &place);
        }
        let (way, last) =
            if is_goal { ([&way, &back[1..]].concat(), Action::Ascend) } else { (way, Action::Descend) };
        walk(Game::new(level, None), &way, Some(last), &place);
    }
}

fn walk(mut game: Game, way: &[Point], last: Option<Action>, place: &str) {
    let steps = way.windows(2).map(|step| Action::Step(Direction::from_signs(step[1] - step[0]).unwrap()));
    for action in steps.chain(last) {
        let health = game.view().player.health;
        let events = game.act(action).expect(place);
        assert!(game.view().player.health >= health, "{place}: hurt on {}", game.view().player.at);
        assert!(!events.iter().any(|event| matches!(event.what, What::Blast { .. })), "{place}");
    }
    assert!(game.view().outcome.as_ref().is_some_and(Outcome::is_win), "{place}");
}

#[test]
fn every_depth_can_be_walked_to_its_end_unhurt() {
    // Seed 19 would put a gas vent beside an arena's flames.
    walk_to_the_exit(12..20);
}

#[test]
#[ignore = "takes minutes; run it after changing a generator, a definition or a vault"]
fn every_depth_of_a_thousand_seeds_can_be_walked_to_its_end_unhurt() {
    walk_to_the_exit(0..1000);
}

#[test]
fn each_depth_has_two_hearths_in_reach_with_two_hues_near_and_a_group_of_two_kinds() {
    for (place, level) in levels(0..25) {
        let walk =
            DistanceMap::flood(level.start, u32::MAX, level.tiles.bounds(), |at| level.is_walkable(at));
        let game = Game::new(level, None);
        let level = game.level();
        let gifts = Vec::from_iter(level.hearths.values().map(|hearth| hearth.gives));
        assert!(gifts.contains(&Gift::Stairs) && gifts.contains(&Gift::Shrine), "{place}: {gifts:?}");
        let mut hues = BTreeSet::new();
        for (&at, hearth) in &level.hearths {
            assert!(at.neighbours().any(|beside| walk.steps_to(beside).is_some()), "{place}");
            assert!(hearth.ways_in().all(|from| from.steps_to(at) >= 3), "{place}");
            if let Some(guardian) = hearth.guardian(&level.content) {
                assert_eq!(
                    (
                        hearth.gives,
                        LAMPHOUSE.definition(level.depth.unwrap(), level.branch).unwrap().guardian()
                    ),
                    (Gift::Stairs, Some(guardian)),
                    "{place}"
                );
                // An arena has the flames that its fight needs.
                hues.extend(Hue::ALL);
                continue;
            }
            let near = level.holders.iter().filter(|holder| holder.at.steps_to(at) <= 7);
            let near = BTreeSet::from_iter(near.filter_map(|holder| holder.flame));
            assert!(near.len() >= 2, "{place}");
            hues.extend(near);

            let kinds = BTreeSet::from_iter(hearth.answer.iter().map(|answerers| &answerers.creature));
            let attackers = kinds.iter().filter(|&&kind| level.content.creatures[kind].attacks_hearths());
            assert_eq!((kinds.len(), attackers.count()), (2, 1), "{place}");
        }
        assert_eq!(hues.len(), Hue::ALL.len(), "{place}");
    }
}

#[test]
fn nothing_roused_is_in_view_at_the_start_of_a_depth() {
    for (place, level) in levels(0..25) {
        assert!(Game::new(level, None).view().creatures.iter().all(|seen| !seen.mood.is_roused()), "{place}");
    }
}

/// With `RUSHLIGHT_UPDATE_SEEDS` set, this writes the catalogue before checking it.
#[test]
fn the_catalogue_of_seeds_still_holds() {
    let built_in = Content::load(&Assets::default()).unwrap();
    let mut catalogue = String::new();
    for (place, level) in levels(1..4) {
        let fnv = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        let hash = level.to_toml(&built_in).bytes().fold(0xcbf2_9ce4_8422_2325, fnv);
        let (start, exit, creatures, holders) =
            (level.start, exit_of(&level), level.spawns.len(), level.holders.len());
        writeln!(
            catalogue,
            "{place}: from {start} to {exit}, {creatures} creatures, {holders} holders, {hash:016x}"
        )
        .unwrap();
    }
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/seeds.txt");
    if std::env::var_os("RUSHLIGHT_UPDATE_SEEDS").is_some() {
        std::fs::write(&path, &catalogue).unwrap();
    }
    let kept = std::fs::read_to_string(path).unwrap();
    assert_eq!(Vec::from_iter(catalogue.lines()), Vec::from_iter(kept.lines()));
}
