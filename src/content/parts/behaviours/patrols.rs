//! A calm creature walks the round that its level gave it, if it has one.

use serde::{Deserialize, Serialize};

use crate::content::parts::Mind;
use crate::content::parts::actor::{Actor, BehaviourRule, Move};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Patrols {}

impl BehaviourRule for Patrols {
    fn words(&self) -> Option<String> {
        None
    }

    fn act(&self, me: &mut dyn Actor) -> Option<Move> {
        if me.mind() != Mind::Calm {
            return None;
        }
        let has_stepped = me.approach(me.next_stop()?);
        // Going on to the next stop when blocked keeps two that meet in a corridor from standing for ever.
        if !has_stepped {
            me.skip_a_stop();
        }
        Some(Move::stepped_if(has_stepped))
    }
}

#[cfg(test)]
mod tests {
    use crate::game::tests::{SHUT, WAIT, with};

    #[test]
    fn it_walks_to_each_stop_and_starts_again() {
        let keys = format!("{SHUT}\n[creature.guard]\nbehaviours = ['patrols']");
        let mut game = with("guard, patrol = [[4, 0], [2, 0]]", "@#x..", &keys);
        let columns = [(); 7].map(|()| {
            game.play(&[WAIT]);
            game.columns()[0]
        });
        assert_eq!(columns, [3, 4, 4, 3, 2, 2, 3]);
    }
}
