//! Sets of columns, held as the bits of a word.

pub(in crate::light) const WORD: i32 = u64::BITS as i32;

/// The bits from `first` to `last`, either of which may be outside the word.
#[inline]
pub(in crate::light) fn bits(first: i32, last: i32) -> u64 {
    let from = |bit: i32| u64::MAX.unbounded_shl(bit.max(0) as u32);
    from(first) & !from(last + 1)
}

/// The place of each bit that is set.
#[inline]
pub(in crate::light) fn ones(mut word: u64) -> impl Iterator<Item = i32> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then_some(word.trailing_zeros() as i32)?;
        word &= word - 1;
        Some(bit)
    })
}

/// Clears the lowest run of set bits, and gives its first bit and the bit just past it.
#[inline]
pub(in crate::light) fn take_a_run(word: &mut u64) -> [i32; 2] {
    // Adding a run's lowest bit carries to the bit just past it.
    let carried = word.wrapping_add(*word & word.wrapping_neg());
    let run = [*word, carried].map(|bits| bits.trailing_zeros() as i32);
    *word &= carried;
    run
}
