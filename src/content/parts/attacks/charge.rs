//! A charge down a marked line, into whoever or whatever is on it.

use serde::{Deserialize, Serialize};

use crate::content::parts::actor::{Actor, AttackRule, Senses};
use crate::content::parts::{Mind, numbers};
use crate::content::{Rules, TileDef};
use crate::grid::Point;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Charge {
    #[serde(deserialize_with = "numbers::damage")]
    pub damage: u32,
    #[serde(deserialize_with = "numbers::range")]
    pub range: u32,
    /// For how many turns a wall dazes it.
    #[serde(deserialize_with = "numbers::turns")]
    pub dazed: u32,
}

impl AttackRule for Charge {
    fn words(&self, _: &Rules) -> String {
        format!(
            "Marks a line for a turn, and then charges {} tiles down it, into anyone or anything, for {}. A wall \
             dazes it.",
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
            && self.threat(me, target).contains(&target)
    }

    fn warning(&self, _: &dyn Senses) -> Option<&'static str> {
        Some("lowers its head: get off its line")
    }

    fn threat(&self, me: &dyn Senses, aim: Point) -> Vec<Point> {
        marked_line(me, aim, self.range, |tile| tile.is_passable() && !tile.is_solid())
    }

    fn make(&self, me: &mut dyn Actor, aim: Point) {
        let line = self.threat(me, aim);
        for &at in &line {
            if me.has_a_body(at) || Some(at) == me.hearth() {
                return me.hit(at, self.damage);
            } else if !me.rush_onto(at) {
                return;
            }
        }
        if line.len() < self.range as usize {
            me.crash(self.dazed);
        }
    }
}

/// The line from a creature through `aim`, for as long as it is open. It takes in a hearth that stops it.
pub(super) fn marked_line(
    me: &dyn Senses,
    aim: Point,
    range: u32,
    is_open: fn(&TileDef) -> bool,
) -> Vec<Point> {
    let mut line = Vec::new();
    for at in me.at().line_to(me.at() + (aim - me.at()) * range as i32).skip(1).take(range as usize) {
        if !me.tile(at).is_some_and(is_open) {
            line.extend(me.hearth().filter(|&hearth| hearth == at));
            break;
        }
        line.push(at);
    }
    line
}

#[cfg(test)]
mod tests {
    use crate::game::Action::Step;
    use crate::game::tests::{WAIT, made_of};
    use crate::grid::Direction::South;

    #[test]
    fn it_runs_its_range_past_a_player_who_has_stepped_aside() {
        let parts = "attacks = [{ charge = { damage = 3, range = 5, dazed = 1 } }]";
        let after = |action| {
            let mut game = made_of(parts, "....@..x\n........", "");
            game.play(&[WAIT, WAIT, action]);
            (game.columns(), game.health())
        };
        assert_eq!([after(WAIT), after(Step(South))], [(vec![5], 9), (vec![2], 12)]);
    }
}
