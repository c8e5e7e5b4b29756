//! What the workbench draws: its tools above the map, and a palette or sliders beside it.

use super::knobs::{Knob, Scale};
use super::overlays::Overlay;
use super::readout::{self, shares};
use super::{Tool, Workbench, inspector, keys, wires};
use crate::frame::{MapLayer, Screen, Wash};
use crate::grid::{Point, Rect};
use crate::source::Diagnostic;
use crate::tools::check::{Fault, Severity};
use crate::ui::Key;
use crate::ui::kit::{Canvas, Ink, Layout, Line, TRACK, clock, draw_mark};

pub const STRIP_ROWS: i32 = 5;
const STATUS_ROWS: i32 = 2;
const INSPECTOR_ROWS: usize = 4;
const SWATCH_COLUMNS: i32 = 3;
const BARE_LIGHT: char = '¤';

/// In text cells.
pub struct Places {
    screen: Screen,
    strip: Rect,
    side: Rect,
    /// Under its heading.
    palette: Rect,
    readout: Rect,
}

impl Places {
    pub fn of(screen: Screen) -> Self {
        let Layout { over_map, side, sidebar, .. } = Layout::of(screen);
        let readout =
            Rect::new(sidebar.x, sidebar.bottom() + 1 - readout::ROWS, sidebar.width, readout::ROWS);
        let palette = Rect::new(sidebar.x, sidebar.y + 2, sidebar.width, readout.y - sidebar.y - 3);
        Self { screen, strip: Rect { height: STRIP_ROWS, ..over_map }, side, palette, readout }
    }

    /// In pixels.
    pub fn slider(&self, knob: Knob) -> Rect {
        let spacing = if self.palette.height >= 2 * Knob::ALL.len() as i32 - 1 { 2 } else { 1 };
        self.screen.pixels_of(Rect { y: self.palette.y + spacing * knob as i32, height: 1, ..self.palette })
    }

    /// The brushes on the page that has the `chosen` one, each with its cells.
    fn swatches(&self, chosen: usize, count: usize) -> impl Iterator<Item = (usize, Rect)> {
        let page = Rect::of_size(self.palette.width / SWATCH_COLUMNS, self.palette.height);
        let cells = page.points().map(|at| {
            Rect::new(self.palette.x + at.x * SWATCH_COLUMNS, self.palette.y + at.y, SWATCH_COLUMNS, 1)
        });
        (chosen - chosen % page.area().max(1)..count).zip(cells)
    }

    pub fn brush_under(&self, pixel: Point, chosen: usize, count: usize) -> Option<usize> {
        self.swatches(chosen, count)
            .find(|&(_, cells)| self.screen.pixels_of(cells).contains(pixel))
            .map(|(index, _)| index)
    }
}

fn ink_of(fault: &Fault) -> Ink {
    if fault.severity == Severity::Error { Ink::DANGER } else { Ink::WARM }
}

impl Workbench {
    pub(super) fn draw_panels(&self, canvas: &mut Canvas, pointed: Option<Point>) {
        let places = Places::of(canvas.screen);
        self.draw_strip(canvas, places.strip, pointed);
        let whole_side = Rect { height: places.readout.bottom(), ..places.side };
        match self.tool {
            Tool::Paint | Tool::Place => {
                canvas.cover(whole_side);
                self.draw_palette(canvas, &places);
            }
            Tool::Lights => {
                canvas.cover(whole_side);
                self.draw_sliders(canvas, &places);
            }
            _ if self.overlay == Overlay::Wires => {
                canvas.cover(whole_side);
                canvas.write_all(
                    Rect { y: places.palette.y - 2, ..places.palette },
                    &wires::counters(self.game()),
                );
            }
            _ => {}
        }
        if let Some(tile) = pointed.filter(|&tile| self.level.tiles.bounds().contains(tile)) {
            canvas.cover(Rect { y: places.readout.y, height: readout::ROWS, ..whole_side });
            canvas.write_all(places.readout, &readout::lines(tile, self.game()));
        }
        if let Some(inspector) = &self.inspector {
            write_under(canvas, places.strip, &inspector.lines(places.strip.width - 4, INSPECTOR_ROWS));
        } else if let Some(error) = self.error.as_ref().or(self.shader_error.as_ref()) {
            draw_over_the_map(canvas, places.strip, error, Ink::DANGER);
        } else if let (Some(reading), true) = (&self.reading, self.is_reading_shown) {
            draw_over_the_map(canvas, places.strip, reading, Ink::WARM);
        }
    }

    fn draw_strip(&self, canvas: &mut Canvas, strip: Rect, pointed: Option<Point>) {
        canvas.cover(strip);
        let area = Rect::new(strip.x + 1, strip.y, strip.width - 2, STRIP_ROWS - STATUS_ROWS);
        let switch = |name: &str, is_on: bool| if is_on { format!("[{name}]") } else { name.to_owned() };
        let mut hints = Vec::from_iter(
            Tool::ALL.iter().map(|&tool| (tool.key(), switch(tool.word(), tool == self.tool))),
        );
        // An open menu has the digits.
        hints.retain(|_| !self.app.ui().is_asking());
        hints.extend([
            (keys::UNDO, "undo".to_owned()),
            (keys::REDO, "redo".to_owned()),
            (keys::SAVE, if self.draft.is_unsaved() { "save*" } else { "save" }.to_owned()),
            (keys::REVEAL, switch("reveal", !self.trial.is_hidden)),
            (keys::FREEZE, switch("freeze", self.trial.is_frozen)),
            (keys::UNDO_TURN, "undo turn".to_owned()),
            (keys::RESTART, "restart".to_owned()),
            (keys::OVERLAY, switch(self.overlay.word(), self.overlay != Overlay::None)),
            (keys::EARLIER, "earlier".to_owned()),
            (keys::LATER, format!("later ({})", clock(self.game().hour()))),
        ]);
        hints.extend((!self.others.is_empty()).then(|| (keys::LATER_LEVEL, "next level".to_owned())));
        canvas.hints(area, hints.iter().map(|(key, meaning)| (*key, meaning.as_str())));
        let (status, ink) = self.status(pointed);
        canvas.write_all(
            Rect { y: area.bottom(), height: STATUS_ROWS, ..area },
            &Line::wrapped(&status, ink, area.width),
        );
    }

    /// The answer to the last input; or else the fault under the mouse, or the first.
    fn status(&self, pointed: Option<Point>) -> (String, Ink) {
        let faults = self.faults.as_deref().unwrap_or_default();
        let fault = faults.iter().find(|fault| Some(fault.at) == pointed).or(faults.first());
        let others = match faults.len() + self.warnings.len() {
            0 | 1 => String::new(),
            count => format!("(1 of {count}) "),
        };
        match (&self.notice, fault, self.warnings.first()) {
            (Some(notice), ..) => (notice.clone(), Ink::TEXT.bold()),
            _ if self.error.is_some() => {
                ("The file is broken. This is the last level that could be read.".to_owned(), Ink::DANGER)
            }
            _ if self.overlay != Overlay::None => (self.overlay.explanation().to_owned(), Ink::TEXT),
            (_, Some(fault), _) if fault.severity == Severity::Error || self.warnings.is_empty() => {
                (format!("{others}{fault}"), ink_of(fault))
            }
            (.., Some(warning)) => (format!("{others}{}", warning.headline()), Ink::WARM),
            _ => (self.faults.as_ref().map_or("", |_| "No faults found.").to_owned(), Ink::GOOD),
        }
    }

    fn draw_heading(canvas: &mut Canvas, places: &Places, title: &str, hints: &[(Key, &str)]) {
        let row = |y| Rect { y, height: 1, ..places.palette };
        canvas.write(row(places.palette.y - 2), 0, &Line::of(title, Ink::KEY));
        canvas.hints(row(places.palette.y - 1), hints.iter().copied());
    }

    fn draw_palette(&self, canvas: &mut Canvas, places: &Places) {
        let (brushes, chosen) = (self.brushes(), self.choices[self.tool as usize]);
        let named =
            self.mouse.and_then(|pixel| places.brush_under(pixel, chosen, brushes.len())).unwrap_or(chosen);
        let name = brushes.get(named).map_or("", |brush| &brush.name);
        Self::draw_heading(canvas, places, name, &[(keys::LESS, "previous"), (keys::MORE, "next")]);
        for (index, cells) in places.swatches(chosen, brushes.len()) {
            let (brush, [left, right]) =
                (&brushes[index], if index == chosen { ['[', ']'] } else { [' '; 2] });
            canvas.fill(
                places.screen.pixels_of(cells).grown(-1),
                brush.bg.map(|channel| channel / 2),
                u8::MAX,
            );
            canvas.write(
                cells,
                0,
                &Line::of(left, Ink::KEY).and(brush.glyph, Ink::of(brush.fg).bold()).and(right, Ink::KEY),
            );
        }
    }

    fn draw_sliders(&self, canvas: &mut Canvas, places: &Places) {
        let Some((at, light)) = self.chosen_light.and_then(|at| Some((at, self.light_on(at)?))) else {
            Self::draw_heading(canvas, places, "Lights", &[]);
            let advice = format!(
                "Click a tile to add a light. Click one, {BARE_LIGHT}, to tune it, and drag it to move it."
            );
            return canvas
                .write_all(places.palette, &Line::wrapped(&advice, Ink::TEXT, places.palette.width));
        };
        let content = &self.level.content;
        let color = content.with_its_kind(light).color.map_or([u8::MAX; 3], |color| color.0);
        let hints = [(keys::LESS, "less"), (keys::MORE, "more"), (keys::NEXT_SLIDER, "next")];
        Self::draw_heading(canvas, places, &format!("Light at {at}"), &hints);
        for &knob in Knob::ALL {
            let (bar, Scale { least, most, .. }) = (places.slider(knob), knob.scale(content));
            let share = ((knob.value(light, content) - least) / (most - least)).clamp(0.0, 1.0);
            canvas.fill(bar.grown(-1), TRACK, u8::MAX);
            canvas.fill(Rect { width: (f64::from(bar.width) * share) as i32, ..bar }.grown(-1), color, 110);
            let (mark, ink) = if knob == self.knob() { ('›', Ink::TEXT.bold()) } else { (' ', Ink::TEXT) };
            let row = Rect { y: bar.y / places.screen.text_cell.y, height: 1, ..places.palette };
            canvas.write(
                row,
                0,
                &Line::of(format!("{mark}{:<11}{}", knob.word(), knob.label(light, content)), ink),
            );
        }
    }

    pub(super) fn mark_map(&self, map: &mut MapLayer, pointed: Option<Point>) {
        let chosen = match (self.tool, self.chosen_light) {
            (Tool::Lights, Some(at)) => self.light_on(at).map(|light| (at, light)),
            _ => None,
        };
        let traced = chosen.map(|(at, light)| self.level.content.shine(light, at).light);
        let strongest = || match self.overlay {
            Overlay::Reach => Some(shares(pointed?, self.game()).first()?.0.light),
            _ => None,
        };
        self.overlay.draw(map, self.game(), traced.or_else(strongest));
        if self.overlay == Overlay::Wires {
            wires::draw(map, &self.level, pointed);
        }
        if self.tool == Tool::Inspect {
            inspector::draw_patrols(map, &self.level);
        }
        let shown = map.shown();
        for fault in self.faults.iter().flatten().filter(|fault| shown.contains(fault.at)) {
            map.pips.push((fault.at, ink_of(fault).color));
        }
        if self.tool == Tool::Play {
            return;
        }
        for lamp in self.level.lamps.iter().filter(|lamp| !lamp.marked) {
            draw_mark(
                map,
                lamp.at,
                BARE_LIGHT,
                self.level.content.color_given(&lamp.light).map_or(Ink::FAINT.color, |color| color.0),
            );
        }
        let inspected = self.inspector.as_ref().map(|inspector| inspector.at);
        map.washes.extend(chosen.map(|(tile, _)| tile).or(inspected).map(|tile| Wash {
            tile,
            side: None,
            color: Ink::TEXT.color,
            opacity: 70,
        }));
        map.cursor = pointed;
    }
}

/// The cause is wrapped, and the quoted line is not, so that its caret stays under the fault.
fn draw_over_the_map(canvas: &mut Canvas, strip: Rect, message: &Diagnostic, ink: Ink) {
    const MOST_ROWS: usize = 12;
    let (text, width) = (message.to_string(), strip.width - 4);
    let wrap = |(index, line): (usize, &str)| match index {
        0 => Line::wrapped(line, ink.bold(), width),
        _ if line.starts_with("    ") => Line::wrapped(line, Ink::TEXT, width),
        _ if line.starts_with("  help") => Line::wrapped(line, Ink::WARM, width),
        _ => vec![Line::of(line, Ink::TEXT)],
    };
    write_under(canvas, strip, &Vec::from_iter(text.lines().enumerate().flat_map(wrap).take(MOST_ROWS)));
}

fn write_under(canvas: &mut Canvas, strip: Rect, lines: &[Line]) {
    canvas.cover(Rect { y: strip.bottom(), height: lines.len() as i32, ..strip });
    canvas.write_all(Rect::new(strip.x + 1, strip.bottom(), strip.width - 4, lines.len() as i32), lines);
}
