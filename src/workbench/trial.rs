//! The designer's play of the level: what they have done, so that it can be undone, kept through a
//! reload, or written down as a solution.

use super::checkpoints::Checkpoints;
use crate::game::{Action, EditorCommand, Game};
use crate::level::Level;
use crate::tools::check::wrong_solution;
use crate::ui::keys_for;

enum Deed {
    Act(Action),
    Edit(EditorCommand),
}

#[derive(Default)]
pub struct Trial {
    pub is_hidden: bool,
    pub is_frozen: bool,
    /// The hour that was scrubbed to.
    pub hour: Option<f64>,
    /// Where the player last chose to be, and their lantern. A reload that walls the place up does
    /// not change it, so that the next can bring them back.
    stance: Vec<EditorCommand>,
    deeds: Vec<Deed>,
    checkpoints: Checkpoints<Game>,
}

impl Trial {
    pub fn note_action(&mut self, action: &Action, game: &Game) {
        self.deeds.push(Deed::Act(action.clone()));
        self.checkpoints.offer(self.deeds.len(), game);
        self.note_stance(game);
    }

    pub fn note_command(&mut self, command: EditorCommand, game: &Game) {
        self.deeds.push(Deed::Edit(command));
        match command {
            EditorCommand::Freeze(is_frozen) => self.is_frozen = is_frozen,
            EditorCommand::Hour(hour) => self.hour = Some(hour),
            EditorCommand::Teleport(_) | EditorCommand::Lantern(..) => self.note_stance(game),
        }
    }

    fn note_stance(&mut self, game: &Game) {
        let (player, level) = (&game.view().player, game.level());
        let has_moved = player.at != level.start;
        let has_worked_the_lantern = (player.shutter, player.aim) != (level.lantern, level.player.aim);
        let stance = [
            has_moved.then_some(EditorCommand::Teleport(player.at)),
            has_worked_the_lantern.then_some(EditorCommand::Lantern(player.shutter, player.aim)),
        ];
        self.stance = stance.into_iter().flatten().collect();
    }

    /// The level from its start, at its own hour.
    pub fn restart(&mut self, level: &Level) -> Game {
        (self.stance, self.hour) = (Vec::new(), None);
        self.carry_over(level)
    }

    /// A new version of the level, with the player where they were.
    pub fn carry_over(&mut self, level: &Level) -> Game {
        let settings =
            [self.is_frozen.then_some(EditorCommand::Freeze(true)), self.hour.map(EditorCommand::Hour)];
        self.deeds =
            settings.into_iter().flatten().chain(self.stance.iter().copied()).map(Deed::Edit).collect();
        self.replay(level)
    }

    pub fn undo_turn(&mut self, level: &Level) -> Option<Game> {
        let last_action = self.deeds.iter().rposition(|deed| matches!(deed, Deed::Act(_)))?;
        self.deeds.remove(last_action);
        let game = match self.checkpoints.rewind_to(last_action) {
            Some((done, game)) => self.play_on(game, done),
            None => self.replay(level),
        };
        self.note_stance(&game);
        Some(game)
    }

    pub fn replay(&mut self, level: &Level) -> Game {
        let mut game = Game::new(level.clone(), None);
        if !self.is_hidden {
            game.reveal();
        }
        self.checkpoints = Checkpoints::default();
        self.play_on(game, 0)
    }

    /// Does the deeds that come after the first `done`.
    fn play_on(&mut self, mut game: Game, done: usize) -> Game {
        for (index, deed) in self.deeds.iter().enumerate().skip(done) {
            self.checkpoints.offer(index, &game);
            match deed {
                // What was possible only with the map revealed is simply not done.
                Deed::Act(action) => drop(game.act(action.clone())),
                Deed::Edit(command) => game.edit(*command),
            }
        }
        game
    }

    /// The keys of what was played, if they win the level for a player with no tools.
    pub fn solution(&self, level: &Level) -> Option<String> {
        let actions = self
            .deeds
            .iter()
            .filter_map(|deed| if let Deed::Act(action) = deed { Some(action) } else { None });
        let keys = keys_for(actions, Game::new(level.clone(), None))?;
        let solution = String::from_iter(keys.iter().map(|key| key.written()));
        let solved = Level { solution: Some(solution.clone()), ..level.clone() };
        wrong_solution(&solved).is_none().then_some(solution)
    }
}
