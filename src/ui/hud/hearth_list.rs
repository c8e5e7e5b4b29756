//! The sidebar's hearths: how each stands, and who has yet to answer the one at hand.

use std::collections::BTreeSet;

use super::card::Card;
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

/// The hearths to tell of, nearest first: the one at hand, or else all that have yet to take hold. Says which of those.
fn listed(view: &View) -> (Vec<&SeenHearth>, bool) {
    let steps = |seen: &SeenHearth| seen.at.steps_to(view.player.at);
    let mut unheld =
        Vec::from_iter(view.hearths.iter().filter(|seen| seen.fire.is_kindled() || !seen.fire.has_held()));
    unheld.sort_by_key(|seen| (!seen.is_contested(), steps(seen)));
    let is_at_hand = unheld
        .first()
        .is_some_and(|seen| seen.is_contested() || steps(seen) <= AT_HAND && view.glimpse(seen.at).is_some());
    unheld.truncate(if is_at_hand { 1 } else { MOST_LISTED });
    (unheld, is_at_hand)
}

fn who_answers(seen: &SeenHearth, is_at_hand: bool, view: &View) -> Vec<Line> {
    if is_at_hand { awaited(seen, view) } else { kinds(seen, view) }
}

fn way_to(seen: &SeenHearth, view: &View) -> &'static str {
    Direction::towards(seen.at - view.player.at).map_or("", Direction::abbreviation)
}

pub fn lines(view: &View) -> Vec<Line> {
    let (hearths, is_at_hand) = listed(view);
    let in_full = hearths.iter().flat_map(|seen| {
        state(seen, view)
            .into_iter()
            .chain(who_answers(seen, is_at_hand, view).into_iter().map(|line| line.indented(2)))
    });
    hearths.first().map(|_| Line::default()).into_iter().chain(in_full).collect()
}

/// A kindled hearth's embers and turns are shown elsewhere, so its card is only of those still to come.
pub fn cards(view: &View) -> Vec<Card> {
    let (hearths, is_at_hand) = listed(view);
    let card = |seen: &SeenHearth| {
        let (name, corner, details) = match seen.fire.is_kindled() {
            true => ("Still to come", "", waves(seen, view)),
            false => (
                "Cold hearth",
                way_to(seen, view),
                [vec![Line::of(hearths::gift(seen), Ink::WARM)], who_answers(seen, is_at_hand, view)]
                    .concat(),
            ),
        };
        Card {
            glyph: Line::of(HEARTH, Ink::of(theme::of_hearth(seen.fire)).bold()),
            name: Line::of(name, Ink::TEXT),
            corner: Line::of(corner, Ink::FAINT),
            details,
            gist: Line::of(corner, Ink::FAINT),
            is_urgent: seen.fire.is_kindled(),
        }
    };
    hearths.into_iter().map(card).filter(|card| !card.details.is_empty()).collect()
}

/// A line for each of the next few turns on which any come in: who, and from which side.
fn waves(seen: &SeenHearth, view: &View) -> Vec<Line> {
    let turns = BTreeSet::from_iter(seen.awaited().map(|answerers| answerers.turn));
    let line = |turn: u32| {
        let when = Line::of(format!("in {}", turn - seen.fire.age), Ink::WARM);
        seen.awaited().filter(|answerers| answerers.turn == turn).fold(when, |line, answerers| {
            let way = hearths::way_in(answerers, seen).map_or("", Direction::abbreviation);
            line.and("  ", Ink::FAINT).followed_by(glyphs(answerers, view)).and(format!(" {way}"), Ink::FAINT)
        })
    };
    turns.into_iter().take(MOST_LISTED).map(line).collect()
}

fn glyphs(answerers: &Answerers, view: &View) -> Line {
    let kind = &view.content.creatures[&answerers.creature];
    Line::of(kind.glyph.0.to_string().repeat(answerers.count as usize), Ink::of(kind.color.0).bold())
}

fn state(seen: &SeenHearth, view: &View) -> [Line; 2] {
    let ink = Ink::of(theme::of_hearth(seen.fire));
    let line = Line::of(HEARTH, ink.bold());
    let Stage::Kindled { embers, .. } = seen.fire.stage else {
        let line = line.and(" Cold hearth ", Ink::TEXT).and(way_to(seen, view), Ink::FAINT);
        return [line, Line::of(format!("  {}", hearths::gift(seen)), Ink::FAINT)];
    };
    let lost = view.player.measure(Measure::Embers).saturating_sub(embers);
    [
        line.and(" Embers ", Ink::TEXT)
            .and("■".repeat(embers.min(9) as usize), ink)
            .and("□".repeat(lost.min(9) as usize), Ink::FAINT),
        match view.guardian_of(seen) {
            Some(_) => Line::of("  beat its guardian", Ink::WARM),
            None => Line::of(format!("  takes hold {}", hearths::when_it_holds(seen, view)), Ink::WARM),
        },
    ]
}

/// From afar, so that the right flames can be gathered on the way. Creatures in view need the rows more.
fn kinds(seen: &SeenHearth, view: &View) -> Vec<Line> {
    let names = BTreeSet::from_iter(seen.awaited().map(|answerers| &answerers.creature));
    let line = |name: &Name| {
        let kind = &view.content.creatures[name];
        Line::of(kind.glyph.0, Ink::of(kind.color.0).bold()).and(format!(" {name}"), Ink::FAINT)
    };
    let most = if view.creatures.len() > FEW_CREATURES { 0 } else { MOST_LISTED };
    names.into_iter().take(most).map(line).collect()
}

/// A line for each group: who, from which side of the hearth, and in how many turns.
fn awaited(seen: &SeenHearth, view: &View) -> Vec<Line> {
    let line = |answerers: &Answerers| {
        let way = hearths::way_in(answerers, seen).map_or("", Direction::abbreviation);
        glyphs(answerers, view)
            .and(format!(" {}", answerers.creature), Ink::TEXT)
            .and(format!(" {way} in {}", answerers.turn - seen.fire.age), Ink::FAINT)
    };
    seen.awaited().map(line).collect()
}
