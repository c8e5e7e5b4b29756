//! The game loop. The window, `shot` and `--stdio` all drive this, so a screenshot shows what a
//! player sees.

mod host;

use std::sync::Arc;

pub use host::Host;

use crate::content::{FlickerShape, HOURS_A_DAY, Shine};
use crate::frame::{Frame, MapLayer, Moment, Screen, Wave, WaveShape};
use crate::game::{Action, Event, Game, Meddling, Outcome};
use crate::grid::Rect;
use crate::level::Level;
use crate::mapgen::Lamphouse;
use crate::ui::{Errand, Input, Overlay, Request, Stakes, Start, Ui, Walk};

const NAME: &str = "Rushlight";
/// How long a day lasts where the sky runs in real time.
const SECONDS_A_DAY: f64 = 600.0;

/// What "new game" starts.
enum NextGame {
    /// A run from the top, with this seed.
    Run(Arc<Lamphouse>, u64),
    Level(Box<Level>),
}

/// What became of the game, for whoever keeps track of it.
pub enum Happening<'a> {
    Acted(&'a Action),
    Started,
}

pub type Watcher<'a> = &'a mut dyn FnMut(Happening, &Game);

/// What the title screen offers, beside a new run.
pub struct Offered {
    pub tutorial: Level,
    pub daily_seed: u64,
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
    /// In a chain, the game as it was on arriving on this level.
    checkpoint: Option<Box<Game>>,
    offered: Option<Offered>,
    /// What a packed game is called.
    name: Option<String>,
    /// The second since which the sky has run in real time: on the title screen, and after a win.
    sky_runs_since: Option<f64>,
}

impl App {
    fn new(game: Game, next_game: NextGame) -> Self {
        Self {
            game,
            ui: Ui::default(),
            next_game,
            checkpoint: None,
            offered: None,
            name: None,
            sky_runs_since: None,
        }
    }

    /// The title screen, from which the first new game has `seed`.
    pub fn on_title(scene: Level, lamphouse: Arc<Lamphouse>, seed: u64, offered: Offered) -> Self {
        Self { offered: Some(offered), ..Self::new(Game::new(scene, None), NextGame::Run(lamphouse, seed)) }
            .with_title()
    }

    /// The title screen of a packed game.
    pub fn on_own_title(scene: Level, name: String, first: Level) -> Self {
        Self { name: Some(name), ..Self::new(Game::new(scene, None), NextGame::Level(Box::new(first))) }
            .with_title()
    }

    fn with_title(mut self) -> Self {
        self.game.reveal();
        self.ui.show_title(self.name.as_deref());
        Self { sky_runs_since: Some(0.0), ..self }
    }

    /// Play on `level`. With a `lamphouse` it is a depth of a run; without, the whole game.
    pub fn playing(level: Level, lamphouse: Option<Arc<Lamphouse>>) -> Self {
        let next_game = match &lamphouse {
            Some(lamphouse) => NextGame::Run(Arc::clone(lamphouse), level.seed.wrapping_add(1)),
            None => NextGame::Level(Box::new(level.clone())),
        };
        let mut app = Self::new(Game::new(level, lamphouse), next_game);
        app.ui.show_game(app.game.view(), app.stakes());
        app
    }

    /// Puts another game in play. Zoom and overlay stay.
    pub fn show(&mut self, game: Game) {
        (self.game, self.sky_runs_since) = (game, None);
        self.ui.show_game(self.game.view(), self.stakes());
    }

    pub fn name(&self) -> &str {
        self.name.as_deref().unwrap_or(NAME)
    }

    pub fn ui(&self) -> &Ui {
        &self.ui
    }

    pub fn ui_mut(&mut self) -> &mut Ui {
        &mut self.ui
    }

    pub fn meddle(&mut self, meddling: Meddling) {
        self.game.meddle(meddling);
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
    /// `seconds` is the animation clock, which only effects read.
    pub fn handle(&mut self, input: Input, screen: Screen, seconds: f64) -> Result<Flow, String> {
        self.handle_watched(input, screen, seconds, &mut |_, _| {})
    }

    pub fn handle_watched(
        &mut self,
        input: Input,
        screen: Screen,
        seconds: f64,
        watch: Watcher,
    ) -> Result<Flow, String> {
        match self.ui.handle(input, self.game.view(), screen) {
            Some(Request::Act(action)) => drop(self.act(action, seconds, watch)),
            Some(Request::Walk(errand)) => self.walk(errand, seconds, watch),
            Some(Request::Start(start)) => {
                self.start(start)?;
                watch(Happening::Started, &self.game);
            }
            Some(Request::Quit) => return Ok(Flow::Quit),
            None => {}
        }
        Ok(Flow::Continue)
    }

    /// Gives nothing if the action was refused.
    fn act(&mut self, action: Action, seconds: f64, watch: Watcher) -> Option<Vec<Event>> {
        let result = self.game.act(action.clone());
        let view = self.game.view();
        if let Ok(events) = &result {
            self.ui.effects.start(events, view, seconds);
            watch(Happening::Acted(&action), &self.game);
            if self.stakes() == Stakes::Chain && events.contains(&Event::Descended) {
                self.checkpoint = Some(Box::new(self.game.clone()));
            }
        }
        self.sky_runs_since = view.outcome.as_ref().is_some_and(Outcome::is_win).then_some(seconds);
        self.ui.report(result.clone(), view);
        result.ok()
    }

    fn walk(&mut self, errand: Errand, seconds: f64, watch: Watcher) {
        let mut walk = Walk::new(errand, self.game.view());
        let mut last = Some(Vec::new());
        while let Some(events) = last {
            last = match walk.next(self.game.view(), &events) {
                Ok(direction) => self.act(Action::Step(direction), seconds, watch),
                Err(reason) => return reason.into_iter().for_each(|reason| self.ui.say(reason)),
            };
        }
    }

    fn stakes(&self) -> Stakes {
        match &self.next_game {
            NextGame::Level(first) if first.sequels.is_empty() => Stakes::Level,
            NextGame::Level(_) => Stakes::Chain,
            NextGame::Run(..) if self.game.view().seed.is_none() => Stakes::Tutorial,
            NextGame::Run(..) => Stakes::Run,
        }
    }

    pub fn start(&mut self, start: Start) -> Result<(), String> {
        let run = |lamphouse: &Arc<Lamphouse>, seed| {
            lamphouse.level(seed, 0).map(|level| Game::new(level, Some(Arc::clone(lamphouse))))
        };
        self.checkpoint.take_if(|_| start != Start::Checkpoint);
        let game = match (&mut self.next_game, start, &self.offered) {
            (_, Start::Tutorial, Some(offered)) => Game::new(offered.tutorial.clone(), None),
            (NextGame::Run(lamphouse, _), Start::Daily, Some(offered)) => run(lamphouse, offered.daily_seed)?,
            (NextGame::Run(lamphouse, seed), ..) => {
                run(lamphouse, std::mem::replace(seed, seed.wrapping_add(1)))?
            }
            (NextGame::Level(first), ..) => {
                self.checkpoint.as_deref().cloned().unwrap_or_else(|| Game::new(Level::clone(first), None))
            }
        };
        self.show(game);
        Ok(())
    }

    /// With no `moment`, it has no particles, and shows the sky as the rules have it.
    pub fn frame(&self, screen: Screen, moment: Option<Moment>) -> Frame {
        self.animate(self.ui.frame(self.game.view(), screen), moment)
    }

    /// Only these `tiles` of the map, each `tile` pixels a side.
    pub fn map_frame(&self, tiles: Rect, tile: i32, moment: Option<Moment>) -> Frame {
        self.animate(self.ui.map_frame(self.game.view(), tiles, tile), moment)
    }

    /// What moves needs the real lights and walls, some of them round corners. So it is added here
    /// and not by the interface, which knows only what the player does.
    pub fn animate(&self, mut frame: Frame, moment: Option<Moment>) -> Frame {
        let map = &mut frame.map;
        self.add_flicker(map);
        if let Some(moment) = moment {
            self.run_the_sky(map, moment);
            map.is_moving |= self.ui.effects.is_playing(moment);
            map.add_particles(
                self.game.lighting().field(),
                self.ui.effects.particles(self.game.view(), map.area, moment),
            );
        }
        frame
    }

    fn run_the_sky(&self, map: &mut MapLayer, moment: Moment) {
        let (level, field) = (self.game.level(), self.game.lighting().field());
        let Some((since, hour)) = self.sky_runs_since.zip(self.game.view().hour) else { return };
        let daylight = level
            .climate
            .daylight(&level.content, hour + (moment.seconds - since) / SECONDS_A_DAY * HOURS_A_DAY);
        for glimpse in map.area.points().filter_map(|at| self.game.view().glimpse(at)) {
            for surface in field.surfaces(glimpse.at, glimpse.faces) {
                map.change_light(glimpse.at, surface, |_| field.on_under(&daylight, glimpse.at, surface));
            }
        }
        map.is_moving = true;
    }

    fn add_flicker(&self, map: &mut MapLayer) {
        let lighting = self.game.lighting();
        let waves = lighting.flickering().map(|Shine { light, flicker }| {
            let shape = match flicker.shape {
                FlickerShape::Waver => WaveShape::Waver,
                FlickerShape::Pulse => WaveShape::Pulse,
                FlickerShape::Stutter => WaveShape::Stutter,
            };
            (light, Wave { shape, depth: flicker.depth, speed: flicker.speed })
        });
        map.add_flicker(lighting.field(), waves);
    }
}
