//! Checks that stored data names only what exists, so that the rules can rely on it as they do on a
//! level that was just read.

use std::borrow::Borrow;
use std::sync::Arc;

use super::{Hearth, Level};
use crate::content::{Content, TileId};
use crate::grid::{Point, Rect};
use crate::source::Name;

type Checked = Result<(), String>;

pub struct Audit<'a> {
    pub content: &'a Content,
    pub bounds: Rect,
}

impl Audit<'_> {
    pub fn that(&self, holds: bool, what: &str) -> Checked {
        holds.then_some(()).ok_or_else(|| format!("{what} cannot be right"))
    }

    pub fn places(&self, places: impl IntoIterator<Item = impl Borrow<Point>>) -> Checked {
        self.that(places.into_iter().all(|at| self.bounds.contains(*at.borrow())), "a position")
    }

    pub fn tiles(&self, tiles: impl IntoIterator<Item = TileId>) -> Checked {
        self.that(tiles.into_iter().all(|id| self.content.tiles.has(id)), "a tile's number")
    }

    pub fn items<'n>(&self, names: impl IntoIterator<Item = &'n Name>) -> Checked {
        names.into_iter().try_for_each(|name| self.content.check_item(name))
    }

    pub fn hearth(&self, at: Point, hearth: &Hearth) -> Checked {
        self.places(hearth.ways_in().chain([at]))?;
        hearth.check(self.content)
    }

    pub fn creatures<'n>(&self, names: impl IntoIterator<Item = &'n Name>) -> Checked {
        names.into_iter().try_for_each(|name| self.content.check_creature(name))
    }
}

impl Level {
    pub fn audit(&self) -> Audit<'_> {
        Audit { content: &self.content, bounds: self.tiles.bounds() }
    }

    /// For a level that was stored whole. `current` is today's definitions.
    pub fn admit(&mut self, current: &Content) -> Checked {
        Content::admit(&mut self.content, current)?;
        let mut earlier = Arc::clone(&self.content);
        for sequel in self.sequels.iter_mut().map(Arc::make_mut) {
            sequel.admit(&earlier)?;
            earlier = Arc::clone(&sequel.content);
        }
        if let Some(atlas) = &mut self.atlas {
            atlas.admit(current)?;
        }
        let audit = self.audit();
        for wiring in &self.wirings {
            audit.places([wiring.at])?;
            audit.tiles(wiring.otherwise)?;
            wiring.entry.check(&self.content)?;
        }
        self.whens.iter().try_for_each(|when| when.check(&self.content))?;
        audit.that(self.roofless.size() == self.tiles.size(), "the sky's size")?;
        audit.tiles(self.tiles.iter().map(|(_, &id)| id))?;
        audit.places([self.start].iter().chain(&self.fires))?;
        audit.places(self.lamps.iter().map(|lamp| lamp.at).chain(self.signs.iter().map(|sign| sign.at)))?;
        audit.places(self.holders.iter().map(|holder| holder.at))?;
        audit.places(self.holders.iter().map(|holder| holder.shines_from()))?;
        self.hearths.iter().try_for_each(|(&at, hearth)| audit.hearth(at, hearth))?;
        audit.places(self.runes.iter().flat_map(|rune| [rune.at, rune.door]))?;
        audit.places(self.spawns.iter().flat_map(|spawn| spawn.patrol.iter().chain([&spawn.at])))?;
        audit.places(
            self.shrines.iter().map(|shrine| shrine.at).chain(self.items.iter().map(|(at, _)| *at)),
        )?;
        audit.places(self.clouds.iter().map(|(at, _)| at))?;
        audit.items(self.shrines.iter().flat_map(|shrine| &shrine.offers).chain(&self.player.items))?;
        audit.items(self.items.iter().map(|(_, name)| name))?;
        audit.creatures(self.spawns.iter().map(|spawn| &spawn.kind))?;
        self.lamps.iter().try_for_each(|lamp| self.content.check_light(&lamp.light))
    }
}
