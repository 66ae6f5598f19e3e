//! Changing a running scene to match markup that has been edited.
//!
//! All markup is compiled again, and each old prototype is paired with the new one that stands for it. An object
//! finds its pair by its origin, whether it is in the root, a component, a template or a spawned fragment. It then
//! takes on only what differs between the two, and only where it still has the old value. So no handle changes, and
//! what the game has done stays.

mod lists;
mod pairing;
mod patch;
mod storyboards;
mod subjects;
mod values;

use std::rc::Rc;

use footlight_markup::{Code, Source, ValueError};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::load::{Before, Compiled, Edit, Version, address};
use crate::model::builtins::Application;
use crate::model::{Error, Object, ObjectId, Result};
use crate::reactive::Reactor;

/// A scene between two frames, which a reload works on in steps.
pub(crate) trait RunningScene {
    /// Takes one step. Bindings, styles and templates wait.
    fn patch<T>(&mut self, work: impl FnOnce(&mut Patcher<'_>) -> T) -> T;
    /// Brings bindings, styles and templates up to date.
    fn react(&mut self);
}

/// Makes the changes of a reload.
pub(crate) struct Patcher<'a> {
    pub reactor: Reactor<'a>,
}

/// An edit that compiles and builds.
pub(crate) struct Trial {
    versions: Vec<Version>,
    /// The sources that stand for another of the same text.
    aliases: FxHashMap<usize, usize>,
    before: Before,
}

/// Compiles every file again, and builds what the edit bears on, to find its errors. After one nothing has changed.
pub(crate) fn try_edit(scene: &mut impl RunningScene, edit: &Edit<'_>) -> Result<Trial> {
    let root = scene.patch(|patcher| patcher.reactor.definitions.revisions.as_ref()?.root.clone());
    let root = root.ok_or_else(|| Error::new("the scene was not loaded to be reloaded"))?;
    scene.react();
    let (before, notice_count) = scene.patch(|Patcher { reactor }| {
        reactor.raise_loaded();
        reactor.model.warnings.forget();
        reactor.definitions.mentions.forget();
        (reactor.loader().set_files_aside(), reactor.reactions.notices.len())
    });
    let mut aliases = FxHashMap::default();
    let versions =
        scene.patch(|patcher| patcher.reactor.loader().recompile(&root, edit, &before)).and_then(|mut versions| {
            try_documents(scene, &versions, edit.new)?;
            versions.extend(try_fragment(scene, edit, &versions, &mut aliases)?);
            Ok(versions)
        });
    scene.patch(|Patcher { reactor }| {
        reactor.reactions.notices.truncate(notice_count);
        match versions {
            Ok(versions) => Ok(Trial { versions, aliases, before }),
            Err(error) => {
                reactor.loader().restore_files(before);
                reactor.definitions.mentions.forget();
                Err(error)
            }
        }
    })
}

/// Brings every object, and every template, that came from a file up to date.
pub(crate) fn apply_edit(scene: &mut impl RunningScene, Trial { versions, aliases, before }: Trial) -> Result<()> {
    let past = scene.patch(|Patcher { reactor }| {
        if reactor.model.application.is_none() {
            reactor.load_application()?;
        }
        Ok::<_, Error>(std::mem::take(&mut reactor.definitions.revisions.get_or_insert_default().past))
    })?;
    let patched = scene.patch(|patcher| patcher.patch(&versions, &past, aliases, &before.markup));
    scene.react();
    scene.patch(|patcher| patcher.clean_up(&patched));
    scene.react();
    scene.patch(|patcher| {
        patcher.start_what_is_new(&patched);
        let in_use: FxHashSet<_> = patcher.origins().map(|(_, source)| address(&**source)).collect();
        let revisions = patcher.reactor.definitions.revisions.get_or_insert_default();
        revisions.root = Some(versions[0].new.clone());
        let all = past.into_iter().chain(versions.into_iter().map(|version| (version.key, version.old)));
        revisions.past = all.filter(|(_, compiled)| in_use.contains(&address(&*compiled.source))).collect();
    });
    Ok(())
}

/// Builds and frees the root, the application and the edited file, to find the errors that only building does.
fn try_documents(scene: &mut impl RunningScene, versions: &[Version], edited: &str) -> Result<()> {
    let is_application = |version: &Version| version.new.root.ty == Application::ID;
    let (running, host, is_root_element) = scene.patch(|patcher| {
        let model = &patcher.reactor.model;
        (model.application, model.root().map(|root| root.0.id), model.registry.is_element(versions[0].old.root.ty))
    });
    if let Some(version) = versions.iter().find(|version| is_application(version)) {
        scene.patch(|Patcher { reactor }| {
            reactor.model.application = None;
            let built = reactor.build_compiled(&version.new, None, None);
            reactor.model.application = built.as_ref().ok().copied().or(running);
            built
        })?;
    }
    let mut others = versions.iter().enumerate().filter(|(_, version)| !is_application(version));
    let outcome = others.try_for_each(|(at, version)| match at {
        0 => try_document(scene, &version.new, None, is_root_element),
        _ if version.new.source.text() == edited => try_document(scene, &version.new, host, false),
        _ => Ok(()),
    });
    scene.patch(|Patcher { reactor }| {
        let tried = std::mem::replace(&mut reactor.model.application, running);
        if let Some(tried) = tried.filter(|&tried| Some(tried) != running) {
            reactor.free(tried.id);
        }
    });
    outcome
}

fn try_document(
    scene: &mut impl RunningScene,
    compiled: &Compiled,
    host: Option<ObjectId>,
    must_be_element: bool,
) -> Result<()> {
    let object = scene.patch(|patcher| patcher.reactor.build_compiled(compiled, host, None))?;
    scene.react();
    scene.patch(|Patcher { reactor }| {
        let misfit = reactor.model.as_element(object).err().filter(|_| must_be_element);
        let outcome = reactor.check_built(object);
        reactor.free(object.id);
        match misfit {
            Some(why) => Err(ValueError::new(why.to_string()).locate(Code::InvalidContent, &compiled.source, 0).into()),
            None => outcome,
        }
    })
}

/// The edit as it bears on templates that the game has parsed from the file's text.
fn try_fragment(
    scene: &mut impl RunningScene,
    edit: &Edit<'_>,
    versions: &[Version],
    aliases: &mut FxHashMap<usize, usize>,
) -> Result<Option<Version>> {
    let Some(old) = edit.old.filter(|_| !edit.is_root) else { return Ok(None) };
    let (new, host) = scene.patch(|Patcher { reactor }| {
        let source = Source::new(&reactor.loader().name_of_file(edit.path), edit.new);
        (reactor.loader().compile(Rc::new(source)), reactor.model.root().map(|root| root.0.id))
    });
    // A document has been tried in its proper place.
    let is_document = versions.iter().any(|version| version.old.source.text() == old);
    let new = match new {
        Ok(new) => Rc::new(new),
        Err(_) if is_document => return Ok(None),
        Err(error) => return Err(error),
    };
    if !is_document {
        try_document(scene, &new, host, false)?;
    }
    scene.patch(|patcher| patcher.supersede_fragment(old, new, versions, aliases))
}

impl Patcher<'_> {
    /// Has templates that were parsed from the text `old` give way to `new`. Each of those has a source of its own,
    /// which `aliases` maps to the version's.
    fn supersede_fragment(
        &mut self,
        old: &str,
        new: Rc<Compiled>,
        versions: &[Version],
        aliases: &mut FxHashMap<usize, usize>,
    ) -> Result<Option<Version>> {
        let is_document = |source: &Rc<Source>| versions.iter().any(|version| Rc::ptr_eq(&version.old.source, source));
        let name = new.source.name();
        let mut sources = FxHashMap::default();
        for (_, source) in self.origins() {
            _ = sources.entry(address(&**source)).or_insert_with(|| source.clone());
        }
        sources.retain(|_, source| source.text() == old && !is_document(source));
        let version = match sources.values().next() {
            Some(source) => {
                aliases.extend(sources.keys().map(|&alias| (alias, address(&**source))));
                self.reactor.loader().prepare(&new)?;
                Some(Version {
                    key: format!("#{name}"),
                    old: Rc::new(self.reactor.loader().compile(source.clone())?),
                    new: new.clone(),
                })
            }
            None => None,
        };
        let superseded = &mut self.reactor.definitions.revisions.get_or_insert_default().superseded;
        for latest in superseded.values_mut().filter(|latest| latest.source.text() == old) {
            *latest = new.clone();
        }
        superseded.insert(old.to_owned(), new);
        Ok(version)
    }

    fn origins(&self) -> impl Iterator<Item = (Object, &Rc<Source>)> {
        self.reactor
            .model
            .store
            .objects()
            .filter_map(|object| Some((object, &self.reactor.model.store[object.id].origin()?.source)))
    }
}
