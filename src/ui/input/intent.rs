//! What a click or the stairs key means, where the player stands.

use super::command::Command;
use crate::content::Exit;
use crate::game::{Action, View};
use crate::grid::{Direction, Point};
use crate::ui::{Request, Trip};

/// A click on the player uses what is underfoot; beside them, it steps or takes; farther off, it travels.
pub fn command_for_a_click(tile: Point, view: &View) -> Command {
    let player = &view.player;
    let holder = view.holders_in_reach.iter().find(|holder| holder.at == tile);
    let can_dip = tile != player.at && view.flames_to_dip_in().iter().any(|&(at, _)| at == tile);
    match (Direction::from_signs(tile - player.at), holder) {
        _ if view.cold_hearth_in_reach().is_some_and(|seen| seen.at == tile) => Command::Kindle(tile),
        // In a fight, a click beside the player is most likely a step.
        (_, Some(_)) if can_dip && view.kindled_hearth().is_some() => {
            Command::act(Direction::towards(tile - player.at).map_or(Action::Wait, Action::Step))
        }
        _ if can_dip && view.creature_on(tile).is_none() => Command::act(Action::Dip(tile)),
        (_, Some(holder))
            if holder.flame.is_some()
                && player.has_room_for_a_spare()
                && view.creature_on(tile).is_none() =>
        {
            Command::act(Action::Take(tile))
        }
        (None, _) if view.offers().contains_key(&tile) => Command::Shrine,
        (None, _) if view.is_way_on(tile) => Command::Stairs(Action::Descend),
        (None, _) => Command::act(Action::Wait),
        _ if tile.steps_to(player.at) > 1 && view.memory(tile).is_some() => {
            Command::Request(Request::Walk(Trip::Travel(tile)))
        }
        _ => Command::act(Direction::towards(tile - player.at).map_or(Action::Wait, Action::Step)),
    }
}

/// Only one way is ever open, so with the First Flame either key serves for the stairs up.
pub fn request_for_stairs(action: Action, view: &View) -> Request {
    let (at, is_climbing) = (view.player.at, view.player.bears_first_flame);
    let is_on_stairs_up = view.tile(at).is_some_and(|tile| tile.exit == Some(Exit::Up));
    match action {
        _ if is_climbing && is_on_stairs_up => Request::Act(Action::Ascend),
        Action::Ascend if !is_climbing => Request::Act(action),
        _ if view.hearth_in_the_way().is_some() => Request::Walk(Trip::Onward),
        _ if view.is_way_on(at) => Request::Act(Action::Descend),
        _ => Request::Walk(Trip::Onward),
    }
}

/// The nearest creature, with those that are roused first. On a second press, it is the one after that which the beam follows.
pub fn foe_to_follow(view: &View, is_pressed_again: bool) -> Option<Point> {
    let mut foes = Vec::from_iter(&view.creatures);
    foes.sort_by_key(|seen| !seen.mood.is_roused());
    let followed =
        foes.iter().position(|seen| is_pressed_again && Some(seen.poise.id) == view.player.follows);
    foes.get(followed.map_or(0, |index| (index + 1) % foes.len())).map(|seen| seen.at)
}
