//! The lights that the player knows of, from which the picture takes its shadows and its memory of light.

use super::{Fixture, SeenCreature, View};
use crate::content::{Exit, Hue, LightSpec};
use crate::grid::{Direction, Point, Rect};
use crate::level::Holder;
use crate::light::{Light, LightField};

/// Flames and glowing ground are looked for this far outside an area. No built-in one shines farther.
const MARGIN: i32 = 8;

#[derive(Default)]
pub struct KnownLights {
    /// Hearths, flames and lamps.
    pub fixed: Vec<Light>,
    /// What creatures carry, and thrown flames.
    pub passing: Vec<Light>,
    /// Ground that glows, of which there may be thousands of tiles.
    pub glows: Vec<Light>,
}

impl View {
    pub fn known_walls(&self) -> &LightField {
        &self.known_walls
    }

    /// Those that may fall on `area`, apart from the player's own.
    pub fn known_lights(&self, area: Rect) -> KnownLights {
        let (content, mut known) = (&self.content, KnownLights::default());
        let light = |spec: &LightSpec, at: Point| content.shine(spec, at).light;
        let hearths = self.hearths.iter().filter_map(|seen| Some((seen.at, seen.fire.hue()?)));
        known.fixed.extend(hearths.map(|(at, hue)| light(&content.in_hue("hearth", hue), at)));

        for at in area.grown(MARGIN).intersection(self.bounds()).points() {
            let Some(memory) = self.memory(at) else { continue };
            known.fixed.extend(self.held_flame_on(at).map(|(from, hue)| light(content.flame(hue), from)));
            if memory.fixture == Some(Fixture::Shrine) && self.offers().contains_key(&at) {
                known.fixed.push(light(content.built_in_light("shrine"), at));
            }
            let (tile, glimpse) = (&content.tiles[memory.tile], self.glimpse(at));
            match &tile.light {
                Some(spec) if tile.exit == Some(Exit::Goal) => known.fixed.push(light(spec, at)),
                // What is in view has the rules' own light.
                Some(spec) if glimpse.is_none() => known.glows.push(light(spec, at)),
                _ => {}
            }
            let thrown = glimpse.and_then(|glimpse| glimpse.fire?.hue);
            known.passing.extend(thrown.map(|hue| light(&content.thrown_flame(hue), at)));
        }
        let is_known = |lamp: &&Light| lamp.is_near(area) && self.memory(lamp.position).is_some();
        known.fixed.extend(self.lamps.iter().filter(is_known));
        known.passing.extend(self.creatures.iter().filter_map(|seen| self.lamp_of(seen, seen.facing)));
        known
    }

    /// Where the flame in a holder shines from, and its hue. A lure passes for a white one.
    pub fn held_flame_on(&self, at: Point) -> Option<(Point, Hue)> {
        let (mount, hue) = match self.memory(at)?.fixture? {
            Fixture::Holder(mount, hue) => (mount, hue?),
            Fixture::Lure(mount) => (mount, Hue::White),
            _ => return None,
        };
        Some((Holder { at, mount, flame: None }.shines_from(), hue))
    }

    /// The light that a creature would give if it faced this way.
    pub fn lamp_of(&self, seen: &SeenCreature, facing: Direction) -> Option<Light> {
        let mut light = self.content.shine(self.kind_of(seen).light.as_ref()?, seen.footing).light;
        light.cone.iter_mut().for_each(|cone| cone.bearing = facing.degrees());
        Some(light)
    }
}
