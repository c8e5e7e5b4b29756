//! Each creature, with its answer and without.

use super::*;
use crate::game::Action::{Shove, Throw};
use crate::grid::Direction::{East, North, South, West};

const HALL: &str = "@H.........\n...........";

/// The game some `turns` after a hearth that these answer was kindled in `hue`, if the player does nothing.
fn left_to(kind: &str, hue: Hue, turns: usize) -> Game {
    let answer = format!("answer = [{{ creature = '{kind}', from = [8, 0] }}]");
    let mut game = by_a_hearth(HALL, &answer, &format!("{SHUT}\n{}", burning(hue)));
    game.kindle(hue);
    game.repeat(WAIT, turns);
    game
}

fn fire_at(x: i32) -> Action {
    Throw(Missile::Flame(Hue::Red), Point::new(x, 0))
}

const WITH_A_SPARE: &str = "[player]\nspares = ['red']";

#[test]
fn an_archer_shoots_a_hearth_from_afar_unless_it_is_green() {
    assert_eq!([Hue::Red, Hue::Green].map(|hue| left_to("archer", hue, 5).embers()), [2, 4]);
}

#[test]
fn blue_keeps_a_moth_and_a_brute_from_the_hearth_for_longer() {
    for (kind, turns) in [("moth", 5), ("brute", 8)] {
        let [red, blue] = [Hue::Red, Hue::Blue].map(|hue| left_to(kind, hue, turns).embers());
        assert!(red < 4 && blue == 4, "{kind}: {red}, {blue}");
    }
}

#[test]
fn a_cinder_beetle_ignores_blue_and_withers_in_red() {
    assert_eq!(left_to("cinder beetle", Hue::Blue, 4).columns(), [4]);
    let in_red = left_to("cinder beetle", Hue::Red, 8);
    assert_eq!((in_red.stage(), in_red.embers()), (Stage::Held(Hue::Red), 4));
}

#[test]
fn a_bull_in_red_charges_its_own_side() {
    let healths = |hue| {
        let answer =
            "answer = [{ creature = 'brazen bull', from = [4, 0] }, { creature = 'dummy', from = [6, 0] }]";
        let mut game = by_a_hearth("@H.....", answer, &burning(hue));
        game.kindle(hue);
        game.repeat(WAIT, 2);
        (game.healths()[1], game.embers())
    };
    assert_eq!([Hue::White, Hue::Red].map(healths), [(20, 2), (16, 4)]);
}

#[test]
fn snuffers_rats_and_shades_keep_out_of_white_and_no_other_hue() {
    for kind in ["snuffer", "murk rat", "shade"] {
        let [white, green] = [Hue::White, Hue::Green].map(|hue| left_to(kind, hue, 8));
        assert_eq!((white.embers(), white.health()), (4, UNHURT), "{kind}");
        assert!(green.embers() + green.health() < 16, "{kind}");
    }
}

#[test]
fn a_shade_withers_in_a_white_beam() {
    let mut game = with("shade", "@x#", &beaming(Hue::White));
    game.repeat(WAIT, 3);
    assert!(game.healths().is_empty());
}

#[test]
fn a_bloat_that_is_burnt_bursts_on_its_neighbours() {
    let mut game = with("bloat", "@...x#\n...d##", WITH_A_SPARE);
    game.play(&[fire_at(4)]);
    assert_eq!((game.healths(), game.health()), (vec![16], UNHURT));
}

#[test]
fn a_mirror_knights_shield_stops_a_blow_but_not_a_slam() {
    let mut game = with("mirror knight, facing = 'w'", "@x#", "");
    assert!(matches!(game.act(Step(East)), Err(Refusal::Mirrored(_))));
    game.play(&[Shove(East)]);
    assert_eq!(game.healths(), [3]);
}

#[test]
fn green_loses_a_salamander_and_a_prism_crab_but_not_an_ember_hound() {
    let finds_the_player = |kind| {
        let answer = format!("answer = [{{ creature = '{kind}', from = [10, 0] }}]");
        let mut game = by_a_hearth("...@H......\n...........", &answer, &burning(Hue::Green));
        game.kindle(Hue::Green);
        game.repeat(Step(West), 3);
        game.repeat(WAIT, 8);
        assert!(game.columns()[0] <= 5, "{kind} makes for the hearth");
        game.health() < UNHURT
    };
    assert_eq!(["salamander", "prism crab", "ember hound"].map(finds_the_player), [false, false, true]);
}

#[test]
fn an_ember_hound_and_a_censer_die_of_one_blow_in_red() {
    for kind in ["ember hound", "censer"] {
        let survives = |hue| {
            let answer = format!("answer = [{{ creature = '{kind}', from = [0, 0] }}]");
            let mut game = by_a_hearth(".@H", &answer, &burning(hue));
            game.kindle(hue);
            game.play(&[Step(West)]);
            !game.healths().is_empty()
        };
        assert_eq!([Hue::White, Hue::Red].map(survives), [true, false], "{kind}");
    }
}

#[test]
fn a_salamander_heals_in_red() {
    let health = |keys: &str| {
        let mut game = with("salamander", "@x#", keys);
        game.play(&[Shove(East), WAIT]);
        game.healths()[0]
    };
    assert!(health(&beaming(Hue::Red)) > health(&beaming(Hue::Green)));
}

#[test]
fn a_screech_bat_backs_off_after_a_bite_but_not_far_in_blue() {
    let steps_away = |hue| {
        let mut game = with("screech bat", "@x....", &beaming(hue));
        (0..4).find(|_| game.play(&[WAIT]).contains(&What::HitThePlayer { damage: 1 })).unwrap();
        game.play(&[WAIT]);
        game.columns()[0]
    };
    assert_eq!([Hue::Red, Hue::Blue].map(steps_away), [3, 2]);
}

#[test]
fn a_watchman_and_a_beacon_call_others_unless_green_hides_the_player() {
    for kind in ["watchman, facing = 'w'", "beacon, facing = 'sw'"] {
        let wakes_the_hound = |hue| {
            let mut game = with(kind, "@...x......z", &burning(hue));
            game.repeat(WAIT, 3);
            game.world
                .creatures()
                .values()
                .any(|other| other.kind.as_str() == "ember hound" && other.mind != Mind::Asleep)
        };
        assert_eq!([Hue::Blue, Hue::Green].map(wakes_the_hound), [true, false], "{kind}");
    }
}

#[test]
fn a_prism_crab_turns_white_into_red() {
    let is_red_thrown =
        |hue| with("prism crab, facing = 'e'", "@x...", &beaming(hue)).hues_on(3, 0).contains(&Hue::Red);
    assert_eq!([Hue::White, Hue::Green].map(is_red_thrown), [true, false]);
}

#[test]
fn a_weaver_leaves_webs_and_a_thrown_flame_burns_it_or_a_wisp() {
    assert_eq!(left_to("weaver", Hue::White, 2).tile_name(8, 0), "cobweb");
    for (kind, left) in [("weaver", vec![2]), ("wisp", vec![])] {
        let mut game = with(kind, "@...x#", WITH_A_SPARE);
        game.play(&[fire_at(4), WAIT, WAIT, WAIT]);
        assert_eq!(game.healths(), left, "{kind}");
    }
}

#[test]
fn a_wisp_hangs_back_and_makes_the_players_ground_blue() {
    let game = left_to("wisp", Hue::White, 12);
    assert!(game.columns()[0] == 2 && game.hues_on(0, 0).contains(&Hue::Blue));
}

#[test]
fn a_verger_is_veiled_by_its_own_lamp() {
    assert_eq!(["@...x", "@.x"].map(|map| with("verger", map, "").view.creatures.len()), [0, 1]);
}

#[test]
fn a_gloom_takes_the_hues_round_it_and_a_beam_cuts_it() {
    let hues = |keys: &str| with("gloom", "@.x..", keys).hues_on(2, 0);
    assert_eq!([hues(&burning(Hue::Red)), hues(&beaming(Hue::Red))], [vec![], vec![Hue::Red]]);
}

#[test]
fn a_lamplighter_relights_a_holder_and_drops_its_other_flame_when_caught_unaware() {
    let mut game = with("lamplighter", "@#.xo", SHUT);
    game.play(&[WAIT]);
    assert_eq!(game.lit_holders(), 1);
    let mut game = with("lamplighter, asleep = true", "@x..", "");
    game.play(&[Step(East)]);
    assert_eq!((game.healths(), game.lit_holders()), (vec![], 2));
}

#[test]
fn a_caryatid_is_stone_while_lit_but_can_be_shoved() {
    let mut game = with("caryatid", "@x.", "");
    game.play(&[WAIT, WAIT, Shove(East)]);
    assert_eq!((game.columns(), game.health()), (vec![2], UNHURT));
    game.play(&[Action::Shutter, Step(East), WAIT, WAIT]);
    assert_eq!(game.health(), UNHURT - 4);
}

#[test]
fn a_mural_can_be_hurt_only_on_a_lit_face() {
    let strike = |keys: &str| with("mural, facing = 's'", "x\n@", keys).act(Step(North)).is_ok();
    assert_eq!([strike(SHUT), strike("")], [false, true]);
}

#[test]
fn a_pale_eel_bites_a_wader_unless_their_lantern_is_white() {
    let is_bitten = |hue| {
        let mut game = with("pale eel", "@~~~~~x\n~######", &burning(hue));
        (0..3).for_each(|_| drop(game.play(&[Step(South), Step(North)])));
        game.health() < UNHURT
    };
    assert_eq!([Hue::Green, Hue::White].map(is_bitten), [true, false]);
}

#[test]
fn an_angler_bites_whoever_dips_in_its_lure() {
    let mut game = with("angler, facing = 's'", "x\n@", &burning(Hue::Red));
    assert!(game.play(&[Action::Dip(Point::new(0, 0))]).contains(&What::Unmasked));
    assert!(game.health() < UNHURT && game.view.player.flame.unwrap().hue == Hue::Red);
}

#[test]
fn a_grue_bites_through_the_lantern_and_heals_in_the_dark() {
    let mut game = with("grue", "@x", "");
    game.play(&[Step(East)]);
    let (health, wounded) = (game.health(), game.healths()[0]);
    game.play(&[Action::Shutter, WAIT]);
    assert!(health < UNHURT && game.healths()[0] == wounded + 2);
}

#[test]
fn no_one_answer_serves_more_than_a_third_of_the_cast() {
    let content = Content::load(&Assets::default()).unwrap();
    let answers = ["red", "green", "blue", "white", "shove", "burn", "throw", "beam", "shut", "lit", "look"];
    let words = |summary: &str| Vec::from_iter(summary.split([' ', ';', ',']).map(str::to_owned));
    // A summary gives the problem, and then its answer.
    let answer_to = |summary: &str| words(summary).into_iter().rfind(|word| answers.contains(&word.as_str()));
    let given = Vec::from_iter(
        content
            .creatures
            .values()
            .filter(|kind| kind.entrance.is_empty())
            .map(|kind| answer_to(&kind.summary).expect(&kind.summary)),
    );
    for answer in answers {
        assert!(3 * given.iter().filter(|given| *given == answer).count() <= given.len(), "{answer}");
    }
}

#[test]
fn a_creeper_leaves_fronds_and_mends_in_green() {
    assert_eq!(left_to("creeper", Hue::White, 2).tile_name(8, 0), "fronds");
    let health = |hue| {
        let mut game = with("creeper", "@x#", &beaming(hue));
        game.play(&[Shove(East)]);
        game.healths()[0]
    };
    assert!(health(Hue::Green) > health(Hue::Blue));
}

#[test]
fn a_bombardier_must_come_close_to_a_green_hearth() {
    assert_eq!([Hue::Red, Hue::Green].map(|hue| left_to("bombardier", hue, 5).embers()), [3, 4]);
}

#[test]
fn a_ringer_hits_its_friend_with_the_player() {
    let mut game = with("ringer", "@xd", "");
    game.repeat(WAIT, 3);
    assert_eq!((game.health(), game.healths()[1]), (UNHURT - 2, 18));
}

/// The kinds that are left when one has been struck until it falls, in a beam of this hue.
fn left_of(kind: &str, hue: Hue) -> Vec<String> {
    let mut game = with(kind, "@x.\n...", &beaming(hue));
    let health = game.healths()[0];
    game.world.hurt_creature(*game.world.creatures().keys().next().unwrap(), health);
    game.world.creatures().values().map(|creature| creature.kind.to_string()).collect()
}

#[test]
fn a_tallow_splits_unless_it_dies_in_blue_and_a_wight_rises_unless_in_white() {
    assert_eq!([Hue::Red, Hue::Blue].map(|hue| left_of("tallow", hue)), [vec!["tallow drip"; 2], vec![]]);
    assert_eq!([Hue::Red, Hue::White].map(|hue| left_of("wight", hue)), [vec!["wight"], vec![]]);
    assert_eq!([Hue::White, Hue::Red].map(|hue| left_to("tallow drip", hue, 2).healths().len()), [1, 0]);
}

#[test]
fn a_mantis_is_proof_in_green() {
    let strike = |hue| with("mantis", "@x", &beaming(hue)).act(Step(East)).is_ok();
    assert_eq!([Hue::Green, Hue::Red].map(strike), [false, true]);
}

#[test]
fn a_hive_breeds_unless_it_is_in_white() {
    assert_eq!([Hue::Blue, Hue::White].map(|hue| left_to("hive", hue, 7).healths().len()), [2, 1]);
}

#[test]
fn a_rime_fox_runs_off_with_a_spare() {
    let mut game = with("rime fox", "@x......", WITH_A_SPARE);
    game.repeat(WAIT, 3);
    assert!(game.view.player.spares.is_empty() && game.columns()[0] > 1);
}

#[test]
fn a_snow_owl_swoops_unless_white_keeps_it_off() {
    let is_hit = |hue| left_to("snow owl", hue, 12).health() < UNHURT;
    assert_eq!([Hue::Red, Hue::White].map(is_hit), [true, false]);
}

#[test]
fn in_blue_a_brute_rests_after_each_step() {
    let steps_taken = |hue| {
        let mut game = answered_by("brute", "@H....x", hue, &burning(hue));
        game.repeat(WAIT, 4);
        6 - game.columns()[0]
    };
    assert_eq!([Hue::White, Hue::Blue].map(steps_taken), [4, 2]);
}

#[test]
fn the_drips_of_a_tallow_do_not_bite_in_the_turn_that_it_dies() {
    let mut game = answered_by("tallow", "H@x\n...", Hue::White, "");
    let id = *game.world.creatures().keys().next().unwrap();
    game.world.change_creature(id, |tallow| tallow.health = 1);
    game.play(&[Step(East)]);
    assert_eq!((game.healths().len(), game.health()), (2, UNHURT));
    game.repeat(WAIT, 1);
    assert!(game.health() < UNHURT);
}
