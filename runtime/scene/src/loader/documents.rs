//! The documents that a scene starts from: its root, `App.xaml` and the theme.

use std::rc::Rc;

use footlight_markup::{Code, Report, Source};

use crate::builtins::*;
use crate::registry::TypeId;
use crate::resources::type_key;
use crate::store::NONE;
use crate::{Element, Error, Object, Result, Scene};

impl Scene {
    /// Loads the document that becomes the live tree, and checks the storyboards that its triggers begin.
    pub fn load_root(&mut self, source: Source) -> Result<Element> {
        if self.root != NONE {
            return Err(Error::new("the scene has a root already"));
        }
        self.definitions.prefix = source.name().rfind(['/', '\\']).map_or("", |at| &source.name()[..=at]).to_owned();
        let mut compiled = Rc::new(self.compile(Rc::new(source))?);
        self.revisions.iter_mut().for_each(|revisions| revisions.root = Some(compiled.clone()));
        if compiled.root.ty != Application::ID {
            self.load_application()?;
        }
        self.prepare(&compiled)?;
        let mut object = self.build_compiled(&compiled, None, None)?;
        if compiled.root.ty == Application::ID {
            self.keep(object)?;
            self.application = Some(object);
            let start = self.read(object.index, Application::STARTUP_URI);
            if self.library.read(&start).is_ok() {
                compiled = self.compiled_file(&start)?;
                object = self.build_compiled(&compiled, None, None)?;
            } else if let Some(problem) = self.library.read(&start).err().filter(|_| !start.is_empty()) {
                self.warn_of(object.index, &start, &problem);
            }
        }
        // A file with nothing to show can still be checked.
        if matches!(compiled.root.ty, Application::ID | ResourceDictionary::ID | Skin::ID) {
            self.keep(object)?;
            object = self.create::<Canvas>()?.0;
        }
        let root = self
            .as_element(object)
            .map_err(|error| self.error_at(object.index, Code::InvalidContent, error.to_string()))?;
        self.root = self.node_of(root)?;
        self.nodes.make_root(self.root);
        self.arrive(self.root);
        self.react();
        let mut report = Report::default();
        self.check_faults().err().iter().flat_map(Error::diagnostics).for_each(|fault| report.push(fault.clone()));
        self.check_triggers(self.root, &mut report);
        self.conclude(report)?;
        Ok(root)
    }

    /// Loads the `App.xaml` that is beside the markup, or at the top of the game's folder.
    pub(super) fn load_application(&mut self) -> Result<()> {
        let is_application = |uri: &&str| {
            self.library.read(uri).is_ok_and(|bytes| Source::decode("", &bytes).text().contains("<Application"))
        };
        if let Some(uri) = ["App.xaml", "/App.xaml"].into_iter().find(is_application) {
            let application = self.instantiate_file(uri)?;
            self.keep(application)?;
            self.application = Some(application);
        }
        Ok(())
    }

    /// Builds the root of a file among the assets. The file is read and compiled only once.
    pub fn instantiate_file(&mut self, uri: &str) -> Result<Object> {
        let compiled = self.compiled_file(uri)?;
        self.build_compiled(&compiled, self.root().map(|root| root.0.index), None)
    }

    /// Loads the controls' default styles, unless that has been done.
    pub(crate) fn load_theme(&mut self) {
        if self.theme.is_none() && !self.registry.theme.is_empty() {
            // The theme's own styles may name each other's types while it loads.
            self.theme = Some(None);
            let compiled = self.compile(Rc::new(Source::new("<default styles>", self.registry.theme)));
            match compiled
                .and_then(|compiled| self.prepare(&compiled).and_then(|()| self.build_compiled(&compiled, None, None)))
            {
                Ok(theme) => self.theme = Some(self.keep(theme).ok().map(|()| theme)),
                Err(error) => error.diagnostics().iter().for_each(|fault| self.add_warning(fault.clone())),
            }
        }
    }

    /// The default style of a type, or else of its nearest base that has one.
    pub(crate) fn theme_style(&mut self, ty: TypeId) -> Option<u32> {
        self.load_theme();
        let theme = self.theme??.index;
        let built_in =
            self.registry.lineage(ty).filter(|&ty| self.registry.info(ty).author == crate::registry::Author::Footlight);
        built_in
            .filter_map(|ty| self.own_resource(theme, &type_key(&self.registry.info(ty).name)))
            .find_map(|style| self.live(style).next())
    }
}
