//! Walls as rows of bits, so that a scan can cross 64 tiles in one step.

/// Bytes before the first line and after the last, so that a read may start or end off a line.
const MARGIN: usize = 16;

/// Parallel lines of tiles, one bit to a tile. Each line is a whole number of 64-bit words.
#[derive(Clone, Debug)]
pub(in crate::light) struct BitLines {
    bytes_per_line: usize,
    bytes: Vec<u8>,
}

impl BitLines {
    pub fn new(length: i32, count: i32) -> Self {
        let bytes_per_line = 8 * (length as usize).div_ceil(64);
        Self { bytes_per_line, bytes: vec![0; bytes_per_line * count as usize + 2 * MARGIN] }
    }

    #[inline]
    fn index_of(&self, line: i32, position: i32) -> usize {
        (MARGIN + line as usize * self.bytes_per_line).wrapping_add_signed(position as isize >> 3)
    }

    #[inline(always)]
    fn bytes_at<const COUNT: usize>(&self, index: usize) -> [u8; COUNT] {
        self.bytes[index..index + COUNT].try_into().expect("it is as long as was asked")
    }

    #[inline]
    pub fn get(&self, line: i32, position: i32) -> bool {
        self.bytes[self.index_of(line, position)] >> (position & 7) & 1 == 1
    }

    /// The 64 bits from `position`. Those that are off the line mean nothing.
    #[inline]
    pub fn word_at(&self, line: i32, position: i32) -> u64 {
        (u128::from_le_bytes(self.bytes_at(self.index_of(line, position))) >> (position & 7)) as u64
    }

    /// Gives the first 57 of the same, more quickly, for the line that is some `step`s on from `line`.
    #[inline(always)]
    pub fn few_from(&self, line: i32, step: i32, position: i32) -> impl Fn(i32) -> u64 {
        let (first, stride) = (self.index_of(line, position) as i32, step * self.bytes_per_line as i32);
        move |steps| {
            u64::from_le_bytes(self.bytes_at((first + stride * steps) as u32 as usize)) >> (position & 7)
        }
    }

    pub fn set(&mut self, line: i32, position: i32, value: bool) {
        let (index, bit) = (self.index_of(line, position), position & 7);
        self.bytes[index] = self.bytes[index] & !(1 << bit) | u8::from(value) << bit;
    }

    /// The first position from `first` and before `end` whose bit is set.
    pub fn next_set(&self, line: i32, first: i32, end: i32) -> Option<i32> {
        let (from, word) = (first..end)
            .step_by(64)
            .map(|from| (from, self.word_at(line, from)))
            .find(|&(_, word)| word != 0)?;
        Some(from + word.trailing_zeros() as i32).filter(|&position| position < end)
    }
}
