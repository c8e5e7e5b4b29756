//! The sliders that tune a light.

use csscolorparser::Color;

use crate::content::{ConeSpec, Content, LightSpec, Srgb};
use crate::grid::Point;
use crate::source::keywords;

keywords! {
    pub enum Knob as "slider" {
        Hue = "hue",
        Saturation = "saturation",
        Intensity = "intensity",
        Height = "height",
        Focus = "focus",
        Radius = "radius",
        Flicker = "flicker",
        Cone = "cone",
        Bearing = "bearing",
    }
}

/// What a slider covers. A file may go past either end.
pub struct Scale {
    pub least: f64,
    pub most: f64,
    pub step: f64,
}

/// A light with no cone shines all round.
fn cone(light: &LightSpec) -> ConeSpec {
    light.cone.unwrap_or(ConeSpec { bearing: 90.0, angle: 360.0 })
}

fn hsv(light: &LightSpec) -> [f32; 3] {
    let [r, g, b] = light.color.map_or([u8::MAX; 3], |color| color.0);
    let [hue, saturation, value, _] = Color::from_rgba8(r, g, b, u8::MAX).to_hsva();
    [hue, saturation, value]
}

fn color(hue: f32, saturation: f32, value: f32) -> Option<Srgb> {
    let [r, g, b, _] = Color::from_hsva(hue, saturation, value, 1.0).to_rgba8();
    Some(Srgb([r, g, b]))
}

impl Knob {
    pub fn scale(self, content: &Content) -> Scale {
        let (least, most, step) = match self {
            Self::Hue => (0.0, 355.0, 5.0),
            Self::Saturation | Self::Focus => (0.0, 1.0, 0.05),
            Self::Intensity => (-1.0, 4.0, 0.1),
            Self::Height => (0.25, 10.0, 0.25),
            Self::Radius => (1.0, 30.0, 1.0),
            Self::Cone => (5.0, 360.0, 5.0),
            Self::Bearing => (0.0, 345.0, 15.0),
            Self::Flicker => (0.0, content.flickers.len() as f64 - 1.0, 1.0),
        };
        Scale { least, most, step }
    }

    pub fn value(self, light: &LightSpec, content: &Content) -> f64 {
        let (whole, shone) = (content.with_its_kind(light), content.shine(light, Point::default()).light);
        let flicker = whole.flicker.as_ref().map_or("steady", |name| name.as_str());
        f64::from(match self {
            Self::Hue => hsv(&whole)[0].round(),
            Self::Saturation => hsv(&whole)[1],
            Self::Intensity => shone.intensity,
            Self::Height => shone.height,
            Self::Focus => shone.focus,
            Self::Radius => shone.radius,
            Self::Cone => cone(&whole).angle as f32,
            Self::Bearing => cone(&whole).bearing as f32,
            Self::Flicker => {
                content.flickers.keys().position(|name| name.as_str() == flicker).unwrap_or(0) as f32
            }
        })
    }

    pub fn label(self, light: &LightSpec, content: &Content) -> String {
        match self {
            Self::Flicker => {
                content.with_its_kind(light).flicker.map_or("steady".to_owned(), |name| name.to_string())
            }
            _ => ((self.value(light, content) * 100.0).round() / 100.0).to_string(),
        }
    }

    /// Only the key that turning this to `value` changes.
    pub fn turned(self, light: &LightSpec, value: f64, content: &Content) -> LightSpec {
        let Scale { least, most, step } = self.scale(content);
        let value =
            ((value / step).round() * step * 100.0).round().clamp(100.0 * least, 100.0 * most) / 100.0;
        let ([hue, saturation, brightness], mut keys) =
            (hsv(&content.with_its_kind(light)), LightSpec::default());
        match self {
            // White has no hue to turn.
            Self::Hue => {
                keys.color = color(value as f32, if saturation == 0.0 { 0.8 } else { saturation }, brightness)
            }
            Self::Saturation => keys.color = color(hue, value as f32, brightness),
            Self::Intensity => keys.intensity = Some(value),
            Self::Height => keys.height = Some(value),
            Self::Focus => keys.focus = Some(value),
            Self::Radius => keys.radius = Some(value),
            Self::Cone => keys.cone = Some(ConeSpec { angle: value, ..cone(&content.with_its_kind(light)) }),
            Self::Bearing => {
                keys.cone = Some(ConeSpec { bearing: value, ..cone(&content.with_its_kind(light)) })
            }
            Self::Flicker => keys.flicker = content.flickers.keys().nth(value as usize).cloned(),
        }
        keys
    }
}
