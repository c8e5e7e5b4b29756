//! Creatures that give light back: prisms and mirrors.

use crate::content::Status;
use crate::game::state::{Answer, Creature, World};
use crate::grid::Direction;

impl World {
    /// All answer to the light as it was before any of them did.
    pub fn creatures_answer_the_light(&mut self) {
        let mut changes = Vec::new();
        for (&id, creature) in self.creatures() {
            let answer = self.answer_of(creature);
            if answer != creature.answer {
                changes.push((id, answer));
            }
        }
        for (id, answer) in changes {
            self.change_creature(id, |creature| creature.answer = answer);
        }
    }

    fn answer_of(&self, creature: &Creature) -> Option<Answer> {
        let player = self.player().at;
        if self.is(creature, Status::Prism) {
            Some(Answer::Splits)
        } else if self.is(creature, Status::Mirrored) && creature.has_before_it(player) {
            Some(Answer::Reflects(self.beam_on(creature.at)?, Direction::towards(player - creature.at)?))
        } else {
            None
        }
    }
}
