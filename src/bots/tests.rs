//! Each habit is what its name says, and a run follows from its seed alone.

use super::BotKind;
use crate::game::tests::{game, run};
use crate::game::{Action, Missile, Outcome, View};
use crate::level::Shutter;
use crate::tools::playtest::play;

/// The first actions of a run, each with what the bot saw.
fn watch(kind: BotKind, seed: u64, mut check: impl FnMut(&View, &Action)) {
    let (mut game, mut bot, mut last) = (run(seed, 1 + seed as u32), kind.start(seed), Ok(Vec::new()));
    for _ in 0..400 {
        let action = bot.choose(game.view(), &last);
        if game.view().outcome.is_none() {
            check(game.view(), &action);
        }
        last = game.act(action);
    }
}

#[test]
fn no_lazy_bot_sets_or_throws_a_flame_and_only_the_miser_ever_aims() {
    for (kind, seed) in [BotKind::Torch, BotKind::Dark, BotKind::Miser]
        .into_iter()
        .flat_map(|kind| (0..3).map(move |seed| (kind, seed)))
    {
        watch(kind, seed, |view, action| {
            assert!(!matches!(action, Action::Set(..) | Action::Throw(Missile::Flame(_), _)));
            assert!(kind == BotKind::Miser || !matches!(action, Action::Aim(_)));
            let opens = view.player.shutter == Shutter::Shut;
            assert!(
                *action != Action::Shutter || kind == BotKind::Miser || opens == (kind == BotKind::Torch)
            );
        });
    }
}

#[test]
fn the_miser_shows_light_only_to_what_light_stops_and_the_careful_bot_to_more() {
    let shines = |kind, creature: &str| {
        let mut has_shone = false;
        let level = game(&format!("@....{creature}.....>"), "lantern = 'shut'\n[player]\nflame = 'red'");
        play(level, kind, 0, |_, _, game| has_shone |= game.view().player.is_shining());
        has_shone
    };
    assert_eq!(
        [shines(BotKind::Miser, "C"), shines(BotKind::Miser, "h"), shines(BotKind::Careful, "h")],
        [true, false, true]
    );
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
