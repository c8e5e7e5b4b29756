//! One value for each tile of a map.

use std::ops::{Index, IndexMut};

use super::{Direction, Point, Rect};

#[derive(Clone, Debug, PartialEq)]
pub struct Grid<T> {
    width: i32,
    height: i32,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    pub fn filled(size: Point, value: T) -> Self
    where
        T: Clone,
    {
        let bounds = Rect::of_size(size.x, size.y);
        Self { width: bounds.width, height: bounds.height, cells: vec![value; bounds.area()] }
    }

    pub fn from_fn(size: Point, value: impl FnMut(Point) -> T) -> Self {
        let bounds = Rect::of_size(size.x, size.y);
        Self { width: bounds.width, height: bounds.height, cells: bounds.points().map(value).collect() }
    }

    pub fn size(&self) -> Point {
        Point::new(self.width, self.height)
    }

    pub fn bounds(&self) -> Rect {
        Rect::of_size(self.width, self.height)
    }

    pub fn get(&self, point: Point) -> Option<&T> {
        self.bounds().index_of(point).map(|index| &self.cells[index])
    }

    pub fn get_mut(&mut self, point: Point) -> Option<&mut T> {
        self.bounds().index_of(point).map(|index| &mut self.cells[index])
    }

    /// Every value with its position, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Point, &T)> {
        self.bounds().points().zip(&self.cells)
    }

    /// In reading order.
    pub fn values(&self) -> &[T] {
        &self.cells
    }

    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.cells.chunks(self.width.max(1) as usize)
    }
}

impl Grid<bool> {
    /// Clears and returns the set tiles that can be reached from `seed` by steps in `ways`.
    pub fn take_region(&mut self, seed: Point, ways: &[Direction]) -> Vec<Point> {
        let mut take = |at: &Point| self.get_mut(*at).is_some_and(std::mem::take);
        let mut region = Vec::from_iter(Some(seed).filter(&mut take));
        let mut visited = 0;
        while let Some(&at) = region.get(visited) {
            visited += 1;
            region.extend(ways.iter().map(|&way| at.step(way)).filter(&mut take));
        }
        region
    }
}

impl<T> Default for Grid<T> {
    fn default() -> Self {
        Self { width: 0, height: 0, cells: Vec::new() }
    }
}

impl<T> Index<Point> for Grid<T> {
    type Output = T;

    fn index(&self, point: Point) -> &T {
        self.get(point).expect("the point is on the grid")
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    fn index_mut(&mut self, point: Point) -> &mut T {
        self.get_mut(point).expect("the point is on the grid")
    }
}
