//! Colours for players who lack one kind of cone.

use super::{Color, Frame};
use crate::light::Rgb;
use crate::source::keywords;

keywords! {
    pub enum Palette as "palette" {
        Usual = "usual",
        Protanopia = "protanopia",
        Deuteranopia = "deuteranopia",
        Tritanopia = "tritanopia",
    }
}

impl Palette {
    /// What linear red, green and blue are each made from. Each row sums to 1, so greys stay. They came
    /// from a search for the mix that sets the four flames farthest apart, by the test's measure.
    pub fn rows(self) -> [[f32; 3]; 3] {
        match self {
            Self::Usual => [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
            Self::Protanopia => [[1.0, 0.0, 0.0], [0.6, 0.4, 0.0], [0.0, 0.65, 0.35]],
            Self::Deuteranopia => [[0.9, 0.1, 0.0], [0.6, 0.4, 0.0], [0.0, 0.45, 0.55]],
            Self::Tritanopia => [[0.8, 0.2, 0.0], [0.0, 0.95, 0.05], [0.0, 0.05, 0.95]],
        }
    }

    fn shown(self, color: Color) -> Color {
        encoded(mixed(self.rows(), Rgb::from_srgb(color).channels()))
    }
}

fn mixed(rows: [[f32; 3]; 3], color: [f32; 3]) -> [f32; 3] {
    rows.map(|row| row.iter().zip(color).map(|(share, channel)| share * channel).sum::<f32>().max(0.0))
}

/// Linear channels as sRGB.
pub fn encoded([r, g, b]: [f32; 3]) -> Color {
    let [r, g, b, _] = csscolorparser::Color::from_linear_rgba(r, g, b, 1.0).to_rgba8();
    [r, g, b]
}

impl Frame {
    /// The shader does the map's colours, once they are lit.
    pub fn recolour(&mut self, palette: Palette) {
        self.map.palette = palette;
        if palette != Palette::Usual {
            self.panels.iter_mut().for_each(|panel| panel.color = palette.shown(panel.color));
            self.captions.iter_mut().for_each(|caption| caption.color = palette.shown(caption.color));
            for at in self.text.bounds().points() {
                let letter = &mut self.text[at];
                letter.color =
                    if letter.character == ' ' { letter.color } else { palette.shown(letter.color) };
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::{Content, Hue};
    use crate::source::Assets;

    /// How each is seen, from Machado, Oliveira and Fernandes (2009), at full severity.
    const SEEN: [(Palette, [[f32; 3]; 3]); 3] = [
        (Palette::Protanopia, [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]]),
        (Palette::Deuteranopia, [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]]),
        (Palette::Tritanopia, [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]]),
    ];

    #[test]
    fn each_palette_sets_the_two_most_alike_flames_farther_apart() {
        let content = Content::load(&Assets::default()).unwrap();
        for (palette, eyes) in SEEN {
            let least_gap = |palette: Palette| {
                // Brightness is left out, since that goes with the distance from a flame.
                let tint = |hue| {
                    let color = content.flame(hue).color.unwrap().linear().channels();
                    let seen =
                        mixed(eyes, mixed(palette.rows(), color)).map(|channel| channel.powf(1.0 / 2.2));
                    seen.map(|channel| channel / seen.iter().sum::<f32>())
                };
                let pairs = Hue::ALL.iter().flat_map(|&one| {
                    Hue::ALL.iter().filter(move |&&other| one < other).map(move |&other| (one, other))
                });
                let gap = |(one, other)| {
                    tint(one).iter().zip(tint(other)).map(|(a, b)| (a - b).powi(2)).sum::<f32>().sqrt()
                };
                pairs.map(gap).fold(1.0, f32::min)
            };
            assert!(least_gap(palette) > 1.15 * least_gap(Palette::Usual), "{palette}");
            assert_eq!(palette.shown([90; 3]), [90; 3]);
        }
    }
}
