//! The order of a turn.

use super::state::World;
use super::{Action, Effort, Refusal, What, turns_for};

impl World {
    /// Carries out the player's action and, if it took a turn, everyone else's.
    pub fn act(&mut self, action: Action) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal::GameOver);
        }
        let (from, gas_before) = (self.player().at, self.gas_at(self.player().at));
        let asked = if matches!(action, Action::Answer(_)) { None } else { self.progress.plot.asked.take() };
        let turns = self.player_acts(action).inspect_err(|_| {
            self.progress.plot.asked = self.progress.plot.asked.take().or(asked);
        })?;
        self.keep_the_beam_on_its_foe();
        self.relight();
        self.settle_the_plot();
        self.light_acts();
        if self.is_over() {
            self.progress.turn += turns;
        } else {
            let effort = if self.player().at == from { Effort::Deed } else { Effort::Step };
            for _ in 0..turns_for(turns, effort, self.player(), self.hues_at(self.player().at)) {
                if self.fall() || self.pass_turn() {
                    break;
                }
            }
        }
        self.go_on_to_the_sequel();
        self.phase(Self::faces_answer);
        self.green_acts();
        self.pick_up();
        if self.level().has_a_plot() && !self.is_over() {
            self.settle_the_plot();
            self.go_on_to_the_sequel();
        }
        if self.gas_at(self.player().at) > gas_before && self.player().has_naked_flame() {
            self.report(What::SmeltGas);
        }
        self.look_round();
        Ok(())
    }

    /// Gives creatures and the ground their turn, and says whether that ended play on this level.
    fn pass_turn(&mut self) -> bool {
        self.advance_the_clock();
        if !self.progress.frozen {
            self.creatures_act();
        }
        // A beam that follows a foe must be on it when light does its harm.
        self.keep_the_beam_on_its_foe();
        let was_playing = !self.is_over();
        if was_playing {
            self.phase(Self::ground_acts);
            self.use_fuel(self.player().fuel_a_turn());
            self.close_in();
        }
        if !self.is_over() {
            self.hearths_burn();
            self.feel_dread();
            self.pursue();
            self.settle_the_plot();
            self.keep_the_beam_on_its_foe();
        }
        if was_playing {
            self.light_acts();
        }
        self.fall() || self.is_over()
    }

    /// Bodies come first, so that fire which reaches someone leaves them a turn to get out.
    fn ground_acts(&mut self) {
        self.afflict_bodies();
        let flames = self.burn();
        self.stir_the_air();
        self.set_off_gas(flames);
        self.fade_afterglows();
    }

    /// What follows from a change in the light.
    pub fn light_acts(&mut self) {
        self.creatures_answer_the_light();
        self.green_acts();
    }

    fn green_acts(&mut self) {
        self.phase(Self::sprout_in_fresh_green);
        // Light that the new growth gives raises no more.
        self.take_fresh_greens();
    }

    /// All of a phase sees the tiles' light as it was when the phase began.
    pub fn phase(&mut self, phase: fn(&mut Self)) {
        phase(self);
        self.relight();
    }
}
