//! Which files some work read, and whether any has changed since.
//!
//! Files are polled by path. That needs nothing of the platform, and it follows a file that is
//! replaced by a rename, or that does not exist yet.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

/// An editor may save in several writes.
const SETTLING: Duration = Duration::from_millis(10);

/// A file that is missing has none.
type Stamp = Option<(SystemTime, u64)>;
type Stamps = BTreeMap<PathBuf, Stamp>;

thread_local! {
    /// Kept here, so that no reader can name a file and forget to have it watched.
    static NOTED: RefCell<Option<Stamps>> = const { RefCell::new(None) };
}

fn stamp(path: &Path) -> Stamp {
    path.metadata().and_then(|file| Ok((file.modified()?, file.len()))).ok()
}

/// Call before reading `path`, so that a write during the read counts as a change.
pub(super) fn note(path: &Path) {
    NOTED.with_borrow_mut(|noted| {
        if let Some(stamps) = noted {
            stamps.entry(path.to_owned()).or_insert_with(|| stamp(path));
        }
    });
}

#[derive(Default)]
pub struct Watch(Stamps);

impl Watch {
    /// Does `work`, and watches every file and folder that it reads or looks for.
    pub fn over<T>(work: impl FnOnce() -> T) -> (T, Self) {
        let outer = NOTED.replace(Some(Stamps::new()));
        (work(), Self(NOTED.replace(outer).unwrap_or_default()))
    }

    /// Whether something has changed, and then stayed as it was for a moment.
    pub fn has_changed(&self) -> bool {
        let look = || Stamps::from_iter(self.0.keys().map(|path| (path.clone(), stamp(path))));
        let first = look();
        first != self.0 && {
            std::thread::sleep(SETTLING);
            look() == first
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::read_bytes;

    #[test]
    fn a_file_that_was_looked_for_is_watched_though_it_was_missing() {
        let folder = tempfile::tempdir().unwrap();
        let [wanted, other] = ["wanted", "other"].map(|name| folder.path().join(name));
        let (_, watch) = Watch::over(|| read_bytes(&wanted));
        std::fs::write(&other, "text").unwrap();
        assert!(!watch.has_changed());
        std::fs::rename(other, wanted).unwrap();
        assert!(watch.has_changed());
    }
}
