//! Kits and nights.

use super::*;
use crate::content::Outset;
use crate::game::Action::{Shove, Shutter, Throw};
use crate::grid::Direction::{East, South};
use crate::level::Shutter as Lantern;

fn wearing(item: &str) -> String {
    format!("[player]\nspares = ['red']\nitems = ['{item}']")
}

#[test]
fn the_bullseye_has_no_open_light_and_its_beam_leads_the_way() {
    let mut game = game("@.\n..", &wearing("bullseye"));
    let states = [Shutter, Shutter, Step(South)].map(|action| {
        game.play(&[action]);
        (game.view.player.shutter, game.view.player.aim)
    });
    assert_eq!(states, [(Lantern::Shut, East), (Lantern::Beam, East), (Lantern::Beam, South)]);
}

#[test]
fn the_fireflys_flame_comes_back_from_a_hit_but_not_from_a_miss() {
    let spares_after = |x| {
        let mut game = game("@..x", &wearing("firefly"));
        game.play(&[Throw(Missile::Flame(Hue::Red), Point::new(x, 0))]);
        (game.view.player.spares.len(), game.healths()[0])
    };
    assert_eq!([3, 2].map(spares_after), [(1, 19), (0, 20)]);
}

#[test]
fn the_cresset_slams_harder_than_it_strikes() {
    let harm = |deed: Action| {
        let mut game = game("@x#", &wearing("cresset"));
        game.play(&[WAIT, WAIT, deed]);
        20 - game.healths()[0]
    };
    assert!(harm(Shove(East)) > 2 * harm(Step(East)));
}

#[test]
fn each_night_adds_one_rule_that_changes_no_number_and_is_never_offered() {
    let content = Content::load(&Assets::default()).unwrap();
    let on = |night| Outset { night, ..Outset::default() };
    for night in 1..=10 {
        let worn = on(night).worn(&content).unwrap();
        assert_eq!((worn.len() as u32, Outset::of(&worn, &content)), (night - 1, on(night)));
        assert!(
            worn.iter()
                .map(|name| &content.items[name])
                .all(|rule| rule.changes.is_empty() && !rule.is_offered())
        );
    }
    assert_eq!([0, 11].map(|night| on(night).worn(&content).is_err()), [true; 2]);
}

#[test]
fn on_later_nights_nothing_sleeps_and_the_dead_leave_cobwebs() {
    assert_eq!(game("@#z", &wearing("waking night")).creature().1, Mood::Calm);
    let mut game = game("@z", &wearing("webbed night"));
    game.play(&[Step(East)]);
    assert_eq!(game.tile_name(1, 0), "cobweb");
}

#[test]
fn the_bullseye_burns_a_followed_foe_that_has_stepped_out_of_its_beam() {
    let mut game = answered_by(
        "murk rat",
        ".......\n.......\nH@..x..\n.......\n.......",
        Hue::Red,
        &wearing("bullseye"),
    );
    let rat = game.view.creatures[0].at;
    game.play(&[Action::Follow(rat), WAIT]);
    assert_ne!(game.view.creatures[0].at.y, rat.y, "it must shun the white beam");
    assert!(game.healths()[0] < 3);
}

#[test]
fn no_shrine_offers_what_the_kit_already_does() {
    let is_offered =
        |kit| game("@", &wearing(kit)).world.draw_offers(99, &[]).contains(&Name::new("ram wick"));
    assert_eq!(["cresset", "firefly"].map(is_offered), [false, true]);
}
