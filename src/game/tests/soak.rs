//! Random play, with everything that must always hold checked after each action.

use super::*;
use crate::bots::{self, BotKind};
use crate::content::{Gait, Measure};
use crate::level::Mount;
use crate::light::Rgb;

/// All that is stored of a game, and all that is derived from it.
fn state(game: &Game) -> (String, Vec<Glimpse>, Vec<SeenCreature>, Vec<Rgb>) {
    let field = game.world.field();
    let tiles = game.world.level().tiles.bounds().points();
    let light =
        tiles.flat_map(|at| field.surfaces(at, field.faces(at)).map(move |surface| field.on(at, surface)));
    let mut glimpses = game.view.glimpses().to_vec();
    glimpses.sort_by_key(|glimpse| glimpse.at);
    (serde_json::to_string(&game.snapshot()).unwrap(), glimpses, game.view.creatures.clone(), light.collect())
}

fn check_invariants(game: &Game) {
    let (state::Scene { player, creatures, level, .. }, outcome) =
        (game.world.scene(), &game.world.progress.outcome);
    assert!(level.is_passable(player.at) && game.world.occupant(player.at).is_none());
    assert!(player.health <= player.measure(Measure::Health) && player.items.len() <= 6);
    assert_eq!(player.health == 0, outcome.as_ref().is_some_and(|outcome| !outcome.is_win()));
    assert!(player.spares.len() <= player.measure(Measure::Spares) as usize);
    assert!(
        player.flame.is_none_or(|flame| flame.fuel > 0)
            && !(player.bears_first_flame && player.flame.is_some())
    );
    assert!(creatures.iter().all(|(&id, creature)| game.world.occupant(creature.at) == Some(id)));
    for creature in creatures.values() {
        assert!((1..=creature.def.health).contains(&creature.health));
        assert!(level.suits(if creature.clings { Gait::Clings } else { Gait::Flies }, creature.at));
    }
    assert!(level.holders.is_sorted_by(|a, b| a.at < b.at));
    assert!(level.holders.iter().all(|holder| holder.mount != Mount::Loose || holder.flame.is_some()));
}

fn check_that_no_light_is_overlooked(game: &Game) {
    let (field, lighting) = (game.world.field(), game.world.lighting());
    for at in game.level().tiles.bounds().points().filter(|&at| !lighting.may_reach(at)) {
        assert!(
            field.surfaces(at, field.faces(at)).all(|surface| field.on(at, surface) == field.ambient()),
            "{at}"
        );
    }
}

/// Flames can be spent, but only dipping, a hearth and the stairs make one.
fn count_flames(game: &Game) -> usize {
    let state::Scene { player, creatures, level, .. } = game.world.scene();
    let held = level.holders.iter().filter(|holder| holder.flame.is_some()).count();
    player.spares.len() + held + creatures.values().map(|creature| creature.flames.len()).sum::<usize>()
}

/// Random play alone would seldom leave the first room, so now and then the hasty bot takes over,
/// and the player is given things to use.
fn soak(actions: u32) {
    let lamphouse = Arc::new(Lamphouse::load(&Assets::default()).unwrap());
    let items = Vec::from_iter(lamphouse.content.items.keys().cloned());
    let mut mashed = 0;
    for seed in 0u64.. {
        let mut level = lamphouse.level(seed, seed as u32 % 9).unwrap();
        level.player.items = items.iter().cycle().skip(seed as usize).step_by(5).take(6).cloned().collect();
        (level.player.spares, level.dark_closes) = (Hue::ALL[seed as usize % 3..][..1].to_vec(), Some(150));
        level.player.first_flame = seed % 7 == 6;
        let mut game = Game::new(level, Some(Arc::clone(&lamphouse)));
        let (mut masher, mut hasty) = (bots::start(BotKind::Random, seed), bots::start(BotKind::Hasty, seed));
        let mut last = Ok(Vec::new());
        for turn in 0..600 {
            let is_random = turn % 100 >= 30;
            let action = if is_random { &mut masher } else { &mut hasty }.choose(&game.view, &last);
            let (flames, depth, turn_before) = (count_flames(&game), game.view.depth, game.view.turn);
            let mut restored = (turn % 97 == 0).then(|| {
                serde_json::from_str::<Snapshot>(&state(&game).0).unwrap().restore(&lamphouse).unwrap()
            });
            last = game.act(action.clone());

            check_invariants(&game);
            let has_held = last.iter().flatten().any(|event| matches!(event.what, What::TookHold { .. }));
            let may_make_one = matches!(action, Action::Dip(_)) || has_held || game.view.depth != depth;
            assert!(count_flames(&game) <= flames || may_make_one, "seed {seed}: {action:?}");
            assert!(last.is_ok() || game.view.turn == turn_before);
            if let Some(restored) = &mut restored {
                check_that_no_light_is_overlooked(&game);
                assert_eq!(restored.act(action), last, "seed {seed}, action {turn}");
                assert!(state(restored) == state(&game), "seed {seed}, action {turn}");
            }
            if is_random {
                mashed += 1;
            }
            if mashed == actions {
                return;
            } else if game.view.outcome.is_some() {
                break;
            }
        }
    }
}

#[test]
fn random_actions_break_nothing_and_a_restored_game_goes_on_the_same() {
    soak(6_000);
}

#[test]
#[ignore = "takes minutes; run it after changing a rule"]
fn a_million_random_actions_break_nothing() {
    soak(1_000_000);
}
