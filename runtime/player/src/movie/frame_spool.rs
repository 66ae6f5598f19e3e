//! The frames of a movie, as the part of each that has changed. They wait in a scratch file, because an encoder
//! must know them all before it writes the first.

use std::fs::File;
use std::io::{Read, Seek, Write};
use std::ops::Range;

use footlight::{Picture, Result};

/// Red, green, blue and straight alpha.
pub type Pixel = [u8; 4];

/// A frame that stays longer is stored again, so that its time fits each format's 16 bits.
const MAX_FRAME_SECS: u16 = 60;

pub struct FrameSpool {
    pub width: usize,
    pub height: usize,
    pub fps: u16,
    frames: Vec<Frame>,
    file: File,
    last: Vec<Pixel>,
}

#[derive(Clone)]
pub struct Frame {
    /// The rectangle outside which it is the same as the frame before. It is never empty.
    pub columns: Range<usize>,
    pub rows: Range<usize>,
    /// How many frames' time it stays for.
    pub duration: u16,
}

impl Frame {
    /// The least rectangle that holds each pixel that `differs`, by its index in a picture.
    pub fn bounding(within: &Self, width: usize, differs: impl Fn(usize) -> bool) -> Option<Self> {
        let mut found: Option<Self> = None;
        for y in within.rows.clone() {
            let Some(left) = within.columns.clone().find(|x| differs(y * width + x)) else { continue };
            let right = within.columns.clone().rfind(|x| differs(y * width + x)).unwrap_or(left) + 1;
            let frame = found.get_or_insert(Self { columns: left..right, rows: y..y, duration: within.duration });
            frame.columns = frame.columns.start.min(left)..frame.columns.end.max(right);
            frame.rows.end = y + 1;
        }
        found
    }

    /// One pixel, for a frame in which nothing changes.
    pub fn single_pixel(duration: u16) -> Self {
        Self { columns: 0..1, rows: 0..1, duration }
    }

    /// The indices of each of its rows in a picture.
    pub fn spans(&self, width: usize) -> impl Iterator<Item = Range<usize>> {
        self.rows.clone().map(move |y| y * width + self.columns.start..y * width + self.columns.end)
    }
}

impl FrameSpool {
    pub fn start(first: &Picture, fps: u16) -> Result<Self> {
        let width = first.width() as usize;
        let height = first.height() as usize;
        let last = first.rgba().as_chunks().0.to_vec();
        let mut spool = Self { width, height, fps, frames: Vec::new(), file: tempfile::tempfile()?, last };
        spool.store(spool.whole(1))?;
        Ok(spool)
    }

    pub fn whole(&self, duration: u16) -> Frame {
        Frame { columns: 0..self.width, rows: 0..self.height, duration }
    }

    pub fn len(&self) -> usize {
        self.frames.len()
    }

    /// A picture of another size, from a recording whose window was resized, is cut or padded with black.
    pub fn add(&mut self, picture: &Picture) -> Result<()> {
        let mut pixels = vec![[0, 0, 0, 255]; self.last.len()];
        let rows = picture.rgba().as_chunks().0.chunks(picture.width() as usize);
        for (to, from) in pixels.chunks_mut(self.width).zip(rows) {
            let width = to.len().min(from.len());
            to[..width].copy_from_slice(&from[..width]);
        }
        let changed = Frame::bounding(&self.whole(1), self.width, |at| pixels[at] != self.last[at]);
        self.last = pixels;
        match (changed, self.frames.last_mut()) {
            (None, Some(last)) if last.duration < MAX_FRAME_SECS * self.fps => last.duration += 1,
            (changed, _) => self.store(changed.unwrap_or(Frame::single_pixel(1)))?,
        }
        Ok(())
    }

    fn store(&mut self, frame: Frame) -> Result<()> {
        let rows: Vec<_> = frame.spans(self.width).map(|span| self.last[span].as_flattened()).collect();
        self.file.write_all(&rows.concat())?;
        self.frames.push(frame);
        Ok(())
    }

    /// Calls `visit` for each frame, with the whole picture before it (none for the first) and after it.
    pub fn for_each_frame(
        &self,
        mut visit: impl FnMut(&Frame, Option<&[Pixel]>, &[Pixel]) -> Result<()>,
    ) -> Result<()> {
        let mut file = &self.file;
        file.rewind()?;
        let mut before = self.last.clone();
        let mut after = self.last.clone();
        for (number, frame) in self.frames.iter().enumerate() {
            for span in frame.spans(self.width) {
                file.read_exact(after[span].as_flattened_mut())?;
            }
            visit(frame, (number > 0).then_some(&before), &after)?;
            for span in frame.spans(self.width) {
                before[span.clone()].copy_from_slice(&after[span]);
            }
        }
        Ok(())
    }
}
