//! Tools, which are thrown and used up, and the lenses and wicks that are worn for good.

use std::collections::BTreeMap;
use std::mem::take;

use serde::{Deserialize, Serialize};

use super::creature::MOST_PARTS;
use super::parts::{Bearer, Effect, Effects, Reaction, Status, Target};
use super::shorthand::Shorthand;
use super::{Glyph, Hue, Measure, Rules, Sprite, Srgb, Vapour, within};
use crate::light::limits::Limit;
use crate::source::{Name, capitalised};

within! {
    noise: u32 = Limit::between("noise", 0.0, 20.0);
    night: u32 = Limit::between("night", 2.0, 30.0);
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a table of an item's keys")]
pub struct ItemDef {
    pub glyph: Glyph,
    #[serde(alias = "colour")]
    pub color: Srgb,
    pub image: Option<Sprite>,

    /// What it is for, in a few words. Without it, those are worked out from its parts.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub summary: String,
    /// It takes no room and is never thrown. The player only counts it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub keep: bool,
    /// What it does where it lands.
    #[serde(deserialize_with = "Effects::as_a_list")]
    pub thrown: Vec<Effect>,
    /// How many steps away ordinary ears hear it land, if that is not the usual.
    #[serde(deserialize_with = "noise", skip_serializing_if = "Option::is_none")]
    pub noise: Option<u32>,

    // With any of these, it is worn.
    pub changes: BTreeMap<Measure, i16>,
    pub statuses: Vec<Status>,
    pub reactions: Vec<Reaction>,
    pub tint: Option<Hue>,
    /// It is a lantern that a run can start with.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub kit: bool,
    /// It is the rule that this night adds to those before it.
    #[serde(deserialize_with = "night", skip_serializing_if = "Option::is_none")]
    pub night: Option<u32>,

    // The short keys. `spell_out` turns them into parts, and empties them.
    #[serde(skip_serializing)]
    holds: Option<Vapour>,
    #[serde(skip_serializing)]
    spills: Option<Name>,
    #[serde(skip_serializing)]
    places: Option<Name>,
    #[serde(skip_serializing)]
    effects: Vec<Name>,
    #[serde(skip_serializing)]
    knacks: Vec<Name>,
}

impl Default for ItemDef {
    fn default() -> Self {
        Self {
            glyph: Glyph('!'),
            color: Srgb::hex(0xff70d0),
            image: None,
            summary: String::new(),
            keep: false,
            thrown: Vec::new(),
            noise: None,
            changes: BTreeMap::new(),
            statuses: Vec::new(),
            reactions: Vec::new(),
            tint: None,
            kit: false,
            night: None,
            holds: None,
            spills: None,
            places: None,
            effects: Vec::new(),
            knacks: Vec::new(),
        }
    }
}

impl ItemDef {
    pub fn is_worn(&self) -> bool {
        !(self.changes.is_empty()
            && self.statuses.is_empty()
            && self.reactions.is_empty()
            && self.tint.is_none())
            || self.kit
            || self.night.is_some()
    }

    pub fn is_a_tool(&self) -> bool {
        !self.is_worn() && !self.keep
    }

    /// Whether it is a lens or a wick, which shrines offer.
    pub fn is_offered(&self) -> bool {
        self.is_worn() && self.can_be_found()
    }

    /// Kits and the rules of nights are only ever started with.
    pub fn can_be_found(&self) -> bool {
        !self.kit && self.night.is_none()
    }

    /// Whether wearing it as well as `other` would change nothing.
    pub fn adds_nothing_to(&self, other: &Self) -> bool {
        self.changes.is_empty()
            && self.tint.is_none()
            && self.statuses.iter().all(|status| other.statuses.contains(status))
            && self.reactions.iter().all(|reaction| other.reactions.contains(reaction))
    }

    pub fn effects(&self) -> impl Iterator<Item = &Effect> {
        self.thrown
            .iter()
            .flat_map(Effect::with_its_branches)
            .chain(self.reactions.iter().flat_map(Reaction::all_effects))
    }

    /// The tiles that it leaves on the ground.
    pub fn tiles(&self) -> impl Iterator<Item = &Name> {
        self.effects().filter_map(Effect::tile)
    }

    /// Turns the short keys into the parts that they stand for, and checks that the parts fit together.
    pub(super) fn spell_out(&mut self, shorthand: &Shorthand) -> Result<(), String> {
        let listed = self.thrown.len();
        self.thrown.extend(self.holds.take().map(Effect::LetOut));
        self.thrown
            .extend(self.spills.take().map(|tile| Effect::Spill { tile, steps: shorthand.spill_steps }));
        self.thrown.extend(self.places.take().map(|tile| Effect::Spill { tile, steps: 0 }));
        for name in take(&mut self.effects) {
            self.thrown.push(shorthand.of_effect(&name)?.clone());
        }
        for name in take(&mut self.knacks) {
            let parts = shorthand.of_knack(&name)?;
            self.statuses.extend_from_slice(&parts.statuses);
            self.reactions.extend_from_slice(&parts.reactions);
        }
        if listed.max(self.reactions.len()) > MOST_PARTS {
            return Err(format!("an item has at most {MOST_PARTS} parts of each sort"));
        } else if self.keep && (self.is_worn() || !self.thrown.is_empty()) {
            return Err("an item with `keep` is only counted, so it cannot also be thrown or worn".to_owned());
        } else if self.is_worn() && !self.thrown.is_empty() {
            return Err(
                "an item with `changes`, `statuses`, `reactions`, `knacks` or `tint` is worn, so it cannot \
                        also be thrown"
                    .to_owned(),
            );
        }
        self.statuses.iter().try_for_each(|status| status.check_suits(Bearer::Player))?;
        self.thrown.iter().try_for_each(|effect| effect.check(Target::Landing))?;
        self.reactions.iter().try_for_each(|reaction| reaction.check(Bearer::Player))
    }

    /// Its whole rule, worded from its data: first what it gives, and then what it costs.
    pub(super) fn words(&self, rules: &Rules, beam_angle: f32) -> String {
        if self.keep {
            return self.summary.clone();
        }
        let mut sentences = Vec::from_iter(self.thrown.chunk_by(Effect::eq).map(|same| {
            let times = if same.len() > 1 { format!(", {} times", same.len()) } else { String::new() };
            format!("Thrown, {}{times}.", same[0].words(Target::Landing))
        }));
        if let Some(noise) = self.noise.filter(|&noise| noise > rules.noise.landing) {
            sentences.push(format!("Thrown, it draws whatever hears it, {noise} tiles off or more."));
        }
        sentences.extend(self.tint.map(|hue| format!("Your beam is always {hue}.")));
        sentences.extend(self.reactions.iter().map(|reaction| reaction.words(Bearer::Player)));

        let of_status = |status: Status| format!("{}.", capitalised(&status.words(Bearer::Player, rules)));
        let (prices, gifts): (Vec<Status>, _) = self.statuses.iter().partition(|status| status.is_price());
        let mut changes = Vec::from_iter(&self.changes);
        changes.sort_by_key(|&(measure, &by)| !measure.is_gain(by));
        sentences.extend(gifts.into_iter().map(of_status));
        sentences.extend(changes.into_iter().map(|(measure, &by)| measure.words(by, beam_angle)));
        sentences.extend(prices.into_iter().map(of_status));
        sentences.join(" ")
    }
}
