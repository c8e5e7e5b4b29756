//! All that a save holds of the game loop.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{App, NextGame};
use crate::game::Snapshot;
use crate::level::Level;
use crate::mapgen::Lamphouse;
use crate::ui::UiState;

#[derive(Clone, Serialize, Deserialize)]
pub struct SavedPlay {
    pub game: Snapshot,
    ui: UiState,
    /// What starting again goes back to, unless that is a new run.
    first_level: Option<Arc<Level>>,
    checkpoint: Option<Arc<Snapshot>>,
}

impl App {
    pub fn to_save(&self) -> SavedPlay {
        let first_level =
            if let NextGame::Level(first) = &self.next_game { Some(Arc::clone(first)) } else { None };
        SavedPlay {
            game: self.game.snapshot(),
            ui: self.ui.state(),
            first_level,
            checkpoint: self.checkpoint.clone(),
        }
    }

    pub fn reopen_menus(&mut self) {
        self.ui.reopen(self.game.view());
    }

    /// Puts a saved game in play. If it is unsound, this says why, and changes nothing.
    pub fn resume(&mut self, play: SavedPlay, lamphouse: &Arc<Lamphouse>) -> Result<(), String> {
        let SavedPlay { game, ui, mut first_level, checkpoint } = play;
        let game = game.restore(lamphouse)?;
        first_level.iter_mut().try_for_each(|first| Arc::make_mut(first).admit(&lamphouse.content))?;
        let checkpoint =
            checkpoint.map(|snapshot| Arc::unwrap_or_clone(snapshot).restore(lamphouse)).transpose()?;
        self.checkpoint = checkpoint.map(|game| Arc::new(game.snapshot()));
        match (first_level, &self.next_game) {
            (Some(first), _) => self.next_game = NextGame::Level(first),
            (None, NextGame::Level(_)) => {
                self.next_game = NextGame::Run(Arc::clone(lamphouse), game.level().seed.wrapping_add(1))
            }
            (None, NextGame::Run(..)) => {}
        }
        // A kit may be one that only the saved game's own definitions have.
        self.outset = Some(game.view().outset())
            .filter(|outset| outset.worn(&lamphouse.content).is_ok())
            .unwrap_or_default();
        self.show(game);
        self.ui.resume(ui, self.game.view());
        Ok(())
    }
}
