//! Changes to a level file's text that keep its comments and layout.
//!
//! A stroke names tiles and not places in the text, so it can be made again on a file that has
//! changed since.

mod line;
mod rows;
#[cfg(test)]
mod tests;

use rows::Rows;

use super::legend::{Entry, START};
use crate::content::{Content, LightSpec};
use crate::grid::Point;
use crate::source::{Source, TypedToml};

const LIGHT: &str = "light";
const PLACE: &str = "place";

#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Stroke {
    /// Terrain takes the place of all that is on the tiles, and a thing stands on their ground.
    Draw(Vec<Point>, Box<Entry>),
    /// Takes away all but the ground.
    Erase(Vec<Point>),
    /// A light with its `at`.
    AddLight(LightSpec),
    /// Gives the light on this tile the keys that are set. `at` moves it.
    TuneLight(Point, LightSpec),
    /// Gives a tile these keys, in place of those that [`Entry::on`] finds.
    Rewrite(Point, Box<Entry>),
    Solve(String),
}

impl Stroke {
    /// The text of `file` after this stroke. Whether that is a sound level is for its reader to say.
    pub fn made_on(&self, file: &Source, content: &Content) -> Result<String, String> {
        let mut document = TypedToml::parse(&file.text)?;
        let mut rows = Rows::of(&document, file, content)?;
        match self {
            Self::Draw(tiles, brush) => {
                tiles.iter().try_for_each(|&at| draw(at, brush, &mut document, rows.as_mut()))?
            }
            Self::Erase(tiles) => {
                document.remove_where(LIGHT, |at, _| tiles.contains(&at));
                document.remove_where(PLACE, |at, _| tiles.contains(&at));
                rows.iter_mut().for_each(|rows| tiles.iter().for_each(|&at| rows.clear(at)));
            }
            Self::AddLight(light) => document.add(LIGHT, light)?,
            Self::TuneLight(at, keys) => tune(*at, keys, &mut document, rows.as_mut())?,
            Self::Rewrite(at, entry) => rewrite(*at, entry, &mut document, rows.as_mut())?,
            Self::Solve(keys) => document.set("solution", TypedToml::value(keys)),
        }
        rows.into_iter().try_for_each(|rows| rows.write_into(&mut document))?;
        Ok(document.to_string())
    }
}

/// On the map where that can say it, and else as a `[[place]]`.
fn draw(at: Point, brush: &Entry, document: &mut TypedToml, rows: Option<&mut Rows>) -> Result<(), String> {
    if brush.is_start() {
        document.remove_where(PLACE, |_, place| place.len() == 2 && place.contains_key("start"));
    }
    let place = document.table_at(PLACE, at);
    let is_overlaid = brush.tile.is_some() && place.as_ref().is_some_and(|place| place.contains_key("tile"));
    let can_say_it = |rows: &&mut Rows| match brush.is_start() {
        true => rows.has_start_symbol(),
        false => rows.symbol(at) != START || !rows.has_start_symbol(),
    };
    match (rows.filter(|rows| !is_overlaid && can_say_it(rows)), place) {
        (Some(rows), _) => rows.draw(at, brush)?,
        (None, Some(place)) if !brush.is_start() => TypedToml::set_keys(place, brush),
        (None, _) => document.add(PLACE, &Entry { at: Some(at), ..brush.clone() })?,
    }
    Ok(())
}

/// Other tiles with the same symbol stay as they are.
fn rewrite(
    at: Point,
    entry: &Entry,
    document: &mut TypedToml,
    rows: Option<&mut Rows>,
) -> Result<(), String> {
    let placed = Entry { at: Some(at), ..entry.clone() };
    match (document.table_at(PLACE, at), rows.filter(|rows| rows.symbol(at) != START)) {
        (Some(place), _) => TypedToml::replace_keys(place, &placed),
        (None, Some(rows)) => rows.replace(at, Entry { at: None, ..placed })?,
        (None, None) if *entry == Entry::default() => {}
        (None, None) => document.add(PLACE, &placed)?,
    }
    Ok(())
}

/// A light in the legend is tuned there, and so for every tile that has its symbol.
fn tune(
    at: Point,
    keys: &LightSpec,
    document: &mut TypedToml,
    rows: Option<&mut Rows>,
) -> Result<(), String> {
    let own_keys = LightSpec { at: None, ..keys.clone() };
    if let Some(light) = document.table_at(LIGHT, at) {
        TypedToml::set_keys(light, keys);
    } else if let Some(place) = document.table_at(PLACE, at).filter(|place| place.contains_key("light")) {
        TypedToml::set_keys(place, &Entry { at: keys.at, ..Entry::default() });
        TypedToml::expanded(place, LIGHT).into_iter().for_each(|light| TypedToml::set_keys(light, &own_keys));
    } else {
        let elsewhere = if rows.is_some() {
            format!("there is no light on {at}")
        } else {
            "this light is in the level's `source`, so change it there".to_owned()
        };
        let rows = rows.filter(|rows| rows.meaning(at).light.is_some()).ok_or(elsewhere)?;
        let entry = document
            .table("legend")?
            .get_mut(&rows.symbol(at).to_string())
            .and_then(|entry| entry.as_table_like_mut());
        entry
            .and_then(|entry| TypedToml::expanded(entry, LIGHT))
            .into_iter()
            .for_each(|light| TypedToml::set_keys(light, &own_keys));
        keys.at.into_iter().try_for_each(|to| rows.carry(at, to))?;
    }
    Ok(())
}
