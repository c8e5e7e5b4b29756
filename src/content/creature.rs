//! Kinds of creature, as data composed of traits.
//!
//! To add a trait, name it in [`Trait`], word its rule in [`Trait::rule`], and ask for it with
//! [`CreatureDef::has`] in the rule that it changes.

use serde::{Deserialize, Serialize};

use super::{Glyph, LightSpec, Sprite, Srgb, within};
use crate::light::Rgb;
use crate::light::limits::Limit;
use crate::source::keywords;

within! {
    health: u32 = Limit::between("health", 1.0, 999.0);
    damage: u32 = Limit::between("damage", 0.0, 999.0);
    pace: u32 = Limit::between("pace", 0.0, 4.0);
    ears: u32 = Limit::between("ears", 0.0, 12.0);
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a table of a creature's keys")]
pub struct CreatureDef {
    pub glyph: Glyph,
    #[serde(alias = "colour")]
    pub color: Srgb,
    pub image: Option<Sprite>,
    /// Its rule in a few words, for the sidebar.
    pub summary: String,
    /// What a player whom it killed might have done.
    pub advice: String,
    #[serde(deserialize_with = "health")]
    pub health: u32,
    #[serde(deserialize_with = "damage")]
    pub damage: u32,
    /// Moves in a turn while it hunts. A blow ends its turn.
    #[serde(deserialize_with = "pace")]
    pub pace: u32,
    pub eyes: Eyes,
    /// How many tiles away it hears a footstep. Louder sounds carry farther.
    #[serde(deserialize_with = "ears")]
    pub ears: u32,
    pub light: Option<LightSpec>,
    pub traits: Vec<Trait>,
}

impl Default for CreatureDef {
    fn default() -> Self {
        Self {
            glyph: Glyph('x'),
            color: Srgb::hex(0xffffff),
            image: None,
            summary: String::new(),
            advice: String::new(),
            health: 4,
            damage: 1,
            pace: 1,
            eyes: Eyes::All,
            ears: 1,
            light: None,
            traits: Vec::new(),
        }
    }
}

impl CreatureDef {
    pub fn has(&self, wanted: Trait) -> bool {
        self.traits.contains(&wanted)
    }

    /// The creature's whole rule, worded from its data so that the two cannot disagree.
    pub fn rules(&self) -> String {
        let mut sentences = vec![format!("Health {}, blows {}.", self.health, self.damage)];
        match self.pace {
            0 => sentences.push("Never moves.".to_owned()),
            1 => {}
            pace => sentences.push(format!("Hunts at {pace} moves a turn.")),
        }
        match self.eyes {
            Eyes::All => {}
            Eyes::None => sentences.push("Blind.".to_owned()),
            channel => sentences.push(format!("Sees only {channel} light, and the {channel} in white.")),
        }
        match self.ears {
            0 => sentences.push("Deaf.".to_owned()),
            1 => {}
            ears => sentences.push(format!("Hears a step {ears} tiles off.")),
        }
        sentences.extend(self.light.as_ref().map(|_| "Carries a light.".to_owned()));
        sentences.extend(self.traits.iter().map(|quality| quality.rule().to_owned()));
        sentences.join(" ")
    }
}

keywords! {
    /// Which channels of light a creature sees by.
    pub enum Eyes as "kind of eyes" {
        All = "all",
        Red = "red",
        Green = "green",
        Blue = "blue",
        None = "none",
    }
}

impl Eyes {
    /// The part of `light` that these eyes take in.
    pub fn filter(self, light: Rgb) -> Rgb {
        match self {
            Self::All => light,
            Self::Red => Rgb::grey(light.r),
            Self::Green => Rgb::grey(light.g),
            Self::Blue => Rgb::grey(light.b),
            Self::None => Rgb::BLACK,
        }
    }
}

keywords! {
    pub enum Trait as "trait" {
        Patrols = "patrols",
        Calls = "calls",
        StoneWhileLit = "stone while lit",
        Loud = "loud",
        NakedFlame = "naked flame",
    }
}

impl Trait {
    fn rule(self) -> &'static str {
        match self {
            Self::Patrols => "Walks a round.",
            Self::Calls => "Calls the others when it starts to hunt.",
            Self::StoneWhileLit => "While lit it is stone: it cannot move, strike or be hurt.",
            Self::Loud => "You hear it move.",
            Self::NakedFlame => "Its flame sets off gas.",
        }
    }
}
