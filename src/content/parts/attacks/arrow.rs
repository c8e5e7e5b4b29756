//! An arrow at a player who is in bright light. It hits the first body in its way.

use serde::{Deserialize, Serialize};

use crate::content::Rules;
use crate::content::parts::actor::{Actor, AttackRule, Senses};
use crate::content::parts::numbers;
use crate::grid::Point;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Arrow {
    #[serde(deserialize_with = "numbers::damage")]
    pub damage: u32,
    #[serde(deserialize_with = "numbers::range")]
    pub range: u32,
}

impl AttackRule for Arrow {
    fn words(&self, _: &Rules) -> String {
        format!(
            "Draws for a turn, and then shoots up to {} tiles for {}, if you are still in bright light. The first \
             body in the way is hit.",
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
        !me.has_player_in_reach() && self.has_a_shot(me) && first_body(me) == Some(me.player())
    }

    fn reaches(&self, _: &dyn Senses, _: Point) -> bool {
        false
    }

    fn warning(&self, me: &dyn Senses) -> Option<&'static str> {
        Some(if me.does_player_bear_the_first_flame() {
            "draws a bow: get out of its sight"
        } else {
            "draws a bow: get out of bright light"
        })
    }

    fn threat(&self, me: &dyn Senses, _: Point) -> Vec<Point> {
        if self.has_a_shot(me) { me.at().line_to(me.player()).skip(1).collect() } else { Vec::new() }
    }

    fn make(&self, me: &mut dyn Actor, _: Point) {
        if self.has_a_shot(me)
            && let Some(victim) = first_body(me)
        {
            me.shoot(victim, self.damage);
        }
    }
}

impl Arrow {
    fn has_a_shot(&self, me: &dyn Senses) -> bool {
        // Sight has already said that no wall is in the way, and is finer about corners than a line is.
        let is_glass = |at: Point| me.tile(at).is_some_and(|tile| tile.is_solid() && !tile.opaque);
        me.at().is_within(me.player(), self.range)
            && me.sees_player_in_bright_light()
            && !me.at().line_to(me.player()).any(is_glass)
    }
}

fn first_body(me: &dyn Senses) -> Option<Point> {
    me.at().line_to(me.player()).skip(1).find(|&at| me.has_a_body(at))
}

#[cfg(test)]
mod tests {
    use crate::game::tests::{WAIT, made_of};

    #[test]
    fn it_is_announced_and_then_hits_within_its_range_unless_glass_is_in_the_way() {
        let healths = |map| {
            let mut game = made_of("pace = 0\nattacks = [{ arrow = { damage = 3, range = 4 } }]", map, "");
            [(); 3].map(|()| {
                game.play(&[WAIT]);
                game.health()
            })
        };
        assert_eq!(["@...x", "@....x", "@.1.x"].map(healths), [[12, 12, 9], [12; 3], [12; 3]]);
    }
}
