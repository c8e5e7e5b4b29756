//! What the player knows, and what they can work out from it. Screens and bots read nothing else.

mod change;
mod foresight;
mod hearths;
mod known;
mod lights;
mod memories;
mod observe;
mod plot;
mod sightings;
mod wayfinding;

pub use change::{Change, Watched};
pub use foresight::{Foresight, LightPreview, light_given};
pub use known::View;
pub(super) use memories::Memories;
pub use memories::{Fixture, Memory};
pub use plot::{Countdown, Lock, Question, SeenPlot};
pub use sightings::{Glimpse, Mood, Poise, SeenCreature, SeenHearth};
pub use wayfinding::STEP_COST;
