//! The pads of Linux, through the kernel's event devices.

use std::collections::BTreeSet;
use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;
use std::time::{Duration, Instant};
use std::{fs, io};

use evdev::{AbsoluteAxisCode as Axis, Device, KeyCode};

use crate::ui::{PadState, Stick};

const BETWEEN_SEARCHES: Duration = Duration::from_secs(1);
/// Sony and Nintendo. Their drivers name the face buttons by place, as the kernel's gamepad specification asks.
/// Other drivers send X as `BTN_X`, which has the code of `BTN_NORTH`, although X is on the west.
const NAME_BY_PLACE: [u16; 2] = [0x054c, 0x057e];

#[derive(Default)]
pub struct Pads {
    open: Vec<(PathBuf, Device)>,
    /// Each device, with the time of its last change. A new one is forbidden to us until its permissions change.
    tried: BTreeSet<(PathBuf, i64, i64)>,
    searched: Option<Instant>,
}

impl Pads {
    pub fn states(&mut self) -> Vec<PadState> {
        if self.searched.is_none_or(|then| then.elapsed() >= BETWEEN_SEARCHES) {
            self.search();
        }
        let mut states = Vec::new();
        // A pad that is unplugged gives an error.
        self.open.retain(|(_, device)| Report::of(device).map(|report| states.push(report.state())).is_ok());
        states
    }

    fn search(&mut self) {
        let entries = fs::read_dir("/dev/input").into_iter().flatten().flatten();
        let present = BTreeSet::from_iter(
            entries.filter(|entry| entry.file_name().as_encoded_bytes().starts_with(b"event")).filter_map(
                |entry| entry.metadata().ok().map(|file| (entry.path(), file.ctime(), file.ctime_nsec())),
            ),
        );
        let is_a_pad =
            |device: &Device| device.supported_keys().is_some_and(|keys| keys.contains(KeyCode::BTN_SOUTH));
        for (path, ..) in present.difference(&self.tried) {
            self.open.retain(|(open, _)| open != path);
            self.open.extend(Device::open(path).ok().filter(is_a_pad).map(|device| (path.clone(), device)));
        }
        (self.tried, self.searched) = (present, Some(Instant::now()));
    }
}

/// What a pad says of itself.
struct Report {
    vendor: u16,
    pressed: Vec<KeyCode>,
    /// Those that it has, each from -1 to 1. A trigger rests at -1.
    axes: Vec<(Axis, f32)>,
}

impl Report {
    fn of(device: &Device) -> io::Result<Self> {
        let axes = device.get_absinfo()?.map(|(axis, reading)| {
            let [value, least, most] =
                [reading.value(), reading.minimum(), reading.maximum()].map(|end| end as f32);
            (axis, 2.0 * (value - least) / (most - least).max(1.0) - 1.0)
        });
        let pressed = device.get_key_state()?.iter().collect();
        Ok(Self { vendor: device.input_id().vendor(), pressed, axes: axes.collect() })
    }

    fn axis(&self, wanted: Axis) -> Option<f32> {
        self.axes.iter().find(|&&(axis, _)| axis == wanted).map(|&(_, value)| value)
    }

    fn state(&self) -> PadState {
        let (key, axis) = (|key| self.pressed.contains(&key), |axis| self.axis(axis).unwrap_or(0.0));
        let (x, y) = match NAME_BY_PLACE.contains(&self.vendor) {
            true => (KeyCode::BTN_WEST, KeyCode::BTN_NORTH),
            false => (KeyCode::BTN_NORTH, KeyCode::BTN_WEST),
        };
        // An Xbox pad over Bluetooth, and many a cheap one, has its right stick where others have their triggers.
        let (right, triggers) = match self.axis(Axis::ABS_RX) {
            Some(_) => ([Axis::ABS_RX, Axis::ABS_RY], [Axis::ABS_Z, Axis::ABS_RZ]),
            None => ([Axis::ABS_Z, Axis::ABS_RZ], [Axis::ABS_BRAKE, Axis::ABS_GAS]),
        };
        let buttons = [
            key(KeyCode::BTN_SOUTH),
            key(KeyCode::BTN_EAST),
            key(x),
            key(y),
            key(KeyCode::BTN_TL),
            key(KeyCode::BTN_TR),
            key(KeyCode::BTN_TL2) || axis(triggers[0]) > 0.0,
            key(KeyCode::BTN_TR2) || axis(triggers[1]) > 0.0,
            key(KeyCode::BTN_SELECT) || key(KeyCode::KEY_BACK),
            key(KeyCode::BTN_START),
            key(KeyCode::BTN_THUMBL),
            key(KeyCode::BTN_THUMBR),
            key(KeyCode::BTN_DPAD_UP) || axis(Axis::ABS_HAT0Y) < -0.5,
            key(KeyCode::BTN_DPAD_DOWN) || axis(Axis::ABS_HAT0Y) > 0.5,
            key(KeyCode::BTN_DPAD_LEFT) || axis(Axis::ABS_HAT0X) < -0.5,
            key(KeyCode::BTN_DPAD_RIGHT) || axis(Axis::ABS_HAT0X) > 0.5,
        ];
        let left = Stick(axis(Axis::ABS_X), axis(Axis::ABS_Y));
        PadState { buttons, left, right: Stick(axis(right[0]), axis(right[1])) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_same_grip_on_three_kinds_of_pad_is_one_state() {
        // The west button, the right trigger and up are held, and the right stick is pushed left.
        let mut expected = PadState { right: Stick(-1.0, 0.0), ..PadState::default() };
        [2, 7, 12].into_iter().for_each(|place| expected.buttons[place] = true);
        let up = (Axis::ABS_HAT0Y, -1.0);
        let wired = vec![up, (Axis::ABS_RX, -1.0), (Axis::ABS_Z, -1.0), (Axis::ABS_RZ, 1.0)];
        let wireless = vec![up, (Axis::ABS_Z, -1.0), (Axis::ABS_BRAKE, -1.0), (Axis::ABS_GAS, 1.0)];
        let sony = vec![KeyCode::BTN_WEST, KeyCode::BTN_TR2, KeyCode::BTN_DPAD_UP];
        for (vendor, pressed, axes) in [
            (0x045e, vec![KeyCode::BTN_NORTH], wired),
            (0x045e, vec![KeyCode::BTN_NORTH], wireless),
            (0x054c, sony, vec![(Axis::ABS_RX, -1.0)]),
        ] {
            assert_eq!(Report { vendor, pressed, axes }.state(), expected);
        }
    }
}
