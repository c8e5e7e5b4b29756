//! The pads of Windows and macOS, through gilrs.

use gilrs::{Axis, Button, Gamepad, Gilrs};

use crate::ui::{PadState, Stick};

const BUTTONS: [Button; 16] = {
    use Button::*;
    [
        South,
        East,
        West,
        North,
        LeftTrigger,
        RightTrigger,
        LeftTrigger2,
        RightTrigger2,
        Select,
        Start,
        LeftThumb,
        RightThumb,
        DPadUp,
        DPadDown,
        DPadLeft,
        DPadRight,
    ]
};

/// Where the system offers no pads, the game goes on without.
pub struct Pads(Option<Gilrs>);

impl Default for Pads {
    fn default() -> Self {
        Self(gilrs::GilrsBuilder::new().with_force_feedback(false).build().ok())
    }
}

impl Pads {
    pub fn states(&mut self) -> Vec<PadState> {
        let Some(gilrs) = &mut self.0 else { return Vec::new() };
        // Taking its events is what brings its states up to date.
        while gilrs.next_event().is_some() {}
        gilrs.gamepads().map(|(_, pad)| state_of(pad)).collect()
    }
}

fn state_of(pad: Gamepad) -> PadState {
    PadState {
        buttons: BUTTONS.map(|button| pad.is_pressed(button)),
        left: Stick(pad.value(Axis::LeftStickX), -pad.value(Axis::LeftStickY)),
        right: Stick(pad.value(Axis::RightStickX), -pad.value(Axis::RightStickY)),
    }
}
