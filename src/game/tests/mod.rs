//! Each rule as a small map, some actions and what must follow.

mod basics;
mod editions;
mod foresight;
mod hues;
mod items;
mod journey;
mod perception;
mod plot;
mod reactions;
mod search;
mod second_edition;
mod soak;

use std::collections::BTreeSet;
use std::sync::Arc;

use super::*;
use crate::content::{Band, Content, Hue, Mind};
use crate::grid::Point;
use crate::level::Level;
use crate::mapgen::Lamphouse;
use crate::source::{Assets, Name, Source};

const CAST: &str = r#"
[legend]
W = { creature = "watchman" }
h = { creature = "ember hound" }
z = { creature = "ember hound", asleep = true }
C = { creature = "caryatid" }
d = { creature = "dummy" }
r = { brazier = "red" }
o = { brazier = "empty" }
s = { sconce = "blue", side = "s" }
t = { tile = "straw" }
O = { tile = "oil" }
m = { tile = "moss" }
M = { tile = "mud" }
w = { tile = "deep water" }
a = { tile = "acid" }
L = { tile = "lava" }
B = { tile = "bars" }
K = { tile = "keg" }
p = { tile = "puffball" }
y = { tile = "sleeping glowcap" }
v = { tile = "gas vent" }
P = { tile = "phosphor" }
D = { tile = "rune door" }
":" = { tile = "chasm" }
1 = { tile = "red glass" }
F = { tile = "straw", fire = true }
G = { cloud = "gas" }
S = { cloud = "smoke" }
R = { rune = "red" }
"!" = { item = "oil flask" }
b = { brazier = "blue" }
g = { brazier = "green" }
[creature.dummy]
pace = 0
damage = 0
health = 20
"#;

/// A game on `map`, with `keys` as the rest of the top of its level file.
pub fn game(map: &str, keys: &str) -> Game {
    with("dummy", map, keys)
}

/// The same, with `x` on the map as a creature of this `kind`, which may be followed by more keys.
pub fn with(kind: &str, map: &str, keys: &str) -> Game {
    let (kind, more) =
        kind.split_once(',').map_or((kind, String::new()), |(kind, more)| (kind, format!(",{more}")));
    let legend = CAST.replace("[legend]", &format!("[legend]\nx = {{ creature = '{kind}'{more} }}"));
    from_text(&format!("map = '''\n{map}'''\n{keys}\n{legend}"))
}

/// The same, with `x` as a creature that has only these `parts`. Its kind is `subject`.
pub fn made_of(parts: &str, map: &str, keys: &str) -> Game {
    with("subject", map, &format!("{keys}\n[creature.subject]\n{parts}"))
}

fn from_text(text: &str) -> Game {
    let content = Content::load(&Assets::default()).unwrap();
    Game::new(Level::from_toml(&Source::new("test", text), &content).unwrap().level, None)
}

pub fn run(seed: u64, depth: u32) -> Game {
    let lamphouse = Lamphouse::load(&Assets::default()).unwrap();
    Game::new(lamphouse.level(seed, depth).unwrap(), Some(Arc::new(lamphouse)))
}

impl Game {
    pub fn play(&mut self, actions: &[Action]) -> Vec<What> {
        actions.iter().flat_map(|action| self.act(action.clone()).unwrap()).map(|event| event.what).collect()
    }

    pub fn repeat(&mut self, action: Action, times: usize) -> Vec<What> {
        self.play(&vec![action; times])
    }

    /// The first creature's column and mood, seen or not.
    pub fn creature(&self) -> (i32, Mood) {
        let creature = self.world.creatures().values().next().unwrap();
        let mood = match creature.mind {
            Mind::Asleep => Mood::Asleep,
            Mind::Calm => Mood::Calm,
            Mind::Wary(_) => Mood::Wary,
            Mind::Hunting(_) => Mood::Hunting,
            Mind::Searching { .. } => Mood::Searching,
        };
        (creature.at.x, mood)
    }

    pub fn band_at(&self, x: i32, y: i32) -> Band {
        Band::of(self.world.field().ground(Point::new(x, y)).unwrap())
    }

    pub fn health(&self) -> u32 {
        self.view.player.health
    }

    /// Of each creature, seen or not.
    pub fn healths(&self) -> Vec<u32> {
        self.world.creatures().values().map(|creature| creature.health).collect()
    }

    /// The column of each creature, seen or not.
    pub fn columns(&self) -> Vec<i32> {
        self.world.creatures().values().map(|creature| creature.at.x).collect()
    }

    pub fn lit_holders(&self) -> usize {
        self.level().holders.iter().filter(|holder| holder.flame.is_some()).count()
    }

    pub fn tile_name(&self, x: i32, y: i32) -> &str {
        self.world.level().content.tiles.name(self.world.level().tiles[Point::new(x, y)]).as_str()
    }

    pub fn hue_on(&self, x: i32, y: i32) -> Option<Hue> {
        self.world.hues_at(Point::new(x, y)).iter().next()
    }

    /// Has every hearth take hold in white, with no fight.
    pub fn light_the_hearths(&mut self) {
        for at in Vec::from_iter(self.world.ground().hearths.keys().copied()) {
            self.world.change_hearth(at, |fire| fire.stage = Stage::Held(Hue::White));
            let depth = self.view.depth.unwrap();
            self.world.progress.hearths_lit.entry(depth).or_default().push((at, Hue::White));
        }
    }

    pub fn fuel(&self) -> u32 {
        self.view.player.flame.map_or(0, |flame| flame.fuel)
    }
}

pub const SHUT: &str = "lantern = 'shut'";
pub const WAIT: Action = Action::Wait;
use Action::Step;
