//! BMFont's binary form, version 3: blocks of little-endian fields.

use super::{Character, Description};
use crate::model::{Error, Result};

const INFO: u8 = 1;
const COMMON: u8 = 2;
const PAGES: u8 = 3;
const CHARACTERS: u8 = 4;
const KERNINGS: u8 = 5;
/// The format's documentation numbers bits from the highest, and tools have read that both ways.
const IS_PACKED: u8 = 0x81;

pub(super) fn parse(bytes: &[u8]) -> Result<Description> {
    let blocks = bytes.strip_prefix(b"BMF\x03");
    let blocks = blocks.ok_or_else(|| Error::new("only version 3 of BMFont's binary form is read"))?;
    read_blocks(blocks).ok_or_else(|| Error::new("it is cut short or damaged"))
}

fn read_blocks(mut rest: &[u8]) -> Option<Description> {
    let mut description = Description::default();
    while let Some(&kind) = rest.split_off_first() {
        let length = u32::from_le_bytes(take(&mut rest)?);
        let mut block = rest.split_off(..length as usize)?;
        match kind {
            INFO => description.size = signed(&mut block)?,
            COMMON => {
                description.line_height = unsigned(&mut block)?;
                description.base = unsigned(&mut block)?;
                let [.., flags]: [u8; 7] = take(&mut block)?;
                description.is_packed = flags & IS_PACKED != 0;
            }
            PAGES => {
                let names = block.split(|&byte| byte == 0).filter(|name| !name.is_empty());
                description.pages = (0..).zip(names.map(|name| String::from_utf8_lossy(name).into_owned())).collect();
            }
            CHARACTERS => {
                while !block.is_empty() {
                    description.characters.push(character(&mut block)?);
                }
            }
            KERNINGS => {
                while !block.is_empty() {
                    description.kernings.push([id(&mut block)?, id(&mut block)?, signed(&mut block)?]);
                }
            }
            _ => {}
        }
    }
    Some(description)
}

fn character(block: &mut &[u8]) -> Option<Character> {
    Some(Character {
        id: id(block)?,
        corner: [unsigned(block)?, unsigned(block)?],
        size: [unsigned(block)?, unsigned(block)?],
        offset: [signed(block)?, signed(block)?],
        advance: signed(block)?,
        page: u8::from_le_bytes(take(block)?).into(),
        channels: u8::from_le_bytes(take(block)?).into(),
    })
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Option<[u8; N]> {
    bytes.split_off(..N)?.try_into().ok()
}

fn id(bytes: &mut &[u8]) -> Option<i32> {
    take(bytes).map(i32::from_le_bytes)
}

fn signed(bytes: &mut &[u8]) -> Option<i32> {
    take(bytes).map(i16::from_le_bytes).map(i32::from)
}

fn unsigned(bytes: &mut &[u8]) -> Option<i32> {
    take(bytes).map(u16::from_le_bytes).map(i32::from)
}
