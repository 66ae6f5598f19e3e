//! Changing a running scene to match markup that has been edited.
//!
//! All markup is compiled again, and each old prototype is paired with the new one that stands for it. An object
//! finds its pair by its origin, whether it is in the root, a component, a template or a spawned fragment. It then
//! takes on only what differs between the two, and only where it still has the old value. So no handle changes, and
//! what the game has done stays.

mod lists;
mod pairing;
mod patch;
mod subjects;
mod values;

use std::rc::Rc;

use footlight_markup::{Code, Report, Source};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Compiled, Prototype};
use crate::builtins::*;
use crate::store::flag;
use crate::{Element, Error, Object, Result, Scene, Traits};

/// What a scene that can be reloaded remembers.
#[derive(Default)]
pub(crate) struct Revisions {
    pub(super) root: Option<Rc<Compiled>>,
    /// Earlier versions of documents, by their keys, that objects which have been edited out still come from.
    past: Vec<(String, Rc<Compiled>)>,
    /// What to spawn in place of a template that was parsed from this text.
    superseded: FxHashMap<String, Rc<Compiled>>,
    /// During a patch: the named objects that a new prototype stands for, by their scopes and its address.
    kept: FxHashMap<(u32, usize), Object>,
}

/// A document before and after an edit.
pub(super) struct Version {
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

fn address<T>(of: &T) -> usize {
    std::ptr::from_ref(of).addr()
}

impl Scene {
    /// Has the scene keep what [`reload_markup`](Self::reload_markup) needs. It must be called before the root is loaded.
    pub fn allow_reloads(&mut self) {
        self.revisions = Some(Box::default());
    }

    /// Brings every object, and every template, that came from a file up to date. After an error nothing has changed.
    pub fn reload_markup(&mut self, edit: &Edit<'_>) -> Result<()> {
        let root = self.revisions.as_ref().and_then(|revisions| revisions.root.clone());
        let root = root.ok_or_else(|| Error::new("the scene was not loaded to be reloaded"))?;
        self.react();
        self.raise_loaded();
        self.warnings.forget();
        self.mentions.forget();

        let (before, notices, media) = (self.set_files_aside(), self.reactions.notice_count(), self.new_media.len());
        let mut aliases = FxHashMap::default();
        let versions = self.recompile(&root, edit, &before).and_then(|mut versions| {
            self.try_out(&versions, edit.new)?;
            versions.extend(self.fragment_version(edit, &versions, &mut aliases)?);
            Ok(versions)
        });
        // What was built only to be tried is no business of the game's.
        self.reactions.drop_notices_after(notices);
        self.new_media.truncate(media);
        let versions = match versions {
            Ok(versions) => versions,
            Err(error) => {
                self.restore_files(before);
                self.mentions.forget();
                return Err(error);
            }
        };
        if self.application.is_none() {
            self.load_application()?;
        }
        let past = self.revisions.as_mut().map(|revisions| std::mem::take(&mut revisions.past)).unwrap_or_default();
        self.patch(&versions, &past, aliases, &before.markup);

        let in_use: FxHashSet<_> = self.origins().map(|(_, source)| address(&**source)).collect();
        let revisions = self.revisions.get_or_insert_default();
        revisions.root = Some(versions[0].new.clone());
        let all = past.into_iter().chain(versions.into_iter().map(|version| (version.key, version.old)));
        revisions.past = all.filter(|(_, compiled)| in_use.contains(&address(&*compiled.source))).collect();
        Ok(())
    }

    /// Reads an image or a shader anew wherever it is shown. If it cannot be used, the old one stays.
    pub fn reload_asset(&mut self, uri: &str) -> Result<()> {
        self.library.reload(uri)?;
        self.warnings.forget();
        self.fonts.get_mut().forget_families();
        let elements = self.store.objects().filter(|object| self.store[object.index].has(flag::ELEMENT));
        for element in elements.collect::<Vec<_>>() {
            self.invalidate(self.store[element.index].link, Traits::LAYOUT | Traits::PAINT | Traits::COMPOSITE);
        }
        Ok(())
    }

    fn origins(&self) -> impl Iterator<Item = (Object, &Rc<Source>)> {
        self.store.objects().filter_map(|object| Some((object, &self.store[object.index].origin()?.source)))
    }

    /// Builds and frees the root, the application and the edited file, to find the errors that only building does.
    fn try_out(&mut self, versions: &[Version], edited: &str) -> Result<()> {
        let running = self.application;
        let is_application = |version: &&Version| version.new.root.ty == Application::ID;
        if let Some(version) = versions.iter().find(is_application) {
            self.application = None;
            let built = self.build_compiled(&version.new, None, None);
            self.application = Some(built.inspect_err(|_| self.application = running)?);
        }
        let host = self.root().map(|root| root.0.index);
        let mut others = versions.iter().enumerate().filter(|(_, version)| !is_application(version));
        let outcome = others.try_for_each(|(at, version)| match at {
            0 => self.try_one(&version.new, None, self.registry.is_element(version.old.root.ty)),
            _ if version.new.source.text() == edited => self.try_one(&version.new, host, false),
            _ => Ok(()),
        });
        if let Some(tried) = std::mem::replace(&mut self.application, running).filter(|&it| Some(it) != running) {
            self.free(tried.index);
        }
        outcome
    }

    fn try_one(&mut self, compiled: &Compiled, host: Option<u32>, must_be_element: bool) -> Result<()> {
        let (object, mut report) = (self.build_compiled(compiled, host, None)?, Report::default());
        self.react();
        self.check_faults().err().iter().flat_map(Error::diagnostics).for_each(|fault| report.push(fault.clone()));
        match self.as_element(object) {
            Ok(_) => self.check_triggers(self.store[object.index].link, &mut report),
            Err(why) if must_be_element => report.add(Code::InvalidContent, &compiled.source, 0, why.to_string()),
            Err(_) => {}
        }
        self.free(object.index);
        self.conclude(report)
    }

    /// The edit as it bears on templates that the game has parsed from the file's text. Each of those has a source
    /// of its own, which `aliases` maps to the version's.
    fn fragment_version(
        &mut self,
        edit: &Edit<'_>,
        versions: &[Version],
        aliases: &mut FxHashMap<usize, usize>,
    ) -> Result<Option<Version>> {
        let Some(old) = edit.old.filter(|_| !edit.is_root) else { return Ok(None) };
        let is_document = |source: &Rc<Source>| versions.iter().any(|version| Rc::ptr_eq(&version.old.source, source));
        let name = self.name_of_file(edit.path);
        let new = self.compile(Rc::new(Source::new(&name, edit.new))).map(Rc::new);
        let new = match versions.iter().any(|version| version.old.source.text() == old) {
            // It has been tried in its proper place.
            true => new.ok(),
            false => {
                Some(new.and_then(|new| self.try_one(&new, self.root().map(|root| root.0.index), false).map(|()| new))?)
            }
        };
        let Some(new) = new else { return Ok(None) };

        let mut sources = FxHashMap::default();
        self.origins().for_each(|(_, source)| _ = sources.entry(address(&**source)).or_insert_with(|| source.clone()));
        sources.retain(|_, source| source.text() == old && !is_document(source));
        let version = match sources.values().next() {
            Some(source) => {
                aliases.extend(sources.keys().map(|&alias| (alias, address(&**source))));
                self.prepare(&new)?;
                Some(Version { key: format!("#{name}"), old: Rc::new(self.compile(source.clone())?), new: new.clone() })
            }
            None => None,
        };
        let superseded = &mut self.revisions.get_or_insert_default().superseded;
        superseded.values_mut().filter(|latest| latest.source.text() == old).for_each(|latest| *latest = new.clone());
        superseded.insert(old.to_owned(), new);
        Ok(version)
    }

    /// What an edit has made of a template. `origin` is the template object that it is the content of.
    #[cold]
    pub(super) fn latest(&self, compiled: &Compiled, origin: Option<Object>) -> Option<Rc<Compiled>> {
        match origin {
            Some(origin) => self.store.find(origin).and_then(|_| self.notes(origin.index))?.blueprint.clone(),
            None => self.revisions.as_ref()?.superseded.get(compiled.source.text()).cloned(),
        }
    }

    /// The object that a patch has for a prototype which it is about to build within `host`, ready for a new place.
    #[cold]
    pub(super) fn readopt(&mut self, prototype: &Prototype, scope: u32, host: Option<u32>) -> Option<Object> {
        let object =
            self.revisions.as_mut()?.kept.remove(&(scope, address(prototype))).filter(|&it| self.exists(it))?;
        self.holders(host?).all(|holder| holder != object.index).then_some(())?;
        if self.store[object.index].has(flag::ELEMENT) {
            self.take_out(Element(object)).ok()?;
        }
        Some(object)
    }
}
