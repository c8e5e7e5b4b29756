//! Each key that reads or changes a counter, as a small map, some actions and what must follow.

use super::*;
use crate::game::Action::{Answer, Descend, Undo};
use crate::grid::Direction::{East, North, South, West};

/// `keys` follow the map, and may begin with entries of its legend.
fn wired(map: &str, keys: &str) -> Game {
    from_text(&format!("format = 2\nambient = 0.05\nmap = '''\n{map}'''\n[legend]\n{keys}"))
}

impl Game {
    fn count(&self, name: &str) -> i32 {
        self.view.player.count(&Name::new(name))
    }

    fn column(&self) -> i32 {
        self.view.player.at.x
    }
}

fn said(events: &[What]) -> Vec<&str> {
    events.iter().filter_map(|what| if let What::Said(text) = what { Some(&**text) } else { None }).collect()
}

const LEVER: &str = "V = { tile = 'lever', bump = { toggle = 'on' } }\n";
const PULL: Action = Step(West);

#[test]
fn set_clear_toggle_and_add_change_counters_and_a_list_happens_in_order() {
    let effects =
        "[{ set = ['a', 'b'], add = { c = -2 } }, { clear = 'a', toggle = 'd' }, { add = { b = 4 } }]";
    let mut game = wired("V@", &format!("V = {{ tile = 'wall', bump = {effects} }}"));
    let counts = [0; 2].map(|_| {
        game.play(&[PULL]);
        ["a", "b", "c", "d"].map(|name| game.count(name))
    });
    assert_eq!(counts, [[0, 5, -2, 1], [0, 5, -4, 0]]);
}

#[test]
fn a_step_sets_off_its_effects_each_time_and_may_have_any_that_an_item_has() {
    let mut game = wired("@P", "P = { step = { say = 'Ouch.', harm = { amount = 2, by = 'fire' } } }");
    assert_eq!(said(&game.play(&[Step(East), WAIT, Step(West), Step(East)])), ["Ouch."; 2]);
    assert_eq!(game.health(), 6);
}

#[test]
fn give_and_take_move_tools_things_to_keep_and_lenses() {
    let keys = "P = { step = { give = ['bell', 'coin', 'coin', 'wide lens'] } }\nT = { step = { take = ['bell', 'coin', 'air'] } }\n\
                [item.coin]\nkeep = true";
    let mut game = wired("@PT", keys);
    let counts = [0; 2].map(|_| {
        game.play(&[Step(East)]);
        (["bell", "coin", "wide lens", "air"].map(|name| game.count(name)), game.view.player.items.len())
    });
    assert_eq!(counts, [([1, 2, 1, 0], 1), ([0, 1, 1, 0], 0)]);
}

#[test]
fn a_thing_to_keep_is_picked_up_with_full_hands_and_cannot_be_thrown() {
    let keys =
        "c = { item = 'coin' }\n[item.coin]\nkeep = true\n[player]\nitems = ['bell', 'bell', 'bell', 'bell']";
    let mut game = wired("@cc.", keys);
    game.repeat(Step(East), 2);
    assert_eq!(game.count("coin"), 2);
    let throw = Action::Throw(Missile::Item(Name::new("coin")), Point::new(3, 0));
    assert_eq!(game.act(throw), Err(Refusal::NothingToThrow));
}

#[test]
fn a_tile_is_there_only_while_its_if_holds_and_never_shuts_on_the_player() {
    let keys = format!(
        "{LEVER}G = {{ tile = 'bars', if = 'not on' }}\nE = {{ tile = 'wall', if = 'on', else = 'water' }}"
    );
    let mut game = wired("V@GE", &keys);
    assert_eq!([2, 3].map(|x| game.tile_name(x, 0).to_owned()), ["bars", "water"]);
    game.play(&[PULL]);
    assert_eq!([2, 3].map(|x| game.tile_name(x, 0).to_owned()), ["floor", "wall"]);

    let mut game =
        wired("@G.", "G = { tile = 'bars', if = 'shut' }\n[[place]]\nat = [1, 0]\nstep = { set = 'shut' }");
    game.play(&[Step(East), WAIT]);
    assert_eq!(game.tile_name(1, 0), "floor");
    game.play(&[Step(East)]);
    assert_eq!(game.tile_name(1, 0), "bars");
}

#[test]
fn lights_flames_items_signs_shrines_and_creatures_come_and_go_as_they_were() {
    let things = [
        "light = { color = 'red' }",
        "brazier = 'blue'",
        "item = 'bell'",
        "sign = 'Hi'",
        "item = 'wide lens'",
        "creature = 'beacon'",
    ];
    for thing in things {
        let mut game =
            wired("V@.x", &format!("{LEVER}x = {{ {thing}, if = 'on' }}\n[rules]\nlantern = false"));
        let is_there = |game: &Game| {
            let at = Point::new(3, 0);
            game.view.memory(at).unwrap().fixture.is_some()
                || game.view.items().contains_key(&at)
                || game.view.creature_on(at).is_some()
        };
        let (light, mut seen) = (game.view.light_at(Point::new(2, 0)), vec![is_there(&game)]);
        for _ in 0..4 {
            game.play(&[PULL]);
            seen.push(is_there(&game));
        }
        assert_eq!(seen, [false, true, false, true, false], "{thing}");
        assert_eq!(game.view.light_at(Point::new(2, 0)), light, "{thing}");
    }
}

#[test]
fn two_lights_on_one_tile_take_turns() {
    let lamp = |color, state| {
        format!("[[place]]\nat = [2, 0]\nlight = {{ color = '{color}', intensity = 3 }}\nif = '{state}'\n")
    };
    let mut game = wired(
        "V@.",
        &format!("{LEVER}{}{}[rules]\nlantern = false", lamp("red", "on"), lamp("blue", "not on")),
    );
    let before = game.hue_on(2, 0);
    game.play(&[PULL]);
    assert_eq!([before, game.hue_on(2, 0)], [Some(Hue::Blue), Some(Hue::Red)]);
}

#[test]
fn a_lock_stops_the_player_and_creatures_until_its_need_is_met() {
    let keys =
        format!("{LEVER}D = {{ tile = 'closed door', needs = 'on' }}\nh = {{ creature = 'murk rat' }}");
    let mut game = wired("V@Dh", &keys);
    assert!(matches!(game.act(Step(East)), Err(Refusal::Locked(_))));
    assert_eq!(game.view.step_cost(Point::new(2, 0)), None);
    assert!(game.world.scene().is_locked(Point::new(2, 0)));
    game.play(&[PULL]);
    assert!(
        !game.world.scene().is_locked(Point::new(2, 0)) && game.view.step_cost(Point::new(2, 0)).is_some()
    );
}

#[test]
fn stairs_that_need_something_can_be_stood_on_but_not_taken() {
    let mut game = wired(
        "@>c",
        "'>' = { tile = 'stairs down', needs = 'coin >= 1' }\nc = { item = 'coin' }\n[item.coin]\nkeep = true",
    );
    game.play(&[Step(East)]);
    assert!(matches!(game.act(Descend), Err(Refusal::Locked(_))));
    game.play(&[Step(East), Step(West), Descend]);
    assert_eq!(game.view.outcome, Some(Outcome::Cleared));
}

#[test]
fn a_sensor_powers_its_counter_while_it_has_its_hue_on_the_ground_or_on_a_face() {
    for sensor in ["tile = 'floor'", "tile = 'sensor'"] {
        let mut game = wired(
            "@.E",
            &format!("E = {{ {sensor}, lit = 'green', powers = 'gate' }}\n[player]\nspares = ['green']"),
        );
        let counts = [Action::Aim(East), Action::Load(Hue::Green), Action::Shutter].map(|action| {
            game.play(&[action]);
            (game.count("gate"), game.view.plot.working.len())
        });
        assert_eq!(counts, [(0, 0), (1, 1), (0, 0)], "{sensor}");
    }
}

#[test]
fn plates_count_the_bodies_and_blocks_on_them_and_a_block_uncovers_what_it_stood_on() {
    let mut game = wired("@BPP.#", "B = { tile = 'push block' }\nP = { tile = 'plate', powers = 'weight' }");
    let weights = [0; 3].map(|_| {
        game.play(&[Step(East)]);
        game.count("weight")
    });
    assert_eq!(weights, [1, 2, 1]);
    assert_eq!(game.act(Step(East)), Err(Refusal::Blocked));
    assert_eq!(
        [1, 2, 3, 4].map(|x| game.tile_name(x, 0).to_owned()),
        ["floor", "plate", "plate", "push block"]
    );
}

#[test]
fn a_pushed_mirror_turns_the_beam_from_its_new_place() {
    let keys = "M = { tile = 'hand mirror' }\nL = { light = { color = 'red', intensity = 6, height = 9, cone = { bearing = 90, angle = 2 } } }\n\
                E = { lit = 'red', powers = 'gate' }\n[tile.'hand mirror']\nmirror = 'rising'\nopaque = true\npushable = true";
    let mut game = wired("..E.\n....\nL...\n..M.\n..@.", keys);
    assert_eq!(game.count("gate"), 0);
    game.play(&[Step(North)]);
    assert_eq!(game.count("gate"), 1);
}

#[test]
fn a_death_has_its_effects_wherever_the_creature_has_got_to() {
    let mut game = wired("@...h", "h = { creature = 'moth', dies = { add = { guards = -1 } } }");
    while game.creature().0 > 1 {
        game.play(&[WAIT]);
    }
    game.play(&[Step(East)]);
    assert_eq!(game.count("guards"), -1);
}

#[test]
fn a_when_happens_each_time_that_its_if_comes_to_hold_and_with_none_at_the_start() {
    let mut game = wired(
        "V@",
        &format!(
            "{LEVER}[[when]]\nif = 'on'\ndo = {{ add = {{ times = 1 }} }}\n[[when]]\ndo = {{ say = 'Hello.' }}"
        ),
    );
    assert_eq!(said(&Vec::from_iter(game.opening().iter().map(|event| event.what.clone()))), ["Hello."]);
    assert_eq!(said(&game.play(&[PULL, WAIT, WAIT, PULL, PULL])), [""; 0]);
    assert_eq!(game.count("times"), 2);
}

#[test]
fn a_timer_counts_down_and_is_dropped_if_its_if_stops_holding() {
    let mut game =
        wired("V@", &format!("{LEVER}[[when]]\nif = 'on'\nafter = 3\ndo = {{ lose = 'Too late.' }}"));
    let shown = [PULL, WAIT, PULL, WAIT, WAIT, PULL, WAIT].map(|action| {
        game.play(&[action]);
        game.view.plot.countdowns.first().map(|countdown| countdown.turns)
    });
    assert_eq!(shown, [Some(2), Some(1), None, None, None, Some(2), Some(1)]);
    game.play(&[WAIT]);
    assert!(matches!(game.view.outcome, Some(Outcome::Told { is_a_win: false, .. })));
}

#[test]
fn effects_that_set_each_other_off_for_ever_are_stopped_and_play_goes_on() {
    let whens = "[[when]]\nif = ['on', 'a']\ndo = { clear = 'a' }\n[[when]]\nif = ['on', 'not a']\ndo = { set = 'a' }";
    let sensor = "L = { light = { color = 'red', intensity = 5 }, if = ['on', 'not seen'] }\nE = { lit = 'red', powers = 'seen' }";
    for keys in [format!("L = {{}}\nE = {{}}\n{whens}"), sensor.to_owned()] {
        let mut game = wired("V@LE", &format!("{LEVER}{keys}"));
        assert!(game.play(&[PULL]).contains(&What::Looped));
        assert!(!game.play(&[PULL]).contains(&What::Looped));
    }
}

const CONCIERGE: &str = "C = { creature = 'concierge' }\n[creature.concierge]\ntraits = ['friendly']\nsays = [\n\
    { if = 'expected', text = 'Go on up.', do = { give = 'key' } },\n\
    { text = 'Post?', choices = [{ text = 'A bribe', if = 'coin' }, { text = 'Yes', do = { set = 'expected' } }, { text = 'No' }] }]";

#[test]
fn a_friend_says_the_first_line_that_it_may_and_offers_only_the_choices_that_the_player_has() {
    let mut game = wired("@C", CONCIERGE);
    game.play(&[Step(East)]);
    assert_eq!(game.view.plot.question.as_ref().map(|question| question.answers.len()), Some(2));
    game.play(&[Answer(0), Step(East)]);
    assert_eq!(
        (game.count("key"), game.view.plot.question.is_none(), game.healths(), game.health()),
        (1, true, vec![4], 10)
    );
}

#[test]
fn a_question_lapses_when_the_player_does_anything_else() {
    let mut game = wired("@C\n..", CONCIERGE);
    game.play(&[Step(East), Step(South)]);
    assert_eq!(game.act(Answer(0)), Err(Refusal::NotAsked));
}

#[test]
fn undo_takes_back_counters_blocks_and_a_loss_but_only_where_the_rules_allow_it() {
    let keys = "B = { tile = 'push block' }\nP = { step = { set = 'a', lose = 'Oh.' } }\n";
    let mut game = wired("@BP.", &format!("{keys}[rules]\nundo = true"));
    game.repeat(Step(East), 2);
    assert!(game.view.outcome.is_some());
    game.repeat(Undo, 2);
    assert_eq!(
        (game.count("a"), game.column(), game.view.turn, game.tile_name(1, 0)),
        (0, 0, 0, "push block")
    );
    assert_eq!(game.act(Undo), Err(Refusal::NothingToUndo));

    let mut game = wired("@BP.", keys);
    game.play(&[Step(East)]);
    assert_eq!(game.act(Undo), Err(Refusal::NothingToUndo));
}

#[test]
fn a_restored_game_has_its_counters_timers_rules_and_absent_things() {
    let keys = format!(
        "{LEVER}x = {{ creature = 'beacon', if = 'not on' }}\n[[when]]\nif = 'on'\nafter = 9\ndo = {{ win = '' }}\n[rules]\nhealth = 30"
    );
    let mut game = wired("V@.x", &keys);
    game.play(&[PULL]);
    let lamphouse = Arc::new(Lamphouse::load(&Assets::default()).unwrap());
    let stored: Snapshot = serde_json::from_str(&serde_json::to_string(&game.snapshot()).unwrap()).unwrap();
    let mut restored = stored.restore(&lamphouse).unwrap();
    assert_eq!((restored.count("on"), restored.health(), &restored.view.plot), (1, 30, &game.view.plot));
    restored.play(&[PULL]);
    assert_eq!(restored.columns(), [3]);
}

#[test]
fn the_switches_turn_on_fuel_and_take_away_dread_the_shove_and_the_lantern() {
    let mut game = wired("@.", "[rules]\nfuel = 5");
    game.repeat(WAIT, 2);
    assert_eq!(game.fuel(), 3);

    let is_hunted = |rules| {
        let mut game =
            from_text(&format!("format = 2\nmap = '@........'\n[rules]\nlantern = false\n{rules}"));
        assert_eq!((game.act(Action::Shutter), game.view.player.flame), (Err(Refusal::NoLantern), None));
        game.repeat(WAIT, 13).contains(&What::CameFromTheDark)
    };
    assert_eq!(["", "dread = false"].map(is_hunted), [true, false]);
    assert_eq!(wired("@.", "[rules]\nshove = false").act(Action::Shove(East)), Err(Refusal::NotInTheseRules));
}

#[test]
fn an_effect_with_an_if_takes_one_branch_also_in_a_reaction_and_in_a_restored_game() {
    let oven = "[{ if = 'baking', clear = 'baking', give = 'loaf', else = { set = 'baking' } }, { if = 'loaf >= 2', win = '' }]";
    let game = wired("V@", &format!("V = {{ tile = 'wall', bump = {oven} }}"));
    let stored: Snapshot = serde_json::from_str(&serde_json::to_string(&game.snapshot()).unwrap()).unwrap();
    let mut game = stored.restore(&Arc::new(Lamphouse::load(&Assets::default()).unwrap())).unwrap();
    let states = [0; 4].map(|_| {
        game.play(&[PULL]);
        (game.count("baking"), game.count("loaf"), game.view.outcome.is_some())
    });
    assert_eq!(states, [(1, 0, false), (0, 1, false), (1, 1, false), (0, 2, true)]);

    let thief = "m = { creature = 'mouse' }\n[player]\ncounters = { coin = 2 }\n[creature.mouse]\ndamage = 0\n\
        reactions = [{ on = 'turn', do = { if = 'coin', add = { coin = -1 }, say = 'Gone.' } }]";
    assert_eq!(said(&wired("@m", thief).repeat(WAIT, 4)), ["Gone."; 2]);
}

#[test]
fn a_thing_can_be_there_only_in_its_own_hue() {
    let ghost = "G = { item = 'bell', lit = 'white', powers = 'seen', if = 'seen' }";
    let mut game = wired("@G", ghost);
    let is_there = game.view.items().len();
    game.play(&[Action::Shutter]);
    assert_eq!([is_there, game.world.ground().items.len()], [1, 0]);
}

#[test]
fn text_shows_the_counters_that_it_names_and_leaves_other_braces() {
    let mut game = wired("@P", "P = { step = { add = { 'gold coin' = 2 } } }");
    let text = crate::content::Passage::try_from("{Gold_Coin} {undo} {} {{x".to_owned()).unwrap();
    let before = game.view.with_counts(&text);
    game.play(&[Step(East)]);
    assert_eq!([before, game.view.with_counts(&text)], ["0 {undo} {} {{x", "2 {undo} {} {{x"]);
}

#[test]
fn a_blow_that_does_nothing_is_not_forecast_to_fell() {
    let game = wired("@m", "m = { creature = 'brute' }\n[rules]\nblows.lit = 0");
    let fate = Forecast::of(&game.view).and_then(|forecast| forecast.fate_of(&game.view.creatures[0], Step));
    assert!(matches!(fate, Some(Fate::Loses(0))));
}

#[test]
fn reveal_keeps_what_is_behind_a_wall_in_view() {
    let is_seen = |rules| wired("@#.", rules).view.glimpse(Point::new(2, 0)).is_some();
    assert_eq!(["", "[rules]\nreveal = true"].map(is_seen), [false, true]);
}

#[test]
fn every_rule_can_be_played_at_each_end_of_its_range() {
    let content = Content::load(&Assets::default()).unwrap();
    let level = "format = 2\ndark_closes = 2\nwind = 'e'\nmap = '''\n.@Hv.F\n*.hmK.\n:....>'''\n[legend]\nv = { tile = 'gas vent' }\nK = { tile = 'keg' }\n\
        F = { tile = 'straw', fire = true }\nh = { creature = 'ember hound' }\nm = { creature = 'snuffer' }\n':' = { tile = 'chasm' }\n\
        H = { hearth = { answer = [{ creature = 'brute' }] } }\n[rules]\n";
    for (name, usual) in content.edition.rules_by_name() {
        let extremes: &[&str] =
            if usual.is_bool() { &["true", "false"] } else { &["0", "1", "4", "8", "20", "99"] };
        let read = |value| {
            Level::from_toml(&Source::new("test", &format!("{level}{name} = {value}")), &content).ok()
        };
        let levels = Vec::from_iter(extremes.iter().filter_map(read));
        assert!(usual.is_str() || usual.is_array() || levels.len() >= 2, "{name}");
        for loaded in levels.first().into_iter().chain(levels.last()) {
            let mut game = Game::new(loaded.level.clone(), None);
            let deeds = [
                Action::Kindle(Point::new(2, 0), Hue::White),
                Action::Shutter,
                Step(South),
                Action::Shove(East),
                Action::Aim(East),
            ];
            deeds.into_iter().chain([WAIT; 6]).for_each(|action| drop(game.act(action)));
        }
    }
}

#[test]
fn the_solver_finds_a_shortest_win_proves_that_there_is_none_or_says_that_it_gave_up() {
    let keys = format!("{LEVER}G = {{ tile = 'bars', if = 'not on' }}");
    let win = vec![PULL, Step(East), Step(East), Descend];
    assert_eq!(wired("V@G>", &keys).solve(100), Verdict::Won(win));
    assert!(matches!(wired("V#@G>", &keys).solve(100), Verdict::Impossible(_)));
    assert_eq!(wired("V@G>", &keys).solve(1), Verdict::GaveUp(3));
}

#[test]
fn the_solver_talks_waits_and_aims() {
    let door = "D = { tile = 'closed door', needs = 'key' }\n";
    let timer = "G = { tile = 'bars', if = 'not late' }\n[[when]]\nafter = 4\ndo = { set = 'late' }";
    let sensor =
        "G = { tile = 'bars', if = 'not seen' }\nE = { tile = 'sensor', lit = 'white', powers = 'seen' }";
    let lengths =
        [("C@D>", format!("{door}{CONCIERGE}")), ("@G>", timer.to_owned()), ("E====@G>", sensor.to_owned())]
            .map(|(map, keys)| {
                let Verdict::Won(actions) = wired(map, &keys).solve(10_000) else { panic!("{map}") };
                actions.len()
            });
    assert_eq!(lengths, [6, 7, 4]);
}

#[test]
fn a_tool_that_carries_the_player_does_not_get_past_a_lock() {
    let column_after = |needs| {
        let keys = format!(
            "D = {{ tile = 'floor', needs = '{needs}' }}\n[item.rope]\nthrown = ['carry']\n[player]\nitems = ['rope']"
        );
        let mut game = wired("@D..", &keys);
        game.play(&[Action::Shutter, Action::Throw(Missile::Item(Name::new("rope")), Point::new(3, 0))]);
        game.column()
    };
    assert_eq!(["not key", "key"].map(column_after), [3, 0]);
}

#[test]
fn a_gift_loses_the_player_neither_a_tool_nor_a_spare() {
    let keys = "P = { step = { give = ['oil flask', 'oil flask', 'mitten'] } }\n[item.mitten]\nchanges = { spares = -1 }\n\
                [player]\nitems = ['bell', 'bell', 'bell', 'bell']\nspares = ['red', 'red']";
    let mut game = wired("@P...", &format!("{keys}\n[rules]\n'player.spares' = 2"));
    game.play(&[Step(East)]);
    assert_eq!(
        (game.world.ground().items.len(), game.view.player.spares.len(), game.lit_holders()),
        (2, 1, 1)
    );
}

#[test]
fn a_game_with_fuel_warns_when_it_is_low_and_one_with_no_lantern_leaves_flames_lying() {
    assert!(wired("@.", "[rules]\nfuel = 25").repeat(WAIT, 9).contains(&What::FlameLow));
    let mut game = wired("@.", "[rules]\nlantern = false");
    game.world.drop_flames(Point::new(1, 0), &[Hue::Red]);
    game.play(&[Step(East)]);
    assert_eq!(game.lit_holders(), 1);
}
