//! Each tool, lens and wick.

use super::*;
use crate::content::Edition;
use crate::grid::Direction::{East, West};

fn holding(item: &str, more: &str) -> String {
    format!("{more}\n[player]\nitems = ['{item}']")
}

fn throw(item: &str, x: i32) -> Action {
    Action::Throw(Missile::Item(Name::new(item)), Point::new(x, 0))
}

/// The game after `item` is thrown at column `x`.
fn thrown(item: &str, map: &str, keys: &str, x: i32) -> Game {
    let mut game = game(map, &holding(item, keys));
    game.play(&[throw(item, x)]);
    assert_eq!(game.view.player.items, []);
    game
}

/// What `measure` finds with nothing worn, and then with `item`.
fn without_and_with<T>(item: &str, map: &str, keys: &str, measure: impl Fn(&mut Game) -> T) -> [T; 2] {
    let (top, player) = keys.split_once('|').unwrap_or((keys, ""));
    [format!("{top}\n[player]"), holding(item, top)]
        .map(|keys| measure(&mut game(map, &format!("{keys}\n{player}"))))
}

const BEAM: &str = "lantern = 'beam'";

#[test]
fn there_are_at_least_24_items_and_every_worn_one_has_a_price() {
    let newest = Content::load(&Assets::default()).unwrap();
    let content = newest.of_edition(Edition::default());
    assert!(content.items.len() >= 24);
    for (name, item) in content.items.iter().filter(|(_, item)| item.is_worn()) {
        let loses = item.changes.iter().any(|(measure, &by)| !measure.is_gain(by));
        // A tint is its own price: the beam can no longer be any other hue.
        assert!(
            loses || item.tint.is_some() || item.statuses.iter().any(|status| status.is_price()),
            "{name}"
        );
    }
}

#[test]
fn flasks_spread_their_ground_or_their_cloud() {
    for (item, tile) in [
        ("oil flask", "oil"),
        ("water flask", "water"),
        ("seed pod", "fronds"),
        ("spore pouch", "fungus"),
        ("tar pot", "tar"),
    ] {
        let game = thrown(item, "@........", SHUT, 5);
        assert_eq!([2, 3, 7, 8].map(|x| game.tile_name(x, 0)), ["floor", tile, tile, "floor"]);
    }
    assert_eq!(thrown("spore pouch", "@........", SHUT, 5).hue_on(5, 0), Some(Hue::Blue));
    assert_eq!(thrown("gas flask", "@........", SHUT, 6).world.gas_at(Point::new(6, 0)), Density::Thick);
    assert_eq!(thrown("smoke flask", "@......*", SHUT, 6).band_at(4, 0), Band::Dim);
}

#[test]
fn a_glowstone_gives_light_and_bottled_night_and_a_screen_take_it() {
    assert_eq!(thrown("glowstone", "@.......", SHUT, 5).band_at(6, 0), Band::Bright);
    assert_eq!(thrown("bottled night", "@.....*.", SHUT, 5).band_at(4, 0), Band::Dark);
    assert_eq!(thrown("folding screen", "@..*", SHUT, 1).band_at(0, 0), Band::Dark);
}

#[test]
fn a_pane_tints_the_beam_a_mirror_sends_it_back_and_both_can_be_trodden_down() {
    assert_eq!(thrown("red pane", "@......", BEAM, 2).hue_on(4, 0), Some(Hue::Red));
    let mut mirrored = thrown("pocket mirror", "@......", BEAM, 2);
    assert_eq!([0, 4].map(|x| mirrored.band_at(x, 0)), [Band::Bright, Band::Dark]);
    mirrored.repeat(Step(East), 2);
    assert_eq!(mirrored.tile_name(2, 0), "shards");
}

#[test]
fn a_bell_draws_those_that_a_flask_would_not() {
    let mood = |item| thrown(item, "@..............z", SHUT, 5).creature().1;
    assert_eq!([mood("bell"), mood("oil flask")], [Mood::Wary, Mood::Asleep]);
}

#[test]
fn flash_powder_leaves_a_hunter_open_to_a_tripled_blow() {
    let mut game = game("@W", &holding("flash powder", ""));
    game.play(&[WAIT, WAIT]);
    let health = game.health();
    game.play(&[throw("flash powder", 1), WAIT, WAIT, Step(East)]);
    assert_eq!((game.health(), game.healths()), (health, vec![]));
}

#[test]
fn a_petard_harms_and_breaks_what_is_beside_it() {
    let game = thrown("petard", "@..d.\n...=.", SHUT, 3);
    assert_eq!((game.healths(), game.tile_name(3, 1), game.health()), (vec![16], "shards", 12));
}

#[test]
fn a_night_pearl_carries_the_player_to_dark_ground_that_could_be_walked_to() {
    let column = |map, keys| thrown("night pearl", map, keys, 5).view.player.at.x;
    assert_eq!([column("@.:...\n......", SHUT), column("@.....", BEAM), column("@.B...", SHUT)], [5, 0, 0]);
}

#[test]
fn a_changeling_stone_swaps_places() {
    let game = thrown("changeling stone", "@...d.", SHUT, 4);
    assert_eq!((game.view.player.at.x, game.creature().0), (4, 0));
}

#[test]
fn lenses_reshape_the_beam() {
    let room = "...........\n...........\n...........\n.@.........";
    let bands = |item, x, y| without_and_with(item, room, BEAM, |game| game.band_at(x, y));
    assert_eq!(bands("wide lens", 3, 0), [Band::Dark, Band::Bright]);
    assert_eq!(bands("wide lens", 10, 3), [Band::Bright, Band::Dark]);
    assert_eq!(bands("twin lens", 0, 3), [Band::Dark, Band::Bright]);
    for (item, hue) in [("ruby lens", Hue::Red), ("sapphire lens", Hue::Blue)] {
        assert_eq!(
            without_and_with(item, room, BEAM, |game| game.hue_on(3, 3)),
            [Some(Hue::White), Some(hue)]
        );
    }
}

#[test]
fn the_burning_lens_harms_what_is_near_in_the_beam() {
    let healths = |game: &mut Game| {
        game.repeat(WAIT, 3);
        (game.healths(), game.fuel())
    };
    assert_eq!(
        without_and_with("burning lens", "@..d...d", BEAM, healths),
        [(vec![20, 20], 114), (vec![17, 20], 84)]
    );
}

#[test]
fn the_dazzling_lens_hides_the_player_from_what_is_in_the_beam() {
    let mood = |game: &mut Game| {
        game.play(&[WAIT]);
        game.creature().1
    };
    assert_eq!(
        without_and_with("dazzling lens", "@...h", &format!("{BEAM}\nambient = 1"), mood),
        [Mood::Wary, Mood::Calm]
    );
}

#[test]
fn the_iris_lens_makes_one_opening_a_turn_free() {
    let turns = |game: &mut Game| {
        game.play(&[Action::Aim(East), Action::Aim(West)]);
        (game.view.turn, game.health())
    };
    assert_eq!(without_and_with("iris lens", "@", SHUT, turns), [(2, 12), (1, 10)]);
}

#[test]
fn the_keen_lens_adds_to_a_blow_in_bright_light() {
    let health = |game: &mut Game| {
        game.repeat(Step(East), 2);
        game.healths()[0]
    };
    assert_eq!(without_and_with("keen lens", "@d", "", health), [12, 8]);
}

#[test]
fn the_owl_lens_sees_in_the_dark() {
    assert_eq!(without_and_with("owl lens", "@...d.", SHUT, |game| game.view.creatures.len()), [0, 1]);
}

#[test]
fn wicks_change_what_a_flame_is_worth() {
    let spend = |game: &mut Game| {
        game.play(&[Action::Load(Hue::Red), Action::Breathe(Hue::Red)]);
        (game.fuel(), game.health())
    };
    let kit = format!("{SHUT}|health = 1\nspares = ['red', 'red']");
    assert_eq!(without_and_with("slow wick", "@", &kit, spend), [(120, 6), (200, 5)]);

    let kill = |game: &mut Game| {
        game.play(&[Step(East)]);
        game.fuel()
    };
    assert_eq!(without_and_with("thirsty wick", "@z", "|fuel = 10", kill), [9, 29]);

    let take = |game: &mut Game| (game.act(Action::Take(Point::new(1, 0))).is_ok(), game.band_at(0, 0));
    let laden = format!("{SHUT}|spares = ['red', 'red', 'red']");
    assert_eq!(
        without_and_with("braided wick", "@r", &laden, take),
        [(false, Band::Bright), (true, Band::Dim)]
    );
}

#[test]
fn wicks_lift_the_words_for_fire_blue_and_water() {
    let step = |game: &mut Game| {
        game.play(&[Action::Dare(East)]);
        (game.health(), game.view.turn, game.view.player.is_shining())
    };
    assert_eq!(without_and_with("salamander wick", "@F", SHUT, step), [(10, 1, false), (12, 1, false)]);
    assert_eq!(without_and_with("frost wick", "@.b", SHUT, step), [(12, 2, false), (12, 1, false)]);
    assert_eq!(without_and_with("waxed wick", "@w", "", step), [(12, 1, false), (12, 1, true)]);
}

#[test]
fn the_returning_wick_lets_a_thrown_flame_be_taken_again() {
    let fetch = |game: &mut Game| {
        game.play(&[
            Action::Throw(Missile::Flame(Hue::Red), Point::new(2, 0)),
            Step(East),
            Action::Dare(East),
        ]);
        game.view.player.spares.len()
    };
    assert_eq!(
        without_and_with("returning wick", "@...", &format!("{SHUT}|spares = ['red']"), fetch),
        [0, 1]
    );
}

#[test]
fn the_shadow_wick_silences_steps_in_the_dark_and_stiffens_the_shutter() {
    let creep = |game: &mut Game| {
        game.play(&[Action::Shutter, Step(East)]);
        (game.view.turn, game.creature().1)
    };
    assert_eq!(without_and_with("shadow wick", "@+..C", "", creep), [(1, Mood::Wary), (2, Mood::Calm)]);
}

#[test]
fn a_shrine_gives_one_of_three_that_are_not_yet_worn_and_then_goes_dark() {
    let mut game =
        game("@..", &format!("{SHUT}\n[player]\nitems = ['owl lens']\n[[place]]\nat = [1, 0]\nshrine = []"));
    let offers = game.view.offers()[&Point::new(1, 0)].clone();
    assert_eq!(BTreeSet::from_iter(offers.iter().chain(&game.view.player.worn)).len(), 4);
    assert_eq!(game.act(Action::Wear(offers[0].clone())), Err(Refusal::NotOffered));
    assert_eq!(game.play(&[Step(East)]), [What::AtShrine]);
    game.play(&[Action::Wear(offers[1].clone())]);
    assert_eq!(
        (game.act(Action::Wear(offers[0].clone())), game.band_at(2, 0)),
        (Err(Refusal::NotOffered), Band::Dark)
    );
}
