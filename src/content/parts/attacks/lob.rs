//! A shot that goes over every head, and comes down on a marked cross of five tiles.

use serde::{Deserialize, Serialize};

use crate::content::Rules;
use crate::content::parts::actor::{Actor, AttackRule, Senses};
use crate::content::parts::{Mind, numbers};
use crate::grid::{Direction, Point};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lob {
    #[serde(deserialize_with = "numbers::damage")]
    pub damage: u32,
    #[serde(deserialize_with = "numbers::range")]
    pub range: u32,
}

impl AttackRule for Lob {
    fn words(&self, _: &Rules) -> String {
        format!(
            "From 2 to {} tiles off, marks a cross, and a turn later hits whoever is on it for {}.",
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
        let is_a_wall =
            |at| at != me.at() && me.tile(at).is_none_or(|tile| tile.opaque && !tile.is_passable());
        (2..=self.range).contains(&me.at().steps_to(target))
            && !me.is_veiled(target)
            && !me.at().line_to(target).any(is_a_wall)
    }

    fn warning(&self, _: &dyn Senses) -> Option<&'static str> {
        Some("lobs a shot: step off its cross")
    }

    fn threat(&self, me: &dyn Senses, aim: Point) -> Vec<Point> {
        let cross = [aim].into_iter().chain(Direction::ORTHOGONAL.map(|way| aim.step(way)));
        cross.filter(|&at| me.can_mark(at)).collect()
    }

    fn make(&self, me: &mut dyn Actor, aim: Point) {
        for at in self.threat(me, aim) {
            if at == aim { me.shoot(at, self.damage) } else { me.hit(at, self.damage) }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::game::Action::Step;
    use crate::game::tests::{WAIT, made_of};
    use crate::grid::Direction::{North, NorthWest};

    #[test]
    fn it_passes_over_a_friend_and_is_dodged_only_by_a_diagonal_step() {
        let after = |action| {
            let mut game =
                made_of("pace = 0\nattacks = [{ lob = { damage = 2, range = 5 } }]", ".....\n.@.dx", "");
            game.play(&[WAIT, WAIT, action]);
            (game.health(), game.healths())
        };
        assert_eq!([Step(North), Step(NorthWest)].map(after), [(10, vec![20, 4]), (12, vec![20, 4])]);
    }
}
