//! An object's or a tile's properties, as the keys of what it means.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::description::Description;
use super::words::words_of;
use crate::content::{Content, Edition};
use crate::level::legend::Entry;
use crate::source::reword;

const WIRING_KEYS: [&str; 9] = ["if", "else", "needs", "needs_text", "bump", "step", "dies", "lit", "powers"];

/// What became of the properties that set nothing.
#[derive(Default)]
pub struct Leftovers {
    pub unused: Vec<String>,
    pub warnings: Vec<String>,
}

/// Sets the keys that the properties name: a light's if `entry` is one, and else an entry's.
pub fn apply(entry: &mut Entry, description: &Description, content: &Content) -> Result<Leftovers, String> {
    let mut leftovers = Leftovers::default();
    let has_value = |&(_, value): &(&String, &Value)| !value.is_null() && *value != "";
    for (name, value) in description.defaults_in_force().filter(has_value) {
        let mut changed = entry.clone();
        match set_key(&mut changed, name, value, content)
            .and_then(|is_set| changed.check(content).map(|()| is_set))
        {
            Ok(true) => *entry = changed,
            Ok(false) => leftovers.unused.push(name.clone()),
            Err(cause) => leftovers.warnings.push(format!("the property `{name}` is ignored: {cause}")),
        }
    }
    // `creature` decides whether `asleep` is a key at all, so it goes first.
    let mut properties = Vec::from_iter(description.properties.iter().filter(has_value));
    properties.sort_by_key(|(name, _)| !name.eq_ignore_ascii_case("creature"));
    for (name, value) in properties {
        if set_key(entry, name, value, content).map_err(|cause| format!("its property `{name}`: {cause}"))? {
            continue;
        } else if entry.light.is_some() {
            leftovers.warnings.push(format!("a light has no key `{name}`, so that property is ignored"));
        } else {
            leftovers.unused.push(name.clone());
        }
    }
    entry.check(content)?;
    Ok(leftovers)
}

/// Says whether `entry` has a use for the property.
fn set_key(entry: &mut Entry, name: &str, value: &Value, content: &Content) -> Result<bool, String> {
    let key = words_of(name).join("_").replace("colour", "color");
    if let Some(light) = &mut entry.light
        && key != "at"
        && set(light, &key, value)?
    {
        return Ok(true);
    }
    match key.as_str() {
        "sign" | "creature" | "item" => set(entry, &key, value),
        "facing" | "asleep" if entry.creature.is_some() => set(entry, &key, value),
        "side" if entry.is_on_a_wall() => set(entry, &key, value),
        "text" | "message" if entry.is_blank_sign() && value.is_string() => set(entry, "sign", value),
        // In format 1 these were no keys, and maps may use the names for other things.
        _ if WIRING_KEYS.contains(&key.as_str()) && content.edition != Edition::default() => {
            let as_toml = value.as_str().and_then(|text| text.trim().parse::<toml::Value>().ok());
            set(
                entry,
                &key,
                &as_toml.and_then(|typed| serde_json::to_value(typed).ok()).unwrap_or_else(|| value.clone()),
            )
        }
        _ => Ok(false),
    }
}

/// Says whether `keys` has such a key. Editors keep text unless told otherwise, so text may stand
/// for a number, and a colour may have an alpha.
fn set<T: Serialize + DeserializeOwned>(keys: &mut T, key: &str, value: &Value) -> Result<bool, String> {
    let value = match value.as_str().map(str::trim) {
        Some(color) if color.starts_with('#') && color.len() == 9 && color.is_ascii() => {
            format!("#{}", &color[3..]).into()
        }
        Some(text) if key != "sign" => serde_json::from_str(text).unwrap_or_else(|_| text.into()),
        _ => value.clone(),
    };
    let mut table = serde_json::to_value(&*keys).expect("keys are plain data");
    table[key] = value;
    match serde_json::from_value(table).map_err(|error| error.to_string()) {
        Ok(changed) => *keys = changed,
        Err(cause) if cause.starts_with(&format!("unknown field `{key}`")) => return Ok(false),
        Err(cause) => return Err(reword(&cause)),
    }
    Ok(true)
}
