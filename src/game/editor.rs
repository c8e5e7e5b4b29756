//! What a level's designer can do to a game, outside its rules. None of it takes a turn.

use super::state::World;
use super::{Game, Outcome};
use crate::grid::{Direction, Point};
use crate::level::{Hour, Shutter};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EditorCommand {
    /// To this tile, or else to the nearest that is free.
    Teleport(Point),
    Lantern(Shutter, Direction),
    Freeze(bool),
    Hour(f64),
}

impl Game {
    pub fn edit(&mut self, command: EditorCommand) {
        let world = &mut self.world;
        match command {
            EditorCommand::Teleport(wanted) => teleport(world, wanted),
            EditorCommand::Lantern(..) if world.player().bears_first_flame => {}
            EditorCommand::Lantern(shutter, aim) => {
                world.change_player(|player| (player.shutter, player.aim) = (shutter, aim));
            }
            EditorCommand::Freeze(frozen) => world.progress.frozen = frozen,
            EditorCommand::Hour(hour) => {
                let now = world.hour();
                world.change_climate(|climate| climate.hour = Hour(climate.hour.0 + hour - now));
            }
        }
        world.settle_the_plot();
        world.light_acts();
        world.phase(World::faces_answer);
        world.look_round();
        self.catch_up();
    }

    /// Goes on to the next level of a chain, as if the player had walked straight to the stairs.
    pub fn skip_the_level(&mut self) {
        self.world.progress.turn += 1;
        self.world.end(Outcome::Cleared);
        self.world.go_on_to_the_sequel();
        self.catch_up();
    }
}

/// Unlike a step, it treads on nothing and wins nothing.
fn teleport(world: &mut World, wanted: Point) {
    let level = world.level();
    let is_free = |&at: &Point| level.is_walkable(at) && world.occupant(at).is_none();
    let nearest =
        || level.tiles.bounds().points().filter(is_free).min_by_key(|&at| (at - wanted).length_squared());
    if let Some(to) = Some(wanted).filter(is_free).or_else(nearest) {
        world.change_player(|player| player.at = to);
    }
}
