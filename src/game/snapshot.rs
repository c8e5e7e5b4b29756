//! What is stored of a game. Light is derived again, and the depths below come from whoever restores it.

use std::collections::BTreeSet;
use std::io::Write;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::state::{Progress, Scene, World};
use super::view::Memories;
use super::{Chronicle, Game};
use crate::mapgen::Lamphouse;
use crate::source::Name;

#[derive(Clone, Serialize, Deserialize)]
pub struct Snapshot {
    /// For a run, the stamp of the lamphouse that it was played in.
    campaign: Option<u32>,
    #[serde(skip)]
    lamphouse: Option<Arc<Lamphouse>>,
    scene: Scene,
    progress: Progress,
    memories: Memories,
    met: BTreeSet<Name>,

    #[serde(default)]
    chronicle: Chronicle,
}

impl Game {
    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            campaign: self.world.lamphouse.as_ref().map(|lamphouse| lamphouse.stamp),
            lamphouse: self.world.lamphouse.clone(),
            scene: self.world.scene().clone(),
            progress: self.world.progress.clone(),
            memories: self.view.memories().clone(),
            met: self.view.met.clone(),

            chronicle: self.chronicle.clone(),
        }
    }

    /// A checksum of what play has changed out of the player's sight. Recordings store it, so it is made of
    /// a fixed list of facts: a new or renamed field must leave it as it is.
    pub fn fingerprint(&self) -> u32 {
        let (Scene { level, ground, creatures, .. }, mut facts) = (self.world.scene(), Vec::new());
        let mut note =
            |fact: std::fmt::Arguments| writeln!(facts, "{fact}").expect("memory can be written to");
        note(format_args!("{}", self.world.progress.random.get_word_pos()));
        for creature in creatures.values() {
            let quarry = creature.mind.quarry().unwrap_or(creature.at);
            note(format_args!("{} {} {quarry}", creature.at, creature.health));
        }
        let lit = level.holders.iter().filter(|holder| holder.flame.is_some()).map(|holder| &holder.at);
        for at in lit.chain(ground.fires.keys()).chain(ground.items.keys()) {
            note(format_args!("{at}"));
        }
        crc32fast::hash(&facts)
    }
}

impl Snapshot {
    /// The turn on which play on its level began.
    pub fn arrived(&self) -> u32 {
        self.progress.arrived
    }

    /// Whether it is of a run in other depths, or with other definitions, than `lamphouse` has.
    pub fn is_of_another_campaign(&self, lamphouse: &Lamphouse) -> bool {
        self.campaign.is_some_and(|stamp| stamp != lamphouse.stamp)
    }

    /// For a snapshot that was read from a file. Says what is wrong, if it is no game that could have been played.
    pub fn restore(mut self, lamphouse: &Arc<Lamphouse>) -> Result<Game, String> {
        Arc::make_mut(&mut self.scene.level).admit(&lamphouse.content)?;
        self.scene.audit(&self.progress)?;
        let audit = self.scene.level.audit();
        self.memories.audit(&audit)?;
        audit.creatures(&self.met)?;
        self.lamphouse = self.campaign.is_some().then(|| Arc::clone(lamphouse));
        Ok(self.into_game())
    }

    /// For a snapshot that [`Game::snapshot`] made in this process, which needs no checks.
    pub fn into_game(self) -> Game {
        Game::of(
            World::of(self.scene, self.progress, self.lamphouse),
            self.memories,
            self.met,
            self.chronicle,
        )
    }
}
