//! Carries out the effects that are about the player's counters and the story.

use crate::content::Effect;
use crate::game::state::World;
use crate::game::{Outcome, What};
use crate::grid::DistanceMap;
use crate::source::Name;

impl World {
    /// Any other effect does nothing here.
    pub fn apply_to_the_plot(&mut self, effect: &Effect) {
        match effect {
            _ if self.is_over() => {}
            Effect::Set(_) => self.recount(effect, |_| 1),
            Effect::Clear(_) => self.recount(effect, |_| 0),
            Effect::Toggle(_) => self.recount(effect, |count| (count == 0).into()),
            Effect::Add(amounts) => self.change_player(|player| {
                amounts.iter().for_each(|(counter, &more)| player.counters.add(&counter.0, more));
            }),
            Effect::Hand(things) => things.iter().for_each(|thing| self.hand_over(&thing.0)),
            Effect::Take(things) => things.iter().for_each(|thing| self.take_away(&thing.0)),
            Effect::Say(text) => self.report(What::Said(text.clone())),
            Effect::Page(text) => self.report(What::Paged(text.clone())),
            Effect::Sound(name) => self.report(What::Sounded(name.clone())),
            Effect::Go(destination) => {
                self.progress.plot.bound_for = Some(destination.clone());
                self.end(Outcome::Cleared);
            }
            Effect::Win(text) => self.end(Outcome::Told { is_a_win: true, text: text.clone() }),
            Effect::Lose(text) => self.end(Outcome::Told { is_a_win: false, text: text.clone() }),
            _ => {}
        }
    }

    fn recount(&mut self, effect: &Effect, next: fn(i32) -> i32) {
        for name in effect.counters() {
            self.change_player(|player| player.counters.set(name, next(player.counters.get(name))));
        }
    }

    /// A tool for which there is no room is left on the ground. A name that no item has is simply counted.
    fn hand_over(&mut self, name: &Name) {
        let content = self.content().clone();
        match content.items.get(name) {
            Some(item) if item.is_worn() && self.player().worn.contains(name) => return,
            Some(item) if item.is_worn() => self.put_on(name),
            Some(item) if item.is_a_tool() && !self.player().has_room_for_a_tool() => {
                self.leave_nearby(name);
                return self.report(What::HandsFull(name.clone()));
            }
            _ => self.change_player(|player| player.receive(name, &content)),
        }
        self.report(What::Got(name.clone()));
    }

    fn leave_nearby(&mut self, item: &Name) {
        let (level, farthest) = (self.level(), self.rules().paths.dropped_flame);
        let near =
            DistanceMap::flood(self.player().at, farthest, level.tiles.bounds(), |at| level.is_walkable(at));
        if let Some(&at) = near.nearest_first().iter().find(|at| !self.ground().items.contains_key(at)) {
            self.leave_item(at, item.clone());
        }
    }

    fn take_away(&mut self, name: &Name) {
        let had_one = self.change_player(|player| match player.items.iter().position(|item| item == name) {
            Some(index) => {
                player.items.remove(index);
                true
            }
            None if player.counters.get(name) > 0 => {
                player.counters.add(name, -1);
                true
            }
            None => false,
        });
        if had_one {
            self.report(What::GaveUp(name.clone()));
        }
    }
}
