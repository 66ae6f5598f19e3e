//! Bitmap fonts in AngelCode's BMFont format.

mod binary;
mod glyph_pixels;
mod text;

use std::collections::BTreeMap;

use footlight_display::Bitmap;

use self::glyph_pixels::Page;
use crate::model::{Error, Result};

const MAX_FILE_BYTES: usize = 16 << 20;
const MAX_PAGES: usize = 256;
/// The most pixels in all the pages, and in all the glyphs.
const MAX_PIXELS: u64 = 64 << 20;
/// A face numbers its glyphs in 16 bits.
const MAX_GLYPHS: usize = 65_000;
/// The largest size, and side of a glyph, in pixels.
const MAX_SIZE: i32 = 1024;

/// What each of the format's three forms says.
#[derive(Default)]
struct Description {
    /// Negative if it is the height of the letters, and not of their cells.
    size: i32,
    line_height: i32,
    base: i32,
    /// Whether each channel of a page holds other glyphs.
    is_packed: bool,
    pages: BTreeMap<i32, String>,
    characters: Vec<Character>,
    /// The first character, the second, and the pixels that are added between them.
    kernings: Vec<[i32; 3]>,
}

struct Character {
    id: i32,
    corner: [i32; 2],
    size: [i32; 2],
    /// From the pen at the top of the line to its corner.
    offset: [i32; 2],
    advance: i32,
    page: i32,
    /// 1 is blue, 2 green, 4 red and 8 alpha.
    channels: i32,
}

pub(crate) struct BitmapFont {
    /// The `FontSize` at which it is drawn pixel for pixel.
    pub size: u16,
    pub line_height: i16,
    /// How far the baseline is below the top of a line.
    pub base: i16,
    /// In the order of their characters.
    pub glyphs: Vec<BitmapGlyph>,
    /// The pixels that are added between two glyphs, by their places in `glyphs`.
    pub kernings: BTreeMap<[u16; 2], i16>,
    /// Whether its glyphs have colours of their own. If not, they are white.
    pub is_colored: bool,
}

pub(crate) struct BitmapGlyph {
    pub character: char,
    /// A space has none.
    pub bitmap: Option<Bitmap>,
    /// From the pen on the baseline to the bitmap's corner.
    pub offset: [i32; 2],
    pub advance: i16,
}

/// The file that a `FontFamily` names, if that is a bitmap font. A family's name may follow it, as for other fonts.
pub(crate) fn bitmap_font_file(family: &str) -> Option<&str> {
    let file = family.split_once('#').map_or(family, |(file, _)| file).trim();
    let (_, ending) = file.rsplit_once('.')?;
    ["fnt", "xml"].iter().any(|own| own.eq_ignore_ascii_case(ending)).then_some(file)
}

fn within_size(what: &str, pixels: i32) -> Result<i16> {
    match pixels {
        _ if pixels.unsigned_abs() <= 2 * MAX_SIZE.unsigned_abs() => Ok(pixels as i16),
        _ => Err(Error::new(format!("{what} is {pixels} pixels, which is over the limit of {}", 2 * MAX_SIZE))),
    }
}

impl Description {
    fn parse(bytes: &[u8]) -> Result<Self> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(Error::new(format!("it is over the limit of {} MiB", MAX_FILE_BYTES >> 20)));
        }
        let description = if bytes.starts_with(b"BMF") { binary::parse(bytes)? } else { text::parse(bytes)? };
        let area = |it: &Character| u64::from(it.size[0].unsigned_abs()) * u64::from(it.size[1].unsigned_abs());
        let why = if description.line_height <= 0 {
            "it is not a BMFont file: it gives no `lineHeight`".to_owned()
        } else if description.characters.is_empty() {
            "it has no characters".to_owned()
        } else if description.size.unsigned_abs() > MAX_SIZE.unsigned_abs() {
            format!("its size is over the limit of {MAX_SIZE} pixels")
        } else if description.pages.len() > MAX_PAGES || description.characters.len() > MAX_GLYPHS {
            format!("it is over the limit of {MAX_PAGES} pages or {MAX_GLYPHS} characters")
        } else if description.characters.iter().map(area).fold(0, u64::saturating_add) > MAX_PIXELS {
            format!("its characters are over the limit of {} million pixels", MAX_PIXELS >> 20)
        } else {
            return Ok(description);
        };
        Err(Error::new(why))
    }

    fn read_pages(&self, read: impl Fn(&str) -> Result<Vec<u8>>) -> Result<BTreeMap<i32, Page>> {
        let mut pages = BTreeMap::new();
        let mut pixels = 0;
        for (&id, file) in &self.pages {
            let page = Page::decode(&read(file)?).map_err(|why| Error::new(format!("in its page `{file}`: {why}")))?;
            pixels += page.area();
            if pixels > MAX_PIXELS {
                return Err(Error::new(format!("its pages are over the limit of {} million pixels", MAX_PIXELS >> 20)));
            }
            pages.insert(id, page);
        }
        Ok(pages)
    }
}

impl BitmapFont {
    /// `read` gives the bytes of a page.
    pub fn decode(bytes: &[u8], read: impl Fn(&str) -> Result<Vec<u8>>) -> Result<Self> {
        let description = Description::parse(bytes)?;
        let pages = description.read_pages(read)?;
        let line_height = within_size("its line height", description.line_height)?;
        let base = within_size("its base", description.base)?;
        // An id of -1 is the picture of a missing character, for which other fonts stand in.
        let to_char = |id: i32| char::from_u32(id.try_into().ok()?);
        let characters: BTreeMap<_, _> =
            description.characters.iter().filter_map(|it| Some((to_char(it.id)?, it))).collect();

        let mut pictures = Vec::new();
        for character in characters.values() {
            let faulty = |why| Error::new(format!("the character {} {why}", character.id));
            pictures.push(glyph_pixels::cut(character, &pages, description.is_packed).map_err(faulty)?);
        }
        let is_colored = !glyph_pixels::whiten_if_plain(&mut pictures);
        let mut glyphs = Vec::new();
        for ((&character, own), picture) in characters.iter().zip(pictures) {
            let [x, y] = own.offset.map(|pixels| within_size("an offset", pixels).map(i32::from));
            glyphs.push(BitmapGlyph {
                character,
                bitmap: picture.map(|it| Bitmap::straight(it.width(), it.height(), it.into_raw())),
                offset: [x?, y? - i32::from(base)],
                advance: within_size("an advance", own.advance)?,
            });
        }

        let place = |id| Some(glyphs.binary_search_by_key(&to_char(id)?, |glyph| glyph.character).ok()? as u16);
        let mut kernings = BTreeMap::new();
        for &[first, second, amount] in &description.kernings {
            if let Some((first, second)) = place(first).zip(place(second)) {
                kernings.insert([first, second], within_size("a kerning", amount)?);
            }
        }
        let size = if description.size == 0 { description.line_height.min(MAX_SIZE) } else { description.size.abs() };
        Ok(Self { size: size as u16, line_height, base, glyphs, kernings, is_colored })
    }
}
