//! Each rule of the ground as a small map, some actions and what must follow.

use std::collections::BTreeSet;

use crate::content::{Band, Content, Hue, Vapour};
use crate::game::Action::{self, Dare, Step};
use crate::game::tests::{SHUT, WAIT, game, run};
use crate::game::{Density, Game, Missile, Mood, Outcome, Peril, Refusal, What};
use crate::grid::Direction::{East, West};
use crate::grid::Point;
use crate::level::Shutter;
use crate::source::{Assets, Name};

const ARMED: &str =
    "lantern = 'shut'\n[player]\nspares = ['blue', 'blue']\nitems = ['water flask', 'oil flask']";

fn at(x: i32) -> Point {
    Point::new(x, 0)
}

fn throw_flame(x: i32) -> Action {
    Action::Throw(Missile::Flame(Hue::Blue), at(x))
}

fn throw(item: &str, x: i32) -> Action {
    Action::Throw(Missile::Item(Name::new(item)), at(x))
}

impl Game {
    fn name_at(&self, x: i32) -> &str {
        self.world.level().content.tiles.name(self.world.level().tiles[at(x)]).as_str()
    }

    fn burning(&self) -> Vec<i32> {
        self.world.ground().fires.keys().map(|fire| fire.x).collect()
    }

    fn clouded(&self, vapour: Vapour) -> Vec<i32> {
        let air = self.world.ground().air.iter();
        air.filter(|(_, air)| air.density(vapour, self.view.rules()) != Density::Clear)
            .map(|(at, _)| at.x)
            .collect()
    }

    fn turns_until_alight(&mut self, x: i32) -> Option<u32> {
        (1..60).find(|_| {
            self.play(&[WAIT]);
            self.burning().contains(&x)
        })
    }
}

#[test]
fn at_least_twenty_kinds_of_terrain_differ_in_rule() {
    let content = Content::load(&Assets::default()).unwrap();
    // Numbers are left out, so that two kinds which differ only in degree count as one.
    let without_numbers = |rules: String| rules.replace(|character: char| character.is_ascii_digit(), "");
    let kinds = BTreeSet::from_iter(
        content.tiles.iter().map(|(_, tile)| without_numbers(tile.words(content.rules()))),
    );
    assert!(kinds.len() >= 20, "{kinds:#?}");
}

#[test]
fn fire_crosses_each_fuel_at_its_own_speed() {
    let turns = |fuel: &str| game(&format!("@#F{}", fuel.repeat(6)), SHUT).turns_until_alight(8);
    assert_eq!(
        ["O", "\"", "m", "+", ".", "~"].map(turns),
        [Some(2), Some(12), Some(18), Some(24), None, None]
    );
}

#[test]
fn fire_lights_the_room_opens_what_it_burns_and_leaves_ash() {
    let mut game = game("@..+F", SHUT);
    assert_eq!(game.band_at(1, 0), Band::Dark);
    game.repeat(WAIT, 4);
    assert_eq!((game.band_at(2, 0), game.sight().sees(at(4))), (Band::Bright, true));
    game.repeat(WAIT, 8);
    assert_eq!((game.band_at(2, 0), game.name_at(3), game.burning()), (Band::Dark, "ash", vec![]));
}

#[test]
fn lava_cannot_be_entered_and_sets_fire_to_what_is_beside_it() {
    let mut game = game("@Lt", SHUT);
    assert_eq!(game.act(Dare(East)), Err(Refusal::Blocked));
    assert_eq!(game.turns_until_alight(2), Some(1));
}

#[test]
fn a_step_into_fire_is_asked_about_and_burns_on_until_water() {
    let health_after = |map| {
        let mut game = game(map, SHUT);
        assert_eq!(game.act(Step(East)), Err(Refusal::Perilous(East, Peril::Fire)));
        game.play(&[Dare(East), Step(East)]);
        game.repeat(WAIT, 6);
        game.health()
    };
    assert_eq!(["@F.", "@F~"].map(health_after), [12 - 2 - 3, 12 - 2]);
}

#[test]
fn whoever_is_alight_gives_light_and_fires_the_ground() {
    let mut game = game("@F..t", SHUT);
    game.play(&[Dare(East), Step(East), Step(East)]);
    assert!(game.band_at(3, 0) == Band::Bright && !game.burning().contains(&4));
    game.play(&[Step(East)]);
    assert!(game.burning().contains(&4));
}

#[test]
fn creatures_will_not_cross_fire_and_burn_as_the_player_does() {
    let mut beyond = game("@...F..h", "ambient = 1");
    beyond.repeat(WAIT, 3);
    assert_eq!(beyond.creature(), (5, Mood::Hunting));

    let mut hit = game("@...z", &format!("ambient = 0.1\n{ARMED}"));
    hit.play(&[throw_flame(4)]);
    assert!(hit.view.creatures[0].is_alight && hit.creature().0 == 3);
}

#[test]
fn a_thrown_flame_burns_in_its_hue_lights_a_brazier_or_is_lost() {
    let thrown_on = |map| {
        let mut game = game(map, ARMED);
        game.play(&[throw_flame(3)]);
        (game.burning(), game.world.field().ground(at(2)).and_then(Hue::of))
    };
    assert_eq!(thrown_on("@..."), (vec![3], Some(Hue::Blue)));
    assert_eq!(thrown_on("@.Bt"), (vec![3], Some(Hue::Red)));
    assert_eq!(thrown_on("@..o"), (vec![], Some(Hue::Blue)));
    assert_eq!(thrown_on("@..="), (vec![2], Some(Hue::Blue)));
    assert_eq!(["@..~", "@..:"].map(thrown_on), [(vec![], None), (vec![], None)]);
}

#[test]
fn a_throw_has_a_range_and_one_that_cannot_start_costs_nothing() {
    let mut game = game("#@..............", ARMED);
    assert_eq!((game.act(throw_flame(0)), game.view.player.spares.len()), (Err(Refusal::NoRoomToThrow), 2));
    game.play(&[throw_flame(15)]);
    assert_eq!(game.burning(), [9]);
}

#[test]
fn water_from_a_flask_puts_fire_out_and_oil_spares_the_stairs() {
    let mut wet = game("@...Ft.....>", ARMED);
    wet.play(&[throw("water flask", 4)]);
    assert_eq!((wet.burning(), wet.name_at(5)), (vec![], "water"));

    let mut oiled = game("@..>.#.", ARMED);
    oiled.play(&[throw("oil flask", 4)]);
    assert_eq!([1, 2, 3, 4, 6].map(|x| oiled.name_at(x)), ["floor", "oil", "stairs down", "oil", "floor"]);
}

#[test]
fn smoke_dims_light_drifts_downwind_stops_at_glass_and_thins_away() {
    assert_eq!(["*.SS@", "*...@"].map(|map| game(map, SHUT).band_at(4, 0)), [Band::Dim, Band::Bright]);

    let mut game = game("@..=S.........", &format!("{SHUT}\nwind = 'e'"));
    game.repeat(WAIT, 4);
    assert_eq!(game.clouded(Vapour::Smoke), [4, 5, 6]);
    game.repeat(WAIT, 20);
    assert!(game.world.ground().air.is_empty());
}

#[test]
fn a_puffball_bursts_and_a_glowcap_wakes_underfoot() {
    let mut game = game("@py", SHUT);
    game.play(&[Step(East)]);
    assert_eq!((game.clouded(Vapour::Smoke), game.band_at(2, 0)), (vec![0, 1, 2], Band::Dark));
    game.play(&[Step(East)]);
    assert_eq!(game.band_at(2, 0), Band::Bright);
}

#[test]
fn thick_gas_is_set_off_by_an_open_lantern_but_not_by_a_beam() {
    let mut open = game("@GG=.", "");
    assert_eq!(open.act(Step(East)), Err(Refusal::Perilous(East, Peril::Blast)));
    open.play(&[Dare(East)]);
    assert_eq!((open.health(), open.clouded(Vapour::Gas), open.name_at(3)), (8, vec![], "shards"));

    let mut beam = game("@GG=.", "lantern = 'beam'");
    beam.play(&[Step(East), Action::Shutter]);
    assert_eq!((beam.health(), beam.act(Action::Shutter)), (12, Err(Refusal::TooMuchGas)));
}

#[test]
fn gas_that_drifts_up_to_an_open_lantern_gives_warning_first() {
    assert_eq!(game("@G", "").play(&[WAIT]), [What::SmeltGas]);
}

#[test]
fn a_vent_has_its_cloud_from_the_start_and_a_watchman_sets_it_off() {
    let mut game = game("@#.v.W", &format!("{SHUT}\nambient = 1"));
    assert_eq!(game.clouded(Vapour::Gas), [2, 3, 4, 5]);
    game.play(&[WAIT]);
    assert_eq!(game.world.creatures().values().next().unwrap().health, 2);
}

#[test]
fn a_keg_burns_and_then_blows_up_and_lights_the_next() {
    let mut kennel = game("@#FK.z", SHUT);
    kennel.repeat(WAIT, 5);
    assert!(kennel.world.creatures().is_empty());
    assert_eq!(game("@#FK.K", SHUT).turns_until_alight(5), Some(5));
}

#[test]
fn wading_is_heard_from_afar_and_moss_is_silent() {
    let mood_after = |map| {
        let mut game = game(map, SHUT);
        game.play(&[Step(East)]);
        game.creature().1
    };
    assert_eq!(
        ["@~....z", "@.....z", "@.z", "@mz"].map(mood_after),
        [Mood::Wary, Mood::Asleep, Mood::Wary, Mood::Asleep]
    );
}

#[test]
fn a_creature_that_wades_unseen_is_heard() {
    let mut game = game("@~..~h", SHUT);
    game.play(&[Step(East), Step(West)]);
    assert_eq!(game.view.heard, [at(4)]);
}

#[test]
fn deep_water_shuts_the_lantern_and_keeps_it_shut() {
    let mut game = game("@w", "");
    assert_eq!(game.play(&[Step(East)]), [What::ShutInDeepWater]);
    assert_eq!(
        (game.view.player.shutter, game.act(Action::Aim(East))),
        (Shutter::Shut, Err(Refusal::TooDeepForLight))
    );
}

#[test]
fn mud_costs_everyone_a_turn() {
    let mut wading = game("@M", "");
    wading.play(&[Step(East)]);
    assert_eq!(wading.view.turn, 2);
    let column_after = |map| {
        let mut game = game(map, "ambient = 1");
        game.repeat(WAIT, 3);
        game.creature().0
    };
    assert_eq!(["@.......h", "@......Mh"].map(column_after), [4, 6]);
}

#[test]
fn acid_hurts_each_turn_and_can_kill() {
    let mut game = game("@aa", "[player]\nhealth = 4");
    let acid = Peril::Ground(Name::new("acid"));
    assert_eq!(game.act(Step(East)), Err(Refusal::Perilous(East, acid.clone())));
    game.play(&[Dare(East), Step(East)]);
    assert_eq!(game.view.outcome, Some(Outcome::Perished(acid)));
}

#[test]
fn a_chasm_leads_to_the_next_depth_at_a_price_or_has_no_bottom() {
    assert_eq!(game("@:", "").act(Step(East)), Err(Refusal::Bottomless));

    let mut game = run(1, 1);
    let beside = game.world.player().at.step(East);
    game.world.set_tile(beside, game.world.level().content.tiles.built_in("chasm"));
    game.light_the_hearths();
    game = game.snapshot().into_game();
    game.play(&[WAIT]);
    assert_eq!(game.act(Step(East)), Err(Refusal::Perilous(East, Peril::Fall)));
    game.play(&[Dare(East)]);
    assert_eq!((game.view.depth, game.health()), (Some(2), 10 - 3));
}

#[test]
fn a_bridge_burns_away_under_whoever_is_on_it() {
    let mut game = game("@#Fd", &format!("{SHUT}\n[[place]]\nat = [3, 0]\ntile = 'bridge'"));
    game.repeat(WAIT, 10);
    assert_eq!((game.name_at(3), game.world.creatures().len()), ("chasm", 0));
}

#[test]
fn an_item_is_found_only_by_light() {
    let mut game = game("@!", SHUT);
    game.play(&[Step(East)]);
    assert!(game.view.items().is_empty() && game.view.player.items.is_empty());
    assert_eq!(game.play(&[Action::Shutter]), [What::Opened, What::PickedUp(Name::new("oil flask"))]);
}

#[test]
fn phosphor_keeps_the_hue_that_lit_it_and_fades() {
    let mut game = game("P@", "[player]\nflame = 'blue'");
    game.play(&[Action::Shutter]);
    let mut after = |turns| {
        game.repeat(WAIT, turns);
        let light = game.world.field().face(at(0), East).unwrap();
        (Band::of(light), Hue::of(light))
    };
    assert_eq!(
        [after(11), after(1), after(8)],
        [(Band::Bright, Some(Hue::Blue)), (Band::Dim, None), (Band::Dark, None)]
    );
}

#[test]
fn a_rune_door_is_open_while_its_rune_has_the_hue_and_for_good_once_entered() {
    assert_eq!(game("R.@D.", "").act(Step(East)), Err(Refusal::Blocked));

    let mut game = game("R1@D.", "");
    assert_eq!(game.play(&[Action::Shutter]), [What::Shut, What::RuneDoorShut]);
    assert_eq!(game.play(&[Action::Shutter]), [What::Opened, What::RuneDoorOpened]);
    game.play(&[Step(East), Step(East), Action::Shutter]);
    assert_eq!(game.name_at(3), "open rune door");
}

#[test]
fn the_hour_moves_only_with_turns_and_night_is_dark() {
    let mut game =
        game(",@,", &format!("{SHUT}\nhour = 16\nturns_per_hour = 2\n[[place]]\nat = [1, 0]\nsky = true"));
    assert_eq!((game.view.hour, game.band_at(1, 0)), (Some(16.0), Band::Bright));
    game.repeat(WAIT, 5);
    assert_eq!((game.view.hour, game.band_at(1, 0)), (Some(18.5), Band::Dim));
    game.repeat(WAIT, 13);
    assert_eq!((game.view.hour, game.band_at(1, 0)), (Some(1.0), Band::Dark));
}
