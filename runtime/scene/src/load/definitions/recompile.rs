//! Compiling every file of a scene again, with each component keeping its type.

use std::rc::Rc;

use footlight_markup::{Code, Source};
use rustc_hash::FxHashMap;

use super::{Definitions, File};
use crate::assets;
use crate::load::{Compiled, Loader};
use crate::model::{Author, Problem, Registry, Result, TypeId};

/// What a scene knew of its files before an edit.
pub(crate) struct Before {
    files: FxHashMap<String, File>,
    pub markup: FxHashMap<TypeId, Rc<Compiled>>,
    registry: Rc<Registry>,
}

impl Definitions {
    pub(crate) fn all_markup(&self) -> FxHashMap<TypeId, Rc<Compiled>> {
        self.markup.clone()
    }
}

impl Loader<'_> {
    /// Has every file be read again when it is next named.
    pub fn set_files_aside(&mut self) -> Before {
        self.definitions.forget_misses();
        let Definitions { files, markup, former, .. } = &mut self.definitions;
        *former = files.values().filter_map(|file| Some((file.path.clone(), file.ty?))).collect();
        Before { files: std::mem::take(files), markup: std::mem::take(markup), registry: self.model.registry.clone() }
    }

    pub fn restore_files(&mut self, Before { files, markup, registry }: Before) {
        self.definitions.files = files;
        self.definitions.markup = markup;
        self.model.registry = registry;
    }

    /// What diagnostics call a file among the assets.
    pub fn name_of_file(&self, uri: &str) -> String {
        self.definitions.shown(&assets::resolve(&self.definitions.folder, uri).unwrap_or_default())
    }

    /// The root's version, and then those of the other files that had compiled.
    pub fn recompile(&mut self, root: &Rc<Compiled>, edit: &Edit<'_>, before: &Before) -> Result<Vec<Version>> {
        let versions = self.compile_all(root, edit, before);
        self.definitions.former.clear();
        versions
    }

    fn compile_all(&mut self, root: &Rc<Compiled>, edit: &Edit<'_>, before: &Before) -> Result<Vec<Version>> {
        let has_own_type = self.model.registry.info(root.root.ty).author == Author::Markup
            && root.root.definition != Some(root.root.ty);
        self.definitions.former.extend(has_own_type.then(|| (String::new(), root.root.ty)));
        let source = Source::new(root.source.name(), if edit.is_root { edit.new } else { root.source.text() });
        let new = Rc::new(self.compile(Rc::new(source))?);
        self.prepare(&new)?;
        let mut versions = vec![Version { key: String::new(), old: root.clone(), new }];

        let mut files: Vec<_> = before.files.iter().collect();
        files.sort_by_key(|(key, _)| *key);
        for (key, File { path, ty, outcome }) in files {
            let Some(Ok(old)) = outcome else { continue };
            let name = ty
                .filter(|&ty| self.model.registry.info(ty).markup.is_some())
                .map(|ty| self.model.registry.info(ty).name.clone());
            let file = self.load_file(path, name.as_deref().map(|name| (name, name)));
            let unreadable = |problem: Problem| {
                footlight_markup::ValueError::new(problem.message()).locate(Code::Unreadable, &old.source, 0)
            };
            // A pack that has been unloaded has taken its files with it.
            match file {
                Ok(File { outcome: Some(new), .. }) => {
                    versions.push(Version { key: key.clone(), old: old.clone(), new: new? })
                }
                Err(problem) if old.source.text() == edit.old.unwrap_or_default() => {
                    return Err(unreadable(problem).into());
                }
                _ => {}
            }
        }
        Ok(versions)
    }
}

/// A document before and after an edit.
pub(crate) struct Version {
    /// The same for each version of a document.
    pub key: String,
    pub old: Rc<Compiled>,
    pub new: Rc<Compiled>,
}

/// A saved file of markup.
pub struct Edit<'a> {
    /// Its path among the assets.
    pub path: &'a str,
    /// Whether it is the document that the scene was loaded from.
    pub is_root: bool,
    /// Its text before, if there was such a file.
    pub old: Option<&'a str>,
    /// Its text now. The assets must give the same.
    pub new: &'a str,
}
