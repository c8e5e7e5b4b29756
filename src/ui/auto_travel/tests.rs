//! Exploring and travel over generated levels, pressed as a player would press them.

use std::collections::BTreeMap;
use std::path::Path;

use rayon::prelude::*;

use super::Trip;
use crate::app::App;
use crate::content::Content;
use crate::game::{Action, Event, Mood, SeenCreature, View, What};
use crate::grid::Direction;
use crate::level::{Level, Shutter};
use crate::mapgen::Lamphouse;
use crate::source::{Assets, Source};
use crate::ui::Request;

const PRESSES: u32 = 120;

#[derive(Default)]
struct Tally {
    presses: u32,
    steps: u32,
}

/// What a player does when a walk will not start: strikes what is beside them, or else works the lantern.
fn by_hand(view: &View, press: u32) -> Action {
    let beside =
        view.creatures.iter().find(|seen| seen.at.steps_to(view.player.at) == 1 && seen.mood != Mood::Stone);
    match beside.and_then(|seen| Direction::towards(seen.at - view.player.at)) {
        Some(direction) => Action::Step(direction),
        None if press.is_multiple_of(3) => Action::Shutter,
        None if press % 3 == 1 => Action::Aim(Direction::ALL[press as usize % 8]),
        None => Action::Wait,
    }
}

/// Not if it may have come from a newcomer, or if a newcomer has swallowed the light.
fn could_foresee_a_blow(before: &View, after: &View, blow: &Event) -> bool {
    let in_reach = |view: &View| {
        let could_strike = |seen: &&SeenCreature| {
            Some(&seen.kind) == blow.actor.kind()
                && seen.at.steps_to(after.player.at) <= view.kind_of(seen).pace.max(1)
        };
        view.creatures.iter().filter(could_strike).count()
    };
    let shows_darkness = |view: &View| {
        let mut lights = view.creatures.iter().filter_map(|seen| view.kind_of(seen).light.as_ref());
        lights.any(|light| view.content.color_given(light).is_none())
    };
    let is_newly_dark = shows_darkness(after) && !shows_darkness(before);
    in_reach(before) >= in_reach(after).max(1) && !is_newly_dark
}

fn explore(level: Level, name: &str) -> Tally {
    let (mut app, mut tally) = (App::playing(level, None), Tally::default());
    // How often each tile has been walked onto since anything was learnt or done by hand.
    let mut visits = BTreeMap::new();
    for press in 0..PRESSES {
        if app.game().view().outcome.is_some() {
            break;
        }
        app.ui_mut().dim_the_log();
        let (mut before, mut steps) = (app.game().view().clone(), 0);
        let trip = if press < PRESSES * 3 / 4 { Trip::Explore } else { Trip::Onward };
        let mut watch = |_: &Action, events: &[Event], game: &crate::game::Game| {
            let (view, place) = (game.view(), format!("{name}, turn {}", before.turn));
            for event in events {
                let was_foreseeable = match event.what {
                    What::HitThePlayer { .. } => could_foresee_a_blow(&before, view, event),
                    What::Suffered { .. } => {
                        before.player.alight == 0 && before.step_cost(view.player.at).is_none()
                    }
                    _ => false,
                };
                assert!(!was_foreseeable, "{place}: {event:?}");
            }
            if view.tiles_known > before.tiles_known {
                visits.clear();
            }
            let count = visits.entry((trip == Trip::Explore, view.player.at)).or_insert(0);
            *count += 1;
            assert!(*count <= 5, "{place}: back on {} again, with nothing learnt", view.player.at);
            (before, steps) = (view.clone(), steps + 1);
        };
        app.carry_out(Request::Walk(trip), 0.0, &mut watch).unwrap();
        assert!(app.ui().log.is_fresh(), "{name}, turn {}: it stopped, and did not say why", before.turn);
        if steps == 0 {
            visits.clear();
            app.carry_out(Request::Act(by_hand(&before, press)), 0.0, &mut |_, _, _| {}).unwrap();
        } else {
            tally = Tally { presses: tally.presses + 1, steps: tally.steps + steps };
        }
    }
    tally
}

fn explore_many(seeds: impl IntoParallelIterator<Item = u64>) {
    let lamphouse = Lamphouse::load(&Assets::default()).unwrap();
    let tallies: Vec<Tally> = seeds
        .into_par_iter()
        .map(|seed| {
            let (depth, lantern) = ((seed % 9) as u32, Shutter::ALL[(seed / 9 % 3) as usize]);
            explore(Level { lantern, ..lamphouse.level(seed, depth).unwrap() }, &format!("seed {seed}"))
        })
        .collect();
    let [presses, steps] =
        tallies.iter().fold([0, 0], |[presses, steps], tally| [presses + tally.presses, steps + tally.steps]);
    println!("{presses} presses took {steps} steps");
    assert!(steps > 3 * presses, "{presses} presses took only {steps} steps");
}

fn explore_file(stem: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/maps/exploring/{stem}.toml"));
    let content = Content::load(&Assets::default()).unwrap();
    assert!(
        explore(Level::from_toml(&Source::read(&path).unwrap(), &content).unwrap().level, stem).steps > 0
    );
}

#[test]
fn every_press_gets_somewhere_or_says_why_not_and_never_leads_to_foreseeable_harm() {
    explore_many(0..27u64);
}

#[test]
fn gas_that_shows_only_from_every_other_step_does_not_turn_a_walk_to_and_fro() {
    explore_file("gas-1");
    explore_file("gas-2");
}

#[test]
fn beside_a_creature_a_walk_counts_on_no_light_but_the_lantern() {
    ["last-daylight", "watchmans-lamp", "beyond-a-doorway"].into_iter().for_each(explore_file);
}

#[test]
#[ignore = "takes minutes"]
fn the_same_holds_on_many_more_levels() {
    explore_many(0..1080u64);
}
