//! Results that the copies of something share, for as long as what they were worked out from stays the same.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

/// A clone holds the same results, and adds to them. It grows without limit, so it is for short-lived things.
#[derive(Debug)]
pub struct Memo<K, V>(Arc<Mutex<BTreeMap<K, Arc<V>>>>);

impl<K: Ord, V> Memo<K, V> {
    pub fn new() -> Self {
        Self(Arc::new(Mutex::new(BTreeMap::new())))
    }

    pub fn get_or(&self, key: K, work_out: impl FnOnce() -> V) -> Arc<V> {
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        Arc::clone(known.entry(key).or_insert_with(|| Arc::new(work_out())))
    }

    /// Starts again with nothing. Other copies keep what they have.
    pub fn forget(&mut self) {
        *self = Self::new();
    }
}

impl<K, V> Clone for Memo<K, V> {
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn copies_share_results_until_one_forgets() {
        let first = Memo::new();
        let mut second = first.clone();
        second.get_or("key", || 1);
        second.forget();
        assert_eq!([first, second].map(|memo| *memo.get_or("key", || 2)), [1, 2]);
    }
}
