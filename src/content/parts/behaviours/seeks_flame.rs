//! A creature makes for the nearest flame that it sees.

use serde::{Deserialize, Serialize};

use crate::content::parts::actor::{Actor, BehaviourRule, Move};
use crate::content::parts::{Burner, numbers};
use crate::source::word_or_table;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SeeksFlame {
    then: Arrival,
}

impl BehaviourRule for SeeksFlame {
    fn words(&self) -> Option<String> {
        let arrival = match self.then {
            Arrival::Waits => String::new(),
            Arrival::Bursts => " Dies on reaching it.".to_owned(),
            Arrival::Smothers(fuel) => {
                format!(" Dies in putting it out, or in taking {fuel} turns from yours.")
            }
        };
        Some(format!("Makes for the nearest flame it sees.{arrival}"))
    }

    fn act(&self, me: &mut dyn Actor) -> Option<Move> {
        if !me.mind().is_astir() {
            return None;
        }
        let mut lit = me.flame_spots();
        lit.retain(|spot| spot.flame.is_some());
        let flame = me.nearest_in_sight(&lit)?;
        if me.footing().steps_to(flame.shines_from) > 1 {
            return Some(Move::stepped_if(me.approach(flame.shines_from)));
        }
        match (self.then, flame.burner) {
            // Its other behaviours say what it does beside the player.
            (Arrival::Waits, Burner::Lantern) => return None,
            (Arrival::Waits, _) => return Some(Move::Stood),
            (Arrival::Bursts, _) => me.tell("bursts"),
            (Arrival::Smothers(fuel), Burner::Lantern) => {
                if !me.drain_lantern(fuel) {
                    me.tell("burns up against your lantern");
                }
            }
            (Arrival::Smothers(_), _) => {
                me.tell("smothers a flame, and dies in it");
                me.put_out(flame);
            }
        }
        me.die();
        Some(Move::Acted)
    }
}

/// What it does when it gets there.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Self", rename_all = "snake_case")]
enum Arrival {
    Waits,
    Bursts,
    /// It puts the flame out, or takes this much fuel from the lantern.
    Smothers(#[serde(deserialize_with = "numbers::turns")] u32),
}

word_or_table!(Arrival as "arrival");

#[cfg(test)]
mod tests {
    use crate::game::tests::{SHUT, WAIT, made_of};

    #[test]
    fn it_waits_at_a_flame_bursts_there_or_smothers_it() {
        let after = |then| {
            let mut game =
                made_of(&format!("behaviours = [{{ seeks_flame = {{ then = {then} }} }}]"), "@#r...x", SHUT);
            game.repeat(WAIT, 6);
            (game.columns(), game.lit_holders())
        };
        assert_eq!(
            ["'waits'", "'bursts'", "{ smothers = 5 }"].map(after),
            [(vec![3], 1), (vec![], 1), (vec![], 0)]
        );
    }
}
