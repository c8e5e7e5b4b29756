//! A light as files describe it, and how it flickers.

use std::fmt;

use serde::de::{self, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Srgb, within};
use crate::grid::Point;
use crate::light::limits::{self, Limit};
use crate::light::{Cone, Falloff, Light};
use crate::source::{Name, keywords};

within! {
    intensity: f64 = limits::INTENSITY;
    height: f64 = limits::HEIGHT;
    focus: f64 = limits::FOCUS;
    radius: f64 = limits::RADIUS;
    bearing: f64 = limits::BEARING;
    angle: f64 = limits::CONE_ANGLE;
    depth: f64 = Limit::between("a flicker's depth", 0.0, 1.0);
    speed: f64 = Limit::between("a flicker's speed", 0.05, 50.0);
}

/// A light's keys. What is left out comes from its `kind`, and then from the defaults.
/// The name of a kind may stand for the whole table.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Self", default, deny_unknown_fields)]
pub struct LightSpec {
    pub at: Option<Point>,
    pub kind: Option<Name>,
    #[serde(alias = "colour")]
    pub color: Option<Srgb>,
    #[serde(deserialize_with = "intensity", skip_serializing_if = "Option::is_none")]
    pub intensity: Option<f64>,
    #[serde(deserialize_with = "height", skip_serializing_if = "Option::is_none")]
    pub height: Option<f64>,
    #[serde(deserialize_with = "focus", skip_serializing_if = "Option::is_none")]
    pub focus: Option<f64>,
    #[serde(deserialize_with = "radius", skip_serializing_if = "Option::is_none")]
    pub radius: Option<f64>,
    pub falloff: Option<Curve>,
    pub cone: Option<ConeSpec>,
    pub flicker: Option<Name>,
}

keywords! {
    pub enum Curve as "falloff" {
        InverseSquare = "inverse square",
        Linear = "linear",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table such as { bearing = 90, angle = 45 }")]
pub struct ConeSpec {
    #[serde(default, deserialize_with = "bearing")]
    pub bearing: f64,
    #[serde(deserialize_with = "angle")]
    pub angle: f64,
}

impl LightSpec {
    /// This light, with its gaps filled from `kind`.
    pub(super) fn over(&self, kind: &Self) -> Self {
        Self {
            at: self.at,
            kind: None,
            color: self.color.or(kind.color),
            intensity: self.intensity.or(kind.intensity),
            height: self.height.or(kind.height),
            focus: self.focus.or(kind.focus),
            radius: self.radius.or(kind.radius),
            falloff: self.falloff.or(kind.falloff),
            cone: self.cone.or(kind.cone),
            flicker: self.flicker.clone().or_else(|| kind.flicker.clone()),
        }
    }

    pub(super) fn light_at(&self, position: Point) -> Light {
        let default = Light::at(position);
        let number = |given: Option<f64>, default| given.map_or(default, |value| value as f32);
        Light {
            position,
            color: self.color.map_or(default.color, Srgb::linear),
            intensity: number(self.intensity, default.intensity),
            height: number(self.height, default.height),
            focus: number(self.focus, default.focus),
            radius: number(self.radius, default.radius),
            falloff: if self.falloff == Some(Curve::Linear) { Falloff::Linear } else { default.falloff },
            cone: self.cone.map(|cone| Cone::new(cone.bearing as f32, cone.angle as f32)),
        }
    }
}

impl Serialize for LightSpec {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}

impl<'de> Deserialize<'de> for LightSpec {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(KindOrTable)
    }
}

struct KindOrTable;

impl<'de> Visitor<'de> for KindOrTable {
    type Value = LightSpec;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a light's keys, or the name of a light kind")
    }

    fn visit_str<E: de::Error>(self, kind: &str) -> Result<LightSpec, E> {
        Ok(LightSpec { kind: Some(Name::new(kind)), ..LightSpec::default() })
    }

    fn visit_map<A: de::MapAccess<'de>>(self, table: A) -> Result<LightSpec, A::Error> {
        LightSpec::deserialize(de::value::MapAccessDeserializer::new(table))
    }
}

keywords! {
    #[derive(Default)]
    pub enum FlickerShape as "flicker shape" {
        /// Wanders smoothly, as a flame does.
        #[default]
        Waver = "waver",
        /// Swells and sinks evenly.
        Pulse = "pulse",
        /// Holds, and now and then drops out.
        Stutter = "stutter",
    }
}

/// How the shader varies a light about its steady value. The rules never see it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Flicker {
    #[serde(default)]
    pub shape: FlickerShape,
    /// The largest swing, as a share of the steady value.
    #[serde(deserialize_with = "depth")]
    pub depth: f64,
    /// Changes per second.
    #[serde(deserialize_with = "speed")]
    pub speed: f64,
}

/// A light that is ready for the field, with its flicker.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shine {
    pub light: Light,
    pub flicker: Flicker,
}
