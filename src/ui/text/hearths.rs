//! Hearths, and those that answer them, in words.

use crate::content::{Hue, Measure};
use crate::game::{HearthFire, SeenHearth, Stage, View};
use crate::grid::Direction;
use crate::level::{Answerers, Gift};
use crate::source::plural;

pub fn title(seen: &SeenHearth) -> String {
    match seen.fire.stage {
        Stage::Cold => "Cold hearth".to_owned(),
        Stage::Kindled { hue, .. } => format!("Hearth, kindled {hue}"),
        Stage::Held(hue) => format!("Hearth, burning {hue}"),
    }
}

/// What it will do on taking hold, in words that follow "it".
pub fn gift(seen: &SeenHearth) -> &'static str {
    match (seen.hearth.gives, seen.fire.was_put_out) {
        (Gift::Stairs, false) => "heals, opens the way on",
        (Gift::Stairs, true) => "opens the way on",
        (Gift::Health, false) => "heals",
        (Gift::Shrine, false) => "raises a shrine",
        (Gift::Health | Gift::Shrine, true) => "gives only light",
    }
}

/// From the hearth, the way to where they come in.
pub fn way_in(answerers: &Answerers, seen: &SeenHearth) -> Option<Direction> {
    Direction::towards(answerers.from? - seen.at)
}

/// In words that follow "takes hold".
pub fn when_it_holds(seen: &SeenHearth, view: &View) -> String {
    let burnt = seen.fire.burnt.max(view.player.measure(Measure::HeadStart));
    match view.guardian_of(seen) {
        Some(_) => "when its guardian falls".to_owned(),
        None => format!("in {}", HearthFire { burnt, ..seen.fire }.turns_left(view.rules())),
    }
}

/// The rest of the sentence that says when it takes hold.
fn sooner(seen: &SeenHearth, view: &View) -> &'static str {
    let is_cowed = |answerers: &Answerers| view.content.creatures[&answerers.creature].is_cowed_by_white();
    let may_be_white = seen.fire.hue().is_none_or(|hue| hue == Hue::White);
    match view.guardian_of(seen) {
        Some(_) => "",
        None if may_be_white && seen.hearth.answer.iter().any(is_cowed) => {
            " turns, or when all who answer it are dead. In white, those that shun white need not die"
        }
        None => " turns, or when all who answer it are dead",
    }
}

pub fn rule(seen: &SeenHearth, view: &View) -> String {
    let rules = &view.rules().hearths;
    let when = format!("It takes hold {}{}", when_it_holds(seen, view), sooner(seen, view));
    let start = match seen.fire.stage {
        Stage::Held(_)
            if let Some(rules) = &view.rules().pursuit
                && view.player.bears_first_flame
                && seen.fire.has_warmth() =>
        {
            return format!(
                "It still burns. Come beside it with a wound, and it heals {}, once.",
                rules.warmth
            );
        }
        Stage::Held(_) => return "It has taken hold. The lantern can be dipped in it.".to_owned(),
        Stage::Cold => format!(
            "Beside it, {{flame}} kindles it with a flame of yours, and it has {}. {when}",
            plural(view.player.measure(Measure::Embers) as usize, "ember")
        ),
        Stage::Kindled { embers, .. } => format!("It has {}. {when}", plural(embers as usize, "ember")),
    };
    let heals = seen.fire.heals(seen.hearth.gives);
    let gift = match seen.hearth.gives {
        Gift::Stairs if heals => "heals 1 for each ember left, and opens the way on",
        Gift::Health if heals => "heals 1 for each ember left",
        _ => gift(seen),
    };
    let comer = |answerers: &Answerers| {
        let from = way_in(answerers, seen).map_or(String::new(), |way| format!(" from the {}", way.name()));
        format!(" Turn {}: {} × {}{from}.", answerers.turn, answerers.count, answerers.creature)
    };
    format!(
        "{start}. Then it {gift}. A blow takes 1 ember, or 2 if it does {} or more. If it goes out, you lose {} health.{}",
        rules.heavy_blow,
        rules.put_out_harm,
        String::from_iter(seen.awaited().map(comer))
    )
}
