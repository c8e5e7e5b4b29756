//! Finds the parts of a stored file that a migration may need to change.

use serde_json::{Map, Value};

pub type Object = Map<String, Value>;

/// Changes every object, at any depth, that has all of `keys`. Those inside it are changed first.
pub fn each_with(data: &mut Value, keys: &[&str], change: &impl Fn(&mut Object) -> Option<()>) -> Option<()> {
    match data {
        Value::Array(items) => items.iter_mut().try_for_each(|item| each_with(item, keys, change)),
        Value::Object(object) => {
            object.values_mut().try_for_each(|value| each_with(value, keys, change))?;
            // A table of definitions is keyed by a designer's own names, which could be any of `keys`.
            let is_of_definitions = object.values().all(Value::is_object);
            if !is_of_definitions && keys.iter().all(|&key| object.contains_key(key)) {
                change(object)
            } else {
                Some(())
            }
        }
        _ => Some(()),
    }
}

pub fn rename(object: &mut Object, from: &str, to: &str) -> Option<()> {
    let value = object.remove(from)?;
    object.insert(to.to_owned(), value);
    Some(())
}

/// Moves `keys` out of `object`, into an object of their own.
pub fn split_off(object: &mut Object, keys: &[&str]) -> Option<Object> {
    keys.iter().map(|&key| object.remove_entry(key)).collect()
}
