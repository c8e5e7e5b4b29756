//! Asks which lantern a new run starts with, and on which night.

use super::main_menus::SaveList;
use super::menu::{Menu, Style};
use super::menus::menu;
use crate::content::{Content, Outset};
use crate::source::Name;
use crate::ui::Request;
use crate::ui::input::command::Command;
use crate::ui::widgets::canvas::Line;
use crate::ui::widgets::theme::Ink;

fn begin(kit: &Name, night: u32) -> Command {
    Command::Request(Request::Begin(Outset { kit: kit.clone(), night }))
}

pub fn kits(content: &Content, save_list: &SaveList) -> Menu {
    let choice = |kit: &Name| {
        let command = if save_list.nights_won == 0 { begin(kit, 1) } else { Command::Nights(kit.clone()) };
        (format!("{}: {}", kit.capitalised(), content.items[kit].summary), command)
    };
    let hint = (save_list.nights_won == 0).then(|| ("Each win opens a harder night.".to_owned(), Ink::FAINT));
    Menu {
        paragraphs: Vec::from_iter(hint),
        items: content
            .kits()
            .into_iter()
            .map(choice)
            .chain([("Not now".to_owned(), Command::Nothing)])
            .collect(),
        notes: content.kits().into_iter().map(|kit| content.words_for_item(kit)).collect(),
        ..menu(Style::Question, Line::of("A new run, with which lantern?", Ink::KEY), &[])
    }
}

/// The hardest that is open is the one selected.
pub fn nights(kit: &Name, content: &Content, save_list: &SaveList) -> Menu {
    let choice = |night: u32| {
        let rules = Vec::from_iter(
            content.rules_of_the_night(night).map(|name| content.items[name].summary.as_str()),
        );
        let adds = if rules.is_empty() {
            "the plain rules".to_owned()
        } else {
            format!("and {}", rules.join(", and "))
        };
        (format!("Night {night}: {adds}"), begin(kit, night))
    };
    let items =
        Vec::from_iter((1..=save_list.nights_won.saturating_add(1).min(content.last_night())).map(choice));
    Menu {
        selected: items.len() - 1,
        items,
        ..menu(Style::Question, Line::of("On which night?", Ink::KEY), &[])
    }
}
