//! What creatures do to flames: seek, smother, eat and relight them.

use std::collections::BTreeMap;

use super::Move;
use crate::content::{Knack, SMOTHERED_FUEL, Trait};
use crate::game::creature::{Creature, CreatureId, Mind};
use crate::game::player::FLAME_SIGHT;
use crate::game::{Deed, Event, Game};
use crate::grid::{Point, Rect, cheapest_way};
use crate::level::Holder;
use crate::light::Sight;

/// How many steps away a flame can be smelt.
const FLAME_SCENT: u32 = 80;

#[derive(Clone, Copy)]
enum Flame {
    Held(Holder),
    Thrown(Point),
    Lantern(Point),
}

impl Flame {
    fn shines_from(self) -> Point {
        match self {
            Self::Held(holder) => holder.shines_from(),
            Self::Thrown(at) | Self::Lantern(at) => at,
        }
    }
}

impl Game {
    /// Gives nothing if the creature has no errand just now.
    pub(super) fn run_errand(&mut self, id: CreatureId, moves: u32) -> Option<Move> {
        let creature = &self.world.creatures[&id];
        let kind = self.kind_of(creature);
        match creature.mind {
            Mind::Asleep | Mind::Wary(_) => None,
            _ if kind.has(Trait::SeeksFlame) => self.seek_flame(id, moves),
            _ if kind.has(Trait::EatsFlames) => self.eat_flames(id, moves),
            Mind::Calm | Mind::Searching { .. } if kind.has(Trait::Relights) => self.relight_holders(id),
            _ => None,
        }
    }

    /// The nearest of `choices` that `creature` has in its line of sight.
    fn nearest_seen<T: Copy>(
        &self,
        creature: &Creature,
        choices: impl Iterator<Item = T>,
        place: impl Fn(T) -> Point,
    ) -> Option<T> {
        let remoteness = |choice: &T| (place(*choice) - creature.at).length_squared();
        let mut near = choices.filter(|choice| remoteness(choice) <= FLAME_SIGHT.pow(2)).peekable();
        near.peek()?;
        let mut sight = Sight::new();
        sight.look_within(self.lighting.field(), creature.footing(), FLAME_SIGHT as u32);
        near.filter(|&choice| sight.sees(place(choice))).min_by_key(remoteness)
    }

    fn seek_flame(&mut self, id: CreatureId, moves: u32) -> Option<Move> {
        let (world, creature) = (&self.world, &self.world.creatures[&id]);
        let held =
            world.level.holders.iter().filter(|holder| holder.flame.is_some()).copied().map(Flame::Held);
        let thrown = world.ground.fires.iter().filter(|(_, fire)| fire.hue.is_some());
        let lantern = world.player.is_shining().then_some(Flame::Lantern(world.player.at));
        let flames = lantern.into_iter().chain(held).chain(thrown.map(|(&at, _)| Flame::Thrown(at)));
        let flame = self.nearest_seen(creature, flames, Flame::shines_from)?;
        let kind = self.kind_of(creature);
        if creature.footing().steps_to(flame.shines_from()) > 1 {
            return Some(Move::stepped_if(self.approach(id, flame.shines_from(), moves)));
        } else if kind.has(Trait::Smothers) {
            self.smother(id, flame);
        } else if kind.has(Trait::Bursts) {
            self.tell_of(id, Deed::Burst);
        } else {
            return (!matches!(flame, Flame::Lantern(_))).then_some(Move::Stood);
        }
        self.hurt_creature(id, u32::MAX);
        Some(Move::Acted)
    }

    fn smother(&mut self, id: CreatureId, flame: Flame) {
        let player = &self.world.player;
        match flame {
            Flame::Lantern(_) if player.bears_first_flame || player.gear.has(Knack::Sealed) => {
                self.tell_of(id, Deed::BurntUp)
            }
            Flame::Lantern(_) => {
                self.events.push(Event::LanternSmothered(self.world.creatures[&id].kind.clone()));
                self.use_fuel(SMOTHERED_FUEL);
            }
            Flame::Held(holder) => {
                self.tell_of(id, Deed::Smothered);
                self.change_holder(holder.at, None);
            }
            Flame::Thrown(at) => {
                self.tell_of(id, Deed::Smothered);
                self.put_out(at);
            }
        }
    }

    /// The player is one more flame to it, and is hunted when no other is nearer.
    fn eat_flames(&mut self, id: CreatureId, moves: u32) -> Option<Move> {
        let (creature, player) = (&self.world.creatures[&id], self.world.player.at);
        let scent =
            Rect::around(creature.at, FLAME_SCENT as i32).intersection(self.world.level.tiles.bounds());
        let lit = self
            .world
            .level
            .holders
            .iter()
            .filter(|holder| holder.flame.is_some() && scent.contains(holder.at));
        let meals =
            BTreeMap::from_iter(lit.flat_map(|&holder| {
                Rect::around(holder.shines_from(), 1).points().map(move |at| (at, holder))
            }));
        if self.is_in_reach(creature) {
            return None;
        } else if let Some(&Holder { at, flame, .. }) = meals.get(&creature.footing()) {
            self.tell_of(id, Deed::Ate);
            self.creature_mut(id).flames.extend(flame);
            self.change_holder(at, None);
            return Some(Move::Acted);
        }
        let kind = self.kind_of(creature);
        let way = cheapest_way(
            creature.footing(),
            scent,
            |at| (at == player || self.is_fit_for(kind, at)).then_some(1),
            |at| at == player || meals.contains_key(&at),
        )?;
        Some(Move::stepped_if(self.approach(id, *way.last()?, moves)))
    }

    fn relight_holders(&mut self, id: CreatureId) -> Option<Move> {
        let creature = &self.world.creatures[&id];
        let &hue = creature.flames.last()?;
        let empty = self.world.level.holders.iter().copied().filter(|holder| holder.flame.is_none());
        let holder = self.nearest_seen(creature, empty, Holder::shines_from)?;
        if creature.footing().steps_to(holder.shines_from()) > 1 {
            return self.approach(id, holder.shines_from(), 1).then_some(Move::Stepped);
        }
        self.creature_mut(id).flames.pop();
        self.change_holder(holder.at, Some(hue));
        self.tell_of(id, Deed::Relit);
        Some(Move::Acted)
    }

    fn tell_of(&mut self, id: CreatureId, deed: Deed) {
        self.events
            .extend(self.name_if_seen(&self.world.creatures[&id]).map(|creature| Event::Did(creature, deed)));
    }
}
