//! A Tiled map as its JSON has it. The XML is read into the same types.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::old_json::{Keyed, list_or_table};

#[derive(Default, Deserialize)]
#[serde(default, expecting = "a Tiled map")]
pub struct Map {
    pub orientation: Option<String>,
    pub width: u64,
    pub height: u64,
    pub tilewidth: f64,
    pub tileheight: f64,
    pub infinite: bool,
    pub tilesets: Vec<Tileset>,
    pub layers: Vec<Layer>,
}

/// A layer of tiles, a layer of objects, an image, or a group of layers.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Layer {
    pub name: String,
    pub class: String,
    #[serde(deserialize_with = "list_or_table")]
    pub properties: Vec<Property>,
    /// In pixels.
    pub offsetx: f64,
    pub offsety: f64,
    /// An offset in cells, which only early versions set.
    pub x: f64,
    pub y: f64,
    pub image: Option<String>,
    pub visible: Option<bool>,
    pub opacity: Option<f64>,
    pub width: u32,
    pub height: u32,
    pub compression: String,
    pub data: Option<Data>,
    pub chunks: Option<Vec<Chunk>>,
    pub objects: Vec<Object>,
    pub layers: Vec<Layer>,
}

#[derive(Deserialize)]
pub struct Chunk {
    pub x: i32,
    pub y: i32,
    pub width: u32,
    pub height: u32,
    pub data: Data,
}

pub enum Data {
    Gids(Vec<u32>),
    Base64(String),
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Tileset {
    pub firstgid: u32,
    pub source: Option<String>,
    pub name: String,
    pub tilewidth: f64,
    pub tileheight: f64,
    pub image: Option<String>,
    pub transparentcolor: Option<String>,
    pub margin: f64,
    pub spacing: f64,
    /// `grid` if tiles on a layer are scaled to the map's cells.
    pub tilerendersize: String,
    pub tileoffset: Corner,
    pub objectalignment: String,
    #[serde(deserialize_with = "list_or_table")]
    pub tiles: Vec<Tile>,
    /// Where JSON had the properties of each tile before version 1.2.
    pub tileproperties: BTreeMap<u32, BTreeMap<String, Value>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Tile {
    pub id: u32,
    pub class: String,
    /// What `class` is called in every version but 1.9.
    pub r#type: String,
    #[serde(deserialize_with = "list_or_table")]
    pub properties: Vec<Property>,
    /// In a collection of images, each tile has an image and a size of its own.
    pub image: Option<String>,
    pub imagewidth: Option<f64>,
    pub imageheight: Option<f64>,
    /// Of the part of that image which is used.
    pub x: f64,
    pub y: f64,
    pub width: Option<f64>,
    pub height: Option<f64>,
    /// What was drawn on it in the collision editor.
    pub objectgroup: Option<Box<Layer>>,
}

#[derive(Clone, Deserialize)]
pub struct Property {
    pub name: String,
    #[serde(default)]
    pub value: Value,
}

/// What it leaves out comes from its template.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Object {
    pub template: Option<String>,
    pub name: Option<String>,
    pub class: Option<String>,
    pub r#type: Option<String>,
    pub x: f64,
    pub y: f64,
    pub width: Option<f64>,
    pub height: Option<f64>,
    pub rotation: Option<f64>,
    pub gid: Option<u32>,
    pub ellipse: bool,
    pub polygon: Option<Vec<Corner>>,
    pub polyline: Option<Vec<Corner>>,
    pub text: Option<Text>,
    #[serde(deserialize_with = "list_or_table")]
    pub properties: Vec<Property>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Text {
    pub text: String,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
pub struct Corner {
    pub x: f64,
    pub y: f64,
}

#[derive(Deserialize)]
pub struct Template {
    pub tileset: Option<Tileset>,
    pub object: Object,
}

/// Written out, since an untagged enum would first copy every number at eight times its size.
impl<'de> Deserialize<'de> for Data {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct ListOrText;
        impl<'de> Visitor<'de> for ListOrText {
            type Value = Data;

            fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                formatter.write_str("a list of tiles, or base64")
            }

            fn visit_str<E: de::Error>(self, text: &str) -> Result<Data, E> {
                Ok(Data::Base64(text.to_owned()))
            }

            fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Data, A::Error> {
                Vec::deserialize(de::value::SeqAccessDeserializer::new(list)).map(Data::Gids)
            }
        }
        deserializer.deserialize_any(ListOrText)
    }
}

impl Keyed for Property {
    type Key = String;
    type Rest = Value;

    fn from_entry(name: String, value: Value) -> Self {
        Self { name, value }
    }
}

impl Keyed for Tile {
    type Key = u32;
    type Rest = Self;

    fn from_entry(id: u32, rest: Self) -> Self {
        Self { id, ..rest }
    }
}
