//! Short films: a key at a time, and then a loop of the flicker, as an animated GIF.

use std::cmp::Reverse;
use std::collections::HashMap;

use image::RgbImage;

use super::staging::{Medium, ShotOptions};
use crate::app::App;
use crate::frame::{Color, Moment};
use crate::grid::Point;
use crate::render::{DrawOptions, OffscreenRenderer};

/// In hundredths of a second, which is GIF's unit.
const FRAME_TIME: u16 = 8;
const FRAMES_PER_KEY: u32 = 3;
const MOST_KEYS: usize = 1000;

/// The palette's last entry stands for "as in the frame before".
const UNCHANGED: u8 = u8::MAX;
/// The commonest colours are kept exactly, so that black stays black and panels stay even.
const EXACT_COLORS: usize = 31;

pub fn record(
    app: &mut App,
    options: &ShotOptions,
    seconds: f64,
    offscreen: &mut OffscreenRenderer,
) -> Result<Vec<u8>, String> {
    let inputs = options.inputs()?;
    if inputs.len() > MOST_KEYS {
        return Err(format!("a film is past the limit of {MOST_KEYS} keys"));
    }
    // The animation is made to repeat with the loop, so that the join does not show.
    let frame_seconds = f64::from(FRAME_TIME) / 100.0;
    let loop_frames = (seconds / frame_seconds).round();
    let mut moment = Moment { period: loop_frames * frame_seconds, ..options.draw_options().moment };

    let size = options.frame(app, Medium::Picture, moment)?.screen.size;
    let mut film = Film::new(size)?;
    let takes =
        inputs.into_iter().map(|input| (FRAMES_PER_KEY, Some(input))).chain([(loop_frames as u32, None)]);
    for (frames, input) in takes {
        for _ in 0..frames {
            let frame = options.frame(app, Medium::Picture, moment)?;
            if frame.screen.size != size {
                return Err("the keys lead to a map of another size; film it with --crop, or without --map"
                    .to_owned());
            }
            film.add(
                offscreen
                    .render(&frame, DrawOptions { moment, ..options.draw_options() })
                    .map_err(|error| error.to_string())?,
            )?;
            moment.seconds += frame_seconds;
        }
        input.into_iter().try_for_each(|input| options.press(app, input, Medium::Picture, moment.seconds))?;
    }
    film.encoder.into_inner().map_err(|error| error.to_string())
}

/// A GIF in which each frame holds only the pixels that changed. That keeps the file small, and
/// keeps still parts from shimmering as each frame gets its own 255 colours.
struct Film {
    encoder: gif::Encoder<Vec<u8>>,
    previous: Option<RgbImage>,
}

impl Film {
    fn new(size: Point) -> Result<Self, String> {
        let mut encoder = gif::Encoder::new(Vec::new(), size.x as u16, size.y as u16, &[])
            .map_err(|error| error.to_string())?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(|error| error.to_string())?;
        Ok(Self { encoder, previous: None })
    }

    fn add(&mut self, picture: RgbImage) -> Result<(), String> {
        let changed = |(x, y, pixel): (u32, u32, &image::Rgb<u8>)| {
            self.previous.as_ref().is_none_or(|previous| previous[(x, y)] != *pixel).then_some(pixel.0)
        };
        let changes: Vec<Option<Color>> = picture.enumerate_pixels().map(changed).collect();
        let colors = commonest_first(changes.iter().flatten());
        let palette = choose_palette(&colors);
        let index_of: HashMap<Color, u8> =
            colors.iter().map(|&color| (color, nearest(&palette, color))).collect();
        let frame = gif::Frame {
            delay: FRAME_TIME,
            dispose: gif::DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            width: picture.width() as u16,
            height: picture.height() as u16,
            palette: Some(
                palette.iter().flatten().copied().chain(std::iter::repeat(0)).take(3 * 256).collect(),
            ),
            buffer: changes.iter().map(|change| change.map_or(UNCHANGED, |color| index_of[&color])).collect(),
            ..gif::Frame::default()
        };
        self.previous = Some(picture);
        self.encoder.write_frame(&frame).map_err(|error| error.to_string())
    }
}

fn commonest_first<'a>(pixels: impl Iterator<Item = &'a Color>) -> Vec<Color> {
    let mut counts: HashMap<Color, u32> = HashMap::new();
    pixels.for_each(|&color| *counts.entry(color).or_default() += 1);
    let mut colors = Vec::from_iter(counts.keys().copied());
    colors.sort_by_cached_key(|color| (Reverse(counts[color]), *color));
    colors
}

fn choose_palette(colors: &[Color]) -> Vec<Color> {
    /// The quantiser learns a sample at a time, and needs about this many to settle.
    const LEAST_SAMPLES: usize = 30_000;
    if colors.len() <= UNCHANGED.into() {
        return colors.to_vec();
    }
    let (exact, rest) = colors.split_at(EXACT_COLORS);
    let samples =
        rest.iter().cycle().take(rest.len().max(LEAST_SAMPLES)).flat_map(|&[r, g, b]| [r, g, b, u8::MAX]);
    let learned =
        color_quant::NeuQuant::new(1, usize::from(UNCHANGED) - EXACT_COLORS, &Vec::from_iter(samples));
    [exact, learned.color_map_rgb().as_chunks().0].concat()
}

fn nearest(palette: &[Color], color: Color) -> u8 {
    let distance = |entry: Color| {
        entry.into_iter().zip(color).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum::<u32>()
    };
    (0..UNCHANGED).zip(palette).min_by_key(|&(_, &entry)| distance(entry)).map_or(0, |(index, _)| index)
}
