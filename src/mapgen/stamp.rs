//! Copies a vault onto its plot, in the look of the level round it.

use std::collections::BTreeMap;

use super::MapDefinition;
use super::layout::Plot;
use super::layout::Role;
use crate::content::{Content, LightSpec, Silvering, TileDef, TileId};
use crate::grid::Point;
use crate::level::{Holder, Lamp, Level, Mount, Rune, Shrine, Sign, Spawn};

/// The tiles of the built-in legend that take the look of a role.
const PLAIN: [(&str, Role); 4] =
    [("wall", Role::Wall), ("floor", Role::Floor), ("rock", Role::Earth), ("closed door", Role::Door)];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sort {
    Sealed,
    /// It keeps the level's own floor and sky, and its walls are pillars.
    HearthRoom,
}

pub fn stamp(level: &mut Level, vault: &Level, plot: &Plot, sort: Sort, definition: &MapDefinition) {
    let content = &*level.content;
    let (mut looks, floor) = (BTreeMap::new(), content.tiles.built_in("floor"));
    for (at, &tile) in vault.tiles.iter() {
        let look = *looks.entry(tile).or_insert_with(|| look_of(tile, plot, sort, definition, content));
        if sort == Sort::Sealed {
            (level.tiles[plot.place(at)], level.roofless[plot.place(at)]) = (look, vault.roofless[at]);
        } else if tile != floor {
            level.tiles[plot.place(at)] = look;
        }
    }
    let place = |at: Point| plot.place(at);
    let turn = |side| plot.orientation.direction(side);
    level.lamps.extend(vault.lamps.iter().map(|lamp| Lamp {
        wiring: None,
        at: place(lamp.at),
        light: turned(&lamp.light, plot, content),
        marked: lamp.marked,
    }));
    level.holders.extend(vault.holders.iter().map(|&Holder { at, mount, flame }| {
        let mount = match mount {
            Mount::Sconce(side) => Mount::Sconce(turn(side)),
            Mount::Brazier | Mount::Loose => mount,
        };
        Holder { at: place(at), mount, flame }
    }));
    level.runes.extend(vault.runes.iter().map(|&Rune { at, side, hue, door }| Rune {
        at: place(at),
        side: turn(side),
        hue,
        door: place(door),
    }));
    level.spawns.extend(vault.spawns.iter().map(|spawn| Spawn {
        at: place(spawn.at),
        facing: turn(spawn.facing),
        patrol: spawn.patrol.iter().copied().map(place).collect(),
        ..spawn.clone()
    }));
    level
        .shrines
        .extend(vault.shrines.iter().map(|shrine| Shrine { at: place(shrine.at), ..shrine.clone() }));
    for (&at, hearth) in &vault.hearths {
        let mut hearth = hearth.clone();
        hearth.answer.iter_mut().for_each(|answerers| answerers.from = answerers.from.map(place));
        level.hearths.insert(place(at), hearth);
    }
    level.signs.extend(vault.signs.iter().map(|sign| Sign { at: place(sign.at), ..sign.clone() }));
    level.items.extend(vault.items.iter().map(|(at, item)| (place(*at), item.clone())));
    level.clouds.extend(vault.clouds.iter().map(|&(at, vapour)| (place(at), vapour)));
    level.fires.extend(vault.fires.iter().copied().map(place));
}

fn look_of(tile: TileId, plot: &Plot, sort: Sort, definition: &MapDefinition, content: &Content) -> TileId {
    let tiles = &content.tiles;
    match tiles[tile].mirror {
        _ if !plot.orientation.reverses_slants() => {}
        Some(_) if let Some(turned) = &tiles[tile].swivels => return tiles.named(turned),
        Some(Silvering::Rising) => return tiles.built_in("falling mirror"),
        Some(Silvering::Falling) => return tiles.built_in("rising mirror"),
        _ => {}
    }
    let role = PLAIN.into_iter().find(|&(name, _)| tiles.name(tile).as_str() == name);
    // A look that came with other rules could spoil the vault's puzzle.
    let rules = |tile: &TileDef| (tile.opaque, tile.words(content.rules()));
    let look = role
        .map(|(_, role)| if (role, sort) == (Role::Wall, Sort::HearthRoom) { Role::Pillar } else { role });
    let look = look.map(|role| definition.tiles[&role].commonest());
    look.filter(|&look| rules(&tiles[look]) == rules(&tiles[tile])).unwrap_or(tile)
}

fn turned(light: &LightSpec, plot: &Plot, content: &Content) -> LightSpec {
    let mut cone = content.with_its_kind(light).cone;
    cone.iter_mut().for_each(|cone| cone.bearing = plot.orientation.bearing(cone.bearing));
    LightSpec { cone, ..light.clone() }
}
