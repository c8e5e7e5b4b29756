//! Turns the states of a pad, one after another, into keys.

use super::button::{Button, Chord};
use super::state::PadState;
use super::stepper::Stepper;
use crate::grid::Direction;
use crate::ui::input::key::{Input, Key};

/// In seconds: before something that is held repeats, and between repeats.
const REPEAT_AFTER: f64 = 0.35;
const REPEAT_GAP: f64 = 0.12;

/// What the left stick does. Wherever a wrong direction would cost a turn, it only points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum StickUse {
    /// It points at a tile, and A steps there.
    #[default]
    Points,
    /// It picks one of a screen's eight choices, clockwise from north.
    Picks,
    /// It does as the d-pad does.
    Moves,
}

/// What the screen shows of how the pad is held.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Grip {
    pub pointing: Option<Direction>,
    pub is_shifted: bool,
}

#[derive(Default)]
pub struct Thumbs {
    pressed: Vec<Button>,
    flick: Option<Button>,
    stick: Option<Direction>,
    stick_use: StickUse,
    /// Whether the stick was already pushed when a menu opened. It must not then choose in it.
    is_stick_stale: bool,
    stepper: Stepper,
    /// The button that went down last, if it is still down.
    held: Option<Chord>,
    /// Whether that is A, and stepped.
    is_walking: bool,
    /// What is held, and when it next repeats.
    repeat: Option<(Key, f64)>,
    pub grip: Grip,
}

impl Thumbs {
    pub fn feel(&mut self, pad: PadState, stick_use: StickUse, now: f64) -> Vec<Input> {
        let is_shifted = pad.is_shifted();
        // A push may step as it is let go, and the shift may be let go with it.
        let arrow = if is_shifted || self.grip.is_shifted { Key::ShiftArrow } else { Key::Arrow };
        let mut keys = Vec::from_iter(self.feel_the_stick(pad, stick_use));
        self.grip = Grip { pointing: self.stick.filter(|_| stick_use == StickUse::Points), is_shifted };

        let by_stick = self.stick.filter(|_| stick_use == StickUse::Moves && !self.is_stick_stale);
        keys.extend(self.stepper.feel(pad.d_pad().or(by_stick), now).map(arrow));

        self.flick = pad.right.flick(self.flick);
        let pressed = Vec::from_iter(pad.pressed().chain(self.flick));
        for &button in pressed.iter().filter(|button| !self.pressed.contains(button)) {
            let (chord, step) =
                (Chord { button, is_shifted }, self.grip.pointing.filter(|_| button == Button::A));
            keys.push(step.map_or(Key::Pad(chord), arrow));
            (self.held, self.is_walking) = (Some(chord), step.is_some());
        }
        self.held.take_if(|chord| !pressed.contains(&chord.button));
        self.pressed = pressed;

        let held = match self.held {
            Some(_) if self.is_walking => self.grip.pointing.map(arrow),
            Some(chord) => Some(Key::Pad(chord)),
            None => self.stepper.held().map(arrow),
        };
        let repeat = self.repeat_of(held, now);
        keys.into_iter().map(Input::Key).chain(repeat.map(Input::Repeat)).collect()
    }

    /// Gives any choice that it has just picked.
    fn feel_the_stick(&mut self, pad: PadState, stick_use: StickUse) -> Option<Key> {
        let before = std::mem::replace(&mut self.stick_use, stick_use);
        let was_pushed = self.stick;
        self.stick = pad.left.direction(was_pushed);
        self.is_stick_stale = self.stick.is_some() && (self.is_stick_stale || before != stick_use);
        let is_new = before != stick_use || self.stick != was_pushed;
        self.stick.filter(|_| stick_use == StickUse::Picks && is_new).map(|way| Key::Choice(way as usize))
    }

    fn repeat_of(&mut self, held: Option<Key>, now: f64) -> Option<Key> {
        match self.repeat {
            Some((key, due)) if Some(key) == held && now < due => None,
            Some((key, _)) if Some(key) == held => {
                self.repeat = Some((key, now + REPEAT_GAP));
                held
            }
            _ => {
                self.repeat = held.map(|key| (key, now + REPEAT_AFTER));
                None
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::state::Stick;
    use super::*;

    /// Each state is held for so many milliseconds, and felt every 8.
    fn inputs(stick_use: StickUse, states: &[(PadState, u32)]) -> Vec<Input> {
        let (mut thumbs, mut now) = (Thumbs::default(), 0.0);
        let states = [&[(PadState::default(), 8)], states, &[(PadState::default(), 500)]].concat();
        let samples = states.into_iter().flat_map(|(pad, length)| vec![pad; length as usize / 8]);
        let feel = |pad| {
            now += 0.008;
            thumbs.feel(pad, stick_use, now)
        };
        samples.flat_map(feel).collect()
    }

    fn d_pad(way: Direction) -> PadState {
        let (mut pad, to) = (PadState::default(), way.offset());
        pad.buttons[12..].copy_from_slice(&[to.y < 0, to.y > 0, to.x < 0, to.x > 0]);
        pad
    }

    fn tilted(degrees: f32, tilt: f32) -> PadState {
        let (across, up) = degrees.to_radians().sin_cos();
        PadState { left: Stick(across * tilt, -up * tilt), ..PadState::default() }
    }

    fn with_a(mut pad: PadState) -> PadState {
        pad.buttons[0] = true;
        pad
    }

    fn step(way: Direction) -> Input {
        Input::Key(Key::Arrow(way))
    }

    #[test]
    fn a_diagonal_is_one_step_however_its_halves_go_down_and_come_up() {
        for way in Direction::ALL.into_iter().filter(|way| way.is_diagonal()) {
            for (first, last) in [(-1, -1), (-1, 1), (1, -1), (1, 1)] {
                for (lead, lag) in [(0, 0), (16, 120), (64, 16), (112, 64)] {
                    let push =
                        [(d_pad(way.turned(first)), lead), (d_pad(way), 48), (d_pad(way.turned(last)), lag)];
                    assert_eq!(inputs(StickUse::Points, &push), [step(way)], "{first} {last} {lead} {lag}");
                }
            }
        }
    }

    #[test]
    fn a_straight_push_is_one_step_however_short_and_though_the_thumb_rocks() {
        for way in Direction::ORTHOGONAL {
            let (straight, rocked) = (d_pad(way), d_pad(way.turned(1)));
            for push in
                [&[(straight, 8)][..], &[(straight, 300)], &[(straight, 40), (rocked, 16), (straight, 40)]]
            {
                assert_eq!(inputs(StickUse::Points, push), [step(way)]);
            }
        }
    }

    #[test]
    fn two_quick_pushes_are_two_steps_and_a_long_one_repeats() {
        let [east, north] = [Direction::East, Direction::North];
        assert_eq!(
            inputs(StickUse::Points, &[(d_pad(east), 64), (d_pad(north), 64)]),
            [step(east), step(north)]
        );
        let again = Input::Repeat(Key::Arrow(east));
        assert_eq!(inputs(StickUse::Points, &[(d_pad(east), 680)]), [step(east), again, again]);
    }

    #[test]
    fn the_stick_steps_only_with_a_and_keeps_its_way_while_it_wavers() {
        for way in Direction::ALL {
            let wavering =
                [(tilted(way.degrees() + 20.0, 1.0), 800), (tilted(way.degrees() + 27.0, 0.9), 80)];
            assert_eq!(inputs(StickUse::Points, &wavering), []);
            let pressed = (with_a(tilted(way.degrees() + 60.0, 0.5)), 80);
            assert_eq!(inputs(StickUse::Points, &[wavering[0], wavering[1], pressed]), [step(way)]);
        }
        let drifting = with_a(tilted(90.0, 0.3));
        assert_eq!(inputs(StickUse::Points, &[(drifting, 80)]), [Input::Key(Key::Pad(Chord::CONFIRM))]);
    }

    #[test]
    fn a_stick_that_is_pushed_when_a_menu_opens_does_not_move_in_it() {
        let (mut thumbs, south) = (Thumbs::default(), tilted(180.0, 1.0));
        assert_eq!(thumbs.feel(with_a(south), StickUse::Points, 0.0), [step(Direction::South)]);
        let states = [with_a(south), south, south, PadState::default(), south, south];
        let felt =
            states.into_iter().zip(1..).map(|(pad, second)| thumbs.feel(pad, StickUse::Moves, second.into()));
        assert_eq!(Vec::from_iter(felt.map(|inputs| inputs.len())), [0, 0, 0, 0, 0, 1]);
    }

    #[test]
    fn a_flick_is_one_press_though_the_stick_rolls_and_springs_past_the_middle() {
        let right = |across, down| (PadState { right: Stick(across, down), ..PadState::default() }, 40);
        let flick = [right(0.9, 0.2), right(0.3, 0.9), right(0.0, 0.1), right(0.0, -0.5)];
        assert_eq!(inputs(StickUse::Points, &flick), [Input::Key(Key::Pad(Button::FlickRight.alone()))]);
    }
}
