//! While it hunts, a creature makes the first of its attacks that is ready.

use serde::{Deserialize, Serialize};

use crate::content::parts::actor::{Actor, BehaviourRule, Move};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fights {}

impl BehaviourRule for Fights {
    fn words(&self) -> Option<String> {
        None
    }

    fn act(&self, me: &mut dyn Actor) -> Option<Move> {
        if me.mind().is_hunting() { me.attack() } else { None }
    }
}

#[cfg(test)]
mod tests {
    use crate::game::tests::{WAIT, made_of};

    #[test]
    fn only_one_that_fights_uses_its_attacks() {
        let health = |behaviours| {
            let mut game = made_of(&format!("behaviours = {behaviours}"), "@x", "");
            game.repeat(WAIT, 3);
            game.health()
        };
        assert_eq!([health("['fights']"), health("['hunts']")], [10, 12]);
    }
}
