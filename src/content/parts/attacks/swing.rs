//! A marked blow on three tiles at once: its target's, and the one on either side.

use serde::{Deserialize, Serialize};

use super::blow::land;
use crate::content::Rules;
use crate::content::parts::actor::{Actor, AttackRule, Senses};
use crate::content::parts::numbers;
use crate::grid::{Direction, Point};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Swing {
    #[serde(deserialize_with = "numbers::damage")]
    pub damage: u32,
}

impl AttackRule for Swing {
    fn words(&self, _: &Rules) -> String {
        format!("Marks three tiles beside it, and a turn later hits whoever is on them for {}.", self.damage)
    }

    fn damage(&self) -> u32 {
        self.damage
    }

    fn warning(&self, _: &dyn Senses) -> Option<&'static str> {
        Some("swings wide: step off its marks")
    }

    fn threat(&self, me: &dyn Senses, aim: Point) -> Vec<Point> {
        let Some(way) = Direction::from_signs(aim - me.at()) else { return Vec::new() };
        let tiles = (-1..=1).map(|points| me.at().step(way.turned(points)));
        tiles.filter(|&at| me.can_mark(at)).collect()
    }

    fn make(&self, me: &mut dyn Actor, aim: Point) {
        for at in self.threat(me, aim) {
            land(me, at, self.damage);
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::game::Action::Step;
    use crate::game::tests::{WAIT, made_of};
    use crate::grid::Direction::{North, West};

    #[test]
    fn it_hits_a_player_who_steps_aside_and_a_friend_but_not_one_who_steps_back() {
        let after = |action| {
            let mut game = made_of("pace = 0\nattacks = [{ swing = { damage = 3 } }]", "...\n.@x\n.d.", "");
            game.play(&[WAIT, WAIT, action]);
            (game.health(), game.healths())
        };
        assert_eq!([Step(North), Step(West)].map(after), [(9, vec![17, 4]), (12, vec![17, 4])]);
    }
}
