//! The keys that a player would press to take some actions.

use super::command::Command;
use super::control::shortcuts;
use super::keymap::{MOVES, key_for};
use crate::game::{Action, Game, View, What};
use crate::grid::{Direction, Point};
use crate::ui::screens::aim::Aim;
use crate::ui::screens::kindle::Kindle;
use crate::ui::screens::menus::{self, Choices};
use crate::ui::screens::target::Target;
use crate::ui::{Key, KeyMeanings};

/// Nothing if `game` refuses one of them, or if no keys would give it.
pub fn keys_for<'a>(actions: impl IntoIterator<Item = &'a Action>, mut game: Game) -> Option<Vec<Key>> {
    let (mut keys, mut is_at_shrine) = (Vec::new(), false);
    for action in actions {
        // Stepping onto a shrine opens its menu.
        match (is_at_shrine, matches!(action, Action::Wear(_))) {
            (true, false) => keys.push(Key::Escape),
            (false, true) => keys.push(key_for(&Command::Flame)),
            _ => {}
        }
        if game.view().plot.question.is_some() && !matches!(action, Action::Answer(_)) {
            keys.push(Key::Escape);
        }
        keys.extend(spelt(action, game.view())?);
        is_at_shrine = game.act(action.clone()).ok()?.iter().any(|event| event.what == What::AtShrine);
    }
    Some(keys)
}

fn towards(direction: Direction) -> Key {
    Key::Char(MOVES[direction as usize])
}

/// The key that opens a menu, and then the choice, unless there is only one.
fn picking(menu: Command, choices: Choices, wanted: &Command, view: &View) -> Option<Vec<Key>> {
    let choices = choices.ok()?;
    let place = choices.iter().position(|(_, command)| command == wanted)?;
    let choice = shortcuts().nth(menus::number_of(place, wanted, view))?;
    Some([key_for(&menu)].into_iter().chain((choices.len() > 1).then_some(choice)).collect())
}

/// Aiming, and then a key for each creature that the choice must pass.
fn following(at: Point, view: &View) -> Option<Vec<Key>> {
    let passed = Aim::foes(view).iter().position(|&foe| foe == at)?;
    Some([vec![key_for(&Command::Aim)], vec![Key::Tab; passed + 1], vec![Key::Enter]].concat())
}

fn spelt(action: &Action, view: &View) -> Option<Vec<Key>> {
    let command = Command::act(action.clone());
    Some(match action {
        Action::Step(direction) => vec![towards(*direction)],
        Action::Dare(direction) => vec![towards(*direction), shortcuts().nth(1)?],
        Action::Aim(direction) => vec![key_for(&Command::Aim), towards(*direction), Key::Enter],
        Action::Answer(number) => vec![shortcuts().nth(*number)?],
        Action::Wait | Action::Shutter | Action::Undo => vec![key_for(&command)],
        Action::Descend | Action::Ascend => vec![key_for(&Command::Stairs(action.clone()))],
        Action::Shove(direction) => vec![key_for(&Command::Shove), towards(*direction)],
        Action::Follow(at) => return following(*at, view),
        Action::Kindle(at, hue) => {
            let keys = picking(Command::Flame, menus::flame_choices(view), &Command::Kindle(*at), view)?;
            [keys, vec![Kindle::key_for(*hue), Key::Enter]].concat()
        }
        Action::Load(_) if !view.rules().lantern.has_fuel() => {
            picking(Command::Load, menus::swap_choices(view), &command, view)?
        }
        Action::Take(_) | Action::Set(..) | Action::Dip(_) => {
            picking(Command::Flame, menus::flame_choices(view), &command, view)?
        }
        Action::Load(_) => {
            picking(Command::Load, menus::spare_choices(view, "", Action::Load), &command, view)?
        }
        Action::Breathe(_) => {
            picking(Command::Breathe, menus::spare_choices(view, "", Action::Breathe), &command, view)?
        }
        Action::Wear(name) => vec![
            shortcuts().nth(view.offers().get(&view.player.at)?.iter().position(|offer| offer == name)?)?,
        ],
        Action::ThrowStraight(..) => return None,
        Action::Throw(missile, target) => {
            let mut keys =
                picking(Command::Throw, menus::throw_choices(view), &Command::Target(missile.clone()), view)?;
            let mut cursor = Target::new(missile.clone(), view, KeyMeanings::Today).cursor;
            while let Some(direction) = Direction::from_signs(*target - cursor) {
                keys.push(towards(direction));
                cursor = cursor.step(direction);
            }
            [keys, vec![Key::Enter]].concat()
        }
    })
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::app::App;
    use crate::bots::BotKind;
    use crate::content::Hue;
    use crate::frame::Screen;
    use crate::mapgen::Lamphouse;
    use crate::source::Assets;
    use crate::tools::playtest::play;
    use crate::ui::Input;

    #[test]
    fn a_hue_to_swap_to_has_its_number_from_kindling_unless_flames_have_fuel() {
        let number = |format: u32| {
            let game = crate::game::tests::game(
                "@",
                &format!("format = {format}\n[player]\nspares = ['red', 'blue']"),
            );
            spelt(&Action::Load(Hue::Blue), game.view()).unwrap()[1]
        };
        assert_eq!([2, 1].map(number), [Kindle::key_for(Hue::Blue), shortcuts().nth(1).unwrap()]);
    }

    #[test]
    fn the_keys_for_a_bots_actions_play_the_same_game() {
        let lamphouse = Arc::new(Lamphouse::load(&Assets::default()).unwrap());
        for seed in 0..4 {
            let mut app = App::playing(lamphouse.level(seed, 2).unwrap(), None);
            let (mut actions, mut player) = (Vec::new(), None);
            play(app.game().clone(), BotKind::Careful, seed, |action, _, game| {
                actions.push(action.clone());
                player = Some((game.view().turn, game.view().player.clone()));
            });
            for key in keys_for(&actions, app.game().clone()).unwrap() {
                app.handle(Input::Key(key), Screen::of_characters(Screen::DEFAULT_CHARACTERS), 0.0).unwrap();
            }
            assert_eq!(Some((app.game().view().turn, app.game().view().player.clone())), player);
        }
    }
}
