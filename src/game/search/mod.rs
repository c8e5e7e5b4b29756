//! A game for looking ahead in: the real rules, on only what the player knows, with no view and no events.

mod forecast;
mod rebuild;

use std::sync::Arc;

pub use forecast::{Fate, Forecast, Loss};

use super::event::CreatureId;
use super::state::{HearthFire, Player, Summons, World};
use super::{Action, Outcome, Refusal, View};
use crate::content::{CreatureDef, Hue, Hues, Measure, Mind, Status, TileDef};
use crate::grid::{Direction, Point, Rect};
use crate::level::{Answerers, Hearth, Shutter};
use crate::source::Name;

/// Copy it to try an action. Copies share the level, the definitions, and the lights and paths that they work out.
///
/// Its world is only the part of the map round the player, so that it costs the same on a map of any size.
/// The positions that it takes and gives are those of the whole map.
#[derive(Clone)]
pub struct Search {
    pub(super) world: World,
    /// Where its world's first tile is on the map.
    corner: Point,
}

/// A creature in a search.
pub struct Foe<'a> {
    pub id: CreatureId,
    pub at: Point,
    pub health: u32,
    /// That of the phases which it has yet to go through.
    pub health_to_come: u32,
    pub kind: &'a CreatureDef,
    /// Whether it is a guardian that no blow would harm just now.
    pub is_shielded: bool,
    pub is_roused: bool,
    /// It follows the First Flame, and is never got rid of.
    pub is_the_pursuer: bool,
    /// Whether it knows where the player is.
    pub is_on_the_player: bool,
    pub turns_alight: u32,
    pub hearth: Option<Point>,
}

impl Search {
    /// Unknown ground is taken to be open floor, and only creatures in view exist. Light whose source is
    /// unknown stays as it is. The dice are not the real game's, and the stairs end it.
    pub fn of(view: &View) -> Self {
        let area = rebuild::area_that_matters(view);
        Self { world: rebuild::world_of(view, area), corner: area.corner() }
    }

    /// The same, but of the part round `centre`.
    pub fn round(view: &View, centre: Point, reach: i32) -> Self {
        let area =
            Rect::around(centre, reach).union(Rect::around(view.player.at, 0)).intersection(view.bounds());
        Self { world: rebuild::world_of(view, area), corner: area.corner() }
    }

    pub fn act(&mut self, action: Action) -> Result<(), Refusal> {
        self.world.act(action.shifted(self.corner * -1))
    }

    /// Changes the flames that the player holds, to try a fight with others. Spares past the limit are left out.
    pub fn hand_over(&mut self, lantern: Hue, spares: impl Iterator<Item = Hue>) {
        self.world.change_player(|player| {
            player.flame = player.flame.map(|_| player.fresh(lantern));
            player.spares = spares.take(player.measure(Measure::Spares) as usize).collect();
        });
        self.world.relight();
    }

    /// The ways in which a beam from `from` would open every guardian that is shielded now, if any is.
    pub fn openings_from(&self, from: Point) -> Vec<Direction> {
        let has_a_shield = |search: &Self| search.foes().any(|foe| foe.is_shielded);
        if !has_a_shield(self) {
            return Vec::new();
        }
        let (mut search, at) = (self.clone(), from - self.corner);
        let opens = |&way: &Direction| {
            search.world.change_player(|player| {
                (player.at, player.shutter, player.aim, player.follows) = (at, Shutter::Beam, way, None)
            });
            search.world.relight();
            !has_a_shield(&search)
        };
        Direction::ALL.into_iter().filter(opens).collect()
    }

    /// Sets a fight up again, to try a lens or a wick in it: the hearth on `at` is cold and has this `answer`,
    /// and the player is unhurt, on `stand`, and wears `item` too.
    pub fn rehearse(&mut self, at: Point, answer: &[Answerers], stand: Point, item: &Name) {
        let (mut scene, content) = (self.world.scene().clone(), Arc::clone(self.world.content()));
        let at = at - self.corner;
        let level = Arc::make_mut(&mut scene.level);
        let answer = answer.iter().map(|answerers| Answerers { from: None, ..answerers.clone() }).collect();
        level.hearths.insert(at, Hearth { answer, ..Hearth::default() });
        level.choose_ways_in();
        scene.ground.hearths.insert(at, HearthFire::default());
        scene.creatures.clear();
        let player = &mut scene.player;
        player.wear(item, &content);
        (player.at, player.health, player.follows) =
            (stand - self.corner, player.measure(Measure::Health), None);
        self.world = World::of(scene, self.world.progress.clone(), None);
        self.world.share_work();
    }

    /// The player's `at` is not a position on the map; [`Self::player_at`] is.
    pub fn player(&self) -> &Player {
        self.world.player()
    }

    pub fn player_at(&self) -> Point {
        self.player().at + self.corner
    }

    pub fn turn(&self) -> u32 {
        self.world.progress.turn
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        self.world.progress.outcome.as_ref()
    }

    pub fn tile(&self, at: Point) -> Option<&TileDef> {
        self.world.level().tile(at - self.corner)
    }

    pub fn hues_at(&self, at: Point) -> Hues {
        self.world.hues_at(at - self.corner)
    }

    pub fn foes(&self) -> impl Iterator<Item = Foe<'_>> {
        self.world.creatures().iter().filter(|(_, creature)| !creature.def.is_friendly()).map(
            |(&id, creature)| Foe {
                id,
                at: creature.at + self.corner,
                health: creature.health,
                health_to_come: self
                    .world
                    .content()
                    .later_phases(&creature.def)
                    .map(|phase| phase.health)
                    .sum(),
                kind: &creature.def,
                is_shielded: creature.def.can_be(Status::Guardian) && self.world.turns_blows(creature),
                is_roused: creature.mind.quarry().is_some(),
                is_the_pursuer: creature.summons == Some(Summons::FirstFlame),
                is_on_the_player: creature.mind == Mind::Hunting(self.player().at),
                turns_alight: creature.timer(Status::Alight),
                hearth: match creature.summons {
                    Some(Summons::Hearth(at)) => Some(at + self.corner),
                    _ => None,
                },
            },
        )
    }

    /// The damage of the attack that a creature has marked on `at`, if it has.
    pub fn mark_on(&self, at: Point, by: CreatureId) -> Option<u32> {
        let creature = self.world.creature(by);
        let attack = &creature.def.attacks()[creature.intent?.attack];
        self.world.threatened_by(by).contains(&(at - self.corner)).then(|| attack.damage())
    }

    pub fn hearths(&self) -> impl Iterator<Item = (Point, HearthFire)> {
        self.world.ground().hearths.iter().map(|(&at, &fire)| (at + self.corner, fire))
    }
}
