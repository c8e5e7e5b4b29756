//! What the careful bot takes from a shrine. Each habit values only what it would use.

use rand::RngExt;

use super::careful::Careful;
use super::lantern::Habit;
use crate::content::{ItemDef, Knack, Measure};
use crate::game::View;
use crate::source::Name;

impl Careful {
    pub(super) fn best_offer(&mut self, view: &View, offers: &[Name]) -> Option<Name> {
        let habit = self.habit;
        let valued = offers
            .iter()
            .map(|name| (worth(&view.content.items[name], habit) + self.random.random_range(0..3), name));
        valued.max().filter(|&(worth, _)| worth > 2).map(|(_, name)| name.clone())
    }
}

/// In tenths of a flame, roughly.
fn worth(item: &ItemDef, habit: Habit) -> i32 {
    let beam = i32::from(matches!(habit, Habit::None | Habit::OnlyWhenForced));
    let lantern = i32::from(habit != Habit::AlwaysShut);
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
            Measure::ThrowRange => 0,
        }
    };
    let of_knack = |knack: &Knack| match knack {
        Knack::Sears | Knack::QuickShutter => 18 * beam,
        Knack::TwinBeam | Knack::Dazzles => 7 * beam,
        Knack::Fireproof | Knack::Unchilled => 10,
        Knack::Thirsty | Knack::Sealed => 9 * lantern,
        Knack::SilentInTheDark => {
            if habit == Habit::AlwaysOpen {
                0
            } else {
                20
            }
        }
        Knack::StiffShutter => -10 * beam,
        Knack::Leaks => {
            if habit == Habit::AlwaysOpen {
                0
            } else {
                -4
            }
        }
        Knack::Returning => 0,
    };
    item.changes.iter().map(of_change).chain(item.knacks.iter().map(of_knack)).sum::<i32>()
        + 14 * beam * i32::from(item.tint.is_some())
}
