//! The bot that presses anything.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::Bot;
use crate::content::Hue;
use crate::game::{Action, Event, Missile, Refusal, View};
use crate::grid::{Direction, Point};
use crate::mapgen::Random;

pub struct Masher(pub Random);

impl Bot for Masher {
    fn choose(&mut self, view: &View, _: &Result<Vec<Event>, Refusal>) -> Action {
        let (random, player) = (&mut self.0, &view.player);
        let (direction, hue) =
            (Direction::ALL[random.random_range(0..8)], Hue::ALL[random.random_range(0..4)]);
        let holder =
            view.holders_in_reach.choose(random).map_or(player.at.step(direction), |holder| holder.at);
        let target = player.at + Point::new(random.random_range(-9..=9), random.random_range(-9..=9));
        let offer = view.offers().get(&player.at).and_then(|offers| offers.choose(random));
        match random.random_range(0..40) {
            0 => Action::Wait,
            1 => Action::Shutter,
            2 => Action::Aim(direction),
            3 | 4 => Action::Take(holder),
            5 => Action::Set(holder, hue),
            6 => Action::Load(hue),
            7 => Action::Breathe(hue),
            8 => Action::Throw(
                player.missiles().choose(random).cloned().unwrap_or(Missile::Flame(hue)),
                target,
            ),
            9 => Action::Dare(direction),
            10..=12 => offer.cloned().map_or(Action::Descend, Action::Wear),
            13 => Action::Ascend,
            14 => Action::Shove(direction),
            15 => Action::Dip(holder),
            16 => Action::Follow(view.creatures.choose(random).map_or(target, |seen| seen.at)),
            17 | 18 => Action::Kindle(view.cold_hearth_in_reach().map_or(target, |seen| seen.at), hue),
            _ => Action::Step(direction),
        }
    }
}
