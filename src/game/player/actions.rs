//! Which rule each of the player's actions goes to.

use super::{A_TURN, Attempt, FREE};
use crate::game::rules::Path;
use crate::game::state::World;
use crate::game::{Action, Refusal};

impl World {
    pub fn player_acts(&mut self, action: Action) -> Attempt {
        let works_a_flame = matches!(
            action,
            Action::Shutter
                | Action::Aim(_)
                | Action::Follow(_)
                | Action::Dip(_)
                | Action::Take(_)
                | Action::Load(_)
        );
        match action {
            _ if works_a_flame && self.rules().lantern.is_missing => Err(Refusal::NoLantern),
            Action::Step(direction) => self.check_step(direction).and_then(|()| self.step(direction)),
            Action::Dare(direction) => self.step(direction),
            Action::Wait => A_TURN,
            Action::Shutter => self.work_the_shutter(),
            Action::Aim(direction) => self.aim(direction),
            Action::Follow(at) => self.follow(at),
            Action::Shove(direction) => self.shove(direction),
            Action::Kindle(at, hue) => self.kindle(at, hue).and(A_TURN),
            Action::Dip(at) => self.dip(at),
            Action::Take(at) => self.take_flame(at),
            Action::Set(at, hue) => self.set_flame(at, hue),
            Action::Load(hue) => self.load(hue),
            Action::Breathe(hue) => self.breathe(hue),
            Action::Throw(missile, target) => self.throw(missile, target, Path::BySight),
            Action::ThrowStraight(missile, target) => self.throw(missile, target, Path::Straight),
            Action::Wear(name) => self.wear(name),
            Action::Descend => self.descend(),
            Action::Ascend => self.ascend(),
            Action::Answer(number) => self.answer(number).and(FREE),
            // A game has a past to go back to, and a world has none.
            Action::Undo => Err(Refusal::NothingToUndo),
        }
    }
}
