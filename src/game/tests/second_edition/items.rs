//! The tools, lenses and wicks that this edition adds or changes.

use super::*;
use crate::content::Measure;
use crate::grid::Direction::East;

/// What `measure` finds with nothing worn, and then with `item`. `keys` go before the `[player]` table.
fn without_and_with<T>(item: &str, map: &str, keys: &str, measure: impl Fn(&mut Game) -> T) -> [T; 2] {
    ["[]".to_owned(), format!("['{item}']")].map(|items| {
        let player = format!("[player]\nhealth = 4\nflame = 'red'\nitems = {items}");
        let mut game = if map.contains('H') {
            by_a_hearth(map, "", &format!("{keys}\n{player}"))
        } else {
            game(map, &format!("{keys}\n{player}"))
        };
        measure(&mut game)
    })
}

const BEAM: &str = "lantern = 'beam'";

#[test]
fn no_worn_item_changes_a_number_that_these_rules_do_not_use() {
    for (name, item) in &Content::load(&Assets::default()).unwrap().items {
        assert!(
            item.changes.keys().all(|measure| !matches!(measure, Measure::Fuel | Measure::Breath)),
            "{name}"
        );
    }
}

#[test]
fn flash_powder_dazes_only_those_that_are_near() {
    let mut game = game("@..x..x", "[player]\nitems = ['flash powder']");
    game.play(&[Action::Throw(Missile::Item(Name::new("flash powder")), Point::new(3, 0))]);
    let is_dazed = |creature: &state::Creature| creature.timer(crate::content::Status::Dazed) > 0;
    assert_eq!(Vec::from_iter(game.world.creatures().values().map(is_dazed)), [true, false]);
}

#[test]
fn the_burning_lens_harms_what_is_near_in_the_beam_every_other_turn() {
    let healths = |game: &mut Game| {
        game.repeat(WAIT, 4);
        game.healths()
    };
    assert_eq!(without_and_with("burning lens", "@.x..x", BEAM, healths), [[20, 20], [18, 20]]);
}

#[test]
fn the_iris_lens_and_the_shadow_wick_put_off_the_grue() {
    for item in ["iris lens", "shadow wick"] {
        let is_hunted = |game: &mut Game| game.repeat(WAIT, 13).contains(&What::CameFromTheDark);
        assert_eq!(without_and_with(item, "@.......", SHUT, is_hunted), [true, false], "{item}");
    }
}

#[test]
fn the_keen_lens_deepens_a_blow_and_the_iron_wick_a_slam() {
    for (item, deed) in [("keen lens", Step(East)), ("iron wick", Action::Shove(East))] {
        let [without, with] = without_and_with(item, "@x#", "", |game| {
            game.play(std::slice::from_ref(&deed));
            game.healths()[0]
        });
        assert!(with < without, "{item}");
    }
}

#[test]
fn the_ruby_and_sapphire_lenses_give_the_beam_their_hue() {
    for (item, hue) in [("ruby lens", Hue::Red), ("sapphire lens", Hue::Blue)] {
        let game = game("@...", &format!("{}\nitems = ['{item}']", beaming(Hue::White)));
        assert_eq!(game.hues_on(2, 0), [hue]);
    }
}

#[test]
fn the_slow_wick_gives_a_hearth_one_more_ember() {
    let healed = |game: &mut Game| {
        game.kindle(Hue::Red);
        game.health() - 4
    };
    assert_eq!(without_and_with("slow wick", "@H", "", healed), [4, 5]);
}

#[test]
fn the_thirsty_wick_heals_a_badly_hurt_player_for_a_kill_in_red() {
    let health = |game: &mut Game| {
        game.play(&[Step(East)]);
        game.health()
    };
    assert_eq!(without_and_with("thirsty wick", "@z", "", health), [4, 5]);
}

#[test]
fn the_salamander_wick_is_proof_against_fire_and_the_waxed_wick_against_water() {
    let step = |game: &mut Game| {
        game.play(&[Action::Dare(East)]);
        (game.health(), game.view.player.is_shining())
    };
    assert_eq!(without_and_with("salamander wick", "@F", "", step), [(2, true), (4, true)]);
    assert_eq!(without_and_with("waxed wick", "@w", "", step), [(4, false), (4, true)]);
}
