//! What each question in play says and offers.

use std::collections::BTreeSet;

use super::menu::{Menu, Style};
use crate::content::{Hue, Passage};
use crate::game::{Action, Missile, Peril, Question, Refusal, View, WayDown};
use crate::grid::{Direction, Point};
use crate::source::Name;
use crate::ui::hud::carried;
use crate::ui::input::command::Command;
use crate::ui::text::{describe, messages};
use crate::ui::widgets::canvas::Line;
use crate::ui::widgets::theme::Ink;
use crate::ui::{Request, Trip};

pub fn menu(style: Style, title: Line, items: &[(&str, Command)]) -> Menu {
    let items = items.iter().map(|(text, command)| (text.to_string(), command.clone())).collect();
    Menu {
        style,
        title,
        paragraphs: Vec::new(),
        table: Vec::new(),
        items,
        numbers: None,
        notes: Vec::new(),
        selected: 0,
        tells_how_to_cancel: false,
    }
}

/// A question whose choices are items, each with its whole rule.
fn of_items(title: &str, choices: Vec<(&Name, String, Command)>, last: &str, view: &View) -> Menu {
    let note = |name| {
        let entry = describe::item(name, view);
        format!("{} {}", entry.rule, entry.advice)
    };
    let notes = choices.iter().map(|&(name, ..)| note(name)).collect();
    let items = choices.into_iter().map(|(name, more, command)| {
        (format!("{} {}{more}", view.content.items[name].glyph.0, name.capitalised()), command)
    });
    let items = items.chain([(last.to_owned(), Command::Nothing)]).collect();
    Menu { items, notes, ..menu(Style::Question, Line::of(title, Ink::KEY), &[]) }
}

/// Leaving is the choice that is selected, so that a key pressed in haste takes nothing.
pub fn shrine(offers: &[Name], view: &View) -> Menu {
    let choices = offers.iter().map(|name| (name, String::new(), Command::act(Action::Wear(name.clone()))));
    Menu {
        selected: offers.len(),
        ..of_items("The shrine gives one, for good", choices.collect(), "Not now", view)
    }
}

pub fn answers(question: &Question, view: &View) -> Menu {
    let answer =
        |(number, text): (usize, &Passage)| (view.with_counts(text), Command::act(Action::Answer(number)));
    Menu {
        paragraphs: vec![(view.with_counts(&question.text), Ink::WARM)],
        items: question.answers.iter().enumerate().map(answer).collect(),
        ..menu(Style::Choice, Line::of(question.speaker.capitalised(), Ink::KEY), &[])
    }
}

pub fn items(view: &View) -> Menu {
    let tools = BTreeSet::from_iter(&view.player.items).into_iter();
    let tools = tools.map(|name| (name, ": throw".to_owned(), Command::Target(Missile::Item(name.clone()))));
    let worn = carried::worn(view).map(|name| (name, ", worn".to_owned(), Command::Nothing));
    let kept = carried::kept(view).map(|name| (name, String::new(), Command::Nothing));
    let choices = Vec::from_iter(tools.chain(worn).chain(kept));
    let title = if choices.is_empty() { "You carry nothing but flames" } else { "Items" };
    of_items(title, choices, "Close", view)
}

/// On either of two stairs, the choice has been made.
pub fn has_a_choice_of_stairs(view: &View) -> bool {
    view.ways_down.len() > 1
        && view.hearth_in_the_way().is_none()
        && view.way_down_on(view.player.at).is_none()
}

pub fn ways_down(view: &View) -> Menu {
    let choice = |way: &WayDown| {
        let side = Direction::towards(way.at - view.player.at).map_or("", Direction::name);
        (format!("{}, to the {side}", way.place), Command::Request(Request::Walk(Trip::Travel(way.at))))
    };
    Menu {
        items: view.ways_down.iter().map(choice).collect(),
        notes: view.ways_down.iter().map(|way| describe::what_lies_down(way, view)).collect(),
        ..menu(Style::Choice, Line::of("Go to which stairs?", Ink::KEY), &[])
    }
}

pub fn rule_of(peril: &Peril, view: &View) -> String {
    let rules = view.rules();
    match peril {
        Peril::Fire => format!(
            "Fire does {} a turn, and you burn for {} more unless you reach water.",
            rules.fire.harm, rules.fire.alight_turns
        ),
        Peril::Blast => {
            format!("A blast does {} to everyone in it. {}", rules.air.blast_harm, describe::gas_rule(view))
        }
        Peril::Fall if !rules.lantern.has_fuel() => {
            format!("A fall to the next depth does {}.", rules.run.fall_harm)
        }
        Peril::Fall => {
            format!("A fall to the next depth does {}, and does not fill the lantern.", rules.run.fall_harm)
        }
        Peril::Ground(tile) => view.content.tiles[view.content.tiles.named(tile)].words(rules),
        Peril::Light | Peril::Creature(_) => String::new(),
    }
}

/// Staying is the first choice, so that a key pressed in haste does no harm.
pub fn dare(direction: Direction, peril: &Peril, view: &View) -> Menu {
    let question = match peril {
        Peril::Blast => "Take a flame into the gas?".to_owned(),
        Peril::Fall => "Jump?".to_owned(),
        _ => format!("Step into {}?", messages::of_peril(peril)),
    };
    let items = [("No", Command::Nothing), ("Yes", Command::act(Action::Dare(direction)))];
    Menu {
        paragraphs: vec![(rule_of(peril, view), Ink::TEXT)],
        ..menu(Style::Choice, Line::of(question, Ink::KEY), &items)
    }
}

pub type Choices = Result<Vec<(String, Command)>, Refusal>;

/// A hue to swap to has the same number as in kindling, whichever others are held. Where flames have fuel,
/// stored keys count on its place in the list.
pub fn number_of(place: usize, command: &Command, view: &View) -> usize {
    match command {
        Command::Request(Request::Act(Action::Load(hue))) if !view.rules().lantern.has_fuel() => {
            *hue as usize
        }
        _ => place,
    }
}

pub fn choose(items: Vec<(String, Command)>, view: &View) -> Menu {
    let numbers = items.iter().enumerate().map(|(place, (_, command))| number_of(place, command, view));
    Menu {
        numbers: Some(numbers.collect()),
        items,
        tells_how_to_cancel: true,
        ..menu(Style::Choice, Line::of("Which?", Ink::KEY), &[])
    }
}

/// All that could be done with a flame from where the player stands.
pub fn flame_choices(view: &View) -> Choices {
    let whereabouts = |at: Point| {
        Direction::from_signs(at - view.player.at)
            .map_or("here".to_owned(), |way| format!("to the {}", way.name()))
    };
    let kindling =
        view.cold_hearth_in_reach().map(|seen| ("Kindle the hearth".to_owned(), Command::Kindle(seen.at)));
    let mut choices = Vec::new();
    for (at, hue) in view.flames_to_dip_in() {
        choices.push((
            format!("Dip the lantern in the {} {hue} flame {}", hue.symbol(), whereabouts(at)),
            Action::Dip(at),
        ));
    }
    for holder in &view.holders_in_reach {
        let place = format!("the {} {}", holder.mount.word(), whereabouts(holder.at));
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
    let commands = choices.into_iter().map(|(text, action)| (text, Command::act(action)));
    let choices = Vec::from_iter(kindling.into_iter().chain(commands));
    match (choices.is_empty(), view.holders_in_reach.is_empty()) {
        (false, _) => Ok(choices),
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

/// A spare of the lantern's own hue would change nothing, so it is offered only if there is no other.
pub fn swap_choices(view: &View) -> Choices {
    let mut choices = spare_choices(view, "Swap to", Action::Load)?;
    if let (Some(flame), 2..) = (view.player.flame, choices.len()) {
        choices.retain(|(_, command)| *command != Command::act(Action::Load(flame.hue)));
    }
    Ok(choices)
}

pub fn throw_choices(view: &View) -> Choices {
    let choice = |missile: Missile| {
        (format!("Throw the {}", messages::of_missile(&missile)), Command::Target(missile))
    };
    let choices = Vec::from_iter(view.player.missiles().into_iter().map(choice));
    if choices.is_empty() { Err(Refusal::NothingToThrow) } else { Ok(choices) }
}
