//! The kinds of bot, and what a playtest can forbid one.

use crate::content::Hue;
use crate::source::keywords;

keywords! {
    pub enum BotKind as "bot" {
        Careful = "careful",
        Hasty = "hasty",
        Torch = "torch",
        Dark = "dark",
        Miser = "miser",
        Random = "random",
Brawler = "brawler",
    }
}

keywords! {
    pub enum Without as "thing to do without" {
        Beam = "beam",
        Swap = "swap",
        Shove = "shove",
        Throw = "throw",
        Choice = "choice",
    }
}

/// A bot as it is entered for a playtest.
#[derive(Clone, Copy)]
pub struct Contender {
    pub kind: BotKind,
    pub without: Option<Without>,
    /// It kindles every hearth in this hue, if it can come by it.
    pub fixed_hue: Option<Hue>,
}

impl From<BotKind> for Contender {
    fn from(kind: BotKind) -> Self {
        Self { kind, without: None, fixed_hue: None }
    }
}

/// How many turns a search looks ahead, and how many lines it keeps.
#[derive(Clone, Copy)]
pub struct Horizon {
    pub turns: u32,
    pub lines: usize,
}

impl Horizon {
    pub const ONE_TURN: Self = Self { turns: 1, lines: 1 };
}

/// How a bot works its lantern.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Habit {
    Free,
    AlwaysOpen,
    AlwaysShut,
    /// Shut, unless dread is nearly full or something that light stops is near. Then it is free.
    OnlyWhenForced,
}

impl Contender {
    pub(super) fn habit(self) -> Habit {
        match self.kind {
            BotKind::Careful | BotKind::Hasty | BotKind::Random => Habit::Free,
            BotKind::Torch | BotKind::Brawler => Habit::AlwaysOpen,
            BotKind::Dark => Habit::AlwaysShut,
            BotKind::Miser => Habit::OnlyWhenForced,
        }
    }

    pub(super) fn horizon(self, usual: Horizon) -> Horizon {
        if matches!(self.kind, BotKind::Hasty | BotKind::Brawler) { Horizon::ONE_TURN } else { usual }
    }

    pub(super) fn may(self, verb: Without) -> bool {
        self.without != Some(verb) && self.kind != BotKind::Brawler
    }
}
