//! What the player knows, as plain data.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::memories::Memories;
use super::{Fixture, Glimpse, Lock, Memory, SeenCreature, SeenHearth, SeenPlot};
use crate::content::{Content, CreatureDef, Hues, Outset, Passage, Rules, Telling, TileDef};
use crate::game::rules::{Footing, Obstacles, Path};
use crate::game::{Chronicle, Missile, Outcome, Player, WayDown};
use crate::grid::{Grid, Point};
use crate::level::{Holder, Method};
use crate::light::{Light, LightField, Rgb, Sight, Surface};
use crate::source::Name;

#[derive(Clone)]
pub struct View {
    pub content: Arc<Content>,
    pub place: String,
    pub depth: Option<u32>,
    /// The run's seed. A game of one level has none to show.
    pub seed: Option<u64>,
    pub turn: u32,
    /// The turn on which play on this level began.
    pub arrived: u32,
    /// Only a level that has sky has an hour.
    pub hour: Option<f64>,
    pub lighting: Method,
    pub player: Player,
    pub outcome: Option<Outcome>,
    /// Nearest first.
    pub creatures: Vec<SeenCreature>,
    /// Where something unseen was heard to move in the last turn.
    pub heard: Vec<Point>,
    pub holders_in_reach: Vec<Holder>,
    pub hearths: Vec<SeenHearth>,
    pub ways_down: Vec<WayDown>,
    pub plot: SeenPlot,
    /// It is empty until the game is over.
    pub chronicle: Chronicle,
    /// Whether opening or aiming the lantern would take no time just now.
    pub is_the_lantern_free: bool,
    pub met: BTreeSet<Name>,
    pub tiles_known: usize,
    /// Below zero once the dark has closed in.
    pub turns_until_dark: Option<i64>,
    /// The walls, glass and mirrors that are remembered, with no lights.
    pub(super) known_walls: LightField,
    /// The level's own lights. Each is known once its tile is. A recording does not keep them.
    pub(super) lamps: Arc<[Light]>,
    pub(super) memories: Memories,
    pub(super) glimpses: Vec<Glimpse>,
    /// For each tile that is in view, its place in `glimpses`. Other tiles hold stale numbers.
    glimpse_index: Grid<u32>,
    pub(super) last_look: Look,
    /// The remembered tiles that lead off the level.
    pub(super) exits: BTreeSet<Point>,
}

/// What one look at the world changed in a view.
#[derive(Clone, Default)]
pub(super) struct Look {
    /// Counts the view's looks.
    pub number: u64,
    pub remembered: Vec<Point>,
    pub glimpsed: Vec<Point>,
    pub out_of_sight: Vec<Point>,
}

/// All of a view that stays the same while play is on one level.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Setting {
    pub content: Arc<Content>,
    pub place: String,
    pub depth: Option<u32>,
    pub seed: Option<u64>,
    pub arrived: u32,
    pub lighting: Method,
    #[serde(default)]
    pub ways_down: Vec<WayDown>,
}

impl View {
    /// With nothing in sight yet.
    pub(super) fn of(setting: Setting, player: Player, memories: Memories) -> Self {
        let Setting { content, place, depth, seed, arrived, lighting, ways_down } = setting;
        let size = memories.tiles.size();
        let mut known_walls =
            LightField::new(size.x as u32, size.y as u32).expect("a level is within the size limit");
        if lighting == Method::Rays {
            known_walls.use_rays();
        }
        known_walls.alter(
            memories.tiles.iter().filter_map(|(at, memory)| Some((at, memory.as_ref()?.optics(&content)))),
        );
        let is_an_exit = |memory: Memory| content.tiles[memory.tile].exit.is_some();
        let exits = memories
            .tiles
            .iter()
            .filter(|(_, memory)| memory.is_some_and(is_an_exit))
            .map(|(at, _)| at)
            .collect();
        Self {
            exits,
            last_look: Look::default(),
            content,
            place,
            depth,
            seed,
            turn: arrived,
            arrived,
            hour: None,
            lighting,
            player,
            outcome: None,
            creatures: Vec::new(),
            heard: Vec::new(),
            holders_in_reach: Vec::new(),
            hearths: Vec::new(),
            ways_down,
            plot: SeenPlot::default(),
            chronicle: Chronicle::default(),
            is_the_lantern_free: false,
            met: BTreeSet::new(),
            tiles_known: memories.tiles.iter().filter(|(_, memory)| memory.is_some()).count(),
            turns_until_dark: None,
            known_walls,
            lamps: Arc::new([]),
            glimpse_index: Grid::filled(memories.tiles.size(), 0),
            memories,
            glimpses: Vec::new(),
        }
    }

    pub fn rules(&self) -> &'static Rules {
        self.content.rules()
    }

    pub(in crate::game) fn memories(&self) -> &Memories {
        &self.memories
    }

    /// Every tile that is in view, in no promised order.
    #[cfg(test)]
    pub(in crate::game) fn glimpses(&self) -> &[Glimpse] {
        &self.glimpses
    }

    /// A remembered tile, with any fire or gas that is in view on it.
    pub(super) fn footing_on(&self, at: Point) -> Option<Footing<'_>> {
        let (fire, air) = self.glimpse(at).map(|glimpse| (glimpse.fire, glimpse.air)).unwrap_or_default();
        Some(Footing {
            tiles: &self.content.tiles,
            tile: self.memory(at)?.tile,
            is_burning: fire.is_some(),
            air,
        })
    }

    /// A word for something that the player knows differently in `other`, if there is anything.
    pub fn first_difference_from(&self, other: &Self) -> Option<&'static str> {
        let has_same_glimpses = self.glimpses.len() == other.glimpses.len()
            && self.glimpses.iter().all(|glimpse| other.glimpse(glimpse.at) == Some(glimpse));
        let is_remembered_alike =
            |glimpse: &Glimpse| self.tile_name(glimpse.at) == other.tile_name(glimpse.at);
        let creatures = |view: &Self| Vec::from_iter(view.creatures.iter().map(SeenCreature::without_poise));
        let alike = [
            ("the turn", self.turn == other.turn),
            ("the player", self.player == other.player),
            ("the outcome", self.outcome == other.outcome),
            ("a creature", creatures(self) == creatures(other) && self.heard == other.heard),
            ("a hearth", self.hearths == other.hearths),
            ("the light", has_same_glimpses),
            ("the ground", self.glimpses.iter().all(is_remembered_alike) && self.items() == other.items()),
        ];
        alike.into_iter().find(|&(_, is_alike)| !is_alike).map(|(what, _)| what)
    }

    pub fn outset(&self) -> Outset {
        Outset::of(&self.player.worn, &self.content)
    }

    pub fn map_size(&self) -> Point {
        self.memories.tiles.size()
    }

    pub fn memory(&self, at: Point) -> Option<Memory> {
        *self.memories.tiles.get(at)?
    }

    pub fn tile(&self, at: Point) -> Option<&TileDef> {
        self.memory(at).map(|memory| &self.content.tiles[memory.tile])
    }

    fn tile_name(&self, at: Point) -> Option<&Name> {
        self.memory(at).map(|memory| self.content.tiles.name(memory.tile))
    }

    /// The items that lay on the ground when it was last seen lit.
    pub fn items(&self) -> &BTreeMap<Point, Name> {
        &self.memories.notes.items
    }

    /// A designer's words, with each counter that they name in braces as a number.
    pub fn with_counts(&self, passage: &Passage) -> String {
        Telling::filled(passage, |blank| {
            let (name, content) = (Name::new(blank), &self.content);
            let is_a_counter = content.telling.counters.contains(&name)
                || content.items.get(&name).is_some_and(|item| item.keep)
                || self.player.counters.get(&name) != 0;
            is_a_counter.then(|| self.player.count(&name).to_string())
        })
    }

    /// A lock that the player has seen, and cannot open yet.
    pub fn lock_on(&self, at: Point) -> Option<&Lock> {
        self.memories.notes.locks.get(&at).filter(|lock| !self.player.meets(&lock.needs))
    }

    /// Whether an item is known to lie on `at` that the player could pick up.
    pub fn has_an_item_to_take(&self, at: Point) -> bool {
        self.items().get(&at).is_some_and(|item| self.player.has_room_for(&self.content.items[item]))
    }

    pub fn sign(&self, at: Point) -> Option<&str> {
        self.memories.notes.signs.get(&at).map(String::as_str)
    }

    /// The shrines that still had something to offer when they were last seen.
    pub fn offers(&self) -> &BTreeMap<Point, Vec<Name>> {
        &self.memories.notes.offers
    }

    pub fn is_untried_shrine(&self, at: Point) -> bool {
        self.memories.notes.offers.contains_key(&at) && !self.memories.notes.tried.contains(&at)
    }

    /// Whether `at` seems to hold a flame, which the player has never had in reach.
    pub fn is_untried_flame(&self, at: Point) -> bool {
        let fixture = self.memory(at).and_then(|memory| memory.fixture);
        matches!(fixture, Some(Fixture::Holder(_, Some(_)) | Fixture::Lure(_)))
            && !self.memories.notes.tried.contains(&at)
    }

    pub fn way_down_on(&self, at: Point) -> Option<&WayDown> {
        self.ways_down.iter().find(|way| way.at == at)
    }

    pub fn creature_on(&self, at: Point) -> Option<&SeenCreature> {
        self.creatures.iter().find(|creature| creature.at == at)
    }

    pub fn kind_of(&self, creature: &SeenCreature) -> &CreatureDef {
        &self.content.creatures[&creature.kind]
    }

    /// That of the attack which a creature has marked, or else of its worst.
    pub fn damage_of(&self, creature: &SeenCreature) -> u32 {
        let kind = self.kind_of(creature);
        creature.poise.intent.map_or(kind.damage(), |intent| kind.attacks()[intent.attack].damage())
    }

    /// The light on a tile that is in view, or on the face that a creature clings to there.
    pub fn light_at(&self, at: Point) -> Rgb {
        let face =
            self.creature_on(at).filter(|creature| creature.footing != at && self.lighting == Method::Faces);
        let on = |glimpse: &Glimpse| {
            face.map_or(glimpse.brightest(), |creature| glimpse.light[Surface::Face(creature.facing).slot()])
        };
        self.glimpse(at).map_or(Rgb::BLACK, on)
    }

    /// The hues on a tile that is in view.
    pub fn hues_at(&self, at: Point) -> Hues {
        let ground = self.creature_on(at).map_or(at, |creature| creature.footing);
        let sources = self.glimpse(ground).map(|glimpse| glimpse.sources).unwrap_or_default();
        sources.hues(self.light_at(at), &self.player)
    }

    /// Where a throw at `target` would go, as far as the player knows. Unknown ground is taken as open.
    pub fn flight(&self, missile: &Missile, target: Point) -> Vec<Point> {
        missile.flight(
            &self.player,
            target,
            Path::BySight,
            &KnownObstacles { view: self, unknown: TileDef::default() },
        )
    }

    pub fn glimpse(&self, at: Point) -> Option<&Glimpse> {
        self.glimpses.get(*self.glimpse_index.get(at)? as usize).filter(|glimpse| glimpse.at == at)
    }

    pub fn count_in_view(&self) -> usize {
        self.glimpses.len()
    }

    /// This and the next two say whether that changed anything.
    pub(super) fn remember(&mut self, at: Point, memory: Memory) -> bool {
        let before = self.memories.tiles[at].replace(memory);
        if before.is_none() {
            self.tiles_known += 1;
        }
        if before.is_none_or(|before| (before.tile, before.opaque) != (memory.tile, memory.opaque)) {
            self.known_walls.alter([(at, memory.optics(&self.content))]);
            match self.content.tiles[memory.tile].exit {
                Some(_) => self.exits.insert(at),
                None => self.exits.remove(&at),
            };
        }
        before != Some(memory)
    }

    pub(super) fn set_glimpse(&mut self, glimpse: Glimpse) -> bool {
        let index = &mut self.glimpse_index[glimpse.at];
        if let Some(before) = self.glimpses.get_mut(*index as usize).filter(|before| before.at == glimpse.at)
        {
            return std::mem::replace(before, glimpse) != glimpse;
        }
        *index = self.glimpses.len() as u32;
        self.glimpses.push(glimpse);
        true
    }

    pub(super) fn lose_sight_of(&mut self, at: Point) -> bool {
        let was_in_view = self.glimpse(at).is_some();
        if was_in_view {
            let index = self.glimpse_index[at];
            self.glimpse_index[self.glimpses[self.glimpses.len() - 1].at] = index;
            self.glimpses.swap_remove(index as usize);
        }
        was_in_view
    }
}

struct KnownObstacles<'a> {
    view: &'a View,
    unknown: TileDef,
}

impl Obstacles for KnownObstacles<'_> {
    fn tile(&self, at: Point) -> Option<&TileDef> {
        self.view.bounds().contains(at).then(|| self.view.tile(at).unwrap_or(&self.unknown))
    }

    fn has_a_body(&self, at: Point) -> bool {
        self.view.creature_on(at).is_some_and(|creature| creature.footing == at)
    }

    fn is_in_sight(&self, at: Point) -> bool {
        // One that answers a hearth is shown even behind a wall.
        let is_summoned = self.view.creature_on(at).is_some_and(|seen| seen.poise.summons.is_some());
        if self.view.glimpse(at).is_some() && !is_summoned {
            return true;
        }
        // A dark tile is not in view, though nothing may stand between.
        let (from, mut sight) = (self.view.player.at, Sight::new());
        sight.look_within(&self.view.known_walls, from, 2 * from.steps_to(at));
        sight.sees(at)
    }

    fn has_a_clinger(&self, at: Point) -> bool {
        self.view.creature_on(at).is_some_and(|creature| creature.footing != at)
    }
}
