//! The sounds that last: the level's air, flames, the hues' chord, and dread.

use super::acoustics::{Acoustics, EARSHOT};
use super::pitch_of;
use crate::content::{Hue, Measure};
use crate::game::{Fixture, View};
use crate::grid::{Point, Rect};
use crate::sound::{Origin, Placing, Sound, Voice};
use crate::source::Name;

/// Only the loudest are played.
const MOST_FLAMES: usize = 6;
/// A hearth is this much louder than another flame.
const HEARTH: f32 = 2.0;
/// The least that a burning hearth hums, anywhere on its level.
const FAR_HUM: f32 = 0.5;

struct Flame {
    at: Point,
    /// Burning ground has none.
    hue: Option<Hue>,
    placing: Placing,
}

pub fn of(view: &View, acoustics: &Acoustics) -> impl Iterator<Item = (Origin, Voice)> {
    let flames = loudest_flames(view, acoustics);
    let crackles = flames.iter().map(|flame| {
        let sound = if flame.hue.is_some() { Sound::Crackle } else { Sound::Blaze };
        (Origin::Tile(flame.at), Voice { sound, placing: flame.placing, speed: 1.0 })
    });
    let hums = Hue::ALL.iter().filter_map(|&hue| {
        let near = flames.iter().find(|flame| flame.hue == Some(hue)).map(|flame| flame.placing);
        let is_lit = view.hearths.iter().any(|seen| seen.fire.hue() == Some(hue));
        let far = is_lit.then_some(Placing::HERE.scaled(FAR_HUM));
        let placing = near.into_iter().chain(far).max_by(|one, other| one.gain.total_cmp(&other.gain))?;
        Some((Origin::Number(hue as u8), Voice { sound: Sound::Hum, placing, speed: pitch_of(hue) }))
    });
    let air = (
        Origin::Place(Name::new(&view.place)),
        Voice { sound: Sound::Air, placing: Placing::HERE, speed: 1.0 },
    );
    Vec::from_iter(crackles.chain(hums)).into_iter().chain([air]).chain(pulse(view))
}

fn loudest_flames(view: &View, acoustics: &Acoustics) -> Vec<Flame> {
    let flame_on = |at: Point| {
        let (heard_from, hue, size) = match view.held_flame_on(at) {
            Some((from, hue)) => (from, Some(hue), 1.0),
            None if view.memory(at)?.fixture == Some(Fixture::Hearth) => {
                (at, Some(view.hearth_on(at)?.fire.hue()?), HEARTH)
            }
            None => (at, view.glimpse(at)?.fire?.hue, 1.0),
        };
        Some(Flame { at, hue, placing: acoustics.placing(heard_from)?.scaled(size) })
    };
    let near = Rect::around(view.player.at, EARSHOT as i32).intersection(view.bounds());
    let mut flames = Vec::from_iter(near.points().filter_map(flame_on));
    flames.sort_by(|one, other| other.placing.gain.total_cmp(&one.placing.gain));
    flames.truncate(MOST_FLAMES);
    flames
}

fn pulse(view: &View) -> Option<(Origin, Voice)> {
    let dread = (view.player.dread as f32 / view.player.measure(Measure::Nerve).max(1) as f32).min(1.0);
    let voice = Voice { sound: Sound::Pulse, placing: Placing::HERE.scaled(dread), speed: 1.0 + 0.6 * dread };
    (dread > 0.0 && view.outcome.is_none()).then_some((Origin::Number(0), voice))
}
