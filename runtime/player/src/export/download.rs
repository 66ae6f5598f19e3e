//! The files that a site's loader fetches.

use std::io::Write;

use footlight::Result;
use lzma_rust2::{LzmaOptions, LzmaWriter};
use serde_json::{Value, json};

use super::Item;

const PRESET: u32 = 6;

/// A file of the site, and what the loader knows of it.
pub struct Download {
    pub item: Item,
    pub listing: Value,
}

impl Download {
    pub fn plain(item: Item) -> Self {
        // The checksum keeps a browser from mixing the files of two exports. The size is for the loading bar.
        let listing = json!({ "url": format!("{}?{:08x}", item.path, item.checksum()), "size": item.bytes.len() });
        Self { item, listing }
    }

    /// As a `.lzma` file, which `site/lzma.js` decodes.
    pub fn compressed(item: Item) -> Result<Self> {
        let mut options = LzmaOptions::with_preset(PRESET);
        // Neither code nor outlines repeat at a fixed stride. The decoder counts on this.
        options.pb = 0;
        let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, Some(item.bytes.len() as u64))?;
        writer.write_all(&item.bytes)?;
        let mut download = Self::plain(Item::new(format!("{}.lzma", item.path), writer.finish()?));
        download.listing["contentSize"] = json!(item.bytes.len());
        Ok(download)
    }
}
