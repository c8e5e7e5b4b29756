//! Tells positions apart. Two that differ only in how long play has gone on are the same, unless the level keeps time.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde::Serialize;

use crate::content::Condition;
use crate::game::state::{Player, WhenState, World};
use crate::grid::Direction;

/// Periods whose least common multiple is past this are treated as never repeating.
const LONGEST_PERIOD: u32 = 1000;

pub struct Fingerprinter {
    /// After how many turns all that goes by the clock repeats, if it does.
    period: Option<u32>,
    facts: Vec<u8>,
}

impl Fingerprinter {
    pub fn for_a_level_like(world: &World) -> Self {
        let (level, content) = (world.level(), world.content());
        let mut kinds = Vec::from_iter(world.creatures().values().map(|creature| &creature.kind));
        kinds.extend(level.wirings.iter().filter_map(|wiring| wiring.entry.creature.as_ref()));
        kinds.extend(
            level.hearths.values().flat_map(|hearth| &hearth.answer).map(|answerers| &answerers.creature),
        );
        let kinds = Vec::from_iter(kinds.into_iter().map(|name| &content.creatures[name]));
        let reactions = kinds.iter().flat_map(|kind| &kind.reactions).chain(&world.player().gear.reactions);
        let standings = kinds
            .iter()
            .flat_map(|kind| &kind.statuses)
            .flat_map(|standing| standing.conditions.iter().chain(&standing.unless));
        let conditions = reactions
            .clone()
            .flat_map(|reaction| reaction.conditions.iter().chain(&reaction.unless))
            .chain(standings);
        let timed =
            conditions.filter_map(
                |condition| if let Condition::Every(turns) = *condition { Some(turns) } else { None },
            );
        let periods = Vec::from_iter(timed.chain(kinds.iter().filter_map(|kind| Some(kind.sweep?.every))));

        // What is not here yet, or is not worn yet, may keep time in ways of its own.
        let may_bring_more = !level.shrines.is_empty()
            || reactions
                .flat_map(|reaction| reaction.all_effects())
                .any(|effect| effect.creature().is_some());
        let does_the_sun_move = world.field().has_sky() && level.climate.turns_per_hour.0 > 0;
        let period =
            (1..=LONGEST_PERIOD).find(|turns| periods.iter().all(|&period| turns.is_multiple_of(period)));
        let repeats = !may_bring_more && !does_the_sun_move && level.dark_closes.is_none();
        Self { period: period.filter(|_| repeats), facts: Vec::new() }
    }

    /// The state goes in as it would be saved, so that nothing which is added to it later is left out.
    pub fn of(&mut self, world: &World) -> u128 {
        let (level, progress, player) = (world.level(), &world.progress, world.player());
        self.facts.clear();
        let aim = if player.is_beaming() { player.aim } else { Direction::North };
        self.note(&Player { aim, own_rules: None, gear: Default::default(), ..player.clone() });
        self.note(&(
            world.ground(),
            &level.holders,
            &level.shrines,
            &progress.found_items,
            &progress.plot.asked,
        ));
        self.note(&(
            world.is_the_lantern_free(),
            self.period.map_or(progress.turn, |period| progress.turn % period),
        ));
        for state in &progress.plot.whens {
            self.note(&match *state {
                WhenState::DueOn(due) => WhenState::DueOn(due.saturating_sub(progress.turn)),
                other => other,
            });
        }
        world.creatures().values().for_each(|creature| self.note(creature));
        if world.creatures().values().any(|creature| !creature.def.is_friendly()) {
            self.note(&progress.disturbances);
        }
        self.note(&progress.random.get_word_pos());
        let [high, low] = [0u8, 1].map(|salt| {
            let mut hasher = DefaultHasher::new();
            (salt, &self.facts).hash(&mut hasher);
            level.tiles.rows().for_each(|row| row.hash(&mut hasher));
            u128::from(hasher.finish())
        });
        high << 64 | low
    }

    fn note(&mut self, fact: &impl Serialize) {
        serde_json::to_writer(&mut self.facts, fact).expect("a game's state is plain data");
    }
}
