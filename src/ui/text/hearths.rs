//! Hearths, and those that answer them, in words.

use crate::content::Measure;
use crate::game::{SeenHearth, Stage, View};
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

pub fn rule(seen: &SeenHearth, view: &View) -> String {
    let rules = &view.rules().hearths;
    let start = match seen.fire.stage {
        Stage::Held(_) => {
            return "It has taken hold, and burns for good. The lantern can be dipped in it.".to_owned();
        }
        Stage::Cold => format!(
            "Beside it, {{flame}} kindles it with a flame of yours, and it has {}. It takes hold after {} turns",
            plural(view.player.measure(Measure::Embers) as usize, "ember"),
            seen.fire.turns_left(view.rules())
        ),
        Stage::Kindled { embers, .. } => format!(
            "It has {}, and takes hold in {}",
            plural(embers as usize, "ember"),
            plural(seen.fire.turns_left(view.rules()) as usize, "turn")
        ),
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
        "{start}, or when all who answer it are dead. Then it {gift}. A blow takes 1 ember, or 2 if it does {} or more. If it goes out, you lose {} health.{}",
        rules.heavy_blow,
        rules.put_out_harm,
        String::from_iter(seen.awaited().map(comer))
    )
}
