//! What one light casts on the surfaces around it, through filters and by way of mirrors.

use std::cell::Cell;
use std::collections::BTreeMap;

use super::falloff::Aim;
use super::filter::Filters;
use super::kernel::{Kernel, Kernels};
use super::mirror::{MOST_TURNS, Turn, next_turn};
use crate::grid::Point;
use crate::light::color::{Fixed, to_fixed};
use crate::light::scan::Scan;
use crate::light::scan::patch::Patch;
use crate::light::walls::casts::LightBits;
use crate::light::walls::opacity::Opacity;
use crate::light::{Cone, Light, Rgb, Surface};

/// One straight part of a light's way. Only a beam that meets a mirror has more than one.
#[derive(Clone, Copy)]
struct Leg {
    /// Where it seems to come from: the light, or a mirror.
    apex: Point,
    /// The open tile that it is scanned from.
    origin: Point,
    /// How far the light has come on reaching `apex`.
    travelled: f64,
    color: Rgb,
    aim: Option<Aim>,
}

/// Memory that casting reuses. It changes no result.
#[derive(Default)]
struct Scratch {
    scan: Scan,
    kernels: Kernels,
}

thread_local! {
    /// Kept here, so that a field can be asked what a light would give without being borrowed mutably.
    static SCRATCH: Cell<Option<Box<Scratch>>> = const { Cell::new(None) };
}

/// Which part of a light's way is wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    Whole,
    AfterAMirror,
    /// What is more steps off than this may be left out.
    Within(i32),
}

impl Light {
    /// Calls `receive` once for each surface that the light falls on.
    pub(in crate::light) fn cast(&self, opacity: &Opacity, receive: impl FnMut(Point, Surface, Fixed)) {
        self.cast_part(Extent::Whole, opacity, receive);
    }

    pub(in crate::light) fn cast_part(
        &self,
        extent: Extent,
        opacity: &Opacity,
        mut receive: impl FnMut(Point, Surface, Fixed),
    ) {
        let Some(casts) = &opacity.casts else { return self.cast_afresh(extent, opacity, receive) };
        // The whole is most likely known already.
        let extent = if extent == Extent::AfterAMirror { extent } else { Extent::Whole };
        let cast = casts.get_or(self.to_bits(extent), self.area(), || {
            let mut cast = Vec::with_capacity(self.area().intersection(opacity.bounds()).area());
            self.cast_afresh(extent, opacity, |tile, surface, amount| cast.push((tile, surface, amount)));
            cast
        });
        cast.iter().for_each(|&(tile, surface, amount)| receive(tile, surface, amount));
    }

    fn to_bits(self, extent: Extent) -> LightBits {
        let Self { position, color: Rgb { r, g, b }, intensity, height, focus, radius, falloff, cone } = self;
        // No cone has a negative angle.
        let Cone { bearing, angle } = cone.unwrap_or(Cone::new(0.0, -1.0));
        let [bearing, angle, r, g, b, intensity, height, focus, radius] =
            [bearing, angle, r, g, b, intensity, height, focus, radius].map(f32::to_bits);
        let (x, y) = (position.x as u32, position.y as u32);
        let is_whole = u32::from(extent == Extent::Whole);
        [x, y, bearing, angle, r, g, b, intensity, height, focus, radius, falloff as u32, is_whole]
    }

    fn cast_afresh(&self, extent: Extent, opacity: &Opacity, receive: impl FnMut(Point, Surface, Fixed)) {
        let mut scratch = SCRATCH.take().unwrap_or_default();
        self.cast_with(extent, opacity, &mut scratch, receive);
        SCRATCH.set(Some(scratch));
    }

    fn cast_with(
        &self,
        extent: Extent,
        opacity: &Opacity,
        scratch: &mut Scratch,
        mut receive: impl FnMut(Point, Surface, Fixed),
    ) {
        let (apex, aim) = (self.position, self.cone.map(Aim::of));
        let mut leg = Leg { apex, origin: apex, travelled: 0.0, color: self.color, aim };
        if opacity.blocks(apex) {
            return;
        } else if self.turn_of(leg, opacity).is_none() {
            let most_rows = match extent {
                Extent::Whole => i32::MAX,
                Extent::Within(steps) => steps,
                Extent::AfterAMirror => return,
            };
            self.cast_leg(leg, most_rows, opacity, scratch, receive);
            return;
        }
        // Where a beam crosses itself the stronger part counts, so no light gives more than its intensity.
        let mut strongest: BTreeMap<(Point, usize), (Surface, Fixed)> = BTreeMap::new();
        for turns in 0..=MOST_TURNS {
            let filters = self.cast_leg(leg, i32::MAX, opacity, scratch, |tile, surface, amount| {
                if turns == 0 && extent == Extent::AfterAMirror {
                    return;
                }
                let (_, kept) = strongest.entry((tile, surface.slot())).or_insert((surface, amount));
                *kept = std::array::from_fn(|channel| {
                    std::cmp::max_by_key(kept[channel], amount[channel], |part| part.abs())
                });
            });
            let Some(Turn { mirror, from, aim }) = self.turn_of(leg, opacity) else { break };
            let tint = filters.map_or(Rgb::WHITE, |filters| filters.tint_at(mirror));
            leg = Leg {
                apex: mirror,
                origin: from,
                travelled: leg.travelled + (mirror - leg.apex).length(),
                color: leg.color.filtered(tint).filtered(opacity.finish(from).filter),
                aim: Some(aim),
            };
        }
        strongest.into_iter().for_each(|((tile, _), (surface, amount))| receive(tile, surface, amount));
    }

    /// The farthest row or column from its origin that a leg gives any light.
    fn range_of(&self, leg: Leg) -> i32 {
        let left = f64::from(self.radius) - leg.travelled - f64::from(leg.origin.steps_to(leg.apex));
        (left.ceil() as i32 - 1).max(0)
    }

    fn turn_of(&self, leg: Leg, opacity: &Opacity) -> Option<Turn> {
        if !opacity.has_finishes() {
            return None;
        }
        next_turn(opacity, leg.origin, leg.aim?, self.range_of(leg))
    }

    fn cast_leg<'a>(
        &self,
        leg: Leg,
        most_rows: i32,
        opacity: &'a Opacity,
        Scratch { scan, kernels }: &mut Scratch,
        mut receive: impl FnMut(Point, Surface, Fixed),
    ) -> Option<Filters<'a>> {
        let range = self.range_of(leg);
        let rows = range.min(most_rows);
        let mut filters = Filters::near(opacity, leg.origin, rows);
        match &mut filters {
            Some(filters) => {
                scan.run_noting(opacity, leg.origin, rows, |wall, line| filters.note_glance(wall, line))
            }
            // After a mirror, the pool is not centred on the origin, so the whole square is scanned.
            None => scan.run(opacity, leg.origin, rows, 2 * rows),
        }
        let kernel = kernels.of(self, range, || scan.count_reached());
        match (kernel, &filters) {
            (Some(Kernel { patch: Some(patch), amounts, .. }), None) => {
                pour(scan, *patch, amounts.first_chunk().expect("a patch has them all"), receive);
            }
            (Some(kernel), None) => {
                scan.each_surface(
                    |row| kernel.widest(row),
                    |tile, surface, _, place| receive(tile, surface, kernel.amounts[place.index]),
                );
            }
            (Some(kernel), Some(filters)) => scan.each_surface(
                |row| kernel.widest(row),
                #[inline(always)]
                |tile, surface, axis, place| {
                    let is_clear = surface == Surface::Ground && filters.leave_clear(axis, place);
                    let filtered =
                        || self.amount_through(filters, tile, leg.color, kernel.strengths[place.index]);
                    receive(tile, surface, if is_clear { kernel.amounts[place.index] } else { filtered() });
                },
            ),
            (None, _) => scan.each_surface(
                |row| row,
                |tile, surface, _, _| {
                    let offset = tile - leg.apex;
                    let strength = match leg.aim.map_or(1.0, |aim| aim.strength_towards(offset)) {
                        0.0 => 0.0,
                        in_cone => self.strength_at(leg.travelled + offset.length()) * in_cone,
                    };
                    match &filters {
                        _ if strength == 0.0 => {}
                        Some(filters) => {
                            receive(tile, surface, self.amount_through(filters, tile, leg.color, strength))
                        }
                        None => receive(tile, surface, self.amount_of(leg.color, strength)),
                    }
                },
            ),
        }
        filters
    }

    /// Compiled apart, so that the loop over clear tiles stays small.
    #[inline(never)]
    fn amount_through(&self, filters: &Filters, tile: Point, color: Rgb, strength: f64) -> Fixed {
        self.amount_of(color.filtered(filters.tint_at(tile)), strength)
    }

    pub(in crate::light) fn amount_of(&self, color: Rgb, strength: f64) -> Fixed {
        to_fixed(color * (f64::from(self.intensity) * strength) as f32)
    }
}

/// Compiled apart, so that what `receive` holds stays in registers.
#[inline(never)]
fn pour(
    scan: &Scan,
    patch: Patch,
    amounts: &[Fixed; Patch::TILES],
    mut receive: impl FnMut(Point, Surface, Fixed),
) {
    scan.each_near_surface(patch, |tile, surface, place| receive(tile, surface, amounts[place.index]));
}
