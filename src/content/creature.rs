//! A kind of creature: a body, and the [parts](super::parts) that make its rule.

use std::mem::take;

use serde::{Deserialize, Serialize};

use super::body::Sweep;
use super::parts::{
    Arrow, Attack, Bearer, Behaviour, Blow, Charge, Condition, Effect, Reaction, Standing, Status, Trigger,
};
use super::shorthand::Shorthand;
use super::{Eyes, Gait, Glyph, LightSpec, Rules, Sound, Speech, Sprite, Srgb, Vapour, within};
use crate::light::limits::Limit;
use crate::source::{Name, keywords};

/// In each of a definition's lists.
pub(super) const MOST_PARTS: usize = 32;

within! {
    health: u32 = Limit::between("health", 1.0, 999.0);
    damage: u32 = Limit::between("damage", 0.0, 999.0);
    pace: u32 = Limit::between("pace", 0.0, 4.0);
    ears: u32 = Limit::between("ears", 0.0, 12.0);
    footfall: u32 = Limit::between("footfall", 0.0, 20.0);
    range: u32 = Limit::between("range", 1.0, 20.0);
    flames: u32 = Limit::between("flames", 0.0, 9.0);
    pack: u32 = Limit::between("pack", 1.0, 4.0);
}

keywords! {
    pub enum AttackName as "attack" {
        Blow = "blow",
        Arrow = "arrow",
        Charge = "charge",
    }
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
    /// What is told as it comes to a hearth or after the First Flame, or as another kind becomes it.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub entrance: String,
    /// What it sounds like, at its entrance and as it marks a blow.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cry: Option<Sound>,
    /// When the player walks into it, it says the first of these that it may.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub says: Vec<Speech>,

    #[serde(deserialize_with = "health")]
    pub health: u32,
    /// Moves in a turn while it hunts. An attack ends its turn.
    #[serde(deserialize_with = "pace")]
    pub pace: u32,
    pub gait: Gait,
    pub eyes: Eyes,
    /// How many tiles away it hears a footstep. Louder sounds carry farther.
    #[serde(deserialize_with = "ears")]
    pub ears: u32,
    /// How many tiles away the player hears it move, on any ground.
    #[serde(deserialize_with = "footfall")]
    pub footfall: u32,
    pub light: Option<LightSpec>,
    pub sweep: Option<Sweep>,
    /// How many white flames it starts with.
    #[serde(deserialize_with = "flames")]
    pub flames: u32,
    /// The tile that it leaves behind it.
    pub trail: Option<Name>,
    /// How many come together to a generated hearth.
    #[serde(deserialize_with = "pack", skip_serializing_if = "Option::is_none")]
    pub pack: Option<u32>,

    behaviours: Option<Vec<Behaviour>>,
    attacks: Option<Vec<Attack>>,
    pub statuses: Vec<Standing>,
    pub reactions: Vec<Reaction>,

    // The short keys. `spell_out` turns them into parts, and empties them.
    #[serde(skip_serializing)]
    traits: Vec<Name>,
    #[serde(skip_serializing)]
    attack: Option<AttackName>,
    #[serde(skip_serializing, deserialize_with = "damage")]
    damage: Option<u32>,
    #[serde(skip_serializing, deserialize_with = "range")]
    range: Option<u32>,
    #[serde(skip_serializing)]
    vents: Option<Vapour>,
    #[serde(skip_serializing)]
    holds: Option<Vapour>,
}

impl Default for CreatureDef {
    fn default() -> Self {
        Self {
            glyph: Glyph('x'),
            color: Srgb::hex(0xffffff),
            image: None,
            summary: String::new(),
            advice: String::new(),
            entrance: String::new(),
            cry: None,
            says: Vec::new(),
            health: 4,
            pace: 1,
            gait: Gait::Walks,
            eyes: Eyes::All,
            ears: 1,
            footfall: 0,
            light: None,
            sweep: None,
            flames: 0,
            trail: None,
            pack: None,
            behaviours: None,
            attacks: None,
            statuses: Vec::new(),
            reactions: Vec::new(),
            traits: Vec::new(),
            attack: None,
            damage: None,
            range: None,
            vents: None,
            holds: None,
        }
    }
}

impl CreatureDef {
    pub fn behaviours(&self) -> &[Behaviour] {
        self.behaviours.as_deref().unwrap_or_default()
    }

    pub fn attacks(&self) -> &[Attack] {
        self.attacks.as_deref().unwrap_or_default()
    }

    /// Whether it has this status, always or at times.
    pub fn can_be(&self, status: Status) -> bool {
        self.statuses.iter().any(|standing| standing.is == status)
    }

    pub fn is_only_while(&self, status: Status, condition: Condition) -> bool {
        let mut standings = self.statuses.iter().filter(|standing| standing.is == status).peekable();
        standings.peek().is_some() && standings.all(|standing| standing.conditions == [condition])
    }

    /// Whether it has this status at all times but under `condition`.
    pub fn is_except_while(&self, status: Status, condition: Condition) -> bool {
        self.statuses.iter().any(|standing| standing.is == status && standing.unless == [condition])
    }

    /// The kind that it becomes in place of dying.
    pub fn next_phase(&self) -> Option<&Name> {
        let on_death = self.reactions.iter().filter(|reaction| reaction.on == Trigger::Death);
        on_death.flat_map(|reaction| &reaction.effects).find_map(|effect| match effect {
            Effect::Become(kind) => Some(kind),
            _ => None,
        })
    }

    /// What it does each turn under `condition`, in a word or two, if that bears on its health.
    pub fn reaction_to(&self, condition: Condition) -> Option<&'static str> {
        let reactions = self
            .reactions
            .iter()
            .filter(|reaction| reaction.on == Trigger::Turn && reaction.conditions == [condition]);
        reactions.flat_map(|reaction| &reaction.effects).find_map(|effect| match effect {
            Effect::Heal(_) => Some("heals in it"),
            Effect::Harm { .. } => Some("withers in it"),
            _ => None,
        })
    }

    pub fn effects(&self) -> impl Iterator<Item = &Effect> {
        self.reactions
            .iter()
            .flat_map(Reaction::all_effects)
            .chain(self.says.iter().flat_map(Speech::effects))
    }

    /// What its worst attack does.
    pub fn damage(&self) -> u32 {
        self.attacks().iter().map(|attack| attack.damage()).max().unwrap_or(0)
    }

    /// What its blow does, or 0 if it has none.
    pub fn blow(&self) -> u32 {
        self.attacks().iter().find(|attack| matches!(attack, Attack::Blow(_))).map_or(0, |blow| blow.damage())
    }

    /// How far off it can attack.
    pub fn range(&self) -> u32 {
        self.attacks().iter().map(|attack| attack.range()).max().unwrap_or(1)
    }

    pub fn shoots(&self) -> bool {
        self.attacks().iter().any(|attack| matches!(attack, Attack::Arrow(_) | Attack::Bolt(_)))
    }

    /// Whether it has a blow that is light enough to land without a mark.
    pub fn bites(&self, rules: &Rules) -> bool {
        let is_a_bite =
            |attack: &Attack| matches!(attack, Attack::Blow(blow) if !rules.blows.is_marked(blow.damage));
        self.attacks().iter().any(is_a_bite)
    }

    pub fn charges(&self) -> bool {
        self.attacks().iter().any(|attack| matches!(attack, Attack::Charge(_)))
    }

    fn place_of_fighting(&self) -> Option<usize> {
        self.behaviours().iter().position(|behaviour| matches!(behaviour, Behaviour::Fights(_)))
    }

    pub fn wanders(&self) -> bool {
        self.behaviours().iter().any(|behaviour| matches!(behaviour, Behaviour::Wanders(_)))
    }

    pub fn attacks_hearths(&self) -> bool {
        self.behaviours().iter().any(|behaviour| matches!(behaviour, Behaviour::AttacksHearths(_)))
    }

    pub fn is_friendly(&self) -> bool {
        self.can_be(Status::Friendly)
    }

    pub fn calls(&self) -> bool {
        self.effects().any(|effect| matches!(effect, Effect::Call(_)))
    }

    /// Whether white light can keep it from doing any harm.
    pub fn is_cowed_by_white(&self) -> bool {
        self.can_be(Status::ShyOfWhite) && self.range() <= 1
    }

    /// Whether light is what keeps it off.
    pub fn is_stopped_by_light(&self) -> bool {
        [Status::ShyOfLight, Status::ShyOfWhite, Status::Stone].into_iter().any(|status| self.can_be(status))
    }

    /// Turns the short keys into the parts that they stand for, and checks that the parts fit together.
    pub(super) fn spell_out(&mut self, shorthand: &Shorthand) -> Result<(), String> {
        if self.behaviours.is_some() && !self.traits.is_empty() {
            return Err(
                "`traits` choose a creature's behaviours, so give `traits` or `behaviours`, not both".into(),
            );
        }
        let mut behaviours = Vec::new();
        for parts in shorthand.of_traits(&take(&mut self.traits))? {
            behaviours.extend_from_slice(&parts.behaviours);
            self.statuses.extend_from_slice(&parts.statuses);
            self.reactions.extend_from_slice(&parts.reactions);
            self.footfall = self.footfall.max(parts.footfall);
            self.sweep = self.sweep.or(parts.sweep);
        }
        self.behaviours.get_or_insert(behaviours);
        self.reactions
            .extend(self.vents.take().map(|vapour| Reaction::always(Trigger::Turn, Effect::Vent(vapour))));
        self.reactions
            .extend(self.holds.take().map(|vapour| Reaction::always(Trigger::Death, Effect::LetOut(vapour))));
        self.spell_out_attacks(shorthand)?;
        self.check_parts()
    }

    fn spell_out_attacks(&mut self, shorthand: &Shorthand) -> Result<(), String> {
        let (name, damage, range) = (self.attack.take(), self.damage.take(), self.range.take());
        if self.attacks.is_some() && (name.is_some() || damage.is_some() || range.is_some()) {
            return Err(
                "`attack`, `damage` and `range` are short for `attacks`, so give them or it, not both".into(),
            );
        }
        let (damage, range) = (damage.unwrap_or(shorthand.damage), range.unwrap_or(shorthand.range));
        let mut attacks = match name {
            Some(AttackName::Arrow) => vec![Attack::Arrow(Arrow { damage, range })],
            Some(AttackName::Charge) => {
                vec![Attack::Charge(Charge { damage, range, dazed: shorthand.dazed_by_a_wall })]
            }
            Some(AttackName::Blow) | None => Vec::new(),
        };
        if damage > 0 {
            attacks.push(Attack::Blow(Blow { damage }));
        }
        self.attacks.get_or_insert(attacks);
        Ok(())
    }

    fn check_parts(&self) -> Result<(), String> {
        let lengths = [
            self.behaviours().len(),
            self.attacks().len(),
            self.statuses.len(),
            self.reactions.len(),
            self.says.len(),
        ];
        if lengths.into_iter().any(|length| length > MOST_PARTS) {
            return Err(format!("a creature has at most {MOST_PARTS} parts of each sort"));
        } else if !self.says.is_empty() && !self.is_friendly() {
            return Err("the player strikes any creature that is not friendly, so `says` needs traits = [\"friendly\"]".to_owned());
        } else if self.gait == Gait::Clings && self.charges() {
            return Err("a creature that `clings` to walls cannot `charge`".to_owned());
        }
        let hunts = self.behaviours().iter().position(|behaviour| matches!(behaviour, Behaviour::Hunts(_)));
        if hunts.is_some() && self.place_of_fighting() > hunts {
            return Err(
                "a creature that `hunts` before it `fights` would never fight; put `fights` first".to_owned()
            );
        }
        self.statuses.iter().try_for_each(Standing::check)?;
        self.says.iter().try_for_each(Speech::check)?;
        self.reactions.iter().try_for_each(|reaction| reaction.check(Bearer::Creature))
    }

    /// The creature's whole rule, worded from its data so that the two cannot disagree.
    pub fn words(&self, rules: &Rules) -> String {
        if self.is_friendly() {
            return format!("Friendly.{}", if self.says.is_empty() { "" } else { " Walk into it to talk." });
        }
        let mut sentences = vec![format!("Health {}.", self.health)];
        if self.attacks().is_empty() {
            sentences.push("Does no harm itself.".to_owned());
        } else if self.place_of_fighting().is_some() || self.attacks_hearths() || self.can_be(Status::Masked)
        {
            sentences.extend(self.attacks().iter().rev().map(|attack| attack.words(rules)));
        } else {
            sentences.push("Never fights.".to_owned());
        }
        sentences.extend(self.body_words());
        sentences.extend(self.statuses.iter().map(|standing| standing.words(rules)));
        sentences.extend(self.behaviours().iter().filter_map(|behaviour| behaviour.words()));
        sentences.extend(self.reactions.iter().map(|reaction| reaction.words(Bearer::Creature)));
        sentences.join(" ")
    }

    fn body_words(&self) -> impl Iterator<Item = String> {
        let pace = match self.pace {
            0 => Some("Never moves.".to_owned()),
            1 => None,
            pace => Some(format!("Hunts at {pace} moves a turn.")),
        };
        let gait = match self.gait {
            Gait::Walks => None,
            Gait::Flies => Some("Flies over any ground.".to_owned()),
            Gait::Swims => Some("Never leaves the water.".to_owned()),
            Gait::Clings => Some("Lives on wall faces, and takes their light.".to_owned()),
        };
        let eyes = match self.eyes {
            Eyes::All => None,
            Eyes::None => Some("Blind.".to_owned()),
            channel => Some(format!("Sees only {channel} light, and the {channel} in white.")),
        };
        let ears = match self.ears {
            0 => Some("Deaf.".to_owned()),
            1 => None,
            ears => Some(format!("Hears a step {ears} tiles off.")),
        };
        let footfall = (self.footfall > 0).then(|| "You hear it move.".to_owned());
        let sweep = self.sweep.map(|sweep| match sweep {
            Sweep { points: 1, every: 2 } => {
                "Its light turns one point clockwise every other turn.".to_owned()
            }
            Sweep { points, every } => {
                format!("Its light turns {}° clockwise every {every} turns.", 45 * points)
            }
        });
        let flames =
            (self.flames > 0).then(|| format!("Flames that it drops when it dies: {}.", self.flames));
        let trail = self.trail.as_ref().map(|tile| format!("Leaves {tile} behind it."));
        [pace, gait, eyes, ears, footfall, sweep, flames, trail].into_iter().flatten()
    }
}
