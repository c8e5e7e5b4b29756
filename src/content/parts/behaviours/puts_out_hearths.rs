//! A creature smothers the hearths that have taken hold, nearest first, unless the player is beside it.

use serde::{Deserialize, Serialize};

use crate::content::parts::actor::{Actor, BehaviourRule, Move};
use crate::content::parts::numbers;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PutsOutHearths {
    #[serde(deserialize_with = "numbers::every")]
    pub turns: u32,
}

impl BehaviourRule for PutsOutHearths {
    fn words(&self) -> Option<String> {
        Some(format!(
            "Unless you are beside it, it first puts out each hearth that burns, which takes it {} turns.",
            self.turns
        ))
    }

    fn act(&self, me: &mut dyn Actor) -> Option<Move> {
        if !me.mind().is_astir() || me.has_player_in_reach() {
            return None;
        }
        let hearth = me.burning_hearths().into_iter().min_by_key(|&at| (at - me.at()).length_squared())?;
        if me.at().steps_to(hearth) > 1 {
            return me.approach(hearth).then_some(Move::Stepped);
        }
        me.smother(hearth, self.turns);
        Some(Move::Acted)
    }
}

#[cfg(test)]
mod tests {
    use crate::game::tests::{WAIT, made_of};

    #[test]
    fn it_takes_its_turns_over_each_hearth() {
        let hearths = "format = 2\nplace = [{ at = [3, 0], hearth = { lit = 'red' } }, { at = [7, 0], hearth = { lit = 'white' } }]";
        let parts = "eyes = 'none'\nbehaviours = [{ puts_out_hearths = { turns = 3 } }]";
        let mut game = made_of(parts, "@#x.....\n##......", hearths);
        let burning = [2, 1, 6, 1].map(|turns| {
            game.repeat(WAIT, turns);
            game.view().hearths.iter().filter(|seen| seen.fire.is_held()).count()
        });
        assert_eq!(burning, [2, 1, 1, 0]);
    }
}
