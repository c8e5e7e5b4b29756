//! Kinds of terrain, and the rule of each.
//!
//! To add a rule, give [`TileDef`] a key, word it in [`TileDef::words`], and read it in `game/terrain`.

use serde::{Deserialize, Serialize};

use super::{Glyph, Hue, LightSpec, Rules, Sprite, Srgb, within};
use crate::light::limits::Limit;
use crate::light::{Finish, Mirror};
use crate::source::{Name, keywords};

within! {
    mottle: f64 = Limit::between("mottle", 0.0, 1.0);
    shimmer: f64 = Limit::between("shimmer", 0.0, 1.0);
    phosphor: u32 = Limit::between("phosphor", 0.0, 1000.0);
    noise: u32 = Limit::between("noise", 0.0, 20.0);
    harm: u32 = Limit::between("harm", 0.0, 999.0);
    kindling: u32 = Limit::between("kindling", 0.0, 100.0);
    turns: u32 = Limit::between("a fire's turns", 1.0, 1000.0);
    smoke: u32 = Limit::between("smoke", 0.0, 100.0);
}

keywords! {
    /// A way off a level.
    pub enum Exit as "exit" {
        Down = "down",
        Up = "up",
        /// Stepping on it takes the First Flame. That wins, unless there is a climb to make.
        Goal = "goal",
        /// Stepping on it with the First Flame wins.
        Beacon = "beacon",
    }
}

keywords! {
    pub enum Silvering as "mirror" {
        Flat = "flat",
        Rising = "rising",
        Falling = "falling",
    }
}

keywords! {
    pub enum Vapour as "cloud" {
        Smoke = "smoke",
        Gas = "gas",
    }
}

/// How a tile burns.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a table such as { turns = 4, into = \"ash\" }")]
pub struct Fuel {
    /// How many turns a fire must burn beside it before it catches. With none, fire races across it.
    #[serde(deserialize_with = "kindling")]
    pub kindling: u32,
    #[serde(deserialize_with = "turns")]
    pub turns: u32,
    pub into: Name,
    /// How much it gives off each turn.
    #[serde(deserialize_with = "smoke")]
    pub smoke: u32,
}

impl Default for Fuel {
    fn default() -> Self {
        Self { kindling: 1, turns: 5, into: Name::new("ash"), smoke: 4 }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a table of a tile's keys")]
pub struct TileDef {
    pub glyph: Glyph,
    pub fg: Srgb,
    pub bg: Srgb,
    pub image: Option<Sprite>,
    /// How much the colour varies from tile to tile.
    #[serde(deserialize_with = "mottle")]
    pub mottle: f64,
    /// How much the colour varies with time.
    #[serde(deserialize_with = "shimmer")]
    pub shimmer: f64,
    /// The tile whose name it goes by, being that tile in other colours.
    pub variant_of: Option<Name>,

    pub opaque: bool,
    walkable: Option<bool>,
    solid: Option<bool>,
    pub exit: Option<Exit>,

    pub light: Option<LightSpec>,
    pub filter: Option<Srgb>,
    pub mirror: Option<Silvering>,
    /// The least light that its faces show.
    pub glow: Option<Srgb>,
    /// How many turns a face takes to fade after bright light has left it.
    #[serde(deserialize_with = "phosphor")]
    pub phosphor: u32,

    /// How many steps away ordinary ears hear someone step onto it.
    #[serde(deserialize_with = "noise")]
    pub noise: u32,
    /// Damage for each turn on it.
    #[serde(deserialize_with = "harm")]
    pub harm: u32,
    pub slows: bool,
    pub douses: bool,
    /// The lantern must stay shut on it.
    pub deep: bool,
    pub falls: bool,
    pub ignites: bool,
    pub burns: Option<Fuel>,
    /// What it gives off every turn.
    pub vents: Option<Vapour>,
    /// What it lets out on turning into another tile.
    pub holds: Option<Vapour>,
    /// The tiles that it turns into: underfoot, in a blast, while its runes are lit, and in fresh green light.
    pub trodden: Option<Name>,
    pub shatters: Option<Name>,
    pub opens: Option<Name>,
    pub sprouts: Option<Name>,
    /// What a wall turns into when the player walks into it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub swivels: Option<Name>,
    /// Walking into it moves it a tile on, if there is room.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub pushable: bool,
    /// Its glyph stays readable in any light.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub stands_out: bool,
}

impl TileDef {
    /// Open ground that only shows `glyph`.
    pub fn scenery(glyph: char) -> Self {
        Self { glyph: Glyph(glyph), ..Self::default() }
    }

    /// Whether a foot can be put on it, for better or worse.
    pub fn is_passable(&self) -> bool {
        self.walkable.unwrap_or(!self.opaque && !self.pushable)
    }

    /// Whether it can be stepped onto unhurt.
    pub fn is_walkable(&self) -> bool {
        self.is_passable() && self.harm == 0 && !self.falls
    }

    /// Whether it stops air, and whatever is thrown.
    pub fn is_solid(&self) -> bool {
        self.solid.unwrap_or(self.opaque)
    }

    /// The names of the tiles that it can turn into.
    pub fn successors(&self) -> impl Iterator<Item = &Name> {
        self.burns.iter().map(|fuel| &fuel.into).chain(
            [&self.trodden, &self.shatters, &self.opens, &self.sprouts, &self.swivels].into_iter().flatten(),
        )
    }

    pub fn finish(&self) -> Finish {
        Finish {
            filter: self.filter.map_or(Finish::PLAIN.filter, Srgb::linear),
            mirror: self.mirror.map(|silvering| match silvering {
                Silvering::Flat => Mirror::Flat,
                Silvering::Rising => Mirror::Rising,
                Silvering::Falling => Mirror::Falling,
            }),
            glow: self.glow.map_or(Finish::PLAIN.glow, Srgb::linear),
        }
    }

    /// Finds a key that could have no effect.
    pub(super) fn check_keys(&self) -> Result<(), &'static str> {
        if !self.opaque && (self.mirror.is_some() || self.glow.is_some() || self.phosphor > 0) {
            Err("`mirror`, `glow` and `phosphor` are for the faces of a wall; add opaque = true")
        } else if self.swivels.is_some() && self.is_passable() {
            Err("the player walks into a tile that `swivels`, so it cannot be `walkable`")
        } else if self.pushable && (self.is_passable() || self.swivels.is_some()) {
            Err("walking into a `pushable` tile moves it, so it cannot be `walkable`, or have `swivels`")
        } else if self.opaque && self.filter.is_some() {
            Err("a `filter` lets light through, so its tile cannot be `opaque`")
        } else {
            Ok(())
        }
    }

    /// Its whole rule, worded from its data so that the two cannot disagree. Plain floor has none,
    /// since sprouting is the green flame's rule.
    pub fn words(&self, rules: &Rules) -> String {
        let if_so = |is_so: bool, rule: &str| is_so.then(|| rule.to_owned());
        let sentences = [
            match (self.opaque, self.is_passable(), self.is_solid()) {
                (true, true, _) => Some("Blocks light, except while someone stands in it.".to_owned()),
                (false, false, true) => Some("Only light passes.".to_owned()),
                (false, false, false) => {
                    Some("Light, air and what is thrown pass, but feet do not.".to_owned())
                }
                _ => None,
            },
            self.exit.map(|exit| match exit {
                Exit::Goal => "Step onto it to take it.".to_owned(),
                Exit::Beacon => "Bring the First Flame here to win.".to_owned(),
                Exit::Up => "Leads up, for whoever bears the First Flame.".to_owned(),
                Exit::Down if rules.run.stairs_refuel => "Leads down, and fills the lantern.".to_owned(),
                Exit::Down => "Leads down.".to_owned(),
            }),
            self.light.as_ref().map(|light| {
                if light.intensity.is_some_and(f64::is_sign_negative) {
                    "Takes light away."
                } else {
                    "Gives light."
                }
                .to_owned()
            }),
            self.filter.map(|filter| match Hue::of_color(filter.linear()) {
                Hue::White => "Dims the light that crosses it.".to_owned(),
                hue => format!("Lets only {hue} light through."),
            }),
            self.mirror.map(|silvering| match silvering {
                Silvering::Flat => "A beam bounces off its faces.".to_owned(),
                _ => "Turns a beam round a corner.".to_owned(),
            }),
            if_so(self.swivels.is_some(), "Walk into it to turn it."),
            if_so(self.pushable, "Walk into it to push it."),
            if_so(self.glow.is_some(), "Glows, so whoever stands before it is a silhouette."),
            if_so(self.phosphor > 0, &format!("Keeps bright light, fading over {} turns.", self.phosphor)),
            if_so(self.noise == 0, "Steps on it are silent."),
            if_so(self.noise > 1, &format!("A step on it is heard {} tiles off.", self.noise)),
            if_so(self.harm > 0, &format!("Does {} harm a turn.", self.harm)),
            if_so(self.slows, "A step onto it takes two turns."),
            if_so(self.douses, "Puts fire out."),
            if_so(self.deep, "The lantern must stay shut in it."),
            if_so(self.falls, "Whoever steps here falls."),
            if_so(self.ignites, "Sets fire to what is beside it."),
            self.burns.as_ref().map(|fuel| {
                let how = ["in a flash", "readily", "slowly"][fuel.kindling.min(2) as usize];
                format!("Catches fire {how}, burns {} turns and leaves {}.", fuel.turns, fuel.into)
            }),
            self.vents.map(|vapour| format!("Gives off {vapour}.")),
            self.trodden.as_ref().map(|tile| format!("Underfoot, it turns to {tile}.")),
            self.holds.map(|vapour| format!("Breaking or burning it lets out {vapour}.")),
            if_so(self.shatters.is_some(), "A blast breaks it."),
            if_so(
                self.opens.is_some(),
                "Open while its runes are lit in their hues, and for good once you pass.",
            ),
        ];
        Vec::from_iter(sentences.into_iter().flatten()).join(" ")
    }
}

impl Default for TileDef {
    fn default() -> Self {
        Self {
            glyph: Glyph(' '),
            fg: Srgb::hex(0xe0d8cc),
            bg: Srgb::hex(0x625f5c),
            image: None,
            mottle: 0.0,
            shimmer: 0.0,
            variant_of: None,
            opaque: false,
            walkable: None,
            solid: None,
            exit: None,
            light: None,
            filter: None,
            mirror: None,
            glow: None,
            phosphor: 0,
            noise: 1,
            harm: 0,
            slows: false,
            douses: false,
            deep: false,
            falls: false,
            ignites: false,
            burns: None,
            vents: None,
            holds: None,
            trodden: None,
            shatters: None,
            opens: None,
            sprouts: None,
            swivels: None,
            pushable: false,
            stands_out: false,
        }
    }
}
