//! The story of a run that is over.

use super::describe::{listed, midsentence};
use crate::content::Hue;
use crate::game::{Outcome, View};
use crate::source::plural;

/// A closest call with more health than this is no story.
const CLOSE: u32 = 4;

fn hues_kindled(view: &View) -> Vec<Hue> {
    view.chronicle.chapters.iter().flat_map(|chapter| &chapter.hearths).map(|&(_, hue)| hue).collect()
}

/// Nothing, unless it was a run.
pub fn of(view: &View) -> Option<String> {
    let (chronicle, hues) = (&view.chronicle, hues_kindled(view));
    chronicle.chapters.first()?;
    let count = |hue: &Hue| hues.iter().filter(|&kindled| kindled == hue).count();
    let symbols = String::from_iter(hues.iter().map(|hue| hue.symbol()));
    let lit = match Hue::ALL.iter().find(|hue| 2 * count(hue) > hues.len().max(2)) {
        _ if hues.is_empty() => "You lit no hearth.".to_owned(),
        Some(hue) => format!("You lit {}, mostly in {hue}: {symbols}", plural(hues.len(), "hearth")),
        None => format!("You lit {}: {symbols}", plural(hues.len(), "hearth")),
    };
    let beaten = listed(chronicle.chapters.iter().flat_map(|chapter| &chapter.guardian));
    let closest =
        chronicle.closest_call.as_ref().filter(|(health, place)| *health <= CLOSE && *place != view.place);
    let pursuer = view.rules().pursuit.as_ref().filter(|_| chronicle.smothered > 0);
    let sentences = [
        beaten.map(|guardians| format!("You beat {guardians}.")),
        closest.map(|(health, place)| format!("In {} you were down to {health} health.", midsentence(place))),
        pursuer.map(|rules| {
            format!(
                "The {} put out {} behind you.",
                rules.creature,
                plural(chronicle.smothered as usize, "hearth")
            )
        }),
        Some(lit),
    ];
    Some(Vec::from_iter(sentences.into_iter().flatten()).join(" "))
}

pub fn in_a_line(view: &View) -> String {
    let end = match view.outcome.as_ref().and_then(Outcome::cause_of_death) {
        Some(cause) => format!("Lost to the {cause} in {}", midsentence(&view.place)),
        None => "The sun rose".to_owned(),
    };
    format!("{end}, on turn {}, with {} lit", view.turn, plural(hues_kindled(view).len(), "hearth"))
}
