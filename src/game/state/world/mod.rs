//! A level in play. Its scene changes only through the methods here, which keep light and sight in step.
//!
//! The light of whoever moves or works a lantern follows at once. Changes to tiles are gathered, and
//! [`World::relight`] follows them all together at the end of a move or of a phase of the turn.

mod staging;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::ground::is_restless;
use super::passage::{Floods, are_crossed_alike};
use super::{
    Afterglow, Air, Creature, Fire, Flood, Ground, HearthFire, Lighting, Player, Progress, Scene, Who,
    restless_tiles,
};
use crate::content::{Content, Rules, TileDef, TileId, Trigger};
use crate::game::event::{CreatureId, Occurrence};
use crate::grid::{Direction, DistanceMap, Grid, Point};
use crate::level::{Climate, Holder, Level, Mount, Shrine};
use crate::light::{Light, LightField, Rgb, Sight, Surface};
use crate::mapgen::Lamphouse;
use crate::source::Name;

#[derive(Clone)]
pub struct World {
    scene: Scene,
    pub progress: Progress,
    /// What lies below. A game of one level has none, and is won at its stairs.
    pub lamphouse: Option<Arc<Lamphouse>>,

    // Derived from the scene.
    lighting: Lighting,
    /// The player's line of sight. Being symmetric, it is also everyone's sight of the player.
    sight: Sight,
    is_sight_stale: bool,
    /// The tiles whose changes the light has yet to follow.
    stale_tiles: BTreeSet<Point>,
    occupants: BTreeMap<Point, CreatureId>,
    restless: BTreeSet<Point>,
    floods: Floods,

    // These last for one action at most.
    /// What has happened. There is no list while a bot searches.
    pub(in crate::game) occurrences: Option<Vec<Occurrence>>,
    /// The reactions that one cause has set off so far.
    pub reacted: Vec<(Who, Trigger)>,
    /// The creature that is in the middle of a move.
    pub mover: Option<CreatureId>,
}

impl World {
    pub fn of(mut scene: Scene, progress: Progress, lamphouse: Option<Arc<Lamphouse>>) -> Self {
        for creature in scene.creatures.values_mut() {
            creature.def = Arc::clone(&scene.level.content.creatures[&creature.kind]);
        }
        let occupants = scene.creatures.iter().map(|(&id, creature)| (creature.at, id)).collect();
        let hour = scene.level.climate.hour_after(progress.turn - progress.arrived);
        let mut world = Self {
            lighting: Lighting::of(&scene, &occupants, hour),
            sight: Sight::new(),
            is_sight_stale: true,
            stale_tiles: BTreeSet::new(),
            occupants,
            restless: restless_tiles(&scene.level),
            floods: Floods::default(),
            occurrences: None,
            reacted: Vec::new(),
            mover: None,
            scene,
            progress,
            lamphouse,
        };
        let runes = world.level().runes.iter().map(|rune| (rune.at, rune.side));
        for (wall, face) in Vec::from_iter(runes.chain(world.ground().afterglows.keys().copied())) {
            world.show_glow(wall, face);
        }
        world.refresh_sight();
        world
    }

    /// From now on, this world and its copies share the lights and paths that any of them works out.
    pub fn share_work(&mut self) {
        self.lighting.share_casts();
        // Locks open with no change to the ground, which is all that kept paths follow.
        if !self.level().has_a_plot() {
            self.floods = Floods::shared();
        }
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    pub fn level(&self) -> &Level {
        &self.scene.level
    }

    pub fn content(&self) -> &Arc<Content> {
        &self.scene.level.content
    }

    pub fn rules(&self) -> &'static Rules {
        self.scene.player.rules()
    }

    pub fn ground(&self) -> &Ground {
        &self.scene.ground
    }

    pub fn player(&self) -> &Player {
        &self.scene.player
    }

    pub fn creatures(&self) -> &BTreeMap<CreatureId, Creature> {
        &self.scene.creatures
    }

    pub fn creature(&self, id: CreatureId) -> &Creature {
        &self.scene.creatures[&id]
    }

    pub fn lighting(&self) -> &Lighting {
        &self.lighting
    }

    pub fn field(&self) -> &LightField {
        self.lighting.field()
    }

    pub fn sight(&self) -> &Sight {
        &self.sight
    }

    /// The tiles that act every turn.
    pub fn restless(&self) -> &BTreeSet<Point> {
        &self.restless
    }

    pub fn is_over(&self) -> bool {
        self.progress.outcome.is_some()
    }

    pub fn hour(&self) -> f64 {
        self.level().climate.hour_after(self.progress.turn - self.progress.arrived)
    }

    pub fn tile_at(&self, at: Point) -> &TileDef {
        self.level().tile(at).expect("the rules keep to the map")
    }

    pub fn occupant(&self, at: Point) -> Option<CreatureId> {
        self.occupants.get(&at).copied()
    }

    pub fn creature_on(&self, at: Point) -> Option<&Creature> {
        self.occupant(at).map(|id| self.creature(id))
    }

    /// Whether neither the player nor a creature is on `at`.
    pub fn is_vacant(&self, at: Point) -> bool {
        at != self.player().at && !self.occupants.contains_key(&at)
    }

    /// Whoever would stop something that crossed `at`. One that clings to a wall is out of the way.
    pub fn body_on(&self, at: Point) -> Option<Who> {
        let creature = self.occupant(at).filter(|&id| !self.creature(id).clings);
        creature.map(Who::Creature).or((at == self.player().at).then_some(Who::Player))
    }

    pub fn place_of(&self, who: Who) -> Point {
        match who {
            Who::Player => self.player().at,
            Who::Creature(id) => self.creature(id).at,
        }
    }

    pub fn is_alive(&self, id: CreatureId) -> bool {
        self.creatures().get(&id).is_some_and(|creature| creature.health > 0)
    }

    /// With `until`, it may leave out the tiles that are farther from the origin than that one.
    pub fn flood(&self, flood: Flood, until: Option<Point>) -> Arc<DistanceMap> {
        self.floods.run(flood, until, &self.scene)
    }

    pub fn creatures_within(&self, centre: Point, steps: u32) -> impl Iterator<Item = CreatureId> {
        let corner = Point::new(steps as i32, steps as i32);
        let columns = self.occupants.range(centre - corner..=centre + corner);
        columns.filter(move |(at, _)| at.steps_to(centre) <= steps).map(|(_, &id)| id)
    }
}

/// Changes to the player and to creatures.
impl World {
    pub fn change_player<T>(&mut self, change: impl FnOnce(&mut Player) -> T) -> T {
        let player = &mut self.scene.player;
        let (from, light_before) = (player.at, player.light_key());
        let result = change(player);
        let (to, has_other_light) = (player.at, player.light_key() != light_before);
        if to != from {
            self.part_terrain(&[from, to]);
            self.is_sight_stale = true;
            self.refresh_sight();
        }
        if has_other_light {
            self.lighting.update_carried(&self.scene, Who::Player);
        }
        result
    }

    pub fn change_creature<T>(&mut self, id: CreatureId, change: impl FnOnce(&mut Creature) -> T) -> T {
        let creature = self.scene.creatures.get_mut(&id).expect("a creature's id is dropped with it");
        let (from, light_before) = (creature.at, creature.light_key());
        let result = change(creature);
        let (to, has_other_light) = (creature.at, creature.light_key() != light_before);
        if to != from {
            self.occupants.remove(&from);
            self.occupants.insert(to, id);
            self.part_terrain(&[from, to]);
        }
        if has_other_light {
            self.lighting.update_carried(&self.scene, Who::Creature(id));
        }
        result
    }

    pub fn add_creature(&mut self, creature: Creature) -> CreatureId {
        let (id, at) = (self.progress.new_id(), creature.at);
        self.scene.creatures.insert(id, creature);
        self.occupants.insert(at, id);
        self.part_terrain(&[at]);
        self.lighting.update_carried(&self.scene, Who::Creature(id));
        id
    }

    pub fn remove_creature(&mut self, id: CreatureId) -> Creature {
        let creature = self.scene.creatures.remove(&id).expect("a creature's id is dropped with it");
        self.occupants.remove(&creature.at);
        self.lighting.update_carried(&self.scene, Who::Creature(id));
        self.part_terrain(&[creature.at]);
        creature
    }

    /// Opens any door or thicket that someone has entered, and lets any that they have left close again.
    fn part_terrain(&mut self, tiles: &[Point]) {
        let opaque = Vec::from_iter(tiles.iter().copied().filter(|&at| self.level().is_opaque(at)));
        self.is_sight_stale |= self.lighting.update_tiles(&self.scene, &self.occupants, &opaque);
        if opaque.iter().any(|&at| self.sight.sees(at)) {
            self.refresh_sight();
        }
    }
}

/// Changes to the level and the ground.
impl World {
    pub fn set_tile(&mut self, at: Point, tile: TileId) {
        if !are_crossed_alike(self.tile_at(at), &self.content().tiles[tile]) {
            self.floods.forget();
        }
        Arc::make_mut(&mut self.scene.level).tiles[at] = tile;
        if is_restless(self.tile_at(at)) {
            self.restless.insert(at);
        } else {
            self.restless.remove(&at);
        }
        self.stale_tiles.insert(at);
    }

    pub fn set_fire(&mut self, at: Point, fire: Option<Fire>) {
        let fires = &mut self.scene.ground.fires;
        let before = match fire {
            Some(fire) => fires.insert(at, fire),
            None => fires.remove(&at),
        };
        if before.map(|fire| fire.hue) != fire.map(|fire| fire.hue) {
            self.floods.forget();
            self.stale_tiles.insert(at);
        }
    }

    pub fn change_air(&mut self, at: Point, change: impl FnOnce(&mut Air)) {
        change(self.scene.ground.air.entry(at).or_default());
        self.stale_tiles.insert(at);
    }

    pub fn replace_air(&mut self, air: BTreeMap<Point, Air>) {
        self.stale_tiles.extend(self.scene.ground.air.keys().chain(air.keys()));
        self.scene.ground.air = air;
    }

    pub fn take_item(&mut self, at: Point) -> Option<Name> {
        self.scene.ground.items.remove(&at)
    }

    /// Unless another lies there.
    pub fn leave_item(&mut self, at: Point, item: Name) {
        self.scene.ground.items.entry(at).or_insert(item);
    }

    /// Its runes work it no more.
    pub fn release_rune_door(&mut self, at: Point) {
        self.scene.ground.rune_doors.remove(&at);
    }

    /// Adds or replaces a holder. A loose flame that has been taken leaves none.
    pub fn set_holder(&mut self, holder: Holder) {
        let holders = &mut Arc::make_mut(&mut self.scene.level).holders;
        match holders.binary_search_by_key(&holder.at, |other| other.at) {
            Ok(index) if holder.mount == Mount::Loose && holder.flame.is_none() => {
                holders.remove(index);
            }
            Ok(index) => holders[index] = holder,
            Err(index) => holders.insert(index, holder),
        }
        self.lighting.update_holder(&self.scene.level.content, holder);
    }

    pub fn change_hearth<T>(&mut self, at: Point, change: impl FnOnce(&mut HearthFire) -> T) -> T {
        let fire = self.scene.ground.hearths.get_mut(&at).expect("each hearth has its fire");
        let (hue, result) = (fire.hue(), change(fire));
        if fire.hue() != hue {
            self.lighting.update_hearth(&self.scene, at);
        }
        result
    }

    /// Nothing else may be fixed to its tile.
    pub fn add_shrine(&mut self, shrine: Shrine) {
        self.lighting.update_shrine(&self.scene.level.content, &shrine);
        let shrines = &mut Arc::make_mut(&mut self.scene.level).shrines;
        shrines.insert(shrines.partition_point(|other| other.at < shrine.at), shrine);
    }

    pub fn set_offers(&mut self, at: Point, offers: Vec<Name>) {
        let shrines = Arc::make_mut(&mut self.scene.level).shrines.iter_mut();
        shrines.filter(|shrine| shrine.at == at).for_each(|shrine| shrine.offers.clone_from(&offers));
        self.lighting.update_shrine(&self.scene.level.content, &Shrine { at, offers });
    }

    pub fn set_afterglow(&mut self, wall: Point, face: Direction, afterglow: Afterglow) {
        if afterglow.turns_left == 0 {
            self.scene.ground.afterglows.remove(&(wall, face));
        } else {
            self.scene.ground.afterglows.insert((wall, face), afterglow);
        }
        self.show_glow(wall, face);
    }

    /// A face glows with the light that its phosphor has kept, or with its rune.
    fn show_glow(&mut self, wall: Point, face: Direction) {
        let (content, strength) = (self.content(), &self.rules().faces);
        let kept = self.ground().afterglows.get(&(wall, face)).map(|afterglow| {
            let [r, g, b] = afterglow.color;
            let turns = self.tile_at(wall).phosphor.max(afterglow.turns_left);
            Rgb::new(r, g, b) * (strength.full_charge * afterglow.turns_left as f32 / turns as f32)
        });
        let rune = self.level().rune_at(wall).filter(|rune| rune.side == face);
        let carved = rune
            .and_then(|rune| content.color_given(content.flame(rune.hue)))
            .map(|color| color.linear() * strength.rune_glow);
        self.lighting.set_glow(wall, face, kept.unwrap_or_default().channel_max(carved.unwrap_or_default()));
    }

    pub fn change_climate(&mut self, change: impl FnOnce(&mut Climate)) {
        change(&mut Arc::make_mut(&mut self.scene.level).climate);
        self.lighting.update_hour(&self.scene, self.hour());
    }

    /// Counts a turn, in which the sun moves on.
    pub fn advance_the_clock(&mut self) {
        self.progress.turn += 1;
        self.lighting.update_hour(&self.scene, self.hour());
    }

    /// Adds light that comes from nothing in the scene, to each surface.
    pub fn set_unexplained_light(&mut self, light: Grid<[Rgb; Surface::SLOTS]>) {
        self.lighting.set_unexplained(light);
    }

    /// The lights that have come or moved since the last call, and that may give green.
    pub fn take_fresh_greens(&mut self) -> Vec<Light> {
        self.lighting.take_fresh_greens()
    }

    /// Brings light and sight up to date with the tiles that have changed.
    pub fn relight(&mut self) {
        if !self.stale_tiles.is_empty() {
            let tiles = Vec::from_iter(std::mem::take(&mut self.stale_tiles));
            self.is_sight_stale |= self.lighting.update_tiles(&self.scene, &self.occupants, &tiles);
            self.refresh_sight();
        }
    }

    pub fn refresh_sight(&mut self) {
        if std::mem::take(&mut self.is_sight_stale) {
            self.sight.look(self.lighting.field(), self.scene.player.at);
        }
    }
}
