//! A game for looking ahead in: the real rules, on only what the player knows, with no view and no events.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::state::{Creature, Ground, Intent, Player, Progress, Scene, World};
use super::{Action, Fixture, Mood, Outcome, Refusal, SeenCreature, View};
use crate::content::{Hue, Mind, Status};
use crate::grid::{Direction, Grid, Point};
use crate::level::{Holder, Level, Shrine, Sign, Spawn};
use crate::light::{Rgb, Surface};
use crate::mapgen::Stream;

/// Copy it to try an action. Copies share the level, the definitions, and the lights and paths that they work out.
#[derive(Clone)]
pub struct Search(pub(super) World);

impl Search {
    /// Unknown ground is taken to be open floor, and only creatures in view exist. Light whose source is
    /// unknown stays as it is. The dice are not the real game's, and the stairs end it.
    pub fn of(view: &View) -> Self {
        let mut progress = Progress::starting(view.turn, Stream::Play.start(0, 0));
        progress.outcome = view.outcome.clone();
        progress.found_items = view.items().keys().copied().collect();
        let creatures =
            view.creatures.iter().map(|seen| (progress.new_id(), creature_like(seen, view))).collect();
        let scene = Scene {
            level: Arc::new(known_level(view)),
            ground: known_ground(view),
            player: view.player.clone(),
            creatures,
        };
        let mut world = World::of(scene, progress, None);
        world.set_unexplained_light(unexplained_light(view, &world));
        // Light that creatures give back is now explained, so it is not counted twice.
        world.creatures_answer_the_light();
        world.set_unexplained_light(Grid::default());
        world.set_unexplained_light(unexplained_light(view, &world));
        world.take_fresh_greens();
        world.share_work();
        Self(world)
    }

    pub fn act(&mut self, action: Action) -> Result<(), Refusal> {
        self.0.act(action)
    }

    pub fn player(&self) -> &Player {
        self.0.player()
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        self.0.progress.outcome.as_ref()
    }

    /// Where each creature is, with its health.
    pub fn creatures(&self) -> impl Iterator<Item = (Point, u32)> {
        self.0.creatures().values().map(|creature| (creature.at, creature.health))
    }

    /// What the player's blow would do to the creature on `at`.
    pub fn blow_on(&self, at: Point) -> u32 {
        let (Some(id), Some(direction)) = (self.0.occupant(at), Direction::towards(at - self.player().at))
        else {
            return 0;
        };
        self.0.clone().raise_a_blow(id, direction).map_or(0, |(damage, _)| damage)
    }
}

fn known_level(view: &View) -> Level {
    let floor = view.content.tiles.built_in("floor");
    let tiles = Grid::from_fn(view.map_size(), |at| view.memory(at).map_or(floor, |memory| memory.tile));
    let mut level = Level { lighting: view.lighting, ..Level::bare(Arc::clone(&view.content), tiles) };
    for at in view.bounds().points() {
        match view.memory(at).and_then(|memory| memory.fixture) {
            Some(Fixture::Holder(mount, flame)) => level.holders.push(Holder { at, mount, flame }),
            Some(Fixture::Lure(mount)) => level.holders.push(Holder { at, mount, flame: Some(Hue::White) }),
            Some(Fixture::Shrine) => {
                level
                    .shrines
                    .push(Shrine { at, offers: view.offers().get(&at).cloned().unwrap_or_default() });
            }
            Some(Fixture::Sign) => level.signs.push(Sign { at, text: String::new() }),
            Some(Fixture::Lamp(_) | Fixture::Rune(_)) | None => {}
        }
    }
    level.sort_by_place();
    level
}

fn known_ground(view: &View) -> Ground {
    let clouded = view.glimpses().iter().filter(|glimpse| glimpse.air != Default::default());
    Ground {
        fires: view.glimpses().iter().filter_map(|glimpse| Some((glimpse.at, glimpse.fire?))).collect(),
        air: clouded.map(|glimpse| (glimpse.at, glimpse.air)).collect(),
        items: view.items().clone(),
        afterglows: BTreeMap::new(),
        rune_doors: BTreeMap::new(),
    }
}

/// One that knows of the player is taken to know where they are.
fn creature_like(seen: &SeenCreature, view: &View) -> Creature {
    let player = view.player.at;
    let spawn = Spawn {
        at: seen.at,
        kind: seen.kind.clone(),
        asleep: false,
        facing: seen.facing,
        patrol: Vec::new(),
    };
    let mut creature = Creature::new(spawn, &view.content);
    (creature.health, creature.clings) = (seen.health, seen.footing != seen.at);
    creature.flames = vec![Hue::White; seen.flames];
    creature.mind = match seen.mood {
        Mood::Asleep => Mind::Asleep,
        Mood::Calm | Mood::Patrolling | Mood::Stone => Mind::Calm,
        Mood::Wary | Mood::Pinned | Mood::Dazed => Mind::Wary(player),
        Mood::Hunting => Mind::Hunting(player),
        Mood::Searching => Mind::Searching { near: player, turns_left: view.rules().senses.search_turns },
    };
    // How long these will last does not show, so they are taken to be about to end.
    if seen.mood == Mood::Dazed {
        creature.set_timer(Status::Dazed, 1);
    }
    if seen.is_alight {
        creature.set_timer(Status::Alight, 1);
    }
    let aim = if seen.threat.contains(&player) { Some(player) } else { seen.threat.last().copied() };
    let announced = creature.def.attacks().iter().position(|attack| attack.range() > 1);
    creature.intent = aim.zip(announced).map(|(at, attack)| Intent { attack, at });
    creature
}

/// What the player sees on each surface, less what the lights that they know of give it.
fn unexplained_light(view: &View, world: &World) -> Grid<[Rgb; Surface::SLOTS]> {
    let mut light = Grid::filled(view.map_size(), [Rgb::BLACK; Surface::SLOTS]);
    for glimpse in view.glimpses() {
        for surface in world.field().surfaces(glimpse.at, glimpse.faces) {
            let known = world.field().falling_on(glimpse.at, surface);
            light[glimpse.at][surface.slot()] = glimpse.light[surface.slot()] + known * -1.0;
        }
    }
    light
}
