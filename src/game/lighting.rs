//! Keeps the light field in step with whatever in the world gives, stops or tints light.

use std::collections::BTreeMap;

use super::World;
use super::creature::CreatureId;
use super::ground::Who;
use crate::content::{Content, Flicker, LightSpec, Shine};
use crate::grid::{Direction, Point};
use crate::level::{Holder, Method, Shutter};
use crate::light::{LightField, LightId, Optics, Rgb};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Emitter {
    Lamp(usize),
    Tile(Point),
    Fire(Point),
    Holder(Point),
    Carried(Who),
    Alight(Who),
}

#[derive(Clone)]
pub struct Lighting {
    field: LightField,
    emitters: BTreeMap<Emitter, (LightId, Flicker)>,
}

type Occupants = BTreeMap<Point, CreatureId>;

impl Lighting {
    pub(super) fn of(world: &World, occupants: &Occupants) -> Self {
        let level = &world.level;
        let size = level.tiles.size();
        let mut field =
            LightField::new(size.x as u32, size.y as u32).expect("a level is within the size limit");
        if level.lighting == Method::Rays {
            field.use_rays();
        }
        for y in 0..size.y {
            field.alter((0..size.x).map(|x| Point::new(x, y)).map(|at| (at, optics(world, occupants, at))));
        }
        field.set_ambient(level.ambient.linear());
        field.set_roofless(&level.roofless);

        let mut lighting = Self { field, emitters: BTreeMap::new() };
        lighting.update_hour(world);
        for (index, lamp) in level.lamps.iter().enumerate() {
            lighting.update(Emitter::Lamp(index), Some(level.content.shine(&lamp.light, lamp.at)));
        }
        level.holders.iter().for_each(|&holder| lighting.update_holder(&level.content, holder));
        let everyone = world.creatures.keys().map(|&id| Who::Creature(id)).chain([Who::Player]);
        everyone.for_each(|who| lighting.update_carried(world, who));
        let glowing = level.tiles.iter().filter(|&(_, &id)| level.content.tiles[id].light.is_some());
        for at in glowing.map(|(at, _)| at).chain(world.ground.fires.keys().copied()) {
            lighting.update_ground_lights(world, at);
        }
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

    pub(super) fn set_glow(&mut self, wall: Point, face: Direction, glow: Rgb) {
        self.field.set_glow(wall, face, glow);
    }

    pub(super) fn update_hour(&mut self, world: &World) {
        self.field.set_daylight(world.level.climate.daylight(&world.level.content, world.hour()));
    }

    /// Follows any change to these tiles, to the air over them or to who stands on them.
    pub(super) fn update_tiles(&mut self, world: &World, occupants: &Occupants, tiles: &[Point]) {
        self.field.alter(tiles.iter().map(|&at| (at, optics(world, occupants, at))));
        tiles.iter().for_each(|&at| self.update_ground_lights(world, at));
    }

    fn update_ground_lights(&mut self, World { level, ground, .. }: &World, at: Point) {
        let content = &level.content;
        let own = level.tile(at).and_then(|tile| tile.light.as_ref());
        self.update(Emitter::Tile(at), own.map(|spec| content.shine(spec, at)));
        let fire = ground
            .fires
            .get(&at)
            .map(|fire| fire.hue.map_or(content.built_in_light("fire"), |hue| content.flame(hue)));
        self.update(Emitter::Fire(at), fire.map(|spec| content.shine(spec, at)));
    }

    pub(super) fn update_holder(&mut self, content: &Content, holder: Holder) {
        let shine = holder.flame.map(|hue| content.shine(content.flame(hue), holder.shines_from()));
        self.update(Emitter::Holder(holder.at), shine);
    }

    /// Follows someone who has moved, died, caught fire or worked the lantern.
    pub(super) fn update_carried(&mut self, world: &World, who: Who) {
        let content = &world.level.content;
        let (carried, alight_at) = match who {
            Who::Player => (lantern(world), (world.player.alight > 0).then_some(world.player.at)),
            Who::Creature(id) => world.creatures.get(&id).map_or((None, None), |creature| {
                let light = content.creatures[&creature.kind].light.as_ref();
                (
                    light.map(|spec| content.shine(spec, creature.at)),
                    (creature.alight > 0).then_some(creature.at),
                )
            }),
        };
        self.update(Emitter::Carried(who), carried);
        self.update(
            Emitter::Alight(who),
            alight_at.map(|at| content.shine(content.built_in_light("fire"), at)),
        );
    }

    fn update(&mut self, emitter: Emitter, shine: Option<Shine>) {
        if let Some(&(id, flicker)) = self.emitters.get(&emitter) {
            if self.field.get(id).map(|&light| Shine { light, flicker }) == shine {
                return;
            }
            self.emitters.remove(&emitter);
            self.field.remove(id);
        }
        // A level starts within the field's limit, but fire can spread past it. What does not fit is dark.
        if let Some(Shine { light, flicker }) = shine
            && let Ok(id) = self.field.add(light)
        {
            self.emitters.insert(emitter, (id, flicker));
        }
    }
}

/// A door or a thicket is open while someone stands in it, and so is whatever burns.
fn optics(world: &World, occupants: &Occupants, at: Point) -> Optics {
    let tile = &world.level.content.tiles[world.level.tiles[at]];
    let is_burning = world.ground.fires.contains_key(&at);
    let is_parted = || is_burning || at == world.player.at || occupants.contains_key(&at);
    let mut finish = tile.finish();
    if !is_burning {
        finish.filter = finish.filter.filtered(world.ground.air_at(at).filter());
    }
    Optics { opaque: tile.opaque && !is_parted(), finish }
}

fn lantern(World { level, player, .. }: &World) -> Option<Shine> {
    let kind = match player.shutter {
        Shutter::Open => "lantern",
        Shutter::Beam => "beam",
        Shutter::Shut => return None,
    };
    let content = &level.content;
    let spec =
        LightSpec { color: content.flame(player.flame?.hue).color, ..content.built_in_light(kind).clone() };
    let mut shine = content.shine(&spec, player.at);
    shine.light.cone.iter_mut().for_each(|cone| cone.bearing = player.aim.degrees());
    Some(shine)
}
