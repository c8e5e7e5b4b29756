//! The sidebar's hearths: how each stands, and who has yet to answer the one at hand.

use std::collections::BTreeSet;

use crate::content::Measure;
use crate::game::{SeenHearth, Stage, View};
use crate::grid::Direction;
use crate::level::Answerers;
use crate::source::Name;
use crate::ui::map::HEARTH;
use crate::ui::text::hearths;
use crate::ui::widgets::canvas::Line;
use crate::ui::widgets::theme::{self, Ink};

const MOST_LISTED: usize = 3;
const FEW_CREATURES: usize = 2;
/// Within this many steps, a hearth that is in view is at hand.
const AT_HAND: u32 = 8;

pub fn lines(view: &View) -> Vec<Line> {
    let steps = |seen: &SeenHearth| seen.at.steps_to(view.player.at);
    let mut unheld = Vec::from_iter(view.hearths.iter().filter(|seen| !seen.fire.is_held()));
    unheld.sort_by_key(|seen| (!seen.fire.is_contested(), steps(seen)));
    let is_at_hand = |seen: &SeenHearth| {
        seen.fire.is_contested() || steps(seen) <= AT_HAND && view.glimpse(seen.at).is_some()
    };
    let mut lines = Vec::from_iter(unheld.first().map(|_| Line::default()));
    match unheld.first() {
        Some(seen) if is_at_hand(seen) => {
            lines.extend(state(seen, view).into_iter().chain(awaited(seen, view)))
        }
        _ => {
            let in_brief = |seen: &&SeenHearth| state(seen, view).into_iter().chain(kinds(seen, view));
            lines.extend(unheld.iter().take(MOST_LISTED).flat_map(in_brief));
        }
    }
    lines
}

fn state(seen: &SeenHearth, view: &View) -> [Line; 2] {
    let ink = Ink::of(theme::of_hearth(seen.fire));
    let line = Line::of(HEARTH, ink.bold());
    let Stage::Kindled { embers, .. } = seen.fire.stage else {
        let way = Direction::towards(seen.at - view.player.at).map_or("", Direction::abbreviation);
        let line = line.and(" Cold hearth ", Ink::TEXT).and(way, Ink::FAINT);
        return [line, Line::of(format!("  {}", hearths::gift(seen)), Ink::FAINT)];
    };
    let lost = view.player.measure(Measure::Embers).saturating_sub(embers);
    [
        line.and(" Embers ", Ink::TEXT)
            .and("■".repeat(embers.min(9) as usize), ink)
            .and("□".repeat(lost.min(9) as usize), Ink::FAINT),
        Line::of(format!("  takes hold in {}", seen.fire.turns_left(view.rules())), Ink::WARM),
    ]
}

/// From afar, so that the right flames can be gathered on the way. Creatures in view need the rows more.
fn kinds(seen: &SeenHearth, view: &View) -> Vec<Line> {
    let names = BTreeSet::from_iter(seen.awaited().map(|answerers| &answerers.creature));
    let line = |name: &Name| {
        let kind = &view.content.creatures[name];
        Line::of(format!("  {}", kind.glyph.0), Ink::of(kind.color.0).bold())
            .and(format!(" {name}"), Ink::FAINT)
    };
    let most = if view.creatures.len() > FEW_CREATURES { 0 } else { MOST_LISTED };
    names.into_iter().take(most).map(line).collect()
}

/// A line for each group: who, from which side of the hearth, and in how many turns.
fn awaited(seen: &SeenHearth, view: &View) -> Vec<Line> {
    let line = |answerers: &Answerers| {
        let kind = &view.content.creatures[&answerers.creature];
        let way = hearths::way_in(answerers, seen).map_or("", Direction::abbreviation);
        Line::of(
            format!("  {}", kind.glyph.0.to_string().repeat(answerers.count as usize)),
            Ink::of(kind.color.0).bold(),
        )
        .and(format!(" {}", answerers.creature), Ink::TEXT)
        .and(format!(" {way} in {}", answerers.turn - seen.fire.age), Ink::FAINT)
    };
    seen.awaited().map(line).collect()
}
