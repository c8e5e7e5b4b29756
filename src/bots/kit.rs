//! The flames that a bot means to hold when it kindles a hearth.

use crate::content::Hue;
use crate::game::{Action, View};
use crate::grid::Point;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Flames {
    pub hearth: Point,
    pub hue: Hue,
    pub lantern: Hue,
}

impl Flames {
    /// A hue that is still to be fetched.
    pub fn lacks(self, view: &View) -> Option<Hue> {
        let held = view.player.hues();
        [self.hue, self.lantern].into_iter().find(|&hue| !held.has(hue))
    }

    /// The next thing to do for it without moving, if there is any.
    pub fn next_action(self, view: &View, may_swap: bool) -> Option<Action> {
        let player = &view.player;
        let in_the_lantern = player.flame.map(|flame| flame.hue);
        let is_needed = |hue: Hue| hue == self.hue || hue == self.lantern;
        if let Some(lacking) = self.lacks(view) {
            let &(flame, _) = view.flames_to_dip_in().iter().find(|&&(_, hue)| hue == lacking)?;
            let would_lose_one = !player.has_room_for_a_spare()
                && in_the_lantern.is_some_and(|hue| is_needed(hue) && !player.spares.contains(&hue));
            let to_give_up = player.spare_hues().find(|&hue| would_lose_one && !is_needed(hue));
            Some(to_give_up.map_or(Action::Dip(flame), Action::Load))
        } else if self.hearth.steps_to(player.at) > 1 {
            None
        } else if may_swap && in_the_lantern.is_some_and(|hue| hue != self.lantern) {
            Some(Action::Load(self.lantern))
        } else {
            Some(Action::Kindle(self.hearth, self.hue))
        }
    }
}
