//! Generated puzzles, played by the real rules.

use std::ops::Range;

use super::LAMPHOUSE;
use crate::content::Hue;
use crate::game::{Action, Game, What};
use crate::grid::{Direction, DistanceMap, Point};
use crate::level::{Flame, Level, Shutter};
use crate::mapgen::Stream;
use crate::mapgen::puzzle::Puzzle;

fn puzzles(seeds: Range<u64>) -> impl Iterator<Item = (u64, Puzzle)> {
    seeds.map(|seed| (seed, Puzzle::generate(&LAMPHOUSE.content, &mut Stream::Layout.start(seed, 0))))
}

/// Walks to `goal`, and takes a last step onto it or into it. Gives what came of that.
fn walk_into(game: &mut Game, goal: Point) -> Option<Vec<What>> {
    let level = game.level();
    let way = DistanceMap::flood(goal, u32::MAX, level.tiles.bounds(), |at| level.is_walkable(at));
    let way = way.way_from(game.view().player.at)?;
    let steps = way.windows(2).map(|step| Action::Step(Direction::from_signs(step[1] - step[0]).unwrap()));
    Some(game.play(&Vec::from_iter(steps)))
}

fn is_open(game: &Game) -> bool {
    game.level().is_walkable(game.level().runes[0].door)
}

fn solve(seeds: Range<u64>) {
    for (seed, Puzzle { level, solution }) in puzzles(seeds) {
        assert!((2..=4).contains(&solution.len()), "seed {seed}");
        let (shrine, mut game) = (level.shrines[0].at, Game::new(level, None));
        for mirror in solution {
            assert!(!is_open(&game), "seed {seed}");
            assert!(walk_into(&mut game, mirror).unwrap().contains(&What::Swivelled), "seed {seed}");
        }
        assert!(
            walk_into(&mut game, shrine).is_some_and(|last| last.contains(&What::AtShrine)),
            "seed {seed}"
        );
    }
}

/// From every tile, in every direction and hue. Each aim is the first thing done in a fresh game.
fn try_every_aim(seeds: Range<u64>) {
    for (seed, Puzzle { level, .. }) in puzzles(seeds) {
        let walk =
            DistanceMap::flood(level.start, u32::MAX, level.tiles.bounds(), |at| level.is_walkable(at));
        for (&start, &hue) in
            walk.nearest_first().iter().flat_map(|at| Hue::ALL.iter().map(move |hue| (at, hue)))
        {
            let mut level = Level { start, lantern: Shutter::Shut, ..level.clone() };
            level.player.flame = Flame::of(Some(hue));
            let before = Game::new(level, None);
            for way in Direction::ALL {
                let mut game = before.clone();
                game.play(&[Action::Aim(way)]);
                assert!(!is_open(&game), "seed {seed}: {hue} from {start}");
            }
        }
    }
}

#[test]
fn each_puzzle_is_solved_by_its_own_solution_and_no_sooner() {
    solve(0..200);
}

#[test]
fn no_single_aim_opens_a_puzzle() {
    try_every_aim(0..5);
}

#[test]
#[ignore = "takes minutes; run it after changing puzzles, or how light is cast"]
fn a_thousand_puzzles_are_solved_by_their_solutions_and_by_no_single_aim() {
    solve(1000..2000);
    try_every_aim(1000..2000);
}

#[test]
fn a_puzzle_can_still_be_solved_once_it_is_turned_and_set_in_a_depth() {
    let with_puzzles = LAMPHOUSE.places().filter(|(.., definition)| definition.puzzles > 0);
    let levels = with_puzzles.flat_map(|(depth, branch, _)| {
        (0..6).map(move |seed| LAMPHOUSE.level_on(seed, depth, branch).unwrap())
    });
    let mut solved = 0;
    for mut level in levels {
        let dark_glass = level.content.tiles.built_in("dark glass");
        let Some(rune) = level.runes.iter().find(|rune| level.tiles[rune.at.step(rune.side)] == dark_glass)
        else {
            continue;
        };
        let door = rune.door;
        let is_a_swivel = |&at: &Point| level.tile(at).unwrap().swivels.is_some() && at.steps_to(door) <= 7;
        let mirrors = Vec::from_iter(level.tiles.bounds().points().filter(is_a_swivel));
        level.spawns.clear();
        let opens = |setting: u32| {
            let mut level = level.clone();
            for (_, &at) in (0..).zip(&mirrors).filter(|(bit, _)| setting >> bit & 1 == 1) {
                level.tiles[at] =
                    level.content.tiles.named(level.tile(at).unwrap().swivels.as_ref().unwrap());
            }
            Game::new(level, None).level().is_walkable(door)
        };
        let mut settings = Vec::from_iter(0..1u32 << mirrors.len());
        settings.sort_by_key(|setting| setting.count_ones());
        let fewest = settings.into_iter().find(|&setting| opens(setting)).map(u32::count_ones);
        assert!(matches!(fewest, Some(2..=4)), "{}, seed {}: {fewest:?}", level.name, level.seed);
        solved += 1;
    }
    assert!(solved >= 20, "{solved}");
}
