//! Definitions that come back from a save or a recording.

use std::sync::Arc;

use super::Content;
use crate::source::Name;

impl Content {
    pub fn is_known_to(&self, other: &Self) -> bool {
        self.items.keys().all(|name| other.items.contains_key(name))
            && self.creatures.keys().all(|name| other.creatures.contains_key(name))
    }

    /// Adds what today's rules name and `stored` lacks, and checks all that a level file would be checked for.
    pub fn admit(stored: &mut Arc<Self>, current: &Self) -> Result<(), String> {
        let content = Arc::make_mut(stored);
        // They are stored in the words of a level file, which may be the short ones.
        let shorthand = content.edition.shorthand();
        content
            .creatures
            .values_mut()
            .try_for_each(|creature| Arc::make_mut(creature).spell_out(shorthand))?;
        content.items.values_mut().try_for_each(|item| item.spell_out(shorthand))?;
        content.inherit(current.of_edition(content.edition))?;
        if content.daylight.is_empty() || !content.daylight.is_sorted_by(|a, b| a.hour <= b.hour) {
            return Err("the hours of the day are out of order".to_owned());
        }
        let has_tile = |name: &Name| content.tiles.find(name).map(drop);
        content.light_kinds.values().try_for_each(|light| content.check_light(light))?;
        for (_, tile) in content.tiles.iter() {
            tile.check_keys()?;
            content.check_lights(&tile.light)?;
            tile.successors().chain(&tile.variant_of).try_for_each(has_tile)?;
        }
        content.creatures.values().try_for_each(|creature| content.check_names_in(creature))?;
        content
            .items
            .values()
            .flat_map(|item| item.effects())
            .try_for_each(|effect| content.check_effect(effect))
    }
}
