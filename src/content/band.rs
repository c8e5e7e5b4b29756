//! Light as the rules read it: three bands and four hues.

use serde::{Deserialize, Serialize};

use crate::light::Rgb;
use crate::source::keywords;

/// Half a step of the light field, so that a light of exactly 0.05 is dim after rounding.
const ROUNDING: f32 = 0.5 / 16384.0;

keywords! {
    pub enum Band as "band" {
        Dark = "dark",
        Dim = "dim",
        Bright = "bright",
    }
}

impl Band {
    pub const LEAST_DIM: f32 = 0.05;
    pub const LEAST_BRIGHT: f32 = 0.25;

    pub fn of(light: Rgb) -> Self {
        match light.strongest() + ROUNDING {
            Self::LEAST_BRIGHT.. => Self::Bright,
            Self::LEAST_DIM.. => Self::Dim,
            _ => Self::Dark,
        }
    }

    pub fn is_lit(self) -> bool {
        self != Self::Dark
    }
}

keywords! {
    pub enum Hue as "hue" {
        White = "white",
        Red = "red",
        Green = "green",
        Blue = "blue",
    }
}

impl Hue {
    /// Only bright light has a hue.
    pub fn of(light: Rgb) -> Option<Self> {
        (Band::of(light) == Band::Bright).then(|| Self::of_color(light))
    }

    /// The hue of the strongest channel if it is at least twice the next, and otherwise white.
    pub fn of_color(Rgb { r, g, b }: Rgb) -> Self {
        [(Self::Red, r, g.max(b)), (Self::Green, g, r.max(b)), (Self::Blue, b, r.max(g))]
            .into_iter()
            .find(|&(_, own, other)| own > 0.0 && own >= 2.0 * other)
            .map_or(Self::White, |(hue, ..)| hue)
    }

    /// Shown wherever the hue is, for players who cannot tell it by colour.
    pub fn symbol(self) -> char {
        match self {
            Self::White => '☼',
            Self::Red => '▲',
            Self::Green => '♣',
            Self::Blue => '◆',
        }
    }
}

/// A set of hues.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hues(u8);

impl Hues {
    pub fn has(self, hue: Hue) -> bool {
        self.0 & 1 << hue as u8 != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn iter(self) -> impl Iterator<Item = Hue> {
        Hue::ALL.iter().copied().filter(move |&hue| self.has(hue))
    }
}

impl FromIterator<Hue> for Hues {
    fn from_iter<I: IntoIterator<Item = Hue>>(hues: I) -> Self {
        Self(hues.into_iter().fold(0, |bits, hue| bits | 1 << hue as u8))
    }
}
