//! Every definition that is in force, and how a file adds its own.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use toml::Spanned;

use super::parts::Effect;
use super::shorthand::look_up;
use super::sprite::SpriteReader;
use super::{
    CreatureDef, Edition, Flicker, Gait, Hue, ItemDef, LightSpec, OwnRules, Rules, Shine, Srgb, Telling,
    TileDef, Tiles, TimeOfDay,
};
use crate::grid::Point;
use crate::light::limits::Limit;
use crate::source::{Assets, Diagnostic, Name, Source};

/// What the player carries comes on top of a level's own budget, and must fit in what the light
/// field has to spare.
const CARRIED_INTENSITY: Limit = Limit::between("the intensity of a flame or the lantern", -1000.0, 1000.0);

fn is_carried(light_kind: &Name) -> bool {
    matches!(light_kind.as_str(), "lantern" | "beam" | "leak" | "first flame")
        || Hue::ALL.iter().any(|&hue| flame_kind(hue) == light_kind.as_str())
}

fn flame_kind(hue: Hue) -> &'static str {
    match hue {
        Hue::White => "white flame",
        Hue::Red => "red flame",
        Hue::Green => "green flame",
        Hue::Blue => "blue flame",
    }
}

/// One kind of table in a file, such as all its `[tile.NAME]`s.
pub type Declared<T> = BTreeMap<Name, Spanned<T>>;

/// The definitions in one file.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Declarations {
    /// Read ahead of the rest, by [`Edition::asked_for`].
    pub format: IgnoredAny,
    pub flicker: Declared<Flicker>,
    pub light_kind: Declared<LightSpec>,
    pub tile: Declared<TileDef>,
    pub creature: Declared<CreatureDef>,
    pub item: Declared<ItemDef>,
    pub daylight: Vec<TimeOfDay>,
}

/// Every definition in force. Each name that one definition gives for another is known to exist.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Content {
    pub edition: Edition,
    /// The same assets in the edition before, for the levels that ask for it.
    #[serde(skip)]
    pub earlier: Option<Arc<Content>>,
    pub flickers: BTreeMap<Name, Flicker>,
    pub light_kinds: BTreeMap<Name, LightSpec>,
    pub tiles: Tiles,
    pub creatures: BTreeMap<Name, Arc<CreatureDef>>,
    pub items: BTreeMap<Name, ItemDef>,
    /// In order of the hour, and never empty.
    pub daylight: Vec<TimeOfDay>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub own_rules: Option<OwnRules>,
    #[serde(default, skip_serializing_if = "Telling::is_the_usual")]
    pub telling: Telling,
}

impl Content {
    /// In the newest edition.
    pub fn load(assets: &Assets) -> Result<Self, Diagnostic> {
        let own = assets.own_definitions()?;
        let mut newest = None;
        for edition in Edition::all() {
            let mut content = Self { edition, earlier: newest.map(Arc::new), ..Self::default() };
            edition.definitions().try_for_each(|source| content.read(&source))?;
            own.iter().try_for_each(|source| content.read(source))?;
            newest = Some(content);
        }
        Ok(newest.expect("there is a first edition"))
    }

    /// Adds the definitions in a file that has nothing else, unless it was written for a later edition.
    pub fn read(&mut self, source: &Source) -> Result<(), Diagnostic> {
        let table = source.toml_table()?;
        let written_for = Edition::asked_for(source, table.get_ref())?;
        if written_for > self.edition {
            return Ok(());
        }
        self.declare(source.toml_as(table, &[])?, source, written_for)
    }

    /// The definitions that a level of `edition` starts from.
    pub fn of_edition(&self, edition: Edition) -> &Self {
        match &self.earlier {
            Some(earlier) if self.edition != edition => earlier.of_edition(edition),
            _ => self,
        }
    }

    pub fn rules(&self) -> &'static Rules {
        self.own_rules.map_or(self.edition.rules(), OwnRules::rules)
    }

    /// Adds a file's definitions. One with a known name replaces the earlier one whole.
    pub fn declare(
        &mut self,
        declarations: Declarations,
        source: &Source,
        written_for: Edition,
    ) -> Result<(), Diagnostic> {
        let Declarations { flicker, light_kind, tile, creature, item, mut daylight, .. } = declarations;
        if !daylight.is_empty() {
            daylight.sort_by(|a, b| a.hour.total_cmp(&b.hour));
            self.daylight = daylight;
        }
        self.flickers.extend(flicker.into_iter().map(|(name, flicker)| (name, flicker.into_inner())));
        self.declare_light_kinds(light_kind, source)?;
        let mut sprites = SpriteReader::new(source);
        let mut successors = Vec::new();
        declare_each(tile, source, |name, mut tile, offset| {
            tile.check_keys()?;
            self.check_lights(&tile.light)?;
            sprites.load(&mut tile.image)?;
            successors.extend(
                tile.successors().chain(&tile.variant_of).map(|successor| (successor.clone(), offset)),
            );
            self.tiles.define(name, tile).map(drop)
        })?;
        // Checked last, because a tile may turn into one that is defined after it.
        for (name, offset) in successors {
            self.tiles.find(&name).map_err(|cause| source.error_at(offset, cause))?;
        }
        let mut creatures = Vec::new();
        declare_each(creature, source, |name, mut creature, offset| {
            creature.spell_out(written_for.shorthand())?;
            sprites.load(&mut creature.image)?;
            creatures.push((name.clone(), offset));
            self.creatures.insert(name, Arc::new(creature));
            Ok(())
        })?;
        // Likewise, a creature may summon or become one that is defined after it.
        for (name, offset) in creatures {
            self.check_names_in(&self.creatures[&name])
                .map_err(|cause| source.error_in_table(offset, cause))?;
        }
        declare_each(item, source, |name, mut item, _| {
            item.spell_out(written_for.shorthand())?;
            item.effects().try_for_each(|effect| self.check_effect(effect))?;
            sprites.load(&mut item.image)?;
            self.items.insert(name, item);
            Ok(())
        })
    }

    pub(super) fn check_names_in(&self, creature: &CreatureDef) -> Result<(), String> {
        self.check_lights(&creature.light)?;
        creature.trail.iter().try_for_each(|tile| self.tiles.find(tile).map(drop))?;
        for effect in creature.effects() {
            self.check_effect(effect)?;
            if let Effect::Become(next) = effect
                && (self.creatures[next].gait == Gait::Clings) != (creature.gait == Gait::Clings)
            {
                return Err(format!(
                    "it cannot become the {next}, since only one of the two clings to walls"
                ));
            }
        }
        Ok(())
    }

    /// Checks that whatever `effect` names is defined.
    pub fn check_effect(&self, effect: &Effect) -> Result<(), String> {
        effect.tile().into_iter().try_for_each(|tile| self.tiles.find(tile).map(drop))?;
        if let Effect::Sound(sound) = effect {
            self.telling.check_sound(sound)?;
        }
        effect.creature().into_iter().try_for_each(|creature| self.check_creature(creature))
    }

    /// A kind may build on any that came before it, its own old self included.
    fn declare_light_kinds(
        &mut self,
        light_kind: Declared<LightSpec>,
        source: &Source,
    ) -> Result<(), Diagnostic> {
        let mut light_kind = Vec::from_iter(light_kind);
        light_kind.sort_by_key(|(_, spec)| spec.span().start);
        for (name, spec) in light_kind {
            self.check_light(spec.get_ref()).map_err(|cause| source.error_at(spec.span().start, cause))?;
            let whole = self.with_its_kind(spec.get_ref());
            if is_carried(&name) {
                let intensity = whole.intensity.unwrap_or_default();
                CARRIED_INTENSITY
                    .check(intensity)
                    .map_err(|cause| source.error_at(spec.span().start, cause))?;
            }
            self.light_kinds.insert(name, whole);
        }
        Ok(())
    }

    /// The name of a definition in `earlier` that is no longer the same here, if there is one.
    pub fn first_change_from<'a>(&self, earlier: &'a Self) -> Option<&'a str> {
        fn changed<'a, T: PartialEq>(
            now: &BTreeMap<Name, T>,
            earlier: &'a BTreeMap<Name, T>,
        ) -> Option<&'a Name> {
            earlier.iter().find(|&(name, definition)| now.get(name) != Some(definition)).map(|(name, _)| name)
        }
        let tile = earlier.tiles.iter().zip(self.tiles.iter()).find(|(earlier, now)| earlier != now);
        let name = tile
            .map(|((name, _), _)| name)
            .or_else(|| changed(&self.flickers, &earlier.flickers))
            .or_else(|| changed(&self.light_kinds, &earlier.light_kinds))
            .or_else(|| changed(&self.creatures, &earlier.creatures))
            .or_else(|| changed(&self.items, &earlier.items));
        name.map(Name::as_str).or((self.daylight != earlier.daylight).then_some("daylight"))
    }

    /// Takes on each of `earlier`'s definitions whose name is new here.
    pub fn inherit(&mut self, earlier: &Self) -> Result<(), String> {
        fn fill<T: Clone>(own: &mut BTreeMap<Name, T>, earlier: &BTreeMap<Name, T>) {
            for (name, definition) in earlier {
                own.entry(name.clone()).or_insert_with(|| definition.clone());
            }
        }
        fill(&mut self.flickers, &earlier.flickers);
        fill(&mut self.light_kinds, &earlier.light_kinds);
        fill(&mut self.creatures, &earlier.creatures);
        fill(&mut self.items, &earlier.items);
        fill(&mut self.telling.sounds, &earlier.telling.sounds);
        self.telling.counters.extend(earlier.telling.counters.iter().cloned());
        for (name, tile) in earlier.tiles.iter() {
            if self.tiles.get(name).is_none() {
                self.tiles.define(name.clone(), tile.clone())?;
            }
        }
        Ok(())
    }

    pub fn check_item(&self, name: &Name) -> Result<(), String> {
        look_up("item", name, &self.items).map(drop)
    }

    /// Checks that `name` is a lens or a wick, if `is_worn`, and otherwise that it is a tool.
    pub fn check_item_is(&self, name: &Name, is_worn: bool) -> Result<(), String> {
        self.check_item(name)?;
        match self.items[name].is_worn() {
            true if !is_worn => Err(format!("the {name} is worn, so it belongs on a shrine")),
            false if is_worn => Err(format!("the {name} is not worn, and a shrine offers only what is")),
            _ => Ok(()),
        }
    }

    /// A creature's whole rule, with what its light does.
    pub fn words_for(&self, kind: &CreatureDef) -> String {
        let light = kind.light.as_ref().map(|light| match self.color_given(light) {
            Some(color) => format!(" Gives {} light.", Hue::of_color(color.linear())),
            None => " Takes light away.".to_owned(),
        });
        kind.words(self.rules()) + &light.unwrap_or_default()
    }

    pub fn words_for_item(&self, name: &Name) -> String {
        let beam = self.shine(self.built_in_light("beam"), Point::default()).light;
        self.items[name].words(self.rules(), beam.cone.map_or(360.0, |cone| cone.angle))
    }

    /// The names of the creatures, without those that are only a later phase of another.
    pub fn kinds_of_creature(&self) -> BTreeSet<&Name> {
        let later_phases = BTreeSet::from_iter(self.creatures.values().filter_map(|kind| kind.next_phase()));
        self.creatures.keys().filter(|name| !later_phases.contains(name)).collect()
    }

    /// The kinds that a creature becomes in turn, in place of dying.
    pub fn later_phases<'a>(&'a self, kind: &'a CreatureDef) -> impl Iterator<Item = &'a CreatureDef> {
        // Phases may go round in a circle.
        const MOST: usize = 8;
        std::iter::successors(Some(kind), |kind| Some(&self.creatures[kind.next_phase()?])).skip(1).take(MOST)
    }

    pub fn check_creature(&self, name: &Name) -> Result<(), String> {
        look_up("creature", name, &self.creatures).map(drop)
    }

    /// Checks the names in a light, other than a `[[light]]`, that gets its place from its owner.
    pub fn check_light(&self, spec: &LightSpec) -> Result<(), String> {
        if spec.at.is_some() {
            return Err("only a [[light]] takes `at`; this light shines from wherever it is put".to_owned());
        }
        spec.kind.iter().try_for_each(|kind| look_up("light kind", kind, &self.light_kinds).map(drop))?;
        spec.flicker.iter().try_for_each(|flicker| look_up("flicker", flicker, &self.flickers).map(drop))
    }

    pub(super) fn check_lights(&self, spec: &Option<LightSpec>) -> Result<(), String> {
        spec.iter().try_for_each(|spec| self.check_light(spec))
    }

    pub fn with_its_kind(&self, spec: &LightSpec) -> LightSpec {
        spec.kind.as_ref().map_or_else(|| spec.clone(), |kind| spec.over(&self.light_kinds[kind]))
    }

    /// The light that a checked `spec` gives from `position`.
    pub fn shine(&self, spec: &LightSpec, position: Point) -> Shine {
        let spec = self.with_its_kind(spec);
        let flicker = spec.flicker.as_ref().map(|name| self.flickers[name]).unwrap_or_default();
        Shine { light: spec.light_at(position), flicker }
    }

    /// The colour of a light, unless it gives none.
    pub fn color_given(&self, spec: &LightSpec) -> Option<Srgb> {
        let spec = self.with_its_kind(spec);
        spec.intensity
            .is_none_or(|intensity| intensity > 0.0)
            .then(|| spec.color.unwrap_or(Srgb::hex(0xffffff)))
    }

    /// A light kind that the rules name. Definitions can be replaced, but never removed.
    pub fn built_in_light(&self, name: &str) -> &LightSpec {
        &self.light_kinds[name]
    }

    pub fn flame(&self, hue: Hue) -> &LightSpec {
        self.built_in_light(flame_kind(hue))
    }

    pub fn thrown_flame(&self, hue: Hue) -> LightSpec {
        let kind = self.rules().fire.thrown_light.as_ref();
        kind.map_or_else(|| self.flame(hue).clone(), |kind| self.in_hue(kind.as_str(), hue))
    }

    /// A light kind that the rules name, in the colour of a flame.
    pub fn in_hue(&self, kind: &str, hue: Hue) -> LightSpec {
        LightSpec { color: self.flame(hue).color, ..self.built_in_light(kind).clone() }
    }
}

/// Gives `declare` each definition and its offset in the file, which is where its faults point.
fn declare_each<T>(
    definitions: Declared<T>,
    source: &Source,
    mut declare: impl FnMut(Name, T, usize) -> Result<(), String>,
) -> Result<(), Diagnostic> {
    definitions.into_iter().try_for_each(|(name, definition)| {
        let offset = definition.span().start;
        declare(name, definition.into_inner(), offset).map_err(|cause| source.error_at(offset, cause))
    })
}
