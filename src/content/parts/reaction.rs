//! `on` something that happens, `if` some conditions hold, `do` some effects.

use serde::{Deserialize, Serialize};

use super::{Bearer, Condition, Effect, Effects, Target};
use crate::source::{capitalised, keywords};

const MOST_EFFECTS: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(
    deny_unknown_fields,
    expecting = "a table such as { on = \"turn\", if = [\"dark\"], do = [{ heal = 2 }] }"
)]
pub struct Reaction {
    pub on: Trigger,
    /// Whom the conditions and the effects are about.
    #[serde(default)]
    pub to: Whom,
    #[serde(default, rename = "if")]
    pub conditions: Vec<Condition>,
    /// It does not happen if all of these hold.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unless: Vec<Condition>,
    #[serde(rename = "do", deserialize_with = "Effects::as_a_list")]
    pub effects: Vec<Effect>,
    /// Whether each creature does it only the first time.
    #[serde(default)]
    pub once: bool,
}

keywords! {
    /// Something that happens to whoever has the reaction.
    pub enum Trigger as "trigger" {
        /// A turn ends.
        Turn = "turn",
        /// They have struck a blow.
        Blow = "blow",
        /// They were hurt, and live.
        Hurt = "hurt",

        Hunt = "hunt",
        Step = "step",
        Death = "death",

        /// The player has killed with a blow.
        Kill = "kill",
        /// A turn ends. The player's reaction happens once for each creature, which is then the foe.
        FoesTurn = "foe's turn",
        // The rest are the player's too, and all but the first have a foe.
        Kindle = "kindle",
        Shove = "shove",
        Slam = "slam",
        /// A thrown flame has hit the foe.
        Throw = "throw",
        /// The foe has hit the player.
        Bitten = "bitten",
        HearthHit = "hearth hit",
        /// The foe has come in answer to a hearth.
        Answer = "answer",
        FoesDeath = "foe's death",
    }
}

keywords! {
    #[derive(Default)]
    pub enum Whom as "target" {
        #[default]
        Itself = "self",
        /// To a creature, that is always the player.
        Foe = "foe",
    }
}

impl Trigger {
    /// When it happens, unless it never does to this bearer.
    fn words(self, bearer: Bearer) -> Option<&'static str> {
        Some(match (self, bearer) {
            (Self::Turn, _) => "each turn",
            (Self::Blow, Bearer::Creature) => "after its blow",
            (Self::Hurt, Bearer::Creature) => "when it is hurt",
            (Self::Hunt, Bearer::Creature) => "when it starts to hunt",
            (Self::Step, Bearer::Creature) => "where it steps",
            (Self::Death, Bearer::Creature) => "when it dies",
            (Self::Blow, Bearer::Player) => "after your blow",
            (Self::Hurt, Bearer::Player) => "when you are hurt",
            (Self::Kill, Bearer::Player) => "after each kill by a blow",
            (Self::FoesTurn, Bearer::Player) => "each turn that a creature is",
            (Self::Kindle, Bearer::Player) => "when you kindle a hearth",
            (Self::Shove, Bearer::Player) => "after you shove a creature",
            (Self::Slam, Bearer::Player) => "when a creature is slammed",
            (Self::Throw, Bearer::Player) => "when your thrown flame hits a creature",
            (Self::Bitten, Bearer::Player) => "when a creature hits you",
            (Self::HearthHit, Bearer::Player) => "when a creature hits the hearth",
            (Self::Answer, Bearer::Player) => "when a creature answers a hearth",
            (Self::FoesDeath, Bearer::Player) => "when a creature dies",
            _ => return None,
        })
    }
}

impl Reaction {
    pub fn always(on: Trigger, effect: Effect) -> Self {
        Self {
            on,
            to: Whom::Itself,
            conditions: Vec::new(),
            unless: Vec::new(),
            effects: vec![effect],
            once: false,
        }
    }

    fn target(&self, bearer: Bearer) -> Target {
        match (bearer, self.to) {
            (Bearer::Creature, Whom::Itself) | (Bearer::Player, Whom::Foe) => Target::Creature,
            (Bearer::Creature, Whom::Foe) | (Bearer::Player, Whom::Itself) => Target::Player,
        }
    }

    /// All that it may do, whichever way each `if` among its effects goes.
    pub fn all_effects(&self) -> impl Iterator<Item = &Effect> {
        self.effects.iter().flat_map(Effect::with_its_branches)
    }

    /// If it happens only once in so many turns, how many more must end before it next may.
    pub fn turns_to_go(&self, turn: u32) -> Option<u32> {
        self.conditions.iter().find_map(|condition| match *condition {
            Condition::Every(turns @ 2..) => Some(turns - turn % turns),
            _ => None,
        })
    }

    /// Finds a reaction that could never happen, or do nothing.
    pub fn check(&self, bearer: Bearer) -> Result<(), String> {
        let (on, is_worn) = (self.on, bearer == Bearer::Player);
        if on.words(bearer).is_none() {
            return Err(format!(
                "`{on}` is a trigger for {}",
                if is_worn { "creatures" } else { "worn items" }
            ));
        } else if is_worn
            && self.to == Whom::Foe
            && matches!(on, Trigger::Turn | Trigger::Hurt | Trigger::Kill | Trigger::Kindle)
        {
            return Err(format!("on `{on}` the player has no one `foe`, so leave `to` out"));
        } else if is_worn && self.once {
            return Err("only a creature's reaction can happen just `once`".to_owned());
        } else if !(1..=MOST_EFFECTS).contains(&self.effects.len()) {
            return Err(format!("a reaction must `do` from 1 to {MOST_EFFECTS} effects"));
        }
        Condition::check_count(&self.conditions)?;
        Condition::check_count(&self.unless)?;
        self.effects.iter().try_for_each(|effect| effect.check(self.target(bearer)))
    }

    pub fn words(&self, bearer: Bearer) -> String {
        let mut when = self.on.words(bearer).unwrap_or_default().to_owned();
        let mut conditions = self.conditions.clone();
        // "Each turn, once in 4 turns" is better said as "every 4 turns".
        conditions.retain(|condition| match (condition, when.strip_prefix("each turn")) {
            (Condition::Every(turns), Some(rest)) => {
                when = format!("every {turns} turns{rest}");
                false
            }
            _ => true,
        });
        match Condition::clause(&conditions) {
            Some(clause) => when = format!("{when} {clause}"),
            None if self.on == Trigger::FoesTurn => when += " on the level",
            None => {}
        }
        let mut effects = Vec::from_iter(self.effects.iter().map(|effect| effect.words(self.target(bearer))));
        effects.dedup_by(|one, other| one == other && one == Effect::UNTOLD);
        let once = if self.once { " This happens only once." } else { "" };
        format!(
            "{}, {}{}.{once}",
            capitalised(&when),
            effects.join(", and "),
            Condition::exception(&self.unless)
        )
    }
}
