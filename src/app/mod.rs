//! The game loop. The window, `shot` and `--stdio` all drive this, so a screenshot shows what a
//! player sees.

mod host;
mod motion;
mod saved_play;
mod titles;

use std::sync::Arc;

pub use host::Host;
pub use saved_play::SavedPlay;
pub use titles::{Manifest, PackedGame, title_screen};

use crate::content::Outset;
use crate::frame::{Frame, Moment, Screen};
use crate::game::{Action, EditorCommand, Event, Game, Outcome, Panorama, Refusal, Snapshot, What};
use crate::grid::Rect;
use crate::level::Level;
use crate::mapgen::Lamphouse;
use crate::sound::Soundscape;
use crate::ui::{Bodies, Input, Motion, Overlay, Request, ShownWalk, Stakes, Start, Trip, Ui};

const NAME: &str = "Rushlight";
/// Then the end screen turns to the depths that were lit.
const SECONDS_ON_THE_LAST_SCENE: f64 = 5.0;

/// What "new game" starts.
enum NextGame {
    /// A run from the top, with this seed.
    Run(Arc<Lamphouse>, u64),
    Level(Arc<Level>),
}

/// Is shown each action that was not refused, what came of it, and the game after it.
pub type Watcher<'a> = &'a mut dyn FnMut(&Action, &[Event], &Game);

/// What can be started, beside a new run.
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
    checkpoint: Option<Arc<Snapshot>>,
    offered: Option<Offered>,
    /// What a packed game is called.
    name: Option<String>,
    /// The second since which the sky has run in real time: on the title screen, and after a win.
    sky_runs_since: Option<f64>,
    /// How the next run begins.
    outset: Outset,
    /// Once a run is over, its depths, and the second at which it ended.
    panorama: Option<(Panorama, f64)>,
}

impl App {
    fn new(game: Game, next_game: NextGame) -> Self {
        let mut ui = Ui::default();
        if let NextGame::Run(lamphouse, _) = &next_game {
            ui.campaign = Some(Arc::clone(&lamphouse.content));
        }
        Self {
            outset: game.view().outset(),
            game,
            ui,
            next_game,
            checkpoint: None,
            offered: None,
            name: None,
            sky_runs_since: None,
            panorama: None,
        }
    }

    /// The title screen, from which the first new game has `seed`.
    pub fn on_title(scene: Level, lamphouse: Arc<Lamphouse>, seed: u64, offered: Offered) -> Self {
        Self::new(Game::new(scene, None), NextGame::Run(lamphouse, seed)).offering(offered).with_title()
    }

    pub fn offering(self, offered: Offered) -> Self {
        Self { offered: Some(offered), ..self }
    }

    /// The title screen of a packed game.
    pub fn on_own_title(scene: Level, name: String, first: Level) -> Self {
        Self { name: Some(name), ..Self::new(Game::new(scene, None), NextGame::Level(Arc::new(first))) }
            .with_title()
    }

    fn with_title(mut self) -> Self {
        self.game.reveal();
        self.show_title();
        Self { sky_runs_since: Some(0.0), ..self }
    }

    pub fn show_title(&mut self) {
        self.ui.show_title(self.name.as_deref(), self.game.view().content.telling.author.as_deref());
    }

    /// Play on `level`. With a `lamphouse` it is a depth of a run; without, the whole game.
    pub fn playing(level: Level, lamphouse: Option<Arc<Lamphouse>>) -> Self {
        let next_game = match &lamphouse {
            Some(lamphouse) => NextGame::Run(Arc::clone(lamphouse), level.seed.wrapping_add(1)),
            None => NextGame::Level(Arc::new(level.clone())),
        };
        let mut app = Self::new(Game::new(level, lamphouse), next_game);
        app.greet();
        app
    }

    /// Play on a level of one's own, from wherever `game` has got to.
    pub fn continuing(game: Game) -> Self {
        let next_game = NextGame::Level(Arc::new(game.level().clone()));
        let mut app = Self::new(game, next_game);
        app.ui.show_game(app.game.view(), app.stakes());
        app
    }

    /// Puts another game in play. Zoom and overlay stay.
    pub fn show(&mut self, game: Game) {
        (self.game, self.sky_runs_since, self.panorama) = (game, None, None);
        self.greet();
    }

    fn greet(&mut self) {
        self.ui.show_game(self.game.view(), self.stakes());
        self.ui.report_the_opening(self.game.opening(), self.game.view());
    }

    pub fn name(&self) -> &str {
        self.name.as_deref().or(self.game.view().content.telling.title.as_deref()).unwrap_or(NAME)
    }

    /// The title of a packed game, if this is one.
    pub fn packed_title(&self) -> Option<&str> {
        self.name.as_deref()
    }

    pub fn ui(&self) -> &Ui {
        &self.ui
    }

    pub fn ui_mut(&mut self) -> &mut Ui {
        &mut self.ui
    }

    pub fn edit(&mut self, command: EditorCommand) {
        self.game.edit(command);
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The level of one's own that play began on, as it was then.
    pub fn first_level(&self) -> Option<&Level> {
        if let NextGame::Level(first) = &self.next_game { Some(first) } else { None }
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
        let request = self.request_for(input, screen);
        request.map_or(Ok(Flow::Continue), |request| self.carry_out(request, seconds, &mut |_, _, _| {}))
    }

    pub fn request_for(&mut self, input: Input, screen: Screen) -> Option<Request> {
        self.ui.handle(input, self.game.view(), screen)
    }

    pub fn carry_out(&mut self, request: Request, seconds: f64, watch: Watcher) -> Result<Flow, String> {
        match request {
            Request::Act(action) => drop(self.act(action, seconds, watch)),
            Request::Walk(trip) => self.walk(trip, seconds, watch),
            Request::Start(start) => self.start(start)?,
            Request::Begin(outset) => {
                self.choose(outset);
                self.start(Start::Next)?;
            }
            Request::Quit => return Ok(Flow::Quit),
            // Only a host that keeps saves offers them.
            Request::Resume(_) | Request::Abandon | Request::SavePicture | Request::SavePlaytest => {}
        }
        Ok(Flow::Continue)
    }

    pub fn act(&mut self, action: Action, seconds: f64, watch: Watcher) -> Result<Vec<Event>, Refusal> {
        let before = Bodies::of(self.game.view());
        let ahead = match action {
            Action::Step(way) | Action::Dare(way) => Some(self.game.view().player.at.step(way)),
            _ => None,
        };
        let ground = ahead.and_then(|at| self.game.view().memory(at));
        let result = self.game.act(action.clone());
        let view = self.game.view();
        if let Ok(events) = &result {
            if let Some(ground) = ground
                && ahead == Some(view.player.at)
                && before.are_on_the_level_of(view)
            {
                self.ui.cues.add_step(&view.content.tiles[ground.tile], view, seconds);
            }
            self.ui.cues.add_turn(events, view, seconds);
            if self.ui.settings.shows_motion() {
                self.ui.effects.start(events, view, seconds);
            }
            self.ui.motion = Motion::between(&before, events, view, seconds);
            watch(&action, events, &self.game);
            if self.stakes() == Stakes::Chain && events.iter().any(|event| event.what == What::Descended) {
                self.checkpoint = Some(Arc::new(self.game.snapshot()));
            }
        }
        self.sky_runs_since = view.outcome.as_ref().is_some_and(Outcome::is_win).then_some(seconds);
        if view.outcome.is_some() && self.panorama.is_none() {
            self.panorama = self.game.panorama().map(|panorama| (panorama, seconds));
        }
        self.ui.report(result.clone(), view);
        result
    }

    fn walk(&mut self, trip: Trip, seconds: f64, watch: Watcher) {
        let (mut walk, mut events) = (self.ui.start_walk(trip, self.game.view()), Vec::new());
        let is_shown = self.ui.settings.shows_motion() && ShownWalk::suits(self.game.view());
        let time_of = |step| if is_shown { seconds + ShownWalk::delay_of(step) } else { seconds };
        for step in 0.. {
            let Some(direction) = self.ui.next_step(&mut walk, self.game.view(), &events) else { return };
            if is_shown && step > 0 {
                self.ui.shown_walk.add(
                    self.game.view(),
                    self.ui.motion.clone(),
                    time_of(step - 1),
                    time_of(step),
                );
            }
            let Ok(latest) = self.act(Action::Step(direction), time_of(step), watch) else { return };
            events = latest;
        }
    }

    /// Whether a player who has lost can go on: by undoing, or from the start of a later level of a chain.
    pub fn gives_another_chance(&self) -> bool {
        self.checkpoint.is_some() || self.game.view().rules().run.can_undo
    }

    pub fn stakes(&self) -> Stakes {
        match &self.next_game {
            NextGame::Level(first) if !first.leads_on() => Stakes::Level,
            NextGame::Level(_) => Stakes::Chain,
            NextGame::Run(..) if self.game.view().seed.is_none() => Stakes::Tutorial,
            NextGame::Run(..) => Stakes::Run,
        }
    }

    pub fn choose(&mut self, outset: Outset) {
        self.outset = outset;
    }

    pub fn start(&mut self, start: Start) -> Result<(), String> {
        let run = |lamphouse: &Arc<Lamphouse>, seed, outset: &Outset| {
            let mut level = lamphouse.level(seed, 0)?;
            level.player.items.extend(outset.worn(&level.content)?);
            Ok::<_, String>(Game::new(level, Some(Arc::clone(lamphouse))))
        };
        self.checkpoint.take_if(|_| start != Start::Checkpoint);
        let game = match (&mut self.next_game, start, &self.offered) {
            (_, Start::Tutorial, Some(offered)) => Game::new(offered.tutorial.clone(), None),
            (NextGame::Run(lamphouse, _), Start::Daily, Some(offered)) => {
                run(lamphouse, offered.daily_seed, &Outset::default())?
            }
            (NextGame::Run(lamphouse, seed), ..) => {
                run(lamphouse, std::mem::replace(seed, seed.wrapping_add(1)), &self.outset)?
            }
            (NextGame::Level(first), ..) => self
                .checkpoint
                .as_deref()
                .cloned()
                .map_or_else(|| Game::new(Level::clone(first), None), Snapshot::into_game),
        };
        self.show(game);
        Ok(())
    }

    pub fn listen(&mut self, seconds: f64) -> Soundscape {
        self.ui.listen(self.game.view(), seconds)
    }

    /// With no `moment`, it has no particles, and shows the sky as the rules have it.
    pub fn frame(&self, screen: Screen, moment: Option<Moment>) -> Frame {
        let Some((panorama, ended)) =
            self.panorama.as_ref().filter(|_| self.ui.has_room_for_a_panorama(screen))
        else {
            return self.frame_of(|view| self.ui.frame(view, screen), moment);
        };
        if moment.is_none_or(|moment| moment.seconds - ended >= SECONDS_ON_THE_LAST_SCENE) {
            return self.ui.frame_with_a_panorama(self.game.view(), panorama, screen);
        }
        let mut frame = self.frame_of(|view| self.ui.frame(view, screen), moment);
        frame.map.is_moving = true;
        frame
    }

    /// The picture of a run to share.
    pub fn postcard(&self) -> Option<Frame> {
        self.panorama.as_ref().map(|(panorama, _)| self.ui.postcard(self.game.view(), panorama))
    }

    /// Only these `tiles` of the map, each `tile` pixels a side.
    pub fn map_frame(&self, tiles: Rect, tile: i32, moment: Option<Moment>) -> Frame {
        self.frame_of(|view| self.ui.map_frame(view, tiles, tile), moment)
    }
}
