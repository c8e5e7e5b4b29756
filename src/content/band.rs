//! Light as the rules read it: three bands and four hues.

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
