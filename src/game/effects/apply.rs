//! Carries out each [`Effect`].

use std::sync::Arc;

use crate::content::{Effect, HarmedBy, Measure, Mind, Status};
use crate::game::event::CreatureId;
use crate::game::state::{Creature, Disturbance, Who, World};
use crate::game::{Agent, Event, Peril, What};
use crate::grid::{DistanceMap, Point};
use crate::level::MOST_OF_A_SORT;
use crate::light::Sight;
use crate::source::Name;

/// Where effects happen, to whom, and who caused them.
pub struct Site {
    /// An open tile.
    pub at: Point,
    pub target: Option<Who>,
    pub cause: Who,
    /// The item that was thrown, if that is how they came about.
    pub item: Option<Name>,
}

impl World {
    pub(super) fn site_of(&self, target: Who, cause: Who) -> Site {
        let at = match target {
            Who::Player => self.player().at,
            Who::Creature(id) => self.creature(id).footing(),
        };
        Site { at, target: Some(target), cause, item: None }
    }

    pub fn apply_all(&mut self, effects: &[Effect], site: &Site) {
        effects.iter().for_each(|effect| self.apply(effect, site));
    }

    fn apply(&mut self, effect: &Effect, site: &Site) {
        // An earlier effect may have killed either of them.
        let target = site.target.filter(|&who| self.is_present(who));
        let cause = if self.is_present(site.cause) { self.agent(site.cause) } else { Agent::Level };
        let at = site.at;
        match (effect, target) {
            (&Effect::Harm { amount, by }, Some(who)) => self.wound(who, amount, peril_of(by)),
            (&Effect::Heal(amount), Some(who)) => self.heal(who, amount),
            (&Effect::Give { status, turns }, Some(who)) => self.give(who, status, turns),
            (Effect::Become(kind), Some(Who::Creature(id))) => self.become_another(id, kind),
            (Effect::StealASpare, Some(Who::Creature(id))) => self.steal_a_spare(id),
            (Effect::Push, Some(Who::Creature(id))) => self.drive_back(id),
            (Effect::Reel, Some(Who::Creature(id))) => self.send_reeling(id),
            (
                Effect::Harm { .. }
                | Effect::Heal(_)
                | Effect::Give { .. }
                | Effect::Become(_)
                | Effect::StealASpare
                | Effect::Push
                | Effect::Reel,
                _,
            ) => {}
            (Effect::If(branch), _) => self.apply_all(
                if self.player().meets(&branch.only_if) { &branch.then } else { &branch.otherwise },
                site,
            ),
            (&Effect::Stoke(embers), _) => self.stoke(embers),
            (
                Effect::Set(_)
                | Effect::Clear(_)
                | Effect::Toggle(_)
                | Effect::Add(_)
                | Effect::Hand(_)
                | Effect::Take(_)
                | Effect::Say(_)
                | Effect::Page(_)
                | Effect::Sound(_)
                | Effect::Go(_)
                | Effect::Win(_)
                | Effect::Lose(_),
                _,
            ) => self.apply_to_the_plot(effect),

            (Effect::Summon { creature, count }, _) => self.summon(creature, *count, at, site.cause),
            (&Effect::Call(loudness), _) => self.call(cause, at, loudness),
            (&Effect::Refuel(turns), _) => self.refuel(turns),
            (&Effect::Vent(vapour), _) => self.add_to_the_air(at, vapour, self.rules().air.vented),
            (&Effect::LetOut(vapour), _) => self.let_out(at, vapour),
            (Effect::Spill { tile, steps }, _) => {
                if !self.spill(at, tile, *steps) && site.item.is_some() {
                    self.report_at(cause, at, What::Wasted);
                }
            }
            (Effect::Ignite, _) => drop(self.ignite(target.map_or(at, |who| self.place_of(who)))),
            (Effect::Explode, _) => {
                let open = at.neighbours().filter(|&next| !self.level().is_solid(next));
                self.blast(cause, site.item.clone(), &Vec::from_iter([at].into_iter().chain(open)));
            }
            (&Effect::Flash { reach, turns }, _) => {
                self.flash(at, reach, turns, site.cause);
                self.report_at(cause, at, What::Flash);
            }
            (Effect::Carry, _) => self.transport(at, self.occupant(at).is_none() && !self.is_bright(at)),
            (Effect::Swap, _) => self.transport(at, self.occupant(at).is_some()),
        }
    }

    fn is_present(&self, who: Who) -> bool {
        match who {
            Who::Player => true,
            Who::Creature(id) => self.creatures().contains_key(&id),
        }
    }

    fn heal(&mut self, who: Who, amount: u32) {
        match who {
            Who::Player if self.is_over() => {}
            Who::Player => self.change_player(|player| {
                player.health = (player.health + amount).min(player.measure(Measure::Health));
            }),
            Who::Creature(id) => {
                if !self.is_alive(id) && amount > 0 {
                    self.report_of(id, What::Did("rises again"));
                }
                self.change_creature(id, |creature| {
                    creature.health = (creature.health + amount).min(creature.def.health)
                });
            }
        }
    }

    fn become_another(&mut self, id: CreatureId, kind: &Name) {
        let def = Arc::clone(&self.content().creatures[kind]);
        self.report_of(id, What::Became(kind.clone()));
        self.change_creature(id, |creature| {
            (creature.kind, creature.health, creature.intent) = (kind.clone(), def.health, None);
            creature.def = def;
        });
    }

    fn steal_a_spare(&mut self, id: CreatureId) {
        if let Some(hue) = self.change_player(|player| player.spares.pop()) {
            self.change_creature(id, |creature| creature.flames.push(hue));
            self.report_of(id, What::Stole(hue));
        }
    }

    /// They arrive wary, so the player has a turn to answer them.
    fn summon(&mut self, kind: &Name, count: u32, near: Point, cause: Who) {
        // Those that a hearth's own group brings belong to that fight, and leave with it.
        if let Who::Creature(id) = cause
            && let Some(summons) = self.creatures().get(&id).and_then(|caller| caller.summons)
        {
            for _ in 0..count {
                // What a blow brings out of the dying has had no warning, so it must not strike in the same turn.
                if let Some(brought) = self.bring(kind, near, summons, What::Appeared)
                    && !self.is_alive(id)
                {
                    self.give(Who::Creature(brought), Status::Reeling, 1);
                }
            }
            return;
        }
        let (level, gait) = (self.level(), self.content().creatures[kind].gait);
        let is_fit = |at| level.tile(at).is_some_and(|tile| gait.can_cross(tile));
        let ground = DistanceMap::flood(near, self.rules().paths.summons, level.tiles.bounds(), is_fit);
        let free = ground.nearest_first().iter().copied().filter(|&at| is_fit(at) && self.is_vacant(at));
        let room = MOST_OF_A_SORT.saturating_sub(self.creatures().len());
        for at in Vec::from_iter(free.take(room.min(count as usize))) {
            let mind = Mind::Wary(self.player().at);
            let id = self.add_creature(Creature::newcomer(kind.clone(), at, mind, self.content()));
            self.report_of(id, What::Appeared);
        }
    }

    /// A creature's cry sends those that hear it to where it believes the player to be.
    fn call(&mut self, caller: Agent, from: Point, loudness: u32) {
        let quarry = if let Agent::Creature(id, _) = caller { self.creature(id).mind.quarry() } else { None };
        self.progress.disturbances.push(Disturbance::Noise { from, about: quarry.unwrap_or(from), loudness });
        if caller.kind().is_some() {
            self.report_aloud(Event { actor: caller, at: from, what: What::Called }, loudness);
        }
    }

    fn refuel(&mut self, turns: u32) {
        self.change_player(|player| {
            let full = player.measure(Measure::Fuel);
            // A level may start the player with more than a full lantern.
            player
                .flame
                .iter_mut()
                .for_each(|flame| flame.fuel = (flame.fuel + turns).min(full).max(flame.fuel));
        });
    }

    /// Says whether it found any ground to cover.
    fn spill(&mut self, at: Point, spilt: &Name, steps: u32) -> bool {
        let level = self.level();
        let near = DistanceMap::flood(at, steps, level.tiles.bounds(), |tile| !level.is_solid(tile));
        let is_blocking = !level.content.tiles[level.content.tiles.named(spilt)].is_passable();
        let is_covered = |&tile: &Point| {
            (tile - at).length_squared() <= steps.pow(2).into()
                && self.is_bare_ground(tile)
                && !(is_blocking && self.body_on(tile).is_some())
        };
        let covered = Vec::from_iter(near.nearest_first().iter().copied().filter(is_covered));
        covered.iter().for_each(|&tile| self.transform(tile, spilt));
        !covered.is_empty()
    }

    /// A creature is not dazed by its own flash.
    fn flash(&mut self, at: Point, reach: u32, turns: u32, cause: Who) {
        let mut lit = Sight::new();
        lit.look_within(self.field(), at, reach);
        let is_dazed = |&id: &CreatureId| Who::Creature(id) != cause && lit.sees(self.creature(id).footing());
        for id in Vec::from_iter(self.creatures_within(at, reach + 1).filter(is_dazed)) {
            self.daze(id, turns);
        }
    }

    /// Moves the player, if the place `suits`. It goes only where feet could, so that nobody is shut in behind bars.
    fn transport(&mut self, to: Point, suits: bool) {
        let (level, from) = (self.level(), self.player().at);
        let can_walk_there = || {
            let is_open = |at| level.is_walkable(at) && self.check_entry(at).is_ok();
            DistanceMap::flood_until(from, Some(to), u32::MAX, level.tiles.bounds(), is_open)
                .steps_to(to)
                .is_some()
        };
        if suits && to != from && !self.is_over() && can_walk_there() {
            self.report_at(Agent::Player, to, What::Transported);
            self.move_player(to);
        } else {
            self.report_at(Agent::Player, to, What::Wasted);
        }
    }
}

fn peril_of(harm: HarmedBy) -> Peril {
    match harm {
        HarmedBy::Light => Peril::Light,
        HarmedBy::Fire => Peril::Fire,
        HarmedBy::Blast => Peril::Blast,
    }
}
