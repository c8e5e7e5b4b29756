//! Who sees and hears what. The player and the creatures see by one rule.

use serde::{Deserialize, Serialize};

use super::Game;
use super::creature::{Creature, Mind};
use crate::content::{Band, CreatureDef, Eyes, Trait};
use crate::grid::{Direction, DistanceMap, Point};
use crate::level::{Holder, Mount, Rune};
use crate::light::{Faces, Sight, Surface};

/// How far off someone in dim light is seen.
const DIM_SIGHT: i64 = 4;
/// No sound carries more steps than this, however good the ears.
const FARTHEST_SOUND: u32 = 20;
/// How far off a flame is seen to be lit or taken.
const FARTHEST_LIGHT_CHANGE: u32 = 10;

/// How many steps away ordinary ears hear something.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Loudness(pub u32);

impl Loudness {
    pub const STEP: Self = Self(1);
    pub const LANDING: Self = Self(4);
    pub const BLOW: Self = Self(5);
    pub const CALL: Self = Self(14);
    pub const BLAST: Self = Self(FARTHEST_SOUND);
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) enum Disturbance {
    /// A sound that is made at `from`, and draws hearers to `about`.
    Noise {
        from: Point,
        about: Point,
        loudness: Loudness,
    },
    LightChanged(Point),
}

impl Disturbance {
    pub fn noise(at: Point, loudness: Loudness) -> Self {
        Self::Noise { from: at, about: at, loudness }
    }
}

/// A disturbance, with how far it spread.
pub(super) enum Carried {
    Sound { spread: DistanceMap, about: Point, loudness: Loudness },
    Glimmer { seen_from: Sight, at: Point },
}

impl Carried {
    /// Where this draws a creature, if it notices.
    pub fn noticed_by(&self, creature: &Creature, kind: &CreatureDef) -> Option<Point> {
        match self {
            Self::Sound { spread, about, loudness } => {
                let steps = spread.steps_to(creature.at)?;
                (steps <= loudness.0 * kind.ears).then_some(*about)
            }
            Self::Glimmer { seen_from, at } => {
                (kind.eyes != Eyes::None && creature.mind != Mind::Asleep && seen_from.sees(creature.at))
                    .then_some(*at)
            }
        }
    }
}

/// Whether two tiles are at most `tiles` apart, to the nearest whole tile.
pub(super) fn is_within(a: Point, b: Point, tiles: i64) -> bool {
    (a - b).length_squared() <= tiles * tiles + tiles
}

impl Game {
    pub(super) fn carry(&self, disturbance: Disturbance) -> Carried {
        match disturbance {
            Disturbance::Noise { from, about, loudness } => {
                Carried::Sound { spread: self.sound_from(from, FARTHEST_SOUND), about, loudness }
            }
            Disturbance::LightChanged(at) => {
                let mut seen_from = Sight::new();
                seen_from.look_within(self.lighting.field(), at, FARTHEST_LIGHT_CHANGE);
                Carried::Glimmer { seen_from, at }
            }
        }
    }

    /// Sound goes where air does, and through doors.
    fn sound_from(&self, source: Point, steps: u32) -> DistanceMap {
        let level = &self.world.level;
        DistanceMap::flood(source, steps, level.tiles.bounds(), |at| {
            level.is_passable(at) || !level.is_solid(at)
        })
    }

    pub(super) fn player_hears(&self, source: Point, steps: u32) -> bool {
        self.sound_from(source, steps).steps_to(self.world.player.at).is_some()
    }

    pub(super) fn is_lit(&self, at: Point) -> bool {
        self.band(Eyes::All, at).is_lit()
    }

    pub(super) fn is_stone(&self, creature: &Creature) -> bool {
        self.kind_of(creature).has(Trait::StoneWhileLit) && self.is_lit(creature.at)
    }

    fn band(&self, eyes: Eyes, at: Point) -> Band {
        Band::of(eyes.filter(self.lighting.field().on(at, Surface::Ground)))
    }

    /// Whether `eyes` make out someone who is in their line of sight.
    fn makes_out(&self, eyes: Eyes, viewer: Point, target: Point) -> bool {
        let band = self.band(eyes, target);
        let near_enough = match band {
            Band::Bright => true,
            Band::Dim => is_within(viewer, target, DIM_SIGHT),
            Band::Dark => is_within(viewer, target, 1),
        };
        near_enough || self.backdrop(eyes, viewer, target).is_some_and(|behind| behind > band)
    }

    /// The band of the wall face right behind `target`. A brighter one makes a silhouette.
    fn backdrop(&self, eyes: Eyes, viewer: Point, target: Point) -> Option<Band> {
        let away = Direction::towards(target - viewer)?;
        let light = self.lighting.field().face(target.step(away), away.opposite())?;
        Some(Band::of(eyes.filter(light)))
    }

    /// Whether the player would see someone who stood on `at`.
    pub(super) fn player_sees(&self, at: Point) -> bool {
        self.world.revealed || self.sight.sees(at) && self.makes_out(Eyes::All, self.world.player.at, at)
    }

    pub(super) fn notices_player(&self, creature: &Creature) -> bool {
        let (eyes, player) = (self.kind_of(creature).eyes, self.world.player.at);
        self.sight.sees(creature.at)
            && match creature.mind {
                Mind::Asleep => {
                    self.band(eyes, player) == Band::Bright && is_within(creature.at, player, DIM_SIGHT)
                }
                _ => self.makes_out(eyes, creature.at, player),
            }
    }

    /// Whether one side of a wall, of which `faces` are in view, shows. In ray mode, which has no
    /// faces, it shows to whoever is before it.
    pub(super) fn sees_side(&self, wall: Point, side: Direction, faces: Faces) -> bool {
        let is_before = || self.world.revealed || self.sight.sees(wall.step(side));
        faces.contains(side) || self.lighting.field().uses_rays() && is_before()
    }

    pub(super) fn holder_at(&self, at: Point) -> Option<Holder> {
        let holders = &self.world.level.holders;
        holders.binary_search_by_key(&at, |holder| holder.at).ok().map(|index| holders[index])
    }

    pub(super) fn rune_at(&self, at: Point) -> Option<Rune> {
        let runes = &self.world.level.runes;
        runes.binary_search_by_key(&at, |rune| rune.at).ok().map(|index| runes[index])
    }

    /// The holder on `at`, if the player is on or beside it, and on its side of the wall.
    pub(super) fn holder_in_reach(&self, at: Point) -> Option<Holder> {
        self.holder_at(at).filter(|holder| {
            at.steps_to(self.world.player.at) <= 1
                && match holder.mount {
                    Mount::Brazier => true,
                    Mount::Sconce(side) => self.sees_side(at, side, self.sight.faces(at)),
                }
        })
    }
}
