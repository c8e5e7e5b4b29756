//! A creature that has lost the player goes to where they were, and casts about there.

use serde::{Deserialize, Serialize};

use crate::content::parts::Mind;
use crate::content::parts::actor::{Actor, BehaviourRule, Move};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Searches {}

impl BehaviourRule for Searches {
    fn words(&self) -> Option<String> {
        None
    }

    fn act(&self, me: &mut dyn Actor) -> Option<Move> {
        let Mind::Searching { near, .. } = me.mind() else { return None };
        let has_stepped = me.approach(near) || me.wander();
        // It is looking for the player, so it cannot be ambushed in the step that finds them.
        me.look_for_player();
        Some(Move::stepped_if(has_stepped))
    }
}

#[cfg(test)]
mod tests {
    use crate::game::Action;
    use crate::game::tests::{WAIT, made_of};

    #[test]
    fn it_goes_to_where_the_player_was_last_seen() {
        let column = |behaviours| {
            let mut game = made_of(&format!("behaviours = {behaviours}"), "@......x", "");
            game.play(&[WAIT, Action::Shutter, WAIT, WAIT, WAIT]);
            game.columns()[0]
        };
        assert_eq!([column("['searches']"), column("['hunts']")], [4, 7]);
    }
}
