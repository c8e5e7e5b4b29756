//! What is held on a pad at one moment, in the order of the web's "standard" gamepad.

use super::button::Button;
use crate::grid::{Direction, Point};

/// A stick counts as pushed past the first, and as let go within the second. A worn stick rests well inside both.
const PUSHED: f32 = 0.6;
const LET_GO: f32 = 0.35;
/// A pushed stick keeps its direction for this many degrees past the line to the next, so that it does not waver.
const STICKINESS: f32 = 7.0;

/// Its place in [`PadState::buttons`], for each button that is pressed with a finger.
const PLACES: [(Button, usize); 11] = [
    (Button::A, 0),
    (Button::B, 1),
    (Button::X, 2),
    (Button::Y, 3),
    (Button::LeftBumper, 4),
    (Button::RightBumper, 5),
    (Button::RightTrigger, 7),
    (Button::Back, 8),
    (Button::Start, 9),
    (Button::LeftClick, 10),
    (Button::RightClick, 11),
];
const LEFT_TRIGGER: usize = 6;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PadState {
    /// A, B, X and Y; the left and right bumpers, and triggers; Back and Start; the sticks' clicks; up, down, left and right.
    pub buttons: [bool; 16],
    pub left: Stick,
    pub right: Stick,
}

/// From -1 to 1, rightwards and then downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stick(pub f32, pub f32);

impl PadState {
    /// Several pads play as one, so a pad that the system lists twice does not press twice.
    pub fn of_all(pads: impl IntoIterator<Item = Self>) -> Self {
        let farther =
            |one: Stick, other: Stick| if other.tilt() > one.tilt().max(LET_GO) { other } else { one };
        pads.into_iter().fold(Self::default(), |all, pad| Self {
            buttons: std::array::from_fn(|place| all.buttons[place] || pad.buttons[place]),
            left: farther(all.left, pad.left),
            right: farther(all.right, pad.right),
        })
    }

    pub fn pressed(&self) -> impl Iterator<Item = Button> {
        PLACES.into_iter().filter(|&(_, place)| self.buttons[place]).map(|(button, _)| button)
    }

    pub fn is_shifted(&self) -> bool {
        self.buttons[LEFT_TRIGGER]
    }

    pub fn d_pad(&self) -> Option<Direction> {
        let [.., up, down, left, right] = self.buttons.map(i32::from);
        Direction::from_signs(Point::new(right - left, down - up))
    }
}

impl Stick {
    fn tilt(self) -> f32 {
        self.0.hypot(self.1)
    }

    /// Which of the eight ways it is pushed, given how it was before.
    pub fn direction(self, before: Option<Direction>) -> Option<Direction> {
        let bearing = self.0.atan2(-self.1).to_degrees();
        let degrees_from =
            |way: Direction| ((bearing - way.degrees() + 180.0).rem_euclid(360.0) - 180.0).abs();
        let nearest = Direction::North.turned((bearing / 45.0).round() as i32);
        match before {
            _ if self.tilt() < LET_GO => None,
            // On its way back to the middle, it may veer.
            _ if self.tilt() < PUSHED => before,
            Some(way) if degrees_from(way) < 22.5 + STICKINESS => before,
            _ => Some(nearest),
        }
    }

    /// Which of four ways it is flicked. That cannot change until it is let go.
    pub fn flick(self, before: Option<Button>) -> Option<Button> {
        let button = match (self.0.abs() > self.1.abs(), self.0 > 0.0, self.1 > 0.0) {
            (true, true, _) => Button::FlickRight,
            (true, false, _) => Button::FlickLeft,
            (false, _, true) => Button::FlickDown,
            (false, _, false) => Button::FlickUp,
        };
        before.filter(|_| self.tilt() >= LET_GO).or((self.tilt() >= PUSHED).then_some(button))
    }
}
