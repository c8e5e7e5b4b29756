//! A layer's cells, in any of Tiled's encodings.

use std::io::Read;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::read::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;

use super::model::{Chunk, Data};
use super::palette::UNFLAGGED;
use crate::grid::Rect;
use crate::level::import::drawing;
use crate::level::import::geometry::tile_at;
use crate::level::import::unpack_budget::{UnpackBudget, check_end};
use crate::light::limits::check_map_size;

const GID_BYTES: u64 = 4;

pub fn unpack(chunk: Chunk, compression: &str, budget: &mut UnpackBudget) -> Result<drawing::Chunk, String> {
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
            let unpacked = budget.unpack(&mut packed, GID_BYTES * area.area() as u64)?;
            check_end(packed)?;
            unpacked.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect()
        }
    };
    if values.len() != area.area() {
        return Err(format!("it is {width}x{height}, but has {} cells", values.len()));
    }
    // A cell that was flipped and then erased may keep its flags.
    for gid in values.iter_mut().filter(|gid| **gid & UNFLAGGED == 0) {
        *gid = 0;
    }
    Ok(drawing::Chunk { area, values })
}
