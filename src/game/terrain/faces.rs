//! Wall faces that answer to light: phosphor, which keeps it, and runes, which open doors.

use std::collections::BTreeMap;

use crate::content::{Band, Hue};
use crate::game::state::{Afterglow, World};
use crate::game::{Agent, What};
use crate::grid::Point;
use crate::level::Rune;
use crate::light::Surface;

impl World {
    /// Lets faces answer to the light as it is now. A door that this moves changes the light, and
    /// that is answered only after the next action, so the two cannot chase each other.
    pub fn faces_answer(&mut self) {
        self.charge_phosphor();
        self.work_rune_doors();
    }

    fn charge_phosphor(&mut self) {
        let mut charged = Vec::new();
        let walls = self.restless().iter().map(|&at| (at, self.tile_at(at).phosphor));
        for (wall, turns_left) in walls.filter(|&(_, turns)| turns > 0) {
            for face in self.field().faces(wall).iter() {
                let light = self.field().falling_on(wall, Surface::Face(face));
                if Band::of(light) == Band::Bright {
                    let color = (light * light.strongest().recip()).channels();
                    charged.push((wall, face, Afterglow { color, turns_left }));
                }
            }
        }
        charged.into_iter().for_each(|(wall, face, afterglow)| self.set_afterglow(wall, face, afterglow));
    }

    pub fn fade_afterglows(&mut self) {
        for ((wall, face), afterglow) in self.ground().afterglows.clone() {
            let turns_left = afterglow.turns_left.saturating_sub(1);
            self.set_afterglow(wall, face, Afterglow { turns_left, ..afterglow });
        }
    }

    pub fn is_rune_lit(&self, rune: &Rune) -> bool {
        self.field().face(rune.at, rune.side).and_then(Hue::of) == Some(rune.hue)
    }

    fn work_rune_doors(&mut self) {
        // A door that the player has entered stays open, so that nobody is ever shut in.
        self.release_rune_door(self.player().at);
        let mut should_open: BTreeMap<Point, bool> = BTreeMap::new();
        for rune in &self.level().runes {
            *should_open.entry(rune.door).or_insert(true) &= self.is_rune_lit(rune);
        }
        for (door, opens) in should_open {
            let Some(&shut) = self.ground().rune_doors.get(&door) else { continue };
            let tiles = &self.content().tiles;
            let open = tiles[shut].opens.as_ref().map_or(shut, |open| tiles.named(open));
            let (from, to, what) =
                if opens { (shut, open, What::RuneDoorOpened) } else { (open, shut, What::RuneDoorShut) };
            if self.level().tiles[door] == from && self.occupant(door).is_none() {
                self.set_tile(door, to);
                self.report_at(Agent::Level, door, what);
            }
        }
    }
}
