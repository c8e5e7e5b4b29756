//! The small values that definitions are made of. Each is checked as it is read, so that a fault
//! gets the position of the value itself.

use std::fmt;

use serde::de::{self, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use crate::light::Rgb;
use crate::light::limits::Limit;
use crate::source::{Name, printable};

/// Declares functions for `deserialize_with` that each hold a number to a [`Limit`].
macro_rules! within {
    ($($visibility:vis $reader:ident: $type:ty = $limit:expr;)+) => {$(
        $visibility fn $reader<'de, D: serde::Deserializer<'de>, T: From<$type>>(deserializer: D) -> Result<T, D::Error> {
            let is_whole = <$type as $crate::content::Number>::IS_WHOLE;
            let value = deserializer.deserialize_any($crate::content::Within { limit: $limit, is_whole })?;
            Ok((value as $type).into())
        }
    )+};
}
pub(crate) use within;

pub trait Number {
    const IS_WHOLE: bool;
}

impl Number for f64 {
    const IS_WHOLE: bool = false;
}

impl Number for u32 {
    const IS_WHOLE: bool = true;
}

/// Checks a number while the parser is still on it.
pub struct Within {
    pub limit: Limit,
    pub is_whole: bool,
}

impl Visitor<'_> for Within {
    type Value = f64;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(if self.is_whole { "a whole number" } else { "a number, without quotes" })
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<f64, E> {
        self.limit.check(value).map_err(E::custom)?;
        if self.is_whole && value.fract() != 0.0 {
            Err(E::custom("expected a whole number"))
        } else {
            Ok(value)
        }
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<f64, E> {
        self.visit_f64(value as f64)
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<f64, E> {
        self.visit_f64(value as f64)
    }
}

/// A colour as files give it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Srgb(pub [u8; 3]);

impl Srgb {
    pub const fn hex(value: u32) -> Self {
        let [_, r, g, b] = value.to_be_bytes();
        Self([r, g, b])
    }

    pub fn linear(self) -> Rgb {
        Rgb::from_srgb(self.0)
    }
}

impl TryFrom<String> for Srgb {
    type Error = String;

    fn try_from(typed: String) -> Result<Self, String> {
        let text = Name::new(&typed).as_str().replace(' ', "");
        // The parser also takes bare hex, so `bad` and `255` would be colours.
        let is_hex = text.starts_with('#') && matches!(text.len(), 4 | 7);
        let is_name = text.bytes().all(|byte| byte.is_ascii_alphabetic())
            && !text.bytes().all(|byte| byte.is_ascii_hexdigit());
        match csscolorparser::parse(&text).map(|color| color.to_rgba8()) {
            Ok([r, g, b, u8::MAX]) if is_hex || is_name => Ok(Self([r, g, b])),
            Ok([.., u8::MAX]) if text.len() == 6 && !is_name => {
                Err(format!("`{typed}` is not a colour; did you mean `#{text}`?"))
            }
            _ if text.parse::<f64>().is_ok() => Err(format!("`{typed}` is a number in quotes, not a colour")),
            _ => Err(format!("`{typed}` is not a colour; write #rgb, #rrggbb or a CSS name, with no alpha")),
        }
    }
}

impl From<Srgb> for String {
    fn from(Srgb([r, g, b]): Srgb) -> Self {
        format!("#{r:02x}{g:02x}{b:02x}")
    }
}

/// One character that is safe to draw and to print.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Glyph(pub char);

impl TryFrom<String> for Glyph {
    type Error = String;

    fn try_from(typed: String) -> Result<Self, String> {
        let glyph = typed.parse().ok().filter(|&glyph| printable(glyph) == glyph);
        glyph.map(Self).ok_or_else(|| match typed.chars().count() {
            // A letter and its accent may look like one.
            count @ 2.. => format!("a glyph is one character, and `{typed}` is made of {count}"),
            _ => format!("a glyph is one printable character, and `{typed}` is not"),
        })
    }
}

/// The light that everything in a level gets.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Ambient {
    Grey(f64),
    Color(Srgb),
}

impl Ambient {
    const LIMIT: Limit = Limit::between("ambient", 0.0, 1000.0);

    pub fn linear(self) -> Rgb {
        match self {
            Self::Grey(level) => Rgb::grey(level as f32),
            Self::Color(color) => color.linear(),
        }
    }
}

impl Default for Ambient {
    fn default() -> Self {
        Self::Grey(0.0)
    }
}

impl<'de> Deserialize<'de> for Ambient {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(AmbientVisitor)
    }
}

struct AmbientVisitor;

impl Visitor<'_> for AmbientVisitor {
    type Value = Ambient;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a number or a colour")
    }

    fn visit_f64<E: de::Error>(self, level: f64) -> Result<Ambient, E> {
        Ambient::LIMIT.check(level).map(|()| Ambient::Grey(level)).map_err(E::custom)
    }

    fn visit_i64<E: de::Error>(self, level: i64) -> Result<Ambient, E> {
        self.visit_f64(level as f64)
    }

    fn visit_u64<E: de::Error>(self, level: u64) -> Result<Ambient, E> {
        self.visit_f64(level as f64)
    }

    fn visit_str<E: de::Error>(self, color: &str) -> Result<Ambient, E> {
        Srgb::try_from(color.to_owned()).map(Ambient::Color).map_err(E::custom)
    }
}
