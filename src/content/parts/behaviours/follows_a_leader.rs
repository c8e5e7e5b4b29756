//! A calm creature walks with any leader that is near it.

use serde::{Deserialize, Serialize};

use crate::content::parts::actor::{Actor, BehaviourRule, Move};
use crate::content::parts::{Mind, Status, numbers};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FollowsALeader {
    #[serde(deserialize_with = "numbers::tiles")]
    pub tiles: u32,
}

impl BehaviourRule for FollowsALeader {
    fn words(&self) -> Option<String> {
        None
    }

    fn act(&self, me: &mut dyn Actor) -> Option<Move> {
        if me.mind() != Mind::Calm {
            return None;
        }
        let leader = me.find_one_that_is(Status::Leader, self.tiles)?;
        me.approach(leader).then_some(Move::Stepped)
    }
}

#[cfg(test)]
mod tests {
    use crate::game::tests::{SHUT, WAIT, made_of};

    #[test]
    fn it_joins_a_leader_that_is_near_enough() {
        let column = |tiles| {
            let leader = format!(
                "{SHUT}\n[creature.chief]\nstatuses = ['leader']\n[[place]]\nat = [6, 0]\ncreature = 'chief'"
            );
            let mut game = made_of(
                &format!("behaviours = [{{ follows_a_leader = {{ tiles = {tiles} }} }}]"),
                "@#x....",
                &leader,
            );
            game.repeat(WAIT, 5);
            game.columns()[0]
        };
        assert_eq!([column(4), column(3)], [5, 2]);
    }
}
