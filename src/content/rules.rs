//! The numbers and switches of the rules, as an edition's `rules.toml` gives them.
//!
//! `assets/editions/2/rules.toml` explains each. A key that may be left out is a rule that the first edition lacks,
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
    pub hues: HueRules,
    pub senses: SenseRules,
    pub noise: Noise,
    pub paths: Paths,
    pub fire: FireRules,
    pub air: AirRules,
    pub faces: FaceRules,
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
    pub breath: u32,
    pub throw_range: u32,
    pub dark_sight: u32,
    pub ground_sight: u32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lantern {
    pub open_burn: u32,
    pub beam_burn: u32,
    pub low_fuel: u32,
    pub least_radius: f32,
    pub least_angle: f32,
    pub blink: u32,
    #[serde(default)]
    pub is_quick: bool,
    #[serde(default)]
    pub follows: bool,
    /// Whether the player has no lantern at all.
    #[serde(default)]
    pub is_missing: bool,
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
    pub lit: u32,
    pub dark: u32,
    pub unaware_factor: u32,
    pub marked_from: Option<u32>,
    pub beam_marks_in: Option<Hue>,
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
    pub harm: u32,
    pub through_glass: u32,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hearths {
    pub embers: u32,
    pub turns: u32,
    pub heavy_blow: u32,
    pub put_out_harm: u32,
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
    pub full: u32,
    pub creature: Name,
    pub steps: u32,
    pub warning: u32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HueRules {
    pub red_deepens: u32,
    pub blue_slows: u32,
    #[serde(default)]
    pub blue_slows_only_steps: bool,
    pub green_sprouts: bool,
    pub green_veils_beyond: Option<u32>,
    #[serde(default)]
    pub combine: bool,
    pub prism: [(Hue, i32); 3],
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SenseRules {
    pub dim_sight: u32,
    pub dark_sight: u32,
    pub flame_sight: u32,
    pub light_change: u32,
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
    pub farthest: u32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Paths {
    pub longest: u32,
    pub detour: u32,
    pub dropped_flame: u32,
    pub summons: u32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FireRules {
    pub harm: u32,
    pub alight_turns: u32,
    pub alight_harm: u32,
    pub thrown_turns: u32,
    pub thrown_light: Option<Name>,
    pub flash_tiles: u32,
}

/// Amounts of smoke or gas over one tile.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AirRules {
    pub thin: u32,
    pub thick: u32,
    pub vented: u32,
    pub turns_of_venting: u32,
    pub burst: u32,
    pub burst_steps: u32,
    pub side_share: u32,
    pub wind_share: u32,
    pub thinning: u32,
    pub smoke_passes: [f32; 3],
    pub blast_harm: u32,
    pub blast_smoke: u32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FaceRules {
    pub full_charge: f32,
    pub rune_glow: f32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Run {
    pub fall_harm: u32,
    pub stairs_refuel: bool,
    #[serde(default)]
    pub stairs_heal_to: u32,
    pub shrine_offers: u32,
    #[serde(default)]
    pub offers_once: bool,
    #[serde(default)]
    pub spares: Vec<Hue>,
    pub dawn: f64,
    #[serde(default)]
    pub can_undo: bool,
    #[serde(default)]
    pub shows_all: bool,
}

/// The climb of a run.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pursuit {
    pub creature: Name,
    pub head_start: u32,
    pub warmth: u32,
}

/// What comes when the dark closes in.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Dark {
    pub warning: u32,
    pub creature: Name,
    pub turns_between: u32,
    pub farthest_arrival: u32,
}
