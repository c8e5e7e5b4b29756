//! Screens and input: keys and a [`View`] in; [`Request`]s and a [`Frame`] out.
//!
//! The play screen is always at the bottom, or the title screen in its place. Over it lies a stack
//! of modes, one file each. To add one, implement [`Mode`] and push it from [`Ui::obey`].

mod aim;
mod camera;
mod canvas;
mod describe;
mod effects;
mod endings;
mod errand;
mod help;
mod input;
mod keymap;
mod log;
mod look;
mod map;
mod marks;
mod menu;
mod menus;
mod messages;
mod play_screen;
mod scroll;
mod sidebar;
mod spelling;
mod target;
mod theme;

use camera::Camera;
use canvas::Canvas;
pub use effects::Effects;
pub use errand::{Errand, Walk};
pub use input::{Input, Key, parse_keys};
use keymap::Command;
use log::Log;
pub use map::Overlay;
pub use spelling::keys_for;

/// For the screens of other modules, which are drawn round or over a game's.
pub mod kit {
    pub use super::canvas::{Canvas, Line};
    pub use super::map::draw_mark;
    pub use super::play_screen::Layout;
    pub use super::sidebar::clock;
    pub use super::theme::{Ink, TRACK, WATCHED, of_hue};
}

use crate::content::Exit;
use crate::frame::{Frame, MapLayer, Screen};
use crate::game::{Action, Event, Falling, Refusal, View};
use crate::grid::{Direction, Point, Rect};

/// What the interface asks of the game loop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Act(Action),
    Walk(Errand),
    Start(Start),
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// The next run, or the same level again.
    Next,
    /// The level of a chain that is in play, as it was on arriving.
    Checkpoint,
    Tutorial,
    Daily,
}

/// What is being played, which decides what the menus offer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stakes {
    #[default]
    Run,
    Level,
    Chain,
    Tutorial,
}

/// A screen or a question that takes the keys while it is on top.
trait Mode {
    fn draw(&self, canvas: &mut Canvas, view: &View, log: &Log);

    fn press(&mut self, key: Key) -> Reply;

    /// Takes a click on a tile of the map.
    fn click(&mut self, _tile: Point, _view: &View) -> Reply {
        Reply::Stay
    }

    fn hover(&mut self, _tile: Point, _view: &View) {}

    fn mark_map(&self, _layer: &mut MapLayer, _view: &View) {}

    /// Light to show in place of the lantern's.
    fn foresee(&self, _view: &View) -> Option<Falling> {
        None
    }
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
    stakes: Stakes,
    /// The tile that the mouse has moved onto since the last key or click.
    hovered: Option<Point>,
    modes: Vec<Box<dyn Mode>>,
    log: Log,
    camera: Camera,
    pub effects: Effects,
    pub overlay: Option<Overlay>,
    /// Rows of text above the map that are left for someone else.
    top_rows: i32,
}

impl Ui {
    /// A packed game has a `name` of its own.
    pub fn show_title(&mut self, name: Option<&str>) {
        self.on_title = true;
        self.modes = vec![Box::new(name.map_or_else(menus::title, menus::own_title))];
    }

    /// Starts on a new game. Zoom and overlay stay as the player set them.
    pub fn show_game(&mut self, view: &View, stakes: Stakes) {
        self.stakes = stakes;
        self.on_title = false;
        self.modes.clear();
        self.log = Log::default();
        self.effects = Effects::default();
        self.log.add([messages::welcome(view)]);
    }

    pub fn handle(&mut self, input: Input, view: &View, screen: Screen) -> Option<Request> {
        self.hovered = None;
        let key = match input {
            Input::Hover(pixel) | Input::Drag(pixel) => {
                return self.hover(self.tile_under(pixel, view, screen)?, view);
            }
            Input::Key(key) => Ok(key),
            Input::Click(pixel) => self.draw(view, screen, |_| {}).button_under(pixel).ok_or(pixel),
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
        self.obey(command, view, screen)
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
            None => Reply::Obey(command_for_a_click(tile, view)),
        }
    }

    fn hover(&mut self, tile: Point, view: &View) -> Option<Request> {
        match self.modes.last_mut() {
            Some(mode) => mode.hover(tile, view),
            None => self.hovered = Some(tile),
        }
        None
    }

    fn obey(&mut self, command: Command, view: &View, screen: Screen) -> Option<Request> {
        let offers = view.offers().get(&view.player.at);
        let choices = match command {
            Command::Request(request) => return Some(request),
            Command::Stairs(action) => return Some(request_for_stairs(action, view)),
            Command::Flame if offers.is_none() || !view.holders_in_reach.is_empty() => {
                menus::flame_choices(view)
            }
            Command::Load => menus::spare_choices(view, "Load", Action::Load),
            Command::Breathe => menus::spare_choices(view, "Breathe in", Action::Breathe),
            Command::Throw => menus::throw_choices(view),
            command => {
                self.open(command, view, screen);
                return None;
            }
        };
        self.offer(choices, view, screen)
    }

    /// Obeys a command that changes only the interface.
    fn open(&mut self, command: Command, view: &View, screen: Screen) {
        let mode: Box<dyn Mode> = match command {
            Command::Aim => Box::new(aim::Aim::new(view)),
            Command::Target(missile) => Box::new(target::Target::new(missile, view)),
            Command::Help(page) => Box::new(help::Help::at(page)),
            Command::Log => Box::new(log::History::default()),
            Command::Menu => Box::new(menus::pause(view, self.stakes)),
            Command::Items => Box::new(menus::items(view)),
            Command::Look => Box::new(look::Look::new(view, self.blank_map(view, screen).shown())),
            Command::Flame | Command::Shrine => return self.open_shrine(view),
            Command::Overlay => return self.overlay = self.overlay.xor(Some(Overlay::Bands)),
            Command::Zoom(steps) => return self.camera.zoom(steps),
            _ => return,
        };
        self.modes.push(mode);
    }

    fn open_shrine(&mut self, view: &View) {
        if let Some(offers) = view.offers().get(&view.player.at) {
            self.modes.push(Box::new(menus::shrine(offers, view)));
        }
    }

    /// Takes the only choice, or asks which of several.
    fn offer(&mut self, choices: menus::Choices, view: &View, screen: Screen) -> Option<Request> {
        match choices {
            Ok(mut choices) if choices.len() == 1 => return self.obey(choices.remove(0).1, view, screen),
            Ok(choices) => self.modes.push(Box::new(menus::choose(choices))),
            Err(refusal) => self.report(Err(refusal), view),
        }
        None
    }

    /// Tells the player what came of an action.
    pub fn report(&mut self, result: Result<Vec<Event>, Refusal>, view: &View) {
        match result {
            Ok(events) => {
                self.log.add(
                    events
                        .iter()
                        .map(|event| messages::of_event(event, view))
                        .chain(messages::near_death(&events, view)),
                );
                if events.contains(&Event::AtShrine) {
                    self.open_shrine(view);
                }
            }
            Err(Refusal::Perilous(direction, peril)) => {
                self.modes.push(Box::new(menus::dare(direction, &peril, view)))
            }
            Err(refusal) => self.log.add(messages::of_refusal(&refusal)),
        }
        if let Some(outcome) = &view.outcome {
            self.modes = vec![Box::new(endings::ending(outcome, view, self.stakes))];
        }
    }

    /// Adds a message of the interface's own.
    pub fn say(&mut self, message: log::Message) {
        self.log.add([message]);
    }

    /// Leaves `rows` above the map, and shows as much of it as will fit.
    pub fn make_room(&mut self, rows: i32) {
        (self.top_rows, self.camera.fits_the_map) = (rows, true);
    }

    pub fn forget_the_mouse(&mut self) {
        self.hovered = None;
    }

    /// Whether a menu or a question has the keys.
    pub fn is_asking(&self) -> bool {
        !self.modes.is_empty()
    }

    pub fn frame(&self, view: &View, screen: Screen) -> Frame {
        self.frame_with(view, screen, |_| {}, |_| {})
    }

    /// `panels` are drawn over the play screen and under any mode, and `marks` over the map.
    pub fn frame_with(
        &self,
        view: &View,
        screen: Screen,
        panels: impl FnOnce(&mut Canvas),
        marks: impl FnOnce(&mut MapLayer),
    ) -> Frame {
        let mut map = self.draw_map(self.blank_map(view, screen), view);
        marks(&mut map);
        self.draw(view, screen, panels).into_frame(map)
    }

    fn blank_map(&self, view: &View, screen: Screen) -> MapLayer {
        let (viewport, origin, tile) = self.place_map(view, screen);
        MapLayer::covering(viewport, origin, tile)
    }

    /// Only the map: these `tiles` of it, each `tile` pixels a side.
    pub fn map_frame(&self, view: &View, tiles: Rect, tile: i32) -> Frame {
        let viewport = Rect::of_size(tiles.width * tile, tiles.height * tile);
        let layer = MapLayer::covering(viewport, tiles.corner() * -tile, tile);
        Frame::of_map_alone(self.draw_map(layer, view), tiles.size())
    }

    fn draw_map(&self, mut layer: MapLayer, view: &View) -> MapLayer {
        let foreseen = self.modes.last().and_then(|mode| mode.foresee(view));
        map::draw_terrain(&mut layer, view, self.overlay, foreseen.as_ref());
        if let Some(tile) = self.hovered.filter(|&tile| view.memory(tile).is_some()) {
            marks::draw_way(&mut layer, view, &Errand::Travel(tile).way(view).unwrap_or_default());
            layer.cursor = Some(tile);
        }
        if !self.on_title {
            if view.outcome.is_none() {
                marks::draw_warnings(&mut layer, view, self.overlay.is_some());
            }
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
        let (whole, top) = (play_screen::Layout::of(screen).map, self.top_rows * screen.text_cell.y);
        let viewport = Rect::new(whole.x, top, whole.width, whole.height - top);
        let (origin, tile) = self.camera.follow(viewport, view.map_size(), view.player.at, screen);
        (viewport, origin, tile)
    }

    fn draw(&self, view: &View, screen: Screen, more: impl FnOnce(&mut Canvas)) -> Canvas {
        let (_, origin, tile) = self.place_map(view, screen);
        let mut canvas = Canvas::new(screen, (origin, tile));
        if !self.on_title {
            play_screen::draw(&mut canvas, view, &self.log, self.overlay);
        }
        more(&mut canvas);
        if let Some(tile) = self.hovered.filter(|&tile| look::is_worth_a_box(tile, view)) {
            look::draw_box(&mut canvas, tile, view);
        } else if let Some(mode) = self.modes.last() {
            canvas.forget_buttons();
            mode.draw(&mut canvas, view, &self.log);
        }
        canvas
    }

    pub fn tile_under(&self, pixel: Point, view: &View, screen: Screen) -> Option<Point> {
        let (viewport, origin, tile) = self.place_map(view, screen);
        viewport.contains(pixel).then(|| MapLayer::covering(Rect::default(), origin, tile).tile_under(pixel))
    }
}

/// A click on the player uses what is underfoot; beside them, it steps or takes; farther off, it travels.
fn command_for_a_click(tile: Point, view: &View) -> Command {
    let player = &view.player;
    let holder = view.holders_in_reach.iter().find(|holder| holder.at == tile);
    match (Direction::from_signs(tile - player.at), holder) {
        (_, Some(holder))
            if holder.flame.is_some()
                && player.has_room_for_a_spare()
                && view.creature_on(tile).is_none() =>
        {
            Command::act(Action::Take(tile))
        }
        (None, _) if view.offers().contains_key(&tile) => Command::Shrine,
        (None, _) if view.is_way_on(tile) => Command::Stairs(Action::Descend),
        (None, _) => Command::act(Action::Wait),
        _ if tile.steps_to(player.at) > 1 && view.memory(tile).is_some() => {
            Command::Request(Request::Walk(Errand::Travel(tile)))
        }
        _ => Command::act(Direction::towards(tile - player.at).map_or(Action::Wait, Action::Step)),
    }
}

/// Only one way is ever open, so with the First Flame either key serves for the stairs up.
fn request_for_stairs(action: Action, view: &View) -> Request {
    let (at, is_climbing) = (view.player.at, view.player.bears_first_flame);
    let is_on_stairs_up = view.tile(at).is_some_and(|tile| tile.exit == Some(Exit::Up));
    match action {
        _ if is_climbing && is_on_stairs_up => Request::Act(Action::Ascend),
        Action::Ascend if !is_climbing => Request::Act(action),
        _ if view.is_way_on(at) => Request::Act(Action::Descend),
        _ => Request::Walk(Errand::Onward),
    }
}
