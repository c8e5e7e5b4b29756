//! Each creature as a small map, some actions and what must follow. `x` is the creature.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::content::Edition;
use crate::content::{Band, Content, CreatureDef, Eyes, Hue};
use crate::game::Action::{self, Aim, Shutter, Step, Take};
use crate::game::tests::{SHUT, WAIT, with};
use crate::game::{Fixture, Game, Missile, Mood, Peril, Refusal, What};
use crate::grid::Direction::{self, East, North, NorthEast, South, SouthEast, West};
use crate::grid::Point;
use crate::level::Mount;
use crate::source::{Assets, Name};

const BEAM: &str = "lantern = 'beam'";

/// Steps there and back, so as to be heard.
fn pace(game: &mut Game, times: usize) -> Vec<What> {
    (0..times).flat_map(|_| game.play(&[Step(South), Step(North)])).collect()
}

#[test]
fn there_are_at_least_24_creatures_a_third_or_more_of_the_dark_and_no_two_differ_only_in_numbers() {
    let newest = Content::load(&Assets::default()).unwrap();
    let content = newest.of_edition(Edition::default());
    let without_numbers = |kind: &Arc<CreatureDef>| {
        content.words_for(kind).replace(|character: char| character.is_ascii_digit(), "")
    };
    assert!(content.creatures.len() >= 24);
    assert_eq!(
        BTreeSet::from_iter(content.creatures.values().map(without_numbers)).len(),
        content.creatures.len()
    );
    assert_eq!(
        BTreeSet::from_iter(content.creatures.values().map(|kind| kind.glyph.0)).len(),
        content.creatures.len()
    );
    let blind = content.creatures.values().filter(|kind| kind.eyes == Eyes::None).count();
    assert!(3 * blind >= content.creatures.len());
}

#[test]
fn a_rat_comes_by_sound_and_cannot_bite_into_bright_light() {
    let harm = |keys| {
        let mut game = with("murk rat", "@....x\n.#####", keys);
        pace(&mut game, 4);
        12 - game.health()
    };
    assert!(harm(SHUT) > 0 && harm("") == 0);
}

#[test]
fn the_beam_pins_one_that_shuns_light_and_an_open_lantern_drives_it_back() {
    let after = |action| {
        let mut game = with("grue", "@x....", SHUT);
        game.play(&[WAIT, action, WAIT, WAIT]);
        (game.creature().0, game.view.creatures[0].mood == Mood::Pinned, game.health())
    };
    assert_eq!([after(Aim(East)), after(Shutter)], [(1, true, 12), (4, false, 12)]);
}

#[test]
fn a_grue_heals_in_the_dark_and_falls_to_two_blows_in_the_beam() {
    let mut game = with("grue", "@x", SHUT);
    game.repeat(Step(East), 2);
    assert_eq!(game.healths(), [10]);
    game.play(&[Aim(East), Step(East), Step(East)]);
    assert!(game.healths().is_empty());
}

#[test]
fn a_shade_is_silent_and_withers_in_bright_light() {
    let mut game = with("shade", "@.....x\n.######", SHUT);
    assert_eq!((pace(&mut game, 1), game.creature().0), (vec![], 5));
    let events = game.play(&[Aim(East), WAIT, WAIT, WAIT]);
    assert_eq!(events.last(), Some(&What::Perished(Peril::Light)));
}

#[test]
fn a_moth_dies_in_the_nearest_flame() {
    let mut at_the_lantern = with("moth, asleep = true", "@.:..x", "");
    at_the_lantern.repeat(WAIT, 4);
    assert_eq!((at_the_lantern.fuel(), at_the_lantern.healths()), (120 - 4 - 25, vec![]));

    let mut at_a_brazier = with("moth", "@....r..x", SHUT);
    assert!(at_a_brazier.repeat(WAIT, 4).contains(&What::Did("smothers a flame, and dies in it")));
    assert_eq!((at_a_brazier.band_at(5, 0), at_a_brazier.fuel()), (Band::Dark, 120));
}

#[test]
fn a_bloat_explodes_at_an_open_lantern_but_not_at_a_beam() {
    let after = |keys| {
        let mut game = with("bloat", "@...x", keys);
        game.repeat(WAIT, 6);
        (game.health(), game.healths().len())
    };
    assert_eq!([after(""), after(BEAM), after(SHUT)], [(8, 0), (12, 0), (12, 1)]);
}

#[test]
fn a_lamplighter_relights_with_the_two_flames_that_it_has_and_drops_what_is_left() {
    let mut game = with("lamplighter", "@#x.o.o.o", SHUT);
    game.repeat(WAIT, 30);
    assert_eq!(game.world.level().holders.iter().filter(|holder| holder.flame.is_some()).count(), 2);

    let mut slain = with("lamplighter", "@x..", "");
    slain.repeat(Step(East), 3);
    assert_eq!((&slain.view.player.spares[..], slain.world.level().holders.len()), (&[Hue::White; 2][..], 0));
}

#[test]
fn a_snuffer_eats_flames_through_doors_and_from_the_player_and_drops_them_all() {
    let mut game = with("snuffer", "@......x+r", &format!("{SHUT}\n[player]\nspares = ['green']"));
    while game.health() == 12 {
        game.play(&[WAIT]);
    }
    assert_eq!((game.view.creatures[0].flames, game.view.player.spares.len()), (2, 0));
    game.play(&[Shutter, Step(East), Step(East), Step(East)]);
    let dropped = game.world.level().holders.iter().filter(|holder| holder.mount == Mount::Loose);
    assert_eq!(BTreeSet::from_iter(dropped.filter_map(|holder| holder.flame)), [Hue::Red, Hue::Green].into());
}

#[test]
fn an_archer_shoots_only_one_who_is_still_bright_and_hits_the_first_body() {
    let drawn = |map| {
        let mut game = with("archer", map, "");
        assert!(game.repeat(WAIT, 2).iter().any(|event| matches!(event, What::TookAim(_))));
        game
    };
    let [mut stays, mut shuts] = [drawn("@.....x"), drawn("@.....x")];
    stays.play(&[WAIT]);
    shuts.play(&[Shutter, WAIT]);
    assert_eq!([stays.health(), shuts.health()], [10, 12]);

    let mut shielded = drawn("..d.....\n.@.....x");
    shielded.play(&[Step(North)]);
    assert_eq!((shielded.health(), shielded.healths()[0]), (12, 18));
}

#[test]
fn a_beacon_announces_its_sweep_and_calls_when_it_finds_the_player() {
    let mut game =
        with("beacon, facing = 'sw'", "@....x\n......\n......", &format!("{SHUT}\nambient = 0.06"));
    game.reveal();
    game.play(&[WAIT]);
    assert_eq!((game.view.creatures[0].turns_to, game.band_at(0, 0)), (Some(West), Band::Dim));
    game.play(&[WAIT]);
    assert_eq!(game.band_at(0, 0), Band::Bright);
    assert!(game.repeat(WAIT, 2).iter().any(|event| matches!(event, What::Called)));
}

#[test]
fn a_mirror_knight_throws_the_beam_back_and_can_be_struck_only_from_behind() {
    let mut game = with(
        "mirror knight, facing = 'w', asleep = true",
        "....\n@x..\n....",
        "lantern = 'beam'\n[player]\nflame = 'red'",
    );
    assert_eq!(
        (game.hue_on(0, 1), game.act(Step(East))),
        (Some(Hue::Red), Err(Refusal::Mirrored(Name::new("mirror knight"))))
    );
    game.play(&[Shutter, Step(NorthEast), Step(SouthEast), Step(West)]);
    assert_eq!((game.healths(), game.health()), (vec![5], 12));
}

#[test]
fn a_prism_crab_splits_only_white_light() {
    let hues = |flame| {
        let room = ".....\n.....\n.....\n@.x..\n.....\n.....\n.....";
        let game = with(
            "prism crab, facing = 'e', asleep = true",
            room,
            &format!("{BEAM}\n[player]\nflame = '{flame}'"),
        );
        [(2, 0), (2, 6)].map(|(x, y)| game.hue_on(x, y))
    };
    assert_eq!([hues("white"), hues("blue")], [[Some(Hue::Green), Some(Hue::Blue)], [None, None]]);
}

#[test]
fn a_wisp_hangs_back_and_slows_one_whose_lantern_is_shut() {
    let mut game = with("wisp", "@..x", "");
    game.repeat(WAIT, 6);
    assert_eq!((game.creature().0, game.view.turn, game.health()), (2, 6, 12));
    game.play(&[Shutter, WAIT]);
    assert_eq!(game.view.turn, 8);
}

#[test]
fn a_salamander_lights_what_it_treads_on_and_strikes_and_takes_no_harm_itself() {
    let mut game = with("salamander", "@..tx", "");
    game.repeat(WAIT, 5);
    assert!(game.world.ground().fires.contains_key(&Point::new(3, 0)) || game.tile_name(3, 0) == "ash");
    assert!(game.view.player.alight > 0 && game.healths() == [4]);
}

#[test]
fn a_bull_charges_down_its_marked_line_into_a_player_a_wall_or_a_chasm() {
    let after = |map, action| {
        let mut game = with("brazen bull", map, "");
        game.repeat(WAIT, 2);
        assert!(game.view.creatures[0].threat.contains(&game.view.player.at));
        game.play(&[action]);
        (game.health(), game.view.creatures.first().map(|bull| (bull.at.x, bull.mood)))
    };
    assert_eq!(after("#.@..x\n......", WAIT), (8, Some((3, Mood::Hunting))));
    assert_eq!(after("#.@..x\n......", Step(South)), (12, Some((1, Mood::Dazed))));
    assert_eq!(after("#:@..x\n......", Step(South)), (12, None));
}

#[test]
fn a_verger_raises_fronds_as_it_comes() {
    let mut game = with("verger", "@..x..", SHUT);
    assert_eq!(game.tile_name(4, 0), "floor");
    game.play(&[Step(East), WAIT]);
    assert_eq!(game.tile_name(3, 0), "fronds");
}

#[test]
fn a_mural_crawls_along_the_wall_and_is_hurt_only_on_a_lit_face() {
    let mut game = with("mural", "#####x\n@.....\n......", SHUT);
    while game.health() == 12 {
        pace(&mut game, 1);
    }
    let mural = game.view.creatures[0].at;
    let way = Direction::from_signs(mural - game.view.player.at).unwrap();
    assert_eq!((mural.y, game.act(Step(way))), (0, Err(Refusal::Proof(Name::new("mural")))));
    game.play(&[Aim(way), Step(way)]);
    assert!(game.healths().is_empty() && game.world.field().is_opaque(mural));
}

#[test]
fn an_angler_passes_for_a_sconce_bites_whoever_reaches_for_it_and_gives_up_its_flame_to_a_blow() {
    let (mut fooled, wall) = (with("angler", "#x#\n.@.", SHUT), Point::new(1, 0));
    fooled.repeat(WAIT, 3);
    assert!(fooled.view.creatures.is_empty() && fooled.health() == 12);
    assert_eq!(fooled.view.memory(wall).unwrap().fixture, Some(Fixture::Lure(Mount::Sconce(South))));
    let mut wise = fooled.clone();

    fooled.play(&[Take(wall)]);
    assert_eq!(
        (fooled.health(), fooled.view.creatures.len(), fooled.view.memory(wall).unwrap().fixture),
        (9, 1, None)
    );
    wise.play(&[Step(North), Take(Point::new(1, 1))]);
    assert_eq!((wise.health(), wise.view.player.spares.len()), (12, 1));
}

#[test]
fn a_gloom_swallows_the_open_lantern_and_others_walk_with_it() {
    let mut game = with("gloom", "@....x\n......", "");
    pace(&mut game, 4);
    game.repeat(WAIT, 3);
    assert!(game.health() < 12);

    let rat = "[[place]]\nat = [2, 0]\ncreature = 'murk rat'";
    let mut led = with("gloom, patrol = [[12, 0]]", "@#.x.........", &format!("{SHUT}\n{rat}"));
    led.repeat(WAIT, 12);
    assert_eq!(led.creature(), (11, Mood::Calm));
}

#[test]
fn an_eel_hears_a_wader_and_never_leaves_the_water() {
    let mut game = with("pale eel", "@.~~~~~x", SHUT);
    game.play(&[Step(East), Step(East), Step(East), Step(East), WAIT]);
    assert!(game.health() < 12);
    game.repeat(Step(West), 4);
    let health = game.health();
    game.repeat(WAIT, 3);
    assert!(game.health() == health && game.creature().0 >= 2);
}

#[test]
fn a_bat_calls_bites_and_flees() {
    let mut game = with("screech bat", "@x.::...", SHUT);
    let events = game.repeat(WAIT, 3);
    assert!(events.iter().any(|event| matches!(event, What::Called)));
    assert_eq!((game.health(), game.creature().0), (11, 3));
}

#[test]
fn a_weaver_leaves_webs_that_hold_the_player_and_burn_in_a_flash() {
    let mut game = with(
        "weaver, patrol = [[20, 0]]",
        "@.......x............",
        &format!("{SHUT}\n[player]\nspares = ['red']"),
    );
    game.repeat(WAIT, 12);
    assert_eq!((game.creature().0, game.tile_name(8, 0), game.tile_name(19, 0)), (20, "cobweb", "cobweb"));
    let mut burnt = game.clone();
    game.repeat(Step(East), 8);
    assert_eq!(game.view.turn, 12 + 9);
    burnt.play(&[Action::Throw(Missile::Flame(Hue::Red), Point::new(8, 0)), WAIT, WAIT, WAIT]);
    assert_eq!(burnt.tile_name(13, 0), "ash");
}

#[test]
fn a_censer_smokes_the_beam_off() {
    let mut game = with("censer, asleep = true", "@......x", SHUT);
    game.repeat(WAIT, 10);
    game.play(&[Aim(East)]);
    assert_eq!([game.band_at(2, 0), game.band_at(7, 0)], [Band::Bright, Band::Dark]);
}
