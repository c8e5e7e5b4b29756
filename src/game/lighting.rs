//! Keeps the light field in step with whatever in the world gives light.

use std::collections::BTreeMap;

use super::World;
use super::creature::CreatureId;
use crate::content::{Content, Flicker, LightSpec, Shine};
use crate::grid::Point;
use crate::level::{Holder, Shutter};
use crate::light::{LightField, LightId};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Emitter {
    Fixed(usize),
    Holder(Point),
    Creature(CreatureId),
    Lantern,
}

#[derive(Clone)]
pub struct Lighting {
    field: LightField,
    emitters: BTreeMap<Emitter, (LightId, Flicker)>,
}

impl Lighting {
    pub(super) fn of(world: &World) -> Self {
        let level = &world.level;
        let size = level.tiles.size();
        let mut field =
            LightField::new(size.x as u32, size.y as u32).expect("a level is within the size limit");
        level.tiles.bounds().points().for_each(|at| field.set_opaque(at, level.is_opaque(at)));
        for at in world.creatures.values().map(|creature| creature.at).chain([world.player.at]) {
            field.set_opaque(at, false);
        }
        field.set_ambient(level.ambient.linear());
        field.set_roofless(&level.roofless);

        let mut lighting = Self { field, emitters: BTreeMap::new() };
        for (index, (at, spec)) in level.fixed_lights().enumerate() {
            lighting.update(Emitter::Fixed(index), Some(level.content.shine(spec, at)));
        }
        level.holders.iter().for_each(|&holder| lighting.update_holder(&level.content, holder));
        world.creatures.keys().for_each(|&id| lighting.update_carried(world, id));
        lighting.update_lantern(world);
        lighting
    }

    pub fn field(&self) -> &LightField {
        &self.field
    }

    /// The lights that flicker, in an order that follows from the world alone.
    pub fn flickering(&self) -> impl Iterator<Item = Shine> {
        let flickering = self.emitters.values().filter(|(_, flicker)| flicker.depth > 0.0);
        flickering.filter_map(|&(id, flicker)| Some(Shine { light: *self.field.get(id)?, flicker }))
    }

    pub(super) fn set_opaque(&mut self, at: Point, opaque: bool) {
        self.field.set_opaque(at, opaque);
    }

    pub(super) fn update_holder(&mut self, content: &Content, holder: Holder) {
        let shine = holder.flame.map(|hue| content.shine(content.flame(hue), holder.shines_from()));
        self.update(Emitter::Holder(holder.at), shine);
    }

    /// Follows a creature that has moved or died.
    pub(super) fn update_carried(&mut self, world: &World, id: CreatureId) {
        let content = &world.level.content;
        let creature = world.creatures.get(&id);
        let shine = creature.and_then(|creature| {
            Some(content.shine(content.creatures[&creature.kind].light.as_ref()?, creature.at))
        });
        self.update(Emitter::Creature(id), shine);
    }

    pub(super) fn update_lantern(&mut self, World { level, player, .. }: &World) {
        let kind = match player.shutter {
            Shutter::Open => Some("lantern"),
            Shutter::Beam => Some("beam"),
            Shutter::Shut => None,
        };
        let shine = kind.zip(player.flame).map(|(kind, flame)| {
            let content = &level.content;
            let spec =
                LightSpec { color: content.flame(flame.hue).color, ..content.built_in_light(kind).clone() };
            let mut shine = content.shine(&spec, player.at);
            shine.light.cone.iter_mut().for_each(|cone| cone.bearing = player.aim.degrees());
            shine
        });
        self.update(Emitter::Lantern, shine);
    }

    fn update(&mut self, emitter: Emitter, shine: Option<Shine>) {
        if let Some((id, _)) = self.emitters.remove(&emitter) {
            self.field.remove(id);
        }
        if let Some(Shine { light, flicker }) = shine {
            let id = self
                .field
                .add(light)
                .expect("a level's lights, and what the player carries, are within budget");
            self.emitters.insert(emitter, (id, flicker));
        }
    }
}
