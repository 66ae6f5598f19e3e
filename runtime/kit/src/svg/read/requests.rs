//! The images and fonts that usvg asks for as it converts a file.
//!
//! Its resolvers must be `Sync`, and the game's assets are not. So these only note what they cannot give, and the file
//! is converted again once that has been fetched.

use std::collections::{HashMap, HashSet};
use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use footlight::custom::vector::{Face, FaceQuery};
use resvg::usvg::{self, FontData, FontFamily, FontKey, FontStretch, FontStyle, ImageKind};

use super::expansion::Weight;

/// The most images and faces that one pass asks for.
const MAX_REQUESTS: usize = 10_000;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum ImageName {
    Linked(String),
    Embedded(Arc<Vec<u8>>),
}

impl fmt::Display for ImageName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Linked(uri) => write!(f, "the image `{uri:.200}`"),
            Self::Embedded(_) => f.write_str("an embedded image"),
        }
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Request {
    Image(ImageName),
    Face(FaceQuery),
}

#[derive(Default)]
pub(super) struct Requests {
    images: HashMap<ImageName, Option<(ImageKind, Weight)>>,
    keys: HashMap<FaceQuery, Option<FontKey>>,
    /// By their keys.
    faces: Vec<Face>,
    pass: Mutex<Pass>,
}

#[derive(Default)]
struct Pass {
    /// In the order in which they were first made.
    unanswered: Vec<Request>,
    seen: HashSet<Request>,
    /// Of all the copies of drawings that are images.
    copied: Weight,
}

impl Requests {
    pub fn resolvers(&self) -> usvg::Resolvers<'_> {
        let image_href = usvg::ImageHrefResolver {
            resolve_data: Box::new(|_, file, _, _| self.image(ImageName::Embedded(file))),
            resolve_string: Box::new(|uri, _, _| self.image(ImageName::Linked(uri.to_owned()))),
        };
        usvg::Resolvers { image_href, font: self }
    }

    /// What the last pass has asked for in vain, and the weight of the drawings that it has copied.
    pub fn take(&mut self) -> (Vec<Request>, Weight) {
        let pass = std::mem::take(&mut *self.pass());
        (pass.unanswered, pass.copied)
    }

    pub fn give_image(&mut self, name: ImageName, image: Option<(ImageKind, Weight)>) {
        self.images.insert(name, image);
    }

    pub fn give_face(&mut self, query: FaceQuery, face: Option<Face>) {
        let key = face.map(|face| {
            let is_same = |other: &Face| Arc::ptr_eq(&other.file, &face.file) && other.index == face.index;
            let place = self.faces.iter().position(is_same).unwrap_or(self.faces.len());
            if place == self.faces.len() {
                self.faces.push(face);
            }
            FontKey(place as u64)
        });
        self.keys.insert(query, key);
    }

    fn pass(&self) -> MutexGuard<'_, Pass> {
        self.pass.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn note(&self, request: Request) {
        let mut pass = self.pass();
        if pass.unanswered.len() < MAX_REQUESTS && pass.seen.insert(request.clone()) {
            pass.unanswered.push(request);
        }
    }

    fn image(&self, name: ImageName) -> Option<ImageKind> {
        let Some(answer) = self.images.get(&name) else {
            self.note(Request::Image(name));
            return None;
        };
        let (image, weight) = answer.as_ref()?;
        let mut pass = self.pass();
        pass.copied = pass.copied.plus(*weight, 1);
        pass.copied.is_within_limits().then(|| image.clone())
    }

    fn key(&self, font: &usvg::Font, character: Option<char>) -> Option<FontKey> {
        let name = |family: &FontFamily| match family {
            FontFamily::Serif => "serif".to_owned(),
            FontFamily::Monospace => "monospace".to_owned(),
            FontFamily::SansSerif | FontFamily::Cursive | FontFamily::Fantasy => "sans-serif".to_owned(),
            FontFamily::Named(name) => name.clone(),
        };
        let query = FaceQuery {
            families: font.families().iter().map(name).collect(),
            weight: font.weight(),
            is_italic: font.style() != FontStyle::Normal,
            is_condensed: font.stretch() < FontStretch::Normal,
            character,
        };
        self.keys.get(&query).copied().unwrap_or_else(|| {
            self.note(Request::Face(query));
            None
        })
    }
}

impl usvg::FontResolver for Requests {
    fn select_font(&self, font: &usvg::Font) -> Option<FontKey> {
        self.key(font, None)
    }

    fn select_fallback(&self, character: char, font: &usvg::Font, _: &[FontKey]) -> Option<FontKey> {
        self.key(font, Some(character))
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        let face = self.faces.get(key.0 as usize)?;
        Some(FontData { data: face.file.clone(), index: face.index })
    }
}
