//! A hunter backs away from a player who comes near.

use serde::{Deserialize, Serialize};

use crate::content::parts::actor::{Actor, BehaviourRule, Move};
use crate::content::parts::numbers;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KeepsAway {
    #[serde(deserialize_with = "numbers::tiles")]
    pub tiles: u32,
}

impl BehaviourRule for KeepsAway {
    fn words(&self) -> Option<String> {
        Some(format!("Backs off when you are within {} tiles, unless it is cornered.", self.tiles))
    }

    fn act(&self, me: &mut dyn Actor) -> Option<Move> {
        let is_crowded = me.mind().is_hunting() && me.at().steps_to(me.player()) <= self.tiles;
        (is_crowded && me.flee()).then_some(Move::Stepped)
    }
}

#[cfg(test)]
mod tests {
    use crate::game::tests::{WAIT, made_of};

    #[test]
    fn it_backs_off_to_its_distance_and_fights_when_it_is_cornered() {
        let after = |map| {
            let mut game = made_of("behaviours = [{ keeps_away = { tiles = 2 } }, 'fights']", map, "");
            game.repeat(WAIT, 4);
            (game.columns(), game.health())
        };
        assert_eq!(["@x....", "@x"].map(after), [(vec![3], 12), (vec![1], 9)]);
    }
}
