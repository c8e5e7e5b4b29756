//! One creature on a level.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::content::{Content, CreatureDef, Gait, Hue, LightSpec, Mind, Shine, Status};
use crate::grid::{Direction, Point};
use crate::level::Spawn;
use crate::source::Name;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Creature {
    pub kind: Name,
    /// The definition of `kind`, which the rules need too often to look up.
    #[serde(skip)]
    pub def: Arc<CreatureDef>,
    pub at: Point,
    /// It is 0 only while the creature is dying.
    pub health: u32,
    pub mind: Mind,
    /// How much longer it has each status that it was given. No timer is 0.
    timers: BTreeMap<Status, u32>,
    /// How many moves it owes to blue light, or to the ground that it has stepped onto.
    pub owed: u32,
    /// For one that clings, `at` is a wall, and this is the side of it that it is on.
    pub facing: Direction,
    pub clings: bool,
    pub intent: Option<Intent>,
    pub answer: Option<Answer>,
    /// Which reactions that happen only once have happened, by the kind that it was and their place in its list.
    pub spent: BTreeSet<(Name, usize)>,
    pub flames: Vec<Hue>,
    /// The way that it has planned, with the next step last.
    pub route: Vec<Point>,
    /// Its round, with the next stop first.
    pub patrol: Vec<Point>,
    #[serde(default)]
    pub summons: Option<Summons>,
    /// The place among the level's wirings of the one that put it here.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub wiring: Option<usize>,
}

/// What has brought a creature to the level. Such a creature needs no senses to find the player, who always
/// knows where it is too. It leaves when its cause is gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Summons {
    Hearth(Point),
    Dread,
    FirstFlame,
}

/// An attack that has been announced.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Intent {
    /// Its place among the creature's attacks.
    pub attack: usize,
    pub at: Point,
}

/// Light that a creature gives back. It is stored, and worked out only between moves, so that two
/// which shine on each other cannot chase each other for ever.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    Splits,
    Reflects(Hue, Direction),
}

impl Creature {
    pub fn new(spawn: Spawn, content: &Content) -> Self {
        let def = Arc::clone(&content.creatures[&spawn.kind]);
        Self {
            kind: spawn.kind,
            at: spawn.at,
            health: def.health,
            mind: if spawn.asleep { Mind::Asleep } else { Mind::Calm },
            timers: BTreeMap::new(),
            owed: 0,
            facing: spawn.facing,
            clings: def.gait == Gait::Clings,
            intent: None,
            answer: None,
            spent: BTreeSet::new(),
            flames: vec![Hue::White; def.flames as usize],
            route: Vec::new(),
            patrol: spawn.patrol,
            summons: None,
            wiring: None,
            def,
        }
    }

    /// One that turns up in play. It stands on open ground, even if its kind clings to walls.
    pub fn newcomer(kind: Name, at: Point, mind: Mind, content: &Content) -> Self {
        let spawn = Spawn { at, kind, asleep: false, facing: Spawn::USUAL_FACING, patrol: Vec::new() };
        Self { mind, clings: false, ..Self::new(spawn, content) }
    }

    /// The open tile that it sees, hears and shines from.
    pub fn footing(&self) -> Point {
        if self.clings { self.at.step(self.facing) } else { self.at }
    }

    pub fn has_before_it(&self, tile: Point) -> bool {
        is_before(self.at, self.facing, tile)
    }

    pub fn timer(&self, status: Status) -> u32 {
        self.timers.get(&status).copied().unwrap_or(0)
    }

    pub fn timers(&self) -> impl Iterator<Item = (Status, u32)> {
        self.timers.iter().map(|(&status, &left)| (status, left))
    }

    pub fn set_timer(&mut self, status: Status, left: u32) {
        if left == 0 {
            self.timers.remove(&status);
        } else {
            self.timers.insert(status, left);
        }
    }

    pub fn count_down(&mut self, status: Status) {
        self.set_timer(status, self.timer(status).saturating_sub(1));
    }

    pub fn is_alight(&self) -> bool {
        self.timer(Status::Alight) > 0
    }

    /// Its lamp, and any light that it gives back.
    pub(super) fn lights(&self, content: &Content) -> Vec<Shine> {
        let aimed = |spec: &LightSpec, way: Direction| {
            let mut shine = content.shine(spec, self.footing());
            shine.light.cone.iter_mut().for_each(|cone| cone.bearing = way.degrees());
            shine
        };
        let beam = |kind: &str, hue: Hue, way: Direction| aimed(&content.in_hue(kind, hue), way);
        let mut lights = Vec::from_iter(self.def.light.iter().map(|lamp| aimed(lamp, self.facing)));
        match self.answer {
            Some(Answer::Splits) => lights.extend(
                content
                    .rules()
                    .hues
                    .prism
                    .map(|(hue, points)| beam("prism", hue, self.facing.turned(points))),
            ),
            Some(Answer::Reflects(hue, way)) => lights.push(beam("reflection", hue, way)),
            None => {}
        }
        lights
    }

    /// All that its light depends on, if it gives any.
    pub(super) fn light_key(&self) -> impl PartialEq + use<> {
        let gives_light = self.def.light.is_some() || self.answer.is_some() || self.is_alight();
        gives_light.then(|| (Arc::as_ptr(&self.def), self.at, self.facing, self.answer, self.is_alight()))
    }
}

/// Whether `tile` is within a point of straight ahead of someone.
fn is_before(at: Point, facing: Direction, tile: Point) -> bool {
    (-1..=1).any(|points| Direction::towards(tile - at) == Some(facing.turned(points)))
}
