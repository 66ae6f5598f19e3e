//! Decodes the tiles of a layer or a chunk: XML, CSV, a JSON array, or Base64 with gzip, zlib or Zstandard.

use std::io::Read;

use base64::Engine;
use footlight::{Error, Result};

use super::node::Node;

/// The `count` global tile ids in `holder`, which is `data` or one of its chunks.
pub(super) fn decode(data: &Node, holder: &Node, count: usize) -> Result<Vec<u32>> {
    let gids = match data.text_of("encoding") {
        _ if !holder.numbers.is_empty() => holder.numbers.clone(),
        "" => holder.all("tile").map(|tile| Ok(tile.whole("gid")?.unwrap_or(0))).collect::<Result<_>>()?,
        "csv" => csv(&holder.text)?,
        "base64" => base64(&holder.text, data.text_of("compression"), count)?,
        other => return Err(Error::new(format!("the encoding `{other:.40}` is unknown"))),
    };
    match gids.len() {
        found if found == count => Ok(gids),
        found if found > count => Err(Error::new(format!("it has more tiles than its {count} cells"))),
        found => Err(Error::new(format!("it has {found} tiles for {count} cells"))),
    }
}

fn csv(text: &str) -> Result<Vec<u32>> {
    let fields = text.split(',').flat_map(str::split_whitespace);
    fields.map(|field| field.parse().map_err(|_| Error::new(format!("`{field:.40}` is not a tile")))).collect()
}

fn base64(text: &str, compression: &str, count: usize) -> Result<Vec<u32>> {
    let damaged = |error: &dyn std::fmt::Display| Error::new(format!("its tiles are damaged: {error}"));
    let text: String = text.split_whitespace().collect();
    let packed = base64::prelude::BASE64_STANDARD.decode(text).map_err(|error| damaged(&error))?;
    let reader: Box<dyn Read> = match compression {
        "" => Box::new(&packed[..]),
        "gzip" => Box::new(flate2::read::GzDecoder::new(&packed[..])),
        "zlib" => Box::new(flate2::read::ZlibDecoder::new(&packed[..])),
        "zstd" => Box::new(ruzstd::decoding::StreamingDecoder::new(&packed[..]).map_err(|error| damaged(&error))?),
        other => return Err(Error::new(format!("the compression `{other:.40}` is unknown"))),
    };
    // One tile too many is enough to tell that there are too many.
    let mut bytes = Vec::new();
    reader.take(4 * (count as u64 + 1)).read_to_end(&mut bytes).map_err(|error| damaged(&error))?;
    Ok(bytes.as_chunks().0.iter().map(|&gid| u32::from_le_bytes(gid)).collect())
}
