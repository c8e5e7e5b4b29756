//! Makes a level of a plan, and finds where play starts.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use toml::Spanned;

use super::legend::Entry;
use super::plan::Plan;
use super::{Level, Loaded};
use crate::content::{Content, TileId};
use crate::grid::{Direction, Grid, Point};
use crate::source::{Diagnostic, Source};

const MOST_MISFITS_NAMED: usize = 12;

/// The sorts of thing that a tile has at most one of.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Layer {
    Fixture,
    Item,
    Creature,
}

pub(super) struct Builder<'a> {
    plan: &'a Plan<'a>,
    /// The file that faults of the level as a whole are laid to.
    file: &'a str,
    pub level: Level,
    pub warnings: Vec<Diagnostic>,
    pub claimed: BTreeSet<(Point, Layer)>,
    pub start: Option<Point>,
    /// While `[[place]]` tables are applied, the map's own tiles under those that name another.
    pub overlaid: BTreeMap<Point, TileId>,
}

impl<'a> Builder<'a> {
    /// Lays the terrain. Things are placed by [`Self::finish`], once all of it is known.
    pub fn new(plan: &'a Plan<'a>, file: &'a str, content: Content) -> Result<Self, Diagnostic> {
        let tile_of = |entry: &Entry| content.tiles.named(&entry.tile_or_default(&content));
        let (size, tiles) = (plan.cells.size(), Vec::from_iter(plan.meanings.iter().map(tile_of)));
        let mut level =
            Level::bare(Arc::new(content), Grid::from_fn(size, |at| tiles[plan.cells[at] as usize]));
        level.roofless = Grid::from_fn(size, |at| plan.meaning(at).sky == Some(true));
        level.name = plan.name.clone();

        let mut starts =
            plan.tiles().chain(plan.placed_objects()).filter(|(_, entry)| entry.is_start()).map(|(at, _)| at);
        let start = starts.next();
        if let Some((first, second)) = start.zip(starts.next()) {
            let cause = format!("a second {}; the first is on tile {first}", plan.start_mark);
            let help = "keep the one where play should start; or, if the symbol means something else, give it a \
                        [legend] entry such as { tile = \"wall\", start = false }";
            return Err((plan.locate)(second, cause).with_help(help));
        }
        Ok(Self {
            plan,
            file,
            level,
            warnings: plan.warnings.clone(),
            claimed: BTreeSet::new(),
            start,
            overlaid: BTreeMap::new(),
        })
    }

    /// Applies `[[place]]` tables over the map.
    pub fn place_all(&mut self, places: &[Spanned<Entry>], source: &Source) -> Result<(), Diagnostic> {
        let located = |place: &Spanned<Entry>, cause| source.error_at(place.span().start, cause);
        let mut spots = Vec::new();
        for place in places {
            spots.push(self.lay_terrain(place.get_ref()).map_err(|cause| located(place, cause))?);
        }
        places
            .iter()
            .zip(spots)
            .try_for_each(|(place, at)| self.put(at, place.get_ref()).map_err(|cause| located(place, cause)))
    }

    fn lay_terrain(&mut self, place: &Entry) -> Result<Point, String> {
        place.check(&self.level.content)?;
        let at = place.at.ok_or("a [[place]] needs `at`, as in at = [3, 1]")?;
        self.level.check_on_map(at)?;
        if let Some(tile) = &place.tile {
            self.overlaid.entry(at).or_insert(self.level.tiles[at]);
            self.level.tiles[at] = self.level.content.tiles.find(tile)?;
        }
        self.level.roofless[at] = place.sky.unwrap_or(self.level.roofless[at]);
        if place.is_start() {
            self.start = Some(at);
        }
        Ok(at)
    }

    pub fn finish(mut self) -> Result<Loaded, Diagnostic> {
        self.overlaid.clear();
        let (plan, placed_lamps) = (self.plan, self.level.lamps.len());
        for (at, entry) in plan.tiles() {
            self.put(at, entry).map_err(|cause| (plan.locate)(at, cause))?;
        }
        self.put_objects()?;
        if plan.mounts_lights {
            (placed_lamps..self.level.lamps.len()).for_each(|lamp| self.step_out_of_the_wall(lamp));
        }
        self.level.start = self.find_start()?;
        self.level.register_its_counters();
        self.level.check_light_budget().map_err(|cause| self.error(cause))?;
        let reading = (!plan.reading.is_empty()).then(|| {
            self.error("some of the map was guessed or ignored, and this is how it was read")
                .with_lines(plan.reading.iter().cloned())
        });
        Ok(Loaded { level: self.level, warnings: self.warnings, reading })
    }

    /// Another editor lets an object lie anywhere, so one that does not fit its tile is only a warning.
    fn put_objects(&mut self) -> Result<(), Diagnostic> {
        let (plan, mut misfits) = (self.plan, 0);
        for (at, object) in plan.placed_objects() {
            if let Err(cause) = self.put_uncounted(at, object) {
                misfits += 1;
                if misfits <= MOST_MISFITS_NAMED {
                    self.warnings.push((plan.locate)(at, format!("an object is left out: {cause}")));
                }
            }
            self.check_counts().map_err(|cause| (plan.locate)(at, cause))?;
        }
        if misfits > MOST_MISFITS_NAMED {
            self.warnings
                .push(self.error(format!("{} more objects are left out", misfits - MOST_MISFITS_NAMED)));
        }
        Ok(())
    }

    fn error(&self, cause: impl ToString) -> Diagnostic {
        Diagnostic::new(cause).in_file(self.file)
    }

    /// South comes first, since tilesets show the south faces of walls.
    fn step_out_of_the_wall(&mut self, lamp: usize) {
        let at = self.level.lamps[lamp].at;
        let level = &mut self.level;
        let beside =
            [Direction::South, Direction::East, Direction::West, Direction::North].map(|way| at.step(way));
        level.lamps[lamp].at =
            [at].into_iter().chain(beside).find(|&tile| !level.is_opaque(tile)).unwrap_or(at);
    }

    fn find_start(&mut self) -> Result<Point, Diagnostic> {
        if let Some(at) = self.start {
            return self.level.check_standing(at).map(|()| at).map_err(|cause| (self.plan.locate)(at, cause));
        }
        let at = self
            .middle_of_largest_area()
            .ok_or_else(|| self.error("the map has no free tile to stand on"))?;
        let mark = self.plan.start_mark;
        self.warnings.push(
            self.error(format!("the map has no {mark}, so play starts in the largest open area, at {at}")),
        );
        Ok(at)
    }

    fn middle_of_largest_area(&self) -> Option<Point> {
        let mut unvisited = Grid::from_fn(self.level.tiles.size(), |at| self.level.is_walkable(at));
        let mut largest = Vec::new();
        for seed in self.level.tiles.bounds().points() {
            let area = unvisited.take_region(seed, &Direction::ALL);
            if area.len() > largest.len() {
                largest = area;
            }
        }
        let mean = |axis: fn(&Point) -> i32| {
            (largest.iter().map(|at| i64::from(axis(at))).sum::<i64>() / largest.len().max(1) as i64) as i32
        };
        let middle = Point::new(mean(|at| at.x), mean(|at| at.y));
        let free = largest.iter().copied().filter(|&at| !self.claimed.contains(&(at, Layer::Creature)));
        free.min_by_key(|&at| (self.level.is_opaque(at), (at - middle).length_squared(), at))
    }
}
