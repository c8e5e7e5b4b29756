//! What is stored of a game. Light is derived again, and the depths below come from whoever restores it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::creature::Mind;
use super::senses::Disturbance;
use super::view::{Memories, Notes};
use super::{Game, Outcome, Peril, Player, World};
use crate::content::Measure;
use crate::level::{Audit, MOST_OF_A_SORT};
use crate::mapgen::Lamphouse;

/// Far past any real count, and far short of overflowing when more is added.
pub(super) const MOST_COUNTED: u32 = 1 << 24;

#[derive(Clone, Serialize, Deserialize)]
pub struct Snapshot {
    is_a_run: bool,
    world: World,
    memories: Memories,
}

impl Game {
    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            is_a_run: self.world.lamphouse.is_some(),
            world: self.world.clone(),
            memories: self.view.memories.clone(),
        }
    }

    /// A checksum of all that play can change. Tiles count by name, so new kinds of tile leave it be.
    pub fn fingerprint(&self) -> u32 {
        let World { level, ground, player, creatures, disturbances, turn, random, outcome, .. } = &self.world;
        let state =
            (ground, player, creatures, disturbances, turn, random, outcome, &level.holders, &level.shrines);
        let mut bytes = serde_json::to_vec(&state).expect("a world is plain data");
        for run in level.tiles.rows().flat_map(|row| row.chunk_by(PartialEq::eq)) {
            bytes.extend(
                level.content.tiles.name(run[0]).as_str().bytes().chain((run.len() as u32).to_le_bytes()),
            );
        }
        crc32fast::hash(&bytes)
    }
}

impl Snapshot {
    /// The turn on which play on its level began.
    pub fn arrived(&self) -> u32 {
        self.world.arrived
    }

    /// Says what is wrong, if it is no game that could have been played.
    pub fn restore(mut self, lamphouse: &Arc<Lamphouse>) -> Result<Game, String> {
        let world = &mut self.world;
        // What is remembered of other depths goes by number, and so by one list of tiles.
        let names = |content: &crate::content::Content| {
            Vec::from_iter(content.tiles.iter().map(|(name, _)| name.clone()))
        };
        if names(&world.level.content) != names(&lamphouse.content) {
            world.known_above.clear();
        }
        world.level.admit(&lamphouse.content)?;
        world.lamphouse = self.is_a_run.then(|| Arc::clone(lamphouse));
        world.audit()?;
        self.memories.audit(&world.level.audit())?;
        Ok(self.into_game())
    }

    /// For one that has never been out of memory.
    pub fn into_game(self) -> Game {
        let mut game = Game::of(self.world, self.memories);
        game.observe();
        // What is in view from the start is not news.
        game.events.clear();
        game
    }
}

impl World {
    fn audit(&self) -> Result<(), String> {
        let audit = self.level.audit();
        audit.that(self.arrived.max(self.dark_since) <= self.turn && self.turn < MOST_COUNTED, "the turn")?;
        audit.that(
            self.creatures.len() <= MOST_OF_A_SORT && self.creatures.keys().all(|id| id.0 < MOST_COUNTED),
            "the cast",
        )?;
        self.player.audit(&audit)?;
        self.ground.audit(&audit)?;
        self.outcome.iter().try_for_each(|outcome| outcome.audit(&audit))?;
        audit.creatures(self.creatures.values().map(|creature| &creature.kind).chain(&self.met))?;
        audit.places(&self.heard)?;
        audit.places(self.disturbances.iter().flat_map(|disturbance| match *disturbance {
            Disturbance::Noise { from, about, .. } => [from, about],
            Disturbance::LightChanged(at) => [at; 2],
        }))?;
        let mut taken = std::collections::BTreeSet::from([self.player.at]);
        for creature in self.creatures.values() {
            let quarry = match creature.mind {
                Mind::Wary(at) | Mind::Hunting(at) | Mind::Searching { near: at, .. } => at,
                Mind::Asleep | Mind::Calm => creature.at,
            };
            audit.places(
                [creature.at, quarry]
                    .iter()
                    .chain(&creature.route)
                    .chain(&creature.patrol)
                    .chain(&creature.intent),
            )?;
            audit.places([creature.footing()])?;
            audit.that(
                taken.insert(creature.at)
                    && creature.health.max(creature.owed).max(creature.dazed) < MOST_COUNTED,
                "a creature",
            )?;
        }
        self.known_above
            .values()
            .try_for_each(|known| known.audit(&Audit { bounds: known.tiles.bounds(), ..audit }))
    }
}

impl Player {
    pub(super) fn audit(&self, audit: &Audit) -> Result<(), String> {
        audit.places([self.at])?;
        audit.items(self.items.iter().chain(&self.worn))?;
        let fuel = self.flame.map_or(0, |flame| flame.fuel);
        let is_modest = |&measure: &Measure| self.gear.change(measure).unsigned_abs() < 1 << 16;
        audit.that(
            self.health <= self.measure(Measure::Health)
                && fuel < MOST_COUNTED
                && Measure::ALL.iter().all(is_modest),
            "the player",
        )
    }
}

impl Outcome {
    pub(super) fn audit(&self, audit: &Audit) -> Result<(), String> {
        match self {
            Self::KilledBy(name) | Self::Perished(Peril::Creature(name)) => audit.creatures([name]),
            Self::Perished(Peril::Ground(tile)) => audit.content.tiles.find(tile).map(drop),
            _ => Ok(()),
        }
    }
}

impl Memories {
    pub(super) fn audit(&self, audit: &Audit) -> Result<(), String> {
        audit.that(self.tiles.bounds() == audit.bounds, "the size of the known map")?;
        audit.tiles(self.tiles.iter().filter_map(|(_, memory)| Some(memory.as_ref()?.tile)))?;
        self.notes.audit(audit)
    }
}

impl Notes {
    pub(super) fn audit(&self, audit: &Audit) -> Result<(), String> {
        audit.places(self.items.keys().chain(self.signs.keys()).chain(self.offers.keys()))?;
        audit.items(self.items.values().chain(self.offers.values().flatten()))
    }
}
