//! Every action that could be part of a shortest win.

use super::bound::items_in_play;
use crate::content::{Hue, ItemDef, Measure};
use crate::game::state::World;
use crate::game::{Action, Refusal};
use crate::grid::{Direction, Rect};
use crate::level::Shutter;

pub struct Moves {
    /// If not, the lantern and the flames are left alone, which saves trying everything ten times over.
    does_light_matter: bool,
    /// Each missile can be thrown to over a hundred tiles.
    throws: bool,
}

impl Moves {
    /// Far fewer than all, and enough for most levels: on foot, and then with the lantern too.
    pub const LIKELY: [Self; 2] =
        [Self { does_light_matter: false, throws: false }, Self { does_light_matter: true, throws: false }];

    pub fn on(world: &World) -> Self {
        let (level, player) = (world.level(), world.player());
        let has_foes = world.creatures().values().any(|creature| !creature.def.is_friendly());
        let is_a_foe = |kind| !level.content.creatures[kind].is_friendly();
        let is_wired_to_it = level
            .wirings
            .iter()
            .any(|wiring| wiring.entry.lit.is_some() || wiring.entry.creature.iter().any(is_a_foe));
        let placed = level.wirings.iter().flat_map(|wiring| wiring.entry.effects());
        let timed = level.whens.iter().flat_map(|when| when.effects.all());
        let summons = placed.chain(timed).any(|effect| effect.creature().is_some());
        let has_lively_ground = level.tiles.iter().any(|(_, &id)| {
            let tile = &level.content.tiles[id];
            tile.deep
                || tile.vents.is_some()
                || tile.holds.is_some()
                || tile.burns.is_some() && !tile.is_walkable()
        });
        let is_lantern_enough =
            player.shutter == Shutter::Open && player.is_shining() && !world.rules().lantern.has_fuel();
        let is_plain = level.runes.is_empty() && level.hearths.is_empty() && world.ground().air.is_empty();
        let has_tools = items_in_play(world).any(ItemDef::is_a_tool);
        Self {
            does_light_matter: has_foes
                || is_wired_to_it
                || summons
                || has_lively_ground
                || has_tools
                || !is_lantern_enough
                || !is_plain,
            throws: true,
        }
    }

    pub fn from(&self, world: &World) -> Vec<Action> {
        let (player, level) = (world.player(), world.level());
        let answers = world.question().map_or(0, |question| question.answers.len());
        let mut actions = Vec::from_iter((0..answers).map(Action::Answer));
        for way in Direction::ORTHOGONAL
            .into_iter()
            .chain(Direction::ALL.into_iter().filter(|way| way.is_diagonal()))
        {
            let to = player.at.step(way);
            let is_inert = level
                .tile(to)
                .is_none_or(|tile| !tile.is_passable() && !tile.pushable && tile.swivels.is_none());
            if !is_inert || !world.is_vacant(to) || level.wirings.iter().any(|wiring| wiring.at == to) {
                let needs_daring = matches!(world.check_step(way), Err(Refusal::Perilous(..)));
                actions.push(if needs_daring { Action::Dare(way) } else { Action::Step(way) });
            }
            actions.extend(world.occupant(to).map(|_| Action::Shove(way)));
        }
        if world.tile_at(player.at).exit.is_some() {
            actions.extend([Action::Descend, Action::Ascend]);
        }
        actions.push(Action::Wait);
        actions.extend(world.offers_at(player.at).into_iter().map(Action::Wear));
        if self.does_light_matter {
            actions.extend(lantern_work(world));
        }
        if self.does_light_matter && self.throws {
            let range = Rect::around(player.at, player.measure(Measure::ThrowRange) as i32)
                .intersection(level.tiles.bounds());
            for missile in player.missiles() {
                actions.extend(range.points().map(|at| Action::Throw(missile.clone(), at)));
            }
        }
        actions
    }
}

fn lantern_work(world: &World) -> Vec<Action> {
    let (player, mut actions) = (world.player(), Vec::new());
    if world.rules().lantern.is_missing {
        return actions;
    }
    actions.push(Action::Shutter);
    actions.extend(Direction::ALL.map(Action::Aim));
    actions.extend(world.creatures().values().map(|creature| Action::Follow(creature.at)));
    actions.extend(player.spare_hues().flat_map(|hue| [Action::Load(hue), Action::Breathe(hue)]));
    for at in player.at.neighbours().chain([player.at]).filter(|&at| world.level().has_fixture(at)) {
        actions.extend([Action::Dip(at), Action::Take(at)]);
        actions.extend(Hue::ALL.iter().flat_map(|&hue| [Action::Set(at, hue), Action::Kindle(at, hue)]));
    }
    actions
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::tests::game;

    #[test]
    fn light_matters_wherever_a_tool_or_a_foe_may_yet_come() {
        let matters = |keys| Moves::on(&game("@..>", &format!("format = 2\n{keys}")).world).does_light_matter;
        let levels = [
            "",
            "[[place]]\nat = [1, 0]\nstep = { give = 'bell' }",
            "[[place]]\nat = [1, 0]\nitem = 'bell'\nif = 'late'\n[[when]]\nafter = 4\ndo = { set = 'late' }",
            "[[when]]\nafter = 4\ndo = { summon = { creature = 'moth', count = 1 } }",
        ];
        assert_eq!(levels.map(matters), [false, true, true, true]);
    }
}
