//! What the player can work out before acting: where a light would fall, and who would see them.
//!
//! It goes by the walls that the player knows of, and takes unknown ground to be open.

use std::cell::OnceCell;
use std::collections::BTreeMap;

use super::{Glimpse, Mood, SeenCreature, View};
use crate::content::{Band, Hue, Hues, Status};
use crate::game::rules::{Figure, Lookout, Sources, face_behind, hues_combine};
use crate::game::state::{Air, Player};
use crate::grid::Point;
use crate::light::{Light, Rgb, Sight, Surface};

/// These keep the cost down on a huge, crowded map. No generated depth reaches either.
const MOST_LOOKOUTS: usize = 48;
const FARTHEST_LOOKOUT: u32 = 96;

/// What some lights give each surface, by its tile and slot.
pub type LightPreview = BTreeMap<(Point, usize), Rgb>;

pub struct Foresight<'a> {
    view: &'a View,
    /// What the lantern gives now. Most questions never need it.
    lantern: OnceCell<LightPreview>,
    /// Those that have yet to find the player, each with its line of sight.
    lookouts: Vec<(&'a SeenCreature, Sight)>,
}

impl View {
    pub fn foresight(&self) -> Foresight<'_> {
        let lookouts = self.creatures.iter().filter(|seen| {
            !matches!(seen.mood, Mood::Hunting | Mood::Stone | Mood::Pinned | Mood::Dazed)
                && !self.kind_of(seen).is_friendly()
        });
        let with_sight = |seen: &SeenCreature| {
            let mut sight = Sight::new();
            sight.look_within(&self.known_walls, seen.footing, FARTHEST_LOOKOUT);
            sight
        };
        Foresight {
            view: self,
            lantern: OnceCell::new(),
            lookouts: lookouts.take(MOST_LOOKOUTS).map(|seen| (seen, with_sight(seen))).collect(),
        }
    }

    /// The lights that the player would carry if they were like this.
    pub fn lights_of(&self, player: &Player) -> Vec<Light> {
        player.lights(&self.content).into_iter().map(|shine| shine.light).collect()
    }

    /// What those would give.
    pub fn lantern_light(&self, player: &Player) -> LightPreview {
        self.light_of(self.lights_of(player))
    }

    pub fn light_of(&self, lights: impl IntoIterator<Item = Light>) -> LightPreview {
        let mut parts = Vec::new();
        lights.into_iter().for_each(|light| {
            self.known_walls.trace(&light, |at, surface, amount| parts.push(((at, surface.slot()), amount)))
        });
        // A map is built much faster from sorted keys than a key at a time.
        parts.sort_by_key(|&(place, _)| place);
        let sum = |parts: &[((Point, usize), Rgb)]| {
            (parts[0].0, parts.iter().fold(Rgb::BLACK, |sum, &(_, amount)| sum + amount))
        };
        parts.chunk_by(|one, other| one.0 == other.0).map(sum).collect()
    }
}

pub fn light_given(preview: &LightPreview, at: Point, slot: usize) -> Rgb {
    preview.get(&(at, slot)).copied().unwrap_or_default()
}

impl Foresight<'_> {
    fn lantern(&self) -> &LightPreview {
        self.lantern.get_or_init(|| self.view.lantern_light(&self.view.player))
    }

    /// What the lantern gives a surface now.
    pub fn lantern_on(&self, at: Point, slot: usize) -> Rgb {
        light_given(self.lantern(), at, slot)
    }

    /// The light on a surface without the lantern's part. What is not in view is taken to be dark.
    pub fn without_lantern(&self, at: Point, slot: usize) -> Rgb {
        let light = self.view.glimpse(at).map_or(Rgb::BLACK, |glimpse| glimpse.light[slot]);
        (light + self.lantern_on(at, slot) * -1.0).channel_max(Rgb::BLACK)
    }

    /// The light on a surface, with `preview` in place of the lantern's.
    pub fn light_under(&self, preview: &LightPreview, at: Point, slot: usize) -> Rgb {
        self.without_lantern(at, slot) + light_given(preview, at, slot)
    }

    /// The light that `player` would stand in.
    pub fn light_on(&self, player: &Player) -> Rgb {
        self.without_lantern(player.at, Surface::Ground.slot()) + self.own_light(player)
    }

    /// The hues that `player` would stand in.
    pub fn hues_on(&self, player: &Player) -> Hues {
        self.sources_with(self.own_light(player), player.at).hues(self.light_on(player), player)
    }

    /// The sources on a tile, if the lantern gave it this light.
    fn sources_with(&self, lantern: Rgb, at: Point) -> Sources {
        if !hues_combine(self.view.rules(), self.view.lighting) {
            return Sources::default();
        }
        let others = self.view.glimpse(at).map(|glimpse| glimpse.sources.others).unwrap_or_default();
        Sources { lantern: Hues::from_iter(Hue::of(lantern)), others }
    }

    pub fn own_light(&self, player: &Player) -> Rgb {
        player.light_underfoot(&self.view.content)
    }

    /// The creatures that are not hunting yet, and have a line of sight to `at`.
    pub fn lookouts_on(&self, at: Point) -> impl Iterator<Item = &SeenCreature> {
        self.lookouts.iter().filter(move |(_, sight)| sight.sees(at)).map(|&(seen, _)| seen)
    }

    /// How `at` would look with `preview` in place of the lantern's light, if it would show at all.
    pub fn glimpse_under(&self, preview: &LightPreview, at: Point) -> Option<Glimpse> {
        let light = std::array::from_fn(|slot| self.light_under(preview, at, slot));
        let faces = self.view.memory(at).map(|memory| memory.faces).unwrap_or_default();
        let sources = self.sources_with(light_given(preview, at, Surface::Ground.slot()), at);
        let newly_lit = Some(Glimpse { at, faces, light, sources, fire: None, air: Air::default() })
            .filter(|glimpse| Band::of(glimpse.brightest()).is_lit());
        self.view.glimpse(at).map(|&glimpse| Glimpse { light, sources, ..glimpse }).or(newly_lit)
    }

    /// The creatures that are not hunting yet, and would see `player` from where they are now.
    pub fn watchers(&self, player: &Player) -> Vec<&SeenCreature> {
        // The beam is traced only if there is a wall for it to light, or someone for it to dazzle.
        let traced = OnceCell::new();
        let beam_on = |at, slot| match player.is_beaming() {
            true => light_given(traced.get_or_init(|| self.view.lantern_light(player)), at, slot),
            false => Rgb::BLACK,
        };
        let sees = |seen: &&SeenCreature| {
            let kind = self.view.kind_of(seen);
            let backdrop = face_behind(seen.footing, player.at)
                .filter(|&(wall, _)| self.view.memory(wall).is_some_and(|memory| memory.opaque));
            let backdrop = backdrop.map(|(wall, face)| {
                let slot = Surface::Face(face).slot();
                self.without_lantern(wall, slot) + beam_on(wall, slot)
            });
            let is_dazzled = player.gear.has(Status::Dazzles)
                && Band::of(beam_on(seen.at, Surface::Ground.slot())) == Band::Bright;
            let figure =
                Figure { at: player.at, light: self.light_on(player), hues: self.hues_on(player), backdrop };
            let lookout = Lookout {
                at: seen.footing,
                eyes: kind.eyes,
                is_asleep: seen.mood == Mood::Asleep,
                is_dazzled,
                scents: kind.can_be(Status::Scents) || seen.is(Status::Scents),
            };
            figure.is_noticed_by(lookout, self.view.rules())
                || kind.can_be(Status::DrawnToFlame) && player.shows_a_flame_to(seen.at)
        };
        self.lookouts_on(player.at).filter(sees).collect()
    }

    /// The same, for the player as they are, but on `at`.
    pub fn watchers_of(&self, at: Point) -> Vec<&SeenCreature> {
        if self.lookouts_on(at).next().is_some() {
            self.watchers(&Player { at, ..self.view.player.clone() })
        } else {
            Vec::new()
        }
    }
}
