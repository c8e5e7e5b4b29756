//! A game: the world, and what the player knows of it.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::event::Occurrence;
use super::state::World;
use super::view::Memories;
use super::{Action, Chronicle, Event, Lighting, Refusal, View, What};
use crate::grid::{Point, Rect};
use crate::level::Level;
use crate::light::Sight;
use crate::mapgen::Lamphouse;
use crate::source::Name;

#[derive(Clone)]
pub struct Game {
    pub(super) world: World,
    pub(super) view: View,
    pub(super) chronicle: Chronicle,
}

impl Game {
    /// Starts play on `level`. With a `lamphouse`, its stairs lead on to the next depth.
    pub fn new(level: Level, lamphouse: Option<Arc<Lamphouse>>) -> Self {
        let memories = Memories::blank(level.tiles.size());
        Self::of(World::new(level, lamphouse), memories, BTreeSet::new(), Chronicle::default())
    }

    pub(super) fn of(
        mut world: World,
        memories: Memories,
        met: BTreeSet<Name>,

        chronicle: Chronicle,
    ) -> Self {
        world.occurrences = Some(Vec::new());
        let mut game = Self { view: View::first_look(&world, memories, met), world, chronicle };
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
        self.world.act(action)?;
        Ok(self.catch_up())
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
