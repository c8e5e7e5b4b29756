//! Clicks and drags. A drag amends the stroke that its click began, so one undo takes back both.

use super::brushes::{self, Brush};
use super::knobs::{Knob, Scale};
use super::panels::Places;
use super::{Tool, Workbench};
use crate::content::{LightSpec, Srgb};
use crate::frame::Screen;
use crate::game::EditorCommand;
use crate::grid::Point;
use crate::level::Stroke;
use crate::source::Name;
use crate::ui::kit::Layout;

#[derive(Clone, Copy)]
pub struct Gesture {
    held: Held,
    /// Whether it has made its stroke yet.
    has_begun: bool,
}

#[derive(Clone, Copy)]
enum Held {
    /// Last on this tile.
    Brush(Point),
    /// From this tile.
    Light(Point),
    NewLight,
    Slider,
}

impl Workbench {
    pub(super) fn brushes(&self) -> Vec<Brush> {
        match self.tool {
            Tool::Paint => brushes::terrain(&self.level.content),
            Tool::Place => brushes::things(&self.level.content),
            _ => Vec::new(),
        }
    }

    pub(super) fn tile_under(&self, pixel: Point, screen: Screen) -> Option<Point> {
        self.app.ui().tile_under(pixel, self.game().view(), screen)
    }

    /// Like `click` and `drag`, it says whether the game should hear nothing of it.
    pub(super) fn hover(&mut self, pixel: Point) -> bool {
        self.mouse = Some(pixel);
        self.tool != Tool::Play && !self.app.ui().is_asking()
    }

    pub(super) fn click(&mut self, pixel: Point, screen: Screen) -> bool {
        self.mouse = Some(pixel);
        let (places, mut canvas) =
            (Places::of(screen), self.app.ui().canvas(screen, Layout::of(screen), (Point::default(), 1)));
        self.draw_panels(&mut canvas, None);
        if canvas.button_under(pixel).is_some_and(|key| self.press(key)) {
            return true;
        } else if !self.hover(pixel) {
            return false;
        }
        let chosen = self.choices[self.tool as usize];
        match (self.tool, self.tile_under(pixel, screen)) {
            (Tool::Lights, Some(tile)) => self.grab_light(tile),
            (Tool::Inspect, Some(tile)) => self.inspect(tile),
            (Tool::Teleport, Some(tile)) => self.edit(EditorCommand::Teleport(tile)),
            (_, Some(tile)) => self.hold(Held::Brush(tile), pixel, screen),
            (Tool::Lights, None) => {
                let Some(knob) = Knob::ALL.iter().find(|&&knob| places.slider(knob).contains(pixel)) else {
                    return false;
                };
                self.choices[Tool::Lights as usize] = *knob as usize;
                self.hold(Held::Slider, pixel, screen);
            }
            (_, None) => {
                let Some(brush) = places.brush_under(pixel, chosen, self.brushes().len()) else {
                    return false;
                };
                self.choices[self.tool as usize] = brush;
            }
        }
        true
    }

    fn hold(&mut self, held: Held, pixel: Point, screen: Screen) {
        self.gesture = Some(Gesture { held, has_begun: false });
        self.drag(pixel, screen);
    }

    /// Takes hold of the light that is there, or adds one like the last.
    fn grab_light(&mut self, tile: Point) {
        if self.light_on(tile).is_some() {
            (self.chosen_light, self.gesture) =
                (Some(tile), Some(Gesture { held: Held::Light(tile), has_begun: false }));
            return;
        }
        let torch = LightSpec {
            color: Some(Srgb::hex(0xffd8a0)),
            radius: Some(7.0),
            flicker: Some(Name::new("torch")),
            ..LightSpec::default()
        };
        let model = self.chosen_light.and_then(|at| self.light_on(at)).cloned().unwrap_or(torch);
        if self.make(Stroke::AddLight(LightSpec { at: Some(tile), ..model }), false) {
            (self.chosen_light, self.gesture) =
                (Some(tile), Some(Gesture { held: Held::NewLight, has_begun: true }));
        }
    }

    pub(super) fn drag(&mut self, pixel: Point, screen: Screen) -> bool {
        let (is_taken, tile) = (self.hover(pixel), self.tile_under(pixel, screen));
        let Some(Gesture { mut held, has_begun }) = self.gesture else { return is_taken };
        let is_made = match (held, tile) {
            (Held::Slider, _) => {
                let (bar, Scale { least, most, .. }) =
                    (Places::of(screen).slider(self.knob()), self.knob().scale(&self.level.content));
                self.turn_knob(
                    least + (most - least) * f64::from(pixel.x - bar.x) / f64::from((bar.width - 1).max(1)),
                    has_begun,
                )
            }
            (Held::Brush(from), Some(to)) if !(has_begun && from == to) => {
                held = Held::Brush(to);
                // A diagonal step takes in a corner too, or a painted wall would leak.
                let corners = from
                    .line_to(to)
                    .zip(from.line_to(to).skip(1))
                    .flat_map(|(last, next)| [Point::new(next.x, last.y), next]);
                [from]
                    .into_iter()
                    .chain(corners)
                    .fold(has_begun, |has_begun, at| self.dab(at, has_begun) || has_begun)
            }
            (Held::Light(_) | Held::NewLight, Some(to)) if self.light_on(to).is_none() => {
                self.move_light(held, to, has_begun)
            }
            _ => false,
        };
        // A thing is placed once for each click.
        self.gesture =
            (self.tool != Tool::Place).then_some(Gesture { held, has_begun: has_begun || is_made });
        true
    }

    fn dab(&mut self, at: Point, amends: bool) -> bool {
        let mut tiles = match self.draft.last_stroke() {
            _ if !amends => Vec::new(),
            Some(Stroke::Draw(tiles, _) | Stroke::Erase(tiles)) if tiles.contains(&at) => return false,
            Some(Stroke::Draw(tiles, _) | Stroke::Erase(tiles)) => tiles.clone(),
            _ => Vec::new(),
        };
        tiles.push(at);
        match self.brushes().get(self.choices[self.tool as usize]) {
            Some(brush) => self.make(Stroke::Draw(tiles, Box::new(brush.entry_for(at, &self.level))), amends),
            None => self.tool == Tool::Erase && self.make(Stroke::Erase(tiles), amends),
        }
    }

    fn move_light(&mut self, held: Held, to: Point, amends: bool) -> bool {
        let stroke = match (held, self.draft.last_stroke()) {
            (Held::Light(from), _) => {
                Stroke::TuneLight(from, LightSpec { at: Some(to), ..LightSpec::default() })
            }
            (_, Some(Stroke::AddLight(light))) => {
                Stroke::AddLight(LightSpec { at: Some(to), ..light.clone() })
            }
            _ => return false,
        };
        let is_made = self.make(stroke, amends);
        self.chosen_light = is_made.then_some(to).or(self.chosen_light);
        is_made
    }

    pub(super) fn turn_knob(&mut self, value: f64, amends: bool) -> bool {
        let Some((at, light)) = self.chosen_light.and_then(|at| Some((at, self.light_on(at)?))) else {
            return false;
        };
        self.make(Stroke::TuneLight(at, self.knob().turned(light, value, &self.level.content)), amends)
    }
}
