//! The interface's colours.

use crate::content::{Content, Hue, Srgb, Vapour};
use crate::frame::Color;
use crate::game::{HearthFire, Missile};

const fn hex(value: u32) -> Color {
    Srgb::hex(value).0
}

pub const PANEL: Color = hex(0x08080d);
pub const BOX: Color = hex(0x14141d);
pub const TRACK: Color = hex(0x20202c);
pub const RIM: Color = hex(0x4a4038);
pub const HEALTH: Color = hex(0xd84c58);
pub const DREAD: Color = hex(0x9478e0);
const COLD_HEARTH: Color = hex(0xf0d8b0);
pub const FLAMES: Color = hex(0xffd860);
pub const BURNING_GROUND: Color = hex(0x705028);
pub const SHRINE: Color = hex(0xe0c8ff);
pub const WATCHED: Color = hex(0xf05848);
pub const UNKNOWN_GROUND: Color = hex(0x383840);
pub const COLD_HOLDER: Color = hex(0xa89c8c);

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Ink {
    pub color: Color,
    pub bold: bool,
}

impl Ink {
    pub const TEXT: Self = Self::of(hex(0xe8e4d8));
    pub const FAINT: Self = Self::of(hex(0x8c8ca0));
    pub const WARM: Self = Self::of(hex(0xffd698));
    pub const DANGER: Self = Self::of(hex(0xff8878));
    pub const GOOD: Self = Self::of(hex(0xa0e8a0));
    pub const KEY: Self = Self::WARM.bold();

    pub const fn of(color: Color) -> Self {
        Self { color, bold: false }
    }

    pub const fn bold(self) -> Self {
        Self { bold: true, ..self }
    }
}

/// A hue as letters and symbols show it: lighter than its light, so that it reads on black.
pub fn of_hue(hue: Hue) -> Color {
    match hue {
        Hue::White => hex(0xffe8c0),
        Hue::Red => hex(0xff8050),
        Hue::Green => hex(0x68f090),
        Hue::Blue => hex(0x78a8ff),
    }
}

pub fn of_hearth(fire: HearthFire) -> Color {
    fire.hue().map_or(COLD_HEARTH, of_hue)
}

/// The fill of the lantern's bar, which has words on it.
pub fn fuel_of(hue: Hue) -> Color {
    match hue {
        Hue::White => hex(0x806020),
        Hue::Red => hex(0x94401c),
        Hue::Green => hex(0x20703c),
        Hue::Blue => hex(0x285098),
    }
}

pub fn of_vapour(vapour: Vapour) -> Color {
    match vapour {
        Vapour::Smoke => hex(0xc0bcb8),
        Vapour::Gas => hex(0xd8cc50),
    }
}

pub fn of_missile(missile: &Missile, content: &Content) -> Color {
    match missile {
        Missile::Flame(hue) => of_hue(*hue),
        Missile::Item(name) => content.items[name].color.0,
    }
}
