//! What the player knows of hearths and of other flames in reach. All about a hearth is known from the start.

use super::{SeenCreature, SeenHearth, View};
use crate::content::{Hue, Status};
use crate::game::state::{Stage, Summons};
use crate::grid::Point;
use crate::level::{Answerers, Gift};
use crate::source::Name;

impl SeenHearth {
    pub fn is_cold(&self) -> bool {
        self.fire.stage == Stage::Cold
    }

    pub fn is_contested(&self) -> bool {
        self.fire.is_contested(self.hearth.gives)
    }

    /// Those that have yet to come in.
    pub fn awaited(&self) -> impl Iterator<Item = &Answerers> {
        self.hearth.answer.iter().filter(|answerers| !self.fire.is_held() && answerers.turn > self.fire.age)
    }
}

impl View {
    pub fn hearth_on(&self, at: Point) -> Option<&SeenHearth> {
        self.hearths.iter().find(|seen| seen.at == at)
    }

    pub fn kindled_hearth(&self) -> Option<&SeenHearth> {
        self.hearths.iter().find(|seen| seen.fire.is_kindled())
    }

    pub fn cold_hearth_in_reach(&self) -> Option<&SeenHearth> {
        self.hearths.iter().find(|seen| seen.is_cold() && seen.at.steps_to(self.player.at) <= 1)
    }

    /// The guardian that keeps a hearth from taking hold: as it is now, or as it will come.
    pub fn guardian_of<'a>(&'a self, seen: &'a SeenHearth) -> Option<&'a Name> {
        let is_its_guardian = |foe: &&SeenCreature| {
            foe.poise.summons == Some(Summons::Hearth(seen.at)) && self.kind_of(foe).can_be(Status::Guardian)
        };
        let first_phase = if seen.fire.has_held() { None } else { seen.hearth.guardian(&self.content) };
        self.creatures.iter().find(is_its_guardian).map(|foe| &foe.kind).or(first_phase)
    }

    /// Whether `at` is a cold hearth that the player has never stood beside.
    pub fn is_untried_hearth(&self, at: Point) -> bool {
        self.hearth_on(at).is_some_and(SeenHearth::is_cold) && !self.memories.notes.tried.contains(&at)
    }

    /// A hearth that must take hold before the way on opens.
    pub fn hearth_in_the_way(&self) -> Option<&SeenHearth> {
        self.hearths.iter().find(|seen| seen.hearth.gives == Gift::Stairs && !seen.fire.has_held())
    }

    /// Each flame that the lantern could be dipped in from where the player stands.
    pub fn flames_to_dip_in(&self) -> Vec<(Point, Hue)> {
        if self.rules().lantern.has_fuel() || self.player.bears_first_flame {
            return Vec::new();
        }
        let flame_on = |at: Point| {
            let holder = self.holders_in_reach.iter().find(|holder| holder.at == at);
            let in_a_hearth = || self.hearth_on(at)?.fire.flame_to_dip_in();
            Some((at, holder.and_then(|holder| holder.flame).or_else(in_a_hearth)?))
        };
        [self.player.at].into_iter().chain(self.player.at.neighbours()).filter_map(flame_on).collect()
    }
}
