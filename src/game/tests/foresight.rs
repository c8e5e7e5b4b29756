//! What the player is told will happen is what does.

use super::*;
use crate::grid::Direction;
use crate::level::Shutter;
use crate::mapgen::Stream;

#[test]
fn the_creatures_said_to_be_watching_a_step_are_those_that_then_see_it() {
    let map = "............\n.@...#...x..\n............\n..b.....r...\n............";
    let mut said = BTreeSet::new();
    for (kind, shutter) in ["archer", "ember hound", "archer, asleep = true", "moth, asleep = true"]
        .into_iter()
        .flat_map(|kind| Shutter::ALL.iter().map(move |shutter| (kind, shutter)))
    {
        let start = with(kind, map, &format!("lantern = '{shutter}'\nambient = 0.06"));
        for from in start
            .world
            .level()
            .tiles
            .bounds()
            .grown(-1)
            .points()
            .filter(|&at| start.world.level().is_walkable(at) && at.x < 8)
        {
            let mut game = start.clone();
            game.world.move_player(from);
            game.catch_up();
            let is_known = !game.view.creatures.is_empty() && game.view.memory(Point::new(5, 1)).is_some();
            for to in from.neighbours().filter(|&to| is_known && game.view.step_cost(to).is_some()) {
                let is_said = !game.view.foresight().watchers_of(to).is_empty();
                let mut after = game.clone();
                after.world.move_player(to);
                let creature = after.world.creatures().values().next().unwrap();
                let is_lured = kind.starts_with("moth")
                    && after.sight().sees(creature.at)
                    && after.world.player().shows_a_flame_to(creature.at);
                assert_eq!(
                    is_said,
                    after.world.notices_player(creature) || is_lured,
                    "{kind}, {shutter}: {from} to {to}"
                );
                said.insert(is_said);
            }
        }
    }
    assert_eq!(said.len(), 2);
}

#[test]
fn the_light_foreseen_for_a_beam_is_the_light_that_it_gives() {
    let mut game = game(".........\n.@..1....\n...#.....\n.......r.", "");
    game.reveal();
    for aim in Direction::ALL {
        let falling =
            game.view.lantern_light(&Player { shutter: Shutter::Beam, aim, ..game.view.player.clone() });
        let mut after = game.clone();
        after.play(&[Action::Aim(aim)]);
        for at in game.view.bounds().points() {
            let foreseen = game.view.foresight().glimpse_under(&falling, at).unwrap().brightest().channels();
            let real = after.view.glimpse(at).unwrap().brightest().channels();
            assert!(
                foreseen.iter().zip(real).all(|(foreseen, real)| (foreseen - real).abs() < 0.001),
                "{aim:?} {at}"
            );
        }
    }
}

#[test]
fn whatever_is_seen_in_range_among_pillars_is_hit_and_the_preview_agrees() {
    use rand::RngExt;
    let (missile, mut hits) = (Missile::Flame(Hue::Red), 0);
    for seed in 0..40 {
        let mut random = Stream::Play.start(seed, 0);
        let symbol = |index| match index {
            _ if index % 18 == 17 => '\n',
            _ if index == 8 * 18 + 8 => '@',
            _ => {
                if random.random_ratio(1, 6) {
                    '#'
                } else {
                    '.'
                }
            }
        };
        let lighting = if seed % 4 == 0 { "rays" } else { "faces" };
        let game = game(
            &String::from_iter((0..17 * 18).map(symbol)),
            &format!("ambient = 1\nlighting = '{lighting}'"),
        );
        let is_a_target = |&at: &Point| {
            game.world.level().is_walkable(at)
                && at.is_within(game.view.player.at, 8)
                && at != game.view.player.at
        };
        for target in game.sight().tiles().filter(is_a_target) {
            let flight = missile.flight(game.world.player(), target, rules::Path::BySight, &game.world);
            assert_eq!(flight.last(), Some(&target), "seed {seed}");
            assert_eq!(game.view.flight(&missile, target).last(), Some(&target), "seed {seed}");
            hits += 1;
        }
    }
    assert!(hits > 2000, "{hits}");
}
