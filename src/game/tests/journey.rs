//! The way down, the closing dark, and the way out.

use super::*;
use crate::grid::Direction::{self, East, West};
use crate::level::Shutter;

/// Puts the player beside the way on, alone, and steps onto it.
fn reach_the_way_on(game: &mut Game) {
    game.reveal();
    game.world.progress.revealed = false;
    let level = game.world.level();
    let exit = level.tiles.bounds().points().find(|&at| game.view.is_way_on(at)).unwrap();
    let way = Direction::ALL.into_iter().find(|&way| level.is_walkable(exit.step(way))).unwrap();
    for id in Vec::from_iter(game.world.creatures().keys().copied()) {
        game.world.remove_creature(id);
    }
    game.world.change_player(|player| player.at = exit.step(way));
    *game = game.snapshot().into_game();
    game.play(&[Action::Dare(way.opposite())]);
}

#[test]
fn a_run_goes_down_for_the_first_flame_and_up_to_the_dawn() {
    let mut game = run(3, 0);
    let (beacon, dusk) = (game.view.player.at, game.view.hour.unwrap());
    game.world.change_player(|player| player.health = 7);
    for depth in 0..8 {
        assert_eq!((game.view.depth, game.world.player().health), (Some(depth), 7));
        game.light_the_hearths();
        reach_the_way_on(&mut game);
        assert_eq!(game.act(Action::Ascend), Err(Refusal::NoWayBack));
        game.play(&[Action::Descend]);
    }
    game.light_the_hearths();
    reach_the_way_on(&mut game);
    assert!(game.view.player.bears_first_flame && game.view.outcome.is_none());

    for depth in [4, 1, 0] {
        reach_the_way_on(&mut game);
        game.play(&[Action::Ascend]);
        assert_eq!((game.view.depth, game.act(Action::Descend)), (Some(depth), Err(Refusal::WrongWay)));
        assert!(game.world.level().holders.iter().all(|holder| holder.flame.is_none()));
        assert!(game.view.hearths.iter().all(|seen| seen.fire.is_held()), "the hearths burn on");
        assert_eq!(game.view.tiles_known, game.view.bounds().area(), "the way is remembered");
    }
    assert!(dusk > 17.0 && game.view.hour < Some(6.0));
    reach_the_way_on(&mut game);
    assert_eq!((game.view.player.at, game.view.outcome.clone()), (beacon, Some(Outcome::Dawn)));
    assert!(game.view.hour > Some(6.0));
}

#[test]
fn the_first_flame_cannot_be_shuttered_spent_or_lost() {
    let mut game =
        with("moth", "@w....x", "lantern = 'shut'\n[player]\nfirst_flame = true\nspares = ['red']");
    for action in [Action::Shutter, Action::Aim(East), Action::Load(Hue::Red)] {
        assert_eq!(game.act(action), Err(Refusal::FirstFlame));
    }
    game.play(&[Step(East)]);
    game.repeat(WAIT, 200);
    assert_eq!(
        (game.view.player.shutter, game.band_at(1, 0), game.healths()),
        (Shutter::Open, Band::Bright, vec![])
    );
}

#[test]
fn the_first_flame_wins_at_once_only_where_there_is_no_way_out() {
    let goal = "[[place]]\nat = [2, 0]\ntile = 'first flame'";
    assert_eq!(game(".@.", goal).play(&[Step(East)]), [What::Ended(Outcome::Won)]);
    let mut game = game("<@.", goal);
    assert_eq!(game.play(&[Step(East)]), [What::TookFirstFlame]);
    assert_eq!(game.play(&[Step(West), Step(West), Action::Ascend]), [What::Ended(Outcome::Won)]);
}

#[test]
fn the_dark_closes_in_with_fair_warning_and_its_snuffers_eat_the_flames() {
    let mut game = game("@........................+*", &format!("{SHUT}\ndark_closes = 70"));
    assert_eq!(game.repeat(WAIT, 10), [What::DarkGathers]);
    assert_eq!(game.repeat(WAIT, 60), [What::CameFromTheDark]);
    game.repeat(WAIT, 14);
    assert_eq!(game.world.level().holders[0].flame, None);
}

#[test]
fn a_sign_is_read_by_stepping_on_it() {
    let mut game = game("@.", "[[place]]\nat = [1, 0]\nsign = 'Mind the step'");
    assert_eq!(game.play(&[Step(East)]), [What::Read("Mind the step".to_owned())]);
}
