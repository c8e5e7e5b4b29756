//! A blow on a player who is on the next tile.

use serde::{Deserialize, Serialize};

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
    fn words(&self) -> String {
        format!("Hits for {}.", self.damage)
    }

    fn damage(&self) -> u32 {
        self.damage
    }

    fn range(&self) -> u32 {
        1
    }

    fn is_ready(&self, me: &dyn Senses) -> bool {
        me.has_player_in_reach() && !(me.is(Status::ShyOfLight) && me.is_player_in_bright_light())
    }

    fn make(&self, me: &mut dyn Actor, _: Point) {
        me.strike(self.damage);
    }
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
