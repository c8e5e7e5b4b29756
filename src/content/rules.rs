//! The numbers and switches of the rules, as an edition's `rules.toml` gives them.
//!
//! Distances are in tiles, and times in turns. A key that may be left out is a rule that the first edition lacks,
//! and its default is to do nothing.

use serde::Deserialize;

use super::Hue;
use crate::source::Name;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    pub player: PlayerRules,
    pub lantern: Lantern,
    pub blows: Blows,
    pub hues: Hues,
    pub senses: Senses,
    pub noise: Noise,
    pub paths: Paths,
    pub fire: Fire,
    pub air: Air,
    pub faces: Faces,
    pub run: Run,
    pub dark: Dark,
    #[serde(default)]
    pub hearths: Hearths,
    pub shove: Option<Shove>,
    pub dread: Option<Dread>,
    pub pursuit: Option<Pursuit>,
}

/// With nothing worn.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlayerRules {
    pub health: u32,
    pub fuel: u32,
    pub spares: u32,
    pub tools: u32,
    /// What breathing in a flame heals.
    pub breath: u32,
    pub throw_range: u32,
    /// How far off the player makes out a creature in the dark, and the ground.
    pub dark_sight: u32,
    pub ground_sight: u32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lantern {
    /// The fuel that a turn takes.
    pub open_burn: u32,
    pub beam_burn: u32,
    /// The player is warned when this much is left.
    pub low_fuel: u32,
    /// No lens leaves less of a light than this.
    pub least_radius: f32,
    pub least_angle: f32,
    /// How long a wary creature is dazed by a beam that is aimed at it from the next tile.
    pub blink: u32,
    /// Whether swapping is free, and so is one of opening, shutting and aiming in each turn.
    #[serde(default)]
    pub is_quick: bool,
    /// Whether the beam can be left to follow a foe. If not, it swings to whatever the player strikes.
    #[serde(default)]
    pub follows: bool,
}

impl Lantern {
    /// Flames that have no fuel are swapped and dipped for, and never used up.
    pub fn has_fuel(&self) -> bool {
        self.open_burn > 0
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Blows {
    /// The player's blow, on a creature that is lit and on one that is not.
    pub lit: u32,
    pub dark: u32,
    /// A blow counts this many times on a creature that is lit and not yet hunting.
    pub unaware_factor: u32,
    /// A creature's blow of this much or more is marked on its tile a turn ahead.
    pub marked_from: Option<u32>,
    /// So is a lighter one, from a creature that is both in the beam and in this hue.
    pub beam_marks_in: Option<Hue>,
    /// What is added to the player's blow while a mirror turns the beam onto its target.
    #[serde(default)]
    pub banked: u32,
}

impl Blows {
    pub fn is_marked(&self, damage: u32) -> bool {
        self.marked_from.is_some_and(|least| damage >= least)
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shove {
    /// What a shove does to a creature that has nowhere to go, and to any that it is shoved into.
    pub harm: u32,
    /// What it does besides to one that is slammed into glass, which breaks.
    pub through_glass: u32,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hearths {
    pub embers: u32,
    /// How long one must burn to take hold.
    pub turns: u32,
    /// A blow of this much or more takes two embers, and a lesser one takes one.
    pub heavy_blow: u32,
    /// What the player loses when one is put out. Without this, lighting it again would beat defending it.
    pub put_out_harm: u32,
    /// How many steps away those that answer come in, at most, where the level does not say.
    pub farthest_way_in: u32,
}

impl Hearths {
    pub fn exist(&self) -> bool {
        self.embers > 0
    }

    pub fn embers_taken_by(&self, damage: u32) -> u32 {
        if damage >= self.heavy_blow { 2 } else { damage.min(1) }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Dread {
    /// At this much, `creature` comes from so many `steps` away.
    pub full: u32,
    pub creature: Name,
    pub steps: u32,
    /// The player is warned this many turns before.
    pub warning: u32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hues {
    /// What red adds to a blow, an arrow or a charge.
    pub red_deepens: u32,
    /// How many times as long everything takes in blue.
    pub blue_slows: u32,
    /// Whether it is only steps that blue slows.
    #[serde(default)]
    pub blue_slows_only_steps: bool,
    pub green_sprouts: bool,
    /// Whoever is in green cannot be seen or aimed at from farther off than this.
    pub green_veils_beyond: Option<u32>,
    /// Whether each light adds its own hue to a tile. If not, a tile has the one hue of all its light together.
    #[serde(default)]
    pub combine: bool,
    /// The beams of a prism, each with how many points clockwise of straight ahead it is.
    pub prism: [(Hue, i32); 3],
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Senses {
    /// How far off someone in dim light is seen, and how far off a creature sees the player in the dark.
    pub dim_sight: u32,
    pub dark_sight: u32,
    /// How far off a creature sees a flame that it wants.
    pub flame_sight: u32,
    /// How far off a flame is seen to be lit or taken.
    pub light_change: u32,
    /// How long a creature looks for the player before it gives up.
    pub search_turns: u32,
}

/// How many steps away ordinary ears hear each thing.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Noise {
    pub step: u32,
    pub landing: u32,
    pub blow: u32,
    pub blast: u32,
    /// No sound carries farther, however good the ears.
    pub farthest: u32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Paths {
    /// Farther than this, a creature heads straight for its goal.
    pub longest: u32,
    /// How far a creature that is shy of light will go to get round it.
    pub detour: u32,
    /// How far a dropped flame may roll, and a summoned creature be put, to find free ground.
    pub dropped_flame: u32,
    pub summons: u32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fire {
    pub harm: u32,
    /// Whoever has been in a fire burns on for this long, unless they reach water.
    pub alight_turns: u32,
    pub alight_harm: u32,
    /// How long a thrown flame burns on bare ground.
    pub thrown_turns: u32,
    /// The kind of light that it gives there, if not that of any other flame.
    pub thrown_light: Option<Name>,
    /// How many tiles fire crosses in a turn, where the fuel needs no kindling.
    pub flash_tiles: u32,
}

/// Amounts of smoke or gas over one tile.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Air {
    pub thin: u32,
    pub thick: u32,
    /// What a vent gives off each turn, and how long it has done so when play starts.
    pub vented: u32,
    pub turns_of_venting: u32,
    /// What a burst leaves at its middle, and how far it reaches.
    pub burst: u32,
    pub burst_steps: u32,
    /// Each turn a tile gives one part in this many to each side, gives another downwind, and loses a third.
    pub side_share: u32,
    pub wind_share: u32,
    pub thinning: u32,
    /// The share of light that crosses clear air, thin smoke and thick smoke.
    pub smoke_passes: [f32; 3],
    /// What a blast does to whoever is in it, and the smoke that it leaves.
    pub blast_harm: u32,
    pub blast_smoke: u32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Faces {
    /// The strongest channel of phosphor that has just been charged, and of an unlit rune.
    pub full_charge: f32,
    pub rune_glow: f32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Run {
    pub fall_harm: u32,
    pub stairs_refuel: bool,
    /// Stairs raise health to this, if it is lower.
    #[serde(default)]
    pub stairs_heal_to: u32,
    /// For a shrine that its level leaves to chance.
    pub shrine_offers: u32,
    /// Whether what was not taken from such a shrine is left out of the later ones.
    #[serde(default)]
    pub offers_once: bool,
    /// What the player starts a generated level with.
    #[serde(default)]
    pub spares: Vec<Hue>,
    /// The hour at which the lit beacon brings the sun.
    pub dawn: f64,
}

/// The climb of a run.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pursuit {
    /// What follows the First Flame, and how many turns behind it comes onto each depth.
    pub creature: Name,
    pub head_start: u32,
    /// What each hearth that still burns heals, when the bearer first comes beside it.
    pub warmth: u32,
}

/// What comes when the dark closes in.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Dark {
    /// How long before it the player is warned.
    pub warning: u32,
    pub creature: Name,
    pub turns_between: u32,
    /// Each comes from between half this many steps away, and this many.
    pub farthest_arrival: u32,
}
