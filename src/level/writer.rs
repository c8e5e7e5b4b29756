//! Writes a level as a level file that plays exactly as the level does.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use toml::Value;

use super::legend::{Entry, START, spare_symbols};
use super::{Climate, Flame, Kit, Level, Method, Mount};
use crate::content::{Content, Hue, LightSpec, Telling, TileId};
use crate::grid::{Direction, Grid, Point};
use crate::source::Name;

/// All that one map symbol stands for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Meaning {
    is_start: bool,
    tile: TileId,
    roofless: bool,
    brazier: Option<Flame>,
    sconce: Option<(Flame, Direction)>,
}

impl Level {
    /// Definitions that differ from those in `built_in` are written into the file.
    pub fn to_toml(&self, built_in: &Content) -> String {
        let built_in = built_in.of_edition(self.content.edition);
        let mut lines = vec![pair("format", &self.content.edition), pair("name", &self.name)];
        lines.extend(self.depth.map(|depth| pair("depth", &depth)));
        lines.extend([
            format!("seed = {}", self.seed),
            pair("ambient", &self.ambient),
            pair("lantern", &self.lantern),
        ]);

        lines.extend(self.unusual_keys());
        lines.extend(self.words_and_music());

        let meanings = self.meanings();
        let symbols = self.choose_symbols(&meanings);
        let rows: String = meanings
            .rows()
            .flat_map(|row| row.iter().map(|meaning| symbols[meaning]).chain(['\n']))
            .collect();
        lines.push(format!("map = {}\n\n[legend]", quote_rows(&rows)));
        for (&meaning, &symbol) in &symbols {
            let entry = self.entry(meaning);
            if Entry::built_in(symbol).as_ref() != Some(&entry) {
                lines.push(pair(&quote_key(&symbol.to_string()), &entry));
            }
        }

        let Telling { text, sounds, glyph, color, image, .. } = self.content.telling.clone();
        let player = Kit { glyph, color, image, ..self.player.clone() };
        lines.extend((player != Kit::default()).then(|| table("[player]", &player)));
        lines.extend(self.content.own_rules.map(|rules| table("[rules]", rules.changes())));
        lines.extend((!text.is_empty()).then(|| table("[text]", &text)));
        lines.extend((!sounds.is_empty()).then(|| table("[sounds]", &sounds)));
        lines.extend(self.whens.iter().map(|when| table("[[when]]", when)));
        lines.extend(self.vault.map(|vault| table("[vault]", &vault)));
        lines.extend(self.things());
        let content = &self.content;
        lines.extend(changed("flicker", &content.flickers, &built_in.flickers));
        lines.extend(changed("light_kind", &content.light_kinds, &built_in.light_kinds));
        lines.extend(changed("tile", content.tiles.iter(), built_in.tiles.iter()));
        lines.extend(changed("creature", &content.creatures, &built_in.creatures));
        lines.extend(changed("item", &content.items, &built_in.items));
        if content.daylight != built_in.daylight {
            lines.extend(content.daylight.iter().map(|time| table("[[daylight]]", time)));
        }
        lines.join("\n") + "\n"
    }

    /// The top-level keys that most levels leave at their defaults.
    fn unusual_keys(&self) -> impl Iterator<Item = String> {
        let (Climate { hour, turns_per_hour, sky_curve, wind }, usual) = (self.climate, Climate::default());
        [
            (self.lighting != Method::default()).then(|| pair("lighting", &self.lighting)),
            (hour != usual.hour).then(|| pair("hour", &hour)),
            (turns_per_hour != usual.turns_per_hour).then(|| pair("turns_per_hour", &turns_per_hour)),
            sky_curve.map(|curve| pair("sky_curve", &curve)),
            wind.map(|wind| pair("wind", &wind)),
            self.dark_closes.map(|turns| pair("dark_closes", &turns)),
            self.solution.as_ref().map(|keys| pair("solution", keys)),
            self.next.as_ref().map(|file| pair("next", file)),
        ]
        .into_iter()
        .flatten()
    }

    /// A file that needs no other has the game's intro before its own.
    fn words_and_music(&self) -> impl Iterator<Item = String> {
        let Telling { title, author, prologue, ending, music, .. } = &self.content.telling;
        let intro = Vec::from_iter(prologue.iter().chain(&self.intro).map(|passage| &**passage)).join("\n\n");
        let words = [("title", title), ("author", author), ("ending", ending)];
        let words = words.into_iter().filter_map(|(key, passage)| Some(pair(key, passage.as_ref()?)));
        words
            .chain((!intro.is_empty()).then(|| pair("intro", &intro)))
            .chain(music.as_ref().map(|file| pair("music", &file.to_string_lossy())))
    }

    /// Whether what `has` finds on `at` is part of a wiring, and so is written with it.
    pub(super) fn is_wired(&self, at: Point, has: impl Fn(&Entry) -> bool) -> bool {
        self.wirings.iter().any(|wiring| wiring.at == at && has(&wiring.entry))
    }

    fn meanings(&self) -> Grid<Meaning> {
        let mut meanings = Grid::from_fn(self.tiles.size(), |at| Meaning {
            is_start: at == self.start,
            tile: self.tiles[at],
            roofless: self.roofless[at],
            brazier: None,
            sconce: None,
        });
        let holds_a_flame = |entry: &Entry| entry.brazier.or(entry.sconce).is_some();
        for holder in self.holders.iter().filter(|holder| !self.is_wired(holder.at, holds_a_flame)) {
            match holder.mount {
                Mount::Brazier | Mount::Loose => meanings[holder.at].brazier = Some(Flame::of(holder.flame)),
                Mount::Sconce(side) => meanings[holder.at].sconce = Some((Flame::of(holder.flame), side)),
            }
        }
        meanings
    }

    /// Gives each meaning the glyph that it is drawn with if that is free, commonest first.
    fn choose_symbols(&self, meanings: &Grid<Meaning>) -> BTreeMap<Meaning, char> {
        let mut counts = BTreeMap::new();
        meanings.iter().for_each(|(_, &meaning)| *counts.entry(meaning).or_insert(0) += 1);
        let mut by_count = Vec::from_iter(counts);
        by_count.sort_by_key(|&(meaning, count)| (Reverse(count), self.content.tiles.name(meaning.tile)));

        let mut taken = BTreeSet::from([START, ' ']);
        let mut spare = spare_symbols();
        let mut choose = |meaning: Meaning| {
            let tile = &self.content.tiles[meaning.tile];
            let holds = meaning.brazier.or(meaning.sconce.map(|(flame, _)| flame));
            let liked = match (holds, tile.glyph.0) {
                (Some(flame), _) => [flame.hue().map_or('○', Hue::symbol), '*', '!'],
                (None, ' ') if tile.opaque => ['░', '▒', '▓'],
                (None, '#') => ['#', '%', '&'],
                (None, glyph) => [glyph, ':', ';'],
            };
            let mut free = liked.into_iter().filter(|symbol| !symbol.is_whitespace()).chain(&mut spare);
            free.find(|&symbol| taken.insert(symbol))
                .expect("Unicode has more letters than a level has meanings")
        };
        by_count
            .into_iter()
            .map(|(meaning, _)| (meaning, if meaning.is_start { START } else { choose(meaning) }))
            .collect()
    }

    fn entry(&self, meaning: Meaning) -> Entry {
        Entry {
            tile: Some(self.content.tiles.name(meaning.tile).clone()),
            sky: meaning.roofless.then_some(true),
            brazier: meaning.brazier,
            sconce: meaning.sconce.map(|(flame, _)| flame),
            side: meaning.sconce.map(|(_, side)| side),
            ..Entry::default()
        }
    }

    /// The `[[light]]` and `[[place]]` tables.
    fn things(&self) -> impl Iterator<Item = String> {
        let lamps = self.lamps.iter().filter(|lamp| lamp.wiring.is_none()).map(|lamp| match lamp.marked {
            true => table(
                "[[place]]",
                &Entry { at: Some(lamp.at), light: Some(lamp.light.clone()), ..Entry::default() },
            ),
            false => table("[[light]]", &LightSpec { at: Some(lamp.at), ..lamp.light.clone() }),
        });
        lamps.chain(self.placed().map(|(at, entry)| table("[[place]]", &Entry { at: Some(at), ..entry })))
    }

    /// All that stands on the tiles, apart from lamps and holders.
    pub(super) fn placed(&self) -> impl Iterator<Item = (Point, Entry)> {
        let none = Entry::default;
        let runes = self.runes.iter().map(move |rune| {
            (rune.at, Entry { rune: Some(rune.hue), side: Some(rune.side), opens: Some(rune.door), ..none() })
        });
        let hearths = self
            .hearths
            .iter()
            .map(move |(&at, hearth)| (at, Entry { hearth: Some(hearth.clone()), ..none() }));
        let items =
            self.items.iter().map(move |(at, item)| (*at, Entry { item: Some(item.clone()), ..none() }));
        let clouds =
            self.clouds.iter().map(move |&(at, vapour)| (at, Entry { cloud: Some(vapour), ..none() }));
        let fires = self.fires.iter().map(move |&at| (at, Entry { fire: Some(true), ..none() }));
        let shrines = self
            .shrines
            .iter()
            .map(move |shrine| (shrine.at, Entry { shrine: Some(shrine.offers.clone()), ..none() }));
        let signs =
            self.signs.iter().map(move |sign| (sign.at, Entry { sign: Some(sign.text.clone()), ..none() }));
        let spawns = self.spawns.iter().map(move |spawn| {
            let entry = Entry {
                creature: Some(spawn.kind.clone()),
                asleep: spawn.asleep.then_some(true),
                facing: Some(spawn.facing),
                patrol: Some(spawn.patrol.clone()).filter(|stops| !stops.is_empty()),
                ..none()
            };
            (spawn.at, entry)
        });
        let plain = runes
            .chain(hearths)
            .chain(shrines)
            .chain(signs)
            .chain(items)
            .chain(clouds)
            .chain(fires)
            .chain(spawns);
        let wired = self.wirings.iter().map(|wiring| {
            let otherwise = wiring.otherwise.map(|tile| self.content.tiles.name(tile).clone());
            (wiring.at, Entry { otherwise, ..Entry::clone(&wiring.entry) })
        });
        plain.filter(|(at, thing)| !self.is_wired(*at, |wired| is_among(thing, wired))).chain(wired)
    }
}

/// Whether `whole` places a thing of the one sort that `thing` does. A worn item is placed as a shrine.
fn is_among(thing: &Entry, whole: &Entry) -> bool {
    let sorts = |entry: &Entry| {
        let Entry { rune, hearth, shrine, item, sign, cloud, fire, creature, .. } = entry;
        [
            rune.is_some(),
            hearth.is_some(),
            shrine.is_some(),
            item.is_some(),
            sign.is_some(),
            cloud.is_some(),
            fire.is_some(),
            creature.is_some(),
        ]
    };
    let is_its_shrine =
        whole.item.as_ref().is_some_and(|item| thing.shrine.as_deref() == Some(std::slice::from_ref(item)));
    is_its_shrine || sorts(thing).into_iter().zip(sorts(whole)).any(|(is, has)| is && has)
}

fn changed<'a, T: Serialize + PartialEq + 'a>(
    kind: &str,
    ours: impl IntoIterator<Item = (&'a Name, &'a T)>,
    built_in: impl IntoIterator<Item = (&'a Name, &'a T)>,
) -> Vec<String> {
    let built_in = BTreeMap::from_iter(built_in);
    let differing = ours.into_iter().filter(|(name, definition)| built_in.get(name) != Some(definition));
    differing
        .map(|(name, definition)| table(&format!("[{kind}.{}]", quote_key(name.as_str())), definition))
        .collect()
}

fn value(data: &impl Serialize) -> Value {
    Value::try_from(data).expect("a level holds only what TOML can say")
}

fn pair(key: &str, data: &impl Serialize) -> String {
    format!("{key} = {}", value(data))
}

fn table(header: &str, data: &impl Serialize) -> String {
    let data = value(data);
    let pairs = data.as_table().into_iter().flatten().map(|(key, data)| {
        let is_bare = key.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
        format!("\n{} = {data}", if is_bare { key.clone() } else { quote_key(key) })
    });
    format!("\n{header}{}", pairs.collect::<String>())
}

fn escape(text: &str) -> String {
    text.replace('\\', "\\\\").replace('"', "\\\"")
}

/// JSON's strings are also TOML's, and unlike TOML's own they never span lines.
fn quote_key(key: &str) -> String {
    serde_json::Value::from(key).to_string()
}

pub(super) fn quote_rows(rows: &str) -> String {
    if rows.contains("'''") { format!("\"\"\"\n{}\"\"\"", escape(rows)) } else { format!("'''\n{rows}'''") }
}
