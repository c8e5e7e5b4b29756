//! What a level places and defines, a line each, for a screenshot test to compare.
//!
//! Users keep these lines. So whatever has its default is left out, and a key that is added to the
//! format later changes nothing here.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::{Value, json};

use super::{Climate, Entry, Flame, Kit, Level, Mount, Shutter};
use crate::content::{Content, OwnRules, Sprite, Telling};
use crate::grid::{Point, Rect};
use crate::source::{Name, printable_json};

/// Each line's key and value.
pub type Listing = Vec<(String, String)>;

impl Level {
    /// The level's own keys, then the ground of each row of `area`, then what stands on each of its tiles.
    pub fn list_placed(&self, area: Rect) -> Listing {
        let keys = json!({
            "lantern": self.lantern, "dark_closes": self.dark_closes, "next": self.next, "seed": self.seed,
            "intro": self.intro,
        });
        let mut lines = unusual_keys("", &keys, &json!({ "lantern": Shutter::Open, "seed": 0 }));
        lines.extend(unusual_keys("", &self.climate, &Climate::default()));
        lines.extend(unusual_keys("player ", &self.player, &Kit::default()));
        for (number, when) in (1..).zip(&self.whens) {
            lines.extend(unusual_keys(&format!("when {number}, "), when, &json!({})));
        }

        for (y, row) in (0..).zip(self.tiles.rows()).filter(|(y, _)| (area.y..area.bottom()).contains(y)) {
            let runs = row[area.x as usize..area.right() as usize].chunk_by(PartialEq::eq);
            let runs = runs.map(|run| format!("{} {}", run.len(), self.content.tiles.name(run[0])));
            lines.push((format!("row {y}"), Vec::from_iter(runs).join(", ")));
        }

        let holders = self.holders.iter().map(|holder| {
            let flame = Some(Flame::of(holder.flame));
            let entry = match holder.mount {
                Mount::Sconce(side) => Entry { sconce: flame, side: Some(side), ..Entry::default() },
                Mount::Brazier | Mount::Loose => Entry { brazier: flame, ..Entry::default() },
            };
            (holder.at, entry)
        });
        let start = (self.start, Entry { start: Some(true), ..Entry::default() });
        let mut things =
            Vec::from_iter(self.placed().chain(holders).chain([start]).filter(|(at, _)| area.contains(*at)));
        things.sort_by_key(|&(Point { x, y }, _)| (y, x));
        for (at, entry) in things {
            lines.extend(unusual_keys(&format!("{at} "), &entry, &Entry::default()));
        }
        // The rest of what a light is shows in the light that it gives.
        for lamp in self.lamps.iter().filter(|lamp| area.contains(lamp.at)) {
            let flicker = self.content.with_its_kind(&lamp.light).flicker;
            lines.extend(unusual_keys(&format!("{} ", lamp.at), &json!({ "flicker": flicker }), &json!({})));
        }
        lines
    }

    /// Each definition, rule and line of text that is not as it is in `built_in`.
    pub fn list_defined(&self, built_in: &Content) -> Listing {
        let (own, built_in) = (&self.content, built_in.of_edition(self.content.edition));
        // Sounds are left out, since their paths are those of one machine.
        let Telling { title, author, prologue, ending, text, .. } = &own.telling;
        let words = json!({ "title": title, "author": author, "intro": prologue, "ending": ending });
        [
            changed("tile", own.tiles.iter(), built_in.tiles.iter(), |tile| &tile.image),
            changed("creature", &own.creatures, &built_in.creatures, |kind| &kind.image),
            changed("item", &own.items, &built_in.items, |item| &item.image),
            changed("light_kind", &own.light_kinds, &built_in.light_kinds, |_| &None),
            changed("flicker", &own.flickers, &built_in.flickers, |_| &None),
            unusual_keys("rule ", &own.own_rules.map(OwnRules::changes), &json!({})),
            unusual_keys("game ", &words, &json!({})),
            unusual_keys("text ", text, &json!({})),
        ]
        .concat()
    }
}

fn changed<'a, T: Serialize + PartialEq + Default + 'a>(
    kind: &str,
    own: impl IntoIterator<Item = (&'a Name, &'a T)>,
    built_in: impl IntoIterator<Item = (&'a Name, &'a T)>,
    image: fn(&T) -> &Option<Sprite>,
) -> Listing {
    let (own, built_in) = (BTreeMap::from_iter(own), BTreeMap::from_iter(built_in));
    let mut lines = Listing::new();
    for (name, definition) in own.into_iter().filter(|(name, own)| built_in.get(name) != Some(own)) {
        let mut keys = json!(definition);
        // The pixels are compared, since two encoders may write them differently.
        if let Some(pixels) = image(definition).as_ref().and_then(Sprite::pixels) {
            keys["image"] = json!(format!("checksum {:08x}", crc32fast::hash(pixels)));
        }
        lines.push((format!("{kind} {name}"), "defined".to_owned()));
        lines.extend(unusual_keys(&format!("{kind} {name}, "), &keys, &T::default()));
    }
    lines
}

fn unusual_keys(prefix: &str, keys: &impl Serialize, usual: &impl Serialize) -> Listing {
    let (keys, usual) = (json!(keys), json!(usual));
    let unusual = BTreeMap::from_iter(
        keys.as_object().into_iter().flatten().filter(|&(key, value)| usual[key] != *value),
    );
    let line = |(key, value): (&String, &Value)| {
        (format!("{prefix}{key}"), printable_json(&without_nulls(value).to_string()))
    };
    unusual.into_iter().map(line).collect()
}

fn without_nulls(value: &Value) -> Value {
    match value.as_object() {
        Some(keys) => keys
            .iter()
            .filter(|(_, value)| !value.is_null())
            .map(|(key, value)| (key, without_nulls(value)))
            .collect(),
        None => value.clone(),
    }
}
