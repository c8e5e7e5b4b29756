//! Every built-in name, with what it means.

use serde::Serialize;

use crate::content::{Content, Edition, ItemDef, SWITCHES, Sound, Telling};
use crate::source::{Assets, Name, keywords};

keywords! {
    pub enum Kind as "kind of name" {
        Creatures = "creatures",
        Items = "items",
        Kits = "kits",
        Tiles = "tiles",
        Lights = "lights",
        Rules = "rules",
        Text = "text",
        Sounds = "sounds",
    }
}

/// Its keys are those of `list --json`.
#[derive(Serialize)]
pub struct Listed {
    pub name: String,
    pub rule: String,
}

fn listed(name: impl ToString, rule: impl ToString) -> Listed {
    Listed { name: name.to_string(), rule: rule.to_string() }
}

impl Kind {
    pub fn list(self, content: &Content) -> Vec<Listed> {
        let items = |is_it: fn(&ItemDef) -> bool| {
            let words = |(name, item): (&Name, &ItemDef)| {
                listed(
                    name,
                    Some(content.words_for_item(name))
                        .filter(|rule| !rule.is_empty())
                        .unwrap_or(item.summary.clone()),
                )
            };
            content.items.iter().filter(|(_, item)| is_it(item)).map(words).collect()
        };
        match self {
            Self::Creatures => {
                content.creatures.iter().map(|(name, kind)| listed(name, content.words_for(kind))).collect()
            }
            Self::Items => items(|item| item.can_be_found()),
            Self::Kits => items(|item| item.kit),
            Self::Tiles => {
                let plain =
                    |is_passable| if is_passable { "Plain ground." } else { "It cannot be walked on." };
                let words = content.tiles.iter().map(|(name, tile)| match tile.words(content.rules()) {
                    words if words.is_empty() => listed(name, plain(tile.is_passable())),
                    words => listed(name, words),
                });
                words.collect()
            }
            Self::Lights => {
                let keys = |light| toml::Value::try_from(light).expect("a light is plain data");
                content.light_kinds.iter().map(|(name, light)| listed(name, keys(light))).collect()
            }
            Self::Rules => rules(content.edition),
            Self::Text => Telling::built_in_text()
                .iter()
                .map(|(name, line)| listed(name.as_str().replace(' ', "_"), line))
                .collect(),
            Self::Sounds => sounds(),
        }
    }
}

/// Each line of a built-in file that is neither blank nor a comment, with the comment that ends it.
fn commented_lines(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines.map(|line| line.split_once("  # ").map_or((line, ""), |(code, comment)| (code.trim_end(), comment)))
}

fn rules(edition: Edition) -> Vec<Listed> {
    let (mut all, mut section) =
        (Vec::from_iter(SWITCHES.iter().map(|(name, meaning)| listed(name, meaning))), "");
    let file = Assets::of_edition(&format!("{edition}/rules.toml")).expect("each edition has its rules");
    for (code, meaning) in commented_lines(&file.text) {
        match code.split_once(" = ") {
            None => section = code.trim_matches(['[', ']']),
            // Names and lists cannot be changed.
            Some((_, usual)) if usual.starts_with(['"', '[']) => {}
            Some((key, usual)) => all.push(listed(format!("{section}.{key}"), format!("{usual}: {meaning}"))),
        }
    }
    all
}

fn sounds() -> Vec<Listed> {
    let file = Assets::sound_recipes();
    let when_heard = |sound: Sound| {
        let is_it = |(code, _): &(&str, &str)| {
            code.starts_with('[') && Name::new(code.trim_matches(['[', ']', '"'])).as_str() == sound.word()
        };
        commented_lines(&file.text).find(is_it).map_or("", |(_, comment)| comment)
    };
    Sound::ALL.iter().map(|&sound| listed(sound, when_heard(sound))).collect()
}
