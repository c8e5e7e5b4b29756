//! All that a behaviour or an attack can ask of the game, for the creature whose move it is.

use super::{Mind, Status};
use crate::content::{Hue, Rules, TileDef};
use crate::grid::Point;

/// What came of one of a creature's moves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Move {
    /// A fast creature may move again.
    Stepped,
    /// It did something that ends its turn.
    Acted,
    /// It did nothing, and its turn is over.
    Stood,
}

impl Move {
    pub fn stepped_if(has_stepped: bool) -> Self {
        if has_stepped { Self::Stepped } else { Self::Stood }
    }
}

/// A place that has a flame, or could have.
#[derive(Clone, Copy)]
pub struct FlameSpot {
    pub burner: Burner,
    pub shines_from: Point,
    pub flame: Option<Hue>,
}

/// What a flame burns in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Burner {
    Lantern,
    Holder(Point),
    /// A flame that was thrown.
    Ground(Point),
}

/// What a creature can know.
pub trait Senses {
    fn rules(&self) -> &Rules;
    fn at(&self) -> Point;
    /// The open tile that it acts from, which for one on a wall is the tile before it.
    fn footing(&self) -> Point;
    fn mind(&self) -> Mind;
    fn is(&self, status: Status) -> bool;
    fn has_flames(&self) -> bool;
    /// The next stop on the round that its level gave it.
    fn next_stop(&self) -> Option<Point>;

    /// Where the player truly is. [`Self::mind`] has where the creature thinks they are.
    fn player(&self) -> Point;
    /// Whether it and the player could strike each other.
    fn has_player_in_reach(&self) -> bool;
    /// Whether the player is in its line of sight, and in light that is bright to its eyes.
    fn sees_player_in_bright_light(&self) -> bool;
    fn is_player_in_bright_light(&self) -> bool;
    fn does_player_bear_the_first_flame(&self) -> bool;
    /// Whether it is in the beam, and in `hue` from that or any other light.
    fn is_in_the_beam_and(&self, hue: Hue) -> bool;
    /// Whether green hides whatever is on `at` from it.
    fn is_veiled(&self, at: Point) -> bool;
    /// The hearth that it has answered, while that burns.
    fn hearth(&self) -> Option<Point>;

    fn tile(&self, at: Point) -> Option<&TileDef>;
    /// Whether the player or a creature would stop something that crossed `at`.
    fn has_a_body(&self, at: Point) -> bool;
    /// Where another creature with this status is, within so many tiles.
    fn find_one_that_is(&self, status: Status, within: u32) -> Option<Point>;
    /// The player's lantern if it shines, then every holder, then every thrown flame.
    fn flame_spots(&self) -> Vec<FlameSpot>;
    /// The hearths that have taken hold, and still burn.
    fn burning_hearths(&self) -> Vec<Point>;
    fn nearest_in_sight(&self, spots: &[FlameSpot]) -> Option<FlameSpot>;
    /// The goal that it could walk to soonest, without going farther off than `within`.
    fn nearest_on_foot(&self, within: u32, is_goal: &dyn Fn(Point) -> bool) -> Option<Point>;

    /// Whether an attack could land on `at`.
    fn can_mark(&self, at: Point) -> bool {
        self.tile(at).is_some_and(|tile| tile.is_passable() || !tile.opaque)
    }
}

/// What a creature can do. Those that return a `bool` say whether it could.
pub trait Actor: Senses {
    /// Takes a step along the shortest way.
    fn approach(&mut self, goal: Point) -> bool;
    fn wander(&mut self) -> bool;
    /// Takes the step that leads farthest from the player.
    fn flee(&mut self) -> bool;
    /// Goes on to the stop after [`Senses::next_stop`].
    fn skip_a_stop(&mut self);
    /// Moves onto a free tile, whatever is on it. It dies if that is a chasm.
    fn rush_onto(&mut self, at: Point) -> bool;
    /// Starts to hunt, if it can see the player now.
    fn look_for_player(&mut self);

    /// Makes or announces the first of its attacks that is ready. One that is slow to turn may turn instead.
    fn attack(&mut self) -> Option<Move>;
    /// Marks the first of its attacks that reaches a hearth or another creature, and says whether any does.
    fn mark(&mut self, target: Point) -> bool;
    /// Faces the player and hits them. This sets off its reactions to a blow.
    fn strike(&mut self, damage: u32);
    /// Hits whoever is on `at`, or the hearth there.
    fn hit(&mut self, at: Point, damage: u32);
    fn shoot(&mut self, at: Point, damage: u32);
    /// Makes a noise, and is dazed.
    fn crash(&mut self, turns: u32);

    /// Puts out a flame in a holder or on the ground.
    fn put_out(&mut self, spot: FlameSpot);
    /// It drops the flames that it has kept when it dies.
    fn keep_flame(&mut self, hue: Hue);
    /// Sets one of its own flames in an empty holder.
    fn set_flame(&mut self, spot: FlameSpot);
    /// Spends a move on a hearth that has taken hold. It goes out after `turns` of that.
    fn smother(&mut self, hearth: Point, turns: u32);
    fn drain_lantern(&mut self, fuel: u32) -> bool;

    /// Tells a player who sees it what it does, in words that follow its name.
    fn tell(&mut self, deed: &'static str);
    fn die(&mut self);
}

pub trait BehaviourRule {
    /// A sentence for the bestiary, unless every creature is expected to do this.
    fn words(&self) -> Option<String>;
    /// Gives nothing if it does not apply just now, and the next behaviour is tried.
    fn act(&self, me: &mut dyn Actor) -> Option<Move>;
}

pub trait AttackRule {
    /// A sentence for the bestiary.
    fn words(&self, rules: &Rules) -> String;
    fn damage(&self) -> u32;

    fn range(&self) -> u32 {
        1
    }

    /// Whether it can be made on the player now.
    fn is_ready(&self, me: &dyn Senses) -> bool {
        me.has_player_in_reach()
    }

    /// `aim` is where its target was when the attack was ready.
    fn make(&self, me: &mut dyn Actor, aim: Point);

    /// Whether it can be marked on a hearth, or on another creature.
    fn reaches(&self, me: &dyn Senses, target: Point) -> bool {
        me.at().steps_to(target) == 1
    }

    /// An attack with a warning is announced, in these words, a move before it is made.
    fn warning(&self, _me: &dyn Senses) -> Option<&'static str> {
        None
    }

    /// The tiles that are marked once it has been announced.
    fn threat(&self, _me: &dyn Senses, _aim: Point) -> Vec<Point> {
        Vec::new()
    }
}
