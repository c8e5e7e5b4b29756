//! Tools, which are thrown and used up, and the lenses and wicks that are worn for good.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Glyph, Hue, Knack, Measure, Sprite, Srgb, Vapour, within};
use crate::light::limits::Limit;
use crate::source::{Name, keywords};

/// How far a flash dazes, and for how many turns.
pub const FLASH_REACH: u32 = 4;
pub const FLASH_TURNS: u32 = 4;

within! {
    noise: u32 = Limit::between("noise", 0.0, 20.0);
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a table of an item's keys")]
pub struct ItemDef {
    pub glyph: Glyph,
    #[serde(alias = "colour")]
    pub color: Srgb,
    pub image: Option<Sprite>,

    /// The tile that it spreads round where it lands, and the one that it puts on that very spot.
    pub spills: Option<Name>,
    pub places: Option<Name>,
    pub holds: Option<Vapour>,
    /// How many steps away ordinary ears hear it land.
    #[serde(deserialize_with = "noise")]
    pub noise: u32,
    pub effects: Vec<Effect>,

    /// With any of these, it is worn.
    pub changes: BTreeMap<Measure, i16>,
    pub knacks: Vec<Knack>,
    pub tint: Option<Hue>,
}

impl Default for ItemDef {
    fn default() -> Self {
        Self {
            glyph: Glyph('!'),
            color: Srgb::hex(0xff70d0),
            image: None,
            spills: None,
            places: None,
            holds: None,
            noise: Self::LANDING_NOISE,
            effects: Vec::new(),
            changes: BTreeMap::new(),
            knacks: Vec::new(),
            tint: None,
        }
    }
}

impl ItemDef {
    pub const LANDING_NOISE: u32 = 4;

    pub fn is_worn(&self) -> bool {
        !self.changes.is_empty() || !self.knacks.is_empty() || self.tint.is_some()
    }

    pub fn has(&self, effect: Effect) -> bool {
        self.effects.contains(&effect)
    }

    pub(super) fn tiles(&self) -> impl Iterator<Item = &Name> {
        self.spills.iter().chain(&self.places)
    }

    pub(super) fn check_keys(&self) -> Result<(), &'static str> {
        let is_thrown = self.tiles().next().is_some() || self.holds.is_some() || !self.effects.is_empty();
        if is_thrown && self.is_worn() {
            Err("an item with `changes`, `knacks` or `tint` is worn, so it cannot also be thrown")
        } else {
            Ok(())
        }
    }

    /// Its whole rule, worded from its data.
    pub fn rules(&self) -> String {
        let is_loud = self.noise > Self::LANDING_NOISE;
        let sentences = [
            self.spills.as_ref().map(|tile| format!("Thrown, it spreads {tile}.")),
            self.places.as_ref().map(|tile| format!("Thrown, it leaves a {tile} where it lands.")),
            self.holds.map(|vapour| format!("Thrown, it lets out {vapour}.")),
            is_loud.then(|| format!("Thrown, it draws whatever hears it, {} tiles off or more.", self.noise)),
            self.tint.map(|hue| format!("Your beam is always {hue}.")),
        ];
        let mut changes = Vec::from_iter(self.changes.iter().map(|(&measure, &by)| (measure, by)));
        changes.sort_by_key(|&(measure, by)| !measure.is_gain(by));
        let (gifts, prices): (Vec<Knack>, _) = self.knacks.iter().partition(|knack| !knack.is_price());
        let rules = (sentences.into_iter().flatten())
            .chain(self.effects.iter().map(|effect| effect.rule()))
            .chain(gifts.into_iter().map(Knack::rule))
            .chain(changes.into_iter().map(|(measure, by)| measure.rule(by)))
            .chain(prices.into_iter().map(Knack::rule));
        Vec::from_iter(rules).join(" ")
    }
}

keywords! {
    /// What a tool does where it lands.
    pub enum Effect as "effect" {
        Flashes = "flashes",
        Explodes = "explodes",
        Carries = "carries",
        Swaps = "swaps",
    }
}

impl Effect {
    fn rule(self) -> String {
        match self {
            Self::Flashes => format!(
                "Thrown, it flashes: every creature within {FLASH_REACH} tiles and in line of it is dazed for \
                 {FLASH_TURNS} turns, and stops hunting."
            ),
            Self::Explodes => "Thrown, it explodes as gas does, one tile all round.".to_owned(),
            Self::Carries => {
                "Thrown onto ground that is not bright, it takes you there, if you could have walked."
                    .to_owned()
            }
            Self::Swaps => {
                "Thrown at a creature, it changes your places, if you could have walked there.".to_owned()
            }
        }
    }
}
