//! A game that is rebuilt from the view plays as the real one does, as far as the player could know.

use rand::RngExt;

use super::*;
use crate::grid::Direction::{self, East};
use crate::mapgen::Stream;

#[test]
fn with_everything_in_view_a_search_foretells_each_turn_of_a_fight() {
    let map = ".r.....\n.....x.\n@..#...\n....x.b\n.......";
    let (mut turns, mut wounds) = (0, 0);
    let kinds = ["ember hound", "archer", "brazen bull", "mirror knight", "prism crab", "lamplighter"];
    for (seed, kind) in (0..).zip(kinds.repeat(5)) {
        let (mut game, mut random) = (with(kind, map, "ambient = 0.3"), Stream::Bot.start(seed, 0));
        game.reveal();
        for _ in 0..30 {
            let way = Direction::ALL[random.random_range(0..8)];
            let action = if random.random_ratio(1, 5) { Action::Aim(way) } else { Step(way) };
            // What a creature owes, or where it last saw the player, does not show.
            let is_plain = game.world.creatures().values().all(|creature| {
                creature.owed == 0
                    && creature.timers().count() == 0
                    && creature.mind == Mind::Hunting(game.view.player.at)
            });
            let (mut search, health) = (Search::of(game.view()), game.health());
            assert_eq!(search.act(action.clone()), game.act(action).map(drop));
            if is_plain && game.view.outcome.is_none() {
                assert_eq!(search.player(), &game.view.player, "{kind}");
                (turns, wounds) = (turns + 1, wounds + health - game.health());
            }
        }
    }
    assert!(turns > 100 && wounds > 100, "{turns} turns, {wounds} wounds");
}

#[test]
fn a_search_knows_nothing_that_the_player_does_not() {
    let [hidden, empty] = ["@.....#x", "@.....#."].map(|map| Search::of(with("grue", map, SHUT).view()));
    assert_eq!((hidden.foes().count(), hidden.world.level().tiles == empty.world.level().tiles), (0, true));
    assert!(hidden.world.level().is_walkable(Point::new(6, 0)));
}

#[test]
fn light_from_a_source_that_is_unknown_still_counts() {
    let lamp = format!("{SHUT}\n[[light]]\nat = [2, 0]\ncolor = '#f00'\nintensity = 2\nradius = 5");
    let mut game = with("dummy", "@x.", &lamp);
    let mut search = Search::of(game.view());
    search.act(Step(East)).unwrap();
    game.play(&[Step(East)]);
    assert_eq!([search.foes().next().unwrap().health, game.healths()[0]], [20 - (2 * 3 + 1); 2]);
}

/// Fronds, doors, smoke and fire each change what a light or a path would give.
#[test]
fn copies_that_share_their_work_play_as_copies_that_do_not() {
    let map = "..x.#....\n....+..x.\n@...#....\n.\"\"\"#.x..\n....+....";
    for (seed, kind) in (0..).zip(["prism crab", "watchman", "salamander", "censer", "weaver", "verger"]) {
        let mut game = with(kind, map, "[player]\nflame = 'green'");
        game.reveal();
        let (mut shared, mut random) = (game.world.clone(), Stream::Bot.start(seed, 0));
        shared.share_work();
        for _ in 0..20 {
            let (mut alone, mut copy) = (game.world.clone(), shared.clone());
            for _ in 0..12 {
                let way = Direction::ALL[random.random_range(0..5)];
                let action = if random.random_ratio(1, 5) { Action::Aim(way) } else { Step(way) };
                assert_eq!(alone.act(action.clone()), copy.act(action));
                let [alone, copy] = [&alone, &copy].map(|world| {
                    let light = world.level().tiles.bounds().points().map(|at| world.light_at(at));
                    (
                        Vec::from_iter(light),
                        Vec::from_iter(world.creatures().values().map(|creature| creature.at)),
                    )
                });
                assert_eq!(alone, copy, "{kind}");
            }
        }
    }
}
