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

#[test]
fn a_remembered_depth_is_recalled_by_the_names_of_its_tiles() {
    let game = game("@~#", "");
    let mut renumbered = game.level().clone();
    let tiles = &mut Arc::make_mut(&mut renumbered.content).tiles;
    let mut list = Vec::from(tiles.clone());
    list.reverse();
    *tiles = list.try_into().unwrap();
    let recalled = view::KnownDepth::of(game.view()).recall(&renumbered);
    let name = |x| renumbered.content.tiles.name(recalled.tiles[Point::new(x, 0)].unwrap().tile).as_str();
    assert_eq!([0, 1, 2].map(name), [0, 1, 2].map(|x| game.tile_name(x, 0)));
}
