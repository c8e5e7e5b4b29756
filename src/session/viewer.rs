//! Watching a recording. It shows what the player saw, and runs none of the rules.

use crate::app::{Flow, Host};
use crate::frame::{Frame, Moment, Screen};
use crate::game::View;
use crate::grid::{Direction, Rect};
use crate::sound::Soundscape;
use crate::store::Recording;
use crate::ui::kit::{Canvas, Ink, Layout, Line, TRACK, clear_key_bar};
use crate::ui::{Bodies, Input, Key, Motion, Stakes, Ui};

/// In actions a second.
const SPEEDS: [u32; 7] = [1, 2, 4, 8, 15, 30, 120];
const USUAL_SPEED: usize = 3;
const LEAP: usize = 50;

const PAUSE: Key = Key::Char(' ');
const BACK: Key = Key::Arrow(Direction::West);
const ON: Key = Key::Arrow(Direction::East);
const FASTER: Key = Key::Arrow(Direction::North);
const SLOWER: Key = Key::Arrow(Direction::South);
const LEAP_BACK: Key = Key::Arrow(Direction::NorthEast);
const LEAP_ON: Key = Key::Arrow(Direction::SouthEast);
const FIRST: Key = Key::Arrow(Direction::NorthWest);
const LAST: Key = Key::Arrow(Direction::SouthWest);
const LEVEL_BACK: Key = Key::Char('<');
const LEVEL_ON: Key = Key::Char('>');

pub struct Viewer {
    recording: Recording,
    ui: Ui,
    /// After `position` steps. It is missing only while one is being taken.
    view: Option<View>,
    position: usize,
    speed: usize,
    is_paused: bool,
    /// The second at which the last step was due.
    stepped_at: Option<f64>,
}

/// The text cells of the bar that shows how far through it is.
fn bar(screen: Screen) -> Rect {
    let over_map = Layout::of(screen).over_map;
    Rect::new(over_map.x + 1, over_map.y, over_map.width - 2, 1)
}

impl Viewer {
    pub fn new(recording: Recording, is_paused: bool) -> Self {
        let mut viewer = Self {
            recording,
            ui: Ui::default(),
            view: None,
            position: 0,
            speed: USUAL_SPEED,
            is_paused,
            stepped_at: None,
        };
        viewer.seek(0);
        viewer
    }

    fn view(&self) -> &View {
        self.view.as_ref().expect("a recording starts with an arrival")
    }

    fn is_arrival(&self, position: usize) -> bool {
        self.recording.change(position).is_an_arrival()
    }

    /// Goes on from where it is, or else from the arrival on the level that is wanted.
    fn seek(&mut self, wanted: usize) {
        let wanted = wanted.min(self.recording.steps.len());
        let arrival = (0..=wanted).rfind(|&position| self.is_arrival(position)).unwrap_or(0);
        let goes_on = self.view.is_some() && (arrival..=wanted).contains(&self.position);
        for position in if goes_on { self.position + 1 } else { arrival }..=wanted {
            self.view = self.recording.change(position).applied_to(self.view.take());
            if position == arrival
                && let Some(view) = &self.view
            {
                self.ui.show_game(view, Stakes::Run);
            }
            position
                .checked_sub(1)
                .into_iter()
                .for_each(|step| self.ui.say(self.recording.steps[step].messages.clone()));
        }
        (self.position, self.ui.motion) = (wanted, Motion::default());
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (cells, length) = (bar(canvas.screen), self.recording.steps.len());
        let pixels = canvas.screen.pixels_of(cells);
        canvas.fill(pixels, TRACK, u8::MAX);
        canvas.fill(
            Rect { width: (pixels.width as usize * self.position / length.max(1)) as i32, ..pixels },
            Ink::WARM.color,
            70,
        );
        let pace = format!("{} a second{}", SPEEDS[self.speed], if self.is_paused { ", paused" } else { "" });
        let last_turn = self.recording.change(length).turn();
        canvas.write(
            cells,
            0,
            &Line::of(format!(" Turn {} of {last_turn}, {pace}", self.view().turn), Ink::TEXT),
        );

        let foot = clear_key_bar(canvas);
        canvas.forget_buttons();
        let keys = [
            (
                if canvas.names.is_a_pad() { Key::Enter } else { PAUSE },
                if self.is_paused { "play" } else { "pause" },
            ),
            (BACK, "back"),
            (ON, "step"),
            (FASTER, "faster"),
            (SLOWER, "slower"),
            (Key::Escape, "quit"),
            (LEAP_BACK, "far back"),
            (LEAP_ON, "far on"),
        ];
        let more = [(LEVEL_BACK, "level back"), (LEVEL_ON, "level on"), (FIRST, "start"), (LAST, "end")];
        canvas.hints(foot, keys.into_iter().chain(more));
    }

    /// Says whether the key was the viewer's own.
    fn press(&mut self, key: Key) -> bool {
        let (position, length) = (self.position, self.recording.steps.len());
        self.is_paused |= [BACK, ON].contains(&key);
        match key {
            PAUSE | Key::Enter => self.is_paused ^= true,
            FASTER => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            SLOWER => self.speed = self.speed.saturating_sub(1),
            BACK => self.seek(position.saturating_sub(1)),
            ON => self.seek(position + 1),
            LEAP_BACK => self.seek(position.saturating_sub(LEAP)),
            LEAP_ON => self.seek(position + LEAP),
            FIRST => self.seek(0),
            LAST => self.seek(length),
            LEVEL_BACK => self.seek((0..position).rfind(|&earlier| self.is_arrival(earlier)).unwrap_or(0)),
            LEVEL_ON => {
                self.seek((position + 1..=length).find(|&later| self.is_arrival(later)).unwrap_or(length))
            }
            _ => return false,
        }
        self.stepped_at = None;
        true
    }
}

impl Host for Viewer {
    fn title(&self) -> String {
        "Rushlight: a recording".to_owned()
    }

    fn ui(&mut self) -> &mut Ui {
        &mut self.ui
    }

    /// Looking, zooming, the log and help work as in play. Whatever would be an action is ignored.
    fn handle(&mut self, input: Input, screen: Screen, _: f64) -> Result<Flow, String> {
        let (bar, mut canvas) =
            (screen.pixels_of(bar(screen)), self.ui.canvas(screen, Layout::of(screen), Default::default()));
        self.draw(&mut canvas);
        let key = match input {
            _ if self.ui.is_asking() => None,
            Input::Click(pixel) | Input::Drag(pixel) if bar.contains(pixel) => {
                self.seek(
                    self.recording.steps.len() * (pixel.x - bar.x) as usize / (bar.width as usize - 1).max(1),
                );
                return Ok(Flow::Continue);
            }
            Input::Click(pixel) => Some(canvas.button_under(pixel).unwrap_or(PAUSE)),
            Input::Repeat(PAUSE | Key::Enter) => None,
            Input::Key(key) | Input::Repeat(key) => Some(key.without_shift()),
            Input::Button(Key::Escape) => Some(PAUSE),
            _ => None,
        };
        if key == Some(Key::Escape) {
            return Ok(Flow::Quit);
        } else if !key.is_some_and(|key| self.press(key)) {
            self.view.iter().for_each(|view| drop(self.ui.handle(input, view, screen)));
        }
        Ok(Flow::Continue)
    }

    fn frame(&self, screen: Screen, moment: Option<Moment>) -> Frame {
        let mut frame = self.ui.frame_with(self.view(), screen, |canvas| self.draw(canvas), |_| {});
        if let Some(moment) = moment
            && self.ui.settings.shows_motion()
        {
            self.ui.motion.draw(&mut frame.map, moment);
        }
        frame
    }

    fn listen(&mut self, seconds: f64) -> Soundscape {
        self.view.as_ref().map(|view| self.ui.listen(view, seconds)).unwrap_or_default()
    }

    fn tick(&mut self, seconds: f64) -> bool {
        if self.is_paused || self.ui.is_asking() || self.position == self.recording.steps.len() {
            return self.stepped_at.take().is_some();
        }
        let (pace, since) = (f64::from(SPEEDS[self.speed]), self.stepped_at.get_or_insert(seconds));
        let due = ((seconds - *since) * pace).floor();
        *since += due / pace;
        if due > 0.0 {
            let before = Bodies::of(self.view());
            self.seek(self.position + due as usize);
            self.ui.motion = Motion::between(&before, &[], self.view(), seconds);
        }
        due > 0.0
    }
}
