//! Working the lantern: its shutter, its beam and its flame.

use super::{A_TURN, Attempt, FREE};
use crate::content::{Hue, Mind, Status};
use crate::game::event::CreatureId;
use crate::game::state::{Burning, Creature, Density, World};
use crate::game::{Refusal, What};
use crate::grid::{Direction, Point};
use crate::level::Shutter;

impl World {
    pub(super) fn work_the_shutter(&mut self) -> Attempt {
        if self.player().shutter == Shutter::Shut {
            return self.shine(self.player().unshuttered(), self.player().aim, What::Opened);
        }
        self.check_own_flame()?;
        // From a beam, the way to an open lantern is through a shut one, and the two count as one piece of work.
        let may_go_on_to_open = self.player().is_beaming() && self.is_the_lantern_free();
        self.change_player(|player| (player.shutter, player.follows) = (Shutter::Shut, None));
        self.report(What::Shut);
        if self.player().gear.has(Status::StiffShutter) {
            A_TURN
        } else if self.rules().lantern.is_quick && !may_go_on_to_open {
            self.time_for_the_lantern()
        } else {
            FREE
        }
    }

    pub(super) fn aim(&mut self, direction: Direction) -> Attempt {
        let turns = self.shine(Shutter::Beam, direction, What::Aimed(direction))?;
        self.make_the_wary_blink();
        Ok(turns)
    }

    pub(super) fn follow(&mut self, at: Point) -> Attempt {
        if !self.rules().lantern.follows {
            return Err(Refusal::NotInTheseRules);
        }
        let foe = self
            .occupant(at)
            .filter(|&id| self.player_sees(at) && !self.is(self.creature(id), Status::Masked));
        let (id, aim) = foe.zip(Direction::towards(at - self.player().at)).ok_or(Refusal::NothingToFollow)?;
        let was_following = self.player().follows.is_some();
        let turns = self.shine(Shutter::Beam, aim, What::Follows(self.creature(id).kind.clone()))?;
        self.change_player(|player| player.follows = Some(id));
        // Choosing among foes that are already in view takes several presses, and should not cost a turn.
        if was_following { FREE } else { Ok(turns) }
    }

    /// Turns the beam after the creature that it follows. If that is lost, the nearest that is hunting takes its place.
    pub fn keep_the_beam_on_its_foe(&mut self) {
        let Some(followed) = self.player().follows else { return };
        let here = self.player().at;
        let is_in_line =
            |creature: &&Creature| creature.summons.is_some() || self.is_in_line_of_sight(creature.at);
        let kept = self.creatures().get(&followed).filter(is_in_line).map(|creature| (followed, creature.at));
        let next = || {
            let hunters = self
                .creatures()
                .iter()
                .filter(|(_, creature)| creature.mind.is_hunting() && self.player_sees(creature.at));
            hunters
                .map(|(&id, creature)| (id, creature.at))
                .min_by_key(|&(_, at)| (at - here).length_squared())
        };
        let foe = if self.player().is_beaming() { kept.or_else(next) } else { None };
        self.change_player(|player| {
            player.follows = foe.map(|(id, _)| id);
            player.aim = foe.and_then(|(_, at)| Direction::towards(at - here)).unwrap_or(player.aim);
        });
    }

    /// Aiming takes the very turn for which a creature is wary, so without this it could never lead to
    /// a blow that catches unaware one that is met in the dark.
    fn make_the_wary_blink(&mut self) {
        let blinks = |&id: &CreatureId| {
            let creature = self.creature(id);
            matches!(creature.mind, Mind::Wary(_))
                && creature.timer(Status::Dazed) == 0
                && self.is_in_the_beam(creature)
        };
        let turns = self.rules().lantern.blink;
        for id in Vec::from_iter(self.creatures_within(self.player().at, 1).filter(blinks)) {
            self.change_creature(id, |creature| creature.set_timer(Status::Dazed, turns));
        }
    }

    fn shine(&mut self, shutter: Shutter, aim: Direction, what: What) -> Attempt {
        self.check_own_flame()?;
        let player = self.player();
        let is_exposed = !player.is_lantern_safe();
        if player.flame.is_none() {
            return Err(Refusal::NoFlameInLantern);
        } else if is_exposed && self.tile_at(player.at).deep {
            return Err(Refusal::TooDeepForLight);
        } else if is_exposed && shutter == Shutter::Open && self.gas_at(player.at) == Density::Thick {
            return Err(Refusal::TooMuchGas);
        }
        self.change_player(|player| (player.shutter, player.aim, player.follows) = (shutter, aim, None));
        self.report(what);
        self.time_for_the_lantern()
    }

    /// Whether opening or aiming would take no time just now. The limit of once a turn stops a player from
    /// looking all round for nothing. A hearth's fight hides nothing, so there it is lifted.
    pub fn is_the_lantern_free(&self) -> bool {
        let is_quick = self.rules().lantern.is_quick || self.player().gear.has(Status::QuickShutter);
        is_quick && (self.progress.shone_free_on != Some(self.progress.turn) || self.is_in_a_hearth_fight())
    }

    fn time_for_the_lantern(&mut self) -> Attempt {
        if !self.is_the_lantern_free() {
            return A_TURN;
        }
        self.progress.shone_free_on = Some(self.progress.turn);
        FREE
    }

    pub(super) fn check_own_flame(&self) -> Result<(), Refusal> {
        if self.player().bears_first_flame { Err(Refusal::FirstFlame) } else { Ok(()) }
    }

    pub(super) fn load(&mut self, hue: Hue) -> Attempt {
        self.check_own_flame()?;
        let (fresh, old, has_fuel) =
            (self.player().fresh(hue), self.player().flame, self.rules().lantern.has_fuel());
        if old.is_some_and(|flame| flame.hue == hue && (flame.fuel >= fresh.fuel || !has_fuel)) {
            return Err(Refusal::LanternFull);
        }
        self.change_player(|player| player.spend(hue).map(|()| player.flame = Some(fresh)))?;
        if !has_fuel {
            self.change_player(|player| player.spares.extend(old.map(|flame| flame.hue)));
        }
        self.report(What::Loaded(hue));
        if self.rules().lantern.is_quick { FREE } else { A_TURN }
    }

    pub fn use_fuel(&mut self, turns: u32) {
        let (Some(flame), false) = (self.player().flame, self.is_over()) else { return };
        let (fuel, low) = (flame.fuel.saturating_sub(turns), self.rules().lantern.low_fuel);
        self.change_player(|player| player.flame = (fuel > 0).then_some(Burning { fuel, ..flame }));
        if fuel == 0 {
            self.report(What::FlameOut);
        } else if fuel <= low && flame.fuel > low {
            self.report(What::FlameLow);
        }
    }
}
