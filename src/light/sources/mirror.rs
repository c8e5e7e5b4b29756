//! The path of a beam that mirrors turn.

use super::falloff::Aim;
use crate::grid::{Direction, Point};
use crate::light::Mirror;
use crate::light::walls::opacity::Opacity;

/// A beam is turned no more often than this, so two mirrors cannot hold it for ever.
pub(in crate::light) const MOST_TURNS: usize = 8;

/// Where a beam meets a mirror, and how it goes on.
pub(in crate::light) struct Turn {
    pub mirror: Point,
    /// The tile after the mirror, which it shines from as a sconce does.
    pub from: Point,
    pub aim: Aim,
}

/// Follows the middle of a beam for at most `range` steps, to the first wall.
pub(in crate::light) fn next_turn(opacity: &Opacity, origin: Point, aim: Aim, range: i32) -> Option<Turn> {
    let steps = (1..=range).find(|&steps| opacity.blocks(origin + aim.offset_after(steps)))?;
    let (before, mirror) = (origin + aim.offset_after(steps - 1), origin + aim.offset_after(steps));
    let Aim { east, south, .. } = aim;
    let (east, south) = match opacity.finish(mirror).mirror? {
        Mirror::Rising => (-south, -east),
        Mirror::Falling => (south, east),
        Mirror::Flat => {
            let is_open = |side: Point| side != mirror && !opacity.blocks(side);
            let sides = [Point::new(before.x, mirror.y), Point::new(mirror.x, before.y)];
            match sides.map(is_open) {
                [true, false] => (-east, south),
                [false, true] => (east, -south),
                // It has met a corner.
                _ => (-east, -south),
            }
        }
    };
    let turned = aim.towards(east, south);
    let from = mirror + turned.offset_after(1);
    // A beam leaves on the side that it came from, so that a mirror in a wall is no hole in it.
    let joins = |side: Point| !opacity.blocks(side) && side.steps_to(before) <= 1 && side.steps_to(from) <= 1;
    let is_in_front =
        Direction::ORTHOGONAL.into_iter().any(|side| joins(mirror.step(side))) || from == before;
    (is_in_front && !opacity.blocks(from)).then_some(Turn { mirror, from, aim: turned })
}
