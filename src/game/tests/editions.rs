//! Each level plays by the table of its own edition.

use super::*;
use crate::grid::Direction::East;

fn level(text: &str) -> Level {
    Level::from_toml(&Source::new("test", text), &Content::load(&Assets::default()).unwrap()).unwrap().level
}

#[test]
fn in_a_chain_the_player_brings_what_they_carry_and_takes_up_the_next_levels_rules() {
    let later = level(
        "format = 2\nmap = '@d'\n[legend]\nd = { creature = 'dummy' }\n[creature.dummy]\nhealth = 99\ndamage = 0",
    );
    let first = level("map = '@>'\n[player]\nspares = ['red']\nitems = ['bell']");
    let mut game = Game::new(Level { sequels: vec![Arc::new(later)], ..first }, None);

    game.play(&[Step(East), Action::Descend, Step(East)]);
    let player = &game.view.player;
    assert_eq!((&player.spares[..], player.items.len()), (&[Hue::Red][..], 1));
    // Edition 1 would have tripled it.
    assert_eq!(game.healths(), [99 - 2 * 2]);
}
