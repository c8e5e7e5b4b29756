//! What people call things in map editors, and what the game makes of those names.

use crate::content::{Content, Hue, LightSpec, Srgb};
use crate::level::Flame;
use crate::level::legend::Entry;
use crate::source::Name;

/// A name with one of these is about how something looks, or says what it is not.
const VETOES: &[&str] = &["decor", "decoration", "deco", "detail", "shadow", "no", "non", "not"];
/// These say only that something is here, as in "murk rat spawn". Alone, they are about the player.
const MARKERS: &[&str] =
    &["start", "starting", "spawn", "spawner", "point", "position", "pos", "location", "marker", "level"];

/// `PlayerStart2` has the words "player" and "start".
pub fn words_of(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    for (before, character) in [' '].into_iter().chain(name.chars()).zip(name.chars()) {
        if before.is_lowercase() && character.is_uppercase() {
            spaced.push(' ');
        }
        spaced.push(if character.is_alphabetic() { character } else { ' ' });
    }
    spaced.split_whitespace().map(str::to_lowercase).collect()
}

/// A word, and what it would be if it were a plural.
fn singulars(word: &str) -> impl Iterator<Item = &str> {
    [Some(word), word.strip_suffix('s'), word.strip_suffix("es")].into_iter().flatten()
}

/// What `name` stands for with no legend: one of the game's own things, or else a common word.
pub fn meaning_of(name: &str, content: &Content) -> Option<Entry> {
    let words = words_of(name);
    let without_markers =
        Vec::from_iter(words.iter().map(String::as_str).filter(|word| !MARKERS.contains(word)));
    let own = [words.join(" "), without_markers.join(" ")]
        .iter()
        .flat_map(|name| singulars(name))
        .find_map(|name| own_thing(Name::new(name), content));
    let has =
        |wanted: &[&str]| words.iter().flat_map(|word| singulars(word)).any(|word| wanted.contains(&word));
    if own.is_some() || has(VETOES) {
        return own;
    } else if has(&["player", "hero", "start", "spawn"])
        && words.iter().all(|word| {
            singulars(word).any(|word| MARKERS.contains(&word) || ["player", "hero"].contains(&word))
        })
    {
        return Some(Entry { start: Some(true), ..Entry::default() });
    } else if has(&["exit"]) {
        return Some(Entry::of_tile("stairs down"));
    }
    // In "wall torch", the last word says what it is.
    words.iter().rev().flat_map(|word| singulars(word)).find_map(|word| common_thing(word, &words))
}

fn own_thing(name: Name, content: &Content) -> Option<Entry> {
    let entry = Entry::default();
    if content.tiles.get(&name).is_some() {
        Some(Entry { tile: Some(name), ..entry })
    } else if content.creatures.contains_key(&name) {
        Some(Entry { creature: Some(name), ..entry })
    } else {
        content.items.contains_key(&name).then_some(Entry { item: Some(name), ..entry })
    }
}

/// The other `words` may give a colour, as in "red torch".
fn common_thing(word: &str, words: &[String]) -> Option<Entry> {
    let flame = || Flame::of(words.iter().find_map(|word| word.parse().ok()).or(Some(Hue::White)));
    let light = |kind: Option<&str>| {
        let color = words.iter().find_map(|word| Srgb::try_from(word.clone()).ok());
        Entry {
            light: Some(LightSpec { kind: kind.map(Name::new), color, ..LightSpec::default() }),
            ..Entry::default()
        }
    };
    Some(match word {
        "wall" | "collision" | "collider" | "collide" | "collidable" | "solid" | "obstacle" | "blocked" => {
            Entry::of_tile("wall")
        }
        "floor" | "ground" | "water" | "lava" => Entry::of_tile(word),
        "door" => Entry::of_tile("closed door"),
        "stair" | "goal" => Entry::of_tile("stairs down"),
        "light" | "lamp" => light(None),
        "torch" => light(Some("white flame")),
        "sign" => Entry { sign: Some(String::new()), ..Entry::default() },
        "brazier" => Entry { brazier: Some(flame()), ..Entry::default() },
        "sconce" => Entry { sconce: Some(flame()), ..Entry::default() },
        _ => return None,
    })
}
