//! The level file: TOML that holds a text map, its legend and any definitions of its own.

use std::collections::BTreeMap;
use std::mem::take;

use serde::Deserialize;
use serde::de::IgnoredAny;
use toml::Spanned;

use super::builder::Builder;
use super::climate::OwnCurve;
use super::game_file::{GAME_FILE, Setting};
use super::import::{MapFile, NOTHING_TO_PICK};
use super::legend::{Entry, Legend, checked_legend};
use super::outline::{TOP_LEVEL, parse_outline};
use super::plan::Plan;
use super::text_map;
use super::wiring::MOST_WHENS;
use super::{Climate, Hour, Lamp, Level, Loaded, Method, Shutter, TurnsPerHour, VaultKeys, When};
use crate::content::{Ambient, Content, Edition, LightSpec, Passage};
use crate::grid::Direction;
use crate::source::{Diagnostic, Source};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct LevelFile {
    format: IgnoredAny,
    name: String,
    depth: Option<u32>,
    seed: u64,
    ambient: Ambient,
    lantern: Option<Shutter>,
    lighting: Method,
    hour: Hour,
    turns_per_hour: TurnsPerHour,
    sky_curve: Option<OwnCurve>,
    wind: Option<Direction>,
    dark_closes: Option<u32>,
    solution: Option<String>,
    next: Option<String>,
    vault: Option<VaultKeys>,
    map: Option<Spanned<String>>,
    source: Option<Spanned<String>>,
    level: Option<String>,
    intro: Option<Passage>,
    when: Vec<Spanned<When>>,
    legend: BTreeMap<String, Spanned<Entry>>,
    light: Vec<Spanned<LightSpec>>,
    place: Vec<Spanned<Entry>>,
    /// A level can also be a scene for `rushlight test`, which reads these itself.
    #[serde(rename = "shot")]
    _shots: IgnoredAny,
    // These are read by `Setting`.
    title: IgnoredAny,
    author: IgnoredAny,
    ending: IgnoredAny,
    music: IgnoredAny,
    art: IgnoredAny,
    player: IgnoredAny,
    rules: IgnoredAny,
    text: IgnoredAny,
    sounds: IgnoredAny,
    flicker: IgnoredAny,
    light_kind: IgnoredAny,
    tile: IgnoredAny,
    creature: IgnoredAny,
    item: IgnoredAny,
    daylight: IgnoredAny,
}

impl Level {
    pub fn from_toml(source: &Source, content: &Content) -> Result<Loaded, Diagnostic> {
        Self::from_toml_picking(source, None, content)
    }

    /// `pick` takes the place of the file's `level`.
    pub fn from_toml_picking(
        source: &Source,
        pick: Option<&str>,
        content: &Content,
    ) -> Result<Loaded, Diagnostic> {
        let mut table = parse_outline(source)?;
        let edition = Edition::asked_for(source, table.get_ref())?;
        let mut setting =
            Setting::round(source, table.get_ref().contains_key("format").then_some(edition), content)?;
        setting.take_from(table.get_mut(), source, setting.content.edition)?;
        let (mut file, Setting { mut content, player, legend: mut symbols, uses_art }): (LevelFile, _) =
            (source.toml_as(table, TOP_LEVEL)?, setting);
        let legend = checked_legend(take(&mut file.legend), source, &content)?;
        let (own_pick, rows) = (file.level.take(), file.map.take());
        let pick = pick.or(own_pick.as_deref());

        let named_map = file.source.as_ref().filter(|_| rows.is_none());
        let map_file =
            named_map.map(|name| MapFile::read(&source.path_to(name.get_ref()), pick)).transpose()?;
        let plan = match (&rows, &file.source) {
            _ if let Some(map_file) = &map_file => map_file.plan(&legend, &mut content)?,
            (Some(_), None) if pick.is_some() => return Err(source.error(NOTHING_TO_PICK)),
            (Some(text), None) => {
                symbols.extend(legend.clone());
                plan_of_rows(text, source, &symbols, &mut content)?
            }
            (_, Some(name)) => {
                return Err(
                    source.error_at(name.span().start, "a level has a `map` or a `source`, but not both")
                );
            }
            (None, None) if source.name.ends_with(GAME_FILE) => {
                return Err(source.error("this describes a whole game, and is no level").with_help(
                    "give a level in its folder, or the folder itself to play, check, test or pack it",
                ));
            }
            (None, None) => {
                let help = "add map = ''' and then its rows, closed by '''";
                return Err(source.error("the level has no `map`").with_help(help));
            }
        };
        let mut builder = Builder::new(&plan, &source.name, content)?;
        builder.warnings.extend(source.commented_legend_entry());
        if !file.light.is_empty() || !file.place.is_empty() || legend.values().any(Entry::names_a_position) {
            builder.warnings.extend(plan.shift.clone());
        }
        builder.place_all(&file.place, source)?;
        builder.level.player = player;
        builder.level.take_keys(file, source)?;
        let repainted = builder.overlaid.keys().copied().collect();
        let mut loaded = builder.finish()?;
        if let Some(map_file) = map_file.as_ref().filter(|_| uses_art) {
            map_file.dress(&mut loaded.level, &repainted)?;
        }
        Ok(loaded)
    }

    fn take_keys(&mut self, file: LevelFile, source: &Source) -> Result<(), Diagnostic> {
        for light in file.light {
            let offset = light.span().start;
            self.add_bare_light(light.into_inner()).map_err(|cause| source.error_at(offset, cause))?;
        }
        for when in file.when {
            let fault = |cause| source.error_in_table(when.span().start, cause);
            if self.whens.len() == MOST_WHENS {
                return Err(fault(format!("the level is past the limit of {MOST_WHENS} [[when]] tables")));
            }
            when.get_ref().check(&self.content).map_err(fault)?;
            self.whens.push(when.into_inner());
        }
        if !file.name.is_empty() {
            self.name = file.name;
        }
        (self.depth, self.seed, self.ambient) = (file.depth, file.seed, file.ambient);
        self.lantern = file.lantern.unwrap_or(Shutter::Open);
        (self.lighting, self.vault, self.dark_closes) = (file.lighting, file.vault, file.dark_closes);
        (self.solution, self.next, self.intro) = (file.solution, file.next, file.intro);
        let LevelFile { hour, turns_per_hour, sky_curve, wind, .. } = file;
        self.climate = Climate { hour, turns_per_hour, sky_curve, wind };
        if self.lighting == Method::Rays && !self.runes.is_empty() {
            return Err(source
                .error("a rune is on one face of a wall, and with lighting = \"rays\" walls have no faces"));
        }
        Ok(())
    }

    fn add_bare_light(&mut self, mut light: LightSpec) -> Result<(), String> {
        let at = light.at.take().ok_or("a [[light]] needs `at`, as in at = [3, 1]")?;
        self.check_on_map(at)?;
        self.content.check_light(&light)?;
        self.lamps.push(Lamp { at, light, marked: false, wiring: None });
        Ok(())
    }
}

fn plan_of_rows<'a>(
    text: &'a Spanned<String>,
    source: &'a Source,
    legend: &Legend,
    content: &mut Content,
) -> Result<Plan<'a>, Diagnostic> {
    let quoted = &source.text[text.span()];
    check_escapes(source, quoted)?;
    // Reading the rows where they stand in the file gives each tile its line and column.
    let as_written = quoted.strip_suffix("'''").and_then(|open| open.strip_prefix("'''"));
    text_map::plan_of_rows(as_written.unwrap_or(text.get_ref()), source, text.span().start, legend, content)
}

/// Between `"""`, a backslash that is meant as a tile would join or split rows in silence.
fn check_escapes(source: &Source, quoted: &str) -> Result<(), Diagnostic> {
    let mut rest = quoted.strip_prefix("\"\"\"\n").unwrap_or_default();
    while let Some(escape) = rest.find('\\').map(|start| &rest[start..]) {
        if !escape[1..].starts_with(['\\', '"', 'u', 'U']) {
            return Err(source
                .error_at(
                    source.offset_of(escape).unwrap_or_default(),
                    "a backslash between \"\"\" starts an escape",
                )
                .with_help("put the map between ''' instead, or write \\\\ for each backslash"));
        }
        rest = &escape[2..];
    }
    Ok(())
}
