//! Editions of the rules, and definitions of tiles, lights, creatures and items, from `assets/` and from level files.

mod band;
mod body;
mod creature;
mod day;
mod definitions;
mod edition;
mod gear;
mod icon;
mod item;
mod light_spec;
mod measure;
mod outset;
mod own_rules;
mod parts;
mod rules;
mod shorthand;
mod sound_names;
mod sprite;
mod stored;
mod telling;
#[cfg(test)]
mod tests;
mod tile;
mod tiles;
mod values;

pub use band::{Band, Hue, Hues};
pub use body::{Eyes, Gait};
pub use creature::CreatureDef;
pub use day::{HOUR, HOURS_A_DAY, TimeOfDay, sky_and_sun};
pub use definitions::Content;
pub use edition::Edition;
pub use gear::Gear;
pub use icon::Icon;
pub use item::ItemDef;
pub use light_spec::{ConeSpec, Flicker, FlickerShape, LightSpec, Shine};
pub use measure::Measure;
pub use outset::Outset;
pub use own_rules::{OwnRules, SWITCHES};
pub use parts::{
    Actor, Burner, Choice, Clue, Comparison, Condition, Counter, Counters, Destination, Effect, Effects,
    FlameSpot, HarmedBy, MOST_COUNT, Mind, Move, Passage, Reaction, Requirement, Senses, Speech, Standing,
    Status, Target, Trigger, Whom,
};
pub use rules::{PlayerRules, Rules};
pub use sound_names::Sound;
pub use sprite::{Sprite, SpriteReader, decode_png};
pub use telling::Telling;
pub use tile::{Exit, Silvering, TileDef, Vapour};
pub use tiles::{TileId, Tiles};
pub(crate) use values::within;
pub use values::{Ambient, Glyph, Number, Srgb, Within};
