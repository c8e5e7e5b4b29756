//! The climb: what follows the First Flame, and the hearths that help its bearer until that puts them out.

use super::event::CreatureId;
use super::state::{Stage, Summons, Who, World};
use super::{Agent, What};
use crate::content::Measure;
use crate::grid::Point;

impl World {
    /// Brings the pursuer to where the First Flame was some turns ago, once it has had its head start.
    pub fn pursue(&mut self) {
        let Some((rules, from)) = self.rules().pursuit.as_ref().zip(self.progress.pursued_from) else {
            return;
        };
        if self.progress.turn - self.progress.dark_since >= rules.head_start
            && !self.has_any_of(Summons::FirstFlame)
        {
            self.bring(&rules.creature, from, Summons::FirstFlame, What::Pursues);
        }
    }

    pub fn smother(&mut self, by: CreatureId, at: Point, turns: u32) {
        let spent = self.ground().hearths[&at].smothered + 1;
        self.change_hearth(at, |fire| fire.smothered = spent);
        if spent >= turns {
            self.change_hearth(at, |fire| {
                (fire.stage, fire.was_put_out, fire.has_warmed) = (Stage::Cold, true, true)
            });
            self.report_at(self.agent(Who::Creature(by)), at, What::Smothered);
        } else if spent == 1 {
            self.report_at(self.agent(Who::Creature(by)), at, What::Smothers);
        }
    }

    /// A hearth keeps its warmth until the bearer has a wound for it to heal.
    pub(super) fn take_warmth(&mut self) {
        let player = self.player();
        let (Some(rules), true, false) = (&self.rules().pursuit, player.bears_first_flame, self.is_over())
        else {
            return;
        };
        let healed = rules.warmth.min(player.measure(Measure::Health) - player.health);
        let mut beside = self.ground().hearths.iter().filter(|(at, _)| at.steps_to(player.at) == 1);
        if let Some((&at, _)) = beside.find(|(_, fire)| fire.has_warmth())
            && healed > 0
        {
            self.change_hearth(at, |fire| fire.has_warmed = true);
            self.change_player(|player| player.health += healed);
            self.report_at(Agent::Level, at, What::Warmed { healed });
        }
    }
}
