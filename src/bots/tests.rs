//! Each habit is what its name says, a bot finds tactics that nobody gave it, and a run follows from its seed.

use super::{BotKind, Contender, Without};
use crate::content::Hue;
use crate::game::tests::{game, with};
use crate::game::{Action, Game, Outcome, View};
use crate::level::Shutter;
use crate::tools::playtest::{Extent, play, play_for};

const HALL: &str = "\
.............
.b.........g.
......H......
......@......
.r..........>";

/// A hearth that `answer` answers, in a hall where every hue can be had.
fn fight(answer: &str, more: &str) -> Game {
    let hearth = format!("[[place]]\nat = [6, 2]\nhearth = {{ answer = [{answer}] }}");
    game(&HALL.replace('H', "."), &format!("format = 2\n{hearth}\n{more}"))
}

/// Each action of a fight, with the view that it left.
fn actions_in(game: Game, bot: impl Into<Contender>) -> Vec<(Action, View)> {
    let mut actions = Vec::new();
    play_for(Extent::OneFight, game, bot.into(), 0, |action, _, game| {
        actions.push((action.clone(), game.view().clone()))
    });
    actions
}

const MIXED: &str =
    "{ creature = 'brute' }, { creature = 'ember hound', count = 2 }, { creature = 'archer', turn = 3 }";

#[test]
fn the_torch_fights_with_its_lantern_open_and_the_dark_bot_with_it_shut() {
    for (kind, shutter) in [(BotKind::Torch, Shutter::Open), (BotKind::Dark, Shutter::Shut)] {
        let actions = actions_in(fight(MIXED, ""), kind);
        assert!(
            actions.len() > 5 && actions.iter().all(|(_, view)| view.player.shutter == shutter),
            "{kind}"
        );
    }
}

#[test]
fn a_bot_does_without_what_it_is_forbidden() {
    let uses = |verb, without| {
        let is_it = |(action, _): &(Action, View)| match verb {
            Without::Beam => matches!(action, Action::Aim(_) | Action::Follow(_)),
            _ => matches!(action, Action::Shove(_)),
        };
        let answer = match verb {
            Without::Beam => "{ creature = 'snuffer', count = 2 }, { creature = 'cinder beetle', count = 3 }",
            _ => "{ creature = 'mirror knight', count = 3, from = [6, 0] }",
        };
        actions_in(
            fight(answer, "[player]\nspares = ['red']"),
            Contender { without, ..BotKind::Careful.into() },
        )
        .iter()
        .any(is_it)
    };
    for verb in [Without::Beam, Without::Shove] {
        assert_eq!([uses(verb, None), uses(verb, Some(verb))], [true, false], "{verb}");
    }
}

#[test]
fn the_careful_bot_finds_the_hue_that_answers_a_designers_own_creature() {
    for hue in [Hue::Green, Hue::Blue] {
        let own = format!(
            "[creature.imp]\nhealth = 12\nattacks = [{{ blow = {{ damage = 3 }} }}]\n\
             behaviours = ['attacks_hearths', 'fights', 'hunts']\n\
             reactions = [{{ on = 'turn', if = ['{hue}'], do = [{{ harm = {{ amount = 6, by = 'light' }} }}] }}]"
        );
        let actions = actions_in(
            fight("{ creature = 'imp', count = 2 }, { creature = 'imp', count = 2 }", &own),
            BotKind::Careful,
        );
        let View { hearths, player, .. } = &actions.last().unwrap().1;
        assert!([hearths[0].fire.hue(), player.flame.map(|flame| flame.hue)].contains(&Some(hue)));
        assert_eq!((hearths[0].fire.embers_kept, player.health), (4, 10), "{hue}");
    }
}

#[test]
fn every_bot_that_tries_finishes_a_level_of_the_first_edition() {
    for &kind in BotKind::ALL.iter().filter(|&&kind| kind != BotKind::Random) {
        let level = with("murk rat", "@....x.....>", "");
        assert_eq!(play(level, kind, 0, |_, _, _| {}).outcome, Some(Outcome::Cleared), "{kind}");
    }
}

#[test]
fn the_seed_varies_a_bots_way_through_one_level_and_repeats_it() {
    let way = |seed| {
        let mut tiles = Vec::new();
        let level = game("@.........\n..........\n..........\n..........\n.........>", "");
        assert_eq!(
            play(level, BotKind::Careful, seed, |_, _, game| tiles.push(game.view().player.at)).outcome,
            Some(Outcome::Cleared)
        );
        tiles
    };
    assert!(way(1) == way(1) && (2..6).any(|seed| way(seed) != way(1)));
}
