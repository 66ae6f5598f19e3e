//! The documents that a scene starts from: its root, `App.xaml` and the theme.

use std::rc::Rc;

use super::definitions::ThemeState;
use footlight_markup::{Code, Report, Source};

use crate::model::builtins::{Application, Canvas, ResourceDictionary, Skin};
use crate::model::{Author, Element, Error, Object, ObjectId, Result, TypeId, type_key};
use crate::reactive::Reactor;

impl Reactor<'_> {
    /// Builds the document that is to become the live tree.
    pub fn build_root(&mut self, source: Source) -> Result<Element> {
        if self.model.tree.root.is_some() {
            return Err(Error::new("the scene has a root already"));
        }
        self.definitions.prefix = source.name().rfind(['/', '\\']).map_or("", |at| &source.name()[..=at]).to_owned();
        let mut compiled = Rc::new(self.loader().compile(Rc::new(source))?);
        if let Some(revisions) = &mut self.definitions.revisions {
            revisions.root = Some(compiled.clone());
        }
        if compiled.root.ty != Application::ID {
            self.load_application()?;
        }
        self.loader().prepare(&compiled)?;
        let mut object = self.build_compiled(&compiled, None, None)?;
        if compiled.root.ty == Application::ID {
            self.model.keep(object)?;
            self.model.application = Some(object);
            let start = self.model.read(object.id, Application::STARTUP_URI);
            if self.assets.read(&start).is_ok() {
                compiled = self.loader().compiled_file(&start)?;
                object = self.build_compiled(&compiled, None, None)?;
            } else if let Some(problem) = self.assets.read(&start).err().filter(|_| !start.is_empty()) {
                self.model.warn_of(object.id, &start, &problem);
            }
        }
        // A file with nothing to show can still be checked.
        if matches!(compiled.root.ty, Application::ID | ResourceDictionary::ID | Skin::ID) {
            self.model.keep(object)?;
            object = self.allocate(Canvas::ID, None);
        }
        self.model
            .as_element(object)
            .map_err(|error| self.model.error_at(object.id, Code::InvalidContent, error.to_string()))
    }

    /// Fails if the jobs of what has just been built have met errors, or if its triggers name what is not there.
    pub fn check_built(&mut self, root: Object) -> Result<()> {
        let mut report = Report::default();
        for diagnostic in self.reactions.take_errors().err().iter().flat_map(Error::diagnostics) {
            report.push(diagnostic.clone());
        }
        if let Some(node) = self.model.store[root.id].node {
            self.check_triggers(node, &mut report);
        }
        self.loader().conclude(report)
    }

    /// Loads the `App.xaml` that is beside the markup, or at the top of the game's folder.
    pub fn load_application(&mut self) -> Result<()> {
        let is_application = |uri: &&str| {
            self.assets.read(uri).is_ok_and(|bytes| Source::decode("", &bytes).text().contains("<Application"))
        };
        if let Some(uri) = ["App.xaml", "/App.xaml"].into_iter().find(is_application) {
            let application = self.instantiate_file(uri)?;
            self.model.keep(application)?;
            self.model.application = Some(application);
        }
        Ok(())
    }

    /// Builds the root of a file among the assets. The file is read and compiled only once.
    pub fn instantiate_file(&mut self, uri: &str) -> Result<Object> {
        let compiled = self.loader().compiled_file(uri)?;
        self.build_compiled(&compiled, self.model.root().map(|root| root.0.id), None)
    }

    /// Loads the controls' default styles, unless that has been done.
    pub fn load_theme(&mut self) {
        if self.definitions.theme == ThemeState::NotNeeded && !self.model.registry.theme.is_empty() {
            // The theme's own styles may name each other's types while it loads.
            self.definitions.theme = ThemeState::Loading;
            let source = Source::new("<default styles>", self.model.registry.theme);
            let compiled = self.loader().compile(Rc::new(source));
            match compiled.and_then(|compiled| {
                self.loader().prepare(&compiled).and_then(|()| self.build_compiled(&compiled, None, None))
            }) {
                Ok(theme) => self.model.theme = self.model.keep(theme).ok().map(|()| theme),
                Err(error) => error.diagnostics().iter().for_each(|found| self.model.warnings.add(found.clone())),
            }
            self.definitions.theme = ThemeState::Done;
        }
    }

    /// The default style of a type, or else of its nearest base that has one.
    pub fn theme_style(&mut self, ty: TypeId) -> Option<ObjectId> {
        self.load_theme();
        let theme = self.model.theme?.id;
        let built_in =
            self.model.registry.lineage(ty).filter(|&ty| self.model.registry.info(ty).author == Author::Footlight);
        built_in
            .filter_map(|ty| self.model.own_resource(theme, &type_key(&self.model.registry.info(ty).name)))
            .find_map(|style| self.model.live(style).next())
    }
}
