//! Screens and input: keys and a [`View`] in; [`Request`]s and a [`Frame`] out.
//!
//! The play screen is always at the bottom, or the title screen in its place. Over it lies a stack
//! of modes, one file each. To add one, implement [`Mode`] and push it from [`Ui::obey`].

mod aim;
mod camera;
mod canvas;
mod effects;
mod help;
mod input;
mod keymap;
mod log;
mod map;
mod menu;
mod menus;
mod messages;
mod play_screen;
mod scroll;
mod sidebar;
mod target;
mod theme;

use camera::Camera;
use canvas::Canvas;
pub use effects::Effects;
pub use input::{Input, Key, parse_keys};
use keymap::Command;
use log::Log;
pub use map::Overlay;

use crate::frame::{Frame, MapLayer, Screen};
use crate::game::{Action, Event, Refusal, View};
use crate::grid::{Direction, Point, Rect};

/// What the interface asks of the game loop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Act(Action),
    NewGame,
    Quit,
}

/// A screen or a question that takes the keys while it is on top.
trait Mode {
    fn draw(&self, canvas: &mut Canvas, view: &View, log: &Log);

    fn press(&mut self, key: Key) -> Reply;

    /// Takes a click on a tile of the map.
    fn click(&mut self, _tile: Point, _view: &View) -> Reply {
        Reply::Stay
    }

    fn mark_map(&self, _layer: &mut MapLayer, _view: &View) {}
}

enum Reply {
    Stay,
    Close,
    /// Obey with the mode still there, underneath whatever opens.
    Obey(Command),
    CloseAnd(Command),
}

#[derive(Default)]
pub struct Ui {
    on_title: bool,
    modes: Vec<Box<dyn Mode>>,
    log: Log,
    camera: Camera,
    pub effects: Effects,
    pub overlay: Option<Overlay>,
}

impl Ui {
    pub fn show_title(&mut self) {
        self.on_title = true;
        self.modes = vec![Box::new(menus::title())];
    }

    /// Starts on a new game. Zoom and overlay stay as the player set them.
    pub fn show_game(&mut self, view: &View) {
        self.on_title = false;
        self.modes.clear();
        self.log = Log::default();
        self.effects = Effects::default();
        self.log.add([messages::welcome(view)]);
    }

    pub fn handle(&mut self, input: Input, view: &View, screen: Screen) -> Option<Request> {
        let key = match input {
            Input::Key(key) => Ok(key),
            Input::Click(pixel) => self.draw(view, screen).button_under(pixel).ok_or(pixel),
        };
        let reply = match key {
            Ok(key) => self.press(key)?,
            Err(pixel) => self.click(self.tile_under(pixel, view, screen)?, view),
        };
        let command = match reply {
            Reply::Stay => return None,
            Reply::Obey(command) => command,
            Reply::Close => return self.modes.pop().and(None),
            Reply::CloseAnd(command) => self.modes.pop().and(Some(command))?,
        };
        self.obey(command, view)
    }

    fn press(&mut self, key: Key) -> Option<Reply> {
        match self.modes.last_mut() {
            Some(mode) => Some(mode.press(key)),
            None => keymap::command_for(key).map(Reply::Obey),
        }
    }

    fn click(&mut self, tile: Point, view: &View) -> Reply {
        match self.modes.last_mut() {
            Some(mode) => mode.click(tile, view),
            None => Reply::Obey(Command::act(
                Direction::towards(tile - view.player.at).map_or(Action::Wait, Action::Step),
            )),
        }
    }

    fn obey(&mut self, command: Command, view: &View) -> Option<Request> {
        match command {
            Command::Request(request) => return Some(request),
            Command::Aim => self.modes.push(Box::new(aim::Aim)),
            Command::Flame => return self.offer(menus::flame_choices(view), view),
            Command::Load => return self.offer(menus::spare_choices(view, "Load", Action::Load), view),
            Command::Breathe => {
                return self.offer(menus::spare_choices(view, "Breathe in", Action::Breathe), view);
            }
            Command::Throw => return self.offer(menus::throw_choices(view), view),
            Command::Target(missile) => self.modes.push(Box::new(target::Target::new(missile, view))),
            Command::Help => self.modes.push(Box::new(help::Help::default())),
            Command::Log => self.modes.push(Box::new(log::History::default())),
            Command::Menu => self.modes.push(Box::new(menus::pause(view))),
            Command::Overlay => self.overlay = self.overlay.xor(Some(Overlay::Bands)),
            Command::Zoom(steps) => self.camera.zoom(steps),
            Command::Nothing => {}
        }
        None
    }

    /// Takes the only choice, or asks which of several.
    fn offer(&mut self, choices: menus::Choices, view: &View) -> Option<Request> {
        match choices {
            Ok(mut choices) if choices.len() == 1 => return self.obey(choices.remove(0).1, view),
            Ok(choices) => self.modes.push(Box::new(menus::choose(choices))),
            Err(refusal) => self.report(Err(refusal), view),
        }
        None
    }

    /// Tells the player what came of an action.
    pub fn report(&mut self, result: Result<Vec<Event>, Refusal>, view: &View) {
        match result {
            Ok(events) => self.log.add(events.iter().map(|event| messages::of_event(event, view))),
            Err(Refusal::Perilous(direction, peril)) => {
                self.modes.push(Box::new(menus::dare(direction, &peril, view)))
            }
            Err(refusal) => self.log.add(messages::of_refusal(&refusal)),
        }
        if let Some(outcome) = &view.outcome {
            self.modes = vec![Box::new(menus::ending(outcome, view))];
        }
    }

    pub fn frame(&self, view: &View, screen: Screen) -> Frame {
        let (viewport, origin, tile) = self.place_map(view, screen);
        self.draw(view, screen).into_frame(self.draw_map(MapLayer::covering(viewport, origin, tile), view))
    }

    /// Only the map: these `tiles` of it, each `tile` pixels a side.
    pub fn map_frame(&self, view: &View, tiles: Rect, tile: i32) -> Frame {
        let viewport = Rect::of_size(tiles.width * tile, tiles.height * tile);
        let layer = MapLayer::covering(viewport, tiles.corner() * -tile, tile);
        Frame::of_map_alone(self.draw_map(layer, view), tiles.size())
    }

    fn draw_map(&self, mut layer: MapLayer, view: &View) -> MapLayer {
        map::draw_terrain(&mut layer, view, self.overlay);
        if !self.on_title {
            map::draw_figures(&mut layer, view);
        }
        self.modes.last().into_iter().for_each(|mode| mode.mark_map(&mut layer, view));
        layer
    }

    /// The pixels that the map fills, where its first tile starts, and a tile's side.
    fn place_map(&self, view: &View, screen: Screen) -> (Rect, Point, i32) {
        if self.on_title {
            let viewport = Rect::of_size(screen.size.x, screen.size.y);
            let (origin, tile) = Camera::fill(viewport, view.map_size(), screen);
            return (viewport, origin, tile);
        }
        let viewport = play_screen::Layout::of(screen).map;
        let (origin, tile) = self.camera.follow(viewport, view.map_size(), view.player.at, screen);
        (viewport, origin, tile)
    }

    fn draw(&self, view: &View, screen: Screen) -> Canvas {
        let mut canvas = Canvas::new(screen);
        if !self.on_title {
            play_screen::draw(&mut canvas, view, &self.log, self.overlay);
        }
        if let Some(mode) = self.modes.last() {
            canvas.forget_buttons();
            mode.draw(&mut canvas, view, &self.log);
        }
        canvas
    }

    fn tile_under(&self, pixel: Point, view: &View, screen: Screen) -> Option<Point> {
        let (viewport, origin, tile) = self.place_map(view, screen);
        viewport.contains(pixel).then(|| MapLayer::covering(Rect::default(), origin, tile).tile_under(pixel))
    }
}
