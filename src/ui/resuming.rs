//! What a save keeps of the interface, so that continuing shows the very screen that was left.

use serde::{Deserialize, Serialize};

use super::hud::log::Log;
use super::screens::menus;
use super::{Input, Key, News, Overlay, Route, Ui, parse_keys};
use crate::frame::Screen;
use crate::game::{Peril, View};
use crate::grid::Direction;

/// Past this many keys in one question, it is simply closed on continuing.
const MOST_KEYS: usize = 256;

/// A question that the game puts, unasked.
#[derive(Clone, Serialize, Deserialize)]
pub(super) enum Prompt {
    Shrine,
    Dare(Direction, Peril),
    Question,
}

/// The prompt or the key that opened the modes, and the keys since.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Asked {
    prompt: Option<Prompt>,
    keys: String,
}

impl Asked {
    pub fn note(&mut self, key: Key, is_the_first: bool) {
        if is_the_first {
            *self = Self::default();
        }
        if self.keys.len() <= MOST_KEYS {
            self.keys += &key.written();
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct UiState {
    log: Log,
    overlay: Option<Overlay>,
    asked: Asked,
    #[serde(default)]
    route: Route,
    #[serde(default)]
    news: News,
}

impl Ui {
    pub(super) fn prompt(&mut self, prompt: Prompt, view: &View) {
        match &prompt {
            Prompt::Shrine => self.open_shrine(view),
            Prompt::Question => self.modes.extend(
                view.plot.question.iter().map(|question| Box::new(menus::answers(question, view)) as Box<_>),
            ),
            Prompt::Dare(_, Peril::Ground(tile)) if view.content.tiles.get(tile).is_none() => {}
            Prompt::Dare(direction, peril) => self.modes.push(Box::new(menus::dare(*direction, peril, view))),
        }
        self.asked = Asked { prompt: Some(prompt), keys: String::new() };
    }

    pub fn state(&self) -> UiState {
        let is_kept = self.is_asking() && self.asked.keys.len() <= MOST_KEYS;
        UiState {
            log: self.log.clone(),
            overlay: self.overlay,
            route: self.route.clone(),
            news: self.news.clone(),
            asked: if is_kept { self.asked.clone() } else { Asked::default() },
        }
    }

    /// Opens the same modes again, which then show the list of saves as it is now.
    pub fn reopen(&mut self, view: &View) {
        let state = self.state();
        self.modes.clear();
        self.resume(state, view);
    }

    /// Call after [`Self::show_game`]. Whatever the keys ask of the game or the settings is ignored.
    pub fn resume(&mut self, UiState { log, overlay, asked, route, news }: UiState, view: &View) {
        let (settings, screen) = (self.settings.clone(), Screen::of_characters(Screen::DEFAULT_CHARACTERS));
        asked.prompt.into_iter().for_each(|prompt| self.prompt(prompt, view));
        self.show_any_ending(view);
        let keys = parse_keys(&asked.keys)
            .unwrap_or_default()
            .into_iter()
            .filter(|input| matches!(input, Input::Key(_)));
        keys.take(MOST_KEYS).for_each(|key| drop(self.handle(key, view, screen)));
        (self.log, self.overlay, self.settings) = (log, overlay, settings);
        (self.route, self.news) = (route, news);
    }
}
