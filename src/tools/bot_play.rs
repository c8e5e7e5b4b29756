//! A bot at the controls of the game loop, so that a shot can show ordinary play.

use crate::app::App;
use crate::bots::{self, BotKind};

/// A bot that takes this many actions in one turn is stuck.
const PATIENCE: u32 = 100;

/// Until `turn`, or the end of the game. Its last action is taken at `seconds` on the animation clock.
pub fn let_a_bot_play(app: &mut App, kind: BotKind, turn: u32, seconds: f64) {
    let (mut bot, mut last, mut idle) = (bots::start(kind, app.game().level().seed), Ok(Vec::new()), 0);
    while app.game().view().turn < turn && app.game().view().outcome.is_none() && idle < PATIENCE {
        let (action, before) = (bot.choose(app.game().view(), &last), app.game().view().turn);
        app.ui_mut().end_motion();
        last = app.act(action, seconds, &mut |_, _, _| {});
        if app.game().view().outcome.is_none() {
            app.ui_mut().close_menus();
        }
        idle = if app.game().view().turn == before { idle + 1 } else { 0 };
    }
}
