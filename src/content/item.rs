//! Things that are picked up, and thrown to change the ground or the air.

use serde::{Deserialize, Serialize};

use super::{Glyph, Sprite, Srgb, Vapour};
use crate::source::Name;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a table of an item's keys")]
pub struct ItemDef {
    pub glyph: Glyph,
    #[serde(alias = "colour")]
    pub color: Srgb,
    pub image: Option<Sprite>,
    /// The tile that it spreads round where it lands.
    pub spills: Option<Name>,
    pub holds: Option<Vapour>,
}

impl Default for ItemDef {
    fn default() -> Self {
        Self { glyph: Glyph('!'), color: Srgb::hex(0xff70d0), image: None, spills: None, holds: None }
    }
}

impl ItemDef {
    /// Its whole rule, worded from its data.
    pub fn rules(&self) -> String {
        let spills = self.spills.iter().map(|tile| format!("Thrown, it spreads {tile}."));
        let holds = self.holds.iter().map(|vapour| format!("Thrown, it lets out {vapour}."));
        Vec::from_iter(spills.chain(holds)).join(" ")
    }
}
