//! Where a game starts: on a level, on a depth of a run, or on the title screen.

use std::sync::Arc;

use crate::app::App;
use crate::content::Outset;
use crate::game::Game;
use crate::grid::Point;
use crate::level::{Branch, Level};
use crate::mapgen::Lamphouse;
use crate::source::Name;

/// The level that play opens on.
pub struct Opening {
    pub(super) level: Level,
    lamphouse: Option<Arc<Lamphouse>>,
}

impl Opening {
    /// Opens on `level` if there is one, and otherwise on a depth of a run.
    pub fn new(
        level: Option<Level>,
        lamphouse: &Arc<Lamphouse>,
        seed: Option<u64>,
        depth: Option<u32>,
        branch: Option<Branch>,
    ) -> Result<Self, String> {
        match (level, depth) {
            (Some(_), Some(_)) => {
                Err("`depth` picks a generated level, so it cannot go with a level of your own".to_owned())
            }
            (Some(_), None) if branch.is_some() => {
                Err("`branch` picks a generated level, so it cannot go with a level of your own".to_owned())
            }
            (Some(level), None) => Ok(Self::level(Level { seed: seed.unwrap_or(level.seed), ..level })),
            (None, _) => {
                let level = lamphouse.level_on(
                    seed.unwrap_or_default(),
                    depth.unwrap_or_default(),
                    branch.unwrap_or_default(),
                )?;
                Ok(Self { level, lamphouse: Some(Arc::clone(lamphouse)) })
            }
        }
    }

    pub fn level(level: Level) -> Self {
        Self { level, lamphouse: None }
    }

    /// Gives the player a kit, the rules of a night, and these `items` besides.
    pub fn equipped(mut self, outset: &Outset, items: &[Name]) -> Result<Self, String> {
        let Level { player, content, .. } = &mut self.level;
        items.iter().try_for_each(|item| content.check_item_is(item, true))?;
        player.items.extend(outset.worn(content)?.iter().chain(items).cloned());
        Ok(self)
    }

    /// Starts the player on another tile.
    pub fn start_at(&mut self, at: Point) -> Result<(), String> {
        let cannot = |cause| format!("the player cannot be put there: {cause}");
        self.level.check_standing(at).map_err(cannot)?;
        if let Some(spawn) = self.level.spawns.iter().find(|spawn| spawn.at == at) {
            return Err(cannot(format!("the {} stands on {at}", spawn.kind)));
        }
        self.level.start = at;
        Ok(())
    }

    pub fn game(self) -> Game {
        Game::new(self.level, self.lamphouse)
    }

    pub fn play(self) -> App {
        App::playing(self.level, self.lamphouse)
    }
}
