//! The checks on a level file or a `game.toml` that come before any key is read.

use toml::Spanned;
use toml::de::DeTable;

use super::budget::check_light_count;
use crate::content::Edition;
use crate::source::{Diagnostic, Name, Source};

/// The keys that must come before the first table.
pub const TOP_LEVEL: &[&str] = &[
    "format",
    "name",
    "depth",
    "seed",
    "ambient",
    "lantern",
    "lighting",
    "hour",
    "turns_per_hour",
    "sky_curve",
    "wind",
    "dark_closes",
    "solution",
    "next",
    "map",
    "source",
    "level",
    "title",
    "author",
    "intro",
    "ending",
    "music",
    "art",
];

/// A newer file is called newer, rather than full of unknown keys.
pub fn parse_outline(source: &Source) -> Result<Spanned<DeTable<'_>>, Diagnostic> {
    // Parsing millions of tables would take gigabytes, so they are counted first.
    let lights = source.text.lines().filter(|line| line.trim().eq_ignore_ascii_case("[[light]]")).count();
    check_light_count(lights).map_err(|cause| source.error(cause))?;
    let table = source.toml_table()?;
    Edition::asked_for(source, table.get_ref())?;
    check_shape(source, table.get_ref())?;
    Ok(table)
}

/// Names the slips that serde would report only as a wrong type.
fn check_shape(source: &Source, table: &DeTable) -> Result<(), Diagnostic> {
    for (key, value) in table
        .iter()
        .filter(|(key, _)| matches!(&**key.get_ref(), "light" | "place" | "shot" | "daylight" | "when"))
    {
        if value.get_ref().is_table() {
            return Err(source
                .error_at(key.span().start, format!("a level has a list of `{key}` tables"))
                .with_help(format!("start each with double brackets: [[{key}]]")));
        }
    }
    // A shot has a `map` of its own, so this one would not be found out as an unknown key.
    let shots = table.get("shot").and_then(|shots| shots.get_ref().as_array()).into_iter().flatten();
    if let Some(rows) = shots
        .filter_map(|shot| shot.get_ref().get("map"))
        .find(|map| map.get_ref().as_str().is_some_and(|rows| rows.contains(['@', '#'])))
    {
        return Err(source.misplaced_key(rows.span().start, "map"));
    }
    let legend = table.get("legend").and_then(|legend| legend.get_ref().as_table()).into_iter().flatten();
    for (key, entry) in legend.filter(|(key, _)| key.get_ref().chars().count() != 1) {
        if TOP_LEVEL.contains(&Name::new(key.get_ref()).as_str().replace(' ', "_").as_str())
            && !entry.get_ref().is_table()
        {
            return Err(source.misplaced_key(key.span().start, key.get_ref()));
        } else if !table.contains_key("source") {
            return Err(source
                .error_at(key.span().start, format!("a legend's key is one symbol, and `{key}` is not")));
        }
    }
    Ok(())
}
