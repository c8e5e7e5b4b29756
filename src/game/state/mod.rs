//! All that is true of a level in play.

mod audit;
mod creature;
mod ground;
mod hearth_fire;
mod hue_tally;
mod lantern;
mod lighting;
mod passage;
mod player;
mod plot;
mod pools;
mod progress;
mod scene;
mod world;

pub use audit::MOST_COUNTED;
pub use creature::{Answer, Creature, Intent, Summons};
pub use ground::{Afterglow, Air, Density, Fire, Ground, restless_tiles};
pub use hearth_fire::{HearthFire, Stage};
pub use lighting::{LightSource, Lighting};
pub use passage::{Flood, Traveller};
pub use player::{Burning, Player};
pub use plot::{Offstage, Plot, WhenState};
pub use progress::{Disturbance, Progress, WayDown};
pub use scene::{Scene, Who};
pub use world::World;
