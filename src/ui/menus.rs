//! What each menu says and offers.

use super::Request;
use super::canvas::Line;
use super::keymap::Command;
use super::menu::{Menu, Style};
use super::theme::Ink;
use crate::content::Hue;
use crate::game::{Action, Outcome, Refusal, View};
use crate::grid::Direction;

const NEW_GAME: Command = Command::Request(Request::NewGame);
const QUIT: Command = Command::Request(Request::Quit);

fn menu(style: Style, title: Line, items: &[(&str, Command)]) -> Menu {
    let items = items.iter().map(|&(text, command)| (text.to_owned(), command)).collect();
    Menu { style, title, paragraphs: Vec::new(), items, selected: 0 }
}

fn again(view: &View) -> &'static str {
    if view.seed.is_some() { "New game" } else { "Restart the level" }
}

pub fn title() -> Menu {
    let motto = Line::of("Rushlight", Ink::KEY).and(": the sun has not risen.", Ink::TEXT);
    menu(Style::Title, motto, &[("New game", NEW_GAME), ("Help", Command::Help), ("Quit", QUIT)])
}

pub fn pause(view: &View) -> Menu {
    let items =
        [("Resume", Command::Nothing), ("Help", Command::Help), (again(view), NEW_GAME), ("Quit", QUIT)];
    let paragraphs = vec![("This game is not saved: leaving it ends it.".to_owned(), Ink::FAINT)];
    Menu { paragraphs, ..menu(Style::Question, Line::of("Menu", Ink::KEY), &items) }
}

pub fn ending(outcome: &Outcome, view: &View) -> Menu {
    let (title, mut paragraphs) = match outcome {
        Outcome::Won => {
            let story =
                "The First Flame is yours. It will not be shuttered, and far above, the beacon waits.";
            (Line::of("You win", Ink::KEY), vec![(story.to_owned(), Ink::TEXT)])
        }
        Outcome::Cleared => {
            (Line::of("You win", Ink::KEY), vec![("You found the way down.".to_owned(), Ink::TEXT)])
        }
        Outcome::KilledBy(killer) => {
            let mut advice = view.content.creatures[killer].advice.clone();
            if !view.player.spares.is_empty() {
                advice += " You still had a spare flame to breathe in.";
            }
            let cause = format!("The {killer} killed you.");
            (Line::of("You die", Ink::DANGER.bold()), vec![(cause, Ink::TEXT), (advice, Ink::WARM)])
        }
    };
    let depth = view.depth.map_or(String::new(), |depth| format!(", depth {depth}"));
    let seed = view.seed.map_or(String::new(), |seed| format!(", seed {seed}"));
    paragraphs.push((format!("Turn {}{depth}{seed}.", view.turn), Ink::FAINT));
    let items = [(again(view), NEW_GAME), ("Read the log", Command::Log), ("Quit", QUIT)];
    Menu { paragraphs, ..menu(Style::Ending, title, &items) }
}

pub fn choose(choices: Vec<(String, Action)>) -> Menu {
    let items = choices.into_iter().map(|(text, action)| (text, Command::act(action))).collect();
    Menu {
        items,
        ..menu(Style::Question, Line::of("Which?", Ink::KEY).and("  Esc cancels", Ink::FAINT), &[])
    }
}

/// Every flame that could be taken or set from where the player stands.
pub fn flame_choices(view: &View) -> Result<Vec<(String, Action)>, Refusal> {
    let mut choices = Vec::new();
    for holder in &view.holders_in_reach {
        let way = Direction::from_signs(holder.at - view.player.at);
        let place = format!(
            "the {} {}",
            holder.mount.word(),
            way.map_or("here".to_owned(), |way| format!("to the {}", way.name()))
        );
        match holder.flame {
            Some(hue) => {
                choices.push((format!("Take {} {hue} from {place}", hue.symbol()), Action::Take(holder.at)))
            }
            None => {
                choices.extend(view.player.spare_hues().map(|hue| {
                    (format!("Set {} {hue} in {place}", hue.symbol()), Action::Set(holder.at, hue))
                }))
            }
        }
    }
    match (choices.is_empty(), view.holders_in_reach.is_empty()) {
        (false, _) => Ok(choices),
        (true, true) => Err(Refusal::NoHolderInReach),
        (true, false) => Err(Refusal::NoSpare),
    }
}

pub fn spare_choices(
    view: &View,
    verb: &str,
    action: fn(Hue) -> Action,
) -> Result<Vec<(String, Action)>, Refusal> {
    let choice = |hue: Hue| (format!("{verb} the {} {hue} flame", hue.symbol()), action(hue));
    Some(Vec::from_iter(view.player.spare_hues().map(choice)))
        .filter(|choices| !choices.is_empty())
        .ok_or(Refusal::NoSpare)
}
