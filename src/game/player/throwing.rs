//! Throwing a spare flame or an item, and what happens where it lands.

use super::{A_TURN, Attempt};
use crate::content::{Hue, Measure, Status, TileDef, Trigger};
use crate::game::effects::Site;
use crate::game::rules::{Obstacles, Path};
use crate::game::state::{Creature, Disturbance, Who, World};
use crate::game::{Agent, Missile, Refusal, What};
use crate::grid::Point;
use crate::level::{Holder, Mount};

impl Obstacles for World {
    fn tile(&self, at: Point) -> Option<&TileDef> {
        self.level().tile(at)
    }

    fn has_a_body(&self, at: Point) -> bool {
        self.body_on(at).is_some()
    }

    fn is_in_sight(&self, at: Point) -> bool {
        self.is_in_line_of_sight(at)
    }

    fn has_a_clinger(&self, at: Point) -> bool {
        self.creature_on(at).is_some_and(|creature| creature.clings)
    }
}

impl World {
    pub(super) fn throw(&mut self, missile: Missile, target: Point, path: Path) -> Attempt {
        let range = self.player().measure(Measure::ThrowRange);
        if !self.level().tiles.bounds().grown(range as i32).contains(target) {
            return Err(Refusal::NoRoomToThrow);
        }
        let hit = missile.flight(self.player(), target, path, self).pop().ok_or(Refusal::NoRoomToThrow)?;
        // What hits a creature on a wall falls at the foot of it.
        let to = self.creature_on(hit).map_or(hit, Creature::footing);
        let (victim, content) = (self.occupant(hit).map(Who::Creature), self.content().clone());
        self.change_player(|player| player.give_up(&missile))?;
        self.report(What::Threw { missile: missile.clone(), to });

        let own_noise = if let Missile::Item(name) = &missile { content.items[name].noise } else { None };
        let noise = own_noise.unwrap_or(self.rules().noise.landing);
        if noise > 0 {
            self.make_noise(to, noise);
        }
        match missile {
            _ if self.tile_at(to).falls || self.tile_at(to).ignites => {
                self.report_at(Agent::Player, to, What::Swallowed);
            }
            Missile::Flame(hue) => self.land_flame(to, victim, hue),
            Missile::Item(name) => {
                let effects = &content.items[&name].thrown;
                self.apply_all(
                    effects,
                    &Site { at: to, target: victim, cause: Who::Player, item: Some(name) },
                );
            }
        }
        A_TURN
    }

    fn land_flame(&mut self, at: Point, victim: Option<Who>, hue: Hue) {
        let empty_brazier = Holder { at, mount: Mount::Brazier, flame: None };
        if self.tile_at(at).douses {
            return self.report_at(Agent::Player, at, What::Doused);
        } else if let Some(victim @ Who::Creature(id)) = victim {
            self.set_alight(victim, self.rules().fire.alight_turns);
            self.react(Who::Player, Trigger::Throw, Some(id));
            if self.player().gear.has(Status::Homing) {
                return self.change_player(|player| player.spares.push(hue));
            }
        } else if self.level().holder_at(at) == Some(empty_brazier) {
            return self.change_holder(Holder { flame: Some(hue), ..empty_brazier });
        } else if self.player().gear.has(Status::Returning)
            && self.tile_at(at).burns.is_none()
            && self.can_hold_a_loose_flame(at)
        {
            return self.drop_flames(at, &[hue]);
        }
        self.drop_flame(at, hue);
        self.progress.disturbances.push(Disturbance::LightChanged(at));
    }
}
