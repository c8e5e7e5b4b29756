//! What a thrown item, a reaction or a level's wiring does, to someone or at some place. `game::effects` carries them out.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Bearer, Counter, Passage, Requirement, Status, numbers};
use crate::content::Vapour;
use crate::grid::Point;
use crate::source::{Name, OneOrMany, WordOrTable, keywords, plural};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(remote = "Self", rename_all = "snake_case", deny_unknown_fields)]
pub enum Effect {
    Harm {
        #[serde(deserialize_with = "numbers::amount")]
        amount: u32,
        by: HarmedBy,
    },
    Heal(#[serde(deserialize_with = "numbers::amount")] u32),
    Give {
        status: Status,
        #[serde(deserialize_with = "numbers::turns")]
        turns: u32,
    },
    /// A creature turns into another kind, with that kind's full health. This is how one has phases.
    Become(Name),
    Summon {
        creature: Name,
        #[serde(deserialize_with = "numbers::count")]
        count: u32,
    },
    /// A cry, which ordinary ears hear this many steps away.
    Call(#[serde(deserialize_with = "numbers::tiles")] u32),
    StealASpare,
    Refuel(#[serde(deserialize_with = "numbers::turns")] u32),

    /// One turn's worth of a vent, and a whole cloud.
    Vent(Vapour),
    LetOut(Vapour),
    Spill {
        tile: Name,
        #[serde(deserialize_with = "numbers::tiles")]
        steps: u32,
    },
    Ignite,
    Explode,
    Flash {
        #[serde(deserialize_with = "numbers::tiles")]
        reach: u32,
        #[serde(deserialize_with = "numbers::turns")]
        turns: u32,
    },
    Carry,
    Swap,
    /// Away from the player, as a shove does.
    Push,
    /// As after a slam, but with no harm.
    Reel,
    /// A kindled hearth gets back this many of the embers that it has lost.
    Stoke(#[serde(deserialize_with = "numbers::amount")] u32),

    // These are about the player and the story, whoever they are written for.
    Set(OneOrMany<Counter>),
    Clear(OneOrMany<Counter>),
    Toggle(OneOrMany<Counter>),
    Add(BTreeMap<Counter, i32>),
    /// Gives the player items. Files call this `give` too, and [`Effects`](super::Effects) tells the two apart.
    #[serde(rename = "give", skip_deserializing)]
    Hand(OneOrMany<Counter>),
    Take(OneOrMany<Counter>),
    Say(Passage),
    Page(Passage),
    Sound(Name),
    Go(Destination),
    Win(Passage),
    Lose(Passage),
    /// It is a whole table and not one key of it, so [`Effects`](super::Effects) reads it.
    #[serde(skip)]
    If(Box<Conditional>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Conditional {
    #[serde(rename = "if")]
    pub only_if: Requirement,
    #[serde(rename = "do")]
    pub then: Vec<Effect>,
    #[serde(rename = "else", skip_serializing_if = "Vec::is_empty")]
    pub otherwise: Vec<Effect>,
}

impl Serialize for Effect {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        if let Self::If(branch) = self { branch.serialize(out) } else { Self::serialize(self, out) }
    }
}

impl<'de> Deserialize<'de> for Effect {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        Self::deserialize(WordOrTable { what: "effect", input })
    }
}

/// Another level, by its file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(
    untagged,
    deny_unknown_fields,
    expecting = "expected a level's file, or { level = \"cellar.toml\", at = [3, 1] }"
)]
pub enum Destination {
    Start(String),
    Tile { level: String, at: Point },
}

impl Destination {
    pub fn file(&self) -> &str {
        let (Self::Start(level) | Self::Tile { level, .. }) = self;
        level
    }

    pub fn tile(&self) -> Option<Point> {
        if let Self::Tile { at, .. } = *self { Some(at) } else { None }
    }
}

keywords! {
    pub enum HarmedBy as "kind of harm" {
        Light = "light",
        Fire = "fire",
        Blast = "blast",
    }
}

/// Whom an effect is written for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Target {
    Creature,
    Player,
    /// The tile that a thrown item lands on, and any creature there.
    Landing,
}

impl Effect {
    /// The words for an effect on the story, which looking does not give away.
    pub const UNTOLD: &str = "something happens";

    /// Itself, and all that it may lead to by its `if`.
    pub fn with_its_branches(&self) -> Vec<&Self> {
        let Self::If(branch) = self else { return vec![self] };
        [self]
            .into_iter()
            .chain(branch.then.iter().chain(&branch.otherwise).flat_map(Self::with_its_branches))
            .collect()
    }

    pub fn requirement(&self) -> Option<&Requirement> {
        if let Self::If(branch) = self { Some(&branch.only_if) } else { None }
    }

    pub fn passage(&self) -> Option<&Passage> {
        if let Self::Say(text) | Self::Page(text) | Self::Win(text) | Self::Lose(text) = self {
            Some(text)
        } else {
            None
        }
    }

    pub fn tile(&self) -> Option<&Name> {
        if let Self::Spill { tile, .. } = self { Some(tile) } else { None }
    }

    pub fn creature(&self) -> Option<&Name> {
        if let Self::Become(creature) | Self::Summon { creature, .. } = self { Some(creature) } else { None }
    }

    /// The counters and items whose counts it changes.
    pub fn counters(&self) -> Vec<&Name> {
        match self {
            Self::Set(names)
            | Self::Clear(names)
            | Self::Toggle(names)
            | Self::Hand(names)
            | Self::Take(names) => names.iter().map(|counter| &counter.0).collect(),
            Self::Add(amounts) => amounts.keys().map(|counter| &counter.0).collect(),
            _ => Vec::new(),
        }
    }

    pub fn destination(&self) -> Option<&Destination> {
        if let Self::Go(destination) = self { Some(destination) } else { None }
    }

    /// Finds an effect that could do nothing to `target`.
    pub fn check(&self, target: Target) -> Result<(), String> {
        let cause = match (self, target) {
            (Self::If(branch), _) => {
                return branch
                    .then
                    .iter()
                    .chain(&branch.otherwise)
                    .try_for_each(|effect| effect.check(target));
            }
            (Self::Give { status: Status::Alight, .. }, _) => return Ok(()),
            (Self::Give { .. }, Target::Player) => "the only status that the player can be given is `alight`",
            (Self::Give { status, .. }, _) => return status.check_suits(Bearer::Creature),
            (Self::Push | Self::Reel, Target::Player) => {
                "only a creature can be made to `reel`, or given a `push`"
            }
            (Self::Become(_), Target::Player) => "only a creature can `become` another",
            (Self::StealASpare, Target::Player | Target::Landing) => {
                "only a creature can `steal a spare`, for itself"
            }
            (Self::Carry | Self::Swap, Target::Creature | Target::Player) => {
                "only a thrown item can `carry` or `swap`"
            }
            _ => return Ok(()),
        };
        Err(cause.to_owned())
    }

    /// A clause, with no capital or full stop.
    pub fn words(&self, target: Target) -> String {
        // What befalls someone befalls the one who is hit. The rest is done by the item itself.
        let (victim, doer, s, is) = match target {
            Target::Creature => ("it", "it", "s", "is"),
            Target::Player => ("you", "you", "", "are"),
            Target::Landing => ("a creature that it hits", "it", "s", "is"),
        };
        let named = Vec::from_iter(self.counters().into_iter().map(Name::as_str)).join(" and the ");
        match self {
            Self::Hand(_) => format!("you get the {named}"),
            Self::Take(_) => format!("you lose the {named}"),
            Self::Set(_)
            | Self::Clear(_)
            | Self::Toggle(_)
            | Self::Add(_)
            | Self::Say(_)
            | Self::Page(_)
            | Self::Sound(_)
            | Self::If(_) => Self::UNTOLD.to_owned(),
            Self::Go(_) => "you are taken elsewhere".to_owned(),
            Self::Win(_) => "you win".to_owned(),
            Self::Lose(_) => "you lose the game".to_owned(),
            Self::Harm { amount, .. } => format!("{victim} lose{s} {amount}"),
            Self::Give { status: Status::Dazed | Status::Reeling, turns: 1 } => {
                format!("{victim} lose{s} its next turn")
            }
            Self::Heal(amount) => format!("{victim} heal{s} {amount}"),
            Self::Give { status: Status::Scents, turns } => {
                format!("{victim} see{s} through green for {}", plural(*turns as usize, "turn"))
            }
            Self::Give { status, turns } => {
                format!("{victim} {is} {status} for {}", plural(*turns as usize, "turn"))
            }
            Self::Become(kind) => format!("{victim} become{s} the {kind}"),
            Self::Summon { creature, count: 1 } => format!("{doer} summon{s} one {creature}"),
            Self::Summon { creature, count } => {
                format!("{doer} summon{s} one {creature} after another, {count} in all")
            }
            Self::Call(_) => format!("{doer} call{s} the others"),
            Self::StealASpare => "it takes a spare flame".to_owned(),
            Self::Refuel(turns) => format!("your lantern gains {turns} turns"),
            Self::Vent(vapour) => format!("{doer} give{s} off {vapour}"),
            Self::LetOut(vapour) => format!("{doer} let{s} out {vapour}"),
            Self::Spill { tile, steps: 0 } => format!("{doer} leave{s} a {tile} on the spot"),
            Self::Spill { tile, .. } => format!("{doer} spread{s} {tile}"),
            Self::Push => format!("{victim} {is} driven a tile farther off, as by a shove"),
            Self::Reel => {
                format!("{victim} reel{s}, and lose{s} its mark and its turn, though never twice running")
            }
            Self::Stoke(embers) => {
                format!("a kindled hearth gets back {}", plural(*embers as usize, "lost ember"))
            }
            Self::Ignite => format!("{doer} set{s} fire to ground that can burn"),
            Self::Explode => format!("{doer} explode{s} as gas does, one tile all round"),
            Self::Flash { reach, turns } => format!(
                "there is a flash: every creature within {} and in line of it is dazed for {}, and stops hunting",
                plural(*reach as usize, "tile"),
                plural(*turns as usize, "turn")
            ),
            Self::Carry => {
                "it takes you there, if that ground is not bright and you could have walked".to_owned()
            }
            Self::Swap => {
                "it changes your place with a creature's, if you could have walked there".to_owned()
            }
        }
    }
}
