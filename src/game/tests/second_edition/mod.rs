//! The rules, the cast and the items of edition 2, each as a small map.

mod blows;
mod cast;
mod guardians;
mod hearths;
mod items;
mod lantern;
mod optics;
mod outsets;
mod run;

use super::*;

const UNHURT: u32 = 10;

/// A game of this edition on `map`, where `x` is a creature of this `kind`.
fn with(kind: &str, map: &str, keys: &str) -> Game {
    super::with(kind, map, &format!("format = 2\n{keys}"))
}

fn game(map: &str, keys: &str) -> Game {
    with("dummy", map, keys)
}

/// `H` on the map is a hearth with these `hearth_keys`.
fn by_a_hearth(map: &str, hearth_keys: &str, keys: &str) -> Game {
    let (y, x) = map.lines().enumerate().find_map(|(y, row)| Some((y, row.find('H')?))).unwrap();
    game(&map.replace('H', "."), &format!("{keys}\n[[place]]\nat = [{x}, {y}]\nhearth = {{ {hearth_keys} }}"))
}

/// `H` is a hearth, and `x` is a creature that has answered the kindled hearth, and is still where it came in.
fn answered_by(kind: &str, map: &str, hue: Hue, keys: &str) -> Game {
    let (y, x) = map.lines().enumerate().find_map(|(y, row)| Some((y, row.find('x')?))).unwrap();
    let answer = format!("answer = [{{ creature = \"{kind}\", from = [{x}, {y}] }}]");
    let mut game = by_a_hearth(&map.replace('x', "."), &answer, keys);
    game.kindle(hue);
    game
}

/// Keys for a player who holds this flame in the lantern, and it alone.
fn burning(hue: Hue) -> String {
    format!("[player]\nflame = '{hue}'\nspares = []")
}

fn beaming(hue: Hue) -> String {
    format!("lantern = 'beam'\n{}", burning(hue))
}

impl Game {
    fn kindle(&mut self, hue: Hue) -> Vec<What> {
        self.play(&[Action::Kindle(self.view.hearths[0].at, hue)])
    }

    fn stage(&self) -> Stage {
        self.view.hearths[0].fire.stage
    }

    /// Those that the hearth has now, or kept when it took hold.
    fn embers(&self) -> u32 {
        match self.stage() {
            Stage::Kindled { embers, .. } => embers,
            _ => self.view.hearths[0].fire.embers_kept,
        }
    }

    fn hues_on(&self, x: i32, y: i32) -> Vec<Hue> {
        self.world.hues_at(Point::new(x, y)).iter().collect()
    }
}
