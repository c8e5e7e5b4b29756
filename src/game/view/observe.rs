//! Brings the player's [`View`] up to date with the world.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::known::{Look, Setting};
use super::{Fixture, Glimpse, Memories, Memory, Mood, Poise, SeenCreature, SeenHearth, SeenPlot, View};
use crate::content::{Band, Exit, Mind, Status};
use crate::game::event::CreatureId;
use crate::game::state::{Who, World};
use crate::game::{Agent, Event, What};
use crate::grid::{Direction, Point, Rect};
use crate::level::{Level, Mount};
use crate::light::limits::MAP_SIDE;
use crate::light::{Faces, Rgb, Surface};
use crate::source::Name;

impl View {
    /// What is in view from the start is not news, so this gives no events.
    pub(in crate::game) fn first_look(world: &World, memories: Memories, met: BTreeSet<Name>) -> Self {
        let Level { content, name, depth, seed, lighting, .. } = world.level();
        let setting = Setting {
            content: Arc::clone(content),
            place: name.clone(),
            depth: *depth,
            seed: world.lamphouse.is_some().then_some(*seed),
            arrived: world.progress.arrived,
            lighting: *lighting,
            ways_down: world.progress.ways_down.clone(),
        };
        let mut view = Self::of(setting, world.player().clone(), memories);
        view.met = met;
        view.look_at_the_lamps(world);
        for &at in world.level().hearths.keys() {
            let (tile, fixture) = (world.level().tiles[at], Some(Fixture::Hearth));
            view.remember(at, Memory { tile, opaque: false, faces: Faces::NONE, fixture });
        }
        // A choice of stairs can be made only if both are known.
        if let [_, _, ..] = world.progress.ways_down[..] {
            for at in world.progress.ways_down.iter().map(|way| way.at) {
                view.remember(
                    at,
                    Memory {
                        tile: world.level().tiles[at],
                        opaque: false,
                        faces: Faces::NONE,
                        fixture: None,
                    },
                );
            }
        }
        view.observe(world);
        view
    }

    /// Gives an event for each new kind of creature, each shrine and each way down that it finds.
    pub(in crate::game) fn observe(&mut self, world: &World) -> Vec<Event> {
        let (player, progress) = (world.player().at, &world.progress);
        self.last_look = Look { number: self.last_look.number + 1, ..Look::default() };
        let mut news = self.look_at_creatures(world);
        let near = [player].into_iter().chain(player.neighbours());
        self.holders_in_reach = near.filter_map(|at| world.holder_in_reach(at)).collect();
        self.memories.notes.tried.extend(self.holders_in_reach.iter().map(|holder| holder.at));
        let hearths = world.level().hearths.keys();
        self.memories.notes.tried.extend(hearths.filter(|at| at.steps_to(player) <= 1));
        self.player = world.player().clone();
        self.heard = progress.heard.iter().copied().filter(|&at| !world.player_sees(at)).collect();
        (self.turn, self.turns_until_dark) = (progress.turn, world.turns_until_dark());
        self.hour = world.field().has_sky().then(|| world.hour());
        self.outcome = progress.outcome.clone();
        self.is_the_lantern_free = world.is_the_lantern_free();
        let hearths = world.level().hearths.iter().zip(world.ground().hearths.values());
        self.hearths =
            hearths.map(|((&at, hearth), &fire)| SeenHearth { at, hearth: hearth.clone(), fire }).collect();

        // Nobody can explore with a pursuer behind them, so the First Flame shows its bearer the whole way.
        if progress.pursued_from.is_some() && self.tiles_known < self.bounds().area() {
            self.learn_the_ground(world.level());
        }
        if world.is_revealed() {
            // With the whole map shown, nothing on it is a find.
            self.bounds().points().for_each(|at| self.look_at(at, world, &mut Vec::new()));
        } else {
            self.look_at_the_ground(world, &mut news);
        }
        self.look_at_the_plot(world);
        news
    }

    fn look_at_the_ground(&mut self, world: &World, news: &mut Vec<Event>) {
        let summoned = world.creatures().values().filter(|creature| creature.summons.is_some());
        let behind_walls =
            Vec::from_iter(summoned.map(|creature| creature.at).filter(|&at| !world.sight().sees(at)));
        let may_show = may_be_made_out(world);
        let is_gone = |at: &Point| !(may_show(*at) && world.sight().sees(*at) || behind_walls.contains(at));
        for at in Vec::from_iter(self.glimpses.iter().map(|glimpse| glimpse.at).filter(is_gone)) {
            self.look_away_from(at);
        }
        let in_sight = world.sight().tiles().filter(|&at| may_show(at));
        in_sight.chain(behind_walls).for_each(|at| self.look_at(at, world, news));
    }

    fn look_away_from(&mut self, at: Point) {
        if self.lose_sight_of(at) {
            self.last_look.out_of_sight.push(at);
        }
    }

    fn learn(&mut self, at: Point, memory: Memory) {
        if self.remember(at, memory) {
            self.last_look.remembered.push(at);
        }
    }

    fn look_at_the_lamps(&mut self, world: &World) {
        let shown = world.level().lamps.iter().filter(|lamp| world.ground().shows(lamp));
        self.lamps = shown.map(|lamp| self.content.shine(&lamp.light, lamp.at).light).collect();
    }

    fn look_at_the_plot(&mut self, world: &World) {
        let level = world.level();
        if level.wirings.iter().any(|wiring| wiring.entry.light.is_some()) {
            self.look_at_the_lamps(world);
        }
        let in_view = Vec::from_iter(
            level.wirings.iter().enumerate().filter(|(_, wiring)| self.glimpse(wiring.at).is_some()),
        );
        for at in
            in_view.iter().filter(|(_, wiring)| wiring.entry.needs.is_some()).map(|(_, wiring)| wiring.at)
        {
            match world.lock_on(at) {
                Some(lock) => self.memories.notes.locks.insert(at, lock),
                None => self.memories.notes.locks.remove(&at),
            };
        }
        let sensors =
            in_view.iter().filter(|&&(number, _)| world.is_sensing(number)).map(|(_, wiring)| wiring.at);
        let runes =
            level.runes.iter().filter(|rune| self.glimpse(rune.at).is_some() && world.is_rune_lit(rune));
        let working = sensors.chain(runes.map(|rune| rune.at)).collect();
        self.plot = SeenPlot { countdowns: world.countdowns(), question: world.question(), working };
    }

    fn learn_the_ground(&mut self, level: &Level) {
        for at in Vec::from_iter(self.bounds().points().filter(|&at| self.memory(at).is_none())) {
            let opaque = level.is_opaque(at);
            let open_sides = Direction::ALL.into_iter().filter(|&side| !level.is_opaque(at.step(side)));
            let faces = if opaque { open_sides.collect() } else { Faces::NONE };
            self.learn(at, Memory { tile: level.tiles[at], opaque, faces, fixture: None });
        }
    }

    fn look_at_creatures(&mut self, world: &World) -> Vec<Event> {
        let shows = |&id: &CreatureId| {
            world.player_sees(world.creature(id).at) && !world.is(world.creature(id), Status::Masked)
        };
        let mut seen = Vec::from_iter(world.creatures().keys().copied().filter(shows));
        seen.sort_by_key(|&id| (world.creature(id).at - world.player().at).length_squared());
        self.creatures = seen.iter().map(|&id| sighting_of(id, world)).collect();
        seen.retain(|&id| self.met.insert(world.creature(id).kind.clone()));
        let meeting =
            |id| Event { actor: world.agent(Who::Creature(id)), at: world.creature(id).at, what: What::Met };
        seen.into_iter().map(meeting).collect()
    }

    /// Takes in a tile that is in line of sight, if there is light to see it by.
    fn look_at(&mut self, at: Point, world: &World, news: &mut Vec<Event>) {
        let Some(glimpse) = glimpse_of(at, world) else { return self.look_away_from(at) };
        let mut find = |what| news.push(Event { actor: Agent::Player, at, what });
        let (before, faces) = (self.memory(at), glimpse.faces);
        if before.is_none() && !self.player.bears_first_flame && world.tile_at(at).exit == Some(Exit::Down) {
            find(What::FoundStairs);
        }
        let known_faces = before
            .filter(|memory| memory.faces | faces != faces)
            .map_or(Faces::NONE, |memory| memory.faces & world.field().faces(at))
            | faces;
        // What is on a face that is out of view is still remembered.
        let is_hidden = |fixture: &Fixture| match *fixture {
            Fixture::Holder(Mount::Sconce(side), _) | Fixture::Lure(Mount::Sconce(side)) => {
                !world.sees_side(at, side, faces)
            }
            other => matches!(other, Fixture::Rune(_)),
        };
        let fixture =
            fixture_seen(at, faces, world).or(before.and_then(|memory| memory.fixture).filter(is_hidden));
        let notes = &mut self.memories.notes;
        if fixture.is_none() && before.is_some_and(|memory| memory.fixture.is_some()) {
            notes.signs.remove(&at);
            notes.offers.remove(&at);
        }
        match fixture {
            Some(Fixture::Sign) => {
                notes.signs.extend(world.level().sign_at(at).map(|text| (at, text.to_owned())))
            }
            Some(Fixture::Shrine) => {
                let offers = world.offers_at(at);
                notes.tried.extend((at == self.player.at).then_some(at));
                if offers.is_empty() {
                    notes.offers.remove(&at);
                } else if notes.offers.insert(at, offers).is_none() {
                    find(What::FoundShrine);
                }
            }
            _ => {}
        }
        match world.item_found_on(at) {
            Some(item) => notes.items.insert(at, item.clone()),
            None => notes.items.remove(&at),
        };
        if self.set_glimpse(glimpse) {
            self.last_look.glimpsed.push(at);
        }
        let (tile, opaque) = (world.level().tiles[at], world.field().is_opaque(at));
        self.learn(at, Memory { tile, opaque, faces: known_faces, fixture });
    }
}

/// A quick test, which spares [`glimpse_of`] most of what is in line of sight in a dark hall.
fn may_be_made_out(world: &World) -> impl Fn(Point) -> bool + Copy {
    let is_all_lit = Band::of(world.field().ambient()).is_lit();
    let near = Rect::around(world.player().at, world.rules().player.ground_sight.min(MAP_SIDE) as i32);
    move |at| {
        is_all_lit || world.lighting().may_reach(at) || near.contains(at) || world.occupant(at).is_some()
    }
}

/// Nothing if the tile is too dark to make out.
fn glimpse_of(at: Point, world: &World) -> Option<Glimpse> {
    let (field, is_revealed) = (world.field(), world.is_revealed());
    let faces = match (field.is_opaque(at), is_revealed) {
        (false, _) => Faces::NONE,
        (true, true) => field.faces(at),
        (true, false) => world.sight().faces(at),
    };
    let mut light = [Rgb::BLACK; Surface::SLOTS];
    field.surfaces(at, faces).for_each(|surface| light[surface.slot()] = field.on(at, surface));
    let is_made_out = is_revealed
        || light.into_iter().any(|light| Band::of(light).is_lit())
        || at.is_within(world.player().at, world.rules().player.ground_sight)
        || world.occupant(at).is_some() && world.player_sees(at);
    is_made_out.then(|| {
        let (fire, air) = (world.ground().fires.get(&at).copied(), world.ground().air_at(at));
        Glimpse { at, faces, light, sources: world.lighting().sources_on(at), fire, air }
    })
}

fn sighting_of(id: CreatureId, world: &World) -> SeenCreature {
    let creature = world.creature(id);
    let is_dazed = world.is(creature, Status::Dazed);
    let mood = match creature.mind {
        _ if world.is(creature, Status::Stone) => Mood::Stone,
        _ if world.is(creature, Status::Pinned) => Mood::Pinned,
        Mind::Asleep => Mood::Asleep,
        Mind::Calm if !creature.patrol.is_empty() || creature.def.wanders() => Mood::Patrolling,
        Mind::Calm => Mood::Calm,
        Mind::Wary(_) if is_dazed => Mood::Dazed,
        Mind::Wary(_) => Mood::Wary,
        Mind::Hunting(_) => Mood::Hunting,
        Mind::Searching { .. } => Mood::Searching,
    };
    SeenCreature {
        kind: creature.kind.clone(),
        at: creature.at,
        health: creature.health,
        mood,
        is_alight: creature.is_alight(),
        facing: creature.facing,
        footing: creature.footing(),
        flames: creature.flames.len(),
        threat: world.threatened_by(id),
        turns_to: if is_dazed { None } else { world.swept_facing(creature, world.progress.turn + 1) },
        poise: Poise {
            id,
            owed: creature.owed,
            intent: creature.intent,
            timers: creature.timers().collect(),
            summons: creature.summons,
            turns_blows: world.turns_blows(creature),
            quarry: creature.summons.and(creature.mind.quarry()),
        },
    }
}

fn fixture_seen(at: Point, faces: Faces, world: &World) -> Option<Fixture> {
    let (level, lure) = (world.level(), world.lure_at(at));
    if let Some(holder) = lure.or(level.holder_at(at)) {
        let is_hidden = matches!(holder.mount, Mount::Sconce(side) if !world.sees_side(at, side, faces));
        let fixture = if lure.is_some() {
            Fixture::Lure(holder.mount)
        } else {
            Fixture::Holder(holder.mount, holder.flame)
        };
        return (!is_hidden).then_some(fixture);
    } else if level.hearths.contains_key(&at) {
        return Some(Fixture::Hearth);
    } else if level.shrine_at(at).is_some() {
        return Some(Fixture::Shrine);
    } else if level.sign_at(at).is_some() {
        return Some(Fixture::Sign);
    } else if let Some(rune) = level.rune_at(at) {
        return faces.contains(rune.side).then_some(Fixture::Rune(rune.hue));
    }
    let lamp = level.lamps_at(at).find(|lamp| lamp.marked && world.ground().shows(lamp))?;
    level.content.color_given(&lamp.light).map(Fixture::Lamp)
}
