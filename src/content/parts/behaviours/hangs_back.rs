//! A hunter stops short of the player.

use serde::{Deserialize, Serialize};

use crate::content::parts::Mind;
use crate::content::parts::actor::{Actor, BehaviourRule, Move};
use crate::content::parts::numbers;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HangsBack {
    #[serde(deserialize_with = "numbers::tiles")]
    pub tiles: u32,
}

impl BehaviourRule for HangsBack {
    fn words(&self) -> Option<String> {
        Some(format!("Comes no nearer than {} tiles.", self.tiles))
    }

    fn act(&self, me: &mut dyn Actor) -> Option<Move> {
        let Mind::Hunting(goal) = me.mind() else { return None };
        (me.at().steps_to(goal) <= self.tiles).then_some(Move::Stood)
    }
}

#[cfg(test)]
mod tests {
    use crate::game::tests::{WAIT, made_of};

    #[test]
    fn it_stops_at_its_distance() {
        let mut game = made_of("behaviours = [{ hangs_back = { tiles = 3 } }, 'hunts']", "@......x", "");
        game.repeat(WAIT, 9);
        assert_eq!(game.columns(), [3]);
    }
}
