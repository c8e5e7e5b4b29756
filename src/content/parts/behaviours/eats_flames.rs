//! A creature eats the flames in holders. The player is one more flame to it, and is hunted when none is nearer.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::content::parts::actor::{Actor, BehaviourRule, Move};
use crate::content::parts::{Burner, numbers};
use crate::grid::Rect;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EatsFlames {
    /// How many tiles away it smells a flame.
    #[serde(deserialize_with = "numbers::scent")]
    pub scent: u32,
}

impl BehaviourRule for EatsFlames {
    fn words(&self) -> Option<String> {
        Some("Smells flames through walls and eats them. It drops them all when it dies.".to_owned())
    }

    fn act(&self, me: &mut dyn Actor) -> Option<Move> {
        if !me.mind().is_astir() || me.has_player_in_reach() {
            return None;
        }
        let mut meals = BTreeMap::new();
        for spot in me.flame_spots() {
            if let (Burner::Holder(at), Some(hue)) = (spot.burner, spot.flame)
                && at.steps_to(me.at()) <= self.scent
            {
                meals.extend(Rect::around(spot.shines_from, 1).points().map(|beside| (beside, (spot, hue))));
            }
        }
        if let Some(&(spot, hue)) = meals.get(&me.footing()) {
            me.tell("eats a flame");
            me.keep_flame(hue);
            me.put_out(spot);
            return Some(Move::Acted);
        }
        let player = me.player();
        let goal = me.nearest_on_foot(self.scent, &|at| at == player || meals.contains_key(&at))?;
        Some(Move::stepped_if(me.approach(goal)))
    }
}

#[cfg(test)]
mod tests {
    use crate::game::tests::{SHUT, WAIT, made_of};

    #[test]
    fn it_eats_a_flame_behind_a_door_only_within_its_scent() {
        let flames_left = |scent| {
            let mut game = made_of(
                &format!("behaviours = [{{ eats_flames = {{ scent = {scent} }} }}]"),
                "@#x.+.r",
                SHUT,
            );
            game.repeat(WAIT, 6);
            game.lit_holders()
        };
        assert_eq!([flames_left(4), flames_left(3)], [0, 1]);
    }
}
