//! The four files of a level's folder.

use footlight::prelude::*;
use footlight::reflection::{Reflection, Source};

use super::listing::Listing;

pub(crate) const ENTITIES: &str = "entities.py";

#[derive(Clone, Default)]
pub(crate) struct Files {
    /// Among the assets.
    pub folder: String,
    /// With any edits.
    pub entities: Listing,
    /// As it was last read or written.
    pub saved: Listing,
    pub logic: Listing,
    pub background: Option<Template>,
    pub foreground: Option<Template>,
}

impl Files {
    /// Only `entities.py` has to be there.
    pub fn read(cx: &mut Context, folder: &str) -> Result<Self> {
        let folder = folder.trim_end_matches(['/', '\\']).to_owned();
        let entities = Listing::decode(&cx.read_asset(&join(&folder, ENTITIES))?);
        let logic = cx.read_asset(&join(&folder, "logic.py")).map(|bytes| Listing::decode(&bytes)).unwrap_or_default();
        let mut layer = |name| {
            let path = join(&folder, name);
            let is_there = cx.read_asset(&path).is_ok_and(|bytes| !bytes.trim_ascii().is_empty());
            is_there.then(|| Reflection::of(cx).read_template(&path)).transpose()
        };
        let (background, foreground) = (layer("background.xaml")?, layer("foreground.xaml")?);
        Ok(Self { folder, saved: entities.clone(), entities, logic, background, foreground })
    }

    /// The files as they are now, but for edits that have not been saved.
    pub fn read_again(&self, cx: &mut Context) -> Result<Self> {
        let fresh = Self::read(cx, &self.folder)?;
        let (entities, saved) = (self.entities.clone(), self.saved.clone());
        Ok(if entities == saved { fresh } else { Self { entities, saved, ..fresh } })
    }

    /// What `entities.py` holds now, if it can be read.
    pub fn on_disk(&self, cx: &Context) -> Option<Listing> {
        cx.read_asset(&join(&self.folder, ENTITIES)).ok().map(|bytes| Listing::decode(&bytes))
    }

    /// A text, under the name of one of the files.
    pub fn source(&self, name: &str, text: String) -> Source {
        Source::new(&join(&self.folder, name), text)
    }

    pub fn save(&mut self, cx: &mut Context) -> Result<()> {
        let name = join(&self.folder, ENTITIES);
        let path = Reflection::of(cx).locate_asset(&name);
        let path = path.ok_or_else(|| Error::new(format!("cannot save `{name}`: it is not a file of a folder")))?;
        self.entities.save(&path).map_err(|error| Error::new(format!("cannot save `{name}`: {error}")))?;
        self.saved = self.entities.clone();
        Ok(())
    }
}

fn join(folder: &str, name: &str) -> String {
    if folder.is_empty() { name.to_owned() } else { format!("{folder}/{name}") }
}
