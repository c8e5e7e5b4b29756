//! What red and blue do to whoever is in them, and how long an action takes.

use crate::content::{Hue, Rules, Status, TileDef};
use crate::game::state::Player;
use crate::light::Rgb;

/// The wound that an attack for `damage` gives someone who is in `light`.
pub fn deepened(damage: u32, light: Rgb, rules: &Rules) -> u32 {
    if damage > 0 && Hue::of(light) == Some(Hue::Red) { damage + rules.hues.red_deepens } else { damage }
}

/// How many times as long everything takes in `light`.
pub fn slowness(light: Rgb, rules: &Rules) -> u32 {
    if Hue::of(light) == Some(Hue::Blue) { rules.hues.blue_slows } else { 1 }
}

/// How many turns everyone else gets for an action of `turns` that leaves the player in `light`.
pub fn turns_for(turns: u32, player: &Player, light: Rgb) -> u32 {
    if player.gear.has(Status::Unchilled) { turns } else { turns * slowness(light, player.rules()) }
}

/// How many turns a step onto `tile` takes, in light that does not slow.
pub fn turns_to_enter(tile: &TileDef) -> u32 {
    if tile.slows { 2 } else { 1 }
}
