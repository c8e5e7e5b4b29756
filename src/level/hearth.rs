//! A hearth as a level places it: what it gives, and who answers when it is kindled.

use serde::{Deserialize, Serialize};

use super::Level;
use crate::content::{Content, Gait, Hue, Status, within};
use crate::grid::{Direction, DistanceMap, Point};
use crate::light::limits::Limit;
use crate::source::{Name, keywords};

pub const MOST_HEARTHS: usize = 64;
const MOST_ANSWERS: usize = 16;
/// A doorway that is nearer to a hearth than this would leave no time to meet whoever came by it.
const LEAST_STEPS_TO_A_DOOR: u32 = 5;
const WAYS_IN: usize = 3;
const TURN: Limit = Limit::between("an answer's turn", 1.0, 12.0);

within! {
    count: u32 = Limit::between("count", 1.0, 8.0);
    turn: u32 = TURN;
}

keywords! {
    /// What a hearth gives on taking hold.
    #[derive(Default)]
    pub enum Gift as "gift" {
        /// It heals, and the way on is shut until it has taken hold.
        #[default]
        Stairs = "stairs",
        Health = "health",
        Shrine = "shrine",
    }
}

impl Gift {
    pub fn heals(self) -> bool {
        self != Self::Shrine
    }
}

/// A legend's `hearth` table.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a table such as { answer = [{ creature = \"archer\" }] }")]
pub struct Hearth {
    pub gives: Gift,
    pub answer: Vec<Answerers>,
    /// The hue in which it has already taken hold.
    pub lit: Option<Hue>,
}

/// Creatures of one kind that come in together.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table such as { creature = \"moth\", count = 2 }")]
pub struct Answerers {
    pub creature: Name,
    #[serde(default = "one", deserialize_with = "count")]
    pub count: u32,
    /// With 1, they come as the hearth is kindled.
    #[serde(default = "one", deserialize_with = "turn")]
    pub turn: u32,
    /// Where a level leaves this out, it is chosen when play starts.
    pub from: Option<Point>,
}

fn one() -> u32 {
    1
}

impl Answerers {
    pub fn check_kind(creature: &Name, content: &Content) -> Result<(), String> {
        content.check_creature(creature)?;
        if matches!(content.creatures[creature].gait, Gait::Swims | Gait::Clings) {
            return Err(format!("the {creature} neither walks nor flies, so it cannot answer a hearth"));
        }
        Ok(())
    }

    pub fn check_turn(turn: u32) -> Result<(), String> {
        TURN.check(turn).map_err(|fault| fault.to_string())
    }
}

impl Hearth {
    pub fn check(&self, content: &Content) -> Result<(), String> {
        if !content.rules().hearths.exist() {
            return Err("this edition has no hearths; put format = 2 at the top of the file".to_owned());
        } else if self.answer.len() > MOST_ANSWERS {
            return Err(format!("a hearth's `answer` lists {MOST_ANSWERS} entries at most"));
        }
        self.answer.iter().try_for_each(|answerers| Answerers::check_kind(&answerers.creature, content))
    }

    pub fn guardian(&self, content: &Content) -> Option<&Name> {
        let mut kinds = self.answer.iter().map(|answerers| &answerers.creature);
        kinds.find(|&kind| content.creatures[kind].can_be(Status::Guardian))
    }

    pub fn ways_in(&self) -> impl Iterator<Item = Point> {
        self.answer.iter().filter_map(|answerers| answerers.from)
    }
}

impl Level {
    /// Says where each group comes from that the level left open. They take the ways in by turns.
    pub fn choose_ways_in(&mut self) {
        for at in Vec::from_iter(self.hearths.keys().copied()) {
            let ways = self.ways_to(at);
            let answer = self.hearths.get_mut(&at).into_iter().flat_map(|hearth| &mut hearth.answer);
            for (answerers, &way) in answer.zip(ways.iter().cycle()) {
                answerers.from.get_or_insert(way);
            }
        }
    }

    /// For the way back up: these hearths burn, and no other holds the player back.
    pub fn leave_burning(&mut self, lit: &[(Point, Hue)]) {
        for (at, hearth) in &mut self.hearths {
            hearth.lit = lit.iter().find(|(place, _)| place == at).map(|&(_, hue)| hue);
            hearth.gives = Gift::Health;
        }
    }

    /// Doorways that are far apart. With too few of those, ground at the edge of the hearth's reach serves.
    fn ways_to(&self, hearth: Point) -> Vec<Point> {
        let farthest = self.content.rules().hearths.farthest_way_in;
        let walk = DistanceMap::flood(hearth, farthest, self.tiles.bounds(), |at| self.is_walkable(at));
        let ground = &walk.nearest_first()[1..];
        let steps = |at: Point| walk.steps_to(at).unwrap_or(0);
        let edge = ground.last().map_or(0, |&last| steps(last).saturating_sub(1).max(1));
        let is_a_door = |at: Point| steps(at) >= LEAST_STEPS_TO_A_DOOR && self.is_a_doorway(at);

        let mut ways: Vec<Point> = Vec::new();
        for _ in 0..WAYS_IN {
            let gap = |at: Point| ways.iter().map(|way| way.steps_to(at)).min().unwrap_or(u32::MAX);
            let is_apart = |at: Point| gap(at) >= LEAST_STEPS_TO_A_DOOR;
            let door = ground.iter().find(|&&at| is_a_door(at) && is_apart(at));
            let far_ground = ground.iter().filter(|&&at| steps(at) >= edge && is_apart(at));
            let way = door.or(far_ground.max_by_key(|&&at| gap(at))).copied();
            ways.extend(way);
        }
        ways
    }

    fn is_a_doorway(&self, at: Point) -> bool {
        let is_wall = |way: Direction| !self.is_passable(at.step(way));
        let is_framed = |way: Direction| is_wall(way) && is_wall(way.opposite());
        is_framed(Direction::North) != is_framed(Direction::East)
    }
}
