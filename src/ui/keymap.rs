//! Which key does what. The help screen and the hints are drawn from this table.

use super::errand::Errand;
use super::help::Page;
use super::{Key, Request};
use crate::game::{Action, Missile};
use crate::grid::Direction;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Request(Request),
    Aim,
    Flame,
    Load,
    Breathe,
    Throw,
    Target(Missile),
    Overlay,
    Zoom(i32),
    Log,
    Help(Page),
    Look,
    Items,
    Shrine,
    /// Takes the stairs underfoot, or else travels to the way on.
    Stairs(Action),
    Menu,
    Nothing,
}

impl Command {
    pub const fn act(action: Action) -> Self {
        Self::Request(Request::Act(action))
    }
}

pub struct Binding {
    pub key: Key,
    pub command: Command,
    /// A word for the line of hints, if it belongs there.
    pub hint: Option<&'static str>,
    pub meaning: &'static str,
}

const fn bind(key: Key, command: Command, hint: Option<&'static str>, meaning: &'static str) -> Binding {
    Binding { key, command, hint, meaning }
}

pub static BINDINGS: [Binding; 19] = [
    bind(
        Key::Char('s'),
        Command::act(Action::Shutter),
        Some("shutter"),
        "shut the lantern (free) or open it",
    ),
    bind(Key::Char('a'), Command::Aim, Some("aim"), "aim the lantern as a beam"),
    bind(
        Key::Char('f'),
        Command::Flame,
        Some("flame"),
        "take a flame beside you, set a spare, or use a shrine",
    ),
    bind(Key::Char('r'), Command::Load, Some("reload"), "load a spare into the lantern"),
    bind(Key::Char('e'), Command::Breathe, Some("breathe"), "breathe in a spare, to heal"),
    bind(Key::Char('t'), Command::Throw, Some("throw"), "throw a spare or an item"),
    bind(Key::Char('i'), Command::Items, Some("items"), "what you carry and wear"),
    bind(
        Key::Char('o'),
        Command::Request(Request::Walk(Errand::Explore)),
        Some("explore"),
        "explore until something happens",
    ),
    bind(Key::Char('x'), Command::Look, Some("look"), "look at anything, for its whole rule"),
    bind(Key::Char('.'), Command::act(Action::Wait), Some("wait"), "wait a turn"),
    bind(Key::Char('>'), Command::Stairs(Action::Descend), Some("stairs"), "go to the stairs, and then down"),
    bind(
        Key::Char('<'),
        Command::Stairs(Action::Ascend),
        None,
        "with the First Flame, go to the stairs, and then up",
    ),
    bind(Key::Tab, Command::Overlay, Some("overlay"), "mark bands, hues, and where you would be seen"),
    bind(Key::Char('c'), Command::Help(Page::Bestiary), None, "the creatures that you have met"),
    bind(Key::Char('+'), Command::Zoom(1), None, "zoom in"),
    bind(Key::Char('-'), Command::Zoom(-1), None, "zoom out"),
    bind(Key::Char('m'), Command::Log, Some("log"), "read the log"),
    bind(Key::Char('?'), Command::Help(Page::Keys), Some("help"), "this help"),
    bind(Key::Escape, Command::Menu, Some("menu"), "the menu"),
];

/// The letters that move, clockwise from north.
pub const MOVES: [char; 8] = ['k', 'u', 'l', 'n', 'j', 'b', 'h', 'y'];

pub fn direction_for(key: Key) -> Option<Direction> {
    match key {
        Key::Arrow(direction) => Some(direction),
        _ => Direction::ALL.into_iter().find(|&direction| key == Key::Char(MOVES[direction as usize])),
    }
}

pub fn command_for(key: Key) -> Option<Command> {
    let key = match key {
        Key::Centre => Key::Char('.'),
        // On many keyboards this is the + key without Shift.
        Key::Char('=') => Key::Char('+'),
        key => key,
    };
    let bound = BINDINGS.iter().find(|binding| binding.key == key).map(|binding| binding.command.clone());
    let step = direction_for(key).map(|direction| Command::act(Action::Step(direction)));
    let run = Direction::ALL
        .into_iter()
        .find(|&direction| key == Key::Char(MOVES[direction as usize].to_ascii_uppercase()));
    bound.or(step).or(run.map(|direction| Command::Request(Request::Walk(Errand::Run(direction)))))
}

/// The key to name when telling the player how to give `command`.
pub fn key_for(command: &Command) -> Key {
    BINDINGS.iter().find(|binding| binding.command == *command).expect("the command has a key").key
}
