//! Flames with no fuel, the beam, hues that combine, and dread.

use super::*;
use crate::game::Action::{Aim, Dip, Follow, Load};
use crate::grid::Direction::{East, North, South, West};

#[test]
fn a_flame_never_burns_out_and_cannot_be_breathed() {
    let mut game = game("@", "[player]\nhealth = 3\nspares = ['red']");
    game.repeat(WAIT, 300);
    assert!(game.view.player.is_shining());
    assert_eq!(game.act(Action::Breathe(Hue::Red)), Err(Refusal::NotInTheseRules));
}

#[test]
fn dipping_takes_a_hue_and_leaves_the_flame_and_swapping_loses_none() {
    let mut game = game("r@", &burning(Hue::Green));
    game.play(&[Dip(Point::new(0, 0))]);
    let held = |game: &Game| (game.view.player.flame.unwrap().hue, game.view.player.spares.clone());
    assert_eq!((held(&game), game.lit_holders()), ((Hue::Red, vec![Hue::Green]), 1));
    game.play(&[Load(Hue::Green)]);
    assert_eq!((held(&game), game.view.turn), ((Hue::Green, vec![Hue::Red]), 1));
}

#[test]
fn work_on_the_lantern_is_free_once_a_turn_and_always_at_a_kindled_hearth() {
    let mut game = by_a_hearth("@H...", "answer = [{ creature = 'dummy' }]", "");
    let turns_for_two_aims = |game: &mut Game| {
        let before = game.view.turn;
        game.play(&[Aim(East), Aim(West)]);
        game.view.turn - before
    };
    assert_eq!(turns_for_two_aims(&mut game), 1);
    game.kindle(Hue::White);
    assert_eq!(turns_for_two_aims(&mut game), 0);
}

#[test]
fn going_from_the_beam_to_an_open_lantern_is_free_but_a_glance_is_not() {
    let turns = |keys: &str, actions: &[Action]| {
        let mut game = game("@", keys);
        game.play(actions);
        game.view.turn
    };
    let (to_open, glance) = ([Action::Shutter, Action::Shutter], [Aim(East), Action::Shutter]);
    assert_eq!([turns(&beaming(Hue::Red), &to_open), turns(SHUT, &glance)], [0, 1]);
}

#[test]
fn a_swap_is_free_and_leaves_the_aim_free() {
    let mut game = game("@", "[player]\nspares = ['red']");
    game.play(&[Load(Hue::Red), Aim(East), Load(Hue::White)]);
    assert_eq!(game.view.turn, 0);
}

#[test]
fn the_beam_follows_a_foe() {
    let mut game = game("..\n@x\n..", "");
    game.play(&[Follow(Point::new(1, 1)), Step(North)]);
    assert_eq!(game.view.player.aim, crate::grid::Direction::SouthEast);
}

#[test]
fn passing_the_beam_from_foe_to_foe_is_free() {
    let mut game = game("x@x", "");
    game.play(&[0, 2, 0].map(|x| Follow(Point::new(x, 0))));
    assert_eq!((game.view.turn, game.view.player.aim), (0, West));
}

#[test]
fn a_beam_adds_its_hue_but_the_open_lantern_colours_only_what_has_none() {
    let hues = |keys: String| game("@.b", &keys).hues_on(1, 0);
    assert_eq!(
        [hues(beaming(Hue::Red)), hues(burning(Hue::Red))],
        [vec![Hue::Red, Hue::Blue], vec![Hue::Blue]]
    );
    assert_eq!(game("@..", &burning(Hue::Red)).hues_on(1, 0), [Hue::Red]);
}

#[test]
fn blue_slows_the_players_steps_but_not_their_blows() {
    let turns = |way| {
        let mut game = game("x@.b", "");
        game.play(&[Step(way)]);
        game.view.turn
    };
    assert_eq!([East, West].map(turns), [2, 1]);
}

#[test]
fn green_veils_the_player_from_beyond_two_tiles() {
    let mood = |map, hue| {
        let mut game = with("archer", map, &burning(hue));
        game.play(&[WAIT]);
        game.creature().1
    };
    assert_eq!(
        [mood("@..x", Hue::Red), mood("@..x", Hue::Green), mood("@.x", Hue::Green)],
        [Mood::Wary, Mood::Calm, Mood::Wary]
    );
}

#[test]
fn dread_rises_only_in_the_dark_with_the_lantern_shut_and_the_lantern_does_not_lower_it() {
    let mut game = game("@\n.", SHUT);
    game.repeat(WAIT, 5);
    game.play(&[Action::Shutter, Step(South), WAIT]);
    assert_eq!(game.view.player.dread, 5);
}

#[test]
fn full_dread_brings_a_grue_which_any_other_bright_light_sends_away() {
    let mut game = game("@..........", &format!("{SHUT}\n[player]\nspares = ['red']"));
    game.repeat(WAIT, 11);
    assert!(game.healths().is_empty());
    assert!(game.play(&[WAIT]).contains(&What::CameFromTheDark));
    game.play(&[Action::Throw(Missile::Flame(Hue::Red), Point::new(1, 0))]);
    assert_eq!((game.healths(), game.view.player.dread), (vec![], 0));
}
