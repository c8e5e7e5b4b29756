//! Editions of the rules, and definitions of tiles, lights, creatures and items, from `assets/` and from level files.

mod band;
mod body;
mod creature;
mod day;
mod definitions;
mod edition;
mod gear;
mod item;
mod light_spec;
mod measure;
mod outset;
mod parts;
mod rules;
mod shorthand;
mod sprite;
mod stored;
#[cfg(test)]
mod tests;
mod tile;
mod tiles;
mod values;

pub use band::{Band, Hue, Hues};
pub use body::{Eyes, Gait};
pub use creature::{CreatureDef, Cry};
pub use day::{HOUR, HOURS_A_DAY, TimeOfDay, sky_and_sun};
pub use definitions::{Content, Declarations, Declared};
pub use edition::Edition;
pub use gear::Gear;
pub use item::ItemDef;
pub use light_spec::{ConeSpec, Flicker, FlickerShape, LightSpec, Shine};
pub use measure::Measure;
pub use outset::Outset;
pub use parts::{
    Actor, Burner, Clue, Condition, Effect, FlameSpot, HarmedBy, Mind, Move, Reaction, Senses, Standing,
    Status, Trigger, Whom,
};
pub use rules::{PlayerRules, Rules};
pub use sprite::Sprite;
pub use tile::{Exit, Silvering, TileDef, Vapour};
pub use tiles::{TileId, Tiles};
pub(crate) use values::within;
pub use values::{Ambient, Glyph, Number, Srgb, Within};
