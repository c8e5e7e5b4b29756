//! Rectangles of tiles, text cells or pixels.

use super::Point;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    /// A negative extent gives an empty rectangle, so layouts survive tiny windows.
    pub fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width: width.max(0), height: height.max(0) }
    }

    pub fn of_size(width: i32, height: i32) -> Self {
        Self::new(0, 0, width, height)
    }

    /// The square of tiles within `reach` king's moves of `centre`.
    pub fn around(centre: Point, reach: i32) -> Self {
        Self::new(centre.x, centre.y, 1, 1).grown(reach)
    }

    /// The smallest rectangle that holds both points.
    pub fn spanning(a: Point, b: Point) -> Self {
        Self::new(a.x.min(b.x), a.y.min(b.y), (a.x - b.x).abs() + 1, (a.y - b.y).abs() + 1)
    }

    pub fn corner(self) -> Point {
        Point::new(self.x, self.y)
    }

    pub fn size(self) -> Point {
        Point::new(self.width, self.height)
    }

    pub fn centre(self) -> Point {
        Point::new(self.x + self.width / 2, self.y + self.height / 2)
    }

    /// The first column past the rectangle.
    pub fn right(self) -> i32 {
        self.x + self.width
    }

    /// The first row past the rectangle.
    pub fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    #[inline]
    pub fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    /// `sorted` is in the order of its points. The cost follows the rectangle's width, however many there are.
    pub fn contains_any<T>(self, mut sorted: &[(Point, T)]) -> bool {
        let mut top = self.corner();
        loop {
            sorted = &sorted[sorted.partition_point(|&(point, _)| point < top)..];
            match sorted.first() {
                Some(&(point, _)) if self.contains(point) => return true,
                Some(&(point, _)) if point.x < self.right() => top.x = point.x + i32::from(point.y >= self.y),
                _ => return false,
            }
        }
    }

    pub fn grown(self, margin: i32) -> Self {
        Self::new(self.x - margin, self.y - margin, self.width + 2 * margin, self.height + 2 * margin)
    }

    pub fn intersection(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        Self::new(x, y, self.right().min(other.right()) - x, self.bottom().min(other.bottom()) - y)
    }

    /// The smallest rectangle that holds both.
    pub fn union(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        Self::new(x, y, self.right().max(other.right()) - x, self.bottom().max(other.bottom()) - y)
    }

    /// Where `point` comes in [`Self::points`], if it is inside.
    #[inline]
    pub fn index_of(self, point: Point) -> Option<usize> {
        self.contains(point)
            .then(|| (point.y - self.y) as usize * self.width as usize + (point.x - self.x) as usize)
    }

    /// Every point, in reading order.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (self.y..self.bottom()).flat_map(move |y| (self.x..self.right()).map(move |x| Point::new(x, y)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn searching_sorted_points_finds_what_trying_each_would() {
        let sorted = [(0, 3), (1, 0), (1, 4), (2, 2), (4, 1), (4, 4)].map(|(x, y)| (Point::new(x, y), ()));
        for (corner, size) in Rect::new(-1, -1, 7, 7)
            .points()
            .flat_map(|corner| Rect::of_size(5, 5).points().map(move |size| (corner, size)))
        {
            let area = Rect::new(corner.x, corner.y, size.x, size.y);
            assert_eq!(
                area.contains_any(&sorted),
                sorted.iter().any(|&(point, _)| area.contains(point)),
                "{area:?}"
            );
        }
    }
}
