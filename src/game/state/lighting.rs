//! Keeps the light field in step with whatever in the world gives, stops or tints light.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::hue_tally::HueTally;
use super::pools::Pools;
use super::{Scene, Who};
use crate::content::{Content, Flicker, Hue, Shine, TileDef};
use crate::game::event::CreatureId;
use crate::game::rules::{Sources, hues_combine};
use crate::grid::{Direction, Grid, Point, Rect};
use crate::level::{Holder, Method, Shrine};
use crate::light::{Extent, Light, LightField, LightId, Optics, Rgb, Surface};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Emitter {
    Lamp(usize),
    Tile(Point),
    Fire(Point),
    Holder(Point),
    Shrine(Point),
    Hearth(Point),
    /// Someone may give several lights, and each has its number.
    Carried(Who, usize),
}

/// A lamp, a blaze and three beams.
const MOST_CARRIED_LIGHTS: usize = 5;
const PLAYERS_LIGHTS: Range<Emitter> =
    Emitter::Carried(Who::Player, 0)..Emitter::Carried(Who::Player, MOST_CARRIED_LIGHTS);

#[derive(Clone)]
pub struct Lighting {
    field: LightField,
    emitters: BTreeMap<Emitter, (LightId, Flicker)>,
    /// Those that flicker, by where they are; and the largest radius that any has had.
    flickering: BTreeSet<(Point, Emitter)>,
    widest_flicker: f32,
    /// The lights that have come or moved since they were last taken, and that may give green.
    fresh_greens: Vec<Emitter>,
    has_green_glass: bool,
    /// Only where hues combine.
    tally: Option<HueTally>,
    pools: Pools,
}

/// A light, and what gives it, in a word.
pub struct LightSource {
    pub what: &'static str,
    pub light: Light,
}

type Occupants = BTreeMap<Point, CreatureId>;

impl Lighting {
    pub(super) fn of(scene: &Scene, occupants: &Occupants, hour: f64) -> Self {
        let level = &scene.level;
        let size = level.tiles.size();
        let mut field =
            LightField::new(size.x as u32, size.y as u32).expect("a level is within the size limit");
        if level.lighting == Method::Rays {
            field.use_rays();
        }
        let mut pools = Pools::under(&level.roofless);
        for y in 0..size.y {
            let row = (0..size.x).map(|x| Point::new(x, y)).map(|at| (at, optics(scene, occupants, at)));
            field.alter(row.inspect(|&(at, optics)| pools.note_tile(at, optics)));
        }
        field.set_ambient(level.ambient.linear());
        field.set_roofless(|at| level.roofless[at]);

        let mut lighting = Self {
            field,
            emitters: BTreeMap::new(),
            flickering: BTreeSet::new(),
            widest_flicker: 0.0,
            fresh_greens: Vec::new(),
            has_green_glass: false,
            tally: hues_combine(level.content.rules(), level.lighting).then(|| HueTally::dark(size)),
            pools,
        };
        lighting.has_green_glass =
            level.tiles.iter().any(|(_, &id)| is_green_glass(&level.content.tiles[id]));
        lighting.update_hour(scene, hour);
        (0..level.lamps.len()).for_each(|index| lighting.update_lamp(scene, index));
        level.holders.iter().for_each(|&holder| lighting.update_holder(&level.content, holder));
        level.shrines.iter().for_each(|shrine| lighting.update_shrine(&level.content, shrine));
        level.hearths.keys().for_each(|&at| lighting.update_hearth(scene, at));
        let everyone = scene.creatures.keys().map(|&id| Who::Creature(id)).chain([Who::Player]);
        everyone.for_each(|who| lighting.update_carried(scene, who));
        let glowing = level.tiles.iter().filter(|&(_, &id)| level.content.tiles[id].light.is_some());
        lighting
            .update_ground_lights(scene, glowing.map(|(at, _)| at).chain(scene.ground.fires.keys().copied()));
        lighting.fresh_greens.clear();
        lighting
    }

    pub fn field(&self) -> &LightField {
        &self.field
    }

    /// The flickering lights that may reach `area`, in an order that follows from the world alone.
    pub fn flickering(&self, area: Rect) -> impl Iterator<Item = Shine> {
        let near = area.grown(self.widest_flicker.ceil() as i32);
        let column = |x| {
            self.flickering.range(
                (Point::new(x, near.y), Emitter::Lamp(0))..(Point::new(x, near.bottom()), Emitter::Lamp(0)),
            )
        };
        let emitters =
            BTreeSet::from_iter((near.x..near.right()).flat_map(column).map(|(_, emitter)| emitter));
        emitters.into_iter().filter_map(|&emitter| self.shine_of(emitter))
    }

    pub fn sources(&self) -> impl Iterator<Item = LightSource> {
        self.emitters.iter().filter_map(|(emitter, &(id, _))| {
            let what = match emitter {
                Emitter::Lamp(_) => "light",
                Emitter::Tile(_) => "glow",
                Emitter::Fire(_) => "fire",
                Emitter::Holder(_) => "flame",
                Emitter::Shrine(_) => "shrine",
                Emitter::Hearth(_) => "hearth",
                Emitter::Carried(Who::Player, _) => "lantern",
                Emitter::Carried(..) => "creature",
            };
            Some(LightSource { what, light: *self.field.get(id)? })
        })
    }

    /// A quick test. Where it fails, the tile has only the ambient light.
    pub fn may_reach(&self, tile: Point) -> bool {
        self.pools.may_cover(tile)
    }

    pub fn sources_on(&self, tile: Point) -> Sources {
        self.tally.as_ref().map(|tally| tally.on(tile)).unwrap_or_default()
    }

    /// What the player's beam alone gives a surface.
    pub(in crate::game) fn beam_on(&self, tile: Point, surface: Surface) -> Rgb {
        self.beams_on((tile, surface), |light, receive| self.field.trace(light, receive))
    }

    /// The part of that which mirrors have turned.
    pub(in crate::game) fn banked_beam_on(&self, tile: Point, surface: Surface) -> Rgb {
        self.beams_on((tile, surface), |light, receive| {
            self.field.trace_part(Extent::AfterAMirror, light, receive)
        })
    }

    fn beams_on(
        &self,
        place: (Point, Surface),
        trace: impl Fn(&Light, &mut dyn FnMut(Point, Surface, Rgb)),
    ) -> Rgb {
        let lights = self.emitters.range(PLAYERS_LIGHTS).filter_map(|(_, &(id, _))| self.field.get(id));
        let mut sum = Rgb::BLACK;
        for light in lights.filter(|light| light.cone.is_some()) {
            trace(light, &mut |at, on, amount| {
                if (at, on) == place {
                    sum = sum + amount;
                }
            });
        }
        sum
    }

    pub(super) fn take_fresh_greens(&mut self) -> Vec<Light> {
        let fresh = std::mem::take(&mut self.fresh_greens);
        fresh.iter().filter_map(|emitter| self.field.get(self.emitters.get(emitter)?.0).copied()).collect()
    }

    pub(super) fn set_glow(&mut self, wall: Point, face: Direction, glow: Rgb) {
        self.pools.note_a_glow(wall);
        self.field.set_glow(wall, face, glow);
    }

    pub(super) fn update_hour(&mut self, Scene { level, .. }: &Scene, hour: f64) {
        if self.field.has_sky() {
            self.field.set_daylight(level.climate.daylight(&level.content, hour));
        }
    }

    pub(super) fn share_casts(&mut self) {
        self.field.share_casts();
    }

    pub(super) fn set_unexplained(&mut self, light: Grid<[Rgb; Surface::SLOTS]>) {
        self.field.set_extra(light);
    }

    /// Follows any change to these tiles, to the air over them or to who stands on them. Says whether
    /// any of them has opened or closed.
    pub(super) fn update_tiles(&mut self, scene: &Scene, occupants: &Occupants, tiles: &[Point]) -> bool {
        let mut has_moved_a_wall = false;
        let changes = Vec::from_iter(tiles.iter().map(|&at| (at, optics(scene, occupants, at))));
        for (at, optics) in &changes {
            has_moved_a_wall |= self.field.is_opaque(*at) != optics.opaque;
        }
        self.alter(changes);
        self.update_ground_lights(scene, tiles.iter().copied());
        has_moved_a_wall
    }

    /// Changes the field's tiles, and tallies again the hues of each light that they touch.
    fn alter(&mut self, changes: Vec<(Point, Optics)>) {
        changes.iter().for_each(|&(at, optics)| self.pools.note_tile(at, optics));
        let alteration = self.field.alteration_of(changes);
        let Some(tally) = self.tally.as_mut().filter(|_| !alteration.is_empty()) else {
            return self.field.carry_out(alteration);
        };
        let others = self.emitters.iter().filter(|(emitter, _)| !PLAYERS_LIGHTS.contains(emitter));
        let lights = others.filter_map(|(_, &(id, _))| self.field.get(id).copied());
        let touched = Vec::from_iter(lights.filter(|light| alteration.touches(light)));
        touched.iter().for_each(|light| tally.count(light, &self.field, -1));
        self.field.carry_out(alteration);
        touched.iter().for_each(|light| tally.count(light, &self.field, 1));
        self.tally_the_lantern();
    }

    fn tally_the_lantern(&mut self) {
        if let Some(tally) = &mut self.tally {
            let lights = self.emitters.range(PLAYERS_LIGHTS).filter_map(|(_, &(id, _))| self.field.get(id));
            tally.set_lantern(lights, &self.field);
        }
    }

    /// Counts a light in with 1, or out with -1.
    fn count(&mut self, emitter: Emitter, light: &Light, by: i16) {
        self.pools.count(light.area(), by);
        if let Some(tally) = &mut self.tally
            && !PLAYERS_LIGHTS.contains(&emitter)
        {
            tally.count(light, &self.field, by);
        }
    }

    fn update_ground_lights(&mut self, scene: &Scene, tiles: impl Iterator<Item = Point>) {
        let mut changes = Vec::new();
        for at in tiles {
            self.has_green_glass |= scene.level.tile(at).is_some_and(is_green_glass);
            changes.extend(
                ground_lights(scene, at)
                    .into_iter()
                    .filter(|&(emitter, shine)| self.shine_of(emitter) != shine),
            );
        }
        // All at once, since in ray mode each removal casts its neighbours again.
        self.remove(changes.iter().map(|&(emitter, _)| emitter));
        changes.into_iter().for_each(|(emitter, shine)| self.update(emitter, shine));
    }

    pub(super) fn update_lamp(&mut self, Scene { level, ground, .. }: &Scene, index: usize) {
        let lamp = &level.lamps[index];
        self.update(
            Emitter::Lamp(index),
            ground.shows(lamp).then(|| level.content.shine(&lamp.light, lamp.at)),
        );
    }

    pub(super) fn update_holder(&mut self, content: &Content, holder: Holder) {
        let shine = holder.flame.map(|hue| content.shine(content.flame(hue), holder.shines_from()));
        self.update(Emitter::Holder(holder.at), shine);
    }

    pub(super) fn update_shrine(&mut self, content: &Content, shrine: &Shrine) {
        let shine =
            (!shrine.offers.is_empty()).then(|| content.shine(content.built_in_light("shrine"), shrine.at));
        self.update(Emitter::Shrine(shrine.at), shine);
    }

    pub(super) fn update_hearth(&mut self, Scene { level, ground, .. }: &Scene, at: Point) {
        let spec = ground.hearths[&at].hue().map(|hue| level.content.in_hue("hearth", hue));
        self.update(Emitter::Hearth(at), spec.map(|spec| level.content.shine(&spec, at)));
    }

    /// Follows someone who has moved, turned, died, caught fire or worked the lantern.
    pub(super) fn update_carried(&mut self, scene: &Scene, who: Who) {
        let (content, player) = (&scene.level.content, &scene.player);
        let (lights, alight_at) = match who {
            Who::Player => (player.lights(content), (player.alight > 0).then_some(player.at)),
            Who::Creature(id) => scene.creatures.get(&id).map_or((Vec::new(), None), |creature| {
                (creature.lights(content), creature.is_alight().then_some(creature.footing()))
            }),
        };
        let blaze = alight_at.map(|at| content.shine(content.built_in_light("fire"), at));
        let mut lights = lights.into_iter().chain(blaze);
        (0..MOST_CARRIED_LIGHTS).for_each(|number| self.update(Emitter::Carried(who, number), lights.next()));
        if who == Who::Player {
            self.tally_the_lantern();
        }
    }

    fn shine_of(&self, emitter: Emitter) -> Option<Shine> {
        let &(id, flicker) = self.emitters.get(&emitter)?;
        Some(Shine { light: *self.field.get(id)?, flicker })
    }

    fn remove(&mut self, emitters: impl IntoIterator<Item = Emitter>) {
        let mut ids = Vec::new();
        for emitter in emitters {
            if let Some((id, _)) = self.emitters.remove(&emitter)
                && let Some(&light) = self.field.get(id)
            {
                self.flickering.remove(&(light.position, emitter));
                self.count(emitter, &light, -1);
                ids.push(id);
            }
        }
        self.field.remove_many(&ids);
    }

    fn update(&mut self, emitter: Emitter, shine: Option<Shine>) {
        if self.shine_of(emitter) == shine {
            return;
        }
        self.remove([emitter]);
        // A level starts within the field's limit, but fire can spread past it. What does not fit is dark.
        if let Some(Shine { light, flicker }) = shine
            && let Ok(id) = self.field.add(light)
        {
            self.emitters.insert(emitter, (id, flicker));
            self.count(emitter, &light, 1);
            if flicker.depth > 0.0 {
                self.flickering.insert((light.position, emitter));
                self.widest_flicker = self.widest_flicker.max(light.radius);
            }
            let may_be_green = self.has_green_glass || Hue::of_color(light.color) == Hue::Green;
            self.fresh_greens
                .extend((may_be_green && !matches!(emitter, Emitter::Tile(_))).then_some(emitter));
        }
    }
}

fn ground_lights(Scene { level, ground, .. }: &Scene, at: Point) -> [(Emitter, Option<Shine>); 2] {
    let content = &level.content;
    let own = level.tile(at).and_then(|tile| tile.light.as_ref());
    let fire = ground.fires.get(&at).map(|fire| {
        fire.hue.map_or_else(|| content.built_in_light("fire").clone(), |hue| content.thrown_flame(hue))
    });
    [
        (Emitter::Tile(at), own.map(|spec| content.shine(spec, at))),
        (Emitter::Fire(at), fire.map(|spec| content.shine(&spec, at))),
    ]
}

/// A door or a thicket is open while someone stands in it, and so is whatever burns.
fn optics(scene: &Scene, occupants: &Occupants, at: Point) -> Optics {
    let tile = &scene.level.content.tiles[scene.level.tiles[at]];
    let is_burning = scene.ground.is_burning(at);
    let is_parted =
        || is_burning || at == scene.player.at || tile.is_passable() && occupants.contains_key(&at);
    let mut finish = tile.finish();
    if !is_burning {
        finish.filter = finish.filter.filtered(scene.ground.air_at(at).filter(scene.level.content.rules()));
    }
    Optics { opaque: tile.opaque && !is_parted(), finish }
}

fn is_green_glass(tile: &TileDef) -> bool {
    tile.filter.is_some_and(|filter| filter.0[1] > filter.0[0].max(filter.0[2]))
}
