//! Definitions of tiles, lights, flickers and creatures, from `assets/` and from level files.

mod band;
mod creature;
mod light_spec;
#[cfg(test)]
mod tests;
mod tile;
mod values;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use toml::Spanned;

pub use band::{Band, Hue};
pub use creature::{CreatureDef, Eyes, Trait};
pub use light_spec::{Flicker, FlickerShape, LightSpec, Shine};
pub use tile::{Exit, TileDef, TileId, Tiles};
pub(crate) use values::within;
pub use values::{Ambient, Glyph, Number, Srgb, Within};

use crate::grid::Point;
use crate::light::limits::Limit;
use crate::source::{Assets, Diagnostic, Name, Source, unknown};

/// What the player carries comes on top of a level's own budget, and must fit in what the light
/// field has to spare.
const CARRIED_INTENSITY: Limit = Limit::between("the intensity of a flame or the lantern", -1000.0, 1000.0);

fn is_carried(light_kind: &Name) -> bool {
    matches!(light_kind.as_str(), "lantern" | "beam")
        || Hue::ALL.iter().any(|&hue| flame_kind(hue) == light_kind.as_str())
}

fn flame_kind(hue: Hue) -> String {
    format!("{hue} flame")
}

/// One kind of table in a file, such as all its `[tile.NAME]`s.
pub type Declared<T> = BTreeMap<Name, Spanned<T>>;

/// The definitions in one file.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Declarations {
    pub flicker: Declared<Flicker>,
    pub light_kind: Declared<LightSpec>,
    pub tile: Declared<TileDef>,
    pub creature: Declared<CreatureDef>,
}

/// Every definition in force. Each name that one definition gives for another is known to exist.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Content {
    pub flickers: BTreeMap<Name, Flicker>,
    pub light_kinds: BTreeMap<Name, LightSpec>,
    pub tiles: Tiles,
    pub creatures: BTreeMap<Name, CreatureDef>,
}

impl Content {
    pub fn load(assets: &Assets) -> Result<Self, Diagnostic> {
        let mut content = Self::default();
        for source in assets.definitions()? {
            content.declare(source.toml_as(source.toml_table()?, &[])?, &source)?;
        }
        Ok(content)
    }

    /// Adds a file's definitions. One with a known name replaces the earlier one whole.
    pub fn declare(&mut self, declarations: Declarations, source: &Source) -> Result<(), Diagnostic> {
        let Declarations { flicker, light_kind, tile, creature } = declarations;
        self.flickers.extend(flicker.into_iter().map(|(name, flicker)| (name, flicker.into_inner())));

        // A kind may build on any that came before it, its own old self included.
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
        for (name, tile) in tile {
            let at = tile.span().start;
            self.check_lights(&tile.get_ref().light).map_err(|cause| source.error_at(at, cause))?;
            self.tiles.define(name, tile.into_inner()).map_err(|cause| source.error_at(at, cause))?;
        }
        for (name, creature) in creature {
            let at = creature.span().start;
            self.check_lights(&creature.get_ref().light).map_err(|cause| source.error_at(at, cause))?;
            self.creatures.insert(name, creature.into_inner());
        }
        Ok(())
    }

    pub fn check_creature(&self, name: &Name) -> Result<(), String> {
        check_known("creature", name, &self.creatures)
    }

    /// Checks the names in a light, other than a `[[light]]`, that gets its place from its owner.
    pub fn check_light(&self, spec: &LightSpec) -> Result<(), String> {
        if spec.at.is_some() {
            return Err("only a [[light]] takes `at`; this light shines from wherever it is put".to_owned());
        }
        spec.kind.iter().try_for_each(|kind| check_known("light kind", kind, &self.light_kinds))?;
        spec.flicker.iter().try_for_each(|flicker| check_known("flicker", flicker, &self.flickers))
    }

    fn check_lights(&self, spec: &Option<LightSpec>) -> Result<(), String> {
        spec.iter().try_for_each(|spec| self.check_light(spec))
    }

    fn with_its_kind(&self, spec: &LightSpec) -> LightSpec {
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
        &self.light_kinds[&Name::new(name)]
    }

    pub fn flame(&self, hue: Hue) -> &LightSpec {
        self.built_in_light(&flame_kind(hue))
    }
}

fn check_known<T>(what: &str, name: &Name, known: &BTreeMap<Name, T>) -> Result<(), String> {
    if known.contains_key(name) {
        Ok(())
    } else {
        Err(unknown(what, name.as_str(), known.keys().map(Name::as_str)))
    }
}
