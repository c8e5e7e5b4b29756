//! Kinds of creature, as data composed of traits.
//!
//! To add a trait, name it in [`Trait`], word its rule in [`Trait::rule`], and ask for it with
//! [`CreatureDef::has`] in the rule that it changes.

use serde::{Deserialize, Serialize};

use super::{Glyph, LightSpec, Sprite, Srgb, TileDef, Vapour, within};
use crate::light::Rgb;
use crate::light::limits::Limit;
use crate::source::{Name, keywords};

/// What bright light does to one that withers, and the dark to one that mends, each turn.
pub const WITHERING: u32 = 1;
pub const MENDING: u32 = 2;
/// The turns of fuel that smothering takes from the lantern.
pub const SMOTHERED_FUEL: u32 = 25;

within! {
    health: u32 = Limit::between("health", 1.0, 999.0);
    damage: u32 = Limit::between("damage", 0.0, 999.0);
    pace: u32 = Limit::between("pace", 0.0, 4.0);
    ears: u32 = Limit::between("ears", 0.0, 12.0);
    range: u32 = Limit::between("range", 1.0, 20.0);
    flames: u32 = Limit::between("flames", 0.0, 9.0);
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a table of a creature's keys")]
pub struct CreatureDef {
    pub glyph: Glyph,
    #[serde(alias = "colour")]
    pub color: Srgb,
    pub image: Option<Sprite>,
    /// Its rule in a few words, for the sidebar.
    pub summary: String,
    /// What a player whom it killed might have done.
    pub advice: String,
    #[serde(deserialize_with = "health")]
    pub health: u32,
    #[serde(deserialize_with = "damage")]
    pub damage: u32,
    /// Moves in a turn while it hunts. A blow ends its turn.
    #[serde(deserialize_with = "pace")]
    pub pace: u32,
    pub gait: Gait,
    pub attack: Attack,
    /// Of an arrow or a charge.
    #[serde(deserialize_with = "range")]
    pub range: u32,
    pub eyes: Eyes,
    /// How many tiles away it hears a footstep. Louder sounds carry farther.
    #[serde(deserialize_with = "ears")]
    pub ears: u32,
    pub light: Option<LightSpec>,
    /// How many white flames it starts with.
    #[serde(deserialize_with = "flames")]
    pub flames: u32,
    /// What it gives off every turn, and what it lets out on dying.
    pub vents: Option<Vapour>,
    pub holds: Option<Vapour>,
    /// The tile that it leaves behind it.
    pub trail: Option<Name>,
    pub traits: Vec<Trait>,
}

impl Default for CreatureDef {
    fn default() -> Self {
        Self {
            glyph: Glyph('x'),
            color: Srgb::hex(0xffffff),
            image: None,
            summary: String::new(),
            advice: String::new(),
            health: 4,
            damage: 1,
            pace: 1,
            gait: Gait::Walks,
            attack: Attack::Blow,
            range: 7,
            eyes: Eyes::All,
            ears: 1,
            light: None,
            flames: 0,
            vents: None,
            holds: None,
            trail: None,
            traits: Vec::new(),
        }
    }
}

impl CreatureDef {
    pub fn has(&self, wanted: Trait) -> bool {
        self.traits.contains(&wanted)
    }

    /// Whether light is what keeps it off.
    pub fn is_stopped_by_light(&self) -> bool {
        self.has(Trait::ShunsLight) || self.has(Trait::StoneWhileLit)
    }

    pub(super) fn check_keys(&self) -> Result<(), &'static str> {
        if self.gait == Gait::Clings && self.attack == Attack::Charge {
            Err("a creature that `clings` to walls cannot `charge`")
        } else {
            Ok(())
        }
    }

    /// The creature's whole rule, worded from its data so that the two cannot disagree.
    pub fn rules(&self) -> String {
        let Self { health, damage, range, .. } = *self;
        let if_so = |is_so: bool, rule: &str| is_so.then(|| rule.to_owned());
        let sentences = [
            Some(match self.attack {
                _ if damage == 0 => format!("Health {health}. Does no harm itself."),
                Attack::Blow => format!("Health {health}, blows {damage}."),
                Attack::Arrow => format!(
                    "Health {health}, blows and arrows {damage}. Draws for a turn, and then shoots up to \
                     {range} tiles if you are still in bright light. The first body in the way is hit."
                ),
                Attack::Charge => format!(
                    "Health {health}. Marks a line for a turn, and then charges {range} tiles down it, into \
                     anyone or anything, for {damage}. A wall dazes it."
                ),
            }),
            if_so(self.pace == 0, "Never moves."),
            if_so(self.pace > 1, &format!("Hunts at {} moves a turn.", self.pace)),
            match self.gait {
                Gait::Walks => None,
                Gait::Flies => Some("Flies over any ground.".to_owned()),
                Gait::Swims => Some("Never leaves the water.".to_owned()),
                Gait::Clings => Some("Lives on wall faces, and takes their light.".to_owned()),
            },
            match self.eyes {
                Eyes::All => None,
                Eyes::None => Some("Blind.".to_owned()),
                channel => Some(format!("Sees only {channel} light, and the {channel} in white.")),
            },
            if_so(self.ears == 0, "Deaf."),
            if_so(self.ears > 1, &format!("Hears a step {} tiles off.", self.ears)),
            if_so(self.flames > 0, &format!("Flames that it drops when it dies: {}.", self.flames)),
            self.vents.map(|vapour| format!("Gives off {vapour}.")),
            self.holds.map(|vapour| format!("Lets out {vapour} when it dies.")),
            self.trail.as_ref().map(|tile| format!("Leaves {tile} behind it.")),
        ];
        let traits = self.traits.iter().map(|quality| quality.rule());
        Vec::from_iter(sentences.into_iter().flatten().chain(traits)).join(" ")
    }
}

keywords! {
    pub enum Gait as "gait" {
        Walks = "walks",
        Flies = "flies",
        Swims = "swims",
        Clings = "clings",
    }
}

impl Gait {
    /// Whether it can cross `tile`. One that clings goes along the walls beside what it can cross.
    pub fn can_cross(self, tile: &TileDef) -> bool {
        match self {
            Self::Walks => tile.is_walkable(),
            Self::Flies | Self::Clings => tile.is_passable() || !(tile.opaque || tile.is_solid()),
            Self::Swims => tile.is_walkable() && tile.douses,
        }
    }
}

keywords! {
    pub enum Attack as "attack" {
        Blow = "blow",
        Arrow = "arrow",
        Charge = "charge",
    }
}

keywords! {
    /// Which channels of light a creature sees by.
    pub enum Eyes as "kind of eyes" {
        All = "all",
        Red = "red",
        Green = "green",
        Blue = "blue",
        None = "none",
    }
}

impl Eyes {
    /// The part of `light` that these eyes take in.
    pub fn filter(self, light: Rgb) -> Rgb {
        match self {
            Self::All => light,
            Self::Red => Rgb::grey(light.r),
            Self::Green => Rgb::grey(light.g),
            Self::Blue => Rgb::grey(light.b),
            Self::None => Rgb::BLACK,
        }
    }
}

keywords! {
    pub enum Trait as "trait" {
        Patrols = "patrols",
        Calls = "calls",
        Loud = "loud",
        Leads = "leads",
        HangsBack = "hangs back",
        StrikesAndFlees = "strikes and flees",

        ShunsLight = "shuns light",
        StoneWhileLit = "stone while lit",
        HurtOnlyWhileLit = "hurt only while lit",
        WithersInLight = "withers in light",
        MendsInTheDark = "mends in the dark",
        SplitsLight = "splits light",
        Mirrored = "mirrored",
        Sweeps = "sweeps",

        SeeksFlame = "seeks flame",
        Smothers = "smothers",
        Bursts = "bursts",
        EatsFlames = "eats flames",
        Relights = "relights",
        PassesForAFlame = "passes for a flame",
        NakedFlame = "naked flame",
        Fireproof = "fireproof",
        Kindles = "kindles",
    }
}

impl Trait {
    fn rule(self) -> String {
        let rule = match self {
            Self::Patrols => "Walks a round.",
            Self::Calls => "Calls the others when it starts to hunt.",
            Self::Loud => "You hear it move.",
            Self::Leads => "Those near it that shun light walk with it.",
            Self::HangsBack => "Comes no nearer than two tiles.",
            Self::StrikesAndFlees => "After a blow it flees for two turns.",
            Self::ShunsLight => {
                "Will not step or strike into bright light, and backs out of it. Your beam pins it, and it \
                 stops hunting."
            }
            Self::StoneWhileLit => {
                "While lit it is stone: it cannot move, strike or be hurt, it forgets you, and you can squeeze past."
            }
            Self::HurtOnlyWhileLit => "Can be hurt only while it is lit.",
            Self::WithersInLight => return format!("Loses {WITHERING} a turn in bright light."),
            Self::MendsInTheDark => return format!("Heals {MENDING} a turn in the dark."),
            Self::SplitsLight => {
                "In bright white light it throws three beams: red ahead, green to its left and blue to its right."
            }
            Self::Mirrored => {
                "From the three tiles before it, blows do nothing and your beam is thrown back. It strikes only \
                 there, and takes a move to turn one point."
            }
            Self::Sweeps => "Its light turns one point clockwise every other turn.",
            Self::SeeksFlame => {
                "Wakes at the sight of your lantern, and makes for the nearest flame it sees."
            }
            Self::Smothers => {
                return format!(
                    "Dies in putting a flame out, or in taking {SMOTHERED_FUEL} turns from yours."
                );
            }
            Self::Bursts => "Dies on reaching a flame.",
            Self::EatsFlames => {
                "Smells flames through walls and eats them. Its blow takes a spare. It drops them all when it dies."
            }
            Self::Relights => "Relights the empty holders that it sees, while it has flames.",
            Self::PassesForAFlame => "Passes for a white flame, and bites whoever reaches for it.",
            Self::NakedFlame => "Its flame sets off gas.",
            Self::Fireproof => "Fire does it no harm.",
            Self::Kindles => "Sets alight whatever it strikes or treads on.",
        };
        rule.to_owned()
    }
}
