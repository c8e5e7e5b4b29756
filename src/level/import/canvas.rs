//! The cells of a map, as meanings are painted over one another.

use std::collections::{BTreeSet, HashMap};

use crate::content::Content;
use crate::grid::{Grid, Point, Rect};
use crate::level::legend::Entry;
use crate::source::Name;

const MOST_MIXES: usize = 65_536;
/// The place in `meanings` of a cell on which nothing is drawn.
const EMPTY: u32 = 0;

/// Layers come in any order, and one for collisions is often hidden under the rest. So walls cover
/// ground, and ways cut through walls, whichever is on top.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Ground,
    Wall,
    Way,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BrushId(usize);

struct Brush {
    entry: Entry,
    /// Whether its tile takes the place of any other, whatever their ranks.
    overrules: bool,
}

/// Its positions are those of the editor's plane.
pub struct Canvas<'a> {
    content: &'a Content,
    bounds: Rect,
    /// Each cell's place in `meanings`.
    cells: Grid<u32>,
    meanings: Vec<Entry>,
    /// The mix that comes of painting a brush over another mix.
    mixes: HashMap<(u32, BrushId), u32>,
    brushes: Vec<Brush>,
    /// By a brush's entry as JSON, since an entry has no order and no hash.
    brush_ids: HashMap<(String, bool), BrushId>,
    /// Each tile that has won a cell from another kind of ground by its rank, with the one that lost.
    pub outranked: BTreeSet<(Name, Name)>,
}

impl<'a> Canvas<'a> {
    pub fn new(bounds: Rect, content: &'a Content) -> Self {
        Self {
            content,
            bounds,
            cells: Grid::filled(bounds.size(), EMPTY),
            meanings: vec![Entry::default()],
            mixes: HashMap::new(),
            brushes: Vec::new(),
            brush_ids: HashMap::new(),
            outranked: BTreeSet::new(),
        }
    }

    pub fn brush(&mut self, entry: Entry, overrules: bool) -> BrushId {
        let entry = Entry { start: None, ..entry };
        let key = (serde_json::to_string(&entry).expect("an entry is plain data"), overrules);
        *self.brush_ids.entry(key).or_insert_with(|| {
            self.brushes.push(Brush { entry, overrules });
            BrushId(self.brushes.len() - 1)
        })
    }

    /// `at` is within its bounds.
    pub fn paint(&mut self, at: Point, brush: BrushId) -> Result<(), String> {
        let at = at - self.bounds.corner();
        let below = self.cells[at];
        self.cells[at] = match self.mixes.get(&(below, brush)) {
            Some(&mix) => mix,
            None => self.add_mix(below, brush)?,
        };
        Ok(())
    }

    fn add_mix(&mut self, below: u32, brush: BrushId) -> Result<u32, String> {
        if self.mixes.len() == MOST_MIXES {
            return Err(format!("the layers are past the limit of {MOST_MIXES} different overlaps"));
        }
        let (Brush { entry, overrules }, under) = (&self.brushes[brush.0], &self.meanings[below as usize]);
        let mut top = entry.clone();
        let ranks = [&top, under].map(|entry| self.rank(&entry.tile));
        let [winner, loser] = if ranks[0] < ranks[1] { [under, entry] } else { [entry, under] };
        // A wall that wins from floor is no surprise.
        if let (Some(won), Some(lost)) = (&winner.tile, &loser.tile)
            && !overrules
            && ranks.contains(&Some(Rank::Wall))
            && ranks.contains(&Some(Rank::Ground))
            && (!loser.is_floor() || ranks[0] < ranks[1] && won.as_str() != "wall")
        {
            self.outranked.insert((won.clone(), lost.clone()));
        }
        if !overrules && ranks[0] < ranks[1] {
            top.tile = None;
        }
        let mixed = top.over(under);
        mixed.check(self.content)?;
        let mut mix = below;
        if below == EMPTY || mixed != *under {
            mix = self.meanings.len() as u32;
            self.meanings.push(mixed);
        }
        self.mixes.insert((below, brush), mix);
        Ok(mix)
    }

    fn rank(&self, tile: &Option<Name>) -> Option<Rank> {
        let tile = self.content.tiles.get(tile.as_ref()?)?;
        Some(match tile.is_passable() {
            _ if tile.exit.is_some() || tile.opens.is_some() => Rank::Way,
            true if tile.opaque && tile.is_solid() => Rank::Way,
            true => Rank::Ground,
            false => Rank::Wall,
        })
    }

    pub fn makes_wall(&self, entry: &Entry) -> bool {
        self.rank(&entry.tile) == Some(Rank::Wall)
    }

    pub fn is_wall(&self, at: Point) -> bool {
        let mix = self.cells.get(at - self.bounds.corner());
        mix.is_some_and(|&mix| self.makes_wall(&self.meanings[mix as usize]))
    }

    /// Whether a diagonal step from `at` would slip between two walls.
    pub fn is_open_corner(&self, at: Point) -> bool {
        let is_wall = |x, y| self.is_wall(at + Point::new(x, y));
        let mut diagonals = [(1, 1), (1, -1), (-1, 1), (-1, -1)].into_iter();
        diagonals.any(|(x, y)| is_wall(x, 0) && is_wall(0, y) && !is_wall(x, y))
    }

    pub fn has_walls(&self) -> bool {
        let is_wall = Vec::from_iter(self.meanings.iter().map(|entry| {
            self.content
                .tiles
                .get(&entry.tile_or_default(self.content))
                .is_some_and(|tile| !tile.is_passable())
        }));
        self.cells.values().iter().any(|&mix| is_wall[mix as usize])
    }

    pub fn has_floor(&self) -> bool {
        self.brushes.iter().any(|brush| !brush.overrules && brush.entry.is_floor())
    }

    /// Gives a meaning to the cells on which nothing is drawn, and says how many there are.
    pub fn fill_empty(&mut self, entry: Entry) -> usize {
        self.meanings[EMPTY as usize] = entry;
        self.cells.values().iter().filter(|&&mix| mix == EMPTY).count()
    }

    pub fn into_cells_and_meanings(self) -> (Grid<u32>, Vec<Entry>) {
        (self.cells, self.meanings)
    }
}
