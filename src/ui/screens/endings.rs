//! The last word of a game: what happened, what might have been done, and the seed.

use super::main_menus::{KITS, PLAYTEST, QUIT, SaveList, ways_to_start};
use super::menu::{Menu, Style};
use super::menus::{menu, rule_of};
use crate::content::Measure;
use crate::game::{Action, Outcome, View};
use crate::source::Name;
use crate::ui::hud::carried;
use crate::ui::input::command::Command;
use crate::ui::text::{describe, messages, story, words};
use crate::ui::widgets::canvas::Line;
use crate::ui::widgets::theme::Ink;
use crate::ui::{Request, Stakes};

pub fn ending(outcome: &Outcome, view: &View, stakes: Stakes, save_list: &SaveList) -> Menu {
    let win = |story: String| (Line::of(words!(view, "win title"), Ink::KEY), vec![(story, Ink::TEXT)]);
    let (title, mut paragraphs) = match outcome {
        Outcome::Told { is_a_win: true, text } => win(view.with_counts(text)),
        Outcome::Told { text, .. } => (
            Line::of(words!(view, "lose title"), Ink::DANGER.bold()),
            vec![(view.with_counts(text), Ink::TEXT)],
        ),
        Outcome::Dawn | Outcome::Won | Outcome::Cleared
            if let Some(ending) = &view.content.telling.ending =>
        {
            win(view.with_counts(ending))
        }
        Outcome::Dawn => win(words!(view, "dawn ending")),
        Outcome::Won => win(words!(view, "won")),
        Outcome::Cleared if stakes == Stakes::Tutorial => win(words!(view, "tutorial ending")),
        Outcome::Cleared => win(words!(view, "stairs ending")),
        Outcome::KilledBy(creature) => {
            death(words!(view, "killed by", creature), describe::advice_about(creature, view), view)
        }
        Outcome::Perished(peril) => {
            let cause = Name::new(&messages::of_peril(peril)).capitalised();
            death(words!(view, "perished of", cause), &rule_of(peril, view), view)
        }
    };
    if outcome.is_win() && view.content.telling.shows_gauge("Health") {
        let (health, most) = (view.player.health, view.player.measure(Measure::Health));
        paragraphs.push((words!(view, "health left", health, most), Ink::FAINT));
    }
    paragraphs.retain(|(text, _)| !text.is_empty());
    paragraphs.extend(story::of(view).map(|story| (story, Ink::TEXT)));
    let worn = Vec::from_iter(carried::worn(view).map(Name::as_str)).join(", ");
    paragraphs.extend((!worn.is_empty()).then(|| (format!("You wore: {worn}."), Ink::FAINT)));
    let depth = view.depth.map_or(String::new(), |depth| format!(", depth {depth}"));
    let seed = view.seed.map_or(String::new(), |seed| format!(", seed {seed}"));
    let outset = view.outset();
    let next_night = outset.night + 1;
    let opens_a_night = *outcome == Outcome::Dawn
        && next_night <= view.content.last_night()
        && view.chronicle.chapters.first().is_some_and(|first| first.depth == 0);
    let night = if opens_a_night { format!(" Night {next_night} is open.") } else { String::new() };
    paragraphs
        .push((format!("Turn {}{depth}{seed}{}.{night}", view.turn, outset.unusual_words()), Ink::FAINT));

    let mut items = ways_to_start(stakes);
    if !outcome.is_win() {
        items.reverse();
    }
    if view.rules().run.can_undo && !outcome.is_win() {
        items.insert(0, ("Undo", Command::act(Action::Undo)));
    }
    items.push(("Read the log", Command::Log));
    items.extend((stakes == Stakes::Run).then_some(("Scores", Command::Scores)));
    items.push(("Quit", QUIT));
    items.extend(save_list.offers_a_playtest.then_some(PLAYTEST));
    if stakes == Stakes::Run {
        items.extend([
            KITS,
            ("Save the picture", Command::Request(Request::SavePicture)),
            ("Show the depths, or the last scene", Command::Panorama),
        ]);
    }
    Menu { paragraphs, ..menu(Style::Ending, title, &items) }
}

fn death(cause: String, advice: &str, view: &View) -> (Line, Vec<(String, Ink)>) {
    let player = &view.player;
    let unused = match (player.spares.is_empty(), player.items.first()) {
        (false, _) if player.measure(Measure::Breath) > 0 => words!(view, "unused breath"),
        (false, _) => words!(view, "unused flame"),
        (true, Some(item)) => words!(view, "unused item", item),
        (true, None) => String::new(),
    };
    let advice = format!("{advice} {unused}").trim().to_owned();
    (Line::of(words!(view, "death title"), Ink::DANGER.bold()), vec![(cause, Ink::TEXT), (advice, Ink::WARM)])
}
