//! Fills the hearth rooms of a layout: their ground, their two hues, and who answers each hearth.

use std::cmp::Reverse;

use rand::seq::SliceRandom;

use super::cast::Cast;
use super::definition::{Call, HearthPlan};
use super::layout::{Layout, Plot};
use super::stamp::{Sort, stamp};
use super::vault::Vaults;
use super::{MapDefinition, Random};
use crate::content::{Content, Hue};
use crate::level::{Answerers, Hearth, Level};

const TRIES_PER_GROUP: usize = 20;

/// A guardian's hearth goes in its arena. Of the others, the first goes in the room that is farthest from the start.
pub fn fill(
    level: &mut Level,
    layout: &Layout,
    vaults: &Vaults,
    definition: &MapDefinition,
    cast: &Cast,
    random: &mut Random,
) {
    let mut rooms = layout.hearth_rooms.clone();
    rooms.sort_by_key(|plot| Reverse((plot.area.centre() - layout.rooms[0].centre()).length_squared()));
    // They are dealt from one room to the next, so that two rooms have all four between them.
    let mut hues = Hue::ALL.to_vec();
    hues.shuffle(random);
    let mut hues = hues.into_iter().cycle();
    for plan in &definition.hearths {
        let suits = |plot: &Plot| vaults.on(plot).guardian == plan.guardian;
        let Some(plot) = rooms.iter().position(suits).map(|index| rooms.remove(index)) else { continue };
        let (room, holders_before) = (&vaults.on(&plot).level, level.holders.len());
        stamp(level, room, &plot, Sort::HearthRoom, definition);
        let hearth =
            room.hearths.keys().map(|&at| plot.place(at)).next().expect("a hearth room has a hearth");
        let answer = if plan.guardian.is_some() {
            level.hearths[&hearth].answer.clone()
        } else {
            let flames =
                level.holders[holders_before..].iter_mut().filter_map(|holder| holder.flame.as_mut());
            flames.zip(&mut hues).for_each(|(flame, hue)| *flame = hue);
            draw_a_group(plan, &level.content, cast, random)
        };
        level.hearths.insert(hearth, Hearth { gives: plan.gives, answer, lit: None });
    }
}

/// One of only those that fear light would be no fight, so it is drawn again.
fn draw_a_group(plan: &HearthPlan, content: &Content, cast: &Cast, random: &mut Random) -> Vec<Answerers> {
    let mut group = Vec::new();
    for _ in 0..TRIES_PER_GROUP {
        group = Vec::from_iter(plan.answer.iter().flat_map(|call| draw_packs(call, content, cast, random)));
        if group.iter().any(|answerers| !content.creatures[&answerers.creature].is_stopped_by_light()) {
            break;
        }
    }
    group.sort_by_key(|answerers| answerers.turn);
    group
}

fn draw_packs(call: &Call, content: &Content, cast: &Cast, random: &mut Random) -> Vec<Answerers> {
    let kind = &cast.choose(&call.any_of, random);
    let count = content.creatures[kind].pack.unwrap_or(1);
    let pack = |&turn| Answerers { creature: kind.clone(), count, turn, from: None };
    // Packs come less often, so that a group has about as many bodies whatever is drawn.
    call.turns.iter().step_by(count as usize).map(pack).collect()
}
