//! Which key usually does what. The help screen and the hints are drawn from this table.
//!
//! The interface knows only these keys. A player's own are turned into them, by [`OwnKeys`](crate::ui::OwnKeys).

use super::command::{Command, Page};
use crate::content::Rules;
use crate::game::Action;
use crate::grid::Direction;
use crate::ui::Trip;
use crate::ui::{Key, Request};

pub struct Binding {
    /// What settings and signs call it.
    pub name: &'static str,
    pub key: Key,
    pub command: Command,
    /// A word for the line of hints, if it belongs there.
    pub hint: Option<&'static str>,
    pub meaning: &'static str,
}

const fn bind(
    name: &'static str,
    key: Key,
    command: Command,
    hint: Option<&'static str>,
    meaning: &'static str,
) -> Binding {
    Binding { name, key, command, hint, meaning }
}

/// Clicks that are stored in files of format 1 depend on this order, and on these hints.
pub static BINDINGS: [Binding; 22] = [
    bind(
        "shutter",
        Key::Char('s'),
        Command::act(Action::Shutter),
        Some("shutter"),
        "shut the lantern (free) or open it",
    ),
    bind("aim", Key::Char('a'), Command::Aim, Some("aim"), "aim the lantern as a beam"),
    bind(
        "flame",
        Key::Char('f'),
        Command::Flame,
        Some("flame"),
        "take a flame beside you, set a spare, or use a shrine",
    ),
    bind("reload", Key::Char('r'), Command::Load, Some("reload"), "load a spare into the lantern"),
    bind("breathe", Key::Char('e'), Command::Breathe, Some("breathe"), "breathe in a spare, to heal"),
    bind("throw", Key::Char('t'), Command::Throw, Some("throw"), "throw a spare or an item"),
    bind("items", Key::Char('i'), Command::Items, Some("items"), "what you carry and wear"),
    bind(
        "explore",
        Key::Char('o'),
        Command::Request(Request::Walk(Trip::Explore)),
        Some("explore"),
        "explore until something happens",
    ),
    bind("look", Key::Char('x'), Command::Look, Some("look"), "look at anything, for its whole rule"),
    bind("wait", Key::Char('.'), Command::act(Action::Wait), Some("wait"), "wait a turn"),
    bind(
        "stairs",
        Key::Char('>'),
        Command::Stairs(Action::Descend),
        Some("stairs"),
        "go to the stairs, and then down",
    ),
    bind(
        "stairs_up",
        Key::Char('<'),
        Command::Stairs(Action::Ascend),
        None,
        "with the First Flame, go to the stairs, and then up",
    ),
    bind(
        "overlay",
        Key::Tab,
        Command::Overlay,
        Some("overlay"),
        "mark bands, hues, and where you would be seen",
    ),
    bind("bestiary", Key::Char('c'), Command::Help(Page::Bestiary), None, "the creatures that you have met"),
    bind("zoom_in", Key::Char('+'), Command::Zoom(1), None, "zoom in"),
    bind("zoom_out", Key::Char('-'), Command::Zoom(-1), None, "zoom out"),
    bind("log", Key::Char('m'), Command::Log, Some("log"), "read the log"),
    bind("help", Key::Char('?'), Command::Help(Page::Keys), Some("help"), "this help"),
    bind(
        "follow",
        Key::Char(';'),
        Command::Follow,
        Some("follow"),
        "keep the beam on the nearest foe; again, on the next",
    ),
    bind("shove", Key::Char('p'), Command::Shove, Some("shove"), "shove a creature that is beside you"),
    bind("undo", Key::Char('z'), Command::act(Action::Undo), Some("undo"), "take a move back"),
    bind("menu", Key::Escape, Command::Menu, Some("menu"), "the menu"),
];

/// The bindings that these rules have a use for, each with its hint and its meaning.
pub fn offered(rules: &Rules) -> impl Iterator<Item = (Key, Option<&'static str>, &'static str)> {
    BINDINGS.iter().filter_map(|&Binding { key, ref command, hint, meaning, .. }| {
        let (hint, meaning) = match command {
            Command::Breathe if rules.player.breath == 0 => return None,
            Command::Request(Request::Act(Action::Undo)) if !rules.run.can_undo => return None,
            Command::Request(Request::Act(Action::Shutter))
            | Command::Aim
            | Command::Load
            | Command::Follow
                if rules.lantern.is_missing =>
            {
                return None;
            }
            Command::Follow if !rules.lantern.follows => return None,
            Command::Shove if rules.shove.is_none() => return None,
            Command::Request(Request::Act(Action::Shutter)) if rules.lantern.is_quick => {
                (hint, "shut or open the lantern")
            }
            Command::Load if !rules.lantern.has_fuel() => {
                (Some("swap"), "swap the lantern's flame for a spare")
            }
            Command::Flame if rules.lantern.is_missing => (hint, "use a shrine"),
            Command::Flame if rules.hearths.exist() => {
                (hint, "kindle a hearth; dip in, take or set a flame; use a shrine")
            }
            Command::Stairs(Action::Descend) if rules.hearths.exist() && !rules.lantern.is_missing => {
                (Some("onward"), "go to the hearth that opens the stairs, then to them, then down")
            }
            _ => (hint, meaning),
        };
        Some((key, hint, meaning))
    })
}

/// The letters that move, clockwise from north.
pub const MOVES: [char; 8] = ['k', 'u', 'l', 'n', 'j', 'b', 'h', 'y'];

/// A move's capital runs.
fn running(direction: Direction) -> Key {
    Key::Char(MOVES[direction as usize].to_ascii_uppercase())
}

pub fn direction_for(key: Key) -> Option<Direction> {
    match key {
        Key::Arrow(direction) | Key::ShiftArrow(direction) => Some(direction),
        _ => Direction::ALL.into_iter().find(|&direction| key == Key::Char(MOVES[direction as usize])),
    }
}

pub fn command_for(key: Key) -> Option<Command> {
    let key = match key {
        Key::Centre => Key::Char('.'),
        // On many keyboards this is the + key without Shift.
        Key::Char('=') => Key::Char('+'),
        Key::ShiftArrow(direction) => running(direction),
        key => key,
    };
    let bound = BINDINGS.iter().find(|binding| binding.key == key).map(|binding| binding.command.clone());
    let step = direction_for(key).map(|direction| Command::act(Action::Step(direction)));
    let run = Direction::ALL.into_iter().find(|&direction| key == running(direction));
    bound.or(step).or(run.map(|direction| Command::Request(Request::Walk(Trip::Run(direction)))))
}

pub fn key_for(command: &Command) -> Key {
    BINDINGS.iter().find(|binding| binding.command == *command).expect("the command has a key").key
}

/// The usual key of the binding with this name.
pub fn key_of(name: &str) -> Key {
    BINDINGS.iter().find(|binding| binding.name == name).expect("each name has a binding").key
}
