//! A creature goes for the hearth that it has answered, unless the player is beside it.

use serde::{Deserialize, Serialize};

use crate::content::parts::actor::{Actor, BehaviourRule, Move};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AttacksHearths {}

impl BehaviourRule for AttacksHearths {
    fn words(&self) -> Option<String> {
        Some("Attacks a kindled hearth, unless you are beside it.".to_owned())
    }

    fn act(&self, me: &mut dyn Actor) -> Option<Move> {
        let hearth = me.hearth()?;
        if me.has_player_in_reach() {
            None
        } else if me.mark(hearth) {
            Some(Move::Acted)
        } else {
            Some(Move::stepped_if(me.approach(hearth)))
        }
    }
}
