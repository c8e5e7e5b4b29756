//! What people call things in map editors, and what the game makes of those names.

use crate::content::{Content, Hue, LightSpec, Srgb};
use crate::level::Flame;
use crate::level::legend::Entry;
use crate::source::Name;

/// Nobody names a layer by a paragraph, and each word costs a search.
pub const LONGEST_NAME: usize = 100;

/// Words with a space between each two.
type Words = &'static str;

/// A name with one of these is about how something looks, or says what it is not.
const VETOES: Words = "decor decoration deco detail shadow no non not";
/// These say only that something is here, as in "murk rat spawn". Alone, they are about the player.
const MARKERS: Words = "start starting spawn spawner point position pos location marker level";
const PLAYERS: Words = "player hero";
/// These say that something is in the way, and not what it is.
const BLOCKERS: Words = "collision collider collide collidable solid obstacle blocked blocking impassable";
/// These say which part or sort is meant, as in "wall top left", so the word before them decides.
const QUALIFIERS: Words = "layer tile tileset tilemap object obj entity group map grid intgrid int auto data \
    mask area zone region shape box rect rectangle polygon line row outline bound boundary copy main base \
    extra misc alt variant new old top bottom left right up down upper lower middle mid center centre \
    north south east west ne nw se sw tl tr bl br front back side inner outer inside outside interior \
    exterior corner edge border end cap horizontal vertical foreground background fg bg high low \
    block piece segment section pool pit lake source post stand one two three big small large tall short \
    long wide thin thick deep shallow dark bright dim lit open opened closed locked unlocked hidden \
    secret invisible broken cracked mossy plain normal animated anim stone brick wood wooden metal iron \
    steel dirt grass sand ice marble cave dungeon castle";
/// What follows one of these is about something else, as in "door to the stairs".
const PREPOSITIONS: Words = "to of with from for in on at by above below under over behind near";
/// An exit may be called after what it looks like, as in "exit door".
const WAYS_OUT: Words = "door gate portal ladder hatch teleporter trigger";
/// A property that starts with one of these says what something does, as in "can open doors".
const VERBS: Words = "can block avoid ignore need require open receive affected on in under";

#[derive(Clone)]
pub enum Sense {
    Means(Entry),
    /// One word of several says this.
    Suggests(Entry),
    /// A word in it would mean this, but is not the one that decides.
    NearMiss(Entry),
    Nothing,
}

/// `PlayerStart2` has the words "player" and "start". A name that is too long has none.
pub fn words_of(name: &str) -> Vec<String> {
    if name.len() > LONGEST_NAME {
        return Vec::new();
    }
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

fn is_among(word: &str, list: Words) -> bool {
    singulars(word).any(|word| list.split(' ').any(|listed| listed == word))
}

fn has_any(words: &[String], list: Words) -> bool {
    words.iter().any(|word| is_among(word, list))
}

/// Whether `name` says no more than that something is here, as `SpawnPoint2` does.
pub fn only_marks(name: &str) -> bool {
    words_of(name).iter().all(|word| is_among(word, MARKERS))
}

/// Whether `name` says no more than that something is in the way, as `isSolid` does.
pub fn only_blocks(name: &str) -> bool {
    let words = words_of(name);
    !has_any(&words, VETOES) && deciding_word(&words).is_some_and(|word| is_among(word, BLOCKERS))
}

/// Whether a property of this name says what something does, and not what it is.
pub fn is_behaviour(name: &str) -> bool {
    matches!(&words_of(name)[..], [first, _, ..] if is_among(first, VERBS))
}

/// What `name` stands for with no legend: one of the game's own things, or else a common word.
pub fn sense_of(name: &str, content: &Content) -> Sense {
    let words = words_of(name);
    let unmarked = words.iter().map(String::as_str).filter(|word| !is_among(word, MARKERS));
    let unmarked = Vec::from_iter(unmarked);
    let own = [words.join(" "), unmarked.join(" ")]
        .iter()
        .flat_map(|name| singulars(name))
        .find_map(|name| own_thing(Name::new(name), content));
    if let Some(entry) = own {
        return Sense::Means(entry);
    } else if has_any(&words, VETOES) {
        return Sense::Nothing;
    } else if (has_any(&words, PLAYERS) || has_any(&words, "start spawn"))
        && unmarked.iter().all(|word| is_among(word, PLAYERS))
    {
        return Sense::Means(Entry { start: Some(true), ..Entry::default() });
    }
    let thing = |word: &str| singulars(word).find_map(|word| common_thing(word, &words));
    let decider = match deciding_word(&words) {
        Some(word) if is_among(word, WAYS_OUT) && has_any(&words, "exit") => Some("exit"),
        word => word,
    };
    match decider.and_then(thing) {
        Some(entry) if words.len() == 1 => Sense::Means(entry),
        Some(entry) => Sense::Suggests(entry),
        None => words.iter().rev().find_map(|word| thing(word)).map_or(Sense::Nothing, Sense::NearMiss),
    }
}

/// The last word that says what something is: "torch" in "wall torch", "torch left" and "torch on wall".
fn deciding_word(words: &[String]) -> Option<&str> {
    let is_qualifier = |word: &String| {
        word.chars().count() == 1
            || is_among(word, QUALIFIERS)
            || is_among(word, MARKERS)
            || Srgb::try_from(word.clone()).is_ok()
    };
    let mut phrases = words.split(|word| PREPOSITIONS.split(' ').any(|listed| listed == word));
    phrases.find_map(|phrase| phrase.iter().rfind(|word| !is_qualifier(word))).map(String::as_str)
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
        _ if word == "wall" || is_among(word, BLOCKERS) => Entry::of_tile("wall"),
        "floor" | "ground" | "water" | "lava" => Entry::of_tile(word),
        "door" => Entry::of_tile("closed door"),
        "stair" if has_any(words, "up") && !has_any(words, "exit") => Entry::of_tile("stairs up"),
        "exit" | "stair" | "goal" => Entry::of_tile("stairs down"),
        "light" | "lamp" => light(None),
        "torch" => light(Some("white flame")),
        "sign" => Entry { sign: Some(String::new()), ..Entry::default() },
        "brazier" => Entry { brazier: Some(flame()), ..Entry::default() },
        "sconce" => Entry { sconce: Some(flame()), ..Entry::default() },
        _ => return None,
    })
}
