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
fn the_burning_lens_harms_only_what_is_two_tiles_down_the_beam() {
    let healths = |game: &mut Game| {
        game.repeat(WAIT, 4);
        game.healths()
    };
    assert_eq!(without_and_with("burning lens", "@xxx", BEAM, healths), [[20, 20, 20], [20, 16, 20]]);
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
    assert_eq!(without_and_with("slow wick", "@H", "[rules]\nplayer.health = 20", healed), [4, 5]);
}

#[test]
fn the_thirsty_wick_heals_a_hurt_player_for_a_kill_in_red() {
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

/// The health and the column of a creature that stood beside the player, after these deeds.
fn after(item: &str, map: &str, keys: &str, deeds: &[Action]) -> [(u32, i32); 2] {
    without_and_with(item, map, keys, |game| {
        game.play(&[WAIT, WAIT]);
        game.play(deeds);
        (game.healths()[0], game.columns()[0])
    })
}

#[test]
fn the_gale_wick_shoves_with_a_blow_and_the_ram_wick_twice() {
    assert_eq!(after("gale wick", "@x#", "", &[Step(East)]), [(17, 1), (15, 1)]);
    let columns = |game: &mut Game| {
        game.world
            .change_creature(*game.world.creatures().keys().next().unwrap(), |creature| creature.owed = 9);
        game.play(&[Action::Shove(East)]);
        game.columns()
    };
    assert_eq!(without_and_with("ram wick", "@z...", "", columns), [[2], [3]]);
}

#[test]
fn each_of_these_adds_harm_to_its_own_deed() {
    for (item, map, deed) in [
        ("flint wick", "@x#", Action::Shove(East)),
        ("brand lens", "@x.", Step(East)),
        ("silver lens", "@x#", WAIT),
        ("opal lens", "@xb", WAIT),
    ] {
        let [(without, _), (with, _)] = after(item, map, BEAM, &[deed]);
        assert!(with < without, "{item}");
    }
    let [(without, _), (with, _)] = after("owl lens", "@xg", "", &[Step(East)]);
    assert_eq!(without - with, 2);
}

#[test]
fn the_thorn_wick_hurts_a_biter_and_the_shadow_wick_drives_it_off() {
    let bitten = |game: &mut Game| {
        (0..4).find(|_| game.play(&[WAIT]).contains(&What::HitThePlayer { damage: 2 })).unwrap();
        let health = game.healths()[0];
        (
            health,
            game.world.creatures().values().any(|biter| biter.timer(crate::content::Status::Fleeing) > 0),
        )
    };
    assert_eq!(without_and_with("thorn wick", "@h..", "", bitten), [(3, false), (2, false)]);
    assert_eq!(without_and_with("shadow wick", "@h..", "", bitten), [(3, false), (3, true)]);
}

#[test]
fn the_prism_lens_puts_red_and_blue_beside_the_beam() {
    let game =
        game("....\n....\n@...\n....\n....", &format!("{}\nitems = ['prism lens']", beaming(Hue::Green)));
    assert_eq!([0, 2, 4].map(|y| game.hues_on(2, y)), [[Hue::Red], [Hue::Green], [Hue::Blue]]);
}

/// A brute has been left to itself at a hearth for some turns.
fn besieged(items: &str, turns: usize) -> Game {
    let mut game = answered_by("brute", "@H..x\n.....", Hue::White, &format!("[player]\nitems = [{items}]"));
    game.repeat(WAIT, turns);
    game
}

#[test]
fn wicks_slow_those_that_answer_burn_those_that_hit_the_hearth_and_hasten_it() {
    assert_eq!(["", "'hoar wick'"].map(|items| besieged(items, 4).embers()), [2, 4]);
    assert_eq!(["", "'warding wick'"].map(|items| besieged(items, 4).healths()[0]), [9, 8]);
    assert_eq!(["", "'quick wick'"].map(|items| besieged(items, 0).view.hearths[0].fire.burnt), [1, 5]);
}

#[test]
fn tinder_gives_back_lost_embers_and_no_more() {
    let embers = |turns| {
        let mut game = besieged("'tinder'", turns);
        game.play(&[Action::Throw(Missile::Item(Name::new("tinder")), Point::new(0, 1))]);
        game.embers()
    };
    assert_eq!([0, 4].map(embers), [4, 4]);
}

#[test]
fn there_are_fifty_items_with_enough_to_wear_for_every_shrine_of_a_run() {
    let content = Content::load(&Assets::default()).unwrap();
    let count = |is_so: fn(&crate::content::ItemDef) -> bool| {
        content.items.values().filter(|item| is_so(item)).count()
    };
    let (tools, worn) = (count(|item| !item.is_worn()), count(|item| item.is_offered()));
    assert!(tools + worn >= 50 && worn >= 9 * 3, "{tools}, {worn}");
}
