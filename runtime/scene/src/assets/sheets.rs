//! Image files in the formats that extensions add.

use std::cell::RefCell;
use std::rc::Rc;

use footlight_markup::Code;

use super::{AssetLibrary, cached};
use crate::model::builtins::{BitmapImage, Image};
use crate::model::{Bitmap, Error, ImageFormat, ImageSheet, Model, ObjectId, Problem, Value};

#[derive(Clone)]
pub(super) struct DecodedSheet {
    sheet: Rc<ImageSheet>,
    /// The paths, in lower case, of the other files that it was made from.
    pub images: Rc<[String]>,
}

impl AssetLibrary {
    /// `None` unless the file's name ends as those of an added format do.
    pub(super) fn sheet(&self, uri: &str) -> Option<Result<Rc<ImageSheet>, Problem>> {
        let format = self.formats.iter().find(|format| format.reads(uri))?;
        Some(cached(&self.sheets, uri, || self.decode_sheet(format, uri)).map(|decoded| decoded.sheet))
    }

    /// The sheet that an Image's source is, if it is one that can be read.
    pub fn sheet_of(&self, model: &Model, image: ObjectId) -> Option<Rc<ImageSheet>> {
        let bitmap_image = model.read_objects(image, Image::SOURCE).find(|&it| model.store[it].ty == BitmapImage::ID);
        let source = match bitmap_image {
            Some(source) => model.sparse(source, BitmapImage::URI_SOURCE.id),
            None => model.sparse(image, Image::SOURCE.id),
        };
        if let Value::Text(uri) = source { self.sheet(uri)?.ok() } else { None }
    }

    fn decode_sheet(&self, format: &ImageFormat, uri: &str) -> Result<DecodedSheet, Problem> {
        let folder = uri.rfind(['/', '\\']).map_or("", |at| &uri[..=at]);
        let images = RefCell::new(Vec::new());
        // Only plain images are read, so that a sheet cannot lead back to itself.
        let read_image = |name: &str| {
            let uri = format!("{folder}{}", name.replace('%', "%25"));
            images.borrow_mut().extend(self.path(&uri).map(|path| path.to_lowercase()));
            self.plain_bitmap(&uri).map(Bitmap).map_err(|problem| Error::new(problem.message()))
        };
        let unusable =
            |why: &dyn std::fmt::Display| Problem::new(Code::MissingAsset, format!("cannot use `{uri}`: {why}"));
        let sheet = (format.decode)(&self.read(uri)?, &read_image).map_err(|error| unusable(&error))?;
        if sheet.frames.is_empty() {
            return Err(unusable(&"it has no frames"));
        }
        Ok(DecodedSheet { sheet: Rc::new(sheet), images: images.into_inner().into() })
    }

    /// Decodes anew the sheets that are made from a file, and those that have failed.
    /// If one that was good now fails, it stays as it was.
    #[cfg(feature = "reload")]
    pub(super) fn renew_sheets(&self, changed: &str) -> Result<(), Problem> {
        let key = |uri: &str| self.path(uri).map(|path| path.to_lowercase()).unwrap_or_default();
        let changed = key(changed);
        let known: Vec<_> = self.sheets.borrow().clone().into_iter().collect();
        for (uri, old) in known {
            let is_affected = key(&uri) == changed || old.as_ref().is_ok_and(|old| old.images.contains(&changed));
            let format = self.formats.iter().find(|format| format.reads(&uri));
            if let Some(format) = format.filter(|_| is_affected || old.is_err()) {
                match self.decode_sheet(format, &uri) {
                    Err(problem) if is_affected => return Err(problem),
                    new => _ = self.sheets.borrow_mut().insert(uri, new),
                }
            }
        }
        Ok(())
    }
}
