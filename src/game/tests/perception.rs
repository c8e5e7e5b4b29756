//! What an event tells the player of who did it, and where.

use super::*;
use crate::grid::Direction::East;

#[test]
fn an_event_names_its_actor_and_its_place() {
    let mut game = with("watchman", "@..x", "");
    let [Event { actor: Agent::Creature(first, kind), at, what }] = &game.act(WAIT).unwrap()[..] else {
        panic!()
    };
    assert_eq!((kind.as_str(), *at, what), ("watchman", Point::new(3, 0), &What::TurnedWary));
    assert!(matches!(game.act(WAIT).unwrap()[0].actor, Agent::Creature(id, _) if id == *first));
}

#[test]
fn a_caller_in_the_dark_is_heard_without_its_name_and_what_is_silent_is_not_reported() {
    let events = |reactions| {
        let mut game = made_of(&format!("pace = 0\nreactions = {reactions}"), "@..........x", "");
        game.play(&[WAIT]);
        Vec::from_iter(game.act(WAIT).unwrap().into_iter().map(|event| (event.actor, event.what)))
    };
    assert_eq!(events("[{ on = 'hunt', do = [{ call = 14 }] }]"), [(Agent::Unseen, What::Called)]);
    assert_eq!([events("[{ on = 'hunt', do = [{ call = 5 }] }]"), events("[]")], [[], []]);
}

#[test]
fn the_id_of_a_dead_creature_is_not_given_again() {
    let whistle = "[item.whistle]\nthrown = [{ summon = { creature = 'subject', count = 1 } }]\n[player]\nitems = ['whistle']";
    let mut game = made_of("health = 1", "@x..", whistle);
    let ids = |game: &Game| Vec::from_iter(game.world.creatures().keys().copied());
    let first = ids(&game);
    game.play(&[Step(East), Action::Throw(Missile::Item(Name::new("whistle")), Point::new(3, 0))]);
    assert!(ids(&game).len() == 1 && ids(&game) > first);
}
