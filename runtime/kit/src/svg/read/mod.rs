//! From an SVG file's bytes to usvg's tree, within limits, and with only the game's own files and fonts.

mod expansion;
mod requests;
mod unsupported;

use std::collections::HashMap;
use std::io::Read;
use std::sync::Arc;

use footlight::custom::vector::{Bitmap, FaceQuery, VectorFiles};
use footlight::{Error, Result};
use footlight_markup::{Code, Source};
use resvg::usvg::{self, ImageKind, Tree, roxmltree};

use self::expansion::{Budget, MAX_DEPTH, Weight};
use self::requests::{ImageName, Request, Requests};
use super::Warnings;
use crate::xml_depth::check_depth;

const MAX_FILE_BYTES: usize = 64 << 20;
const MAX_XML_NODES: u32 = 2_000_000;
/// The most pixels in all of a drawing's bitmaps.
const MAX_PIXELS: u64 = 64 << 20;
/// How many drawings can be within each other, as images.
const MAX_NESTING: usize = 3;
/// How often a file is converted. Each time but the last asks for images, fonts, or fonts for what those lack.
const MAX_PASSES: usize = 5;
/// What a browser gives text that has no size.
const FONT_SIZE: f32 = 16.0;

pub(super) struct Drawing {
    pub tree: Tree,
    pub bitmaps: Bitmaps,
    pub warnings: Warnings,
}

/// The pixels of a drawing's images, by the addresses of their files' bytes, which are kept for that.
#[derive(Default)]
pub(super) struct Bitmaps(HashMap<usize, (Arc<Vec<u8>>, Bitmap)>);

impl Bitmaps {
    pub fn of(&self, image: &ImageKind) -> Option<&Bitmap> {
        let (file, _) = file_of(image)?;
        self.0.get(&Arc::as_ptr(file).addr()).map(|(_, bitmap)| bitmap)
    }
}

/// The bytes of an image that is not a drawing, and the ending of its format.
pub(super) fn file_of(image: &ImageKind) -> Option<(&Arc<Vec<u8>>, &'static str)> {
    match image {
        ImageKind::PNG(file) => Some((file, "png")),
        ImageKind::JPEG(file) => Some((file, "jpg")),
        ImageKind::GIF(file) => Some((file, "gif")),
        ImageKind::WEBP(file) => Some((file, "webp")),
        ImageKind::SVG(_) => None,
    }
}

pub(super) fn read(bytes: &[u8], files: &dyn VectorFiles) -> Result<Drawing> {
    let mut reader = Reader {
        files,
        bitmaps: Bitmaps::default(),
        warnings: Warnings::default(),
        budget: Budget::default(),
        pixels: 0,
    };
    let (tree, _) = reader.tree(bytes, 0)?;
    Ok(Drawing { tree, bitmaps: reader.bitmaps, warnings: reader.warnings })
}

/// A file's text, unzipped if need be.
fn text_of(bytes: &[u8]) -> Result<String> {
    let mut unzipped = Vec::new();
    let is_zipped = bytes.starts_with(&[0x1F, 0x8B]);
    if is_zipped {
        let mut decoder = flate2::read::GzDecoder::new(bytes).take(MAX_FILE_BYTES as u64 + 1);
        decoder
            .read_to_end(&mut unzipped)
            .map_err(|error| Error::new(format!("its compression is damaged: {error}")))?;
    }
    let bytes = if is_zipped { &unzipped } else { bytes };
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Error::new(format!("it is over the limit of {} MiB", MAX_FILE_BYTES >> 20)));
    }
    let source = Source::decode("", bytes);
    // XML allows nothing before its declaration, and nothing is lost with a blank line there but the count of lines.
    let text = Some(source.text().trim_start()).filter(|text| text.starts_with("<?xml")).unwrap_or(source.text());
    Ok(without_wide_colors(text))
}

/// Figma follows a colour in sRGB with one such as `fill:color(display-p3 1 0 0)`, which usvg would draw in black.
fn without_wide_colors(mut text: &str) -> String {
    let mut kept = String::with_capacity(text.len());
    while let Some((before, after)) = text.split_once(":color(display-p3")
        && let Some((_, rest)) = after.split_once(')')
    {
        kept.push_str(before.trim_end_matches(|it: char| it.is_ascii_lowercase() || it == '-'));
        text = rest.strip_prefix(';').unwrap_or(rest);
    }
    kept + text
}

fn parse_xml(text: &str) -> Result<roxmltree::Document<'_>> {
    if text.trim().is_empty() {
        return Err(Error::new("the file is empty"));
    }
    check_depth(text)?;
    expansion::check_entities(text)?;
    let options = roxmltree::ParsingOptions { allow_dtd: true, nodes_limit: MAX_XML_NODES, ..Default::default() };
    let document = roxmltree::Document::parse_with_options(text, options).map_err(|error| match error {
        roxmltree::Error::NodesLimitReached => {
            Error::new(format!("it is over the limit of {MAX_XML_NODES} nodes of XML"))
        }
        _ => Error::new(format!("its XML is damaged: {error}")),
    })?;
    match document.root_element().tag_name().name() {
        "svg" => Ok(document),
        other => Err(Error::new(format!("it is not an SVG drawing: its root is `{other:.40}`"))),
    }
}

struct Reader<'a> {
    files: &'a dyn VectorFiles,
    bitmaps: Bitmaps,
    warnings: Warnings,
    budget: Budget,
    pixels: u64,
}

impl Reader<'_> {
    /// `nesting` is how many drawings this one is an image within.
    fn tree(&mut self, bytes: &[u8], nesting: usize) -> Result<(Tree, Weight)> {
        let text = text_of(bytes)?;
        let document = parse_xml(&text)?;
        let weight = expansion::weigh(&document)?;
        self.budget.spend(weight)?;
        unsupported::warn_of(&document, &mut self.warnings);

        let options = usvg::Options {
            font_family: "sans-serif".to_owned(),
            font_size: FONT_SIZE,
            max_depth: 2 * MAX_DEPTH as u32,
            ..usvg::Options::default()
        };
        let mut requests = Requests::default();
        let mut passes = 0;
        loop {
            let tree = Tree::from_xmltree(&document, &options, &requests.resolvers()).map_err(|error| match error {
                usvg::Error::InvalidSize => Error::new("its `width`, `height` or `viewBox` gives it no size"),
                other => Error::new(format!("it is not a usable SVG drawing: {other}")),
            })?;
            let (unanswered, copied) = requests.take();
            passes += 1;
            if unanswered.is_empty() || passes == MAX_PASSES {
                self.budget.spend(copied)?;
                return Ok((tree, weight));
            }
            for request in unanswered {
                self.answer(request, nesting, &mut requests)?;
            }
        }
    }

    fn answer(&mut self, request: Request, nesting: usize, requests: &mut Requests) -> Result<()> {
        match request {
            Request::Face(query) => {
                let face = self.files.face(&query);
                if face.as_ref().is_none_or(|face| face.is_stand_in) {
                    self.warnings.add(Code::MissingFont, missing_font(&query));
                }
                requests.give_face(query, face);
            }
            Request::Image(name) => {
                let image = self.image(&name, nesting).inspect_err(|why| {
                    self.warnings.add(Code::MissingAsset, format!("{name} is not drawn: {why}"));
                });
                if self.pixels > MAX_PIXELS {
                    return Err(Error::new(format!(
                        "its images are over the limit of {} million pixels",
                        MAX_PIXELS >> 20
                    )));
                }
                requests.give_image(name, image.ok());
            }
        }
        Ok(())
    }

    fn image(&mut self, name: &ImageName, nesting: usize) -> Result<(ImageKind, Weight)> {
        let file = match name {
            ImageName::Embedded(file) => file.clone(),
            ImageName::Linked(_) if nesting > 0 => return Err(Error::new("a drawing within another reads no files")),
            ImageName::Linked(uri) => Arc::new(self.files.read(uri)?),
        };
        let kind = match file[..] {
            [0x89, b'P', b'N', b'G', ..] => ImageKind::PNG,
            [0xFF, 0xD8, ..] => ImageKind::JPEG,
            [b'G', b'I', b'F', ..] => ImageKind::GIF,
            [b'R', b'I', b'F', b'F', ..] => ImageKind::WEBP,
            [b'B', b'M', ..] => return Err(Error::new("a drawing's images are PNG, JPEG, GIF, WebP or SVG")),
            _ if nesting == MAX_NESTING => return Err(Error::new(format!("drawings nest at most {MAX_NESTING} deep"))),
            _ => return self.tree(&file, nesting + 1).map(|(tree, weight)| (ImageKind::SVG(tree), weight)),
        };
        let bitmap = self.files.decode(&file)?;
        self.pixels += u64::from(bitmap.width()) * u64::from(bitmap.height());
        self.bitmaps.0.insert(Arc::as_ptr(&file).addr(), (file.clone(), bitmap));
        Ok((kind(file), Weight::default()))
    }
}

fn missing_font(query: &FaceQuery) -> String {
    match query.character {
        Some(character) => format!("no font has the character U+{:04X}; ship one that does", u32::from(character)),
        None => format!(
            "the font `{:.80}` is not there, so another stands in; put its file in the game's folder",
            query.families.join(", ")
        ),
    }
}
