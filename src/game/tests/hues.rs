//! What each hue does.

use super::*;
use crate::grid::Direction::East;

fn lantern(hue: &str, shutter: &str) -> String {
    format!("lantern = '{shutter}'\n[player]\nflame = '{hue}'")
}

#[test]
fn red_deepens_the_wounds_of_whoever_stands_in_it() {
    let after_a_round = |hue, shutter| {
        let mut game = with(
            "brazen bull",
            "@x#",
            &format!("{}\n[creature.'brazen bull']\nhealth = 20", lantern(hue, shutter)),
        );
        game.play(&[WAIT, WAIT, Step(East)]);
        (12 - game.health(), 20 - game.healths()[0])
    };
    assert_eq!(after_a_round("white", "open"), (2, 2));
    assert_eq!(after_a_round("red", "open"), (4, 3));
    assert_eq!(after_a_round("red", "beam"), (2, 3));
}

#[test]
fn blue_halves_the_speed_of_whoever_stands_in_it() {
    let mut player = game("@....", &lantern("blue", "open"));
    player.repeat(Step(East), 3);
    assert_eq!(player.view.turn, 6);

    let column_after = |hue| {
        let mut game = game(
            "@...h",
            &format!("ambient = '#404040'\n{}\n[creature.'ember hound']\npace = 2", lantern(hue, "beam")),
        );
        game.repeat(WAIT, 2);
        game.creature().0
    };
    assert_eq!([column_after("white"), column_after("blue")], [2, 3]);
}

#[test]
fn one_in_blue_strikes_every_other_turn() {
    let harm = |hue| {
        let mut game = with("lamplighter", "@x", &lantern(hue, "beam"));
        game.repeat(WAIT, 5);
        12 - game.health()
    };
    assert_eq!([harm("white"), harm("blue")], [8, 4]);
}

#[test]
fn fronds_spring_up_where_green_is_brought_and_block_sight() {
    let mut game = game("@..........*", &lantern("green", "shut"));
    assert!(game.view.glimpse(Point::new(10, 0)).is_some());
    game.play(&[Action::Aim(East)]);
    assert_eq!([0, 1, 5, 11].map(|x| game.tile_name(x, 0)), ["floor", "fronds", "fronds", "floor"]);
    assert!(game.view.glimpse(Point::new(10, 0)).is_none());
}

#[test]
fn a_green_flame_that_was_always_there_raises_none() {
    let mut game = game("@...g...", SHUT);
    game.play(&[Step(East), Action::Shutter, Action::Shutter, WAIT]);
    assert!((0..8).all(|x| game.tile_name(x, 0) == "floor"));
}

#[test]
fn a_thrown_green_flame_burns_the_thicket_that_it_raises() {
    let mut game = game("@..........", &format!("{SHUT}\n[player]\nspares = ['green']"));
    game.play(&[Action::Throw(Missile::Flame(Hue::Green), Point::new(7, 0))]);
    assert_eq!(game.tile_name(9, 0), "fronds");
    game.repeat(WAIT, 12);
    assert_eq!(game.tile_name(9, 0), "ash");
}

#[test]
fn a_beam_swings_to_whatever_is_struck() {
    let mut game = game("d@.", "lantern = 'beam'");
    game.play(&[Step(East.opposite())]);
    assert_eq!((game.view.player.aim, game.healths()[0]), (East.opposite(), 14));
}
