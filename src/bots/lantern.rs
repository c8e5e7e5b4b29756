//! How a bot keeps its lantern when it is not looking ahead.

use super::contender::Habit;
use super::searcher::{Searcher, is_recent};
use crate::content::Measure;
use crate::game::{Action, View};
use crate::level::Shutter;

/// Fuel that it keeps back for fights, and does not spend on seeing the way.
const RESERVE: u32 = 60;
/// How long it keeps its lantern shut after the last sign of one that has not noticed it.
const TURNS_OF_SNEAKING: u32 = 6;
/// How long something that light stops is taken to be still near.
const TURNS_OF_WARDING: u32 = 3;

fn is_dread_near(view: &View) -> bool {
    let warning = view.rules().dread.as_ref().map(|dread| dread.warning);
    warning.is_some_and(|warning| view.player.dread + warning / 2 >= view.player.measure(Measure::Nerve))
}

impl Searcher {
    fn needs_light(&self, view: &View) -> bool {
        is_dread_near(view) || is_recent(self.visit.dark_dweller_on, view, TURNS_OF_WARDING)
    }

    /// Whether its habit leaves it free to use the lantern as it thinks best.
    pub(super) fn is_free_to_choose(&self, view: &View) -> bool {
        match self.contender.habit() {
            Habit::Free => true,
            Habit::OnlyWhenForced => self.needs_light(view),
            Habit::AlwaysOpen | Habit::AlwaysShut => false,
        }
    }

    /// Puts the lantern as it should rest: open, unless there is someone to slip past or fuel to save.
    pub(super) fn rest_the_lantern(&self, view: &View) -> Option<Action> {
        let player = &view.player;
        let is_sparing = view.rules().lantern.has_fuel() && player.flame?.fuel <= RESERVE;
        let is_sneaking = is_recent(self.visit.bystander_on, view, TURNS_OF_SNEAKING);
        let wants_light = match self.contender.habit() {
            Habit::AlwaysOpen => true,
            Habit::AlwaysShut => false,
            Habit::OnlyWhenForced => self.needs_light(view),
            Habit::Free => self.needs_light(view) || !(is_sparing || is_sneaking),
        };
        let can_open = view.tile(player.at).is_some_and(|tile| !tile.deep)
            && view.glimpse(player.at).is_some_and(|glimpse| !glimpse.air.has_gas(view.rules()));
        let wanted = if wants_light && can_open { player.unshuttered() } else { Shutter::Shut };
        // Where opening is free once a turn, it can wait for the next.
        let is_timely = view.is_the_lantern_free || !view.rules().lantern.is_quick;
        (player.flame.is_some() && player.shutter != wanted && is_timely).then_some(Action::Shutter)
    }

    /// Where flames have fuel and heal, refills the lantern and breathes a spare.
    pub(super) fn use_a_spare(&self, view: &View) -> Option<Action> {
        let player = &view.player;
        let (hue, breath) = (player.spare_hues().next()?, player.measure(Measure::Breath));
        let is_unlit = player.flame.is_none() && !player.bears_first_flame;
        if breath > 0 && player.health + breath <= player.measure(Measure::Health) {
            Some(Action::Breathe(hue))
        } else {
            (is_unlit && self.contender.habit() != Habit::AlwaysShut).then_some(Action::Load(hue))
        }
    }
}
