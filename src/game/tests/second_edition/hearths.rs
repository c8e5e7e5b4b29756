//! Kindling a hearth, those that answer it, and what it gives.

use super::*;
use crate::grid::Direction::{East, West};

const HURT: &str = "[player]\nhealth = 3";

fn answered_by(creature: &str, from: i32) -> String {
    format!("answer = [{{ creature = '{creature}', from = [{from}, 0] }}]")
}

#[test]
fn kindling_takes_a_turn_and_a_spare_and_floods_the_room_with_its_hue() {
    let mut game = by_a_hearth("@H..........", &answered_by("dummy", 11), "[player]\nspares = ['blue']");
    assert_eq!(game.act(Action::Kindle(Point::new(1, 0), Hue::Red)), Err(Refusal::NoSpare));
    game.kindle(Hue::Blue);
    assert_eq!((game.view.turn, game.view.player.spares.len(), game.hues_on(7, 0)), (1, 0, vec![Hue::Blue]));
}

#[test]
fn the_last_flame_is_shared_with_the_hearth() {
    let mut game = by_a_hearth("@H", "", &burning(Hue::Red));
    game.kindle(Hue::Red);
    assert_eq!((game.stage(), game.view.player.is_shining()), (Stage::Held(Hue::Red), true));
}

#[test]
fn it_takes_hold_after_sixteen_turns_and_heals_by_its_embers_and_the_survivors_flee() {
    let mut game = by_a_hearth("@H....", &answered_by("dummy", 5), HURT);
    game.kindle(Hue::White);
    game.repeat(WAIT, 14);
    assert_eq!((game.health(), game.healths().len()), (3, 1));
    game.play(&[WAIT]);
    assert_eq!((game.stage(), game.health(), game.healths().len()), (Stage::Held(Hue::White), 7, 0));
}

#[test]
fn it_takes_hold_at_once_when_all_have_come_and_are_dead() {
    let answer =
        "answer = [{ creature = 'moth', from = [0, 0] }, { creature = 'moth', turn = 4, from = [0, 0] }]";
    let mut game = by_a_hearth(".@H", answer, "");
    game.kindle(Hue::White);
    game.play(&[Step(West), WAIT, WAIT]);
    assert!(game.view.hearths[0].fire.is_kindled());
    game.play(&[Step(West)]);
    assert_eq!(game.stage(), Stage::Held(Hue::White));
}

#[test]
fn a_marked_blow_takes_one_ember_and_a_heavy_one_two() {
    let embers = |creature| {
        let mut game = by_a_hearth("@H.", &answered_by(creature, 2), "");
        game.kindle(Hue::White);
        game.play(&[WAIT]);
        let marked = game.embers();
        game.play(&[WAIT]);
        [marked, game.embers()]
    };
    assert_eq!(["moth", "cinder beetle"].map(embers), [[4, 3], [4, 2]]);
}

#[test]
fn an_attacker_turns_on_a_player_who_is_beside_it() {
    let mut game = by_a_hearth("@H\n..", "answer = [{ creature = 'moth', from = [1, 1] }]", "");
    game.kindle(Hue::White);
    game.repeat(WAIT, 3);
    assert_eq!((game.embers(), game.health()), (4, UNHURT - 3));
}

#[test]
fn one_that_is_put_out_hurts_the_player_and_can_be_lit_again_for_no_healing() {
    let mut game = by_a_hearth("@H.", &answered_by("cinder beetle", 2), HURT);
    game.kindle(Hue::White);
    assert!(game.repeat(WAIT, 4).contains(&What::HearthPutOut { harm: 2 }));
    game.world.dismiss(state::Summons::Hearth(Point::new(1, 0)));
    game.kindle(Hue::White);
    assert_eq!((game.stage(), game.health()), (Stage::Held(Hue::White), 1));
}

#[test]
fn those_that_put_out_a_shrines_hearth_leave_and_it_raises_no_shrine() {
    let answer = "answer = [{ creature = 'cinder beetle', from = [2, 0] }, { creature = 'moth', turn = 9 }]";
    let mut game = by_a_hearth("@H.", &format!("gives = 'shrine', {answer}"), "");
    game.kindle(Hue::White);
    assert!(game.repeat(WAIT, 4).contains(&What::Fled));
    assert!(!game.repeat(WAIT, 12).contains(&What::Answered));
    game.kindle(Hue::White);
    assert!(game.view.hearths[0].fire.is_held() && game.view.offers().is_empty());
}

#[test]
fn one_that_was_put_out_keeps_the_turns_that_it_has_burnt() {
    let mut game = by_a_hearth("@H.", &answered_by("cinder beetle", 2), "");
    while game.view.hearths[0].is_cold() && game.view.turn < 40 {
        game.kindle(Hue::White);
        (0..6).find(|_| game.play(&[WAIT]).contains(&What::HearthPutOut { harm: 2 }));
    }
    assert!(game.view.hearths[0].fire.is_held());
}

#[test]
fn its_flame_cannot_be_dipped_in_until_it_takes_hold_and_then_comes_back_as_a_spare() {
    let mut game = by_a_hearth("@H...", &answered_by("dummy", 4), "[player]\nspares = ['red']");
    game.kindle(Hue::Red);
    assert_eq!(game.act(Action::Dip(Point::new(1, 0))), Err(Refusal::NoHolderInReach));
    game.repeat(WAIT, 15);
    assert_eq!(game.view.player.spares, [Hue::Red]);
    game.play(&[Action::Dip(Point::new(1, 0))]);
}

#[test]
fn neither_stairs_nor_a_chasm_lead_past_a_cold_hearth() {
    let mut game = by_a_hearth(":@>H", "", "");
    assert_eq!(
        game.act(Action::Dare(West)).map(|_| (game.view.player.at.x, game.health())),
        Ok((1, UNHURT - 3))
    );
    game.play(&[Step(East)]);
    assert_eq!(game.act(Action::Descend), Err(Refusal::HearthIsCold));
    game.kindle(Hue::White);
    game.play(&[Action::Descend]);
    assert_eq!(game.view.outcome, Some(Outcome::Cleared));
}

#[test]
fn a_shrines_hearth_does_not_heal_but_raises_a_shrine_underfoot() {
    let mut game = by_a_hearth("@H", "gives = 'shrine'", HURT);
    assert!(game.kindle(Hue::White).contains(&What::AtShrine));
    assert_eq!((game.health(), game.view.offers()[&Point::new(0, 0)].len()), (3, 3));
}

#[test]
fn stairs_raise_health_to_seven_and_no_higher() {
    let after_the_stairs = |health: u32| {
        let lamphouse = Arc::new(Lamphouse::load(&Assets::default()).unwrap());
        let mut level = game("@>", "depth = 0").level().clone();
        level.player.health = Some(health);
        let mut game = Game::new(level, Some(lamphouse));
        game.play(&[Step(East), Action::Descend]);
        game.health()
    };
    assert_eq!([2, 9].map(after_the_stairs), [7, 9]);
}

#[test]
fn groups_that_are_given_no_way_in_come_by_different_doorways() {
    let map = "#.#############\n#.............#\n#......H@.....#\n#.............#\n#############.#";
    let game = by_a_hearth(map, "answer = [{ creature = 'moth' }, { creature = 'archer' }]", "");
    let ways = BTreeSet::from_iter(game.view.hearths[0].hearth.ways_in().map(|from| from.x < 7));
    assert_eq!(ways.len(), 2);
}

#[test]
fn no_throw_is_promised_to_reach_one_that_is_shown_behind_a_wall() {
    let answer = "answer = [{ creature = 'dummy', from = [4, 0] }]";
    let mut game = by_a_hearth("H@#..\n.....", answer, "");
    game.kindle(Hue::White);
    let at = game.view.creatures[0].at;
    assert_eq!((at, game.view.flight(&Missile::Flame(Hue::Red), at)), (Point::new(4, 0), Vec::new()));
}

#[test]
fn a_white_hearth_takes_hold_at_once_against_those_that_can_never_come_near() {
    let is_held = |(kind, hue)| {
        let mut game = by_a_hearth("@H.........", &answered_by(kind, 10), "[player]\nspares = ['red']");
        game.kindle(hue);
        game.view.hearths[0].fire.is_held()
    };
    let fights = [("snuffer", Hue::White), ("snuffer", Hue::Red), ("snow owl", Hue::White)];
    assert_eq!(fights.map(is_held), [true, false, false]);
}

#[test]
fn only_the_hearth_of_the_stairs_is_still_fought_for_once_it_is_put_out() {
    let is_contested = |gives| {
        let keys = format!("gives = '{gives}', answer = [{{ creature = 'dummy', from = [4, 0] }}]");
        let mut game = by_a_hearth("H@...", &keys, "");
        game.kindle(Hue::White);
        game.world
            .change_hearth(Point::new(0, 0), |fire| (fire.stage, fire.was_put_out) = (Stage::Cold, true));
        game.play(&[WAIT]);
        game.view.hearths[0].is_contested()
    };
    assert_eq!(["stairs", "health", "shrine"].map(is_contested), [true, false, false]);
}
