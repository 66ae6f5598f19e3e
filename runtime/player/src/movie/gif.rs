//! A GIF with one palette for all its frames, so that nothing flickers and a frame holds only what has changed.

use footlight::{Error, Result};
use gif::{DisposalMethod, Encoder, Repeat};
use indicatif::ProgressBar;

use super::frame_spool::{Frame, FrameSpool, Pixel};
use super::palette::{CLEAR, Histogram};

pub fn encode(spool: &FrameSpool, bar: &ProgressBar) -> Result<Vec<u8>> {
    let width = spool.width;
    let is_clear = |pixel: Pixel| pixel[3] < 128;
    let mut histogram = Histogram::default();
    let mut has_transparency = false;
    spool.for_each_frame(|frame, before, after| {
        for at in frame.spans(width).flatten().filter(|&at| before.is_none_or(|before| before[at] != after[at])) {
            if is_clear(after[at]) { has_transparency = true } else { histogram.add(after[at]) }
        }
        Ok(())
    })?;
    let mut palette = histogram.palette();

    let mut encoder =
        Encoder::new(Vec::new(), width as u16, spool.height as u16, &palette.bytes()).map_err(Error::new)?;
    encoder.set_repeat(Repeat::Infinite).map_err(Error::new)?;
    let mut shown = vec![CLEAR; width * spool.height];
    let mut next = vec![CLEAR; width * spool.height];
    // Delays are hundredths of a second. Rounding each frame's end, and not its length, keeps the total right.
    let hundredths = |frames: u64| (frames * 100 + u64::from(spool.fps / 2)) / u64::from(spool.fps);
    let mut elapsed = 0;
    spool.for_each_frame(|frame, before, after| {
        for at in frame.spans(width).flatten().filter(|&at| before.is_none_or(|before| before[at] != after[at])) {
            next[at] = if is_clear(after[at]) { CLEAR } else { palette.index(after[at], at % width, at / width) };
        }
        // A frame cannot clear a pixel of the one under it, so with transparency each is drawn whole on a cleared picture.
        let part = match has_transparency {
            true => spool.whole(frame.duration),
            false => {
                Frame::bounding(frame, width, |at| next[at] != shown[at]).unwrap_or(Frame::single_pixel(frame.duration))
            }
        };
        let start = hundredths(elapsed);
        elapsed += u64::from(frame.duration);
        let packed = |leaves_out_same: bool| {
            let index = |at: usize| if leaves_out_same && next[at] == shown[at] { CLEAR } else { next[at] };
            let mut packed = gif::Frame {
                delay: (hundredths(elapsed) - start) as u16,
                dispose: if has_transparency { DisposalMethod::Background } else { DisposalMethod::Keep },
                transparent: Some(CLEAR),
                left: part.columns.start as u16,
                top: part.rows.start as u16,
                width: part.columns.len() as u16,
                height: part.rows.len() as u16,
                buffer: part.spans(width).flatten().map(index).collect(),
                ..Default::default()
            };
            packed.make_lzw_pre_encoded();
            packed
        };
        // Leaving out what is the same usually packs better, but not when the whole picture scrolls.
        let plain = packed(false);
        let sparse = (!has_transparency).then(|| packed(true));
        let best = sparse.filter(|sparse| sparse.buffer.len() < plain.buffer.len()).unwrap_or(plain);
        for span in part.spans(width) {
            shown[span.clone()].copy_from_slice(&next[span]);
        }
        bar.inc(1);
        encoder.write_lzw_pre_encoded_frame(&best).map_err(Error::new)
    })?;
    encoder.into_inner().map_err(Error::new)
}
