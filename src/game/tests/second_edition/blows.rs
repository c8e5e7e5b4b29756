//! The player's blow and shove, and the marks of heavy blows.

use super::*;
use crate::game::Action::Shove;
use crate::grid::Direction::{East, South};

#[test]
fn a_blow_does_two_and_one_more_in_red_and_double_on_one_that_is_not_hunting() {
    let harm = |keys: &str| {
        let mut game = game("@x", keys);
        [(); 2].map(|()| {
            let before = game.healths()[0];
            game.play(&[Step(East)]);
            before - game.healths()[0]
        })
    };
    assert_eq!([harm(""), harm(&burning(Hue::Red)), harm(SHUT)], [[4, 2], [5, 3], [1, 1]]);
}

#[test]
fn a_heavy_blow_is_marked_a_turn_ahead_and_a_bite_is_not() {
    let health = |kind| {
        let mut game = with(kind, "@x\n..", "");
        game.play(&[WAIT, WAIT]);
        let is_marked = game.view.creatures[0].threat == [Point::new(0, 0)];
        game.play(&[Step(South)]);
        (is_marked, game.health())
    };
    assert_eq!(["watchman", "moth"].map(health), [(true, UNHURT), (false, UNHURT - 2)]);
}

#[test]
fn a_bite_is_marked_if_the_biter_is_both_in_the_beam_and_in_white() {
    let is_marked = |keys: &str| {
        let mut game = with("moth", "@x\n..", keys);
        game.play(&[WAIT, WAIT]);
        game.view.creatures[0].threat == [Point::new(0, 0)] && game.health() == UNHURT
    };
    assert_eq!(Vec::from_iter(Hue::ALL.iter().filter(|&&hue| is_marked(&beaming(hue)))), [&Hue::White]);
    let white_brazier = "\n[[place]]\nat = [1, 1]\nbrazier = 'white'";
    assert!(is_marked(&(beaming(Hue::Red) + white_brazier)));
    assert!(!is_marked(&(burning(Hue::Red) + white_brazier)));
}

#[test]
fn the_forecast_warns_of_a_shove_that_would_move_a_mark_onto_the_hearth() {
    let fate = |kind| {
        let answer = format!("answer = [{{ creature = '{kind}', from = [1, 1] }}]");
        let mut game = by_a_hearth(".H..\n@...\n....", &answer, "");
        game.kindle(Hue::White);
        (0..4).find(|_| {
            game.play(&[WAIT]);
            game.view.creatures.iter().any(|seen| !seen.threat.is_empty())
        });
        Forecast::of(&game.view).unwrap().fate_of(&game.view.creatures[0], Shove)
    };
    assert_eq!(["brute", "watchman"].map(fate), [Some(Fate::MarksTheHearth), Some(Fate::Moves)]);
}

#[test]
fn a_shove_moves_a_creature_and_its_mark() {
    let mut game = with("watchman", "@x..", "");
    game.play(&[WAIT, WAIT, Shove(East)]);
    assert_eq!((game.columns(), game.healths(), game.health()), (vec![2], vec![3], UNHURT));
}

#[test]
fn a_slam_hurts_and_cancels_a_mark_but_never_twice_running() {
    let mut game = with("brute", "@x#", "");
    game.play(&[WAIT, WAIT, Shove(East)]);
    assert_eq!((game.healths(), game.view.creatures[0].threat.len()), (vec![8], 0));
    game.play(&[Shove(East)]);
    assert_eq!((game.healths(), game.view.creatures[0].threat.is_empty()), (vec![7], false));
}

#[test]
fn a_slam_into_a_friend_hurts_both_and_a_shove_over_a_chasm_kills() {
    let healths = |map| {
        let mut game = with("brute", map, "");
        game.play(&[Shove(East)]);
        game.healths()
    };
    assert_eq!(["@xx.", "@x:."].map(healths), [vec![8, 8], vec![]]);
}

#[test]
fn the_forecast_tells_a_blow_that_fells_from_one_that_does_nothing() {
    let fate = |(reactions, rules)| {
        let game = made_of(&format!("health = 2\n{reactions}"), "@x", &format!("format = 2\n{rules}"));
        Forecast::of(&game.view).unwrap().fate_of(&game.view.creatures[0], Step)
    };
    let rises = "reactions = [{ on = 'death', do = [{ heal = 2 }] }]";
    let harmless = "[rules]\nblows = { lit = 0, dark = 0 }";
    assert_eq!(
        [("", ""), (rises, ""), ("", harmless)].map(fate),
        [Fate::Dies, Fate::Falls, Fate::Loses(0)].map(Some)
    );
}

#[test]
fn a_shove_never_puts_a_creature_on_one_that_it_has_just_summoned() {
    let caller = "[creature.caller]\nhealth = 9\n\
                  reactions = [{ on = 'hunt', do = [{ summon = { creature = 'dummy', count = 1 } }] }]";
    let mut game = with("caller, asleep = true", "@x.", caller);
    game.play(&[Shove(East)]);
    assert_eq!(game.columns(), [1, 2]);
}
