//! An animated PNG, which keeps every pixel exactly.

use footlight::{Error, Result};
use indicatif::ProgressBar;
use png::{BitDepth, BlendOp, ColorType, Compression, Encoder};

use super::frame_spool::FrameSpool;

pub fn encode(spool: &FrameSpool, bar: &ProgressBar) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, spool.width as u32, spool.height as u32);
    encoder.set_color(ColorType::Rgba);
    encoder.set_depth(BitDepth::Eight);
    encoder.set_compression(Compression::High);
    encoder.set_animated(spool.len() as u32, 0).map_err(Error::new)?;
    let mut writer = encoder.write_header().map_err(Error::new)?;
    spool.for_each_frame(|frame, before, after| {
        let indices = || frame.spans(spool.width).flatten();
        // An opaque frame can be laid over the last, and then what has not changed costs almost nothing.
        let under = before.filter(|_| indices().all(|at| after[at][3] == 255));
        let is_kept = |at: usize| under.is_some_and(|under| under[at] == after[at]);
        let pixels: Vec<_> = indices().map(|at| if is_kept(at) { [0; 4] } else { after[at] }).collect();
        bar.inc(1);
        (writer.reset_frame_position())
            .and_then(|()| writer.set_frame_dimension(frame.columns.len() as u32, frame.rows.len() as u32))
            .and_then(|()| writer.set_frame_position(frame.columns.start as u32, frame.rows.start as u32))
            .and_then(|()| writer.set_frame_delay(frame.duration, spool.fps))
            .and_then(|()| writer.set_blend_op(if under.is_some() { BlendOp::Over } else { BlendOp::Source }))
            .and_then(|()| writer.write_image_data(pixels.as_flattened()))
            .map_err(Error::new)
    })?;
    writer.finish().map_err(Error::new)?;
    Ok(bytes)
}
