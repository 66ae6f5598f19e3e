//! Writes a bitmap font's characters, advances and kerning as a TrueType face that has no outlines.
//!
//! The shaper takes that as any other font, so wrapping, carets and fallback need no code of their own.

use crate::assets::BitmapFont;

/// A face has at least 16 units to the em, and a font may be smaller than that in pixels.
const UNITS_A_PIXEL: i16 = 16;
/// The most pairs that fit the 16-bit length of a `kern` subtable.
const MAX_PAIRS: usize = 10_000;

fn units(pixels: i16) -> i16 {
    pixels.saturating_mul(UNITS_A_PIXEL)
}

/// Big-endian 16-bit fields. A 32-bit field is two.
fn fields(values: impl IntoIterator<Item = i32>) -> Vec<u8> {
    values.into_iter().flat_map(|value| (value as u16).to_be_bytes()).collect()
}

fn long_fields(values: impl IntoIterator<Item = u32>) -> Vec<u8> {
    values.into_iter().flat_map(u32::to_be_bytes).collect()
}

/// The face's glyph 0 stands for a missing character, so each of the font's own has its place plus one.
pub(super) fn metrics_face(font: &BitmapFont) -> Vec<u8> {
    let count = font.glyphs.len() as i32 + 1;
    let em = i32::from(font.size) * i32::from(UNITS_A_PIXEL);
    let ascender = units(font.base).into();
    let descender = units(font.base - font.line_height).into();
    let advances = font.glyphs.iter().map(|glyph| units(glyph.advance.max(0)).into());
    // In the order of their tags.
    let tables = [
        (b"cmap", character_map(font)),
        (b"head", fields([1, 0, 1, 0, 0, 0, 0x5F0F, 0x3CF5, 0, em].into_iter().chain([0; 17]))),
        (b"hhea", fields([1, 0, ascender, descender].into_iter().chain([0; 13]).chain([count]))),
        (b"hmtx", fields([em / 2].into_iter().chain(advances).flat_map(|advance| [advance, 0]))),
        (b"kern", kerning(font)),
        (b"maxp", fields([0, 0x5000, count])),
    ];
    let mut file = fields([1, 0, tables.len() as i32, 64, 2, 32]);
    let mut offset = file.len() + 16 * tables.len();
    for (tag, table) in &tables {
        file.extend(*tag);
        file.extend(long_fields([0, offset as u32, table.len() as u32]));
        offset += table.len().next_multiple_of(4);
    }
    for (_, table) in tables {
        file.extend(table);
        file.resize(file.len().next_multiple_of(4), 0);
    }
    file
}

/// One subtable of format 12, with a group for each character.
fn character_map(font: &BitmapFont) -> Vec<u8> {
    let count = font.glyphs.len() as u32;
    let mut table = fields([0, 1, 3, 10, 0, 12, 12, 0]);
    table.extend(long_fields([16 + 12 * count, 0, count]));
    for (number, glyph) in (1..).zip(&font.glyphs) {
        table.extend(long_fields([glyph.character.into(), glyph.character.into(), number]));
    }
    table
}

fn kerning(font: &BitmapFont) -> Vec<u8> {
    let pairs: Vec<_> = font.kernings.iter().collect();
    let mut table = fields([0, pairs.len().div_ceil(MAX_PAIRS) as i32]);
    for pairs in pairs.chunks(MAX_PAIRS) {
        let count = pairs.len() as i32;
        table.extend(fields([0, 14 + 6 * count, 1, count, 0, 0, 0]));
        for &(&[first, second], &amount) in pairs {
            table.extend(fields([i32::from(first) + 1, i32::from(second) + 1, units(amount).into()]));
        }
    }
    table
}
