//! One hearth's fight, cut out of its level, and what it was worth.

use serde::Serialize;

use crate::content::Hue;
use crate::game::{Event, What};
use crate::grid::Point;
use crate::level::{Flame, Gift, Hearth, Level};
use crate::source::Name;

/// Flames within this many tiles of the hearth are taken to be at hand.
const AT_HAND: u32 = 7;

/// At one of the level's hearths that heals. Where a guardian keeps each of those, another hearth serves.
pub fn fight_on(level: &Level, seed: u64) -> Result<Level, String> {
    let is_kept = |hearth: &Hearth| hearth.guardian(&level.content).is_some();
    let cold = || level.hearths.iter().filter(|(_, hearth)| hearth.lit.is_none());
    let mut places = Vec::from_iter(cold().filter(|(_, hearth)| hearth.gives.heals() && !is_kept(hearth)));
    if places.is_empty() && cold().any(|(_, hearth)| is_kept(hearth)) {
        places.extend(cold().min_by_key(|(_, hearth)| is_kept(hearth)));
    }
    let &(&at, _) = places
        .get(seed as usize % places.len().max(1))
        .ok_or("`--fights` needs a level with a cold hearth that heals")?;
    fight_at(at, level, seed)
}

pub fn fight_with_the_guardian(guardian: &Name, level: &Level, seed: u64) -> Result<Level, String> {
    let kept = level.hearths.iter().find(|(_, hearth)| hearth.guardian(&level.content) == Some(guardian));
    fight_at(*kept.ok_or_else(|| format!("no hearth here is kept by the {guardian}"))?.0, level, seed)
}

/// The level with only this hearth, which heals, the player beside it, and no creatures. The player holds the
/// hues that do not burn near it, so that all four can be had.
fn fight_at(at: Point, level: &Level, seed: u64) -> Result<Level, String> {
    let hearth = &level.hearths[&at];
    let is_ground = |&tile: &Point| level.check_standing(tile).is_ok() && level.is_walkable(tile);
    let start = at.neighbours().filter(is_ground).min_by_key(|&tile| (tile - level.start).length_squared());

    let mut fight = level.alone();
    fight.start = start.ok_or_else(|| format!("there is nowhere to stand beside the hearth on {at}"))?;
    fight.hearths = [(at, Hearth { gives: Gift::Stairs, ..hearth.clone() })].into();
    fight.spawns.clear();
    fight.items.clear();
    let burns_near = |hue: Hue| {
        level.holders.iter().any(|holder| holder.flame == Some(hue) && holder.at.steps_to(at) <= AT_HAND)
    };
    let mut hues = Hue::ALL.to_vec();
    hues.rotate_left(seed as usize % Hue::ALL.len());
    hues.sort_by_key(|&hue| burns_near(hue));
    fight.player.flame = Flame::of(Some(hues[0]));
    fight.player.spares =
        hues[1..].iter().copied().take(level.content.rules().player.spares as usize).collect();
    Ok(fight)
}

/// What an event adds to healing less harm, as if health had no cap.
pub fn value_of(event: &Event) -> i64 {
    match event.what {
        What::TookHold { embers, .. } => embers.into(),
        What::HitThePlayer { damage }
        | What::HearthPutOut { harm: damage }
        | What::Suffered { damage, .. } => -i64::from(damage),
        _ => 0,
    }
}

/// Its keys are those that `playtest --fights --json` adds.
#[derive(Serialize)]
pub struct Values {
    pub value: f64,
    /// The standard error of that mean.
    pub value_error: f64,
    /// One for each seed, so that two playtests can be compared fight by fight.
    pub values: Vec<i64>,
}

impl Values {
    pub fn of(values: Vec<i64>) -> Self {
        let count = values.len() as f64;
        let value = values.iter().sum::<i64>() as f64 / count;
        let squares: f64 = values.iter().map(|&one| (one as f64 - value).powi(2)).sum();
        Self { value, value_error: (squares / (count - 1.0).max(1.0) / count).sqrt(), values }
    }
}
