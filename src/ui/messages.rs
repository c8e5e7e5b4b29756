//! The words for what happens.

use super::keymap::{Command, key_for};
use super::log::Message;
use super::theme::Ink;
use crate::game::{Action, Event, Missile, Outcome, Peril, Refusal, View};

fn say(text: impl Into<String>, ink: Ink) -> Message {
    Message { text: text.into(), ink }
}

pub fn welcome(view: &View) -> Message {
    let goal = if view.seed.is_some() {
        "The First Flame lies at the bottom of the Lamphouse."
    } else {
        "Find the way out."
    };
    say(format!("{goal} Move with the arrows, the numpad or hjklyubn."), Ink::WARM)
}

pub fn of_missile(missile: &Missile) -> String {
    match missile {
        Missile::Flame(hue) => format!("{} {hue} flame", hue.symbol()),
        Missile::Item(name) => name.to_string(),
    }
}

pub fn of_peril(peril: &Peril) -> String {
    match peril {
        Peril::Fire => "the fire".to_owned(),
        Peril::Blast => "the blast".to_owned(),
        Peril::Fall => "the fall".to_owned(),
        Peril::Ground(tile) => format!("the {tile}"),
    }
}

pub fn of_event(event: &Event, view: &View) -> Message {
    match event {
        Event::Opened => say("You open the lantern.", Ink::TEXT),
        Event::Shut => say("You shut the lantern.", Ink::TEXT),
        Event::Aimed(direction) => say(format!("You aim the beam {}.", direction.name()), Ink::TEXT),
        Event::Took(hue, mount) => {
            say(format!("You take the {hue} flame from the {}.", mount.word()), Ink::TEXT)
        }
        Event::Set(hue, mount) => say(format!("You set the {hue} flame in the {}.", mount.word()), Ink::TEXT),
        Event::Loaded(hue) => say(format!("You load the {hue} flame into the lantern."), Ink::TEXT),
        Event::Breathed { hue, healed } => {
            say(format!("You breathe in the {hue} flame, and heal {healed}."), Ink::GOOD)
        }
        Event::FlameLow => say("Your flame is burning low.", Ink::WARM),
        Event::FlameOut => {
            say(format!("Your flame goes out; {} loads a spare.", key_for(&Command::Load)), Ink::DANGER)
        }
        Event::Struck { creature, damage, unaware, killed } => {
            let blow = if *unaware {
                format!("You catch the {creature} unaware")
            } else {
                format!("You strike the {creature}")
            };
            if *killed {
                say(format!("{blow}, and it falls."), Ink::GOOD)
            } else {
                say(format!("{blow} for {damage}."), Ink::TEXT)
            }
        }
        Event::Hurt { creature, damage } => {
            say(format!("The {creature} hits you for {damage}."), Ink::DANGER)
        }
        Event::TurnedWary(creature) => say(format!("The {creature} turns wary."), Ink::WARM),
        Event::Hunts(creature) => say(format!("The {creature} hunts you."), Ink::DANGER),
        Event::LostTrack(creature) => say(format!("The {creature} has lost track of you."), Ink::TEXT),
        Event::Called(Some(creature)) => {
            say(format!("The {creature} hunts you, and calls the others."), Ink::DANGER)
        }
        Event::Called(None) => say("Someone has seen you, and calls out.", Ink::DANGER),
        Event::Froze(creature) => {
            say(format!("Light falls on the {creature}. It stops mid-stride."), Ink::TEXT)
        }
        Event::HeardMoving(direction) => {
            say(format!("You hear something move in the dark, to the {}.", direction.name()), Ink::WARM)
        }
        Event::Threw { missile, .. } => say(format!("You throw the {}.", of_missile(missile)), Ink::TEXT),
        Event::Swallowed => say("It is gone.", Ink::TEXT),
        Event::Doused(_) => say("The flames hiss out.", Ink::TEXT),
        Event::Blast { seen, .. } if seen.is_empty() => say("Gas explodes somewhere near.", Ink::WARM),
        Event::Blast { .. } => say("The gas explodes.", Ink::DANGER),
        Event::Suffered { peril, damage } => {
            say(format!("You lose {damage} to {}.", of_peril(peril)), Ink::DANGER)
        }
        Event::Perished { creature, peril } => {
            say(format!("The {creature} dies of {}.", of_peril(peril)), Ink::GOOD)
        }
        Event::SmeltGas => say("You smell gas. Where it is thick, an open flame sets it off.", Ink::DANGER),
        Event::ShutInDeepWater => say("You shut the lantern against the water.", Ink::WARM),
        Event::PickedUp(item) => {
            say(format!("You pick up the {item}. {}", view.content.items[item].rules()), Ink::GOOD)
        }
        Event::HandsFull(item) => say(format!("You have no room for the {item}."), Ink::TEXT),
        Event::RuneDoorOpened => say("The rune takes the light, and its door opens.", Ink::GOOD),
        Event::RuneDoorShut => say("The rune door shuts.", Ink::WARM),
        Event::Fell => say(format!("You fall. {}.", view.place), Ink::WARM),
        Event::FoundStairs => say(
            format!("You see stairs: stand on them and press {}.", key_for(&Command::act(Action::Descend))),
            Ink::WARM,
        ),
        Event::Descended => say(format!("{}. Your lantern is full again.", view.place), Ink::WARM),
        Event::Ended(Outcome::Won) => say("You take the First Flame.", Ink::GOOD),
        Event::Ended(Outcome::Cleared) => say("You go down the stairs.", Ink::GOOD),
        Event::Ended(Outcome::KilledBy(_) | Outcome::Perished(_)) => say("You die.", Ink::DANGER),
    }
}

/// Walking into a wall needs no words, and a step into harm gets a question instead.
pub fn of_refusal(refusal: &Refusal) -> Option<Message> {
    let text = match refusal {
        Refusal::Blocked | Refusal::GameOver | Refusal::Perilous(..) => return None,
        Refusal::Bottomless => "This chasm has no bottom.".to_owned(),
        Refusal::TooDeepForLight => "The lantern must stay shut in deep water.".to_owned(),
        Refusal::TooMuchGas => format!(
            "An open flame would set off the gas; {} aims a beam, which is safe.",
            key_for(&Command::Aim)
        ),
        Refusal::NothingToThrow => "You have no spare flame and no item to throw.".to_owned(),
        Refusal::NoRoomToThrow => "There is no room to throw it there.".to_owned(),
        Refusal::Stone(creature) => format!("The {creature} is stone while it is lit, and cannot be hurt."),
        Refusal::NoFlameInLantern => {
            format!("The lantern is empty; {} loads a spare.", key_for(&Command::Load))
        }
        Refusal::NoHolderInReach => "There is no brazier or sconce beside you.".to_owned(),
        Refusal::NoSpare => format!(
            "You have no spare flame; {} takes one from a brazier or sconce.",
            key_for(&Command::Flame)
        ),
        Refusal::SparesFull => "You cannot carry another flame.".to_owned(),
        Refusal::LanternFull => "The lantern is already full of that hue.".to_owned(),
        Refusal::Unhurt => "You are unhurt, so you keep the flame.".to_owned(),
        Refusal::NoStairsDown => "There are no stairs down here.".to_owned(),
        Refusal::NoWayBack => "There is no way back up.".to_owned(),
        Refusal::BrokenDepth(cause) => format!("The next depth cannot be built: {cause}."),
    };
    Some(say(text, Ink::TEXT))
}
