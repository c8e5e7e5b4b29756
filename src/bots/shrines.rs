//! What a bot takes from a shrine: it wears each offer in turn, and fights the depth's groups again in the nearest hearth's room.

use rand::RngExt;

use super::appraisal::{HEALTH, Purpose, Worth};
use super::contender::Horizon;
use super::searcher::Searcher;
use crate::content::Measure;
use crate::game::{Search, View};
use crate::source::Name;

/// How many tiles round the hearth a trial is played on.
const ROOM: i32 = 8;
/// What a point of health is worth when it only raises the limit.
const ROOM_TO_HEAL: Worth = 30;
/// A trial that is lost counts as no worse than this, or one such would outweigh all the rest.
const WORST: Worth = -12 * HEALTH;

impl Searcher {
    /// Where there is no fight to try them in, or they do alike, it goes by its whim.
    pub(super) fn best_offer(&mut self, view: &View, offers: &[Name]) -> Option<Name> {
        let whims = Vec::from_iter(offers.iter().map(|_| self.random.random::<u32>()));
        let tried = offers.iter().zip(whims).map(|(name, whim)| (self.try_on(name, view), whim, name));
        tried.max().map(|(.., name)| name.clone())
    }

    fn try_on(&self, item: &Name, view: &View) -> Option<Worth> {
        let here = view.player.at;
        let at = view
            .hearths
            .iter()
            .map(|seen| seen.at)
            .min_by_key(|at| at.steps_to(here))
            .filter(|at| at.steps_to(here) <= 2 * ROOM as u32)?;
        let stand = at
            .neighbours()
            .filter(|&beside| view.step_cost(beside).is_some())
            .min_by_key(|beside| beside.steps_to(here))?;
        let (room, purpose) = (Search::round(view, at, ROOM), Purpose::Hearth { at, ember: HEALTH });
        let mut worth = 0;
        for seen in view.hearths.iter().filter(|seen| seen.hearth.guardian(&view.content).is_none()) {
            let mut search = room.clone();
            search.rehearse(at, &seen.hearth.answer, stand, item);
            let limit = search.player().measure(Measure::Health) as Worth;
            for hue in search.player().hues().iter() {
                let (end, _) = self.play_out(search.clone(), (at, hue), &purpose, Horizon::ONE_TURN, view);
                worth += (end - (HEALTH - ROOM_TO_HEAL) * limit).max(WORST);
            }
        }
        Some(worth)
    }
}
