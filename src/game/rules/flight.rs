//! Where something that is thrown goes.

use crate::content::{Measure, TileDef};
use crate::game::Missile;
use crate::game::state::Player;
use crate::grid::Point;

/// What a missile meets: the world for a real throw, and the player's knowledge for a preview.
pub trait Obstacles {
    fn tile(&self, at: Point) -> Option<&TileDef>;
    fn has_a_body(&self, at: Point) -> bool;
    /// Whether the thrower has a line of sight to `at`, and to the side of it that any creature clings to.
    fn is_in_sight(&self, at: Point) -> bool;
    fn has_a_clinger(&self, at: Point) -> bool;
}

/// Which tiles a throw crosses.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Path {
    /// Whatever is in sight is reached, unless glass or a body is in the way.
    BySight,
    /// One line of tiles, which may graze a corner that sight gets past.
    Straight,
}

impl Missile {
    /// The tiles that it crosses, ending with the one that it lands on or hits.
    pub(in crate::game) fn flight(
        &self,
        thrower: &Player,
        target: Point,
        path: Path,
        obstacles: &impl Obstacles,
    ) -> Vec<Point> {
        let (from, range) = (thrower.at, thrower.measure(Measure::ThrowRange));
        let is_sighted =
            path == Path::BySight && from.is_within(target, range) && obstacles.is_in_sight(target);
        let stops = |at| {
            obstacles.has_a_body(at) || obstacles.tile(at).is_none_or(|tile| tile.is_solid() || tile.opaque)
        };
        let mut line = Vec::from_iter(from.line_to(target).take_while(|&at| from.is_within(at, range)));
        if is_sighted {
            // Where the true line passes midway between two tiles, the line back takes the other one.
            for (at, other) in line.iter_mut().rev().zip(target.line_to(from)) {
                if stops(*at) && !stops(other) {
                    *at = other;
                }
            }
        }
        let mut flight = Vec::new();
        for at in line.into_iter().skip(1) {
            let Some(tile) = obstacles.tile(at) else { break };
            let is_hit =
                obstacles.has_a_body(at) || is_sighted && at == target && obstacles.has_a_clinger(at);
            // Sight has already said that no wall is in the way, and is finer about corners than a line is.
            if is_sighted && at != target && tile.opaque && !is_hit {
                continue;
            }
            let would_catch = matches!(self, Self::Flame(_)) && tile.burns.is_some();
            if !tile.is_solid() || would_catch || is_hit {
                flight.push(at);
            }
            if stops(at) {
                break;
            }
        }
        flight
    }
}
