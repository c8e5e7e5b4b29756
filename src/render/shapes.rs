//! Glyphs that are drawn from geometry: blocks, which must fill a square without seams; the
//! marks of the bands and the hues, which must differ at any size; and the white flame and the First
//! Flame, which are too slight in the font.

/// Samples along each side of a pixel.
const SAMPLES: i32 = 4;

/// Sixteen characters from here on stand for the sets of hues. Unicode keeps them for a program's own use.
const FIRST_SET_OF_HUES: char = '\u{fdd0}';
const LAST_SET_OF_HUES: char = '\u{fddf}';

/// The glyph that has a small mark for each of these bits.
pub fn of_hues(bits: u8) -> char {
    (FIRST_SET_OF_HUES..=LAST_SET_OF_HUES).nth(bits.into()).unwrap_or(LAST_SET_OF_HUES)
}

/// Fills a square of `side` pixels, row by row.
pub fn square(side: i32, coverage: impl Fn(i32, i32) -> u8) -> Vec<u8> {
    (0..side * side).map(|index| coverage(index % side, index / side)).collect()
}

pub fn draw(glyph: char, side: i32) -> Option<Vec<u8>> {
    // Shapes are given from the tile's centre, in tiles, and none is thinner than a pixel.
    let pixel = 1.0 / side as f32;
    let smooth = |is_inside: &dyn Fn(f32, f32) -> bool| {
        let offset = |pixel: i32, sample: i32| {
            (pixel as f32 + (sample as f32 + 0.5) / SAMPLES as f32) / side as f32 - 0.5
        };
        square(side, |x, y| {
            let hits = (0..SAMPLES * SAMPLES)
                .filter(|sample| is_inside(offset(x, sample % SAMPLES), offset(y, sample / SAMPLES)));
            (hits.count() * 255 / (SAMPLES * SAMPLES) as usize) as u8
        })
    };
    Some(match glyph {
        '.' => smooth(&|x, y| x.hypot(y) < 0.04f32.max(0.6 * pixel)),
        '·' => smooth(&|x, y| x.hypot(y) < 0.075f32.max(1.1 * pixel)),
        '✦' => smooth(&|x, y| is_in_star(x, y, 0.2f32.max(3.0 * pixel))),
        FIRST_SET_OF_HUES..=LAST_SET_OF_HUES => {
            smooth(&|x, y| is_in_hue_marks(glyph as u32 - FIRST_SET_OF_HUES as u32, x, y))
        }
        '✹' => smooth(&|x, y| is_in_star(x, y, 0.8) || is_in_star(x + y, x - y, 0.9)),
        '☼' => smooth(&|x, y| {
            let off_ray = x.abs().min(y.abs()).min((x.abs() - y.abs()).abs() / std::f32::consts::SQRT_2);
            x.hypot(y) < 0.17 || (0.23..0.37).contains(&x.hypot(y)) && off_ray < 0.04f32.max(0.5 * pixel)
        }),
        '╱' => smooth(&|x, y| (x + y).abs() < 0.08),
        '╲' => smooth(&|x, y| (x - y).abs() < 0.08),
        '╳' => smooth(&|x, y| (x.abs() - y.abs()).abs() < 0.08),
        '░' | '▒' | '▓' => square(side, |_, _| 64 * (1 + glyph as u32 - '░' as u32) as u8),
        '▀'..='▟' => {
            square(
                side,
                |x, y| {
                    if is_in_block(glyph, (8 * x + 4) / side, (8 * y + 4) / side) { u8::MAX } else { 0 }
                },
            )
        }
        _ => return None,
    })
}

/// The marks stand side by side: a star, a triangle, a trefoil and a diamond, like the hues' own symbols.
fn is_in_hue_marks(bits: u32, x: f32, y: f32) -> bool {
    let count = bits.count_ones() as f32;
    let reach = 0.19f32.min(0.3 / count);
    (0..4).filter(|hue| bits >> hue & 1 == 1).enumerate().any(|(place, hue)| {
        let (x, y) = (x / reach - 2.3 * (place as f32 - (count - 1.0) / 2.0), y / reach);
        match hue {
            0 => is_in_star(x, y, 1.25),
            1 => y < 0.6 && 1.8 * x.abs() < y + 0.9,
            2 => [(0.0, -0.45), (-0.48, 0.35), (0.48, 0.35)]
                .iter()
                .any(|leaf| (x - leaf.0).hypot(y - leaf.1) < 0.4),
            _ => 1.3 * x.abs() + y.abs() < 0.95,
        }
    })
}

/// A star with four points that are `reach` from its middle.
fn is_in_star(x: f32, y: f32, reach: f32) -> bool {
    x.abs().sqrt() + y.abs().sqrt() < reach.sqrt()
}

/// Whether a block glyph covers a place given in eighths of a tile.
fn is_in_block(glyph: char, x: i32, y: i32) -> bool {
    /// From `▖`: a bit for each quarter, in reading order.
    const QUARTERS: [u8; 10] =
        [0b0100, 0b1000, 0b0001, 0b1101, 0b1001, 0b0111, 0b1011, 0b0010, 0b0110, 0b1110];
    let after = |first: char| glyph as i32 - first as i32;
    match glyph {
        '▀' => y < 4,
        '▁'..='█' => y >= 7 - after('▁'),
        '▉'..='▏' => x < 7 - after('▉'),
        '▐' => x >= 4,
        '▔' => y < 1,
        '▕' => x >= 7,
        _ => QUARTERS[after('▖') as usize] >> (x / 4 + y / 4 * 2) & 1 == 1,
    }
}
