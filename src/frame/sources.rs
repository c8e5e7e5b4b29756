//! Chooses the lights that are shaped, and works out where each may fall and what is remembered of it.

use super::{Afterlight, Knowledge, MapLayer, Shaping, Source};
use crate::grid::{Grid, Point, Rect};
use crate::light::{Light, LightField, Rgb, Surface};

/// A smaller tile has too few pixels to show a shape.
const LEAST_TILE: i32 = 8;
/// One for each bit of [`Afterlight::sources`].
const MOST_SOURCES: usize = u32::BITS as usize;
/// The shader follows each ray tile by tile, so a light or an eye that is farther off than this is not shaped.
const FARTHEST: i32 = 48;

impl MapLayer {
    pub fn can_be_shaped(&self) -> bool {
        self.tile >= LEAST_TILE && !self.holds_opacities
    }

    /// `walls` are those that are known. The first of `sources` are shaped, and `glows` are only remembered.
    pub fn shape(&mut self, walls: &LightField, eye: Point, sources: Vec<Source>, glows: Vec<Light>) {
        let area = self.area;
        let (mut afterlight, mut shaped) = (Grid::filled(area.size(), Afterlight::default()), Vec::new());
        for source in sources {
            if shaped.len() < MOST_SOURCES && source.light.radius <= FARTHEST as f32 {
                let is_of_use = self.trace(walls, source, Some(shaped.len()), &mut afterlight);
                shaped.extend(is_of_use.then_some(source));
            } else if source.is_fixed {
                self.trace(walls, source, None, &mut afterlight);
            }
        }
        for light in glows {
            self.trace(walls, Source::of(light, true), None, &mut afterlight);
        }

        let eye = area.grown(FARTHEST).contains(eye).then_some(eye);
        let origins = shaped.iter().map(|source| source.light.position).chain(eye);
        let media_area = origins.map(|at| Rect::around(at, 0)).fold(area, Rect::union).grown(1);
        let medium = |at: Point| match walls.optics(at + media_area.corner()) {
            optics if optics.opaque => [0.0, 0.0, 0.0, 1.0],
            optics => [optics.finish.filter.r, optics.finish.filter.g, optics.finish.filter.b, 0.0],
        };
        let media = Grid::from_fn(media_area.size(), medium);
        let afterlight = spread(&afterlight, |at| !walls.is_opaque(at + area.corner()));
        self.shaping = Some(Shaping { sources: shaped, eye, media_area, media, afterlight });
    }

    /// Draws the fixed light on `at` with only this share of its radius. `field` has the real walls.
    pub fn shorten_light(&mut self, field: &LightField, at: Point, share: f32) {
        let mut sources = self.shaping.iter_mut().flat_map(|shaping| &mut shaping.sources);
        let Some(source) = sources.find(|source| source.is_fixed && source.light.position == at) else {
            return;
        };
        let whole = source.light;
        source.light.radius = (whole.radius * share).max(1.0);
        for (light, sign) in [(source.light, 1.0), (whole, -1.0)] {
            field.trace(&light, |tile, surface, amount| {
                self.change_light(tile, surface, |steady| (steady + amount * sign).channel_max(Rgb::BLACK));
            });
        }
    }

    pub fn shift_carried_light(&mut self, at: Point, shift: [f32; 2]) {
        let sources = self.shaping.iter_mut().flat_map(|shaping| &mut shaping.sources);
        sources
            .filter(|source| !source.is_fixed && source.light.position == at)
            .for_each(|source| source.shift = shift);
    }

    /// Adds a source, which has a `number` if it is shaped. Says whether it lights anything that is known.
    fn trace(
        &self,
        walls: &LightField,
        Source { light, is_fixed, .. }: Source,
        number: Option<usize>,
        afterlight: &mut Grid<Afterlight>,
    ) -> bool {
        let mut lights_the_known = false;
        if light.intensity > 0.0 && light.is_near(self.area) {
            walls.trace(&light, |tile, surface, amount| {
                if self.cell(tile).is_some_and(|cell| cell.knowledge != Knowledge::Unknown) {
                    lights_the_known = true;
                    let kept = &mut afterlight[tile - self.area.corner()];
                    kept.sources |= number.map_or(0, |number| 1 << number);
                    if is_fixed && (number.is_none() || surface != Surface::Ground) {
                        kept.light[surface.slot()] = kept.light[surface.slot()] + amount;
                    }
                }
            });
        }
        lights_the_known
    }
}

/// A light that reaches the centre of an open tile may reach a part of each tile round it.
fn spread(reached: &Grid<Afterlight>, is_open: impl Fn(Point) -> bool) -> Grid<Afterlight> {
    let mut spread = reached.clone();
    for (at, own) in reached.iter().filter(|&(at, own)| own.sources != 0 && is_open(at)) {
        for beside in at.neighbours().filter(|&beside| reached.bounds().contains(beside)) {
            spread[beside].sources |= own.sources;
        }
    }
    spread
}
