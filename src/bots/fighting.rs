//! How the careful bot deals with creatures.

use super::careful::{Careful, is_recent, step_to};
use super::habit::Habit;
use crate::content::{Band, Behaviour, Effect, Gait, Hue, ItemDef, Measure, Status};
use crate::game::{Action, Missile, Mood, STEP_COST, Search, SeenCreature, View};
use crate::grid::{Direction, Point, Rect};

/// It gives up on creatures after this many turns with no blow struck, and for this many.
const PATIENCE: u32 = 14;
const RESPITE: u32 = 20;
const LONGEST_CHASE: usize = 9;

fn is_lit(view: &View, seen: &SeenCreature) -> bool {
    Band::of(view.light_at(seen.at)).is_lit()
}

fn room_round(view: &View, at: Point) -> usize {
    at.neighbours().filter(|&tile| view.step_cost(tile).is_some()).count()
}

/// What a blow would do now to each creature beside the player, by the real rules.
fn blows_on_neighbours(view: &View) -> Vec<(&SeenCreature, u32)> {
    let beside = Vec::from_iter(view.creatures.iter().filter(|seen| seen.at.steps_to(view.player.at) == 1));
    if beside.is_empty() {
        return Vec::new();
    }
    let search = Search::of(view);
    beside.into_iter().map(|seen| (seen, search.blow_on(seen.at))).collect()
}

impl Careful {
    pub(super) fn can_end_the_fight(view: &View) -> bool {
        let mut foes = view.creatures.iter().filter(|seen| seen.mood.is_roused());
        let (Some(foe), None) = (foes.next(), foes.next()) else { return false };
        if foe.at.steps_to(view.player.at) > 1 || view.player.alight > 0 {
            return false;
        }
        let mut search = Search::of(view);
        search.act(step_to(view, foe.at)).is_ok()
            && search.outcome().is_none()
            && search.creatures().count() < view.creatures.len()
    }

    pub(super) fn fight_at_close_quarters(&mut self, view: &View) -> Option<Action> {
        let mut beside = blows_on_neighbours(view);
        beside.retain(|(seen, _)| !view.kind_of(seen).lets_out_a_cloud() && seen.mood != Mood::Stone);
        let urgency = |&&(seen, blow): &&(&SeenCreature, u32)| {
            let blows_needed = seen.health.div_ceil(blow.max(1));
            (blow > 0, seen.mood.is_roused(), 100 * (view.kind_of(seen).damage() + 1) / blows_needed)
        };
        let &(target, blow) = beside.iter().max_by_key(urgency)?;
        let (kind, usual) = (view.kind_of(target), &view.rules().blows);
        // A turn spent on aiming must save more than one blow, unless it also saves being struck.
        let hue = view.player.gear.tint.or(view.player.flame.map(|flame| flame.hue));
        let blow_in_the_beam =
            usual.lit + if hue == Some(Hue::Red) { view.rules().hues.red_deepens } else { 0 };
        let blows = |blow: u32| target.health.div_ceil(blow.max(1));
        let is_worth_aiming = match kind.can_be(Status::ShyOfLight)
            || matches!(target.mood, Mood::Asleep | Mood::Calm | Mood::Wary)
        {
            true => blows(blow) > 1 || blow == 0 || beside.len() > 1,
            false => blows(blow) > blows(blow_in_the_beam) + 1 || hue == Some(Hue::Blue) && blows(blow) > 2,
        };
        if let Some(action) =
            (is_worth_aiming && !view.player.is_beaming()).then(|| self.aim_at(view, target.at)).flatten()
        {
            return Some(action);
        }
        let is_futile = blow == 0 || kind.mends() && blow == usual.dark;
        let is_better_left =
            !target.mood.is_roused() && target.mood != Mood::Pinned && blows(blow) > 2 && blow < usual.lit;
        let is_outmatched = (kind.can_be(Status::Stone) || kind.gait == Gait::Swims && blow < usual.lit)
            && (blows(blow) * kind.damage() >= view.player.health || self.can_shine(view));
        (!(is_futile || is_better_left || is_outmatched)).then(|| step_to(view, target.at))
    }

    /// Standing before one that is proof from the front gains nothing, so it gets behind it or walks on.
    pub(super) fn outflank(&mut self, view: &View) -> Option<Action> {
        let at = view.player.at;
        let knight = view.creatures.iter().find(|seen| {
            view.kind_of(seen).can_be(Status::Mirrored)
                && seen.mood.is_roused()
                && seen.at.steps_to(at) == 1
                && seen.has_before_it(at)
        })?;
        let is_clear = |tile: &Point| tile.steps_to(knight.at) > 1;
        let planned = self.visit.plan.iter().rev().copied().find(|&tile| tile != at);
        let planned = Self::free_steps(view).find(|tile| Some(*tile) == planned && is_clear(tile));
        let roomiest = || Self::free_steps(view).filter(is_clear).max_by_key(|&tile| room_round(view, tile));
        let next = Self::way_behind(view, knight).or(planned).or_else(roomiest)?;
        self.visit.plan.retain(|&tile| tile != at);
        Some(step_to(view, next))
    }

    /// A step round one that is slow to turn, which it cannot answer with a blow.
    fn way_behind(view: &View, knight: &SeenCreature) -> Option<Point> {
        if room_round(view, knight.at) < 6 {
            return None;
        }

        let flanks = Self::free_steps(view)
            .filter(|&tile| tile.steps_to(knight.at) == 1 && !knight.has_before_it(tile));
        flanks.max_by_key(|&tile| (tile - knight.at.step(knight.facing)).length_squared())
    }

    /// Goes for what can be caught off guard, and makes ready for what is coming.
    pub(super) fn engage(&mut self, view: &View) -> Option<Action> {
        if self.visit.fruitless_turns >= PATIENCE {
            (self.visit.fruitless_turns, self.visit.ignores_until) = (0, view.turn + RESPITE);
        }
        self.note_what_to_dread(view);
        if view.turn < self.visit.ignores_until {
            return None;
        }
        let archer = view.creatures.iter().find(|seen| view.kind_of(seen).shoots() && seen.mood.is_roused());
        let mut foes = archer.into_iter().chain(&view.creatures);
        let action = foes
            .find_map(|seen| self.deal_with(view, seen))
            .or_else(|| self.find_the_archer(view))
            .or_else(|| self.light_the_pursuer(view))?;
        self.visit.fruitless_turns += 1;
        self.visit.plan.clear();
        Some(action)
    }

    fn deal_with(&mut self, view: &View, seen: &SeenCreature) -> Option<Action> {
        let (kind, steps) = (view.kind_of(seen), seen.at.steps_to(view.player.at));
        let is_a_nuisance =
            kind.behaviours().iter().any(|behaviour| matches!(behaviour, Behaviour::HangsBack(_)))
                || kind.shoots();
        match seen.mood {
            Mood::Stone => None,
            _ if kind.can_be(Status::DrawnToFlame)
                || kind.can_be(Status::Mirrored)
                || kind.can_be(Status::Stone) =>
            {
                None
            }
            Mood::Pinned | Mood::Dazed => self.close_on(view, seen, false),
            _ if kind.can_be(Status::ShyOfLight) => {
                if steps <= 5 && seen.mood.is_roused() {
                    self.aim_at(view, seen.at)
                } else {
                    None
                }
            }
            Mood::Searching if is_a_nuisance => self.close_on(view, seen, false),
            Mood::Hunting if is_a_nuisance || kind.pace == 0 && steps <= 5 => {
                self.close_on(view, seen, false)
            }
            Mood::Hunting | Mood::Wary | Mood::Searching
                if steps <= 2 * kind.pace + if view.player.is_beaming() { 4 } else { 1 }
                    && kind.damage() > 0 =>
            {
                self.make_ready_for(view, seen)
            }
            Mood::Asleep | Mood::Calm
                if steps <= 6
                    && seen.health <= view.rules().blows.lit * view.rules().blows.unaware_factor =>
            {
                self.stalk(view, seen)
            }
            _ if seen.flames > 0
                && kind
                    .behaviours()
                    .iter()
                    .any(|behaviour| matches!(behaviour, Behaviour::EatsFlames(_))) =>
            {
                self.close_on(view, seen, false)
            }
            _ => None,
        }
    }

    /// One that has gone into the dark is still coming.
    fn light_the_pursuer(&mut self, view: &View) -> Option<Action> {
        let (last_seen, turn) = self.visit.pursuer.take_if(|&mut (_, turn)| turn < view.turn)?;
        let is_near =
            view.turn - turn <= 2 && last_seen.steps_to(view.player.at) <= 9 && !view.player.is_shining();
        if is_near { self.aim_at(view, last_seen) } else { None }
    }

    /// An archer is seen only while it draws, so it is sought where it last was.
    fn find_the_archer(&mut self, view: &View) -> Option<Action> {
        self.visit.archer.take_if(|&mut (at, _)| at == view.player.at);
        let (lair, _) = self
            .visit
            .archer
            .filter(|&(at, turn)| view.turn - turn <= 8 && view.creature_on(at).is_none())?;
        let near = Rect::around(view.player.at, LONGEST_CHASE as i32);
        let way = view.way_to(|at| at == lair, |at| near.contains(at).then_some(0))?;
        way.first().map(|&next| step_to(view, next))
    }

    /// Lights the foe, and lets it take the last step, so as to have the first blow.
    fn make_ready_for(&mut self, view: &View, seen: &SeenCreature) -> Option<Action> {
        let hue = view.player.gear.tint.or(view.player.flame.map(|flame| flame.hue));
        let gains_by_the_beam = !view.player.is_beaming()
            && hue != Some(Hue::Green)
            && (hue != Some(Hue::White)
                || !view.player.is_shining()
                    && Band::of(view.light_at(view.player.at)) == Band::Dark
                    && view.kind_of(seen).light.is_none());
        let aim = gains_by_the_beam.then(|| self.aim_at(view, seen.at)).flatten();
        if aim.is_none() {
            self.visit.waits += 1;
        }
        self.visit.beam_kept_until = Some(view.turn + 1);
        aim.or((self.visit.waits <= 7 && !is_recent(self.visit.shot_on, view, 4)).then_some(Action::Wait))
    }

    fn stalk(&mut self, view: &View, seen: &SeenCreature) -> Option<Action> {
        let approach = self.close_on(view, seen, true)?;
        if is_lit(view, seen) {
            return Some(approach);
        }
        self.aim_at(view, seen.at)
    }

    /// With `unseen`, only by a way on which nothing would see it before the last step.
    fn close_on(&mut self, view: &View, seen: &SeenCreature, unseen: bool) -> Option<Action> {
        let (foresight, near) = (view.foresight(), Rect::around(view.player.at, LONGEST_CHASE as i32));
        let is_beside = |at: Point| at.steps_to(seen.at) == 1 && at.steps_to(seen.footing) <= 1;
        let toll = |at: Point| {
            let is_watched = unseen && !is_beside(at) && !foresight.watchers_of(at).is_empty();
            // Keeping to the line of the beam keeps the quarry in it.
            let strays =
                Direction::towards(seen.at - at) != Some(view.player.aim) && view.player.is_beaming();
            (near.contains(at) && view.creature_on(at).is_none() && !is_watched)
                .then_some(STEP_COST * u32::from(strays))
        };
        let way = view.way_to(is_beside, toll).filter(|way| way.len() <= LONGEST_CHASE)?;
        self.visit.beam_kept_until = Some(view.turn + 1);
        way.first().map(|&next| step_to(view, next))
    }

    fn note_what_to_dread(&mut self, view: &View) {
        for seen in
            view.creatures.iter().filter(|seen| matches!(seen.mood, Mood::Asleep | Mood::Calm | Mood::Stone))
        {
            let kind = view.kind_of(seen);
            let reach = if kind.sweep.is_some() {
                7
            } else if kind.range() == 1 {
                2
            } else {
                4
            };
            if !self.visit.dreaded.contains(&seen.at) {
                self.visit.dreaded.extend(Rect::around(seen.at, reach).points());
                self.visit.plan.clear();
            }
        }
    }

    pub(super) fn throw_something(&mut self, view: &View) -> Option<Action> {
        let player = &view.player;
        let is_coming = |seen: &&SeenCreature| {
            seen.mood == Mood::Hunting && view.kind_of(seen).damage() > 0 && seen.at.steps_to(player.at) <= 4
        };
        let coming = Vec::from_iter(view.creatures.iter().filter(is_coming));
        let is_held_off = |seen: &SeenCreature| {
            view.kind_of(seen).is_stopped_by_light() && (self.can_shine(view) || player.is_shining())
        };
        let cost = |seen: &&SeenCreature| {
            if is_held_off(seen) {
                0
            } else {
                view.kind_of(seen).damage() * seen.health.div_ceil(view.rules().blows.lit)
            }
        };
        let (danger, &worst) =
            (coming.iter().map(cost).sum::<u32>(), coming.iter().max_by_key(|seen| cost(seen))?);
        let (steps, kind) = (worst.at.steps_to(player.at), view.kind_of(worst));
        let tiles = &view.content.tiles;
        let helps = |item: &ItemDef| {
            let gives_light = item.tiles().any(|tile| {
                tiles[tiles.named(tile)]
                    .light
                    .as_ref()
                    .is_some_and(|light| view.content.color_given(light).is_some())
            });
            item.thrown.iter().any(|effect| matches!(effect, Effect::Flash { .. }))
                && steps <= 2
                && is_lit(view, worst)
                || item.thrown.contains(&Effect::Explode) && steps > 1
                || item.thrown.contains(&Effect::Swap) && kind.can_be(Status::Mirrored) && steps == 1
                || gives_light && kind.is_stopped_by_light() && kind.gait == Gait::Walks
        };
        let has_a_flame_to_spare =
            !player.has_room_for_a_spare() && player.health + 2 > player.measure(Measure::Health);
        let flame = Self::least_wanted_spare(view).filter(|&hue| {
            self.habit == Habit::None
                && has_a_flame_to_spare
                && hue != Hue::Green
                && steps > 1
                && !kind.can_be(Status::Fireproof)
        });
        let item = player.items.iter().find(|&name| helps(&view.content.items[name])).cloned();
        let missile = item.map(Missile::Item).or(flame.map(Missile::Flame))?;
        let is_dire = danger >= 6 || danger >= player.health;
        (is_dire && view.flight(&missile, worst.at).last() == Some(&worst.at))
            .then_some(Action::Throw(missile, worst.at))
    }
}
