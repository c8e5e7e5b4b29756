//! The log of messages.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::grid::Point;
use crate::ui::input::key_names::KeyNames;
use crate::ui::widgets::canvas::Line;
use crate::ui::widgets::theme::Ink;

const MOST_ENTRIES: usize = 500;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Message {
    pub text: String,
    pub ink: Ink,
}

/// All that one action led to, in one paragraph, so that a busy turn still fits on screen.
#[derive(Clone, Serialize, Deserialize)]
struct Entry {
    text: String,
    ink: Ink,
    times: u32,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Log {
    entries: VecDeque<Entry>,
    /// Whether the last entry came from the last action.
    is_fresh: bool,
}

impl Log {
    pub fn add(&mut self, messages: impl IntoIterator<Item = Message>) {
        let messages = Vec::from_iter(messages);
        let gravest =
            messages.iter().max_by_key(|message| (message.ink == Ink::DANGER, message.ink != Ink::TEXT));
        self.is_fresh = gravest.is_some();
        let Some(ink) = gravest.map(|message| message.ink) else { return };
        let mut counted: Vec<(&str, u32)> = Vec::new();
        for message in &messages {
            match counted.iter_mut().find(|(text, _)| *text == message.text) {
                Some((_, times)) => *times += 1,
                None => counted.push((&message.text, 1)),
            }
        }
        let text =
            Vec::from_iter(counted.into_iter().map(|(text, times)| format!("{text}{}", repeats(times))))
                .join(" ");
        match self.entries.back_mut().filter(|last| last.text == text) {
            Some(last) => last.times = last.times.saturating_add(1),
            None => self.entries.push_back(Entry { text, ink, times: 1 }),
        }
        if self.entries.len() > MOST_ENTRIES {
            self.entries.pop_front();
        }
    }

    #[cfg(test)]
    pub fn is_fresh(&self) -> bool {
        self.is_fresh
    }

    /// Marks the newest entry as read.
    pub fn dim(&mut self) {
        self.is_fresh = false;
    }

    /// The newest lines that fit in `size`, oldest first. Only an entry from the last action keeps its ink.
    pub fn latest(&self, size: Point, keys: &KeyNames) -> Vec<Line> {
        let newest_first = self.entries.iter().rev().enumerate().map(|(age, entry)| {
            entry.lines(if age == 0 && self.is_fresh { entry.ink } else { Ink::FAINT }, size.x, keys)
        });
        let entries = newest_first.skip(if self.overflows(size, keys) { 1 } else { 0 });
        let mut lines =
            Vec::from_iter(entries.flat_map(|lines| lines.into_iter().rev()).take(size.y as usize));
        lines.reverse();
        lines
    }

    /// The entry from the last action, if there is one, and it fits in `size`.
    pub fn fresh(&self, size: Point, keys: &KeyNames) -> Option<Vec<Line>> {
        (self.is_fresh && !self.overflows(size, keys)).then(|| self.newest(size.x, keys))
    }

    /// The newest entry as one faint line, however long.
    pub fn last_in_brief(&self, keys: &KeyNames) -> Line {
        self.entries
            .back()
            .map(|entry| Line::of(entry.words(keys).replace('\n', " "), Ink::FAINT))
            .unwrap_or_default()
    }

    /// Whether the last action led to this text and nothing else.
    pub fn has_just_said(&self, text: &str) -> bool {
        self.is_fresh && self.entries.back().is_some_and(|entry| entry.text == text)
    }

    /// Whether the entry from the last action is too long for `size`, and so needs a box of its own.
    pub fn overflows(&self, size: Point, keys: &KeyNames) -> bool {
        self.is_fresh && self.newest(size.x, keys).len() > size.y as usize
    }

    pub fn all(&self, width: i32, keys: &KeyNames) -> Vec<Line> {
        self.entries.iter().flat_map(|entry| entry.lines(entry.ink, width, keys)).collect()
    }

    pub fn newest(&self, width: i32, keys: &KeyNames) -> Vec<Line> {
        self.entries.back().map(|entry| entry.lines(entry.ink, width, keys)).unwrap_or_default()
    }
}

impl Entry {
    fn lines(&self, ink: Ink, width: i32, keys: &KeyNames) -> Vec<Line> {
        Line::wrapped(&self.words(keys), ink, width)
    }

    fn words(&self, keys: &KeyNames) -> String {
        keys.named_in(&format!("{}{}", self.text, repeats(self.times)))
    }
}

/// What follows the words for something that there is more than one of.
pub(super) fn repeats(times: u32) -> String {
    if times > 1 { format!(" ×{times}") } else { String::new() }
}
