//! How one [`View`] differs from the one before. A game can be watched from these with no rules at all.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::known::Setting;
use super::memories::Notes;
use super::{Glimpse, Memories, Memory, Poise, SeenCreature, SeenHearth, SeenPlot, View};
use crate::content::Content;
use crate::game::Outcome;
use crate::game::rules::Sources;
use crate::game::state::{Air, Fire, MOST_COUNTED, Player};
use crate::grid::Point;
use crate::level::{Audit, Holder};
use crate::light::{Faces, Fixed, Rgb, from_fixed, to_fixed};
use crate::source::Name;

#[derive(Clone, Serialize, Deserialize)]
pub struct Change {
    /// On arriving somewhere, when the view starts again.
    #[serde(skip_serializing_if = "Option::is_none")]
    arrival: Option<Box<(Setting, Memories)>>,
    turn: u32,
    hour: Option<f64>,
    turns_until_dark: Option<i64>,
    player: Player,
    outcome: Option<Outcome>,
    creatures: Vec<SeenCreature>,
    heard: Vec<Point>,
    holders_in_reach: Vec<Holder>,
    /// If they have changed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    hearths: Option<Vec<SeenHearth>>,
    #[serde(default)]
    is_the_lantern_free: bool,
    #[serde(default, skip_serializing_if = "SeenPlot::is_empty")]
    plot: SeenPlot,
    newly_met: BTreeSet<Name>,
    notes: Option<Notes>,
    remembered: Vec<(Point, Memory)>,
    out_of_sight: Vec<Point>,
    glimpses: Vec<StoredGlimpse>,
}

/// Its light is in the field's own whole steps, without the dark slots at its end.
#[derive(Clone, Serialize, Deserialize)]
struct StoredGlimpse(Point, Faces, Vec<Fixed>, Option<(Option<Fire>, Air)>, #[serde(default)] Sources);

impl StoredGlimpse {
    fn of(&Glimpse { at, faces, light, sources, fire, air }: &Glimpse) -> Self {
        let lit = light.iter().rposition(|&light| light != Rgb::BLACK).map_or(0, |last| last + 1);
        let rarities = Some((fire, air)).filter(|&rarities| rarities != Default::default());
        Self(at, faces, light[..lit].iter().copied().map(to_fixed).collect(), rarities, sources)
    }

    fn unpacked(&self) -> Glimpse {
        let Self(at, faces, light, rarities, sources) = self;
        let (fire, air) = rarities.unwrap_or_default();
        Glimpse {
            at: *at,
            faces: *faces,
            light: std::array::from_fn(|slot| light.get(slot).copied().map_or(Rgb::BLACK, from_fixed)),
            sources: *sources,
            fire,
            air,
        }
    }
}

/// As much of a view as is needed to tell how the next one differs. The view itself says which tiles do.
pub struct Watched {
    arrived: u32,
    look: u64,
    hearths: Vec<SeenHearth>,
    met: BTreeSet<Name>,
    notes: Notes,
}

impl Watched {
    pub fn of(view: &View) -> Self {
        Self {
            arrived: view.arrived,
            look: view.last_look.number,
            hearths: view.hearths.clone(),
            met: view.met.clone(),
            notes: view.memories.notes.clone(),
        }
    }
}

impl Change {
    /// Unless `now` is the very next view on the same level, this starts the view again.
    pub fn between(before: Option<&Watched>, now: &View) -> Self {
        let look = &now.last_look;
        let before = before.filter(|before| (before.arrived, before.look + 1) == (now.arrived, look.number));
        let View { content, place, depth, seed, arrived, lighting, .. } = now;
        let setting = || Setting {
            content: content.clone(),
            place: place.clone(),
            depth: *depth,
            seed: *seed,
            arrived: *arrived,
            lighting: *lighting,
            ways_down: now.ways_down.clone(),
        };
        let remembered = look.remembered.iter().filter_map(|&at| Some((at, now.memory(at)?)));
        let glimpses = match before {
            Some(_) => {
                look.glimpsed.iter().filter_map(|&at| now.glimpse(at)).map(StoredGlimpse::of).collect()
            }
            None => now.glimpses.iter().map(StoredGlimpse::of).collect(),
        };
        Self {
            arrival: before.is_none().then(|| Box::new((setting(), now.memories.clone()))),
            turn: now.turn,
            hour: now.hour,
            turns_until_dark: now.turns_until_dark,
            player: now.player.clone(),
            outcome: now.outcome.clone(),
            creatures: now.creatures.clone(),
            heard: now.heard.clone(),
            holders_in_reach: now.holders_in_reach.clone(),
            hearths: before.is_none_or(|before| before.hearths != now.hearths).then(|| now.hearths.clone()),
            is_the_lantern_free: now.is_the_lantern_free,
            plot: now.plot.clone(),
            newly_met: before.map_or_else(|| now.met.clone(), |before| &now.met - &before.met),
            notes: before
                .filter(|before| before.notes != now.memories.notes)
                .map(|_| now.memories.notes.clone()),
            remembered: before.map(|_| remembered.collect()).unwrap_or_default(),
            out_of_sight: before.map(|_| look.out_of_sight.clone()).unwrap_or_default(),
            glimpses,
        }
    }

    pub fn turn(&self) -> u32 {
        self.turn
    }

    pub fn is_an_arrival(&self) -> bool {
        self.arrival.is_some()
    }

    /// The view that follows. Only an arrival needs none before it.
    pub fn applied_to(&self, before: Option<View>) -> Option<View> {
        let mut view = match self.arrival.as_deref().cloned() {
            Some((setting, memories)) => View::of(setting, self.player.clone(), memories),
            None => before?,
        };
        (view.turn, view.hour, view.turns_until_dark) = (self.turn, self.hour, self.turns_until_dark);
        (view.player, view.outcome) = (self.player.clone(), self.outcome.clone());
        (view.creatures, view.heard) = (self.creatures.clone(), self.heard.clone());
        view.holders_in_reach = self.holders_in_reach.clone();
        self.hearths.iter().for_each(|hearths| view.hearths = hearths.clone());
        view.is_the_lantern_free = self.is_the_lantern_free;
        view.plot = self.plot.clone();
        view.met.extend(self.newly_met.iter().cloned());
        self.notes.iter().for_each(|notes| view.memories.notes = notes.clone());
        for &(at, memory) in &self.remembered {
            view.remember(at, memory);
        }
        for &at in &self.out_of_sight {
            view.lose_sight_of(at);
        }
        for glimpse in &self.glimpses {
            view.set_glimpse(glimpse.unpacked());
        }
        Some(view)
    }

    /// Checks changes that were stored, from the first of a game. `current` is today's definitions.
    pub fn admit_all<'a>(
        changes: impl Iterator<Item = &'a mut Self>,
        current: &Content,
    ) -> Result<(), String> {
        let mut place = None;
        for change in changes {
            if let Some((setting, memories)) = change.arrival.as_deref_mut() {
                Content::admit(&mut setting.content, current)?;
                let audit = Audit { content: &setting.content, bounds: memories.tiles.bounds() };
                memories.audit(&audit)?;
                setting.ways_down.iter().try_for_each(|way| way.audit(&audit))?;
                place = Some((setting.content.clone(), memories.tiles.bounds()));
            }
            let (content, bounds) = place.as_ref().ok_or("it starts nowhere")?;
            change.audit(&Audit { content, bounds: *bounds })?;
        }
        Ok(())
    }

    fn audit(&self, audit: &Audit) -> Result<(), String> {
        audit.that(self.turn < MOST_COUNTED, "the turn")?;
        self.player.audit(audit)?;
        self.outcome.iter().try_for_each(|outcome| outcome.audit(audit))?;
        self.notes.iter().try_for_each(|notes| notes.audit(audit))?;
        audit.creatures(self.creatures.iter().map(|seen| &seen.kind).chain(&self.newly_met))?;
        audit.places(
            self.creatures.iter().flat_map(|seen| seen.threat.iter().chain([&seen.at, &seen.footing])),
        )?;
        for seen in &self.creatures {
            let Poise { intent, quarry, owed, .. } = seen.poise;
            audit.places(quarry.into_iter().chain(intent.map(|intent| intent.at)))?;
            let attacks = audit.content.creatures[&seen.kind].attacks().len();
            audit.that(
                intent.is_none_or(|intent| intent.attack < attacks) && owed.max(seen.health) < MOST_COUNTED,
                "a creature",
            )?;
        }
        for seen in self.hearths.iter().flatten() {
            audit.hearth(seen.at, &seen.hearth)?;
            seen.fire.audit(audit)?;
        }
        audit.places(
            self.heard
                .iter()
                .chain(&self.out_of_sight)
                .chain(self.holders_in_reach.iter().map(|holder| &holder.at)),
        )?;
        audit.places(
            self.glimpses.iter().map(|glimpse| glimpse.0).chain(self.remembered.iter().map(|(at, _)| *at)),
        )?;
        audit.tiles(self.remembered.iter().map(|(_, memory)| memory.tile))
    }
}
