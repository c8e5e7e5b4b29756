//! Reactions, statuses and effects in combinations that no built-in creature has.

use super::*;
use crate::grid::Direction::East;

/// The example in `docs/architecture.md`.
fn warden(flame: &str) -> Game {
    let docs = include_str!("../../../docs/architecture.md");
    let example = docs.split("```toml\n").nth(1).and_then(|rest| rest.split("```").next()).unwrap();
    with(
        "warden",
        ".......\n@..x...\n.......",
        &format!("lantern = 'beam'\n[player]\nflame = '{flame}'\n{example}"),
    )
}

fn kinds(game: &Game) -> Vec<&str> {
    game.world.creatures().values().map(|creature| creature.kind.as_str()).collect()
}

#[test]
fn the_documented_warden_summons_help_once_and_only_in_blue() {
    let [mut blue, mut white] = [warden("blue"), warden("white")];
    assert_eq!(blue.repeat(WAIT, 2).iter().filter(|&what| *what == What::Appeared).count(), 2);
    white.repeat(WAIT, 2);
    assert_eq!([kinds(&blue), kinds(&white)], [vec!["warden", "murk rat", "murk rat"], vec!["warden"]]);
}

#[test]
fn the_documented_warden_has_a_second_phase_in_place_of_its_first_death() {
    let mut game = warden("white");
    game.repeat(Step(East), 2);
    let events = game.play(&[Step(East)]);
    assert!(matches!(events[..2], [What::Struck { killed: false, .. }, What::Became(_)]), "{events:?}");
    assert_eq!((kinds(&game), game.healths()), (vec!["risen warden"], vec![6]));
    let restored = game.snapshot().into_game();
    assert_eq!(restored.view().first_difference_from(game.view()), None);
}

#[test]
fn reactions_that_set_each_other_off_come_to_an_end() {
    let parts = "health = 9\nreactions = [{ on = 'hurt', do = [{ harm = { amount = 1, by = 'light' } }] }]";
    let mut game = made_of(parts, "@x", SHUT);
    game.play(&[Step(East)]);
    assert_eq!(game.healths(), [7]);

    let bombs = "health = 1\nreactions = [{ on = 'death', do = ['explode'] }]";
    let mut row = made_of(bombs, "@xxxx.x", SHUT);
    row.play(&[Step(East)]);
    assert_eq!((row.columns(), row.health()), (vec![6], 8));
}

#[test]
fn a_creature_may_die_in_the_middle_of_its_own_move() {
    let mut game = made_of("pace = 3\nreactions = [{ on = 'step', do = ['explode'] }]", "@.....x", "");
    game.repeat(WAIT, 2);
    assert_eq!((game.columns(), game.health()), (vec![], 12));
}

#[test]
fn a_status_that_is_given_wears_off_after_its_turns() {
    let flask =
        "[item.amber]\nthrown = [{ give = { status = 'stone', turns = 2 } }]\n[player]\nitems = ['amber']";
    let mut game = with("dummy", "@.x", flask);
    let mut mood_after = |action| {
        game.play(&[action]);
        game.view.creatures[0].mood == Mood::Stone
    };
    let throw = Action::Throw(Missile::Item(Name::new("amber")), Point::new(2, 0));
    assert_eq!([mood_after(throw), mood_after(WAIT)], [true, false]);
}

#[test]
fn a_worn_item_reacts_to_the_players_blows_and_wounds() {
    let item = "[player]\nitems = ['brand']\n[item.brand]\nreactions = [\
        { on = 'blow', to = 'foe', do = [{ give = { status = 'alight', turns = 3 } }] },\
        { on = 'hurt', do = [{ heal = 1 }] }]";
    let mut game = made_of("health = 30\ndamage = 3", "@x", &format!("{SHUT}\n{item}"));
    game.play(&[Step(East)]);
    // It stands in its own red blaze, and so does the player: a wound of 4, of which 1 heals.
    assert_eq!((game.view.creatures[0].is_alight, game.health()), (true, 9));
}

#[test]
fn what_happens_once_does_not_happen_again_after_a_change_of_kind() {
    let phase = |next| {
        format!("health = 1\nreactions = [{{ on = 'death', once = true, do = [{{ become = '{next}' }}] }}]")
    };
    let mut game = made_of(&phase("ghost"), "@x", &format!("[creature.ghost]\n{}", phase("subject")));
    game.repeat(Step(East), 2);
    assert_eq!(kinds(&game), ["subject"]);
    game.play(&[Step(East)]);
    assert_eq!(kinds(&game).len(), 0);
}

#[test]
fn an_aura_asks_the_creature_whether_it_hunts_and_how_near_it_is() {
    let aura = "pace = 0\nreactions = [{ on = 'turn', to = 'foe', if = ['hunting', { within = 2 }], \
        do = [{ harm = { amount = 1, by = 'light' } }] }]";
    let health = |map| {
        let mut game = made_of(aura, map, "");
        game.repeat(WAIT, 3);
        game.health()
    };
    assert_eq!(["@.x", "@..x"].map(health), [10, 12]);
}

#[test]
fn one_that_rises_and_is_killed_by_its_own_blast_is_seen_to_do_both() {
    let mut game =
        made_of("health = 2\nreactions = [{ on = 'death', do = [{ heal = 2 }, 'explode'] }]", "@x", "");
    let events = game.play(&[Step(East)]);
    assert!(
        events.contains(&What::Did("rises again")) && events.contains(&What::Perished(Peril::Blast)),
        "{events:?}"
    );
}
