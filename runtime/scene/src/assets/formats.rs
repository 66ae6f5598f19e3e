//! Files that are made from other files too: bitmap fonts, and images in the formats that extensions add.

use std::cell::RefCell;
use std::rc::Rc;

use footlight_markup::Code;

use super::{AssetLibrary, BitmapFont, cached, name_key};
use crate::model::builtins::{BitmapImage, Image};
use crate::model::{
    Bitmap, Decoder, Error, Face, FaceQuery, ImageSheet, ImageSource, Model, ObjectId, Problem, Property, Value,
    VectorFiles, VectorImage, decode_bitmap,
};

/// What such a file holds.
#[derive(Clone)]
pub(crate) enum Content {
    Sheet(Rc<ImageSheet>),
    Vector(Rc<VectorImage>),
    Font(Rc<BitmapFont>),
}

#[derive(Clone)]
pub(super) struct Decoded {
    content: Content,
    /// The [keys](name_key) of the other files that it names.
    pub named: Rc<[String]>,
}

/// Finds the fonts of a drawing's text.
pub(crate) trait FaceFinder {
    fn find(&self, query: &FaceQuery, library: &AssetLibrary) -> Option<Face>;
}

/// Reads the files that one file names, and notes which those are.
pub(crate) struct NamedFiles<'a> {
    library: &'a AssetLibrary,
    folder: &'a str,
    named: RefCell<Vec<String>>,
}

impl NamedFiles<'_> {
    fn note(&self, relative: &str) -> String {
        let is_relative = !relative.starts_with(['/', '\\']) && !relative.contains(':');
        let uri = format!("{}{relative}", if is_relative { self.folder } else { "" });
        self.named.borrow_mut().extend(self.library.path(&uri).map(|path| name_key(&path)));
        uri
    }

    /// Only plain images are read, so that a sheet cannot lead back to itself.
    fn plain_bitmap(&self, path: &str) -> Result<Bitmap, Error> {
        Ok(Bitmap(self.library.plain_bitmap(&self.note(&path.replace('%', "%25")))?))
    }
}

impl VectorFiles for NamedFiles<'_> {
    fn read(&self, uri: &str) -> Result<Vec<u8>, Error> {
        Ok(self.library.read(&self.note(uri))?)
    }

    fn decode(&self, bytes: &[u8]) -> Result<footlight_display::Bitmap, Error> {
        decode_bitmap(bytes).map(|bitmap| bitmap.0).map_err(|(_, why)| Error::new(why))
    }

    fn face(&self, query: &FaceQuery) -> Option<Face> {
        self.library.faces.as_ref()?.find(query, self.library)
    }
}

fn unusable(uri: &str, why: &dyn std::fmt::Display) -> Problem {
    Problem::new(Code::MissingAsset, format!("cannot use `{uri}`: {why}"))
}

impl AssetLibrary {
    /// `None` unless the file's name ends as those of an added format do.
    pub fn image_content(&self, uri: &str) -> Option<Result<Content, Problem>> {
        self.formats.iter().any(|format| format.reads(uri)).then(|| self.content(uri))
    }

    pub fn bitmap_font(&self, uri: &str) -> Result<Rc<BitmapFont>, Problem> {
        match self.content(uri)? {
            Content::Font(font) => Ok(font),
            _ => Err(unusable(uri, &"it is not a font")),
        }
    }

    /// The sheet that an Image's source is, if it is one that can be read.
    pub fn sheet_of(&self, model: &Model, image: ObjectId) -> Option<Rc<ImageSheet>> {
        self.sheet_in(model, image, Image::SOURCE)
    }

    /// The sheet that a property's value is, if it is one that can be read.
    pub fn sheet_in(&self, model: &Model, id: ObjectId, source: Property<ImageSource>) -> Option<Rc<ImageSheet>> {
        let value = match model.read_objects(id, source).find(|&it| model.store[it].ty == BitmapImage::ID) {
            Some(bitmap_image) => model.sparse(bitmap_image, BitmapImage::URI_SOURCE.id),
            None => model.sparse(id, source.id),
        };
        let Value::Text(uri) = value else { return None };
        if let Content::Sheet(sheet) = self.image_content(uri)?.ok()? { Some(sheet) } else { None }
    }

    /// The reader of what the file at `uri` names.
    pub fn named_by<'a>(&'a self, uri: &'a str) -> NamedFiles<'a> {
        let folder = uri.rfind(['/', '\\']).map_or("", |at| &uri[..=at]);
        NamedFiles { library: self, folder, named: RefCell::default() }
    }

    fn content(&self, uri: &str) -> Result<Content, Problem> {
        cached(&self.decoded, uri, || self.decode(uri)).map(|decoded| decoded.content)
    }

    /// Decodes a file in the added format that its name has, or else as a font.
    fn decode(&self, uri: &str) -> Result<Decoded, Problem> {
        let bytes = self.read(uri)?;
        let files = self.named_by(uri);
        let content = match self.formats.iter().find(|format| format.reads(uri)).map(|format| &format.decoder) {
            Some(Decoder::Sheet(decode)) => match decode(&bytes, &|path| files.plain_bitmap(path)) {
                Ok(sheet) if sheet.frames.is_empty() => Err(Error::new("it has no frames")),
                sheet => sheet.map(|sheet| Content::Sheet(Rc::new(sheet))),
            },
            Some(Decoder::Vector(decode)) => decode(&bytes, &files).map(|image| Content::Vector(Rc::new(image))),
            None => BitmapFont::decode(&bytes, |page| files.read(&page.replace('%', "%25")))
                .map(|font| Content::Font(Rc::new(font))),
        };
        let content = content.map_err(|error| unusable(uri, &error))?;
        Ok(Decoded { content, named: files.named.into_inner().into() })
    }

    /// Decodes anew what is made from a file, and what has failed. If one that was good now fails, it stays as it was.
    #[cfg(feature = "reload")]
    pub(super) fn renew_decoded(&self, changed: &str) -> Result<(), Problem> {
        let key = |uri: &str| self.path(uri).map(|path| name_key(&path)).unwrap_or_default();
        let changed = key(changed);
        let known: Vec<_> = self.decoded.borrow().clone().into_iter().collect();
        for (uri, old) in known {
            let is_affected = key(&uri) == changed || old.as_ref().is_ok_and(|old| old.named.contains(&changed));
            if is_affected || old.is_err() {
                match self.decode(&uri) {
                    Err(problem) if is_affected => return Err(problem),
                    new => _ = self.decoded.borrow_mut().insert(uri, new),
                }
            }
        }
        Ok(())
    }
}
