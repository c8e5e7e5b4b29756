//! The sidebar's creatures: what each does next, and what a blow or a shove would do to it.

use super::card::Card;
use crate::content::{Condition, Effect, Hue, Status};
use crate::game::{Action, Fate, Forecast, SeenCreature, Summons, View, deepened};
use crate::source::plural;
use crate::ui::text::describe;
use crate::ui::widgets::canvas::Line;
use crate::ui::widgets::theme::{self, Ink};

pub fn cards(view: &View, forecast: Option<&Forecast>) -> Vec<Card> {
    let foresight = view.foresight();
    let watchers = foresight.watchers(&view.player);
    let card = |seen: &SeenCreature| {
        let kind = view.kind_of(seen);
        let (glyph, name) = (
            Line::of(kind.glyph.0, Ink::of(kind.color.0).bold()),
            Line::of(seen.kind.capitalised(), Ink::TEXT),
        );
        if kind.is_friendly() {
            let details =
                Vec::from_iter((!kind.summary.is_empty()).then(|| Line::of(&kind.summary, Ink::FAINT)));
            return Card {
                glyph,
                name,
                corner: Line::default(),
                details,
                gist: Line::default(),
                is_urgent: false,
            };
        }
        let (gist, ink) = if forecast.is_some() { doing(seen, view) } else { describe::mood(seen.mood) };
        let fates = forecast.and_then(|forecast| fates(seen, forecast));
        Card {
            glyph,
            name,
            corner: health_and_hues(seen, view, forecast.is_some()),
            details: vec![
                next_move(seen, view, watchers.contains(&seen)),
                fates.unwrap_or_else(|| Line::of(&kind.summary, Ink::FAINT)),
            ]
            .into_iter()
            .chain(guard(seen, view))
            .chain(next_summons(seen, view))
            .collect(),
            gist: Line::of(gist, ink),
            is_urgent: kind.can_be(Status::Guardian),
        }
    };
    let mut cards = Vec::from_iter(view.creatures.iter().map(card));
    cards.sort_by_key(|card| !card.is_urgent);
    cards
}

/// Whether a guardian is open to a blow, which is what its whole fight turns on.
fn guard(seen: &SeenCreature, view: &View) -> Option<Line> {
    let line = if seen.poise.turns_blows {
        Line::of("proof just now", Ink::WARM)
    } else {
        Line::of("can be hurt now", Ink::GOOD.bold())
    };
    view.kind_of(seen).can_be(Status::Guardian).then_some(line)
}

/// Who it will summon next, and when.
fn next_summons(seen: &SeenCreature, view: &View) -> Option<Line> {
    let age = match seen.poise.summons {
        Some(Summons::Hearth(at)) => view.hearth_on(at).map_or(0, |hearth| hearth.fire.age),
        _ => 0,
    };
    let due = view.kind_of(seen).reactions.iter().filter_map(|reaction| {
        let turns = reaction.turns_to_go(view.turn)?;
        let is_too_early =
            |condition: &Condition| matches!(*condition, Condition::After(from) if age + turns <= from);
        let summoned = reaction.effects.iter().find_map(|effect| match effect {
            Effect::Summon { creature, .. } if !reaction.conditions.iter().any(is_too_early) => {
                Some(creature)
            }
            _ => None,
        })?;
        Some((turns, summoned))
    });
    due.min().map(|(turns, summoned)| Line::of(format!("{summoned} in {turns}"), Ink::WARM))
}

fn health_and_hues(seen: &SeenCreature, view: &View, shows_hues: bool) -> Line {
    let line = Line::of(format!("{}/{}", seen.health, view.kind_of(seen).health), Ink::FAINT);
    let hues = if shows_hues { view.hues_at(seen.at) } else { Default::default() };
    hues.iter()
        .fold(line, |line, hue| line.and(format!(" {}", hue.symbol()), Ink::of(theme::of_hue(hue))))
        .and(if seen.is_alight { " alight" } else { "" }, Ink::WARM)
}

fn doing(seen: &SeenCreature, view: &View) -> (&'static str, Ink) {
    let hearth = match seen.poise.summons {
        Some(Summons::Hearth(at)) => view.hearth_on(at).filter(|hearth| hearth.fire.is_kindled()).map(|_| at),
        _ => None,
    };
    let is_beside = seen.at.steps_to(view.player.at) == 1;
    let is_enraged = view.kind_of(seen).is_only_while(Status::Enraged, Condition::Red)
        && view.hues_at(seen.at).has(Hue::Red);
    match hearth {
        _ if seen.is(Status::Reeling) => ("reeling", Ink::GOOD),
        _ if !seen.threat.is_empty() && view.rules().blows.marked_from.is_none() => {
            ("taking aim", Ink::DANGER.bold())
        }
        _ if seen.threat.contains(&view.player.at) => ("marks you", Ink::DANGER.bold()),
        Some(at) if seen.threat.contains(&at) => ("marks ◉", Ink::DANGER.bold()),
        _ if !seen.threat.is_empty() => ("strikes next", Ink::WARM),
        _ if seen.poise.summons == Some(Summons::FirstFlame)
            && !is_beside
            && view.hearths.iter().any(|hearth| hearth.fire.is_held()) =>
        {
            ("puts out ◉", Ink::WARM)
        }
        _ if is_enraged => ("enraged", Ink::GOOD),
        Some(_) if view.kind_of(seen).attacks_hearths() && !is_beside => ("goes for ◉", Ink::WARM),
        _ if seen.poise.quarry.is_some_and(|quarry| quarry != view.player.at) => ("has lost you", Ink::GOOD),
        _ => describe::mood(seen.mood),
    }
}

fn next_move(seen: &SeenCreature, view: &View, sees_the_player: bool) -> Line {
    let (kind, (doing, ink)) = (view.kind_of(seen), doing(seen, view));
    let detail = match view.damage_of(seen) {
        _ if sees_the_player => ", sees you".to_owned(),
        _ if kind.can_be(Status::Mirrored) => format!(", faces {}", seen.facing.abbreviation()),
        0 => String::new(),
        damage if view.kindled_hearth().is_some_and(|hearth| seen.threat == [hearth.at]) => {
            format!(", for {}", plural(view.rules().hearths.embers_taken_by(damage) as usize, "ember"))
        }
        damage => format!(", hits for {}", deepened(damage, view.hues_at(view.player.at), view.rules())),
    };
    Line::of(doing, ink).and(detail, Ink::FAINT)
}

fn fates(seen: &SeenCreature, forecast: &Forecast) -> Option<Line> {
    let word = |fate| match fate {
        Some(Fate::Dies) => ("kills".to_owned(), Ink::GOOD),
        Some(Fate::Falls) => ("fells".to_owned(), Ink::GOOD),
        Some(Fate::Loses(health)) => (health.to_string(), Ink::TEXT),
        Some(Fate::Moves) => ("moves".to_owned(), Ink::TEXT),
        Some(Fate::MarksTheHearth) => ("hits ◉".to_owned(), Ink::DANGER),
        None => ("fails".to_owned(), Ink::FAINT),
    };
    let shove = word(Some(forecast.fate_of(seen, Action::Shove)?));
    let blow = word(forecast.fate_of(seen, Action::Step));
    Some(Line::of("blow ", Ink::FAINT).and(blow.0, blow.1).and(", shove ", Ink::FAINT).and(shove.0, shove.1))
}
