//! What a bot takes from a shrine. Each habit values only what it would use.

use rand::RngExt;

use super::contender::Habit;
use super::searcher::Searcher;
use crate::content::{ItemDef, Measure, Reaction, Status, Trigger};
use crate::game::View;
use crate::source::Name;

impl Searcher {
    pub(super) fn best_offer(&mut self, view: &View, offers: &[Name]) -> Option<Name> {
        let habit = self.contender.habit();
        let valued = offers
            .iter()
            .map(|name| (worth(&view.content.items[name], habit) + self.random.random_range(0..3), name));
        valued.max().filter(|&(worth, _)| worth > 2).map(|(_, name)| name.clone())
    }
}

/// In tenths of a flame, roughly.
fn worth(item: &ItemDef, habit: Habit) -> i32 {
    let beam = if matches!(habit, Habit::Free | Habit::OnlyWhenForced) { 1 } else { 0 };
    let lantern = if habit == Habit::AlwaysShut { 0 } else { 1 };
    let of_change = |(measure, &by): (&Measure, &i16)| {
        let by = i32::from(by);
        match measure {
            Measure::Health | Measure::Breath => 6 * by,
            Measure::Spares => 8 * by,
            Measure::BrightBlow => 14 * by,
            Measure::Fuel => lantern * by / if habit == Habit::AlwaysOpen { 3 } else { 6 },
            Measure::DarkSight => (3 - lantern) * by,
            Measure::StepNoise => -6 * by,
            Measure::BeamAngle => beam * by / 9,
            Measure::BeamRadius => beam * by / 2,
            Measure::LanternRadius => lantern * by,
            Measure::Slam | Measure::Embers => 14 * by,
            Measure::Nerve => (1 - lantern) * by,
            Measure::ThrowRange => by,
        }
    };
    let of_status = |status: &Status| match status {
        Status::QuickShutter => 18 * beam,
        Status::TwinBeam | Status::Dazzles => 7 * beam,
        Status::Fireproof | Status::Unchilled => 10,
        Status::Sealed => 9 * lantern,
        Status::SilentInTheDark if habit != Habit::AlwaysOpen => 20,
        Status::StiffShutter => -10 * beam,
        Status::Leaks if habit != Habit::AlwaysOpen => -4,
        _ => 0,
    };
    let of_reaction =
        |reaction: &Reaction| if reaction.on == Trigger::FoesTurn { 18 * beam } else { 9 * lantern };
    item.changes
        .iter()
        .map(of_change)
        .chain(item.statuses.iter().map(of_status))
        .chain(item.reactions.iter().map(of_reaction))
        .sum::<i32>()
        + if item.tint.is_some() { 14 * beam } else { 0 }
}
