//! Brings a save, or a part of a recording, from an earlier version up to today's.
//!
//! A stored file is read as plain JSON and changed one version at a time, so it never depends on the types
//! that wrote it. After renaming or reshaping anything that is stored, add a file like `to_2.rs` and its
//! line in [`STEPS`], and put files of the new version in `tests/stored`. A released step never changes.

mod parts;
mod to_2;

use serde_json::Value;

/// The first turns version 1 into version 2, and so on. Each gives nothing if the data is not of its version.
const STEPS: &[fn(&mut Value) -> Option<()>] = &[to_2::migrate];

/// The version that is written.
pub const VERSION: u32 = 1 + STEPS.len() as u32;

pub fn migrate(data: &mut Value, version: u32) -> Result<(), String> {
    let mut steps = (1..).zip(STEPS).skip_while(|&(from, _)| from < version);
    steps
        .try_for_each(|(from, step)| step(data).ok_or_else(|| format!("it is not what version {from} wrote")))
}
