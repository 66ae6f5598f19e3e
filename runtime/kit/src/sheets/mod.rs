//! Images with frames, animations and slices: Aseprite's files, and JSON sprite sheets.

mod aseprite;
mod json;
mod tags;

use footlight::{Error, MAX_IMAGE_SIDE, Result, Types};

/// The most pixels in all the frames of a sheet.
const MAX_PIXELS: u64 = 64 << 20;

pub(crate) fn register(types: &mut Types) {
    types.image_format(&["aseprite", "ase"], |bytes, _| aseprite::decode(bytes));
    types.image_format(&["json"], json::decode);
}

/// Refuses frames of these sizes, if there are none or they are too large, before their memory is taken.
fn check_size(sizes: impl Iterator<Item = (u32, u32)>) -> Result<()> {
    let mut pixels = 0;
    for (width, height) in sizes {
        if !(1..=MAX_IMAGE_SIDE).contains(&width) || !(1..=MAX_IMAGE_SIDE).contains(&height) {
            return Err(Error::new(format!(
                "a frame is from 1 to {MAX_IMAGE_SIDE} pixels a side, not {width} by {height}"
            )));
        }
        pixels += u64::from(width) * u64::from(height);
    }
    match pixels {
        0 => Err(Error::new("it has no frames")),
        1..=MAX_PIXELS => Ok(()),
        _ => Err(Error::new(format!("its frames are over the limit of {} million pixels", MAX_PIXELS >> 20))),
    }
}
