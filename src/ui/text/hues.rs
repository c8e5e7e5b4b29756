//! What each hue does, in words.

use std::collections::BTreeSet;

use crate::content::{Condition, CreatureDef, Eyes, Hue, Hues, Rules, Status};
use crate::game::{SeenHearth, View};

pub fn rule(hue: Hue, rules: &Rules) -> String {
    let with_the_beam = match rules.blows.beam_marks_in == Some(hue) {
        true => format!(" In {hue}, one that is in your beam must mark even a bite."),
        false => String::new(),
    };
    by_itself(hue, rules) + &with_the_beam
}

fn by_itself(hue: Hue, rules: &Rules) -> String {
    let hues = &rules.hues;
    match hue {
        Hue::White if hues.combine => {
            "Those that live in the dark never step into white, and back out of it.".to_owned()
        }
        Hue::White => "White does nothing more than light.".to_owned(),
        Hue::Red => format!("Whoever stands in red takes {} more from each blow.", hues.red_deepens),
        Hue::Green => match hues.green_veils_beyond {
            Some(tiles) => {
                format!("Whatever is in green cannot be seen or aimed at from beyond {tiles} tiles.")
            }
            None if hues.green_sprouts => {
                "Where green light is brought, fronds spring up at once.".to_owned()
            }
            None => "Green does nothing more than light.".to_owned(),
        },
        Hue::Blue if hues.blue_slows_only_steps => {
            format!("A step into blue takes {} turns, but a blow does not.", hues.blue_slows)
        }
        Hue::Blue if hues.blue_slows == 2 => "Whoever stands in blue moves at half speed.".to_owned(),
        Hue::Blue => format!("Whoever stands in blue takes {} times as long.", hues.blue_slows),
    }
}

/// Such as "red and blue".
pub fn named(hues: Hues) -> String {
    Vec::from_iter(hues.iter().map(Hue::word)).join(" and ")
}

/// A sentence for each kind in a hearth's group that a hue does something to, each with a space before it.
pub fn effect_on_the_group(hue: Hue, seen: &SeenHearth, view: &View) -> String {
    let kinds = BTreeSet::from_iter(seen.hearth.answer.iter().map(|answerers| &answerers.creature));
    let sentence =
        |name| format!(" The {name} {}.", effect_on(hue, &view.content.creatures[name], view.rules()));
    kinds.into_iter().map(sentence).collect()
}

fn effect_on(hue: Hue, kind: &CreatureDef, rules: &Rules) -> &'static str {
    let in_it = [Condition::White, Condition::Red, Condition::Green, Condition::Blue][hue as usize];
    let sees = kind.eyes != Eyes::None && !kind.can_be(Status::Scents);
    match hue {
        _ if kind.is_except_while(Status::Invulnerable, in_it) => "can be hurt in it",
        _ if kind.is_only_while(Status::Armoured, in_it) => "is proof in it",
        _ if kind.is_only_while(Status::Enraged, in_it) => "turns on its own side",
        _ if kind.is_only_while(Status::Prism, in_it) => "splits it into three beams",
        _ if let Some(effect) = kind.reaction_to(in_it) => effect,
        Hue::White if kind.can_be(Status::ShyOfWhite) => "keeps to the shadows",
        _ if rules.blows.beam_marks_in == Some(hue) && kind.bites(rules) => "marks its bite, if in your beam",
        Hue::Red => "takes more harm",
        Hue::Green if sees && kind.attacks_hearths() && kind.range() > 1 => "must come close to aim",
        Hue::Green if sees && !kind.attacks_hearths() => "loses you",
        Hue::Blue if !kind.can_be(Status::Unchilled) => "is slowed",
        _ => "does not mind it",
    }
}
