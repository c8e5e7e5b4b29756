//! Asks which way to aim the beam, and shows the light that would result.

use super::mode::{Mode, Reply};
use crate::frame::MapLayer;
use crate::game::{Action, Player, Search, View};
use crate::grid::{Direction, Point};
use crate::level::Shutter;
use crate::light::Light;
use crate::ui::hud::key_bar;
use crate::ui::hud::log::Log;
use crate::ui::input::command::Command;
use crate::ui::input::control::Control;
use crate::ui::map::marks;
use crate::ui::widgets::canvas::Canvas;
use crate::ui::{Key, Settings, StickUse};

pub struct Aim {
    direction: Direction,
    /// Whether a key chose `direction`, so that the same key again means yes.
    is_chosen: bool,
    /// The creatures that the beam could follow, each with its direction, and which of them is chosen.
    foes: Vec<(Point, Direction)>,
    foe: Option<usize>,
    /// The directions in which the beam would lay a guardian open to blows.
    openings: Vec<Direction>,
}

/// A bank shot is hard to judge by eye, and cannot be seen at all in text.
fn openings(view: &View) -> Vec<Direction> {
    Search::of(view).openings_from(view.player.at)
}

impl Aim {
    /// Starts on a guardian's opening, or the nearest creature or sound, or else as the beam last was.
    pub fn new(view: &View) -> Self {
        let nearest = view.creatures.first().map(|seen| seen.at).or(view.heard.first().copied());
        let openings = openings(view);
        let direction =
            openings.first().copied().or(nearest.and_then(|at| Direction::towards(at - view.player.at)));
        let with_direction = |at: Point| Some((at, Direction::towards(at - view.player.at)?));
        let foes = Self::foes(view).into_iter().filter_map(with_direction).collect();
        Self { direction: direction.unwrap_or(view.player.aim), is_chosen: false, foes, foe: None, openings }
    }

    pub fn foes(view: &View) -> Vec<Point> {
        if view.rules().lantern.follows {
            view.creatures.iter().map(|seen| seen.at).collect()
        } else {
            Vec::new()
        }
    }

    fn commit(&self) -> Reply {
        let action = self.foe.map_or(Action::Aim(self.direction), |foe| Action::Follow(self.foes[foe].0));
        Reply::CloseAnd(Command::act(action))
    }
}

impl Mode for Aim {
    fn draw(&self, canvas: &mut Canvas, view: &View, _: &Log) {
        let is_dear = view.rules().lantern.is_quick && !view.is_the_lantern_free;
        let followed = self.foe.and_then(|foe| view.creature_on(self.foes[foe].0));
        let opens = if self.openings.contains(&self.direction) { ", and lay the guardian open" } else { "" };
        let deed = followed.map_or(format!("Aim {}{opens}", self.direction.name()), |seen| {
            format!("Follow the {}", seen.kind)
        });
        let keys = [(Key::Enter, "aim"), (Key::Tab, "follow a foe")];
        let question = format!("{deed}{}?", if is_dear { ", for a turn" } else { "" });
        key_bar::ask(
            canvas,
            &question,
            ["A direction tries it; twice, or a click, aims.", "The stick tries a direction."],
            &keys[..if self.foes.is_empty() { 1 } else { 2 }],
        );
    }

    fn mark_map(&self, layer: &mut MapLayer, _: &View) {
        self.foe.into_iter().for_each(|foe| marks::draw_cursor(layer, self.foes[foe].0));
    }

    fn foresee(&self, view: &View) -> Option<Vec<Light>> {
        Some(view.lights_of(&Player { shutter: Shutter::Beam, aim: self.direction, ..view.player.clone() }))
    }

    fn take(&mut self, control: Control, _: &Settings) -> Reply {
        match control {
            Control::Move(direction) if self.is_chosen && direction == self.direction => {
                return self.commit();
            }
            Control::Move(direction) => (self.direction, self.is_chosen, self.foe) = (direction, true, None),
            Control::Choice(way) => {
                (self.direction, self.is_chosen, self.foe) = (Direction::ALL[way], false, None)
            }
            Control::Next if !self.foes.is_empty() => {
                let foe = self.foe.map_or(0, |foe| (foe + 1) % self.foes.len());
                (self.direction, self.is_chosen, self.foe) = (self.foes[foe].1, false, Some(foe));
            }
            Control::Confirm | Control::Command(Command::Aim) => return self.commit(),
            Control::Cancel => return Reply::Close,
            _ => {}
        }
        Reply::Stay
    }

    fn stick_use(&self) -> StickUse {
        StickUse::Picks
    }

    fn hover(&mut self, tile: Point, view: &View) {
        self.direction = Direction::towards(tile - view.player.at).unwrap_or(self.direction);
        self.foe = self.foes.iter().position(|&(at, _)| at == tile);
    }

    fn click(&mut self, tile: Point, view: &View) -> Reply {
        self.hover(tile, view);
        self.commit()
    }
}
