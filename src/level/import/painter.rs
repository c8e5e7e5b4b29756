//! Flattens a drawing into a plan: its layers from the bottom up, and then its objects.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::allowance::Allowance;
use super::drawing::{Drawing, Layer, Object};
use super::meanings::{Meaning, Meanings, with_properties};
use crate::content::Content;
use crate::grid::{Grid, Point};
use crate::level::legend::{Entry, Legend};
use crate::level::plan::{Plan, by_tile};
use crate::source::{Diagnostic, Name};

/// The legend's key for cells on which nothing is drawn.
const EMPTY: &str = "empty";
const MOST_MIXES: usize = 65_536;
/// Of the values that one map's layers use, counted layer by layer.
const MOST_VALUES: usize = 262_144;
const MOST_LISTED: usize = 12;

/// Layers come in any order, and one for collisions is often hidden under the rest. So walls cover
/// ground, and ways cut through walls, whichever is on top.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Ground,
    Wall,
    Way,
}

struct Painter<'a> {
    drawing: &'a Drawing,
    content: &'a Content,
    meanings: Meanings<'a>,
    /// `plan.meanings` starts with that of an empty cell.
    plan: Plan<'a>,
    /// The mix that comes of painting a brush over another mix.
    mixes: HashMap<(u32, usize), u32>,
    brushes: Vec<Meaning>,
    allowance: Allowance,
    start: Option<Point>,
    /// Each doubt once, however many objects raise it.
    doubts: BTreeSet<String>,
    meaningless: BTreeSet<&'a str>,
}

pub fn plan(drawing: &Drawing, legend: &Legend, content: &Content) -> Result<Plan<'static>, Diagnostic> {
    if drawing.bounds.area() == 0 {
        return Err(Diagnostic::new("the map has no width or no height").in_file(&drawing.file));
    }
    let cells = Grid::filled(drawing.bounds.size(), 0);
    let mut painter = Painter {
        drawing,
        content,
        meanings: Meanings::new(legend, content),
        plan: Plan::new(cells, vec![Entry::default()], by_tile(drawing.file.clone())),
        mixes: HashMap::new(),
        // The first brush is for a tile that means nothing, which is still not empty.
        brushes: vec![Meaning { entry: Entry::default(), is_from_the_legend: false }],
        allowance: Allowance::default(),
        start: None,
        doubts: BTreeSet::new(),
        meaningless: BTreeSet::new(),
    };
    for layer in &drawing.layers {
        painter.paint_layer(layer).map_err(|cause| Diagnostic::new(cause).in_file(&drawing.file))?;
    }
    for object in &drawing.objects {
        let at = object.spot - drawing.bounds.corner();
        painter.place(object, at).map_err(|cause| (painter.plan.locate)(at, cause))?;
    }
    Ok(painter.finish())
}

impl<'a> Painter<'a> {
    fn paint_layer(&mut self, layer: &Layer) -> Result<(), String> {
        let mut brushes = BTreeMap::new();
        for (at, value) in layer.cells().filter(|&(at, _)| self.drawing.bounds.contains(at)) {
            let brush = *brushes.entry(value).or_insert_with(|| {
                let numbers = [format!("{}/{value}", layer.names[0]), value.to_string()];
                let names = numbers.iter().chain(layer.value_names.get(&value).into_iter().flatten());
                self.meanings.of(names.chain(&layer.names)).map_or(0, |meaning| self.brush(meaning))
            });
            if brushes.len() > MOST_VALUES {
                return Err(format!("a layer is past the limit of {MOST_VALUES} different tiles"));
            }
            self.paint(at - self.drawing.bounds.corner(), brush)?;
        }
        Ok(())
    }

    fn brush(&mut self, meaning: Meaning) -> usize {
        let is_same = |known: &Meaning| {
            known.entry == meaning.entry && known.is_from_the_legend == meaning.is_from_the_legend
        };
        self.brushes.iter().position(is_same).unwrap_or_else(|| {
            self.brushes.push(meaning);
            self.brushes.len() - 1
        })
    }

    fn paint(&mut self, at: Point, brush: usize) -> Result<(), String> {
        if self.brushes[brush].entry.is_start() {
            self.start_on(at);
        }
        let below = self.plan.cells[at];
        self.plan.cells[at] = match self.mixes.get(&(below, brush)) {
            Some(&mix) => mix,
            None if self.mixes.len() == MOST_MIXES => {
                return Err(format!("the layers are past the limit of {MOST_MIXES} different overlaps"));
            }
            None => {
                let mixed = self.mixed(&self.brushes[brush], &self.plan.meanings[below as usize]);
                mixed.check(self.content)?;
                let is_new = below == 0 || mixed != self.plan.meanings[below as usize];
                self.plan.meanings.extend(is_new.then_some(mixed));
                *self.mixes.entry((below, brush)).or_insert(if is_new {
                    self.plan.meanings.len() as u32 - 1
                } else {
                    below
                })
            }
        };
        Ok(())
    }

    fn mixed(&self, brush: &Meaning, below: &Entry) -> Entry {
        let mut top = Entry { start: None, ..brush.entry.clone() };
        let rank = |tile: &Option<Name>| {
            tile.as_ref().and_then(|name| self.content.tiles.get(name)).map(|tile| match tile.is_passable() {
                _ if tile.exit.is_some() || tile.opens.is_some() => Rank::Way,
                true if tile.opaque && tile.is_solid() => Rank::Way,
                true => Rank::Ground,
                false => Rank::Wall,
            })
        };
        if brush.entry.is_start() && rank(&below.tile) == Some(Rank::Wall) {
            top.tile.get_or_insert_with(|| Name::new("floor"));
        } else if !brush.is_from_the_legend && rank(&top.tile) < rank(&below.tile) {
            top.tile = None;
        }
        top.over(below)
    }

    /// Many maps have several spawn points, so a second is no error.
    fn start_on(&mut self, at: Point) {
        let first = *self.start.get_or_insert(at);
        if first != at {
            self.doubts.insert(format!("there are several starts, and the one on tile {first} is taken"));
        }
    }

    /// Terrain fills the object's shape, and anything else stands on its spot.
    fn place(&mut self, object: &'a Object, at: Point) -> Result<(), String> {
        let name = object.names.iter().find(|name| !name.is_empty()).map_or("", String::as_str);
        let Some(Meaning { mut entry, is_from_the_legend }) = self.meanings.of(&object.names) else {
            self.meaningless.insert(name);
            return Ok(());
        };
        let about = |cause| format!("the object `{name}`: {cause}");
        let strays = with_properties(&mut entry, &object.properties).map_err(about)?;
        self.doubts.extend(
            strays.iter().map(|stray| format!("a light has no key `{stray}`, so that property is ignored")),
        );
        entry.check(self.content).map_err(about)?;

        let bounds = self.drawing.bounds;
        let terrain =
            Entry { tile: entry.tile.clone(), sky: entry.sky, start: entry.start, ..Entry::default() };
        let mut tiles = Vec::new();
        if entry.tile.is_some() && !entry.is_start() || entry.sky.is_some() {
            self.allowance.spend(object.shape.effort(bounds))?;
            tiles = object.shape.tiles(bounds);
        }
        if tiles.is_empty() && !bounds.contains(object.spot) {
            self.doubts.insert(format!("an object `{name}` is off the map, and is ignored"));
            return Ok(());
        }
        let usual_tile = Some(entry.tile_or_default(self.content)).filter(|tile| tile.as_str() != "floor");
        let brush = self.brush(Meaning {
            entry: Entry { tile: terrain.tile.clone().or(usual_tile), ..terrain.clone() },
            is_from_the_legend,
        });
        tiles.extend(tiles.is_empty().then_some(object.spot));
        tiles.into_iter().try_for_each(|tile| self.paint(tile - bounds.corner(), brush))?;
        if entry != terrain && bounds.contains(object.spot) {
            self.plan.objects.push(Entry { at: Some(at), start: None, ..entry });
        }
        Ok(())
    }

    fn finish(mut self) -> Plan<'static> {
        // Where the floor is drawn, what is left is not floor.
        let has_floor = self.brushes.iter().any(|brush| {
            !brush.is_from_the_legend
                && brush.entry.tile.as_ref().is_some_and(|tile| ["floor", "ground"].contains(&tile.as_str()))
        });
        let usual = Entry::of_tile(if has_floor { "rock" } else { "floor" });
        self.plan.meanings[0] = self.meanings.of([&EMPTY.to_owned()]).map_or(usual, |meaning| meaning.entry);

        let Self { drawing, content, plan: Plan { cells, meanings, mut objects, .. }, .. } = self;
        objects.extend(self.start.map(|at| Entry { at: Some(at), start: Some(true), ..Entry::default() }));
        let is_wall = Vec::from_iter(meanings.iter().map(|entry| {
            content.tiles.get(&entry.tile_or_default(content)).is_some_and(|tile| !tile.is_passable())
        }));
        let has_walls = cells.iter().any(|(_, &mix)| is_wall[mix as usize]);

        let listed =
            Vec::from_iter(self.meaningless.into_iter().filter(|name| !name.is_empty()).take(MOST_LISTED));
        let ignored = (!listed.is_empty()).then(|| {
            format!("these objects mean nothing to the game without a legend: `{}`", listed.join("`, `"))
        });
        let doubts =
            self.doubts.into_iter().take(MOST_LISTED).chain(self.meanings.unused_keys()).chain(ignored);
        let mut warnings = drawing.warnings.clone();
        warnings.extend((!has_walls).then(|| no_walls(drawing)));
        warnings.extend(doubts.map(|doubt| Diagnostic::new(doubt).in_file(&drawing.file)));
        Plan {
            name: drawing.name.clone(),
            objects,
            warnings,
            start_mark: "`player`, `start` or `spawn`",
            mounts_lights: true,
            ..Plan::new(cells, meanings, by_tile(drawing.file.clone()))
        }
    }
}

/// Lists what there is to choose from, and the level file that would choose.
fn no_walls(drawing: &Drawing) -> Diagnostic {
    let quoted = |text: &str| serde_json::Value::from(text).to_string();
    let counted =
        Vec::from_iter(drawing.layers.iter().take(MOST_LISTED).map(|layer| (layer, layer.commonest())));
    let found = counted.iter().map(|(layer, counts)| {
        let commonest =
            Vec::from_iter(counts.iter().take(5).map(|(value, count)| format!("{value} ({count} cells)")));
        let tiles = if counts.is_empty() {
            "is empty".to_owned()
        } else {
            format!("has tiles {}", commonest.join(", "))
        };
        format!("# The layer {} {tiles}", quoted(&layer.names[0]))
    });
    let file = std::path::Path::new(&drawing.file).file_name().unwrap_or_default().to_string_lossy();
    let drawn = || counted.iter().filter(|(_, counts)| !counts.is_empty());
    // With several layers the walls are seldom the bottom one, and in one layer seldom its commonest tile.
    let guess = match (drawn().count(), drawn().next_back()) {
        (1, Some((_, counts))) => counts.get(1).unwrap_or(&counts[0]).0.to_string(),
        (_, layer) => layer.map_or("Walls".to_owned(), |(layer, _)| layer.names[0].clone()),
    };
    let lines = [
        format!("source = {}", quoted(&file)),
        "[legend]".to_owned(),
        format!("{} = {{ tile = \"wall\" }}  # a layer's name, or a tile's number", quoted(&guess)),
    ];
    Diagnostic::new("nothing here says what is a wall, so the map has none")
        .in_file(&drawing.file)
        .with_help("call a layer `walls`; or save lines like these as a .toml beside the map, and open that")
        .with_lines(found.chain(lines))
}
