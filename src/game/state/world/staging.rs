//! Changes to the scene that only a level's plot makes: things that come and go, and tiles that are pushed.

use std::sync::Arc;

use super::World;
use crate::game::state::Offstage;
use crate::grid::Point;
use crate::level::{Holder, Shrine};

fn take_from<T>(things: &mut Vec<T>, is_it: impl Fn(&T) -> bool) -> Option<T> {
    things.iter().position(is_it).map(|index| things.remove(index))
}

impl World {
    /// Takes a wiring's things out of play, apart from its tile.
    pub fn take_off(&mut self, number: usize) {
        let wiring = self.level().wirings[number].clone();
        let (at, entry, level) = (wiring.at, wiring.entry, Arc::make_mut(&mut self.scene.level));
        let has_a_flame = entry.brazier.or(entry.sconce).is_some();
        let mut things = Offstage {
            holder: take_from(&mut level.holders, |holder| has_a_flame && holder.at == at),
            sign: take_from(&mut level.signs, |sign| entry.sign.is_some() && sign.at == at),
            shrine: take_from(&mut level.shrines, |shrine| {
                (entry.shrine.is_some() || entry.item.is_some()) && shrine.at == at
            }),
            ..Offstage::default()
        };
        if let Some(holder) = things.holder {
            self.lighting.update_holder(&level.content, Holder { flame: None, ..holder });
        }
        if things.shrine.is_some() {
            self.lighting.update_shrine(&level.content, &Shrine { at, offers: Vec::new() });
        }
        if entry.item.is_some() {
            things.item = self.take_item(at);
        }
        let placed = self.creatures().iter().find(|(_, creature)| creature.wiring == Some(number));
        things.creature = placed.map(|(&id, _)| id).map(|id| self.remove_creature(id));
        self.scene.ground.offstage.insert(number, things);
        self.update_lamps_of(number);
    }

    /// Puts them back as they were. Its creature's place must be vacant.
    pub fn bring_on(&mut self, number: usize) {
        let at = self.level().wirings[number].at;
        let Offstage { item, holder, sign, shrine, creature } =
            self.scene.ground.offstage.remove(&number).unwrap_or_default();
        item.into_iter().for_each(|item| self.leave_item(at, item));
        holder.into_iter().for_each(|holder| self.set_holder(holder));
        shrine.into_iter().for_each(|shrine| self.add_shrine(shrine));
        if let Some(sign) = sign {
            let signs = &mut Arc::make_mut(&mut self.scene.level).signs;
            signs.insert(signs.partition_point(|other| other.at < at), sign);
        }
        if let Some(mut creature) = creature {
            (creature.def, creature.intent) = (Arc::clone(&self.content().creatures[&creature.kind]), None);
            self.add_creature(creature);
        }
        self.update_lamps_of(number);
    }

    fn update_lamps_of(&mut self, number: usize) {
        for (index, lamp) in self.scene.level.lamps.iter().enumerate() {
            if lamp.wiring == Some(number) {
                self.lighting.update_lamp(&self.scene, index);
            }
        }
    }

    /// The tile on `from` covers that on `to`, and uncovers what it stood on.
    pub fn move_tile(&mut self, from: Point, to: Point) {
        let (level, covered) = (&self.scene.level, &mut self.scene.ground.covered);
        let (moved, uncovered) =
            (level.tiles[from], covered.remove(&from).unwrap_or(level.bare_ground(from)));
        covered.insert(to, level.tiles[to]);
        self.set_tile(from, uncovered);
        self.set_tile(to, moved);
    }
}
