//! What the player can work out before acting: where a light would fall, and who would see them.
//!
//! It goes by the walls that the player knows of, and takes unknown ground to be open.

use std::cell::OnceCell;
use std::collections::BTreeMap;

use super::senses::{Figure, face_behind};
use super::{Air, Glimpse, Mood, Player, SeenCreature, View};
use crate::content::{Band, Knack, Trait};
use crate::grid::Point;
use crate::light::{Light, Rgb, Sight, Surface};

/// These keep the cost down on a huge, crowded map. No generated depth reaches either.
const MOST_LOOKOUTS: usize = 48;
const FARTHEST_LOOKOUT: u32 = 96;

/// What some lights give each surface, by its tile and slot.
pub type Falling = BTreeMap<(Point, usize), Rgb>;

pub struct Foresight<'a> {
    view: &'a View,
    /// What the lantern gives now. Most questions never need it.
    lantern: OnceCell<Falling>,
    /// Those that have yet to find the player, each with its line of sight.
    lookouts: Vec<(&'a SeenCreature, Sight)>,
}

impl View {
    pub fn foresight(&self) -> Foresight<'_> {
        let lookouts = self
            .creatures
            .iter()
            .filter(|seen| !matches!(seen.mood, Mood::Hunting | Mood::Stone | Mood::Pinned | Mood::Dazed));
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

    /// What the lantern would give if the player were like this.
    pub fn lantern_light(&self, player: &Player) -> Falling {
        self.light_of(player.lights(&self.content).into_iter().map(|shine| shine.light))
    }

    pub fn light_of(&self, lights: impl IntoIterator<Item = Light>) -> Falling {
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

impl Foresight<'_> {
    fn lantern(&self) -> &Falling {
        self.lantern.get_or_init(|| self.view.lantern_light(&self.view.player))
    }

    /// The light on a surface without the lantern's part. What is not in view is taken to be dark.
    pub fn without_lantern(&self, at: Point, slot: usize) -> Rgb {
        let light = self.view.glimpse(at).map_or(Rgb::BLACK, |glimpse| glimpse.light[slot]);
        let own = self.lantern().get(&(at, slot)).copied().unwrap_or_default();
        (light + own * -1.0).channel_max(Rgb::BLACK)
    }

    /// How `at` would look with `falling` in place of the lantern's light, if it would show at all.
    pub fn glimpse_under(&self, falling: &Falling, at: Point) -> Option<Glimpse> {
        let given = |slot| falling.get(&(at, slot)).copied().unwrap_or_default();
        let light = std::array::from_fn(|slot| self.without_lantern(at, slot) + given(slot));
        let faces = self.view.memory(at).map(|memory| memory.faces).unwrap_or_default();
        let newly_lit = Some(Glimpse { at, faces, light, fire: None, air: Air::default() })
            .filter(|glimpse| Band::of(glimpse.brightest()).is_lit());
        self.view.glimpse(at).map(|&glimpse| Glimpse { light, ..glimpse }).or(newly_lit)
    }

    /// The creatures that are not hunting yet, and would see `player` from where they are now.
    pub fn watchers(&self, player: &Player) -> Vec<&SeenCreature> {
        let content = &self.view.content;
        let mut in_line = self.lookouts.iter().filter(|(_, sight)| sight.sees(player.at)).peekable();
        if in_line.peek().is_none() {
            return Vec::new();
        }
        let all_round =
            player.lights(content).into_iter().map(|shine| shine.light).filter(|light| light.cone.is_none());
        let own = all_round.fold(Rgb::BLACK, |sum, light| sum + light.color * light.intensity);
        let light = self.without_lantern(player.at, Surface::Ground.slot()) + own;
        let sees = |seen: &&SeenCreature| {
            let kind = &content.creatures[&seen.kind];
            let backdrop = face_behind(seen.footing, player.at).filter(|&(wall, face)| {
                self.view.glimpse(wall).is_some_and(|glimpse| glimpse.faces.contains(face))
            });
            let backdrop =
                backdrop.map(|(wall, face)| self.without_lantern(wall, Surface::Face(face).slot()));
            let in_the_beam = self.lantern().get(&(seen.at, Surface::Ground.slot())).copied().map(Band::of);
            let is_dazzled =
                player.gear.has(Knack::Dazzles) && player.is_beaming() && in_the_beam == Some(Band::Bright);
            let figure = Figure { at: player.at, light, backdrop };
            figure.is_noticed(kind.eyes, seen.footing, seen.mood == Mood::Asleep, is_dazzled)
                || kind.has(Trait::SeeksFlame) && player.shows_a_flame_to(seen.at)
        };
        in_line.map(|&(seen, _)| seen).filter(sees).collect()
    }

    /// The same, for the player as they are, but on `at`.
    pub fn watchers_of(&self, at: Point) -> Vec<&SeenCreature> {
        if self.lookouts.iter().any(|(_, sight)| sight.sees(at)) {
            self.watchers(&Player { at, ..self.view.player.clone() })
        } else {
            Vec::new()
        }
    }
}
