//! A calm creature steps at random. A generated level gives it a round to patrol instead.

use serde::{Deserialize, Serialize};

use crate::content::parts::Mind;
use crate::content::parts::actor::{Actor, BehaviourRule, Move};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wanders {}

impl BehaviourRule for Wanders {
    fn words(&self) -> Option<String> {
        Some("Walks a round.".to_owned())
    }

    fn act(&self, me: &mut dyn Actor) -> Option<Move> {
        (me.mind() == Mind::Calm).then(|| Move::stepped_if(me.wander()))
    }
}

#[cfg(test)]
mod tests {
    use crate::game::tests::{SHUT, WAIT, made_of};

    #[test]
    fn it_steps_each_turn_while_it_is_calm() {
        let mut game = made_of("behaviours = ['wanders']", "@#.x.", SHUT);
        game.play(&[WAIT]);
        assert!([2, 4].contains(&game.columns()[0]));
        game.play(&[WAIT]);
        assert_eq!(game.columns(), [3]);
    }
}
