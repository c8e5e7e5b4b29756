//! Wall faces that answer to light: phosphor, which keeps it, and runes, which open doors.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::content::{Band, Hue};
use crate::game::{Event, Game};
use crate::grid::{Direction, Point};
use crate::light::{Rgb, Surface};

/// The strongest channel of a face that has just been charged. It stays bright for over half of its turns.
const FULL_CHARGE: f32 = 0.6;
/// An unlit rune is dim: it can be seen, but has no hue.
const RUNE_GLOW: f32 = 0.1;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Afterglow {
    /// With its strongest channel at 1.
    color: [f32; 3],
    turns_left: u32,
}

impl Game {
    /// Lets faces answer to the light as it is now. A door that this moves changes the light, and
    /// that is answered only after the next action, so the two cannot chase each other.
    pub(in crate::game) fn faces_answer(&mut self) {
        self.charge_phosphor();
        self.work_rune_doors();
    }

    /// Tells a new light field of every face that glows.
    pub(in crate::game) fn show_glows(&mut self) {
        let runes = self.world.level.runes.iter().map(|rune| (rune.at, rune.side));
        let faces = Vec::from_iter(runes.chain(self.world.ground.afterglows.keys().copied()));
        faces.into_iter().for_each(|(wall, face)| self.show_glow(wall, face));
    }

    fn show_glow(&mut self, wall: Point, face: Direction) {
        let kept = self.world.ground.afterglows.get(&(wall, face)).map(|afterglow| {
            let [r, g, b] = afterglow.color;
            let turns = self.tile_at(wall).phosphor.max(afterglow.turns_left);
            Rgb::new(r, g, b) * (FULL_CHARGE * afterglow.turns_left as f32 / turns as f32)
        });
        let content = &self.world.level.content;
        let rune = self.rune_at(wall).filter(|rune| rune.side == face);
        let carved = rune
            .and_then(|rune| content.color_given(content.flame(rune.hue)))
            .map(|color| color.linear() * RUNE_GLOW);
        self.lighting.set_glow(wall, face, kept.unwrap_or_default().channel_max(carved.unwrap_or_default()));
    }

    fn charge_phosphor(&mut self) {
        let field = self.lighting.field();
        let mut charged = Vec::new();
        for (wall, turns_left) in self.restless.iter().map(|&at| (at, self.tile_at(at).phosphor)) {
            for face in field.faces(wall).iter().filter(|_| turns_left > 0) {
                let light = field.falling_on(wall, Surface::Face(face));
                if Band::of(light) == Band::Bright {
                    let color = (light * light.strongest().recip()).channels();
                    charged.push(((wall, face), Afterglow { color, turns_left }));
                }
            }
        }
        for ((wall, face), afterglow) in charged {
            self.world.ground.afterglows.insert((wall, face), afterglow);
            self.show_glow(wall, face);
        }
    }

    pub(super) fn fade_afterglows(&mut self) {
        let afterglows = &mut self.world.ground.afterglows;
        let fading = Vec::from_iter(afterglows.keys().copied());
        afterglows.retain(|_, afterglow| {
            afterglow.turns_left -= 1;
            afterglow.turns_left > 0
        });
        fading.into_iter().for_each(|(wall, face)| self.show_glow(wall, face));
    }

    fn work_rune_doors(&mut self) {
        // A door that the player has entered stays open, so that nobody is ever shut in.
        self.world.ground.rune_doors.remove(&self.world.player.at);
        let mut should_open: BTreeMap<Point, bool> = BTreeMap::new();
        for rune in &self.world.level.runes {
            let light = self.lighting.field().face(rune.at, rune.side);
            *should_open.entry(rune.door).or_insert(true) &= light.and_then(Hue::of) == Some(rune.hue);
        }
        for (door, opens) in should_open {
            let Some(&shut) = self.world.ground.rune_doors.get(&door) else { continue };
            let tiles = &self.world.level.content.tiles;
            let open = tiles[shut].opens.as_ref().map_or(shut, |open| tiles.named(open));
            let (from, to) = if opens { (shut, open) } else { (open, shut) };
            if self.world.level.tiles[door] == from && !self.occupants.contains_key(&door) {
                self.set_tile(door, to);
                if self.sight.sees(door) || self.view.memory(door).is_some() {
                    self.events.push(if opens { Event::RuneDoorOpened } else { Event::RuneDoorShut });
                }
            }
        }
        self.relight();
    }
}
