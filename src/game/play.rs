//! A game: the world, and what the player knows of it.

use std::collections::{BTreeSet, VecDeque};
use std::sync::Arc;

use super::event::Occurrence;
use super::state::{Progress, Scene, World};
use super::view::Memories;
use super::{Action, Chronicle, Event, Lighting, Refusal, View, What};
use crate::grid::{Point, Rect};
use crate::level::Level;
use crate::light::Sight;
use crate::mapgen::Lamphouse;
use crate::source::Name;

const MOST_UNDOS: usize = 1000;
/// Each move may have a copy of the map, so a large one has fewer.
const MOST_TILES_UNDONE: usize = 16 << 20;

#[derive(Clone)]
pub struct Game {
    pub(super) world: World,
    pub(super) view: View,
    pub(super) chronicle: Chronicle,
    /// What happened as play began, until the first action.
    opening: Vec<Event>,
    /// Where the rules allow undoing: how things stood before each action on this level, with the latest last.
    past: VecDeque<Arc<(Scene, Progress)>>,
}

impl Game {
    /// Starts play on `level`. With a `lamphouse`, its stairs lead on to the next depth.
    pub fn new(level: Level, lamphouse: Option<Arc<Lamphouse>>) -> Self {
        let memories = Memories::blank(level.tiles.size());
        let mut game =
            Self::of(World::new(level, lamphouse), memories, BTreeSet::new(), Chronicle::default());
        let world = &mut game.world;
        if let Some(prologue) = world.content().telling.prologue.clone() {
            world.report(What::Paged(prologue));
        }
        world.open_the_plot();
        world.go_on_to_the_sequel();
        if world.level().has_a_plot() || world.occurrences.as_ref().is_some_and(|all| !all.is_empty()) {
            game.opening = game.catch_up();
        }
        game
    }

    pub(super) fn of(
        mut world: World,
        memories: Memories,
        met: BTreeSet<Name>,

        chronicle: Chronicle,
    ) -> Self {
        world.occurrences = Some(Vec::new());
        let mut game = Self {
            view: View::first_look(&world, memories, met),
            world,
            chronicle,
            opening: Vec::new(),
            past: VecDeque::new(),
        };
        game.keep_the_chronicle(&[]);
        game
    }

    fn keep_the_chronicle(&mut self, events: &[Event]) {
        self.chronicle.note(&self.world, events);
        if self.world.is_over() {
            self.view.chronicle = self.chronicle.clone();
        }
    }

    /// Carries out the player's action and, if it took a turn, everyone else's.
    pub fn act(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        if action == Action::Undo {
            return self.undo();
        }
        let before = self
            .world
            .rules()
            .run
            .can_undo
            .then(|| (self.world.scene().clone(), self.world.progress.clone()));
        self.world.act(action)?;
        self.opening.clear();
        self.past.extend(before.map(Arc::new));
        if self.past.len() > MOST_UNDOS.min(MOST_TILES_UNDONE / self.level().tiles.bounds().area()) {
            self.past.pop_front();
        }
        Ok(self.catch_up())
    }

    /// The player still remembers what they have seen.
    fn undo(&mut self) -> Result<Vec<Event>, Refusal> {
        let (scene, progress) = Arc::unwrap_or_clone(self.past.pop_back().ok_or(Refusal::NothingToUndo)?);
        self.world = World::of(scene, progress, self.world.lamphouse.clone());
        self.world.occurrences = Some(Vec::new());
        self.world.report(What::Undone);
        Ok(self.catch_up())
    }

    pub fn opening(&self) -> &[Event] {
        &self.opening
    }

    /// Brings the view up to date, and gives what the player has perceived since the last time.
    pub(super) fn catch_up(&mut self) -> Vec<Event> {
        if self.world.progress.arrived != self.view.arrived {
            self.arrive();
        }
        let mut events = Vec::new();
        for occurrence in self.world.occurrences.replace(Vec::new()).unwrap_or_default() {
            // The player learns of a creature by its blow. One that is seen is met as any other is.
            if let Occurrence {
                event: Event { what: What::HitThePlayer { .. }, actor, .. },
                is_seen: false,
                ..
            } = &occurrence
            {
                self.view.met.extend(actor.kind().cloned());
            }
            let is_known = self.view.memory(occurrence.event.at).is_some();
            events.extend(occurrence.perceived(is_known));
        }
        events.extend(self.view.observe(&self.world));
        self.keep_the_chronicle(&events);
        events
    }

    /// Starts the view again, on the level that the world has moved to.
    fn arrive(&mut self) {
        self.past.clear();
        let memories = Memories::blank(self.world.level().tiles.size());
        self.view = View::first_look(&self.world, memories, std::mem::take(&mut self.view.met));
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    /// From now on, treats every tile and face as in view. Creatures see what they did before.
    pub fn reveal(&mut self) {
        self.world.progress.revealed = true;
        self.world.look_round();
        self.catch_up();
    }
}

/// For tools and for drawing flicker. These tell more than the player knows.
impl Game {
    pub fn level(&self) -> &Level {
        self.world.level()
    }

    pub fn lighting(&self) -> &Lighting {
        self.world.lighting()
    }

    pub fn sight(&self) -> &Sight {
        self.world.sight()
    }

    pub fn hour(&self) -> f64 {
        self.world.hour()
    }

    pub fn is_player_seen(&self) -> bool {
        let world = &self.world;
        world
            .creatures()
            .values()
            .any(|creature| world.is_watchful(creature) && world.notices_player(creature))
    }

    /// The tiles of `area` on which some creature would see a player who gave no light.
    pub fn watched_tiles(&self, area: Rect) -> BTreeSet<Point> {
        self.world.watched_tiles(area)
    }
}
