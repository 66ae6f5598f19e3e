//! A Silverlight package: a zip of assemblies, which hold the markup, and of other files.

use std::collections::BTreeMap;
use std::io;
use std::ops::Range;
use std::path::Path;

use footlight::{Archive, Assets, Error, Result};
use footlight_markup::{Document, Source};

use super::assembly;

const MANIFEST: &str = "appmanifest.xaml";
/// The beginnings of the names of Microsoft's own libraries, whose resources are the styles of their controls.
const FRAMEWORK: [&str; 2] = ["system.", "microsoft."];

pub struct Xap {
    archive: Archive,
    assemblies: Vec<Vec<u8>>,
    /// Each resource's assembly and its place there, by its path in lower case.
    resources: BTreeMap<String, (usize, Range<usize>)>,
}

impl Xap {
    pub fn open(path: &Path) -> Result<Self> {
        let mut xap = Self { archive: Archive::open(path)?, assemblies: Vec::new(), resources: BTreeMap::new() };
        let mut names = xap.archive.list();
        names.retain(|name| name.ends_with(".dll") && !FRAMEWORK.iter().any(|start| name.starts_with(start)));
        // Where two assemblies have the same path, the application's own counts.
        let entry_point = xap.entry_point();
        names.sort_by_key(|name| Some(name) != entry_point.as_ref());
        for name in names {
            xap.add_assembly(&name)
                .map_err(|why| Error::new(format!("cannot read `{name}` in `{}`: {why}", path.display())))?;
        }
        Ok(xap)
    }

    fn entry_point(&self) -> Option<String> {
        let manifest = Source::decode(MANIFEST, &self.archive.read(MANIFEST).ok()?);
        let name = Document::parse(&manifest, |root| Some(root.attribute("EntryPointAssembly")?.value.to_lowercase()));
        Some(name.ok()?? + ".dll")
    }

    fn add_assembly(&mut self, name: &str) -> io::Result<()> {
        let bytes = self.archive.read(name)?;
        for (path, place) in assembly::resources(&bytes)? {
            self.resources.entry(path).or_insert((self.assemblies.len(), place));
        }
        self.assemblies.push(bytes);
        Ok(())
    }
}

impl Assets for Xap {
    fn list(&self) -> Vec<String> {
        let mut paths = self.archive.list();
        paths.retain(|path| path != MANIFEST && !self.resources.contains_key(path));
        paths.extend(self.resources.keys().cloned());
        paths
    }

    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        match self.resources.get(&path.to_lowercase()) {
            Some((assembly, place)) => Ok(self.assemblies[*assembly][place.clone()].to_vec()),
            None => self.archive.read(path),
        }
    }
}
