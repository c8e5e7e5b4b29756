//! Faults in a level's light.

use std::collections::BTreeSet;

use super::{Fault, Kind, Supplies};
use crate::content::{Hue, LightSpec, Status};
use crate::grid::{Direction, DistanceMap, Grid};
use crate::level::{Lamp, Level, Rune};
use crate::light::{LightField, Sight};

/// How far from a rune the player may be, and still be thought able to light it.
const FARTHEST_LIGHTING: u32 = 24;

pub fn in_walls(level: &Level) -> Vec<Fault> {
    let buried = level.lamps.iter().filter(|lamp| level.is_lasting_wall(lamp.at));
    buried
        .map(|lamp| {
            Fault::new(
                Kind::LightInWall,
                lamp.at,
                "a light inside a wall gives nothing; move it, or use a `sconce`",
            )
        })
        .collect()
}

fn hue_given(level: &Level, light: &LightSpec) -> Option<Hue> {
    level.content.color_given(light).map(|color| Hue::of_color(color.linear()))
}

/// Every hue that anything in the level could be brought to give.
fn hues_to_be_had(level: &Level, supplies: &Supplies) -> BTreeSet<Hue> {
    let (content, kit) = (&level.content, &level.player);
    let kinds = Vec::from_iter(level.spawns.iter().map(|spawn| &content.creatures[&spawn.kind]));
    let mut gathered = supplies.clone();
    gathered.gather(level);
    let items = Vec::from_iter(gathered.items.iter().filter_map(|name| content.items.get(name)));
    let made = items.iter().flat_map(|item| item.tiles()).map(|name| content.tiles.named(name));
    let tiles = BTreeSet::from_iter(level.tiles.iter().map(|(_, &tile)| tile).chain(made));
    let tiles = Vec::from_iter(tiles.into_iter().map(|tile| &content.tiles[tile]));

    let mut hues = BTreeSet::from_iter(level.holders.iter().filter_map(|holder| holder.flame));
    hues.extend(supplies.hues());
    let has_a_flame = !hues.is_empty();
    hues.extend((kit.first_flame || kinds.iter().any(|kind| kind.flames > 0)).then_some(Hue::White));
    let lights =
        level.lamps.iter().map(|lamp| &lamp.light).chain(kinds.iter().filter_map(|kind| kind.light.as_ref()));
    let lights = lights.chain(tiles.iter().filter_map(|tile| tile.light.as_ref()));
    let fire = (has_a_flame && tiles.iter().any(|tile| tile.burns.is_some()))
        .then(|| content.built_in_light("fire"));
    hues.extend(lights.chain(fire).filter_map(|light| hue_given(level, light)));
    if has_a_flame {
        hues.extend(items.iter().filter_map(|item| item.tint));
    }
    // Two hues mix to white, and white can be tinted or split.
    if hues.len() > 1 || hues.contains(&Hue::White) {
        hues.insert(Hue::White);
        hues.extend(tiles.iter().filter_map(|tile| tile.filter).map(|filter| Hue::of_color(filter.linear())));
        if kinds.iter().any(|kind| kind.can_be(Status::Prism)) {
            hues.extend(Hue::ALL);
        }
    }
    hues
}

pub fn unsatisfiable_runes(
    level: &Level,
    supplies: &Supplies,
    field: &LightField,
    reach: &DistanceMap,
) -> Vec<Fault> {
    let (hues, mut sight) = (hues_to_be_had(level, supplies), Sight::new());
    let unlit =
        level.runes.iter().filter(|rune| field.face(rune.at, rune.side).and_then(Hue::of) != Some(rune.hue));
    let fault = |rune: &Rune| {
        sight.look_within(field, rune.at.step(rune.side), FARTHEST_LIGHTING);
        let may_bring_light = |at| {
            level.has_a_plot()
                || reach.steps_to(at).is_some()
                || level.tile(at).is_some_and(|tile| tile.mirror.is_some())
        };
        let cause = if !hues.contains(&rune.hue) {
            format!("nothing in the level gives the {} that this rune needs", rune.hue)
        } else if !sight.tiles().any(may_bring_light) {
            "this rune's face is in line with no mirror, and with nowhere that the player can go".to_owned()
        } else {
            return None;
        };
        Some(Fault::new(Kind::UnsatisfiableRune, rune.at, cause))
    };
    unlit.filter_map(fault).collect()
}

pub fn weak_hues(level: &Level, field: &LightField) -> Vec<Fault> {
    // One that is wired may be off at the start.
    let lamps = level.lamps.iter().filter(|lamp| !level.is_opaque(lamp.at) && lamp.wiring.is_none());
    let fault = |lamp: &Lamp| {
        let hue = hue_given(level, &lamp.light).filter(|&hue| hue != Hue::White)?;
        let mut shows = field.ground(lamp.at).and_then(Hue::of) == Some(hue);
        if !shows {
            field.trace(&level.content.shine(&lamp.light, lamp.at).light, |at, surface, _| {
                shows |= Hue::of(field.on(at, surface)) == Some(hue);
            });
        }
        let mend = "raise its intensity, or lower the other light there";
        (!shows).then(|| {
            Fault::new(Kind::WeakHue, lamp.at, format!("this light makes nothing bright {hue}; {mend}"))
        })
    };
    lamps.filter_map(fault).collect()
}

/// Floor whose colour times its light is over 1 can be drawn no brighter, so it shows as a flat patch.
pub fn washed_out(level: &Level, field: &LightField) -> Vec<Fault> {
    let mut is_washed = Grid::from_fn(level.tiles.size(), |at| {
        let floor = level.tile(at).filter(|tile| tile.is_passable()).zip(field.ground(at));
        floor.is_some_and(|(tile, light)| {
            light.strongest() > 1.0 && tile.bg.linear().filtered(light).strongest() > 1.0
        })
    });
    let patches = level.tiles.bounds().points().map(|at| is_washed.take_region(at, &Direction::ALL));
    let fault = |patch: Vec<_>| {
        let message = format!("too much light washes out the floor here, on {} of its tiles", patch.len());
        patch.first().map(|&at| Fault::new(Kind::WashedOut, at, message))
    };
    patches.filter(|patch| !patch.is_empty()).filter_map(fault).collect()
}
