//! The last word of a game: what happened, what might have been done, and the seed.

use super::main_menus::{KITS, QUIT, ways_to_start};
use super::menu::{Menu, Style};
use super::menus::{menu, rule_of};
use crate::content::Measure;
use crate::game::{Outcome, View};
use crate::source::Name;
use crate::ui::hud::carried;
use crate::ui::input::command::Command;
use crate::ui::text::{describe, messages, story};
use crate::ui::widgets::canvas::Line;
use crate::ui::widgets::theme::Ink;
use crate::ui::{Request, Stakes};

pub fn ending(outcome: &Outcome, view: &View, stakes: Stakes) -> Menu {
    let win = |story: &str| (Line::of("You win", Ink::KEY), vec![(story.to_owned(), Ink::TEXT)]);
    let (title, mut paragraphs) = match outcome {
        Outcome::Dawn => win("The beacon takes the First Flame, and in the east the sun answers it."),
        Outcome::Won => win("The First Flame is yours."),
        Outcome::Cleared if stakes == Stakes::Tutorial => {
            win("You know all that the lamplighters knew. The Lamphouse is waiting.")
        }
        Outcome::Cleared => win("You found the way down."),
        Outcome::KilledBy(killer) => {
            death(format!("The {killer} killed you."), describe::advice_about(killer, view), view)
        }
        Outcome::Perished(peril) => {
            let cause = Name::new(&messages::of_peril(peril)).capitalised();
            death(format!("{cause} killed you."), &rule_of(peril, view), view)
        }
    };
    let health =
        format!("You have {}/{} health left.", view.player.health, view.player.measure(Measure::Health));
    paragraphs.extend(outcome.is_win().then_some((health, Ink::FAINT)));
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
    items.push(("Read the log", Command::Log));
    items.extend((stakes == Stakes::Run).then_some(("Scores", Command::Scores)));
    items.push(("Quit", QUIT));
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
        (false, _) if player.measure(Measure::Breath) > 0 => {
            " You still had a spare flame to breathe in.".to_owned()
        }
        (false, _) => " You still had a spare flame to throw.".to_owned(),
        (true, Some(item)) => format!(" You still had the {item} to throw."),
        (true, None) => String::new(),
    };
    (
        Line::of("You die", Ink::DANGER.bold()),
        vec![(cause, Ink::TEXT), (format!("{advice}{unused}"), Ink::WARM)],
    )
}
