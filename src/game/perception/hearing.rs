//! How far a noise carries, and who notices it or a change in the light.

use std::sync::Arc;

use crate::content::{Eyes, Mind};
use crate::game::state::{Creature, Disturbance, Flood, Traveller, World};
use crate::grid::{DistanceMap, Point};
use crate::light::Sight;

/// A disturbance, with how far it spread.
pub enum Carried {
    Sound { spread: Arc<DistanceMap>, about: Point, loudness: u32 },
    Glimmer { seen_from: Box<Sight>, at: Point },
}

impl Carried {
    /// Where this draws a creature, if it notices.
    pub fn noticed_by(&self, creature: &Creature) -> Option<Point> {
        match self {
            Self::Sound { spread, about, loudness } => {
                let steps = spread.steps_to(creature.footing())?;
                (steps <= loudness.saturating_mul(creature.def.ears)).then_some(*about)
            }
            Self::Glimmer { seen_from, at } => {
                let can_see = creature.def.eyes != Eyes::None && creature.mind != Mind::Asleep;
                (can_see && seen_from.sees(creature.footing())).then_some(*at)
            }
        }
    }
}

impl World {
    /// Ordinary ears will hear it `loudness` steps away.
    pub fn make_noise(&mut self, at: Point, loudness: u32) {
        self.progress.disturbances.push(Disturbance::Noise { from: at, about: at, loudness });
    }

    /// Gives nothing for a sound that no creature is near enough to hear.
    pub fn carry(&self, disturbance: Disturbance) -> Option<Carried> {
        match disturbance {
            Disturbance::Noise { from, about, loudness } => {
                let farthest = self.rules().noise.farthest;
                let near = self.creatures_within(from, farthest + 1).map(|id| self.creature(id));
                let earshot = |creature: &Creature| {
                    let steps = loudness.saturating_mul(creature.def.ears).min(farthest);
                    (creature.footing().steps_to(from) <= steps).then_some(steps)
                };
                let spread = self.sound_from(from, near.filter_map(earshot).max()?);
                Some(Carried::Sound { spread, about, loudness })
            }
            Disturbance::LightChanged(at) => {
                let mut seen_from = Box::new(Sight::new());
                seen_from.look_within(self.field(), at, self.rules().senses.light_change);
                Some(Carried::Glimmer { seen_from, at })
            }
        }
    }

    fn sound_from(&self, origin: Point, most_steps: u32) -> Arc<DistanceMap> {
        self.flood(Flood { origin, most_steps, traveller: Traveller::Sound }, None)
    }

    pub fn player_hears(&self, source: Point, steps: u32) -> bool {
        let player = self.player().at;
        source.steps_to(player) <= steps && self.sound_from(source, steps).steps_to(player).is_some()
    }
}
