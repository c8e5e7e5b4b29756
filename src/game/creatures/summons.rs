//! Creatures that a hearth, the player's dread or the First Flame has brought.

use crate::content::{Eyes, Mind, Status, Trigger};
use crate::game::What;
use crate::game::event::CreatureId;
use crate::game::rules::is_veiled;
use crate::game::state::{Creature, Summons, Who, World};
use crate::grid::{DistanceMap, Point};
use crate::level::MOST_OF_A_SORT;
use crate::source::Name;

impl World {
    /// Puts a creature on the free ground that is nearest to `from`, and reports `arrival`.
    pub fn bring(&mut self, kind: &Name, from: Point, summons: Summons, arrival: What) -> Option<CreatureId> {
        let level = self.level();
        let near = DistanceMap::flood(from, self.rules().paths.summons, level.tiles.bounds(), |at| {
            level.is_walkable(at)
        });
        let is_free = |&&at: &&Point| self.is_vacant(at) && level.is_walkable(at);
        let &at = near.nearest_first().iter().find(is_free)?;
        if self.creatures().len() >= MOST_OF_A_SORT {
            return None;
        }
        // One that cannot see the player makes for the hearth, so that green alone wins no fight.
        let goal = if let Summons::Hearth(hearth) = summons { hearth } else { at };
        let mut creature = Creature::newcomer(kind.clone(), at, Mind::Hunting(goal), self.content());
        creature.summons = Some(summons);
        creature.mind = self.mind_of_the_summoned(&creature);
        let id = self.add_creature(creature);
        let is_an_answer = arrival == What::Answered;
        self.report_of(id, arrival);
        if is_an_answer {
            self.react(Who::Player, Trigger::Answer, Some(id));
        }
        Some(id)
    }

    pub fn has_any_of(&self, summons: Summons) -> bool {
        self.creatures().values().any(|creature| creature.summons == Some(summons))
    }

    pub fn dismiss(&mut self, summons: Summons) {
        let brought = self.creatures().iter().filter(|(_, creature)| creature.summons == Some(summons));
        for id in Vec::from_iter(brought.map(|(&id, _)| id)) {
            self.report_of(id, What::Fled);
            self.remove_creature(id);
        }
    }

    /// It knows where the player is, unless green veils them or the beam dazzles it. Then it goes by where it last saw them.
    pub(super) fn mind_of_the_summoned(&self, creature: &Creature) -> Mind {
        let player = self.player().at;
        let last_seen = creature.mind.quarry().unwrap_or(creature.at);
        let is_dazzled = || {
            self.player().gear.has(Status::Dazzles)
                && creature.at.steps_to(player) > 1
                && self.is_in_the_beam(creature)
        };
        Mind::Hunting(if self.is_veiled_from(creature, player) || is_dazzled() { last_seen } else { player })
    }

    pub(super) fn is_veiled_from(&self, creature: &Creature, at: Point) -> bool {
        creature.def.eyes != Eyes::None
            && is_veiled(at, self.hues_at(at), creature.footing(), self.rules())
            && !self.is(creature, Status::Scents)
    }
}
