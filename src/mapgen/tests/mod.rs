//! Tests of definitions, of the generators' layouts, of vaults, and of the game's own depths.

mod definitions;
mod depths;
mod layouts;
mod puzzles;
mod vaults;

use std::sync::LazyLock;

use super::vault::Stock;
use super::{Generated, Lamphouse, MapDefinition};
use crate::source::{Assets, Source};

static LAMPHOUSE: LazyLock<Lamphouse> = LazyLock::new(|| Lamphouse::load(&Assets::default()).unwrap());

fn define(json: &str) -> Result<MapDefinition, String> {
    MapDefinition::read(&Source::new("map.json", json), &LAMPHOUSE.content).map_err(|error| error.to_string())
}

fn generate(json: &str) -> Generated {
    LAMPHOUSE.generate(&define(json).unwrap(), 1, 1).unwrap()
}

/// That of the newest edition.
fn stock() -> &'static Stock {
    LAMPHOUSE.stocks.last().unwrap()
}

/// A definition that asks for so many vaults and hearth rooms.
fn with_vaults(vaults: usize, hearths: usize) -> MapDefinition {
    let hearths = "{ answer: [{ any_of: ['moth'], turns: [1] }] },".repeat(hearths);
    define(&format!("{{ format: 2, map_type: 'CAVES', vaults: {vaults}, hearths: [{hearths}] }}")).unwrap()
}
