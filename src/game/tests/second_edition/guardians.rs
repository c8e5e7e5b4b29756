//! Each guardian is proof against a plain blow, and open to its own idea.

use super::*;
use crate::content::{CreatureDef, Status};
use crate::game::Action::{Aim, Shove, Shutter, Throw};
use crate::grid::Direction::East;

/// The guardian is on the player's east side, with the white hearth behind the player.
fn facing(kind: &str, beyond: &str, keys: &str) -> Game {
    answered_by(
        kind,
        &format!("H@x{beyond}"),
        Hue::White,
        &format!("[player]\nspares = ['white', 'red']\n{keys}"),
    )
}

fn is_open_to_a_blow(game: &Game) -> bool {
    let is_open = game.clone().act(Step(East)).is_ok();
    assert_eq!(game.view.creatures[0].poise.turns_blows, !is_open, "its card must say so");
    is_open
}

#[test]
fn no_phase_of_any_guardian_can_be_struck_by_the_light_of_an_open_lantern() {
    let content = Content::load(&Assets::default()).unwrap();
    let guardians =
        Vec::from_iter(content.creatures.iter().filter(|(_, kind)| kind.can_be(Status::Guardian)));
    assert_eq!(guardians.iter().filter(|(_, kind)| kind.next_phase().is_none()).count(), 6);
    for (name, kind) in guardians {
        assert!(!is_open_to_a_blow(&facing(name.as_str(), "..", "")), "{name}");
        assert!(!kind.entrance.is_empty() && kind.cry.is_some(), "{name}");
    }
}

#[test]
fn the_warden_wants_a_beam_from_a_mirror_and_the_abbot_a_wall_behind_him() {
    let is_open = |kind, beyond, keys| {
        let mut game = facing(kind, beyond, keys);
        game.play(&[Aim(East)]);
        is_open_to_a_blow(&game)
    };
    for kind in ["mirror warden", "cracked warden"] {
        assert_eq!(
            ["", "[[place]]\nat = [4, 0]\ntile = 'mirror'"].map(|keys| is_open(kind, "..", keys)),
            [false, true]
        );
    }
    for kind in ["drowned abbot", "abbot's shadow"] {
        assert_eq!([".#", "#."].map(|beyond| is_open(kind, beyond, "")), [false, true]);
    }
}

#[test]
fn each_peacock_wants_the_beam_in_its_own_hue_and_glass_can_give_that() {
    for (kind, own) in [("peacock", Hue::Red), ("jade peacock", Hue::Green), ("azure peacock", Hue::Blue)] {
        for &hue in Hue::ALL {
            let keys = format!("lantern = 'beam'\n[player]\nflame = '{hue}'\nspares = ['white']");
            assert_eq!(
                is_open_to_a_blow(&answered_by(kind, "H@x.", Hue::White, &keys)),
                hue == own,
                "{kind}, {hue}"
            );
        }
    }
    let through_a_pane = answered_by("peacock", "H@1x\n....", Hue::White, &beaming(Hue::White));
    assert!(!through_a_pane.view.creatures[0].poise.turns_blows);
}

#[test]
fn the_hart_wants_shade_and_a_shut_lantern() {
    let is_open = |map: &str, shuts: bool| {
        let mut game = answered_by("pale hart", map, Hue::White, "");
        game.play(&Vec::from_iter(shuts.then_some(Shutter)));
        !game.view.creatures[0].poise.turns_blows
    };
    let (bare, screened) = ("H@...x\n......", "H@#..x\n.##...");
    assert_eq!(
        [is_open(bare, true), is_open(screened, false), is_open(screened, true)],
        [false, false, true]
    );
}

#[test]
fn the_idol_wants_two_hues_and_then_three() {
    let is_open = |kind, beyond| {
        let mut game = facing(kind, beyond, "");
        game.play(&[Action::Load(Hue::Red), Aim(East)]);
        is_open_to_a_blow(&game)
    };
    assert_eq!(
        [is_open("idol", "."), is_open("woken idol", "."), is_open("woken idol", "g")],
        [true, false, true]
    );
}

#[test]
fn the_wicker_king_wants_fire_and_the_cinder_king_a_slam() {
    let mut game = facing("wicker king", "#", "");
    game.play(&[Throw(Missile::Flame(Hue::Red), Point::new(2, 0))]);
    assert!(is_open_to_a_blow(&game));
    let mut game = facing("cinder king", "#", "");
    game.play(&[Shove(East)]);
    assert!(is_open_to_a_blow(&game));
    game.play(&[WAIT]);
    assert!(!is_open_to_a_blow(&game));
}

#[test]
fn time_never_wins_a_guardians_hearth_and_its_last_phase_does_whoever_is_left() {
    let parts = "[creature.first]\nhealth = 1\nattacks = []\npace = 0\nstatuses = ['guardian']\n\
                 reactions = [{ on = 'death', do = [{ become = 'second' }, { summon = { creature = 'dummy', count = 1 } }] }]\n\
                 [creature.second]\nhealth = 1\nattacks = []\npace = 0\nstatuses = ['guardian']";
    let mut game = answered_by("first", "H@x..", Hue::White, parts);
    game.repeat(WAIT, 30);
    game.play(&[Step(East)]);
    assert!(game.view.kindled_hearth().is_some() && game.healths().len() == 2);
    game.play(&[Step(East)]);
    assert_eq!((game.stage(), game.healths()), (Stage::Held(Hue::White), vec![]));
}

#[test]
fn a_fight_that_drags_on_brings_more() {
    let parts = "[creature.caller]\nattacks = []\npace = 0\nstatuses = ['guardian']\n\
                 reactions = [{ on = 'turn', if = [{ after = 5 }], do = [{ summon = { creature = 'dummy', count = 1 } }] }]";
    let mut game = answered_by("caller", "H@x....", Hue::White, parts);
    let counts = [4, 2].map(|turns| {
        game.repeat(WAIT, turns);
        game.healths().len()
    });
    assert_eq!(counts, [1, 3]);
}

#[test]
fn no_two_kinds_differ_only_in_numbers() {
    let content = Content::load(&Assets::default()).unwrap();
    let rule =
        |kind: &CreatureDef| content.words_for(kind).replace(|letter: char| letter.is_ascii_digit(), "");
    let rules = BTreeSet::from_iter(content.creatures.values().map(|kind| rule(kind)));
    assert_eq!(rules.len(), content.creatures.len());
}

#[test]
fn where_no_aim_opens_the_abbot_the_tiles_that_have_one_are_shown() {
    let vantages = |map| {
        let game = answered_by("drowned abbot", map, Hue::White, "");
        Forecast::of(&game.view).unwrap().vantages()
    };
    assert_eq!(vantages("H....\n.@...\n..x..\n..#..\n....."), [Point::new(2, 0), Point::new(2, 1)]);
    assert_eq!(vantages("H....\n.@...\n..x..\n...#.\n....."), []);
}
