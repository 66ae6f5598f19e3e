//! Reads the little-endian fields of an Aseprite file.

use std::io::Read;

use footlight::{Error, Result};

/// What is left to read.
pub(super) struct Bytes<'a>(pub &'a [u8]);

fn cut_short() -> Error {
    Error::new("it is cut short or damaged")
}

impl<'a> Bytes<'a> {
    pub fn take(&mut self, count: usize) -> Result<&'a [u8]> {
        self.0.split_off(..count).ok_or_else(cut_short)
    }

    pub fn skip(&mut self, count: usize) -> Result<()> {
        self.take(count).map(drop)
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N]> {
        self.take(N)?.try_into().map_err(|_| cut_short())
    }

    pub fn u8(&mut self) -> Result<u8> {
        self.array().map(u8::from_le_bytes)
    }

    pub fn u16(&mut self) -> Result<u16> {
        self.array().map(u16::from_le_bytes)
    }

    pub fn i16(&mut self) -> Result<i16> {
        self.array().map(i16::from_le_bytes)
    }

    pub fn u32(&mut self) -> Result<u32> {
        self.array().map(u32::from_le_bytes)
    }

    pub fn i32(&mut self) -> Result<i32> {
        self.array().map(i32::from_le_bytes)
    }

    pub fn string(&mut self) -> Result<String> {
        let length = self.u16()?;
        Ok(String::from_utf8_lossy(self.take(length.into())?).into_owned())
    }

    /// The rest of a frame or chunk, which starts with its whole size.
    pub fn block(&mut self) -> Result<Self> {
        let size = self.u32()?.checked_sub(4).ok_or_else(cut_short)?;
        self.take(size as usize).map(Self)
    }
}

/// The first `length` bytes that some zlib data holds.
pub(super) fn inflate(packed: &[u8], length: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = flate2::bufread::ZlibDecoder::new(packed).take(length as u64).read_to_end(&mut bytes);
    if read.is_ok_and(|count| count == length) { Ok(bytes) } else { Err(Error::new("its pixels are damaged")) }
}
