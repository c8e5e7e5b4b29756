//! A marked blow on every tile round a creature.

use serde::{Deserialize, Serialize};

use super::blow::land;
use crate::content::Rules;
use crate::content::parts::actor::{Actor, AttackRule, Senses};
use crate::content::parts::numbers;
use crate::grid::Point;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stamp {
    #[serde(deserialize_with = "numbers::damage")]
    pub damage: u32,
}

impl AttackRule for Stamp {
    fn words(&self, _: &Rules) -> String {
        format!("Marks every tile round it, and a turn later hits whoever is there for {}.", self.damage)
    }

    fn damage(&self) -> u32 {
        self.damage
    }

    fn warning(&self, _: &dyn Senses) -> Option<&'static str> {
        Some("rears up: step away from it")
    }

    fn threat(&self, me: &dyn Senses, _: Point) -> Vec<Point> {
        me.at().neighbours().filter(|&at| me.can_mark(at)).collect()
    }

    fn make(&self, me: &mut dyn Actor, aim: Point) {
        self.threat(me, aim).into_iter().for_each(|at| land(me, at, self.damage));
    }
}

#[cfg(test)]
mod tests {
    use crate::game::Action::Step;
    use crate::game::tests::{WAIT, made_of};
    use crate::grid::Direction::{NorthEast, West};

    #[test]
    fn it_hits_all_round_it_and_nobody_farther_off() {
        let after = |action| {
            let mut game = made_of("pace = 0\nattacks = [{ stamp = { damage = 3 } }]", "....\n.@xd", "");
            game.play(&[WAIT, WAIT, action]);
            (game.health(), game.healths())
        };
        assert_eq!([Step(NorthEast), Step(West)].map(after), [(9, vec![4, 17]), (12, vec![4, 17])]);
    }
}
