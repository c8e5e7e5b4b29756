//! A grid as it is stored: its size, and runs of equal values in reading order.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Grid, MAP_SIDE, Point};

/// Runs would otherwise let a few bytes ask for any memory.
const LONGEST_SIDE: i32 = MAP_SIDE as i32;

#[derive(Serialize, Deserialize)]
struct Runs<T> {
    size: Point,
    runs: Vec<(u32, T)>,
}

impl<T: Serialize + PartialEq> Serialize for Grid<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let runs = self.rows().flat_map(|row| row.chunk_by(T::eq)).map(|run| (run.len() as u32, &run[0]));
        Runs { size: self.size(), runs: runs.collect() }.serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de> + Clone> Deserialize<'de> for Grid<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Runs::<T> { size, runs } = Runs::deserialize(deserializer)?;
        let length: i64 = runs.iter().map(|&(count, _)| i64::from(count)).sum();
        if [size.x, size.y].iter().any(|side| !(1..=LONGEST_SIDE).contains(side))
            || length != i64::from(size.x * size.y)
        {
            return Err(D::Error::custom("a grid's runs do not fill a size that is allowed"));
        }
        let mut values =
            runs.into_iter().flat_map(|(count, value)| std::iter::repeat_n(value, count as usize));
        Ok(Self::from_fn(size, |_| values.next().expect("the runs were counted")))
    }
}
