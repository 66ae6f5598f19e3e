//! Files that markup names: how they are asked for, cached, and reported when they are missing.

mod bitmap_font;
mod formats;
mod mount;

use std::cell::{Cell, RefCell};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::rc::Rc;

use footlight_markup::{Code, Source, ValueError};
use footlight_shaders::EffectShader;
use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;

pub(crate) use self::bitmap_font::{BitmapFont, bitmap_font_file};
pub(crate) use self::formats::{Content, FaceFinder};
pub use self::mount::Mount;
use footlight_display::Bitmap;

use crate::model::{ImageFormat, Problem, Result, decode_bitmap};

/// What the names of one file have in common on every system: lower case, and accents joined to their letters.
/// A Mac stores an accent as a separate mark.
pub fn name_key(name: &str) -> String {
    name.nfc().collect::<String>().to_lowercase()
}

/// Where a game's files come from: a folder, a pack, or the program itself.
pub trait Assets {
    /// The bytes of a file. The path is relative, has `/` between its parts and no `..`.
    /// Markup written on Windows may have the wrong letter case.
    fn read(&self, path: &str) -> std::io::Result<Vec<u8>>;

    /// Where a file is on the disk, if it is there. The level editor saves to that.
    fn locate(&self, _path: &str) -> Option<std::path::PathBuf> {
        None
    }

    /// The paths of all files. Without them, a component is found only beside the markup that uses it.
    fn list(&self) -> Vec<String> {
        Vec::new()
    }

    /// The files of a font family that is installed on the machine.
    fn system_font(&self, _family: &str) -> Vec<Vec<u8>> {
        Vec::new()
    }

    /// The file of an installed font that has a character.
    fn fallback_font(&self, _character: char) -> Option<Vec<u8>> {
        None
    }
}

/// No files at all.
#[derive(Clone, Copy, Debug)]
pub struct NoAssets;

impl Assets for NoAssets {
    fn read(&self, _path: &str) -> std::io::Result<Vec<u8>> {
        Err(std::io::Error::new(std::io::ErrorKind::NotFound, "the game has no folder of assets"))
    }
}

type Cache<T> = RefCell<FxHashMap<Box<str>, Result<T, Problem>>>;

/// Each asset, decoded once.
pub(crate) struct AssetLibrary {
    pub source: Rc<dyn Assets>,
    folder: String,
    /// The loaded packs, in the order of their numbers. A later one lies over an earlier.
    mounts: BTreeMap<u64, Mount>,
    bitmaps: Cache<Bitmap>,
    /// How many bytes have been decoded since unshown bitmaps were last looked for.
    newly_decoded: Cell<usize>,
    shaders: Cache<Rc<EffectShader>>,
    formats: Vec<ImageFormat>,
    decoded: Cache<formats::Decoded>,
    /// With none, the text of vector art is not drawn.
    pub faces: Option<Box<dyn FaceFinder>>,
}

impl AssetLibrary {
    pub fn new(assets: Rc<dyn Assets>, folder: &str, formats: Vec<ImageFormat>) -> Self {
        Self {
            source: assets,
            folder: folder.to_owned(),
            mounts: BTreeMap::new(),
            bitmaps: Cache::default(),
            newly_decoded: Cell::default(),
            shaders: Cache::default(),
            formats,
            decoded: Cache::default(),
            faces: None,
        }
    }

    pub fn read(&self, uri: &str) -> Result<Vec<u8>, Problem> {
        let path = self.path(uri)?;
        let packed = self.mounts.values().rev().find_map(|mount| mount.files.get(&name_key(&path)));
        packed
            .map_or_else(|| self.source.read(&path).map_err(|error| unreadable(uri, &error)), |bytes| Ok(bytes.clone()))
    }

    /// The paths of all files, in order.
    pub fn list(&self) -> Vec<String> {
        let mut paths = self.source.list();
        paths.extend(self.mounts.values().flat_map(|mount| mount.files.keys().cloned()));
        paths.sort();
        paths
    }

    /// Where an asset is on the disk, if it is there and no pack lies over it.
    pub fn locate(&self, uri: &str) -> Option<std::path::PathBuf> {
        let path = self.path(uri).ok()?;
        let is_packed = self.mounts.values().any(|mount| mount.files.contains_key(&name_key(&path)));
        self.source.locate(&path).filter(|_| !is_packed)
    }

    /// Lays a pack's files over the assets, and over those of packs with lower numbers.
    pub fn mount(&mut self, number: u64, mount: Mount) {
        self.forget_paths_of(&mount);
        self.mounts.insert(number, mount);
    }

    /// Takes a pack's files away, with all that was cached of them.
    pub fn unmount(&mut self, number: u64) {
        if let Some(mount) = self.mounts.remove(&number) {
            self.forget_paths_of(&mount);
        }
    }

    /// The path within the game's folder that markup means by `uri`.
    pub fn path(&self, uri: &str) -> Result<String, Problem> {
        resolve(&self.folder, uri).map_err(|why| unreadable(uri, &why))
    }

    /// Forgets what was made of the paths that a pack has, failures included.
    fn forget_paths_of(&mut self, mount: &Mount) {
        let stays =
            |uri: &str| !resolve(&self.folder, uri).is_ok_and(|path| mount.files.contains_key(&name_key(&path)));
        self.bitmaps.get_mut().retain(|uri, _| stays(uri));
        self.shaders.get_mut().retain(|uri, _| stays(uri));
        let named_stay = |decoded: &formats::Decoded| !decoded.named.iter().any(|it| mount.files.contains_key(it));
        self.decoded.get_mut().retain(|uri, decoded| stays(uri) && decoded.as_ref().is_ok_and(named_stay));
    }

    #[cfg(feature = "reload")]
    /// Makes anew what has been made of a file. If that fails, what was good stays.
    pub fn reload(&mut self, uri: &str) -> Result<()> {
        self.renew(&self.bitmaps, uri, Self::plain_bitmap)?;
        self.renew_decoded(uri).map_err(|problem| problem.locate(&Source::new(uri, ""), 0))?;
        self.renew(&self.shaders, uri, Self::shader)
    }

    #[cfg(feature = "reload")]
    fn renew<T>(&self, cache: &Cache<T>, uri: &str, load: fn(&Self, &str) -> Result<T, Problem>) -> Result<()> {
        let key = |uri: &str| self.path(uri).ok().map(|path| name_key(&path));
        let old: Vec<_> = cache.borrow_mut().extract_if(|other, _| key(other) == key(uri)).collect();
        let Some(Err(problem)) = old.first().map(|(spelling, _)| load(self, spelling)) else { return Ok(()) };
        cache.borrow_mut().extend(old);
        Err(problem.locate(&Source::new(uri, ""), 0).into())
    }

    /// An image file's pixels. Of a file that has frames, those are the first's, and vector art is drawn at its own size.
    pub fn bitmap(&self, uri: &str) -> Result<Bitmap, Problem> {
        match self.image_content(uri).transpose()? {
            Some(Content::Sheet(sheet)) => Ok(sheet.frames[0].0.clone()),
            Some(Content::Vector(image)) => Ok(image.bitmap().clone()),
            Some(Content::Font(_)) | None => self.plain_bitmap(uri),
        }
    }

    /// Reads an image file, so that it is ready.
    pub fn prepare_image(&self, uri: &str) -> Result<(), Problem> {
        self.image_content(uri).map_or_else(|| self.plain_bitmap(uri).map(drop), |content| content.map(drop))
    }

    fn plain_bitmap(&self, uri: &str) -> Result<Bitmap, Problem> {
        cached(&self.bitmaps, uri, || {
            let key = name_key(&self.path(uri)?);
            if let Some(bitmap) = self.mounts.values().rev().find_map(|mount| mount.bitmaps.get(&key)) {
                return Ok(bitmap.clone());
            }
            decode_bitmap(&self.read(uri)?)
                .map(|decoded| decoded.0)
                .inspect(|bitmap| self.newly_decoded.update(|bytes| bytes + bitmap.bytes().len()))
                .map_err(|(code, why)| Problem::new(code, format!("cannot use `{uri}`: {why}")))
        })
    }

    /// Lets go of the oldest bitmaps that nothing shows, beyond a budget. They are decoded again if they are wanted.
    pub fn forget_unshown_bitmaps(&mut self) {
        const BUDGET: usize = 128 << 20;
        if self.newly_decoded.get() < BUDGET / 8 {
            return;
        }
        self.newly_decoded.set(0);
        let bitmaps = self.bitmaps.get_mut();
        let unshown = bitmaps.values().flatten().filter(|bitmap| !bitmap.is_shared());
        let mut newest_first: Vec<_> = unshown.map(|bitmap| (Reverse(bitmap.id()), bitmap.bytes().len())).collect();
        newest_first.sort_unstable();
        let mut kept = 0;
        let over_budget = newest_first.iter().find(|(_, bytes)| {
            kept += bytes;
            kept > BUDGET
        });
        if let Some(&(Reverse(newest), _)) = over_budget {
            bitmaps.retain(|_, bitmap| !bitmap.as_ref().is_ok_and(|it| it.id() <= newest && !it.is_shared()));
        }
    }

    pub fn shader(&self, uri: &str) -> Result<Rc<EffectShader>, Problem> {
        cached(&self.shaders, uri, || {
            let source = Source::decode(uri, &self.read(uri)?);
            let locate = |message, offset| {
                Problem::Within(ValueError::new(message).locate(Code::InvalidShader, &source, offset))
            };
            EffectShader::compile(source.text()).map(Rc::new).map_err(|error| locate(error.message, error.offset))
        })
    }
}

pub(crate) fn unreadable(uri: &str, why: &dyn std::fmt::Display) -> Problem {
    Problem::new(Code::MissingAsset, format!("cannot read `{uri}`: {why}"))
}

fn cached<T: Clone>(cache: &Cache<T>, uri: &str, load: impl FnOnce() -> Result<T, Problem>) -> Result<T, Problem> {
    let known = cache.borrow().get(uri).cloned();
    known.unwrap_or_else(|| {
        let loaded = load();
        cache.borrow_mut().insert(uri.into(), loaded.clone());
        loaded
    })
}

/// The path within the game's folder that markup in `folder` means by `uri`.
pub(crate) fn resolve(folder: &str, uri: &str) -> Result<String, &'static str> {
    let decoded = percent_encoding::percent_decode_str(uri.trim()).decode_utf8_lossy().replace('\\', "/");
    let packed =
        decoded.strip_prefix("pack://").and_then(|rest| rest.split_once(",,,")).map_or(&*decoded, |(_, path)| path);
    const COMPONENT: &str = ";component/";
    let (start, path) = match packed.to_ascii_lowercase().find(COMPONENT) {
        Some(at) => ("", &packed[at + COMPONENT.len()..]),
        None if packed.contains(':') || packed.starts_with("//") => return Err("URLs and drives are not read"),
        None => packed.strip_prefix('/').map_or((folder, packed), |path| ("", path)),
    };
    let mut parts = Vec::new();
    for part in start.split('/').chain(path.split('/')) {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop().ok_or("it is outside the game's folder; `--assets DIR` names another")?),
            _ if part.contains(':') => return Err("URLs and drives are not read"),
            _ => parts.push(part),
        }
    }
    Ok(parts.join("/"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paths_are_read_as_silverlight_projects_write_them() {
        let cases = [
            (r"art\red%20ship.png", "levels/art/red ship.png"),
            ("../a.png", "a.png"),
            ("/a.png", "a.png"),
            ("/Game;component/Art/a.png", "Art/a.png"),
            ("/Game;Component/Art/a.png", "Art/a.png"),
            ("pack://application:,,,/Art/a.png", "Art/a.png"),
        ];
        for (uri, path) in cases {
            assert_eq!(resolve("levels", uri).as_deref(), Ok(path));
        }
    }

    #[test]
    fn nothing_outside_the_folder_resolves() {
        for uri in [
            "../../a.png",
            "%2e%2e/%2e%2e/a",
            "http://example.com/a.png",
            r"C:\a.png",
            r"\\host\a",
            "/G;component/../a",
        ] {
            assert!(resolve("levels", uri).is_err(), "{uri}");
        }
    }
}
