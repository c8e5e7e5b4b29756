//! A shot down a marked line. It hits the first body on it, or a hearth.

use serde::{Deserialize, Serialize};

use super::charge::marked_line;
use crate::content::Rules;
use crate::content::parts::actor::{Actor, AttackRule, Senses};
use crate::content::parts::{Mind, numbers};
use crate::grid::Point;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bolt {
    #[serde(deserialize_with = "numbers::damage")]
    pub damage: u32,
    #[serde(deserialize_with = "numbers::range")]
    pub range: u32,
}

impl AttackRule for Bolt {
    fn words(&self, _: &Rules) -> String {
        format!(
            "Marks a line of {} tiles, and a turn later shoots the first one on it for {}.",
            self.range, self.damage
        )
    }

    fn damage(&self) -> u32 {
        self.damage
    }

    fn range(&self) -> u32 {
        self.range
    }

    fn is_ready(&self, me: &dyn Senses) -> bool {
        me.mind() == Mind::Hunting(me.player()) && self.reaches(me, me.player())
    }

    fn reaches(&self, me: &dyn Senses, target: Point) -> bool {
        me.at().steps_to(target) <= self.range
            && !me.is_veiled(target)
            && self.end(me, target) == Some(target)
    }

    fn warning(&self, _: &dyn Senses) -> Option<&'static str> {
        Some("takes aim: get off its line")
    }

    fn threat(&self, me: &dyn Senses, aim: Point) -> Vec<Point> {
        marked_line(me, aim, self.range, |tile| !tile.is_solid() && !tile.opaque || tile.is_passable())
    }

    fn make(&self, me: &mut dyn Actor, aim: Point) {
        if let Some(end) = self.end(me, aim) {
            me.shoot(end, self.damage);
        }
    }
}

impl Bolt {
    /// Where it would stop.
    fn end(&self, me: &dyn Senses, aim: Point) -> Option<Point> {
        let line = self.threat(me, aim);
        line.iter().find(|&&at| me.has_a_body(at)).or(line.last()).copied()
    }
}

#[cfg(test)]
mod tests {
    use crate::game::Action::Step;
    use crate::game::tests::{WAIT, made_of};
    use crate::grid::Direction::{South, West};

    #[test]
    fn it_keeps_to_the_line_that_it_marked() {
        let health = |action| {
            let parts = "pace = 0\nattacks = [{ bolt = { damage = 3, range = 4 } }]";
            let mut game = made_of(parts, ".@..x\n.....", "ambient = 1");
            game.play(&[WAIT, WAIT, action]);
            game.health()
        };
        assert_eq!([WAIT, Step(West), Step(South)].map(health), [9, 9, 12]);
    }
}
