//! Tiled maps, in XML or JSON, as a [`Drawing`]. A layer's offset is only for looks, and is ignored.

mod model;
mod objects;
mod parts;
mod xml;

use std::collections::BTreeMap;
use std::io::Read;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::read::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;

use model::{Chunk, Data, Layer, Map};
use parts::{Palette, Parts, UNFLAGGED, ticked};

use super::allowance::{Allowance, check_end};
use super::drawing::{self, Drawing, FARTHEST, Names, extent, tile_at};
use crate::grid::Rect;
use crate::light::limits::check_map_size;
use crate::source::{Diagnostic, Source};

const GID_BYTES: u64 = 4;

struct Reader<'a> {
    source: &'a Source,
    /// In pixels.
    tile_size: [f64; 2],
    palette: Palette,
    parts: Parts,
    layers: Vec<drawing::Layer>,
    objects: Vec<drawing::Object>,
}

pub fn read(source: &Source) -> Result<Drawing, Diagnostic> {
    let map: Map = parts::parse(source)?;
    check(&map).map_err(|cause| source.error(cause))?;
    let mut parts = Parts::default();
    let (palette, tile_size) = (parts.palette(map.tilesets, source)?, [map.tilewidth, map.tileheight]);
    let mut reader = Reader { source, tile_size, palette, parts, layers: Vec::new(), objects: Vec::new() };
    map.layers.into_iter().try_for_each(|layer| reader.add(layer, &Names::new()))?;

    let Reader { layers, objects, parts, .. } = reader;
    if layers.is_empty() && objects.is_empty() {
        return Err(source.error("this map has no layer of tiles and no objects, so it holds no level"));
    }
    let mut bounds = Rect::of_size(map.width as i32, map.height as i32);
    if map.infinite {
        let shapes = objects.iter().flat_map(|object| &object.shape.corners).copied().map(tile_at);
        let cells = layers.iter().flat_map(drawing::Layer::cells).map(|(at, _)| at);
        bounds = extent(cells)
            .or_else(|| extent(shapes))
            .ok_or_else(|| source.error("nothing is drawn on this map"))?;
        check_map_size(bounds.width as u64, bounds.height as u64).map_err(|error| source.error(error))?;
    }
    Ok(Drawing {
        file: source.name.clone(),
        name: String::new(),
        bounds,
        layers,
        objects,
        warnings: parts.warnings,
    })
}

fn check(map: &Map) -> Result<(), String> {
    match map.orientation.as_deref() {
        None => return Err("this is not a Tiled map, so it holds no level".to_owned()),
        Some("orthogonal") => {}
        Some("staggered") => {
            return Err("this map is isometric (staggered), and only orthogonal maps are read".to_owned());
        }
        Some(other) => return Err(format!("this map is {other}, and only orthogonal maps are read")),
    }
    if [map.tilewidth, map.tileheight].iter().any(|side| !(1.0..FARTHEST).contains(side)) {
        return Err("a map needs a `tilewidth` and a `tileheight` of 1 or more".to_owned());
    }
    if map.infinite {
        Ok(())
    } else {
        check_map_size(map.width, map.height).map_err(|error| error.to_string())
    }
}

impl Reader<'_> {
    /// `within` is the names of the groups that it is in.
    fn add(&mut self, layer: Layer, within: &Names) -> Result<(), Diagnostic> {
        let Layer { name, class, width, height, compression, .. } = layer;
        let own = [name.clone(), class].into_iter().chain(ticked(&layer.properties));
        let names = Names::from_iter(own.chain(within.iter().cloned()));
        let fault = |cause| self.source.error(format!("the layer `{name}`: {cause}"));
        self.parts.allowance.spend(weight(&names)).map_err(fault)?;

        if let Some(chunks) =
            layer.chunks.or(layer.data.map(|data| vec![Chunk { x: 0, y: 0, width, height, data }]))
        {
            let unpack = |chunk| unpack(chunk, &compression, &mut self.parts.allowance);
            let chunks = chunks.into_iter().map(unpack).collect::<Result<_, _>>().map_err(fault)?;
            let mut layer = drawing::Layer { names: names.clone(), chunks, value_names: BTreeMap::new() };
            let tiles = layer
                .commonest()
                .into_iter()
                .filter_map(|(gid, _)| Some((gid, self.palette.find(gid)?.1?.names())));
            layer.value_names = tiles.collect();
            self.layers.push(layer);
        }
        layer.objects.into_iter().try_for_each(|object| self.add_object(object, &names))?;
        layer.layers.into_iter().try_for_each(|inner| self.add(inner, &names))
    }
}

/// The bytes that a copy of `names` takes.
fn weight(names: &Names) -> u64 {
    names.iter().map(|name| (size_of::<String>() + name.len()) as u64).sum()
}

fn unpack(chunk: Chunk, compression: &str, allowance: &mut Allowance) -> Result<drawing::Chunk, String> {
    let Chunk { x, y, width, height, data } = chunk;
    check_map_size(width.into(), height.into()).map_err(|error| error.to_string())?;
    let corner = tile_at([x.into(), y.into()]);
    let area = Rect::new(corner.x, corner.y, width as i32, height as i32);
    let mut values = match data {
        Data::Gids(gids) => gids,
        Data::Base64(text) => {
            let text = String::from_iter(text.split_ascii_whitespace());
            let bytes =
                BASE64_STANDARD.decode(text).map_err(|error| format!("its base64 is damaged: {error}"))?;
            let mut packed: Box<dyn Read> = match compression {
                "" => Box::new(&bytes[..]),
                "gzip" => Box::new(GzDecoder::new(&bytes[..])),
                "zlib" => Box::new(ZlibDecoder::new(&bytes[..])),
                "zstd" => Box::new(
                    StreamingDecoder::new(&bytes[..])
                        .map_err(|error| format!("its data is damaged: {error}"))?,
                ),
                other => return Err(format!("the compression `{other}` is not one of Tiled's")),
            };
            let unpacked = allowance.unpack(&mut packed, GID_BYTES * area.area() as u64)?;
            check_end(packed)?;
            unpacked.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect()
        }
    };
    if values.len() != area.area() {
        return Err(format!("it is {width}x{height}, but has {} cells", values.len()));
    }
    values.iter_mut().for_each(|gid| *gid &= UNFLAGGED);
    Ok(drawing::Chunk { area, values })
}
