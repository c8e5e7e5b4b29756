//! A creature that is not hunting sets its own flames in the empty holders that it sees.

use serde::{Deserialize, Serialize};

use crate::content::parts::Mind;
use crate::content::parts::actor::{Actor, BehaviourRule, Move};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Relights {}

impl BehaviourRule for Relights {
    fn words(&self) -> Option<String> {
        Some("Relights the empty holders that it sees, while it has flames.".to_owned())
    }

    fn act(&self, me: &mut dyn Actor) -> Option<Move> {
        if !me.has_flames() || !matches!(me.mind(), Mind::Calm | Mind::Searching { .. }) {
            return None;
        }
        let mut empty = me.flame_spots();
        empty.retain(|spot| spot.flame.is_none());
        let holder = me.nearest_in_sight(&empty)?;
        if me.footing().steps_to(holder.shines_from) > 1 {
            return me.approach(holder.shines_from).then_some(Move::Stepped);
        }
        me.set_flame(holder);
        me.tell("relights a holder");
        Some(Move::Acted)
    }
}

#[cfg(test)]
mod tests {
    use crate::game::tests::{SHUT, WAIT, made_of};

    #[test]
    fn it_lights_as_many_holders_as_it_has_flames() {
        let mut game = made_of("flames = 1\nbehaviours = ['relights']", "@#x..o.o", SHUT);
        game.repeat(WAIT, 12);
        assert_eq!(game.lit_holders(), 1);
    }
}
