//! Who is abroad in one run. Each seed favours some kinds on every depth, so that no run meets them all.

use rand::seq::{IndexedRandom, SliceRandom};

use super::{Random, Stream};
use crate::content::Content;
use crate::source::Name;

/// Of any list of kinds, a run draws on only this many.
const FAVOURITES: usize = 2;

/// Every kind, with the most favoured first.
pub struct Cast(Vec<Name>);

impl Cast {
    pub fn of(seed: u64, content: &Content) -> Self {
        let mut kinds = Vec::from_iter(content.creatures.keys().cloned());
        kinds.shuffle(&mut Stream::Cast.start(seed, 0));
        Self(kinds)
    }

    /// `any_of` must name a kind.
    pub fn choose(&self, any_of: &[Name], random: &mut Random) -> Name {
        if let [only] = any_of {
            return only.clone();
        }
        let favourites = Vec::from_iter(self.0.iter().filter(|kind| any_of.contains(kind)).take(FAVOURITES));
        favourites.choose(random).map_or(&any_of[0], |&kind| kind).clone()
    }
}
