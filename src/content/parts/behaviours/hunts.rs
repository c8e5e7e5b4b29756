//! While it hunts, a creature goes to where it believes the player to be.

use serde::{Deserialize, Serialize};

use crate::content::parts::Mind;
use crate::content::parts::actor::{Actor, BehaviourRule, Move};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hunts {}

impl BehaviourRule for Hunts {
    fn words(&self) -> Option<String> {
        None
    }

    fn act(&self, me: &mut dyn Actor) -> Option<Move> {
        let Mind::Hunting(goal) = me.mind() else { return None };
        Some(Move::stepped_if(me.approach(goal)))
    }
}

#[cfg(test)]
mod tests {
    use crate::game::tests::{WAIT, made_of};

    #[test]
    fn it_is_wary_for_a_turn_and_then_comes_at_its_pace() {
        let mut game = made_of("pace = 2\nbehaviours = ['hunts']", "@......x", "");
        let columns = [(); 3].map(|()| {
            game.play(&[WAIT]);
            game.columns()[0]
        });
        assert_eq!(columns, [7, 5, 3]);
    }
}
