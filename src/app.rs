//! The game loop. The window, `shot` and `--stdio` all drive this, so a screenshot shows what a
//! player sees.

use std::sync::Arc;

use crate::content::{FlickerShape, Shine};
use crate::frame::{Frame, Screen, Wave, WaveShape};
use crate::game::Game;
use crate::grid::Rect;
use crate::level::Level;
use crate::mapgen::Lamphouse;
use crate::ui::{Input, Overlay, Request, Ui};

/// What "new game" starts.
enum NextGame {
    /// A run from the top, with this seed.
    Run(Arc<Lamphouse>, u64),
    Level(Box<Level>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    Continue,
    Quit,
}

pub struct App {
    /// On the title screen, this is its scene, in which no turn is ever taken.
    game: Game,
    ui: Ui,
    next_game: NextGame,
}

impl App {
    /// The title screen, from which the first new game has `seed`.
    pub fn on_title(scene: Level, lamphouse: Arc<Lamphouse>, seed: u64) -> Self {
        let mut app = Self {
            game: Game::new(scene, None),
            ui: Ui::default(),
            next_game: NextGame::Run(lamphouse, seed),
        };
        app.game.reveal();
        app.ui.show_title();
        app
    }

    /// Play on `level`. With a `lamphouse` it is a depth of a run; without, the whole game.
    pub fn playing(level: Level, lamphouse: Option<Arc<Lamphouse>>) -> Self {
        let next_game = match &lamphouse {
            Some(lamphouse) => NextGame::Run(Arc::clone(lamphouse), level.seed.wrapping_add(1)),
            None => NextGame::Level(Box::new(level.clone())),
        };
        let mut app = Self { game: Game::new(level, lamphouse), ui: Ui::default(), next_game };
        app.ui.show_game(app.game.view());
        app
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn reveal(&mut self) {
        self.game.reveal();
    }

    pub fn set_overlay(&mut self, overlay: Option<Overlay>) {
        self.ui.overlay = overlay;
    }

    /// `screen` is the one that the player was looking at, which gives a click its meaning.
    pub fn handle(&mut self, input: Input, screen: Screen) -> Result<Flow, String> {
        match self.ui.handle(input, self.game.view(), screen) {
            Some(Request::Act(action)) => {
                let result = self.game.act(action);
                self.ui.report(result, self.game.view());
            }
            Some(Request::NewGame) => self.start_next_game()?,
            Some(Request::Quit) => return Ok(Flow::Quit),
            None => {}
        }
        Ok(Flow::Continue)
    }

    fn start_next_game(&mut self) -> Result<(), String> {
        self.game = match &mut self.next_game {
            NextGame::Level(level) => Game::new(Level::clone(level), None),
            NextGame::Run(lamphouse, seed) => {
                let level = lamphouse.level(*seed, 1)?;
                *seed = seed.wrapping_add(1);
                Game::new(level, Some(Arc::clone(lamphouse)))
            }
        };
        self.ui.show_game(self.game.view());
        Ok(())
    }

    pub fn frame(&self, screen: Screen) -> Frame {
        self.with_flicker(self.ui.frame(self.game.view(), screen))
    }

    /// Only these `tiles` of the map, each `tile` pixels a side.
    pub fn map_frame(&self, tiles: Rect, tile: i32) -> Frame {
        self.with_flicker(self.ui.map_frame(self.game.view(), tiles, tile))
    }

    /// Flicker needs the real lights, some of them round corners, so it is added here and not by
    /// the interface, which knows only what the player does.
    fn with_flicker(&self, mut frame: Frame) -> Frame {
        let lighting = self.game.lighting();
        let waves = lighting.flickering().map(|Shine { light, flicker }| {
            let shape = match flicker.shape {
                FlickerShape::Waver => WaveShape::Waver,
                FlickerShape::Pulse => WaveShape::Pulse,
                FlickerShape::Stutter => WaveShape::Stutter,
            };
            (light, Wave { shape, depth: flicker.depth, speed: flicker.speed })
        });
        frame.map.add_flicker(lighting.field(), waves);
        frame
    }
}
