//! Screens and input: keys and a [`View`] in; [`Request`]s and a [`Frame`] out.
//!
//! The play screen is always at the bottom, or the title screen in its place. Over it lies a stack
//! of modes, which are in `screens`.

mod auto_travel;
mod hud;
mod input;
mod map;
mod panorama;
mod placing;
mod request;
mod resuming;
mod screens;
mod settings;
mod sounds;
mod text;
mod widgets;

use std::sync::Arc;

use auto_travel::{Alarm, News, Route};
use hud::banner::Banner;
use hud::log::Log;
pub use hud::log::Message;
use hud::message_box;
use input::command::Command;
use input::control::Control;
use input::intent::{command_for_a_click, foe_to_follow, request_for_stairs};
pub use input::key::{Input, Key, parse_keys};
use input::key_names::KeyNames;
use input::keymap;
pub use input::own_keys::{OwnKeys, commands};
use input::pad::own_buttons::OwnButtons;
pub use input::pad::state::{PadState, Stick};
pub use input::pad::thumbs::{Grip, StickUse, Thumbs};
pub use input::solution_keys::keys_for;
pub use map::Overlay;
use map::camera::Camera;
pub use map::effects::Effects;
pub use map::motion::{Bodies, Motion};
pub use map::walk::ShownWalk;
pub use request::{Request, Start, Trip};
pub use resuming::UiState;
use resuming::{Asked, Prompt};
pub use screens::main_menus::SaveList;
use screens::mode::{Mode, Reply};
use screens::{
    aim, endings, help, history, kindle, look, main_menus, menus, options, outsets, rebind, shove, target,
};
use settings::Quality;
pub use settings::Settings;
use sounds::Cues;
use text::messages;
pub use text::messages::of_events as messages_of;

/// For the screens of other modules, which are drawn round or over a game's.
pub mod kit {
    pub use super::hud::key_bar::clear as clear_key_bar;
    pub use super::hud::top_bar::clock;
    pub use super::map::{EMPTY_HOLDER, HEARTH, SIGN, draw_mark, rune_glyph};
    pub use super::widgets::canvas::{Canvas, Line};
    pub use super::widgets::layout::Layout;
    pub use super::widgets::theme::{Ink, TRACK, WATCHED, of_hue};
}

use crate::content::Content;
use crate::frame::Screen;
use crate::game::{Action, Event, Refusal, View, What};
use crate::grid::Point;
use crate::sound::Sound;

/// What keys mean. Those that are stored in a file mean what they did when its format was new.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum KeyMeanings {
    #[default]
    Today,
    Format1,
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

#[derive(Default)]
pub struct Ui {
    on_title: bool,
    stakes: Stakes,
    /// The tile that the mouse has moved onto since the last key or click.
    hovered: Option<Point>,
    modes: Vec<Box<dyn Mode>>,
    log: Log,
    /// The last one that was walked onto, until it is put away.
    sign: Option<String>,
    /// Whether that is a designer's `page` or `intro`, which stays up in text too.
    is_a_page_up: bool,
    banner: Option<Banner>,
    shows_the_last_scene: bool,
    camera: Camera,
    pub effects: Effects,
    pub motion: Motion,
    pub shown_walk: ShownWalk,
    pub cues: Cues,
    pub overlay: Option<Overlay>,
    pub settings: Settings,
    /// How the gamepad is held, if that is what the player used last.
    pub grip: Option<Grip>,
    /// Whether the window has found the machine too slow for full quality.
    pub is_too_slow: bool,
    pub save_list: SaveList,
    /// The definitions that a new run would have, if a new game is a run.
    pub campaign: Option<Arc<Content>>,
    /// How `modes` came to be as they are.
    asked: Asked,
    pub key_meanings: KeyMeanings,
    /// Whether keys are being typed as text, and so stand for no command.
    pub takes_text: bool,
    /// Whether the last command was to follow a foe.
    was_following: bool,
    /// The stairs that were last walked towards, and the turn on which the player came to their level.
    chosen_stairs: Option<(Point, u32)>,
    route: Route,
    news: News,
    /// What the player must see before a walk, or a key that is held down, goes on.
    alarm: Option<Alarm>,
    /// Rows of text above the map that are left for someone else.
    top_rows: i32,
}

impl Ui {
    /// A packed game has a `name` of its own.
    pub fn show_title(&mut self, name: Option<&str>, author: Option<&str>) {
        self.on_title = true;
        self.modes = vec![Box::new(main_menus::title(name, author, &self.save_list))];
    }

    /// Starts on a new game. Zoom and overlay stay as the player set them.
    pub fn show_game(&mut self, view: &View, stakes: Stakes) {
        self.stakes = stakes;
        self.on_title = false;
        self.modes.clear();
        (self.asked, self.route, self.news, self.banner, self.shows_the_last_scene) = Default::default();
        self.news.take_in(view, &[]);
        (self.alarm, self.is_a_page_up) = (Some(Alarm::Logged), false);
        (self.log, self.sign) = (Log::default(), view.sign(view.player.at).map(str::to_owned));
        (self.effects, self.motion, self.shown_walk) = Default::default();
        self.log.add([messages::welcome(view)].into_iter().chain(messages::of_the_outset(view)));
    }

    pub fn handle(&mut self, input: Input, view: &View, screen: Screen) -> Option<Request> {
        self.hovered = None;
        let key = match input {
            Input::Hover(pixel) | Input::Drag(pixel) => {
                return self.hover(self.tile_under(pixel, view, screen)?, view);
            }
            Input::Repeat(key) if !self.may_repeat(key) => return None,
            Input::Repeat(key) | Input::Key(key) | Input::Button(key) => Ok(key),
            Input::Click(pixel) => self.button_under(pixel, view, screen).ok_or(pixel),
        };
        self.end_motion();
        if self.is_asking() {
            self.cues.add(Sound::Click);
        }
        let reply = match key {
            Ok(key) => self.press(key)?,
            Err(pixel) => self.click(self.tile_under(pixel, view, screen)?, view),
        };
        let command = match reply {
            Reply::Stay => return None,
            Reply::Obey(command) => command,
            Reply::Set(settings) => {
                self.settings = settings;
                return None;
            }
            Reply::Close => {
                self.modes.pop();
                return None;
            }
            Reply::CloseAnd(command) => {
                self.modes.pop();
                command
            }
        };
        self.obey(command, view, screen)
    }

    /// Drops all that the last input left moving, or yet to be heard.
    pub fn end_motion(&mut self) {
        (self.effects, self.motion, self.shown_walk, self.cues) = Default::default();
    }

    /// The usual key that the player means by `pressed`, if any.
    pub fn meaning_of(&self, pressed: Key) -> Option<Key> {
        let is_binding = self.modes.last().is_some_and(|mode| mode.is_binding());
        match pressed {
            Key::Pad(chord) if !chord.can_be_bound() => self.settings.pad.meaning_of(chord, true),
            _ if self.takes_text || is_binding => Some(pressed),
            Key::Pad(chord) => self.settings.pad.meaning_of(chord, self.is_asking()),
            Key::Tab if self.is_asking() => Some(pressed),
            // A menu's later entries are on capitals, and nobody runs in a menu.
            Key::Char('A'..='Z') if self.is_asking() && !self.settings.keys.binds(pressed) => Some(pressed),
            _ => self.settings.keys.meaning_of(pressed),
        }
    }

    fn key_names(&self) -> KeyNames {
        match self.grip {
            Some(grip) => {
                KeyNames::Pad { buttons: self.settings.pad.clone(), grip, is_asking: self.is_asking() }
            }
            None => KeyNames::Keyboard(self.settings.keys.clone()),
        }
    }

    pub fn stick_use(&self) -> StickUse {
        self.modes.last().map_or(StickUse::Points, |mode| mode.stick_use())
    }

    /// Only moving, waiting and zooming go on while a key is held, and the first two stop at danger.
    fn may_repeat(&self, key: Key) -> bool {
        match keymap::command_for(key) {
            Some(Command::Zoom(_)) => true,
            Some(Command::Request(Request::Act(Action::Step(_) | Action::Wait) | Request::Walk(_))) => {
                self.alarm.is_none()
            }
            _ => false,
        }
    }

    fn press(&mut self, key: Key) -> Option<Reply> {
        self.alarm = None;
        self.banner = None;
        self.asked.note(key, self.modes.is_empty());
        match self.modes.last_mut() {
            Some(mode) if mode.is_binding() => Some(mode.take(Control::Bind(key), &self.settings)),
            Some(mode) => Some(mode.take(Control::of(key), &self.settings)),
            None => {
                if self.is_a_page_up && key == Key::Escape && self.sign.take().is_some() {
                    return None;
                }
                self.sign.take_if(|_| key == message_box::PUT_AWAY);
                keymap::command_for(key).map(Reply::Obey)
            }
        }
    }

    fn click(&mut self, tile: Point, view: &View) -> Reply {
        match self.modes.last_mut() {
            Some(mode) => mode.click(tile, view),
            None => {
                self.asked = Asked::default();
                Reply::Obey(command_for_a_click(tile, view))
            }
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
        let was_following = std::mem::replace(&mut self.was_following, command == Command::Follow);
        let offers = view.offers().get(&view.player.at);
        let choices = match command {
            Command::Request(Request::Act(Action::Undo)) if !view.rules().run.can_undo => return None,
            Command::Request(request) => {
                // Whatever the player does but wait may change where it is safe to walk.
                if matches!(&request, Request::Act(action) if *action != Action::Wait) {
                    self.route = Route::default();
                }
                if let Request::Walk(Trip::Travel(at)) = request
                    && view.way_down_on(at).is_some()
                {
                    self.chosen_stairs = Some((at, view.arrived));
                }
                return Some(request);
            }
            Command::Stairs(Action::Descend) if menus::has_a_choice_of_stairs(view) => {
                if let Some((at, _)) = self
                    .chosen_stairs
                    .filter(|&(at, arrived)| arrived == view.arrived && view.way_down_on(at).is_some())
                {
                    return Some(Request::Walk(Trip::Travel(at)));
                }
                self.modes.push(Box::new(menus::ways_down(view)));
                return None;
            }
            Command::Stairs(action) => return Some(request_for_stairs(action, view)),
            // Keys that are stored in older levels did nothing by these, and must still do nothing.
            Command::Follow if !view.rules().lantern.follows => return None,
            Command::Shove if view.rules().shove.is_none() => return None,
            Command::Aim | Command::Load if view.rules().lantern.is_missing => Err(Refusal::NoLantern),
            Command::Follow => {
                return Some(Request::Act(Action::Follow(
                    foe_to_follow(view, was_following).unwrap_or(view.player.at),
                )));
            }
            Command::Shove if view.creatures.iter().all(|seen| seen.at.steps_to(view.player.at) > 1) => {
                Err(Refusal::NothingToShove)
            }
            Command::Flame if offers.is_none() || !view.holders_in_reach.is_empty() => {
                menus::flame_choices(view)
            }
            Command::Load if !view.rules().lantern.has_fuel() => menus::swap_choices(view),
            Command::Load => menus::spare_choices(view, "Load", Action::Load),
            Command::Breathe if view.rules().player.breath == 0 => Err(Refusal::NotInTheseRules),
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
            Command::Shove => Box::new(shove::Shove::new(view)),
            Command::Kindle(hearth) => Box::new(kindle::Kindle::new(hearth, view)),
            Command::Target(missile) => Box::new(target::Target::new(missile, view, self.key_meanings)),
            Command::Help(page) => {
                Box::new(help::Help::at(page, self.save_list.met.clone(), !self.is_asking()))
            }
            Command::Log => Box::new(history::History::default()),
            Command::Menu => Box::new(main_menus::pause(view, self.stakes, &self.save_list)),
            Command::Options => Box::new(options::Options::new(self.is_too_slow)),
            Command::Rebind => Box::new(rebind::Rebind::new(self.grip.is_some())),
            Command::Saves => Box::new(main_menus::saves(&self.save_list)),
            Command::Scores => Box::new(main_menus::scores(&self.save_list)),
            Command::Kits if let Some(content) = &self.campaign => {
                Box::new(outsets::kits(content, &self.save_list))
            }
            Command::Nights(kit) if let Some(content) = &self.campaign => {
                Box::new(outsets::nights(&kit, content, &self.save_list))
            }
            Command::Panorama => return self.shows_the_last_scene ^= true,
            Command::Abandon => Box::new(main_menus::abandon()),
            Command::Items => Box::new(menus::items(view)),
            Command::Look => Box::new(look::Look::new(view, self.blank_map(view, screen).shown())),
            Command::Flame | Command::Shrine => return self.open_shrine(view),
            Command::Overlay => return self.overlay = self.overlay.xor(Some(Overlay::Bands)),
            Command::Zoom(steps) => return self.settings.zoom_by(steps),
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
            Ok(choices) => self.modes.push(Box::new(menus::choose(choices, view))),
            Err(refusal) => self.report(Err(refusal), view),
        }
        None
    }

    /// Tells the player what came of an action.
    pub fn report(&mut self, result: Result<Vec<Event>, Refusal>, view: &View) {
        self.alarm = result.as_ref().map_or(Some(Alarm::Logged), |events| self.news.take_in(view, events));
        match result {
            Ok(events) => {
                self.log.add(messages::of_events(&events, view));
                self.banner = Banner::of(&events, view);
                self.put_up_pages(&events, view);
                if events.iter().any(|event| event.what == What::Undone) {
                    self.modes.clear();
                }
                if view.plot.question.is_some() {
                    self.prompt(Prompt::Question, view);
                } else if events.iter().any(|event| event.what == What::AtShrine) {
                    self.prompt(Prompt::Shrine, view);
                }
            }
            Err(Refusal::Perilous(direction, peril)) => self.prompt(Prompt::Dare(direction, peril), view),
            Err(refusal) => {
                self.cues.add(Sound::Refusal);
                self.log.add(text::refusals::of(&refusal, view));
            }
        }
        self.show_any_ending(view);
    }

    /// Pages that come together are shown together, and a new level takes the last one's away.
    fn put_up_pages(&mut self, events: &[Event], view: &View) {
        let since_arriving = events.rsplit(|event| event.what.is_an_arrival()).next().unwrap_or_default();
        let pages = Vec::from_iter(since_arriving.iter().filter_map(|event| messages::page_of(event, view)));
        if !pages.is_empty() || since_arriving.len() < events.len() || view.plot.question.is_some() {
            self.sign = Some(pages.join("\n\n")).filter(|text| !text.is_empty());
            self.is_a_page_up = since_arriving.iter().any(|event| matches!(event.what, What::Paged(_)));
        }
    }

    /// Tells the player what happened as play began.
    pub fn report_the_opening(&mut self, events: &[Event], view: &View) {
        if !events.is_empty() {
            self.report(Ok(events.to_vec()), view);
        }
    }

    fn show_any_ending(&mut self, view: &View) {
        if let Some(outcome) = &view.outcome {
            self.modes = vec![Box::new(endings::ending(outcome, view, self.stakes, &self.save_list))];
            self.asked = Asked::default();
        }
    }

    /// Adds an entry to the log that comes of no action here.
    pub fn say(&mut self, messages: impl IntoIterator<Item = Message>) {
        self.log.add(messages);
    }

    /// Opens a box that must be answered. Each line of `text` is a paragraph.
    pub fn tell(&mut self, title: &str, text: &str, offer: Option<(&str, Request)>) {
        self.modes.push(Box::new(main_menus::notice(title, text, offer)));
    }

    pub fn is_on_title(&self) -> bool {
        self.on_title
    }

    /// Leaves `rows` above the map, and shows as much of it as will fit.
    pub fn make_room(&mut self, rows: i32) {
        (self.top_rows, self.camera.fits_the_map) = (rows, true);
    }

    pub fn dim_the_log(&mut self) {
        self.sign = None;
        self.log.dim();
    }

    pub fn close_menus(&mut self) {
        self.modes.clear();
    }

    pub fn forget_the_mouse(&mut self) {
        self.hovered = None;
    }

    /// Whether a menu or a question has the keys.
    pub fn is_asking(&self) -> bool {
        !self.modes.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_capital_of_a_rebound_move_runs_in_play_and_is_itself_in_a_menu() {
        let mut ui = Ui::default();
        ui.settings.keys = toml::from_str("west = 'a'").unwrap();
        assert_eq!(ui.meaning_of(Key::Char('A')), Some(Key::Char('H')));
        ui.tell("A title", "Some words.", None);
        assert_eq!(ui.meaning_of(Key::Char('A')), Some(Key::Char('A')));
    }
}
