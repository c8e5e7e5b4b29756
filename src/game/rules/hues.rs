//! Which hues a tile has, what they do to whoever is in them, and how long an action takes.

use serde::{Deserialize, Serialize};

use crate::content::{Band, Hue, Hues, Rules, Status, TileDef};
use crate::game::state::Player;
use crate::grid::Point;
use crate::level::Method;
use crate::light::Rgb;

/// The hues of the lights that each make a tile bright by themselves. There are none where hues do not combine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sources {
    pub lantern: Hues,
    pub others: Hues,
}

impl Sources {
    /// The hues of a tile that is in `light` altogether. Only bright light has any.
    pub fn hues(self, light: Rgb, player: &Player) -> Hues {
        let Self { lantern, others } = self;
        // The open lantern colours only what has no other hue.
        let hues = if player.is_beaming() || others.is_empty() { others.and(lantern) } else { others };
        if hues.is_empty() || Band::of(light) != Band::Bright {
            Hues::from_iter(Hue::of(light))
        } else {
            hues
        }
    }
}

/// In ray mode the strongest light wins, so nothing combines.
pub fn hues_combine(rules: &Rules, lighting: Method) -> bool {
    rules.hues.combine && lighting == Method::Faces
}

/// The wound that an attack for `damage` gives someone who is in `hues`.
pub fn deepened(damage: u32, hues: Hues, rules: &Rules) -> u32 {
    if damage > 0 && hues.has(Hue::Red) { damage + rules.hues.red_deepens } else { damage }
}

/// Whether green hides someone on `at`, who is in `hues`, from `viewer`.
pub fn is_veiled(at: Point, hues: Hues, viewer: Point, rules: &Rules) -> bool {
    hues.has(Hue::Green) && rules.hues.green_veils_beyond.is_some_and(|tiles| !viewer.is_within(at, tiles))
}

/// The two sorts of move that blue may treat differently.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    Step,
    Deed,
}

/// How many times as long a move takes that ends in `hues`.
pub fn slowness(effort: Effort, hues: Hues, rules: &Rules) -> u32 {
    let is_spared = effort == Effort::Deed && rules.hues.blue_slows_only_steps;
    if hues.has(Hue::Blue) && !is_spared { rules.hues.blue_slows } else { 1 }
}

/// How many turns everyone else gets for an action of `turns` that leaves the player in `hues`.
pub fn turns_for(turns: u32, effort: Effort, player: &Player, hues: Hues) -> u32 {
    if player.gear.has(Status::Unchilled) { turns } else { turns * slowness(effort, hues, player.rules()) }
}

/// How many turns a step onto `tile` takes, in light that does not slow.
pub fn turns_to_enter(tile: &TileDef) -> u32 {
    if tile.slows { 2 } else { 1 }
}
