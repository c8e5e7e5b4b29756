//! Who sees and hears what. The player and the creatures see by one rule.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::Game;
use super::creature::{Creature, Mind};
use crate::content::{Band, CreatureDef, Eyes, Knack, Measure};
use crate::grid::{Direction, DistanceMap, Point, Rect};
use crate::light::{Faces, Rgb, Sight, Surface};
use crate::source::Name;

/// How far off someone in dim light is seen.
const DIM_SIGHT: i64 = 4;
/// No sound carries more steps than this, however good the ears.
const FARTHEST_SOUND: u32 = 20;
/// How far off a flame is seen to be lit or taken.
const FARTHEST_LIGHT_CHANGE: u32 = 10;

/// Keeps the cost of an overlay down on a crowded map.
const MOST_WATCHERS: usize = 256;

/// How many steps away ordinary ears hear something.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Loudness(pub u32);

impl Loudness {
    pub const STEP: Self = Self(1);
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
    Glimmer { seen_from: Box<Sight>, at: Point },
}

impl Carried {
    /// Where this draws a creature, if it notices.
    pub fn noticed_by(&self, creature: &Creature, kind: &CreatureDef) -> Option<Point> {
        match self {
            Self::Sound { spread, about, loudness } => {
                let steps = spread.steps_to(creature.footing())?;
                (steps <= loudness.0 * kind.ears).then_some(*about)
            }
            Self::Glimmer { seen_from, at } => (kind.eyes != Eyes::None
                && creature.mind != Mind::Asleep
                && seen_from.sees(creature.footing()))
            .then_some(*at),
        }
    }
}

/// Whether two tiles are at most `tiles` apart, to the nearest whole tile.
pub(super) fn is_within(a: Point, b: Point, tiles: i64) -> bool {
    (a - b).length_squared() <= tiles * tiles + tiles
}

/// The wall face that would make a silhouette of `target`, if there is a wall there.
pub fn face_behind(viewer: Point, target: Point) -> Option<(Point, Direction)> {
    Direction::towards(target - viewer).map(|away| (target.step(away), away.opposite()))
}

/// Someone who is in line of sight, with the light on them and on any wall face right behind them.
pub struct Figure {
    pub at: Point,
    pub light: Rgb,
    pub backdrop: Option<Rgb>,
}

impl Figure {
    fn is_made_out(&self, eyes: Eyes, viewer: Point, dark_sight: i64) -> bool {
        let band = Band::of(eyes.filter(self.light));
        let near_enough = match band {
            Band::Bright => true,
            Band::Dim => is_within(viewer, self.at, DIM_SIGHT.max(dark_sight)),
            Band::Dark => is_within(viewer, self.at, dark_sight),
        };
        near_enough || self.backdrop.is_some_and(|behind| Band::of(eyes.filter(behind)) > band)
    }

    /// Whether a creature on `viewer` sees it.
    pub fn is_noticed(&self, eyes: Eyes, viewer: Point, is_asleep: bool, is_dazzled: bool) -> bool {
        let eyes = if is_dazzled { Eyes::None } else { eyes };
        if is_asleep {
            Band::of(eyes.filter(self.light)) == Band::Bright && is_within(viewer, self.at, DIM_SIGHT)
        } else {
            self.is_made_out(eyes, viewer, 1)
        }
    }
}

impl Game {
    /// Gives nothing for a sound that no creature is near enough to hear.
    pub(super) fn carry(&self, disturbance: Disturbance) -> Option<Carried> {
        match disturbance {
            Disturbance::Noise { from, about, loudness } => {
                let near =
                    self.creatures_within(from, FARTHEST_SOUND + 1).map(|id| &self.world.creatures[&id]);
                let earshot = |creature: &Creature| {
                    let steps = (loudness.0 * self.kind_of(creature).ears).min(FARTHEST_SOUND);
                    (creature.footing().steps_to(from) <= steps).then_some(steps)
                };
                Some(Carried::Sound {
                    spread: self.sound_from(from, near.filter_map(earshot).max()?),
                    about,
                    loudness,
                })
            }
            Disturbance::LightChanged(at) => {
                let mut seen_from = Box::new(Sight::new());
                seen_from.look_within(self.lighting.field(), at, FARTHEST_LIGHT_CHANGE);
                Some(Carried::Glimmer { seen_from, at })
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
        let player = self.world.player.at;
        source.steps_to(player) <= steps && self.sound_from(source, steps).steps_to(player).is_some()
    }

    /// What whoever is on `at` takes their light from: the ground, or the face that they cling to.
    pub(super) fn surface_at(&self, at: Point) -> Option<Surface> {
        let field = self.lighting.field();
        if !field.is_opaque(at) || field.uses_rays() {
            return Some(Surface::Ground);
        }
        let face = self.creature_on(at).map(|creature| creature.facing);
        face.filter(|&face| field.faces(at).contains(face)).map(Surface::Face)
    }

    pub(super) fn light_at(&self, at: Point) -> Rgb {
        self.surface_at(at).map_or(Rgb::BLACK, |surface| self.lighting.field().on(at, surface))
    }

    pub(super) fn is_lit(&self, at: Point) -> bool {
        Band::of(self.light_at(at)).is_lit()
    }

    pub(super) fn is_bright(&self, at: Point) -> bool {
        self.is_bright_to(Eyes::All, at)
    }

    pub(super) fn is_bright_to(&self, eyes: Eyes, at: Point) -> bool {
        Band::of(eyes.filter(self.light_at(at))) == Band::Bright
    }

    fn figure(&self, viewer: Point, at: Point) -> Figure {
        let backdrop =
            face_behind(viewer, at).and_then(|(wall, face)| self.lighting.field().face(wall, face));
        Figure { at, light: self.light_at(at), backdrop }
    }

    /// Whether the player would see someone who was on `at`.
    pub(super) fn player_sees(&self, at: Point) -> bool {
        let (player, creature) = (&self.world.player, self.creature_on(at));
        let is_made_out = || {
            self.figure(player.at, at).is_made_out(
                Eyes::All,
                player.at,
                player.measure(Measure::DarkSight).into(),
            )
        };
        // No attack is announced by something that cannot be seen.
        let is_taking_aim = creature.is_some_and(|creature| creature.intent.is_some());
        self.world.revealed
            || self.sight.sees(at)
                && creature.is_none_or(|creature| !creature.clings || self.shows_its_face(creature))
                && (is_taking_aim || is_made_out())
    }

    pub(super) fn name_if_seen(&self, creature: &Creature) -> Option<Name> {
        self.player_sees(creature.at).then(|| creature.kind.clone())
    }

    /// Whether the face that a creature clings to is in the player's line of sight.
    pub(super) fn shows_its_face(&self, creature: &Creature) -> bool {
        self.sees_side(creature.at, creature.facing, self.sight.faces(creature.at))
    }

    pub(super) fn is_watchful(&self, creature: &Creature) -> bool {
        !self.is_masked(creature) && !self.is_stone(creature)
    }

    /// The tiles of `area` on which some creature would see a player who gave no light.
    pub fn watched_tiles(&self, area: Rect) -> BTreeSet<Point> {
        let (mut watched, mut sight) = (BTreeSet::new(), Sight::new());
        let reach = area.width.max(area.height) as u32;
        for id in self.creatures_within(area.centre(), reach).take(MOST_WATCHERS) {
            let creature = &self.world.creatures[&id];
            let (viewer, eyes) = (creature.footing(), self.kind_of(creature).eyes);
            sight.look_within(self.lighting.field(), viewer, 2 * reach);
            let shows = |&at: &Point| {
                self.figure(viewer, at).is_noticed(eyes, viewer, creature.mind == Mind::Asleep, false)
            };
            let ground = sight.tiles().filter(|&at| area.contains(at) && self.world.level.is_passable(at));
            watched.extend(ground.filter(shows).filter(|_| self.is_watchful(creature)));
        }
        watched
    }

    pub(super) fn notices_player(&self, creature: &Creature) -> bool {
        let (viewer, player) = (creature.footing(), &self.world.player);
        self.sight.sees(viewer) && {
            let is_dazzled = player.gear.has(Knack::Dazzles) && self.is_in_the_beam(creature);
            let is_asleep = creature.mind == Mind::Asleep;
            self.figure(viewer, player.at).is_noticed(
                self.kind_of(creature).eyes,
                viewer,
                is_asleep,
                is_dazzled,
            )
        }
    }

    /// Whether one side of a wall, of which `faces` are in view, shows. In ray mode, which has no
    /// faces, it shows to whoever is before it.
    pub(super) fn sees_side(&self, wall: Point, side: Direction, faces: Faces) -> bool {
        let is_before = || self.world.revealed || self.sight.sees(wall.step(side));
        faces.contains(side) || self.lighting.field().uses_rays() && is_before()
    }
}
