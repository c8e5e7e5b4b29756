//! The sound of each event, and of each step.

use super::acoustics::Acoustics;
use super::pitch_of;
use crate::content::{Hue, TileDef};
use crate::game::{Event, Missile, View, What};
use crate::grid::Point;
use crate::sound::{Placing, Sound, Voice};
use crate::source::Name;

/// In seconds: between the sounds of one turn, the longest that they are spread over, and the least between footsteps.
const GAP: f64 = 0.07;
const LONGEST_TURN: f64 = 0.35;
const STRIDE: f64 = 0.11;
/// A creature with this much health has the voice that the recipes give.
const USUAL_HEALTH: f32 = 4.0;

struct Cue {
    sound: Sound,
    /// The player's steps, and the interface's sounds, have no place.
    at: Option<Point>,
    speed: f32,
    /// On the animation clock.
    seconds: f64,
}

#[derive(Default)]
pub struct Cues {
    built_in: Vec<Cue>,
    /// Those that effects have asked for by name.
    pub named: Vec<Name>,
}

impl Cues {
    /// A sound of the interface, which is played at once.
    pub fn add(&mut self, sound: Sound) {
        self.built_in.push(Cue { sound, at: None, speed: 1.0, seconds: f64::NEG_INFINITY });
    }

    /// `ground` is the tile as it was before the step, and so may be a door.
    pub fn add_step(&mut self, ground: &TileDef, view: &View, seconds: f64) {
        let sound = match ground {
            _ if ground.opaque && view.tile(view.player.at).is_some_and(|now| !now.opaque) => Sound::Door,
            _ if ground.douses => Sound::Splash,
            _ if ground.noise > TileDef::default().noise || ground.opaque => Sound::Crunch,
            _ => Sound::Step,
        };
        if self.built_in.last().is_none_or(|last| last.sound != sound || seconds - last.seconds >= STRIDE) {
            // No two in a row are quite alike.
            self.built_in.push(Cue {
                sound,
                at: None,
                speed: 0.9 + 0.05 * (view.turn * 3 % 5) as f32,
                seconds,
            });
        }
    }

    pub fn add_turn(&mut self, events: &[Event], view: &View, seconds: f64) {
        // Places on another level mean nothing here.
        let has_left = events.iter().any(|event| event.what.is_an_arrival());
        let mut delay = 0.0;
        for event in events {
            if let What::Sounded(name) = &event.what {
                self.named.push(name.clone());
            }
            let Some(sound) = sound_of(&event.what) else { continue };
            let health =
                event.actor.kind().and_then(|kind| view.content.creatures.get(kind)).map(|kind| kind.health);
            let speed = health.map_or(1.0, |health| (USUAL_HEALTH / health as f32).powf(0.3).clamp(0.6, 1.5));
            let at = (!has_left).then_some(event.at);
            let cue = Cue { sound, at, speed, seconds: seconds + delay };
            self.built_in.extend(cry_of(event, view).map(|(sound, speed)| Cue { sound, speed, ..cue }));
            let note = hue_of(&event.what).map(|hue| Cue { sound: Sound::Note, speed: pitch_of(hue), ..cue });
            self.built_in.extend(note.into_iter().chain([cue]));
            delay = (delay + GAP).min(LONGEST_TURN);
        }
    }

    /// Each with its delay from `now`.
    pub(super) fn placed(self, acoustics: &Acoustics, now: f64) -> impl Iterator<Item = (f64, Voice)> {
        self.built_in.into_iter().map(move |Cue { sound, at, speed, seconds }| {
            let placing = at.map_or(Placing::HERE, |at| acoustics.placing_anywhere(at));
            ((seconds - now).max(0.0), Voice { sound, placing, speed })
        })
    }
}

/// A creature with a cry gives it in full at its entrance and its death, and briefly as it marks a blow.
fn cry_of(event: &Event, view: &View) -> Option<(Sound, f32)> {
    let (kind, speed) = match &event.what {
        What::Became(next) => (next, 1.0),
        What::Struck { creature, killed: true, .. } => (creature, 0.7),
        What::Perished(_) => (event.actor.kind()?, 0.7),
        What::Answered | What::Pursues | What::Smothered => (event.actor.kind()?, 1.0),
        What::TookAim(_) => (event.actor.kind()?, 2.0),
        _ => return None,
    };
    Some((view.content.creatures.get(kind)?.cry?, speed))
}

fn hue_of(what: &What) -> Option<Hue> {
    match *what {
        What::Dipped(hue)
        | What::Took(hue, _)
        | What::Set(hue, _)
        | What::Loaded(hue)
        | What::Breathed { hue, .. }
        | What::Threw { missile: Missile::Flame(hue), .. }
        | What::Kindled(hue) => Some(hue),
        _ => None,
    }
}

fn sound_of(what: &What) -> Option<Sound> {
    Some(match what {
        What::Said(_) | What::Sounded(_) | What::Replied(_) | What::GaveUp(_) => return None,
        What::Paged(_) | What::Spoke { .. } => Sound::Read,
        What::Got(_) => Sound::PickUp,
        What::Pushed => Sound::Shove,
        What::Worked | What::Undone => Sound::Click,
        What::Looped => Sound::Refusal,

        What::Opened => Sound::Open,
        What::Shut | What::ShutInDeepWater => Sound::Shut,
        What::Aimed(_) | What::Follows(_) => Sound::Aim,
        What::Dipped(_) | What::Took(..) | What::Set(..) | What::Loaded(_) => Sound::Flame,
        What::FlameLow
        | What::FlameOut
        | What::SmotheredTheLantern { .. }
        | What::Stole(_)
        | What::Swallowed
        | What::Wasted => Sound::Gutter,
        What::Doused | What::SmeltGas => Sound::Hiss,

        What::Struck { killed: true, .. } | What::Perished(_) => Sound::Kill,
        What::Struck { .. } | What::HitAnother { .. } => Sound::Strike,
        What::Shoved(_) | What::SqueezedPast(_) => Sound::Shove,
        What::Slammed { .. } | What::Crashed => Sound::Slam,
        What::Threw { .. } => Sound::Throw,
        What::Suffered { .. } | What::HitThePlayer { .. } => Sound::Hurt,
        What::Breathed { .. } | What::DreadLifts | What::Rested { .. } | What::Warmed { .. } => Sound::Relief,
        What::DreadGathers | What::DarkGathers | What::CameFromTheDark | What::Pursues => Sound::Omen,

        What::PickedUp(_) => Sound::PickUp,
        What::HandsFull(_) => Sound::Refusal,
        What::Read(_) => Sound::Read,
        What::FoundShrine | What::FoundStairs | What::AtShrine | What::Met => Sound::Discovery,
        What::Wore(_) => Sound::Shrine,
        What::RuneDoorOpened | What::RuneDoorShut => Sound::RuneDoor,
        What::Ascended | What::Descended => Sound::Stairs,
        What::Fell => Sound::Fall,
        What::TookFirstFlame => Sound::FirstFlame,
        What::Ended(outcome) if outcome.is_win() => Sound::Dawn,
        What::Ended(_) => Sound::Death,

        What::Kindled(_) => Sound::Kindle,
        What::Answered | What::Appeared => Sound::Answer,
        What::HitTheHearth { .. } => Sound::HearthHit,
        What::Swivelled => Sound::Door,
        What::Stoked => Sound::Flame,
        What::Smothers => Sound::Gutter,
        What::HearthPutOut { .. } | What::Smothered => Sound::HearthOut,
        What::TookHold { .. } => Sound::Hold,

        What::TurnedWary => Sound::Wary,
        What::Hunts => Sound::Hunt,
        What::Called => Sound::Call,
        What::HeardMoving(_) | What::LostTrack | What::Fled => Sound::Rustle,
        What::TookAim(_) => Sound::Warning,
        What::Shot { .. } => Sound::Arrow,
        What::Did(_) | What::Became(_) | What::Unmasked | What::Froze | What::Transported => Sound::Change,
        What::Flash => Sound::Flash,
        What::Blast { .. } => Sound::Blast,
    })
}
