//! Finding an app's markup and assets.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use footlight_markup::Source;
use footlight_scene::NoAssets;

use crate::exported::Packed;
use crate::files::{self, AssetFolder};
use crate::{Assets, Result};

/// What diagnostics call markup that has no file.
pub(super) const TEXT_NAME: &str = "<markup>";

pub(super) enum Markup {
    File(PathBuf),
    Text(String),
}

/// Where assets come from.
pub(super) enum Files {
    BesideMarkup,
    Folder(PathBuf),
    Custom(Rc<dyn Assets>),
}

pub(super) struct Opened {
    pub source: Source,
    pub assets: Rc<dyn Assets>,
    /// The folder among the assets where the markup's paths start.
    pub start: String,
}

impl Markup {
    fn folder(&self) -> Option<PathBuf> {
        match self {
            Self::File(path) => Some(Path::new(".").join(path.parent()?)),
            Self::Text(_) => None,
        }
    }
}

/// The folder that assets come from, if they are files.
pub(super) fn asset_folder(markup: &Markup, files: &Files) -> Option<PathBuf> {
    match files {
        Files::BesideMarkup => markup.folder(),
        Files::Folder(folder) => Some(folder.clone()),
        Files::Custom(_) => None,
    }
}

pub(super) fn open(markup: Markup, files: &Files) -> Result<Opened> {
    if let Files::Custom(assets) = files {
        return open_among(markup, assets.clone());
    }
    match Packed::own()? {
        Some(packed) => open_packed(markup, files, &packed),
        None => open_on_disk(markup, files),
    }
}

fn open_among(markup: Markup, assets: Rc<dyn Assets>) -> Result<Opened> {
    match markup {
        Markup::Text(text) => Ok(Opened { source: Source::new(TEXT_NAME, text), assets, start: String::new() }),
        Markup::File(path) => {
            let name = path.to_string_lossy().replace('\\', "/");
            let source = files::decode_source(&name, assets.read(&name))?;
            let start = name.rsplit_once('/').map_or("", |(folder, _)| folder).to_owned();
            Ok(Opened { source, assets, start })
        }
    }
}

fn open_on_disk(markup: Markup, files: &Files) -> Result<Opened> {
    let markup_folder = markup.folder();
    let asset_folder = asset_folder(&markup, files);
    let source = match markup {
        Markup::Text(text) => Source::new(TEXT_NAME, text),
        Markup::File(path) => files::read_source(&path)?,
    };
    let Some(asset_folder) = asset_folder else {
        return Ok(Opened { source, assets: Rc::new(NoAssets), start: String::new() });
    };
    let folder = AssetFolder::open(&asset_folder)?;
    let start = markup_folder.and_then(|inner| folder.path_to(&inner)).unwrap_or_default();
    Ok(Opened { source, assets: Rc::new(folder), start })
}

/// An exported game's files came with the program.
fn open_packed(markup: Markup, files: &Files, packed: &Packed) -> Result<Opened> {
    match (markup, files) {
        (Markup::File(path), _) => open_among(Markup::File(packed.find_file(&path).into()), packed.assets()),
        (text, Files::Folder(folder)) => {
            Ok(Opened { start: packed.find_folder(folder), ..open_among(text, packed.assets())? })
        }
        (text, _) => open_among(text, Rc::new(NoAssets)),
    }
}
