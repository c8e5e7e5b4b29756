//! Plates, and tiles that answer to a hue. Each `powers` a counter.

use std::collections::BTreeMap;

use crate::content::{Counter, Hue};
use crate::game::state::World;
use crate::game::{Agent, What};
use crate::level::Wiring;

impl World {
    /// Makes each counter that sensors power the number of them that are on. Says whether any changed.
    pub fn read_the_sensors(&mut self) -> bool {
        let mut counts = BTreeMap::new();
        for (number, wiring) in self.level().wirings.iter().enumerate() {
            if let Some(counter) = &wiring.entry.powers {
                let (count, _) = counts.entry(counter.0.clone()).or_insert((0, wiring.at));
                *count += i32::from(self.is_sensing(number));
            }
        }
        counts.retain(|counter, (count, _)| self.player().counters.get(counter) != *count);
        for (counter, &(count, at)) in &counts {
            self.change_player(|player| player.counters.set(counter, count));
            self.report_at(Agent::Level, at, What::Worked);
        }
        !counts.is_empty()
    }

    pub fn is_sensing(&self, number: usize) -> bool {
        let Wiring { at, ref entry, .. } = self.level().wirings[number];
        let field = self.field();
        // A thing that is there only in its own hue must sense that while it is away.
        let is_awake = |counter: &Counter| {
            self.ground().is_on_stage(number)
                || entry
                    .only_if
                    .iter()
                    .flat_map(|only_if| only_if.iter())
                    .any(|read| read.counter == counter.0)
        };
        match entry.lit {
            _ if !entry.powers.as_ref().is_some_and(is_awake) => false,
            None => self.body_on(at).is_some() || self.tile_at(at).pushable,
            Some(hue) if field.is_opaque(at) && !field.uses_rays() => {
                let mut faces =
                    field.faces(at).iter().filter(|&face| entry.side.is_none_or(|side| side == face));
                faces.any(|face| field.face(at, face).and_then(Hue::of) == Some(hue))
            }
            Some(hue) => self.hues_at(at).has(hue),
        }
    }
}
