//! The options, with a picture to set gamma by.

use super::mode::{Mode, Reply};
use crate::content::Hue;
use crate::frame::{Palette, encoded};
use crate::game::View;
use crate::grid::{Direction, Point, Rect};
use crate::light::limits::Limit;
use crate::ui::hud::log::Log;
use crate::ui::input::command::Command;
use crate::ui::input::control::Control;
use crate::ui::settings::{FRAMES, GAMMA, RECORDINGS, TEXT_SIZE, VOLUME, ZOOM};
use crate::ui::widgets::canvas::{Canvas, Line};
use crate::ui::widgets::theme::{self, Ink};
use crate::ui::{Key, Quality, Settings};

/// Linear greys, from black up to that of a wall that is only remembered.
const CALIBRATION: [f32; 6] = [0.0, 0.0015, 0.0046, 0.01, 0.02, 0.036];
const LABEL_COLUMNS: i32 = 20;

struct Row {
    name: &'static str,
    shown: fn(&Settings) -> String,
    /// By one step, up or down.
    turn: fn(&mut Settings, f64),
}

fn stepped(value: u32, by: f64, limit: Limit) -> u32 {
    limit.nearest_to(f64::from(value) + by) as u32
}

fn on_or_off(is_on: bool) -> String {
    if is_on { "on" } else { "off" }.to_owned()
}

/// The place of the row that opens the list of keys. Later options go after it, so that no row moves.
const KEYS_ROW: usize = 7;

fn option_on(row: usize) -> Option<&'static Row> {
    if row == KEYS_ROW { None } else { ROWS.get(row - usize::from(row > KEYS_ROW)) }
}

const ROWS: [Row; 12] = [
    Row {
        name: "Gamma",
        shown: |own| format!("{:.1}", own.gamma),
        turn: |own, way| own.gamma = GAMMA.nearest_to((own.gamma * 10.0 + way).round() / 10.0),
    },
    Row {
        name: "Zoom",
        shown: |own| format!("{} of {}", own.zoom, ZOOM.most()),
        turn: |own, way| own.zoom_by(way as i32),
    },
    Row {
        name: "Text size",
        shown: |own| format!("{}%", own.text_size),
        turn: |own, way| own.text_size = stepped(own.text_size, 10.0 * way, TEXT_SIZE),
    },
    Row {
        name: "Steady light",
        shown: |own| on_or_off(own.steady_light),
        turn: |own, _| own.steady_light ^= true,
    },
    Row {
        name: "Palette",
        shown: |own| own.palette.to_string(),
        turn: |own, way| {
            own.palette = Palette::ALL[moved(own.palette as usize, way as i32, Palette::ALL.len())]
        },
    },
    Row {
        name: "Full screen",
        shown: |own| on_or_off(own.full_screen),
        turn: |own, _| own.full_screen ^= true,
    },
    Row {
        name: "Frames a second",
        shown: |own| own.frames_a_second.to_string(),
        turn: |own, way| own.frames_a_second = stepped(own.frames_a_second, 10.0 * way, FRAMES),
    },
    Row {
        name: "Quality",
        shown: |own| own.quality.to_string(),
        turn: |own, way| {
            own.quality = Quality::ALL[moved(own.quality as usize, way as i32, Quality::ALL.len())]
        },
    },
    Row { name: "Motion", shown: |own| on_or_off(own.motion), turn: |own, _| own.motion ^= true },
    Row {
        name: "Volume",
        shown: |own| format!("{}%", own.volume),
        turn: |own, way| own.volume = stepped(own.volume, 10.0 * way, VOLUME),
    },
    Row {
        name: "Ambience",
        shown: |own| format!("{}%", own.ambience),
        turn: |own, way| own.ambience = stepped(own.ambience, 10.0 * way, VOLUME),
    },
    Row {
        name: "Recordings kept",
        shown: |own| format!("{} MB", own.recordings_mb),
        turn: |own, way| {
            own.recordings_mb =
                RECORDINGS.nearest_to(f64::from(own.recordings_mb) * 10f64.powf(way)).round() as u32
        },
    },
];

impl Settings {
    pub(in crate::ui) fn zoom_by(&mut self, steps: i32) {
        self.zoom = stepped(self.zoom, steps.into(), ZOOM);
    }
}

pub(super) fn row_line(name: &str, is_selected: bool) -> Line {
    let (marker, ink) = if is_selected { ('›', Ink::TEXT.bold()) } else { (' ', Ink::TEXT) };
    Line::of(format!("{marker} "), Ink::KEY).and(format!("{name:<0$}", LABEL_COLUMNS as usize - 2), ink)
}

pub(super) fn moved(selected: usize, by: i32, count: usize) -> usize {
    (selected as i32 + by).rem_euclid(count as i32) as usize
}

pub struct Options {
    selected: usize,
    /// Whether `auto` has settled on the plain quality.
    is_too_slow: bool,
}

impl Options {
    pub fn new(is_too_slow: bool) -> Self {
        Self { selected: 0, is_too_slow }
    }

    fn shown(&self, row: &Row, settings: &Settings) -> String {
        let value = (row.shown)(settings);
        if self.is_too_slow && value == Quality::Auto.word() {
            format!("{value} ({})", Quality::Plain)
        } else {
            value
        }
    }
}

impl Mode for Options {
    fn draw(&self, canvas: &mut Canvas, _: &View, _: &Log) {
        let settings = canvas.settings.clone();
        let area = canvas.open_box(canvas.bounds(), &Line::of("Options", Ink::KEY), Point::new(54, 18));
        for (index, row) in (0..=ROWS.len()).filter_map(|index| Some((index, option_on(index)?))) {
            let line = row_line(row.name, index == self.selected)
                .and("◂ ", Ink::KEY)
                .and(format!("{:^13}", self.shown(row, &settings)), Ink::TEXT);
            canvas.write(area, index as i32, &line.and(" ▸", Ink::KEY));
            let less = Rect::new(area.x, area.y + index as i32, LABEL_COLUMNS + 8, 1);
            canvas.button(Rect { x: area.x + LABEL_COLUMNS - 1, width: 9, ..less }, Key::Choice(2 * index));
            canvas.button(Rect { x: less.right(), width: 10, ..less }, Key::Choice(2 * index + 1));
        }
        let keys = if canvas.names.is_a_pad() { "Buttons…" } else { "Keys…" };
        canvas.write(area, KEYS_ROW as i32, &row_line(keys, self.selected == KEYS_ROW));
        canvas.button(Rect::new(area.x, area.y + KEYS_ROW as i32, area.width, 1), Key::Choice(2 * KEYS_ROW));

        let picture = Rect::new(area.x, area.y + 13, area.width, 3).intersection(area);
        // It keeps a little clear of the text above and below.
        let (black, gap) = (canvas.screen.pixels_of(picture), canvas.screen.text_cell.y / 3);
        canvas.fill(
            Rect { y: black.y + gap, height: (black.height - 2 * gap).max(0), ..black },
            [0; 3],
            u8::MAX,
        );
        for (index, grey) in (0..).zip(CALIBRATION) {
            let cells = Rect::new(picture.x + 1 + 6 * index, picture.y + 1, 5, 1).intersection(area);
            canvas.fill(
                canvas.screen.pixels_of(cells),
                encoded([grey.powf(2.2 / settings.gamma as f32); 3]),
                u8::MAX,
            );
        }
        let hue = |line: Line, &hue: &Hue| {
            line.and(format!("{}   ", hue.symbol()), Ink::of(theme::of_hue(hue)).bold())
        };
        canvas.write(picture, 1, &Hue::ALL.iter().fold(Line::default(), hue).indented(38));
        canvas.write(area, 16, &Line::of("Set gamma so that five squares show, one only just.", Ink::FAINT));
        let keys = [
            (Key::Arrow(Direction::West), "less"),
            (Key::Arrow(Direction::East), "more"),
            (Key::Escape, "close"),
        ];
        canvas.hints(Rect::new(area.x, area.bottom() - 1, area.width, 1), keys);
    }

    fn take(&mut self, control: Control, settings: &Settings) -> Reply {
        let Point { x: way, y: down } = match control {
            Control::Cancel => return Reply::Close,
            Control::Confirm | Control::Advance => Point::new(1, 0),
            Control::Choice(arrow) => {
                self.selected = arrow / 2;
                Point::new(if arrow % 2 == 0 { -1 } else { 1 }, 0)
            }
            Control::Move(direction) => direction.offset(),
            _ => return Reply::Stay,
        };
        self.selected = moved(self.selected, down, ROWS.len() + 1);
        match option_on(self.selected) {
            _ if down != 0 || way == 0 => Reply::Stay,
            None => Reply::Obey(Command::Rebind),
            Some(row) => {
                let mut changed = settings.clone();
                (row.turn)(&mut changed, way.into());
                Reply::Set(changed)
            }
        }
    }
}
