//! What one light casts on the surfaces around it, through filters and by way of mirrors.

use std::collections::BTreeMap;

use super::color::{Fixed, to_fixed};
use super::falloff::Aim;
use super::filter::Filters;
use super::mirror::{MOST_TURNS, Turn, next_turn};
use super::opacity::Opacity;
use super::scan::{Reach, Scan};
use super::{Light, Rgb, Surface};
use crate::grid::Point;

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

impl Light {
    /// Calls `receive` once for each surface that the light falls on.
    pub(super) fn cast(
        &self,
        opacity: &Opacity,
        scan: &mut Scan,
        mut receive: impl FnMut(Point, Surface, Fixed),
    ) {
        let (apex, aim) = (self.position, self.cone.map(Aim::of));
        let mut leg = Leg { apex, origin: apex, travelled: 0.0, color: self.color, aim };
        if opacity.blocks(apex) {
            return;
        } else if self.turn_of(leg, opacity).is_none() {
            self.cast_leg(leg, opacity, scan, receive);
            return;
        }
        // Where a beam crosses itself the stronger part counts, so no light gives more than its intensity.
        let mut strongest: BTreeMap<(Point, usize), (Surface, Fixed)> = BTreeMap::new();
        for _ in 0..=MOST_TURNS {
            let filters = self.cast_leg(leg, opacity, scan, |tile, surface, amount| {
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
        let aim = leg.aim.filter(|_| opacity.has_finishes())?;
        next_turn(opacity, leg.origin, aim, self.range_of(leg))
    }

    fn cast_leg<'a>(
        &self,
        leg: Leg,
        opacity: &'a Opacity,
        scan: &mut Scan,
        mut receive: impl FnMut(Point, Surface, Fixed),
    ) -> Option<Filters<'a>> {
        scan.run(opacity, leg.origin, self.range_of(leg));
        let filters = Filters::near(scan, opacity, leg.origin);
        for (tile, reach) in scan.reached().filter(|&(_, reach)| reach != Reach::Grazed) {
            let offset = tile - leg.apex;
            let strength = self.strength_at(leg.travelled + offset.length())
                * leg.aim.map_or(1.0, |aim| aim.strength_towards(offset));
            if strength == 0.0 {
                continue;
            }
            let color =
                filters.as_ref().map_or(leg.color, |filters| leg.color.filtered(filters.tint_at(tile)));
            let amount = to_fixed(color * (f64::from(self.intensity) * strength) as f32);
            if reach == Reach::Ground {
                receive(tile, Surface::Ground, amount);
            } else {
                for face in scan.exposed_faces(opacity, tile).iter() {
                    receive(tile, Surface::Face(face), amount);
                }
            }
        }
        filters
    }
}
