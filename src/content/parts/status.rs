//! The table of statuses. Each bends one rule, for a creature or for the player.

use crate::content::Rules;
use crate::source::keywords;

keywords! {
    pub enum Status as "status" {
        Alight = "alight",
        Fireproof = "fireproof",

        Dazed = "dazed",
        Fleeing = "fleeing",
        Stone = "stone",
        Pinned = "pinned",
        Masked = "masked",
        Invulnerable = "invulnerable",
        ShyOfLight = "shy of light",
        DrawnToFlame = "drawn to flame",
        Mirrored = "mirrored",
        Prism = "prism",
        NakedFlame = "naked flame",
        Leader = "leader",
        ShyOfWhite = "shy of white",
        Scents = "scents",
        Enraged = "enraged",
        Reeling = "reeling",
        Braced = "braced",

        TwinBeam = "twin beam",
        Dazzles = "dazzles",
        QuickShutter = "quick shutter",
        Unchilled = "unchilled",
        Returning = "returning",
        SilentInTheDark = "silent in the dark",
        Sealed = "sealed",
        StiffShutter = "stiff shutter",
        Leaks = "leaks",
        Guardian = "guardian",
        Armoured = "armoured",
        Chilled = "chilled",
        SplitBeam = "split beam",
        BeamOnly = "beam only",
        Homing = "homing",
        Wakeful = "wakeful",
        Unrested = "unrested",
        Friendly = "friendly",
    }
}

/// Who has a part: a creature, or the player by wearing an item.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bearer {
    Creature,
    Player,
}

impl Status {
    /// What it means for a bearer, unless it is not for them.
    fn meaning(self, bearer: Bearer) -> Option<&'static str> {
        use Bearer::{Creature, Player};
        Some(match (self, bearer) {
            (Self::Alight, Creature) => "it burns",
            (Self::Alight, Player) => "you burn",
            (Self::Fireproof, Creature) => "fire does it no harm",
            (Self::Fireproof, Player) => "fire and blasts do you no harm",

            (Self::Dazed, Creature) => "it does nothing",
            (Self::Fleeing, Creature) => "it flees",
            (Self::Stone, Creature) => {
                "it is stone: it cannot move, strike or be hurt, it forgets you, and you can squeeze past"
            }
            (Self::Pinned, Creature) => "it is pinned, and stops hunting",
            (Self::Masked, Creature) => "it passes for a white flame, and bites whoever reaches for it",
            (Self::Invulnerable, Creature) => "it cannot be hurt",
            (Self::ShyOfLight, Creature) => {
                "it will not step or strike into bright light, and backs out of it"
            }
            (Self::DrawnToFlame, Creature) => "it wakes at the sight of your lantern",
            (Self::Mirrored, Creature) => {
                "from the three tiles before it, blows do nothing and your beam is thrown back. It strikes only \
                 there, and takes a move to turn one point"
            }
            (Self::Prism, Creature) => "it throws three beams",
            (Self::NakedFlame, Creature) => "its flame sets off gas",
            (Self::Leader, Creature) => "others that follow a leader walk with it",
            (Self::ShyOfWhite, Creature) => "it never steps into white light, and backs out of it",
            (Self::Scents, Creature) => "green veils nobody from it",
            (Self::Enraged, Creature) => "it attacks the nearest other creature",
            (Self::Reeling, Creature) => "it loses its turn",
            (Self::Braced, Creature) => "a shove into something does not stop it",
            (Self::Guardian, Creature) => {
                "its hearth takes hold only when it falls, and it walks through fire"
            }
            (Self::Armoured, Creature) => "blows and slams do it no harm",
            (Self::Friendly, Creature) => "it never hunts you, and walking into it talks",
            (Self::Chilled, Creature) => "it is slowed, as in blue",
            (Self::SplitBeam, Player) => "the beam also shines red to its left, and blue to its right",
            (Self::BeamOnly, Player) => {
                "the lantern has only a beam, which outside a fight turns the way that you walk"
            }
            (Self::Homing, Player) => {
                "a thrown flame that hits a creature sets it alight, and flies back to you"
            }
            (Self::Wakeful, Player) => "nothing sleeps",
            (Self::Unrested, Player) => "stairs do not heal you",
            (Self::Unchilled, Creature) => "blue does not slow it",

            (Self::TwinBeam, Player) => "the beam also shines behind you",
            (Self::Dazzles, Player) => "a creature in your beam sees you only from the next tile",
            (Self::QuickShutter, Player) => "opening or aiming the lantern is free, once a turn",
            (Self::Unchilled, Player) => "blue does not slow you",
            (Self::Returning, Player) => {
                "a thrown flame that finds bare ground stays there, and can be taken again"
            }
            (Self::SilentInTheDark, Player) => "your steps in the dark are silent",
            (Self::Sealed, Player) => "the lantern is safe in gas and deep water, and from smothering",
            (Self::StiffShutter, Player) => "shutting the lantern takes a turn",
            (Self::Leaks, Player) => "even shut, the lantern keeps you dim",
            _ => return None,
        })
    }

    pub fn is_price(self) -> bool {
        matches!(self, Self::StiffShutter | Self::Leaks | Self::BeamOnly)
    }

    /// A clause, with no capital or full stop.
    pub fn words(self, bearer: Bearer, rules: &Rules) -> String {
        let meaning = self.meaning(bearer).unwrap_or_default();
        if self != Self::Prism {
            return meaning.to_owned();
        }
        let beams = rules.hues.prism.map(|(hue, points)| match points {
            0 => format!("{hue} ahead"),
            ..0 => format!("{hue} to its left"),
            _ => format!("{hue} to its right"),
        });
        format!("{meaning}: {}", beams.join(", "))
    }

    /// Checks that `bearer` can have it for good.
    pub fn check_suits(self, bearer: Bearer) -> Result<(), String> {
        match (self.meaning(bearer), bearer) {
            _ if self == Self::Alight => {
                Err("nobody is `alight` for good; `give` it for some turns".to_owned())
            }
            (None, Bearer::Creature) => {
                Err(format!("`{self}` is a status of the player, and not of a creature"))
            }
            (None, Bearer::Player) => {
                Err(format!("`{self}` is a status of a creature, and not of the player"))
            }
            (Some(_), _) => Ok(()),
        }
    }
}
