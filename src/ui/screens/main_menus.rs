//! The menus that are about whole games: the title's, the one that Esc opens, saved games and scores.

use std::collections::BTreeSet;

use super::menu::{Menu, Style};
use super::menus::menu;
use crate::game::View;
use crate::source::Name;
use crate::ui::input::command::{Command, Page};
use crate::ui::widgets::canvas::Line;
use crate::ui::widgets::theme::Ink;
use crate::ui::{Request, Stakes, Start};

pub const QUIT: Command = Command::Request(Request::Quit);
const HELP: (&str, Command) = ("Help", Command::Help(Page::Keys));
pub const KITS: (&str, Command) = ("Kits and nights", Command::Kits);
pub const PLAYTEST: (&str, Command) = ("Save my playtest", Command::Request(Request::SavePlaytest));
const OPTIONS: (&str, Command) = ("Options", Command::Options);

/// What the player has stored. Saves and scores are a line each.
#[derive(Default)]
pub struct SaveList {
    /// Whether the game in play is being saved.
    pub is_saving: bool,
    /// The other games that can be continued, latest first.
    pub saves: Vec<String>,
    pub scores: Vec<String>,
    /// The kinds of creature that were met in runs that have ended.
    pub met: BTreeSet<Name>,
    /// The hardest night that has been won, or 0.
    pub nights_won: u32,
    /// Whether the player can gather their recordings for the game's designer.
    pub offers_a_playtest: bool,
}

fn start(start: Start) -> Command {
    Command::Request(Request::Start(start))
}

fn resume(index: usize) -> Command {
    Command::Request(Request::Resume(index))
}

pub fn ways_to_start(stakes: Stakes) -> Vec<(&'static str, Command)> {
    match stakes {
        Stakes::Run => vec![("New game", start(Start::Next))],
        Stakes::Level => vec![("Restart the level", start(Start::Next))],
        Stakes::Chain => {
            vec![("New game", start(Start::Next)), ("Restart the level", start(Start::Checkpoint))]
        }
        Stakes::Tutorial => {
            vec![("New game", start(Start::Next)), ("Restart the tutorial", start(Start::Tutorial))]
        }
    }
}

/// A packed game has a `name` of its own, and only its own levels.
pub fn title(name: Option<&str>, author: Option<&str>, save_list: &SaveList) -> Menu {
    let motto = Line::of("Rushlight", Ink::KEY).and(": the sun has not risen.", Ink::TEXT);
    let mut items = Vec::from_iter(match save_list.saves.len() {
        0 => None,
        1 => Some(("Continue", resume(0))),
        _ => Some(("Continue…", Command::Saves)),
    });
    items.push(("New game", start(Start::Next)));
    if name.is_none() {
        items.extend([
            ("Tutorial", start(Start::Tutorial)),
            ("Today's seed", start(Start::Daily)),
            ("Scores", Command::Scores),
        ]);
    }
    items.extend([OPTIONS, HELP, ("Quit", QUIT)]);
    items.extend(name.is_none().then_some(KITS));
    items.extend(save_list.offers_a_playtest.then_some(PLAYTEST));
    let by = author.map_or(String::new(), |author| format!(", by {author}"));
    menu(Style::Title, name.map_or(motto, |name| Line::of(name, Ink::KEY).and(by, Ink::TEXT)), &items)
}

pub fn pause(view: &View, stakes: Stakes, save_list: &SaveList) -> Menu {
    let mut items =
        [vec![("Resume", Command::Nothing), HELP], ways_to_start(stakes), vec![("Quit", QUIT), OPTIONS]]
            .concat();
    items.extend((!save_list.saves.is_empty()).then_some(("Other saved games", Command::Saves)));
    items.extend(
        (save_list.is_saving && stakes != Stakes::Level).then_some(("Give up this game", Command::Abandon)),
    );
    items.extend((stakes == Stakes::Run).then_some(KITS));
    items.extend(save_list.offers_a_playtest.then_some(PLAYTEST));
    let seed = view.seed.map(|seed| format!("Seed {seed}{}.", view.outset().unusual_words()));
    let saving = save_list.is_saving.then(|| "This game is saved as you play.".to_owned());
    let note = Some(Vec::from_iter(seed.into_iter().chain(saving)).join(" ")).filter(|note| !note.is_empty());
    Menu {
        paragraphs: Vec::from_iter(note.map(|note| (note, Ink::FAINT))),
        ..menu(Style::Question, Line::of(view.content.telling.word_for("label", "Menu"), Ink::KEY), &items)
    }
}

pub fn abandon() -> Menu {
    notice("Give up?", "Its save is deleted, and a new game starts.", Some(("Give up", Request::Abandon)))
}

pub fn saves(save_list: &SaveList) -> Menu {
    let items = Vec::from_iter(
        save_list.saves.iter().enumerate().map(|(index, line)| (line.as_str(), resume(index))),
    );
    Menu { tells_how_to_cancel: true, ..menu(Style::Question, Line::of("Continue which?", Ink::KEY), &items) }
}

pub fn scores(save_list: &SaveList) -> Menu {
    let title = if save_list.scores.is_empty() { "No run has ended yet" } else { "Scores" };
    Menu {
        table: save_list.scores.clone(),
        ..menu(Style::Question, Line::of(title, Ink::KEY), &[("Close", Command::Nothing)])
    }
}

/// Doing nothing is the first choice, so that a key pressed in haste does no harm.
pub fn notice(title: &str, text: &str, offer: Option<(&str, Request)>) -> Menu {
    let mut items = vec![(if offer.is_some() { "Not now" } else { "Close" }, Command::Nothing)];
    items.extend(offer.map(|(choice, request)| (choice, Command::Request(request))));
    let paragraphs = text.lines().map(|line| (line.to_owned(), Ink::TEXT)).collect();
    Menu { paragraphs, ..menu(Style::Question, Line::of(title, Ink::KEY), &items) }
}
