//! The other files that markup draws on: components, which define types, and dictionaries.
//!
//! They are found and compiled before the markup that names them, so compiling itself reads no file.

#[cfg(feature = "reload")]
mod recompile;

#[cfg(feature = "reload")]
pub use self::recompile::Edit;
#[cfg(feature = "reload")]
pub(crate) use self::recompile::{Before, Version};

use std::rc::Rc;
use std::sync::atomic::{AtomicU64, Ordering};

use footlight_markup::{Code, Diagnostic, Document, MAX_MARKUP_BYTES, Namespace, Report, Source, Tag};
use rustc_hash::{FxHashMap, FxHashSet};

use super::code_behind::{Instances, Mentions, Request};
use super::compile::Compiler;
use super::styles::type_in;
use super::type_names::{Name, class_name, key_of, resolve};
use super::{Compiled, Need};
use crate::assets;
use crate::load::{Loader, Revisions};
use crate::model::builtins::{Glyphs, MediaElement, ResourceDictionary, ShaderEffect, TextBlock};
use crate::model::{Author, Error, Kind, Problem, PropertyId, Registry, Result, TypeId};
use crate::text::family_choices;

/// Files may name each other to this depth. Each level takes more stack than an element does.
const MAX_CHAIN: usize = 64;

#[derive(Default)]
pub(crate) struct Definitions {
    /// Tells this scene from others, whose own types have other ids.
    pub scene: u64,
    /// The folder of the root's markup.
    folder: String,
    /// What diagnostics put before the path from there.
    pub(super) prefix: String,
    /// By their paths in lower case.
    pub(super) files: FxHashMap<String, File>,
    markup: FxHashMap<TypeId, Rc<Compiled>>,
    /// During a reload, the type that each path had. The root's path is empty.
    pub(super) former: FxHashMap<String, TypeId>,
    /// The paths and classes of the documents that are being compiled, outermost first.
    pub(super) chain: Vec<(String, String)>,
    /// The keys of the types that have been looked for in vain.
    missing: FxHashSet<String>,
    /// The keys of the types whose files have been found, whether or not those could be used.
    pub(super) found: FxHashSet<String>,
    /// Each file of markup with its class, once a search has needed them.
    pub(super) classes: Option<Vec<(String, String)>>,
    pub(super) theme: ThemeState,
    /// Whether there is code to take the handlers that markup names.
    pub(super) has_code: bool,
    pub mentions: Mentions,
    pub instances: Instances,
    /// Only in a scene that can be reloaded.
    pub revisions: Option<Box<Revisions>>,
}

/// How far the controls' default styles have been loaded.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum ThemeState {
    #[default]
    NotNeeded,
    Loading,
    Done,
}

#[derive(Clone)]
pub(super) struct File {
    path: String,
    pub(super) ty: Option<TypeId>,
    /// `None` while it is being compiled.
    outcome: Option<Result<Rc<Compiled>, Vec<Diagnostic>>>,
}

impl Definitions {
    pub fn new(folder: &str, has_code: bool) -> Self {
        static SCENES: AtomicU64 = AtomicU64::new(0);
        Self { scene: SCENES.fetch_add(1, Ordering::Relaxed), folder: folder.to_owned(), has_code, ..Self::default() }
    }

    pub fn is_loading_theme(&self) -> bool {
        self.theme == ThemeState::Loading
    }

    pub fn markup_of(&self, ty: TypeId) -> Option<&Rc<Compiled>> {
        self.markup.get(&ty)
    }

    pub(super) fn dictionary(&self, folder: Option<&str>, uri: &str) -> Option<Rc<Compiled>> {
        let path = assets::resolve(folder.unwrap_or(&self.folder), uri).ok()?;
        let compiled = self.files.get(&path.to_lowercase())?.outcome.clone()?.ok();
        compiled.filter(|compiled| compiled.root.ty == ResourceDictionary::ID)
    }

    /// Has types be looked for again, because there are new files.
    pub fn forget_misses(&mut self) {
        (self.missing, self.classes) = Default::default();
    }

    /// A path as the user would give it.
    fn shown(&self, path: &str) -> String {
        let own: Vec<_> = self.folder.split('/').filter(|part| !part.is_empty()).collect();
        let shared = own.iter().zip(path.split('/')).take_while(|(own, other)| *own == other).count();
        let rest: Vec<_> = path.split('/').skip(shared).collect();
        format!("{}{}{}", self.prefix, "../".repeat(own.len() - shared), rest.join("/"))
    }
}

/// The path of an asset that markup in `folder` names, in a form that means the same from anywhere.
pub(super) fn rebase(folder: &str, property: PropertyId, kind: Kind, text: &str) -> Option<String> {
    let moved = |uri: &str| {
        assets::resolve(folder, uri).map_or(uri.to_owned(), |path| format!("/{}", path.replace('%', "%25")))
    };
    if property == TextBlock::FONT_FAMILY.id {
        let family = |choice: String| match choice.split_once('#') {
            Some((file, name)) if !file.trim().is_empty() => format!("{}#{name}", moved(file).replace(',', "%2C")),
            None if assets::bitmap_font_file(&choice).is_some() => moved(&choice).replace(',', "%2C"),
            _ => choice,
        };
        return Some(family_choices(text).map(family).collect::<Vec<_>>().join(","));
    }
    if property == Glyphs::FONT_URI.id && !text.trim().is_empty() {
        return Some(
            text.split_once('#').map_or_else(|| moved(text), |(file, face)| format!("{}#{face}", moved(file))),
        );
    }
    let is_path =
        kind == Kind::ImageSource || [ShaderEffect::SOURCE, MediaElement::SOURCE].map(|it| it.id).contains(&property);
    (is_path && !text.trim().is_empty()).then(|| moved(text))
}

/// Something that markup names, and that may be in another file.
enum Dependency<'a> {
    /// A type, and whether one is built whenever this markup is.
    Type(Namespace, &'a str, String, bool),
    Dictionary(&'a str),
}

/// Whether a name stands for a built-in type only until a file beside the markup is found to have it.
fn may_be_replaced(registry: &Registry, ty: TypeId, (namespace, ..): Name<'_>) -> bool {
    namespace == Namespace::Presentation && registry.info(ty).is_replaceable
}

fn gather<'a>(
    tag: Tag<'a>,
    is_built: bool,
    registry: &Registry,
    wants: &mut Vec<(Dependency<'a>, usize)>,
    seen: &mut FxHashSet<(String, bool)>,
) {
    let mut want = |name @ (namespace, uri, plain): (Namespace, &'a str, &str), is_built: bool, offset: usize| {
        let is_ours = resolve(registry, name)
            .is_some_and(|ty| registry.info(ty).author == Author::Footlight && !may_be_replaced(registry, ty, name));
        if !is_ours
            && matches!(namespace, Namespace::Custom | Namespace::Presentation)
            && seen.insert((key_of(name), is_built))
        {
            wants.push((Dependency::Type(namespace, uri, plain.to_owned(), is_built), offset));
        }
    };
    if !tag.name().contains('.') {
        want((tag.namespace(), tag.uri(), tag.name()), is_built, tag.offset());
    }
    if let Some((name, offset)) =
        matches!(tag.name(), "Style" | "ControlTemplate").then(|| type_in(tag, "TargetType")).flatten()
    {
        want(tag.qualify(&name), false, offset);
    } else if let Some(source) = (tag.name() == "ResourceDictionary").then(|| tag.attribute("Source")).flatten() {
        wants.push((Dependency::Dictionary(source.value), source.value_offset));
    }
    let is_built = is_built && (tag.name().contains('.') || !tag.name().ends_with("Template"));
    for inner in tag.tags() {
        gather(inner, is_built, registry, wants, seen);
    }
}

impl Loader<'_> {
    /// Fails with everything found so far if there is an error, and otherwise keeps the warnings.
    pub fn conclude(&mut self, mut report: Report) -> Result<()> {
        if report.has_errors() {
            for warning in self.model.warnings.take() {
                report.push(warning);
            }
            return Err(report.take().into());
        }
        for warning in report.take() {
            self.model.warnings.add(warning);
        }
        Ok(())
    }

    /// Gives markup's warnings, and loads its assets now, so that they are ready and a problem has a place.
    pub fn prepare(&mut self, compiled: &Compiled) -> Result<()> {
        let mut report = Report::default();
        for warning in compiled.warnings.iter() {
            report.push(warning.clone());
        }
        for (need, name, offset) in &compiled.needs {
            if let Need::Code(request) = *need {
                self.definitions.mentions.add(request, name, &compiled.source, *offset);
            }
            let outcome = match need {
                Need::Image => self.assets.prepare_image(name),
                Need::Shader => self.assets.shader(name).map(drop),
                Need::Font => self.fonts.borrow_mut().family(name, self.assets).problem.clone().map_or(Ok(()), Err),
                Need::Code(Request::Handler) if !self.definitions.has_code => {
                    Err(Problem::new(Code::MissingHandler, format!("no code handles `{name}`")))
                }
                Need::Code(_) => Ok(()),
            };
            if let Some(problem) = outcome.err() {
                problem.report(&mut report, &compiled.source, *offset);
            }
        }
        self.conclude(report)
    }

    /// The type that a file defined before a reload, which now extends `base`.
    pub fn former_type(&mut self, path: &str, base: TypeId) -> Option<TypeId> {
        let ty = self.definitions.former.remove(path)?;
        if self.model.registry.info(ty).author == Author::Markup
            && self.model.registry.is_element(base)
            && !self.model.registry.is_a(base, ty)
        {
            let like = self.model.registry.info(base).clone();
            let info = Rc::make_mut(&mut self.model.registry).info_mut(ty);
            info.base = Some(base);
            info.role = like.role;
            info.flags = like.flags;
            info.content = like.content;
            info.defaults = like.defaults;
        }
        Some(ty)
    }

    /// Compiles markup that has no path among the assets, or is the root's.
    pub fn compile(&mut self, source: Rc<Source>) -> Result<Compiled> {
        self.compile_file(source, None, None)
    }

    /// `defines` has the key and name of the type that the file is a component for.
    fn compile_file(
        &mut self,
        source: Rc<Source>,
        path: Option<&str>,
        defines: Option<(&str, &str)>,
    ) -> Result<Compiled> {
        let folder = path
            .map(|path| path.rsplit_once('/').map_or("", |(folder, _)| folder))
            .filter(|it| *it != self.definitions.folder);
        Document::parse(&source, |tag| {
            let class = tag.attribute("Class").map_or("", |class| class_name(class.value));
            self.definitions.chain.push((path.unwrap_or_default().to_owned(), class.to_owned()));
            let mut report = Report::default();
            let mut wants = Vec::new();
            gather(tag, true, &self.model.registry, &mut wants, &mut FxHashSet::default());
            // The root's own tag is the base of the type that it defines, which the rest may name.
            let bases = wants.iter().take_while(|(_, offset)| *offset == tag.offset()).count();
            for (want, offset) in wants.drain(..bases) {
                self.load_dependency(&want, folder, &source, offset, &mut report);
            }
            let own_type = self.define_type(tag, path, defines, &source, &mut report);
            for (want, offset) in wants.iter() {
                self.load_dependency(want, folder, &source, *offset, &mut report);
            }
            self.definitions.chain.pop();

            let mut compiler = Compiler::new(&source, &self.model.registry);
            compiler.definitions = Some(&*self.definitions);
            compiler.folder = folder;
            compiler.own_type = own_type;
            compiler.report = report;
            compiler.compile(tag)
        })?
    }

    /// Loads the file that has something, if there is one, and reports why it cannot be used.
    fn load_dependency(
        &mut self,
        want: &Dependency<'_>,
        folder: Option<&str>,
        source: &Source,
        offset: usize,
        report: &mut Report,
    ) {
        let folder = folder.unwrap_or(&self.definitions.folder).to_owned();
        let (outcome, is_built) = match *want {
            Dependency::Type(namespace, uri, ref name, is_built) => {
                (self.load_component((namespace, uri, name), &folder), is_built)
            }
            Dependency::Dictionary(uri) => {
                let path = assets::resolve(&folder, uri).map_err(|why| assets::unreadable(uri, &why));
                (path.and_then(|path| self.load_file(&path, None)).map(Some), true)
            }
        };
        match outcome.map(|file| file.map(|file| file.outcome)) {
            Err(problem) => problem.report(report, source, offset),
            Ok(Some(None)) if is_built => {
                let files: Vec<_> = self
                    .definitions
                    .chain
                    .iter()
                    .map(|(path, _)| path.as_str())
                    .filter(|path| !path.is_empty())
                    .collect();
                report.add(
                    Code::InvalidContent,
                    source,
                    offset,
                    format!("this contains itself, in a cycle through {}", files.join(", ")),
                );
            }
            Ok(Some(Some(Err(diagnostics)))) => diagnostics.into_iter().for_each(|diagnostic| report.push(diagnostic)),
            Ok(Some(Some(Ok(file))))
                if matches!(want, Dependency::Dictionary(_)) && file.root.ty != ResourceDictionary::ID =>
            {
                report.add(Code::InvalidContent, source, offset, "the root of that file is not a ResourceDictionary");
            }
            Ok(_) => {}
        }
    }

    fn load_component(&mut self, name: Name<'_>, folder: &str) -> Result<Option<File>, Problem> {
        let key = key_of(name);
        let known = resolve(&self.model.registry, name);
        if let Some(ty) = known.filter(|&ty| !may_be_replaced(&self.model.registry, ty, name)) {
            let Some(defined) = self.model.registry.definition_of(ty) else { return Ok(None) };
            if let Some(file) = self.definitions.files.values().find(|file| file.ty == Some(defined)) {
                return Ok(Some(file.clone()));
            }
            let info = self.model.registry.info(defined);
            if let Some((path, _)) = self.definitions.former.iter().find(|(_, ty)| **ty == defined) {
                let path = path.clone();
                let name = info.name.clone();
                return self.load_file(&path, Some((&name, &name))).map(Some);
            }
            let name = info.name.clone();
            let uri = info.markup.clone().unwrap_or_default();
            let path = assets::resolve(&self.definitions.folder, &uri).map_err(|why| assets::unreadable(&uri, &why))?;
            return self.load_file(&path, Some((&name, &name))).map(Some);
        } else if self.definitions.missing.contains(&key) {
            return Ok(None);
        }
        let Some(path) = self.find_component(name, folder).filter(|path| !self.only_shares_name(path, name)) else {
            self.definitions.missing.insert(key);
            return Ok(None);
        };
        self.definitions.found.insert(key.clone());
        let file = self.load_file(&path, Some((&key, name.2)))?;
        // The file may have been loaded before, under another namespace.
        if let Some(ty) = file.ty.filter(|_| self.model.registry.find_type(&key).is_none()) {
            Rc::make_mut(&mut self.model.registry).add_alias(&key, ty).ok();
        }
        Ok(Some(file))
    }

    /// Whether a file is named after an element of the XAML namespace that it shows, as a sample of that element is.
    fn only_shares_name(&self, path: &str, (namespace, uri, name): Name<'_>) -> bool {
        let builds_it = |tag: Tag<'_>| {
            let mut wants = Vec::new();
            gather(tag, true, &self.model.registry, &mut wants, &mut FxHashSet::default());
            wants
                .iter()
                .any(|(want, _)| matches!(want, Dependency::Type(Namespace::Presentation, _, own, true) if own == name))
        };
        namespace == Namespace::Presentation
            && (!uri.is_empty() || self.model.registry.find_type(name).is_some())
            && self.read_markup(path).is_ok_and(|source| Document::parse(&source, builds_it).unwrap_or(false))
    }

    pub fn read_markup(&self, path: &str) -> Result<Source, Problem> {
        let bytes = self.assets.read(&format!("/{}", path.replace('%', "%25")))?;
        if bytes.len() > MAX_MARKUP_BYTES {
            return Err(Problem::new(Code::Limit, format!("`{path}` is larger than {} MiB", MAX_MARKUP_BYTES >> 20)));
        }
        Ok(Source::decode(&self.definitions.shown(path), &bytes))
    }

    /// Compiles a file, unless it has been. Its warnings are given now.
    fn load_file(&mut self, path: &str, defines: Option<(&str, &str)>) -> Result<File, Problem> {
        let key = path.to_lowercase();
        if let Some(file) = self
            .definitions
            .files
            .get(&key)
            .filter(|file| file.outcome.is_none() || file.ty.is_some() || defines.is_none())
        {
            return Ok(file.clone());
        } else if self.definitions.chain.len() >= MAX_CHAIN {
            return Err(Problem::new(Code::Limit, format!("files name each other more than {MAX_CHAIN} deep")));
        }
        let source = Rc::new(self.read_markup(path)?);
        self.definitions.files.insert(key.clone(), File { path: path.to_owned(), ty: None, outcome: None });
        let compiled = self
            .compile_file(source, Some(path), defines)
            .and_then(|compiled| self.prepare(&compiled).map(|()| Rc::new(compiled)));
        let ty = self.definitions.files.get(&key).and_then(|file| file.ty);
        self.definitions.markup.extend(ty.zip(compiled.as_ref().ok().cloned()));
        let file =
            File { path: path.to_owned(), ty, outcome: Some(compiled.map_err(|error| error.diagnostics().to_vec())) };
        self.definitions.files.insert(key, file.clone());
        Ok(file)
    }

    /// A file among the assets as it is now, even if it has been read before.
    pub fn read_template(&mut self, uri: &str) -> Result<super::Template> {
        let path = assets::resolve(&self.definitions.folder, uri).map_err(|why| assets::unreadable(uri, &why));
        let found = path.and_then(|path| Ok((self.read_markup(&path)?, path)));
        let (source, path) = found.map_err(|problem| Error::new(problem.message()))?;
        let compiled = self.compile_file(Rc::new(source), Some(&path), None)?;
        Ok(super::Template::new(Rc::new(compiled), None))
    }

    /// The compiled form of a file among the assets, which is read once.
    pub fn compiled_file(&mut self, uri: &str) -> Result<Rc<Compiled>> {
        let path = assets::resolve(&self.definitions.folder, uri).map_err(|why| assets::unreadable(uri, &why));
        let file =
            path.and_then(|path| self.load_file(&path, None)).map_err(|problem| Error::new(problem.message()))?;
        Ok(file.outcome.ok_or_else(|| Error::new(format!("`{uri}` is being loaded")))??)
    }
}
