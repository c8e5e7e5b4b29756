//! Mirrors, glass and walls in a fight.

use super::*;
use crate::game::Action::{Aim, Shove};
use crate::grid::Direction::{East, West};

const MIRROR: &str = "[[place]]\nat = [3, 0]\ntile = 'mirror'";

#[test]
fn a_blow_does_more_while_a_mirror_turns_the_beam_onto_its_target() {
    let harm = |keys: &str| {
        let mut game = game("@x..", &format!("{}\n{keys}", beaming(Hue::White)));
        game.play(&[WAIT, WAIT, Step(East)]);
        20 - game.healths()[0]
    };
    assert_eq!(["", MIRROR].map(harm), [2, 3]);
}

#[test]
fn a_slam_breaks_glass_and_does_more_but_leaves_a_wall_standing() {
    let after = |map| {
        let mut game = with("brute", map, "");
        game.play(&[Shove(East)]);
        (game.healths()[0], game.tile_name(2, 0).to_owned())
    };
    assert_eq!(["@x=", "@x#"].map(after), [(6, "shards".to_owned()), (8, "wall".to_owned())]);
}

#[test]
fn walking_into_a_swivel_turns_the_beam_the_other_way() {
    let mut game = game(
        "...\n@..\n...",
        &format!("{}\n[[place]]\nat = [1, 1]\ntile = 'rising swivel'", beaming(Hue::Red)),
    );
    let lit = |game: &Game| [0, 2].map(|y| game.band_at(1, y) == Band::Bright);
    assert_eq!(lit(&game), [true, false]);
    assert_eq!(game.play(&[Step(East)]), [What::Swivelled]);
    assert_eq!(lit(&game), [false, true]);
}

#[test]
fn a_basilisk_dies_of_a_banked_beam_and_a_puppet_of_its_shadow_on_a_wall() {
    let survives = |kind: &str, map, keys: &str| {
        let mut game = with(kind, map, &format!("{}\n{keys}", beaming(Hue::Blue)));
        game.repeat(WAIT, 2);
        !game.healths().is_empty()
    };
    assert_eq!(["", MIRROR].map(|keys| survives("basilisk", "@x..", keys)), [true, false]);
    assert_eq!(["@x.", "@x#"].map(|map| survives("puppet", map, "")), [true, false]);
}

#[test]
fn a_gargoyle_is_stone_only_while_the_beam_is_on_it() {
    let mut game = with("gargoyle", ".@....x", &beaming(Hue::White));
    game.repeat(WAIT, 3);
    assert_eq!(game.columns(), [6]);
    game.play(&[Aim(West), Action::Shutter, Action::Shutter, WAIT, WAIT, WAIT]);
    assert_eq!(game.columns(), [2]);
}
