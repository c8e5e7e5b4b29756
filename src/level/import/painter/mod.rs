//! Flattens a drawing into a plan: its tiles from the bottom layer up, and then its objects.

mod objects;
mod tiles;

use std::collections::BTreeSet;

use super::canvas::{BrushId, Canvas};
use super::description::Description;
use super::drawing::{Drawing, Layer};
use super::meanings::{Meaning, Meanings};
use super::reading::{Reading, listed, quoted};
use super::{no_walls, properties};
use crate::content::Content;
use crate::grid::Point;
use crate::level::legend::{Entry, Legend};
use crate::level::plan::{Plan, by_tile};
use crate::source::Diagnostic;

/// The legend's key for cells on which nothing is drawn.
const EMPTY: &str = "empty";
const MOST_WARNINGS: usize = 12;
/// The cells that shapes and big tiles may cover in all. It is sixteen maps of the largest size.
const MOST_EFFORT: u64 = 64 << 20;

struct Painter<'a> {
    drawing: &'a Drawing,
    content: &'a Content,
    meanings: Meanings<'a>,
    canvas: Canvas<'a>,
    /// What stands on the canvas, each with its `at`.
    things: Vec<Entry>,
    /// Where thin walls end, with their brushes.
    wall_ends: BTreeSet<(Point, BrushId)>,
    effort: u64,
    /// Of all the starts. One with more doubt is no start.
    least_doubt: Option<(bool, bool)>,
    start: Option<Point>,
    reading: Reading,
    /// Each once, however many objects raise it.
    warnings: BTreeSet<String>,
    meaningless_objects: BTreeSet<String>,
    /// These three hold the quoted names of layers.
    moved: BTreeSet<String>,
    with_big_tiles: BTreeSet<String>,
    cut_off: BTreeSet<String>,
}

pub fn plan(drawing: &Drawing, legend: &Legend, content: &Content) -> Result<Plan<'static>, Diagnostic> {
    let fault = |cause: String| Diagnostic::new(cause).in_file(&drawing.file);
    if drawing.bounds.area() == 0 {
        return Err(fault("the map has no width or no height".to_owned()));
    }
    let mut painter = Painter::new(drawing, legend, content);
    painter.survey().map_err(fault)?;
    painter.paint_tiles().map_err(fault)?;
    painter.place_objects()?;
    painter.close_corners().and_then(|()| painter.place_start()).map_err(fault)?;
    Ok(painter.finish())
}

impl<'a> Painter<'a> {
    fn new(drawing: &'a Drawing, legend: &'a Legend, content: &'a Content) -> Self {
        Self {
            drawing,
            content,
            meanings: Meanings::new(legend, content),
            canvas: Canvas::new(drawing.bounds, content),
            things: Vec::new(),
            wall_ends: BTreeSet::new(),
            effort: 0,
            least_doubt: None,
            start: None,
            reading: Reading::default(),
            warnings: BTreeSet::new(),
            meaningless_objects: BTreeSet::new(),
            moved: BTreeSet::new(),
            with_big_tiles: BTreeSet::new(),
            cut_off: BTreeSet::new(),
        }
    }

    /// Before anything is painted, finds the surest start, and refuses shapes that would take too long.
    fn survey(&mut self) -> Result<(), String> {
        let (bounds, mut doubts) = (self.drawing.bounds, BTreeSet::new());
        for layer in &self.drawing.layers {
            let usual = self.meanings.of_layer(layer);
            for description in &layer.descriptions {
                self.warnings.extend(self.meanings.near_miss(description, usual.as_ref()));
            }
            for tile in layer.tiles.values() {
                let meaning = self.meanings.of_tile(tile, layer, usual.as_ref());
                doubts.extend(meaning.filter(|meaning| meaning.entry.is_start()).map(|start| start.doubt()));
            }
            for object in &layer.objects {
                let Some(meaning) = self.meanings.of_object(object, layer, usual.as_ref()) else { continue };
                if meaning.entry.is_start() && bounds.contains(self.footing(object, object.offset)) {
                    doubts.insert(meaning.doubt());
                }
                if is_terrain(&meaning.entry) {
                    self.spend(object.shape.shifted(object.offset).effort(bounds))?;
                }
            }
        }
        self.least_doubt = doubts.pop_first();
        Ok(())
    }

    fn spend(&mut self, effort: u64) -> Result<(), String> {
        self.effort += effort;
        if self.effort > MOST_EFFORT {
            return Err(format!("the shapes and big tiles are past the limit of {MOST_EFFORT} cells in all"));
        }
        Ok(())
    }

    /// Gives `meaning` the keys that its properties set, or drops it if it is a start that a surer one beats.
    fn settle(
        &mut self,
        meaning: Option<Meaning>,
        description: &Description,
    ) -> Result<Option<Meaning>, String> {
        self.warnings.extend(self.meanings.near_miss(description, meaning.as_ref()));
        let Some(mut meaning) = meaning else { return Ok(None) };
        if meaning.entry.is_start() && self.least_doubt.is_some_and(|least| least < meaning.doubt()) {
            return Ok(None);
        }
        let leftovers = properties::apply(&mut meaning.entry, description, self.content)?;
        self.warnings.extend(leftovers.warnings);
        let is_unused = |name: &String| *name != meaning.name && !name.eq_ignore_ascii_case("type");
        self.reading.pass_over(leftovers.unused.into_iter().filter(is_unused).collect());
        Ok(Some(meaning))
    }

    fn warn_if_blank_sign(&mut self, entry: &Entry, layer: &Layer) {
        if entry.is_blank_sign() {
            let layer = quoted(&layer.name);
            self.warnings.insert(format!("a sign on the layer {layer} is blank; give it a property `sign`"));
        }
    }

    /// Many maps have several spawn points, so a second is no error.
    fn start_on(&mut self, at: Point) {
        let first = *self.start.get_or_insert(at);
        if first != at {
            let first = first - self.drawing.bounds.corner();
            self.warnings.insert(format!("there are several starts, and the one on tile {first} is taken"));
        }
    }

    fn place_start(&mut self) -> Result<(), String> {
        let Some(start) = self.start else { return Ok(()) };
        let at = start - self.drawing.bounds.corner();
        if self.canvas.is_wall(start) {
            let floor = self.canvas.brush(Entry::of_tile("floor"), true);
            self.canvas.paint(start, floor)?;
            self.warnings.insert(format!(
                "the start is inside a wall, so tile {at} is made floor; walls cover floor on any \
                 layer, and a shape is filled unless it is a polyline"
            ));
        }
        self.things.push(Entry { at: Some(at), start: Some(true), ..Entry::default() });
        Ok(())
    }

    fn finish(mut self) -> Plan<'static> {
        let given = self.meanings.in_the_legend([EMPTY.to_owned()]).map(|meaning| meaning.entry);
        // Where the floor is drawn, what is left is not floor.
        let empty = given.unwrap_or(Entry::of_tile(if self.canvas.has_floor() { "rock" } else { "floor" }));
        let empty_cells = self.canvas.fill_empty(empty.clone());

        for (won, lost) in &self.canvas.outranked {
            self.reading
                .note(format!("where {won} and {lost} share a cell, it is {won}, whichever is on top"));
        }
        let warnings = self.all_warnings();
        let mut reading = Vec::new();
        if self.reading.has_doubt() || !warnings.is_empty() || !self.drawing.notes.is_empty() {
            reading = self.reading.into_lines();
            if empty_cells > 0 {
                reading.push(format!("empty cells as {} ({empty_cells})", empty.summary()));
            }
            reading.extend(self.drawing.notes.iter().cloned());
        }
        let (cells, meanings) = self.canvas.into_cells_and_meanings();
        Plan {
            name: self.drawing.name.clone(),
            objects: self.things,
            warnings,
            reading,
            start_mark: "`player`, `start` or `spawn`",
            mounts_lights: true,
            ..Plan::new(cells, meanings, by_tile(self.drawing.file.clone()))
        }
    }

    fn all_warnings(&self) -> Vec<Diagnostic> {
        let warning = |cause: String| Diagnostic::new(cause).in_file(&self.drawing.file);
        let mut warnings = self.drawing.warnings.clone();
        if !self.canvas.has_walls() {
            warnings.push(no_walls::warning(self.drawing));
        }
        let lists = [
            (
                "an offset moves what is on these layers, so check each `at` that is meant to match",
                &self.moved,
            ),
            (
                "tiles that are bigger than a cell are read where they are drawn, on these layers",
                &self.with_big_tiles,
            ),
            ("tiles that fall off the map are left out, on these layers", &self.cut_off),
            ("these objects mean nothing to the game without a legend", &self.meaningless_objects),
        ];
        warnings.extend(self.meanings.unused_keys().map(warning));
        warnings.extend(self.warnings.iter().take(MOST_WARNINGS).cloned().map(warning));
        if self.warnings.len() > MOST_WARNINGS {
            warnings.push(warning(format!(
                "{} more warnings are not shown",
                self.warnings.len() - MOST_WARNINGS
            )));
        }
        for (cause, names) in lists.into_iter().filter(|(_, names)| !names.is_empty()) {
            warnings.push(warning(format!("{cause}: {}", listed(names.iter().cloned()))));
        }
        warnings
    }
}

/// Terrain fills all that an object or a tile covers. Anything else is in one place.
fn is_terrain(entry: &Entry) -> bool {
    entry.tile.is_some() && !entry.is_start() || entry.sky.is_some()
}

/// The part of `entry` that fills a shape.
fn terrain_of(entry: &Entry) -> Entry {
    Entry { tile: entry.tile.clone(), sky: entry.sky, ..Entry::default() }
}
