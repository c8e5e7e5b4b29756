//! A blow on the next tile. A light one lands at once, and a heavy one may be marked first.

use serde::{Deserialize, Serialize};

use crate::content::Rules;
use crate::content::parts::actor::{Actor, AttackRule, Senses};
use crate::content::parts::{Status, numbers};
use crate::grid::Point;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Blow {
    #[serde(deserialize_with = "numbers::damage")]
    pub damage: u32,
}

impl AttackRule for Blow {
    fn words(&self, rules: &Rules) -> String {
        if rules.blows.is_marked(self.damage) {
            format!("Marks the next tile, and a turn later hits whoever is there for {}.", self.damage)
        } else if let Some(hue) = rules.blows.beam_marks_in {
            format!(
                "Hits for {} at once. In {hue}, your beam makes it mark the tile a turn ahead.",
                self.damage
            )
        } else {
            format!("Hits for {}.", self.damage)
        }
    }

    fn damage(&self) -> u32 {
        self.damage
    }

    fn is_ready(&self, me: &dyn Senses) -> bool {
        me.has_player_in_reach() && !(me.is(Status::ShyOfLight) && me.is_player_in_bright_light())
    }

    fn warning(&self, me: &dyn Senses) -> Option<&'static str> {
        let blows = &me.rules().blows;
        let is_marked =
            blows.is_marked(self.damage) || blows.beam_marks_in.is_some_and(|hue| me.is_in_the_beam_and(hue));
        is_marked.then_some("raises a blow: step off its mark")
    }

    fn threat(&self, _: &dyn Senses, aim: Point) -> Vec<Point> {
        vec![aim]
    }

    fn make(&self, me: &mut dyn Actor, aim: Point) {
        land(me, aim, self.damage);
    }
}

pub(super) fn land(me: &mut dyn Actor, at: Point, damage: u32) {
    if at == me.player() { me.strike(damage) } else { me.hit(at, damage) }
}

#[cfg(test)]
mod tests {
    use crate::game::tests::{WAIT, made_of};

    #[test]
    fn it_does_its_damage_unless_its_maker_is_shy_of_the_light_that_the_player_is_in() {
        let health = |statuses| {
            let parts = format!("pace = 0\nattacks = [{{ blow = {{ damage = 5 }} }}]\nstatuses = {statuses}");
            let mut game = made_of(&parts, "@x", "");
            game.repeat(WAIT, 2);
            game.health()
        };
        assert_eq!([health("[]"), health("['shy of light']")], [7, 12]);
    }
}
