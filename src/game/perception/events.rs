//! The one place that decides which events reach the player. The rules report everything.

use crate::game::event::{Agent, CreatureId, Event, Occurrence, What};
use crate::game::state::{Who, World};
use crate::grid::Point;

impl World {
    pub fn agent(&self, who: Who) -> Agent {
        match who {
            Who::Player => Agent::Player,
            Who::Creature(id) => Agent::Creature(id, self.creature(id).kind.clone()),
        }
    }

    /// Something that the player does or suffers, where they stand.
    pub fn report(&mut self, what: What) {
        self.report_at(Agent::Player, self.player().at, what);
    }

    /// Something that a creature does or suffers, where it stands.
    pub fn report_of(&mut self, id: CreatureId, what: What) {
        self.report_at(self.agent(Who::Creature(id)), self.creature(id).at, what);
    }

    pub fn report_at(&mut self, actor: Agent, at: Point, what: What) {
        self.report_aloud(Event { actor, at, what }, 0);
    }

    /// An event that can be heard `loudness` steps away.
    pub fn report_aloud(&mut self, mut event: Event, loudness: u32) {
        if self.occurrences.is_none() {
            return;
        }
        let is_seen = match (&mut event.what, &event.actor) {
            (What::Blast { tiles, .. }, _) => {
                tiles.retain(|&at| self.is_revealed() || self.sight().sees(at));
                !tiles.is_empty()
            }
            (_, &Agent::Creature(id, _)) => self.player_sees(self.creature(id).at),
            _ => self.sight().sees(event.at),
        };
        let is_heard = !is_seen && loudness > 0 && self.player_hears(event.at, loudness);
        self.record(Occurrence { event, is_seen, is_heard });
    }

    pub(in crate::game) fn record(&mut self, occurrence: Occurrence) {
        if let Some(occurrences) = &mut self.occurrences {
            occurrences.push(occurrence);
        }
    }
}

impl Occurrence {
    /// The event as the player perceived it, if they did. `is_known` says whether they remember its tile.
    pub(in crate::game) fn perceived(self, is_known: bool) -> Option<Event> {
        let Self { event, is_seen, is_heard } = self;
        let by_someone_unseen = |event: Event| match event.actor {
            Agent::Creature(..) => Event { actor: Agent::Unseen, ..event },
            _ => event,
        };
        match (&event.what, &event.actor) {
            _ if is_seen => Some(event),
            (What::Blast { .. } | What::Called, _) => is_heard.then(|| by_someone_unseen(event)),
            (What::RuneDoorOpened | What::RuneDoorShut, _) => is_known.then_some(event),
            // No attack comes without its warning.
            (What::TookAim(_) | What::Shot { .. } | What::Flash, _) => Some(by_someone_unseen(event)),
            // The player feels these, and knows what did them.
            (
                What::HitThePlayer { .. }
                | What::SmotheredTheLantern { .. }
                | What::Stole(_)
                | What::Unmasked
                | What::CameFromTheDark,
                _,
            ) => Some(event),
            (_, Agent::Creature(..)) => None,
            (_, Agent::Player | Agent::Unseen | Agent::Level) => Some(event),
        }
    }
}
