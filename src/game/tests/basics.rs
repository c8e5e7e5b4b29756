//! Seeing, the lantern, flames, blows and minds.

use super::*;
use crate::grid::Direction::{East, North, South, West};
use crate::level::Mount;

#[test]
fn a_creature_is_seen_at_any_distance_in_bright_light_four_tiles_in_dim_and_one_in_the_dark() {
    for (ambient, farthest) in [(0.25, 30), (0.05, 4), (0.04, 1)] {
        let is_seen = |distance: usize| {
            let map = format!("@{}d.", ".".repeat(distance - 1));
            !game(&map, &format!("{SHUT}\nambient = {ambient}")).view.creatures.is_empty()
        };
        assert_eq!((1..=30).filter(|&distance| is_seen(distance)).max(), Some(farthest), "{ambient}");
    }
}

#[test]
fn a_lit_wall_right_behind_makes_a_silhouette() {
    let gloom = "[[light]]\nat = [7, 0]\nintensity = -9\nradius = 1";
    let is_seen = |map| !game(map, &format!("{SHUT}\nambient = 0.1\n{gloom}")).view.creatures.is_empty();
    assert!(is_seen("@......d#"));
    assert!(!is_seen("@......d."));
}

#[test]
fn in_the_dark_ground_is_made_out_two_tiles_away_and_then_remembered() {
    let mut game = game("@.......", SHUT);
    game.repeat(Step(East), 4);
    let state =
        |x| (game.view.glimpse(Point::new(x, 0)).is_some(), game.view.memory(Point::new(x, 0)).is_some());
    assert_eq!([1, 2, 6, 7].map(state), [(false, true), (true, true), (true, true), (false, false)]);
}

#[test]
fn only_the_faces_that_were_seen_are_remembered() {
    let mut game = game("@.#.\n..#.\n..+.", "ambient = 1");
    let faces = |game: &Game| Vec::from_iter(game.view.memory(Point::new(2, 0)).unwrap().faces.iter());
    assert_eq!(faces(&game), [West]);
    game.play(&[Step(South), Step(South), Step(East), Step(East), Step(East), Step(North)]);
    assert_eq!(faces(&game), [East, West]);
}

#[test]
fn a_door_is_open_while_someone_stands_in_it() {
    let mut game = game("@+.*", SHUT);
    assert_eq!(game.band_at(0, 0), Band::Dark);
    game.play(&[Step(East)]);
    assert_eq!(game.band_at(0, 0), Band::Bright);
    game.play(&[Step(East)]);
    assert_eq!(game.band_at(0, 0), Band::Dark);
}

#[test]
fn shutting_is_free_opening_takes_a_turn_and_only_light_burns() {
    let mut game = game("@..", "");
    game.play(&[Action::Shutter]);
    assert_eq!((game.view.turn, game.band_at(0, 0)), (0, Band::Dark));
    game.play(&[WAIT, WAIT]);
    assert_eq!(game.fuel(), 120);
    game.play(&[Action::Shutter]);
    assert_eq!((game.view.turn, game.fuel(), game.band_at(0, 0)), (3, 120 - 1, Band::Bright));
}

#[test]
fn the_beam_reaches_far_leaves_the_player_out_and_burns_twice_as_fast() {
    let mut game = game(".@..........", "");
    game.play(&[Action::Aim(East)]);
    assert_eq!(
        [0, 1, 2, 9].map(|x| game.band_at(x, 0)),
        [Band::Dark, Band::Dark, Band::Bright, Band::Bright]
    );
    assert_eq!(game.fuel(), 120 - 2);
}

#[test]
fn a_lantern_that_burns_out_loads_no_spare_by_itself() {
    let mut game = game("@.", "[player]\nfuel = 1\nspares = ['blue']");
    assert_eq!(game.play(&[WAIT]), [What::FlameOut]);
    assert_eq!(
        (game.band_at(0, 0), game.act(Action::Aim(East))),
        (Band::Dark, Err(Refusal::NoFlameInLantern))
    );
    game.play(&[Action::Load(Hue::Blue)]);
    assert_eq!(Hue::of(game.view.glimpse(Point::new(0, 0)).unwrap().brightest()), Some(Hue::Blue));
    assert_eq!(game.view.player.spares, []);
}

#[test]
fn a_flame_that_is_taken_darkens_its_room_and_can_be_set_again() {
    let mut game = game("r@o.", SHUT);
    game.play(&[Action::Take(Point::new(0, 0))]);
    assert_eq!((game.band_at(1, 0), &game.view.player.spares[..]), (Band::Dark, &[Hue::Red][..]));
    assert_eq!(game.play(&[Action::Set(Point::new(2, 0), Hue::Red)]), [What::Set(Hue::Red, Mount::Brazier)]);
    assert_eq!((game.band_at(3, 0), game.view.player.spares.len()), (Band::Bright, 0));
}

#[test]
fn only_three_spares_are_carried() {
    let mut game = game("r@", "[player]\nspares = ['red', 'red', 'red']");
    assert_eq!(game.act(Action::Take(Point::new(0, 0))), Err(Refusal::SparesFull));
    assert_eq!(game.view.turn, 0);
}

#[test]
fn a_sconce_lights_and_is_reached_from_its_own_side_only() {
    let sconce = Point::new(1, 1);
    let mut behind = game(".@.\n#s#\n...", SHUT);
    assert_eq!((behind.band_at(1, 0), behind.band_at(1, 2)), (Band::Dark, Band::Bright));
    assert_eq!(behind.view.memory(sconce).unwrap().fixture, None);
    assert_eq!(behind.act(Action::Take(sconce)), Err(Refusal::NoHolderInReach));
    assert_eq!(
        game("...\n#s#\n@..", SHUT).play(&[Action::Take(sconce)]),
        [What::Took(Hue::Blue, Mount::Sconce(South))]
    );
}

#[test]
fn breathing_a_flame_heals_and_is_not_wasted_on_the_unhurt() {
    let mut game = game("@", "[player]\nhealth = 4\nspares = ['red', 'red', 'red']");
    let healed = [5, 3].map(|healed| What::Breathed { hue: Hue::Red, healed });
    assert_eq!(game.repeat(Action::Breathe(Hue::Red), 2), healed);
    assert_eq!(
        (game.act(Action::Breathe(Hue::Red)), game.view.player.spares.len()),
        (Err(Refusal::Unhurt), 1)
    );
}

#[test]
fn a_blow_counts_three_times_only_on_one_that_is_lit_and_not_hunting() {
    let health_after = |keys, blows| {
        let mut game = game("@d", keys);
        game.repeat(Step(East), blows);
        game.view.creatures[0].health
    };
    assert_eq!([health_after("", 1), health_after("", 2), health_after(SHUT, 1)], [14, 12, 19]);
}

#[test]
fn a_creature_is_wary_for_one_turn_and_then_hunts() {
    let mut game = game("@......h", "");
    game.play(&[WAIT]);
    assert_eq!(game.creature(), (7, Mood::Wary));
    game.play(&[WAIT]);
    assert_eq!(game.creature(), (5, Mood::Hunting));
}

#[test]
fn one_that_is_met_in_the_dark_blinks_at_the_beam_but_not_at_an_open_lantern() {
    let after = |light| {
        let mut game = game("@.h", SHUT);
        game.play(&[Step(East), light, Step(East)]);
        (game.health(), game.healths())
    };
    assert_eq!([after(Action::Aim(East)), after(Action::Shutter)], [(12, vec![]), (10, vec![2])]);
}

#[test]
fn a_hunter_loses_track_searches_and_gives_up() {
    let mut game = game("@===.h", "");
    game.play(&[WAIT, WAIT, Action::Shutter, WAIT]);
    assert_eq!(game.creature().1, Mood::Searching);
    game.repeat(WAIT, 20);
    assert_eq!(game.creature().1, Mood::Calm);
}

#[test]
fn a_hunter_that_finds_the_player_again_at_once_is_not_said_to_have_lost_them() {
    let mut game = game("h@...", SHUT);
    game.play(&[WAIT, WAIT]);
    assert_eq!(game.play(&[Step(East), Step(East)]), []);
    assert_eq!(game.creature(), (2, Mood::Hunting));
}

#[test]
fn the_ember_hound_sees_only_red() {
    for (flame, mood) in
        [("white", Mood::Wary), ("red", Mood::Wary), ("green", Mood::Calm), ("blue", Mood::Calm)]
    {
        let mut game = game("@..h", &format!("[player]\nflame = '{flame}'"));
        game.play(&[WAIT]);
        assert_eq!(game.creature().1, mood, "{flame}");
    }
}

#[test]
fn the_beam_lets_a_sleeper_be_killed_in_one_blow() {
    let mut game = game("@...z", "lantern = 'beam'");
    let events = game.repeat(Step(East), 4);
    assert!(matches!(events.last(), Some(What::Struck { unaware: true, killed: true, .. })), "{events:?}");
    assert_eq!(game.view.player.health, 12);
}

#[test]
fn the_watchmans_lamp_shows_round_a_corner_and_goes_out_with_him() {
    let round_a_corner = game("###W\n###.\n@...", SHUT);
    assert!(round_a_corner.view.creatures.is_empty());
    assert!(round_a_corner.view.glimpse(Point::new(3, 2)).is_some());

    let mut beside = game("@W", SHUT);
    beside.play(&[Step(East)]);
    assert_eq!((beside.world.creatures().len(), beside.band_at(1, 0)), (0, Band::Dark));
}

#[test]
fn a_watchman_walks_his_round() {
    let mut game = game(
        "@#....",
        &format!("{SHUT}\n[[place]]\nat = [2, 0]\ncreature = 'watchman'\npatrol = [[5, 0], [2, 0]]"),
    );
    let columns = [(); 8].map(|()| {
        game.play(&[WAIT]);
        game.creature().0
    });
    assert_eq!(columns, [3, 4, 5, 5, 4, 3, 2, 2]);
}

#[test]
fn a_watchman_calls_those_who_cannot_see_the_player() {
    let mut game = game("z..+.W....@", "");
    assert!(game.play(&[WAIT, WAIT]).contains(&What::Called));
    assert_eq!(game.creature().1, Mood::Asleep);
    game.play(&[WAIT, WAIT]);
    assert_eq!(game.creature(), (1, Mood::Searching));
}

#[test]
fn taking_a_flame_draws_those_who_see_the_light_change() {
    let mut game = game("h......r@", &format!("{SHUT}\n[light_kind.'red flame']\ncolor = '#00f'"));
    game.play(&[WAIT]);
    assert_eq!(game.creature().1, Mood::Calm);
    game.play(&[Action::Take(Point::new(7, 0))]);
    assert_eq!(game.creature().1, Mood::Wary);
}

#[test]
fn the_caryatid_comes_by_sound_is_heard_first_and_is_stone_while_lit() {
    let mut game = game("@.....C..", SHUT);
    assert_eq!(game.play(&[Step(East), Step(East)]), [What::HeardMoving(East)]);
    assert_eq!(game.view.heard, [Point::new(5, 0)]);
    game.play(&[Action::Shutter, Step(East), Step(East), WAIT]);
    assert_eq!((game.creature(), game.view.creatures[0].mood), ((5, Mood::Calm), Mood::Stone));
    assert_eq!(game.play(&[Step(East)]), [What::SqueezedPast(Name::new("caryatid"))]);
    game.play(&[Action::Shutter, WAIT, WAIT]);
    assert_eq!((game.creature().0, game.health()), (4, 8));
}

#[test]
fn death_is_final() {
    let mut game = game("@h", "[player]\nhealth = 1");
    game.play(&[WAIT, WAIT]);
    assert_eq!(game.view.outcome, Some(Outcome::KilledBy(Name::new("ember hound"))));
    assert_eq!(game.act(WAIT), Err(Refusal::GameOver));
}

#[test]
fn a_level_is_won_at_its_stairs() {
    let mut game = game("@>", "");
    assert_eq!(game.act(Action::Descend), Err(Refusal::NoStairsDown));
    assert_eq!(game.play(&[Step(East), Action::Descend]), [What::Ended(Outcome::Cleared)]);
}
