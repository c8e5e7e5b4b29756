//! Builds a world out of a part of the player's view.

use std::sync::Arc;

use crate::content::{Hue, Mind};
use crate::game::state::{Creature, Ground, Intent, Player, Progress, Scene, Summons, World};
use crate::game::{Fixture, Mood, SeenCreature, SeenHearth, View};
use crate::grid::{Grid, Point, Rect};
use crate::level::{Holder, Level, Shrine, Sign, Spawn};
use crate::light::{Rgb, Surface};
use crate::mapgen::Stream;

/// A creature or a hearth that is more steps away than this is left out.
const FARTHEST: u32 = 20;
/// How many tiles are kept round the player, and round anything else that matters.
const ROUND_THE_PLAYER: i32 = 6;
const ROUND_THE_REST: i32 = 3;

pub fn area_that_matters(view: &View) -> Rect {
    let is_near = |at: &Point| at.steps_to(view.player.at) <= FARTHEST;
    let is_in_play = |seen: &&SeenHearth| {
        seen.is_contested()
            || seen.at.steps_to(view.player.at) <= 1
            || seen.fire.is_held() && view.player.bears_first_flame
    };
    let hearths =
        view.hearths.iter().filter(is_in_play).flat_map(|seen| seen.hearth.ways_in().chain([seen.at]));
    let places = view.creatures.iter().map(|seen| seen.at).chain(hearths).filter(is_near);
    let areas = places.map(|at| Rect::around(at, ROUND_THE_REST));
    areas.fold(Rect::around(view.player.at, ROUND_THE_PLAYER), Rect::union).intersection(view.bounds())
}

pub fn world_of(view: &View, area: Rect) -> World {
    let part = Part { view, area };
    let mut progress = Progress::starting(view.turn, Stream::Play.start(0, 0));
    progress.outcome = view.outcome.clone();
    progress.shone_free_on = (!view.is_the_lantern_free).then_some(view.turn);
    let (level, ground) = (Arc::new(part.level()), part.ground());
    progress.found_items = ground.items.keys().copied().collect();
    view.creatures.iter().for_each(|seen| progress.reserve(seen.poise.id));
    let creatures =
        view.creatures.iter().filter_map(|seen| Some((seen.poise.id, part.creature(seen)?))).collect();
    let player = Player { at: view.player.at - area.corner(), ..view.player.clone() };

    let mut world = World::of(Scene { level, ground, player, creatures }, progress, None);
    world.set_unexplained_light(part.unexplained_light(&world));
    // Light that creatures give back is now explained, so it is not counted twice.
    world.creatures_answer_the_light();
    world.set_unexplained_light(Grid::default());
    world.set_unexplained_light(part.unexplained_light(&world));
    world.take_fresh_greens();
    world.share_work();
    world
}

struct Part<'a> {
    view: &'a View,
    area: Rect,
}

impl Part<'_> {
    /// Where a tile of the map is in this part, if it is in it.
    fn place(&self, at: Point) -> Option<Point> {
        self.area.contains(at).then(|| at - self.area.corner())
    }

    fn hearths(&self) -> impl Iterator<Item = (Point, &SeenHearth)> {
        self.view.hearths.iter().filter_map(|seen| Some((self.place(seen.at)?, seen)))
    }

    fn level(&self) -> Level {
        let (view, corner) = (self.view, self.area.corner());
        let floor = view.content.tiles.built_in("floor");
        let tiles = Grid::from_fn(self.area.size(), |at| {
            view.memory(at + corner).map_or(floor, |memory| memory.tile)
        });
        let mut level = Level { lighting: view.lighting, ..Level::bare(Arc::clone(&view.content), tiles) };
        for on_the_map in self.area.points() {
            let at = on_the_map - corner;
            match view.memory(on_the_map).and_then(|memory| memory.fixture) {
                Some(Fixture::Holder(mount, flame)) => level.holders.push(Holder { at, mount, flame }),
                Some(Fixture::Lure(mount)) => {
                    level.holders.push(Holder { at, mount, flame: Some(Hue::White) })
                }
                Some(Fixture::Shrine) => {
                    let offers = view.offers().get(&on_the_map).cloned().unwrap_or_default();
                    level.shrines.push(Shrine { at, offers });
                }
                Some(Fixture::Sign) => level.signs.push(Sign { at, text: String::new() }),
                Some(Fixture::Lamp(_) | Fixture::Rune(_) | Fixture::Hearth) | None => {}
            }
        }
        level.holders.retain(|holder| self.area.contains(holder.shines_from() + corner));
        for (at, seen) in self.hearths() {
            let mut hearth = seen.hearth.clone();
            hearth
                .answer
                .iter_mut()
                .for_each(|answerers| answerers.from = answerers.from.and_then(|from| self.place(from)));
            level.hearths.insert(at, hearth);
        }
        level.sort_by_place();
        level
    }

    fn ground(&self) -> Ground {
        let glimpses = || self.area.points().filter_map(|at| Some((self.place(at)?, self.view.glimpse(at)?)));
        let items = self.view.items().iter();
        Ground {
            fires: glimpses().filter_map(|(at, glimpse)| Some((at, glimpse.fire?))).collect(),
            air: glimpses()
                .map(|(at, glimpse)| (at, glimpse.air))
                .filter(|&(_, air)| air != Default::default())
                .collect(),
            items: items.filter_map(|(&at, item)| Some((self.place(at)?, item.clone()))).collect(),
            hearths: self.hearths().map(|(at, seen)| (at, seen.fire)).collect(),
            ..Ground::default()
        }
    }

    /// One that knows of the player is taken to know where they are, unless its poise says otherwise.
    fn creature(&self, seen: &SeenCreature) -> Option<Creature> {
        let (view, poise, corner) = (self.view, &seen.poise, self.area.corner());
        let (at, player) = (self.place(seen.footing).and(self.place(seen.at))?, view.player.at - corner);
        let spawn =
            Spawn { at, kind: seen.kind.clone(), asleep: false, facing: seen.facing, patrol: Vec::new() };
        let mut creature = Creature::new(spawn, &view.content);
        (creature.health, creature.clings, creature.owed) =
            (seen.health, seen.footing != seen.at, poise.owed);
        creature.flames = vec![Hue::White; seen.flames];
        creature.mind = match seen.mood {
            Mood::Asleep => Mind::Asleep,
            Mood::Calm | Mood::Patrolling | Mood::Stone => Mind::Calm,
            Mood::Wary | Mood::Pinned | Mood::Dazed => Mind::Wary(player),
            Mood::Hunting => {
                Mind::Hunting(poise.quarry.map_or(player, |quarry| self.place(quarry).unwrap_or(at)))
            }
            Mood::Searching => Mind::Searching { near: player, turns_left: view.rules().senses.search_turns },
        };
        creature.intent = poise.intent.map(|intent| Intent { at: intent.at - corner, ..intent });
        creature.summons = poise.summons.map(|summons| match summons {
            Summons::Hearth(hearth) => Summons::Hearth(hearth - corner),
            Summons::Dread | Summons::FirstFlame => summons,
        });
        poise.timers.iter().for_each(|&(status, left)| creature.set_timer(status, left));
        Some(creature)
    }

    /// What the player sees on each surface, less what the lights that they know of give it.
    fn unexplained_light(&self, world: &World) -> Grid<[Rgb; Surface::SLOTS]> {
        Grid::from_fn(self.area.size(), |at| {
            let mut light = [Rgb::BLACK; Surface::SLOTS];
            if let Some(glimpse) = self.view.glimpse(at + self.area.corner()) {
                for surface in world.field().surfaces(at, glimpse.faces) {
                    light[surface.slot()] =
                        glimpse.light[surface.slot()] + world.field().falling_on(at, surface) * -1.0;
                }
            }
            light
        })
    }
}
