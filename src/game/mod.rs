//! The rules: an [`Action`] in; [`Event`]s and the player's [`View`] out.
//!
//! There is no clock, file or screen here. The rules use integers, ordered collections and steady
//! light, so a seed and a list of actions mean the same run on every platform.
//!
//! | Folder | Holds |
//! |---|---|
//! | `state` | The `World`, which keeps its light in step with every change |
//! | `rules` | Rules as pure functions, which previews and bots share with the game |
//! | `player`, `creatures`, `terrain` | What each of them does in a turn |
//! | `hearths` | Kindling, those that answer, and taking hold |
//! | `pursuit` | The climb with the First Flame |
//! | `plot` | Counters, and all that a game of one's own works by them |
//! | `search` | A world rebuilt from the view, for bots and forecasts to look ahead in |
//! | `solver` | The search for a level's shortest win |
//! | `chronicle`, `panorama` | What the end of a run tells and shows of it |
//! | `effects` | Harm, statuses and reactions, which befall anyone |
//! | `perception` | Who sees and hears what |
//! | `view` | What the player knows |

mod action;
mod arrival;
mod chronicle;
mod creatures;
mod editor;
mod effects;
mod event;
mod hearths;
mod outcome;
mod panorama;
mod perception;
mod play;
mod player;
mod plot;
mod pursuit;
mod rules;
mod search;
mod snapshot;
mod solver;
mod state;
mod terrain;
#[cfg(test)]
pub mod tests;
mod turn;
mod view;

pub use action::{Action, Missile, Refusal};
pub use chronicle::Chronicle;
pub use editor::EditorCommand;
pub use event::{Agent, CreatureId, Event, What};
pub use outcome::{Outcome, Peril};
pub use panorama::Panorama;
pub use play::Game;
pub use rules::{Effort, Figure, Lookout, deepened, face_behind, slowness, turns_for, turns_to_enter};
pub use search::{Fate, Foe, Forecast, Loss, Search};
pub use snapshot::Snapshot;
pub use solver::Verdict;
pub use state::{Burning, Density, HearthFire, LightSource, Lighting, Player, Stage, Summons, WayDown};
pub use view::{
    Change, Countdown, Fixture, Foresight, Glimpse, LightPreview, Lock, Memory, Mood, Question, STEP_COST,
    SeenCreature, SeenHearth, View, Watched, light_given,
};
