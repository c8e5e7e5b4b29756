//! Brings the player's [`View`](super::View) up to date with the world.

use super::creature::{Creature, Mind};
use super::senses::is_within;
use super::{Event, Fixture, Game, Glimpse, Memory, Mood, SeenCreature};
use crate::content::{Band, Exit, Trait};
use crate::grid::Point;
use crate::level::Mount;
use crate::light::{Faces, Rgb, Surface};
use crate::source::Name;

/// How far off the player makes out ground in the dark.
const DARK_SIGHT: i64 = 2;

impl Game {
    pub(super) fn observe(&mut self) {
        let player = self.world.player.at;
        self.sight.look(self.lighting.field(), player);

        let seen = self
            .world
            .creatures
            .values()
            .filter(|creature| self.player_sees(creature.at) && !self.is_masked(creature));
        let mut creatures: Vec<SeenCreature> = seen.map(|creature| self.describe(creature)).collect();
        creatures.sort_by_key(|creature| (creature.at - player).length_squared());
        for creature in &creatures {
            if !self.world.met.contains(&creature.kind) {
                self.world.met.insert(creature.kind.clone());
                self.events.push(Event::Met(creature.kind.clone()));
            }
        }
        if self.view.met != self.world.met {
            self.view.met = self.world.met.clone();
        }
        self.view.creatures = creatures;
        self.view.turns_until_dark = self.world.turns_until_dark();
        self.view.holders_in_reach = [player]
            .into_iter()
            .chain(player.neighbours())
            .filter_map(|at| self.holder_in_reach(at))
            .collect();
        self.view.memories.notes.tried.extend(self.view.holders_in_reach.iter().map(|holder| holder.at));
        self.view.player = self.world.player.clone();
        self.view.heard = self.world.heard.iter().copied().filter(|&at| !self.player_sees(at)).collect();
        self.view.turn = self.world.turn;
        self.view.hour = self.lighting.field().has_sky().then(|| self.world.hour());
        self.view.outcome = self.world.outcome.clone();

        self.view.glimpses.clear();
        let tiles: Vec<Point> = if self.world.revealed {
            self.world.level.tiles.bounds().points().collect()
        } else {
            self.sight.tiles().collect()
        };
        tiles.into_iter().for_each(|at| self.look_at(at));
    }

    fn describe(&self, creature: &Creature) -> SeenCreature {
        let kind = self.kind_of(creature);
        let patrols = !creature.patrol.is_empty() || kind.has(Trait::Patrols);
        let will_sweep = kind.has(Trait::Sweeps)
            && creature.mind != Mind::Asleep
            && creature.dazed == 0
            && !self.world.turn.is_multiple_of(2);
        let mood = match creature.mind {
            _ if self.is_stone(creature) => Mood::Stone,
            _ if self.is_pinned(creature) => Mood::Pinned,
            Mind::Wary(_) if creature.dazed > 0 => Mood::Dazed,
            Mind::Calm if patrols => Mood::Patrolling,
            mind => mind.mood(),
        };
        SeenCreature {
            kind: creature.kind.clone(),
            at: creature.at,
            health: creature.health,
            mood,
            is_alight: creature.alight > 0,
            facing: creature.facing,
            footing: creature.footing(),
            flames: creature.flames.len(),
            threat: self.threatened_by(creature),
            turns_to: will_sweep.then(|| creature.facing.turned(1)),
        }
    }

    /// Takes in a tile that is in line of sight, if there is light to see it by.
    fn look_at(&mut self, at: Point) {
        let field = self.lighting.field();
        let opaque = field.is_opaque(at);
        let faces = match (opaque, self.world.revealed) {
            (false, _) => Faces::NONE,
            (true, true) => field.faces(at),
            (true, false) => self.sight.faces(at),
        };
        let (fire, air) = (self.world.ground.fires.get(&at).copied(), self.world.ground.air_at(at));
        let mut glimpse = Glimpse { at, faces, light: [Rgb::BLACK; Surface::SLOTS], fire, air };
        for surface in field.surfaces(at, faces) {
            glimpse.light[surface.slot()] = field.on(at, surface);
        }
        let is_made_out = self.world.revealed
            || Band::of(glimpse.brightest()).is_lit()
            || is_within(at, self.world.player.at, DARK_SIGHT)
            || self.occupants.contains_key(&at) && self.player_sees(at);
        if !is_made_out {
            return;
        }

        let before = self.view.memory(at);
        let tile = self.world.level.tiles[at];
        if before.is_none()
            && !self.world.revealed
            && !self.world.player.bears_first_flame
            && self.world.level.content.tiles[tile].exit == Some(Exit::Down)
        {
            self.events.push(Event::FoundStairs);
        }
        let known_faces = before
            .filter(|memory| memory.faces | faces != faces)
            .map_or(Faces::NONE, |memory| memory.faces & field.faces(at))
            | faces;
        // What is on a face that is out of view is still remembered.
        let is_hidden = |fixture: &Fixture| match *fixture {
            Fixture::Holder(Mount::Sconce(side), _) | Fixture::Lure(Mount::Sconce(side)) => {
                !self.sees_side(at, side, faces)
            }
            other => matches!(other, Fixture::Rune(_)),
        };
        let fixture =
            self.fixture_seen(at, faces).or(before.and_then(|memory| memory.fixture).filter(is_hidden));
        match fixture {
            Some(Fixture::Sign) => {
                self.view.memories.notes.signs.extend(self.sign_at(at).map(|text| (at, text.to_owned())))
            }
            Some(Fixture::Shrine) => self.note_offers(at),
            _ => {}
        }
        self.view.add_glimpse(glimpse);
        self.view.remember(at, Memory { tile, opaque, faces: known_faces, fixture });
        match self.item_found_on(at) {
            Some(item) => drop(self.view.memories.notes.items.insert(at, item)),
            None if !self.world.ground.items.contains_key(&at) => {
                drop(self.view.memories.notes.items.remove(&at))
            }
            None => {}
        }
    }

    fn note_offers(&mut self, shrine: Point) {
        let offers = self.offers_at(shrine);
        self.view.memories.notes.tried.extend((shrine == self.world.player.at).then_some(shrine));
        if offers.is_empty() {
            self.view.memories.notes.offers.remove(&shrine);
        } else if self.view.memories.notes.offers.insert(shrine, offers).is_none() && !self.world.revealed {
            self.events.push(Event::FoundShrine);
        }
    }

    /// No item is found in the dark, unless it was seen there before.
    pub(super) fn item_found_on(&self, at: Point) -> Option<Name> {
        let is_found =
            || self.world.revealed || self.is_lit(at) || self.view.memories.notes.items.contains_key(&at);
        self.world.ground.items.get(&at).filter(|_| is_found()).cloned()
    }

    fn fixture_seen(&self, at: Point, faces: Faces) -> Option<Fixture> {
        let lure = self.lure_at(at);
        if let Some(holder) = lure.or(self.holder_at(at)) {
            let is_hidden = matches!(holder.mount, Mount::Sconce(side) if !self.sees_side(at, side, faces));
            let fixture = if lure.is_some() {
                Fixture::Lure(holder.mount)
            } else {
                Fixture::Holder(holder.mount, holder.flame)
            };
            return (!is_hidden).then_some(fixture);
        } else if self.shrine_at(at).is_some() {
            return Some(Fixture::Shrine);
        } else if self.sign_at(at).is_some() {
            return Some(Fixture::Sign);
        } else if let Some(rune) = self.rune_at(at) {
            return faces.contains(rune.side).then_some(Fixture::Rune(rune.hue));
        }
        let level = &self.world.level;
        let from_here = &level.lamps[level.lamps.partition_point(|lamp| lamp.at < at)..];
        let lamp = from_here.iter().take_while(|lamp| lamp.at == at).find(|lamp| lamp.marked)?;
        level.content.color_given(&lamp.light).map(Fixture::Lamp)
    }
}
