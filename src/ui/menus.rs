//! What each menu says and offers.

use super::canvas::Line;
use super::keymap::Command;
use super::menu::{Menu, Style};
use super::theme::Ink;
use super::{Request, messages};
use crate::content::Hue;
use crate::game::{
    ALIGHT_TURNS, Action, BLAST_HARM, FALL_HARM, FIRE_HARM, Missile, Outcome, Peril, Refusal, View,
};
use crate::grid::Direction;
use crate::source::Name;

const NEW_GAME: Command = Command::Request(Request::NewGame);
const QUIT: Command = Command::Request(Request::Quit);

fn menu(style: Style, title: Line, items: &[(&str, Command)]) -> Menu {
    let items = items.iter().map(|(text, command)| (text.to_string(), command.clone())).collect();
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
            death(format!("The {killer} killed you."), &view.content.creatures[killer].advice, view)
        }
        Outcome::Perished(peril) => {
            let cause = Name::new(&messages::of_peril(peril)).capitalised();
            death(format!("{cause} killed you."), &rule_of(peril, view), view)
        }
    };
    let depth = view.depth.map_or(String::new(), |depth| format!(", depth {depth}"));
    let seed = view.seed.map_or(String::new(), |seed| format!(", seed {seed}"));
    paragraphs.push((format!("Turn {}{depth}{seed}.", view.turn), Ink::FAINT));
    let items = [(again(view), NEW_GAME), ("Read the log", Command::Log), ("Quit", QUIT)];
    Menu { paragraphs, ..menu(Style::Ending, title, &items) }
}

fn death(cause: String, advice: &str, view: &View) -> (Line, Vec<(String, Ink)>) {
    let spare =
        if view.player.spares.is_empty() { "" } else { " You still had a spare flame to breathe in." };
    (
        Line::of("You die", Ink::DANGER.bold()),
        vec![(cause, Ink::TEXT), (format!("{advice}{spare}"), Ink::WARM)],
    )
}

fn rule_of(peril: &Peril, view: &View) -> String {
    match peril {
        Peril::Fire => format!(
            "Fire does {FIRE_HARM} a turn, and you burn for {ALIGHT_TURNS} more unless you reach water."
        ),
        Peril::Blast => {
            format!("An open flame sets off thick gas, for {BLAST_HARM}. A beam or a shut lantern does not.")
        }
        Peril::Fall => format!("A fall to the next depth does {FALL_HARM}, and does not fill the lantern."),
        Peril::Ground(tile) => view.content.tiles[view.content.tiles.named(tile)].rules(),
    }
}

/// Staying is the first choice, so that a key pressed in haste does no harm.
pub fn dare(direction: Direction, peril: &Peril, view: &View) -> Menu {
    let question = match peril {
        Peril::Fire => "Step into the fire?".to_owned(),
        Peril::Blast => "Take a flame into the gas?".to_owned(),
        Peril::Fall => "Jump?".to_owned(),
        Peril::Ground(tile) => format!("Step into the {tile}?"),
    };
    let items = [("No", Command::Nothing), ("Yes", Command::act(Action::Dare(direction)))];
    Menu {
        paragraphs: vec![(rule_of(peril, view), Ink::TEXT)],
        ..menu(Style::Question, Line::of(question, Ink::KEY), &items)
    }
}

pub type Choices = Result<Vec<(String, Command)>, Refusal>;

pub fn choose(items: Vec<(String, Command)>) -> Menu {
    Menu {
        items,
        ..menu(Style::Question, Line::of("Which?", Ink::KEY).and("  Esc cancels", Ink::FAINT), &[])
    }
}

/// Every flame that could be taken or set from where the player stands.
pub fn flame_choices(view: &View) -> Choices {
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
        (false, _) => Ok(choices.into_iter().map(|(text, action)| (text, Command::act(action))).collect()),
        (true, true) => Err(Refusal::NoHolderInReach),
        (true, false) => Err(Refusal::NoSpare),
    }
}

pub fn spare_choices(view: &View, verb: &str, action: fn(Hue) -> Action) -> Choices {
    let choice = |hue: Hue| (format!("{verb} the {} {hue} flame", hue.symbol()), Command::act(action(hue)));
    Some(Vec::from_iter(view.player.spare_hues().map(choice)))
        .filter(|choices| !choices.is_empty())
        .ok_or(Refusal::NoSpare)
}

pub fn throw_choices(view: &View) -> Choices {
    let choice = |missile: Missile| {
        (format!("Throw the {}", messages::of_missile(&missile)), Command::Target(missile))
    };
    let choices = Vec::from_iter(view.player.missiles().into_iter().map(choice));
    if choices.is_empty() { Err(Refusal::NothingToThrow) } else { Ok(choices) }
}
