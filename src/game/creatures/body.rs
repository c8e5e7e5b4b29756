//! The senses and limbs that a creature's behaviours and attacks work through.

use std::ops::Deref;
use std::sync::Arc;

use crate::content::{Actor, Burner, FlameSpot, Hue, Mind, Move, Rules, Senses, Status, TileDef, Trigger};
use crate::game::event::{CreatureId, Occurrence};
use crate::game::state::{Creature, Intent, Summons, Who, World};
use crate::game::{Event, Peril, What};
use crate::grid::{Direction, Point, Rect, cheapest_way};
use crate::level::Holder;
use crate::light::Sight;

/// One creature. It can sense through any reference to the world, and act through a mutable one.
pub(super) struct Body<W> {
    pub world: W,
    pub id: CreatureId,
    /// How many moves it has this turn, which is what slow ground will cost it.
    pub moves: u32,
    /// Whether the player saw it begin an announced attack.
    was_seen: bool,
}

impl<W: Deref<Target = World>> Body<W> {
    pub fn new(world: W, id: CreatureId, moves: u32) -> Self {
        Self { world, id, moves, was_seen: false }
    }

    pub(super) fn me(&self) -> &Creature {
        self.world.creature(self.id)
    }
}

impl World {
    /// The tiles that a creature has marked for its next move.
    pub fn threatened_by(&self, id: CreatureId) -> Vec<Point> {
        let creature = self.creature(id);
        let Some(Intent { attack, at }) = creature.intent else { return Vec::new() };
        creature.def.attacks()[attack].threat(&Body::new(self, id, 0), at)
    }

    pub fn strike_player(&mut self, id: CreatureId, damage: u32) {
        let creature = self.creature(id);
        let turns_freely = creature.def.sweep.is_none() && !self.is(creature, Status::Mirrored);
        if turns_freely && let Some(facing) = Direction::towards(self.player().at - creature.at) {
            self.face(id, facing);
        }
        self.hit(id, Who::Player, damage);
        self.react(Who::Creature(id), Trigger::Blow, None);
    }
}

impl Body<&mut World> {
    /// What every creature does comes first, and then the first of its own behaviours that applies.
    pub fn make_a_move(&mut self) -> Move {
        let def = Arc::clone(&self.me().def);
        if let Some(Intent { attack, at }) = self.me().intent {
            self.change(|me| me.intent = None);
            self.was_seen = self.world.player_sees(self.at());
            def.attacks()[attack].make(self, at);
            Move::Acted
        } else if self.is_in_peril() && self.wander() {
            Move::Stepped
        } else if self.is_in_light_that_it_shuns() {
            Move::stepped_if(self.back_out_of_the_light())
        } else if self.is(Status::Enraged)
            && let Some(rival) = self.nearest_other()
        {
            if self.mark(rival) { Move::Acted } else { Move::stepped_if(self.approach(rival)) }
        } else if self.is(Status::Fleeing) {
            self.change(|me| me.count_down(Status::Fleeing));
            Move::stepped_if(self.flee())
        } else {
            def.behaviours().iter().find_map(|behaviour| behaviour.act(self)).unwrap_or(Move::Stood)
        }
    }

    pub(super) fn change<T>(&mut self, change: impl FnOnce(&mut Creature) -> T) -> T {
        self.world.change_creature(self.id, change)
    }

    fn nearest_other(&self) -> Option<Point> {
        let near = self
            .world
            .creatures_within(self.at(), self.rules().senses.flame_sight)
            .filter(|&id| id != self.id);
        let others = near.map(|id| self.world.creature(id)).filter(|other| !other.clings);
        others.map(|other| other.at).min_by_key(|&at| (at - self.at()).length_squared())
    }

    fn announce(&mut self, attack: usize, target: Point, warning: &'static str) {
        let at = self.at();
        self.change(|me| me.intent = Some(Intent { attack, at: target }));
        if !self.world.player_sees(at) {
            self.world.progress.heard.push(at);
        }
        self.world.report_of(self.id, What::TookAim(warning));
    }

    fn change_holder(&mut self, spot: FlameSpot, flame: Option<Hue>) {
        if let Burner::Holder(at) = spot.burner
            && let Some(holder) = self.world.level().holder_at(at)
        {
            self.world.change_holder(Holder { flame, ..holder });
        }
    }
}

impl<W: Deref<Target = World>> Senses for Body<W> {
    fn rules(&self) -> &Rules {
        self.world.rules()
    }

    fn at(&self) -> Point {
        self.me().at
    }

    fn footing(&self) -> Point {
        self.me().footing()
    }

    fn mind(&self) -> Mind {
        self.me().mind
    }

    fn is(&self, status: Status) -> bool {
        self.world.is(self.me(), status)
    }

    fn has_flames(&self) -> bool {
        !self.me().flames.is_empty()
    }

    fn next_stop(&self) -> Option<Point> {
        self.me().patrol.first().copied()
    }

    fn player(&self) -> Point {
        self.world.player().at
    }

    fn has_player_in_reach(&self) -> bool {
        self.world.is_in_reach(self.me())
    }

    fn sees_player_in_bright_light(&self) -> bool {
        self.world.sight().sees(self.footing())
            && self.world.is_bright_to(self.me().def.eyes, self.player())
            && !self.is_veiled(self.player())
    }

    fn is_player_in_bright_light(&self) -> bool {
        self.world.is_bright(self.player())
    }

    fn does_player_bear_the_first_flame(&self) -> bool {
        self.world.player().bears_first_flame
    }

    fn is_in_the_beam_and(&self, hue: Hue) -> bool {
        self.world.is_in_the_beam(self.me()) && self.world.hues_at(self.me().at).has(hue)
    }

    fn is_veiled(&self, at: Point) -> bool {
        self.world.is_veiled_from(self.me(), at)
    }

    fn hearth(&self) -> Option<Point> {
        let Some(Summons::Hearth(at)) = self.me().summons else { return None };
        self.world.ground().hearths.get(&at)?.is_kindled().then_some(at)
    }

    fn tile(&self, at: Point) -> Option<&TileDef> {
        self.world.level().tile(at)
    }

    fn has_a_body(&self, at: Point) -> bool {
        self.world.body_on(at).is_some()
    }

    fn find_one_that_is(&self, status: Status, within: u32) -> Option<Point> {
        let others = self.world.creatures_within(self.at(), within).filter(|&id| id != self.id);
        others
            .map(|id| self.world.creature(id))
            .find(|other| self.world.is(other, status))
            .map(|other| other.at)
    }

    fn flame_spots(&self) -> Vec<FlameSpot> {
        let (player, mut spots) = (self.world.player(), Vec::new());
        if player.is_shining() {
            let hue = player.flame.map_or(Hue::White, |flame| flame.hue);
            spots.push(FlameSpot { burner: Burner::Lantern, shines_from: player.at, flame: Some(hue) });
        }
        for &holder in &self.world.level().holders {
            let (burner, shines_from) = (Burner::Holder(holder.at), holder.shines_from());
            spots.push(FlameSpot { burner, shines_from, flame: holder.flame });
        }
        for (&at, fire) in self.world.ground().fires.iter().filter(|(_, fire)| fire.hue.is_some()) {
            spots.push(FlameSpot { burner: Burner::Ground(at), shines_from: at, flame: fire.hue });
        }
        spots
    }

    fn burning_hearths(&self) -> Vec<Point> {
        self.world.ground().hearths.iter().filter(|(_, fire)| fire.is_held()).map(|(&at, _)| at).collect()
    }

    fn nearest_in_sight(&self, spots: &[FlameSpot]) -> Option<FlameSpot> {
        let (at, farthest) = (self.at(), self.world.rules().senses.flame_sight);
        let remoteness = |spot: &FlameSpot| (spot.shines_from - at).length_squared();
        let mut near =
            spots.iter().copied().filter(|spot| remoteness(spot) <= farthest.pow(2).into()).peekable();
        near.peek()?;
        let mut sight = Sight::new();
        sight.look_within(self.world.field(), self.footing(), farthest);
        near.filter(|spot| sight.sees(spot.shines_from)).min_by_key(remoteness)
    }

    fn nearest_on_foot(&self, within: u32, is_goal: &dyn Fn(Point) -> bool) -> Option<Point> {
        let area = Rect::around(self.at(), within as i32).intersection(self.world.level().tiles.bounds());
        let (player, walker) = (self.player(), self.walker());
        let cost = |at| (at == player || walker.can_enter(self.world.scene(), at)).then_some(1);
        cheapest_way(self.footing(), area, cost, is_goal)?.last().copied()
    }
}

impl Actor for Body<&mut World> {
    fn approach(&mut self, goal: Point) -> bool {
        self.step_towards(goal)
    }

    fn wander(&mut self) -> bool {
        self.step_at_random()
    }

    fn flee(&mut self) -> bool {
        self.step_away_from(self.player())
    }

    fn skip_a_stop(&mut self) {
        if self.next_stop().is_some() {
            self.change(|me| me.patrol.rotate_left(1));
        }
    }

    fn rush_onto(&mut self, at: Point) -> bool {
        if self.me().clings || !self.world.level().is_passable(at) || !self.world.is_vacant(at) {
            return false;
        }
        self.world.move_creature(self.id, at, self.me().facing);
        let falls = self.world.tile_at(at).falls;
        if falls {
            self.world.wound(Who::Creature(self.id), u32::MAX, Peril::Fall);
        }
        !falls && self.world.is_alive(self.id)
    }

    fn look_for_player(&mut self) {
        let player = self.player();
        if !self.is(Status::Stone) && self.world.notices_player(self.me()) {
            self.change(|me| me.mind = Mind::Hunting(player));
        }
    }

    fn attack(&mut self) -> Option<Move> {
        let (me, player) = (self.me(), self.player());
        if self.is(Status::Mirrored) && self.has_player_in_reach() && !me.clings && !me.has_before_it(player)
        {
            self.turn_towards(player);
            return Some(Move::Stepped);
        }
        let def = Arc::clone(&me.def);
        let (index, attack) = def.attacks().iter().enumerate().find(|(_, attack)| attack.is_ready(self))?;
        match attack.warning(self) {
            Some(warning) => self.announce(index, player, warning),
            None => attack.make(self, player),
        }
        Some(Move::Acted)
    }

    fn mark(&mut self, target: Point) -> bool {
        let Some(attack) = self.me().def.attacks().iter().position(|attack| attack.reaches(self, target))
        else {
            return false;
        };
        let warning =
            if self.hearth() == Some(target) { "marks the hearth" } else { "goes for another creature" };
        self.announce(attack, target, warning);
        true
    }

    fn strike(&mut self, damage: u32) {
        if !self.world.is_over() {
            self.world.strike_player(self.id, damage);
        }
    }

    fn hit(&mut self, at: Point, damage: u32) {
        match self.world.body_on(at) {
            Some(victim) => self.world.hit(self.id, victim, damage),
            None => self.world.hit_the_hearth(self.id, at, damage),
        }
    }

    fn shoot(&mut self, at: Point, damage: u32) {
        self.world.report_of(self.id, What::Shot { to: at });
        self.hit(at, damage);
    }

    fn crash(&mut self, turns: u32) {
        self.world.daze(self.id, turns);
        self.world.make_noise(self.at(), self.world.rules().noise.blow);
        // A player who saw the charge begin is told how it ends, even if that is in the dark.
        let event =
            Event { actor: self.world.agent(Who::Creature(self.id)), at: self.at(), what: What::Crashed };
        self.world.record(Occurrence { event, is_seen: self.was_seen, is_heard: false });
    }

    fn put_out(&mut self, spot: FlameSpot) {
        match spot.burner {
            Burner::Holder(_) => self.change_holder(spot, None),
            Burner::Ground(at) => self.world.set_fire(at, None),
            Burner::Lantern => {}
        }
    }

    fn keep_flame(&mut self, hue: Hue) {
        self.change(|me| me.flames.push(hue));
    }

    fn set_flame(&mut self, spot: FlameSpot) {
        if let Some(hue) = self.change(|me| me.flames.pop()) {
            self.change_holder(spot, Some(hue));
        }
    }

    fn smother(&mut self, hearth: Point, turns: u32) {
        self.world.smother(self.id, hearth, turns);
    }

    fn drain_lantern(&mut self, fuel: u32) -> bool {
        if self.world.player().is_lantern_safe() || !self.rules().lantern.has_fuel() {
            return false;
        }
        self.world.report_of(self.id, What::SmotheredTheLantern { fuel });
        self.world.use_fuel(fuel);
        true
    }

    fn tell(&mut self, deed: &'static str) {
        self.world.report_of(self.id, What::Did(deed));
    }

    fn die(&mut self) {
        self.world.hurt_creature(self.id, u32::MAX);
    }
}
