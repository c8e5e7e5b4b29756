//! One step for one push of a d-pad, although the two halves of a diagonal never go down or come up together.

use crate::grid::Direction;

/// In seconds. A straight push steps when it is let go, or after this long, so that it has time to become a diagonal.
const STRAIGHT_AFTER: f64 = 0.12;
/// A diagonal that is over sooner is a thumb that rocked.
const DIAGONAL_AFTER: f64 = 0.03;

#[derive(Default)]
pub struct Stepper(Option<Push>);

#[derive(Clone, Copy)]
struct Push {
    way: Direction,
    /// When it took that way.
    since: f64,
    stepped: Option<Direction>,
}

fn shares_a_half(one: Direction, other: Direction) -> bool {
    (-1..=1).any(|eighths| one.turned(eighths) == other)
}

impl Stepper {
    /// The step to take, now that the d-pad is held `way`.
    pub fn feel(&mut self, way: Option<Direction>, now: f64) -> Option<Direction> {
        let mut step = None;
        if let Some(push) = &mut self.0
            && push.stepped.is_none()
        {
            let wait = if push.way.is_diagonal() { DIAGONAL_AFTER } else { STRAIGHT_AFTER };
            let is_over = way.is_none_or(|way| !shares_a_half(way, push.way));
            let may_be_a_diagonal = !push.way.is_diagonal() && way != Some(push.way);
            if is_over || now - push.since >= wait && !may_be_a_diagonal {
                step = Some(push.way);
                push.stepped = step;
            }
        }
        self.0 = way.map(|way| match self.0 {
            Some(push) if push.way == way => push,
            before => {
                let stepped =
                    before.and_then(|push| push.stepped).filter(|&stepped| shares_a_half(stepped, way));
                Push { way, since: now, stepped }
            }
        });
        step
    }

    /// The way that is held, once it has stepped.
    pub fn held(&self) -> Option<Direction> {
        self.0.filter(|push| push.stepped.is_some()).map(|push| push.way)
    }
}
